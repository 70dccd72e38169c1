"""A reviewed session as numbers: a row for each board, and the summary."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal, TypedDict

from ..game import Form
from ..table.findings import Departure, LostTrick, Odds, Points
from ..table.session import Session, SessionBoard
from ..table.travellers import stated_figure, stated_total, total
from .names import shown
from .points import AVERAGE, CAUSES, is_in_percent, rounded
from .reviewer import findings_of

Comparison = Literal["other room", "field", "par"]


class BoardReport(TypedDict):
    """Scores are for the player's side. What is not known, or not yet worked out, is None."""

    number: str
    seat: str
    room: str
    partner: str
    contract: str | None
    """Such as `4SX`; `P` for a board that was passed out."""
    declarer: str | None
    tricks: int | None
    score: int | None
    par: int | None
    double_dummy: int | None
    compared_with: Comparison
    other_scores: list[int]
    """Made by those who held her cards at the other tables."""
    imps: float | None
    matchpoints: int | None
    top: int | None
    percent: float | None
    file_imps: float | None
    file_percent: float | None
    """As the file scores the board, against tables that it may not hold."""
    departures: list[Departure]
    unjudged: list[int]
    their_card: str | None
    lost_tricks: list[LostTrick] | None
    odds: list[Odds]
    points: Points | None


class AgreementTally(TypedDict):
    id: str
    name: str
    forgotten: int
    misused: int
    player: int
    partner: int
    boards: list[int]
    """Places in the list of boards, from 0."""


class TricksLost(TypedDict):
    mistake: int
    hindsight: int
    concession: int
    unrecorded: int


class ReviewSummary(TypedDict):
    player: str
    boards: int
    unit: Literal["imps", "percent"]
    total: float | None
    """The IMPs, or the percentage, of the boards that are `scored`."""
    scored: int
    file_imps: float | None
    file_percent: float | None
    points: Points | None
    """They add up to the total IMPs, or to the percentage less 50. None until all the play is reviewed."""
    calls: int
    """Those of her side that were judged."""
    departures: int
    agreements: list[AgreementTally]
    """Those that were forgotten or misused, the most often first."""
    lost_tricks: TricksLost | None
    not_played: list[str]
    """The numbers of the file's boards on which the player is not named."""
    problems: list[str]
    """Faults in the file."""
    missing: list[str]
    """What could not be reviewed, and why."""


class ReviewReport(TypedDict):
    boards: list[BoardReport]
    summary: ReviewSummary


def report(session: Session, name_of: Callable[[str], str]) -> ReviewReport:
    """Of as much as has been found so far. `name_of` names an agreement by its ID."""
    rows = [_row(entry, session.scoring) for entry in session.shown]
    in_percent = any(is_in_percent(entry, session.scoring) for entry in session.shown)
    outcomes = [outcome for entry in session.shown if (outcome := entry.outcome)]
    scored = [row for row in rows if row["percent" if in_percent else "imps"] is not None]
    figure = total(outcomes, Form.MATCHPOINTS if in_percent else Form.IMPS)["figure"]
    is_done = all(row["lost_tricks"] is not None for row in rows)
    summary: ReviewSummary = {
        "player": session.player,
        "boards": len(rows),
        "unit": "percent" if in_percent else "imps",
        "total": figure,
        "scored": len(scored),
        "file_imps": stated_total([row["file_imps"] for row in rows], Form.IMPS)["figure"],
        "file_percent": stated_total([row["file_percent"] for row in rows], Form.MATCHPOINTS)["figure"],
        "points": _points(scored, figure, in_percent) if is_done and figure is not None else None,
        "calls": sum(map(_calls_judged, session.shown)),
        "departures": sum(len(row["departures"]) for row in rows),
        "agreements": _agreements(rows, name_of),
        "lost_tricks": _tricks_lost(rows) if is_done else None,
        "not_played": [],
        "problems": [],
        "missing": [],
    }
    return {"boards": rows, "summary": summary}


def _row(entry: SessionBoard, form: Form) -> BoardReport:
    board, seat, outcome = entry.board, entry.seat, entry.outcome
    contract, found = board.contract, findings_of(entry)
    play = found.get("play") if found else None
    marked = outcome if is_in_percent(entry, form) else None
    is_a_team_match = len(entry.field) == len(board.other_results) == 1 and bool(board.other_results[0].room)
    return {
        "number": board.number,
        "seat": str(seat),
        "room": board.room,
        "partner": shown(board.players[seat.partner]),
        "contract": str(contract) if contract else "P" if board.is_passed_out else None,
        "declarer": str(contract.declarer) if contract else None,
        "tricks": board.tricks,
        "score": outcome["score"] if outcome else None,
        "par": play["par"] if play else None,
        "double_dummy": play["double_dummy"] if play else None,
        "compared_with": "other room" if is_a_team_match else "field" if entry.field else "par",
        "other_scores": [-each["score"] if seat.side else each["score"] for each in entry.field],
        "imps": outcome["imps"] if outcome else None,
        "matchpoints": marked["matchpoints"] if marked else None,
        "top": marked["top"] if marked else None,
        "percent": round(100 * marked["matchpoints"] / marked["top"], 2) if marked else None,
        "file_imps": stated_figure(board, seat, Form.IMPS),
        "file_percent": stated_figure(board, seat, Form.MATCHPOINTS),
        "departures": found["bidding"]["departures"] if found else [],
        "unjudged": found["bidding"]["unjudged"] if found else [],
        "their_card": found["bidding"]["their_card"] if found else None,
        "lost_tricks": play["lost_tricks"] if play else None,
        "odds": play.get("odds", []) if play else [],
        "points": play["points"] if play else None,
    }


def _calls_judged(entry: SessionBoard) -> int:
    auction, found = entry.board.auction, findings_of(entry)
    ours = sum(auction.seat_of(at).side == entry.seat.side for at in range(len(auction.calls)))
    return ours - len(found["bidding"]["unjudged"]) if found else 0


def _points(rows: Sequence[BoardReport], figure: float, in_percent: bool) -> Points | None:
    """A board with unknown hands or only a score has no analysis, which leaves its points to luck."""
    if not any(row["points"] for row in rows):
        return None
    sums = dict.fromkeys(CAUSES, 0.0)
    for row in rows:
        if points := row["points"]:
            sums = {cause: sums[cause] + points[cause] for cause in CAUSES}
        else:
            sums["luck"] += (row["percent"] or 0) - AVERAGE if in_percent else row["imps"] or 0
    shares = {cause: each / (len(rows) if in_percent else 1) for cause, each in sums.items()}
    return rounded(shares, figure - AVERAGE * in_percent, 2)


def _agreements(rows: Sequence[BoardReport], name_of: Callable[[str], str]) -> list[AgreementTally]:
    found: dict[str, AgreementTally] = {}
    for place, row in enumerate(rows):
        for departure in row["departures"]:
            if not (id := departure["agreement"]):
                continue
            if id not in found:
                found[id] = AgreementTally(
                    id=id, name=name_of(id), forgotten=0, misused=0, player=0, partner=0, boards=[]
                )
            found[id][departure["kind"]] += 1
            found[id][departure["by"]] += 1
            found[id]["boards"] = list(dict.fromkeys((*found[id]["boards"], place)))
    return sorted(found.values(), key=lambda each: -each["player"] - each["partner"])


def _tricks_lost(rows: Sequence[BoardReport]) -> TricksLost:
    counts = TricksLost(mistake=0, hindsight=0, concession=0, unrecorded=0)
    for row in rows:
        for lost in row["lost_tricks"] or ():
            counts[lost["kind"]] += lost["tricks"]
    return counts
