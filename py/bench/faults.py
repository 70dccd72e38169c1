"""Robots at all four seats: outright faults, how true the explanations are, and the contracts reached."""

import argparse
import math
import re
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean

from bridgecard.bidding import Bidder
from bridgecard.bidding.engine.inference.position import is_game
from bridgecard.bidding.selfplay import Table, caller, silent
from bridgecard.card import FIELDS, ConventionCard, stock
from bridgecard.game import PASS, SUITS, Auction, Call, imps

from .boards import SETS_HELP, Solved, boards, card_named


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="faults", description=__doc__)
    parser.add_argument(
        "cards", nargs="*", help="stock names, files, bba, or random (a new mix every 25 boards)"
    )
    parser.add_argument("--set", default="boards", help=SETS_HELP)
    parser.add_argument("--boards", type=int, default=500)
    parser.add_argument("--start", type=int, default=0)
    parser.add_argument("--silent", action="store_true", help="East-West always pass")
    parser.add_argument("--show", metavar="REGEX", help="list the faults whose line matches")
    parser.add_argument("--auctions", metavar="REGEX", help="print and explain the auctions that match")
    args = parser.parse_args(argv)
    solved = boards(args.set, args.boards, args.start)
    for name in args.cards or stock.NAMES:
        _report(name, solved, args)


def random_card(seed: int) -> ConventionCard:
    """A stock card with a tenth of its switches and options changed, clashes and all."""
    generator = Random(seed)
    changes = {
        path: generator.choice(field.options or (True, True, False))
        for path, field in FIELDS.items()
        if field.kind in ("bool", "enum") and generator.random() < 0.1
    }
    return stock.stock_card(generator.choice(list(stock.NAMES))).with_values(changes)


def faults_in(
    bidder: Bidder, board: Solved, auction: Auction, sides: tuple[int, ...], opponent: Bidder | None = None
) -> Iterator[tuple[str, str]]:
    """The kind of each fault, and where it arose. `opponent` has the two cards the other way round."""
    # A bidder takes its own side to be the one that would call next.
    ours_next = auction.seat_of(len(auction.calls)).side in sides
    meanings = (bidder if ours_next else opponent or bidder).explain(auction, board.vul)
    for index, meaning in enumerate(meanings):
        seat = auction.seat_of(index)
        if seat.side not in sides:
            continue
        hand, before = board.deal[seat], Auction(auction.dealer, auction.calls[:index])
        where = f"{bidder.position(before, board.vul).sequence}-> {meaning.call}  {hand}  {meaning.text}"
        ranges = [(hand.hcp, meaning.hcp), *((hand.lengths[s], meaning.lengths[str(s)]) for s in SUITS)]
        if not all(low <= held <= high for held, (low, high) in ranges):
            yield "outside its ranges", where
        if not bidder.choice(hand, before, board.vul).fits:
            yield "hole", where
        if (
            index >= 2
            and meanings[index - 2].forcing
            and auction.calls[index - 1 : index + 1] == (PASS, PASS)
        ):
            yield "passed force", where
    contract = auction.contract
    if contract and contract.strain in SUITS:
        pair = (board.deal[contract.declarer], board.deal[contract.declarer.partner])
        if sum(hand.lengths[contract.strain] for hand in pair) < 7:
            last = meanings[auction.calls.index(Call(contract.level, contract.strain))]
            yield (
                "artificial contract" if last.artificial else "short fit",
                f"{auction}  {auction.dealer}  {board.deal}",
            )


def _report(name: str, solved: list[Solved], args: argparse.Namespace) -> None:
    found: dict[str, list[str]] = defaultdict(list)
    counts: Counter[str] = Counter()
    from_par, seconds = [], 0.0
    for index, board in enumerate(solved):
        if index == 0 or (name == "random" and index % 25 == 0):
            bidder = Bidder(random_card(args.start + index) if name == "random" else card_named(name))
        started = time.process_time()
        auction = Table(caller(bidder), silent if args.silent else caller(bidder)).bid(
            board.deal, board.dealer, board.vul
        )
        seconds += time.process_time() - started
        counts["calls"] += len(auction.calls)
        for kind, where in faults_in(bidder, board, auction, (0,) if args.silent else (0, 1)):
            found[kind].append(where + f"  [card {args.start + index // 25 * 25}]" * (name == "random"))
        last = auction.last_bid
        counts.update(
            ["passed out"] if last is None else ["game"] * is_game(last) + ["slam"] * (last.level > 5)
        )
        from_par.append(abs(imps(board.score(auction) - board.par)) if board.par is not None else math.nan)
        if args.auctions and re.search(args.auctions, str(auction)):
            _print_auction(bidder, board, auction)
    calls = counts["calls"]
    print(
        f"{name}: {len(solved)} boards, {1000 * seconds / calls:.2f} ms a call, "
        + f"{fmean(from_par):.2f} IMPs from par; "
        + ", ".join(f"{kind} {counts[kind] / len(solved):.1%}" for kind in ("passed out", "game", "slam"))
        + f", short fit {len(found['short fit']) / len(solved):.1%}; "
        + f"inside their ranges {1 - len(found['outside its ranges']) / calls:.2%} of calls; "
        + ", ".join(f"{kind} {len(found[kind])}" for kind in ("hole", "passed force", "artificial contract"))
    )
    if args.show:
        lines = sorted(f"  {kind}: {where}" for kind, places in found.items() for where in places)
        print("\n".join(line for line in lines if re.search(args.show, line)))


def _print_auction(bidder: Bidder, board: Solved, auction: Auction) -> None:
    print(f"{board.id}, vul {board.vul}: {auction} scores {board.score(auction)}, par {board.par}")
    for index, meaning in enumerate(bidder.explain(auction, board.vul)[:-2]):
        seat = auction.seat_of(index)
        print(f"  {seat!s} {board.deal[seat]} {meaning.call:3} {meaning.text}")


if __name__ == "__main__":
    main(sys.argv[1:])
