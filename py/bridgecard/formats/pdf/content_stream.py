"""Marks as the operators of a PDF content stream."""

from collections.abc import Sequence
from functools import cache

from .drawing import Blocks, Frame, Group, Line, Mark, Rect, Ring, Shade, Text

FONT_KEYS = {False: "BridgecardSans", True: "BridgecardSansBold"}
"""The name of each font among a page's resources, by whether it is bold."""
_KAPPA = 0.5523


def content(marks: Sequence[Mark], height: float) -> bytes:
    """The stream for a page or box of this height. PDF measures upward, so every y is negated."""
    return f"q 1 0 0 1 0 {height:.2f} cm\n{_marks(marks)}\nQ".encode("ascii")


@cache
def rgb(colour: str) -> str:
    return " ".join(f"{int(colour[at : at + 2], 16) / 255:.3g}" for at in (1, 3, 5))


def _marks(marks: Sequence[Mark]) -> str:
    return "\n".join(map(_mark, marks))


def _mark(mark: Mark) -> str:
    if isinstance(mark, Text):
        return _text(mark)
    if isinstance(mark, Group):
        scale = f"{mark.scale:.4f}"
        return f"q {scale} 0 0 {scale} {mark.x:.2f} {-mark.y:.2f} cm\n{_marks(mark.marks)}\nQ"
    if isinstance(mark, Shade):
        return f"{rgb(mark.colour)} rg {_rectangle(mark.rect)} f"
    if isinstance(mark, Blocks):
        return f"{rgb(mark.colour)} rg {' '.join(map(_rectangle, mark.rects))} f"
    return f"{rgb(mark.colour)} RG {mark.weight:.2f} w {_path(mark)} S"


def _text(text: Text) -> str:
    # A character's code is its Unicode value; see `file.py`.
    runs = " ".join(f"{rgb(colour)} rg <{run.encode('utf-16-be').hex()}> Tj" for run, colour in text.runs())
    turn = "0 1 -1 0" if text.upward else "1 0 0 1"
    place = f"{turn} {text.x:.2f} {-text.baseline:.2f} Tm"
    return f"BT /{FONT_KEYS[text.bold]} {text.size:.2f} Tf {place} {runs} ET"


def _rectangle(rect: Rect) -> str:
    return f"{rect.left:.2f} {-rect.bottom:.2f} {rect.width:.2f} {rect.height:.2f} re"


def _path(mark: Line | Frame | Ring) -> str:
    if isinstance(mark, Line):
        return " ".join(f"{x:.2f} {-y:.2f} {'l' if at else 'm'}" for at, (x, y) in enumerate(mark.points))
    if isinstance(mark, Frame):
        return _rectangle(mark.rect)
    (x, y), across, down = mark.rect.middle, mark.rect.width / 2, mark.rect.height / 2

    def point(u: float, v: float) -> str:
        return f"{x + u * across:.2f} {-y - v * down:.2f}"

    quarters = (
        f"{point(u - _KAPPA * v, v + _KAPPA * u)} {point(_KAPPA * u - v, _KAPPA * v + u)} {point(-v, u)} c"
        for u, v in ((1, 0), (0, 1), (-1, 0), (0, -1))
    )
    return f"{point(1, 0)} m {' '.join(quarters)} h"
