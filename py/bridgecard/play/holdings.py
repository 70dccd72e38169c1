"""Small facts about one suit's cards, held as the bits of a number as in `Hand.holdings`."""

from functools import cache

from bridgecard.game.card import ACE, TEN

WHOLE_SUIT = 0x7FFC


@cache
def ranks(holding: int) -> tuple[int, ...]:
    """Highest first."""
    return tuple(rank for rank in range(ACE, 1, -1) if holding >> rank & 1)


@cache
def points(holding: int) -> int:
    return sum(rank - TEN for rank in ranks(holding) if rank > TEN)


def top(holding: int) -> int:
    """The highest rank; below every rank for a void."""
    return holding.bit_length() - 1


def lowest(holding: int) -> int:
    return top(holding & -holding)


def above(holding: int, rank: int) -> int:
    return holding >> rank + 1 << rank + 1


def below(holding: int, rank: int) -> int:
    return holding & (1 << rank) - 1


def equals(holding: int, rank: int, gone: int) -> int:
    """The cards of the holding that touch this one, itself included, once the `gone` cards are left out."""
    others = WHOLE_SUIT & ~holding & ~gone
    higher, lower = above(others, rank), below(others, rank)
    return above(below(holding, lowest(higher)) if higher else holding, max(top(lower), 0))
