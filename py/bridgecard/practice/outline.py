"""A card's system as tables: each opening and its continuations, from its rules and from the pair's notes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, islice
from typing import NamedTuple

from ..bidding.conventions.slam import treatments
from ..bidding.engine.book import book_rules
from ..bidding.engine.inference.position import Position
from ..bidding.engine.language.rule import Rule
from ..bidding.engine.language.settings import Convention
from ..bidding.engine.reading import agreed_calls, read
from ..bidding.meaning import meaning_of
from ..bidding.noted.place import noted
from ..card import CONVENTIONS, ConventionCard
from ..game import PASS, Auction, Call, Seat, Vulnerability
from ..notes.model import ALWAYS, Line, Notes, When, in_order
from ..notes.stored import notes_on
from ..notes.writing import in_force_after, in_words, when_words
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
_THEIR_USUAL_OPENINGS = tuple(map(Call.parse, ("1D", "1S", "1NT")))
_PASSED_HAND = When(frozenset({3, 4}))


class Entry(NamedTuple):
    call: Call
    text: str
    alert: bool = False
    line: Line | None = None
    """Where it is one of the pair's notes."""

    @property
    def label(self) -> str:
        if self.line and self.line.catch_all:
            return "Others"
        return (
            f"({self.call.symbol})"
            if self.line and self.line.theirs
            else self.call.symbol + " !" * self.alert
        )


@dataclass(frozen=True)
class Section:
    level: int
    heading: str
    entries: list[Entry]
    auction: Calls = ()
    """What comes before its calls, from the opening on."""
    when: When = ALWAYS

    @property
    def rows(self) -> list[tuple[str, str]]:
        """Calls, with ! for an alert, and their meanings."""
        return [(entry.label, entry.text) for entry in self.entries]


def sections(card: ConventionCard) -> list[Section]:
    """The tables that the robots' rules give, and every other table of the pair's notes."""
    writer = _Writer(card)
    walked = list(writer.openings())
    return [*_chapters([*walked, *noted_sections(writer.notes, walked)]), *writer.conventions()]


def robots_sections(card: ConventionCard) -> Iterator[Section]:
    """Those that the robots' rules give, each as soon as it is found."""
    writer = _Writer(card)
    yield from writer.openings()
    yield from writer.conventions()


def noted_sections(notes: Notes, besides: Iterable[Section] = ()) -> list[Section]:
    """The pair's notes alone, a table for each auction."""
    done = {section.auction for section in besides}
    auctions = {
        (*line.auction, line.call) if line.theirs else line.auction for line in notes.lines if line.text
    }
    tables = ((auction, _noted(notes, auction)) for auction in auctions - done)
    return _chapters([_section(auction, entries) for auction, entries in tables if entries])


def _noted(notes: Notes, auction: Calls) -> list[Entry]:
    """What the notes say of the opponent's last call, and then of each of ours."""
    before = in_force_after(notes, auction[:-1]) if auction else []
    lines = [line for line in before if line.theirs and line.call == auction[-1] and not line.catch_all]
    ours = (line for line in in_force_after(notes, auction) if not line.theirs)
    lines += sorted(ours, key=lambda line: (line.catch_all, in_order([line.call])))
    entries = (
        Entry(
            line.call,
            ": ".join(filter(None, (when_words(line.when), in_words(line)))),
            bool(line.alert),
            line,
        )
        for line in lines
        if line.text
    )
    return [next(same) for _, same in groupby(entries, lambda entry: (entry.label, entry.text))]


def _section(auction: Calls, entries: list[Entry]) -> Section:
    match auction:
        case []:
            return Section(2, "Opening bids", entries)
        case [opening]:
            return Section(2, f"When they open {opening.symbol}", entries, auction)
        case [opening, second] if second == PASS:
            return Section(2, f"Responses to {opening.symbol}", entries, auction)
    return Section(3, _sequence(auction, ours_last=False), entries, auction)


def _chapters(tables: Iterable[Section]) -> list[Section]:
    """Our openings before theirs, and after each the auctions in which the other side is silent first."""

    def place(section: Section) -> tuple[object, ...]:
        calls = section.auction
        is_contested = any(call != PASS for call in calls[1::2])
        return (
            len(calls) % 2,
            calls[:1],
            is_contested and len(calls) % 2 == 0,
            section.when != ALWAYS,
            in_order(calls),
        )

    return sorted(tables, key=place)


