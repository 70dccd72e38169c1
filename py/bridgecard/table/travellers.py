"""One table's score on a board, set against the other tables': in matchpoints, and in IMPs."""

from __future__ import annotations

import re
from collections.abc import Sequence
from statistics import fmean
from typing import NotRequired, TypedDict

from ..game import Board, BridgeError, Contract, Form, Result, Seat, imps
from ..game.scoring import matchpoints
from . import words

_CONTRACT = re.compile(r"([1-7](?:NT|[♣♦♥♠])x{0,2}) ([NESW])(?: (=|[+−]\d\d?))?")


class TableResult(TypedDict):
    table: str
    contract: str
    """As on a traveller: `4♠x S −1`."""
    score: int
    """For North-South."""


class BoardOutcome(TypedDict):
    """For the player's side."""

    contract: str
    score: int
    matchpoints: int
    top: int
    """0 when no other table played the board."""
    imps: float | None
    """The average against each other table; with none, against par if that is known."""
    points: NotRequired[int]
    """At rubber: what the deal added to the side's lead on the sheet."""


class SessionTotal(TypedDict):
    boards: int
    figure: float | None
    """The percentage, the IMPs or at rubber the points. None when there is nothing to compare with."""
    words: str


def table_result(table: str, board: Board) -> TableResult:
    if board.score is None:
        raise BridgeError("This deal is not finished yet.")
    return {"table": table, "contract": words.traveller_words(board), "score": board.score}


def own_line(board: Board) -> TableResult | None:
    """This table's. A file may give its score alone, as `NS 420`; a nought there may be only a blank."""
    if board.score is not None:
        return table_result("", board)
    stated = re.fullmatch(r"(NS|EW) *([-+]?[1-9]\d{1,3})", board.tag("Score").strip().upper())
    if not stated or board.deal.is_ending:
        return None
    score = int(stated[2]) * (-1 if stated[1] == "EW" else 1)
    return {"table": "", "contract": words.traveller_words(board), "score": score}


def lines_of(results: Sequence[Result]) -> tuple[TableResult, ...]:
    """A file's traveller, without the adjusted results, which have no score."""

    def name(line: Result) -> str:
        if line.room:
            return f"{line.room} room"
        names = words.without_member_numbers(line.names[0])
        return names or (f"Pair {line.pairs[0]}" if line.pairs[0] else "")

    return tuple(
        {"table": name(line), "contract": words.traveller_words(line), "score": line.score}
        for line in results
        if line.score is not None
    )


def result_of(line: TableResult) -> Result:
    """As a file's traveller would have it."""
    contract = tricks = None
    if found := _CONTRACT.fullmatch(line["contract"]):
        contract = Contract.parse(found[1], Seat.parse(found[2]))
        tricks = (
            contract.tricks_needed + int(found[3].replace("=", "0").replace("−", "-")) if found[3] else None
        )
    is_passed_out = line["contract"] == words.PASSED_OUT
    return Result(contract, tricks, line["score"], is_passed_out, names=(line["table"], ""))


def stated_figure(board: Board, seat: Seat, form: Form) -> float | None:
    """The side's percentage or IMPs as the file has them. PBN gives one side's or both: `NS 6.06`."""
    in_percent = form is Form.MATCHPOINTS
    tag = board.tag("ScorePercentage" if in_percent else "ScoreIMP").upper().replace(",", ".")
    given = dict(re.findall(r"\b(NS|EW) *([-+]?\d{1,3}(?:\.\d{1,9})?)\b", tag))
    ours, theirs = map(given.get, ("EW", "NS") if seat.side else ("NS", "EW"))
    figure = float(ours) if ours else 100 * in_percent - float(theirs) if theirs else None
    return None if figure is None or (in_percent and not 0 <= figure <= 100) else round(figure, 2) + 0


def stated_total(figures: Sequence[float | None], form: Form) -> SessionTotal:
    """Of the boards for which a file gives its own figure."""
    given = [each for each in figures if each is not None]
    if not given:
        return {"boards": 0, "figure": None, "words": ""}
    in_percent = form is Form.MATCHPOINTS
    figure = round(fmean(given) if in_percent else sum(given), 2)
    said = words.percent_words(figure) if in_percent else words.imps_words(figure)
    return {"boards": len(given), "figure": figure, "words": said}


def against(
    result: TableResult, field: Sequence[TableResult], seat: Seat = Seat.SOUTH, par: int | None = None
) -> BoardOutcome:
    """`field` holds the other tables only. `par` is North-South's."""
    sign = -1 if seat.side else 1
    ours, others = sign * result["score"], [sign * each["score"] for each in field]
    compared = others or ([] if par is None else [sign * par])
    return {
        "contract": result["contract"],
        "score": ours,
        "matchpoints": matchpoints([ours, *others])[0],
        "top": 2 * len(others),
        "imps": round(fmean(imps(ours - other) for other in compared), 2) if compared else None,
    }


def total(outcomes: Sequence[BoardOutcome], form: Form) -> SessionTotal:
    """At matchpoints each board counts alike, however many tables played it."""
    figure: float | None = None
    said = ""
    if form is Form.MATCHPOINTS:
        if shares := [each["matchpoints"] / each["top"] for each in outcomes if each["top"]]:
            figure, said = round(100 * fmean(shares), 2), words.percent_words(sum(shares), len(shares))
    elif form is Form.IMPS:
        if swings := [each["imps"] for each in outcomes if each["imps"] is not None]:
            figure = round(sum(swings), 2)
            said = words.imps_words(figure)
    elif outcomes:
        figure = sum(each.get("points", each["score"]) for each in outcomes)
        said = f"{words.signed(figure)} points"
    return {"boards": len(outcomes), "figure": figure, "words": said}
