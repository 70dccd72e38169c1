"""What the readers have found so far, and which lines give way to which."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from ..game import Call
from . import limits
from .markup import plain_symbols, words
from .model import OUR_FILE, SITUATIONS, Calls, Fault, Line, Notes, NotesFile, Pattern, Remark, Source, When

NO_AGREEMENT = "No agreement"
"""In our own file, these words take back what the other files say of a call."""


class Precedence(NamedTuple):
    """In order of weight. The lower wins."""

    undescribed: bool = False
    format: int = 0
    """The format of the first file comes first."""
    gives_way: bool = False
    """A catch-all, or a call that is only mentioned in another's description."""
    situations: int = 0
    auction_breadth: int = 0
    breadth: int = 0
    order: int = 0


@cache
def situations(when: When) -> frozenset[tuple[int, bool, bool]]:
    return frozenset(each for each in SITUATIONS if when.holds(*each))


class Draft:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.patterns: list[Pattern] = []
        self.openings: set[Call] = set()
        self.title = ""
        self.paragraphs: list[tuple[str, list[str]]] = []
        """Each with its heading, line by line."""
        self.format = 0
        self.files = 0
        self.restating: set[Source] = set()
        """Rows that may repeat a call only to lead on from it."""
        self.tries = limits.Allowance(limits.TRIED_CALLS, "calls tried for their variables and classes")
        self.pattern_work = limits.Allowance(limits.ALL_PATTERN_WORK, "steps of work on patterns")
        self.matching_work = limits.Allowance(limits.MATCHING_WORK, "steps to try patterns on an auction")
        self.alias_work = limits.Allowance(limits.ALIAS_WORK, "characters searched for aliases")
        self.includes = limits.Allowance(limits.INCLUDES, "includes")
        self.pastes = limits.Allowance(limits.PASTES, "pastes")
        self.text = limits.Allowance(limits.BYTES, "characters, with includes, pastes and aliases")
        self.text_lines = limits.Allowance(limits.TEXT_LINES, "lines of text, with includes and pastes")
        self._faults: dict[Fault, None] = {}
        self._order = 0

    def next_order(self) -> int:
        self._order += 1
        return self._order

    def add(self, line: Line) -> None:
        if len(self.lines) >= limits.LINES:
            raise limits.too_much(limits.LINES, "calls, once variables and patterns are spelled out")
        if line.source.file == OUR_FILE and line.text == NO_AGREEMENT:
            line = replace(line, text="")
        self.lines.append(line)
        if line.text and not line.auction and not line.theirs:
            self.openings.add(line.call)

    def fault(self, source: Source, message: str) -> None:
        self._faults[Fault(source, message)] = None

    def numbered(self, file: NotesFile) -> Iterator[tuple[Source, str]]:
        self.files += 1
        self.text.spend(len(file.text))
        self.text_lines.spend(file.text.count("\n") + 1)
        for number, text in enumerate(file.text.split("\n"), 1):
            if len(text) > limits.LINE_LENGTH:
                self.too_long(Source(file.name, number))
            else:
                yield Source(file.name, number), plain_symbols(text).rstrip()

    def too_long(self, source: Source) -> None:
        self.fault(source, f"This line is longer than the limit of {limits.LINE_LENGTH:,} characters.")

    def notes(self) -> Notes:
        rivals: dict[tuple[Calls, Call, bool], list[Line]] = {}
        for line in self.lines:
            rivals.setdefault((line.auction, line.call, line.theirs), []).append(line)
        beaten = {id(line): by for each in rivals.values() if len(each) > 1 for line, by in _beaten(each)}
        kept = [line for line in self.lines if id(line) not in beaten]
        if beaten:
            spoken_for = {line.source for line in kept} | self.restating
            for line in self.lines:
                by = beaten.get(id(line))
                if by and line.text not in ("", by.text) and line.source not in spoken_for:
                    spoken_for.add(line.source)
                    where = f"line {by.source.line}" + f" of {by.source.file}" * (
                        by.source.file != line.source.file
                    )
                    self.fault(
                        line.source, f"This call is also described on {where}, which is the one that counts."
                    )
        remarks = dict.fromkeys(
            Remark(words(above), words(" ".join(text))) for above, text in self.paragraphs
        )
        return Notes(
            tuple(kept), tuple(self.patterns), tuple(sorted(self._faults)), self.title, tuple(remarks)
        )


def _beaten(lines: list[Line]) -> Iterator[tuple[Line, Line]]:
    """Each of one call's lines that is never in force, with a line that it gives way to."""
    first: dict[tuple[int, bool, bool], Line] = {}
    said: dict[tuple[str, When], Line] = {}
    for line in sorted(lines, key=lambda line: line.precedence):
        rivals = [first.setdefault(each, line) for each in situations(line.when)]
        if (same := said.setdefault((line.text, line.when), line)) is not line:
            yield line, same
        elif rivals and all(rival.precedence < line.precedence for rival in rivals):
            yield line, rivals[0]
