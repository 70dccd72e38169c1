"""Fits spec/bidding/slams.json: the chance of a slam, before a key-card ask and after its answers.

PYTHONPATH=py python -m fitting.slams [--dealt N]

It builds on the trick estimator, so run it again after fitting that.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from random import Random

import torch
from torch import nn

from bench.boards import boards, card_named
from bridgecard.bidding import Bidder
from bridgecard.bidding.conventions.slam import asking, asking_style, prospects
from bridgecard.bidding.conventions.slam.inquiry import Inquiry
from bridgecard.bidding.engine.estimate import estimate
from bridgecard.bidding.engine.inference.position import Position
from bridgecard.bidding.engine.language.holding import Holding, holding_of
from bridgecard.bidding.selfplay import Caller, Table, caller, silent
from bridgecard.game import SEATS, Auction, Deal, Seat, Strain, Vulnerability

from .open_hands import dealt, taught
from .training import network, save

_TAUGHT_WEIGHT = 0.3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--solved", type=int, default=6000, help="boards of the corpus")
    parser.add_argument("--slams", type=int, default=400, help="slam deals of the corpus")
    parser.add_argument("--dealt", type=int, default=3000, help="further deals, with the teacher's tricks")
    args = parser.parse_args()
    solved = boards("slams", args.slams) + boards("boards", args.solved)
    deals = [deal for deal in dealt("slams", args.dealt) if _strong_sides(deal)]
    mean, spread = taught(deals)
    needed = torch.tensor([11.5, 12.5])
    made = torch.cat(
        [
            torch.special.ndtr((mean[..., None] - needed) / spread[..., None]),
            (torch.tensor([board.tricks for board in solved])[..., None] > needed).float(),
        ]
    )
    bidder, generator = Bidder(card_named("bba")), Random(0)
    rows: dict[str, list[tuple[list[float], list[float], float]]] = defaultdict(list)
    for number, deal in enumerate(deals + [board.deal for board in solved]):
        weight = _TAUGHT_WEIGHT if number < len(deals) else 1
        for side in _strong_sides(deal):
            for seat, strain, model, seen in _decisions(bidder, deal, side, generator):
                result = (made[number, seat, strain] + made[number, seat.partner, strain]) / 2
                rows[model].append((seen, result.tolist(), weight))
    net = network({model: (len(each[0][0]), 2) for model, each in sorted(rows.items())})
    for model, each in rows.items():
        _fit(model, net[model], *(torch.tensor(column).float() for column in zip(*each, strict=True)))
    save(net, "slams")


def _strong_sides(deal: Deal) -> list[int]:
    def points(seat: Seat) -> int:
        return deal[seat].hcp + sum(max(0, 3 - held) for held in deal[seat].lengths) // 2

    return [seat.side for seat in SEATS[:2] if points(seat) + points(seat.partner) >= 26]


def _decisions(
    bidder: Bidder, deal: Deal, side: int, generator: Random
) -> Iterator[tuple[Seat, Strain, str, list[float]]]:
    """Each point at which a player might ask, with the answers that partner would then give."""
    callers: list[Caller] = [silent, silent]
    callers[side] = caller(bidder)
    vul = Vulnerability.parse("None")
    auction = Table(*callers).bid(deal, SEATS[side + 2 * generator.randrange(2)], vul)
    for made in range(6, len(auction.calls), 2):
        before = Auction(auction.dealer, auction.calls[:made])
        at, seat = bidder.position(before, vul), before.turn
        if not asking.may_explore(at) or (at.last_bid.level < 3 and not at.game_forced):
            continue
        hand, partner = holding_of(deal[seat]), holding_of(deal[seat.partner])
        for strain in prospects.strains(at, hand, Strain.NOTRUMP):
            if estimate(at, hand).ours(strain).mean > 10.6:
                for asked in (None, *_answers(at, hand, partner, strain, generator)):
                    yield (
                        seat,
                        strain,
                        prospects.model(strain, asked),
                        prospects.inputs(at, hand, strain, asked),
                    )


def _answers(
    at: Position, hand: Holding, partner: Holding, strain: Strain, generator: Random
) -> Iterator[Inquiry]:
    trumps = asking.key_suit(at) if strain is Strain.NOTRUMP else strain
    key_kings = () if trumps is Strain.NOTRUMP or generator.random() < 0.2 else (trumps,)
    asked = Inquiry(asking.KEY_CARDS, "", trumps, asking_style.STEPS_1430, key_kings)
    asked = asked._replace(counts=(int(asked.keys.of(partner)),))
    if asked.missing(at, hand) > 1:
        return
    yield asked
    if key_kings:
        asked = asked._replace(queen=bool(partner.suits[trumps].queen))
        yield asked
    if asked.missing(at, hand) == 0:
        yield asked._replace(kings=int(asked.side_kings.of(partner)), no_more_kings=True)


def _fit(name: str, layer: nn.Module, seen: torch.Tensor, made: torch.Tensor, weights: torch.Tensor) -> None:
    """A logistic regression, with its weights held back a little."""
    optimiser = torch.optim.LBFGS(layer.parameters(), max_iter=120, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        errors = nn.functional.binary_cross_entropy_with_logits(layer(seen), made, reduction="none")
        total = (
            (errors.sum(1) * weights).sum() + 0.7 * (next(layer.parameters()) ** 2).sum()
        ) / weights.sum()
        total.backward()
        return total

    optimiser.step(loss)
    print(f"{name}: {len(seen)} rows, loss {loss():.3f}")


if __name__ == "__main__":
    main()
