"""Weighted sums."""

import math
from collections.abc import Callable, Sequence
from operator import mul

# Python 3.12 has a much faster one, and the page runs a later Python still.
dot: Callable[[Sequence[float], Sequence[float]], float] = getattr(
    math, "sumprod", lambda left, right: sum(map(mul, left, right))
)
