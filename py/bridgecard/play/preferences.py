"""The cards worth solving, and how much a person would lean toward each.

A leaning is counted in tricks. It is small, so it settles only what the samples leave equal or nearly so.
"""

from collections.abc import Mapping

from bridgecard.bidding.engine.inference.picture import Picture
from bridgecard.game import SUITS, Card, Seat, Strain
from bridgecard.game.card import JACK, TEN

from . import habits, signals
from .holdings import above, equals, lowest, ranks, top
from .leads import appeal
from .methods import Discard, Methods
from .view import View

AGREED = 0.03
"""For the card that the agreements name, since partner will read it."""
HABIT = 0.012
NUDGE = 0.004
OPENING_APPEAL = 0.35
"""The share of a holding's appeal that counts beside the few samples that an opening lead can afford."""


def candidates(view: View, methods: Methods, pictures: Mapping[Seat, Picture]) -> dict[Card, float]:
    """One card from each group of equals, with its leaning."""
    now, held = view.now, view.held
    if not view.past:
        return _opening_leads(view, methods, pictures)
    following = bool(now.trick) and held[now.trick[0].suit] != 0
    leanings: dict[Card, float] = {}
    for suit in [now.trick[0].suit] if following else [suit for suit in SUITS if held[suit]]:
        if following:
            usual, leaning = habits.usual_follow(now, methods, held), 0.0
        elif now.trick:
            usual, leaning = habits.usual_discard(now, methods, held, suit), _to_throw(view, methods, suit)
        elif now.defending:
            usual, leaning = habits.usual_lead(now, methods, held, suit), _to_switch(view, suit)
        else:
            usual, leaning = _declarers_lead(view, suit)
        for group in _groups(view, suit):
            if group >> usual & 1:
                leanings[Card(suit, usual)] = leaning + (AGREED if now.defending else HABIT)
            else:
                rank = top(group) if not now.trick and top(group) >= TEN else lowest(group)
                # Failing the usual card: the cheapest, or the next best for a high signal.
                leanings[Card(suit, rank)] = leaning - NUDGE / 10 * (
                    usual - rank if rank < usual < TEN else rank
                )
    return leanings


def _groups(view: View, suit: Strain) -> list[int]:
    """The holding split into equals. Early on, when solving is dear, small cards count as equal too."""
    now, holding = view.now, view.held[suit]
    groups = list(dict.fromkeys(equals(holding, rank, now.gone[suit]) for rank in ranks(holding)))
    if len(view.play.tricks) >= 4:
        return groups
    to_beat = now.best.rank if now.trick and now.best.suit == suit else 0
    small = [group for group in groups if above(now.live[suit], top(group)).bit_count() >= 7]
    winning = sum(group for group in small if top(group) > to_beat)
    return [
        group for group in (*(g for g in groups if g not in small), winning, sum(small) - winning) if group
    ]


def _opening_leads(view: View, methods: Methods, pictures: Mapping[Seat, Picture]) -> dict[Card, float]:
    """The agreed card from each suit and no other: partner builds the whole defence on it."""
    now, leads = view.now, {}
    for suit in SUITS:
        if holding := view.held[suit]:
            partner = pictures.get(now.seat.partner)
            bid_by_partner = partner is not None and partner.lengths[suit][0] >= 4
            worth = appeal(holding, now.notrump, suit == now.trumps) + 0.2 * bid_by_partner
            leads[Card(suit, habits.usual_lead(now, methods, view.held, suit))] = worth * OPENING_APPEAL
    return leads


def _to_switch(view: View, suit: Strain) -> float:
    now = view.now
    cashing = top(view.held[suit]) == top(now.live[suit]) and now.rounds[suit] > 0
    return HABIT * cashing + NUDGE * (suit == now.opening_suit)


def _declarers_lead(view: View, suit: Strain) -> tuple[int, float]:
    """Draw trumps, then take sure winners; a suit with a guess in it waits until more is known."""
    now, holding = view.now, view.held[suit]
    opposite = now.still_held(view.hands[now.seat.partner].holdings)[suit]
    theirs = view.unseen.holdings[suit]
    winners = above(holding | opposite, top(theirs)) if theirs else holding | opposite
    # High cards go first from the short hand.
    cash = winners & holding and (holding.bit_count() <= opposite.bit_count() or not winners & opposite)
    solid = top(holding) >= TEN and equals(holding | opposite, top(holding), now.gone[suit]).bit_count() > 1
    rank = top(holding) if cash or (solid and not winners) else lowest(holding)
    if suit == now.trumps:
        return rank, 2 * HABIT if theirs else -NUDGE
    sure = winners.bit_count() >= min(max(holding.bit_count(), opposite.bit_count()), theirs.bit_count())
    return rank, HABIT if sure else NUDGE if solid and not winners else 0.0


def _to_throw(view: View, methods: Methods, suit: Strain) -> float:
    """Ruff what the other side is winning; otherwise throw from length, and keep winners and guards."""
    now, holding = view.now, view.held[suit]
    if suit == now.trumps:
        wins = now.best.suit != suit or top(holding) > now.best.rank
        return HABIT if wins and not now.partner_winning else -3 * HABIT
    higher = above(now.live[suit], top(holding)).bit_count()
    leaning = NUDGE / 4 * holding.bit_count()
    if top(holding) >= JACK and holding.bit_count() <= higher + 1:
        leaning -= HABIT
    if lowest(holding) > top(view.unseen.holdings[suit]) or lowest(holding) >= TEN:
        leaning -= HABIT
    way = signals.discard_due(now, methods) if now.defending else None
    if way in (Discard.LAVINTHAL, Discard.REVOLVING) and suit == signals.wanted_suit(now, view.held):
        leaning -= AGREED
    return leaning
