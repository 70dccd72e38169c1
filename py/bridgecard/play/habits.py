"""The card that a person plays in each suit when nothing calls for thought: maxims, leads and signals."""

from bridgecard.game import Strain
from bridgecard.game.card import ACE, JACK, TEN

from . import signals
from .holdings import above, below, equals, lowest, ranks, top
from .leads import agreed_lead, trump_lead
from .methods import Methods
from .moment import Moment
from .solver import Holdings


def usual_lead(moment: Moment, methods: Methods, held: Holdings, suit: Strain) -> int:
    """A defender's lead in this suit."""
    holding = held[suit]
    if suit == moment.trumps and not moment.rounds[suit]:
        return trump_lead(holding)
    if not moment.rounds[suit]:
        return agreed_lead(holding, methods, moment.notrump, opening=not moment.play.tricks)
    if methods.preference_for_ruff and signals.gives_ruff(moment, holding, suit):
        return signals.spot(holding, signals.prefers_higher(moment, held, suit))
    best = top(holding)
    sequence = best >= TEN and equals(holding, best, moment.gone[suit]).bit_count() > 1
    if sequence or best == top(moment.live[suit]):
        return best
    # Present count: high from two cards left, low from more.
    return best if holding.bit_count() == 2 else lowest(holding)


def contesting_card(moment: Moment, holding: int, ours: int = 0) -> int | None:
    """The rank with which to win the trick or force an honour, or None when the maxims say to play low.

    `ours` is the side's cards of the suit, as far as the player sees them.
    """
    led, best, place = moment.trick[0], moment.best, len(moment.trick)
    winners = above(holding, best.rank) if best.suit == led.suit else 0
    if not winners:
        return None
    if place == 3:
        return None if moment.partner_winning else lowest(winners)
    if place == 1:
        return lowest(winners) if led.rank >= JACK and _covers(moment, holding) else None
    # Third hand high, but no higher than is needed to beat what fourth hand may hold.
    behind = 0 if led.suit in moment.next_players_voids else moment.live[led.suit] & ~holding & ~ours
    if moment.defending:
        behind = moment.dummy[led.suit] if moment.dummy_to_come else behind & ~moment.dummy[led.suit]
    elif moment.seat != moment.play.dummy:
        behind &= ~moment.dummy[led.suit]
    threats = above(behind, best.rank)
    if moment.partner_winning and (
        not threats or (led.rank >= TEN and (top(holding) < ACE or led.rank > JACK))
    ):
        return None
    enough = above(winners, top(threats)) if threats else winners
    if enough:
        return lowest(enough)
    card = lowest(equals(winners, top(winners), ~(behind | holding)))
    adds_nothing = moment.partner_winning and not above(behind, best.rank) & (1 << card) - 1
    return None if adds_nothing else card


def _covers(moment: Moment, holding: int) -> bool:
    """Whether second hand covers the honour led: only when that can promote a card."""
    suit, led = moment.trick[0]
    if not moment.defending or top(holding) == top(moment.live[suit]):
        return True
    promoted = sum(1 << rank for rank in ranks(below(moment.live[suit], led))[:2])
    if suit == moment.trumps:
        # Partner is short in trumps, so only the hand's own cards can grow.
        return bool(promoted & holding)
    dummy = moment.dummy[suit]
    touching = not moment.dummy_to_come and equals(dummy | 1 << led, led, moment.gone[suit]).bit_count() > 1
    # Cover the last of touching honours, unless the cover would fall first.
    return bool(promoted & ~dummy) and not (touching and holding.bit_count() > 2)


def usual_follow(moment: Moment, methods: Methods, held: Holdings, ours: Holdings = (0, 0, 0, 0)) -> int:
    """The rank played by a hand that can follow suit."""
    holding = held[moment.trick[0].suit]
    if contest := contesting_card(moment, holding, ours[moment.trick[0].suit]):
        return contest
    signal = signals.signal_due(moment, methods) if moment.defending else None
    return signals.signal_card(signal, moment, methods, held) if signal else lowest(holding)


def usual_discard(moment: Moment, methods: Methods, held: Holdings, suit: Strain) -> int:
    """The rank played from this suit by a hand that cannot follow: a discard, or the cheapest useful ruff."""
    if suit == moment.trumps:
        over = above(held[suit], moment.best.rank) if moment.best.suit == suit else 0
        return ranks(over or held[suit])[-1]
    way = signals.discard_due(moment, methods) if moment.defending else None
    return signals.discard_card(way, moment, held, suit) if way else lowest(held[suit])
