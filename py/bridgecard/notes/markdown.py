"""Reads notes in markdown: tables, nested lists, indented trees and `call: text` lines."""

import re
from collections.abc import Iterator

from ..game.errors import quoted
from .asides import rows_of
from .bml import is_row
from .bml_text import Text
from .conditions import says_passed_hand, seats_named
from .draft import Draft
from .markup import LINK, without_markdown, words
from .model import ALWAYS, NotesFile, Source
from .outline import Outline
from .references import links_in
from .rows import Row
from .written import Head, read_head

_HEADING = re.compile(r" {0,3}(#{1,6})\s++(.*)")
_UNDERLINE = re.compile(r"(?:={3,}+|-{3,}+)$")
_FOLDED_BLOCK = re.compile(r'(?:\?\?\?|!!!)\+? *+\w*+ *+"?([^"]*+)')
_RULE = re.compile(r"\|? *+:?-++:? *+(?:\| *+:?-++:? *+)*+\|?$")
_BAR = re.compile(r"(?<!\\)\|")
_BULLET = re.compile(r"(?:[-*+]|\d++\.) ++")
_NO_TEXT = re.compile(r"```|~~~|\{\{|\{%|</?(?:details|div|pre)\b[^<>]*+>$")
_EMPHASIS = "@%"
_QUALIFIER = re.compile(r"(?<=\S) ?\((?![1-7](?:NT?|[^a-z])|[XP]X?\)|[Dd]bl\))[^()]*+\)$")
_BID_FIRST = re.compile(r"\(?\d(?:NT?|!?[CDHS♣♦♥♠])")
_LABEL = re.compile(r"[^\s:=)]++(?: [^\s:=)]++)? ?[:=)] ")
_UNIT = re.compile(r"(?i:hcp|points|pts)|[♣♦♥♠]")
_NUMBERS = re.compile(r"[\d+\-–() ]*+(?<=[\d+)])")
_BLOCK_LEVEL = 10
"""Below every heading's."""


def read_markdown(draft: Draft, outline: Outline, file: NotesFile) -> dict[str, frozenset[int]]:
    """Gives the pages that are linked from a row for certain seats only."""
    reader = _Reader(draft, outline, is_main=draft.files == 0)
    lines = list(_shown(draft, file))
    for at, (source, line) in enumerate(lines):
        reader.read(source, line, lines[at + 1][1] if at + 1 < len(lines) else "")
    outline.end_table()
    return reader.linked


def _shown(draft: Draft, file: NotesFile) -> Iterator[Text]:
    """The lines without front matter and comments."""
    front_matter = re.match(r"---\n\w++:.*?\n---", file.text, re.DOTALL)
    starts = front_matter[0].count("\n") + 2 if front_matter else 1
    in_comment = False
    for source, line in draft.numbered(file):
        if source.line < starts:
            if line.startswith("title:"):
                draft.title = draft.title or words(line.removeprefix("title:").strip(" \"'"))
            continue
        if in_comment or "<!--" in line:
            first, *rest = ("<!--" * in_comment + line).split("<!--")
            line = (first + "".join(each.partition("-->")[2] for each in rest)).rstrip()
            in_comment = "-->" not in rest[-1]
            if not line:
                continue
        yield source, line.expandtabs(4)


