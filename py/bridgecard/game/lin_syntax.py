"""Splitting LIN text into a record for each table's board, and the match that each belongs to."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from .records import MAX_VALUE, one_line
from .seat import Seat

ORDER = (Seat.SOUTH, Seat.WEST, Seat.NORTH, Seat.EAST)
_HEADERS = frozenset(("pn", "ah", "sv", "md", "qx"))
_MOVES = frozenset(("mb", "an", "pc", "mc", "ub", "up"))
_KEYS = _HEADERS | _MOVES | {"nt", "at", "vg", "rs", "rh"}


@dataclass
class Match:
    """What a vugraph file says once: `vg`, the results in `rs`, and the players in each room."""

    title: str = ""
    segment: str = ""
    scoring: str = ""
    first: int | None = None
    last: int | None = None
    teams: tuple[str, str] = ("", "")
    results: list[str] = field(default_factory=list)
    records: dict[tuple[int, bool], Record] = field(default_factory=dict)
    """By the number in `qx`, and whether the room is the closed one."""
    has_closed_room: bool = False

    def listed(self, label: int) -> tuple[str, str]:
        """The open and the closed room's results. `rs` has both for each board, from the match's first."""
        first, last = self._span
        has_one_each = not self.has_closed_room and last is not None and len(self.results) == last - first + 1
        each = 1 if has_one_each else 2
        at = (label - first) * each
        if last is not None and label <= last < first:  # the numbers begin again, as after board 32
            at = (len(self.results) // each - 1 - last + label) * each
        open_room, closed_room, *_ = *(self.results[at : at + each] if at >= 0 else []), "", ""
        return open_room, closed_room

    @cached_property
    def _span(self) -> tuple[int, int | None]:
        """The first and last board. A heading may count a later segment's from 1, or not at all."""
        lowest = min(label for label, _ in self.records)
        if self.first is None or (self.last is not None and self.first <= self.last < lowest):
            return lowest, None
        return self.first, self.last

    @classmethod
    def parse(cls, value: str) -> Match:
        """Title, segment, scoring, first board, last board, then each team and its score so far."""
        parts = [part.strip() for part in one_line(value[:MAX_VALUE]).split(",")]
        # A title may have commas of its own. The scoring and two numbers show where it ends.
        kinds = "".join("9" if re.fullmatch(r"\d{1,4}", part) else "a" for part in parts)
        at = max(kinds.find("a99", 2), 2)
        scoring, first, last, home, _, visitors, *_ = *parts[at:], *[""] * 6
        numbers = (int(text) if re.fullmatch(r"\d{1,4}", text) else None for text in (first, last))
        segment = "".join(parts[at - 1 : at])
        return cls(
            ", ".join(parts[: at - 1]),
            segment,
            scoring.upper(),
            next(numbers),
            next(numbers),
            (home, visitors),
        )


@dataclass(slots=True)
class Record:
    """One board: its header values, then its calls, notes, cards and claim in order."""

    headers: dict[str, str] = field(default_factory=dict)
    moves: list[tuple[str, str]] = field(default_factory=list)
    match: Match = field(default_factory=Match)
    names: list[str] = field(default_factory=list)
    """From South."""
    other_names: list[str] = field(default_factory=list)
    """In the other room."""

    def __getitem__(self, key: str) -> str:
        return one_line(self.headers.get(key, "")[:MAX_VALUE])

    @property
    def label(self) -> int | None:
        found = re.match(r"(?i)[oc]?(\d{1,9})", self["qx"])
        return int(found[1]) if found else None

    @property
    def is_closed(self) -> bool:
        return bool(re.match(r"(?i)c\d", self["qx"]))

    @property
    def has_moves(self) -> bool:
        return any(key in ("mb", "pc") for key, _ in self.moves)


def _pairs(text: str) -> Iterator[tuple[str, str]]:
    """Keys and values. Anything else is passed over, so one cut line does not spoil the rest."""
    key = ""
    for found in re.finditer(r"([^|]*)\||([^|]+)", text):
        part = found[1] or found[2] or ""
        head, newline, tail = part.rpartition("\n")
        if key and not (newline and head and tail.lower() in _HEADERS):
            yield key, part
            key = ""
            continue
        if key:
            yield key, head
        words = ("".join(part.split()), tail.strip(' >"'), "".join(tail.split()[-1:]).lstrip('>"'))
        key = next((word.lower() for word in words if len(word) == 2 and word.isalpha()), "")


def records(text: str) -> list[Record]:
    found = [record for record in _split(text) if "md" in record.headers or record.has_moves]
    rooms: dict[bool, list[str]] = {}
    for record, before in zip(found, [None, *found], strict=False):
        match, label, closed = record.match, record.label, record.is_closed
        if label is None or (before and before.match is not match):
            rooms = {}
        if "pn" in record.headers:
            names = [name.strip() for name in record["pn"].split(",")]
            rooms |= {False: names[:4], True: names[4:8]} if any(names[4:]) else {closed: names[:4]}
        record.names, record.other_names = rooms.get(closed, []), rooms.get(not closed, [])
        if label is not None:
            match.has_closed_room |= closed
            match.records.setdefault((label, closed), record)
            if not record["md"] and (twin := match.records.get((label, not closed))):
                same = {key: twin.headers[key] for key in ("md", "sv") if key in twin.headers}
                record.headers |= {key: value for key, value in same.items() if not record[key]}
    return found


def _split(text: str) -> Iterator[Record]:
    record = Record()
    unused: list[str] = []  # results that come before their heading
    pairs = [(key, value) for key, value in _pairs(text) if key in _KEYS]
    for (key, value), (following, _) in zip(pairs, [*pairs[1:], ("", "")], strict=False):
        if _begins_another(record, key, following):
            yield record
            record = Record(match=record.match)
        if key == "vg":
            record.match = Match.parse(value)
            record.match.results, unused = unused, []
        elif key == "rs" and following == "vg" and "md" not in record.headers:
            unused = value.split(",")
        elif key == "rs":
            record.match.results = value.split(",")
        elif key in _HEADERS or key == "rh":
            record.headers[key] = value
        else:
            record.moves.append((key, value))
    yield record


def _begins_another(record: Record, key: str, following: str) -> bool:
    has_moves = bool(record.moves) and any(each in ("mb", "pc") for each, _ in reversed(record.moves[-99:]))
    if "md" not in record.headers:
        return has_moves and key in ("qx", "vg")
    if key == "pn":
        return "pn" in record.headers or has_moves or following in ("qx", "md")
    if key in ("ah", "sv"):
        return key in record.headers and (has_moves or following in ("md", "sv", "ah"))
    return key in ("md", "qx", "vg")
