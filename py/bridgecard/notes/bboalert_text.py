"""BBOalert's records, once its continuations, aliases, options and scripts have been dealt with."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from . import limits
from .draft import Draft
from .model import ALWAYS, NotesFile, Source, When

_SCRIPT = re.compile(r"(?:// *+)?(Script|Javascript|Import) *+(?:,(.*)|$)")
_HEADER = re.compile(r'\W{0,9}bboalert"? *+([;\t])', re.IGNORECASE)
_STAMP = re.compile(r",\d{8}_\d\d:\d\d Deal [^,]*+$")
"""BBOalert adds this field to an explanation that it records at the table."""
_IGNORED = ("Trusted", "Untrusted", "Shortcut", "Button")


class Alias(NamedTuple):
    old: str
    new: str
    tags: str


class Aliases:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._last_first: list[Alias] = []

    def add(self, fields: list[str]) -> None:
        if len(self._last_first) >= limits.ALIASES:
            raise limits.too_much(limits.ALIASES, "aliases")
        if len(fields) > 2 and fields[1]:
            self._last_first.insert(0, Alias(fields[1], fields[2], "".join(fields[3:4]).strip()))

    def applied(self, text: str, tag: str) -> str:
        """Each alias is used once at most, so that one which holds its own name comes to an end."""
        if not self._last_first:
            return text
        self._draft.alias_work.spend(len(self._last_first) * _SEARCH)
        waiting = [
            each for each in self._last_first if tag in each.tags or (tag != "@G" and "@" not in each.tags)
        ]
        while True:
            self._draft.alias_work.spend(len(waiting) * (len(text) + _SEARCH))
            alias = next((each for each in waiting if each.old in text), None)
            if alias is None:
                return text
            waiting.remove(alias)
            growth = text.count(alias.old) * (len(alias.new) - len(alias.old))
            if len(text) + growth > limits.LINE_LENGTH:
                raise limits.too_much(limits.LINE_LENGTH, "characters in a line, with its aliases")
            self._draft.text.spend(max(growth, 0))
            text = text.replace(alias.old, alias.new)


_SEARCH = 10
"""What starting a search costs, in characters."""


class Options:
    """Of neighbours that share their first word, only the first is on, unless tags tell them apart."""

    def __init__(self) -> None:
        self.when: When | None = ALWAYS
        """None while the option is off."""
        self._group = ""
        self._on: dict[str, bool] = {}

    def start(self, name: str) -> None:
        if not name:
            self.when = ALWAYS
            return
        tags = set(re.findall(r"(?<=.)@(.)", name))
        if name not in self._on:
            group = name.split()[0]
            self._on[name] = group != self._group or bool(tags & set("1234vnVN"))
            self._group = group
        seats = frozenset(int(tag) for tag in tags if tag in "1234") or ALWAYS.seats
        we, they = (None if (yes in tags) == (no in tags) else yes in tags for yes, no in ("vn", "VN"))
        self.when = When(seats, we, they) if self._on[name] else None


def records(draft: Draft, file: NotesFile, aliases: Aliases) -> Iterator[tuple[Source, str, When]]:
    """The lines that may describe a call, each with when its option holds."""
    options = Options()
    script: Source | None = None
    is_reported = False
    for source, line in _joined(draft, file):
        found = _SCRIPT.match(line.lstrip())
        if script:
            script = None if found and found[1] == "Script" and not found[2] else script
            continue
        if found and found[2]:
            draft.fault(
                source, "Scripts are not run." if found[1] == "Script" else "Addresses are not fetched."
            )
            script = source if found[1] == "Script" and "," not in found[2] else None
            continue
        if not line.lstrip().startswith("Alias,"):
            line = aliases.applied(line, "@G").replace("&comma;", ",")
        fields = line.lstrip().split(",")
        keyword = fields[0].strip()
        if keyword == "Alias":
            aliases.add(fields)
        elif keyword == "Option":
            options.start("".join(fields[1:2]).strip())
            is_reported = False
        elif keyword.lower() == "bboalert":
            draft.title = draft.title or "".join(fields[1:2]).strip()
        elif keyword.startswith("Error "):
            draft.fault(source, "This line is an error, left by the program that converted the file.")
        elif keyword in _IGNORED:
            continue
        elif options.when:
            yield source, line, options.when
        elif len(fields) > 2 and not is_reported:
            is_reported = True
            draft.fault(source, "This option is off, since the one before it starts with the same word.")
    if script:
        draft.fault(
            script, 'This script has no line "Script" to end it, so the rest of the file is part of it.'
        )


def _joined(draft: Draft, file: NotesFile) -> Iterator[tuple[Source, str]]:
    start: Source | None = None
    before = ""
    delimiter = header[1] if (header := _HEADER.match(file.text)) else ","
    for source, line in draft.numbered(file):
        line = _STAMP.sub("", _with_commas(line, delimiter))
        line = before + line.lstrip() if start else line
        if line.endswith("\\") and not line.endswith("\\\\") and len(line) <= limits.LINE_LENGTH:
            start, before = start or source, line[:-1]
        else:
            yield start or source, line
            start = None
    if start:
        yield start, before


def _with_commas(line: str, delimiter: str) -> str:
    """A row as a spreadsheet saves it, with its own delimiter and its cells in quotation marks."""
    if delimiter == "," and '"' not in line:
        return line
    try:
        return ",".join(next(csv.reader([line], delimiter=delimiter, strict=True), []))
    except csv.Error:
        # The quotation marks are part of the text.
        return line.replace(delimiter, ",", 2)
