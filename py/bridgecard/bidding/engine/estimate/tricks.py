"""The trick estimator: a network fitted to solved deals by py/fitting/tricks.py."""

from functools import cache, lru_cache
from math import erf, exp, sqrt
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from bridgecard.game import Strain

from ..inference.position import Position
from ..language.holding import Holding
from .network import fixed, layers
from .outlook import inputs, outlook

TRICKS_PER_POINT = (0.4, 0.4, 0.4, 0.4, 0.5)
"""What one more point in partner's hand is worth, by strain."""
_TRIALS = 40


class Tricks(NamedTuple):
    mean: float
    spread: float

    def chance(self, tricks: int) -> float:
        """Of taking at least so many."""
        return 0.5 + 0.5 * erf((self.mean - tricks + 0.5) / (self.spread * 1.41421))

    def taken(self, luck: float) -> int:
        """With so many standard deviations of luck."""
        return min(13, max(0, round(self.mean + self.spread * luck)))


class Estimate:
    """Tricks for either side as declarer, worked out for a strain when it is first asked for."""

    def __init__(self, at: Position, hand: Holding) -> None:
        self.outlook = outlook(at, hand)
        deal, suits = inputs(at, hand, self.outlook)
        self._deal, self._suits, side = fixed(deal), list(map(fixed, suits)), layers("tricks")["side_suit"]
        self._side_suits = [side.rectified(side.weighed(suit)) for suit in self._suits]
        self._strains: dict[Strain, tuple[Tricks, Tricks]] = {}

    def ours(self, strain: Strain) -> Tricks:
        return self._both(strain)[0]

    def theirs(self, strain: Strain) -> Tricks:
        return self._both(strain)[1]

    def opposite(self, strain: Strain, hcp: float) -> Tricks:
        """Our tricks if partner turns out to hold about so many points."""
        mean, spread = self.ours(strain)
        points, slope = self.outlook.hcp, TRICKS_PER_POINT[strain]
        known = 0.6 * (slope * points.spread) ** 2
        return Tricks(mean + slope * (hcp - points.partner), sqrt(max(0.6, spread**2 - known)))

    def results(self, strain: Strain, ours: bool) -> list[int]:
        """Declarer's tricks in a run of trials, from partner's weakest hand to his strongest."""
        tricks, side = (self.ours(strain), 1) if ours else (self.theirs(strain), -1)
        trials = zip(sorted(luck(strain, _TRIALS)), luck(strain, _TRIALS), strict=True)
        return [tricks.taken(0.6 * side * partners + 0.8 * own) for partners, own in trials]

    def _both(self, strain: Strain) -> tuple[Tricks, Tricks]:
        if strain not in self._strains:
            fitted = layers("tricks")
            side_suits = sum(each for suit, each in enumerate(self._side_suits) if suit != strain)
            seen = self._deal + fitted["side_suit"].unpacked(side_suits)
            if strain is Strain.NOTRUMP:
                out = fitted["notrump_out"].outputs(fitted["notrump"].hidden(seen))
            else:
                seen += fitted["trump_suit"].hidden(self._suits[strain])
                out = fitted["suit_out"].outputs(fitted["suit"].hidden(seen))
            self._strains[strain] = (
                Tricks(6.5 + 2 * out[0], exp(out[1])),
                Tricks(6.5 + 2 * out[2], exp(out[3])),
            )
        return self._strains[strain]


@cache
def luck(strain: Strain, trials: int) -> list[float]:
    """Evenly spread, in another order for each strain."""
    steps = Random(int(strain)).sample(range(trials), trials)
    return [NormalDist().inv_cdf((step + 0.5) / trials) for step in steps]


@lru_cache(maxsize=4)
def estimate(at: Position, hand: Holding) -> Estimate:
    return Estimate(at, hand)
