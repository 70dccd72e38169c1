"""The plain meaning of what players write in the competitive boxes of a card."""

import re

from ...vocabulary import NT, STRAINS, Call, Setting, text

_NO_LIMIT = Call(7, NT)


def _highest_bid(written: str) -> Call | None:
    found = re.search(r"([1-7])\s*!?([♣♦♥♠]|[cdhsn])", written.lower())
    if found:
        return Call(int(found[1]), STRAINS["♣♦♥♠ncdhs".index(found[2]) % 5])
    if level := re.search(r"([1-7])[- ]?level", written.lower()):
        return Call(int(level[1]), STRAINS[3])
    return _NO_LIMIT if re.search(r"\b(all|any|no limit|unlimited)\b|∞", written.lower()) else None


def through(path: str, unset: str) -> Setting[Call]:
    """The highest bid over which a double keeps its meaning."""
    return text(path, _highest_bid, Call.parse(unset), _through_words)


def _through_words(call: Call) -> str:
    return "at any level" if call == _NO_LIMIT else f"through {call.symbol}"


def point_range(written: str) -> tuple[int, int] | None:
    found = re.search(r"(?<!\d)(\d\d?)\+?\s*(?:[-–—]|to)\s*(\d\d?)(?!\d)", written)
    if found and 8 <= int(found[1]) <= int(found[2]) <= 25:
        return int(found[1]), int(found[2])
    return None


def range_words(points: tuple[int, int]) -> str:
    return f"{points[0]}–{points[1]} HCP"


def mentions(path: str, pattern: str, meaning: str) -> Setting[bool]:
    """A note that is understood when it has these words, unless it says "no" to them."""
    wanted = re.compile(rf"(?<!no )(?<!not )(?:{pattern})", re.IGNORECASE)
    return text(path, lambda written: bool(wanted.search(written)) or None, False, lambda _: meaning)
