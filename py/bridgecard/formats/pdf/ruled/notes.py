"""The numbered notes: on the card where it has room for them, and then on extra sheets."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..document import Document
from ..drawing import Page, Rect, Text
from ..qr_code import QrCode
from .entries import Fitted
from .grid import Cell
from .wrapping import SMALLEST, USUAL, lines_in, wrapped

_FEWEST_LINES = 4
"""Less than this is not worth a sheet of its own."""
_SHEET_SIZES = (10, 9.5, 9, 8.75, 10.5, 11)


class Note(NamedTuple):
    number: int | None
    """None for the pair's own remarks, to which no box points."""
    title: str
    words: str

    @property
    def mark(self) -> str:
        return f"[{self.number}]" if self.number else ""

    @property
    def text(self) -> str:
        return f"{self.title}: {self.words}" if self.title else self.words

    def lines(self, room: float, size: float) -> Sequence[str]:
        return wrapped(f"{self.mark} {self.text}".lstrip(), room, size)


def place_notes(
    notes: Sequence[Note], areas: Mapping[Cell, Rect], onward: str
) -> tuple[dict[Cell, Fitted], Sequence[Note]]:
    """What each area holds, and the notes that are left. `onward` says where those are."""
    room = min(cell.room for cell in areas)
    for size in (USUAL, SMALLEST):
        holds = [lines_in(rect.height, size) for rect in areas.values()]
        each = [note.lines(room, size) for note in notes]
        if sum(map(len, each)) <= sum(holds):
            kept, ending = len(notes), []
            break
    else:
        kept, ending, used = 0, [onward], 1
        while used + len(each[kept]) <= sum(holds):
            kept, used = kept + 1, used + len(each[kept])
        while kept and len(notes) - kept < _FEWEST_LINES and sum(map(len, each[kept:])) < 3 * _FEWEST_LINES:
            kept -= 1
    lines = [line for its in each[:kept] for line in its] + ending
    placed = {}
    for cell, count in zip(areas, holds, strict=True):
        placed[cell], lines = Fitted(size, lines[:count]), lines[count:]
    return placed, notes[kept:]


def extra_sheets(
    title: str, heading: str, whose: str, notes: Sequence[Note], code: QrCode | None, after: int
) -> list[Page]:
    """The type changes a little if that saves a last sheet of a line or two."""
    for size in _SHEET_SIZES:
        document = Document(title, "a4", size)
        document.heading(heading)
        if whose:
            document.paragraph(whose, bold=True)
        document.table([(note.mark, note.text) for note in notes], widths=(1, 13))
        if code:
            large = code.enlarged()
            document.picture(large.marks(0, 0), large.height)
        pages = document.pages(after)
        baselines = {mark.baseline for mark in pages[-1].marks if isinstance(mark, Text)}
        if len(pages) == 1 or code or len(baselines) > _FEWEST_LINES:
            break
    return pages
