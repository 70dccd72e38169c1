"""Changes what the notes say of one call, and leaves the rest of their text as it is.

BML has many ways to place a row. So each edit is read back, and the first that says what was wanted is kept.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from ..card import CardError
from ..game.errors import quoted
from .draft import situations
from .model import OUR_FILE, Line, Notes, NotesFile, Source
from .reading import read_notes
from .references import main_first
from .stored import notes_in
from .writing import to_bml
from .written import Head, read_head

Files = tuple[NotesFile, ...]
HEADING = "* Our own agreements"
_ANY_SEAT = "#SEAT 0\n\n#VUL 00\n\n"
_TEXT_LINE = re.compile(r"[^\r\n]*+(?:\r\n?|\n)|[^\r\n]+")


def bml_of(lines: Sequence[Line]) -> str:
    """Whatever files they came from, only a narrower seat or vulnerability puts one before another."""
    return to_bml(Notes([replace(line, precedence=(len(situations(line.when)),)) for line in lines]))


def lines_in(bml: str, id: str) -> list[Line]:
    """Those of one call."""
    return meanings(read_notes([NotesFile(OUR_FILE, "bml", bml)]), id)


def meanings(notes: Notes, id: str) -> list[Line]:
    return [line for line in notes.lines if line.text and not line.theirs and line.id == id]


def as_read(line: Line) -> Line:
    """As it comes back from a file: without markup, and with suits as symbols."""
    found = lines_in(bml_of([line]), line.id)
    if not found:
        raise CardError(
            f"{quoted(line.text)} cannot be written as a line of the notes. Say it in other words."
        )
    return replace(found[0], source=line.source)


def said(line: Line) -> tuple[object, ...]:
    """All that a line says, wherever it is written."""
    return line.auction, line.call, line.text, line.when, bool(line.alert), line.theirs


def has_its_own_row(files: Files, line: Line) -> bool:
    """In BML, and not such as `2M`, or one that is pasted, which describe other calls too."""
    return line.source in _single_rows(files)


def rewritten(files: Files, old: Sequence[Line], new: Sequence[Line], apart: bool = False) -> Files:
    """With `new` as a call's meanings in place of `old`. `apart` leaves every file but ours alone."""
    call = (*old, *new)[0]
    before = notes_in(files)
    others = Counter(said(line) for line in before.lines if line.text and line.id != call.id)
    wanted, gone = set(map(said, new)), set(map(said, old)) - set(map(said, new))
    for edited in _edits(files, old, new, apart):
        found = Counter(said(line) for line in notes_in(edited).lines if line.text)
        if wanted <= found.keys() and gone.isdisjoint(found) and others <= found:
            return edited
    where = f" on line {old[0].source.line} of {old[0].source.file}" if old else ""
    raise CardError(
        f"The way that the notes are written{where} does not allow this. Edit their text instead."
    )


def with_table(files: Files, name: str, lines: Sequence[Line]) -> Files:
    """At the end of a file, under a heading that no auction or seat carries into."""
    text = next((file.text for file in files if file.name == name), "")
    headings = re.findall(r"^\*+ .*\S", text, re.MULTILINE)
    conditions = dict(re.findall(r"^[ \t]*+#[ \t]*+(SEAT|VUL)\W*+(\w+)", text.upper(), re.MULTILINE))
    added = "".join(
        (
            f"{HEADING}\n\n" * (headings[-1:] != [HEADING]),
            _ANY_SEAT * any(value.strip("0") for value in conditions.values()),
            bml_of(lines),
        )
    )
    ends = len(re.findall(r"\r\n?|\n", text[len(text.rstrip("\r\n")) :]))
    gap = "\n" * max(0, 2 - ends) if text else ""
    return _with_text(files, name, text + (gap + added).replace("\n", _newline(text)))


def _edits(files: Files, old: Sequence[Line], new: Sequence[Line], apart: bool) -> Iterator[Files]:
    """The most natural first."""
    apart = apart or any(line.source.file == OUR_FILE for line in old)
    rows = {
        source: line for source, line in _single_rows(files).items() if source.file == OUR_FILE or not apart
    }
    own = [line for line in old if line.source in rows]
    for name in dict.fromkeys(line.source.file for line in own):
        yield _in_place(files, name, [line for line in own if line.source.file == name], new)
    if not new:
        return
    if not own:
        yield from _beside_others(files, rows, new)
    main = next((file for file in main_first(files) if file.name != OUR_FILE), None)
    if main and main.format == "bml" and not apart:
        yield with_table(files, main.name, new)
    ours = [line for line in own if line.source.file == OUR_FILE]
    yield with_table(_in_place(files, OUR_FILE, ours, ()) if ours else files, OUR_FILE, new)


def _single_rows(files: Files) -> dict[Source, Line]:
    lines, in_bml = notes_in(files).lines, {file.name for file in files if file.format == "bml"}
    counts = Counter(line.source for line in lines)
    return {line.source: line for line in lines if counts[line.source] == 1 and line.source.file in in_bml}


