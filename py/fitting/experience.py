"""Fits spec/bidding/experience.json to the decisions that `fitting.outcomes` has kept.

PYTHONPATH=py python -m fitting.experience

The tricks of each contract are model-labelled, by `fitting.open_hands`.
"""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from bench.boards import card_named
from bridgecard.bidding import Bidder
from bridgecard.bidding.engine.estimate.tricks import Tricks, luck
from bridgecard.bidding.judgement.experience import inputs
from bridgecard.game import Auction, Deal, Seat, Vulnerability, duplicate_score, imps

from .open_hands import taught
from .outcomes import Decision, decisions, weighed
from .training import fit, network, save

_PLAYS, _HIDDEN, _STEPS, _DECAY = 16, 32, 1500, 0.7
_BOARD = 4
"""The IMPs that beating a board at matchpoints counts for."""
_LOST_TRUST = 3
"""The IMPs that it costs, beside the score, to double a contract that makes."""


class Row(NamedTuple):
    seen: list[list[float]]
    gains: list[list[float]]
    """For each call, over the first: IMPs, matchpoints, and doubles that failed."""


def main() -> None:
    columns = zip(*rows(decisions()), strict=True)
    seen, gains = (
        pad_sequence([torch.tensor(row, dtype=torch.float32) for row in each], True) for each in columns
    )
    save(fitted(seen, gains), "experience")


def fitted(
    seen: Tensor, gains: Tensor, hidden: int = _HIDDEN, steps: int = _STEPS, decay: float = _DECAY
) -> nn.ModuleDict:
    count, made = seen.shape[-1], seen.any(-1, keepdim=True)
    wanted = gains[..., :2] * torch.tensor([1, _BOARD]) - _LOST_TRUST * gains[..., 2:]
    net = network({"hidden": (count, hidden), "out": (count + hidden, 2)})
    fit(
        net, lambda at: ((worths(net, seen[at]) - wanted[at]) ** 2 * made[at]).mean(), len(seen), steps, decay
    )
    return net


def worths(net: nn.ModuleDict, seen: Tensor) -> Tensor:
    """Over the first call, as judgement/experience.py works them out."""
    each: Tensor = seen[..., :1] + net["out"](torch.cat([seen, net["hidden"](seen).relu()], -1))
    return each - each[:, :1]


def rows(kept: Sequence[Decision]) -> Iterator[Row]:
    """The calls are weighed afresh, so decisions kept under earlier rules still serve."""
    bidder = Bidder(card_named("bba"))
    deals = [Deal.parse(each["deal"]) for each in kept]
    for decision, deal, means, spreads in zip(
        kept, deals, *(each.tolist() for each in taught(deals)), strict=True
    ):
        made, vul = decision["made"], Vulnerability.parse(decision["vul"])
        auctions = [Auction.parse(text, Seat.parse(decision["dealer"])) for text in decision["auctions"]]
        ends, before = (
            {end.calls[made]: end for end in auctions},
            Auction(auctions[0].dealer, auctions[0].calls[:made]),
        )
        if not (choice := weighed(bidder, deal[before.turn], before, vul)):
            continue
        tried = {offer: prospect for offer, prospect in choice[1].items() if offer.call in ends}
        if len(tried) > 1:
            tricks = [list(map(Tricks, *each)) for each in zip(means, spreads, strict=True)]
            results = [_played(ends[offer.call], tricks, vul, before.turn.side) for offer in tried]
            yield Row(inputs(choice[0], tried), [_gains(each, results[0]) for each in results])


def _played(
    auction: Auction, tricks: list[list[Tricks]], vul: Vulnerability, side: int
) -> tuple[list[int], float]:
    """This side's score in each play, and how often its double fails."""
    contract = auction.contract
    if contract is None:
        return [0] * _PLAYS, 0
    taken = map(tricks[contract.declarer][contract.strain].taken, luck(contract.strain, _PLAYS))
    scores = [duplicate_score(contract, each, vul.includes(contract.declarer)) for each in taken]
    if contract.declarer.side == side:
        return scores, 0
    return [-each for each in scores], bool(contract.doubled) * fmean(each > 0 for each in scores)


def _gains(result: tuple[list[int], float], first: tuple[list[int], float]) -> list[float]:
    swings = [score - other for score, other in zip(result[0], first[0], strict=True)]
    return [fmean(map(imps, swings)), fmean((each > 0) - (each < 0) for each in swings), result[1] - first[1]]


if __name__ == "__main__":
    main()
