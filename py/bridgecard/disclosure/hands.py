"""The points and the shape that a set of hands has in common, as a card would give them."""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

from ..bidding.engine.inference.odds import share_of
from ..bidding.engine.inference.picture import Picture
from ..bidding.engine.language.cells import (
    ANY_SHAPE,
    ROW,
    flattest_from,
    point_range,
    shapes_in,
    shapes_where,
)
from ..bidding.engine.language.conditions import NO_LIMIT, All, Condition, Either, Within
from ..bidding.engine.language.measures import balanced, length, pattern, playing_tricks, semi_balanced
from ..bidding.engine.ranges import HIGHEST_TOP, NARROW, SLACK, counts_shape
from ..game import SUITS, Strain

_GROUPS = {"major": (Strain.HEARTS, Strain.SPADES), "minor": (Strain.CLUBS, Strain.DIAMONDS)}
_THREE_SUITERS = {"4-4-4-1": pattern(4, 4, 4, 1), "three-suited": pattern(4, 4, 4, 1) | pattern(5, 4, 4, 0)}
_BANDS = {
    "balanced": balanced,
    "balanced or 4-4-4-1": balanced | pattern(4, 4, 4, 1),
    **{f"with {suit.word}": length(suit, 4) for suit in SUITS},
}
_ALL, _MOST = 0.999, 0.75
"""Shares of a set of hands."""


class Points(NamedTuple):
    low: int
    high: int
    """NO_LIMIT where there is no top worth the name."""
    usual_low: int
    """Where a flat hand starts, if a shapely one may be lighter."""

    def __str__(self) -> str:
        return span(self.low, self.high)

    @property
    def is_shaded(self) -> bool:
        return self.usual_low > self.low

    @property
    def usual(self) -> str:
        return span(self.usual_low, self.high)

    @property
    def bracketed(self) -> str:
        """As (11)12–21."""
        return f"({self.low}){self.usual}" if self.is_shaded else str(self)


def span(low: int, high: int) -> str:
    return f"{low}+" if high >= NO_LIMIT else str(low) if low == high else f"{low}–{high}"


def points_of(cells: int, shows: Condition | None = None) -> Points:
    low, high = point_range(cells)
    if high > 30 or (high > HIGHEST_TOP and high - low > 2 * NARROW):
        high = NO_LIMIT
    flat = flattest_from(shows.cells()) if low and shows and counts_shape(shows) else low
    return Points(low, high, flat if low < flat < min(high, low + SLACK) else low)


@cache
def _holding(suits: tuple[Strain, ...], nth: int, least: int) -> int:
    """The shapes in which the nth longest of these suits has so many cards."""
    return shapes_where(lambda shape: sorted(shape[suit] for suit in suits)[-nth] >= least)


def _least(shapes: int, suits: tuple[Strain, ...], nth: int = 1) -> int:
    """Of the nth longest of these suits; 0 if it may be under four."""
    least = 3
    while least < 8 and not shapes & ~_holding(suits, nth, least + 1):
        least += 1
    return least if least > 3 else 0


def is_all(cells: int, kind: Condition) -> bool:
    return not cells & ~kind.cells()


def flatness(hands: Picture, nearly: bool = False) -> list[str]:
    if is_all(hands.possible, balanced):
        return ["balanced"]
    return ["balanced or nearly"] if nearly and is_mostly_flat(hands) else []


def is_mostly_flat(hands: Picture) -> bool:
    return share_of(semi_balanced.cells(), hands.likely) > _MOST


def known_suits(hands: Picture, before: Picture, threes: Collection[Strain | None]) -> list[Strain]:
    """Those that the call shows length in, the longest first. Three cards count only in `threes`."""
    least = {suit: hands.lengths[suit][0] for suit in reversed(SUITS)}
    shown = (suit for suit in least if least[suit] > max(before.lengths[suit][0], 2 if suit in threes else 3))
    return sorted(shown, key=lambda suit: -least[suit])


def suit_words(hands: Picture, suit: Strain, with_top: bool = False) -> str:
    low, high = hands.lengths[suit]
    is_close = with_top and high < 8 and high - low <= (1 if low > 5 else 0)
    return f"{span(low, high if is_close else NO_LIMIT)} {suit.word}"


