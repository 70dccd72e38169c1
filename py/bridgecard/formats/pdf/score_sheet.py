"""The private score sheet on the back of the Classic card."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from ...card import spec
from ..forms import Form
from .drawing import PALE, Frame, Mark, Rect, Shade, Text
from .layout import Panel, Slot

_LEFT, _MIDDLE, _RIGHT = 10, 288, 566
_TOP, _HEADING, _ROW = 32, 28, 22


@cache
def score_sheet(form: Form) -> Panel:
    data = spec.load(form.file("score-sheet"))
    panel = Panel(
        Rect(_LEFT, 0, _RIGHT, form.height), [Text(_MIDDLE, 22, "Private score", 14, bold=True).centred()]
    )
    split = data["boards_on_the_left"]
    _half(panel, form, data, _LEFT, range(split))
    _half(panel, form, data, _MIDDLE, range(split, data["boards"]))
    for scale in data["scales"]:
        panel.marks += _scale(scale)
    return panel


def _half(panel: Panel, form: Form, data: Mapping[str, Any], left: float, boards: range) -> None:
    names = spec.rows(form.file("score-boxes"))
    whole = Rect(left, _TOP, left + _MIDDLE - _LEFT, _TOP + _HEADING + len(boards) * _ROW)
    panel.marks.append(Shade(whole._replace(bottom=_TOP + _HEADING), PALE))
    for at, column in enumerate(data["columns"]):
        cell = Rect(left, _TOP, left + column["width"], _TOP + _HEADING)
        panel.marks += _cell(cell, column["heading"], 8.5, bold=True)
        for board in boards:
            cell = cell._replace(top=cell.bottom, bottom=cell.bottom + _ROW)
            if "box" in column:
                panel.marks.append(Frame(cell, 0.5))
                panel.slots[names[board][column["box"]]] = Slot(cell.grown(-1))
            elif at == 0:
                panel.marks += _cell(cell, [str(board + 1)], 12, bold=True)
            else:
                lines = [data[key][board % len(data[key])] for key in ("dealers", "vulnerable")]
                panel.marks += _cell(cell, lines, 8.5, bold=False)
        left += column["width"]
    panel.marks.append(Frame(whole, 1.3))


def _cell(rect: Rect, lines: list[str], size: float, bold: bool) -> Iterator[Mark]:
    x, y = rect.middle
    yield Frame(rect, 0.5)
    for at, line in enumerate(lines):
        yield Text(x, y + (at - (len(lines) - 1) / 2) * size * 1.1 + size * 0.36, line, size, bold).centred()


def _scale(scale: Mapping[str, Any]) -> Iterator[Mark]:
    rect, least = Rect(*scale["box"]), scale["least"]
    yield Frame(rect, 1.3)
    yield Text(rect.middle[0], rect.top + 11, scale["title"], 9, bold=True).centred()
    most = [following - scale["step"] for following in least[1:]]
    spans = [str(low) if low == high else f"{low}–{high}" for low, high in zip(least, most, strict=False)]
    entries = list(zip([*spans, f"{least[-1]}+"], scale["results"], strict=True))
    deep = -(-len(entries) // scale["columns"])
    width, step = rect.width / scale["columns"], (rect.height - 17) / (deep + 1)
    for column in range(scale["columns"]):
        for row, pair in enumerate([scale["heading"], *entries[column * deep : (column + 1) * deep]]):
            for share, text in zip((0.3, 0.72), pair, strict=True):
                x, baseline = rect.left + (column + share) * width, rect.top + 13 + (row + 1) * step
                yield Text(x, baseline, str(text), min(step * 0.9, 9), bold=row == 0).centred()
