"""How the aces, kings, queens and jacks can be shared out. It tells an impossible order without a search."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from itertools import product
from operator import or_
from typing import NamedTuple

from ...bidding.engine.language import holdings, measures
from ...bidding.engine.language.cells import ANY_SHAPE, MOST_POINTS, stack
from ...bidding.engine.language.conditions import Condition, Measure, Verdict, Within
from ...game import SEATS, BridgeError, Card, Seat
from ...game.card import JACK


class Share(NamedTuple):
    """Of one hand, or of two together."""

    aces: int
    kings: int
    queens: int
    jacks: int

    @property
    def points(self) -> int:
        return 4 * self.aces + 3 * self.kings + 2 * self.queens + self.jacks

    @property
    def code(self) -> int:
        """Adding two codes adds the shares."""
        return 1000 * self.aces + 100 * self.kings + 10 * self.queens + self.jacks

    def allows(self, condition: Condition) -> bool:
        aces, kings, queens, jacks = self
        ranges: dict[Measure, tuple[float, float]] = {
            measures.hcp: (self.points, self.points),
            measures.aces: (aces, aces),
            measures.kings: (kings, kings),
            holdings.queens: (queens, queens),
            holdings.jacks: (jacks, jacks),
            holdings.tens: (0, 4),
            measures.controls: (2 * aces + kings, 2 * aces + kings),
            measures.quick_tricks: (aces, aces + kings + min(aces, queens) / 2),
        }

        def known(part: Within) -> Verdict:
            if part.measure not in ranges:
                return None
            low, high = ranges[part.measure]
            if high < part.low or part.high < low:
                return False
            return (part.low <= low and high <= part.high) or None

        return condition.given(known) is not False


EVERY_SHARE = [Share(*counts) for counts in product(range(5), repeat=4)]
_THE_PACK = Share(4, 4, 4, 4)


def shares_of_a_hand(condition: Condition, named: Iterable[Card]) -> list[Share]:
    """Those that may meet the condition, which promises the `named` cards."""
    ranks = [card.rank for card in set(named)]
    least = [ranks.count(JACK + above) for above in (3, 2, 1, 0)]
    return [
        share
        for share in EVERY_SHARE
        if sum(share) <= 13 and all(map(int.__ge__, share, least)) and share.allows(condition)
    ]


def cells_with(shares: Iterable[Share]) -> int:
    points = {share.points for share in shares}
    return stack(ANY_SHAPE * (count in points) for count in range(MOST_POINTS + 1))


def check_shares(hands: Mapping[Seat, Iterable[Share]], sides: Sequence[Condition]) -> None:
    """Raises BridgeError unless the sixteen cards can go round."""
    possible = []
    for seat in SEATS[:2]:
        own = sum(1 << share.code for share in hands[seat])
        both = reduce(or_, (own << share.code for share in hands[seat.partner]), 0)
        shares = [share for share in EVERY_SHARE if both >> share.code & 1]
        codes = {share.code for share in shares if share.allows(sides[seat.side])}
        if not codes:
            raise BridgeError(f"{seat.word} and {seat.partner.word} cannot hold those honours and points.")
        possible.append(codes)
    if not any(_THE_PACK.code - code in possible[1] for code in possible[0]):
        raise BridgeError("The pack's aces, kings, queens and jacks cannot be shared out like that.")
