"""The tricks that a side lost, and whether each was a mistake or shows only with all four hands in view."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from ..game import Board, Card, Play, Seat
from ..play import CardPlayer, Solving, card_scores
from ..play.holdings import equals
from ..play.race import gap
from ..play.solver import Request, positions_after
from ..play.stakes import Stakes
from ..play.view import View
from ..table.findings import LostTrick, Who

ROUNDS = ((8, 2), (16, 1), (24, 1))
"""Layouts to deal, and the better cards kept after them. Counts, not time, so that all machines agree."""
CLEARLY_WORSE = 0.4
"""The share of layouts on which the better card gains, less that on which it loses."""
CLEARLY_WORSE_THAN_WAITING = 0.65
"""The same where declarer could have put off a guess. The solver gets every later guess right, so waiting
seems to gain on half the layouts."""
CONFIDENCE = 2.0
"""Standard errors by which the share must clear its mark, or miss it, for the trial to end early."""
FEWEST_CARDS_FOR_A_CLAIM = 8
"""Many files give the opening lead, or a trick, and then only the result."""


class Trial(NamedTuple):
    """A better card against the one played, over layouts of the unseen cards."""

    card: Card
    layouts: int
    gains: int
    loses: int

    @property
    def share(self) -> float:
        return (self.gains - self.loses) / self.layouts

    @property
    def error(self) -> float:
        # One imagined swing keeps a short run of like results from looking certain.
        return sqrt(self.gains + self.loses + 1 - self.layouts * self.share**2) / self.layouts


def who(seat: Seat, player: Seat) -> Who:
    return "player" if seat == player else "partner"


def lost_tricks(
    board: Board, player: Seat, totals: Sequence[int], robot: CardPlayer, is_complete: bool
) -> Solving[list[LostTrick]]:
    """`totals` are declarer's double dummy, before the lead and after each card.

    Unless the record `is_complete`, play that stops within two tricks was not ended by a claim."""
    contract = board.contract
    assert contract
    sign = 1 if contract.declarer.side == player.side else -1
    found = []
    for index in range(len(board.cards)):
        if (cost := sign * (totals[index] - totals[index + 1])) > 0:
            found.append((yield from _judged(board, index, cost, player, robot)))
    if board.tricks is not None and (cost := sign * (totals[-1] - board.tricks)) > 0:
        is_a_claim = is_complete or len(board.cards) >= FEWEST_CARDS_FOR_A_CLAIM
        found.append(_given_up(board, cost, player, is_a_claim))
    return found


def _given_up(board: Board, cost: int, player: Seat, is_a_claim: bool) -> LostTrick:
    """Playing on costs nothing, so a concession needs no trial."""
    assert board.contract
    declarer = board.contract.declarer
    declares = declarer.side == player.side
    return {
        "index": len(board.cards),
        "seat": str(declarer) if declares else None,
        "by": who(declarer, player) if declares else None,
        "card": None,
        "tricks": cost,
        "kind": "concession" if is_a_claim else "unrecorded",
        "better": [],
        "layouts": 0,
        "gains": 0,
        "loses": 0,
    }


def _judged(board: Board, index: int, cost: int, player: Seat, robot: CardPlayer) -> Solving[LostTrick]:
    play, card = board.back_to(cards=index).play, board.cards[index]
    assert play
    scores = yield from card_scores(board.deal, play)
    better = [each for each in board.deal[play.turn] if scores.get(each) == max(scores.values())]
    trial, is_mistake = yield from _tried(board, play, card, better, robot)
    return {
        "index": index,
        "seat": str(play.turn),
        "by": who(play.player, player),
        "card": str(card),
        "tricks": cost,
        "kind": "mistake" if is_mistake else "hindsight",
        "better": [str(each) for each in dict.fromkeys((trial.card, *better))],
        "layouts": trial.layouts,
        "gains": trial.gains,
        "loses": trial.loses,
    }


def _tried(
    board: Board, play: Play, card: Card, better: Sequence[Card], robot: CardPlayer
) -> Solving[tuple[Trial, bool]]:
    """The best of the better cards, and whether the player could have known it."""
    view = View.of(board.deal[play.player], board.deal[play.dummy], play)
    sampler = robot.sampler(view, None if board.stated_contract else board.auction, board.vul)
    stakes = Stakes.of(play, board.vul, robot.scoring)
    mark = CLEARLY_WORSE_THAN_WAITING if _could_wait(view, card) else CLEARLY_WORSE
    # One card stands for its equals.
    rivals = list(
        {(c.suit, equals(view.held[c.suit], c.rank, view.now.gone[c.suit])): c for c in better}.values()
    )
    tricks: dict[Card, list[int]] = {each: [] for each in (card, *rivals)}
    for count, kept in ROUNDS:
        cards = [card, *rivals]
        answer = yield Request(positions_after(sampler.draw(count), play, cards), stakes.goal)
        for each, totals in zip(cards, zip(*answer.values, strict=True), strict=True):
            tricks[each] += totals
        trials = sorted((_trial(each, tricks[each], tricks[card]) for each in rivals), key=lambda t: -t.share)
        rivals, best = [trial.card for trial in trials[:kept]], trials[0]
        if abs(best.share - mark) > CONFIDENCE * best.error:
            break
    # A safety play gives up a trick on most layouts, and is right for all that.
    return best, best.share >= mark and gap(tricks[best.card], tricks[card], stakes)[0] > 0


def _could_wait(view: View, card: Card) -> bool:
    """Whether declarer led or discarded, and so chose which suit to commit himself in."""
    return not view.now.defending and (not view.now.trick or view.now.trick[0].suit != card.suit)


def _trial(card: Card, tricks: Sequence[int], played: Sequence[int]) -> Trial:
    pairs = list(zip(tricks, played, strict=True))
    return Trial(card, len(pairs), sum(a > b for a, b in pairs), sum(a < b for a, b in pairs))
