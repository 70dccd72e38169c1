"""One board at several tables: telling their records apart, gathering them, and sitting down at another."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable
from dataclasses import replace

from .board import CLOSED, GUEST_TAG, REASON_TAG, Board
from .result import Result

# Tags about the deal and its scoring. Any other may tell of the occasion: its date, place, teams or systems.
_OF_THE_DEAL = re.compile(
    rf"(?i)scoring$|partscore$|{REASON_TAG}|optimum|doubledummy|parcontract|generator|description|hidden"
    "|setcontract$|playthis$"
)


def record_key(board: Board) -> Hashable:
    """Equal for two copies of one table's record, whichever kinds of file or link they went through."""
    players = tuple(re.sub(r"\W", "", name).casefold() for name in board.players)
    start = board.play and board.play.first_leader
    moves = (board.calls_to_contract, start, board.cards, board.tricks)
    return (board.deal, board.vul, moves, players, board.room == CLOSED)


def as_own(board: Board, players: tuple[str, ...] = ("", "", "", ""), date: str = "") -> Board:
    """The board for other people to play, on a `date` such as `2026.12.31`. Take it `back_to` afterwards:
    the result that it has now joins the other tables'."""
    tags = {name: value for name, value in board.tags.items() if _OF_THE_DEAL.match(name)}
    theirs = (board.result,) if board.result and board.own_place is None else ()
    tags |= {"Date": date} if date else {}
    tags |= {GUEST_TAG: "Yes"} if board.results or theirs else {}
    return replace(board, players=players, tags=tags, results=board.results + theirs)


def with_other_tables(boards: Iterable[Board]) -> list[Board]:
    """The boards, where each with no traveller has one made of the records here of the same deal."""
    boards = list(boards)
    played: dict[Hashable, dict[Hashable, Result]] = {}
    for board in boards:
        if result := board.result:
            table = (record_key(board), board.tag("Table"))
            played.setdefault((board.deal, board.dealer, board.vul), {})[table] = result
    travellers = {deal: tuple(results.values()) for deal, results in played.items()}
    gathered = (
        replace(board, results=board.results or travellers.get((board.deal, board.dealer, board.vul), ()))
        for board in boards
    )
    return [new if new.other_results else old for old, new in zip(boards, gathered, strict=True)]
