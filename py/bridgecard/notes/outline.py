"""Puts a document's tables in their place: under its headings, and nested by indentation."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..game import PASS
from . import limits
from .conditions import introduces_passed_hand, says_passed_hand, seats_named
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
_SLAM = re.compile(r"\b(?:slams?|blackwood|key ?cards?|rkcb?|gerber)\b", re.IGNORECASE)
_LATER_CALLS = re.compile(r"\b(?:responses|rebids|continuations|overcalls|advances)\b", re.IGNORECASE)
_COMPETITION = re.compile(r"\b(?:interven|interfer|overcall|competit)", re.IGNORECASE)
_UNPLACED = (
    "It is not clear which auction these calls follow. Give it in the heading, or in a row above them."
)
_HEADING_LENGTH = 200


class Heading(NamedTuple):
    level: int
    text: str
    auction: tuple[Written, ...]


class Outline:
    """Is told of each heading, paragraph and row in turn."""

    def __init__(self, draft: Draft, defences: Defences, when: When, guarded: bool = False) -> None:
        """With `guarded`, a table that names no auction is not taken for openings if it clashes with them."""
        self.when = when
        self.has_openings = False
        """The table says so itself, whatever its heading."""
        self._guarded, self._has_clashed = guarded, False
        self._draft, self._defences = draft, defences
        self._headings: list[Heading] = []
        self._prose = ""
        self._table: list[Row] = []
        self._open: list[tuple[float, Row]] = []
        self._begun: set[tuple[Written, ...]] = set()

    @property
    def in_table(self) -> bool:
        return bool(self._open)

    @property
    def under_auction(self) -> bool:
        return bool(self._headings and self._headings[-1].auction)

    def wrap(self, source: Source, row: Row, text: str) -> None:
        if len(row.text) < limits.LINE_LENGTH:
            row.text += f" {text}"
        else:
            self._draft.too_long(source)

    def heading(self, level: int, text: str) -> None:
        self.leave(level)
        text = text[:_HEADING_LENGTH]
        above = self._headings[-1].auction if self._headings else ()
        auction = _auction_in(text)
        # "4NT Blackwood" and "Strong 1♣ system" are names, and "1NT system" is an auction.
        is_name = _SLAM.search(text) or re.search(r"(?i)1(?:!?c|♣) (?:system|notes)\b", text)
        if len(auction) == 1 and not above and is_name and not _OPENINGS.search(text):
            auction = ()
        titles = [text] if above else [text, *(each.text for each in self._headings)]
        if len(auction) == 1 and any(map(_THEY_OPEN.search, titles)):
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

    def remark(self, text: str, starts_paragraph: bool) -> None:
        """Keeps a line of prose, without its markup, to be written out."""
        paragraphs = self._draft.paragraphs
        if starts_paragraph or not paragraphs:
            paragraphs.append((self._headings[-1].text if self._headings else "", []))
        paragraphs[-1][1].append(text)

    def row(self, indent: float, row: Row, leads: bool = False) -> None:
        """With `leads`, rows at the same indentation are the next call."""
        row.leads = leads
        while self._open and self._open[-1][0] >= indent:
            self._open.pop()
        if row.is_auction and len(self._open) == 1 and self._restarts(indent, row):
            self._open.pop()
        if len(self._open) >= limits.AUCTION_LENGTH:
            self._draft.fault(row.source, f"This row is nested over {limits.AUCTION_LENGTH} deep.")
            return
        (self._open[-1][1].rows if self._open else self._table).append(row)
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
        self.has_openings = False

    def _place(self, rows: list[Row]) -> None:
        title, above = self._headings[-1][1:] if self._headings else ("", ())
        if self.has_openings:
            title, above = "Openings", ()
        titles = " ; ".join(each.text for each in self._headings)
        bare = [row for row in rows if not row.is_auction]
        named = [row for row in bare if above and row.calls[0].choices == above[-1].choices]
        before = self._completed(above, (named or bare)[0].calls, False) if bare else ()
        if bare and self._is_unplaced(title, above, before, bare):
            self._draft.fault(bare[0].source, _UNPLACED)
            rows = [row for row in rows if row.is_auction]
        if not rows:
            return
        for row in rows:
            row.calls = (self._completed(above, row.calls, True) if row.is_auction else before) + row.calls
        is_repeat = rows[0].calls in self._begun
        self._begun.add(rows[0].calls)
        passed_hand = says_passed_hand(titles) or introduces_passed_hand(self._prose, is_repeat)
        seats = seats_named(titles)
        for row in rows:
            # Beside an opponent's opening, "4th seat" is the balancing seat.
            if not row.calls[0].theirs and not (row.calls[-1].theirs and len(row.calls) > 2):
                row.seats &= seats
            leads_on = row.rows and (not row.text or row.calls[-1].theirs or len(row.calls) == 1)
            for each in row.rows if leads_on else [row]:
                each.passed_hand |= passed_hand
        first = len(self._draft.lines)
        add_rows(self._draft, rows, OPENING, self.when)
        self._defences.note(rows, titles, first)

    def _is_unplaced(
        self, title: str, above: tuple[Written, ...], before: tuple[Written, ...], rows: list[Row]
    ) -> bool:
        """Whether rows of single calls follow some auction that is not given."""
        first = rows[0]
        if first.calls[0].theirs or _OPENINGS.search(title):
            return False
        if before:
            is_uncontested = before == above and not any(each.theirs for each in before)
            return is_uncontested and bool(_COMPETITION.search(title)) and not first.rows
        if above:
            return self._guarded and not first.rows and not self._same(above[:-1], above[-1], first.calls[0])
        lowest = min(
            (each.calls[-1] for each in follow(OPENING, first.calls, self._draft.tries)), default=PASS
        )
        if (_SLAM.search(title) and lowest.level > 3) or (_LATER_CALLS.search(title) and not first.rows):
            return True
        if self._guarded and not any(row.rows for row in rows):
            self._has_clashed |= lowest in self._draft.openings
            return self._has_clashed
        return False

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
        if not before and one.choices == other.choices:
            return True
        ends = [self._reaches((*before, each._replace(theirs=one.theirs))) for each in (one, other)]
        return bool(ends[0] & ends[1])

    def _reaches(self, calls: tuple[Written, ...]) -> set[object]:
        return {place.calls for each in readings(calls) for place in follow(OPENING, each, self._draft.tries)}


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
