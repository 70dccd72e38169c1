"""The four suits and notrump, in bidding order."""

from __future__ import annotations

from enum import IntEnum

from .errors import NotationError, quoted

_TO_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")


def plain(text: object) -> str:
    """Typed text in capitals, with letters for suit symbols."""
    return str(text).translate(_TO_LETTERS).strip().upper()


class Strain(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3
    NOTRUMP = 4

    @classmethod
    def parse(cls, text: str) -> Strain:
        word = plain(text)
        for strain in cls:
            if word in (strain.name, strain.name[0], str(strain)):
                return strain
        raise NotationError(f"{quoted(text)} is not a suit or notrump: write C, D, H, S or NT.")

    @property
    def symbol(self) -> str:
        return ("♣", "♦", "♥", "♠", "NT")[self]

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def is_major(self) -> bool:
        return self in MAJORS

    @property
    def is_minor(self) -> bool:
        return self in MINORS

    @property
    def game_level(self) -> int:
        return (5, 5, 4, 4, 3)[self]

    def __str__(self) -> str:
        return ("C", "D", "H", "S", "NT")[self]


STRAINS = tuple(Strain)
SUITS = STRAINS[:4]
MINORS = STRAINS[:2]
MAJORS = STRAINS[2:4]
