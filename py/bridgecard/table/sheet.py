"""The score sheet, for rubbers, for IMPs against par and for matchpoints. The page stores it as JSON.

A line holds the points as they were scored, so choosing other Laws does not rewrite the past."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, TypedDict

from ..game import Auction, Board, BridgeError, Form, Scoring, imps
from ..game.board import dealer_of, vulnerability_of
from ..game.par import Makeable, Par, par
from ..game.rubber import Entry, Laws, Rubber, deal_entries
from . import south, words
from .field import MatchpointLine
from .forms import at_the_score
from .session import SessionBoard
from .travellers import TableResult


class EntryJson(TypedDict):
    side: int
    points: int
    reason: str
    below: bool


class RubberLine(TypedDict):
    result: str
    entries: list[EntryJson]


class DuplicateLine(TypedDict):
    result: str
    number: str
    score: int
    par: int
    parWords: str
    imps: int


class RubberSheet(TypedDict):
    scoring: Literal["rubber"]
    lines: list[RubberLine]


class DuplicateSheet(TypedDict):
    scoring: Literal["duplicate"]
    lines: list[DuplicateLine]


class MatchpointSheet(TypedDict):
    scoring: Literal["matchpoints"]
    lines: list[MatchpointLine]


Sheet = RubberSheet | DuplicateSheet | MatchpointSheet
SheetName = Literal["rubber", "duplicate", "matchpoints"]
FORMS: dict[SheetName, Form] = {
    "rubber": Form.RUBBER,
    "duplicate": Form.IMPS,
    "matchpoints": Form.MATCHPOINTS,
}


class RubberView(TypedDict):
    above: list[list[EntryJson]]
    """A column for each side."""
    games: list[list[list[EntryJson]]]
    totals: list[int]
    standing: str
    earlier: list[str]


class DuplicateView(TypedDict):
    imps: int
    standing: str


class MatchpointView(TypedDict):
    percent: str
    standing: str


def rubber_line(board: Board, laws: Laws) -> RubberLine:
    """What a finished board is worth at rubber bridge, at the vulnerability at which it was played."""
    contract, tricks = board.contract, board.tricks
    entries: tuple[Entry, ...] = ()
    if contract and tricks is not None:
        entries = deal_entries(board.deal, contract, tricks, board.vul.includes(contract.declarer), laws)
    return {"result": words.result_words(board), "entries": [_entry_json(entry) for entry in entries]}


def duplicate_line(board: Board, makeable: Makeable) -> DuplicateLine:
    if board.score is None:
        raise BridgeError("This deal is not finished yet.")
    best = par(makeable, board.dealer, board.vul)
    return {
        "result": words.result_words(board),
        "number": board.number,
        "score": board.score,
        "par": best.score,
        "parWords": par_words(best, makeable),
        "imps": imps(board.score - best.score),
    }


def par_words(best: Par, makeable: Makeable) -> str:
    said = []
    for contract in best.contracts:
        declarer, strain = contract.declarer, contract.strain
        tricks = makeable[declarer][strain]
        who = words.SIDES[declarer.side] if makeable[declarer.partner][strain] == tricks else declarer.word
        said.append(f"{words.bid_words(contract)} by {who}, {words.outcome_words(contract, tricks)}")
    return "; or ".join(said) or "passed out"


def rubbers(lines: Sequence[RubberLine]) -> list[Rubber]:
    """The rubbers that these deals make up. A deal after a finished rubber begins the next."""
    played = [Rubber()]
    for line in lines:
        if played[-1].winner is not None:
            played.append(Rubber())
        played[-1] = played[-1].after(tuple(Entry(**entry) for entry in line["entries"]))
    return played


def rubber_for_next_deal(lines: Sequence[RubberLine]) -> Rubber:
    latest = rubbers(lines)[-1]
    return latest if latest.winner is None else Rubber()


def following(board: Board, sheet: Sheet) -> Board:
    """The board as the one after the sheet's lines. Once bidding has begun, its dealer stays."""
    if sheet["scoring"] == "rubber":
        rubber = rubber_for_next_deal(sheet["lines"])
        return replace(at_the_score(board, rubber.scoring), vul=rubber.vulnerability, number="")
    board = at_the_score(board, Scoring(FORMS[sheet["scoring"]]))
    number = len(sheet["lines"]) + 1
    # Bidding it afresh would let the player use what the robots have already shown.
    if (
        south.undone(board) is None
        and board.auction.last_bid is None
        and board.dealer is not dealer_of(number)
    ):
        board = replace(board.back_to(calls=0), auction=Auction(dealer_of(number)))
    return replace(board, vul=vulnerability_of(number), number=str(number))


def last_board(board: Board, sheet: Sheet) -> SessionBoard:
    """The board of the sheet's last line, with what that was scored against."""
    if sheet["scoring"] == "duplicate":
        return SessionBoard(board, par=sheet["lines"][-1]["par"])
    if sheet["scoring"] == "matchpoints":
        others: list[TableResult] = [
            {"table": row["table"], "contract": row["contract"], "score": row["score"]}
            for row in sheet["lines"][-1]["traveller"]
            if not row["ours"]
        ]
        return SessionBoard(board, field=tuple(others))
    return SessionBoard(board, points=_lead(sheet["lines"]) - _lead(sheet["lines"][:-1]))


def _lead(lines: Sequence[RubberLine]) -> int:
    return sum(rubber.total(0) - rubber.total(1) for rubber in rubbers(lines))


def rubber_view(lines: Sequence[RubberLine]) -> RubberView:
    *earlier, rubber = rubbers(lines)
    return {
        "above": _columns(rubber.above[::-1]),
        "games": [_columns(game) for game in rubber.games],
        "totals": [rubber.total(0), rubber.total(1)],
        "standing": _standing(rubber),
        "earlier": [_standing(each) for each in earlier],
    }


def duplicate_view(lines: Sequence[DuplicateLine]) -> DuplicateView:
    total, count = sum(line["imps"] for line in lines), len(lines)
    lead = f"{abs(total)} IMP{'s' * (abs(total) != 1)} {'ahead of' if total > 0 else 'behind'}"
    standing = f"You are {lead if total else 'level with'} par after {words.boards_words(count)}."
    return {"imps": total, "standing": standing if lines else "No boards scored yet."}


def matchpoint_view(lines: Sequence[MatchpointLine]) -> MatchpointView:
    won, top = (sum(line["matchpoints"] for line in lines), sum(line["top"] for line in lines))
    boards = words.boards_words(len(lines))
    percent = words.percent_words(won, top) if top else ""
    standing = f"You have {percent} after {boards}." if top else "No boards scored yet."
    return {"percent": percent, "standing": standing}


def _entry_json(entry: Entry) -> EntryJson:
    return {"side": entry.side, "points": entry.points, "reason": entry.reason, "below": entry.below}


def _columns(entries: Sequence[Entry]) -> list[list[EntryJson]]:
    return [[_entry_json(entry) for entry in entries if entry.side == side] for side in (0, 1)]


def _standing(rubber: Rubber) -> str:
    if rubber.winner is not None:
        totals = f"we {rubber.total(0)}, they {rubber.total(1)}"
        return f"{words.SIDES[rubber.winner]} win the rubber. Totals: {totals}."
    games = ("No game yet.", "We have a game.", "They have a game.", "Game all.")
    parts = [
        f"{who} have {rubber.part_score(side)} towards game."
        for side, who in enumerate(("We", "They"))
        if rubber.part_score(side)
    ]
    return " ".join((games[rubber.games_won(0) + 2 * rubber.games_won(1)], *parts))
