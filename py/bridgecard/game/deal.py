"""Four hands of thirteen cards."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from .card import PACK, Card
from .errors import NotationError, quoted
from .hand import Hand
from .seat import SEATS, Seat


@dataclass(frozen=True, slots=True)
class Deal:
    """The hands of North, East, South and West."""

    hands: tuple[Hand, ...]

    @classmethod
    def parse(cls, text: str) -> Deal:
        first, colon, rest = str(text).strip().partition(":")
        parts = (rest if colon else first).split()
        if len(parts) != 4:
            raise NotationError(f"The deal {quoted(text)} needs four hands; it has {len(parts)}.")
        start = Seat.parse(first) if colon else Seat.NORTH
        hands = tuple(Hand.parse(parts[(seat - start) % 4]) for seat in SEATS)
        holder: dict[Card, Seat] = {}
        for seat, hand in zip(SEATS, hands, strict=True):
            for card in hand:
                if holder.setdefault(card, seat) != seat:
                    raise NotationError(f"{holder[card].word} and {seat.word} both hold the {card.symbol}.")
        return cls(hands)

    @classmethod
    def random(cls, generator: Random) -> Deal:
        pack = list(PACK)
        generator.shuffle(pack)
        return cls(tuple(Hand.of(pack[seat::4]) for seat in range(4)))

    def __getitem__(self, seat: Seat) -> Hand:
        return self.hands[seat]

    def __str__(self) -> str:
        return "N:" + " ".join(map(str, self.hands))
