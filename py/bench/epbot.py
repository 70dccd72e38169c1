"""A duplicate match against BBA's engine, with each loss charged to the first call that differs.

Without EPBOT_LIB, and on the slam deals, North-South bid alone and are set against BBA's stored auctions.
"""

import argparse
import json
import os
import re
import sys
import time
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from bridgecard.bidding import Bidder
from bridgecard.bidding.selfplay import Caller, Table, caller, silent
from bridgecard.game import Auction, Call, Hand, Vulnerability, imps
from bridgecard.table.match import parting

from .boards import BBA_CARD, SETS_HELP, Solved, boards, card_named, mean_and_error
from .epbot_driver import EPBot


@dataclass(frozen=True)
class Swing:
    board: Solved
    first: Auction
    """With our robots North-South."""
    second: Auction

    @cached_property
    def imps(self) -> int:
        if self.first.contract == self.second.contract:
            return 0
        return imps(self.board.score(self.first) - self.board.score(self.second))


class Timed:
    def __init__(self, timed: Caller) -> None:
        self.timed, self.calls, self.seconds = timed, 0, 0.0

    def __call__(self, hand: Hand, auction: Auction, vul: Vulnerability) -> Call:
        started = time.process_time()
        call = self.timed(hand, auction, vul)
        self.calls += 1
        self.seconds += time.process_time() - started
        return call


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="epbot", description=__doc__)
    parser.add_argument("--card", default="bba", help="our card")
    parser.add_argument("--set", default="boards", help=SETS_HELP)
    parser.add_argument("--boards", type=int, default=2000)
    parser.add_argument("--start", type=int, default=0)
    parser.add_argument("--alone", action="store_true", help="North-South alone, against the stored auctions")
    parser.add_argument(
        "--losses", type=int, default=0, metavar="N", help="rank the N largest causes of loss"
    )
    parser.add_argument("--show", metavar="REGEX", help="list the swings whose cause matches")
    parser.add_argument("--save", type=Path, help="keep each board's result in this file")
    parser.add_argument("--against", type=Path, help="report the paired difference from a saved run")
    args = parser.parse_args(argv)
    bidder = Bidder(card_named(args.card))
    solved = boards(args.set, args.boards, args.start)
    if args.alone or args.set.startswith("slams") or not os.environ.get("EPBOT_LIB"):
        swings = _alone(bidder, solved)
    else:
        swings = _match(bidder, solved)
    results = {swing.board.id: swing.imps for swing in swings}
    print(f"{mean_and_error(list(results.values()))} IMPs a board over {len(swings)} of '{args.set}'")
    if args.against:
        before = json.loads(args.against.read_text())
        print(
            f"{mean_and_error([won - before[id] for id, won in results.items() if id in before])} since then"
        )
    if args.save:
        args.save.write_text(json.dumps(results))
    _causes(bidder, swings, args.losses, args.show)


def _match(bidder: Bidder, solved: list[Solved]) -> list[Swing]:
    # The whole public call is timed, explanation and all.
    ours = Timed(lambda hand, auction, vul: Call.parse(bidder.call(hand, auction, vul).call))
    theirs = Timed(EPBot(BBA_CARD.read_text("utf-8-sig")))
    tables = (Table(ours, theirs), Table(theirs, ours))
    swings = [
        Swing(each, *(table.bid(each.deal, each.dealer, each.vul) for table in tables)) for each in solved
    ]
    our_time, their_time = (1000 * side.seconds / side.calls for side in (ours, theirs))
    print(
        f"Against EPBot: {our_time:.2f} ms a call to its {their_time:.2f}, {our_time / their_time:.1f} times"
    )
    return swings


def _alone(bidder: Bidder, solved: list[Solved]) -> list[Swing]:
    print("North-South alone, against BBA's auctions")
    if solved[0].bba:
        theirs = [Auction.parse(each.bba["2/1 ns alone"], each.dealer) for each in solved]
    elif os.environ.get("EPBOT_LIB"):
        engine = Table(EPBot(BBA_CARD.read_text("utf-8-sig")), silent)
        theirs = [engine.bid(each.deal, each.dealer, each.vul) for each in solved]
    else:
        raise SystemExit("Fresh boards have no stored auctions: set EPBOT_LIB.")
    table = Table(caller(bidder), silent)
    return [
        Swing(each, table.bid(each.deal, each.dealer, each.vul), auction)
        for each, auction in zip(solved, theirs, strict=True)
    ]


def _causes(bidder: Bidder, swings: list[Swing], most: int, show: str | None) -> None:
    by_place: dict[str, list[int]] = defaultdict(list)
    by_rule: dict[str, list[int]] = defaultdict(list)
    lines = []
    for swing in swings if most or show else ():
        board, first, second = swing.board, swing.first, swing.second
        if first == second:
            continue
        before = parting(first, second)
        index = len(before.calls)
        ours, theirs = (second, first) if before.turn.side else (first, second)
        sequence = bidder.position(before, board.vul).sequence
        rule = bidder.choice(board.deal[before.turn], before, board.vul).rule
        place = (
            re.sub("[CDHS]", "x", sequence)
            if sequence.count(" ") < 4
            else "later" + " contested" * ("(" in sequence)
        )
        cause = re.sub(
            r"[♣♦♥♠]|clubs|diamonds|hearts|spades",
            "x",
            f"{rule.text[:45]} / BBA {_kind(theirs.calls[index])}",
        )
        by_place[place or "opening"].append(swing.imps)
        by_rule[f"{place}| {cause}"].append(swing.imps)
        line = (
            f"{place}| {cause} | {sequence}{board.deal[before.turn]} {rule.call}, BBA {theirs.calls[index]}"
        )
        if show and swing.imps and re.search(show, line):
            partner = board.deal[before.turn.partner]
            lines.append(
                (
                    swing.imps,
                    f"{line} | partner {partner} vul {board.vul} {before.turn!s} | {ours} | {theirs}",
                )
            )
    for groups in (by_place, by_rule):
        for name, results in sorted(groups.items(), key=lambda group: sum(group[1]))[:most]:
            print(f"{sum(results):+6} in {len(results):4}  {name}")
        print("\n" * bool(most), end="")
    for won, line in sorted(lines):
        print(f"{won:+3} {line}")


def _kind(call: Call) -> str:
    return re.sub("[CDHS]", "x", str(call))


if __name__ == "__main__":
    main(sys.argv[1:])
