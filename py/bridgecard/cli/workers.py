"""Work shared among processes, which end quietly with the command, however it ends."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import active_children, get_context, parent_process
from typing import TypeVar

Task = TypeVar("Task")
Done = TypeVar("Done")

_AHEAD = 8
"""Tasks handed out for each process, so that one slow task leaves no process idle."""


def in_order(
    work: Callable[[Task], Done], tasks: Iterable[Task], jobs: int, prepare: Callable[[], None]
) -> Generator[Done, None, None]:
    """The results of `work`, after `prepare` in each process. Raises BrokenExecutor if one dies."""
    others = set(active_children())
    with _uninterrupted():
        # The solver does not survive a fork.
        pool = ProcessPoolExecutor(jobs, get_context("spawn"), _begin, (prepare,))
    # Not pool.map, whose cancelling races with a broken pool's own clearing up.
    waiting: deque[Future[Done]] = deque()
    try:
        for task in tasks:
            with _uninterrupted():
                waiting.append(pool.submit(work, task))
            if len(waiting) > _AHEAD * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        with _uninterrupted():
            for worker in set(active_children()) - others:
                worker.terminate()
            pool.shutdown(cancel_futures=True)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Puts off Ctrl+C until the block ends. A process started in it never hears one, even while it loads."""
    heard: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _: heard.append(number))
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
        signal.signal(signal.SIGINT, handler)
    if heard:
        signal.raise_signal(signal.SIGINT)


def _begin(prepare: Callable[[], None]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    prepare()


def _leave_with_parent() -> None:
    """A worker would wait for ever for tasks from a command that has been killed."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
