"""What nine hands in ten hold, for telling the table. Bidding counts on `Picture.usual_hcp` instead.

Unlike that, it allows for the points that the other three players have shown, and for a hand that stretched.
"""

from __future__ import annotations

from bisect import bisect_left
from functools import lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING

from bridgecard.game import Strain

from .odds import hcp_chances, odds_of, quantile, share_of, ways_by_points
from .picture import Picture

if TYPE_CHECKING:
    from .position import Position

PACK = 40
STRETCH = 0.15
"""How often a call is made on a hand that it allows but is not meant for, beside one that it is meant for."""
USUAL = 0.94
"""The share of hands that a usual range aims to hold: nine in ten, with some to spare."""


def points_left(at: Position) -> int:
    """The most that the player to call can hold, if the other three have what they promised."""
    return PACK - sum(player.picture.hcp[0] for player in (at.lho, at.partner, at.rho))


def usual_points(at: Position, picture: Picture) -> tuple[int, int]:
    """The narrowest range that is usual for the player to call, once his calls show this picture."""
    own, others = _weights(picture), at.derived(_held_by_the_others)
    weights = [weight * others[PACK - points] for points, weight in enumerate(own)]
    below = [0.0, *accumulate(weights if any(weights) else own)]
    ends = ((low, bisect_left(below, below[low] + USUAL * below[-1])) for low in range(len(own)))
    _, _, low, end = min(
        (end - low, below[low] - below[end], low, end) for low, end in ends if end < len(below)
    )
    return low, end - 1


def usual_length(picture: Picture, suit: Strain) -> int:
    """The fewest cards that are usual."""
    stretched = STRETCH / (STRETCH + (1 - STRETCH) * share_of(picture.likely, picture.possible))
    chances = zip(picture.odds.lengths[suit], odds_of(picture.possible).lengths[suit], strict=True)
    return quantile(tuple(meant + stretched * (allowed - meant) for meant, allowed in chances), 1 - USUAL)


@lru_cache(maxsize=64)
def _weights(picture: Picture) -> list[float]:
    """By point count. Four such lists multiply to a deal's chance, where the points add up to the pack's.

    That condition narrows each hand's spread by a quarter, which the power puts back beforehand.
    """
    rows = zip(ways_by_points(picture.likely), ways_by_points(picture.possible), hcp_chances(), strict=True)
    return [(meant + STRETCH * (allowed - meant)) * chance**0.75 for meant, allowed, chance in rows]


def _held_by_the_others(at: Position) -> list[float]:
    """The weight of each total."""
    totals = [1.0] + [0.0] * PACK
    for player in (at.lho, at.partner, at.rho):
        grown = [0.0] * (PACK + 1)
        for points, weight in enumerate(_weights(player.picture)):
            if weight:
                grown[points:] = [
                    old + weight * so_far for old, so_far in zip(grown[points:], totals, strict=False)
                ]
        totals = grown
    return totals
