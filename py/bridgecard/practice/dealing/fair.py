"""Dealing without bias: every deal that fits is as likely as any other.

An attempt draws one seat's shape and points by their exact counts, each weighed by the ways in which the next
seats can still get their shapes. Or, where that is rarer, it draws the shape and points of a whole side.
All else is dealt as a shuffle would deal it, and whatever fails ends the whole attempt. Dealing only the
failed seat again would favour the hands that leave it little room.
"""

from __future__ import annotations

from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, product
from math import comb, factorial, prod
from random import Random
from typing import NamedTuple, Protocol, TypeVar

from ...bidding.engine.language.cells import EVERY_HAND, Shape
from ...game import SEATS, BridgeError, Card, Deal, Hand, Seat
from ...game.card import JACK
from ..dealer import WHOLE_PACK, Range
from ..tallies import FIELD, FULL, honour_sets, kind_of, points_by_shape, spots_of, tallies

_T = TypeVar("_T")
Holdings = tuple[int, ...]
"""The sixteen holdings of a deal, at `4 * seat + suit`. A seat still to be dealt has none."""
_Odds = tuple[list[float], list[_T]]
"""Running shares, and the outcome that each ends."""

_WAYS = [[comb(there, held) for held in range(14)] for there in range(14)]
_NO_CARDS = Hand((0, 0, 0, 0))
_SUITS = range(4)
# Counting a seat's shapes beforehand takes steps, which pay where it would spoil most attempts.
_COMMON_SHAPES, _STEPS_AN_ATTEMPT, _MOST_STEPS = 0.3, 15_000, 1_000_000
_SHAPES_OF_A_SIDE = 1834
_RARE_ENOUGH = 1e-5


@dataclass(frozen=True)
class Check:
    """Something more that a deal must pass."""

    passes: Callable[[Holdings], object]
    seats: frozenset[Seat] | None = None
    """It is tried as soon as these have their cards. With None it waits until all the others have passed."""
    cost: int = 0
    """Its time, in attempts."""


class Totals(NamedTuple):
    """Ranges for North and South together."""

    points: Range
    lengths: tuple[Range, ...]


def hand_in(holdings: Holdings, seat: Seat) -> Hand:
    return Hand(holdings[4 * seat : 4 * seat + 4])


def deal_of(holdings: Holdings) -> Deal:
    return Deal(tuple(hand_in(holdings, seat) for seat in SEATS))


def with_card(given: Mapping[Seat, Hand], seat: Seat, card: Card) -> dict[Seat, Hand]:
    for other, hand in given.items():
        if other is not seat and card in hand:
            raise BridgeError(f"{other.word} and {seat.word} cannot both hold the {card.symbol}.")
    hand = Hand.of([*given.get(seat, ()), card])
    if len(hand) > 13:
        raise BridgeError(f"{seat.word} cannot hold more than 13 cards.")
    return {**given, seat: hand}


class _Wanted:
    """The rest of one seat's hand, or of North's and South's together, beside the cards that are given."""

    def __init__(
        self, seat: Seat, allowed: Iterable[tuple[Shape, int]], given: Hand, pack: Hand, size: int = 13
    ) -> None:
        self.seat, self.given, self.room = seat, given.holdings, size - len(given)
        suits = [tallies(*kind_of(cards)) for cards in pack.holdings]
        lengths, worth = given.lengths, given.hcp
        self.points: dict[Shape, int] = {}
        """For each shape, a mask of the fields for its point counts."""
        self.hands: dict[Shape, int] = {}
        of_these_shapes = 0
        for whole, mask in allowed:
            shape = c, d, h, s = _less(whole, lengths)
            tally = min(shape) >= 0 and (suits[0][c] * suits[1][d]) * (suits[2][h] * suits[3][s])
            if count := (tally & mask >> FIELD * worth) % FULL:
                self.points[shape], self.hands[shape] = mask >> FIELD * worth, count
                of_these_shapes += tally % FULL
        if not self.hands:
            whose = f"No hand that is left for {seat.word} meets" if size == 13 else "No two hands meet"
            raise BridgeError(f"{whose} the conditions.")
        self.shape_chance = of_these_shapes / comb(len(pack), self.room)
        self.points_chance = sum(self.hands.values()) / of_these_shapes


