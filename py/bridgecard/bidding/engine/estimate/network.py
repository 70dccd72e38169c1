"""Evaluates the small fitted networks in spec/bidding/. The scripts in py/fitting make them.

A layer's outputs are the fields of one wide integer, so a single multiplication serves them all. That is many
times faster than a list of floats, and gives the same answer on every machine.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from operator import mul

from bridgecard.card import spec

_FIELD, _VALUE_BITS, _WEIGHT_BITS = 32, 9, 10
_ZERO = 1 << _FIELD - 1
"""Added to every field, so that a negative one borrows nothing from the next."""


class Layer:
    """It takes whole numbers, as `fixed` and `unpacked` give them."""

    def __init__(self, rows: Sequence[Sequence[float]]) -> None:
        """A row for each output: its bias, then its weights."""
        self._bytes = len(rows) * _FIELD // 8
        self._ones = sum(1 << _FIELD * index for index in range(len(rows)))
        self._kept = self._ones * ((1 << _FIELD - _WEIGHT_BITS) - 1)
        biases, *self._columns = (
            sum(round(weight * (1 << _WEIGHT_BITS)) << _FIELD * index for index, weight in enumerate(column))
            for column in zip(*rows, strict=True)
        )
        self._biases = (biases << _VALUE_BITS) + self._ones * _ZERO

    def weighed(self, inputs: Iterable[int], first: int = 0) -> int:
        """What the inputs from number `first` on add to the outputs. Such parts can be kept, and added up."""
        total: int = sum(map(mul, inputs, self._columns[first:]))
        return total

    def rectified(self, weighed: int) -> int:
        """The outputs, with nothing below zero. These too can be added up."""
        total = weighed + self._biases
        positive = total >> _FIELD - 1 & self._ones
        return (total & positive * (_ZERO - 1)) >> _WEIGHT_BITS & self._kept

    def unpacked(self, fields: int) -> list[int]:
        return memoryview(fields.to_bytes(self._bytes, "little")).cast("I").tolist()

    def hidden(self, inputs: Iterable[int]) -> list[int]:
        return self.unpacked(self.rectified(self.weighed(inputs)))

    def outputs(self, inputs: Iterable[int]) -> list[float]:
        fields = self.unpacked(self.weighed(inputs) + self._biases)
        return [(field - _ZERO) / (1 << _VALUE_BITS + _WEIGHT_BITS) for field in fields]


def fixed(values: Iterable[float]) -> list[int]:
    return [round(value * (1 << _VALUE_BITS)) for value in values]


@cache
def layers(name: str) -> dict[str, Layer]:
    return {key: Layer(rows) for key, rows in json.loads(spec.read_bytes(f"bidding/{name}.json")).items()}


def linear(layer: Layer, inputs: Sequence[float]) -> list[float]:
    return layer.outputs(fixed(inputs))
