"""Card play: the robot, and double-dummy analysis.

Whatever needs the solver is a generator (see `solver`). Under CPython, pass it to `run` for its result.
"""

from . import notation
from .advice import Advice
from .analysis import card_scores, declarer_tricks, tricks_along, tricks_table
from .methods import fields_played
from .player import CardPlayer
from .race import Effort
from .solver import Solving, T


def run(solving: Solving[T]) -> T:
    """Drive a generator with the native solver. Without it, an ImportError says what to install."""
    # The page has no ctypes, and never comes here.
    from . import native

    return native.run(solving)


def double_dummy(deal: str) -> dict[str, dict[str, int]]:
    """The tricks that each declarer takes in each strain with best play, for a deal in PBN."""
    return run(notation.double_dummy(deal))


__all__ = [
    "Advice",
    "CardPlayer",
    "Effort",
    "Solving",
    "card_scores",
    "declarer_tricks",
    "double_dummy",
    "fields_played",
    "run",
    "tricks_along",
    "tricks_table",
]
