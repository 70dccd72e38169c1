"""A robot's opinion of a call on which the card is silent: how much worse it is expected to score.

The unseen cards are dealt to fit the auction, and robots bid each layout to the end after each call. A
network counts the tricks, since the solver would keep a pupil waiting. One question always has one answer.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Literal

from ..bidding.engine.choosing import choose
from ..bidding.engine.estimate.open_hands import OpenHands
from ..bidding.engine.estimate.tricks import Tricks, luck
from ..bidding.engine.inference.dealing import layouts
from ..bidding.engine.inference.position import Position
from ..bidding.engine.language.holding import holding_of
from ..game import SUITS, Auction, Call, Contract, Hand, Strain, Vulnerability, duplicate_score, imps

Grade = Literal["fair", "doubtful", "poor"]
Reader = Callable[[Auction, Vulnerability], Position]
"""The position as the next player sees it, by that side's card."""

DOUBTFUL, POOR = 1.0, 2.0
"""IMPs lost on an average layout."""
MISLEADING = 0.5
"""The same as `POOR`, for a call that misdescribes the hand: robots forgive that more than partners do."""
SURE = 1.5
"""Standard errors by which a loss must pass its line to be held against a call."""
AT_A_TIME, AT_MOST = 12, 48
_MOST_CALLS = 350
"""Early in an auction each layout takes long to bid, so fewer are dealt."""
_PLAYS = 7
"""Each layout is counted so many times, with different luck, since its tricks are only estimated."""
_STRIDES = 3
"""The dealer changes a few cards at a time, so layouts are taken well apart."""


@dataclass(frozen=True)
class Opinion:
    grade: Grade
    rival: Call
    """The call that it was measured against."""
    loss: float
    """IMPs on an average layout; negative if it does better."""
    layouts: int


def opinion(
    read: Reader,
    hand: Hand,
    auction: Auction,
    vul: Vulnerability,
    call: Call,
    rivals: Sequence[Call],
    misleads: bool = False,
    strict: bool = False,
) -> Opinion:
    """Of the next call, against the best of its rivals. Dealing stops once the grade is clear.

    With `strict`, a loss that is clearly over `DOUBTFUL` is already poor.
    """
    dealt = (_Layout(read, hands, auction, vul) for hands in _fitting(read(auction, vul), hand))
    rival = rivals[0]
    if len(rivals) > 1:
        # The best of several looks better than it is on the layouts that chose it, so those are set aside.
        trials = list(islice(dealt, AT_A_TIME))
        rival = max(rivals, key=lambda each: fmean(trial.gain(each, rivals[0]) for trial in trials))
    line, losses = MISLEADING if misleads else DOUBTFUL if strict else POOR, []
    calls = 0
    while True:
        for layout in islice(dealt, AT_A_TIME):
            losses.append(layout.gain(rival, call))
            calls += layout.calls_made
        loss, doubt = fmean(losses), SURE * stdev(losses) / sqrt(len(losses))
        # An early look has to be the more convincing, or one of them would be wrong by chance.
        is_clear = loss - 1.5 * doubt > line or loss + doubt < line
        if is_clear or len(losses) >= AT_MOST or calls >= _MOST_CALLS:
            break
    is_doubtful = misleads or (loss > DOUBTFUL and loss > doubt)
    is_poor = loss > line and loss - doubt > line / 2
    return Opinion("poor" if is_poor else "doubtful" if is_doubtful else "fair", rival, loss, len(losses))


def _fitting(at: Position, hand: Hand) -> Iterator[list[Hand]]:
    """The caller's hand first, then clockwise. Partner is believed whenever some nearby layout allows it."""
    pictures = [player.picture for player in (at.lho, at.partner, at.rho)]
    dealt = layouts(hand, pictures, Random(f"{hand} {at.auction}"))
    while True:
        near = [list(map(Hand, layout)) for layout in islice(dealt, _STRIDES)]
        yield next((hands for hands in reversed(near) if pictures[1].admits(hands[2])), near[-1])


class _Layout:
    def __init__(self, read: Reader, hands: list[Hand], auction: Auction, vul: Vulnerability) -> None:
        self._read, self._auction, self._vul = read, auction, vul
        self._hands = {auction.turn.after(turns): hand for turns, hand in enumerate(hands)}
        self.calls_made = 0
        self._scores: dict[Call, list[int]] = {}

    def gain(self, call: Call, other: Call) -> float:
        """In IMPs, of one call over the other."""
        pairs = zip(self._scores_after(call), self._scores_after(other), strict=True)
        return fmean(imps(one - two) for one, two in pairs)

    def _scores_after(self, call: Call) -> list[int]:
        if call not in self._scores:
            auction = self._auction.after(call)
            while not auction.is_over:
                at, hand = self._read(auction, self._vul), holding_of(self._hands[auction.turn])
                auction = auction.after(choose(at, hand, simulating=False).rule.call)
            self.calls_made += len(auction.calls) - len(self._auction.calls)
            self._scores[call] = self._played(auction.contract) if auction.contract else [0] * _PLAYS
        return self._scores[call]

    def _played(self, contract: Contract) -> list[int]:
        declarer, strain = contract.declarer, contract.strain
        hands = [self._hands[declarer.after(turns)] for turns in range(4)]
        tricks = OpenHands([hand.holdings for hand in hands]).tricks(strain)
        most = 13 - _top_losers(hands, strain)
        if _is_asking_for_it(contract, tricks, most):
            contract = replace(contract, doubled=1)
        sign, vulnerable = 1 if declarer.side == self._auction.turn.side else -1, self._vul.includes(declarer)
        taken = (min(most, tricks.taken(each)) for each in luck(strain, _PLAYS))
        return [sign * duplicate_score(contract, each, vulnerable) for each in taken]


def _is_asking_for_it(contract: Contract, tricks: Tricks, most: int) -> bool:
    """Robots believe their opponents, and so let off a wild contract that people would double."""
    short = contract.tricks_needed - min(most, tricks.mean)
    return not contract.doubled and short > (2.5 if contract.level > 3 else 3.5)


def _top_losers(hands: Sequence[Hand], strain: Strain) -> int:
    """Aces and ace-kings that the defence can cash. The network blurs these, and a slam turns on them."""
    declarer, left, dummy, right = (holding_of(hand).suits for hand in hands)
    losers = 0
    for suit in SUITS:
        tops = max(held.ace + (held.ace & held.king) for held in (left[suit], right[suit]))
        ruffs = strain not in (suit, Strain.NOTRUMP)
        losers += min(tops, declarer[suit].length, dummy[suit].length) if ruffs else tops
    return losers
