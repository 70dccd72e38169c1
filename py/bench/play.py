"""Card play: double-dummy tricks given away with robots in all seats, and CPU time beside a plain player."""

import argparse
import json
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from random import Random

from bench import boards as corpus
from bridgecard.game import PACK, Auction, Card, Deal, Hand, Play, Scoring, Seat, Vulnerability
from bridgecard.game.forms import Form
from bridgecard.play import CardPlayer, run, tricks_along

ROLES = ("declarer", "lead", "defence")
PLAIN_SAMPLES = 30


@dataclass(frozen=True)
class Board:
    deal: Deal
    auction: Auction
    vul: Vulnerability

    def start(self) -> Play:
        assert self.auction.contract
        return Play.start(self.auction.contract)


Chooser = Callable[[Board, Hand, Hand | None, Play], Card]


@dataclass
class Tally:
    lost: dict[str, list[int]] = field(default_factory=lambda: {role: [] for role in ROLES})
    board_seconds: list[float] = field(default_factory=list)
    card_seconds: list[float] = field(default_factory=list)

    def play(self, board: Board, choose: Chooser) -> Play:
        play, seconds = board.start(), []
        while not play.is_over:
            started = time.process_time()
            card = choose(
                board, board.deal[play.player], board.deal[play.dummy] if play.cards else None, play
            )
            seconds.append(time.process_time() - started)
            play = play.after(card, board.deal[play.turn])
        lost = dict.fromkeys(ROLES, 0)
        totals = run(tricks_along(board.deal, play.contract, play.cards))
        for index, (before, after) in enumerate(pairwise(totals)):
            lost["declarer" if after < before else "defence" if index else "lead"] += abs(after - before)
        for role in ROLES:
            self.lost[role].append(lost[role])
        self.board_seconds.append(sum(seconds))
        self.card_seconds += seconds
        return play

    def __str__(self) -> str:
        count = len(self.board_seconds)
        figures = [
            f"{role} {statistics.mean(lost):.3f} ±{statistics.pstdev(lost) / count**0.5:.3f}"
            for role, lost in self.lost.items()
        ]
        cpu = f"CPU {statistics.mean(self.board_seconds):.1f} s a board; a card: {spread(self.card_seconds)}"
        return f"{count} boards: {', '.join(figures)}; {cpu}"


def spread(seconds: Sequence[float]) -> str:
    ordered = sorted(seconds)
    median, nearly_all = ordered[len(ordered) // 2], ordered[len(ordered) * 99 // 100]
    return f"median {median:.3f} s, 99% {nearly_all:.2f} s, worst {ordered[-1]:.2f} s"


def boards(count: int, skip: int = 0) -> list[Board]:
    """The corpus's boards in order, with BBA's 2/1 auctions; those passed out are left out."""
    solved = corpus.boards("boards", 2 * count + 10, skip)
    every = (Board(one.deal, Auction.parse(one.bba["2/1"], one.dealer), one.vul) for one in solved)
    return [board for board in every if board.auction.contract][:count]


def record(path: Path, board: Board, cards: Sequence[Card]) -> None:
    facts = {"deal": board.deal, "dealer": board.auction.dealer, "vul": board.vul, "auction": board.auction}
    line = {name: str(fact) for name, fact in facts.items()} | {"cards": " ".join(map(str, cards))}
    with path.open("a") as file:
        print(json.dumps(line), file=file)


def recorded(path: Path) -> Iterator[tuple[Board, list[Card]]]:
    for line in map(json.loads, path.read_text().splitlines()):
        auction = Auction.parse(line["auction"], Seat.parse(line["dealer"]))
        board = Board(Deal.parse(line["deal"]), auction, Vulnerability.parse(line["vul"]))
        yield board, [Card.parse(card) for card in line["cards"].split()]


def plain_card(board: Board, hand: Hand, dummy: Hand | None, play: Play) -> Card:
    """The baseline: knows the cards it sees and the voids shown, and takes the best mean of 30 layouts.

    It scores every card with one call of endplay's own solver for each layout, as such players do.
    """
    from endplay import dds, types  # type: ignore[import-untyped,import-not-found,unused-ignore]

    seen = {play.player: hand, **({play.dummy: dummy} if dummy else {})}
    legal = play.legal_cards(seen[play.turn])
    if len(legal) == 1:
        return legal[0]
    random = Random(f"{hand} {len(play.cards)}")
    totals = dict.fromkeys(legal, 0)
    for _ in range(PLAIN_SAMPLES):
        earlier = [card for trick in play.tricks for card in trick.cards]
        dealt = _plain_deal(seen, play, random)
        layout = types.Deal(str(Deal(tuple(held.without(earlier) for held in dealt.hands))))
        layout.trump = types.Denom.find(str(play.contract.strain))
        layout.first = types.Player(int(play.current.leader))
        for card in play.current.cards:
            layout.play(str(card))
        for solved, tricks in dds.solve_board(layout):
            totals[Card.parse("SHDC"[solved.suit] + solved.rank.abbr)] += tricks
    return max(legal, key=lambda card: (totals[card], -card.rank))


def _plain_deal(seen: dict[Seat, Hand], play: Play, random: Random) -> Deal:
    hands = {seat: list(seen.get(seat) or (card for who, card in play.plays if who == seat)) for seat in Seat}
    known = {card for cards in hands.values() for card in cards}
    voids = {seat: play.voids(seat) for seat in Seat if seat not in seen}
    unseen = [card for card in PACK if card not in known]
    random.shuffle(unseen)
    for card in sorted(unseen, key=lambda card: not any(card.suit in shown for shown in voids.values())):
        hands[next(s for s in voids if len(hands[s]) < 13 and card.suit not in voids[s])].append(card)
    return Deal(tuple(Hand.of(hands[seat]) for seat in Seat))


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="bench play", description=__doc__)
    parser.add_argument("--boards", type=int, default=200)
    parser.add_argument("--skip", type=int, default=0, help="start after this many boards")
    parser.add_argument(
        "--baseline-every",
        type=int,
        default=1,
        metavar="N",
        help="the plain player plays every Nth board; 0 for none",
    )
    parser.add_argument("--record", type=Path, help="add each board's play to this file, as a line of JSON")
    parser.add_argument("--scoring", default="imps", choices=list(map(str, Form)))
    options = parser.parse_args(argv)
    played = boards(options.boards, options.skip)
    player = CardPlayer(corpus.card_named("bba"), scoring=Scoring(options.scoring))

    def robot_card(board: Board, hand: Hand, dummy: Hand | None, play: Play) -> Card:
        return run(player.choose(hand, dummy, play, board.auction, board.vul))

    robot, plain, beside_plain = Tally(), Tally(), 0.0
    for index, board in enumerate(played):
        play = robot.play(board, robot_card)
        if options.record:
            record(options.record, board, play.cards)
        if options.baseline_every and index % options.baseline_every == 0:
            plain.play(board, plain_card)
            beside_plain += robot.board_seconds[-1]
        if (index + 1) % 10 == 0 or index + 1 == options.boards:
            print(f"robot, {robot}", flush=True)
            if plain.board_seconds:
                ratio = beside_plain / sum(plain.board_seconds)
                print(
                    f"plain, {plain}\nrobot's CPU on those boards: {ratio:.2f} of the plain player's",
                    flush=True,
                )
