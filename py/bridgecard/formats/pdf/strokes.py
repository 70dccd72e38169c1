"""A page as a flat list of strokes, for the editor to paint on a canvas.

A browser lays out a picture such as an SVG all at once, which holds up typing. A list can be painted a little
at a time.
"""

from collections.abc import Iterator, Sequence
from typing import NotRequired, TypedDict

from .drawing import Blocks, Group, Line, Mark, Page, Rect, Ring, Shade, Text
from .fonts import font


class ShapeStroke(TypedDict):
    path: str
    """As SVG writes it."""
    colour: str
    weight: NotRequired[float]
    """With none, the shape is filled."""


class TextStroke(TypedDict):
    text: str
    colour: str
    bold: bool
    upward: bool
    x: float
    y: float
    size: float


Stroke = ShapeStroke | TextStroke


def strokes(page: Page) -> list[Stroke]:
    boxes = [Group(box.marks, box.rect.left, box.rect.top) for box in page.widgets if box.value]
    return list(_strokes([*page.marks, *boxes], 0, 0, 1))


def _strokes(marks: Sequence[Mark], x: float, y: float, scale: float) -> Iterator[Stroke]:
    for mark in marks:
        if isinstance(mark, Group):
            yield from _strokes(mark.marks, x + mark.x * scale, y + mark.y * scale, scale * mark.scale)
        elif isinstance(mark, Text):
            yield from _runs(
                mark._replace(
                    x=x + mark.x * scale, baseline=y + mark.baseline * scale, size=mark.size * scale
                )
            )
        elif isinstance(mark, Shade):
            yield {"path": _box(mark.rect.moved(x, y, scale)), "colour": mark.colour}
        elif isinstance(mark, Blocks):
            yield {
                "path": "".join(_box(rect.moved(x, y, scale)) for rect in mark.rects),
                "colour": mark.colour,
            }
        else:
            if isinstance(mark, Line):
                path = "M" + "L".join(f"{x + a * scale:.2f} {y + b * scale:.2f}" for a, b in mark.points)
            else:
                path = (_oval if isinstance(mark, Ring) else _box)(mark.rect.moved(x, y, scale))
            yield {"path": path, "colour": mark.colour, "weight": round(mark.weight * scale, 2)}


def _box(rect: Rect) -> str:
    return f"M{rect.left:.2f} {rect.top:.2f}H{rect.right:.2f}V{rect.bottom:.2f}H{rect.left:.2f}Z"


def _oval(rect: Rect) -> str:
    y, arc = rect.middle[1], f"A{rect.width / 2:.2f} {rect.height / 2:.2f} 0 0 0"
    return f"M{rect.left:.2f} {y:.2f}{arc} {rect.right:.2f} {y:.2f}{arc} {rect.left:.2f} {y:.2f}Z"


def _runs(text: Text) -> Iterator[Stroke]:
    along = 0.0
    for run, colour in text.runs():
        x, y = (text.x, text.baseline - along) if text.upward else (text.x + along, text.baseline)
        yield {
            "text": run,
            "colour": colour,
            "bold": text.bold,
            "upward": text.upward,
            "x": round(x, 2),
            "y": round(y, 2),
            "size": round(text.size, 2),
        }
        along += font(text.bold).width(run, text.size)