class Dealer(Protocol):
    def deals(self, generator: Random, work: int, cost: int = 0) -> Iterator[Holdings]:
        """Those found in so many attempts. Each counts as `cost` more, for what the caller does with it."""


class FairDealer:
    """Raises BridgeError where counting alone shows that there is no such deal.

    `totals` are what the checks need of North and South together. They only save time.
    """

    def __init__(
        self,
        cells: Mapping[Seat, int],
        given: Mapping[Seat, Hand],
        checks: Sequence[Check] = (),
        totals: Totals | None = None,
    ) -> None:
        self._pack = pack = WHOLE_PACK.without(card for hand in given.values() for card in hand)
        self._kinds = [kind_of(cards) for cards in pack.holdings]
        self._spots = [spots_of(cards % (1 << JACK)) for cards in pack.holdings]
        self._lengths = lengths = pack.lengths
        seats = [
            _Wanted(seat, points_by_shape(cells.get(seat, EVERY_HAND)), given.get(seat, _NO_CARDS), pack)
            for seat in SEATS
        ]
        self._seats, self._counted = _in_order(seats, checks)
        self._leader = self._seats[0]
        chance = self._leader.points_chance * prod(each.shape_chance for each in self._seats[: self._counted])
        if totals and chance > _RARE_ENOUGH:
            ours = Hand.of(card for seat in SEATS[::2] for card in given.get(seat, ()))
            side = _Wanted(Seat.NORTH, _side_shapes(totals), ours, pack, 26)
            if side.points_chance * side.shape_chance < chance / 2:
                self._leader, self._counted = side, 0
        self._checks = _by_turn([each.seat for each in self._seats], checks)
        self._ways, self._shapes = cache(self._count_ways), cache(self._odds_of_shapes)
        self._splits, self._pairs = cache(self._odds_of_splits), cache(self._odds_of_pairs)
        weights = {
            shape: count * self._ways(1, _less(lengths, shape)) for shape, count in self._leader.hands.items()
        }
        self._first = _odds(weights.items())
        if not self._first[1]:
            raise BridgeError("The pack cannot give every seat its shape at once.")
        rooms = [each.room for each in self._seats]
        shared = (
            [rooms[self._counted :]]
            if self._counted
            else [[each.room for each in seats[side::2]] for side in (0, 1)]
        )
        self.size = sum(weights.values()) * prod(
            factorial(sum(each)) // prod(map(factorial, each)) for each in shared
        )
        """The number of deals from which an attempt draws."""
        self.spent = 0

    def deals(self, generator: Random, work: int, cost: int = 0) -> Iterator[Holdings]:
        return Mixture([self]).deals(generator, work, cost)

    def attempt(self, random: Callable[[], float]) -> Holdings | None:
        """The hottest loop, so each draw is written out. It sets `spent` to what its checks cost."""
        shares, shapes = self._first
        shape = shapes[bisect(shares, random())]
        shares, splits = self._splits(shape)
        minors, majors = splits[bisect(shares, random())]
        shares, pairs = self._pairs(0, shape[0], shape[1], minors)
        honours = pairs[bisect(shares, random())]
        shares, pairs = self._pairs(2, shape[2], shape[3], majors)
        honours += pairs[bisect(shares, random())]
        pack = _Stock(self._lengths, [kind[0] for kind in self._kinds], [each.copy() for each in self._spots])
        stocks = (pack, pack) if self._counted else (pack.part(shape, honours, random), pack)
        holdings = [0] * 16
        self.spent = 0
        for turn, wanted in enumerate(self._seats):
            stock = stocks[wanted.seat & 1]
            left, there, spots = stock.lengths, stock.honours, stock.spots
            if turn or not self._counted:
                if turn < self._counted:
                    shares, shapes = self._shapes(turn, left)
                    shape = shapes[bisect(shares, random())]
                else:
                    shape = _any_shape(left, wanted.room, random)
                if not (allowed := wanted.points.get(shape)):
                    return None
                honours, points = (), 0
                for suit in _SUITS:
                    shares, sets = _odds_of_honours(there[suit], len(spots[suit]), shape[suit])
                    held, worth = sets[bisect(shares, random())]
                    honours, points = (*honours, held), points + worth
                if not allowed >> FIELD * points & 1:
                    return None
            for suit in _SUITS:
                held, small = honours[suit], spots[suit]
                there[suit] ^= held
                cards, count = wanted.given[suit] | held << JACK, len(small)
                for among in range(count, count - shape[suit] + held.bit_count(), -1):
                    cards |= small.pop(int(random() * among))
                holdings[4 * wanted.seat + suit] = cards
            if checks := self._checks[turn]:
                so_far = tuple(holdings)
                for check in checks:
                    self.spent += check.cost
                    if not check.passes(so_far):
                        return None
            stock.lengths = _less(left, shape)
        return tuple(holdings)

    def _weighed(self, turn: int, left: Shape) -> Iterator[tuple[Shape, int]]:
        """Each shape of this seat, with the ways to deal it and the later ones that are counted."""
        clubs, diamonds, hearts, spades = (_WAYS[held] for held in left)
        allowed = self._seats[turn].points
        is_last = turn + 1 == self._counted
        for shape in allowed.keys() & {left} if turn == 3 else allowed:
            c, d, h, s = shape
            if ways := clubs[c] * diamonds[d] * hearts[h] * spades[s]:
                yield shape, ways if is_last else ways * self._ways(turn + 1, _less(left, shape))

    def _count_ways(self, turn: int, left: Shape) -> int:
        return sum(ways for _, ways in self._weighed(turn, left)) if turn < self._counted else 1

    def _odds_of_shapes(self, turn: int, left: Shape) -> _Odds[Shape]:
        return _odds(self._weighed(turn, left))

    def _odds_of_splits(self, shape: Shape) -> _Odds[tuple[int, int]]:
        """The first draw's points in the minors and in the majors."""
        c, d, h, s = (tallies(*kind)[held] for kind, held in zip(self._kinds, shape, strict=True))
        minors, majors, allowed = _fields(c * d), _fields(h * s), dict(_fields(self._leader.points[shape]))
        return _odds(((a, b), some * more) for a, some in minors for b, more in majors if a + b in allowed)

    def _odds_of_pairs(self, suit: int, lower: int, higher: int, points: int) -> _Odds[tuple[int, ...]]:
        """The first draw's honours in this suit and the next."""
        return _odds(
            ((one, other), some * more)
            for one, worth, some in honour_sets(*self._kinds[suit], lower)
            for other, rest, more in honour_sets(*self._kinds[suit + 1], higher)
            if worth + rest == points
        )


