"""Splitting PBN text into records of tags, the sections that follow them, and commentary."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from .errors import quoted
from .records import MAX_VALUE, one_line
from .seat import SEATS

SEAT_TAGS = tuple(seat.word.lower() for seat in SEATS)
UNKNOWN = ("", "?", "-", "*")
_QUOTES = '"“”'
_TOKEN = re.compile(
    rf"""(?P<blank>\n[^\S\n]*(?=\n))
    | (?P<ignored>(?:^[^\S\n]*%|;)[^\n]*)
    | \[[^\S\n]*(?P<name>[A-Za-z]\w{{0,63}})\s{{0,9}}
        (?: [{_QUOTES}](?P<value>(?:\\.|[^\n\\{_QUOTES}]|[{_QUOTES}](?![^\S\n]*(?:\]|$)))*+)
            [{_QUOTES}]?[^\S\n]*\]?
          | (?P<bare>[^\n\[\]]*)\]? )
    | (?P<comment>\{{)
    | (?P<text>(?:"[^"\n\[]{{0,200}}"|[^\n;\[{{])++)""",
    re.VERBOSE | re.MULTILINE,
)
_TAG_LINE = re.compile(rf"^[^\S\n]{{0,20}}\[\w{{1,64}} {{1,9}}[{_QUOTES}]", re.MULTILINE)
_BRACE_OR_TAG = re.compile(rf"[{{}}]|{_TAG_LINE.pattern}", re.MULTILINE)
_MOVES_LINE = re.compile(
    r"""^[^\S\n]*+
    (?: (?: [1-7](?:NT?|[CDHS]) | [SHDC](?:10|[2-9TJQKA]) | PASS | AP | P | XX? | =\d+= | \$\d+ | [-+*!?] )
        [^\S\n]*+ )++ (?:[{;]|$)""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_MOVES = ("auction", "play")
_OPENING = ("event", "board", "deal")
_LANDMARKS = ("deal", "contract", *_MOVES)


@dataclass(slots=True)
class Record:
    """One game. Keys are tag names in lower case; `names` has them as they were written."""

    tags: dict[str, str] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    sections: dict[str, list[str]] = field(default_factory=dict)
    notes: dict[tuple[str, str], str] = field(default_factory=dict)
    """By the section that they follow, and their number."""
    commentary: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def __getitem__(self, key: str) -> str:
        """A tag's value; blank if it is missing or says that it is unknown."""
        value = one_line(self.tags.get(key, ""))
        return "" if value in UNKNOWN else value

    @property
    def was_played(self) -> bool:
        return bool(self["contract"]) or any(key in self.sections for key in _MOVES)


class _Token(NamedTuple):
    kind: str
    value: str = ""
    name: str = ""


def records(text: str) -> Iterator[Record]:
    """The games in the text. A blank line parts two games only where the tags bear that out,
    because editors and mail programs both add blank lines and take them away."""
    record, key, section, parted = Record(), "", "auction", False
    pending: list[str] = []
    tokens = list(_tokens(text))
    for (kind, value, name), ahead in zip(tokens, _landmarks_ahead(tokens), strict=True):
        if kind == "blank":
            parted = True
        elif kind == "comment":
            (pending if parted else record.commentary).append(value)
        elif kind == "fault":
            record.faults.append(value)
        elif kind == "text":
            record.sections.setdefault(key, []).append(value)
            parted = False
        elif name.lower() == "note":
            number, words = re.findall(r"(?s)\A\s*(?:=?0*(\d+)=?\s*:)?(.*)", value)[0]
            record.notes.setdefault((section, number), words)
        else:
            key, value = name.lower(), value.strip()
            if _begins_another(record, key, value, parted, ahead):
                yield record
                record, section = Record(), "auction"
            section = key if key in _MOVES else section
            _add_tag(record, name, value)
            record.commentary += pending
            pending, parted = [], False
    record.commentary += pending
    yield record


def _add_tag(record: Record, name: str, value: str) -> None:
    """Of a tag given twice the standard takes the first, but some programs fill in a blank one later."""
    key = name.lower()
    if not record[key]:
        record.tags[key], record.names[key] = value, name
    elif value not in (*UNKNOWN, record.tags[key]):
        record.faults.append(f"The {name} tag is given twice, and {quoted(value)} is left out.")


def _landmarks_ahead(tokens: list[_Token]) -> list[tuple[str, ...]]:
    """At each token, the next few tags in its paragraph that a game has only one of."""
    found: list[tuple[str, ...]] = []
    ahead: tuple[str, ...] = ()
    for token in reversed(tokens):
        if token.kind == "blank":
            ahead = ()
        elif token.name.lower() in _LANDMARKS:
            ahead = (token.name.lower(), *ahead[:1])
        found.append(ahead)
    return found[::-1]


def _begins_another(record: Record, key: str, value: str, parted: bool, ahead: tuple[str, ...]) -> bool:
    if key not in record.tags:
        played = any(each in record.tags for each in _MOVES)
        if parted:
            return key in _OPENING and (played or "contract" in record.tags)
        return key in _OPENING and played and "deal" not in record.tags
    if key in _MOVES:
        return key in record.sections or parted
    fills_a_blank = not record[key] and value not in UNKNOWN
    if key == "deal":
        return parted or not fills_a_blank
    if key == "event" or (key == "board" and value != record.tags[key]):
        return parted or "deal" in record.tags or record.was_played
    # Any other tag may only have been written twice. It opens a game if a second deal or auction follows.
    landmark = next((each for each in ahead if each != "contract"), "")
    another = landmark in (record.tags if landmark == "deal" else record.sections)
    if fills_a_blank and not record.was_played:
        return parted and another
    return parted or another or (key in SEAT_TAGS and "contract" in ahead[:1] and record.was_played)


def _tokens(text: str) -> Iterator[_Token]:
    at, close, outer, in_moves = 0, -1, -1, False
    while token := _TOKEN.search(text, at):
        at = token.end()
        if token["name"]:
            value = token["bare"].strip(" '") if token["value"] is None else token["value"]
            yield _Token("tag", re.sub(r'\\(["\\])', r"\1", value[:MAX_VALUE]), token["name"])
            if len(value) > MAX_VALUE:
                yield _Token("fault", f"The {token['name']} tag is cut at {MAX_VALUE:,} characters.")
            in_moves = token["name"].lower() in _MOVES
        elif token["comment"]:
            if close < at:
                close = text.find("}", at) % (len(text) + 1)
                after = _BRACE_OR_TAG.search(text, close + 1)
                outer = after.start() if after and after[0] == "}" else -1
            end = _comment_end(text, at, close, outer, in_moves)
            yield _Token("comment", text[at:end])
            if re.search(r'(?im)^\[deal "', text[at:end]):
                yield _Token("fault", "A deal stands between { and }, so it is read as commentary.")
            at = end + (end in (close, outer))
        elif token["blank"]:
            yield _Token("blank")
        elif token["text"] and not token["text"].isspace():
            yield _Token("text", token["text"])


def _comment_end(text: str, start: int, close: int, outer: int, in_moves: bool) -> int:
    """A brace that was never closed must not swallow what follows. It ends at the next tag,
    or the next line of calls or cards. `outer` is a second closing brace, for a comment in a comment."""
    reopened = text.find("{", start, close)
    if close < len(text) and reopened < 0:
        return close
    limit = close if reopened < 0 else reopened
    tag = _TAG_LINE.search(text, start, limit)
    if not tag and outer >= 0:
        return outer
    moves = _MOVES_LINE.search(text, start, tag.start() if tag else limit) if in_moves else None
    resumed = moves or tag
    return resumed.start() if resumed else close