def long_suits(hands: Picture, known: list[Strain], with_top: bool = False) -> list[str]:
    """With the suits that are long but not known: "5 hearts and 4+ minor"."""
    shapes = shapes_in(hands.possible)
    said = [suit_words(hands, suit, with_top or len(known) > 1) for suit in known]
    if len(known) == 2 and (least := hands.lengths[known[0]][0]) == hands.lengths[known[1]][0]:
        high, low = sorted(known, reverse=True)
        return [f"{_least(shapes, (high, low))}-{least}{'+' if least < 5 else ''} {high.word} and {low.word}"]
    if len(known) > 1:
        return [" and ".join(said)]
    for name, kind in _THREE_SUITERS.items():
        if is_all(hands.possible, kind):
            return [name]
    longest, second = _least(shapes, SUITS), _least(shapes, SUITS, 2)
    unknown = {name: _least(shapes, group) for name, group in _GROUPS.items() if not set(group) & set(known)}
    others = [f"{least}+ {name}" for name, least in unknown.items() if least]
    if known:
        side = _least(shapes, tuple(suit for suit in SUITS if suit not in known))
        both = " and ".join(said + (others or ([f"{side}+ in another suit"] if side else [])))
        if side == hands.lengths[known[0]][0] == 4 < longest:
            other = next((f"a {name}" for name, least in unknown.items() if least), "another suit")
            return [f"{known[0].word} and {other}", "5-4 either way"]
        return [both]
    if second and longest > 4 and len(others) < 2:
        return [
            f"{longest}-{second} two-suiter" + "".join(f" with a {name}" for name, n in unknown.items() if n)
        ]
    if others:
        return [" and ".join(others)]
    return [f"{longest}+ in any suit"] if longest > 5 else []


def short_suits(hands: Picture) -> list[str]:
    return [
        f"{span(*hands.lengths[suit])} {suit.word}" for suit in reversed(SUITS) if hands.lengths[suit][1] < 2
    ]


def tricks_of(shows: Condition) -> str:
    """The playing tricks that every hand must have, if the rule counts them."""
    if isinstance(shows, Either):
        each = [tricks_of(part) for part in shows.each]
        return min(each) if each and all(each) else ""
    for part in shows.parts():
        if isinstance(part, Within) and part.measure is playing_tricks and part.low > 0:
            return f"{part.low:g}+ playing tricks".replace(".5", "½")
        if isinstance(part, Either) and (found := tricks_of(part)):
            return found
    return ""


def kinds_of_hand(shows: Condition, cells: int) -> list[tuple[Condition, int]]:
    """The alternatives of a rule that differ in strength, each with its share of these cells."""
    while isinstance(shows, All) and len(shows.each) == 1:
        shows = shows.each[0]
    choice = next((part for part in shows.parts() if isinstance(part, Either)), None)
    found: dict[object, tuple[Condition, int]] = {}
    for part in choice.each if choice else ():
        if own := cells & part.cells():
            key = tricks_of(part) or point_range(own)
            earlier, others = found.get(key, (None, 0))
            found[key] = (earlier | part if earlier else part, others | own)
    return list(found.values()) if len(found) > 1 else [(shows, cells)]


def bands(cells: int) -> Iterator[tuple[Points, str]]:
    """Runs of points, each with what its hands are: for a call that takes what others leave."""
    low, high = point_range(cells)

    def kind_at(points: int) -> str:
        row = cells & ANY_SHAPE << ROW * points
        shares = {name: share_of(kind.cells(), row) for name, kind in _BANDS.items()}
        for least, hedge in ((_ALL, ""), (_MOST, "usually ")):
            if name := next((name for name, share in shares.items() if share > least), None):
                return hedge + name
        return "any" if row else ""

    for words, same in groupby(range(low, min(high, HIGHEST_TOP) + 1), kind_at):
        run = list(same)
        if words:
            yield Points(run[0], NO_LIMIT if run[-1] == HIGHEST_TOP else run[-1], run[0]), words
