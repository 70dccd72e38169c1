"""A hand as a bidder looks at it."""

from functools import lru_cache
from typing import NamedTuple

from bridgecard.game import Hand

from .cells import cell_of


class Suit(NamedTuple):
    """The cards held in one suit. Each honour is 1 when it is held."""

    length: int
    hcp: int
    ace: int
    king: int
    queen: int
    jack: int
    ten: int
    nine: int

    @property
    def stoppers(self) -> int:
        """How often it should stop the run of the suit at notrump: 0, 1 or 2."""
        length, _, ace, king, queen, jack, ten, _ = self
        if (ace and king) or (ace + king + queen + jack >= 2 and ace + king and length >= 3 + (not queen)):
            return 2
        guarded = (king and length >= 2) or (queen and length >= 3) or (jack and length >= 5 - ten)
        return int(bool(ace or guarded))

    @property
    def losers(self) -> int:
        return min(self.length, 3) - sum((self.ace, self.king, self.queen)[: self.length])

    @property
    def quick_tricks(self) -> float:
        if self.ace:
            return 2 if self.king else 1.5 if self.queen else 1
        return (1 if self.queen else 0.5) if self.king and self.length > 1 else 0

    @property
    def playing_tricks(self) -> float:
        """Tricks it should take as trumps, or once established."""
        tops = min(self.length, 3) - self.losers
        unsupported = 0.5 * (tops > 0 and not self.ace) + 0.5 * (self.queen and not self.king and tops > 0)
        fillers = 0.5 * (self.jack and 0 < tops < 3 and self.length > 2)
        return max(0, tops - unsupported + fillers) + max(0, self.length - 3 - 0.5 * (self.length == 4))


class Holding:
    """`suits` and `shape` are indexed by suit, clubs first."""

    __slots__ = ("cell", "hand", "hcp", "shape", "suits", "worth")

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.suits = tuple(map(suit_of, hand.holdings))
        self.shape = tuple(suit.length for suit in self.suits)
        self.hcp = sum(suit.hcp for suit in self.suits)
        self.cell = cell_of(self.shape, self.hcp)
        # Points as an expert would adjust them; the mean adjustment is about nothing.
        self.worth = self.hcp + sum(map(_adjustment, self.suits)) - 0.5


def suit_of(cards: int) -> Suit:
    ace, king, queen, jack, ten, nine = (cards >> rank & 1 for rank in range(14, 8, -1))
    return Suit(cards.bit_count(), 4 * ace + 3 * king + 2 * queen + jack, ace, king, queen, jack, ten, nine)


def _adjustment(suit: Suit) -> float:
    honours = 0.3 * (suit.ace + suit.ten) + 0.1 * suit.nine - 0.2 * suit.queen - 0.15 * suit.jack
    unguarded = (suit.length == 1 and suit.hcp in (1, 2, 3)) or (
        suit.length == 2 and suit.hcp and not suit.ace + suit.king
    )
    return honours + 0.4 * max(0, suit.length - 4) - 0.5 * bool(unguarded)


@lru_cache(maxsize=64)
def holding_of(hand: Hand) -> Holding:
    return Holding(hand)
