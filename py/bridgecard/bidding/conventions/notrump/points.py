"""Enough for an invitation, a game or a slam opposite a balanced hand.

Its range is narrow, so players simply add up: 25 for game, 33 for slam and 37 for a grand slam. These lines
are sharper than the general ones in `values`.
"""

from functools import cache

from ...vocabulary import NT, Condition, Holding, Judged, Position, Strain, hcp, strength


def _range(at: Position) -> tuple[int, int]:
    low, high = at.partner.hcp
    return low, min(high, low + 3)


@cache
def _about(points: int, strain: Strain, name: str, upgrade: float, poor: float | None = None) -> Condition:
    """So many points, or one fewer in a hand that gains `upgrade`; one that gains under `poor` needs more."""
    measure = hcp if strain is NT else strength(strain)

    def enough(hand: Holding) -> bool:
        # A sixth trump is already counted; a flat hand ruffs nothing and sets nothing up.
        gain = (
            hand.worth
            - hand.hcp
            - 0.6 * (strain is not NT and max(hand.shape) > 5)
            - 0.4 * (hand.shape.count(3) == 3)
        )
        return gain >= (upgrade if poor is None or measure.of(hand) < points else poor)

    return Judged(name, enough, measure(points - 1), measure(points), measure(points + (poor is not None)))


def game_values(at: Position, strain: Strain = NT) -> Condition:
    low, high = _range(at)
    # With no room to invite, a borderline hand takes its chance.
    upgrade = -0.5 if low > 18 else 0.5 - 0.3 * at.vulnerable
    return _about(25 + 3 * strain.is_minor - low - (high - low > 2), strain, "the values for game", upgrade)


def invite_values(at: Position, strain: Strain = NT) -> Condition:
    low, high = _range(at)
    points = 25 + 3 * strain.is_minor - max(high, low + 1)
    return _about(points, strain, "the values to invite game", 0.9, -0.25 - 0.2 * at.vulnerable)


def slam_interest(at: Position, strain: Strain = NT) -> Condition:
    return _about(32 + (strain is NT) - _range(at)[1], strain, "the values to try for slam", 0.2)


def slam_values(at: Position, strain: Strain = NT) -> Condition:
    return _about(32 + (strain is NT) - _range(at)[0], strain, "the values for slam", 0.3)


def grand_values(at: Position, strain: Strain = NT) -> Condition:
    return _about(37 - _range(at)[0], strain, "the values for a grand slam", 0.3)
