"""A page as an SVG picture that needs nothing from outside itself."""

import binascii
from collections.abc import Sequence
from functools import cache

from .drawing import Frame, Group, Line, Mark, Page, Rect, Shade, Text
from .fonts import font

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def svg(page: Page) -> str:
    boxes = [Group(box.marks, box.rect.left, box.rect.top) for box in page.widgets if box.value]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {page.width:g} {page.height:g}" '
        f'width="{page.width:g}pt" height="{page.height:g}pt" fill="none" '
        'font-family="Bridgecard Sans,Roboto Condensed,Arial Narrow,sans-serif" '
        f'text-rendering="geometricPrecision"><style>{_font_face(False)}{_font_face(True)}</style>'
        f'<rect width="100%" height="100%" fill="#fff"/>{_marks([*page.marks, *boxes])}</svg>'
    )


@cache
def _font_face(bold: bool) -> str:
    data = binascii.b2a_base64(font(bold).file(), newline=False).decode()
    face = f'font-family:"Bridgecard Sans";font-weight:{"bold" if bold else "normal"}'
    return f"@font-face{{{face};src:url(data:font/ttf;base64,{data})}}"


def _marks(marks: Sequence[Mark]) -> str:
    return "".join(map(_mark, marks))


def _mark(mark: Mark) -> str:
    if isinstance(mark, Text):
        return _text(mark)
    if isinstance(mark, Group):
        move = f"translate({mark.x:.2f} {mark.y:.2f}) scale({mark.scale:.4f})"
        return f'<g transform="{move}">{_marks(mark.marks)}</g>'
    if isinstance(mark, Shade):
        return f'<rect {_place(mark.rect)} fill="{mark.colour}"/>'
    stroke = f'stroke="{mark.colour}" stroke-width="{mark.weight:.2f}"'
    if isinstance(mark, Line):
        points = " ".join(f"{x:.2f},{y:.2f}" for x, y in mark.points)
        return f'<polyline points="{points}" {stroke}/>'
    if isinstance(mark, Frame):
        return f"<rect {_place(mark.rect)} {stroke}/>"
    (x, y), rect = mark.rect.middle, mark.rect
    return (
        f'<ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{rect.width / 2:.2f}" ry="{rect.height / 2:.2f}" {stroke}/>'
    )


def _place(rect: Rect) -> str:
    return f'x="{rect.left:.2f}" y="{rect.top:.2f}" width="{rect.width:.2f}" height="{rect.height:.2f}"'


def _text(text: Text) -> str:
    # SVG drops the spaces at either end, and would stretch the words over their room.
    indent = text.width - text._replace(text=text.text.lstrip()).width
    text = text._replace(x=text.x + indent, text=text.text.strip())
    runs = "".join(f'<tspan fill="{colour}">{run.translate(_ESCAPES)}</tspan>' for run, colour in text.runs())
    style = ' font-weight="bold"' if text.bold else ""
    if text.upward:
        style += f' transform="rotate(-90 {text.x:.2f} {text.baseline:.2f})"'
    # With its length given, text keeps its place even in a browser that refuses the font.
    length = f'textLength="{text.width:.2f}" lengthAdjust="spacingAndGlyphs"'
    place = f'x="{text.x:.2f}" y="{text.baseline:.2f}"'
    return f'<text {place} font-size="{text.size:.2f}" {length}{style}>{runs}</text>'
