"""Steps the page's generator functions, whose solve requests the page answers from its solver worker.

A paused generator is the only thing that Python holds between calls. Losing it, to a restart, costs only
time: the page starts the same call again.
"""

from typing import Any

from bridgecard.play.solver import Answer, Request, Solving

from .dispatch import find

_paused: dict[str, Solving[Any]] = {}


def start(job: str, name: str, args: dict[str, Any]) -> dict[str, Any]:
    """Run a page function up to its first request. Gives `{"request": ...}` or `{"result": ...}`."""
    return _step(job, find(name)(**args), None)


def resume(job: str, values: list[list[int]], nodes: int) -> dict[str, Any]:
    """Hand over an answer and run on, as `start` does. Gives `{"lost": true}` for a job that is not here."""
    solving = _paused.pop(job, None)
    return _step(job, solving, Answer(values, nodes)) if solving else {"lost": True}


def abandon(job: str) -> None:
    _paused.pop(job, None)


def _step(job: str, solving: Solving[Any], answer: Answer | None) -> dict[str, Any]:
    try:
        request: Request = next(solving) if answer is None else solving.send(answer)
    except StopIteration as finished:
        return {"result": finished.value}
    _paused[job] = solving
    return {"request": request._asdict()}
