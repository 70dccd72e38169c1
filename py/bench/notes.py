"""The sample system notes: how much of each is read, the robots' faults on it, and a match against 2/1."""

import argparse
import sys
import time
from collections import Counter

from bridgecard.api import load_card
from bridgecard.bidding import Bidder
from bridgecard.bidding.noted.place import noted
from bridgecard.bidding.selfplay import Table, caller
from bridgecard.card import ConventionCard
from bridgecard.game import Auction, imps
from bridgecard.pair_notes import notes_report, with_notes

from .boards import SETS_HELP, Solved, boards, card_named, mean_and_error, shared_file
from .faults import faults_in

_FAULTS = ("hole", "passed force", "artificial contract", "short fit")


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="notes", description=__doc__)
    parser.add_argument("systems", nargs="*", help="parts of the folders' names; all by default")
    parser.add_argument("--set", default="boards", help=SETS_HELP)
    parser.add_argument("--boards", type=int, default=1000)
    parser.add_argument("--start", type=int, default=0)
    parser.add_argument("--show", type=int, metavar="IMPS", help="print the faults, and each loss of so many")
    args = parser.parse_args(argv)
    for folder in sorted(path for path in shared_file("samples/notes").iterdir() if path.is_dir()):
        if not args.systems or any(part in folder.name for part in args.systems):
            started = time.process_time()
            card = load_card(with_notes(None, folder))
            statuses = Counter(line["status"] for line in notes_report(card))
            shares = ", ".join(
                f"{name} {statuses[name] / statuses.total():.0%}" for name in ("read", "partly")
            )
            print(
                f"{folder.name}: {statuses.total()} calls in {time.process_time() - started:.1f} s, {shares}"
            )
            _match(card, boards(args.set, args.boards, args.start), args.show)


def _match(card: ConventionCard, solved: list[Solved], show: int | None) -> None:
    rival = card_named("two-over-one")
    ours, theirs = Bidder(card, rival), Bidder(rival, card)
    tables = (Table(caller(ours), caller(theirs)), Table(caller(theirs), caller(ours)))
    found: Counter[str] = Counter()
    swings = []
    for board in solved:
        auctions = [table.bid(board.deal, board.dealer, board.vul) for table in tables]
        swings.append(imps(board.score(auctions[0]) - board.score(auctions[1])))
        for side, auction in enumerate(auctions):
            ours_played = auction.contract is not None and auction.contract.declarer.side == side
            kinds = [
                kind
                for kind, _ in faults_in(ours, board, auction, (side,), theirs)
                if kind in _FAULTS[:2] or ours_played
            ]
            found.update(kinds)
            if show is not None and (set(kinds) & set(_FAULTS[:3]) or swings[-1] <= -show):
                print(f"{board.id} {swings[-1]:+} {kinds} vul {board.vul}: {auction}")
                _print(ours, board, auction, side)
    print(
        f"  {mean_and_error(swings)} IMPs a board; " + ", ".join(f"{kind} {found[kind]}" for kind in _FAULTS)
    )


def _print(bidder: Bidder, board: Solved, auction: Auction, side: int) -> None:
    for made in range(len(auction.calls)):
        before = Auction(auction.dealer, auction.calls[:made])
        if before.turn.side == side:
            rule = bidder.choice(board.deal[before.turn], before, board.vul).rule
            mark = "*" if noted(rule) else " "
            if noted(rule) or rule.call.is_bid:
                print(f"    {board.deal[before.turn]} {rule.call!s:3} {mark} {rule.text}")


if __name__ == "__main__":
    main(sys.argv[1:])
