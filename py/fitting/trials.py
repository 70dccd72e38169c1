"""Tries each natural call that judgement considers, and bids the deal out after it. Feeds fitting.judgement.

PYTHONPATH=py python -m fitting.trials NAME [--deals N]
"""

import argparse
import json
from random import Random

from bench.boards import CACHE, card_named
from bridgecard.bidding import Bidder
from bridgecard.bidding.judgement import natural_rules
from bridgecard.bidding.judgement.offer import Offer
from bridgecard.bidding.judgement.weighing import Weighed, weighed
from bridgecard.bidding.language.holding import holding_of
from bridgecard.bidding.selfplay import Table, caller
from bridgecard.game import SEATS, Auction, Deal, Vulnerability

from .opponents import opponents

TRIALS = CACHE / "trials"
_TRIED = 4


def considered(bidder: Bidder, deal: Deal, auction: Auction, vul: Vulnerability) -> list[Weighed]:
    """The natural calls in the running, best first; none where an agreed rule makes the call."""
    choice = bidder.choice(deal[auction.turn], auction, vul)
    if not choice.fits or not isinstance(choice.rule, Offer):
        return []
    at, hand = bidder.position(auction, vul), holding_of(deal[auction.turn])
    permitted = [offer for offer in at.derived(natural_rules) if offer.shows.holds(hand)]
    return sorted(weighed(at, hand, permitted), key=lambda each: -each.worth) if len(permitted) > 1 else []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="seeds the deals and names the file")
    parser.add_argument("--deals", type=int, default=10000)
    args = parser.parse_args()
    bidder, generator = Bidder(card_named("bba")), Random(args.name)
    table = Table(caller(bidder), opponents(bidder))
    TRIALS.mkdir(parents=True, exist_ok=True)
    with (TRIALS / f"{args.name}.jsonl").open("w") as file:
        for _ in range(args.deals):
            deal, vul = Deal.random(generator), generator.choice(list(Vulnerability))
            auction = table.bid(deal, generator.choice(SEATS), vul)
            for made in range(auction.dealer.side, len(auction.calls), 2):
                before = Auction(auction.dealer, auction.calls[:made])
                calls = [each.offer.call for each in considered(bidder, deal, before, vul)[:_TRIED]]
                if len(calls) > 1:
                    ends = [str(table.finish(deal, before.after(call), vul)) for call in calls]
                    trial = {"deal": str(deal), "dealer": str(auction.dealer), "vul": str(vul), "made": made}
                    print(json.dumps({**trial, "auctions": ends}), file=file, flush=True)


if __name__ == "__main__":
    main()
