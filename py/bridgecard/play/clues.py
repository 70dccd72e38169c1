"""What the cards played say about the hidden hands.

A clue gives the chance of the card that was played, had the player been dealt a certain hand. It asks the
same habits and signals that choose the robots' own cards. No chance is zero: people falsecard, and a robot
leaves its habits when the samples say so.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from math import exp

from bridgecard.game import SUITS, Card, Seat, Strain
from bridgecard.game.card import ACE, JACK, TEN

from . import habits, signals
from .holdings import above, below, equals, top
from .leads import appeal
from .methods import Methods
from .moment import Moment
from .solver import Holdings
from .view import View

Clue = Callable[[Holdings], float]

# The chance of each departure from habit, where the usual card counts 1.
WRONG_OPENING_SPOT = 0.04
WRONG_OPENING_HONOUR = 0.015
WRONG_LATER_LEAD = 0.1
WRONG_SPOT = 0.1
DECLARERS_FALSECARD = 0.25
WRONG_EQUAL = 0.08
WASTED_HONOUR = 0.03
NEEDLESSLY_HIGH = 0.15
DUCK = 0.12
HOLD_UP = 0.4
NO_RUFF = 0.15
BARED_HONOUR = 0.3
# How strongly an opening leader is drawn to the more inviting suits.
LEAD_TASTE = 4.0


class Clues:
    """Clues by hidden seat. Those about one suit are kept apart, since their answers can be remembered."""

    def __init__(self, view: View, methods: Methods) -> None:
        self.methods = methods
        self.in_suit: dict[tuple[Seat, Strain], list[Clue]] = defaultdict(list)
        self.in_hand: dict[Seat, list[Clue]] = defaultdict(list)
        for moment, card in view.past:
            if moment.seat in view.hidden:
                self._note(moment, card)

    def _note(self, moment: Moment, card: Card) -> None:
        seat, methods = moment.seat, self.methods
        if not moment.trick:
            if not moment.play.tricks:
                self.in_hand[seat].append(partial(_choice_of_suit, moment, card))
            chance = _lead if moment.defending else _declarers_lead
            wide = moment.defending and methods.preference_for_ruff and moment.rounds[card.suit] > 0
        elif card.suit == moment.trick[0].suit:
            chance = _follow
            wide = moment.defending and signals.signal_due(moment, methods) in signals.ABOUT_OTHER_SUITS
        else:
            if card.suit != moment.trumps and not moment.notrump and not moment.partner_winning:
                self.in_suit[seat, moment.trumps].append(partial(_no_ruff, moment))
            chance = _discard
            wide = moment.defending and signals.discard_due(moment, methods) in signals.ABOUT_OTHER_SUITS
        clues = self.in_hand[seat] if wide else self.in_suit[seat, card.suit]
        clues.append(lambda dealt: chance(moment, methods, card, moment.still_held(dealt)))


def _choice_of_suit(moment: Moment, card: Card, dealt: Holdings) -> float:
    pulls = [
        exp(LEAD_TASTE * appeal(holding, moment.notrump, suit == moment.trumps)) if holding else 0.0
        for suit, holding in zip(SUITS, dealt, strict=True)
    ]
    return pulls[card.suit] / sum(pulls)


def _lead(moment: Moment, methods: Methods, card: Card, held: Holdings) -> float:
    usual = habits.usual_lead(moment, methods, held, card.suit)
    if usual == card.rank:
        return 1.0
    if moment.play.tricks:
        return WRONG_EQUAL if _are_equal(moment, card, usual, held) and usual >= TEN else WRONG_LATER_LEAD
    return WRONG_OPENING_SPOT if max(usual, card.rank) < TEN else WRONG_OPENING_HONOUR


def _declarers_lead(moment: Moment, methods: Methods, card: Card, held: Holdings) -> float:
    """An honour led from hand is a winner or has a touching card in one hand or the other."""
    holding = held[card.suit]
    if card.rank < JACK or holding.bit_count() == 1:
        return 1.0
    together = holding | moment.dummy[card.suit]
    winner = not above(moment.live[card.suit] & ~together, card.rank)
    touching = equals(together, card.rank, moment.gone[card.suit]).bit_count()
    return 1.0 if winner or touching > 1 else NEEDLESSLY_HIGH


def _follow(moment: Moment, methods: Methods, card: Card, held: Holdings) -> float:
    holding = held[card.suit]
    usual = habits.usual_follow(moment, methods, held)
    if usual == card.rank:
        return 1.0
    if _are_equal(moment, card, usual, held):
        return WRONG_EQUAL if moment.defending else DECLARERS_FALSECARD
    contests = card.suit == moment.best.suit and card.rank > moment.best.rank
    if usual > card.rank and habits.contesting_card(moment, holding):
        by_choice = not moment.defending or len(moment.trick) == 1 or (usual == ACE and moment.notrump)
        return HOLD_UP if by_choice else DUCK
    if card.rank >= TEN and card.rank > usual:
        return NEEDLESSLY_HIGH if contests else WASTED_HONOUR
    return WRONG_SPOT if moment.defending else DECLARERS_FALSECARD


def _discard(moment: Moment, methods: Methods, card: Card, held: Holdings) -> float:
    holding = held[card.suit]
    usual = habits.usual_discard(moment, methods, held, card.suit)
    chance = 1.0
    if usual != card.rank:
        wasted = card.rank >= TEN and card.suit != moment.trumps and not _are_equal(moment, card, usual, held)
        chance = WASTED_HONOUR if wasted else WRONG_SPOT if moment.defending else DECLARERS_FALSECARD
    if card.suit != moment.trumps and top(holding) >= JACK and card.rank != top(holding):
        # An honour needs as many guards as there are higher cards out.
        higher = above(moment.live[card.suit], top(holding)).bit_count()
        if below(holding, top(holding)).bit_count() == higher:
            chance *= BARED_HONOUR
    return chance


def _no_ruff(moment: Moment, dealt: Holdings) -> float:
    trumps = moment.still_held(dealt)[moment.trumps]
    could_win = above(trumps, moment.best.rank) if moment.best.suit == moment.trumps else trumps
    if not could_win:
        return 1.0
    return (
        NO_RUFF
        if len(moment.trick) == 3
        or moment.best.rank == top(moment.live[moment.best.suit] | 1 << moment.best.rank)
        else 0.7
    )


def _are_equal(moment: Moment, card: Card, rank: int, held: Holdings) -> bool:
    return bool(equals(held[card.suit], card.rank, moment.gone[card.suit]) >> rank & 1)
