"""Four hands: of thirteen cards, or fewer in an ending, and in a problem not all known."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from .card import PACK, Card
from .errors import NotationError, PartialDealError, quoted
from .hand import Hand
from .seat import SEATS, Seat


@dataclass(frozen=True, slots=True)
class Deal:
    """The hands of North, East, South and West. Each has the cards that are known to be in it."""

    hands: tuple[Hand, ...]

    @classmethod
    def parse(cls, text: str, *, whole: bool = True) -> Deal:
        """Unless it must be `whole`, hands may be short, and `-` is one that is unknown."""
        given = {seat: Hand.parse(part, whole=whole) for seat, part in written_hands(text).items()}
        return cls.of(given) if whole else cls.partial(given)

    @classmethod
    def partial(cls, given: Mapping[Seat, Hand]) -> Deal:
        """The deal with only these cards known. Three whole hands settle the fourth."""
        if sum(len(hand) == 13 for hand in given.values()) == 3:
            return cls.of(given)
        if not _holders(given):
            raise NotationError("The deal has no cards.")
        return cls(tuple(given.get(seat, Hand.of(())) for seat in SEATS))

    @classmethod
    def of(cls, given: Mapping[Seat, Hand], generator: Random | None = None) -> Deal:
        """The deal with these cards in these hands. The rest are shuffled out by the generator;
        without one, only a single hand may be short, and it gets what is left."""
        holder = _holders(given)
        held = [list(given.get(seat, ())) for seat in SEATS]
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

    @property
    def size(self) -> int:
        """The cards in each hand, and so the tricks to play. The longest hand tells."""
        return max(map(len, self.hands))

    @property
    def is_ending(self) -> bool:
        return self.size < 13

    @property
    def unknown(self) -> tuple[Seat, ...]:
        """The seats with cards that are not known."""
        size = self.size
        return tuple(seat for seat in SEATS if len(self[seat]) < size)

    @property
    def is_whole(self) -> bool:
        return all(len(hand) == 13 for hand in self.hands)

    def check_whole(self) -> None:
        """For whatever needs all 52 cards."""
        if self.is_whole:
            return
        *others, last = [seat.word for seat in self.unknown] or [""]
        hands = f"the {', '.join(others)} and {last} hands are" if others else f"the {last} hand is"
        lack = f"this is a {self.size}-card ending" if self.is_ending else f"{hands} not known"
        raise PartialDealError(f"All 52 cards are needed here, but {lack}.")

    def turned(self, turns: int) -> Deal:
        """Every hand moves so many seats clockwise."""
        return Deal(tuple(self[seat.after(-turns)] for seat in SEATS))

    def __getitem__(self, seat: Seat) -> Hand:
        return self.hands[seat]

    def __str__(self) -> str:
        return "N:" + " ".join(str(hand) if any(hand.holdings) else "-" for hand in self.hands)


def written_hands(text: str) -> dict[Seat, str]:
    """The text of each hand that a deal such as `N:AK3.AT62.A92.AQ6 - - -` gives."""
    first, colon, rest = str(text).strip().partition(":")
    parts = (rest if colon else first).split()
    if len(parts) != 4:
        raise NotationError(f"The deal {quoted(text)} needs four hands; it has {len(parts)}.")
    start = Seat.parse(first) if colon else Seat.NORTH
    return {start.after(turn): part for turn, part in enumerate(parts) if part.strip(".-")}


def _holders(given: Mapping[Seat, Hand]) -> dict[Card, Seat]:
    holder: dict[Card, Seat] = {}
    for seat in SEATS:
        for card in given.get(seat, ()):
            if holder.setdefault(card, seat) != seat:
                raise NotationError(f"{holder[card].word} and {seat.word} both hold the {card.symbol}.")
    return holder
