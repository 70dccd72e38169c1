"""Enough for an invitation, a game or a slam, opposite what partner has shown.

These move with the card by themselves: opposite a weak notrump they ask for three points more. The point
count sets the limits that partner can rely on, and between them the trick estimator decides.
"""

from collections.abc import Callable
from functools import cache
from math import floor

from bridgecard.game import MAJORS, Strain

from .engine.estimate import estimate
from .engine.inference.position import Position
from .engine.language.cells import Shape
from .engine.language.conditions import Condition, Judged, Measure
from .engine.language.holding import Holding
from .engine.language.measures import hcp

NT = Strain.NOTRUMP
GAME_POINTS = (27.5, 27.5, 24.7, 24.7, 24.7)
SLAM_POINTS = (31.5, 31.5, 31.5, 31.5, 32.5)
"""What the two hands need together, by strain."""


def counted_on(at: Position) -> float:
    """The points to count on from partner: about the middle of a narrow range, the low end of a wide one."""
    return min(at.partner.picture.expected_hcp, at.partner.hcp[0] + 2) - 0.5


def _at_best(at: Position, above_minimum: int) -> int:
    low, high = at.partner.hcp
    return min(high, low + above_minimum)


@cache
def strength(strain: Strain) -> Measure:
    """High cards, with something for a long suit at notrump, or for short suits and long trumps."""

    def long_suit(shape: Shape) -> int:
        return min(2, max(0, max(shape) - 5))

    def distribution(shape: Shape) -> int:
        ruffs = sum(3 - held for suit, held in enumerate(shape) if suit != strain and held < 3)
        extra = max(0, ruffs - 1) + max(0, shape[strain] - 5) + (shape[strain] > 3 and ruffs > 1)
        return min(6, extra) if shape[strain] > 2 else 0

    if strain is NT:
        return Measure("points", by_shape=long_suit, adds_hcp=True)
    return Measure(f"points with {strain.word} as trumps", by_shape=distribution, adds_hcp=True)


def _judged(name: str, strain: Strain, needed: float, enough: Callable[[Holding], bool]) -> Condition:
    measure, leeway = strength(strain), int(strain is not NT)
    least = floor(needed - 0.2)
    return Judged(name, enough, measure(least - leeway), measure(round(needed)), measure(least + 2 + leeway))


def values(
    at: Position, strain: Strain, combined: float, name: str, partner: float | None = None
) -> Condition:
    """Enough for the two hands to count so many points, when partner has about a minimum or `partner`."""
    needed = combined - (counted_on(at) if partner is None else partner)
    return _judged(
        name, strain, needed, lambda hand: strength(strain).of(hand) + hand.worth - hand.hcp >= needed
    )


def _chance(at: Position, hand: Holding, strain: Strain, level: int | None, partner: float) -> float:
    """Of making game, or a contract at this level. With no suit named, a major may do better than notrump."""
    strains = (NT, *MAJORS) if strain is NT and level is None else (strain,)
    view = estimate(at, hand)
    return max(view.opposite(each, partner).chance(6 + (level or each.game_level)) for each in strains)


def game_values(at: Position, strain: Strain = NT) -> Condition:
    partner, odds = counted_on(at), 0.38 if at.vulnerable else 0.45
    return _judged(
        "the values for game",
        strain,
        GAME_POINTS[strain] - partner,
        lambda hand: _chance(at, hand, strain, None, partner + 0.5) >= odds,
    )


def invite_values(at: Position, strain: Strain = NT) -> Condition:
    """At least enough to invite game."""
    partner, odds = _at_best(at, 3), 0.45 if at.vulnerable else 0.5
    return _judged(
        "the values to invite game",
        strain,
        GAME_POINTS[strain] + 0.6 - partner,
        lambda hand: _chance(at, hand, strain, None, partner) >= odds,
    )


def slam_interest(at: Position, strain: Strain = NT) -> Condition:
    """Enough for slam opposite a maximum."""
    partner = _at_best(at, 4)
    return _judged(
        "the values to try for slam",
        strain,
        SLAM_POINTS[strain] - partner,
        lambda hand: _chance(at, hand, strain, 6, partner) >= 0.55,
    )


def slam_values(at: Position, strain: Strain = NT) -> Condition:
    partner = counted_on(at)
    return _judged(
        "the values for slam",
        strain,
        SLAM_POINTS[strain] - partner,
        lambda hand: _chance(at, hand, strain, 6, partner + 0.5) >= 0.5,
    )


def grand_values(at: Position, strain: Strain = NT) -> Condition:
    partner = counted_on(at)
    return _judged(
        "the values for a grand slam",
        strain,
        SLAM_POINTS[strain] + 4.3 - partner,
        lambda hand: _chance(at, hand, strain, 7, partner + 0.5) >= 0.62,
    )


def maximum(at: Position, strain: Strain = NT) -> Condition:
    """The better half of what this player has shown: enough to accept an invitation."""
    low, high = at.me.hcp
    middle = (low + min(high, low + 5)) / 2
    measure = strength(strain)
    return Judged(
        "a maximum",
        lambda hand: measure.of(hand) + hand.worth - hand.hcp >= middle - 0.2,
        only=measure(int(middle)),
        usually=measure(int(middle + 0.5)),
        always=hcp(int(middle) + 1),
    )
