"""A call: a bid, a pass, a double or a redouble."""

from __future__ import annotations

from typing import NamedTuple

from .errors import NotationError, quoted
from .strain import STRAINS, Strain, plain


class Call(NamedTuple):
    """Bids compare in bidding order. The other three calls have a level below 1 and no real strain."""

    level: int
    strain: Strain

    @classmethod
    def parse(cls, text: str) -> Call:
        call = _SPELLINGS.get(plain(text).replace(" ", "").rstrip("!*"))
        if call is None:
            raise NotationError(f"{quoted(text)} is not a call: write 1C to 7NT, P, X or XX.")
        return call

    @property
    def is_bid(self) -> bool:
        return self.level > 0

    @property
    def rank(self) -> int:
        """A bid's place in the order, from 0 for 1♣ to 34 for 7NT."""
        return self.level * 5 + self.strain - 5

    @property
    def symbol(self) -> str:
        """As a player reads it: 1♠, Pass, Double."""
        if self.level > 0:
            return f"{self.level}{self.strain.symbol}"
        return ("Pass", "Double", "Redouble")[-self.level]

    def __str__(self) -> str:
        return f"{self.level}{self.strain!s}" if self.level > 0 else ("P", "X", "XX")[-self.level]


PASS = Call(0, Strain.NOTRUMP)
DOUBLE = Call(-1, Strain.NOTRUMP)
REDOUBLE = Call(-2, Strain.NOTRUMP)
BIDS = tuple(Call(level, strain) for level in range(1, 8) for strain in STRAINS)

_SPELLINGS = {
    **{str(bid): bid for bid in BIDS},
    **{f"{bid.level}N": bid for bid in BIDS if bid.strain is Strain.NOTRUMP},
    **dict.fromkeys(("P", "PASS", "NOBID", "NB"), PASS),
    **dict.fromkeys(("X", "D", "DB", "DBL", "DBLE", "DOUBLE"), DOUBLE),
    **dict.fromkeys(("XX", "R", "RD", "RDBL", "REDBL", "REDOUBLE"), REDOUBLE),
}
