"""A session: its boards, both pairs' cards and the scoring. Every release must read version 1."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from dataclasses import field as made
from datetime import date
from hashlib import sha256
from typing import Any, Literal, NotRequired, TypedDict, TypeVar, cast, get_args

from ..card import CardError
from ..card.model import CardJson
from ..card.tree import without_raw
from ..formats import handoff
from ..game import Board, BridgeError, Form, NotationError, Seat
from .stored import BoardJson, board_from_json, board_to_json
from .travellers import BoardOutcome, SessionTotal, TableResult, against, own_line, total

VERSION = 1
Source = Literal["table", "match", "file", "together"]
AT_THE_TABLE: tuple[Source, ...] = ("table", "match")
FormName = Literal["imps", "matchpoints", "rubber"]
Help = Literal["undo", "hint", "claim", "replay"]
"""A move taken back; a hint; a claim tried and dropped; or the deal played before."""
_T = TypeVar("_T")


class FriendJson(TypedDict):
    name: str
    board: BoardJson
    help: list[Help]


class SessionBoardJson(TypedDict):
    id: str
    board: BoardJson
    seat: str
    field: list[TableResult]
    par: NotRequired[int]
    outcome: NotRequired[BoardOutcome]
    """Of a finished board. Written so that a list of sessions need not replay each."""
    findings: NotRequired[object]
    points: NotRequired[int]
    help: NotRequired[list[Help]]
    friends: NotRequired[dict[str, FriendJson]]


class SessionJson(TypedDict):
    version: int
    id: str
    title: str
    date: str
    source: Source
    scoring: FormName
    ours: CardJson | str
    theirs: CardJson | str
    partners: NotRequired[CardJson | str]
    sentFrom: NotRequired[Source]
    cardId: str
    player: str
    playerId: NotRequired[str]
    boards: list[SessionBoardJson]


@dataclass(frozen=True)
class Friend:
    """How somebody else played a board of a match."""

    name: str
    board: Board
    help: tuple[Help, ...] = ()


@dataclass(frozen=True)
class SessionBoard:
    board: Board
    seat: Seat = Seat.SOUTH
    """The player's."""
    field: tuple[TableResult, ...] = ()
    """What the other tables scored."""
    par: int | None = None
    """For North-South, once it has been worked out."""
    findings: object = None
    """The review's, as JSON."""
    id: str = ""
    """Its place, from 1, unless it is given one."""
    points: int | None = None
    """At rubber: what the deal added to the side's lead on the sheet."""
    help: tuple[Help, ...] = ()
    friends: Mapping[str, Friend] = made(default_factory=dict)
    """By each one's `player_id`."""

    @property
    def outcome(self) -> BoardOutcome | None:
        if not (line := own_line(self.board)):
            return None
        outcome = against(line, self.field, self.seat, self.par)
        return outcome if self.points is None else {**outcome, "points": self.points}


@dataclass(frozen=True)
class Session:
    boards: tuple[SessionBoard, ...] = ()
    title: str = ""
    date: str = ""
    """The day on which it was played, as 2026-03-31; or empty."""
    source: Source = "file"
    scoring: Form = Form.IMPS
    ours: CardJson | str = "sayc"
    """The card of the player's side, whichever way it sat: as it was then, or a stock card's name."""
    theirs: CardJson | str = "sayc"
    card_id: str = ""
    """Which of the player's cards `ours` was, as `card:ID` or `stock:NAME`."""
    player: str = ""
    id: str = ""
    """Unless it is given one, the same boards from the same seats always have the same."""
    player_id: str = ""
    """Tells the player from the friends who play the same match."""
    partners: CardJson | str | None = None
    """Partner's card, if it was not `ours`."""
    sent_from: Source | None = None
    """The source that it had for whoever sent it to be reviewed."""

    @property
    def origin(self) -> Source:
        return self.sent_from or self.source

    @property
    def shown(self) -> tuple[SessionBoard, ...]:
        """The boards whose hands may be seen: in a match, only those that have been played."""
        return tuple(each for each in self.boards if self.source != "match" or each.board.score is not None)

    @property
    def total(self) -> SessionTotal:
        return total([outcome for each in self.boards if (outcome := each.outcome)], self.scoring)


def day_in(text: str) -> str:
    """As a session's `date`, from the year, month and day; empty if the calendar has no such day."""
    try:
        return date.fromisoformat(re.sub(r"[./]", "-", text)).isoformat()
    except ValueError:
        return ""


def session_board_to_json(entry: SessionBoard) -> SessionBoardJson:
    parts: SessionBoardJson = {
        "id": entry.id,
        "board": board_to_json(entry.board),
        "seat": str(entry.seat),
        "field": list(entry.field),
    }
    if entry.par is not None:
        parts["par"] = entry.par
    if outcome := entry.outcome:
        parts["outcome"] = outcome
    if entry.findings is not None:
        parts["findings"] = entry.findings
    if entry.points is not None:
        parts["points"] = entry.points
    if entry.help:
        parts["help"] = list(entry.help)
    if entry.friends:
        parts["friends"] = {
            id: {"name": each.name, "board": board_to_json(each.board), "help": list(each.help)}
            for id, each in entry.friends.items()
        }
    return parts


