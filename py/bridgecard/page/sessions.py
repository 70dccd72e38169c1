"""Sessions, for every tab of the Partnership screen. The page holds each as `table.session` writes it."""

from dataclasses import replace
from typing import Literal

from bridgecard.game import Form
from bridgecard.table import contest, files, history
from bridgecard.table import session as sessions
from bridgecard.table import sheet as sheets
from bridgecard.table.session import (
    FormName,
    Session,
    SessionBoardJson,
    SessionJson,
    session_board_from_json,
    session_board_to_json,
    session_from_json,
    session_to_json,
)
from bridgecard.table.stored import BoardJson, board_from_json


def to_link(session: SessionJson, address: Literal["review", "match"]) -> str:
    return sessions.to_link(session_from_json(session), address)


def from_link(link: str) -> SessionJson:
    return session_to_json(sessions.from_link(link))


def summary(session: SessionJson) -> history.SessionSummary:
    return history.summary(session)


def write(session: SessionJson, format: Literal["pbn", "lin"]) -> str:
    return files.write_deals(history.for_a_file(session_from_json(session)), format)


def sheet_board(board: BoardJson, id: str, sheet: sheets.Sheet) -> SessionBoardJson:
    """The board that the last line of this score sheet is for."""
    return session_board_to_json(replace(sheets.last_board(board_from_json(board), sheet), id=id))


def scored(entry: SessionBoardJson) -> SessionBoardJson:
    """With its `outcome`, now that it has been played."""
    return session_board_to_json(session_board_from_json(entry))


def match_boards(
    boards: list[BoardJson], scoring: FormName, records: list[BoardJson] | None = None
) -> list[SessionBoardJson]:
    """To be scored against the results in `records`; without those, against the robots."""
    results = None if records is None else [board_from_json(each) for each in records]
    entries = contest.boards_for([board_from_json(each) for each in boards], Form(scoring), results)
    return session_to_json(Session(entries))["boards"]


def match_view(session: SessionJson) -> contest.MatchView:
    return contest.match_view(session_from_json(session))


def match_link(session: SessionJson) -> str:
    return sessions.to_link(contest.to_send(session_from_json(session)), "match")


def match_received(sent: SessionJson, mine: SessionJson | None, player_id: str) -> SessionJson:
    held = session_from_json(mine) if mine else None
    return session_to_json(contest.received(session_from_json(sent), held, player_id))
