"""A form's columns, rows and cells, read from its `sides.toml`. spec/print/README.md has the notation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from ....card import spec
from ...forms import Form
from ..fonts import font
from .wrapping import PADDING, SMALLEST, depth, wrapped

_ROW = re.compile(r"(?:(##?) |([\d.]+): )?(.*)")
_CELL = re.compile(r"(?:@([\d.]+) ?)?(.*?) ?(?:\[(?:([a-z]+) )?([^]]*)\])?")
_FACES = {"*": "bold", "_": "small", "/": "upward"}
_SIZES = {"heading": 8.6, "head": SMALLEST, "bold": 8, "plain": 7.6, "small": SMALLEST, "upward": SMALLEST}
_CALLS = re.compile(r"^([1-7](?:[♣♦♥♠]|NT)), (?=[1-7](?:[♣♦♥♠]|NT)$)")
_ASIDE = re.compile(r"^\d+\. | \(.*|:$")
_UPWARD_ROOM = 42
WORDED = ("text", "list", "notes")


@dataclass(eq=False)
class Cell:
    left: float
    width: float
    label: str
    face: str
    kind: str
    """Empty for a label alone."""
    topic: str
    details: list[str]
    name: str
    """As a player knows the box."""
    section: str = ""
    rows: int = 1

    @property
    def size(self) -> float:
        return _SIZES[self.face]

    @property
    def bold(self) -> bool:
        return self.face in ("heading", "head", "bold", "upward")

    @property
    def inset(self) -> float:
        """How much of it the label takes, before the writing."""
        return font(self.bold).width(self.label, self.size) + 2 * PADDING if self.label else 0

    @property
    def room(self) -> float:
        return self.width - self.inset - 2 * PADDING

    @property
    def label_lines(self) -> tuple[str, ...]:
        room = _UPWARD_ROOM if self.face == "upward" else self.width - 2 * PADDING
        return (self.label,) if self.kind else wrapped(self.label, room, self.size, self.bold)

    @property
    def least_height(self) -> float:
        if self.face == "upward":
            return _UPWARD_ROOM + 2 * PADDING
        if self.kind in ("lead", "tick") or self.face == "heading":
            return max(13, depth(len(self.label_lines), self.size))
        return depth(len(self.label_lines), self.size) if self.label else depth(1, SMALLEST)


@dataclass(eq=False)
class Row:
    cells: list[Cell]
    lines: float
    """Its share of the column's height. A heading has none, and takes only what it needs."""
    mark: str
    """`#` for a section's heading, `##` for a lesser one, `---` for a rule."""


@dataclass(eq=False)
class Column:
    side: int
    left: float
    right: float
    top: float
    bottom: float
    rows: list[Row] = field(default_factory=list)


@dataclass(frozen=True)
class Grid:
    columns: tuple[Column, ...]
    """In reading order, which is not that of the sheet."""
    look: str
    sheets: str
    """What its extra sheets are called."""
    heads_sheets: tuple[str, ...]
    """The topics that say whose they are."""

    def cells(self) -> Iterator[Cell]:
        return (cell for column in self.columns for row in column.rows for cell in row.cells)


@cache
def grid_of(form: Form) -> Grid:
    data = spec.load(form.file("sides"))
    columns = []
    section = "Names"
    for entry in data["columns"]:
        left, right = entry["across"]
        column = Column(entry["side"] - 1, left, right, data["margin"], form.height - data["margin"])
        reader = _RowReader(column, section)
        column.rows += map(reader.row, entry["rows"].splitlines())
        columns.append(column)
        section = reader.section
    return Grid(tuple(columns), data["look"], data["sheets"], tuple(data["heads_sheets"]))


class _RowReader:
    """Remembers the rows above, from which a cell takes its width and its name."""

    def __init__(self, column: Column, section: str) -> None:
        self.column = column
        self.above: list[Cell] = []
        self.heads: list[Cell] = []
        self.section = section

    def row(self, line: str) -> Row:
        if line == "---":
            return Row([], 0, line)
        match = _ROW.fullmatch(line)
        assert match
        mark, lines, body = match.groups("")
        parts = [found.groups("") for text in body.split(" | ") if (found := _CELL.fullmatch(text))]
        cells: list[Cell] = []
        own: list[Cell] = []
        left = self.column.left
        for (_, label, kind, box), width in zip(
            parts, self._widths([part[0] for part in parts]), strict=True
        ):
            if label == "^":
                cells.append(next(cell for cell in self.above if abs(cell.left - left) < 0.1))
                cells[-1].rows += 1
            else:
                face = "head" if mark == "##" else "heading" if mark and not cells else "plain"
                cells.append(_cell(left, width, label, face, kind, box))
                own.append(cells[-1])
            left += width
        if mark == "#":
            self.section, self.heads = _plain(cells[0].label), []
        elif mark:
            self.heads = cells
        for at, cell in enumerate(cells):
            if cell.kind in WORDED and cell in own:
                cell.name, cell.section = cell.name or self._name(cells, at), self.section
        self.above = cells
        is_small_print = all(cell.face == "small" and not cell.kind for cell in own)
        return Row(own, 0 if mark or is_small_print else float(lines or 1), mark)

    def _widths(self, given: list[str]) -> list[float]:
        if not any(given) and len(given) == len(self.above):
            return [cell.width for cell in self.above]
        rest = (100 - sum(float(share) for share in given if share)) / max(given.count(""), 1)
        return [(self.column.right - self.column.left) * float(share or rest) / 100 for share in given]

    def _name(self, cells: list[Cell], at: int) -> str:
        cell = cells[at]
        beside = [other.label for other in (cells[0], cells[max(at - 1, 0)]) if not other.kind]
        above = [head.label for head in self.heads if head.left < cell.left + 1 < head.left + head.width]
        named = dict.fromkeys(_plain(label) for label in (*beside, cell.label, *above) if label)
        return _CALLS.sub(r"\1–", ", ".join(named)) or self.section


def _cell(left: float, width: float, label: str, face: str, kind: str, box: str) -> Cell:
    if label[:1] in _FACES and label[-1] == label[0]:
        face, label = _FACES[label[0]], label[1:-1]
    if box == "#":
        return Cell(left, width, label, face, "numbers", "", [], "")
    kind = kind or ("text" if box else "")
    if kind in WORDED:
        topic, _, name = box.partition("=")
        return Cell(left, width, label, face, kind, topic, [], name)
    topic, *details = box.split(" ")
    return Cell(left, width, label, face, kind, topic, details, "")


def _plain(label: str) -> str:
    """A heading as it reads in a sentence: without its number, its small print or its capitals."""
    words = _ASIDE.sub("", label).strip("()")
    if words.isupper():
        words = re.sub(
            r"(?<![a-z])(nt|hcp|ncbo)\b", lambda found: found[0].upper(), words.capitalize(), flags=re.I
        )
    return words