class Mixture:
    """Dealers, no two of which can give the same deal. Each has attempts in proportion to its size."""

    def __init__(self, dealers: Sequence[FairDealer]) -> None:
        self._odds = _odds((each, each.size) for each in dealers)

    def deals(self, generator: Random, work: int, cost: int = 0) -> Iterator[Holdings]:
        (shares, dealers), random = self._odds, generator.random
        while work > 0:
            dealer = dealers[bisect(shares, random())]
            holdings = dealer.attempt(random)
            work -= 1 + dealer.spent
            if holdings:
                work -= cost
                yield holdings


class _Stock:
    """Cards that are still to be dealt, suit by suit."""

    __slots__ = ("honours", "lengths", "spots")

    def __init__(self, lengths: Shape, honours: list[int], spots: list[list[int]]) -> None:
        self.lengths, self.honours, self.spots = lengths, honours, spots

    def part(self, shape: Shape, honours: tuple[int, ...], random: Callable[[], float]) -> _Stock:
        """Takes out these honours, and small cards to make up the shape."""
        spots = [
            [small.pop(int(random() * len(small))) for _ in range(length - held.bit_count())]
            for small, length, held in zip(self.spots, shape, honours, strict=True)
        ]
        self.lengths = _less(self.lengths, shape)
        self.honours = [there ^ held for there, held in zip(self.honours, honours, strict=True)]
        return _Stock(shape, list(honours), spots)


