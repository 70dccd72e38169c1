"""Unable to follow suit: what to ruff, what to throw and what to keep."""

from bridgecard.game import Card, Strain
from bridgecard.game.card import JACK, TEN

from . import habits, signals
from .holdings import above, lowest, top
from .leaning import AGREED, FIRM, HABIT, NUDGE, SLIGHT, Leaning
from .methods import Discard, Methods
from .view import View


def usual(view: View, methods: Methods, suit: Strain) -> tuple[int, Leaning]:
    now = view.now
    card = Card(suit, habits.usual_discard(now, methods, view.held, suit))
    if suit == now.trumps:
        return card.rank, _to_ruff(view, card)
    leaning = _to_throw(view, card)
    way = signals.discard_due(now, methods) if now.defending else None
    denies = way in (Discard.LAVINTHAL, Discard.REVOLVING) and suit == signals.wanted_suit(now, view.held)
    if denies or (way and signals.fails_to_ask(now, methods, view.held, card)):
        leaning = leaning._replace(tricks=leaning.tricks - AGREED)
    return card.rank, leaning


def departure(view: View, card: Card, usual: int) -> float:
    """What a card must gain over the usual rank of its suit."""
    now = view.now
    if card.suit == now.trumps:
        # A high ruff has a point only while somebody can still overruff.
        needless = card.rank < usual or len(now.trick) == 3
    else:
        needless = card.rank >= TEN and card.rank > usual
    return FIRM if needless else AGREED if now.defending else SLIGHT


def _to_ruff(view: View, card: Card) -> Leaning:
    now = view.now
    if now.best.suit == card.suit and card.rank < now.best.rank:
        return Leaning(-2 * FIRM)
    if not now.partner_winning:
        tricks = HABIT if len(now.trick) == 3 else SLIGHT
        if now.best.suit == card.suit:
            return Leaning(tricks, "Overruff: the other side is winning the trick.")
        return Leaning(tricks, "Ruff: the other side is winning the trick.")
    if len(now.trick) == 3 or view.is_master(now.best):
        return Leaning(-2 * FIRM)
    suit = now.best.suit
    behind = now.dummy[suit] if now.defending and now.dummy_to_come else view.against[suit]
    if top(behind) < now.best.rank or now.best.rank >= TEN or suit in now.next_players_voids:
        return Leaning(-SLIGHT)
    return Leaning(SLIGHT, "Ruff: the card that was led will not hold the trick.")


def _to_throw(view: View, card: Card) -> Leaning:
    """Throw from length, and keep winners, guards and as many cards as dummy's long suit."""
    now, holding = view.now, view.held[card.suit]
    length, theirs = holding.bit_count(), view.against[card.suit]
    from_length = NUDGE / 4 * length
    if view.is_master(Card(card.suit, lowest(holding))):
        # A small card that is good only by length will often be ruffed.
        return Leaning(from_length - (FIRM if now.notrump or card.rank >= JACK else HABIT))
    higher = above(theirs, top(holding)).bit_count()
    if top(holding) >= JACK and length == higher + 1:
        return Leaning(from_length - (FIRM if higher == 1 else HABIT))
    if card.rank >= TEN:
        return Leaning(from_length - (HABIT if card.rank > JACK else SLIGHT))
    dummy = now.dummy[card.suit]
    if now.defending and length == dummy.bit_count() >= 4 and top(holding) > lowest(dummy):
        return Leaning(from_length - SLIGHT)
    if view.is_master(card) or (
        now.defending and now.notrump and card.suit == now.opening_suit and length > 2
    ):
        return Leaning(from_length - SLIGHT)
    return Leaning(from_length, "A small {suit} can be spared.")
