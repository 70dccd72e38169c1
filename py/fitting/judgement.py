"""Fits spec/bidding/judgement.json to the results of fitting.trials.

PYTHONPATH=py python -m fitting.judgement NAME...
"""

import argparse
import json
import sys
from functools import cache
from typing import Any

import torch
from torch import Tensor

from bench.boards import card_named
from bridgecard.bidding import Bidder
from bridgecard.game import Auction, Contract, Deal, Seat, Vulnerability, duplicate_score, imps

from .teacher import taught
from .training import network, save
from .trials import TRIALS, considered

_CALLS, _DRAWS, _FOLDS = 4, 24, 5
# Results are so noisy that a network fitted to them did worse on unseen deals than this straight line.
_RIDGE = 100


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+")
    columns = zip(*map(_results, parser.parse_args().names), strict=True)
    _fit(*(torch.cat(column) for column in columns))


def _fit(inputs: Tensor, behind: Tensor, tried: Tensor, won: Tensor) -> None:
    def centred(values: Tensor) -> Tensor:
        """Only the differences between the calls of one decision matter."""
        mask = tried[..., None]
        return (values - (values * mask).sum(1, keepdim=True) / mask.sum(1, keepdim=True)) * mask

    seen, surprise = centred(inputs), centred((won + behind)[..., None])

    def weights(rows: Tensor) -> Tensor:
        left, right = seen[rows].flatten(0, 1), surprise[rows].flatten()
        return torch.linalg.solve(left.T @ left + _RIDGE * torch.eye(left.shape[1]), left.T @ right)

    folds, gains = torch.arange(len(won)) * _FOLDS // len(won), []
    for rows in (folds == fold for fold in range(_FOLDS)):
        worth = inputs[rows] @ weights(~rows) - behind[rows] - 99 * (1 - tried[rows])
        gains.append(won[rows].gather(1, worth.argmax(1, keepdim=True)))
    print(
        f"{len(won)} decisions; IMPs gained on each, unseen: {torch.cat(gains).mean():.3f}", file=sys.stderr
    )
    net = network({"correction": (inputs.shape[-1], 1)})
    net["correction"].weight.data, net["correction"].bias.data = weights(folds >= 0)[None], torch.zeros(1)
    save(net, "judgement")


def _results(name: str) -> tuple[Tensor, ...]:
    """For each decision and call: the inputs, how far behind it was, whether it was tried, the IMPs won."""
    bidder = Bidder(card_named("bba"))
    trials = [json.loads(line) for line in (TRIALS / f"{name}.jsonl").read_text().split("\n")[:-1]]
    deals = [Deal.parse(trial["deal"]) for trial in trials]
    mean, spread = taught(deals)
    kept = [
        row for each in zip(trials, deals, mean, spread, strict=True) if (row := _decision(bidder, *each))
    ]
    return tuple(torch.stack(column) for column in zip(*kept, strict=True))


def _decision(
    bidder: Bidder, trial: dict[str, Any], deal: Deal, mean: Tensor, spread: Tensor
) -> list[Tensor]:
    dealer, vul, made = Seat.parse(trial["dealer"]), Vulnerability.parse(trial["vul"]), trial["made"]
    ends = {end.calls[made]: end for end in (Auction.parse(text, dealer) for text in trial["auctions"])}
    before = Auction(dealer, next(iter(ends.values())).calls[:made])
    calls = [each for each in considered(bidder, deal, before, vul) if each.offer.call in ends][:_CALLS]
    if len(calls) < 2:
        return []
    # Luck that the teacher cannot see is mostly shared by a side's contracts, and is the other side's loss.
    luck = 0.7 * torch.randn(_DRAWS, 1, 1) * torch.tensor([1, -1, 1, -1])[:, None] + 0.7 * torch.randn(
        _DRAWS, 1, 5
    )
    tricks = (mean + spread * luck).round().clamp(0, 13).int().tolist()
    contracts = [ends[each.offer.call].contract for each in calls]
    scores = [[_score(contract, draw, vul) for draw in tricks] for contract in contracts]
    won = [
        sum(imps(one - first) for one, first in zip(row, scores[0], strict=True)) / _DRAWS for row in scores
    ]
    columns = ([each.inputs for each in calls], [each.behind for each in calls], [1] * len(calls), won)
    tensors = [torch.tensor(column, dtype=torch.float32) for column in columns]
    return [torch.cat([each, torch.zeros(_CALLS - len(calls), *each.shape[1:])]) for each in tensors]


def _score(contract: Contract | None, tricks: list[list[int]], vul: Vulnerability) -> int:
    return _north_south(contract, tricks[contract.declarer][contract.strain], vul) if contract else 0


@cache
def _north_south(contract: Contract, tricks: int, vul: Vulnerability) -> int:
    score = duplicate_score(contract, tricks, vul.includes(contract.declarer))
    return -score if contract.declarer.side else score


if __name__ == "__main__":
    main()
