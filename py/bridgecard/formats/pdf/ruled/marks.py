"""Draws a column: its rules, headings and labels, and what is written in it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from ..drawing import (
    BLACK,
    GREY,
    INK,
    PALE,
    RED,
    WHITE,
    Frame,
    Line,
    Mark,
    Rect,
    Ring,
    Shade,
    Text,
    rule,
    tick,
)
from ..fonts import CAP_HEIGHT, font
from .entries import Answers, Fitted
from .grid import WORDED, Cell, Column, Row
from .wrapping import LEADING, PADDING, depth

_THIN, _HEAVY = 0.35, 1.2
_STRIP = "#f1f1f1"
_NARROW = 48
"""A cell under this width holds a call or a number, which is centred."""
_TICK = 8.0
_CARD_SIZE, _CARD_GAP = 8.2, 3.6


class Pen:
    """`look` is "ruled", "shaded" (ruled, with grey headings) or "strips" (red bars and grey strips)."""

    def __init__(self, look: str, answers: Answers, fitted: Mapping[Cell, Fitted]) -> None:
        self.look, self.answers, self.fitted = look, answers, fitted

    def column(self, column: Column, rows: Sequence[Rect], cells: Mapping[Cell, Rect]) -> list[Mark]:
        under: list[Mark] = []
        over: list[Mark] = []
        for row, whole in zip(column.rows, rows, strict=True):
            if row.mark == "---":
                over.append(rule(whole.left, whole.right, whole.middle[1], 0.7))
            for cell in row.cells:
                under += self._ground(cell, cells[cell])
                over += self._cell(cell, row, cells[cell])
        if self.look != "strips":
            starts = [rect.top for row, rect in zip(column.rows, rows, strict=True) if row.mark == "#"]
            edges = sorted({column.top, *starts, rows[-1].bottom})
            over += [Frame(Rect(column.left, top, column.right, end), _HEAVY) for top, end in pairwise(edges)]
        return under + over

    def _ground(self, cell: Cell, rect: Rect) -> Iterator[Mark]:
        if self.look != "strips":
            if self.look == "shaded" and cell.face == "heading":
                yield Shade(rect, PALE)
            if cell.kind != "lead":
                yield Frame(rect, _THIN)
        elif cell.face == "heading":
            yield Shade(rect.grown(-0.6), RED)
        elif cell.kind in WORDED:
            yield Shade(rect._replace(left=rect.left + cell.inset).grown(-0.6), _STRIP)

    def _cell(self, cell: Cell, row: Row, rect: Rect) -> Iterator[Mark]:
        fitted = self.fitted.get(cell, Fitted(cell.size, ()))
        # A box with a row to itself is written from the top, as a paragraph is.
        from_top = cell.kind in ("list", "notes") or (len(row.cells) == 1 and row.lines >= 2)
        if cell.label:
            top = from_top or (self.look == "strips" and cell.rows > 1)
            yield from self._label(
                cell, row, _first_lines(rect, len(cell.label_lines), fitted.size) if top else rect
            )
        if fitted.lines:
            place = rect._replace(left=rect.left + cell.inset)
            place = _first_lines(place, len(fitted.lines), fitted.size) if from_top else place
            yield from _set(
                fitted.lines, Text(0, 0, "", fitted.size, colour=INK), place, place.width < _NARROW
            )
        elif cell.kind == "tick":
            yield from _tick_box(cell, rect, self.answers(cell.topic).tick, framed=self.look != "shaded")
        elif cell.kind == "lead":
            yield from _holding(cell, rect, self.answers(cell.topic).led)
        elif cell.kind == "spot":
            yield from self._spot(cell, rect)

    def _label(self, cell: Cell, row: Row, rect: Rect) -> Iterator[Mark]:
        colour = GREY if cell.face == "small" else BLACK
        if self.look == "strips" and cell.face == "heading":
            colour = WHITE
        style, lines = Text(0, 0, "", cell.size, cell.bold, colour), cell.label_lines
        if cell.face == "upward":
            x, y = rect.middle
            for at, line in enumerate(lines):
                across = x + ((at - (len(lines) - 1) / 2) * LEADING + CAP_HEIGHT / 2) * cell.size
                text = style._replace(x=across, text=line, upward=True)
                yield text._replace(baseline=y + text.width / 2)
            return
        heads = cell.face == "heading" or (cell.face == "head" and len(row.cells) > 1)
        centred = self.look != "strips" and not cell.kind and (heads or cell.width < _NARROW)
        yield from _set(lines, style, rect, centred)

    def _spot(self, cell: Cell, rect: Rect) -> Iterator[Mark]:
        """A circle in the colour of the first of its topics that is ticked."""
        (x, y), radius = rect.middle, min(rect.width, rect.height) / 2 - 2
        centre = Rect(x, y, x, y)
        for topic, _, colour in (choice.partition("=") for choice in (cell.topic, *cell.details)):
            if self.answers(topic).tick:
                yield Ring(centre.grown(radius / 2), radius, colour)
                break
        yield Ring(centre.grown(radius), 0.5, GREY)


def _first_lines(rect: Rect, lines: int, size: float) -> Rect:
    return rect._replace(bottom=min(rect.top + depth(lines, size) + 1.5, rect.bottom))


def _set(lines: Sequence[str], style: Text, rect: Rect, centred: bool) -> Iterator[Text]:
    """Lines, midway between the top and the bottom."""
    x, y = rect.middle
    for at, line in enumerate(lines):
        baseline = y + ((at - (len(lines) - 1) / 2) * LEADING + CAP_HEIGHT / 2) * style.size
        text = Text(
            x if centred else rect.left + PADDING, baseline, line, style.size, style.bold, style.colour
        )
        yield text.centred() if centred else text


def _tick_box(cell: Cell, rect: Rect, ticked: bool, framed: bool) -> Iterator[Mark]:
    x, y = rect.middle
    x = rect.left + cell.inset + _TICK / 2 if cell.label else x
    square = Rect(x, y, x, y).grown(_TICK / 2)
    if framed:
        yield Frame(square, 0.55)
    if ticked:
        yield tick(square)


def _holding(cell: Cell, rect: Rect, led: Sequence[int]) -> Iterator[Mark]:
    """The standard lead is underlined, and the pair's is ringed where it is another."""
    cards, usual = cell.details[0].split(","), {int(place) - 1 for place in cell.details[1]}
    widths = [font().width(card, _CARD_SIZE) for card in cards]
    x, y = rect.middle
    x -= (sum(widths) + _CARD_GAP * (len(cards) - 1)) / 2
    baseline = y + _CARD_SIZE * CAP_HEIGHT / 2
    for place, (card, width) in enumerate(zip(cards, widths, strict=True)):
        yield Text(x, baseline, card, _CARD_SIZE)
        if place in usual:
            yield Line(((x - 0.3, baseline + 1.6), (x + width + 0.3, baseline + 1.6)), 0.7)
        if place in led and not usual.issuperset(led):
            yield Ring(Rect(x - 2.3, y - 5.4, x + width + 2.3, y + 6), 0.9, INK)
        x += width + _CARD_GAP
