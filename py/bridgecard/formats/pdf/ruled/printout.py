"""Lays out a ruled card from the answers to its topics, with notes for what its boxes do not hold."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ....card import ConventionCard, Diagnostic
from ....card.model import AGREEMENTS
from ....card.wordings import reworded_lines, wordings_on
from ...forms import FORMS, Form
from ...messages import quoted
from ..drawing import Page, Rect
from ..fonts import tidy
from ..omissions import omissions, unprintable
from ..options import Options
from ..qr_code import code_findings, qr_code
from .entries import Answers, Entry, Fitted
from .grid import WORDED, Cell, Column, Grid, grid_of
from .heights import cell_rects, row_rects
from .marks import Pen
from .notes import Note, extra_sheets, place_notes
from .wrapping import SMALLEST, USUAL

_LONGEST_QUOTED = 200


class PlacedBox(NamedTuple):
    """A box that the player can reword."""

    key: str
    label: str
    """With the form's title, for where the form is not in view."""
    entry: Entry
    page: int
    rect: Rect


@dataclass
class RuledCard:
    title: str
    pages: list[Page]
    boxes: list[PlacedBox]
    diagnostics: list[Diagnostic]


class _Setting:
    """One try at fitting every box, given how many lines the areas for notes should hold."""

    def __init__(self, grid: Grid, entries: Mapping[Cell, Entry], note_lines: Mapping[Cell, int]) -> None:
        self.rows: dict[Column, list[Rect]] = {}
        self.rects: dict[Cell, Rect] = {}
        self.fitted: dict[Cell, Fitted] = {}
        self.notes: list[Note] = []
        for column in grid.columns:
            self.rows[column] = row_rects(column, entries, note_lines)
            self.rects |= cell_rects(column, self.rows[column])
            for row in column.rows:
                boxes = [entries[cell] for cell in row.cells if cell.kind in ("text", "list")]
                self._fit_row(boxes, next((cell for cell in row.cells if cell.kind == "numbers"), None))
        self.areas = {cell: rect for cell, rect in self.rects.items() if cell.kind == "notes"}
        remarks = entries[next(iter(self.areas))]
        self.notes += [Note(None, "", words) for words in remarks.items]
        self.extras = [Note(None, "", words) for words in remarks.extras]

    def _fit_row(self, boxes: list[Entry], numbers: Cell | None) -> None:
        """A row with a Notes column has one note for all its boxes."""
        first = len(self.notes)
        for entry in boxes:
            number = 1 + (first if numbers else len(self.notes))
            fitted = self.fitted[entry.cell] = entry.fit(self.rects[entry.cell].height, number)
            if not fitted.rest:
                continue
            note = Note(number, entry.cell.name, fitted.rest)
            if number == len(self.notes):
                before = self.notes.pop()
                note = before._replace(words=f"{before.words.removesuffix('.')}. {note.text}")
            self.notes.append(note)
            if numbers:
                self.fitted[numbers] = Fitted(USUAL, [str(number)])


def print_ruled(card: ConventionCard, options: Options, answers: Answers) -> RuledCard:
    form = FORMS[options.form]
    grid, wordings, answers = grid_of(form), wordings_on(card), cache(answers)
    entries = {
        cell: Entry.of(cell, answers(cell.topic), wordings.get(_key(form, cell))) for cell in _worded(form)
    }
    onward = f"Continued on the extra sheet, “{grid.sheets}”."
    setting = _Setting(grid, entries, {})
    placed, left = place_notes(setting.notes, setting.areas, onward)
    if left:
        # The areas for notes now have a claim on the room that went to extras and to larger type.
        wanted = {
            cell: sum(len(note.lines(cell.room, SMALLEST)) for note in setting.notes) for cell in placed
        }
        again = _Setting(grid, entries, wanted)
        if not (tried := place_notes(again.notes, again.areas, onward))[1]:
            setting, (placed, left) = again, tried
    for count in range(1, 0 if left else len(setting.extras) + 1):
        if not (tried := place_notes(setting.notes + setting.extras[:count], setting.areas, onward))[1]:
            placed = tried[0]

    pen = Pen(grid.look, answers, setting.fitted | placed)
    pages = [Page(form.width, form.height) for _ in {column.side for column in grid.columns}]
    boxes: list[PlacedBox] = []
    for column in grid.columns:
        pages[column.side].marks += pen.column(column, setting.rows[column], setting.rects)
        boxes += [
            PlacedBox(
                _key(form, cell),
                f"{form.title}, {cell.name}",
                entries[cell],
                column.side,
                setting.rects[cell],
            )
            for row in column.rows
            for cell in row.cells
            if cell in entries
        ]

    title = tidy(card.name or card.partner_names or "") or "System card"
    code = qr_code(card, options.base) if options.qr_code else None
    sides = len(pages)
    if left or code:
        whose = ", ".join(words for topic in grid.heads_sheets for words in answers(topic).items)
        pages += extra_sheets(title, grid.sheets, whose, left, code, sides)
    diagnostics = [
        *options.ignored,
        *wording_findings(card, form, answers),
        *omissions(card),
        *_continued(setting.notes, {note.number for note in left}, sides + 1),
        *unprintable(pages),
        *code_findings(options, code, len(pages) if code else None),
    ]
    return RuledCard(title, pages, boxes, diagnostics)


def _key(form: Form, cell: Cell) -> str:
    return f"{form.id}/{cell.topic}"


def _worded(form: Form) -> list[Cell]:
    return [cell for cell in grid_of(form).cells() if cell.kind in WORDED]


def wording_findings(card: ConventionCard, form: Form, answers: Answers) -> Iterator[Diagnostic]:
    """Of the player's own words for this form: those that are out of date, or cannot be printed."""
    wordings, cells = wordings_on(card), {_key(form, cell): cell for cell in reversed(_worded(form))}
    for key, text in reworded_lines(card).items():
        if key in cells and key in wordings:
            entry = Entry.of(cells[key], answers(cells[key].topic), wordings[key])
            if entry.is_outdated:
                yield _outdated(form, entry)
        elif key.startswith(f"{form.id}/"):
            yield Diagnostic(
                "warning",
                f"Your own words {quoted(text, _LONGEST_QUOTED)} are not printed: "
                + "they are from a later release, or damaged.",
                AGREEMENTS,
                "They stay on the card. Print from the later release, or reword the box again.",
            )


def _outdated(form: Form, entry: Entry) -> Diagnostic:
    now = quoted(entry.written.replace("\n", "; "), _LONGEST_QUOTED) if entry.written else "nothing there"
    return Diagnostic(
        "warning",
        f"On the {form.title}, the agreement behind your own words for “{entry.cell.name}” has changed. "
        + f"We would now write {now}.",
        AGREEMENTS,
        "Your words are printed. Check them in the Print dialog, or use the written words again.",
    )


def _continued(notes: list[Note], on_sheets: set[int | None], page: int) -> Iterator[Diagnostic]:
    for note in notes:
        if note.number:
            message = (
                f"The text for “{note.title}” is too long for its box and continues in note {note.number}."
            )
            yield Diagnostic("info", message)
    if on_sheets:
        yield Diagnostic("info", f"The card has no room for all its notes, so they go on from page {page}.")
