"""What the cards played say about the hidden hands.

A clue gives the chance of the card that was played, had the player been dealt a certain hand: of the suit,
where he had a choice, and of the rank. It asks the same habits and signals that choose the robots' own cards.
No chance is zero: people falsecard, and a robot leaves its habits when the samples say so.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache, partial
from math import fsum

from bridgecard.game import SUITS, Card, Seat, Strain
from bridgecard.game.card import ACE, JACK, TEN

from . import habits, signals
from .auction_clues import AuctionClues
from .holdings import above, equals, lowest, ranks, top
from .methods import Methods
from .moment import Moment
from .odds import Remembered, Traits, odds
from .solver import Holdings
from .suit_clues import pull
from .view import View

CARELESS = 0.03
"""The share of cards taken to be played at random. The weights are fitted to robots; people are less tidy."""
FALSECARD = 0.25
"""The least odds of one of declarer's equals against the usual one: he has no partner to mislead."""
FALSE_SIGNAL = 0.1
"""The least odds that declarer gives a false signal against a true one: it may be meant for him."""
FAILING_TO_ASK = 0.3
"""The odds of a discard that misses the good suit, against one that asks for it."""


class Clues:
    """Clues by hidden seat. Those about one suit are tables by the holding dealt, which are quick to ask."""

    def __init__(self, view: View, methods: Methods, auction: AuctionClues) -> None:
        self.in_suit: dict[tuple[Seat, Strain], list[Remembered[float]]] = defaultdict(list)
        self.in_hand: dict[Seat, list[Callable[[Holdings], float]]] = defaultdict(list)
        self.pulls: dict[tuple[Seat, Strain], list[Remembered[float]]] = defaultdict(list)
        """For each time that the seat chose a suit. The chosen suit's is in `in_suit` too."""
        wary = not view.now.defending
        for moment, card in view.past:
            seat = moment.play.player
            if seat not in view.hidden:
                continue
            if chooses_suit(moment, card):
                for suit in SUITS:
                    self.pulls[seat, suit].append(_pulls(moment, suit, auction.shown_by(seat, suit)))
                self.in_suit[seat, card.suit].append(self.pulls[seat, card.suit][-1])
            if moment.seat != seat:
                continue
            if _is_about_other_suits(moment, methods, card):
                self.in_hand[seat].append(partial(_chance, moment, methods, card, wary))
            else:
                self.in_suit[seat, card.suit].append(_chances(moment, methods, card, wary))


def chooses_suit(moment: Moment, card: Card) -> bool:
    """Whether the choice says something of the player's own hand. Dummy's discards are passed over."""
    return not moment.trick or (card.suit != moment.trick[0].suit and moment.seat != moment.play.dummy)


def can_play(moment: Moment, suit: Strain, holding: int) -> bool:
    return bool(moment.dummy[suit] if moment.seat == moment.play.dummy else holding)


# Every later card of the deal asks these same tables, so they are kept.
@lru_cache(128)
def _pulls(moment: Moment, suit: Strain, shown_by: str) -> Remembered[float]:
    def strength(dealt: int) -> float:
        holding = dealt & moment.live[suit]
        return odds(pull(moment, suit, holding, shown_by)) if can_play(moment, suit, holding) else 0.0

    return Remembered(strength)


@lru_cache(64)
def _chances(moment: Moment, methods: Methods, card: Card, wary: bool) -> Remembered[float]:
    return Remembered(
        lambda dealt: _chance(
            moment, methods, card, wary, tuple(dealt * (suit == card.suit) for suit in SUITS)
        )
    )


def _is_about_other_suits(moment: Moment, methods: Methods, card: Card) -> bool:
    if not moment.defending:
        return False
    if not moment.trick:
        return methods.preference_for_ruff and moment.rounds[card.suit] > 0
    due = signals.signal_due if card.suit == moment.trick[0].suit else signals.discard_due
    return due(moment, methods) in signals.ABOUT_OTHER_SUITS


