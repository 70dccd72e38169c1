"""From a file's records to one player's session: her table on each board, and the others to compare with."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypedDict

from ..game import PASS, Auction, Board, BridgeError, Form, Result, Seat
from ..game.board import CLOSED, OPEN
from ..game.tables import record_key
from ..table import words
from ..table.forms import scoring_of, stated_scoring
from ..table.session import Session, SessionBoard, day_in
from ..table.travellers import lines_of
from . import names

_PREFERRED = (Seat.SOUTH, Seat.NORTH, Seat.EAST, Seat.WEST)
"""For a name that fills several seats, as a robot's does."""
_SIDES = {"ns": Seat.SOUTH, "northsouth": Seat.SOUTH, "ew": Seat.EAST, "eastwest": Seat.EAST}
_OF_A_TABLE = re.compile(r"(?i)pair.*|room|table")
_BETWEEN_PARTNERS = re.compile(r"\s+(?:[-–+]|and)\s+|\s*[&/;]\s*")


class NamedPlayer(TypedDict):
    name: str
    label: str
    boards: int


class MatchRoom(TypedDict):
    room: str
    teams: str
    """Which team sat which way there, if the records say."""


@dataclass(frozen=True)
class _Table:
    """One table's go at a board: a record of the file, or only a line of its traveller."""

    place: int
    record: Board
    players: tuple[str, ...]
    line: int | None = None

    def seat_of(self, spellings: Sequence[str], seats: Sequence[Seat]) -> Seat | None:
        return next((seat for seat in seats if self.players[seat] in spellings), None)

    @property
    def occasion(self) -> Hashable:
        """Equal for two records where the same people went through a board again."""
        return self.line, self.record.room, self.record.tag("Table"), tuple(map(names.key, self.players))


def seat_named(text: object) -> Seat:
    """A seat, or a side such as `EW`."""
    if isinstance(text, Seat):
        return text
    side = _SIDES.get(re.sub(r"[\W_]", "", str(text)).casefold())
    return Seat.parse(str(text)) if side is None else side


class Seating:
    """Who sat where in some records."""

    def __init__(self, records: Iterable[Board]) -> None:
        boards: dict[Hashable, dict[Hashable, tuple[int, Board]]] = {}
        for place, record in enumerate(records):
            copies = boards.setdefault((record.deal, record.dealer, record.vul, record.number), {})
            copies.setdefault((record_key(record), record.tag("Table")), (place, record))
        self._boards = [list(_tables(list(copies.values()))) for copies in boards.values()]

    @property
    def boards(self) -> int:
        return len(self._boards)

    def players(self) -> list[NamedPlayer]:
        """Those with the most boards first, and then as the file has them."""
        spelt: dict[str, str] = {}
        counts: Counter[str] = Counter()
        for tables in self._boards:
            here = [table.players[seat] for table in tables for seat in _PREFERRED if table.players[seat]]
            counts.update(list(dict.fromkeys(spelt.setdefault(names.key(name), name) for name in here)))
        namesakes = Counter(map(names.shown, counts))
        return [
            {
                "name": name,
                "label": name if namesakes[names.shown(name)] > 1 else names.shown(name),
                "boards": n,
            }
            for name, n in counts.most_common()
        ]

    def usual_player(self) -> str | None:
        """Whose records these seem to be: a name that is on every board, South's if there are several."""
        always = (each["name"] for each in self.players() if each["boards"] == len(self._boards))
        south = self._boards[0][0].players[Seat.SOUTH] if self._boards else ""
        is_a_record = all(table.line is None for tables in self._boards for table in tables)
        return next((name for name in always if is_a_record and (south or len(self._boards) > 1)), None)

    def rooms(self) -> list[MatchRoom]:
        """The two rooms, if these are the records of a team match."""
        records = [table.record for tables in self._boards for table in tables]
        found: list[MatchRoom] = []
        for room in (OPEN, CLOSED):
            seatings = {each.teams for each in records if each.room == room}
            if not seatings:
                return []
            sides = zip(seatings.pop(), words.SIDES, strict=True) if len(seatings) == 1 else ()
            found.append({"room": room, "teams": ", ".join(f"{team} {side}" for team, side in sides if team)})
        return found

    def session(
        self, player: str | None = None, seat: Seat | None = None, room: str = OPEN
    ) -> tuple[Session, list[str]]:
        """The player's boards in the file's order, and the numbers of those that she did not play.

        With only a seat, hers is the first table that played each board, in this `room` if it did."""
        if player is None and seat is None:
            player, seat = self.usual_player(), None
        spellings = [] if player is None else self._spellings(player, seat)
        found: list[tuple[int, SessionBoard]] = []
        missed = []
        for tables in self._boards:
            sat = _sittings(sorted(tables, key=lambda it: (it.record.room or OPEN) != room), spellings, seat)
            found += [(table.place, _entry(table, at, tables)) for table, at in sat]
            missed += [] if sat else [tables[0].record.number]
        entries = tuple(entry for _, entry in sorted(found, key=lambda each: each[0]))
        boards = [entry.board for entry in entries]
        name = names.shown(spellings[0]) if spellings else ""
        return Session(entries, _title(boards), _date(boards), "file", _form(entries), player=name), missed

    def _spellings(self, player: str, seat: Seat | None) -> list[str]:
        def named(seats: Sequence[Seat]) -> list[str]:
            everyone = (table.players[at] for tables in self._boards for table in tables for at in seats)
            return [name for name in dict.fromkeys(everyone) if name]

        if seat is not None:
            with suppress(BridgeError):
                return names.spellings(player, named([seat]))
        spellings = names.spellings(player, named(_PREFERRED))
        if seat is not None:
            raise BridgeError(f"{names.shown(spellings[0])} never sits {seat.word}. Leave out the seat.")
        return spellings


