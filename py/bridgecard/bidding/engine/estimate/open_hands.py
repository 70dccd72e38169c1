"""Declarer's tricks with all four hands in view: a stand-in for the solver, a thousand times as fast.

py/fitting/open_hands.py fits it to solved deals.
"""

from collections.abc import Sequence
from functools import cache
from math import exp

from bridgecard.game import SUITS, Strain

from ..inference.dealing import Holdings
from .network import fixed, layers
from .tricks import Tricks

HOLDING_INPUTS = 16
_EIGHT = 8


def holding_inputs(tops: int, length: int) -> list[float]:
    """`tops` has a bit for each card from the eight up."""
    cards = [tops >> place & 1 for place in reversed(range(7))]
    points = 4 * cards[0] + 3 * cards[1] + 2 * cards[2] + cards[3]
    return [*cards, *((length > count) - 0.5 for count in range(7)), length / 2 - 1.6, points / 3 - 0.8]


def told_apart(holding: int) -> tuple[int, int]:
    return holding >> _EIGHT, holding.bit_count()


@cache
def _part(place: int, tops: int, length: int) -> int:
    return layers("open_hands")["suit"].weighed(fixed(holding_inputs(tops, length)), place * HOLDING_INPUTS)


class OpenHands:
    def __init__(self, hands: Sequence[Holdings]) -> None:
        """Declarer's hand first, then clockwise."""
        self._net = net = layers("open_hands")
        suit, side = net["suit"], net["side"]
        totals = (
            sum(_part(place, *told_apart(hand[each])) for place, hand in enumerate(hands)) for each in SUITS
        )
        self._suits = [suit.unpacked(suit.rectified(total)) for total in totals]
        self._sides = [side.rectified(side.weighed(each)) for each in self._suits]

    def tricks(self, strain: Strain) -> Tricks:
        net, sides = self._net, sum(self._sides)
        if strain is Strain.NOTRUMP:
            out = net["notrump_out"].outputs(net["notrump"].hidden(net["side"].unpacked(sides)))
        else:
            seen = net["side"].unpacked(sides - self._sides[strain]) + net["trump"].hidden(
                self._suits[strain]
            )
            out = net["suit_out"].outputs(net["mix"].hidden(seen))
        return Tricks(6.5 + 2 * out[0], exp(out[1]))
