"""Puts a document's tables in their place: under its headings, and nested by indentation."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from . import limits
from .conditions import says_passed_hand, seats_named
from .defences import Defences
from .draft import Draft
from .model import Source, When
from .places import follow
from .rows import OPENING, Row, add_rows, readings
from .written import Breadth, Head, Written, calls_at

_CALL_STARTS = re.compile(r"(?<![^\s(\"'])\(?[1-7]")
_OPENINGS = re.compile(r"\bopen(?:ings?|s)?\b", re.IGNORECASE)
_THEY_OPEN = re.compile(
    r"\b(?:opponents?|opps?|they|their|defen[cs]es?|against|versus|vs)\b(?!.{0,20}\b(?:over|our|interfer|after))",
    re.IGNORECASE,
)
_SHORT_PROSE = 60
_HEADING_LENGTH = 200


class Heading(NamedTuple):
    level: int
    text: str
    auction: tuple[Written, ...]


class Outline:
    """Is told of each heading, paragraph and row in turn."""

    def __init__(self, draft: Draft, defences: Defences, when: When) -> None:
        self.when = when
        self._draft, self._defences = draft, defences
        self._headings: list[Heading] = []
        self._prose = ""
        self._table: list[Row] = []
        self._leading: set[int] = set()
        self._open: list[tuple[float, Row]] = []
        self._begun: set[tuple[Written, ...]] = set()

    @property
    def in_table(self) -> bool:
        return bool(self._open)

    def heading(self, level: int, text: str) -> None:
        self.leave(level)
        text = text[:_HEADING_LENGTH]
        above = self._headings[-1].auction if self._headings else ()
        auction = _auction_in(text)
        if len(auction) == 1 and _THEY_OPEN.search(text):
            auction = (auction[0]._replace(theirs=True),)
        elif above and not _OPENINGS.search(text):
            auction = self._completed(above, auction, len(auction) > 1) + auction if auction else above
        self._headings.append(Heading(level, text, auction))

    def leave(self, level: int) -> None:
        """Ends the sections at this level and below."""
        self.end_table()
        self._prose = ""
        while self._headings and self._headings[-1].level >= level:
            self._headings.pop()

    def prose(self, text: str, starts_paragraph: bool) -> None:
        self.end_table()
        self._prose = text if starts_paragraph else f"{self._prose[-limits.LINE_LENGTH // 10 :]} {text}"

    def row(self, indent: float, row: Row, leads: bool = False) -> None:
        """With `leads`, rows at the same indentation are the next call."""
        is_auction = leads or len(row.calls) > 1
        while self._open and self._open[-1][0] >= indent:
            self._open.pop()
        if is_auction and len(self._open) == 1 and self._restarts(indent, row):
            self._open.pop()
        if len(self._open) >= limits.AUCTION_LENGTH:
            self._draft.fault(row.source, f"This row is nested over {limits.AUCTION_LENGTH} deep.")
            return
        (self._open[-1][1].rows if self._open else self._table).append(row)
        if leads:
            self._leading.add(id(row))
        self._open.append((indent - 0.5 if leads else indent, row))

    def _restarts(self, indent: float, row: Row) -> bool:
        """Whether a row gives its whole auction, though it is under another's."""
        above_indent, above = self._open[0]
        return indent - above_indent < 1 or (bool(above.calls) and above.calls[0][0] == row.calls[0][0])

    def skip(self, indent: float, source: Source, message: str) -> None:
        """A faulty row, whose own rows must not be taken for those of the row before."""
        self._draft.fault(source, message)
        while self._open and self._open[-1][0] >= indent:
            self._open.pop()
        self._open.append((indent, Row(source, ())))

    def end_table(self) -> None:
        rows, self._table, self._open = self._table, [], []
        if rows:
            self._place(rows)
            self._prose = ""
        self._leading.clear()

    def _place(self, rows: list[Row]) -> None:
        above = self._headings[-1].auction if self._headings else ()
        titles = " ; ".join(each.text for each in self._headings)
        bare = next((row for row in rows if len(row.calls) == 1 and id(row) not in self._leading), None)
        before_bare = self._completed(above, bare.calls, False) if bare else ()
        for row in rows:
            whole = len(row.calls) > 1 or id(row) in self._leading
            row.calls = (self._completed(above, row.calls, True) if whole else before_bare) + row.calls
        passed_hand = says_passed_hand(titles) or (
            says_passed_hand(self._prose)
            and (len(self._prose) < _SHORT_PROSE or rows[0].calls in self._begun)
        )
        self._begun.add(rows[0].calls)
        for row in rows:
            if not any(each.theirs for each in row.calls[:1]):
                row.seats &= (
                    seats_named(titles) if len(row.calls) < 2 or _OPENINGS.search(titles) else row.seats
                )
            if passed_hand:
                leads_on = row.rows and (not row.text or row.calls[-1].theirs or len(row.calls) == 1)
                for each in row.rows if leads_on and len(row.calls) < 3 and _is_first_call(row) else [row]:
                    each.passed_hand = True
        first = len(self._draft.lines)
        add_rows(self._draft, rows, OPENING, self.when)
        self._defences.note(rows, titles, first)

    def _completed(
        self, above: tuple[Written, ...], calls: tuple[Written, ...], whole: bool
    ) -> tuple[Written, ...]:
        """The calls of a heading that come before these."""
        if not above or (whole and self._same((), above[0], calls[0])):
            return ()
        if self._same(above[:-1], above[-1], calls[0]) and (
            len(above) == 1 or above[-1].theirs == calls[0].theirs
        ):
            return above[:-1]
        if not whole and self._reaches(above + calls):
            return above
        return ()

    def _same(self, before: tuple[Written, ...], one: Written, other: Written) -> bool:
        if max(one.breadth, other.breadth) >= Breadth.KIND:
            return one.choices == other.choices
        ends = [self._reaches((*before, each._replace(theirs=one.theirs))) for each in (one, other)]
        return bool(ends[0] & ends[1])

    def _reaches(self, calls: tuple[Written, ...]) -> set[object]:
        return {place.calls for each in readings(calls) for place in follow(OPENING, each, self._draft.tries)}


def _is_first_call(row: Row) -> bool:
    """Whether the passed hand is still to call after this row."""
    return row.calls[-1].theirs or len(row.calls) == 1


def _auction_in(heading: str) -> tuple[Written, ...]:
    """The auction that a heading names, if it names just one."""
    found: list[Sequence[Written]] = []
    end = 0
    for start in _CALL_STARTS.finditer(heading):
        if start.start() >= end and (read := calls_at(heading, start.start(), spaced=True)):
            calls, end = list(read[0]), read[1]
            # In "1NT transfers, other" and "(1C)--Overcall" the word names the table, and is no call.
            while calls and calls[-1].breadth >= Breadth.KIND and not calls[-1].theirs:
                calls.pop()
            if calls and Head(tuple(calls), 0, False, False).has_bid:
                found.append(calls)
    return tuple(found[0]) if len(found) == 1 or (found and len(found[0]) > 1) else ()
