"""What the card's write-in lines say about responses, where they have a plain meaning."""

import re
from typing import NamedTuple

from ...vocabulary import text

Range = tuple[int, int]


class MajorRaises(NamedTuple):
    bergen: tuple[Range, Range] | None
    """The points shown by 3♣ and by 3♦."""
    modified_jacoby: bool


BERGEN_RANGES = ((7, 9), (10, 12))


def _denied(name: str, words: str) -> bool:
    return bool(re.search(rf"\b(no|not)\s+(\w+\s+)?{name}|{name}\w*(\s+\w+)?\s+off\s*($|[,;.])", words))


def _major_raises(written: str) -> MajorRaises | None:
    words = written.lower()
    found = [re.search(rf"3\s*!?[{suit}]\W{{1,4}}(\d\d?)\s*[-–]\s*(\d\d?)", words) for suit in ("c♣", "d♦")]
    ranges = [(int(each[1]), int(each[2])) for each in found if each]
    bergen = None
    if len(ranges) == 2 and all(5 <= low <= high <= 13 for low, high in ranges):
        bergen = ranges[0], ranges[1]
    elif "bergen" in words and not _denied("bergen", words):
        bergen = BERGEN_RANGES[::-1] if re.search(r"\brev\w*\.?\s*bergen", words) else BERGEN_RANGES
    modified = bool(re.search(r"\bmod\w*\.?\s*jac", words)) and not _denied("mod", words)
    return MajorRaises(bergen, modified) if bergen or modified else None


def _say_raises(raises: MajorRaises) -> str:
    said = ["2NT is Modified Jacoby"] * raises.modified_jacoby
    if raises.bergen:
        (a, b), (c, d) = raises.bergen
        said.append(f"Bergen raises, 3♣ {a}–{b} and 3♦ {c}–{d}")
    return "; ".join(said)


def _jump_shifts(written: str) -> str | None:
    for clause in re.split(r"[,;]", written.lower()):
        if re.search(r"(?<!not )(in comp|over (a )?(x|double|overcall))", clause):
            continue
        kinds = {
            "soloway": "soloway",
            r"weak|pre-?empt|wjs": "weak",
            r"inv": "invitational",
            "strong": "strong",
        }
        for sign, kind in kinds.items():
            if re.search(rf"(?<!not )\b({sign})", clause):
                return kind
    return None


_SINGLE_RAISES = {"nf": "not forcing", "inv": "invitational or better, forcing", "gf": "forcing to game"}


def _single_raise(written: str) -> str | None:
    signs = {
        "nf": r"\bnf\b|no[nt][- ]?forc|not invert|\b[5-7]\s*[-–]\s*(9|10)\b",
        "gf": r"\bgf\b|game[- ]forc|forcing to game|\b1[23]\s*\+",
        "inv": r"invert|\binv\w*\s*\+|limit\s*(\+|or better)|\b1[01]\s*\+|forcing",
    }
    return next((kind for kind, sign in signs.items() if re.search(sign, written.lower())), None)


OTHER_MAJOR_RAISES = text(
    "major_openings.art_raises_other", _major_raises, MajorRaises(None, False), _say_raises
)
BERGEN_NOTES = text(
    "major_openings.bergen_raises_notes", _major_raises, MajorRaises(None, False), _say_raises
)
JUMP_SHIFTS = text(
    "other_conventions.jump_shift_response", _jump_shifts, "", "Jump shift responses: {}".format
)
CLUB_RAISE = text(
    "minor_openings.one_club.single_raise.other",
    _single_raise,
    "",
    lambda kind: f"1♣–2♣ is {_SINGLE_RAISES[kind]}",
)
