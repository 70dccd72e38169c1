"""Rules that are never reached: wherever they are offered, another rule takes their call or all their hands.

It walks the book's own auctions on mixed cards, and follows each line of the rule files that yields a rule.
A line that it reports may still be reached in some auction that it did not try, so read each one.
Mend it, or add a card and an auction that reach it to `RARE`.
"""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from types import GeneratorType

from bridgecard.bidding.book import BOOK
from bridgecard.bidding.engine.book import Book, Layers, book_rules
from bridgecard.bidding.engine.inference.position import Position
from bridgecard.bidding.engine.language.parts import with_parts
from bridgecard.bidding.engine.language.rule import Chapter, Rule
from bridgecard.bidding.engine.language.settings import PLAYED_CONVENTIONS, Agreements
from bridgecard.bidding.engine.reading import position_after
from bridgecard.bidding.text_readings import agreements_of
from bridgecard.bidding.written.rules import WrittenRule
from bridgecard.card.fields import Value
from bridgecard.card.stock import stock_card
from bridgecard.game import PASS, Auction, Call

from .faults import random_card

Line = tuple[str, int]

RARE: list[tuple[str, dict[str, Value], str]] = [
    ("wbridge5", {"major_openings.gazzilli.play": True}, "1S P 1NT P"),
    ("wbridge5", {}, "1D P 1NT P"),
    ("polish-club", {"notrump.one_nt.range_min_plus": True}, "1D P 1S P"),
    ("sayc", {"notrump.one_nt.range_max_minus": True}, "1D P 1S P"),
    ("sayc", {"general.forcing_opening_natural_2": True, "two_level.two_clubs.meaning": "natural"}, ""),
    ("sayc", {"two_level.two_spades.two_nt_force": False}, "2S P"),
    ("acol", {"two_level.two_spades.meaning": "strong"}, ""),
    ("acol", {}, "1D P 1S P 2S P"),
    ("precision", {}, "1C P 1D P 2D P"),
    ("sayc", {"minor_openings.one_diamond.min_length": "5"}, "1C P 1S P"),
    ("sayc", {"notrump.two_nt.range_min": 22, "notrump.two_nt.range_max": 24}, "1D P 1S P"),
]
"""A stock card, changes to it and an auction, for the rules that a sample may only see blocked."""


class Survey:
    """Which lines have yielded a rule that some hand could reach, and where the others were blocked."""

    def __init__(self, book: Book = BOOK) -> None:
        self.book = replace(
            book,
            layers=self._watched(book.layers),
            layers_off_the_book=self._watched(book.layers_off_the_book),
        )
        self.reached: set[Line] = set()
        self.blocked: defaultdict[Line, dict[Auction, str]] = defaultdict(dict)
        self._offered: dict[Rule, Line] = {}
        self._followed: Counter[tuple[Line, Call]] = Counter()

    def suspects(self) -> dict[Line, dict[Auction, str]]:
        return {line: where for line, where in sorted(self.blocked.items()) if line not in self.reached}

    def unreachable(self, auctions: int = 1) -> list[str]:
        """The lines that were never reached, and were blocked in at least so many auctions."""
        return [
            f"{Path(file).parent.name}/{Path(file).name}:{line}: {next(iter(where.values()))}"
            for (file, line), where in self.suspects().items()
            if len(where) >= auctions
        ]

    def follow(self, card: Agreements, auction: Auction, vulnerable: bool = False) -> Position:
        """Looks at the rules before each of these calls."""
        at = Position(self.book, Auction(), card, card, vulnerable, vulnerable)
        for call in auction.calls:
            self.look(at)
            at = position_after(at, call)
        return at

    def look_at_the_rare(self) -> None:
        for name, values, auction in RARE:
            card = agreements_of(stock_card(name).with_values(values))
            self.look(self.follow(card, Auction.parse(auction)))

    def walk(self, at: Position, generator: Random) -> None:
        """Bids on by the rules that have been followed least. The other side seldom comes in."""
        side = len(at.steps) % 2
        while not at.auction.is_over:
            ways, call = self.look(at), PASS
            if ways and (len(at.steps) % 2 == side or generator.random() < 0.2):
                line, call = min(ways, key=lambda way: (1 + self._followed[way]) * generator.random())
                self._followed[line, call] += 1
            at = position_after(at, call)

    def look(self, at: Position) -> list[tuple[Line, Call]]:
        """Notes what becomes of each rule in a new position, and returns those that a hand can reach."""
        self._offered.clear()
        tried, ways = at.derived(book_rules), []
        left = possible = at.me.picture.possible
        for rule in self._offered:
            if rule not in tried and rule.call in at.legal:
                self._block(at, rule, "its call")
        for rule in tried:
            if rule in self._offered and left & rule.shows.cells():
                ways.append((self._offered[rule], rule.call))
            elif rule in self._offered and possible & rule.shows.cells():
                self._block(at, rule, "all its hands")
            left &= ~rule.shows.cells(surely=True)
        self.reached.update(line for line, _ in ways)
        return ways

    def _block(self, at: Position, rule: Rule, lost: str) -> None:
        why = f"{rule.call} ({rule.text}) loses {lost} after {str(at.auction) or 'no call'}"
        self.blocked[self._offered[rule]][at.auction] = why

    def _watched(self, layers: Layers) -> Layers:
        def watch(chapter: Chapter) -> Chapter:
            def watched(at: Position) -> Iterator[Rule]:
                rules = chapter(at)
                for rule in rules:
                    if isinstance(rule, WrittenRule):
                        self._offered[rule] = f"conventions/{rule.source.file}", rule.source.line
                    elif isinstance(rules, GeneratorType):
                        self._offered[rule] = _line_of(rules)
                    yield rule

            return watched

        return tuple(tuple(map(watch, chapters)) for chapters in layers)


def _line_of(rules: "GeneratorType[Rule, None, None]") -> Line:
    """Where a chapter has stopped, having just yielded a rule."""
    if isinstance(rules.gi_yieldfrom, GeneratorType):
        return _line_of(rules.gi_yieldfrom)
    assert rules.gi_frame
    return rules.gi_code.co_filename, rules.gi_frame.f_lineno


def starts() -> list[Auction]:
    """The auctions in which some convention may be started."""
    hints = {hint for id in PLAYED_CONVENTIONS for each in with_parts(id) for hint in each.after}
    return [Auction.parse(hint) for hint in sorted(hints)]


def mixed_card(seed: int) -> Agreements:
    """It also names some conventions, since many have no switch."""
    card, ids = random_card(seed), Random(seed).sample(sorted(PLAYED_CONVENTIONS), 12)
    named = [*card.data.get("other_agreements", ()), *({"id": id, "text": id} for id in ids)]
    return agreements_of(card.with_values({"other_agreements": named}))


def main(argv: list[str]) -> bool:
    parser = argparse.ArgumentParser(prog="unreachable", description=__doc__)
    parser.add_argument("--cards", type=int, default=150)
    cards = [mixed_card(seed) for seed in range(parser.parse_args(argv).cards)]
    survey, generator, auctions = Survey(), Random(1), starts()
    for card in cards:
        for start in (*generator.sample(auctions, 20), *[Auction()] * 10):
            survey.walk(survey.follow(card, start, generator.random() < 0.5), generator)
    survey.look_at_the_rare()
    # A rule that is blocked on one card is often there for another.
    for line, where in survey.suspects().items():
        for card in cards:
            if line not in survey.reached:
                survey.look(survey.follow(card, generator.choice(list(where))))
    found = survey.unreachable()
    print(*found, f"{len(survey.reached)} lines reached, {len(found)} offered and never reached", sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
