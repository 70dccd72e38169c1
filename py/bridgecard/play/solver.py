"""The one way to ask the double-dummy solver DDS, whichever back end answers.

A solve cannot be interrupted, and in the page the solver lives in a worker of its own. So whatever needs it
is a generator that yields a `Request` and is sent an `Answer`. `native.run` drives one under CPython, and
web/src/solver does in the page. Both treat a request as plain numbers.
"""

from collections.abc import Generator, Sequence
from typing import NamedTuple, TypeVar

from bridgecard.game import Card, Play, Seat, Strain, Trick

Holdings = tuple[int, ...]
"""A hand as in `Hand.holdings`."""
Layout = tuple[Holdings, ...]
"""The cards still held by North, East, South and West."""


class Position(NamedTuple):
    """Its value is `base + sign * tricks`, for the tricks that the side on turn can still take."""

    deal: list[int]
    """DDS's `deal` structure."""
    tricks_left: int
    base: int
    sign: int


class Request(NamedTuple):
    runs: list[list[Position]]
    """The positions of one run share a layout and trumps, so the solver keeps what it learns between them."""
    guess: int
    """A likely first value. A good guess only saves time."""


class Answer(NamedTuple):
    values: list[list[int]]
    nodes: int
    """The work done: a measure of time that is the same on every run."""


T = TypeVar("T")
Solving = Generator[Request, Answer, T]

# DDS numbers the suits from spades down.
_DDS_STRAIN = (3, 2, 1, 0, 4)


def position(layout: Layout, trick: Trick, side: int, won: int) -> Position:
    """A position whose value is the total for `side`, which has `won` tricks in hand."""
    padding = [0] * (3 - len(trick.cards))
    deal = [_DDS_STRAIN[trick.trumps], int(trick.leader)]
    deal += [_DDS_STRAIN[card.suit] for card in trick.cards] + padding
    deal += [card.rank for card in trick.cards] + padding
    for holdings in layout:
        deal += holdings[::-1]
    turn = (trick.leader + len(trick.cards)) % 4
    left = sum(holding.bit_count() for holding in layout[turn])
    return Position(deal, left, won, 1) if turn % 2 == side else Position(deal, left, won + left, -1)


def positions_after(layouts: Sequence[Layout], play: Play, cards: Sequence[Card]) -> list[list[Position]]:
    """For each layout, the position after each card, valued as the total for the side that plays it."""
    seat = play.turn
    sequels = [(card, after.current, after.won_by(seat)) for card in cards for after in [play.after(card)]]
    return [
        [position(without(layout, seat, card), trick, seat.side, won) for card, trick, won in sequels]
        for layout in layouts
    ]


def without(layout: Layout, seat: int, card: Card) -> Layout:
    holdings = list(layout[seat])
    holdings[card.suit] &= ~(1 << card.rank)
    return (*layout[:seat], tuple(holdings), *layout[seat + 1 :])


def fresh_start(trumps: Strain) -> list[Position]:
    """A tiny ending in another strain. Solving it empties DDS's memory, so the work counted next repeats."""
    ending = tuple((4 << seat, 4 << seat, 0, 0) for seat in range(4))
    other = Strain.NOTRUMP if trumps is Strain.CLUBS else Strain.CLUBS
    return [position(ending, Trick(Seat.NORTH, other), 0, 0)]
