"""The dealer and vulnerability that are marked on duplicate boards."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count, repeat
from typing import NamedTuple

from ..game import BridgeError, Seat, Vulnerability
from ..game.board import dealer_of, vulnerability_of
from ..game.errors import quoted

_HIGHEST_BOARD = 999


class Markings(NamedTuple):
    dealer: Seat
    vul: Vulnerability

    @classmethod
    def of_board(cls, number: int) -> Markings:
        return cls(dealer_of(number), vulnerability_of(number))

    def turned(self, turns: int) -> Markings:
        """As they are once every hand has moved so many seats clockwise."""
        return Markings(self.dealer.after(turns), self.vul.turned(turns))

    def words(self) -> str:
        sides = {"None": "nobody", "NS": "North–South", "EW": "East–West", "All": "both sides"}
        return f"dealer {self.dealer.word} and {sides[self.vul.value]} vulnerable"


def markings_from(first_board: int | None, rotate: bool = False) -> Iterator[Markings | None]:
    """For each board from this number on, without end; or None for each, where the set is not numbered.

    With `rotate`, they are right once the key hand has been moved round the table.
    """
    if first_board is None:
        return repeat(None)
    if type(first_board) is not int or not 1 <= first_board <= _HIGHEST_BOARD:
        raise BridgeError(
            f"The first board is a number from 1 to {_HIGHEST_BOARD}, not {quoted(first_board)}."
        )
    return (Markings.of_board(first_board + place).turned(-place * rotate) for place in count())
