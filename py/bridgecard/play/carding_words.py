"""What a defender's lead, signal or discard tells partner, in a player's words."""

from bridgecard.game import Card, Strain
from bridgecard.game.card import ACE, KING, QUEEN, TEN

from . import habits, signals
from .holdings import lowest, ranks
from .methods import Discard, Methods, Signal
from .moment import Moment
from .solver import Holdings
from .view import View

_PLACES = ("Top", "Second highest", "Third best", "Fourth best", "Fifth best")
_HONOURS = {ACE: "ace", KING: "king", QUEEN: "queen"}
# What a signal says when its question is answered no, and yes.
_MESSAGES = {
    Signal.ATTITUDE: ("discourages this suit", "encourages this suit"),
    Signal.COUNT: ("shows an odd number", "shows an even number"),
    Signal.SMITH: (
        "discourages the suit first led (Smith echo)",
        "encourages the suit first led (Smith echo)",
    ),
    Signal.SUIT_PREFERENCE: ("points to the lower side suit", "points to the higher side suit"),
}


def message(view: View, methods: Methods, card: Card) -> str:
    """Nothing, unless this is the card of its suit that the defenders' agreements name."""
    now, held, suit = view.now, view.held, card.suit
    if not now.defending:
        return ""
    if not now.trick:
        agreed = card.rank == habits.usual_lead(now, methods, held, suit)
        return _lead(now, methods, held[suit], card) if agreed else ""
    if suit == now.trick[0].suit:
        due = None if habits.contesting_card(now, held[suit]) else signals.signal_due(now, methods)
        agreed = card.rank == habits.usual_follow(now, methods, held)
        return _signal(due, now, methods, held) if due and agreed else ""
    way = None if suit == now.trumps else signals.discard_due(now, methods)
    agreed = card.rank == habits.usual_discard(now, methods, held, suit)
    return _discard(way, now, held, suit) if way and agreed else ""


def _lead(moment: Moment, methods: Methods, holding: int, card: Card) -> str:
    """Why the usual lead from this holding is this card."""
    cards = ranks(holding)
    place, touches_lower = cards.index(card.rank), card.rank - 1 in cards
    if moment.rounds[card.suit]:
        return "The higher of two cards left." if len(cards) == 2 and not place and card.rank < TEN else ""
    if card.suit == moment.trumps:
        return ""
    if len(cards) == 1:
        return "A singleton, hoping for a ruff." if not moment.notrump and not moment.play.tricks else ""
    if len(cards) == 2:
        return "From a doubleton, you lead the lower card." if place else "Top of a doubleton."
    if card.rank >= KING and (asked := signals.asked_by(card.rank, methods)):
        return f"By your leads, the {_HONOURS[card.rank]} asks partner for {asked.name.lower()}."
    if card.rank >= TEN and touches_lower and card.rank + 1 not in cards:
        return "Top of an interior sequence." if place else "Top of a sequence."
    if card.rank >= TEN - 1 and card.rank + 1 in cards and place < 3:
        return "Your agreed lead from this holding."
    if card.rank == ACE:
        return "" if moment.notrump else "Do not underlead an ace against a suit contract."
    if not place:
        return "Top of nothing." if card.rank < TEN else "Your agreed lead from this holding."
    low = place >= len(_PLACES) or place == 2 == len(cards) - 1
    return f"{'Low' if low else _PLACES[place]}, by your agreed leads."


def _signal(due: Signal, moment: Moment, methods: Methods, held: Holdings) -> str:
    """Nothing, when the hand has no card with which to say it."""
    holding = held[moment.trick[0].suit]
    rank = signals.signal_card(due, moment, methods, held)
    if due is Signal.FOSTER:
        if signals.can_echo(moment, holding):
            return "Foster echo: play your second highest."
        return _signal(methods.to_partner, moment, methods, held)
    if due is Signal.TRUMP_COUNT:
        return "High-low in trumps shows an odd number." if rank > lowest(holding) else ""
    yes = signals.says_yes(due, moment, held)
    high = yes != signals.is_reversed(due, methods)
    if high != (rank > lowest(holding)):
        return ""
    led = moment.trick[0].rank
    is_asked = len(moment.trick) == 2 and signals.asked_by(led, methods) is due
    why = f"Partner's {_HONOURS[led]} asks for {due.name.lower()}:" if is_asked else "By your signals,"
    return f"{why} a {'high' if high else 'low'} card {_MESSAGES[due][yes]}."


def _discard(way: Discard, moment: Moment, held: Holdings, suit: Strain) -> str:
    """Nothing, when the hand has no card with which to say it."""
    holding, rank = held[suit], signals.discard_card(way, moment, held, suit)
    likes, high = signals.likes_suit(holding), rank > lowest(holding)
    verb = "encourages" if likes else "discourages"
    if rank >= TEN:
        return ""
    if way is Discard.DODDS:
        asked, kind = signals.dodds_asks_for(moment, Card(suit, rank)), "odd" if rank % 2 else "even"
        if asked is not None and signals.likes_suit(held[asked]):
            return f"By your discards, an {kind} card asks for {asked.word}."
        return f"By your discards, an odd card discourages {suit.word}." if rank % 2 and not likes else ""
    if way is Discard.ODD_EVEN:
        fits = signals.encourages(way, rank) == likes
        return f"By your discards, an {'odd' if likes else 'even'} card {verb} {suit.word}." if fits else ""
    if high != signals.discards_high(way, moment, held, suit):
        return ""
    if way in signals.COUNT_DISCARDS:
        verb = f"shows an {'odd' if holding.bit_count() % 2 else 'even'} number of"
    if way in (Discard.LAVINTHAL, Discard.REVOLVING):
        verb, suit = "points to", signals.suit_asked_for(moment, held, suit)
    return f"By your discards, a {'high' if high else 'low'} one {verb} {suit.word}."
