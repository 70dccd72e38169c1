"""Fits spec/bidding/open_hands.json: declarer's tricks, from all four hands.

PYTHONPATH=py python -m fitting.open_hands

It uses the corpus and whatever `fitting.solving` has kept. The other scripts label their deals with it.
"""

import argparse
from collections.abc import Sequence
from random import Random

import torch
from torch import Tensor, nn

from bench.boards import boards
from bridgecard.bidding.engine.estimate.open_hands import HOLDING_INPUTS, holding_inputs, told_apart
from bridgecard.game import Deal

from .solving import solved
from .training import fit, load, network, normal_loss, save

_SUIT, _SIDE, _MIX = 48, 24, 40
_LAYERS = {
    "suit": (4 * HOLDING_INPUTS, _SUIT),
    "side": (_SUIT, _SIDE),
    "trump": (_SUIT, _SIDE),
    "mix": (2 * _SIDE, _MIX),
    "suit_out": (_MIX, 2),
    "notrump": (_SIDE, _MIX),
    "notrump_out": (_MIX, 2),
}


def taught(deals: Sequence[Deal]) -> tuple[Tensor, Tensor]:
    """Mean and spread of the tricks, by deal, declarer and strain."""
    with torch.no_grad():
        mean, log_spread = _tricks(load("open_hands"), _by_declarer(deals))
    return mean.view(-1, 4, 5), log_spread.exp().view(-1, 4, 5)


def dealt(seed: str, count: int) -> list[Deal]:
    return [Deal.random(Random(f"{seed} {number}")) for number in range(count)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=30000)
    corpus = boards("slams", 600) + boards("boards", 6000)
    deals, tables = zip(*solved(), *((board.deal, board.tricks) for board in corpus), strict=True)
    cards, tricks = _by_declarer(deals), torch.tensor(tables, dtype=torch.float32).view(-1, 5)
    net, steps = network(_LAYERS), parser.parse_args().steps
    fit(
        net,
        lambda rows: normal_loss(*_tricks(net, cards[rows]), tricks[rows]),
        len(cards),
        steps,
        0.12,
        0.005,
        128,
    )
    save(net, "open_hands")
    held = len(cards) // 20
    errors = (_tricks(net, cards[-held:])[0] - tricks[-held:]) ** 2
    suits, notrump = errors[:, :4].mean().sqrt(), errors[:, 4].mean().sqrt()
    print(f"{len(deals)} deals. On those held back: off by {suits:.2f} in a suit, {notrump:.2f} at notrump")


def _by_declarer(deals: Sequence[Deal]) -> Tensor:
    """For each deal and declarer, each suit's holdings from declarer round to declarer's right."""
    every = torch.tensor([holding_inputs(*told_apart(holding << 2)) for holding in range(1 << 13)])
    suit = every[torch.tensor([[hand.holdings for hand in deal.hands] for deal in deals]) >> 2]
    turned = torch.stack([suit.roll(-declarer, 1) for declarer in range(4)], 1)
    return turned.transpose(2, 3).reshape(-1, 4, 4 * HOLDING_INPUTS)


def _tricks(net: nn.ModuleDict, cards: Tensor) -> tuple[Tensor, Tensor]:
    """As bidding/engine/estimate/open_hands.py works it out."""
    suits = net["suit"](cards).relu()
    side = net["side"](suits).relu()
    every = side.sum(1, keepdim=True)
    trumps = net["suit_out"](net["mix"](torch.cat([every - side, net["trump"](suits).relu()], -1)).relu())
    out = torch.cat([trumps, net["notrump_out"](net["notrump"](every).relu())], 1)
    return 6.5 + 2 * out[..., 0], out[..., 1]


if __name__ == "__main__":
    main()
