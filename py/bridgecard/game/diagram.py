"""The hands as a file gives them: whole, short or missing, with `x` for small cards or a dot astray."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import combinations

from .card import PACK, Card
from .deal import Deal
from .errors import NotationError, quoted
from .hand import Hand, suits_in
from .seat import SEATS, Seat

# So many cards short of a full hand are a slip of the pen, and not a teacher's choice.
NEARLY_WHOLE = range(10, 13)


def read_diagram(written: Mapping[Seat, str]) -> tuple[Deal, list[str]]:
    """The deal, and what was guessed."""
    written = {seat: text for seat, text in written.items() if text.strip(" .-?")}
    miscounted = {seat: text for seat, text in written.items() if "." in text and text.count(".") != 3}
    given = {
        seat: Hand.parse(text, whole=False, with_x=True)
        for seat, text in written.items()
        if seat not in miscounted
    }
    for seat, text in miscounted.items():
        given[seat] = _only_reading(text, {card for hand in given.values() for card in hand})
    guesses = []
    if small := {seat: text for seat, text in written.items() if "x" in text.lower()}:
        for seat, text in small.items():
            given[seat] = _with_small_cards(given, seat, text)
        guesses.append("Each x is read as the lowest card left in its suit.")
    deal = Deal.partial(given)
    _check_lengths(deal)
    guesses += [
        f"{seat.word} is given {len(hand)} of 13 cards, and gets those left over."
        for seat, hand in given.items()
        if 0 < len(hand) < len(deal[seat])
    ]
    return deal, guesses


def _only_reading(text: str, taken: set[Card]) -> Hand:
    """With a dot too many or too few beside a void, the other hands show which suit is which."""
    held = list(filter(None, text.split(".")))
    readings = []
    for places in combinations(range(4), len(held)) if len(held) <= 4 else ():
        suits = dict(zip(places, held, strict=True))
        hand = Hand.parse(".".join(suits.get(place, "") for place in range(4)), whole=False)
        if taken.isdisjoint(hand):
            readings.append(hand)
    return readings[0] if len(readings) == 1 else Hand.parse(text)


def _with_small_cards(given: Mapping[Seat, Hand], seat: Seat, text: str) -> Hand:
    cards = list(given[seat])
    for suit, letters in suits_in(text):
        free = [card for card in PACK if card.suit == suit and all(card not in h for h in given.values())]
        if letters.count("X") > len(free):
            raise NotationError(f"With the hand {quoted(text)}, there are more than 13 {suit.word}.")
        cards += free[: letters.count("X")]
    if len(cards) > 13:
        raise NotationError(f"The hand {quoted(text)} has {len(cards)} cards, not 13.")
    return Hand.of(cards)


def _check_lengths(deal: Deal) -> None:
    lengths = {seat: len(deal[seat]) for seat in SEATS if len(deal[seat])}
    is_even = len(set(lengths.values())) == 1
    is_slip = any(length in NEARLY_WHOLE for length in lengths.values())
    if (is_slip and (len(lengths) < 3 or not is_even)) or (deal.is_ending and not is_even):
        counts = ", ".join(f"{seat.word} has {length}" for seat, length in lengths.items() if length < 13)
        need = "13 cards" if is_slip else "13 cards, or in an ending the same number"
        raise NotationError(f"Each hand needs {need}: {counts}.")
