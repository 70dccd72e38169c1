"""Splitting PBN text into records of tags, the sections that follow them, and commentary."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from .records import MAX_VALUE

_QUOTES = '"“”'
_TOKEN = re.compile(
    rf"""(?P<blank>\n[^\S\n]*(?=\n))
    | (?P<ignored>(?:^[^\S\n]*%|;)[^\n]*)
    | \[[^\S\n]*(?P<name>[A-Za-z]\w{{0,63}})\s{{0,9}}
        (?: [{_QUOTES}](?P<value>(?:\\.|[^\n\\{_QUOTES}]|[{_QUOTES}](?![^\S\n]*\]))*+)[{_QUOTES}]?[^\S\n]*\]?
          | (?P<bare>[^\n\[\]]*)\]? )
    | (?P<comment>\{{)
    | (?P<text>[^\n;\[{{]+)""",
    re.VERBOSE | re.MULTILINE,
)
_TAG_LINE = re.compile(r"^\[\w+ \"", re.MULTILINE)
# A record has one each of these, so a second begins the next record even with no blank line between.
_ONCE = frozenset(("event", "board", "deal", "auction", "west"))
_OPENING = frozenset(("event", "board", "deal"))


@dataclass(slots=True)
class Record:
    """One game. Keys are tag names in lower case; `names` has them as they were written."""

    tags: dict[str, str] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    sections: dict[str, list[str]] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    commentary: list[str] = field(default_factory=list)


def records(text: str) -> Iterator[Record]:
    """The games in the text. A blank line parts two games only where the tags bear that out,
    because editors and mail programs both add blank lines and take them away."""
    record, key, parted = Record(), "", False
    pending: list[str] = []
    for kind, name, value in _tokens(text):
        if kind == "blank":
            parted = True
        elif kind == "comment":
            (pending if parted else record.commentary).append(value)
        elif kind == "text":
            record.sections.setdefault(key, []).append(value)
            parted = False
        elif name.lower() == "note":
            number, _, words = value.partition(":")
            if key != "play" or number.strip() not in record.notes:
                record.notes[number.strip()] = words
        else:
            key = name.lower()
            if _begins_another(record, key, parted):
                yield record
                record = Record()
            record.tags[key], record.names[key] = value.strip(), name
            record.commentary += pending
            pending, parted = [], False
    record.commentary += pending
    yield record


def _begins_another(record: Record, key: str, parted: bool) -> bool:
    if key in record.tags:
        return parted or key in _ONCE
    played = "auction" in record.tags or "play" in record.tags
    if parted:
        return key in _OPENING and (played or "contract" in record.tags)
    return key in _OPENING and played and "deal" not in record.tags


def _tokens(text: str) -> Iterator[tuple[str, str, str]]:
    at, close = 0, -1
    while token := _TOKEN.search(text, at):
        at = token.end()
        if token["name"]:
            value = token["bare"].strip(" '") if token["value"] is None else token["value"]
            yield "tag", token["name"], re.sub(r'\\(["\\])', r"\1", value[:MAX_VALUE])
        elif token["comment"]:
            if close < at:
                close = text.find("}", at) % (len(text) + 1)
            end = _comment_end(text, at, close)
            yield "comment", "", text[at:end]
            at = end + (end == close)
        elif token["blank"]:
            yield "blank", "", ""
        elif token["text"] and not token["text"].isspace():
            yield "text", "", token["text"]


def _comment_end(text: str, start: int, close: int) -> int:
    """A brace that was never closed must not swallow the boards after it: it ends at the next tag."""
    reopened = text.find("{", start, close)
    if close < len(text) and reopened < 0:
        return close
    tag = _TAG_LINE.search(text, start, close if reopened < 0 else reopened)
    return tag.start() if tag else close
