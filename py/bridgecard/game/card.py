"""A playing card."""

from __future__ import annotations

from typing import NamedTuple

from .errors import NotationError, quoted
from .strain import SUITS, Strain, plain

RANKS = {letter: rank for rank, letter in enumerate("23456789TJQKA", start=2)}
RANK_LETTERS = {rank: letter for letter, rank in RANKS.items()}
TEN, JACK, QUEEN, KING, ACE = range(10, 15)


class Card(NamedTuple):
    suit: Strain
    rank: int

    @classmethod
    def parse(cls, text: str) -> Card:
        word = plain(text).replace("10", "T").replace(" ", "")
        if len(word) == 2:
            for suit, rank in ((word[0], word[1]), (word[1], word[0])):
                if suit in "CDHS" and rank in RANKS:
                    return cls(SUITS["CDHS".index(suit)], RANKS[rank])
        raise NotationError(f"No such card: {quoted(text)}. Write a suit and a rank, such as SQ or HT.")

    @property
    def symbol(self) -> str:
        return self.suit.symbol + ("10" if self.rank == TEN else RANK_LETTERS[self.rank])

    def __str__(self) -> str:
        return str(self.suit) + RANK_LETTERS[self.rank]


PACK = tuple(Card(suit, rank) for suit in SUITS for rank in range(2, 15))
