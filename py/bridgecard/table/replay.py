"""Somebody's board, made ready for the player to bid or play again from any seat."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from ..game import Board, Seat
from ..game.board import GUEST_TAG
from ..game.tables import as_own
from . import south
from .forms import stated_scoring, under


def taken_over(board: Board) -> Board:
    """Without the names, date and place of those who played it before, if it has any."""
    own = as_own(board)
    is_theirs = any(board.players) or board.tags.keys() - own.tags.keys()
    return own if is_theirs or (board.results and not board.tag(GUEST_TAG)) else board


def from_seat(board: Board, seat: Seat, way: Literal["bid", "play"] = "bid", calls: int = 0) -> Board:
    """Turned so that the player has this seat's cards; to bid, after so many of its `calls`.

    A file's commentary is left out, since it would give the deal away."""
    start = taken_over(board).back_to(calls=None if way == "play" and board.contract else calls)
    turns = (south.PLAYER - seat) % 4
    if not turns:
        return replace(start, commentary="")
    scoring = stated_scoring(start)
    said = f"The board is turned: you sit South with the cards that {seat.word} held."
    turned = replace(start.turned(turns), commentary=said)
    return under(turned, scoring.seen_by(seat.side)) if scoring else turned