def session_to_json(session: Session) -> SessionJson:
    boards = [
        session_board_to_json(replace(each, id=each.id or str(place)))
        for place, each in enumerate(session.boards, 1)
    ]
    content = json.dumps([session.source, [(each["board"], each["seat"]) for each in boards]], sort_keys=True)
    data: SessionJson = {
        "version": VERSION,
        "id": session.id or sha256(content.encode()).hexdigest()[:20],
        "title": session.title,
        "date": session.date,
        "source": session.source,
        "scoring": session.scoring.value,
        "ours": session.ours,
        "theirs": session.theirs,
        "cardId": session.card_id,
        "player": session.player,
        "playerId": session.player_id,
        "boards": boards,
    }
    if session.partners:
        data["partners"] = session.partners
    if session.sent_from:
        data["sentFrom"] = session.sent_from
    return data


def session_board_from_json(data: object) -> SessionBoard:
    entry = _record(data, "boards")
    return SessionBoard(
        board_from_json(entry.get("board"), partial=True),
        Seat.parse(_part(entry, "seat", "S")),
        tuple(_result(_record(each, "field")) for each in _part(entry, "field", list[object]())),
        None if entry.get("par") is None else _part(entry, "par", 0),
        entry.get("findings"),
        _part(entry, "id", ""),
        None if entry.get("points") is None else _part(entry, "points", 0),
        _help(entry),
        {id: _friend(each) for id, each in _part(entry, "friends", dict[str, object]()).items()},
    )


def session_from_json(data: object) -> Session:
    """Only `boards` is needed. All is checked, since a link can hold anything."""
    if not isinstance(data, dict) or "boards" not in data:
        raise NotationError("This is not a session.")
    if _part(data, "version", VERSION) > VERSION:
        raise BridgeError(
            "This session was saved by a newer version of bridgecard. Reload the page to update it."
        )
    boards = tuple(map(session_board_from_json, _part(data, "boards", list[object]())))
    ids = [each.id for each in boards if each.id]
    if len(set(ids)) < len(ids):
        raise _damaged("boards")
    return Session(
        boards,
        _part(data, "title", ""),
        day_in(_matching(data, "date", r"(\d{4}-\d\d-\d\d)?", "")),
        _source(data, "source"),
        Form(_matching(data, "scoring", "|".join(Form), "imps")),
        _card(data, "ours"),
        _card(data, "theirs"),
        _part(data, "cardId", ""),
        _part(data, "player", ""),
        _matching(data, "id", r"[\w~-]{0,200}", ""),
        _part(data, "playerId", ""),
        _card(data, "partners") if data.get("partners") else None,
        _source(data, "sentFrom") if data.get("sentFrom") else None,
    )


def to_link(session: Session, address: Literal["review", "match"] = "review") -> str:
    """What follows the `#`. Only a link to a match holds the boards that are still to be played."""
    sent = replace(
        session,
        boards=session.boards if address == "match" else session.shown,
        ours=without_raw(session.ours),
        theirs=without_raw(session.theirs),
        partners=without_raw(session.partners),
        card_id="",
    )
    if address == "review" and session.source in AT_THE_TABLE:
        # Whoever reads it did not play it; and it may have more boards when it is next sent.
        sent = replace(sent, source="file", sent_from=session.source, id="", player_id="")
    data = session_to_json(sent)
    for entry in data["boards"]:
        entry.pop("outcome", None)
    try:
        return f"{address}={handoff.pack(data)}"
    except CardError as error:
        raise BridgeError(error.message) from None


def from_link(link: str) -> Session:
    payload = re.split(r"(?i)(?:^|#|%23)(?:review|match)(?:=|%3D)", link.strip(), maxsplit=1)[-1]
    if not re.match(r"[\s>]*v\d", payload):
        raise NotationError("This link holds no session. Ask for it again, or copy the whole of it.")
    try:
        return session_from_json(handoff.unpack(payload))
    except CardError as error:
        raise NotationError(f"{error.message} {error.hint or ''}".strip()) from None


def _result(data: Mapping[str, Any]) -> TableResult:
    return {
        "table": _part(data, "table", ""),
        "contract": _part(data, "contract", ""),
        "score": _part(data, "score", 0),
    }


def _friend(data: object) -> Friend:
    friend = _record(data, "friends")
    return Friend(_part(friend, "name", ""), board_from_json(friend.get("board")), _help(friend))


def _help(data: Mapping[str, Any]) -> tuple[Help, ...]:
    return tuple(kind for kind in get_args(Help) if kind in _part(data, "help", list[object]()))


def _source(data: Mapping[str, Any], key: str) -> Source:
    return cast(Source, _matching(data, key, "|".join(get_args(Source)), "file"))


def _card(data: Mapping[str, Any], key: str) -> CardJson | str:
    card = data.get(key) or "sayc"
    if not isinstance(card, str):
        _record(_record(card, key).get("card_data"), key)
    return cast(CardJson | str, card)


def _record(value: object, key: str) -> Mapping[str, Any]:
    if not isinstance(value, dict):
        raise _damaged(key)
    return value


def _matching(data: Mapping[str, Any], key: str, pattern: str, default: str) -> str:
    if not re.fullmatch(pattern, text := _part(data, key, default)):
        raise _damaged(key)
    return text


def _part(data: Mapping[str, Any], key: str, default: _T) -> _T:
    value = data.get(key)
    if value is None:
        return default
    if type(value) is not type(default):
        raise _damaged(key)
    return value


def _damaged(key: str) -> NotationError:
    return NotationError(f'This session is damaged: its "{key}" cannot be read.')
