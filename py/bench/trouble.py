"""Trouble in bulk: the calls that cost a partner's trust, per 1,000 boards of self-play, beside BBA's.

`--positions` also deals fitting hands to the commonest positions, and ranks those by the trouble found.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import dropwhile
from random import Random

from bridgecard.bidding import Bidder
from bridgecard.bidding.engine.choosing import Choice, choose
from bridgecard.bidding.engine.inference.position import Position, cheapest_over, is_game
from bridgecard.bidding.engine.language.cells import point_range
from bridgecard.bidding.engine.language.holding import holding_of
from bridgecard.bidding.engine.language.measures import hcp
from bridgecard.bidding.engine.language.rule import Force, Purpose
from bridgecard.bidding.values import MAJOR_GAME
from bridgecard.game import DOUBLE, PASS, SUITS, Auction, Call, Deal, Hand, Seat, Strain, Vulnerability
from bridgecard.practice.auctions import Tree
from bridgecard.practice.dealer import Want, deal_to

from .boards import SETS_HELP, Solved, boards, card_named

BBA_SYSTEMS = {"two-over-one": "2/1", "sayc": "sayc", "acol": "acol", "precision": None}
"""The cards to try, each with the name of BBA's stored auctions."""
LEAP, LIGHT_DOUBLE, MAKES, AGAIN = SEEN = (
    "leaps to slam",
    "doubles of game on 0-5",
    "doubled and made",
    "pre-emptor again",
)
HOLE, GAME_PASSED, OVERRULES = READ = ("holes", "game values passed", "captain overruled")

Found = Iterator[tuple[str, int]]
"""A kind of trouble, and the index of the call."""


def seen_in(board: Solved, auction: Auction) -> Found:
    """What the cards and the calls show by themselves, so that any program's auctions can be counted."""
    calls = auction.calls
    for index, call in enumerate(calls):
        hand = board.deal[auction.seat_of(index)]
        standing = _last_bid(calls[:index])
        ours = _last_bid(calls[index % 2 : index : 2])
        if call.level > 5 and _is_jump(call, standing) and (ours == PASS or ours < Call(4, Strain.NOTRUMP)):
            yield LEAP, index
        if call == DOUBLE and is_game(standing) and hand.hcp <= 5:
            yield LIGHT_DOUBLE, index
        if call.is_bid and (suit := _preempted_in(calls, index, hand)) is not None:
            partner = calls[index - 2]
            if partner == PASS or (partner.is_bid and partner.strain is suit):
                yield AGAIN, index
    contract = auction.contract
    doubled = contract and DOUBLE in calls[calls.index(_last_bid(calls)) :]
    if contract and doubled and (board.score(auction) > 0) != bool(contract.declarer.side):
        yield MAKES, max(index for index, call in enumerate(calls) if call == DOUBLE)


def _last_bid(calls: tuple[Call, ...]) -> Call:
    return next((call for call in reversed(calls) if call.is_bid), PASS)


def _is_jump(call: Call, standing: Call) -> bool:
    return call.level > (cheapest_over(standing, call.strain).level if standing.is_bid else 1)


def _preempted_in(calls: tuple[Call, ...], index: int, hand: Hand) -> Strain | None:
    """The suit, if this player came into the auction with a jump in a long suit on a weak hand."""
    first = next(turn for turn in range(index % 4, index + 1, 4) if calls[turn] != PASS)
    call = calls[first]
    if first == index or not call.is_bid or call.strain not in SUITS or hand.hcp > 10:
        return None
    return call.strain if hand.lengths[call.strain] > 5 and _is_jump(call, _last_bid(calls[:first])) else None


def read_in(at: Position, hand: Hand, choice: Choice) -> Iterator[str]:
    """What needs the meanings of the calls. It does not ask the robots' own notion of a captain."""
    call, last = choice.rule.call, at.last_bid
    if not choice.fits:
        yield HOLE
    values = at.partner.has_acted and hand.hcp + at.partner.hcp[0] >= MAJOR_GAME and not at.game_forced
    gives_up = call == PASS and choice.rule.force not in (Force.ROUND, Force.GAME)
    if gives_up and values and not is_game(last) and not _may_be_trapping(at, hand):
        yield GAME_PASSED
    if not call.is_bid or not at.partner.steps or at.rho.last.is_bid or at.forced or at.question:
        return
    step, (low, high) = at.partner.steps[-1], at.me.hcp
    placed = step.is_natural_bid and is_game(step.call) and step.rule.force is not Force.INVITE
    corrects = not choice.rule.artificial and call.level == max(call.strain.game_level, last.level)
    if step.rule.purpose is Purpose.PENALTIES or (placed and high - low <= 4 and not corrects):
        yield OVERRULES


