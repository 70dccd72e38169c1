"""Four hands share one pack: a strong hand leaves the others weak, and a long suit leaves them short."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from math import prod

from ...bidding.engine.inference.odds import Chances, Odds, odds_of
from ...bidding.engine.language.cells import EVERY_HAND
from ...bidding.engine.language.holding import Holding

# Four free counts that are made to add up lose a quarter of their variance, so each starts that much wider.
# Likewise only three of the four suit lengths are free.
_FREE = 0.75


class Room:
    """How much likelier the other three players' calls are, given one hand, than on their own."""

    def __init__(self, others: Sequence[Odds]) -> None:
        usual = odds_of(EVERY_HAND)
        self._points = _likelier([each.hcp for each in others], usual.hcp, 40)
        self._lengths = [
            _likelier([each.lengths[suit] for each in others], usual.lengths[suit], 13) for suit in range(4)
        ]

    def for_hand(self, hand: Holding) -> float:
        shape = prod(table[held] for table, held in zip(self._lengths, hand.shape, strict=True))
        return float(self._points[hand.hcp] * shape**_FREE)


def _likelier(others: Sequence[Chances], usual: Chances, total: int) -> list[float]:
    known, unknown = _sum_of(tuple(others), usual), _sum_of((usual,) * 3, usual)
    rest = (total - own for own in range(len(usual)))
    return [known[left] / unknown[left] if left < len(known) and unknown[left] else 0 for left in rest]


@lru_cache(maxsize=32)
def _sum_of(counts: tuple[Chances, ...], usual: Chances) -> list[float]:
    widened = (
        [chance and chance * plain ** (_FREE - 1) for chance, plain in zip(each, usual, strict=False)]
        for each in counts
    )
    return reduce(_added, widened)


def _added(one: list[float], other: list[float]) -> list[float]:
    sums = [0.0] * (len(one) + len(other) - 1)
    for first, chance in enumerate(one):
        for total, second in enumerate(other, first) if chance else ():
            sums[total] += chance * second
    return sums
