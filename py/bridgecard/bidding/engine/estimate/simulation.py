"""A closer look: deal hands that fit the auction, and count the tricks on each deal."""

from functools import cached_property, lru_cache
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean

from bridgecard.game import Hand, Strain

from ..inference.dealing import layouts
from ..inference.position import Position
from ..language.holding import Holding
from .open_hands import OpenHands
from .tricks import Estimate, Tricks, luck

LAYOUTS = 80
TRUST = 0.65
"""The weight of the deals against the first estimate, which knows better how often calls mislead."""
_PLAYS = 3
"""Each deal is counted so many times, with different luck, since its tricks too are only estimated."""


class Simulation(Estimate):
    """The deals depend on the hand and the calls alone, so the same question always has the same answer."""

    def __init__(self, at: Position, hand: Holding) -> None:
        super().__init__(at, hand)
        self._at, self._hand = at, hand
        self._open: dict[int, list[OpenHands]] = {}
        self._dealt: dict[tuple[Strain, bool], tuple[Tricks, list[Tricks]]] = {}

    def ours(self, strain: Strain) -> Tricks:
        return self._counted(strain, True)[0]

    def theirs(self, strain: Strain) -> Tricks:
        return self._counted(strain, False)[0]

    def results(self, strain: Strain, ours: bool) -> list[int]:
        deals = [tricks for tricks in self._counted(strain, ours)[1] for _ in range(_PLAYS)]
        return list(map(Tricks.taken, deals, luck(strain, len(deals))))

    @cached_property
    def _layouts(self) -> list[tuple[tuple[int, ...], ...]]:
        at, hand = self._at, self._hand.hand
        pictures = [player.picture for player in (at.lho, at.partner, at.rho)]
        dealt = layouts(hand, pictures, Random(f"{hand} {at.auction}"))
        return sorted(islice(dealt, LAYOUTS), key=lambda layout: Hand(layout[2]).hcp)

    def _counted(self, strain: Strain, ours: bool) -> tuple[Tricks, list[Tricks]]:
        """Over all the deals, and on each."""
        if (strain, ours) not in self._dealt:
            first = self._both(strain)[not ours]
            each = [hands.tricks(strain) for hands in self._declared_by(self._declarer(strain, ours))]
            means = [tricks.mean for tricks in each]
            mean = fmean(means)
            variance = fmean((one.mean - mean) ** 2 + one.spread**2 for one in each)
            shift = (1 - TRUST) * (first.mean - mean)
            whole = Tricks(mean + shift, sqrt(TRUST * variance + (1 - TRUST) * first.spread**2))
            self._dealt[strain, ours] = whole, [Tricks(one.mean + shift, one.spread) for one in each]
        return self._dealt[strain, ours]

    def _declarer(self, strain: Strain, ours: bool) -> int:
        """In turns after this player: the first of that side to name the strain, or else the next to call."""
        calls = self._at.auction.calls
        named = (
            turn - len(calls) for turn, call in enumerate(calls) if call.is_bid and call.strain is strain
        )
        return next((turns % 4 for turns in named if turns % 2 != ours), int(not ours))

    def _declared_by(self, turns: int) -> list[OpenHands]:
        if turns not in self._open:
            self._open[turns] = [OpenHands(hands[turns:] + hands[:turns]) for hands in self._layouts]
        return self._open[turns]


@lru_cache(maxsize=4)
def simulation(at: Position, hand: Holding) -> Simulation:
    return Simulation(at, hand)
