"""The solver's back end under CPython: the DDS library that the `endplay` package ships."""

import ctypes
import threading
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from .solver import Answer, Position, Request, Solving, T

# Arguments of SolveBoard, and places in its `futureTricks` result.
_ONE_SOLUTION, _MAY_FORGET, _REMEMBER = 1, 1, 2
_NODES, _CARDS, _SCORE, _RESULT_SIZE = 0, 1, 41, 54
_lock = threading.Lock()


class SolverMissingError(ImportError):
    """The optional solver is not installed."""


class _Deal(ctypes.Structure):
    _fields_ = (("words", ctypes.c_int * 24),)


def run(solving: Solving[T]) -> T:
    """Answer every request of a generator and return its result."""
    _library()
    try:
        request = next(solving)
        while True:
            request = solving.send(answer(request))
    except StopIteration as finished:
        result: T = finished.value
        return result


def answer(request: Request) -> Answer:
    values: list[list[int]] = []
    nodes, guess = 0, request.guess
    with _lock:
        for positions in request.runs:
            values.append([])
            for index, position in enumerate(positions):
                guess, work = _value(position, guess, _REMEMBER if index else _MAY_FORGET)
                values[-1].append(guess)
                nodes += work
    return Answer(values, nodes)


def _value(position: Position, guess: int, mode: int) -> tuple[int, int]:
    """Step from the guess with yes-or-no searches: two are enough when it is right, or one trick too high."""
    deal, result = _Deal(), (ctypes.c_int * _RESULT_SIZE)()
    deal.words[:] = position.deal
    low, high, nodes = 0, position.tricks_left, 0
    target = (guess - position.base) * position.sign
    while low < high:
        target = min(max(target, low + 1), high)
        status = _library().SolveBoard(deal, target, _ONE_SOLUTION, mode, result, 0)
        if status != 1:
            raise RuntimeError(f"The double-dummy solver refused a position (DDS error {status}).")
        if result[_CARDS] and result[_SCORE] >= target:
            low = target
        else:
            high = target - 1
        nodes += result[_NODES]
        mode = _REMEMBER
    return position.base + position.sign * low, nodes


@cache
def _library() -> ctypes.CDLL:
    # Importing endplay would load its plotting and dealing libraries too, which takes seconds.
    spec = find_spec("endplay")
    folders = (spec.submodule_search_locations if spec else None) or ()
    for path in (path for folder in folders for path in Path(folder, "_dds").glob("*dds*")):
        if path.suffix in (".so", ".dll", ".dylib"):
            library = ctypes.CDLL(str(path))
            library.SetMaxThreads(0)
            return library
    raise SolverMissingError(
        "Card play and double-dummy analysis need the solver, which is not installed. "
        'Install the extra: pip install "bridgecard[play]" (Python 3.11 to 3.13).'
    )


def require_solver() -> None:
    """Raises SolverMissingError now, rather than at the first solve."""
    _library()
