"""What a pair's opening bids imply for the boxes of their card."""

from collections.abc import Iterator

from ..card import Value
from ..notation.hands import read_description
from ..notation.hands.tree import Aim, Count, Kind, Length, Node, Which, conjuncts
from ..notation.ranges import Range
from .model import Line, Notes

STRONG_CLUB = 15
_NOTRUMP = {"1NT": "notrump.one_nt", "2NT": "notrump.two_nt"}
_LENGTHS = {
    "1C": ("minor_openings.one_club.min_length", range(2, 6)),
    "1D": ("minor_openings.one_diamond.min_length", range(2, 6)),
    "1S": ("major_openings.min_length_1st_2nd", range(4, 6)),
}


def implied_settings(notes: Notes) -> dict[str, Value]:
    """From the openings in first seat, not vulnerable."""
    openings = {str(line.call): line for line in reversed(notes.after((), 1, False, False)) if line.text}
    return dict(_settings(openings))


def _settings(openings: dict[str, Line]) -> Iterator[tuple[str, Value]]:
    for call, path in _NOTRUMP.items():
        points = _points(openings.get(call))
        if points and points.low and points.high and (call == "1NT" or _is_balanced(openings[call], points)):
            yield from ((f"{path}.range_min", points.low), (f"{path}.range_max", points.high))
    system = _system(openings)
    for call, (path, lengths) in _LENGTHS.items():
        least = _length(openings.get(call))
        if least in lengths and not (call == "1C" and system in ("precision", "polish_club")):
            yield path, str(least)
    if system:
        yield "general.system_category", system


def _system(openings: dict[str, Line]) -> str | None:
    club, notrump = openings.get("1C"), _points(openings.get("1NT"))
    if club and ((_points(club) or Range(0, None)).low or 0) >= STRONG_CLUB:
        return "precision"
    if club and Aim.FORCING in read_description(club.text).aims:
        return "polish_club"
    weak = notrump is not None and notrump.high is not None and notrump.high < STRONG_CLUB
    return "acol" if weak and (_length(openings.get("1S")) or 4) == 4 else None


def _terms(line: Line | None) -> tuple[Node, ...]:
    return conjuncts(read_description(line.text).tree) if line else ()


def _points(line: Line | None) -> Range | None:
    return next(
        (term.range for term in _terms(line) if isinstance(term, Count) and term.what == "points"), None
    )


def _length(line: Line | None) -> int | None:
    own = (Which.BID, Which.SUIT, Which.THE_MAJOR, Which.THE_MINOR, line and line.call.strain)
    lengths = (term.cards for term in _terms(line) if isinstance(term, Length) and term.suit in own)
    return next((cards.low for cards in lengths if cards), None)


def _is_balanced(line: Line, points: Range) -> bool:
    return (points.low or 0) > STRONG_CLUB or Kind("balanced") in _terms(line)
