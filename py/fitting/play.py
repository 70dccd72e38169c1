"""Fits spec/play/odds.json: what the calls and the cards played say about a hidden hand.

PYTHONPATH=py python -m fitting.play RECORD [RECORD ...]

`bench.play --record` writes a record. The calls are BBA's and our own, on the corpus's later boards.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

import numpy as np

from bench.boards import card_named
from bench.play import Board, boards, recorded
from bridgecard.bidding import Bidder
from bridgecard.card import ConventionCard
from bridgecard.game import SEATS, SUITS, Auction, Call, Card, Hand, Seat
from bridgecard.play.auction_clues import AuctionClues
from bridgecard.play.clues import can_play, chooses_suit, departures
from bridgecard.play.methods import methods_of
from bridgecard.play.moment import Moment
from bridgecard.play.odds import Traits
from bridgecard.play.suit_clues import pull

FILE = Path(__file__).resolve().parents[2] / "spec/play/odds.json"
FIRST_BOARD = 2000
"""The boards before it are left for the benchmark."""
SWAPS_A_BOARD = 24

Choice = list[Traits]
"""What happened, and then what might have happened instead."""


def clues_of(bidder: Bidder, board: Board) -> AuctionClues:
    return AuctionClues(board.start().contract, board.auction, bidder.pictures(board.auction, board.vul))


def deals_and_swaps(board: Board, clues: AuctionClues, random: Random) -> Iterator[Choice]:
    """The deal that was bid so, against the same with a card or two swapped."""
    side = clues.contract.declarer.side

    def of_seat(seat: Seat, hand: Hand) -> list[Traits]:
        suits = [clues.of_suit(seat, suit, hand.holdings[suit]) for suit in SUITS]
        return [*suits, clues.of_hand(seat, hand.lengths, hand.hcp), clues.of_cards(seat, hand.holdings)]

    def of_side(hands: list[Hand]) -> Traits:
        together = Hand.of([*hands[side], *hands[side + 2]])
        return clues.of_side(together.lengths, together.hcp)

    true = [of_seat(seat, board.deal[seat]) for seat in SEATS]
    true_side = of_side(list(board.deal.hands))
    for _ in range(SWAPS_A_BOARD):
        hands, (one, other), count = list(board.deal.hands), random.sample(SEATS, 2), random.randint(1, 3)
        given, taken = random.sample(list(hands[one]), count), random.sample(list(hands[other]), count)
        hands[one] = Hand.of([*hands[one].without(given), *taken])
        hands[other] = Hand.of([*hands[other].without(taken), *given])
        yield [
            _total([*true[one], *true[other], true_side]),
            _total([*of_seat(one, hands[one]), *of_seat(other, hands[other]), of_side(hands)]),
        ]


def _total(parts: Iterable[Traits]) -> Traits:
    total: Traits = {}
    for traits in parts:
        for name, amount in traits.items():
            if amount:
                total[name] = total.get(name, 0) + amount
    return total


def cards_chosen(
    agreed: ConventionCard, clues: AuctionClues, board: Board, cards: Iterable[Card]
) -> Iterator[Choice]:
    play = board.start()
    methods = methods_of(agreed, Moment(play, None).notrump)
    for card in cards:
        moment, seat = Moment(play, board.deal[play.dummy] if play.cards else None), play.player
        held = moment.still_held(board.deal[seat].holdings)
        if chooses_suit(moment, card):
            suits = [suit for suit in SUITS if can_play(moment, suit, held[suit])]
            suits.sort(key=lambda suit: suit != card.suit)
            yield [pull(moment, suit, held[suit], clues.shown_by(seat, suit)) for suit in suits]
        if seat == play.turn:
            ranks = departures(moment, methods, card.suit, held)
            yield [ranks.pop(card.rank), *ranks.values()]
        play = play.after(card)


def fit(choices: Iterable[Choice], caution: float) -> dict[str, float]:
    """The weights that make what happened likeliest, by Newton's method. `caution` draws them toward none."""
    names: dict[str, int] = {}
    rows: list[tuple[list[int], list[float]]] = []
    starts = []
    for chosen, *others in (choice for choice in choices if len(choice) > 1):
        starts.append(len(rows))
        for other in others:
            gaps = Counter(other)
            gaps.subtract(chosen)
            rows.append(([names.setdefault(name, len(names)) for name in gaps], list(gaps.values())))
    table = np.zeros((len(rows), len(names)), np.float32)
    for row, (columns, amounts) in zip(table, rows, strict=True):
        row[columns] = amounts
    sizes, weights = np.diff([*starts, len(rows)]), np.zeros(len(names), np.float32)
    for _ in range(10):
        odds = np.exp(np.minimum(table @ weights, 30))
        totals = 1 + np.add.reduceat(odds, starts)
        shares = table * (odds / np.repeat(totals, sizes))[:, None]
        means = shares if len(starts) == len(rows) else np.add.reduceat(shares, starts)
        curve = table.T @ shares - means.T @ means + caution * np.eye(len(names))
        weights -= np.linalg.solve(curve, shares.sum(0) + caution * weights)
    surprise, by_chance = np.log(totals).mean(), np.log(sizes + 1).mean()
    print(f"{len(starts)} choices: surprise {surprise:.3f}, by chance {by_chance:.3f}")
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}


def auctions(bidder: Bidder, count: int) -> Iterator[Choice]:
    """A sixth are our own. A third are used again, with nothing but the contract."""
    random = Random(0)
    for index, board in enumerate(boards(count, FIRST_BOARD)):
        if index % 6 == 0:
            auction = Auction.of((), board.auction.dealer)
            while not auction.is_over:
                auction = auction.after(
                    Call.parse(bidder.call(board.deal[auction.turn], auction, board.vul).call)
                )
            board = Board(board.deal, auction, board.vul)
        if board.auction.contract:
            yield from deals_and_swaps(board, clues_of(bidder, board), random)
            if index % 3 == 1:
                yield from deals_and_swaps(board, AuctionClues(board.auction.contract), random)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", nargs="+", type=Path)
    parser.add_argument(
        "--auctions", type=int, default=3900, help="0 keeps the auction's weights as they are"
    )
    options = parser.parse_args()
    agreed = card_named("bba")
    bidder = Bidder(agreed)
    choices = (
        choice
        for path in options.records
        for board, cards in recorded(path)
        for choice in cards_chosen(agreed, clues_of(bidder, board), board, cards)
    )
    weights = fit(choices, 0.3)
    others = fit(auctions(bidder, options.auctions), 20) if options.auctions else json.loads(FILE.read_text())
    weights = others | weights
    FILE.write_text(json.dumps(weights, indent=0, sort_keys=True) + "\n")


if __name__ == "__main__":
    main()
