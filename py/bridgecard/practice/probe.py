"""What the robots call next, on many deals that fit an auction."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random

from ..bidding import Bidder
from ..bidding.engine.choosing import choose
from ..bidding.engine.language.holding import holding_of
from ..card import ConventionCard
from ..game import IMPS, SUITS, Auction, BridgeError, Call, Deal, Hand, Scoring, Seat, Vulnerability
from .auctions import Path, Tree

_HANDS_A_SEAT = 300
_FAILURES_IN_A_ROW = 12


@dataclass(frozen=True)
class Row:
    call: Call
    meaning: str
    hands: list[Hand]

    @property
    def hcp(self) -> tuple[int, int]:
        points = [hand.hcp for hand in self.hands]
        return min(points), max(points)

    @property
    def lengths(self) -> list[tuple[int, int]]:
        """Spades first."""
        held = ([hand.lengths[suit] for hand in self.hands] for suit in reversed(SUITS))
        return [(min(each), max(each)) for each in held]

    @property
    def patterns(self) -> list[tuple[str, int]]:
        """The commonest first."""
        return Counter("".join(map(str, sorted(hand.lengths)[::-1])) for hand in self.hands).most_common()


@dataclass(frozen=True)
class Probe:
    rows: list[Row]
    as_robots_bid: bool
    """False when robots seldom or never bid so, and the hands only fit what the calls show."""


def probe(
    card: ConventionCard,
    auction: Auction,
    vul: Vulnerability,
    boards: int,
    seed: int = 0,
    scoring: Scoring = IMPS,
) -> Probe:
    if auction.is_over:
        raise BridgeError("The auction is already over, so there is no next call.")
    path = Path(Tree(card, scoring=scoring), auction, vul)
    for as_robots_bid in (True, False):
        deals = list(islice(_deals(path, Random(seed), as_robots_bid), boards))
        if len(deals) == boards:
            break
    else:
        raise BridgeError("No deal fits this auction: together its calls show more than the pack holds.")
    by_call: dict[Call, list[Hand]] = {}
    for deal in deals:
        hand = deal[auction.turn]
        by_call.setdefault(choose(path.end, holding_of(hand)).rule.call, []).append(hand)
    bidder, in_order = Bidder(card, scoring=scoring), filter(by_call.__contains__, auction.legal_calls())
    rows = [Row(call, bidder.call(by_call[call][0], auction, vul).text, by_call[call]) for call in in_order]
    return Probe(rows, as_robots_bid)


def _deals(path: Path, generator: Random, as_robots_bid: bool) -> Iterator[Deal]:
    if as_robots_bid:
        yield from path.fair_deals(generator)
    failures = 0
    while failures < _FAILURES_IN_A_ROW:
        if as_robots_bid:
            deal = path.deal(generator, _HANDS_A_SEAT, usual=False)
        else:
            deal = path.deal_as_shown(generator, _HANDS_A_SEAT)
        failures = failures + 1 if isinstance(deal, Seat) else 0
        if isinstance(deal, Deal):
            yield deal
