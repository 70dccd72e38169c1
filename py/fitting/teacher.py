"""A stand-in for the solver that sees all four hands, so fitting can use more deals than can be solved."""

from collections.abc import Sequence
from random import Random

import torch
from torch import Tensor, nn

from bench.boards import CACHE, boards
from bridgecard.game import Deal

from .training import fit, network, normal_loss

_LAYERS = {
    "suit": (4 * 16, 96),
    "side": (96, 48),
    "trump": (96, 48),
    "mix": (96, 96),
    "mix_notrump": (48, 64),
    "out": (96, 2),
    "out_notrump": (64, 2),
}


def taught(deals: Sequence[Deal]) -> tuple[Tensor, Tensor]:
    """Mean and spread of the tricks, by deal, declarer and strain."""
    net, kept = network(_LAYERS), CACHE / "teacher.pt"
    if kept.exists():
        net.load_state_dict(torch.load(kept))
    else:
        _fit(net)
        torch.save(net.state_dict(), kept)
    with torch.no_grad():
        mean, log_spread = _tricks(net, _by_declarer(deals))
    return mean.view(-1, 4, 5), log_spread.exp().view(-1, 4, 5)


def dealt(seed: str, count: int) -> list[Deal]:
    return [Deal.random(Random(f"{seed} {number}")) for number in range(count)]


def _fit(net: nn.ModuleDict) -> None:
    solved = boards("slams", 600) + boards("boards", 6000)
    cards = _by_declarer([board.deal for board in solved])
    tricks = torch.tensor([board.tricks for board in solved], dtype=torch.float32).view(-1, 5)
    fit(
        net,
        lambda rows: normal_loss(*_tricks(net, cards[rows]), tricks[rows]),
        len(cards),
        5000,
        0.35,
        0.006,
        128,
    )


def _by_declarer(deals: Sequence[Deal]) -> Tensor:
    """For each deal and declarer, each suit's holdings from declarer round to declarer's right."""
    holdings = torch.tensor([[hand.holdings for hand in deal.hands] for deal in deals])
    cards = (holdings[..., None] >> torch.arange(14, 1, -1) & 1).float()
    length = cards.sum(-1, keepdim=True)
    points = (cards[..., :4] * torch.tensor([4, 3, 2, 1])).sum(-1, keepdim=True)
    suit = torch.cat(
        [cards[..., :7], (length > torch.arange(7)).float() - 0.5, length / 2 - 1.6, points / 3 - 0.8], -1
    )
    turned = torch.stack([suit.roll(-declarer, 1) for declarer in range(4)], 1)
    return turned.transpose(2, 3).reshape(-1, 4, 4 * 16)


def _tricks(net: nn.ModuleDict, cards: Tensor) -> tuple[Tensor, Tensor]:
    suits = net["suit"](cards).relu()
    side = net["side"](suits).relu()
    every = side.sum(1, keepdim=True)
    trumps = net["out"](net["mix"](torch.cat([every - side, net["trump"](suits).relu()], -1)).relu())
    out = torch.cat([trumps, net["out_notrump"](net["mix_notrump"](every).relu())], 1)
    return 6.5 + 2 * out[..., 0], out[..., 1]
