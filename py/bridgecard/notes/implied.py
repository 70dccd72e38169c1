"""What a pair's notes imply for the boxes of their card."""

import re
from collections.abc import Iterator

from ..card import Value
from ..game import PASS, Call, Strain
from ..notation.hands import Description
from ..notation.hands.tree import (
    Aim,
    Count,
    Hedged,
    Kind,
    Length,
    Node,
    OneOf,
    Strength,
    Which,
    alternatives,
    conjuncts,
)  # fmt: skip
from ..notation.ranges import Range
from .model import Notes
from .words import description_of

STRONG_CLUB, STRONG_KIND = 15, 17
_NOTRUMP = {"1NT": "notrump.one_nt", "2NT": "notrump.two_nt"}
_LENGTHS = {
    "1C": ("minor_openings.one_club.min_length", range(2, 6)),
    "1D": ("minor_openings.one_diamond.min_length", range(2, 6)),
    "1S": ("major_openings.min_length_1st_2nd", range(4, 6)),
}
_KEY_CARDS = re.compile(r"\bRKC|\bkey[ -]?cards?\b|\b(?:1430|0314|3014)\b", re.IGNORECASE)
_0314 = re.compile(r"\b(?:0314|3014)\b")

Meanings = dict[str, list[Description]]
"""The meanings of each call at one turn."""


def implied_settings(notes: Notes) -> dict[str, Value]:
    """From the openings and responses in first seat, not vulnerable, and from any ask for key cards."""
    return {
        **dict(_of_openings(_after(notes))),
        **dict(_of_responses(_after(notes, Call.parse("1S"), PASS))),
        **_of_notrump(_after(notes, Call.parse("1NT"), PASS)),
        **_of_slams(notes),
    }


def _after(notes: Notes, *auction: Call) -> Meanings:
    found: Meanings = {}
    for line in notes.after(auction, 1, False, False):
        if line.text and not line.theirs and (meaning := description_of(line, notes).on(1, False, False)):
            found.setdefault(str(line.call), []).append(meaning)
    return found


def _of_openings(openings: Meanings) -> Iterator[tuple[str, Value]]:
    for call, path in _NOTRUMP.items():
        parts = _terms(openings, call)
        points = _points(parts)
        is_natural = (
            call == "1NT" or Kind("balanced") in parts or (points and (points.low or 0) > STRONG_CLUB)
        )
        if points and points.low and points.high and is_natural:
            yield from ((f"{path}.range_min", points.low), (f"{path}.range_max", points.high))
    system = _system(openings)
    for call, (path, lengths) in _LENGTHS.items():
        least = _length(openings, call)
        if least in lengths and not (call == "1C" and system in ("precision", "polish_club")):
            yield path, str(least)
    if system:
        yield "general.system_category", system


def _system(openings: Meanings) -> str | None:
    clubs = [kind for meaning in openings.get("1C", ()) for kind in _kinds(meaning.tree)]
    floors = [_floor(kind) for kind in clubs]
    if clubs and min(floors) >= STRONG_CLUB:
        return "precision"
    # A weak notrump or any strong hand, whatever else it may be.
    is_two_way = len(clubs) > 1 and any(
        floor >= STRONG_KIND and not any(isinstance(part, Kind | Length) for part in kind)
        for floor, kind in zip(floors, clubs, strict=True)
    )
    if is_two_way or any(Aim.FORCING in meaning.aims for meaning in openings.get("1C", ())):
        return "polish_club"
    notrump = _points(_terms(openings, "1NT"))
    weak = notrump is not None and notrump.high is not None and notrump.high < STRONG_CLUB
    return "acol" if weak and (_length(openings, "1S") or 4) == 4 else None


def _of_responses(responses: Meanings) -> Iterator[tuple[str, Value]]:
    if any(each.force == "game" for each in responses.get("2D", ())):
        yield "major_openings.two_over_one.game_force", True
    aims = {aim for each in responses.get("1NT", ()) for aim in each.aims}
    if Aim.SEMI_FORCING in aims:
        yield "major_openings.one_nt_response.semi_forcing", True
    elif Aim.FORCING in aims:
        yield "major_openings.one_nt_response.forcing", True


def _of_notrump(responses: Meanings) -> dict[str, Value]:
    """Transfers over 1NT are played over the notrumps that the notes leave out, too."""
    transfers = any(
        Aim.TRANSFER in each.aims or Length(Strain.SPADES, Range(5, None)) in conjuncts(each.tree)
        for each in responses.get("2H", ())
    )
    return (
        dict.fromkeys(("notrump.transfers.jacoby", "notrump.two_nt.transfers_3level"), True)
        if transfers
        else {}
    )


def _of_slams(notes: Notes) -> dict[str, Value]:
    """A pair that asks for key cards anywhere does so in the auctions that it has not written down."""
    texts = [text for text in {line.text for line in notes.lines} if _KEY_CARDS.search(text)]
    steps = "0314" if any(map(_0314.search, texts)) else "1430"
    return {f"slam.blackwood.rkcb_{steps}": True} if texts else {}


def _kinds(tree: Node) -> list[tuple[Node, ...]]:
    """The terms of each kind of hand that the words allow."""
    parts = conjuncts(tree)
    either = None if _points(parts) else next((part for part in parts if isinstance(part, OneOf)), None)
    return [(*parts, *conjuncts(each)) for each in alternatives(either)] if either else [parts]


def _floor(parts: tuple[Node, ...]) -> int:
    points = _points(parts)
    return (points.low or 0) if points else STRONG_KIND * (Strength("strong") in parts)


def _terms(calls: Meanings, call: str) -> tuple[Node, ...]:
    parts = conjuncts(calls[call][0].tree) if call in calls else ()
    return tuple(part.part if isinstance(part, Hedged) and part.usual else part for part in parts)


def _points(parts: tuple[Node, ...]) -> Range | None:
    return next((term.range for term in parts if isinstance(term, Count) and term.what == "points"), None)


def _length(openings: Meanings, call: str) -> int | None:
    own = (Which.BID, Which.SUIT, Which.THE_MAJOR, Which.THE_MINOR, Call.parse(call).strain)
    lengths = (term.cards for term in _terms(openings, call) if isinstance(term, Length) and term.suit in own)
    return next((cards.low for cards in lengths if cards), None)
