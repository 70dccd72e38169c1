"""Enough for an invitation, a game or a slam, opposite what partner has shown.

These move with the card by themselves: opposite a weak notrump they ask for three points more.
"""

from functools import cache

from bridgecard.game import Strain

from .inference.position import Position
from .language.cells import Shape
from .language.conditions import Condition, Judged, Measure
from .language.holding import Holding
from .language.measures import hcp

NT = Strain.NOTRUMP
GAME_POINTS = (27.5, 27.5, 24.7, 24.7, 24.7)
SLAM_POINTS = (31.5, 31.5, 31.5, 31.5, 32.5)
"""What the two hands need together, by strain."""


def counted_on(at: Position) -> float:
    """The points to count on from partner: about the middle of a narrow range, the low end of a wide one."""
    return min(at.partner.picture.expected_hcp, at.partner.hcp[0] + 2) - 0.5


@cache
def strength(strain: Strain) -> Measure:
    """High cards at notrump; at a suit, with something for short suits and long trumps."""
    if strain is NT:
        return Measure(
            "points", by_shape=lambda shape: int(max(shape) > 5) + int(max(shape) > 6), adds_hcp=True
        )

    def distribution(shape: Shape) -> int:
        ruffs = sum((3, 2, 1)[held] for suit, held in enumerate(shape) if suit != strain and held < 3)
        return min(6, max(0, ruffs - 1) + max(0, shape[strain] - 5) + (shape[strain] > 3 and ruffs > 1)) * (
            shape[strain] > 2
        )

    return Measure(f"points with {strain.word} as trumps", by_shape=distribution, adds_hcp=True)


def values(
    at: Position, strain: Strain, combined: float, name: str, partner: float | None = None
) -> Condition:
    """Enough for the two hands to reach so many points, when partner has about a minimum or `partner`."""
    if partner is None:
        partner = counted_on(at)
    needed = combined - partner
    measure = strength(strain)

    def enough(hand: Holding) -> bool:
        return measure.of(hand) + _quality(at, hand, strain) >= needed

    line = round(needed)
    return Judged(name, enough, only=measure(line - 1), usually=measure(line), always=measure(line + 2))


def _quality(at: Position, hand: Holding, strain: Strain) -> float:
    return hand.worth - hand.hcp


def game_values(at: Position, strain: Strain = NT) -> Condition:
    return values(at, strain, 27.5 if strain.is_minor else 24.8 - 0.3 * at.vulnerable, "the values for game")


def invite_values(at: Position, strain: Strain = NT) -> Condition:
    """At least enough to invite game."""
    combined = 27.5 if strain.is_minor else 25.2
    top = min(at.partner.hcp[1], at.partner.hcp[0] + 3)
    return values(at, strain, combined, "the values to invite game", top)


def slam_interest(at: Position, strain: Strain = NT) -> Condition:
    """Enough for slam opposite a maximum."""
    top = min(at.partner.hcp[1], at.partner.hcp[0] + 4)
    return values(at, strain, 32.5 if strain is NT else 31.5, "the values to try for slam", top)


def slam_values(at: Position, strain: Strain = NT) -> Condition:
    return values(at, strain, 32.5 if strain is NT else 31.5, "the values for slam")


def grand_values(at: Position, strain: Strain = NT) -> Condition:
    return values(at, strain, 36.5 if strain is NT else 36, "the values for a grand slam")


def maximum(at: Position, strain: Strain = NT) -> Condition:
    """The better half of what this player has shown: enough to accept an invitation."""
    low, high = at.me.hcp
    middle = (low + min(high, low + 5)) / 2
    measure = strength(strain)

    def enough(hand: Holding) -> bool:
        return measure.of(hand) + _quality(at, hand, strain) >= middle - 0.2

    line = int(middle + 0.5)
    return Judged(
        "a maximum", enough, only=measure(int(middle)), usually=measure(line), always=hcp(int(middle) + 1)
    )
