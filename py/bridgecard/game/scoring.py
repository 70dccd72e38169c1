"""Duplicate scoring (Law 77), and matchpoints and the IMP scale (Law 78)."""

from bisect import bisect_right
from collections.abc import Sequence

from .contract import Contract
from .errors import BridgeError, quoted
from .strain import Strain

GAME = 100
"""The points below the line that make a game."""

_IMP_STEPS = (
    *(20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600),
    *(750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000),
)


def trick_points(contract: Contract) -> int:
    """Points for the tricks bid: what goes below the line."""
    first = 10 if contract.strain is Strain.NOTRUMP else 0
    return (first + contract.level * _trick_value(contract)) << contract.doubled


def overtrick_points(contract: Contract, overtricks: int, vulnerable: bool) -> int:
    each = contract.doubled * (200 if vulnerable else 100) or _trick_value(contract)
    return each * overtricks


def undertrick_points(contract: Contract, down: int, vulnerable: bool) -> int:
    if not contract.doubled:
        return down * (100 if vulnerable else 50)
    doubled = 300 * down - 100 if vulnerable else 200 * down - 100 + 100 * max(0, down - 3)
    return doubled * contract.doubled


def game_bonus(contract: Contract, vulnerable: bool) -> int:
    """At duplicate, for a game or a part-score."""
    return 50 if trick_points(contract) < GAME else 500 if vulnerable else 300


def slam_bonus(contract: Contract, vulnerable: bool) -> int:
    return {6: (500, 750), 7: (1000, 1500)}.get(contract.level, (0, 0))[vulnerable]


def duplicate_score(contract: Contract, tricks: int, vulnerable: bool) -> int:
    """The score for declarer's side."""
    if isinstance(tricks, bool) or tricks not in range(14):
        raise BridgeError(f"Declarer takes from 0 to 13 tricks, not {quoted(tricks)}.")
    over = tricks - contract.tricks_needed
    if over < 0:
        return -undertrick_points(contract, -over, vulnerable)
    bonuses = game_bonus(contract, vulnerable) + slam_bonus(contract, vulnerable) + 50 * contract.doubled
    return trick_points(contract) + bonuses + overtrick_points(contract, over, vulnerable)


def score(contract: str, tricks: int, vulnerable: bool = False) -> int:
    """The duplicate score for declarer's side of a contract such as "4SX". A passed-out deal scores 0."""
    if str(contract).strip().lower() in ("p", "pass"):
        return 0
    return duplicate_score(Contract.parse(contract), tricks, bool(vulnerable))


def imps(difference: int) -> int:
    won = bisect_right(_IMP_STEPS, abs(difference))
    return won if difference > 0 else -won


def matchpoints(scores: Sequence[int]) -> list[int]:
    """For each score on a board: two for every other that it beats, and one for every other that it ties."""
    return [sum((score > other) + (score >= other) for other in scores) - 1 for score in scores]


def _trick_value(contract: Contract) -> int:
    return 20 if contract.strain.is_minor else 30
