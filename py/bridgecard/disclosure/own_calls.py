"""The calls of a pair's notes, by the section of an ACBL card that they belong to."""

from ..bidding.noted.place import notes_of
from ..game import DOUBLE, PASS, REDOUBLE, SUITS, Call, Strain
from ..notes.model import Line, sequence_of
from ..notes.writing import when_words
from .answer import Answer
from .calls import clipped
from .pair import Pair
from .topics import topic

SECTIONS = (
    *("1C", "1D", "majors", "1NT", "2NT", "3NT", "2C", "2D", "2H", "2S", "preempts"),
    *("overcalls", "nt_overcalls", "vs_1NT", "vs_double", "vs_preempts", "doubles", "slam", "other"),
)
_MOST = 12
"""Calls to a section. The earliest in the auction are kept."""


def section_of(line: Line) -> str:
    calls = (*line.auction, line.call)
    opening, we_opened = calls[0], len(calls) % 2 == 1
    if line.call >= Call(4, Strain.NOTRUMP) and len(calls) > 2:
        return "slam"
    if not opening.is_bid:
        return "other"
    if not we_opened:
        if opening == Call(1, Strain.NOTRUMP):
            return "vs_1NT"
        if opening.level > 1:
            return "vs_preempts"
        first = next(call for call in calls[1::2] if call != PASS) if set(calls[1::2]) != {PASS} else PASS
        return (
            "doubles"
            if first == DOUBLE
            else "nt_overcalls"
            if first.is_bid and first.strain not in SUITS
            else "overcalls"
        )
    if opening.level == 1 and opening.strain in SUITS:
        if calls[1:2] == (DOUBLE,):
            return "vs_double"
        if line.call in (DOUBLE, REDOUBLE):
            return "doubles"
        return "majors" if opening.strain.is_major else str(opening)
    return str(opening) if str(opening) in SECTIONS else "preempts"


def _by_section(pair: Pair) -> dict[str, list[Line]]:
    found: dict[str, list[Line]] = {}
    lines = (
        line
        for line in pair.played.derived(notes_of).lines
        if line.text and not (line.theirs or line.catch_all)
    )
    for line in sorted(lines, key=lambda line: (len(line.auction), not line.alert)):
        found.setdefault(section_of(line), []).append(line)
    return found


@topic("own.{}", SECTIONS)
def _own(pair: Pair, section: str) -> Answer:
    said = []
    for line in pair.derived(_by_section).get(section, [])[:_MOST]:
        when = when_words(line.when)
        said.append(
            f"{sequence_of((*line.auction, line.call))} = {clipped([line], not line.auction)}"
            + f" ({when[:1].lower()}{when[1:]})" * bool(when)
        )
    return Answer(tuple(dict.fromkeys(said)))
