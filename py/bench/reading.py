"""Prints self-play boards with all four hands, for a reader to mark the calls that no teacher accepts."""

import argparse
import sys
from collections.abc import Callable

from bridgecard.bidding import Bidder
from bridgecard.bidding.engine.language.offer import Offer
from bridgecard.bidding.selfplay import Table, caller
from bridgecard.cli.scoring import add_scoring, scoring_in
from bridgecard.game import IMPS, PASS, SEATS, Auction

from .boards import SETS_HELP, Solved, boards, card_named
from .trouble import BBA_SYSTEMS

_KINDS: dict[str, Callable[[Auction], bool]] = {
    "all": lambda auction: True,
    "contested": lambda auction: len(_sides(auction)) == 2,
    "uncontested": lambda auction: len(_sides(auction)) == 1,
}


def _sides(auction: Auction) -> set[int]:
    return {index % 2 for index, call in enumerate(auction.calls) if call != PASS}


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="reading", description=__doc__)
    parser.add_argument("cards", nargs="*", help="stock names or files; each gets its own boards")
    parser.add_argument("--set", default="reading", help=SETS_HELP)
    parser.add_argument("--boards", type=int, default=75, help="for each card")
    parser.add_argument("--only", choices=_KINDS, default="all")
    add_scoring(parser)
    parser.add_argument("--explain", action="store_true", help="give each call's explanation")
    parser.add_argument("--sources", action="store_true", help="mark a judged call ~ and a hole !")
    args = parser.parse_args(argv)
    for number, name in enumerate(args.cards or BBA_SYSTEMS):
        bidder = Bidder(card_named(name), scoring=scoring_in(args) or IMPS)
        table = Table(caller(bidder), caller(bidder))
        for board in boards(args.set, args.boards, number * args.boards):
            auction = table.bid(board.deal, board.dealer, board.vul)
            if _KINDS[args.only](auction):
                print(f"{board.id}, {name}, vulnerable {board.vul}")
                _print(bidder, board, auction, args.explain, args.sources)


def _print(bidder: Bidder, board: Solved, auction: Auction, explain: bool, sources: bool) -> None:
    print(" ", "  ".join(f"{seat!s} {board.deal[seat]} ({board.deal[seat].hcp})" for seat in SEATS))
    calls = []
    for made in range(len(auction.calls)):
        before = Auction(auction.dealer, auction.calls[:made])
        hand = board.deal[before.turn]
        choice, meaning = bidder.choice(hand, before, board.vul), bidder.call(hand, before, board.vul)
        source = "" if not sources else "!" if not choice.fits else "~" * isinstance(choice.rule, Offer)
        said = (
            f" [{meaning.text}] {meaning.reason or ''}"
            if explain
            else f" [{choice.rule.text}]" * meaning.artificial
        )
        calls.append(f"{before.turn!s}:{meaning.call}{source}{said}")
    print(" ", ("\n  " if explain else " ").join(calls), end="\n\n")


if __name__ == "__main__":
    main(sys.argv[1:])
