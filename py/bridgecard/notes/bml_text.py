"""BML's text once its includes and its clipboard have been worked in."""

import re
from collections.abc import Iterator, Mapping

from ..game.errors import quoted
from . import limits
from .draft import Draft
from .model import NotesFile, Source
from .references import INCLUDE, Names

Text = tuple[Source, str]
_CLIPBOARD = re.compile(
    r"(\s*+)#(?:\s++(?=(?-i:[A-Z]{3})))?(COPY|CUT|ENDCOPY|ENDCUT|PASTE)\b\s*+(\S*+)(.*)", re.IGNORECASE
)


class Includes:
    def __init__(self, draft: Draft, files: Mapping[str, NotesFile], read: set[str]) -> None:
        self._draft, self._files, self._names, self._read = draft, files, Names(files), read

    def text(self, chain: tuple[str, ...]) -> Iterator[Text]:
        """Of the last file in a chain, each of which includes the next."""
        self._read.add(chain[-1])
        for source, text in self._draft.numbered(self._files[chain[-1]]):
            found = INCLUDE.match(text)
            if not found:
                if not text.lstrip().startswith("//"):
                    yield source, text
                continue
            self._draft.includes.spend()
            name = self._names.find(found[1], chain[-1], chain[0])
            if name is None or self._files[name].format != "bml":
                self._draft.fault(source, f"{quoted(found[1])} is not among the BML files that were given.")
            elif name in chain:
                self._draft.fault(source, f"{quoted(found[1])} includes itself.")
            elif len(chain) > limits.INCLUDE_DEPTH:
                raise limits.too_much(limits.INCLUDE_DEPTH, "includes within includes")
            else:
                yield from self.text((*chain, name))
                yield source, ""


def pasted(draft: Draft, lines: Iterator[Text]) -> Iterator[Text]:
    clips: dict[str, list[Text]] = {}
    filling: list[tuple[Source, str, str, list[Text]]] = []
    for source, text in lines:
        found = _CLIPBOARD.match(text) if "#" in text else None
        indent, order, name, rest = found.groups() if found else ("", "", "", "")
        order = order.upper()
        rows = [] if found else [(source, text)]
        if order in ("COPY", "CUT"):
            draft.pastes.spend()
            filling.append((source, order, name, []))
        elif order == "PASTE" and name in clips:
            draft.pastes.spend()
            rows = [(at, indent + _replaced(draft, at, row, rest.split())) for at, row in clips[name]]
        elif order == "PASTE":
            draft.fault(source, f"Nothing above was copied or cut as {quoted(name)}.")
        elif order and filling:
            _, _, name, clip = filling.pop()
            margin = min((len(row) - len(row.lstrip()) for _, row in clip), default=0)
            clips[name] = [(at, row[margin:]) for at, row in clip]
        elif order:
            draft.fault(source, f"#{order} has no #{order[3:]} above it.")
        for _, kind, _, clip in reversed(filling):
            draft.text_lines.spend(len(rows))
            clip += [row for row in rows if row[1]]
            if kind == "CUT":
                break
        else:
            yield from rows
    for source, kind, _, clip in filling:
        draft.fault(source, f"#{kind} has no #END{kind} below it.")
        yield from clip if kind == "CUT" else ()


def _replaced(draft: Draft, source: Source, row: str, replacements: list[str]) -> str:
    draft.text_lines.spend()
    draft.text.spend(len(row))
    for old, is_pair, new in (each.partition("=") for each in replacements):
        draft.text.spend(1 + len(row) // 100)
        if old and is_pair:
            growth = row.count(old) * (len(new) - len(old))
            if len(row) + growth > limits.LINE_LENGTH:
                raise limits.too_much(
                    limits.LINE_LENGTH, f"characters in a line, where line {source.line} is pasted"
                )
            draft.text.spend(max(growth, 0))
            row = row.replace(old, new)
    return row
