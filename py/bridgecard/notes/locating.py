"""Finds words of a description in the text that was typed, which has markup, and may go on for lines."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .markup import SUIT, TAG, plain_symbols, without_html, words

_PIECE = re.compile(rf"(?P<markup>(?i:{TAG.pattern}|<br ?/?>)|\]\([^()]*+\))|{SUIT.pattern}|&#?\w{{1,8}};|.")
_NOT_COMPARED = frozenset(" \t*_`\\/=-–[]!;")
_OPENING_LETTERS = 12


class Stretch(NamedTuple):
    line: int
    """Among those given, from 0."""
    start: int
    end: int


def locate(typed: Sequence[str], description: str, wanted: Sequence[str]) -> Iterator[Stretch]:
    """Where each of the wanted parts of a description is. One that an alias or a paste brought is nowhere."""
    pieces = list(_letters(typed))
    text = "".join(letter for letter, _ in pieces)

    def stands_alone(start: int, end: int) -> bool:
        first, last = pieces[start][1], pieces[end - 1][1]
        before = typed[first.line][: first.start][-1:]
        return not before.isalpha() and not typed[last.line][last.end : last.end + 1].isalpha()

    begin = after = max(text.find(_compared(description)[:_OPENING_LETTERS]), 0)
    for part in filter(None, map(_compared, wanted)):
        starts = list(_occurrences(text, part, begin))
        if not starts:
            continue
        start = min(starts, key=lambda at: (not stands_alone(at, at + len(part)), at < after))
        after = start + len(part)
        by_line: dict[int, Stretch] = {}
        for _, piece in pieces[start:after]:
            by_line[piece.line] = by_line.get(piece.line, piece)._replace(end=piece.end)
        yield from by_line.values()


def _occurrences(text: str, part: str, at: int) -> Iterator[int]:
    while (at := text.find(part, at)) >= 0:
        yield at
        at += len(part)


def _letters(typed: Sequence[str]) -> Iterator[tuple[str, Stretch]]:
    for number, line in enumerate(typed):
        for piece in _PIECE.finditer(line):
            plain = piece[0] if len(piece[0]) == 1 else words(without_html(piece[0]))
            for letter in "" if piece["markup"] else _compared(plain_symbols(plain)):
                yield letter, Stretch(number, *piece.span())


def _compared(text: str) -> str:
    return "".join(letter for letter in text if letter not in _NOT_COMPARED)
