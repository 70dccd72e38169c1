"""Dealing hands for an auction, seat after seat.

The hands of each shape and point count are counted, and one is drawn by those counts. So a rare hand costs no
more than a common one, and looks like any other that fits.

With two seats to satisfy, the first one's hand takes no account of how much room it leaves the second. So
some deals come more often than they would at the table. Where that matters, use `dealing.fair`,
which takes nearly twice as long to find a convention's deals: it tries every seat again when one fails.
"""

from __future__ import annotations

from bisect import bisect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, islice
from math import comb
from random import Random

from ..bidding.engine.inference.odds import share_of
from ..bidding.engine.language.cells import EVERY_HAND, cell_of, length_ranges, point_range
from ..game import Deal, Hand, Seat
from ..game.card import JACK
from .tallies import FIELD, FULL, honour_sets, kind_of, points_by_shape, spots_of, tallies

Range = tuple[int, int]
WHOLE_PACK = Hand((0b111_1111_1111_1100,) * 4)
_HANDS = comb(52, 13)
_SHUFFLES = 24


@dataclass(frozen=True, eq=False)
class Want:
    """What one seat must hold: a hand among the cells that also passes the test."""

    cells: int = EVERY_HAND
    test: Callable[[Hand], bool] | None = None

    @cached_property
    def hcp(self) -> Range:
        return point_range(self.cells)

    @cached_property
    def lengths(self) -> tuple[Range, ...]:
        return length_ranges(self.cells)


@lru_cache(maxsize=256)
def chance(cells: int) -> float:
    """The share of all hands that lie among these cells."""
    return _first_hands(cells, WHOLE_PACK).count / _HANDS


def draw_hand(cells: int, generator: Random) -> Hand:
    """Any one hand among these cells, which must hold some."""
    return _first_hands(cells, WHOLE_PACK).draw(generator)


def deal_to(wants: Mapping[Seat, Want], generator: Random, tries: int = 1) -> Deal | Seat:
    """One attempt, with up to `tries` hands drawn for each seat: the deal, or the seat that got no hand."""
    waiting = sorted(wants, key=lambda seat: share_of(wants[seat].cells, EVERY_HAND))
    pack = WHOLE_PACK
    dealt: dict[Seat, Hand] = {}
    while waiting:
        seat = waiting.pop(0)
        want = wants[seat]
        later = [wants[other] for other in waiting] + [_ANY] * (4 - len(wants))
        points = _leaving(pack.hcp, [other.hcp for other in later])
        lengths = tuple(
            _leaving(left, [other.lengths[suit] for other in later]) for suit, left in enumerate(pack.lengths)
        )
        drawn = _drawn(want.cells, pack, points, lengths, generator)
        hand = next(filter(want.test, islice(drawn, tries)), None)
        if hand is None:
            return seat
        dealt[seat] = hand
        pack = Hand(tuple(left ^ held for left, held in zip(pack.holdings, hand.holdings, strict=True)))
    return Deal.of(dealt, generator)


_ANY = Want()


def _drawn(
    cells: int, pack: Hand, points: Range, lengths: tuple[Range, ...], generator: Random
) -> Iterator[Hand]:
    """Most seats want little, so shuffling finds their hands sooner than counting does. Both are fair."""
    cards, whole = list(pack), pack == WHOLE_PACK
    for _ in range(0 if whole else 1 if len(cards) == 13 else _SHUFFLES):
        hand = Hand.of(generator.sample(cards, 13))
        limits = zip((hand.hcp, *hand.lengths), (points, *lengths), strict=True)
        if cells >> cell_of(hand.lengths, hand.hcp) & 1 and all(
            low <= n <= high for n, (low, high) in limits
        ):
            yield hand
    if len(cards) > 13:
        hands = _first_hands(cells, pack, points, lengths) if whole else _Hands(cells, pack, points, lengths)
        yield from (hands.draw(generator) for _ in range(hands.count))


def _leaving(there: int, later: Sequence[Range]) -> Range:
    """How much one hand may take of what is there, so that the later hands can still get their share."""
    return there - sum(high for _, high in later), there - sum(low for low, _ in later)


class _Hands:
    """The hands among some cells that can be made from what is left of the pack."""

    def __init__(
        self, cells: int, pack: Hand, points: Range = (0, 40), lengths: Sequence[Range] = ((0, 13),) * 4
    ) -> None:
        self._pack = pack
        self._suits = clubs, diamonds, hearts, spades = [
            [tally * (low <= held <= high) for held, tally in enumerate(tallies(*kind_of(cards)))]
            for cards, (low, high) in zip(pack.holdings, lengths, strict=True)
        ]
        within = sum(FULL << FIELD * count for count in range(max(0, points[0]), min(40, points[1]) + 1))
        self._shapes = [
            (shape, tally)
            for shape, allowed in points_by_shape(cells)
            if (minors := clubs[shape[0]] * diamonds[shape[1]])
            and (tally := minors * (hearts[shape[2]] * spades[shape[3]]) & allowed & within)
        ]
        # The remainder adds up the fields, as casting out nines adds up digits.
        self._running = list(accumulate(tally % FULL for _, tally in self._shapes))
        self.count = self._running[-1] if self._running else 0

    def draw(self, generator: Random) -> Hand:
        shape, tally = self._shapes[bisect(self._running, generator.randrange(self.count))]
        points, place = 0, generator.randrange(tally % FULL)
        while (place := place - (tally >> FIELD * points & FULL)) >= 0:
            points += 1
        rest = [1]
        for suit in (3, 2, 1):
            rest.append(rest[-1] * self._suits[suit][shape[suit]])
        holdings = []
        for cards, held in zip(self._pack.holdings, shape, strict=True):
            others = rest.pop()
            choices = [each for each in honour_sets(*kind_of(cards), held) if each[1] <= points]
            weights = [ways * (others >> FIELD * (points - worth) & FULL) for _, worth, ways in choices]
            honours, worth, _ = generator.choices(choices, weights)[0]
            points -= worth
            spots = generator.sample(spots_of(cards % (1 << JACK)), held - honours.bit_count())
            holdings.append(honours << JACK | sum(spots))
        return Hand(tuple(holdings))


_first_hands = lru_cache(maxsize=32)(_Hands)
"""Those of the whole pack are kept, since the same are asked for again and again."""
