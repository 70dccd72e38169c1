"""A board as JSON: what the page holds, saves and puts in a link. Every release must read version 1."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NotRequired, Required, TypedDict, TypeVar

from ..game import Auction, Board, BridgeError, Card, Contract, Deal, NotationError, Note, Seat, Vulnerability

VERSION = 1
_T = TypeVar("_T")


class NoteJson(TypedDict):
    text: str
    alert: bool
    announcement: NotRequired[str]


class BoardJson(TypedDict, total=False):
    """A part that says nothing is left out."""

    version: int
    deal: Required[str]
    dealer: str
    vul: str
    auction: str
    notes: dict[str, NoteJson]
    """By the call's place in the auction."""
    contract: str
    declarer: str
    cards: str
    claimed: int
    number: str
    title: str
    commentary: str
    players: list[str]
    tags: dict[str, str]


def board_to_json(board: Board) -> BoardJson:
    parts: BoardJson = {
        "version": VERSION,
        "deal": str(board.deal),
        "dealer": str(board.dealer),
        "vul": str(board.vul),
    }
    if board.auction.calls:
        parts["auction"] = str(board.auction)
    if board.notes:
        parts["notes"] = {str(index): _note_json(note) for index, note in board.notes.items()}
    if contract := board.stated_contract:
        parts["contract"], parts["declarer"] = str(contract), str(contract.declarer)
    if board.cards:
        parts["cards"] = " ".join(map(str, board.cards))
    if board.claimed is not None:
        parts["claimed"] = board.claimed
    if board.number:
        parts["number"] = board.number
    if board.title:
        parts["title"] = board.title
    if board.commentary:
        parts["commentary"] = board.commentary
    if any(board.players):
        parts["players"] = list(board.players)
    if board.tags:
        parts["tags"] = dict(board.tags)
    return parts


def _note_json(note: Note) -> NoteJson:
    told: NoteJson = {"text": note.text, "alert": note.alert}
    if note.announcement:
        told["announcement"] = note.announcement
    return told


def board_from_json(data: object) -> Board:
    """Only `deal` is needed. The rest is checked against the laws, since a link can hold anything."""
    if not isinstance(data, dict) or "deal" not in data:
        raise NotationError("This is not a deal.")
    if _part(data, "version", VERSION) > VERSION:
        raise BridgeError(
            "This deal was saved by a newer version of bridgecard. Reload the page to update it."
        )
    contract = _part(data, "contract", "")
    auction = Auction.parse(_part(data, "auction", ""), Seat.parse(_part(data, "dealer", "N")))
    notes: dict[str, Any] = _part(data, "notes", {})
    players: list[Any] = _part(data, "players", [])
    tags: dict[str, Any] = _part(data, "tags", {})
    board = Board(
        Deal.parse(_part(data, "deal", "")),
        auction,
        Vulnerability.parse(_part(data, "vul", "None")),
        notes={at: _note(_part(notes, str(at), {})) for at in range(len(auction.calls)) if str(at) in notes},
        stated_contract=Contract.parse(contract, Seat.parse(_part(data, "declarer", "S")))
        if contract
        else None,
        number=str(data.get("number") or ""),
        title=_part(data, "title", ""),
        commentary=_part(data, "commentary", ""),
        players=tuple(map(str, [*players, "", "", "", ""][:4])),
        tags={name: _part(tags, name, "") for name in tags},
    )
    for word in _part(data, "cards", "").split():
        board = board.after_card(Card.parse(word))
    return board if data.get("claimed") is None else board.after_claim(_part(data, "claimed", 0))


def _note(data: Mapping[str, Any]) -> Note:
    return Note(_part(data, "text", ""), _part(data, "alert", False), _part(data, "announcement", ""))


def _part(data: Mapping[str, Any], key: str, default: _T) -> _T:
    value = data.get(key)
    if value is None:
        return default
    if not isinstance(value, type(default)):
        raise NotationError(f'This deal is damaged: its "{key[:40]}" cannot be read.')
    return value
