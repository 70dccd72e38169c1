"""Solves deals to fit the estimators to, and keeps them in the cache. It resumes where it stopped.

PYTHONPATH=py python -m fitting.solving [--deals N]
"""

import argparse
import json
from itertools import count, islice
from random import Random

from bench.boards import CACHE, in_the_slam_zone
from bridgecard.game import SEATS, STRAINS, Deal
from bridgecard.play import run, tricks_table

KEPT = CACHE / "solved.jsonl"
Table = list[list[int]]
"""Tricks by declarer, then strain."""


def solved() -> list[tuple[Deal, Table]]:
    lines = KEPT.read_text().splitlines() if KEPT.exists() else []
    return [(Deal.parse(deal), tricks) for deal, tricks in map(json.loads, lines)]


def _deal(number: int) -> Deal:
    """Every fifth is in the slam zone, where a trick matters most and random deals are few."""
    deals = (Deal.random(Random(f"solved {number} {attempt}")) for attempt in count())
    return next(deal for deal in deals if number % 5 or in_the_slam_zone(deal))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20000)
    for number in islice(count(), len(solved()), parser.parse_args().deals):
        deal = _deal(number)
        table = run(tricks_table(deal))
        with KEPT.open("a") as kept:
            print(
                json.dumps([str(deal), [[table[seat][each] for each in STRAINS] for seat in SEATS]]),
                file=kept,
            )


if __name__ == "__main__":
    main()