class _Reader:
    def __init__(self, draft: Draft, outline: Outline, is_main: bool) -> None:
        self._draft, self._outline, self._is_main = draft, outline, is_main
        self.linked: dict[str, frozenset[int]] = {}
        self._new_block = True
        self._in_grid = False
        self._units: dict[int, str] = {}
        """Of the columns that are headed "HCP" or with a suit."""
        self._header: Row | None = None
        self._row: Row | None = None
        self._indent = self._column = 0
        self._deepest_block = -1

    def read(self, source: Source, line: str, next_line: str) -> None:
        below = next_line.lstrip()
        text = line.lstrip()
        indent = len(line) - len(text)
        if text and indent <= self._deepest_block:
            self._outline.leave(_BLOCK_LEVEL + indent)
            self._deepest_block = indent - 1
        if not text:
            self._new_block, self._in_grid, self._row = True, False, None
            return
        if _RULE.match(text) or _UNDERLINE.match(text) or _NO_TEXT.match(text):
            self._row = None
            return
        if heading := _HEADING.match(line):
            self._heading(len(heading[1]), heading[2].partition("{#")[0])
        elif block := _FOLDED_BLOCK.match(text):
            self._heading(_BLOCK_LEVEL + indent, block[1])
            self._deepest_block = indent
        elif "|" in text and (self._in_grid or text[0] == "|" or ("|" in below and _RULE.match(below))):
            self._read_cells(source, text, is_header=bool(_RULE.match(below)))
        elif self._new_block and _UNDERLINE.match(below) and not _BULLET.match(text):
            self._heading(1 if below[0] == "=" else 2, text)
        else:
            self._read_text(source, indent, text, _is_listed(next_line))
            self._new_block = False

    def _heading(self, level: int, text: str) -> None:
        text = without_markdown(text).strip("# ")
        if level == 1 and self._is_main and text.lower() != "summary":
            self._draft.title = self._draft.title or words(text)
        self._outline.heading(level, text)
        self._new_block, self._in_grid, self._row = True, False, None

    def _read_cells(self, source: Source, text: str, is_header: bool) -> None:
        if is_header or not self._in_grid:
            self._outline.end_table()
            self._in_grid, self._header, self._row = True, None, None
        first, *others = (cell.strip() for cell in _BAR.split(text.removeprefix("|")))
        name = without_markdown(first).strip().lstrip(_EMPHASIS)
        head, qualifier = _cell_head(name)
        if is_header:
            titles = (words(without_markdown(each)) for each in others)
            self._units = {at: title for at, title in enumerate(titles) if _UNIT.fullmatch(title)}
            self._outline.has_openings = bool(re.fullmatch(r"(?i)opening(?: bid)?s?", name))
        cell = "; ".join(
            f"{each} {self._units[at]}" if at in self._units and _NUMBERS.fullmatch(each) else each
            for at, each in enumerate(others)
            if each.strip("-")
        )
        if not head or (is_header and not head.has_bid):
            if not is_header and (_BID_FIRST.match(name) or (self._header and name)):
                self._draft.fault(source, f"{quoted(name)} is not a call.")
            return
        seats = seats_named(qualifier)
        if seats != ALWAYS.seats:
            self.linked |= dict.fromkeys(links_in(first), seats)
        rows = rows_of(source, head.calls, cell)
        for row in rows:
            row.seats = seats
            row.passed_hand |= says_passed_hand(qualifier)
        if is_header:
            self._header = rows[0]
            self._header.summary = True
            if re.fullmatch(r"(?i)meanings?|descriptions?|explanations?|shows", self._header.text):
                self._header.text = ""
            self._outline.row(0, self._header, head.leads or len(head.calls) > 1)
            return
        for row in rows:
            self._outline.row(1 if self._header else 0, row)

    def _read_text(self, source: Source, indent: int, written: str, has_rows: bool) -> None:
        bullet = _BULLET.match(written)
        text = without_markdown(written[bullet.end() if bullet else 0 :]).strip().lstrip(_EMPHASIS)
        head = read_head(text)
        if self._row and not bullet and indent > self._indent:
            is_call = (
                head and is_row(head, text) and (head.marked or not self._row.text or indent != self._column)
            )
            if not is_call:
                self._outline.wrap(source, self._row, text)
                return
        if not head or not self._is_row(head, text, indent, bool(bullet), has_rows):
            if bullet and self._row and indent > self._indent:
                self._outline.wrap(source, self._row, text)
            elif self._outline.in_table and (bullet or (not self._new_block and _LABEL.match(text))):
                self._outline.skip(
                    indent + bool(bullet), source, f"{quoted(text)} does not start with a call."
                )
                self._row = None
            else:
                self._outline.prose(text, self._new_block)
                # A bare link or picture only leads elsewhere.
                if any(map(str.isalpha, without_markdown(LINK.sub("", written)))):
                    self._outline.remark(text, self._new_block or bool(bullet))
                self._row = None
            return
        bare = head.end == len(text)
        if not bullet and not indent and (head.leads or (bare and len(head.calls) > 1)):
            self._outline.end_table()
        self._row = Row(source, head.calls, text[head.end :])
        # A paragraph such as "2NT - natural" is often part of a discussion.
        self._row.aside = not (bullet or indent or bare) and text[: head.end].rstrip().endswith(
            ("-", "–", "—")
        )
        self._indent, self._column = indent, indent + head.end
        # A bullet is under the plain line before it.
        leads = head.leads or (bare and len(head.calls) > 1 and not bullet)
        self._outline.row(indent + bool(bullet), self._row, leads)

    def _is_row(self, head: Head, text: str, indent: int, is_bullet: bool, has_rows: bool) -> bool:
        if not is_row(head, text):
            return False
        if self._outline.in_table and (indent or is_bullet or head.marked or not self._new_block):
            return True
        if not head.has_bid:
            return self._outline.under_auction and (
                head.marked or head.calls[0].theirs or head.calls[0].alert
            )
        return (
            head.marked
            or head.leads
            or head.end == len(text)
            or is_bullet
            or head.calls[-1].alert
            or has_rows
        )


def _is_listed(line: str) -> bool:
    """Whether a line goes on with a list of calls, so that the one above it is no sentence."""
    head = read_head(without_markdown(line).lstrip(" -*+"))
    return bool(head and head.has_bid)


def _cell_head(name: str) -> tuple[Head | None, str]:
    """The calls that fill a cell, and any words in brackets after them, such as "(4th)"."""
    head = read_head(name, spaced=True)
    if head and head.end == len(name):
        return head, ""
    qualifier = _QUALIFIER.search(name)
    head = read_head(name[: qualifier.start()], spaced=True) if qualifier else None
    return (head, qualifier[0]) if qualifier and head and head.end == qualifier.start() else (None, "")
