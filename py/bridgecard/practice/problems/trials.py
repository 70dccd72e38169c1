"""The positions that a theme is put to the solver in: lines of play, and the deal with one thing changed."""

from typing import NamedTuple

from ...game import SUITS, Card, Deal, Hand, Play, Seat, Strain
from ...game.card import TEN
from .hands import DECLARER, DEFENDERS, DUMMY, holder, length, top_tricks


class Trial(NamedTuple):
    """From here, with best play on both sides, the contract must make or must fail."""

    deal: Deal
    play: Play
    makes: bool


def exchanged(deal: Deal, one: Card, other: Card) -> Deal:
    swap = {one: other, other: one}
    return Deal(tuple(Hand.of(swap.get(card, card) for card in hand) for hand in deal.hands))


def cards_of(deal: Deal, seat: Seat, suit: Strain, play: Play) -> list[Card]:
    """Those not yet played, highest first."""
    return [card for card in deal[seat].without(play.cards) if card.suit is suit]


def demoted(deal: Deal, cards: list[Card], play: Play) -> Deal:
    """Each of these cards of declarer's side changes places with the defenders' lowest in its suit."""
    for card in cards:
        theirs = [each for seat in DEFENDERS for each in cards_of(deal, seat, card.suit, play)]
        deal = exchanged(deal, card, min(*theirs, card))
    return deal


def handed_over(deal: Deal, giver: Seat, suit: Strain, play: Play) -> Deal | None:
    """The giver's lowest card in the suit goes to his partner, for a small card of a side suit not yet led.

    That is the one in which the partner's length is most to spare."""
    taker, kept = giver.partner, (suit, play.contract.strain)
    spare = [
        cards[-1]
        for each in SUITS
        if each not in kept and (cards := cards_of(deal, taker, each, play)) and cards[-1].rank < TEN
    ]
    if not spare:
        return None
    back = max(spare, key=lambda card: length(deal, taker, card.suit) - length(deal, giver, card.suit))
    return exchanged(deal, cards_of(deal, giver, suit, play)[-1], back)


def after_a_round(deal: Deal, play: Play, suit: Strain, win: bool, keep: Strain | None = None) -> Play | None:
    """The end of the trick in progress, or a new one in this suit. Nothing if it cannot go as asked.

    Declarer wins it with a top card, the short hand's first, or plays low from both hands. The defenders
    play low, unless he is ducking their suit: then they go on with their highest cards. A hand that
    cannot follow throws a small card, but none of the suit to `keep`."""
    ours = sorted((DECLARER, DUMMY), key=lambda seat: length(deal, seat, suit))
    against = [card for seat in DEFENDERS for card in cards_of(deal, seat, suit, play)]
    best = max((card.rank for card in (*against, *play.current.cards)), default=0)
    tops = (card for seat in ours for card in cards_of(deal, seat, suit, play) if card.rank > best)
    winner, tricks = next(tops, None) if win else None, len(play.tricks)
    if win and winner is None:
        return None
    while len(play.tricks) == tricks:
        seat = play.turn
        cards = cards_of(deal, seat, suit, play)
        if winner and holder(deal, winner) is seat:
            card = winner
        elif cards:
            card = cards[0] if seat in DEFENDERS and not win else cards[-1]
        elif play.current.cards:
            idle = (
                each for each in play.legal_cards(deal[seat]) if each.suit not in (keep, play.contract.strain)
            )
            card = min(
                idle,
                key=lambda each: (top_tricks(deal, each.suit) - length(deal, seat, each.suit), each.rank),
            )
        else:
            return None
        play = play.after(card)
    return play if (play.current.leader in DEFENDERS) != win else None
