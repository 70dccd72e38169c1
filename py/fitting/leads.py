"""Fits spec/play/leads.json: the double-dummy tricks that an opening lead gains, by its traits.

PYTHONPATH=py python -m fitting.leads

It solves the agreed lead of each suit on the corpus's later boards, as BBA bid them.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from bench.boards import card_named
from bench.play import boards
from bridgecard.bidding import Bidder
from bridgecard.play import declarer_tricks, opening, run
from bridgecard.play.methods import methods_of
from bridgecard.play.odds import Traits
from bridgecard.play.view import View
from fitting.play import clues_of

FILE = Path(__file__).resolve().parents[2] / "spec" / opening.WEIGHTS
FIRST_BOARD = 500
"""The boards before it are left for the benchmark."""
CAUTION = 60
"""Draws the weights toward none."""

Leads = list[tuple[Traits, int]]
"""One board's leads, each with the defenders' tricks after it."""


def solved(count: int) -> Iterator[Leads]:
    agreed = card_named("bba")
    bidder = Bidder(agreed)
    for board in boards(count, FIRST_BOARD):
        play, clues = board.start(), clues_of(bidder, board)
        hand = board.deal[play.turn]
        view = View.of(hand, None, play)
        yield [
            (opening.traits(hand, card, clues), 13 - run(declarer_tricks(board.deal, play.after(card))))
            for card in opening.leads(view, methods_of(agreed, view.now.notrump), clues)
        ]


def fit(every: Sequence[Leads]) -> dict[str, float]:
    """Least squares on how a lead differs from the board's other leads."""
    names = sorted({name for leads in every for traits, _ in leads for name in traits})
    tables = [
        np.array([[*(traits.get(name, 0) for name in names), tricks] for traits, tricks in leads], float)
        for leads in every
    ]
    table = np.concatenate([rows - rows.mean(0) for rows in tables])
    amounts, gains = table[:, :-1], table[:, -1]
    weights = np.linalg.solve(amounts.T @ amounts + CAUTION * np.eye(len(names)), amounts.T @ gains)
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=5500)
    FILE.write_text(json.dumps(fit(list(solved(parser.parse_args().boards))), indent=0) + "\n")


if __name__ == "__main__":
    main()
