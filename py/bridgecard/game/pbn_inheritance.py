"""What a PBN record leaves unsaid because an earlier one said it."""

from __future__ import annotations

from collections.abc import Iterable

from .board import CLOSED, OPEN
from .pbn_syntax import SEAT_TAGS, Record

_MOST_STANDING = 16
_SAME_BOARD = ("deal", "board", "dealer", "vulnerable")
_SAME_MATCH = {
    "hometeam": "HomeTeam",
    "visitteam": "VisitTeam",
    "stage": "Stage",
    "date": "Date",
    "site": "Site",
}


def games(records: Iterable[Record]) -> list[Record]:
    """The records that tell of a board, each made complete.

    `#` repeats the last value, `##value` holds from there on, and a second table repeats the board."""
    last: dict[str, str] = {}
    standing: dict[str, str] = {}
    names: dict[str, str] = {}
    boards: dict[tuple[str, str], dict[str, str]] = {}
    found: list[Record] = []
    sittings: list[int] = []
    for record in records:
        tags = record.tags
        names |= record.names
        for key, value in tags.items():
            if value.startswith("##"):
                tags[key] = value[2:]
                if key in standing or len(standing) < _MOST_STANDING:
                    standing[key] = tags[key]
            elif value == "#":
                tags[key] = last.get(key, "")
        is_game = any(key in tags for key in ("deal", "board", "auction", "contract", "scoretable"))
        is_bare = "deal" not in tags and "board" not in tags
        event = tags.get("event", last.get("event", ""))
        if not record["deal"]:
            earlier = last if is_bare else boards.get((event, record["board"]), {})
            tags |= {key: earlier[key] for key in _SAME_BOARD if key in earlier and not record[key]}
        record.names = {key: names[key] for key in (*standing, *record.names)}
        record.tags = last = {"event": event, **standing, **tags}
        if record["deal"] and record["board"]:
            boards[event, record["board"]] = last
        if is_game:
            found.append(record)
            sittings.append(sittings[-1] + 1 if is_bare and sittings else 0)
    if max(sittings, default=0) == 1:
        _carry_the_match(found, sittings)
    return found


def _carry_the_match(records: list[Record], sittings: list[int]) -> None:
    """A file that gives each deal once for two tables also names the teams, and each room's players, once."""
    match: dict[str, str] = {}
    rooms: tuple[dict[str, str], dict[str, str]] = ({}, {})
    for record, sitting in zip(records, sittings, strict=True):
        said = {key: record.tags[key] for key in (*_SAME_MATCH, "event") if key in record.tags}
        if any(said.get(key, match.get(key)) != match.get(key) for key in ("event", "hometeam", "visitteam")):
            match = {} if said["event"] != match.get("event") else match
            rooms = ({}, {})
        match |= said
        rooms[sitting].update({key: record.tags[key] for key in (*SEAT_TAGS, "room") if key in record.tags})
        room = {"room": (OPEN, CLOSED)[sitting]} if match.get("hometeam") else {}
        record.tags = {**match, **room, **rooms[sitting], **record.tags}
        record.names = {**_SAME_MATCH, **record.names}
