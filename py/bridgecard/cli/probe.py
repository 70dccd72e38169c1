"""`bridgecard probe CARD AUCTION`"""

import argparse
from collections.abc import Iterator

from ..card import CardError
from ..game import IMPS, Auction, BridgeError, Seat, Vulnerability
from ..practice.probe import Row, probe
from .files import CARD_HELP, positive, read_card
from .scoring import add_scoring, add_seed, scoring_in
from .streams import say, show
from .terminal import one_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("card", metavar="CARD", help=CARD_HELP)
    parser.add_argument("auction", metavar="AUCTION", help='every call from the dealer on, such as "1NT P"')
    parser.add_argument("--boards", type=positive, default=300, metavar="N", help="default 300")
    parser.add_argument("--dealer", default="N", metavar="SEAT", help="default N")
    parser.add_argument("--vul", default="None", help="None, NS, EW or All; default None")
    add_scoring(parser)
    add_seed(parser)


def run(args: argparse.Namespace) -> int:
    scoring, card = scoring_in(args) or IMPS, read_card(args.card)
    try:
        auction = Auction.parse(args.auction, Seat.parse(args.dealer))
        found = probe(card, auction, Vulnerability.parse(args.vul), args.boards, args.seed, scoring)
    except BridgeError as error:
        raise CardError(str(error)) from None
    if not found.as_robots_bid:
        say("warning: The robots seldom or never bid so; these hands fit what the calls show.")
    where = f"after {auction}" if auction.calls else "as dealer"
    show(f"{auction.turn.word}'s call {where}, on {args.boards} board{'s' * (args.boards > 1)}\n")
    header = ["Call", "Boards", "Share", "HCP", "S", "H", "D", "C", "Usual shapes", "Meaning"]
    table = [header, *([*_cells(row, args.boards)] for row in found.rows)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for line in table:
        show("  ".join(map(str.ljust, line, widths)).rstrip())
    return 0


def _cells(row: Row, boards: int) -> Iterator[str]:
    yield from (str(row.call), str(len(row.hands)), f"{len(row.hands) / boards:.1%}")
    yield from (f"{low}-{high}" if low < high else str(low) for low, high in (row.hcp, *row.lengths))
    yield " ".join(pattern for pattern, _ in row.patterns[:3])
    yield one_line(row.meaning)
