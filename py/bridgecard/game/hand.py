"""The cards that one player holds."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from .card import JACK, RANK_LETTERS, RANKS, Card
from .errors import NotationError, quoted
from .strain import SUITS, Strain, plain

# High-card points, by the four honour bits of a holding.
_POINTS = tuple(sum(bit + 1 for bit in range(4) if honours >> bit & 1) for honours in range(16))
_SUIT_BY_SUIT = re.compile(r"([SHDC])([^SHDC]*)")


@dataclass(frozen=True, slots=True)
class Hand:
    """One holding for each suit, clubs first. Bit `rank` of a holding is set when that card is held."""

    holdings: tuple[int, ...]

    @classmethod
    def of(cls, cards: Iterable[Card]) -> Hand:
        holdings = [0, 0, 0, 0]
        for suit, rank in cards:
            holdings[suit] |= 1 << rank
        return cls(tuple(holdings))

    @classmethod
    def parse(cls, text: str, *, whole: bool = True, with_x: bool = False) -> Hand:
        """Read `AK3.AT62.A92.AQ6`, or the same with spaces or suit symbols. A whole hand has 13 cards.

        `with_x` passes over each `x`, for a caller that will choose the small cards."""
        cards: list[Card] = []
        for suit, letters in suits_in(text):
            for letter in re.sub(r"[\s,.:\-–—]", "", letters.replace("X", "") if with_x else letters):
                if letter not in RANKS:
                    raise NotationError(f"The hand {quoted(text)} has {quoted(letter)}, which is not a rank.")
                card = Card(suit, RANKS[letter])
                if card in cards:
                    raise NotationError(f"The hand {quoted(text)} has the {card.symbol} twice.")
                cards.append(card)
        if len(cards) > 13 or (whole and len(cards) < 13):
            raise NotationError(f"The hand {quoted(text)} has {len(cards)} cards, not 13.")
        return cls.of(cards)

    @property
    def lengths(self) -> tuple[int, ...]:
        return tuple(holding.bit_count() for holding in self.holdings)

    @property
    def hcp(self) -> int:
        return sum(_POINTS[holding >> JACK] for holding in self.holdings)

    def ranks(self, suit: Strain) -> tuple[int, ...]:
        """The ranks held in a suit, highest first."""
        holding = self.holdings[suit]
        return tuple(rank for rank in range(14, 1, -1) if holding >> rank & 1)

    def without(self, cards: Iterable[Card]) -> Hand:
        gone = Hand.of(cards).holdings
        return Hand(tuple(held & ~out for held, out in zip(self.holdings, gone, strict=True)))

    def __contains__(self, card: Card) -> bool:
        return bool(self.holdings[card.suit] >> card.rank & 1)

    def __iter__(self) -> Iterator[Card]:
        return (Card(suit, rank) for suit in reversed(SUITS) for rank in self.ranks(suit))

    def __len__(self) -> int:
        return sum(map(int.bit_count, self.holdings))

    def __str__(self) -> str:
        return ".".join("".join(RANK_LETTERS[rank] for rank in self.ranks(suit)) for suit in reversed(SUITS))


def suits_in(text: str) -> list[tuple[Strain, str]]:
    """Each suit of a written hand, and its ranks in capitals."""
    typed = plain(text).replace("10", "T")
    if typed[:1] in ("S", "H", "D", "C"):
        return [(Strain.parse(suit), letters) for suit, letters in _SUIT_BY_SUIT.findall(typed)]
    parts = typed.split(".") if "." in typed else typed.replace(",", " ").split()
    if len(parts) != 4:
        raise NotationError(
            f"The hand {quoted(text)} needs four suits, spades first, such as AK3.AT62.A92.AQ6; "
            f"it has {len(parts)}."
        )
    return list(zip(reversed(SUITS), parts, strict=True))
