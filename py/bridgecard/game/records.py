"""What the readers of deal files share: limits, the result, and text."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from .board import Board
from .draft import Draft
from .errors import BridgeError

MAX_BOARDS = 10_000
MAX_CHARACTERS = 20_000_000
# A tag or a note is cut here, since one can be repeated on every board or call.
MAX_VALUE = 1000

_MOST_WARNINGS = 20
_SUIT_CODE = re.compile(r"[!\\]([SHDC](?![a-z]{2})|[shdc](?![A-Za-z]{2}))")
_SUIT_CODES = str.maketrans({"♠": "!S", "♥": "!H", "♦": "!D", "♣": "!C"})
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff]")


@dataclass(frozen=True, slots=True)
class Problem:
    """A fault or a guess in one board. The board is `skipped` when not even its deal can be used."""

    board: str
    message: str
    skipped: bool

    def __str__(self) -> str:
        return f"{self.board}{' was skipped' if self.skipped else ''}: {self.message}"


@dataclass(frozen=True, slots=True)
class BoardFile:
    boards: list[Board] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


class Entry(NamedTuple):
    """A record in a file: its board's number, and how to read it."""

    number: str
    read: Callable[[], Draft]


def collect(entries: Iterable[Entry], *, partial: bool = False) -> BoardFile:
    """Read every record, naming those at fault. Only with `partial` may a deal lack some of the 52 cards."""
    found = BoardFile()
    for place, entry in enumerate(entries, start=1):
        check_board_count(place)
        label = one_line(entry.number)[:20]
        name = f"Record {place}" if not label else f"Board {label}"
        if label and label != str(place):
            name += f" (record {place})"
        try:
            draft = entry.read()
            if not partial:
                draft.board.deal.check_whole()
        except BridgeError as error:
            found.problems.append(Problem(name, one_line(str(error)), skipped=True))
        else:
            found.boards.append(draft.board)
            faults = list(dict.fromkeys(draft.faults))[:_MOST_WARNINGS]
            found.problems.extend(Problem(name, one_line(fault), skipped=False) for fault in faults)
    return found


def checked(text: str, board_mark: re.Pattern[str]) -> str:
    """The text with plain line ends, once it is known to be within the limits."""
    check_size(len(text))
    for count, _ in enumerate(board_mark.finditer(text), start=1):
        check_board_count(count)
    return _CONTROLS.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))


def check_size(size: int) -> None:
    if size > MAX_CHARACTERS:
        raise BridgeError(f"This file is over the limit of {MAX_CHARACTERS // 1_000_000} MB for deals.")


def check_board_count(count: int) -> None:
    if count > MAX_BOARDS:
        raise BridgeError(
            f"This file is over the limit of {MAX_BOARDS:,} boards. Split it into smaller files."
        )


def one_line(text: str) -> str:
    return " ".join(_CONTROLS.sub("", text).split())


def with_symbols(text: str) -> str:
    """Suit symbols for the codes that files use: `!S` in LIN and in most PBN notes, `\\S` in PBN."""
    return _SUIT_CODE.sub(lambda code: "♠♥♦♣"["SHDC".index(code[1].upper())], text)


def with_codes(text: str) -> str:
    return text.translate(_SUIT_CODES)
