"""The topics that a form may name for its boxes."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import product
from typing import TypeVar

from .answer import Answer
from .pair import Pair

_Writer = TypeVar("_Writer", bound=Callable[..., Answer])

TOPICS: dict[str, Callable[[Pair], Answer]] = {}


def topic(name: str, *choices: Iterable[object]) -> Callable[[_Writer], _Writer]:
    """Declares one for each way to fill the name's braces. The writer gets the pair, then the choices."""

    def declare(write: _Writer) -> _Writer:
        for chosen in product(*choices):
            TOPICS[name.format(*chosen)] = partial(_written, write, chosen)
        return write

    return declare


def _written(write: Callable[..., Answer], chosen: tuple[object, ...], pair: Pair) -> Answer:
    return write(pair, *chosen)
