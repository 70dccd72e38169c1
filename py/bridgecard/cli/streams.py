"""The standard streams, any of which may be closed, on a full disk, or no longer read."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from ..card import CardError


def prepare() -> None:
    # Python gives None for a closed stream. Its stand-in is open the wrong way, so that using it fails
    # as any other stream does.
    for name, flags, mode in (
        ("stdin", os.O_WRONLY, "r"),
        ("stdout", os.O_RDONLY, "w"),
        ("stderr", os.O_RDONLY, "w"),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, flags), mode))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def show(text: str, end: str = "\n") -> None:
    """A result on standard output, in the terminal's encoding."""
    with _results():
        print(text, end=end, flush=True)


def send(content: bytes) -> None:
    """A result on standard output, byte for byte."""
    with _results():
        # An unbuffered stream may take only a part.
        while content:
            content = content[sys.stdout.buffer.write(content) :]
        sys.stdout.flush()


def say(text: str, end: str = "\n") -> None:
    """A remark on standard error. The work goes on if nobody can hear it."""
    try:
        print(text, end=end, file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)


def flush() -> None:
    say("", end="")
    with _results():
        sys.stdout.flush()


@contextmanager
def _results() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        _abandon(sys.stdout)
        if isinstance(error, BrokenPipeError):
            raise
        raise CardError(f"Cannot write to standard output: {error.strerror}.") from None


def _abandon(stream: TextIO) -> None:
    """Python would otherwise fail again, aloud, as it flushes at exit."""
    with suppress(OSError), open(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
