"""What people type into boxes: ticks, numbers, leads and the headings over a defense."""

import re
from functools import cache
from typing import NamedTuple

from ...card import FIELDS
from ..settings import Settings

_RANGE = re.compile(
    r"([0-9]{1,4})(?![0-9])(?:\s*(?:[-–—]|to)\s*([0-9]{1,2})\b|\s?([-+–−])(?=\s|$))?(.*)", re.S
)
_NOT_LETTERS = re.compile(r"[^a-z]+")


class Range(NamedTuple):
    """One end of a range: "14+ Vul" is 14, "+", "Vul". `upper` is for "15-17" typed into one box."""

    number: int
    sign: str
    words: str
    upper: int | None


def is_ticked(value: object) -> bool:
    return value.strip().lower() in ("y", "on") if isinstance(value, str) else value == 1


def typed_text(value: object) -> str:
    """A box's text, trimmed. A number counts as its digits."""
    if isinstance(value, str):
        return value.strip()
    return str(value) if isinstance(value, int | float) and not isinstance(value, bool) else ""


def parse_range(text: str) -> Range | None:
    if not text or not (match := _RANGE.match(text.strip())):
        return None
    number, upper, sign, words = match.groups()
    sign = "" if sign is None else "+" if sign == "+" else "-"
    return Range(int(number), sign, words.strip(), int(upper) if upper else None)


def range_text(path: str, settings: Settings) -> str:
    """One end of a range with its sign, or "" while it is unset."""
    if path not in settings:
        return ""
    sign = "+" if settings.get(f"{path}_plus") else "-" if settings.get(f"{path}_minus") else ""
    return f"{settings[path]}{sign}"


def lead_position(value: object) -> int | None:
    """The position of the card led, 1 for the highest, from a number or its digit."""
    text = typed_text(value).removesuffix(".0")
    return int(text) if text in ("1", "2", "3", "4", "5") else None


@cache
def _defenses(path: str) -> list[tuple[str, str]]:
    """Each name between spaces, with its option, longest first."""
    field = FIELDS[path]
    names = {option.replace("_", " "): option for option in field.options}
    names |= {spelling.lower(): option for spelling, option in field.also_reads.items()}
    return [
        (f" {name} ", names[name]) for name in sorted(names, key=len, reverse=True) if names[name] != "other"
    ]


def defense_option(path: str, heading: str) -> str | None:
    """The defense that a heading is, or plainly names: "15-17: Meckwell" does, "Landy/DONT" does not."""
    field = FIELDS[path]
    if isinstance(option := field.normalise(heading), str):
        return option
    words = f" {_NOT_LETTERS.sub(' ', heading.lower().replace('.', ''))} "
    named = set()
    for name, defense in _defenses(path):
        if name in words:
            named.add(defense)
            words = words.replace(name, " ")
    qualified = {"no", "not", "modified", "mod", "reverse"}.intersection(words.split())
    return named.pop() if len(named) == 1 and not qualified else None
