"""A pair's own calls as a printed card gives them: briefly, and under the section that each belongs to."""

import re
from collections.abc import Container, Sequence
from textwrap import shorten
from typing import NamedTuple

from ..card.meaning.relations import OWN_CALLS
from ..game import DOUBLE, PASS, REDOUBLE, SUITS, Call, NotationError, Strain
from .model import Calls, Line, Notes, place_of, sequence_of
from .writing import in_words, when_words

_LONGEST_OPENING, _LONGEST_LINE = 170, 60
"""The letters of a line that a card has room for."""
SHORT_NOTES = 30
"""The most calls that a card gives in full. Of longer notes it gives only the earliest."""
_MOST_IN_A_SECTION = 6
_OTHER = "other_conventions"


def clipped(lines: Sequence[Line], is_opening: bool) -> str:
    """The pair's words for one call, or as many of them as a card has room for. A semicolon parts calls."""
    room = _LONGEST_OPENING if is_opening else _LONGEST_LINE
    said = " / ".join(dict.fromkeys(re.sub(r"\.? ?; ", ", ", in_words(line)).rstrip(".") for line in lines))
    if len(said) <= room:
        return said
    return (shorten(said, room, placeholder="") or said[:room]).rstrip(",;:(/ ") + "…"


def section_of(calls: Calls) -> str:
    """For the last of these calls, which start with the opening."""
    opening, last = calls[0], calls[-1]
    if not opening.is_bid:
        return "general"
    if last >= Call(4, Strain.NOTRUMP) and len(calls) > 2:
        return "slam"
    if len(calls) % 2 == 0:
        return _against(opening, next((call for call in calls[1::2] if call != PASS), PASS))
    if opening.level > 2 and opening != Call(3, Strain.NOTRUMP):
        return "preempts"
    if opening.strain not in SUITS:
        return "notrump"
    if opening.level == 2:
        return "two_level"
    if calls[1:2] == (DOUBLE,):
        return "vs_to_double"
    if last in (DOUBLE, REDOUBLE):
        return "doubles"
    return "major_openings" if opening.strain.is_major else "minor_openings"


def _against(opening: Call, our_first: Call) -> str:
    if opening.strain not in SUITS:
        return "competitive"
    if opening.level > 1:
        return "vs_preempts"
    if not our_first.is_bid:
        return "doubles"
    if our_first.strain is opening.strain:
        return "direct_cuebids"
    return "overcalls" if our_first.strain in SUITS else "nt_overcalls"


def section_of_call(id: str) -> str:
    """By the ID of a call that the pair has defined."""
    try:
        calls = tuple(map(Call.parse, id.removeprefix(OWN_CALLS).split("-")))
    except NotationError:
        return _OTHER
    return section_of(place_of(calls)[0] or calls)


class Row(NamedTuple):
    calls: Calls
    """From the opening to the call itself."""
    when: str
    lines: list[Line]

    def __str__(self) -> str:
        words = f"{sequence_of(self.calls)}: {clipped(self.lines, len(self.calls) == 1)}"
        return f"{words} ({self.when[0].lower()}{self.when[1:]})" if self.when else words


def rows(notes: Notes) -> list[Row]:
    """One for each of our calls. The earliest in the auction come first, and of those the alerted."""
    found: dict[tuple[Calls, str], list[Line]] = {}
    for line in notes.lines:
        if line.text and not (line.theirs or line.catch_all):
            found.setdefault(((*line.auction, line.call), when_words(line.when)), []).append(line)
    every = (Row(*place, lines) for place, lines in found.items())
    return sorted(every, key=lambda row: (len(row.calls), not row.lines[0].alert))


def by_section(notes: Notes, told: Container[str]) -> dict[str, list[str]]:
    """Less the calls whose IDs are `told` elsewhere on the card."""
    untold = [row for row in rows(notes) if row.lines[0].id not in told]
    sections: dict[str, list[Row]] = {}
    for row in untold:
        sections.setdefault(section_of(row.calls), []).append(row)
    most = _MOST_IN_A_SECTION if len(untold) > SHORT_NOTES else SHORT_NOTES
    found = {}
    for section, its in sections.items():
        kept = its[: max(most, sum(len(row.calls) == 1 and not row.when for row in its))]
        more = [f"{len(its) - len(kept)} more in our system notes"] if len(kept) < len(its) else []
        found[section] = [*map(str, kept), *more]
    return found
