"""Each stock card against two-over-one, in a duplicate match scored double dummy."""

import argparse
import sys

from bridgecard.bidding import Bidder
from bridgecard.bidding.selfplay import Table, caller
from bridgecard.card import stock

from .boards import SETS_HELP, boards, card_named, mean_and_error
from .epbot import Swing

YARDSTICK = "two-over-one"


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="stock_cards", description=__doc__)
    parser.add_argument("cards", nargs="*", help="stock names or files; default: every other stock card")
    parser.add_argument("--set", default="boards", help=SETS_HELP)
    parser.add_argument("--boards", type=int, default=1200)
    parser.add_argument("--start", type=int, default=4800)
    args = parser.parse_args(argv)
    solved, yardstick = boards(args.set, args.boards, args.start), card_named(YARDSTICK)
    for name in args.cards or [name for name in stock.NAMES if name != YARDSTICK]:
        card = card_named(name)
        ours, theirs = caller(Bidder(card, yardstick)), caller(Bidder(yardstick, card))
        tables = (Table(ours, theirs), Table(theirs, ours))
        swings = [
            Swing(each, *(table.bid(each.deal, each.dealer, each.vul) for table in tables)) for each in solved
        ]
        print(f"{name}: {mean_and_error([swing.imps for swing in swings])} IMPs a board", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
