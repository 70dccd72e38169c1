"""A board as JSON: what the page holds, saves and puts in a link. Every release must read version 1."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from ..game import Auction, Board, BridgeError, Card, Contract, Deal, NotationError, Note, Seat, Vulnerability

VERSION = 1
_T = TypeVar("_T")


def board_to_json(board: Board) -> dict[str, Any]:
    contract = board.stated_contract
    parts = {
        "version": VERSION,
        "deal": str(board.deal),
        "dealer": str(board.dealer),
        "vul": str(board.vul),
        "auction": str(board.auction),
        "notes": {
            str(index): {"text": note.text, "alert": note.alert}
            | ({"announcement": note.announcement} if note.announcement else {})
            for index, note in board.notes.items()
        },
        "contract": contract and str(contract),
        "declarer": contract and str(contract.declarer),
        "cards": " ".join(map(str, board.cards)),
        "claimed": board.claimed,
        "number": board.number,
        "title": board.title,
        "commentary": board.commentary,
        "players": list(board.players) if any(board.players) else None,
        "tags": dict(board.tags),
    }
    return {key: value for key, value in parts.items() if value not in (None, "", {})}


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
