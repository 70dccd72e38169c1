"""What the side on turn plays for, by the form of scoring."""

from __future__ import annotations

from dataclasses import dataclass

from bridgecard.game import Play, Scoring, Vulnerability
from bridgecard.game.forms import Form

OVERTRICK = 30
"""Points. Stakes are counted in overtricks, as leanings are."""
DECLARERS_TRUST, DEFENDERS_TRUST, LEADERS_TRUST = 1.0, 0.5, 0.15
"""How much of a swing on a layout is real. A defender needs partner's help, and the leader sees one hand."""
DOUBLED_AT_MATCHPOINTS = 2.0
"""Few other tables are doubled, so the contract is then a top or a bottom."""
HALF_BELIEVED = 32
"""Swings are rare, so among this few layouts they are half chance. The tricks are the steadier guide."""


@dataclass(frozen=True)
class Stakes:
    scoring: Scoring
    goal: int
    """The tricks that make the contract, or beat it."""
    points: tuple[int, ...]
    """The side's score for each number of tricks."""
    trust: float
    doubled: bool

    @classmethod
    def of(cls, play: Play, vul: Vulnerability, scoring: Scoring) -> Stakes:
        contract = play.contract
        points = tuple(scoring.worth(contract, tricks, vul) for tricks in range(14))
        if play.turn.side == contract.declarer.side:
            return cls(scoring, contract.tricks_needed, points, DECLARERS_TRUST, bool(contract.doubled))
        against = tuple(-score for score in reversed(points))
        trust = DEFENDERS_TRUST if play.cards else LEADERS_TRUST
        return cls(scoring, 14 - contract.tricks_needed, against, trust, bool(contract.doubled))

    @property
    def matchpoints(self) -> bool:
        return self.scoring.form is Form.MATCHPOINTS

    def gain(self, own: int, other: int, layouts: int | None = None) -> float:
        """For taking `own` tricks where another table takes `other`, on one of so many layouts."""
        if own < other:
            return -self.gain(other, own, layouts)
        swing = self.scoring.gain(self.points[own] - self.points[other]) / self.scoring.gain(OVERTRICK)
        decides = other < self.goal <= own
        if self.matchpoints:
            return swing + DOUBLED_AT_MATCHPOINTS * (decides and self.doubled)
        swing *= self.trust * (layouts / (layouts + HALF_BELIEVED) if layouts else 1)
        # No trick is thrown away for being cheap. A dear undertrick counts half, since the other table
        # may well have made the contract, and beside that it is little.
        return own - other + swing if decides else max(own - other, swing / 2)

    @property
    def prize(self) -> float:
        """What the trick that decides the contract is worth beyond any other."""
        return self.gain(self.goal, self.goal - 1) - 1
