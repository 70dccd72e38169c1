"""Shapes in figures: 5=4=3=1, 5-3-3-2, 4441, (43)51, and the two long suits of 5-4 or 55."""

from ..ranges import number_at
from ..tokens import Words, word_at
from .tree import Shape

_MOST_POINTS_IN_BRACKETS = 29


def shape_at(found: Words, at: int, any_order: bool) -> tuple[Shape, int] | None:
    """Four lengths, whatever their sum. 4414 names its suits unless `any_order`; 4441 never does."""
    marked = word_at(found, at) == "="
    at += marked
    lengths = [number for place in range(at, at + 7, 2) if (number := number_at(found, place)) is not None]
    marks, word = set(found[at + 1 : at + 7 : 2]), word_at(found, at)
    if len(lengths) == 4 and marks in ({"-"}, {"="}):
        marked, end = marked or marks == {"="}, at + 7
    elif len(word) == 4 and word.isdecimal():
        lengths, end = list(map(int, word)), at + 1
    else:
        return _bracketed(found, at)
    if marked or not (any_order or lengths == sorted(lengths, reverse=True)):
        return Shape(tuple((length,) for length in lengths)), end
    return Shape((tuple(sorted(lengths, reverse=True)),)), end


def _bracketed(found: Words, at: int) -> tuple[Shape, int] | None:
    groups: list[tuple[int, ...]] = []
    numbers: list[str] = []
    while sum(map(len, numbers)) < 4:
        if digits := digits_in_brackets(found, at):
            groups.append(tuple(map(int, digits)))
            at += 3
        elif (digits := word_at(found, at)).isdecimal() and (not groups or len(groups[-1]) > 1):
            groups += ((int(digit),) for digit in digits)
            at += 1
        else:
            return None
        numbers.append(digits)
    # 15(16) is a range of points.
    if sum(map(len, numbers)) > 4 or all(10 <= int(each) <= _MOST_POINTS_IN_BRACKETS for each in numbers):
        return None
    return Shape(tuple(groups)), at


def digits_in_brackets(found: Words, at: int) -> str:
    """Two to four digits, or ""."""
    inside = word_at(found, at + 1)
    is_bracketed = (word_at(found, at), word_at(found, at + 2)) == ("(", ")")
    return inside if is_bracketed and inside.isdecimal() and 2 <= len(inside) <= 4 else ""


def two_lengths_at(found: Words, at: int) -> tuple[tuple[int, int], int] | None:
    """Two long suits, the longer first: 5-4, 5+/4+, 55. A rising 4-5 is a range."""
    first = number_at(found, at) or 0
    end = at + 1 + (word_at(found, at + 1) == "+")
    if first > 40:
        first, second = divmod(first, 10)
    elif word_at(found, end) in ("-", "/"):
        second = number_at(found, end + 1) or 0
        end += 2 + (word_at(found, end + 2) == "+")
    else:
        return None
    return ((first, second), end) if 4 <= second <= first <= 13 - second else None
