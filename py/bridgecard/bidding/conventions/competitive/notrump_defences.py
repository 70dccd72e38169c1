"""Which defence to 1NT the card plays: by name, or as written call by call, for strong and weak apart."""

from functools import cache, partial
from typing import NamedTuple

from bridgecard.card.meaning.relations import topics
from bridgecard.notation import Glossary
from bridgecard.notation.ranges import read_ranges
from bridgecard.notation.tokens import words

from ...vocabulary import DOUBLE, NT, Agreements, Call, Convention, text, topic
from .shapes import Shapes, read_shapes

_CALLS = {"dbl": DOUBLE, **{box: Call.parse(box.upper()) for box in ("2c", "2d", "2h", "2s", "2nt")}}
_SYSTEMS = topics()["defence_to_strong_1nt"].answers
_NICKNAMES = {"cappelletti": ["Hamilton"], "multi_landy": ["Woolsey", "multilandy"]}
_NAMES = Glossary({id: [each.name, *_NICKNAMES.get(id, ())] for id, each in _SYSTEMS.items() if each.writes})
_CONVENTIONS = {
    system: Convention(
        answer.cues[0].path if answer.cues else "competitive_bidding/defense_vs_1nt", after=("1NT",)
    )
    for system, answer in _SYSTEMS.items()
}
SUCTION = _CONVENTIONS["suction"]


class Defence(NamedTuple):
    name: str
    convention: Convention
    calls: dict[Call, Shapes]
    is_standard: bool = True
    """No line of the card changes a call of it."""


def _read(call: Call, written: str) -> Shapes | None:
    shown = read_shapes(written, None if call.strain is NT else call.strain)
    return shown if shown and (shown.hands or call == DOUBLE) else None


def _systems_named(written: str) -> tuple[str, str] | None:
    """ "Meckwell/Cappelletti" is the defence to a strong notrump and then to a weak one, unless it says."""
    found = _NAMES.said(written)
    kinds = [word for word in words(written) if word in ("weak", "strong")]
    if kinds[:2] == ["weak", "strong"]:
        found = found[::-1]
    return (found[0], found[-1]) if 0 < len(found) <= 2 else None


def _say_systems(systems: tuple[str, ...]) -> str:
    return "{} against a strong notrump, {} against a weak one".format(
        *(_SYSTEMS[each].name for each in systems)
    )


def _weak_up_to(written: str) -> int | None:
    highs = (high for low, high in read_ranges(written).said if high in range(9, 26) and low != high)
    return next(highs, 14 if words(written) == ("weak",) else None)


def _strong_from(written: str) -> int | None:
    lows = (low for low, high in read_ranges(written).said if low in range(13, 17) and low != high)
    return next(lows, 14 if words(written) == ("strong",) else None)


_NAMED = {kind: topic(f"defence_to_{kind}_1nt") for kind in ("strong", "weak")}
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
_NOTED = text("competitive.notes", _systems_named, ("", ""), _say_systems, unless=tuple(_NAMED.values()))
WEAK_UP_TO = text("competitive.vs_1nt_weak.other", _weak_up_to, 0, lambda top: f"weak is at most {top} HCP")
STRONG_FROM = text(
    "competitive.vs_1nt_strong.other", _strong_from, 14, lambda low: f"strong is {low} HCP or more"
)


def is_weak(card: Agreements, low: int, high: int) -> bool:
    return high <= card[WEAK_UP_TO] if card[WEAK_UP_TO] else low < card[STRONG_FROM]


@cache
def _calls_of(system: str) -> dict[Call, Shapes]:
    lines = {
        call: _SYSTEMS[system].our_text(f"competitive.vs_1nt_strong.{box}") for box, call in _CALLS.items()
    }
    return {call: shown for call, line in lines.items() if (shown := _read(call, str(line)))}


def _spells(written: dict[Call, Shapes], system: str) -> bool:
    calls = _calls_of(system)
    return all(shown.hands == calls[call].hands for call, shown in written.items())


def _defence(card: Agreements, kind: str) -> Defence | None:
    written = {call: shown for call, box in _WRITTEN[kind].items() if (shown := card[box])}
    system = card[_NAMED[kind]] or card[_NOTED][kind == "weak"]
    if not system and not written:
        return None
    if system in ("", "other"):
        # The pair's own words may amount to a defence that has a name.
        known = (each for each in ("other", *_SYSTEMS) if len(written) > 3 and _spells(written, each))
        system = next(known, "other")
    calls = _calls_of(system) | written
    name = _SYSTEMS[system].name if system != "other" and _spells(written, system) else "Defence to 1NT"
    return Defence(name, _CONVENTIONS[system], calls, _spells(written, system))


def against_strong(card: Agreements) -> Defence:
    return _defence(card, "strong") or Defence("Defence to 1NT", _CONVENTIONS["other"], _calls_of("other"))


def against_weak(card: Agreements) -> Defence:
    return _defence(card, "weak") or against_strong(card)
