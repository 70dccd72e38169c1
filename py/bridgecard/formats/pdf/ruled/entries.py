"""What is to be written in each box, and how much of it a box of a given height holds."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from ....card.wordings import Wording
from ..filling import with_suits
from ..fonts import font, tidy
from .grid import Cell
from .wrapping import SMALLEST, USUAL, depth, lines_in, wrapped


class Answer(Protocol):
    @property
    def items(self) -> Sequence[str]:
        """What must be told, in the box or in a note."""

    @property
    def extras(self) -> Sequence[str]:
        """What is told if there is room."""

    @property
    def tick(self) -> bool: ...

    @property
    def led(self) -> Sequence[int]:
        """The places in a holding of the cards that are led, from 0."""


Answers = Callable[[str], Answer]
_Way = Callable[[Sequence[str], float, float], Sequence[str]]
"""Lines, from the items, the room and the size."""
_NARROWEST_LETTER = 1.2


class Fitted(NamedTuple):
    size: float
    lines: Sequence[str]
    rest: str = ""
    """What is left for a note."""


@dataclass(frozen=True)
class Entry:
    cell: Cell
    items: Sequence[str]
    extras: Sequence[str]
    written: str
    """Our words, whether or not the player's take their place."""
    wording: Wording | None

    @classmethod
    def of(cls, cell: Cell, answer: Answer, wording: Wording | None) -> "Entry":
        items, extras = _tidied(answer.items), _tidied(answer.extras)
        written = ("; " if cell.kind == "text" else "\n").join([*items, *extras])
        if wording:
            items, extras = _tidied(wording.words.splitlines()), []
        return cls(cell, items, extras, written, wording)

    @property
    def is_outdated(self) -> bool:
        """Whether the agreement has changed since the player reworded it."""
        return self.wording is not None and self.wording.instead_of != self.written

    def _ways(self) -> tuple[_Way, ...]:
        """From the easiest to read to the shortest."""
        is_list = self.cell.kind != "text" or self.wording is not None
        return (_one_a_line, _packed, _flowing) if is_list else (_packed, _flowing)

    def height(self, size: float, whole: bool, spaced: bool = False) -> float:
        """What it needs for its items, or for the `whole` with extras. `spaced` breaks between items."""
        parts = [*self.items, *self.extras] if whole else self.items
        return depth(len(self._ways()[0 if spaced else -1](parts, self.cell.room, size)), size)

    def fit(self, height: float, number: int) -> Fitted:
        """As many extras as will go, in the best type that holds them. `number` is for a note."""
        most = lines_in(height, SMALLEST)

        def overflows(parts: Sequence[str], ending: str = "") -> bool:
            # No more text than the box could ever hold is worth wrapping.
            if sum(map(len, parts)) * _NARROWEST_LETTER > most * self.cell.room:
                return True
            return len(wrapped(_run_on(parts) + ending, self.cell.room, SMALLEST)) > most

        if overflows(self.items):
            return self._cut(overflows, f"[{number}]")
        parts = [*self.items, *self.extras]
        while overflows(parts):
            parts.pop()
        for size in (USUAL, SMALLEST):
            for way in self._ways():
                lines = way(parts, self.cell.room, size)
                if len(lines) <= lines_in(height, size) and (size == SMALLEST or self._keeps_words(parts)):
                    return Fitted(size, lines)
        raise AssertionError("What does not overflow fits at the smallest size.")

    def _keeps_words(self, parts: Sequence[str]) -> bool:
        """Whether the usual type breaks no word, as it might "11–19" in a narrow box."""
        longest = max((word for part in parts for word in part.split()), key=len, default="")
        return font().width(longest, USUAL) <= self.cell.room

    def _cut(self, overflows: Callable[[Sequence[str], str], bool], mark: str) -> Fitted:
        """Whole items, or else the first words of the first, which the note then gives in full."""
        items, words = self.items, self.items[0].split()
        count = bisect_left(range(1, len(items)), True, key=lambda n: overflows(items[:n], f" {mark}"))
        if count:
            shown = f"{_run_on(items[:count])} {mark}"
        else:
            kept = bisect_left(
                range(1, len(words)), True, key=lambda n: overflows([" ".join(words[:n])], f"… {mark}")
            )
            shown = f"{' '.join(words[:kept])}… {mark}" if kept else mark
        return Fitted(SMALLEST, wrapped(shown, self.cell.room, SMALLEST), _run_on(items[count:]))


def _tidied(parts: Sequence[str]) -> list[str]:
    return [text for part in parts if (text := tidy(with_suits(part)))]


def _ended(parts: Sequence[str]) -> list[str]:
    return [*(part if part[-1] in ".,;:" else f"{part};" for part in parts[:-1]), *parts[-1:]]


def _run_on(parts: Sequence[str]) -> str:
    return " ".join(_ended(parts))


def _flowing(parts: Sequence[str], room: float, size: float) -> Sequence[str]:
    return wrapped(_run_on(parts), room, size) if parts else ()


def _one_a_line(parts: Sequence[str], room: float, size: float) -> Sequence[str]:
    return [line for part in parts for line in wrapped(part, room, size)]


def _packed(parts: Sequence[str], room: float, size: float) -> Sequence[str]:
    """An item joins the line before it only if the whole of it fits there."""
    lines: list[str] = []
    for part in _ended(parts):
        if lines and font().width(longer := f"{lines[-1]} {part}", size) <= room:
            lines[-1] = longer
        else:
            lines += wrapped(part, room, size)
    return lines