def _tables(records: Sequence[tuple[int, Board]]) -> Iterator[_Table]:
    """The records come first, and of those the open room's."""
    for place, record in sorted(records, key=lambda each: each[1].room == CLOSED):
        seated = tuple(" ".join(name.split()) if names.shown(name) else "" for name in record.players)
        own = record.own_place
        listed = seated if any(seated) or own is None else _seated(record.results[own], record.results)
        yield _Table(place, record, listed)
    place, record = records[0]
    recorded = {each.own_place for _, each in records if each.results == record.results}
    for at, line in enumerate(record.results):
        if at not in recorded and any(seated := _seated(line, record.results)):
            yield _Table(place, record, seated, at)


def _seated(line: Result, traveller: Sequence[Result]) -> tuple[str, ...]:
    """A traveller names North before South and East before West, or gives only the pairs' numbers."""
    # In a Mitchell movement each number is used in both directions.
    is_shared = bool({each.pairs[0] for each in traveller} & {each.pairs[1] for each in traveller} - {""})
    pairs = []
    for side, (both, number) in enumerate(zip(line.names, line.pairs, strict=True)):
        label = f"Pair {number}{f' {words.SIDES[side]}' * is_shared}" if number else ""
        first, *others = _BETWEEN_PARTNERS.split(" ".join(both.split()) or label, maxsplit=1)
        pairs.append((first, *(others or [first])))
    return pairs[0][0], pairs[1][0], pairs[0][1], pairs[1][1]


def _sittings(
    tables: Sequence[_Table], spellings: Sequence[str], seat: Seat | None
) -> list[tuple[_Table, Seat]]:
    if spellings:
        seats = _PREFERRED if seat is None else [seat]
        sat = [(table, at) for table in tables if (at := table.seat_of(spellings, seats)) is not None]
    else:
        sat = [(table, Seat.SOUTH if seat is None else seat) for table in tables]
    return [(table, at) for table, at in sat if table.occasion == sat[0][0].occasion]


