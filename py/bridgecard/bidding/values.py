"""Enough for an invitation, a game or a slam, opposite what partner has shown.

These move with the card by themselves: opposite a weak notrump they ask for three points more. The point
count sets the limits that partner can rely on, and a `Reckoning` says what decides between them.
"""

from collections.abc import Callable
from enum import Enum, auto
from functools import cache
from math import ceil, floor

from bridgecard.game import MAJORS, Strain

from .engine.estimate import estimate
from .engine.inference.position import Position
from .engine.language.conditions import ANYTHING, Condition, Judged
from .engine.language.holding import Holding
from .engine.language.measures import (
    balanced,
    hcp,
    longest_suit,
    pattern,
    points,
    semi_balanced,
    shortest_suit,
    strength,
)

NT = Strain.NOTRUMP
GAME_POINTS = (27.5, 27.5, 24.7, 24.7, 24.7)
SLAM_POINTS = (31.5, 31.5, 31.5, 31.5, 32.5)
"""What the two hands need together, by strain."""
GAME_COUNT, SLAM_COUNT = tuple(map(ceil, GAME_POINTS)), tuple(map(ceil, SLAM_POINTS))
"""The same as players count: 25 for 3NT, 33 for 6NT."""
GRAND_COUNT = 37
MINIMUM_OPENING, MINIMUM_RESPONSE = 12, 6
THIN_GAME, GAME_WITH_A_FIT, MAJOR_GAME = 24, 23, 26
"""Worth a game force opposite partner's minimum; game in a known fit; four of a major, counting shape."""
HALF_THE_POINTS = 20.5
"""For `values`: enough to expect to make 1NT."""
LONG_TRUMP_GAME, GAME_OPPOSITE_A_MAXIMUM = 23.5, 22
"""For `values`: after a super-accept or a weak two, and once the weak two has shown its best."""


class Reckoning(Enum):
    """How a borderline hand is decided."""

    TRICKS = auto()
    """By the trick estimator."""
    COUNT = auto()
    """By adding up, as players do opposite the narrow range of a notrump bid."""
    COUNT_AND_TRICKS = auto()
    """By the estimator, but for 3NT within two points of the count, which partner relies on without a fit."""


TRICKS, COUNT, COUNT_AND_TRICKS = Reckoning


def counted_on(at: Position) -> float:
    """The points to count on from partner: about the middle of a narrow range, the low end of a wide one."""
    return min(at.partner.picture.expected_hcp, at.partner.hcp[0] + 2) - 0.5


def at_best(at: Position, above_minimum: int) -> int:
    """The most points to hope for from partner."""
    low, high = at.partner.hcp
    return min(high, low + above_minimum)


def needed_for_game(at: Position, strain: Strain) -> float:
    return GAME_POINTS[strain] - counted_on(at)


def needed_for_slam(at: Position, strain: Strain) -> float:
    return SLAM_POINTS[strain] - counted_on(at)


# The plain counts. Each gives the points in this hand, when partner has so many.


def for_3nt(partner: float) -> int:
    return round(GAME_COUNT[NT] - partner)


def too_few_for_game(partner: int) -> int:
    """The most that still leaves the side short."""
    return for_3nt(partner) - 1


def to_force_to_game(partner: int) -> int:
    return THIN_GAME - partner


def too_few_to_force(partner: int) -> int:
    return to_force_to_game(partner) - 1


def for_game_with_a_fit(partner: float) -> int:
    return round(GAME_WITH_A_FIT - partner)


def for_four_of_a_major(partner: int) -> int:
    return MAJOR_GAME - partner


def for_6nt(partner: int) -> int:
    return SLAM_COUNT[NT] - partner


def for_a_suit_slam(partner: int) -> int:
    return SLAM_COUNT[Strain.SPADES] - partner


def for_a_grand_slam(partner: int) -> int:
    return GRAND_COUNT - partner


def _judged(name: str, strain: Strain, needed: float, enough: Callable[[Holding], bool]) -> Judged:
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


