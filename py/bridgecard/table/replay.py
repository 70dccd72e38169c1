"""Somebody's board, made ready for the player to bid or play again from any seat."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal, TypedDict

from ..game import Board, BridgeError, Seat
from ..game.board import GUEST_TAG
from ..game.scoring import imps
from ..game.tables import as_own
from . import south, words
from .forms import stated_scoring, under


class ReplayResult(TypedDict):
    score: int
    first: str
    """How the board went the first time, and the difference. Empty if it had no contract then."""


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


def beside_the_first(board: Board, first: Board, seat: Seat) -> ReplayResult:
    """A finished replay's duplicate score, beside that of the `first` time, when the player had this seat."""
    if board.score is None:
        raise BridgeError("This deal is not finished yet.")
    contract = first.contract
    if contract is None and not first.is_passed_out:
        return {"score": board.score, "first": ""}
    if contract:
        # Compass points would confuse, since the board may have been turned.
        who = ("you", "your left-hand opponent", "partner", "your right-hand opponent")
        outcome = "" if first.tricks is None else f", {words.outcome_words(contract, first.tricks)}"
        then = f"{words.bid_words(contract)} by {who[(contract.declarer - seat) % 4]}{outcome}"
    else:
        then = "passed out"
    if first.score is None:
        return {"score": board.score, "first": f"The first time: {then}."}
    before = -first.score if seat.side else first.score
    gain = board.score - before
    swing = words.imps_words(abs(imps(gain))).lstrip("+")
    change = (
        f"This is {abs(gain)} points {'better' if gain > 0 else 'worse'} ({swing})."
        if gain
        else "This scores the same."
    )
    return {"score": board.score, "first": f"The first time: {then}, for {words.signed(before)}. {change}"}
