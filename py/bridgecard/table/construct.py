"""Laying out a deal card by card."""

from __future__ import annotations

from collections.abc import Mapping

from ..game import SEATS, BridgeError, Card, Hand, Seat

Layout = Mapping[Seat, Hand]


def read_hand(text: str) -> Hand:
    """Up to thirteen cards; a blank is none."""
    return Hand.parse(text, whole=False) if text.strip() else Hand.of(())


def read_layout(hands: Mapping[str, str]) -> Layout:
    return {seat: read_hand(hands.get(str(seat), "")) for seat in SEATS}


def with_hand(layout: Layout, seat: Seat, hand: Hand) -> Layout:
    for other in SEATS:
        for card in hand:
            if other != seat and card in layout[other]:
                raise BridgeError(f"The {card.symbol} is already dealt to {other.word}.")
    if len(hand) > 13:
        raise BridgeError(f"{seat.word} already has 13 cards.")
    return {**layout, seat: hand}


def without_card(layout: Layout, seat: Seat, card: Card) -> Layout:
    if card not in layout[seat]:
        raise BridgeError(f"{seat.word} does not hold the {card.symbol}.")
    return {**layout, seat: layout[seat].without([card])}


def toggled(layout: Layout, seat: Seat, card: Card) -> Layout:
    """Give the card to this seat, or take it back if it is there already."""
    if card in layout[seat]:
        return without_card(layout, seat, card)
    return with_hand(layout, seat, Hand.of([*layout[seat], card]))
