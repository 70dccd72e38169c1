"""A duplicate match between two cards, scored double dummy."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev

from bridgecard.bidding import Bidder
from bridgecard.bidding.engine.language.settings import Agreements
from bridgecard.bidding.selfplay import Table, caller
from bridgecard.card import ConventionCard
from bridgecard.game import (
    IMPS,
    Auction,
    Contract,
    Deal,
    Scoring,
    Seat,
    Strain,
    Vulnerability,
    duplicate_score,
)
from bridgecard.game.board import dealer_of, vulnerability_of
from bridgecard.game.tricks import Play
from bridgecard.play.analysis import declarer_tricks
from bridgecard.play.solver import Solving

ERRORS = 2
"""The standard errors within which the true figure lies, nineteen times in twenty."""


@dataclass(frozen=True)
class Result:
    number: int
    deal: Deal
    vul: Vulnerability
    auctions: tuple[Auction, Auction]
    """The first card sits North-South in the first, and East-West in the second."""
    won: int
    """By the first card: IMPs, or at matchpoints 1 for the better score and -1 for the worse."""
    cause: tuple[str, str] | None
    """Each card's call and rule where the two auctions part."""
    scores: tuple[int, ...]
    """North-South's at each table; none where the contracts are the same."""


class Match:
    def __init__(
        self, first: ConventionCard, second: ConventionCard | Agreements, seed: int, scoring: Scoring = IMPS
    ) -> None:
        self.seed, self.scoring = seed, scoring
        self.bidders = (Bidder(first, second, scoring=scoring), Bidder(second, first, scoring=scoring))

    def play(self, number: int) -> Solving[Result]:
        """A board depends only on the seed and its number, however the work is shared out."""
        deal = Deal.random(Random(f"{self.seed} {number}"))
        dealer, vul = dealer_of(number), vulnerability_of(number)
        first, second = map(caller, self.bidders)
        auctions = (Table(first, second).bid(deal, dealer, vul), Table(second, first).bid(deal, dealer, vul))
        cause = self._cause(deal, vul, *auctions)
        scores = yield from scores_of(deal, vul, *auctions)
        won = self.scoring.gain(scores[0] - scores[1]) if scores else 0
        return Result(number, deal, vul, auctions, won, cause, scores)

    def _cause(self, deal: Deal, vul: Vulnerability, one: Auction, other: Auction) -> tuple[str, str] | None:
        if one == other:
            return None
        before = parting(one, other)
        first, second = (bidder.choice(deal[before.turn], before, vul).rule for bidder in self.bidders)
        return f"{first.call.symbol} ({first.text})", f"{second.call.symbol} ({second.text})"


def parting(one: Auction, other: Auction) -> Auction:
    """The calls that two different auctions share."""
    pairs = enumerate(zip(one.calls, other.calls, strict=False))
    return Auction(one.dealer, one.calls[: next(index for index, (left, right) in pairs if left != right)])


def scores_of(deal: Deal, vul: Vulnerability, one: Auction, other: Auction) -> Solving[tuple[int, ...]]:
    """North-South's, where the contracts differ. Only what is needed is solved."""
    tricks: dict[tuple[Strain, Seat], int] = {}
    scores = []
    for contract in (one.contract, other.contract) if one.contract != other.contract else ():
        if contract is None:
            scores.append(0)
            continue
        played = contract.strain, contract.declarer
        if played not in tricks:
            tricks[played] = yield from declarer_tricks(deal, Play.start(Contract(3, *played)))
        points = duplicate_score(contract, tricks[played], vul.includes(contract.declarer))
        scores.append(-points if contract.declarer.side else points)
    return tuple(scores)


def mean_and_error(won: Sequence[int]) -> tuple[float, float]:
    return fmean(won), stdev(won) / sqrt(len(won)) if len(won) > 1 else float("inf")


def is_more_than_luck(mean: float, error: float) -> bool:
    return abs(mean) > ERRORS * error


def causes(results: Sequence[Result]) -> Iterator[tuple[tuple[str, str], list[Result]]]:
    """The boards that swung, grouped by the rules at which the auctions parted, the largest first."""
    groups: dict[tuple[str, str], list[Result]] = {}
    for result in results:
        if result.cause and result.won:
            groups.setdefault(result.cause, []).append(result)
    yield from sorted(groups.items(), key=lambda group: -abs(sum(result.won for result in group[1])))
