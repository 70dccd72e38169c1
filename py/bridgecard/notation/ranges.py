"""Ranges of points or cards: "12-14", "12 to 14", "15+", "11-", "at most 7", "(14)15-17"."""

from functools import cache
from typing import NamedTuple

from .glossary import Found, unread_words
from .tokens import Words, vocabulary, word_at, words

_SUITS = ("♣", "♦", "♥", "♠")
_COUNTED = (*_SUITS, "major", "majors", "minor", "minors", "card", "level", "suit", "suiter", "way")


class Range(NamedTuple):
    """Both ends are included, and None is an open end."""

    low: int | None
    high: int | None

    def within(self, least: int, most: int) -> tuple[int, int]:
        """With these in place of the open ends."""
        return least if self.low is None else self.low, most if self.high is None else self.high


def read_range(text: str) -> Range | None:
    """The range, if the text is one range and nothing else but its unit."""
    found = read_ranges(text)
    return found.first if len(found.said) == 1 and not found.unread else None


def read_ranges(text: str) -> Found[Range]:
    """Each range of points in a text. The numbers of bids and lengths, as in "1NT" and "5+♠", are unread."""
    found, at = words(text), 0
    said: list[Range] = []
    denied: list[Range] = []
    read = {place for place, word in enumerate(found) if word == "point"}
    while at < len(found):
        if not (here := range_at(found, at)):
            at += 1
            continue
        span, end = here
        after, least = word_at(found, end), span.low or span.high or 0
        if not ((after in _COUNTED and least < 10) or (after == "nt" and span.high == least < 8)):
            is_denied = word_at(found, at - 1) in vocabulary()["grammar"]["denials"]
            (denied if is_denied else said).append(span)
            read.update(range(at - is_denied, end))
        at = end
    return Found(tuple(said), tuple(denied), unread_words(text, read))


def number_at(found: Words, at: int) -> int | None:
    word = word_at(found, at)
    return int(word) if word.isdecimal() and len(word) < 3 else None


def range_at(found: Words, at: int) -> tuple[Range, int] | None:
    """The range that starts at this word, and where it ends. A bare number is a range of one."""
    for phrase, side, step in () if word_at(found, at).isdecimal() else _bounds("before"):
        if (
            found[at : at + len(phrase)] == phrase
            and (bound := number_at(found, at + len(phrase))) is not None
        ):
            end = at + len(phrase) + 1
            # "Up to 15-17" reaches 17.
            if word_at(found, end) == "-" and (top := number_at(found, end + 1) or 0) > bound and not step:
                return _open(side, bound if side == "least" else top), end + 2
            return _open(side, bound + step), end
    stretched = _bracketed(found, at)
    if stretched is not None and number_at(found, at + 3) in range(stretched + 1, stretched + 4):
        at += 3
    else:
        stretched = None
    if (first := number_at(found, at)) is None:
        return None
    ends, end = [first if stretched is None else stretched, first], at + 1
    dash = end + (word_at(found, end) == "+")
    top = dash + (word_at(found, dash) in ("-", "to"))
    grade = top + (word_at(found, top) == "a")
    if word_at(found, grade) in vocabulary()["grammar"]["grades"] and first > 7:
        top = grade + 1
    second = number_at(found, top) if top > dash else None
    # Neither "8+ - 5♠" nor "12 good 5♠" is a range.
    if second is not None and (second > first or found[end:top] in (("-",), ("to",))):
        ends, end = [*ends, second], top + 1
    if (most := _bracketed(found, end)) is not None and 0 < most - max(ends) < 4:
        ends, end = [*ends, most], end + 3
    if end > dash + 1 and word_at(found, end) == "-":
        return Range(min(ends), max(ends)), end  # The dash only parts it from what follows.
    for phrase, side, _ in _bounds("after"):
        is_next_range = found[end : end + 3] == ("and", "up", "to")
        if found[end : end + len(phrase)] == phrase and not is_next_range:
            return _open(side, min(ends) if side == "least" else max(ends)), end + len(phrase)
    return Range(min(ends), max(ends)), end


def _open(side: str, bound: int) -> Range:
    return Range(bound, None) if side == "least" else Range(None, bound)


def _bracketed(found: Words, at: int) -> int | None:
    return number_at(found, at + 1) if (word_at(found, at), word_at(found, at + 2)) == ("(", ")") else None


@cache
def _bounds(place: str) -> list[tuple[Words, str, int]]:
    """Each phrase, which end it sets, and how far that end is from the number."""
    kinds = {"least": ("least", 0), "most": ("most", 0), "above": ("least", 1), "below": ("most", -1)}
    listed = vocabulary()["ranges"][place]
    return [(tuple(each.split()), *kinds[kind]) for kind, phrases in listed.items() for each in phrases]
