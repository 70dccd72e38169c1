"""How fairly Practice marks: a robot's call, BBA's and absurd ones, at positions from BBA's auctions."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean
from time import process_time

from bridgecard.bidding import Bidder
from bridgecard.game import SUITS, Auction, Board, Call, Strain
from bridgecard.practice.quiz import Bidders

from .boards import boards, card_named

MARKS = ("right", "fair", "doubtful", "poor", "departs")


def positions(count: int, start: int) -> Iterator[tuple[Board, Call]]:
    """One from each board, with BBA's call there. A turn is taken only if that side bids at some time."""
    for solved in boards("boards", count, start):
        auction = Auction.parse(solved.bba["sayc"], solved.dealer)
        sides = {auction.seat_of(place).side for place, call in enumerate(auction.calls) if call.is_bid}
        if turns := [place for place in range(len(auction.calls)) if auction.seat_of(place).side in sides]:
            place = Random(solved.id).choice(turns)
            yield (
                Board(solved.deal, Auction(solved.dealer, auction.calls[:place]), solved.vul),
                auction.calls[place],
            )


def absurd(board: Board, bidders: Bidders) -> Iterator[tuple[str, Call]]:
    hand, legal = board.deal[board.auction.turn], board.auction.legal_calls()
    shortest = min(SUITS, key=hand.lengths.__getitem__)
    bids = [call for call in legal if call.is_bid and call.strain is shortest]
    if hand.lengths[shortest] < 3 and bids and not bidders.meaning(board, bids[0]).artificial:
        yield "the shortest suit, as a natural bid", bids[0]
    leaps = [call for call in legal if call.is_bid][10:20]
    if leaps:
        yield "a random double or treble jump", Random(str(hand)).choice(leaps)
    if Call(7, Strain.NOTRUMP) in legal:
        yield "7NT", Call(7, Strain.NOTRUMP)


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="marking", description=__doc__)
    parser.add_argument("--boards", type=int, default=400)
    parser.add_argument("--start", type=int, default=0)
    parser.add_argument(
        "--misses", action="store_true", help="list sound calls marked down and absurd ones passed"
    )
    args = parser.parse_args(argv)
    card = card_named("sayc")
    bidders, robot = Bidders(card), Bidder(card)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    grading, bidding = [], []
    for board, bbas in positions(args.boards, args.start):
        hand = board.deal[board.auction.turn]
        own = robot.choice(hand, board.auction, board.vul).rule.call
        sound = [("the robot's call", own), ("BBA's call", bbas)] + [("BBA's, where they differ", bbas)] * (
            own != bbas
        )
        for kind, call in (*sound, *absurd(board, bidders)):
            began = process_time()
            found = bidders.feedback(board, call)
            if kind == "BBA's call" and found.mark in MARKS[1:4]:
                grading.append(process_time() - began)
                bidding.append(_time_to_bid(Bidders(card), board))
            counts[kind][found.mark] += 1
            if args.misses and found.counts_against == ((kind, call) in sound) and "differ" not in kind:
                print(f"{hand} | {board.auction} | {found.heading} {' '.join(found.paragraphs)}")
    for kind, count in counts.items():
        down = (count["poor"] + count["departs"]) / count.total()
        print(
            f"{kind}: {count.total()}, marked down {down:.1%} ({', '.join(f'{m} {count[m]}' for m in MARKS)})"
        )
    print(
        f"grading one of BBA's calls takes {fmean(grading):.2f} s of CPU, at most {max(grading):.2f}: "
        f"{fmean(grading) / fmean(bidding):.0f} times as long as bidding the deal once"
    )


def _time_to_bid(bidders: Bidders, board: Board) -> float:
    began = process_time()
    bidders.bid(board.back_to(calls=0))
    return process_time() - began