def _chance(moment: Moment, methods: Methods, card: Card, wary: bool, dealt: Holdings) -> float:
    held = moment.still_held(dealt)
    each = {
        rank: max(odds(traits), FALSE_SIGNAL * (wary and "defender gives a false signal" in traits))
        for rank, traits in departures(moment, methods, card.suit, held).items()
    }
    if not moment.defending:
        usual = max(each, key=each.__getitem__)
        for rank in ranks(equals(held[card.suit], usual, moment.gone[card.suit])):
            each[rank] = max(each[rank], FALSECARD * each[usual])
    chance = each[card.rank] / fsum(each.values())
    is_discard = moment.defending and moment.trick and card.suit != moment.trick[0].suit
    if is_discard and signals.fails_to_ask(moment, methods, held, card):
        chance *= FAILING_TO_ASK
    return (1 - CARELESS) * chance + CARELESS / len(each)


def departures(moment: Moment, methods: Methods, suit: Strain, held: Holdings) -> dict[int, Traits]:
    """For each rank held in the suit, the way in which it would depart from habit."""
    holding, who = held[suit], "defender" if moment.defending else "declarer"
    if not moment.trick:
        if not moment.defending:
            return {rank: {_declarers_lead(moment, Card(suit, rank), holding): 1} for rank in ranks(holding)}
        usual, how = habits.usual_lead(moment, methods, held, suit), _lead
    elif suit == moment.trick[0].suit:
        usual, how = habits.usual_follow(moment, methods, held), _follow
    else:
        usual, how = habits.usual_discard(moment, methods, held, suit), _discard
    alike = equals(holding, usual, moment.gone[suit])
    if alike == holding and usual >= TEN and len(moment.trick) % 2 and suit == moment.trick[0].suit:
        # Restricted choice: from bare touching honours, a good player drops either.
        return {rank: {} for rank in ranks(holding)}
    return {
        rank: {}
        if rank == usual
        else {f"{who} plays an equal honour": 1}
        if alike >> rank & 1 and usual >= TEN
        else {f"{who} {how(moment, methods, Card(suit, rank), usual, holding)}": 1}
        for rank in ranks(holding)
    }


def _lead(moment: Moment, methods: Methods, card: Card, usual: int, holding: int) -> str:
    if not moment.play.tricks:
        return "opens with the wrong card"
    if card.rank < usual and usual >= TEN:
        return "underleads"
    return "leads an unusual honour" if card.rank >= TEN else "leads the wrong spot"


def _declarers_lead(moment: Moment, card: Card, holding: int) -> str:
    ours = holding | moment.dummy[card.suit]
    if card.rank > lowest(equals(holding, card.rank, moment.gone[card.suit])) and card.rank < top(holding):
        return "declarer leads the middle of equals"
    if not above(moment.live[card.suit] & ~ours, card.rank):
        return "declarer leads a winner"
    if card.rank >= TEN and equals(ours, card.rank, moment.gone[card.suit]).bit_count() > 1:
        return "declarer leads a touching honour"
    if card.rank == lowest(holding):
        toward = top(moment.dummy[card.suit]) >= JACK or not moment.dummy[card.suit]
        return "declarer leads low toward dummy" if toward else "declarer leads low toward nothing"
    return "declarer leads an unsupported honour" if card.rank >= JACK else "declarer leads a high spot"


def _follow(moment: Moment, methods: Methods, card: Card, usual: int, holding: int) -> str:
    place = ("second", "third", "fourth")[len(moment.trick) - 1]
    beats = card.suit == moment.best.suit and card.rank > moment.best.rank
    if habits.contesting_card(moment, holding):
        if card.rank > usual:
            return "plays needlessly high"
        if beats:
            return f"finesses in {place} seat"
        if usual == ACE and moment.notrump:
            return "holds up an ace"
        return f"ducks in {place} seat" if card.rank == lowest(holding) else "ducks with a high spot"
    if beats and not moment.partner_winning and card.rank > usual:
        if card.rank == top(moment.live[card.suit]):
            return "rises with a winner"
        return "rises with an honour" if card.rank >= JACK else "puts in a middle card"
    if card.rank >= TEN and card.rank > usual:
        return "overtakes" if beats else "wastes an honour"
    signalling = moment.defending and signals.signal_due(moment, methods)
    return "gives a false signal" if signalling else "plays a high spot"


def _discard(moment: Moment, methods: Methods, card: Card, usual: int, holding: int) -> str:
    if card.suit == moment.trumps:
        return "ruffs high" if card.rank > usual and len(moment.trick) < 3 else "wastes an honour"
    if card.rank >= TEN and card.rank > usual:
        return "wastes an honour"
    signalling = moment.defending and signals.discard_due(moment, methods)
    return "gives a false signal" if signalling else "plays a high spot"
