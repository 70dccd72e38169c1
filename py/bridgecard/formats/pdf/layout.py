"""Sets a blank card from its layout data: the printed words and rules, and where each box falls."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from ...card import FIELDS, spec
from ...card.words import lead_holding
from ..forms import FORMS
from .boxes import boxes
from .drawing import BLACK, BLUE, GREY, RED, WHITE, Frame, Mark, Rect, Shade, Text, rule
from .fonts import CAP_HEIGHT, font

_TICK = 6.2
_GAP = 4.0
_LARGE_SIZE, _LARGE_ROW = 13, 1.35
_COLOURS = {"": BLACK, "!": RED, "~": BLUE}
_CELL = re.compile(r"(?:([@^<])([\d.]+) ?|(>) )?(?:([!~]) )?(# ?)?(.*)")
_ITEM = re.compile(r"(\[[^]]+\]|\{[^}]+\}|\*[^*]+\*)")
_LEAD_PATHS = {(path.split(".")[1], held): path for path in FIELDS if (held := lead_holding(path))}


class Slot(NamedTuple):
    rect: Rect
    label_from: float | None = None
    """Where the words that belong to a tick begin."""


class Holding(NamedTuple):
    """Cards to lead from, one of which may be circled."""

    name: str
    cards: str
    path: str | None
    baseline: float
    middles: tuple[float, ...]


@dataclass
class Panel:
    rect: Rect
    marks: list[Mark] = field(default_factory=list)
    slots: dict[str, Slot] = field(default_factory=dict)
    holdings: list[Holding] = field(default_factory=list)


class _Item(NamedTuple):
    kind: str
    text: str
    width: float | None
    """None for a line that takes the room that is left."""


class _Cell(NamedTuple):
    anchor: str
    at: float
    colour: str
    large: bool
    items: list[_Item]


def form_data(form: str) -> Mapping[str, Any]:
    return spec.load(FORMS[form].file("layout"))


@cache
def panels(form: str, stretch: float = 1) -> tuple[Panel, ...]:
    """The card, with its rows `stretch` times as far apart as the ACBL's."""
    data = form_data(form)

    def rect(entry: Mapping[str, Any]) -> Rect:
        left, top, right, bottom = entry["box"]
        return Rect(left, top * stretch, right, bottom * stretch)

    tabs = [_tab(rect(entry), entry, data["rule"]) for entry in data.get("tabs", ())]
    return (*tabs, *(_panel(form, rect(entry), {**data, **entry}) for entry in data["panels"]))


def _tab(rect: Rect, entry: Mapping[str, Any], weight: float) -> Panel:
    (x, y), size = rect.middle, 7.6
    title = Text(x + size * CAP_HEIGHT / 2, y, entry["title"], size, True, WHITE, upward=True)
    shade = Shade(rect, GREY if entry.get("pale") else BLACK)
    return Panel(rect, [shade, Frame(rect, weight), title._replace(baseline=y + title.width / 2)])


def _panel(form: str, rect: Rect, entry: Mapping[str, Any]) -> Panel:
    panel = Panel(rect, [Frame(rect, entry["rule"])] if entry["rule"] else [])
    size = entry["size"]
    margin = 2.2 + form_data(form)["rule"]
    rows = [
        [_cell(form, text, size, rect.right - margin) for text in line.split(" | ")]
        for line in entry.get("rows", "").splitlines()
    ]
    shares = [_LARGE_ROW if any(cell.large for cell in row) else 1 for row in rows]
    top = rect.top + 1
    for row, share in zip(rows, shares, strict=True):
        height = (rect.height - 2.6) * share / sum(shares)
        baseline = top + (height + CAP_HEIGHT * (size if share == 1 else _LARGE_SIZE)) / 2
        setter = _RowSetter(panel, baseline, min(height, size + 6), size)
        for x, cell, spare in _placed(row, rect.left + margin, rect.right - margin):
            setter.cell(x, cell, spare)
        top += height
    return panel


