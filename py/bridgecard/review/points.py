"""Where a board's result came from. Each step from the other tables' results to hers is somebody's doing."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Literal, cast, get_args

from ..game import Board, Contract, Form, Seat
from ..game.par import Makeable
from ..game.result import score_for_north_south
from ..table.findings import LostTrick, Points
from ..table.session import SessionBoard
from ..table.travellers import TableResult, against

Cause = Literal["bidding", "declarer_play", "defence", "luck", "opponents"]
CAUSES: tuple[Cause, ...] = get_args(Cause)
AVERAGE = 50


def is_in_percent(entry: SessionBoard, form: Form) -> bool:
    """Par is one score, and can only be compared with in IMPs."""
    return form is Form.MATCHPOINTS and bool(entry.field)


def points_of(
    entry: SessionBoard, form: Form, tricks: Makeable, totals: Sequence[int], lost: Iterable[LostTrick]
) -> Points | None:
    """`totals` are declarer's double dummy, before the lead and after each card. The entry has its par."""
    board, contract = entry.board, entry.board.contract
    if board.score is None or entry.par is None:
        return None

    def worth(score: int, field: Sequence[TableResult] = entry.field) -> float:
        outcome = against({"table": "", "contract": "", "score": score}, field, entry.seat, entry.par)
        if is_in_percent(entry, form):
            return round(100 * outcome["matchpoints"] / outcome["top"] - AVERAGE, 2)
        return outcome["imps"] or 0

    results = [*totals, board.tricks or 0]
    scores = [score_for_north_south(contract, each, board.vul) for each in results] if contract else [0]
    # The other tables' contracts are played double dummy too, so their slips do not count as bidding.
    as_bid = [_double_dummy(each, board, tricks) for each in entry.field]
    bidding = _own_share(worth(scores[0], as_bid), worth(entry.par, as_bid))
    points = dict.fromkeys(CAUSES, 0.0)
    points["bidding"], points["opponents"] = bidding, worth(scores[0]) - bidding
    own: Cause = "declarer_play" if contract and contract.declarer.side == entry.seat.side else "defence"
    causes: dict[int, Cause] = {
        each["index"]: "luck" if each["kind"] == "hindsight" else own for each in lost
    }
    for index, (before, after) in enumerate(pairwise(map(worth, scores))):
        points[causes.get(index, "opponents")] += after - before
    return rounded(points, worth(board.score), 2)


def _own_share(swing: float, at_par: float) -> float:
    """Of what the contract gains or loses. Against good bidding a pair can do no better than par: beyond
    that a gain is the opponents' gift, and a loss that par would not have saved is their good work."""
    if swing < 0:
        return min(0, swing - min(0, at_par))
    return max(0, min(swing, at_par))


def _double_dummy(result: TableResult, board: Board, tricks: Makeable) -> TableResult:
    try:
        bid, declarer, *_ = result["contract"].split()
        contract = Contract.parse(bid, Seat.parse(declarer))
    except ValueError:  # Passed out, or the traveller gives only the score.
        return result
    score = score_for_north_south(contract, tricks[contract.declarer][contract.strain], board.vul)
    return {**result, "score": score}


def rounded(points: Mapping[Cause, float], total: float, places: int) -> Points:
    """Rounded so that they still add up to the total: those that were rounded furthest give way."""
    scale = 10**places
    units = {cause: round(points[cause] * scale) for cause in CAUSES}
    while short := round(round(total, places) * scale) - sum(units.values()):
        step = 1 if short > 0 else -1
        units[max(CAUSES, key=lambda cause: step * (points[cause] * scale - units[cause]))] += step
    return cast(Points, {cause: count / scale for cause, count in units.items()})
