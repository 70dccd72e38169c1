"""What History shows of a session: its score, what its review found, and the boards worth another try."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Literal, TypedDict

from ..game import SEATS, Board, Form
from . import south
from .findings import Departure, LostTrick
from .session import Session, SessionBoardJson, SessionJson
from .stored import board_from_json
from .travellers import SessionTotal, total

_AT_THE_TABLE = ("table", "match")


class Tally(TypedDict):
    count: int
    boards: int
    """Those that have been reviewed for it."""


class Retry(TypedDict):
    id: str
    way: Literal["bid", "play"]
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
        lost = sum(each["tricks"] for each in cards or () if _is_hers(each, entry, session))
        if calls is not None:
            departures = {"count": departures["count"] + len(calls), "boards": departures["boards"] + 1}
        if cards is not None and "outcome" in entry and session["source"] != "together":
            tricks = {"count": tricks["count"] + lost, "boards": tricks["boards"] + 1}
        hers = [each["index"] for each in calls or () if each["by"] == "player"]
        if (hers or lost) and board_from_json({**entry["board"], "cards": ""}, partial=True).deal.is_whole:
            retries.append(
                {"id": entry["id"], "way": "bid" if hers else "play", "calls": min(hers, default=0)}
            )
    outcomes = [entry["outcome"] for entry in session["boards"] if "outcome" in entry]
    return {
        "total": total(outcomes, Form(session["scoring"])),
        "departures": departures,
        "tricksLost": tricks,
        "retries": retries,
    }


def for_a_file(session: Session) -> list[Board]:
    """The boards that may be seen. Those played here get the session's title, date and players."""
    if session.source == "file":
        return [entry.board for entry in session.shown]
    players = tuple(session.player if seat is south.PLAYER else "Robot" for seat in SEATS)
    return [
        replace(
            entry.board,
            title=session.title,
            number=entry.board.number or str(place),
            players=players if session.source in _AT_THE_TABLE else entry.board.players,
            tags={**entry.board.tags, "Date": session.date.replace("-", ".")},
        )
        for place, entry in enumerate(session.shown, 1)
    ]


def _found(entry: SessionBoardJson, part: str, name: str) -> Any:
    findings = entry.get("findings")
    found = findings.get(part) if isinstance(findings, dict) else None
    return found.get(name) if isinstance(found, dict) else None


def _is_hers(lost: LostTrick, entry: SessionBoardJson, session: SessionJson) -> bool:
    if lost["kind"] not in ("mistake", "concession"):
        return False
    # At our table she plays the hand when North declares, too.
    return lost["by"] != "partner" or (
        session["source"] in _AT_THE_TABLE and south.declares(board_from_json(entry["board"]))
    )
