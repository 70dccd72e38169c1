"""`bridgecard bid DEALS.pbn --ns CARD [--ew CARD] [-o OUT.pbn]`"""

import argparse
from dataclasses import replace

from ..agreements import bidding_diagnostics
from ..bidding import Bidder
from ..card import CardError, Diagnostic
from ..game import Board, BridgeError
from ..table.files import read_deals, write_deals
from ..table.robots import after_meaning
from .destination import can_be_bid_again, ending_for, protect
from .files import CARD_HELP, read_bytes, read_card, title, write_output
from .terminal import report

_FORMATS = ("pbn", "lin")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("deals", metavar="DEALS.pbn", help="a PBN or LIN file, or - for standard input")
    parser.add_argument("--ns", required=True, metavar="CARD", help=CARD_HELP)
    parser.add_argument("--ew", metavar="CARD", help="East-West's card; default: the same")
    parser.add_argument("--alerts", choices=("acbl", "ebu"), help="whose practice the alerts follow")
    parser.add_argument("--to", choices=_FORMATS, help="default: as OUT ends, or pbn")
    parser.add_argument("-o", "--output", metavar="OUT.pbn", help="default: standard output")


def run(args: argparse.Namespace) -> int:
    to = ending_for(args.output, _FORMATS, args.to)
    cards = {name: read_card(name) for name in dict.fromkeys((args.ns, args.ew or args.ns))}
    for name, card in cards.items():
        report([found.to_json() for found in bidding_diagnostics(card)], title(name))
    ours, theirs = cards[args.ns], cards[args.ew or args.ns]
    try:
        found = read_deals(read_bytes(args.deals))
    except BridgeError as error:
        raise CardError(f"{title(args.deals)}: {error}") from None
    report([Diagnostic("warning", str(problem)).to_json() for problem in found.problems], title(args.deals))
    if not found.boards:
        raise CardError(f"{title(args.deals)}: none of its boards could be read.")
    in_place = to == "pbn" and can_be_bid_again(found)
    protect(args.output, [*cards, None if in_place else args.deals])
    north_south = Bidder(ours, theirs, regulator=args.alerts)
    bidders = (north_south, Bidder(theirs, ours, regulator=north_south.regulator))
    write_output(write_deals((_bid(board, bidders) for board in found.boards), to), args.output)
    return 0


def _bid(board: Board, bidders: tuple[Bidder, Bidder]) -> Board:
    board = replace(board.back_to(calls=0), players=("Robot",) * 4)
    while not board.auction.is_over:
        seat = board.auction.turn
        board = after_meaning(board, bidders[seat.side].call(board.deal[seat], board.auction, board.vul))
    return board
