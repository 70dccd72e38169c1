"""Steps the page's generator functions, whose solve requests the page answers from its solver worker.

A paused generator is the only thing that Python holds between calls. Losing it, to a restart, costs only
time: the page starts the same call again.
"""

from typing import Literal, TypedDict

from bridgecard.play.solver import Answer, Position, Request, Solving

from .dispatch import find

_paused: dict[str, Solving[object]] = {}


class RequestJson(TypedDict):
    runs: list[list[Position]]
    guess: int


class Paused(TypedDict):
    request: RequestJson


class Finished(TypedDict):
    result: object


class Lost(TypedDict):
    lost: Literal[True]


def start(job: str, name: str, args: dict[str, object]) -> Paused | Finished:
    """Run a page function up to its first request."""
    return _step(job, find(name)(**args), None)


def resume(job: str, values: list[list[int]], nodes: int) -> Paused | Finished | Lost:
    """Hand over an answer and run on, as `start` does. A job that is not here is lost."""
    solving = _paused.pop(job, None)
    if solving is None:
        return {"lost": True}
    return _step(job, solving, Answer(values, nodes))


def abandon(job: str) -> None:
    _paused.pop(job, None)


def _step(job: str, solving: Solving[object], answer: Answer | None) -> Paused | Finished:
    try:
        request: Request = next(solving) if answer is None else solving.send(answer)
    except StopIteration as finished:
        return {"result": finished.value}
    _paused[job] = solving
    return {"request": {"runs": request.runs, "guess": request.guess}}