def _side_shapes(totals: Totals) -> Iterator[tuple[Shape, int]]:
    mask = sum(FULL << FIELD * points for points in range(totals.points[0], totals.points[1] + 1))
    *others, spades = (range(low, high + 1) for low, high in totals.lengths)
    return (((*three, 26 - sum(three)), mask) for three in product(*others) if 26 - sum(three) in spades)


def _in_order(seats: list[_Wanted], checks: Sequence[Check]) -> tuple[list[_Wanted], int]:
    """The rarest points, then the rarest shapes; and how many of these seats have their shapes counted."""

    def rarity(each: _Wanted, chance: float) -> float:
        return chance * 0.5 ** min(3, sum(each.seat in (check.seats or ()) for check in checks))

    first = min(seats, key=lambda each: rarity(each, each.points_chance**2 * each.shape_chance**0.2))
    counted, ways = [first], len(first.hands)
    rest = sorted((each for each in seats if each is not first), key=lambda each: each.shape_chance)
    while rest and (chance := rest[0].shape_chance) < _COMMON_SHAPES:
        steps = ways * (len(rest[0].hands) if len(rest) > 1 else 1)
        if steps > min(_STEPS_AN_ATTEMPT / chance, _MOST_STEPS):
            break
        counted.append(rest.pop(0))
        ways = min(steps, _SHAPES_OF_A_SIDE)
    rest.sort(key=lambda each: rarity(each, each.points_chance * each.shape_chance))
    return counted + rest, len(counted)


def _by_turn(seats: list[Seat], checks: Sequence[Check]) -> list[list[Check]]:
    turns: list[list[Check]] = [[] for _ in seats]
    for check in sorted(checks, key=lambda check: check.seats is None):
        turns[-1 if check.seats is None else max(map(seats.index, check.seats), default=0)].append(check)
    return turns


def _less(left: Shape, shape: Shape) -> Shape:
    return left[0] - shape[0], left[1] - shape[1], left[2] - shape[2], left[3] - shape[3]


def _any_shape(left: Shape, room: int, random: Callable[[], float]) -> Shape:
    clubs, diamonds, hearts, spades = left
    shares, lengths = _odds_of_lengths(clubs, diamonds + hearts + spades, room)
    c = lengths[bisect(shares, random())]
    shares, lengths = _odds_of_lengths(diamonds, hearts + spades, room - c)
    d = lengths[bisect(shares, random())]
    shares, lengths = _odds_of_lengths(hearts, spades, room - c - d)
    h = lengths[bisect(shares, random())]
    return c, d, h, room - c - d - h


@cache
def _odds_of_lengths(in_suit: int, others: int, room: int) -> _Odds[int]:
    return _odds((held, comb(in_suit, held) * comb(others, room - held)) for held in range(room + 1))


@cache
def _odds_of_honours(there: int, spots: int, held: int) -> _Odds[tuple[int, int]]:
    return _odds(((honours, worth), ways) for honours, worth, ways in honour_sets(there, spots, held))


def _fields(tally: int) -> list[tuple[int, int]]:
    counts = ((points, tally >> FIELD * points & FULL) for points in range(tally.bit_length() // FIELD + 1))
    return [each for each in counts if each[1]]


def _odds(weighed: Iterable[tuple[_T, int]]) -> _Odds[_T]:
    kept = [each for each in weighed if each[1]]
    running = list(accumulate(weight for _, weight in kept))
    return [each / running[-1] for each in running], [outcome for outcome, _ in kept]
