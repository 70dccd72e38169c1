"""Lines of type in a cell."""

import re
from functools import lru_cache

from ..fonts import ASCENT, DESCENT, font

SMALLEST, USUAL = 7.0, 8.2
LEADING = ASCENT + DESCENT
PADDING = 2.2
"""At each side of a cell's words."""
_ABOVE_AND_BELOW = 2.4
_BREAK = re.compile("(?<!=) (?!=)")


@lru_cache(maxsize=4096)
def wrapped(text: str, room: float, size: float, bold: bool = False) -> tuple[str, ...]:
    """A call stays with the start of its meaning, "2♦ = weak", unless that is wider than the cell."""
    face = font(bold)
    if face.width(text, size) <= room:
        return (text,)
    words, lines, start = _BREAK.split(text), [], 0
    while start < len(words):
        end = face.words_that_fit(words, start, room, size)
        if end == start:
            return tuple(face.wrap(text, room, size))
        lines.append(" ".join(words[start:end]))
        start = end
    return tuple(lines)


def depth(lines: float, size: float) -> float:
    """The height of a cell that holds so many lines."""
    return lines * size * LEADING + _ABOVE_AND_BELOW


def lines_in(height: float, size: float) -> int:
    return int((height - _ABOVE_AND_BELOW + 0.01) / (size * LEADING))
