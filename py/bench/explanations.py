"""Whether explanations are true of the hands that make the calls, and whether they teach anything.

It reads the text, as a player does, so it measures any version of the wording.
"""

import argparse
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from bridgecard.bidding import Bidder
from bridgecard.bidding.engine.language.offer import Offer
from bridgecard.bidding.selfplay import Table, caller
from bridgecard.game import PASS, SUITS, Auction, Call, Hand

from .boards import SETS_HELP, Solved, boards, card_named
from .trouble import BBA_SYSTEMS

_SUITS = {suit.word[:-1]: suit for suit in SUITS}
_RANGE = re.compile(
    rf"(?:at most (?P<most>\d+)|(?P<low>\d+)(?:–(?P<high>\d+)|(?P<open>\+))?|no)"
    rf"(?: (?P<of>HCP|{'|'.join(_SUITS)})s?\b|(?=\)))",
    re.IGNORECASE,
)
_WITH_SHAPE = re.compile(r"\d+(\S+ HCP) \((?:as few as )?(\d+) with good shape\)")
_POINTS = re.compile(r"[\d+] HCP|usually \d+(?:–\d+)?\)")
_BARE = re.compile(
    r"(To play|Natural|Shows \w+|Support( for \w+)?|More \w+|A new suit(, not forcing)?|No better call"
    r"|To play: chooses .*|Natural: (shows \w+|a hand suited to notrump)|The values for game)"
)
"""Purposes that say no more than the call itself does."""
ASIDE = "Less often: "
WIDE = 9
"""A range of this many points or more does not describe a hand."""


class Claim(NamedTuple):
    of: str
    low: int
    high: int
    usual: bool

    def holds(self, hand: Hand) -> bool:
        held = hand.hcp if self.of == "HCP" else hand.lengths[_SUITS[self.of]]
        return self.low <= held <= self.high


def claims(text: str) -> list[Claim]:
    """The ranges in the sentence that states them. Those after "usually" are not promised."""
    for sentence in text.split(". ")[1:]:
        if _RANGE.match(sentence.removeprefix("Usually ")):
            sentence = _WITH_SHAPE.sub(r"\2\1", sentence)
            hedge = sentence.lower().find("usually")
            return [_claim(found, 0 <= hedge < found.start()) for found in _RANGE.finditer(sentence)]
    return []


def _claim(found: re.Match[str], usual: bool) -> Claim:
    high = 40 if found["open"] else int(found["most"] or found["high"] or found["low"] or 0)
    return Claim(found["of"] or "HCP", int(found["low"] or 0), high, usual)


def teaches_nothing(text: str) -> bool:
    """No purpose beyond the call's own name, and no range of points that is narrow."""
    points = [claim.high - claim.low + 1 for claim in claims(text) if claim.of == "HCP"]
    return bool(_BARE.fullmatch(text.split(". ")[0].rstrip("."))) and min(points, default=40) >= WIDE


def findings(text: str, hand: Hand, call: Call) -> Iterator[tuple[str, bool]]:
    """Each test that applies to this explanation, and whether it came out true."""
    said = claims(text)
    for name, usual in (("stated holds", False), ("usually holds", True)):
        if some := [claim for claim in said if claim.usual is usual]:
            yield (
                "first meaning holds" if ASIDE in text else name,
                all(claim.holds(hand) for claim in some),
            )
    points = [claim for claim in said if claim.of == "HCP"]
    yield "absurd top", any(25 < claim.high < 40 and claim.high - claim.low + 1 >= WIDE for claim in points)
    yield "points twice", bool(points) and len(_POINTS.findall(text.partition(ASIDE)[0])) > 1
    if call.is_bid:
        yield "teaches nothing", teaches_nothing(text)


def explained(bidder: Bidder, board: Solved) -> Iterator[tuple[str, Auction, Call, Hand, str]]:
    """The kind of each call in self-play, the auction before it, the call, the hand and the words."""
    auction = Table(caller(bidder), caller(bidder)).bid(board.deal, board.dealer, board.vul)
    for made, meaning in enumerate(bidder.explain(auction, board.vul)):
        before, call = Auction(auction.dealer, auction.calls[:made]), auction.calls[made]
        hand, rule = board.deal[before.turn], bidder.position(before.after(call), board.vul).steps[-1].rule
        kind = "pass" if call == PASS else "bid" if call.is_bid else "double"
        yield f"{'judged' if isinstance(rule, Offer) else 'agreed'} {kind}", before, call, hand, meaning.text


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="explanations", description=__doc__)
    parser.add_argument("cards", nargs="*", help="stock names or files; each gets its own boards")
    parser.add_argument("--set", default="explanations", help=SETS_HELP)
    parser.add_argument("--boards", type=int, default=250, help="for each card")
    parser.add_argument("--show", metavar="REGEX", help="list the faults whose line matches")
    args = parser.parse_args(argv)
    results: dict[str, dict[str, Counter[bool]]] = defaultdict(lambda: defaultdict(Counter))
    widths: dict[str, list[int]] = defaultdict(list)
    for number, name in enumerate(args.cards or BBA_SYSTEMS):
        bidder = Bidder(card_named(name))
        for board in boards(args.set, args.boards, number * args.boards):
            for kind, before, call, hand, text in explained(bidder, board):
                usual = [each for each in claims(text) if each.usual and each.of == "HCP" and each.high < 40]
                for row in (kind, "all"):
                    widths[row] += [each.high - each.low + 1 for each in usual]
                for test, true in findings(text, hand, call):
                    results[kind][test][true] += 1
                    results["all"][test][true] += 1
                    line = f"{test}: {kind}, {name}: {before} -> {call}  {hand} ({hand.hcp})  {text}"
                    if args.show and true != test.endswith("holds") and re.search(args.show, line):
                        print(line)
    for kind, tests in sorted(results.items()):
        print(kind)
        for test, seen in sorted(tests.items()):
            print(f"  {test:20}{seen[True] / seen.total():7.1%} of {seen.total()}")
        if widths[kind]:
            print(f"  a usual range spans {sum(widths[kind]) / len(widths[kind]):.1f} points")


if __name__ == "__main__":
    main(sys.argv[1:])
