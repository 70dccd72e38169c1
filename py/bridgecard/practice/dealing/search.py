"""The search for a set of deals, in pieces, so that a page can show how far it is and stop it.

Each piece has its own seed. So the deals do not depend on where the work was broken off.
"""

from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple, Protocol

from ...game import Auction, Board, BridgeError, Contract, Deal, Play, Seat, Strain
from ...play import Solving, declarer_tricks, run
from ..markings import Markings
from .fair import Dealer, Holdings, deal_of

PIECES = 100
"""For one deal, before the search gives up."""
_ATTEMPTS_A_PIECE = 5000
_COST_OF_SOLVING = 250


class Plan(NamedTuple):
    """How to deal one board."""

    dealer: Dealer
    markings: Markings
    double_dummy: Callable[[Holdings], Solving[bool]] | None = None


class Recipe(Protocol):
    """An order or a script."""

    @property
    def needs_solver(self) -> bool: ...

    def plan(self, place: int, marked: Markings | None) -> Plan:
        """For the board at this place in the set, from 0, which may have to be `marked` so."""


class GaveUpError(BridgeError):
    def __init__(self, found: int) -> None:
        so_far = f"Only {found} {'deal was' if found == 1 else 'deals were'}" if found else "No deal was"
        super().__init__(
            f"{so_far} found in a long search. The conditions contradict each other, or are very seldom met "
            "together. Ask for a little less."
        )


def look(
    recipe: Recipe, place: int, marked: Markings | None, seed: object, piece: int
) -> Solving[Board | None]:
    """One piece of the search for one board. Raises GaveUpError after the last."""
    if piece >= PIECES:
        raise GaveUpError(place)
    dealer, markings, double_dummy = recipe.plan(place, marked)
    generator = Random(f"{seed} {place} {piece}")
    for holdings in dealer.deals(generator, _ATTEMPTS_A_PIECE, _COST_OF_SOLVING if double_dummy else 0):
        if not double_dummy or (yield from double_dummy(holdings)):
            return Board(deal_of(holdings), Auction(markings.dealer), markings.vul)
    return None


def finished(recipe: Recipe, markings: Iterable[Markings | None], seed: object) -> list[Board]:
    """A board for each of the `markings`, under CPython. Most recipes need no solver installed."""
    solving = _boards(recipe, markings, seed)
    if recipe.needs_solver:
        return run(solving)
    try:
        next(solving)
    except StopIteration as done:
        found: list[Board] = done.value
        return found
    raise AssertionError("The solver was asked by a recipe that does not need it.")


def _boards(recipe: Recipe, markings: Iterable[Markings | None], seed: object) -> Solving[list[Board]]:
    found: list[Board] = []
    for place, marked in enumerate(markings):
        piece = 0
        while not (board := (yield from look(recipe, place, marked, seed, piece))):
            piece += 1
        found.append(board)
    return found


def tricks(deal: Deal, declarer: Seat, strain: Strain, level: int = 1) -> Solving[int]:
    """Double dummy. The solver is quickest where the `level` is about right."""
    return declarer_tricks(deal, Play.start(Contract(level, strain, declarer)))
