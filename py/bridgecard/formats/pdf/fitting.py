"""Fits a text to its boxes: as large as will go, never below a legible size, the rest continued."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .drawing import INK, Rect, Text
from .fonts import ASCENT, DESCENT, font

_PADDING = 0.8
_STEP = 0.3
_LEADING = 1.02


class Style(NamedTuple):
    largest: float
    smallest: float
    two_deep: bool = False
    """Whether a tall box may take two lines of small type."""
    clipped: bool = False
    """Whether nothing shows outside the box, as in a form's field."""


class Fitted(NamedTuple):
    size: float
    lines: list[list[str]]
    """For each box, its lines."""
    rest: str = ""


def pointer(number: int) -> str:
    """What ends a box whose text continues on the extra page."""
    return f"…[{number}]"


def fit(text: str, rects: Sequence[Rect], style: Style, number: int) -> Fitted:
    words = text.split()
    largest = max(min(style.largest, *(rect.height / (ASCENT + DESCENT) for rect in rects)), style.smallest)
    # One box in slightly smaller type reads better than a last word alone on the next line.
    attempts = [(size, 1, False) for size in _sizes(largest, max(largest - 1, style.smallest))]
    attempts += [(size, len(rects), style.two_deep) for size in _sizes(largest, style.smallest)]
    for size, count, two_deep in attempts:
        lines, end = _pour(words, rects[:count], size, style._replace(two_deep=two_deep), "")
        if end == len(words) and (lines[0] or size == style.smallest):
            return Fitted(size, lines + [[] for _ in rects[count:]])
    lines, end = _pour(words, rects, style.smallest, style, pointer(number))
    last = next((box for box in reversed(lines) if box), None)
    if last is None:
        lines[0].append(pointer(number))
    else:
        last[-1] += f" {pointer(number)}"
    return Fitted(style.smallest, lines, " ".join(words[end:]))


def _sizes(largest: float, smallest: float) -> Iterator[float]:
    yield from (largest - step * _STEP for step in range(int((largest - smallest) / _STEP + 0.99)))
    yield smallest


def _pour(
    words: list[str], rects: Sequence[Rect], size: float, style: Style, ending: str
) -> tuple[list[list[str]], int]:
    """The lines of each box, and how many words they took. The last line leaves room for `ending`."""
    two_lines = size * (_LEADING + (ASCENT + DESCENT if style.clipped else _LEADING))
    rooms = [
        (at, rect.width - 2 * _PADDING)
        for at, rect in enumerate(rects)
        for _ in range(2 if style.two_deep and rect.height >= two_lines else 1)
    ]
    while True:
        lines: list[list[str]] = [[] for _ in rects]
        start, last_used = 0, 0
        for count, (at, room) in enumerate(rooms, 1):
            reserved = font().width(f" {ending}", size) if ending and count == len(rooms) else 0
            end = font().words_that_fit(words, start, room - reserved, size)
            if end > start:
                lines[at].append(" ".join(words[start:end]))
                start, last_used = end, count
        if not ending or last_used in (0, len(rooms)):
            return lines, start
        rooms = rooms[:last_used]


def written(lines: Sequence[str], size: float, rect: Rect, centred: bool) -> list[Text]:
    """The lines as they stand in a box."""
    # On the line of the printed words beside it, unless that would cramp it.
    baseline = rect.bottom - max(size * DESCENT, 2.0 if rect.height > 9 and len(lines) == 1 else 0)
    x = rect.middle[0] if centred else rect.left + _PADDING
    texts = [
        Text(x, baseline - (len(lines) - at) * size * _LEADING, line, size, colour=INK)
        for at, line in enumerate(lines, 1)
    ]
    return [text.centred() for text in texts] if centred else texts
