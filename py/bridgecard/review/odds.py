"""Games and slams whose fate was against the odds: a sound one that fails, or a poor one that makes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..bidding.engine.inference.picture import Picture
from ..game import SEATS, Board, Contract, Seat, Strain, duplicate_score
from ..game.par import Makeable, par
from ..play import Solving
from ..play.solver import Layout
from ..table import prospects
from ..table.findings import Odds

LAYOUTS, CLEAR = 12, 8
"""A contract is sound if it makes on so many of the layouts, and poor if it fails on as many."""
_LEAST_FOR_A_GAME = 400


class UsualLie(NamedTuple):
    tricks: Makeable
    """As the cards lay, but for the `upsets`, which take the tricks that they usually would."""
    upsets: list[Odds]


def usual_lie(
    board: Board, player: Seat, tricks: Makeable, pictures: Mapping[Seat, Picture]
) -> Solving[UsualLie]:
    """Tries the side's own contract and its par contracts. When one of those falls, the next is tried."""
    usual = {seat: dict(tricks[seat]) for seat in SEATS}
    upsets: dict[str, Odds] = {}
    tried: set[Contract] = set()
    solved: dict[tuple[Seat, Strain], list[int]] = {}
    dealt: list[Layout] = []
    while True:
        contracts = (board.contract, *par(usual, board.dealer, board.vul).contracts)
        ours = (each for each in contracts if each and each.declarer.side == player.side)
        contract = next((each for each in ours if _is_a_game(each) and each not in tried), None)
        if contract is None:
            return UsualLie(usual, list(upsets.values()))
        tried.add(contract)
        seat, strain, needed = contract.declarer, contract.strain, contract.tricks_needed
        auction = None if board.stated_contract else board.auction
        dealt = dealt or prospects.layouts(board.deal, LAYOUTS, 0, (seat, seat.partner), auction, pictures)
        taken, made = solved.setdefault((seat, strain), []), usual[seat][strain] >= needed
        if (yield from _is_an_upset(contract, made, dealt, taken)):
            usual[seat][strain] = sorted(taken, reverse=not made)[CLEAR - 1]
            makes = sum(each >= needed for each in taken)
            odds: Odds = {"contract": str(contract), "made": made, "layouts": LAYOUTS, "makes": makes}
            upsets.setdefault(str(contract), odds)


def _is_an_upset(contract: Contract, made: bool, dealt: Sequence[Layout], taken: list[int]) -> Solving[bool]:
    """Adds declarer's tricks on more layouts to `taken`, stopping if enough go as the real one did."""
    while (alike := sum((each >= contract.tricks_needed) == made for each in taken)) <= LAYOUTS - CLEAR:
        more = dealt[len(taken) :][: LAYOUTS - CLEAR + 1 - alike]
        if not more:
            return True
        (found,) = (yield from prospects.tricks_over(more, [contract])).values()
        taken += found
    return False


def _is_a_game(contract: Contract) -> bool:
    return duplicate_score(contract, contract.tricks_needed, False) >= _LEAST_FOR_A_GAME