def _odds_for_game(at: Position) -> float:
    """At IMPs a game gains more than it risks. At matchpoints it needs an even chance."""
    return 0.5 if at.matchpoints else 0.38 if at.vulnerable else 0.45


def worth_a_minor(at: Position) -> Condition:
    """At matchpoints notrump scores more, so it takes shape to play a part-score in a minor instead."""
    return ~semi_balanced if at.matchpoints else ANYTHING


def _chance(at: Position, hand: Holding, strain: Strain, level: int | None, partner: float) -> float:
    """Of making game, or a contract at this level. With no suit named, a major may do better than notrump."""
    strains = (NT, *MAJORS) if strain is NT and level is None else (strain,)
    view = estimate(at, hand)
    return max(view.opposite(each, partner).chance(6 + (level or each.game_level)) for each in strains)


@cache
def _counted(name: str, strain: Strain, needed: int, upgrade: float | None = None) -> Condition:
    """So many points; or one fewer in a hand that gains `upgrade`, and at notrump has a long suit."""
    measure = hcp if strain is NT else strength(strain)

    def enough(hand: Holding) -> bool:
        gain = hand.worth - hand.hcp
        if strain is not NT and max(hand.shape) > 5:
            gain -= 0.6  # a sixth trump is already counted
        if hand.shape.count(3) == 3:
            gain -= 0.4  # a flat hand ruffs nothing and sets nothing up
        return upgrade is not None and gain >= upgrade

    only: Condition = measure(needed)
    if upgrade is not None:
        only |= measure(needed - 1) & (longest_suit(5) if strain is NT and upgrade > 0 else ANYTHING)
    if strain is not NT:
        # Doubletons alone do not turn a weak hand into a good one.
        only &= hcp(needed - 2) | measure(needed + 2) | longest_suit(8) | (shortest_suit(0, 1) & hcp(10))
    return Judged(name, enough, only, measure(needed), measure(needed))


@cache
def _invites(name: str, strain: Strain, needed: int, cautious: bool) -> Condition:
    """As the books have it, only a poor flat hand stays out; if `cautious`, any with no long suit."""
    counted = _counted(name, strain, needed)
    always = counted & ((longest_suit(5) if cautious else ~pattern(4, 3, 3, 3)) | hcp(needed + 1))
    return Judged(name, lambda hand: hand.worth >= hand.hcp + 0.3, counted, counted, always)


def _in(strain: Strain) -> str:
    """Shape counts only with trumps, so the values for one game are not the values for another."""
    return "" if strain is NT else f" in {strain.word}"


def _count_for_3nt(at: Position) -> int:
    partner = min(at.partner.picture.expected_hcp - 0.5, at.partner.hcp[0] + 1)
    # An opening that may have been light is still taken for a full one.
    opened = at.opener is at.partner and at.opening.level == 1 and at.partner.hcp[1] > MINIMUM_OPENING + 1
    return for_3nt(max(partner, MINIMUM_OPENING) if opened else partner)


def _within(judged: Judged, only: Condition, always: int) -> Condition:
    return Judged(judged.name, judged.holds, only, judged.usually | hcp(always), hcp(always))


def game_values(at: Position, strain: Strain = NT, *, by: Reckoning = TRICKS) -> Condition:
    name = f"the values for game{_in(strain)}"
    if by is COUNT:
        low = at.partner.hcp[0]
        partner = low + 1 if at_best(at, 3) - low > 2 else low
        # With no room to invite, a borderline hand takes its chance.
        upgrade = -0.5 if low > 18 else 0.8 if at.matchpoints else 0.3 if at.vulnerable else 0.5
        return _counted(name, strain, GAME_COUNT[strain] - partner, upgrade)
    opposite, odds = counted_on(at) + 0.5, _odds_for_game(at)
    judged = _judged(
        name,
        strain,
        needed_for_game(at, strain),
        lambda hand: _chance(at, hand, strain, None, opposite) >= odds,
    )
    if by is COUNT_AND_TRICKS and strain is NT:
        count = _count_for_3nt(at)
        # Opposite what may be a minimum opening, it takes an opening bid to insist on game.
        least = max(count - 1, MINIMUM_OPENING if at.partner.hcp[0] <= MINIMUM_OPENING <= count else 0)
        return _within(judged, hcp(least) & points(count), count)
    return judged


