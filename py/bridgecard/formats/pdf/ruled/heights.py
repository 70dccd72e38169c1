"""Shares out a column's height: a row with much to say borrows from those with little."""

from collections.abc import Callable, Iterator, Mapping

from ..drawing import Rect
from .entries import Entry
from .grid import Cell, Column, Row
from .wrapping import LEADING, SMALLEST, USUAL, depth

_LINE = SMALLEST * LEADING
_KEPT_SHARE = 0.55
"""So much of its usual height a row keeps against another's extras, so that the form stays recognisable."""


def row_rects(column: Column, entries: Mapping[Cell, Entry], note_lines: Mapping[Cell, int]) -> list[Rect]:
    """`note_lines` is what each area for notes would like to hold."""
    rows = column.rows
    heights = _targets(column, lambda cell, _: cell.least_height)
    fixed = sum(height for row, height in zip(rows, heights, strict=True) if not row.lines)
    line = (column.bottom - column.top - fixed) / sum(row.lines for row in rows)
    usual = [row.lines * line for row in rows]

    def written(size: float, whole: bool, spaced: bool = False) -> list[float]:
        def need(cell: Cell, row: Row) -> float:
            entry = entries.get(cell)
            if entry is None or cell.kind == "notes":
                return 0
            needed = entry.height(size, whole, spaced)
            # A box that would swallow its column is better continued in a note.
            return min(needed, depth(2 * row.lines * cell.rows + 4, size))

        return _targets(column, need)

    def wishes() -> Iterator[list[float]]:
        yield _targets(column, lambda cell, row: depth(row.lines, SMALLEST) / 2 * (cell.kind == "notes"))
        yield written(SMALLEST, whole=False)
        yield _targets(column, lambda cell, _: depth(note_lines.get(cell, 0), SMALLEST))
        yield [height * _KEPT_SHARE for height in usual]
        yield written(SMALLEST, whole=True)
        yield written(USUAL, whole=True)
        yield written(USUAL, whole=True, spaced=True)

    spare = column.bottom - column.top - sum(heights)
    for targets in wishes():
        # The cheapest first, which leaves the fewest boxes short.
        for lack, at in sorted((targets[at] - height, at) for at, height in enumerate(heights)):
            if lack > 0 and rows[at].cells:
                given = lack if lack <= spare else spare // _LINE * _LINE
                heights[at] += given
                spare -= given
    lacks = [max(wanted - height, 0) for wanted, height in zip(usual, heights, strict=True)]
    rects, top, lacking = [], column.top, sum(lacks) or 1
    for height, lack in zip(heights, lacks, strict=True):
        rects.append(Rect(column.left, top, column.right, top + height + spare * lack / lacking))
        top = rects[-1].bottom
    return rects


def cell_rects(column: Column, rows: list[Rect]) -> dict[Cell, Rect]:
    return {
        cell: Rect(cell.left, rows[at].top, cell.left + cell.width, rows[at + cell.rows - 1].bottom)
        for at, row in enumerate(column.rows)
        for cell in row.cells
    }


def _targets(column: Column, need: Callable[[Cell, Row], float]) -> list[float]:
    """For each row, the most that a cell of it needs. One that spans rows asks a share of each."""
    targets = [0.0] * len(column.rows)
    for first, row in enumerate(column.rows):
        for cell in row.cells:
            share = need(cell, row) / cell.rows
            for at in range(first, first + cell.rows):
                targets[at] = max(targets[at], share)
    return targets
