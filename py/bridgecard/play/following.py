"""Following suit: the maxim or signal that names a card, and how much it takes to play another."""

from bridgecard.game import Card
from bridgecard.game.card import JACK, TEN

from . import habits
from .holdings import above, equals, lowest
from .leaning import AGREED, FIRM, HABIT, SLIGHT, Leaning
from .methods import Methods
from .view import View


def usual(view: View, methods: Methods) -> tuple[int, Leaning]:
    return habits.usual_follow(view.now, methods, view.held, view.ours), Leaning()


def maxim(view: View, methods: Methods, card: Card) -> str:
    """Nothing, unless this is the usual card with which to follow suit."""
    now = view.now
    if not now.trick or card != (now.trick[0].suit, usual(view, methods)[0]):
        return ""
    takes = card.suit == now.best.suit and card.rank > now.best.rank and view.is_master(card)
    if takes and not now.partner_winning and not (now.defending and contests(view)):
        return "Win the trick as cheaply as you can."
    return _why_high(view, card) if contests(view) else _why_low(view, card)


def contests(view: View) -> bool:
    """Whether the maxims say to try for the trick."""
    suit = view.now.trick[0].suit
    return habits.contesting_card(view.now, view.held[suit], view.ours[suit]) is not None


def departure(view: View, card: Card, usual: int) -> float:
    """What a card must gain over the usual rank."""
    now, holding = view.now, view.held[card.suit]
    place, least = len(now.trick), AGREED if now.defending else SLIGHT
    beats = card.suit == now.best.suit and card.rank > now.best.rank
    contesting = contests(view)
    if card.rank < usual:
        if not contesting or not now.defending:
            # Declarer's finesses and ducks are matters of calculation.
            return least
        holds_up = now.notrump and view.is_master(Card(card.suit, usual)) and place == 3
        return HABIT if place == 1 or holds_up or beats else FIRM
    if contesting:
        # A higher card than the job needs.
        return 2 * FIRM if place == 3 else FIRM if now.defending else HABIT
    if card.rank < TEN:
        return least
    if not beats or place == 3:
        return FIRM if now.defending or not beats else HABIT
    supported = view.is_master(card) or equals(holding, card.rank, now.gone[card.suit]).bit_count() > 1
    if not now.defending:
        return least
    if supported or (place == 1 and now.best.rank >= TEN):
        return HABIT
    # A lone honour in second seat saves declarer a guess, which no layout shows: there he never misguesses.
    return 2 * FIRM if place == 1 else FIRM


def _why_high(view: View, card: Card) -> str:
    place = len(view.now.trick)
    if place == 3:
        return "Win the trick as cheaply as you can."
    if place == 1:
        return (
            "Take the honour that was led."
            if view.is_master(card)
            else "Cover an honour with an honour: it may promote a lower card for your side."
        )
    kept = above(view.held[card.suit], card.rank)
    return "Third hand high, but no higher than is needed." if kept else "Third hand high."


def _why_low(view: View, card: Card) -> str:
    now, holding = view.now, view.held[card.suit]
    if now.partner_winning:
        return "Your side is winning the trick so far."
    if now.best.suit != card.suit or not above(holding, now.best.rank):
        return (
            "You cannot win this trick."
            if card.rank > lowest(holding)
            else "You cannot win this trick: play low."
        )
    if now.best.rank >= JACK:
        return "Do not cover: it is unlikely to promote anything for your side."
    return "Second hand low."
