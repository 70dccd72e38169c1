"""The four seats, and who is vulnerable."""

from __future__ import annotations

from enum import Enum, IntEnum

from .errors import NotationError, quoted


class Seat(IntEnum):
    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3

    @classmethod
    def parse(cls, text: str) -> Seat:
        word = str(text).strip().upper()
        for seat in cls:
            if word in (seat.name, seat.name[0]):
                return seat
        raise NotationError(f"{quoted(text)} is not a seat: write N, E, S or W.")

    def after(self, turns: int) -> Seat:
        return SEATS[(self + turns) % 4]

    @property
    def lho(self) -> Seat:
        return self.after(1)

    @property
    def partner(self) -> Seat:
        return self.after(2)

    @property
    def rho(self) -> Seat:
        return self.after(3)

    @property
    def side(self) -> int:
        """0 for North-South, 1 for East-West."""
        return self % 2

    @property
    def word(self) -> str:
        return self.name.title()

    def __str__(self) -> str:
        return self.name[0]


SEATS = tuple(Seat)


class Vulnerability(Enum):
    NONE = "None"
    NS = "NS"
    EW = "EW"
    ALL = "All"

    @classmethod
    def parse(cls, text: str) -> Vulnerability:
        word = "".join(letter for letter in str(text).lower() if letter.isalnum())
        if word not in _SPELLINGS:
            raise NotationError(f"{quoted(text)} is not a vulnerability: write None, NS, EW or All.")
        return cls(_SPELLINGS[word])

    @classmethod
    def of(cls, north_south: bool, east_west: bool) -> Vulnerability:
        return (cls.NONE, cls.NS, cls.EW, cls.ALL)[north_south + 2 * east_west]

    def includes(self, seat: Seat) -> bool:
        return self.value in ("All", "EW" if seat % 2 else "NS")

    def turned(self, turns: int) -> Vulnerability:
        """Once every hand has moved so many seats clockwise."""
        return self.of(self.includes(Seat.NORTH.after(-turns)), self.includes(Seat.EAST.after(-turns)))

    def __str__(self) -> str:
        return self.value


_SPELLINGS = {
    **dict.fromkeys(("", "none", "love", "loveall", "neither", "nil", "o", "0"), "None"),
    **dict.fromkeys(("ns", "northsouth", "n"), "NS"),
    **dict.fromkeys(("ew", "eastwest", "e"), "EW"),
    **dict.fromkeys(("all", "both", "gameall", "b"), "All"),
}