def _may_be_trapping(at: Position, hand: Hand) -> bool:
    if at.we_hold_contract:
        return at.rho.last != PASS
    theirs = at.last_bid.strain
    return DOUBLE not in at.legal or (theirs in SUITS and hand.lengths[theirs] > 3 and not at.balancing)


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="trouble", description=__doc__)
    parser.add_argument("cards", nargs="*", help=f"stock names or files; default: {', '.join(BBA_SYSTEMS)}")
    parser.add_argument("--set", default="boards", help=SETS_HELP)
    parser.add_argument("--boards", type=int, default=1000)
    parser.add_argument("--start", type=int, default=0)
    parser.add_argument("--positions", type=int, default=0, metavar="N", help="try the N commonest")
    parser.add_argument("--hands", type=int, default=20, help="to deal to each position")
    parser.add_argument("--show", metavar="REGEX", help="list the trouble whose line matches")
    args = parser.parse_args(argv)
    solved = boards(args.set, args.boards, args.start)
    if not solved:
        parser.error(f"'{args.set}' has no boards from {args.start} on")
    for name in args.cards or BBA_SYSTEMS:
        reached = _self_play(name, solved, args.show)
        if args.positions:
            _rank(name, reached.most_common(args.positions), args.hands)


def _self_play(name: str, solved: list[Solved], show: str | None) -> Counter[tuple[Call, ...]]:
    """Prints the rates, and returns how often each position came up."""
    bidder, system = Bidder(card_named(name)), BBA_SYSTEMS.get(name)
    ours: Counter[str] = Counter()
    theirs: Counter[str] = Counter()
    reached: Counter[tuple[Call, ...]] = Counter()
    for board in solved:
        auction, found = Auction(board.dealer), []
        while not auction.is_over:
            at, hand = bidder.position(auction, board.vul), board.deal[auction.turn]
            choice = bidder.choice(hand, auction, board.vul)
            found += [(kind, len(auction.calls)) for kind in read_in(at, hand, choice)]
            reached[at.calls] += 1
            auction = auction.after(choice.rule.call)
        for kind, index in (*found, *seen_in(board, auction)):
            ours[kind] += 1
            if show and re.search(show, line := f"  {kind}: {_marked(board, auction, index)}"):
                print(line)
        if system and system in board.bba:
            stored = Auction.parse(board.bba[system], board.dealer)
            theirs.update(kind for kind, _ in seen_in(board, stored))
            # Another program's calls lead where a human partner's would, and our robots' do not.
            opened = tuple(dropwhile(PASS.__eq__, stored.calls))
            reached.update(opened[:made] for made in range(len(opened)))
    print(f"{name}, per 1,000 of {len(solved)} boards")
    for kind in (*READ, *SEEN):
        beside = f"  BBA {1000 * theirs[kind] / len(solved):5.1f}" * (
            kind in SEEN and system in solved[0].bba
        )
        print(f"  {kind:24}{1000 * ours[kind] / len(solved):6.1f}{beside}", flush=True)
    return reached


def _marked(board: Solved, auction: Auction, index: int) -> str:
    seat = auction.seat_of(index)
    calls = " ".join(f"[{call}]" if turn == index else str(call) for turn, call in enumerate(auction.calls))
    return f"{calls}  {board.deal[seat]} opposite {board.deal[seat.partner]}, {seat!s} of {board.id}"


def _rank(name: str, positions: list[tuple[tuple[Call, ...], int]], hands: int) -> None:
    tree, generator, rows, dealt = Tree(card_named(name)), Random(name), [], 0
    for calls, times in positions:
        auction = Auction.parse(" ".join(map(str, calls)))
        at = tree.at(auction, Vulnerability.NONE)
        held = list(_fitting(at, hands, generator))
        chosen = [(hand, choose(at, holding_of(hand), simulating=False)) for hand in held]
        lost = [(hand, choice) for hand, choice in chosen if any(read_in(at, hand, choice))]
        dealt += len(held)
        if lost:
            example = f"such as {lost[0][0]}, which calls {lost[0][1].rule.call}"
            rows.append(
                (times * len(lost) / len(held), len(lost), f"of {len(held)} after {auction}, {example}")
            )
    print(
        f"  {sum(row[1] for row in rows)} of {dealt} hands dealt to {len(positions)} positions are in trouble"
    )
    for _, count, words in sorted(rows, reverse=True)[:25]:
        print(f"  {count:4} {words}")


def _fitting(at: Position, hands: int, generator: Random) -> Iterator[Hand]:
    """Spread evenly over the strengths that the auction allows, since the gaps are at the ends."""
    mine, others = at.me.picture, (at.lho, at.partner, at.rho)
    low, high = point_range(mine.likely)
    high = max(low, min(high, 24, 40 - sum(player.hcp[0] for player in others)))
    for count in range(hands):
        points = low + count * (high - low + 1) // hands
        want = Want(mine.likely & hcp(points, points).cells(), mine.admits)
        if want.cells and isinstance(deal := deal_to({Seat.NORTH: want}, generator, 10), Deal):
            yield deal[Seat.NORTH]


if __name__ == "__main__":
    main(sys.argv[1:])
