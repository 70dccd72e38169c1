"""`bridgecard bid DEALS.pbn --ns CARD [--ew CARD] [-o OUT.pbn]`"""

import argparse
from dataclasses import replace
from functools import cache, partial

from ..agreements import bidding_diagnostics
from ..bidding.alerts import REGULATORS
from ..card import CardError, Diagnostic
from ..game import Board, BridgeError
from ..game.board import REASON_TAG
from ..table.files import read_deals, write_deals
from ..table.forms import scoring_of, under
from ..table.robots import Robots, after_meaning
from .destination import can_be_bid_again, ending_for, protect
from .files import CARD_HELP, read_bytes, read_card, title, write_output
from .scoring import add_scoring, scoring_in
from .terminal import report

_FORMATS = ("pbn", "lin")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("deals", metavar="DEALS.pbn", help="a PBN or LIN file, or - for standard input")
    parser.add_argument("--ns", required=True, metavar="CARD", help=CARD_HELP)
    parser.add_argument("--ew", metavar="CARD", help="East-West's card; default: the same")
    parser.add_argument("--alerts", choices=REGULATORS, help="whose practice the alerts follow")
    add_scoring(parser, "each board's own, or imps")
    parser.add_argument("--to", choices=_FORMATS, help="default: as OUT ends, or pbn")
    parser.add_argument("-o", "--output", metavar="OUT.pbn", help="default: standard output")


def run(args: argparse.Namespace) -> int:
    to, scoring = ending_for(args.output, _FORMATS, args.to), scoring_in(args)
    cards = {name: read_card(name) for name in dict.fromkeys((args.ns, args.ew or args.ns))}
    for name, card in cards.items():
        report([found.to_json() for found in bidding_diagnostics(card)], title(name))
    ours, theirs = cards[args.ns], cards[args.ew or args.ns]
    try:
        found = read_deals(read_bytes(args.deals), partial=False)
    except BridgeError as error:
        raise CardError(f"{title(args.deals)}: {error}") from None
    report([Diagnostic("warning", str(problem)).to_json() for problem in found.problems], title(args.deals))
    if not found.boards:
        raise CardError(f"{title(args.deals)}: none of its boards could be read.")
    in_place = to == "pbn" and can_be_bid_again(found)
    protect(args.output, [*cards, None if in_place else args.deals])
    robots = cache(partial(Robots, ours, theirs, regulator=args.alerts))

    def bid(board: Board) -> Board:
        # The calls will be read by the form that the file states, so they are made under it.
        board = under(board, scoring) if scoring else board
        return _bid(board, robots(scoring_of(board)))

    write_output(write_deals(map(bid, found.boards), to), args.output)
    return 0


def _bid(board: Board, robots: Robots) -> Board:
    board = replace(board.back_to(calls=0), players=("Robot",) * 4)
    while not board.auction.is_over:
        seat, meaning = board.auction.turn, robots.call(board)
        board = after_meaning(board, meaning)
        if meaning.reason:
            # Not in the call's note, which is shown to whoever plays the board and would give the hand away.
            tag, said = (
                f"{REASON_TAG}{len(board.auction.calls)}",
                f"{seat.word}'s {meaning.call}: {meaning.reason}",
            )
            board = replace(board, tags={**board.tags, tag: said})
    return board
