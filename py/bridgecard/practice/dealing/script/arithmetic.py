"""A script's signs, which work as they do on C's 32-bit integers."""

import operator
from collections.abc import Callable, Mapping

LEAST, MOST = -(2**31), 2**31 - 1


def wrapped(number: int) -> int:
    return number if LEAST <= number <= MOST else (number - LEAST) % 2**32 + LEAST


def _quotient(one: int, other: int) -> int:
    """Towards zero."""
    return one // other if (one < 0) == (other < 0) else -(-one // other)


COMPARISONS: Mapping[str, Callable[[int, int], int]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
SIGNS: Mapping[str, Callable[[int, int], int]] = {
    **COMPARISONS,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _quotient,
    "%": lambda one, other: one - other * _quotient(one, other),
}
