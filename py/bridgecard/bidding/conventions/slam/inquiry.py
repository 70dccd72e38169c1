"""An ace or key-card ask in progress, and what its answers have told."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from ...vocabulary import (
    ANYTHING, NOTHING, NT, SUITS, Call, Condition, Convention, Holding, Judged, Measure, Position, Rule,
    Strain, aces, key_cards,
)  # fmt: skip
from .asking_style import Steps
from .treatments import KINGS_COUNTED

SURE_OF_THE_COUNT = 6
"""The odds at which the asker takes an answer for the higher of its two counts."""


class Inquiry(NamedTuple):
    convention: Convention
    name: str
    trumps: Strain
    """Notrump when no suit is agreed."""
    steps: Steps
    key_kings: tuple[Strain, ...] = ()
    """The suits whose king counts as an ace."""
    void: Strain | None = None
    """The asker's, whose ace does not count."""
    counts: tuple[int, ...] = ()
    """The answer: one number, or a choice of two."""
    queen: bool | None = None
    kings: int | None = None
    """How many other kings the answerer has at least."""
    no_more_kings: bool = False
    is_kickback: bool = False
    """The ask for kings is then the next step too."""
    answerers_void: tuple[Strain, ...] = ()
    """The suits in one of which the answer showed a void."""

    @property
    def keys(self) -> Measure:
        return _keys(self.key_kings, self.void)

    @property
    def total(self) -> int:
        return 4 + len(self.key_kings) - (1 if self.void is not None else 0)

    @property
    def side_suits(self) -> tuple[Strain, ...]:
        return tuple(suit for suit in SUITS if suit not in self.key_kings and suit is not self.void)

    @property
    def side_kings(self) -> Measure:
        return _kings_of(self.side_suits)

    def shown(self, at: Position, hand: Holding) -> int:
        """Which of an answer's two counts the asker believes: the higher only if partner's points need it.

        A void counts as one more, if the asker cannot hold the ace opposite it.
        """
        void = bool(self.answerers_void) and not any(hand.suits[suit].ace for suit in self.answerers_void)
        possible = [count for count in self.counts if count + void + self.keys.of(hand) <= self.total]
        if len(possible) < 2:
            return possible[0] + void if possible else int(self.total - self.keys.of(hand))
        low, high = possible[:2]
        if at.plays(KINGS_COUNTED):
            return (high if at.partner.picture.expected_hcp >= 13.5 else low) + void
        likelihood = self._likelihoods(at, hand)
        return (high if likelihood[high] > SURE_OF_THE_COUNT * likelihood[low] else low) + void

    def _likelihoods(self, at: Position, hand: Holding) -> Counter[int]:
        """For each count, the ways to deal partner so many key cards and the points that he has shown."""
        ways = Counter({(0, 0): 1})
        for suit, cards in zip(SUITS, hand.suits, strict=True):
            keys = (suit is not self.void, suit in self.key_kings, False, False)
            for points, held, key in zip((4, 3, 2, 1), cards[2:6], keys, strict=True):
                if not held:  # two times in three, an opponent has it
                    his = Counter({(count + key, hcp + points): n for (count, hcp), n in ways.items()})
                    ways = ways + ways + his
        low, high = at.partner.hcp
        return sum((Counter({count: n}) for (count, hcp), n in ways.items() if low <= hcp <= high), Counter())

    def missing(self, at: Position, hand: Holding) -> int:
        return int(self.total - self.keys.of(hand) - self.shown(at, hand))


@cache
def _keys(key_kings: tuple[Strain, ...], void: Strain | None) -> Measure:
    if void is None and len(key_kings) < 2:
        return key_cards(key_kings[0]) if key_kings else aces

    def count(hand: Holding) -> int:
        held = sum(hand.suits[suit].ace for suit in SUITS if suit is not void)
        return held + sum(hand.suits[suit].king for suit in key_kings)

    return Measure("key cards" if void is None else f"key cards outside {void.word}", by_cards=count)


@cache
def _kings_of(suits: tuple[Strain, ...]) -> Measure:
    name = "kings" if len(suits) == 4 else "side kings"
    return Measure(name, by_cards=lambda hand: sum(hand.suits[suit].king for suit in suits))


def privately(test: Callable[[Holding], bool], only: Condition = ANYTHING) -> Condition:
    """The captain's own judgement, from which partner infers no more than `only`."""
    return Judged("", test, only, usually=NOTHING, always=NOTHING)


class SlamTry(Rule):
    """A move towards slam, which a good enough hand makes even where the system would have it bid game."""

    __slots__ = ()


def lowest(at: Position, strain: Strain) -> Call:
    """The lowest game in a strain at which the auction can still end; it may be the bid that stands."""
    standing = at.last_bid if at.last_bid.strain is strain and at.we_hold_contract else at.cheapest(strain)
    return max(standing, Call(strain.game_level, strain))


def named(strain: Strain) -> str:
    return "" if strain is NT else f" with {strain.word} as trumps"
