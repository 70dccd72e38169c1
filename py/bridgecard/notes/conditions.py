"""Words beside a row or a table that say when it applies: "passed hand", "4th seat"."""

import re

from ..notation.seats import read_when
from .model import When

PASSED_HAND = r"(?:(?<![a-z])(?<!un-)(?<!non-)(?<!not a )passed[ -]hand|(?-i:\bB?PH\b))"
_PASSED_HAND = re.compile(PASSED_HAND, re.IGNORECASE)
_OPENS_WITH_IT = re.compile(
    rf"\((?:by |as |if )?(?:a )?{PASSED_HAND}\)[,:;]? *|(?:by |as |if )?(?:a )?{PASSED_HAND}: *",
    re.IGNORECASE,
)
_INTRODUCTION = re.compile(rf"(?:[\w!]++ ){{0,5}}{PASSED_HAND}", re.IGNORECASE)
_SHORT = 60
_ORDINAL = r"(?:1st|2nd|3rd|4th|first|second|third|fourth)"
_SEATS = re.compile(
    rf"\b({_ORDINAL}(?:(?: ?[/,&-] ?| or | and ){_ORDINAL}){{0,3}})(?:[ -](?:seat|position|hand)|(?=\)))",
    re.IGNORECASE,
)


def says_passed_hand(text: str) -> bool:
    return bool(_PASSED_HAND.search(text))


def introduces_passed_hand(paragraph: str, is_repeat: bool) -> bool:
    """Whether the table below is for a passed hand. A mention is enough if its auction has had a table."""
    if is_repeat:
        return says_passed_hand(paragraph)
    return len(paragraph) < _SHORT and bool(_INTRODUCTION.match(paragraph))


def for_passed_hand(description: str) -> str | None:
    """The rest of a description that starts "(passed hand)"."""
    found = _OPENS_WITH_IT.match(description)
    return description[found.end() :] if found else None


def passed_hand_seats(calls_before: int) -> tuple[int, ...]:
    """The opener's seats in which this caller has passed already. For the opener, in which partner has."""
    return ((3, 4), (4,), (3, 4), (2, 3, 4))[calls_before % 4]


def seats_named(text: str) -> frozenset[int]:
    found = _SEATS.search(text)
    when = read_when(found[1]) if found else None
    return when.seats if when and when.seats else When().seats