def invite_values(at: Position, strain: Strain = NT, *, by: Reckoning = TRICKS) -> Condition:
    """At least enough to invite game."""
    name, partner = f"the values to invite game{_in(strain)}", at_best(at, 3)
    if by is COUNT:
        needed = GAME_COUNT[strain] - max(partner, at.partner.hcp[0] + 1)
        return _invites(name, strain, needed, at.matchpoints and strain is NT)
    odds = 0.55 if at.matchpoints else 0.45 if at.vulnerable else 0.5
    judged = _judged(
        name,
        strain,
        GAME_POINTS[strain] + 0.6 - partner,
        lambda hand: _chance(at, hand, strain, None, partner) >= odds,
    )
    if by is COUNT_AND_TRICKS and strain is NT:
        count = _count_for_3nt(at)
        return _within(judged, hcp(count - 3), count - 2)
    return judged


def only_invites(at: Position, strain: Strain = NT, *, by: Reckoning = TRICKS) -> Condition:
    return invite_values(at, strain, by=by) & ~game_values(at, strain, by=by)


def only_game(at: Position, strain: Strain = NT, *, by: Reckoning = TRICKS) -> Condition:
    return game_values(at, strain, by=by) & ~slam_interest(at, strain, by=by)


def slam_interest(at: Position, strain: Strain = NT, *, by: Reckoning = TRICKS) -> Condition:
    """Enough for slam opposite a maximum."""
    name = f"the values to try for slam{_in(strain)}"
    if by is COUNT:
        return _counted(name, strain, SLAM_COUNT[strain] - at_best(at, 3), 0.2)
    partner = at_best(at, 4)
    return _judged(
        name,
        strain,
        SLAM_POINTS[strain] - partner,
        lambda hand: _chance(at, hand, strain, 6, partner) >= 0.55,
    )


def slam_values(at: Position, strain: Strain = NT, *, by: Reckoning = TRICKS) -> Condition:
    name = f"the values for slam{_in(strain)}"
    if by is COUNT:
        return _counted(name, strain, SLAM_COUNT[strain] - at.partner.hcp[0], 0.3)
    opposite = counted_on(at) + 0.5
    return _judged(
        name, strain, needed_for_slam(at, strain), lambda hand: _chance(at, hand, strain, 6, opposite) >= 0.5
    )


def grand_values(at: Position, strain: Strain = NT, *, by: Reckoning = TRICKS) -> Condition:
    name = "the values for a grand slam"
    if by is COUNT:
        return _counted(name, strain, for_a_grand_slam(at.partner.hcp[0]), 0.3)
    partner = counted_on(at)
    return _judged(
        name,
        strain,
        SLAM_POINTS[strain] + 4.3 - partner,
        lambda hand: _chance(at, hand, strain, 7, partner + 0.5) >= 0.62,
    )


def bare_minimum(at: Position) -> int:
    """The points that partner's invitation has already allowed for."""
    return max(at.me.hcp[0], MINIMUM_OPENING if at.opener is at.me else MINIMUM_RESPONSE)


def accepts_game(at: Position, strain: Strain) -> Condition:
    """Over an invitation: always with two points more than a minimum, and never with a flat minimum."""
    least = bare_minimum(at)
    odds, opposite = _odds_for_game(at), at.partner.picture.expected_hcp

    def enough(hand: Holding) -> bool:
        if strain is NT and hand.worth >= least + 1.5:
            return True
        return _chance(at, hand, strain, strain.game_level, opposite) >= odds

    only = hcp(least + 1) | ~balanced & hcp(least - 3)
    return Judged("more than a minimum", enough, only, strength(strain)(least + 2), hcp(least + 2))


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
