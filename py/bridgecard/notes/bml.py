"""Reads BML, the Bridge Bidding Markup Language, with the departures from it that pairs make."""

import re
from collections.abc import Iterable

from ..game.errors import quoted
from .bml_text import Text
from .draft import Draft
from .markup import without_bml, words
from .model import Source, When
from .outline import Outline
from .rows import Row
from .written import Breadth, Head, calls_at, read_head

SEATS = {name: frozenset(map(int, name)) for name in ("1", "2", "3", "4", "12", "34")} | {"0": When().seats}
VULNERABILITIES = {"Y": True, "N": False, "0": None}
_HEADING = re.compile(r"(\*++)\s++(.*)")
_DIRECTIVE = re.compile(r"#\s*+(\+\w++|SEAT|VUL|HIDE|BIDTABLE)(?![A-Za-z]):?\s*+(.*)", re.IGNORECASE)
_LOOKS_LIKE_A_ROW = re.compile(r"[^\s=]++(?: [^\s=]++)?\s++=\s")
_LOOKS_LIKE_A_BID = re.compile(r"\(?\d[A-Za-z][^\s=]*+\s++=\s")
_ITEM = re.compile(r"- |\d++\. |\|")
_BID_IN_PROSE = re.compile(r"\S*?(?:![cdhs]|[♣♦♥♠])")


def read_bml(draft: Draft, outline: Outline, lines: Iterable[Text]) -> None:
    reader = _Reader(draft, outline)
    lines = list(lines)
    tab = "  " if any(re.match(r"  \S", text) for _, text in lines) else "    "
    for source, text in lines:
        reader.read(source, text, tab)
    reader.end_row()
    outline.end_table()


class _Reader:
    def __init__(self, draft: Draft, outline: Outline) -> None:
        self._draft, self._outline = draft, outline
        self._new_block = True
        self._forced = False
        self._row: Row | None = None
        self._indent = self._column = self._margin = 0

    def read(self, source: Source, line: str, tab: str) -> None:
        text = line.lstrip()
        margin = line[: len(line) - len(text)]
        indent = len(margin.replace("\t", tab))
        if not text:
            self.end_row()
            self._new_block, self._forced = True, False
            return
        if self._row and self._row.text and not margin.endswith("\t") and self._wraps(indent, text):
            self._outline.wrap(source, self._row, text)
        elif directive := _DIRECTIVE.match(text):
            self._direct(source, directive[1].upper(), directive[2])
            return
        elif heading := _HEADING.match(line):
            self.end_row()
            self._outline.heading(len(heading[1]), without_bml(heading[2]))
            self._new_block = True
            return
        else:
            if self._new_block and indent <= self._margin:
                self._outline.end_table()
            self._read_text(source, indent, text)
        self._new_block = False

    def _wraps(self, indent: int, text: str) -> bool:
        if indent != self._column:
            return False
        # Under "X = takeout", the description's column is also that of the next level of four spaces.
        return not (indent - self._indent == 4 and (head := read_head(text)) and head.marked)

    def _read_text(self, source: Source, indent: int, text: str) -> None:
        head = read_head(text)
        in_table = self._outline.in_table
        if head and (is_row(head, text) if in_table or self._forced else self._starts_table(head, text)):
            self.end_row()
            if not in_table:
                self._margin = indent
            self._row = Row(source, head.calls, text[head.end :])
            self._indent, self._column = indent, indent + head.end
            starts_auction = not in_table and len(head.calls) > 1 and not self._row.text
            self._outline.row(indent, self._row, head.leads or starts_auction)
        elif self._row and indent > self._indent and not _LOOKS_LIKE_A_ROW.match(text):
            self._outline.wrap(source, self._row, text)
        elif (in_table and not self._new_block) or _LOOKS_LIKE_A_BID.match(text):
            self.end_row()
            self._outline.skip(indent, source, f"{quoted(text.partition('=')[0].strip())} is not a call.")
        else:
            self._outline.prose(text, self._new_block)
            starts = self._new_block or bool(_ITEM.match(text))
            self._outline.remark(without_bml(text.removeprefix("- ")), starts)

    def _starts_table(self, head: Head, text: str) -> bool:
        if "=" in text[: head.end]:
            return head.has_bid or self._new_block
        if not self._new_block:
            return False
        if not head.has_bid:
            return head.calls[0].theirs and self._outline.under_auction
        if head.end == len(text):
            return True
        diagram = calls_at(text, 0, spaced=True)
        if diagram and len(diagram[0]) > 2 and diagram[1] == len(text):
            return False
        # BML writes a bid as 1!c in a sentence, so that the sentence is not taken for a table.
        return head.marked or not _BID_IN_PROSE.match(text)

    def end_row(self) -> None:
        if self._row:
            self._row.text = without_bml(self._row.text)
            self._row = None

    def _direct(self, source: Source, name: str, value: str) -> None:
        if name == "+TITLE":
            self._draft.title = self._draft.title or words(value)
        elif name == "BIDTABLE":
            if self._new_block:
                self._outline.end_table()
            self._forced = True
        elif name in ("SEAT", "VUL"):
            self.end_row()
            self._outline.end_table()
            self._new_block = True
            when, value = self._outline.when, value.upper()
            if name == "SEAT" and value in SEATS:
                self._outline.when = when._replace(seats=SEATS[value])
            elif name == "VUL" and re.fullmatch("[YN0]{2}", value):
                self._outline.when = When(when.seats, VULNERABILITIES[value[0]], VULNERABILITIES[value[1]])
            else:
                takes = "0, 1, 2, 3, 4, 12 or 34" if name == "SEAT" else "two of Y, N and 0"
                self._draft.fault(source, f"#{name} takes {takes}.")


def is_row(head: Head, text: str) -> bool:
    """A class of call needs its "=", since a sentence may start with "any" or "game" too."""
    is_word = head.calls[0].breadth >= Breadth.KIND and text[0].isalpha()
    return not is_word or head.marked or head.end == len(text)