def _cell(form: str, text: str, size: float, right: float) -> _Cell:
    match = _CELL.fullmatch(text)
    assert match
    anchor, at, flush, colour, large, body = match.groups("")
    items = []
    for part in filter(None, _ITEM.split(body)):
        if part[0] == "[":
            name, _, width = part[1:-1].partition(":")
            is_tick = boxes(form)[name].is_tick
            items.append(
                _Item("tick", name, _TICK) if is_tick else _Item("line", name, float(width or 0) or None)
            )
        elif part[0] == "{":
            items.append(
                _Item("holding", part[1:-1], form_data(form)["card_pitch"] * len(part[1:-1].split()[1]))
            )
        else:
            words, bold = part.strip("*"), bool(large) or part[0] == "*"
            # More room after a tick than before it, so that it is seen to belong to the words before.
            if items and items[-1].kind == "tick" and words.startswith(" ") and words.strip():
                items.append(_Item("words", "", 2.0))
            wide = font(bold).width(words, _LARGE_SIZE if large else size)
            items.append(_Item("bold" if bold else "words", words, wide))
    return _Cell("<" if flush else anchor, float(at or right), _COLOURS[colour], bool(large), items)


def _placed(row: list[_Cell], left: float, right: float) -> Iterator[tuple[float, _Cell, float]]:
    """Each cell with where it starts, and the width of each of its lines that has none of its own."""
    runs: list[tuple[float, list[_Cell]]] = []
    for cell in row:
        if cell.anchor:
            runs.append((cell.at - _width(cell, 0) * {"@": 0, "^": 0.5, "<": 1}[cell.anchor], [cell]))
        elif runs:
            runs[-1][1].append(cell)
        else:
            runs.append((left, [cell]))
    ends = [start - _GAP for start, _ in runs[1:]] + [right]
    for (x, cells), end in zip(runs, ends, strict=True):
        stretching = sum(item.width is None for cell in cells for item in cell.items)
        taken = sum(_width(cell, 0) + _GAP for cell in cells if cell.items) - _GAP
        spare = (end - x - taken) / max(stretching, 1)
        for cell in cells:
            yield x, cell, spare
            x += _width(cell, spare) + _GAP * bool(cell.items)


def _width(cell: _Cell, spare: float) -> float:
    return sum(item.width or spare for item in cell.items)


@dataclass
class _RowSetter:
    panel: Panel
    baseline: float
    height: float
    size: float

    def cell(self, x: float, cell: _Cell, spare: float) -> None:
        marks, label_from = self.panel.marks, None
        for kind, text, own_width in cell.items:
            width = own_width or spare
            if kind == "tick":
                square = Rect(x, self.baseline + 0.2 - _TICK, x + _TICK, self.baseline + 0.2)
                marks.append(Frame(square.grown(-0.25), 0.55, cell.colour))
                self.panel.slots[text] = Slot(square.grown(1.4), label_from)
            elif kind == "line":
                bottom = self.baseline + 2.1
                marks.append(rule(x, x + width, self.baseline + 1.7, 0.35, cell.colour))
                self.panel.slots[text] = Slot(Rect(x, bottom - self.height, x + width, bottom))
            elif kind == "holding":
                self._holding(x, width, *text.split())
            if kind not in ("words", "bold"):
                label_from = None
            elif text.strip():
                words = Text(
                    x,
                    self.baseline,
                    text,
                    _LARGE_SIZE if cell.large else self.size,
                    kind == "bold",
                    cell.colour,
                )
                marks.append(words)
                # In "Jump Raise: Wk", the tick's own label is what follows the colon.
                label_from = x + width - words._replace(text=text.rpartition(": ")[2].lstrip()).width
            x += width

    def _holding(
        self, x: float, width: float, against: str, cards: str, usual: str = "0", stands_for: str = ""
    ) -> None:
        middles = tuple(x + width * (place + 0.5) / len(cards) for place in range(len(cards)))
        for place, (card, middle) in enumerate(zip(cards, middles, strict=True), 1):
            self.panel.marks.append(
                Text(middle, self.baseline, card, self.size, place == int(usual)).centred()
            )
        path = _LEAD_PATHS.get((f"vs_{against}", stands_for or cards))
        self.panel.holdings.append(Holding(f"{against} {cards}", cards, path, self.baseline, middles))
