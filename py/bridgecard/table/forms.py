"""The form of scoring that a board is played under. Its tags hold it, so files and links do too."""

from __future__ import annotations

import re
from dataclasses import replace

from ..game import IMPS, Board, Form, Scoring
from . import south

FORM_TAG, PART_SCORE_TAG = "Scoring", "PartScore"
"""The first is PBN's own. The second is ours, such as `NS 60 EW 0`."""
_WRITTEN = {Form.IMPS: "IMP", Form.MATCHPOINTS: "MP", Form.RUBBER: "Rubber"}
_READ = {
    Form.IMPS: re.compile(r"imp|butler|teams?\b", re.IGNORECASE),
    Form.MATCHPOINTS: re.compile(r"mps?\b|mp\d|match ?point|bam\b", re.IGNORECASE),
    Form.RUBBER: re.compile(r"rubber", re.IGNORECASE),
}


def stated_scoring(board: Board) -> Scoring | None:
    tags = {name.lower(): value.strip() for name, value in board.tags.items()}
    held = dict(re.findall(r"\b(NS|EW) *([1-9]0)\b", tags.get(PART_SCORE_TAG.lower(), "").upper()))
    said = tags.get(FORM_TAG.lower()) or ("rubber" if held else "")
    form = next((form for form, names in _READ.items() if names.match(said)), None)
    if form is not Form.RUBBER:
        return Scoring(form) if form else None
    return Scoring(form, int(held.get("NS", 0)), int(held.get("EW", 0)))


def scoring_of(board: Board) -> Scoring:
    """A board that does not say was bid as at IMPs."""
    return stated_scoring(board) or IMPS


def _has_part_score(scoring: Scoring) -> bool:
    return bool(scoring.north_south or scoring.east_west)


def under(board: Board, scoring: Scoring) -> Board:
    if stated_scoring(board) == scoring:
        return board
    ours = (FORM_TAG.lower(), PART_SCORE_TAG.lower())
    tags = {name: value for name, value in board.tags.items() if name.lower() not in ours}
    tags[FORM_TAG] = _WRITTEN[scoring.form]
    if _has_part_score(scoring):
        tags[PART_SCORE_TAG] = f"NS {scoring.north_south} EW {scoring.east_west}"
    return replace(board, tags=tags)


def at_the_sitting(board: Board, form: Form) -> Board:
    """A board takes the sitting's form until the player moves, unless it has a part-score of its own."""
    stated = stated_scoring(board)
    settled = stated and (_has_part_score(stated) or south.undone(board))
    return board if settled or board.turn is None else under(board, Scoring(form))


def at_the_score(board: Board, scoring: Scoring) -> Board:
    """For a board that follows the sheet. A part-score changes what calls mean, so the robots bid afresh."""
    if south.undone(board):
        return at_the_sitting(board, scoring.form)
    before = scoring_of(board)
    if (before.north_south, before.east_west) != (scoring.north_south, scoring.east_west):
        board = board.back_to(calls=0)
    return under(board, scoring)
