"""System notes: each opening and its continuations, written out from the rules that a card turns on."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from ..bidding.conventions.slam import treatments
from ..bidding.engine.book import book_rules
from ..bidding.engine.inference.position import Position
from ..bidding.engine.language.rule import Purpose, Rule
from ..bidding.engine.language.settings import Convention
from ..bidding.engine.reading import read
from ..bidding.meaning import meaning_of
from ..card import CONVENTIONS, ConventionCard
from ..game import PASS, Auction, Call, Seat, Vulnerability
from .auctions import Calls, Tree
from .dealer import chance
from .routes import search
from .topics import Topic, ending_with, topics

_COMMON = 0.05
"""A natural response gets a table of rebids when this share of responder's hands can make it."""
_SLAM_BIDDING = {id for id, convention in CONVENTIONS.items() if convention.section == "slam"} | {
    treatments.CONTROLS_FIRST.id,
    treatments.CONTROL_ANSWERS.id,
}
_ROUNDS = 3
_POSITIONS_SEARCHED = 25


@dataclass(frozen=True)
class Section:
    level: int
    heading: str
    rows: list[tuple[str, str]]
    """Calls, with ! for an alert, and their meanings."""


def system_notes(card: ConventionCard) -> list[Section]:
    return list(_Writer(card).sections())


def notes_pdf(card: ConventionCard, paper: str = "letter") -> bytes:
    from ..formats.pdf.document import Document

    title = f"{(card.name or '').strip() or 'Untitled card'}: system notes"
    document = Document(title, paper, size=9.5)
    document.heading(title)
    document.paragraph(
        "The opponents' calls are in brackets, and ! marks an alert. Ranges hold all that the player has "
        "shown so far, in first seat with nobody vulnerable. A call that is not listed is natural."
    )
    for section in system_notes(card):
        document.heading(section.heading, section.level)
        document.table(section.rows, widths=(1, 9))
    return document.pdf()


class _Writer:
    def __init__(self, card: ConventionCard) -> None:
        self._tree = Tree(card)
        self._regulator = self._tree.regulator
        self._told: set[str] = set()

    def sections(self) -> Iterator[Section]:
        openings = [call for call in self._calls(()) if call != PASS]
        yield Section(2, "Opening bids", self._rows((), openings))
        for opening in openings:
            yield from self._opening(opening)
        for opening in (Call.parse("1D"), Call.parse("1S"), Call.parse("1NT")):
            calls = [call for call in self._calls((opening,)) if call != PASS]
            yield Section(2, f"When they open {opening.symbol}", self._rows((opening,), calls))
        for topic in sorted(topics(self._tree), key=lambda topic: _is_slam_bidding(topic.conventions[0])):
            if topic.is_own or topic.id not in self._told or _is_slam_bidding(topic.conventions[0]):
                yield from self._convention(topic)

    def _opening(self, opening: Call) -> Iterator[Section]:
        before = (opening, PASS)
        responses = self._calls(before)
        if all(_is_slam_bidding(self._rule(before, call).convention) for call in responses):
            return
        rows = self._rows(before, responses)
        yield Section(2, f"Responses to {opening.symbol}", rows)
        passed = (PASS, PASS, *before)
        agreed = {(call, self._rule(before, call).convention) for call in responses}
        changed = [
            call
            for call in self._calls(passed)
            if (convention := self._rule(passed, call).convention) and (call, convention) not in agreed
        ]
        if changed:
            yield Section(3, f"{opening.symbol}, by a passed hand", self._rows(passed, changed))
        for start, calls in ((before, responses), (passed, changed)):
            for call in self._before_slams(start, calls):
                yield from self._after((*start, call), _ROUNDS - 1)

    def _before_slams(self, before: Calls, calls: list[Call]) -> list[Call]:
        """Slam bidding is the same after any opening, so it is written out once, near the end."""
        return [call for call in calls if not _is_slam_bidding(self._rule(before, call).convention)]

    def _after(self, calls: Calls, rounds: int) -> Iterator[Section]:
        """Partner's agreed calls after the last of these."""
        before = (*calls, PASS)
        if calls[-1] == PASS or not rounds:
            return
        at = self._at(before)
        step, picture = at.partner.steps[-1], at.partner.picture
        is_response = len(at.ours) == 2
        common = is_response and at.opening.level == 1 and step.forcing and chance(picture.likely) > _COMMON
        asks = step.rule.artificial and (step.convention is not None or is_response)
        if not (common or asks or (step.convention and step.forcing)):
            return
        answers = self._calls(before)
        if answers:
            yield Section(3, _sequence(calls), self._rows(before, answers))
        for call in self._before_slams(before, answers) if step.convention and len(answers) <= 4 else ():
            yield from self._after_answer((*before, call), rounds - 1)

    def _after_answer(self, calls: Calls, rounds: int) -> Iterator[Section]:
        before = (*calls, PASS)
        if rounds and calls[-1] != PASS and self._at(before).question and (later := self._calls(before)):
            yield Section(3, _sequence(calls), self._rows(before, later))

    def _convention(self, topic: Topic) -> Iterator[Section]:
        """One that the openings did not bring up, shown in one auction."""
        looked_at = islice(search(self._tree, topic, Vulnerability.NONE), _POSITIONS_SEARCHED)
        found, samples = [ends for _, ends in looked_at if ends], topic.hints
        routes = min(found, key=lambda ends: ends[0][:-1] not in samples, default=None)
        if routes is None:
            return
        before = routes[0][:-1]
        where = f", after {_sequence(before, ours_last=False)}" if before and not topic.is_own else ""
        yield Section(2, topic.name + where, self._rows(before, sorted(route[-1] for route in routes)))
        for route in routes[:2]:
            if not ending_with(Seat.SOUTH, (*route, PASS)).is_over and self._at((*route, PASS)).question:
                yield from self._after(route, 1)

    def _at(self, calls: Calls) -> Position:
        return self._tree.at(Auction(Seat.NORTH, calls), Vulnerability.NONE)

    def _rule(self, before: Calls, call: Call) -> Rule:
        return next(rule for rule in self._at(before).derived(book_rules) if rule.call == call)

    def _calls(self, before: Calls) -> list[Call]:
        """The agreed calls that some hand would make, in bidding order."""
        at = self._at(before)
        left, made = at.me.picture.possible, set()
        for rule in at.derived(book_rules):
            if left & rule.shows.cells() and rule.purpose is not Purpose.NO_AGREEMENT:
                made.add(rule.call)
            left &= ~rule.shows.cells(surely=True)
        return [call for call in at.auction.legal_calls() if call in made]

    def _rows(self, before: Calls, calls: list[Call]) -> list[tuple[str, str]]:
        at = self._at(before)
        meanings = [meaning_of(at, *read(at, call), self._regulator) for call in calls]
        self._told.update(meaning.convention for meaning in meanings if meaning.convention)
        return [
            (call.symbol + " !" * each.alert, each.text) for call, each in zip(calls, meanings, strict=True)
        ]


def _is_slam_bidding(convention: Convention | None) -> bool:
    return convention is not None and convention.id in _SLAM_BIDDING


def _sequence(calls: Calls, ours_last: bool = True) -> str:
    """As a bridge book writes it: 1♣ – (1♥) – 2♦."""
    ours = [(len(calls) - place) % 2 == ours_last for place in range(len(calls))]
    return " – ".join(
        call.symbol if is_ours else f"({call.symbol})"
        for call, is_ours in zip(calls, ours, strict=True)
        if is_ours or call != PASS
    )
