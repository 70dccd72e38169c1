"""How likely each point count and suit length is, among a set of hands."""

from functools import cache, lru_cache
from itertools import compress
from math import comb
from typing import NamedTuple

from ..language.cells import MOST_POINTS, SHAPE_WAYS, SHAPES, rows_of

Chances = tuple[float, ...]


class Odds(NamedTuple):
    hcp: Chances
    lengths: tuple[Chances, ...]


@cache
def hcp_chances() -> Chances:
    """The chance of each point count in a hand about which nothing is known."""
    ways = {(0, 0): 1}
    for value in (1, 2, 3, 4):
        grown: dict[tuple[int, int], int] = {}
        for (cards, points), count in ways.items():
            for held in range(5):
                key = (cards + held, points + held * value)
                grown[key] = grown.get(key, 0) + count * comb(4, held)
        ways = grown
    hands = [0] * (MOST_POINTS + 1)
    for (cards, points), count in ways.items():
        if cards <= 13:
            hands[points] += count * comb(36, 13 - cards)
    return tuple(count / comb(52, 13) for count in hands)


# One wide integer a shape holds its weight under each of its four lengths, so that one sum tallies them all.
_FIELD = 64
_TALLIES = tuple(
    sum(ways << _FIELD * (14 * suit + held) for suit, held in enumerate(shape))
    for shape, ways in zip(SHAPES, SHAPE_WAYS, strict=True)
)
_BITS = bytes.maketrans(b"01", b"\0\1")


@lru_cache(maxsize=4096)
def _tally(shapes: int) -> tuple[int, tuple[int, ...]]:
    total = sum(compress(_TALLIES, f"{shapes:b}"[::-1].encode().translate(_BITS)))
    counts = tuple(memoryview(total.to_bytes(56 * _FIELD // 8, "little")).cast("Q"))
    return sum(counts[:14]), counts


@lru_cache(maxsize=512)
def odds_of(cells: int) -> Odds:
    """Shape and points are taken as independent, which they nearly are."""
    weights: dict[int, float] = {}
    hcp = []
    for shapes, chance in zip(rows_of(cells), hcp_chances(), strict=False):
        hcp.append(chance * _tally(shapes)[0])
        if shapes:
            weights[shapes] = weights.get(shapes, 0) + chance
    total = sum(hcp)
    lengths = [0.0] * 56
    for shapes, chance in weights.items():
        share = chance / total
        lengths = [old + share * count for old, count in zip(lengths, _tally(shapes)[1], strict=True)]
    return Odds(
        tuple(weight / total for weight in hcp),
        tuple(tuple(lengths[at : at + 14]) for at in range(0, 56, 14)),
    )


def share_of(cells: int, whole: int) -> float:
    """How many of the hands in `whole` lie among these cells."""
    return _weight(cells & whole) / _weight(whole) if cells & whole else 0


@lru_cache(maxsize=64)
def _weight(cells: int) -> float:
    return sum(chance * ways for ways, chance in zip(ways_by_points(cells), hcp_chances(), strict=True))


def ways_by_points(cells: int) -> list[int]:
    """For each point count, the number of ways to deal the shapes that it may have."""
    ways = [shapes and _tally(shapes)[0] for shapes in rows_of(cells)]
    return ways + [0] * (MOST_POINTS + 1 - len(ways))


def mean(chances: Chances) -> float:
    return sum(value * chance for value, chance in enumerate(chances))


def quantile(chances: Chances, share: float) -> int:
    """The lowest value that this share of hands does not exceed."""
    below = 0.0
    for value, chance in enumerate(chances):
        below += chance
        if below >= share:
            return value
    return len(chances) - 1
