"""The robot's card and double-dummy tricks for the page, in the notation of the public interface.

These are generators: call them through `drive` in web/src/solver.
"""

from typing import Any

from bridgecard import api
from bridgecard.play import CardPlayer, Solving, notation


def choose(card: Any, their_card: Any = None, seed: int = 0, **position: Any) -> Solving[str]:
    """As `Robot.play`, whose arguments are the `position`."""
    player = CardPlayer(api.load_card(card), api.load_card(their_card) if their_card else None, seed)
    return notation.choose(player, **position)


def double_dummy(deal: str) -> Solving[dict[str, dict[str, int]]]:
    return notation.double_dummy(deal)
