"""Four hands of thirteen cards."""

from __future__ import annotations

from collections.abc import Mapping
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
        given = {start.after(turn): part for turn, part in enumerate(parts) if part.strip(".-")}
        return cls.of({seat: Hand.parse(part) for seat, part in given.items()})

    @classmethod
    def of(cls, given: Mapping[Seat, Hand], generator: Random | None = None) -> Deal:
        """The deal with these cards in these hands. The rest are shuffled out by the generator;
        without one, only a single hand may be short, and it gets what is left."""
        holder: dict[Card, Seat] = {}
        held = [list(given.get(seat, ())) for seat in SEATS]
        for seat in SEATS:
            for card in held[seat]:
                if holder.setdefault(card, seat) != seat:
                    raise NotationError(f"{holder[card].word} and {seat.word} both hold the {card.symbol}.")
        short = [seat for seat in SEATS if len(held[seat]) < 13]
        if len(short) > 1 and generator is None:
            counts = ", ".join(f"{seat.word} has {len(held[seat])}" for seat in short)
            raise NotationError(f"Each hand needs 13 cards: {counts}.")
        rest = [card for card in PACK if card not in holder]
        if generator:
            generator.shuffle(rest)
        for seat in short:
            held[seat] += [rest.pop() for _ in range(13 - len(held[seat]))]
        return cls(tuple(map(Hand.of, held)))

    @classmethod
    def random(cls, generator: Random) -> Deal:
        pack = list(PACK)
        generator.shuffle(pack)
        return cls(tuple(Hand.of(pack[seat::4]) for seat in range(4)))

    def turned(self, turns: int) -> Deal:
        """Every hand moves so many seats clockwise."""
        return Deal(tuple(self[seat.after(-turns)] for seat in SEATS))

    def __getitem__(self, seat: Seat) -> Hand:
        return self.hands[seat]

    def __str__(self) -> str:
        return "N:" + " ".join(map(str, self.hands))
