"""Sets of hands, as far as shape and high-card points can tell them apart.

A cell is one of the 560 shapes with one point count. A set of cells is an integer with a bit for each, so
"and", "or" and "not" are exact and take a microsecond.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from math import comb

Shape = tuple[int, ...]
"""Suit lengths, clubs first."""

MOST_POINTS = 37
SHAPES: tuple[Shape, ...] = tuple(
    (clubs, diamonds, hearts, 13 - clubs - diamonds - hearts)
    for clubs in range(14)
    for diamonds in range(14 - clubs)
    for hearts in range(14 - clubs - diamonds)
)
SHAPE_INDEX = {shape: index for index, shape in enumerate(SHAPES)}
SHAPE_WAYS = tuple(comb(13, c) * comb(13, d) * comb(13, h) * comb(13, s) for c, d, h, s in SHAPES)
ROW = len(SHAPES)
ANY_SHAPE = (1 << ROW) - 1
EVERY_HAND = (1 << ROW * (MOST_POINTS + 1)) - 1
# Folding the rows in half six times is far quicker than taking them apart.
_HALVES = [(ROW * rows, (1 << ROW * rows) - 1) for rows in (19, 10, 5, 3, 2, 1)]


def cell_of(shape: Shape, points: int) -> int:
    return points * ROW + SHAPE_INDEX[shape]


def shapes_where(test: Callable[[Shape], bool]) -> int:
    return sum(1 << index for index, shape in enumerate(SHAPES) if test(shape))


def stack(rows: Iterable[int]) -> int:
    """The cells made of one set of shapes for each point count, from 0 up."""
    return int.from_bytes(b"".join(row.to_bytes(ROW // 8, "little") for row in rows), "little")


def rows_of(cells: int) -> list[int]:
    """The set of shapes at each point count, from 0 up to the highest that has any."""
    width = ROW // 8
    packed = cells.to_bytes((cells.bit_length() + 7) // 8, "little")
    return [int.from_bytes(packed[at : at + width], "little") for at in range(0, len(packed), width)]


def shapes_in(cells: int) -> int:
    """At any point count."""
    for half, lower in _HALVES:
        cells = cells >> half | cells & lower
    return cells


def point_range(cells: int) -> tuple[int, int]:
    lowest = 0 if cells & ANY_SHAPE else ((cells & -cells).bit_length() - 1) // ROW
    return lowest, (cells.bit_length() - 1) // ROW


def length_ranges(cells: int) -> tuple[tuple[int, int], ...]:
    return _length_ranges(shapes_in(cells))


@lru_cache(maxsize=2048)
def _length_ranges(shapes: int) -> tuple[tuple[int, int], ...]:
    held = ([n for n, those in enumerate(shapes_by_length(suit)) if shapes & those] for suit in range(4))
    return tuple((lengths[0], lengths[-1]) for lengths in held)


@cache
def shapes_by_length(suit: int) -> list[int]:
    sets = [0] * 14
    for index, shape in enumerate(SHAPES):
        sets[shape[suit]] |= 1 << index
    return sets


def flattest_from(cells: int) -> int:
    """The fewest points with which the flattest of these shapes is among the cells."""
    rows = rows_of(cells)
    found = (points for shapes in _flattest_first() for points, row in enumerate(rows) if row & shapes)
    return next(found)


@cache
def _flattest_first() -> list[int]:
    """The shapes of each pattern, from 4-3-3-3 on."""
    patterns: dict[Shape, int] = {}
    for index, shape in enumerate(SHAPES):
        pattern = tuple(sorted(shape))
        patterns[pattern] = patterns.get(pattern, 0) | 1 << index
    return [patterns[each] for each in sorted(patterns, key=lambda each: sum(held * held for held in each))]
