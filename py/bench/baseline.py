"""The robots' auctions on seeded boards, a file for each card, so that a change of a call is a visible diff.

`record` writes them; `check` bids the same boards again and shows each auction that has changed.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from random import Random

from bridgecard.bidding import Bidder
from bridgecard.bidding.selfplay import Table, caller
from bridgecard.card import ConventionCard, stock
from bridgecard.game import Deal
from bridgecard.game.board import dealer_of, vulnerability_of

from .boards import card_named

KEPT = Path(__file__).resolve().parents[2] / "tests/bidding/baseline"
KEPT_BOARDS = 120


def auctions(card: ConventionCard, seed: str) -> Iterator[str]:
    """A line a board, without end: dealer, vulnerability, deal and auction. All four seats play the card."""
    robot = caller(Bidder(card))
    for number in count(1):
        deal = Deal.random(Random(f"baseline {seed} {number}"))
        dealer, vul = dealer_of(number), vulnerability_of(number)
        yield f"{dealer} {vul} {deal} | {Table(robot, robot).bid(deal, dealer, vul)}"


def changes(card: ConventionCard, file: Path, most: int | None = None) -> list[str]:
    recorded = file.read_text("utf-8").splitlines()[:most]
    pairs = zip(recorded, auctions(card, file.stem), strict=False)
    return [f"- {then}\n+ {now}" for then, now in pairs if then != now]


def main(argv: list[str]) -> bool:
    parser = argparse.ArgumentParser(prog="baseline", description=__doc__)
    parser.add_argument("action", nargs="?", choices=("check", "record"), default="check")
    parser.add_argument("cards", nargs="*", help="stock names or files; default: every stock card")
    parser.add_argument("--folder", type=Path, default=KEPT, help="default: the one that the tests check")
    parser.add_argument("--boards", type=int, help=f"default: record {KEPT_BOARDS}, or check all recorded")
    args = parser.parse_args(argv)
    changed = False
    for name in args.cards or stock.NAMES:
        card, file = card_named(name), args.folder / f"{Path(name).stem}.txt"
        if args.action == "record":
            lines = islice(auctions(card, file.stem), args.boards or KEPT_BOARDS)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text("".join(f"{line}\n" for line in lines), "utf-8")
        else:
            found = changes(card, file, args.boards)
            print(*found, f"{file.stem}: {len(found)} auctions changed", sep="\n", flush=True)
            changed |= bool(found)
    return changed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
