"""Evaluates the small fitted networks in spec/bidding/. The scripts in py/fitting make them."""

import json
import math
from collections.abc import Callable, Sequence
from functools import cache
from operator import mul

from bridgecard.card import spec

Layer = list[tuple[float, list[float]]]
"""A bias and its weights for each output."""

# Python 3.12 has a much faster one, and the page runs a later Python still.
dot: Callable[[Sequence[float], Sequence[float]], float] = getattr(
    math, "sumprod", lambda left, right: sum(map(mul, left, right))
)


@cache
def layers(name: str) -> dict[str, Layer]:
    fitted = json.loads(spec.read_bytes(f"bidding/{name}.json"))
    return {key: [(row[0], row[1:]) for row in rows] for key, rows in fitted.items()}


def linear(layer: Layer, inputs: Sequence[float]) -> list[float]:
    return [bias + dot(weights, inputs) for bias, weights in layer]


def rectified(layer: Layer, inputs: Sequence[float]) -> list[float]:
    return [total if (total := bias + dot(weights, inputs)) > 0 else 0.0 for bias, weights in layer]