def _in_place(files: Files, name: str, old: Sequence[Line], new: Sequence[Line]) -> Files:
    text = _Text(files, name)
    kept = set(map(said, old)) & set(map(said, new))
    fresh = [line for line in new if said(line) not in kept]
    changed = [line.source.line - 1 for line in old if said(line) not in kept]
    last = max(line.source.line - 1 for line in old)
    text.insert(text.end_of(last), [text.described(last, line) for line in fresh[len(changed) :]])
    for index, row in sorted(enumerate(changed), key=lambda each: -each[1]):
        text.describe(row, fresh[index] if index < len(fresh) else None)
    return text.files()


def _beside_others(files: Files, rows: dict[Source, Line], new: Sequence[Line]) -> Iterator[Files]:
    """Among the other calls of its auction, in bidding order; or else under the call that it follows."""
    call = new[0]
    alike = [line for line in rows.values() if line.when == call.when]
    others = [line for line in alike if line.auction == call.auction and not line.theirs]
    lower = [line for line in others if line.call.rank < call.call.rank or not line.call.is_bid]
    if others:
        beside = max(lower, key=lambda line: line.call.rank) if lower else others[0]
        text, row = _Text(files, beside.source.file), beside.source.line - 1
        text.insert(text.end_of(row) if lower else row, [text.margin(row) + row_of(line) for line in new])
        yield text.files()
    for above in [line for line in alike if _leads_to(line, call)][:1]:
        text, row = _Text(files, above.source.file), above.source.line - 1
        text.insert(text.end_of(row), [text.margin(row) + text.step + row_of(line) for line in new])
        yield text.files()


def _leads_to(above: Line, line: Line) -> bool:
    calls = (*above.auction, above.call)
    return (
        calls == line.auction if above.theirs else calls == line.auction[:-1] and not line.auction[-1].level
    )


def row_of(line: Line) -> str:
    return next(row for row in bml_of([line]).splitlines() if " = " in row)


def _newline(text: str) -> str:
    return found[0] if (found := re.search(r"\r\n?|\n", text)) else "\n"


def _with_text(files: Files, name: str, text: str) -> Files:
    return tuple(({file.name: file for file in files} | {name: NotesFile(name, "bml", text)}).values())


class _Text:
    """A file being edited. Its lines are counted from 0, and keep their own endings."""

    def __init__(self, files: Files, name: str) -> None:
        text = next(file.text for file in files if file.name == name)
        self._files, self._name, self._newline = files, name, _newline(text)
        self._lines: list[str] = _TEXT_LINE.findall(text)
        self._rows = {line.source.line - 1 for line in notes_in(files).lines if line.source.file == name}
        self.step: str = min(re.findall(r"^[ \t]+(?=\S)", text, re.MULTILINE), key=len, default="  ")

    def files(self) -> Files:
        return _with_text(self._files, self._name, "".join(self._lines))

    def margin(self, row: int) -> str:
        return "".join(takewhile(" \t".__contains__, self._lines[row]))

    def end_of(self, row: int) -> int:
        """Past all that is indented under it."""
        depth = len(self.margin(row).expandtabs(4))
        later = range(row + 1, len(self._lines))
        outside = (at for at in later if self._is_blank(at) or len(self.margin(at).expandtabs(4)) <= depth)
        return next(outside, len(self._lines))

    def described(self, row: int, line: Line | None) -> str:
        """The row's calls as they are written, with this line's words or none."""
        margin, head = self.margin(row), self._head(row)
        calls = self._lines[row][: len(margin) + (head.end if head else 0)].rstrip("\r\n")
        if line is None:
            return calls.rstrip(" \t=")
        is_parted = head and head.marked and calls.endswith((" ", "\t"))
        return (calls if is_parted else calls.rstrip(" \t=") + " = ") + row_of(line).partition(" = ")[2]

    def insert(self, at: int, rows: Sequence[str]) -> None:
        if rows and at and not self._lines[at - 1].endswith(("\r", "\n")):
            self._lines[at - 1] += self._newline
        self._lines[at:at] = [row + self._newline for row in rows]

    def describe(self, row: int, line: Line | None) -> None:
        """With no line, the row stays only if others are under it."""
        end = self.end_of(row)
        words_end = next((at for at in range(row + 1, end) if not self._is_wrapped(at)), end)
        stays = line is not None or words_end < end
        self._lines[row:words_end] = [self.described(row, line) + self._newline] * stays
        if not stays and row and self._is_blank(row) and (head := self._head(row - 1)) and head.leads:
            # The table is empty now, so its auction goes too.
            is_alone = not self._lines[row - 1].strip()[head.end :] and self._is_blank(row - 2)
            del self._lines[row - is_alone : row + is_alone]

    def _head(self, row: int) -> Head | None:
        return read_head(self._lines[row].strip())

    def _is_blank(self, row: int) -> bool:
        return not 0 <= row < len(self._lines) or not self._lines[row].strip()

    def _is_wrapped(self, row: int) -> bool:
        head = self._head(row)
        is_row = row in self._rows or (head and head.marked)
        return not is_row and not self._lines[row].lstrip().startswith(("#", "//"))
