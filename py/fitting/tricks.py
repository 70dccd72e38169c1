"""Fits spec/bidding/tricks.json: the tricks that each side takes, from one hand and the auction so far.

PYTHONPATH=py python -m fitting.tricks [--dealt N]
"""

import argparse
import os
from random import Random

import torch
from torch import Tensor, nn

from bench.boards import BBA_CARD, boards, card_named
from bench.epbot_driver import EPBot
from bridgecard.bidding import Bidder
from bridgecard.bidding.engine.estimate.outlook import inputs, outlook
from bridgecard.bidding.engine.language.holding import holding_of
from bridgecard.bidding.selfplay import Table, caller
from bridgecard.game import SEATS, Auction, Vulnerability

from .open_hands import dealt, taught
from .training import fit, network, normal_loss, save

_SUIT, _DEAL, _SIDE, _TRUMP, _MIX = 19, 4, 16, 14, 24
_LAYERS = {
    "side_suit": (_SUIT, _SIDE),
    "trump_suit": (_SUIT, _TRUMP),
    "suit": (_DEAL + _SIDE + _TRUMP, _MIX),
    "suit_out": (_MIX, 4),
    "notrump": (_DEAL + _SIDE, _MIX),
    "notrump_out": (_MIX, 4),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--solved", type=int, default=6000, help="boards of the corpus")
    parser.add_argument("--dealt", type=int, default=10000, help="further deals, model-labelled")
    parser.add_argument("--stored", action="store_true", help="read BBA's auctions: for a first fit")
    parser.add_argument("--steps", type=int, default=8000)
    args = parser.parse_args()
    solved = boards("slams", 600) + boards("boards", args.solved)
    deals = dealt("tricks", args.dealt)
    mean, spread = taught(deals) if deals else (torch.zeros(0, 4, 5),) * 2
    tricks = torch.cat([mean, torch.tensor([board.tricks for board in solved])])
    variance = torch.cat([spread**2, torch.zeros(len(solved), 4, 5)])
    bidder, generator = Bidder(card_named("bba")), Random(0)
    # Like people, EPBot does not always hold what our rules expect.
    opponents = EPBot(BBA_CARD.read_text("utf-8-sig")) if os.environ.get("EPBOT_LIB") else caller(bidder)
    tables = (Table(caller(bidder), caller(bidder)), Table(caller(bidder), opponents))
    seen, places = [], []
    for number, deal in enumerate(deals + [board.deal for board in solved]):
        vul = generator.choice(list(Vulnerability))
        if args.stored:
            stored = solved[number].bba
            auction = Auction.parse(stored.get("2/1") or stored["2/1 ns alone"], solved[number].dealer)
        else:
            auction = tables[number % 2].bid(deal, generator.choice(SEATS), vul)
        for made in range(1, len(auction.calls)):
            before = Auction(auction.dealer, auction.calls[:made])
            at, hand = bidder.position(before, vul), holding_of(deal[before.turn])
            # The slam deals were picked for their strength, which only their later calls have shown.
            picked = 0 <= number - len(deals) < 600
            ours = args.stored or number % 2 == 0 or before.turn.side == 0
            if at.calls and ours and not (picked and (len(at.calls) < 6 or before.turn.side)):
                whole, suits = inputs(at, hand, outlook(at, hand))
                seen.append([*whole, *(value for suit in suits for value in suit)])
                places.append((number, before.turn))
    rows, (numbers, seats) = torch.tensor(seen, dtype=torch.float32), torch.tensor(places).T

    def by_side(table: Tensor) -> Tensor:
        """Ours then theirs, each the mean of its two declarers."""
        return torch.stack(
            [
                (table[numbers, (seats + side) % 4] + table[numbers, (seats + side + 2) % 4]) / 2
                for side in (0, 1)
            ],
            -1,
        )

    target, doubt = by_side(tricks), by_side(variance)
    net = network(_LAYERS)
    fit(
        net,
        lambda some: normal_loss(*_tricks(net, rows[some]), target[some], doubt[some]),
        len(rows),
        args.steps,
        0.03,
    )
    save(net, "tricks")


def _tricks(net: nn.ModuleDict, rows: Tensor) -> tuple[Tensor, Tensor]:
    """As bidding/engine/estimate/tricks.py works it out."""
    whole, suits = rows[:, None, :_DEAL], rows[:, _DEAL:].view(-1, 4, _SUIT)
    side = net["side_suit"](suits).relu()
    every = side.sum(1, keepdim=True)
    seen = torch.cat([whole.expand(-1, 4, -1), every - side, net["trump_suit"](suits).relu()], -1)
    notrump = net["notrump_out"](net["notrump"](torch.cat([whole, every], -1)).relu())
    out = torch.cat([net["suit_out"](net["suit"](seen).relu()), notrump], 1)
    return 6.5 + 2 * out[..., ::2], out[..., 1::2]


if __name__ == "__main__":
    main()
