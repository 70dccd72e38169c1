"""Solved boards for the bidding benchmarks: the shared corpus, and fresh ones dealt from a seed."""

import gzip
import itertools
import json
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from bridgecard.api import load_card
from bridgecard.card import ConventionCard
from bridgecard.game import SEATS, STRAINS, Auction, Deal, Seat, Vulnerability, duplicate_score
from bridgecard.game.board import dealer_of, vulnerability_of
from bridgecard.game.tricks import Play
from bridgecard.play import declarer_tricks, run
from bridgecard.table import match

SHARED = Path(__file__).resolve().parents[3] / "shared"
BBA_CARD = SHARED / "samples/bbsa/BBA-21GF.bbsa"
CACHE = Path(os.environ.get("BRIDGECARD_CACHE") or Path.home() / ".cache/bridgecard")
SETS_HELP = "boards or slams (the corpus); any other word deals fresh ones, for slams if it starts so"


@dataclass(frozen=True)
class Solved:
    id: str
    deal: Deal
    dealer: Seat
    vul: Vulnerability
    tricks: tuple[tuple[int, ...], ...]
    """By declarer, then strain. Empty for a fresh board, which is solved only as far as is needed."""
    par: int | None
    bba: Mapping[str, str]

    def score(self, auction: Auction) -> int:
        """For North-South, double dummy."""
        contract = auction.contract
        if contract is None:
            return 0
        if self.tricks:
            tricks = self.tricks[contract.declarer][contract.strain]
        else:
            tricks = run(declarer_tricks(self.deal, Play.start(contract)))
        score = duplicate_score(contract, tricks, self.vul.includes(contract.declarer))
        return -score if contract.declarer.side else score


def boards(name: str, count: int, start: int = 0) -> list[Solved]:
    if name not in ("boards", "slams"):
        return list(islice(_fresh(name), start, start + count))
    return [_solved(json.loads(line)) for line in islice(_corpus(name), start, start + count)]


def shared_file(name: str) -> Path:
    if not (SHARED / name).exists():
        raise SystemExit(f"skipped: ../shared/{name} is absent")
    return SHARED / name


def card_named(name: str) -> ConventionCard:
    """A stock card, a file, or `bba` for BBA's own 2/1 card."""
    path = shared_file("samples/bbsa/BBA-21GF.bbsa") if name == "bba" else Path(name)
    return load_card(path.read_bytes() if path.is_file() else name)


def mean_and_error(values: list[int]) -> str:
    mean, error = match.mean_and_error(values)
    return f"{mean:+.3f} ±{error:.3f}"


def _corpus(name: str) -> Iterator[str]:
    with gzip.open(shared_file(f"corpus/{name}.jsonl.gz"), "rt") as lines:
        yield from lines


def _fresh(seed: str) -> Iterator[Solved]:
    for number in itertools.count(1):
        deal = Deal.random(Random(f"{seed} {number}"))
        if not seed.startswith("slams") or in_the_slam_zone(deal):
            yield Solved(f"{seed}-{number}", deal, dealer_of(number), vulnerability_of(number), (), None, {})


def in_the_slam_zone(deal: Deal) -> bool:
    """As the corpus's slam deals were picked."""
    north, south = deal[Seat.NORTH], deal[Seat.SOUTH]
    fit = max(map(sum, zip(north.lengths, south.lengths, strict=True)))
    shapely = fit >= 9 and min(north.lengths + south.lengths) <= 1
    return north.hcp + south.hcp >= (26 if shapely else 29)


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
