"""The files that commands read and write."""

import argparse
import errno
import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from .. import formats
from ..card import CardError, ConventionCard, stock
from ..formats import decoding, handoff, limits
from . import streams
from .terminal import report, safe

CARD_HELP = "a card file, a link, a stock card's name, or - for standard input"


class WrongCall(Exception):
    """The command was called wrongly, as opposed to being given a bad card."""


def format_name(lookup: Callable[[str], str]) -> Callable[[str], str]:
    """An argparse type for the name of a format."""

    def parse(name: str) -> str:
        try:
            return lookup(name)
        except CardError as error:
            raise argparse.ArgumentTypeError(f"{error} {error.hint or ''}".strip()) from None

    return parse


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def words(argument: str) -> str:
    """An argparse type for text that is no file's name. Bytes that are not UTF-8 are read as in a file."""
    return argument if decoding.whole(argument) == argument else decoding.decode(os.fsencode(argument))


def read_bytes(name: str) -> bytes:
    """A file, or standard input for `-`, up to the limit on size."""
    try:
        if name == "-":
            return limits.contents(sys.stdin.buffer)
        with open(name, "rb") as file:
            return limits.contents(file)
    except OSError as error:
        raise CardError(f"Cannot read {title(name)[:200]}: {error.strerror}.") from None


def _is_link(argument: str) -> bool:
    if os.path.exists(argument):
        return False
    # v1.json is a file that is missing, rather than a link that is cut short.
    return argument.startswith(("http://", "https://")) or (
        len(argument) > 20 and handoff.looks_like_link(argument)
    )


def card_input(argument: str) -> object:
    """What an argument stands for, ready for `api.run`. A file wins over a stock card of the same name."""
    if argument in stock.NAMES and not os.path.isfile(argument):
        return stock.stock_card(argument).export()
    # A pipe can be read only once.
    if argument != "-" and (os.path.isdir(argument) or os.path.isfile(argument)):
        return Path(argument)
    return argument if _is_link(argument) else read_bytes(argument)


def title(argument: str) -> str:
    """How to call an argument in a message."""
    return "standard input" if argument == "-" else "link" if _is_link(argument) else argument


def read_card(argument: str) -> ConventionCard:
    """The first card that an argument stands for. What its reader warns of goes to standard error."""
    source = card_input(argument)
    try:
        reading = formats.read(source)
    except CardError as error:
        raise CardError(f"{title(argument)}: {error}", error.hint) from None
    report([found.to_json() for found in reading.diagnostics if found.severity != "info"], title(argument))
    return reading.card


def write_output(data: str | bytes, name: str | None) -> None:
    """Writes to standard output, or to a file that is replaced only once the new one is whole."""
    content = data.encode() if isinstance(data, str) else data
    if name is None or name == "-":
        if not sys.stdout.isatty():
            streams.send(content)
        elif isinstance(data, bytes):
            raise WrongCall("this output is not text; name a file for it with -o")
        else:
            streams.show(safe(data.replace("\r\n", "\n")), end="")
        return
    if not name:
        raise WrongCall("-o needs the name of a file")
    try:
        # Path would tidy "b.json/" or "missing/../b.json" into the name of a file that no guard has seen.
        os.stat(os.path.join(os.path.dirname(name), "."))
        _replace(Path(name), content)
    except OSError as error:
        raise CardError(f"Cannot write {name}: {error.strerror}.") from None


def _replace(path: Path, content: bytes) -> None:
    if path.exists() and not path.is_file():
        # A pipe or a device must be written to, not replaced.
        path.write_bytes(content)
        return
    # Path.resolve raises RuntimeError for a loop of links.
    path = Path(os.path.realpath(path))
    if path.exists() and not os.access(path, os.W_OK):
        # Renaming would get round the protection that its owner gave it.
        raise PermissionError(errno.EACCES, "the file is read-only")
    draft = path.with_name(f".bridgecard-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if path.exists():
                shutil.copymode(path, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
