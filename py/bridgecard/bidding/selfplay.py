"""Robots bidding whole deals."""

from collections.abc import Callable
from typing import NamedTuple

from bridgecard.game import PASS, Auction, Call, Deal, Hand, Seat, Vulnerability

from .bidder import Bidder

Caller = Callable[[Hand, Auction, Vulnerability], Call]


class Table(NamedTuple):
    north_south: Caller
    east_west: Caller

    def bid(self, deal: Deal, dealer: Seat, vul: Vulnerability) -> Auction:
        return self.finish(deal, Auction(dealer), vul)

    def finish(self, deal: Deal, auction: Auction, vul: Vulnerability) -> Auction:
        while not auction.is_over:
            seat = auction.turn
            auction = auction.after(self[seat.side](deal[seat], auction, vul))
        return auction


def caller(bidder: Bidder) -> Caller:
    return lambda hand, auction, vul: bidder.choice(hand, auction, vul).rule.call


def silent(hand: Hand, auction: Auction, vul: Vulnerability) -> Call:
    return PASS
