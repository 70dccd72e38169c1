"""Deals the three hidden hands in ways that fit the auction.

A walk swaps two hidden cards at a time, and tends to keep the swaps that suit the calls (the Metropolis
rule). Anyone may have misbid, so when nothing fits it settles on the layouts that come nearest.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from random import Random

from bridgecard.game import PACK, Hand
from bridgecard.game.card import TEN

from ..language.cells import cell_of
from .picture import Picture

Holdings = tuple[int, ...]
"""A hand as in `Hand.holdings`."""

# How much less likely a hand is for being unusual for its calls, for breaking their promise,
UNUSUAL, UNPROMISED = 0.12, 0.02
# for each point or card by which it does so, and for lacking a card that they showed, such as a stopper.
PER_POINT, PER_CARD, NOT_ADMITTED = 0.4, 0.15, 0.03
WARM_UP, STRIDE = 600, 50

_PAIRS = [(i, j, i // 13, j // 13) for i, j in combinations(range(39), 2) if i // 13 != j // 13]
# A hand's code is the sum of its cards' codes: four bits for each suit's length, then the points.
_CODES = {card: (1 << 4 * card.suit) + (max(0, card.rank - TEN) << 16) for card in PACK}


class _Weights(dict[int, float]):
    def __init__(self, picture: Picture) -> None:
        self.picture = picture

    def __missing__(self, code: int) -> float:
        picture, points = self.picture, code >> 16
        shape = (code & 15, code >> 4 & 15, code >> 8 & 15, code >> 12 & 15)
        cell = 1 << cell_of(shape, points)
        if picture.possible & cell:
            weight = 1.0 if picture.likely & cell else UNUSUAL
        else:
            cards = sum(map(_outside, shape, picture.lengths))
            weight = UNPROMISED * PER_CARD**cards * PER_POINT ** _outside(points, picture.hcp)
        self[code] = weight
        return weight


def _outside(count: int, bounds: tuple[int, int]) -> int:
    return max(bounds[0] - count, count - bounds[1], 0)


_weights = lru_cache(maxsize=16)(_Weights)


def layouts(hand: Hand, pictures: Sequence[Picture], random: Random) -> Iterator[tuple[Holdings, ...]]:
    """Without end: this hand, then the three that the pictures describe, clockwise."""
    cards = [(_CODES[card], int(card.suit), 1 << card.rank) for card in PACK if card not in hand]
    random.shuffle(cards)
    weights = [_weights(picture) for picture in pictures]
    _walk(cards, weights, WARM_UP, random)
    hands, fit = _hands(cards), 0.0
    while True:
        # The cards that partner has shown are slow to test, so a whole stride stands or falls by them.
        moved = cards.copy()
        _walk(moved, weights, STRIDE, random)
        new_hands = _hands(moved)
        new_fit = 1.0 if pictures[1].admits(Hand(new_hands[1])) else NOT_ADMITTED
        if new_fit >= fit * random.random():
            cards, hands, fit = moved, new_hands, new_fit
        yield (hand.holdings, *hands)


def _hands(cards: list[tuple[int, int, int]]) -> list[Holdings]:
    hands = [[0, 0, 0, 0] for _ in range(3)]
    for place, (_, suit, bit) in enumerate(cards):
        hands[place // 13][suit] |= bit
    return [tuple(hand) for hand in hands]


def _walk(cards: list[tuple[int, int, int]], weights: list[_Weights], swaps: int, random: Random) -> None:
    codes = [sum(card[0] for card in cards[start : start + 13]) for start in (0, 13, 26)]
    now, chance = [weigh[code] for weigh, code in zip(weights, codes, strict=True)], random.random
    for i, j, one, other in random.choices(_PAIRS, k=swaps):
        change = cards[j][0] - cards[i][0]
        first, second = weights[one][codes[one] + change], weights[other][codes[other] - change]
        if first * second >= now[one] * now[other] * chance():
            cards[i], cards[j] = cards[j], cards[i]
            codes[one] += change
            codes[other] -= change
            now[one], now[other] = first, second
