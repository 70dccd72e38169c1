"""What is on a page, before it becomes a PDF or a picture. Points, measured from the top left."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...card import CardError
from .fonts import font

BLACK = "#1a1a1a"
WHITE = "#ffffff"
GREY = "#595959"
PALE = "#e6e6e6"
RED = "#d8161f"
BLUE = "#0078bd"
INK = "#0c1c5c"
HIGHLIGHT = "#fff0a0"

PAPERS = {"letter": (612.0, 792.0), "a4": (595.28, 841.89)}
_SUIT_COLOURS = {"♠": BLACK, "♣": BLACK, "♥": RED, "♦": RED}
_SUIT = re.compile("([♠♥♦♣])")


def paper_size(name: object) -> tuple[float, float]:
    if (size := PAPERS.get(str(name).strip().lower())) is None:
        raise CardError(f"There is no paper size called {name!r}.", "Choose letter or a4.")
    return size


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by: float) -> "Rect":
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, x: float, y: float, scale: float = 1) -> "Rect":
        return Rect(
            x + self.left * scale, y + self.top * scale, x + self.right * scale, y + self.bottom * scale
        )


class Text(NamedTuple):
    x: float
    baseline: float
    text: str
    size: float
    bold: bool = False
    colour: str = BLACK
    upward: bool = False

    @property
    def width(self) -> float:
        return font(self.bold).width(self.text, self.size)

    def centred(self) -> "Text":
        return self._replace(x=self.x - self.width / 2)

    def flush_right(self) -> "Text":
        return self._replace(x=self.x - self.width)

    def runs(self) -> Iterator[tuple[str, str]]:
        """Each stretch of one colour. A suit keeps its own, whatever the colour of the words."""
        for run in _SUIT.split(font(self.bold).printable(self.text)):
            if run:
                yield run, _SUIT_COLOURS.get(run, self.colour)


class Line(NamedTuple):
    points: Sequence[tuple[float, float]]
    weight: float
    colour: str = BLACK


class Frame(NamedTuple):
    rect: Rect
    weight: float
    colour: str = BLACK


class Shade(NamedTuple):
    rect: Rect
    colour: str


class Blocks(NamedTuple):
    """Rectangles filled as one shape, so that no seam shows between them."""

    rects: Sequence[Rect]
    colour: str


class Ring(NamedTuple):
    rect: Rect
    weight: float
    colour: str


class Group(NamedTuple):
    """Marks that are scaled about the origin and then moved."""

    marks: Sequence["Mark"]
    x: float
    y: float
    scale: float = 1


Mark = Text | Line | Frame | Shade | Blocks | Ring | Group


class Widget(NamedTuple):
    """A box that can be typed in or ticked."""

    name: str
    rect: Rect
    value: str | bool
    marks: Sequence[Mark] = ()
    """How it looks when filled, measured from its own top left."""
    tooltip: str = ""
    wraps: bool = False
    """Whether its text is on more than one line."""


@dataclass
class Page:
    width: float
    height: float
    marks: list[Mark] = field(default_factory=list)
    widgets: list[Widget] = field(default_factory=list)


def rule(left: float, right: float, y: float, weight: float = 0.4, colour: str = BLACK) -> Line:
    return Line(((left, y), (right, y)), weight, colour)


def tick(rect: Rect) -> Line:
    """A tick in the middle of a rectangle."""
    (x, y), side = rect.middle, min(rect.width, rect.height, 9.5)
    corners = ((-0.33, 0.0), (-0.1, 0.28), (0.36, -0.36))
    return Line([(x + across * side, y + down * side) for across, down in corners], max(side / 6.5, 1.1), INK)


def all_text(marks: Sequence[Mark]) -> Iterator[str]:
    for mark in marks:
        if isinstance(mark, Text):
            yield mark.text
        elif isinstance(mark, Group):
            yield from all_text(mark.marks)
