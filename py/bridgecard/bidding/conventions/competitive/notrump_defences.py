"""Which defence to 1NT the card plays: by name, or as written call by call, for strong and weak apart."""

import re
from functools import partial
from typing import NamedTuple

from ...vocabulary import DOUBLE, NT, Agreements, Call, Convention, option, switch, text
from .shapes import Shapes, read_shapes
from .written import point_range

_CALLS = {"dbl": DOUBLE, **{box: Call.parse(box.upper()) for box in ("2c", "2d", "2h", "2s", "2nt")}}
_SYSTEMS = {
    "other": ("Natural", "penalty | ♣ | ♦ | ♥ | ♠ | minors"),
    "modified_cappelletti": (
        "Modified Cappelletti",
        "penalty | minor or major + minor | majors | ♥ | ♠ | minors",
    ),
    "cappelletti": ("Cappelletti", "penalty | one suit | majors | ♥ + minor | ♠ + minor | minors"),
    "multi_landy": ("Multi-Landy", "4 major, longer minor | majors | major | ♥ + minor | ♠ + minor | minors"),
    "landy": ("Landy", "penalty | majors | ♦ | ♥ | ♠ | minors"),
    "dont": ("DONT", "one suit | ♣ + higher | ♦ + higher | majors | ♠ | minors"),
    "meckwell": ("Meckwell", "minor or majors | ♣ + major | ♦ + major | ♥ | ♠ | minors"),
    "suction": (
        "Suction",
        "penalty | ♦ or majors | ♥ or blacks | ♠ or minors | ♣ or reds | pointed or rounded",
    ),
}
_CONVENTIONS = {
    system: Convention(
        "competitive_bidding/" + ("defense_vs_1nt" if system == "other" else system), after=("1NT",)
    )
    for system in _SYSTEMS
}
SUCTION = _CONVENTIONS["suction"]
DONT = switch("competitive.dont.play")


class Defence(NamedTuple):
    name: str
    convention: Convention
    calls: dict[Call, Shapes]


def _read(call: Call, written: str) -> Shapes | None:
    shown = read_shapes(written, None if call.strain is NT else call.strain)
    return shown if shown and (shown.hands or call == DOUBLE) else None


def _systems_named(written: str) -> tuple[str, str] | None:
    """ "Meckwell/Cappelletti" is the defence to a strong notrump and then to a weak one, unless it says."""
    plain = re.sub(r"capp?[ae]ll?ett?i|hamilton|\bcapp\b", "cappelletti", written.lower()).replace(
        "woolsey", "multi landy"
    )
    names = "|".join(system.replace("_", r"\W?") for system in _SYSTEMS if system != "other")
    found = [re.sub(r"(multi|modified)\W?", r"\1_", name) for name in re.findall(rf"\b(?:{names})\b", plain)]
    if len(found) == 2 and 0 <= plain.find("weak") < plain.find("strong"):
        found.reverse()
    return (found[0], found[-1]) if 0 < len(found) <= 2 else None


def _say_systems(systems: tuple[str, ...]) -> str:
    return "{} against a strong notrump, {} against a weak one".format(
        *(_SYSTEMS[each][0] for each in systems)
    )


def _weak_up_to(written: str) -> int | None:
    points = point_range(written)
    return points[1] if points else 14 if written.strip().lower() == "weak" else None


def _strong_from(written: str) -> int | None:
    found = re.search(r"(?<!\d)(1[3-6]) ?[-–+]", written)
    return int(found[1]) if found else 14 if written.strip().lower() == "strong" else None


_NAMED = {kind: option(f"competitive.vs_1nt_{kind}.system") for kind in ("strong", "weak")}
_WRITTEN = {
    kind: {
        call: text(
            f"competitive.vs_1nt_{kind}.{box}",
            partial(_read, call),
            None,
            lambda shown: shown.words if shown else "",
        )
        for box, call in _CALLS.items()
    }
    for kind in _NAMED
}
_NOTED = text("competitive.notes", _systems_named, ("", ""), _say_systems)
WEAK_UP_TO = text("competitive.vs_1nt_weak.other", _weak_up_to, 0, lambda top: f"weak is at most {top} HCP")
STRONG_FROM = text(
    "competitive.vs_1nt_strong.other", _strong_from, 14, lambda low: f"strong is {low} HCP or more"
)


def is_weak(card: Agreements, low: int, high: int) -> bool:
    return high <= card[WEAK_UP_TO] if card[WEAK_UP_TO] else low < card[STRONG_FROM]


def _calls_of(system: str) -> dict[Call, Shapes]:
    written = zip(_CALLS.values(), _SYSTEMS[system][1].split(" | "), strict=True)
    return {call: shown for call, words in written if (shown := _read(call, words))}


def _spells(written: dict[Call, Shapes], system: str) -> bool:
    calls = _calls_of(system)
    return all(shown.hands == calls[call].hands for call, shown in written.items())


def _defence(card: Agreements, kind: str) -> Defence | None:
    written = {call: shown for call, box in _WRITTEN[kind].items() if (shown := card[box])}
    system = card[_NAMED[kind]]
    if system in ("", "other"):
        agreed = next((each for each, it in _CONVENTIONS.items() if each != "other" and card.plays(it)), "")
        system = (
            "dont" if kind == "strong" and card[DONT] else system or card[_NOTED][kind == "weak"] or agreed
        )
    if not system and not written:
        return None
    spelled = [each for each in _SYSTEMS if _spells(written, each)] if len(written) > 3 else []
    if system in ("", "other"):
        system = spelled[0] if spelled else "other"
    elif spelled:
        # Lines that spell out another whole system were left behind when the name was changed.
        written = {}
    calls = _calls_of(system) | written
    name = _SYSTEMS[system][0] if system != "other" and _spells(written, system) else "Defence to 1NT"
    return Defence(name, _CONVENTIONS[system], calls)


def against_strong(card: Agreements) -> Defence:
    return _defence(card, "strong") or Defence("Defence to 1NT", _CONVENTIONS["other"], _calls_of("other"))


def against_weak(card: Agreements) -> Defence:
    return _defence(card, "weak") or against_strong(card)
