"""What people type into boxes: ticks, numbers, leads and the headings over a defense."""

from functools import cache
from typing import NamedTuple

from ...card import FIELDS
from ...notation import Glossary
from ...notation.ranges import number_at, range_at
from ...notation.reservations import is_reserved
from ...notation.tokens import tokens, word_at
from ..settings import Settings

_LONGEST_RANGE = 40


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
    """A box's sign marks a good or a bad 14, so "14 or more" is a number with words, and has no sign."""
    text = text.strip()
    typed = tokens(text[:_LONGEST_RANGE])
    found = tuple(token.word for token in typed)
    if (number := number_at(found, 0)) is None or typed[0].start:
        return None
    sign = found[1] if word_at(found, 1) in ("+", "-") else ""
    end, upper = 1 + bool(sign), None
    if (whole := range_at(found, 0)) and whole[0].low == number and (whole[0].high or 0) > number:
        upper, sign = whole[0].high, sign.strip("-")
        # "12 to a bad 15" says more than its ends do, so its words are kept.
        end = 1 + bool(sign)
        if found[end] in ("-", "to") and whole[1] == end + 2:
            end += 2
    elif sign == "-" and number_at(found, 2) == number:
        upper, sign, end = number, "", 3
    elif sign == "-" and number_at(found, 2) is not None:
        sign, end = "", 1
    return Range(number, sign, text[typed[end - 1].end :].strip(), upper)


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
def _defenses(path: str) -> Glossary[str]:
    field = FIELDS[path]
    names = {option: [option.replace("_", " ")] for option in field.options if option != "other"}
    for spelling, option in field.also_reads.items():
        names.get(option, []).append(spelling)
    return Glossary(names)


def defense_option(path: str, heading: str) -> str | None:
    """The defense that a heading is, or plainly names: "15-17: Meckwell" does, "Landy/DONT" does not."""
    if isinstance(option := FIELDS[path].normalise(heading), str):
        return option
    # Without its stops, "D.O.N.T." is one word.
    found = _defenses(path).read(heading.replace(".", ""))
    # A heading says what the defense is against, so a name after "vs" is ours too.
    named = {*found.said, *found.theirs}
    return named.pop() if len(named) == 1 and not is_reserved(found) else None
