"""The strength that each kind of natural call needs, opposite what partner has shown."""

from functools import lru_cache

from ..values import GAME_POINTS, at_best, needed_for_game, needed_for_slam
from ..vocabulary import (
    ANYTHING, NO_LIMIT, NT, PASS, REDOUBLE, Call, Condition, Force, Measure, Position, Strain, hcp, strength,
    usually,
)  # fmt: skip


class Needs:
    def __init__(self, at: Position) -> None:
        self.at = at
        self.partner_at_best = at_best(at, 4)
        self.limited = at.captaincy.limited
        self.competing = not at.we_hold_contract
        self.takeout = at.partner.force is Force.TAKEOUT and at.rho.last == PASS
        # Partner's pass of their redouble has left this player to take out his own double.
        self.takeout |= at.me.force is Force.TAKEOUT and at.lho.last == REDOUBLE and at.balancing
        self.obliged = at.forced or at.stranded or self.takeout
        self.invited = at.partner.force is Force.INVITE

    def game(self, strain: Strain) -> int:
        return round(needed_for_game(self.at, strain))

    def invite(self, strain: Strain) -> int:
        return min(round(GAME_POINTS[strain] - self.partner_at_best), self.game(strain) - 2)

    def slam(self, strain: Strain) -> int:
        return round(needed_for_slam(self.at, strain))

    def part_score(self, call: Call) -> int:
        """For a bid made freely. A suit contract can be bid on less, and more so in the pass-out seat."""
        combined = 17 + 3 * call.level if call.strain is NT else 14.5 + 2.5 * call.level
        return round(combined - self.at.partner.picture.expected_hcp - (1 if self.at.balancing else 0))

    def for_game(self, strain: Strain, low: int | None) -> Condition:
        """A hand with the points for slam may lack the controls, and must still be able to bid game."""
        leeway = 3 if self.at.contested else 1
        return self.band(strain, low, None, leeway) & usually(self.band(strain, low, self.slam(strain), 3))

    def band(self, strain: Strain, low: int | None, high: int | None, leeway: int = 2) -> Condition:
        """Usually within these points, and never further out than the leeway."""
        me = self.at.me.hcp
        # A hand that has shown its range is measured within it, whatever the arithmetic says.
        floor = -NO_LIMIT if low is None else min(low, me[1] + 3)
        ceiling = NO_LIMIT if high is None else max(high, me[0] + 1, floor)
        return _band(strength(strain), floor, ceiling, leeway)


@lru_cache(maxsize=2048)
def _band(measure: Measure, low: int, high: int, leeway: int) -> Condition:
    if low <= 0 and high == NO_LIMIT:
        return ANYTHING
    top = min(NO_LIMIT, high + leeway)
    return measure(low - leeway, top) & hcp(low - leeway - 3) & usually(measure(low, high))
