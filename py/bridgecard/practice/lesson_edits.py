"""A teacher's changes to a board. Each keeps whatever of her notes and cards still fits."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ..game import Auction, Board, BridgeError, Contract, Seat
from .following import Following
from .lesson_board import (
    NAME_TAG,
    OWN_CALLS_TAG,
    cards_in,
    is_robots_work,
    tagged,
    tidied,
    without_robots_calls,
)
from .lesson_remarks import from_remarks

# The S of `6 S` is spades.
_DECLARER = re.compile(r"(?i)(?<![1-7\s])\s+(?:by\s+)?([nesw]|north|east|south|west)$")


def as_filed(boards: Sequence[Board]) -> list[Board]:
    """A file's boards, with what our LIN says in remarks.

    A title that is one board's alone is its name; a shared one is the event's."""
    counts = Counter(board.title for board in boards)
    return [_with_name(board) if counts[board.title] == 1 else board for board in map(from_remarks, boards)]


def _with_name(board: Board) -> Board:
    is_exported = board.tag(NAME_TAG) or board.tag(OWN_CALLS_TAG)
    return board if is_exported else tagged(board, {NAME_TAG: board.title})


def brought(board: Board) -> Board:
    """A board from a file or the table. The robots' explanations are not her notes."""
    return without_robots_calls(replace(board, notes={}) if is_robots_work(board) else board)


def from_a_file(board: Board) -> Board:
    """For a lesson that is made without the editor. What the robots bid is left to those of its card."""
    return without_robots_calls(_before_the_auction(board) if is_robots_work(board) else board)


def unbid(board: Board) -> Board:
    """For the robots to bid afresh."""
    return without_robots_calls(_before_the_auction(board.set_with(None) if board.deal.is_whole else board))


def _before_the_auction(board: Board) -> Board:
    """Only a whole deal can do without its auction or contract."""
    return board.back_to(calls=0) if board.deal.is_whole else board


def as_hers(following: Following) -> Board:
    """With the calls that the robots add, but without their explanations."""
    return replace(following.finished(), notes=following.taught.notes)


def with_auction(board: Board, auction: Auction) -> Board:
    old = board.auction.calls
    same = {at for at, call in enumerate(auction.calls) if old[at : at + 1] == (call,)}
    changed = replace(
        board,
        auction=auction,
        notes={at: note for at, note in board.notes.items() if at in same},
        stated_contract=None if auction.is_over else board.stated_contract,
    )
    return _with_play_of(board, tidied(changed))


def contract_in(text: str, declarer: Seat) -> Contract | None:
    """`6S`, or with its declarer, `4♥ X by West`. A blank is none."""
    named = _DECLARER.search(text.strip())
    bid, seat = (text.strip()[: named.start()], named[1]) if named else (text.strip(), "")
    return Contract.parse("".join(bid.split()), Seat.parse(seat) if seat else declarer) if bid else None


def with_contract(board: Board, contract: Contract | None) -> Board:
    """In place of an auction that ends in another. No contract leaves the auction alone."""
    if board.auction.is_over and contract in (None, board.contract):
        return board
    start = with_auction(board, Auction(board.dealer)) if board.auction.is_over else board
    return _with_play_of(board, replace(start, stated_contract=contract))


def with_dealer(board: Board, dealer: Seat) -> Board:
    return with_auction(board, Auction(dealer, board.auction.calls))


def with_leader(board: Board, leader: Seat) -> Board:
    """Of an ending."""
    return _with_play_of(board, replace(board, leader=leader))


def with_cards(board: Board, text: str) -> Board:
    changed = board.back_to()
    for at, card in enumerate(cards_in(text)):
        note = board.card_notes.get(at, "") if board.cards[at : at + 1] == (card,) else ""
        changed = changed.after_card(card, note)
    return changed


def _with_play_of(old: Board, new: Board) -> Board:
    new = replace(new, played=None, claimed=None, card_notes={})
    with suppress(BridgeError):
        for at, card in enumerate(old.cards):
            new = new.after_card(card, old.card_notes.get(at, ""))
    return new
