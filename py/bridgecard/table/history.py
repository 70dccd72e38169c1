"""What History shows of a session: its score, what its review found, and the boards worth another try."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, TypedDict

from ..game import SEATS, Board, Form, Scoring, Seat
from ..game.board import GUEST_TAG
from . import south
from .findings import Departure, LostTrick, Way, own_departures, own_mistakes
from .forms import under
from .session import AT_THE_TABLE, Session, SessionBoard, SessionBoardJson, SessionJson
from .stored import board_from_json
from .travellers import SessionTotal, result_of, stated_figure, stated_total, total


class Tally(TypedDict):
    count: int
    boards: int
    """Those that have been reviewed for it."""


class Retry(TypedDict):
    id: str
    way: Way
    calls: int
    """Those before her first departure, so that she meets the same decision."""


class SessionSummary(TypedDict):
    total: SessionTotal
    departures: Tally
    """The pair's, since the card is both partners'."""
    tricksLost: Tally
    """The player's, without those that show only with all four hands in view."""
    retries: list[Retry]


def summary(session: SessionJson) -> SessionSummary:
    """From the figures kept with each board, so that a long history is listed quickly."""
    departures: Tally = {"count": 0, "boards": 0}
    tricks: Tally = {"count": 0, "boards": 0}
    retries: list[Retry] = []
    for entry in session["boards"]:
        calls: list[Departure] | None = _found(entry, "bidding", "departures")
        cards: list[LostTrick] | None = _found(entry, "play", "lost_tricks")
        lost = sum(each["tricks"] for each in own_mistakes(cards or ()))
        if calls is not None:
            departures = {"count": departures["count"] + len(calls), "boards": departures["boards"] + 1}
        if cards is not None and "outcome" in entry and session["source"] != "together":
            tricks = {"count": tricks["count"] + lost, "boards": tricks["boards"] + 1}
        hers = [each["index"] for each in own_departures(calls or ())]
        put_right = _found(entry, "put_right") or ()
        if hers and "bid" not in put_right and _as_dealt(entry).deal.is_whole:
            retries.append({"id": entry["id"], "way": "bid", "calls": min(hers)})
        elif lost and "play" not in put_right:
            retries.append({"id": entry["id"], "way": "play", "calls": 0})
    return {"total": _total(session), "departures": departures, "tricksLost": tricks, "retries": retries}


def _total(session: SessionJson) -> SessionTotal:
    """With no other table to score against, the file's own figure is the one that she remembers."""
    form, entries = Form(session["scoring"]), session["boards"]
    if session["source"] == "file" and form is not Form.RUBBER and not any(each["field"] for each in entries):
        figures = [stated_figure(_as_dealt(each), Seat.parse(each["seat"]), form) for each in entries]
        if (stated := stated_total(figures, form))["boards"]:
            return stated
    return total([entry["outcome"] for entry in entries if "outcome" in entry], form)


def for_a_file(session: Session) -> list[Board]:
    """The boards that may be seen. Those played here get the session's title, date, players and field."""
    if session.origin == "file":
        return [entry.board for entry in session.shown]
    return [_as_played(session, entry, place) for place, entry in enumerate(session.shown, 1)]


def _as_played(session: Session, entry: SessionBoard, place: int) -> Board:
    players = tuple(session.player if seat is south.PLAYER else "Robot" for seat in SEATS)
    board = replace(
        entry.board,
        title=session.title,
        number=entry.board.number or str(place),
        players=players if session.origin in AT_THE_TABLE else entry.board.players,
        tags={**entry.board.tags, "Date": session.date.replace("-", ".")},
    )
    if not (entry.field and board.result):
        return board
    tags = {name: value for name, value in board.tags.items() if name != GUEST_TAG}
    traveller = (board.result, *map(result_of, entry.field))
    return under(replace(board, tags=tags, results=traveller), Scoring(session.scoring))


def _as_dealt(entry: SessionBoardJson) -> Board:
    """Reading the play would replay it."""
    return board_from_json({**entry["board"], "cards": ""}, partial=True)


def _found(entry: SessionBoardJson, *path: str) -> Any:
    found = entry.get("findings")
    for name in path:
        found = found.get(name) if isinstance(found, dict) else None
    return found
