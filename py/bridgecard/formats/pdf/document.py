"""A plain flowing document: headings, paragraphs, tables and hand diagrams, on numbered pages.

Suit symbols print in colour. All text is only text: there is no markup.
"""

from collections.abc import Sequence
from itertools import zip_longest

from .drawing import GREY, PALE, Frame, Group, Mark, Page, Rect, Shade, Text, paper_size, rule
from .fonts import font, tidy

Diagram = Sequence[Sequence[str]]
"""Rows of cells, each of one or more lines: for a deal, three by three with a hand on each side."""

_MARGIN = 42
_LEADING = 1.3
_HEADING_SIZES = {1: 1.6, 2: 1.25, 3: 1.05}


def shortened(text: str, room: float, size: float) -> str:
    """A caption cut to one line."""
    first, *rest = font().wrap(tidy(text[:400]), room - size, size)
    return f"{first}…" if rest else first


class Document:
    def __init__(self, title: str, paper: str = "letter", size: float = 10.5) -> None:
        """`title` is the file's title and stands at the foot of each page; `size` is the type size."""
        self.title, self.size = title, size
        self._width, self._height = paper_size(paper)
        self._room = self._width - 2 * _MARGIN
        self._pages: list[list[Mark]] = [[]]
        self._y: float = _MARGIN

    def heading(self, text: str, level: int = 1) -> None:
        """Level 1, 2 or 3. It stays with the lines that follow."""
        size = self.size * _HEADING_SIZES[level]
        self._space(size * 0.6)
        self._keep(size * _LEADING + 4 * self.size * _LEADING)
        self.paragraph(text, size=size, bold=True)

    def paragraph(self, text: str, *, size: float | None = None, bold: bool = False) -> None:
        size = size or self.size
        for line in font(bold).wrap(text, self._room, size):
            self._keep(size * _LEADING)
            self._pages[-1].append(Text(_MARGIN, self._y + size, line, size, bold))
            self._y += size * _LEADING
        self._space(self.size * 0.4)

    def table(
        self, rows: Sequence[Sequence[str]], header: Sequence[str] = (), widths: Sequence[float] = ()
    ) -> None:
        """Rows with a bold first column, such as calls and meanings. The header repeats on each page.

        `widths` are shares of the page; without them the last column takes what the others leave.
        """
        if not rows:
            return
        rooms = [self._room * share / sum(widths) for share in widths] or self._natural_widths(
            [header, *rows]
        )
        pad, step = self.size * 0.3, self.size * _LEADING
        headed = 0
        for row in rows:
            lines = self._wrapped(row, rooms, all_bold=False)
            # A short row stays whole; a long one starts with three lines at least.
            self._keep((min(len(lines), 3) + (0 if headed or not header else 2)) * step + 2 * pad)
            for at, cells in enumerate(lines):
                self._keep(step + pad)
                if header and headed != len(self._pages):
                    self._header(header, rooms)
                headed = len(self._pages)
                self._y += 0 if at else pad
                self._table_line(cells, rooms, all_bold=False)
            self._y += pad
            self._pages[-1].append(rule(_MARGIN, _MARGIN + self._room, self._y, 0.3, GREY))
        self._space(self.size * 0.6)

    def diagrams(self, diagrams: Sequence[Diagram], across: int = 1) -> None:
        """Framed diagrams, `across` to a row. One is never split, and its type shrinks if it must."""
        width = self._room / across
        for first in range(0, len(diagrams), across):
            row = [self._diagram(diagram, width) for diagram in diagrams[first : first + across]]
            height = max(height for _, height in row)
            self._keep(height)
            for at, (texts, _) in enumerate(row):
                x = _MARGIN + at * width
                self._pages[-1].append(Frame(Rect(x, self._y, x + width, self._y + height), 0.5))
                self._pages[-1] += [t._replace(x=x + t.x, baseline=self._y + t.baseline) for t in texts]
            self._y += height
        self._space(self.size * 0.6)

    def picture(self, marks: Sequence[Mark], height: float) -> None:
        """Marks measured from their own top left."""
        self._keep(height)
        self._pages[-1].append(Group(marks, _MARGIN, self._y))
        self._y += height
        self._space(self.size)

    def keep_lines(self, lines: int) -> None:
        """Starts a new page unless there is room for so many lines."""
        self._keep(lines * self.size * _LEADING)

    def page_break(self) -> None:
        if self._pages[-1]:
            self._pages.append([])
        self._y = _MARGIN

    def pages(self, after: int = 0) -> list[Page]:
        """The pages with their footers, numbered as if `after` others came first."""
        filled = [marks for marks in self._pages if marks] or [[]]
        size, baseline = self.size * 0.8, self._height - 26
        pages = []
        for number, marks in enumerate(filled, after + 1):
            words = f"Page {number} of {after + len(filled)}"
            folio = Text(self._width - _MARGIN, baseline, words, size, colour=GREY).flush_right()
            title = shortened(self.title, self._room - folio.width - size, size)
            pages.append(
                Page(self._width, self._height, [*marks, folio._replace(x=_MARGIN, text=title), folio])
            )
        return pages

    def pdf(self) -> bytes:
        from .file import pdf_file

        return pdf_file(self.pages(), self.title)

    def _space(self, height: float) -> None:
        if self._pages[-1]:
            self._y += height

    def _keep(self, height: float) -> None:
        if self._y + height > self._height - _MARGIN - self.size * 0.5:
            self.page_break()

    def _natural_widths(self, rows: Sequence[Sequence[str]]) -> list[float]:
        *columns, _ = zip_longest(*rows, fillvalue="")
        most = self._room * 0.6 / max(len(columns), 2)
        widths = [min(_widest(column, self.size, bold=True) + self.size * 1.5, most) for column in columns]
        return [*widths, self._room - sum(widths)]

    def _wrapped(self, row: Sequence[str], rooms: Sequence[float], all_bold: bool) -> list[tuple[str, ...]]:
        cells = [
            font(all_bold or at == 0).wrap(text, rooms[at] - self.size, self.size)
            for at, text in enumerate(row)
        ]
        return list(zip_longest(*cells, fillvalue=""))

    def _table_line(self, cells: Sequence[str], rooms: Sequence[float], all_bold: bool) -> None:
        x = _MARGIN + self.size * 0.3
        for at, text in enumerate(cells):
            if text:
                self._pages[-1].append(Text(x, self._y + self.size, text, self.size, all_bold or at == 0))
            x += rooms[at]
        self._y += self.size * _LEADING

    def _header(self, header: Sequence[str], rooms: Sequence[float]) -> None:
        lines, pad = self._wrapped(header, rooms, all_bold=True), self.size * 0.2
        bottom = self._y + len(lines) * self.size * _LEADING + 2 * pad
        self._pages[-1].append(Shade(Rect(_MARGIN, self._y, _MARGIN + self._room, bottom), PALE))
        self._y += pad
        for cells in lines:
            self._table_line(cells, rooms, all_bold=True)
        self._y = bottom

    def _diagram(self, diagram: Diagram, width: float) -> tuple[list[Text], float]:
        """Its text, from its own top left, and its height. Sizes are worked out in ems."""
        # A row of one cell runs under all the columns.
        grid = [row for row in diagram if len(row) > 1]
        across_all = _widest([row[0] for row in diagram if len(row) == 1], 1, bold=False) + 0.8
        columns = [_widest(column, 1, bold=False) + 0.8 for column in zip_longest(*grid, fillvalue="")]
        depths = [max((len(cell.splitlines()) for cell in row), default=0) * 1.15 + 0.3 for row in diagram]
        wide, deep = max(sum(columns), across_all) + 0.4, sum(depths) + 0.7
        size = min(self.size, width / wide, (self._height - 2 * _MARGIN - self.size) / deep)
        spread = min((width / size - sum(columns) - 0.4) / max(len(columns), 1), 3)
        texts = []
        for down, row in enumerate(diagram):
            for across, cell in enumerate(row):
                x, y = 0.6 + sum(columns[:across]) + across * spread, 1.35 + sum(depths[:down])
                for at, line in enumerate(cell.splitlines()):
                    texts.append(Text(x * size, (y + at * 1.15) * size, tidy(line), size))
        return texts, deep * size


def _widest(cells: Sequence[str], size: float, bold: bool) -> float:
    return max(
        (font(bold).width(tidy(line), size) for cell in cells for line in cell.splitlines()), default=0
    )
