"""A contract and its result as scorers write them: `4H`, `4HS=`, `4SWx-4`, `3NT by N +1`, `Pass`."""

from __future__ import annotations

import re
from typing import NamedTuple

from .contract import Contract
from .errors import NotationError, quoted
from .seat import Seat
from .strain import plain

_RISK = r"REDOUBLED|DOUBLED|RDBL|DBL|[X*]{0,2}|[RD]"
_OUTCOME = re.compile(
    rf"([1-7](?:NT?|[CDHS]))({_RISK})(?:BY|[:/,-])?(NORTH|EAST|SOUTH|WEST|[NESW])?({_RISK}),?(=|[+-]\d\d?)?"
)
_PASSED_OUT = ("P", "PASS", "PASSED", "PASSEDOUT", "PASSOUT", "AP", "ALLPASS")


class Outcome(NamedTuple):
    bid: str
    """Such as `4HX`; blank for a board passed out."""
    declarer: Seat | None = None
    result: str = ""

    def by(self, declarer: Seat) -> Contract:
        return Contract.parse(self.bid, declarer)


def read_outcome(text: str) -> Outcome:
    word = _squeezed(text).replace("×", "X")
    if word in _PASSED_OUT:
        return Outcome("")
    found = _OUTCOME.fullmatch(word)
    if not found:
        raise NotationError(f"{quoted(text)} is not a contract: write it like 3NT, 4SX or 6HXX.")
    bid, risk, declarer, later_risk, result = found.groups("")
    return Outcome(
        bid + (risk or later_risk).replace("*", "X"), Seat.parse(declarer) if declarer else None, result
    )


def read_tricks(text: str, contract: Contract) -> int:
    """Declarer's tricks, from `10`, `NS 10`, `NS 10 EW 3`, `=`, `+1`, `down 2` or `4H+1`."""
    word = _squeezed(text).replace("DOWN", "-").replace("MADE", "=")
    tricks = -1
    if found := re.fullmatch(r"(N-?S|E-?W)?:?(\d\d?)(?:TRICK.*|CLAIM.*|\(.*|,?(?:N-?S|E-?W):?\d\d?)?", word):
        defenders = found[1] and found[1][0] == "EN"[contract.declarer.side]
        tricks = 13 - int(found[2]) if defenders else int(found[2])
    elif found := re.fullmatch(r"(?:[1-7][A-Z]{1,5})?(?:=|([+-]\d\d?))", word):
        tricks = contract.tricks_needed + int(found[1] or 0)
    if tricks not in range(14):
        raise NotationError(f"The result {quoted(text)} is not a number of tricks.")
    return tricks


def _squeezed(text: str) -> str:
    return re.sub("[−–]", "-", "".join(plain(text).split()))
