"""The cards worth solving, each with the leaning that the samples must overcome."""

from bridgecard.game import SUITS, Card, Strain
from bridgecard.game.card import TEN

from . import discarding, following, leading, opening
from .auction_clues import AuctionClues
from .holdings import above, equals, lowest, ranks, top
from .leaning import NUDGE, Leaning
from .methods import Methods
from .view import View


def candidates(view: View, methods: Methods, auction: AuctionClues) -> dict[Card, Leaning]:
    """One card from each group of equals, with its leaning."""
    now, held = view.now, view.held
    if not view.past:
        return opening.leads(view, methods, auction)
    follows = bool(now.trick) and held[now.trick[0].suit] != 0
    leanings: dict[Card, Leaning] = {}
    for suit in [now.trick[0].suit] if follows else [suit for suit in SUITS if held[suit]]:
        if follows:
            (usual, leaning), departure = following.usual(view, methods), following.departure
        elif now.trick:
            (usual, leaning), departure = discarding.usual(view, methods, suit), discarding.departure
        else:
            (usual, leaning), departure = leading.usual(view, methods, auction, suit), leading.departure
        for group in _groups(view, suit):
            if group >> usual & 1:
                leanings[Card(suit, usual)] = leaning
                continue
            rank = top(group) if not now.trick and top(group) >= TEN else lowest(group)
            # Failing the usual card: the cheapest, or the next best for a high signal.
            distance = NUDGE / 10 * (usual - rank if rank < usual < TEN else rank)
            card = Card(suit, rank)
            leanings[card] = Leaning(leaning.tricks - departure(view, card, usual) - distance)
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
