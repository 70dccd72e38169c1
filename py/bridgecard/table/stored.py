"""A board as JSON: what the page holds, saves and puts in a link. Every release must read version 1.

Version 2 is an ending, or a deal with unknown cards. Whole deals stay at 1, so earlier releases open them.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NotRequired, Required, TypedDict, TypeVar, cast

from ..formats.decoding import whole
from ..game import (
    Auction,
    Board,
    BridgeError,
    Card,
    Contract,
    Deal,
    NotationError,
    Note,
    Result,
    Seat,
    Vulnerability,
)

VERSION = 2
_T = TypeVar("_T")


class NoteJson(TypedDict):
    text: str
    alert: bool
    announcement: NotRequired[str]


class ResultJson(TypedDict, total=False):
    contract: str
    """`Pass` for a board passed out."""
    declarer: str
    tricks: int
    score: int
    lead: str
    pairs: list[str]
    names: list[str]
    room: str
    columns: dict[str, str]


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
    cardNotes: dict[str, str]
    """By the card's place in the play."""
    results: list[ResultJson]
    leader: str


def board_to_json(board: Board) -> BoardJson:
    parts: BoardJson = {
        "version": 1 if board.deal.is_whole else VERSION,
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
    if board.card_notes:
        parts["cardNotes"] = {str(index): note for index, note in board.card_notes.items()}
    if board.results:
        parts["results"] = list(map(result_to_json, board.results))
    if board.leader is not None:
        parts["leader"] = str(board.leader)
    return parts


def result_to_json(result: Result) -> ResultJson:
    parts: ResultJson = {"contract": "Pass"} if result.is_passed_out else {}
    if contract := result.contract:
        parts["contract"], parts["declarer"] = str(contract), str(contract.declarer)
    if result.tricks is not None:
        parts["tricks"] = result.tricks
    if result.score is not None:
        parts["score"] = result.score
    if result.lead:
        parts["lead"] = str(result.lead)
    if any(result.pairs):
        parts["pairs"] = list(result.pairs)
    if any(result.names):
        parts["names"] = list(result.names)
    if result.room:
        parts["room"] = result.room
    if result.columns:
        parts["columns"] = dict(result.columns)
    return parts


def _note_json(note: Note) -> NoteJson:
    told: NoteJson = {"text": note.text, "alert": note.alert}
    if note.announcement:
        told["announcement"] = note.announcement
    return told


def board_from_json(data: object, *, partial: bool = False) -> Board:
    """Only `deal` is needed. The rest is checked against the laws, since a link can hold anything.

    An ending, or a deal with unknown cards, raises PartialDealError unless `partial` allows it."""
    if not isinstance(data, dict) or "deal" not in data:
        raise NotationError("This is not a deal.")
    if _part(data, "version", VERSION) > VERSION:
        raise BridgeError(
            "This deal was saved by a newer version of bridgecard. Reload the page to update it."
        )
    deal = Deal.parse(_part(data, "deal", ""), whole=_part(data, "version", 1) < VERSION and not partial)
    if not partial:
        deal.check_whole()
    leader = _part(data, "leader", "")
    contract = _part(data, "contract", "")
    auction = Auction.parse(_part(data, "auction", ""), Seat.parse(_part(data, "dealer", "N")))
    notes: dict[str, Any] = _part(data, "notes", {})
    players: list[Any] = _part(data, "players", [])
    results: list[Any] = _part(data, "results", [])
    board = Board(
        deal,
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
        tags=_texts(data, "tags"),
        results=tuple(map(result_from_json, results)),
        leader=Seat.parse(leader) if leader and deal.is_ending else None,
    )
    card_notes = _texts(data, "cardNotes")
    for at, word in enumerate(_part(data, "cards", "").split()):
        board = board.after_card(Card.parse(word), card_notes.get(str(at), ""))
    return board if data.get("claimed") is None else board.after_claim(_part(data, "claimed", 0))


def result_from_json(data: object) -> Result:
    if not isinstance(data, dict) or data.get("tricks") not in (None, *range(14)):
        raise NotationError('This deal is damaged: its "results" cannot be read.')
    contract, lead = _part(data, "contract", ""), _part(data, "lead", "")
    is_played = contract not in ("", "Pass")
    return Result(
        Contract.parse(contract, Seat.parse(_part(data, "declarer", ""))) if is_played else None,
        None if data.get("tricks") is None else int(_part(data, "tricks", 0)),
        None if data.get("score") is None else int(_part(data, "score", 0)),
        contract == "Pass",
        Card.parse(lead) if lead else None,
        _for_each_side(data, "pairs"),
        _for_each_side(data, "names"),
        _part(data, "room", ""),
        _texts(data, "columns"),
    )


def _for_each_side(data: Mapping[str, Any], key: str) -> tuple[str, str]:
    north_south, east_west, *_ = *_part(data, key, [""]), "", ""
    return str(north_south), str(east_west)


def _texts(data: Mapping[str, Any], key: str) -> dict[str, str]:
    texts: dict[str, Any] = _part(data, key, {})
    return {name: _part(texts, name, "") for name in texts}


def _note(data: Mapping[str, Any]) -> Note:
    return Note(_part(data, "text", ""), _part(data, "alert", False), _part(data, "announcement", ""))


def _part(data: Mapping[str, Any], key: str, default: _T) -> _T:
    value = data.get(key)
    if value is None:
        return default
    if not isinstance(value, type(default)):
        raise NotationError(f'This deal is damaged: its "{key[:40]}" cannot be read.')
    return cast(_T, whole(value)) if isinstance(value, str) else value
