"""Reads whole auctions as a teacher writes them on the board.

A line that starts with `card` turns fields on: `path`, `path=value`, or `+id` for a convention with no field.
Each line under it has our two hands and the auction. The opponents' calls are in brackets, and their passes
are left out. The calls of a hand written `-` are taken as they stand. `a/b` allows either call.
"""

from functools import cache
from typing import NamedTuple

from bridgecard.bidding import Bidder
from bridgecard.card import FIELDS, ConventionCard
from bridgecard.card.stock import stock_card
from bridgecard.game import Auction, Hand, Vulnerability

NONE = Vulnerability.parse("None")


class Example(NamedTuple):
    card: str
    hands: tuple[str, str]
    auction: str


def examples(board):
    card = ""
    for line in filter(None, map(str.strip, board.splitlines())):
        if line.startswith("card"):
            card = line.removeprefix("card").strip()
        elif not line.startswith("#"):
            first, second, auction = line.split(maxsplit=2)
            yield Example(card, (first, second), auction)


def _setting(written):
    name, _, value = written.partition("=")
    (path,) = [name] if name in FIELDS else [path for path in FIELDS if path.endswith(f".{name}")]
    return path, {"": True, "no": False, "unset": None}.get(value, int(value) if value.isdigit() else value)


@cache
def robot(written, stock=None):
    """A robot on a stock card or a blank one; its opponents play the stock 2/1 card."""
    card = stock_card(stock) if stock else ConventionCard.from_values({})
    card = card.with_values(dict(_setting(word) for word in written.split() if word[0] != "+"))
    named = [{"id": word[1:], "text": word[1:]} for word in written.split() if word[0] == "+"]
    card = card.with_values({"other_agreements": named})
    return Bidder(card, stock_card("two-over-one"))


def follow(bidder, example):
    """At each turn of a hand that is shown: the auction so far, the calls allowed and the robot's call."""
    calls, turn, ours_last = [], 0, False
    for word in example.auction.split():
        if word.startswith("("):
            calls.append(word.strip("()"))
            ours_last = False
            continue
        calls += ["P"] * ours_last
        allowed, hand = word.split("/"), example.hands[turn % 2]
        made = allowed[0]
        if hand != "-":
            said = bidder.call(Hand.parse(hand), Auction.parse(" ".join(calls)), NONE)
            yield " ".join(calls), allowed, said
            made = said.call if said.call in allowed else made
        calls.append(made)
        turn, ours_last = turn + 1, True
