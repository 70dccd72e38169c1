"""A contract: a level and a strain, doubled or not, and who plays it."""

from __future__ import annotations

import re
from dataclasses import dataclass

from .errors import NotationError, quoted
from .seat import Seat
from .strain import Strain, plain

_CONTRACT = re.compile(r"([1-7])(NT?|[CDHS])(XX|X|REDOUBLED|DOUBLED|RDBL|DBL|R|D|)")


@dataclass(frozen=True, slots=True)
class Contract:
    level: int
    strain: Strain
    declarer: Seat
    doubled: int = 0  # 1 doubled, 2 redoubled

    @classmethod
    def parse(cls, text: str, declarer: Seat = Seat.SOUTH) -> Contract:
        found = _CONTRACT.fullmatch(plain(text).replace(" ", ""))
        if not found:
            raise NotationError(f"{quoted(text)} is not a contract: write it like 3NT, 4SX or 6HXX.")
        level, strain, risk = found.groups()
        doubled = 2 if risk == "XX" or risk.startswith("R") else 1 if risk else 0
        return cls(int(level), Strain.parse(strain), declarer, doubled)

    @property
    def tricks_needed(self) -> int:
        return self.level + 6

    @property
    def symbol(self) -> str:
        return f"{self.level}{self.strain.symbol}{'X' * self.doubled}"

    def __str__(self) -> str:
        return f"{self.level}{self.strain!s}{'X' * self.doubled}"
