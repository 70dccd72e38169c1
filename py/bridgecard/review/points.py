"""Where a board's result came from. Each step from the other tables' results to hers is somebody's doing."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median
from typing import Literal, cast, get_args

from ..game import Contract, Form
from ..game.par import Makeable, par
from ..game.result import score_for_north_south
from ..table.findings import LostTrick, Points
from ..table.session import SessionBoard
from ..table.travellers import TableResult, against, result_of

Cause = Literal["bidding", "declarer_play", "defence", "luck", "opponents"]
CAUSES: tuple[Cause, ...] = get_args(Cause)
AVERAGE = 50


def is_in_percent(entry: SessionBoard, form: Form) -> bool:
    """Par is one score, and can only be compared with in IMPs."""
    return form is Form.MATCHPOINTS and bool(entry.field)


def points_of(
    entry: SessionBoard,
    form: Form,
    tricks: Makeable,
    usual: Makeable,
    totals: Sequence[int],
    lost: Iterable[LostTrick],
) -> Points | None:
    """`totals` are declarer's double dummy, before the lead and after each card. The entry has its par.

    `usual` is `tricks` without the luck of the lie."""
    board, contract = entry.board, entry.board.contract
    if board.score is None:
        return None
    results = [*totals, board.tricks or 0]
    scores = [score_for_north_south(contract, each, board.vul) for each in results] if contract else [0]
    worths = [_worth(entry, form, score) for score in scores]
    points = dict.fromkeys(CAUSES, 0.0)
    as_it_lay = contracts_share(entry, form, tricks)
    # The odds excuse a loss or discount a gain. They award nothing that the board did not.
    points["bidding"] = median((0, as_it_lay, contracts_share(entry, form, usual)))
    points["luck"], points["opponents"] = as_it_lay - points["bidding"], worths[0] - as_it_lay
    own: Cause = "declarer_play" if contract and contract.declarer.side == entry.seat.side else "defence"
    causes: dict[int, Cause] = {
        each["index"]: "luck" if each["kind"] == "hindsight" else own for each in lost
    }
    for index, (before, after) in enumerate(pairwise(worths)):
        points[causes.get(index, "opponents")] += after - before
    return rounded(points, worths[-1], 2)


def contracts_share(entry: SessionBoard, form: Form, tricks: Makeable) -> float:
    """What the side's choice of contract gains or loses, if every declarer takes these tricks.

    The other tables' slips in the play are thus not counted as bidding."""
    board = entry.board

    def score(contract: Contract) -> int:
        return score_for_north_south(contract, tricks[contract.declarer][contract.strain], board.vul)

    field: list[TableResult] = [
        {**line, "score": score(contract)} if (contract := result_of(line).contract) else line
        for line in entry.field
    ]
    best = par(tricks, board.dealer, board.vul).score
    there = replace(entry, field=tuple(field), par=best)
    return _own_share(
        _worth(there, form, score(board.contract) if board.contract else 0), _worth(there, form, best)
    )


def _worth(entry: SessionBoard, form: Form, score: int) -> float:
    outcome = against({"table": "", "contract": "", "score": score}, entry.field, entry.seat, entry.par)
    if is_in_percent(entry, form):
        return round(100 * outcome["matchpoints"] / outcome["top"] - AVERAGE, 2)
    return outcome["imps"] or 0


def _own_share(swing: float, at_par: float) -> float:
    """Of what the contract gains or loses. Against good bidding a pair can do no better than par: beyond
    that a gain is the opponents' gift, and a loss that par would not have saved is their good work."""
    if swing < 0:
        return min(0, swing - min(0, at_par))
    return max(0, min(swing, at_par))


def rounded(points: Mapping[Cause, float], total: float, places: int) -> Points:
    """Rounded so that they still add up to the total: those that were rounded furthest give way."""
    scale = 10**places
    units = {cause: round(points[cause] * scale) for cause in CAUSES}
    while short := round(round(total, places) * scale) - sum(units.values()):
        step = 1 if short > 0 else -1
        units[max(CAUSES, key=lambda cause: step * (points[cause] * scale - units[cause]))] += step
    return cast(Points, {cause: count / scale for cause, count in units.items()})
