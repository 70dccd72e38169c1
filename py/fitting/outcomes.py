"""Makes each of judgement's close calls in turn, bids the deal out, and keeps the contracts in the cache.

PYTHONPATH=py python -m fitting.outcomes SEED [--deals N]
"""

import argparse
import json
import os
from collections.abc import Iterator
from random import Random
from typing import TypedDict

from bench.boards import BBA_CARD, CACHE, card_named
from bench.epbot_driver import EPBot
from bridgecard.bidding import Bidder
from bridgecard.bidding.engine.book import book_rules
from bridgecard.bidding.engine.choosing import choose
from bridgecard.bidding.engine.language.holding import holding_of
from bridgecard.bidding.engine.language.offer import Offer
from bridgecard.bidding.judgement import natural_rules
from bridgecard.bidding.judgement.prospect import Prospect
from bridgecard.bidding.judgement.scores import Scores
from bridgecard.bidding.judgement.weighing import contenders
from bridgecard.bidding.selfplay import Table
from bridgecard.game import SEATS, Auction, Call, Deal, Hand, Vulnerability

KEPT = CACHE / "outcomes"


class Decision(TypedDict):
    deal: str
    dealer: str
    vul: str
    made: int
    """The number of calls before it."""
    auctions: list[str]
    """For each call, how the auction ended."""


def decisions() -> list[Decision]:
    return [json.loads(line) for file in sorted(KEPT.iterdir()) for line in file.read_text().splitlines()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", help="names the file; runs with different seeds can go side by side")
    parser.add_argument("--deals", type=int, default=20000)
    args = parser.parse_args()
    bidder = Bidder(card_named("bba"))

    def robot(hand: Hand, auction: Auction, vul: Vulnerability) -> Call:
        return choose(bidder.position(auction, vul), holding_of(hand), simulating=False).rule.call

    # Like people, EPBot does not always hold what our rules expect.
    stranger = EPBot(BBA_CARD.read_text("utf-8-sig")) if os.environ.get("EPBOT_LIB") else robot
    KEPT.mkdir(exist_ok=True)
    with (KEPT / f"{args.seed}.jsonl").open("w", buffering=1) as kept:
        for number in range(args.deals):
            random = Random(f"outcomes {args.seed} {number}")
            deal, dealer, vul = Deal.random(random), random.choice(SEATS), random.choice(list(Vulnerability))
            table = Table(robot, stranger if number % 2 else robot)
            auction = table.bid(deal, dealer, vul)
            for decision in _decisions(bidder, table, deal, auction, vul):
                print(json.dumps(decision), file=kept)


def weighed(
    bidder: Bidder, held: Hand, before: Auction, vul: Vulnerability
) -> tuple[Scores, dict[Offer, Prospect]] | None:
    """The calls that judgement has in the running, if it has a choice."""
    at, hand = bidder.position(before, vul), holding_of(held)
    agreed = any(rule.shows.holds(hand) for rule in at.derived(book_rules))
    permitted = [] if agreed else [offer for offer in at.derived(natural_rules) if offer.shows.holds(hand)]
    if len(permitted) < 2:
        return None
    scores = Scores(at, hand)
    close = contenders(scores, permitted)
    return (scores, close) if len(close) > 1 else None


def _decisions(
    bidder: Bidder, table: Table, deal: Deal, auction: Auction, vul: Vulnerability
) -> Iterator[Decision]:
    for made, call in enumerate(auction.calls):
        before = Auction(auction.dealer, auction.calls[:made])
        held = deal[before.turn]
        if table[before.turn.side] is not table.north_south:
            continue
        if not (choice := weighed(bidder, held, before, vul)):
            continue
        ends = [
            auction if each.call == call else table.finish(deal, before.after(each.call), vul)
            for each in choice[1]
        ]
        yield Decision(
            deal=str(deal),
            dealer=str(auction.dealer),
            vul=str(vul),
            made=made,
            auctions=list(map(str, ends)),
        )


if __name__ == "__main__":
    main()
