"""Counting the holdings of each length and point count that can be made from what is left of a suit."""

from functools import cache, lru_cache
from itertools import compress
from math import comb

from ..bidding.engine.language.cells import SHAPES, rows_of
from ..game.card import JACK

# A tally is one wide integer with a field for each point count. Multiplying two tallies combines their suits.
FIELD = 48
FULL = (1 << FIELD) - 1


def kind_of(cards: int) -> tuple[int, int]:
    """The honours among a suit's cards, and the number of other cards."""
    return cards >> JACK, (cards % (1 << JACK)).bit_count()


@cache
def spots_of(cards: int) -> list[int]:
    return [1 << rank for rank in range(JACK) if cards >> rank & 1]


@cache
def honour_sets(there: int, spots: int, held: int) -> list[tuple[int, int, int]]:
    """Each set of honours in a holding of this length, with its points and the ways to fill it up."""
    return [
        (honours, sum(bit + 1 for bit in range(4) if honours >> bit & 1), ways)
        for honours in range(16)
        if honours & there == honours
        and honours.bit_count() <= held
        and (ways := comb(spots, held - honours.bit_count()))
    ]


@cache
def tallies(there: int, spots: int) -> list[int]:
    return [sum(ways << FIELD * worth for _, worth, ways in honour_sets(there, spots, n)) for n in range(14)]


@lru_cache(maxsize=256)
def points_by_shape(cells: int) -> list[tuple[tuple[int, ...], int]]:
    """Each shape among the cells, with a mask of the fields for its point counts."""
    masks: dict[int, int] = {}
    for points, shapes in enumerate(rows_of(cells)):
        masks[shapes] = masks.get(shapes, 0) | FULL << FIELD * points
    allowed = [0] * len(SHAPES)
    for shapes, mask in masks.items():
        for index in compress(range(len(SHAPES)), map("1".__eq__, f"{shapes:b}"[::-1])):
            allowed[index] |= mask
    return [(shape, mask) for shape, mask in zip(SHAPES, allowed, strict=True) if mask]
