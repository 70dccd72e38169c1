"""Robots told "matchpoints" against robots told "IMPs", on one card, with the match scored both ways."""

import argparse
import sys

from bridgecard.bidding import Bidder
from bridgecard.bidding.selfplay import Table, caller
from bridgecard.game import Form, Scoring

from .boards import SETS_HELP, boards, card_named, mean_and_error

_FORMS = (Scoring(Form.MATCHPOINTS), Scoring(Form.IMPS))


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="scoring", description=__doc__)
    parser.add_argument("--card", default="two-over-one")
    parser.add_argument("--set", default="boards", help=SETS_HELP)
    parser.add_argument("--boards", type=int, default=3000)
    parser.add_argument("--start", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="list the swings")
    args = parser.parse_args(argv)
    pairs, teams = (caller(Bidder(card_named(args.card), scoring=scoring)) for scoring in _FORMS)
    tables, swings = (Table(pairs, teams), Table(teams, pairs)), []
    for board in boards(args.set, args.boards, args.start):
        first, second = (table.bid(board.deal, board.dealer, board.vul) for table in tables)
        swings.append(0 if first.contract == second.contract else board.score(first) - board.score(second))
        if args.show and swings[-1]:
            print(f"{swings[-1]:+5} {board.dealer!s} {board.vul} {board.deal} | {first} | {second}")
    matchpoints, imps = ([scoring.gain(swing) for swing in swings] for scoring in _FORMS)
    won, lost = matchpoints.count(1), matchpoints.count(-1)
    print(f"Told matchpoints, over {len(swings)} boards: {won} won, {lost} lost")
    print(f"{mean_and_error([50 * each for each in matchpoints])} percentage points above 50%")
    print(f"{mean_and_error(imps)} IMPs a board")


if __name__ == "__main__":
    main(sys.argv[1:])
