"""How much likelier a hand or a card is for having certain traits. `fitting.play` fits the weights."""

import json
from collections.abc import Callable
from functools import cache
from math import exp, fsum
from typing import TypeVar

from bridgecard.card import spec

Traits = dict[str, float]
"""How much of each named trait there is. One that has no fitted weight counts for nothing."""
V = TypeVar("V")


def odds(traits: Traits) -> float:
    return exp(weighed(traits, "play/odds.json"))


def weighed(traits: Traits, file: str) -> float:
    weights = _weights(file)
    # The last bits of `sum` differ between versions of Python, and would change the cards dealt.
    return fsum([weights.get(name, 0.0) * amount for name, amount in traits.items() if amount])


@cache
def _weights(file: str) -> dict[str, float]:
    weights: dict[str, float] = json.loads(spec.read_bytes(file))
    return weights


class Remembered(dict[int, V]):
    """A function's answers, looked up as fast as a dictionary's."""

    def __init__(self, answer: Callable[[int], V]) -> None:
        self.answer = answer

    def __missing__(self, key: int) -> V:
        self[key] = value = self.answer(key)
        return value