def _entry(table: _Table, seat: Seat, tables: Sequence[_Table]) -> SessionBoard:
    record = table.record
    if table.line is None:
        board = replace(record, players=table.players)
        others = _other_room(table, tables) or _other_lines(table) or _other_tables(table, tables)
    else:
        board = _from_its_line(table, record.results[table.line])
        unlisted = (record.result,) if record.result and record.own_place is None else ()
        others = (*record.results[: table.line], *record.results[table.line + 1 :], *unlisted)
    traveller = (board.result, *others) if board.result and others else others
    return SessionBoard(replace(board, results=traveller), seat, lines_of(others))


def _other_room(table: _Table, tables: Sequence[_Table]) -> tuple[Result, ...]:
    """A file of a whole round has many matches, and only her team-mates' table counts."""
    record = table.record
    others = [
        each.record for each in _other_records(table, tables) if set(each.record.teams) == set(record.teams)
    ]
    is_pairs = record.other_results or scoring_of(record).form is Form.MATCHPOINTS
    is_a_match = any(record.teams) or record.room or not is_pairs
    if len(others) != 1 or not is_a_match or not (result := others[0].result):
        return ()
    return (replace(result, room=result.room or (OPEN if table is not tables[0] else CLOSED)),)


def _other_lines(table: _Table) -> tuple[Result, ...]:
    """Where the director has changed her score, her line is known only by the names on it."""
    record = table.record
    lines = record.other_results
    if record.own_place is not None or not any(table.players):
        return lines
    ours = sorted(map(names.key, table.players))
    return tuple(line for line in lines if sorted(map(names.key, _seated(line, lines))) != ours)


def _other_tables(table: _Table, tables: Sequence[_Table]) -> tuple[Result, ...]:
    results = (each.record.result for each in _other_records(table, tables))
    return tuple(replace(result, room="") for result in results if result)


def _other_records(table: _Table, tables: Sequence[_Table]) -> list[_Table]:
    """Not the same people's second go. Records that name nobody may be two rooms."""
    others = (each for each in tables if each.line is None and each is not table)
    return [each for each in others if each.occasion != table.occasion or not any(table.players)]


def _from_its_line(table: _Table, line: Result) -> Board:
    """A club's file has each deal once, with every table's result and no auctions."""
    dealt = table.record.back_to(calls=0)
    pairs = {name: pair for name, pair in zip(("PairNS", "PairEW"), line.pairs, strict=True) if pair}
    tags = {name: value for name, value in dealt.tags.items() if not _OF_A_TABLE.fullmatch(name)}
    board = replace(
        dealt,
        auction=Auction(dealt.dealer, (PASS,) * 4 * line.is_passed_out),
        stated_contract=line.contract,
        players=table.players,
        tags=tags | pairs,
    )
    if line.contract is None or line.tricks is None:
        return replace(board, tags={**board.tags, "Score": f"NS {line.score}"}) if line.score else board
    with suppress(BridgeError):  # Leads are typed in at the table, and often wrongly.
        return (board.after_card(line.lead) if line.lead else board).after_claim(line.tricks)
    return board.after_claim(line.tricks)


def _form(entries: Sequence[SessionBoard]) -> Form:
    """As the file says; or else matchpoints against a field, and IMPs against one table or par."""
    boards = [entry.board for entry in entries]
    stated = next(filter(None, map(stated_scoring, boards)), None)
    if stated and stated.form is not Form.RUBBER:
        return stated.form
    columns = {name.upper() for board in boards for line in board.results for name in line.columns}
    if any(board.room or any(board.teams) for board in boards) or any("IMP" in name for name in columns):
        return Form.IMPS
    has_a_field = any(len(entry.field) > 1 for entry in entries)
    is_in_percent = any(board.tag("ScorePercentage") for board in boards) or "MP_NS" in columns
    return Form.MATCHPOINTS if has_a_field or is_in_percent else Form.IMPS


def _title(boards: Sequence[Board]) -> str:
    titles = Counter(board.title or board.tag("Event") for board in boards)
    return next((title for title, _ in titles.most_common() if title.strip("?")), "")


def _date(boards: Sequence[Board]) -> str:
    return next((day for board in boards if (day := day_in(board.tag("Date")))), "")
