"""Where a call may lead: the contracts that the auction could end in, and what they are worth."""

from __future__ import annotations

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from bridgecard.game import Call, Contract, Scoring, Seat, Vulnerability

# The chance of being doubled when making, one down, two down and more, by how exposed the contract is.
UNDOUBLED = (0.0, 0.0, 0.0, 0.0)
QUIET = (0.01, 0.04, 0.1, 0.2)
CONTESTED = (0.03, 0.1, 0.25, 0.45)
HIGH = (0.12, 0.3, 0.55, 0.75)
SACRIFICE = (0.45, 0.65, 0.85, 0.95)
DOUBLED = (1.0, 1.0, 1.0, 1.0)


class Ending(NamedTuple):
    call: Call
    ours: bool
    doubling: tuple[float, ...]

    def chance_of_a_double(self, tricks: int) -> float:
        return self.doubling[min(3, max(0, self.call.level + 6 - tricks))]


class Prospect(NamedTuple):
    score: float
    """Expected, for our side. Prospects compare by it."""
    endings: tuple[tuple[float, Ending], ...] = ()
    """With their chances; those that are likelier when partner is weak come first."""

    def plus(self, points: float) -> Prospect:
        return Prospect(self.score + points, self.endings)

    def or_else(self, stronger: Prospect, chance: float) -> Prospect:
        """`stronger` has this chance, and comes of partner's better hands."""
        parts = ((1 - chance, self), (chance, stronger))
        endings = tuple((share * each, ending) for share, part in parts for each, ending in part.endings)
        return Prospect(sum(share * part.score for share, part in parts), endings)


@cache
def results(call: Call, ours: bool, scoring: Scoring, vul: Vulnerability) -> tuple[tuple[int, int], ...]:
    """For each number of tricks, our score undoubled and doubled. Our side is North-South."""
    declarer, sign = (Seat.NORTH, 1) if ours else (Seat.EAST, -1)
    plain, doubled = (Contract(call.level, call.strain, declarer, risk) for risk in (0, 1))
    return tuple(
        (sign * scoring.worth(plain, tricks, vul), sign * scoring.worth(doubled, tricks, vul))
        for tricks in range(14)
    )


@cache
def steps(ending: Ending, scoring: Scoring, vul: Vulnerability) -> tuple[float, list[float]]:
    """Our score if declarer takes no tricks, and what each further trick adds."""
    scores = [
        plain + ending.chance_of_a_double(tricks) * (doubled - plain)
        for tricks, (plain, doubled) in enumerate(results(ending.call, ending.ours, scoring, vul))
    ]
    return scores[0], [higher - lower for lower, higher in pairwise(scores)]
