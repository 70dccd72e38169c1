"""Agreements set in two columns under the card, which saves a second sheet when they are few."""

from collections.abc import Sequence

from .drawing import Rect, Text
from .fonts import font

_SIZES = (9, 8.5, 8, 7.5, 7)
_LEADING = 1.2
_GUTTER = 12
_INDENT = 8
_MOST_LETTERS = 4000

Line = list[Text]


def footnotes(rows: Sequence[tuple[str, str]], room: Rect) -> list[Text] | None:
    """Each title with its text, in the largest type that fits. None if even the smallest does not."""
    if sum(len(text) for _, text in rows) > _MOST_LETTERS:
        return None
    width = (room.width - _GUTTER) / 2
    for size in _SIZES:
        step = size * _LEADING
        paragraphs = [_paragraph(title, text, width, size) for title, text in rows]
        columns = _balanced(paragraphs)
        if max(map(len, columns)) * step <= room.bottom - room.top:
            return [
                text._replace(x=room.left + across * (width + _GUTTER) + text.x, baseline=baseline)
                for across, column in enumerate(columns)
                for down, line in enumerate(column)
                for baseline in [room.top + size + down * step]
                for text in line
            ]
    return None


def _paragraph(title: str, text: str, width: float, size: float) -> list[Line]:
    """The title in bold, with the text running on from it."""
    *above, last = font(True).wrap(title, width, size)
    lines = [[Text(0, 0, words, size, bold=True)] for words in (*above, last)]
    start = font(True).width(last, size) + size * 0.6
    words = " • ".join(line for line in text.splitlines() if line.strip()).split()
    beside = font().words_that_fit(words, 0, width - start, size)
    lines[-1].append(Text(start, 0, font().wrap(" ".join(words[:beside]), width, size)[0], size))
    rest = font().wrap(" ".join(words[beside:]), width - _INDENT, size)
    return lines + [[Text(_INDENT, 0, line, size)] for line in rest if line]


def _balanced(paragraphs: list[list[Line]]) -> tuple[list[Line], list[Line]]:
    """Two columns, as even as whole paragraphs allow."""
    lines = [line for paragraph in paragraphs for line in paragraph]
    cuts = [sum(map(len, paragraphs[:count])) for count in range(len(paragraphs), 0, -1)]
    cut = min(cuts, key=lambda at: max(at, len(lines) - at))
    return lines[:cut], lines[cut:]
