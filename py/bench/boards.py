"""Solved boards for the bidding benchmarks: the shared corpus, and fresh ones dealt from a seed."""

import gzip
import json
import os
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import Any

from bridgecard.api import load_card
from bridgecard.card import ConventionCard
from bridgecard.game import SEATS, STRAINS, Auction, Deal, Seat, Vulnerability, duplicate_score
from bridgecard.game.board import dealer_of, vulnerability_of

SHARED = Path(__file__).resolve().parents[3] / "shared"
BBA_CARD = SHARED / "samples/bbsa/BBA-21GF.bbsa"
CACHE = Path(os.environ.get("BRIDGECARD_CACHE") or Path.home() / ".cache/bridgecard")
SETS_HELP = (
    "boards or slams (the corpus), or any other word: fresh boards dealt from it, solved once and kept"
)


@dataclass(frozen=True)
class Solved:
    id: str
    deal: Deal
    dealer: Seat
    vul: Vulnerability
    tricks: tuple[tuple[int, ...], ...]
    """By declarer, then strain."""
    par: int | None
    bba: Mapping[str, str]

    def score(self, auction: Auction) -> int:
        """For North-South, double dummy."""
        contract = auction.contract
        if contract is None:
            return 0
        tricks = self.tricks[contract.declarer][contract.strain]
        score = duplicate_score(contract, tricks, self.vul.includes(contract.declarer))
        return -score if contract.declarer.side else score


def boards(name: str, count: int, start: int = 0) -> list[Solved]:
    lines = _corpus(name) if name in ("boards", "slams") else _fresh(name)
    return [_solved(json.loads(line)) for line in islice(lines, start, start + count)]


def shared_file(name: str) -> Path:
    if not (SHARED / name).exists():
        raise SystemExit(f"skipped: ../shared/{name} is absent")
    return SHARED / name


def card_named(name: str) -> ConventionCard:
    """A stock card, a file, or `bba` for BBA's own 2/1 card."""
    path = shared_file("samples/bbsa/BBA-21GF.bbsa") if name == "bba" else Path(name)
    return load_card(path.read_bytes() if path.is_file() else name)


def mean_and_error(values: list[int]) -> str:
    return f"{fmean(values):+.3f} ±{stdev(values) / sqrt(len(values)):.3f}"


def _corpus(name: str) -> Iterator[str]:
    with gzip.open(shared_file(f"corpus/{name}.jsonl.gz"), "rt") as lines:
        yield from lines


def _fresh(seed: str) -> Iterator[str]:
    path = CACHE / "boards" / f"{seed}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    kept = path.read_text().splitlines() if path.exists() else []
    yield from kept
    from bridgecard.play.analysis import tricks_table
    from bridgecard.play.native import run

    for number in range(len(kept) + 1, sys.maxsize):
        deal = Deal.random(Random(f"{seed} {number}"))
        table = run(tricks_table(deal))
        tricks = {str(seat): {str(strain): table[seat][strain] for strain in STRAINS} for seat in SEATS}
        marks = {"dealer": str(dealer_of(number)), "vul": str(vulnerability_of(number))}
        line = json.dumps({"id": f"{seed}-{number}", "deal": str(deal), **marks, "tricks": tricks})
        with path.open("a") as file:
            print(line, file=file)
        if number % 100 == 0:
            print(f"solved {number} fresh boards", file=sys.stderr)
        yield line


def _solved(board: Mapping[str, Any]) -> Solved:
    return Solved(
        board["id"],
        Deal.parse(board["deal"]),
        Seat.parse(board["dealer"]),
        Vulnerability.parse(board["vul"]),
        tuple(tuple(board["tricks"][str(seat)][str(strain)] for strain in STRAINS) for seat in SEATS),
        board.get("par"),
        board.get("bba", {}),
    )