class _Writer:
    def __init__(self, card: ConventionCard) -> None:
        self._tree, self.notes = Tree(card), notes_on(card)
        self._regulator = self._tree.regulator
        self._told: set[str] = set()

    def openings(self) -> Iterator[Section]:
        openings = [call for call in self._calls(()) if call != PASS]
        yield self._table((), openings)
        for opening in openings:
            yield from self._opening(opening)
        for opening in _THEIR_USUAL_OPENINGS:
            yield self._table((opening,), [call for call in self._calls((opening,)) if call != PASS])

    def conventions(self) -> Iterator[Section]:
        """Those that the openings did not bring up."""
        for topic in sorted(topics(self._tree), key=lambda topic: _is_slam_bidding(topic.conventions[0])):
            if not topic.is_own and (topic.id not in self._told or _is_slam_bidding(topic.conventions[0])):
                yield from self._convention(topic)

    def _opening(self, opening: Call) -> Iterator[Section]:
        before = (opening, PASS)
        responses = self._calls(before)
        if all(_is_slam_bidding(self._rule(before, call).convention) for call in responses):
            return
        yield self._table(before, responses)
        passed = (PASS, PASS, *before)
        agreed = {(call, self._rule(before, call).convention) for call in responses}
        changed = [
            call
            for call in self._calls(passed)
            if (rule := self._rule(passed, call)).convention
            and (call, rule.convention) not in agreed
            and not rule.origin
        ]
        if changed:
            heading = f"{opening.symbol}, by a passed hand"
            yield Section(3, heading, self._entries(passed, changed), before, _PASSED_HAND)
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
            yield self._table(before, answers)
        for call in self._before_slams(before, answers) if step.convention and len(answers) <= 4 else ():
            yield from self._after_answer((*before, call), rounds - 1)

    def _after_answer(self, calls: Calls, rounds: int) -> Iterator[Section]:
        before = (*calls, PASS)
        if rounds and calls[-1] != PASS and self._at(before).question and (later := self._calls(before)):
            yield self._table(before, later)

    def _convention(self, topic: Topic) -> Iterator[Section]:
        """One that the openings did not bring up, shown in one auction."""
        looked_at = islice(search(self._tree, topic, Vulnerability.NONE), _POSITIONS_SEARCHED)
        found, samples = [ends for _, ends in looked_at if ends], topic.hints
        routes = min(found, key=lambda ends: ends[0][:-1] not in samples, default=None)
        if routes is None:
            return
        before = routes[0][:-1]
        where = f", after {_sequence(before, ours_last=False)}" if before else ""
        entries = self._entries(before, sorted(route[-1] for route in routes))
        yield Section(2, topic.name + where, entries, *self._place(before))
        for route in routes[:2]:
            if not ending_with(Seat.SOUTH, (*route, PASS)).is_over and self._at((*route, PASS)).question:
                yield from self._after(route, 1)

    def _at(self, calls: Calls) -> Position:
        return self._tree.at(Auction(Seat.NORTH, calls), Vulnerability.NONE)

    def _rule(self, before: Calls, call: Call) -> Rule:
        return next(rule for rule in self._at(before).derived(book_rules) if rule.call == call)

    def _calls(self, before: Calls) -> list[Call]:
        return agreed_calls(self._at(before))

    def _place(self, before: Calls) -> tuple[Calls, When]:
        at = self._at(before)
        return at.calls, _PASSED_HAND if at.opening_seat > 2 else ALWAYS

    def _table(self, before: Calls, calls: list[Call]) -> Section:
        """These calls, and any others that the notes describe here."""
        auction, when = self._place(before)
        entries = self._entries(before, calls)
        if when != ALWAYS:
            return Section(3, _sequence(before, ours_last=False), entries, auction, when)
        alerted = {entry.call for entry in entries if entry.alert}
        own = [
            entry._replace(alert=entry.alert or entry.call in alerted)
            for entry in _noted(self.notes, auction)
        ]
        rest = [entry for entry in entries if not (entry.line and entry.line.auction == auction)]
        return _section(auction, sorted([*rest, *own], key=_in_bidding_order))

    def _entries(self, before: Calls, calls: list[Call]) -> list[Entry]:
        at, entries = self._at(before), []
        for call in calls:
            step, picture = read(at, call)
            meaning = meaning_of(at, step, picture, self._regulator)
            self._told.update(filter(None, [meaning.convention]))
            line = origin.line if (origin := noted(step.rule)) else None
            entries.append(Entry(call, in_words(line) if line else meaning.text, meaning.alert, line))
        return entries


def _in_bidding_order(entry: Entry) -> tuple[object, ...]:
    line = entry.line
    return not (line and line.theirs), bool(line and line.catch_all), in_order([entry.call])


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
