"""The CPU time of each kind of card-play problem, and how often a lead's mark holds on fresh layouts."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import fmean
from time import process_time
from typing import TypeVar

from bridgecard.api import load_card
from bridgecard.game import Board, Card, Deal
from bridgecard.play import native, run, tricks_table
from bridgecard.play.solver import Request, positions_after
from bridgecard.practice.problems import opening_lead, sets
from bridgecard.practice.problems.bidding import Foursome
from bridgecard.practice.problems.themes import THEMES
from bridgecard.table.prospects import layouts_fitting
from bridgecard.table.stored import board_from_json

TABLES = 24
AGAINST = ("leads-notrump", "leads-suits")
Marked = tuple[Board, Sequence[sets.LeadJson]]
_T = TypeVar("_T")


def timed(make: Callable[[int], _T], count: int) -> tuple[list[_T], float]:
    began = process_time()
    made = list(map(make, range(count)))
    return made, (process_time() - began) / count


def problem(robots: Foursome, kind: str, seed: str, place: int) -> Marked:
    found = run(sets.problem(robots, kind, seed, place))
    return board_from_json(found).back_to(), found.get("leads", [])


def afresh(robots: Foursome, board: Board, marked: Sequence[sets.LeadJson]) -> dict[Card, opening_lead.Grade]:
    """On as many other layouts, with every overtrick counted."""
    leads = [Card.parse(each["lead"]) for each in marked]
    play, seen, count = opening_lead.before_the_lead(board), opening_lead.LEADER, opening_lead.LAYOUTS
    calls, hand = (
        robots.clues(play.contract, board.auction, board.vul),
        Deal.partial({seen: board.deal[seen]}),
    )
    dealt = [
        one for seed in range(count // 8) for one in layouts_fitting(calls, hand, 8, f"fresh {seed}", [seen])
    ]
    values = native.answer(
        Request(positions_after(dealt, play, leads), 13 - play.contract.tricks_needed)
    ).values
    found = opening_lead.outcomes(board, dict(zip(leads, zip(*values, strict=True), strict=True)), count)
    return {each.lead: each.grade for each in found}


def holding(problems: Sequence[Marked], fresh: Sequence[dict[Card, opening_lead.Grade]]) -> str:
    pairs = [
        (each["grade"], grades[Card.parse(each["lead"])])
        for (_, leads), grades in zip(problems, fresh, strict=True)
        for each in leads
    ]
    claims = {
        "marked down, or not, as before": [(then == "poor") == (now == "poor") for then, now in pairs],
        "best, and still best or about as good": [
            now in ("best", "close") for then, now in pairs if then == "best"
        ],
        "poor, and still worse or poor": [now in ("worse", "poor") for then, now in pairs if then == "poor"],
    }
    return "\n".join(f"  {claim}: {sum(held)} of {len(held)}" for claim, held in claims.items())


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="problems", description=__doc__)
    parser.add_argument("--count", type=int, default=8, help="problems of each kind")
    parser.add_argument("--card", default="sayc")
    parser.add_argument("--seed", default="0")
    args = parser.parse_args(argv)
    robots = Foursome(load_card(args.card))
    # The card's rules are read before the clock starts.
    sets.lead_board(robots, "leads", "warm")
    _, table = timed(lambda number: run(tricks_table(Deal.random(Random(number)))), TABLES)
    print(f"Baseline: a random deal's double-dummy table takes {table:.2f} s of CPU.")
    print(f"{'One problem':24}{'seconds':>8}{'tables':>8}")
    leads: list[Marked] = []
    spent = []
    for kind in (*THEMES, *AGAINST):
        made, seconds = timed(partial(problem, robots, kind, args.seed), args.count)
        print(f"{sets.KINDS[kind].name:24}{seconds:8.2f}{seconds / table:8.1f}", flush=True)
        if kind in AGAINST:
            leads += made
            spent.append(seconds)
    fresh, in_full = timed(lambda at: afresh(robots, *leads[at]), len(leads))
    print(f"A lead problem takes {fmean(spent) / in_full:.2f} of the time of solving every layout in full.")
    print(f"Leads marked again on {opening_lead.LAYOUTS} fresh layouts, solved in full:")
    print(holding(leads, fresh))
