"""Starting a set, and a turn on all its boards. The robots' calls join the set, so none is made twice."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..bidding.selfplay import Table, caller, silent
from ..card import ConventionCard, stock
from ..card.tree import without_raw
from ..game import PASS, Auction, Board, BridgeError, Call, Form, Seat
from .seats import bidder_of, opponents_call, opposing_bidder
from .sets import (
    LONGEST_NAME,
    LONGEST_TITLE,
    MOST_BOARDS,
    PAIR,
    BiddingSet,
    Choice,
    Player,
    SetBoard,
)


def robots_auction(bidding: BiddingSet, board: SetBoard, seat: Seat = Seat.SOUTH) -> Auction:
    """With robots in the pair's seats, who both play this partner's card."""
    card = bidding.card(seat)
    opponents = caller(opposing_bidder(bidding, card)) if bidding.opponents else silent
    table = Table(caller(bidder_of(bidding, card)), opponents)
    return table.bid(board.deal, board.auction.dealer, board.vul)


def lean(card: Choice) -> Choice:
    """Only what is needed to bid by it, since it travels in every link."""
    if isinstance(card, str):
        return card
    copies = (name for name in stock.NAMES if card == stock.stock_card(name))
    return next(copies, None) or ConventionCard(card.name or None, None, without_raw(card.data))


def start(
    boards: Sequence[Board],
    south: Player,
    opponents: Choice | None = None,
    title: str = "",
    scoring: Form = Form.IMPS,
    salt: int = 0,
) -> BiddingSet:
    if not 1 <= len(boards) <= MOST_BOARDS:
        raise BridgeError(f"A set has from 1 to {MOST_BOARDS} boards, not {len(boards)}.")
    numbers = [board.number for board in boards]
    # Boards from several files may share a number, and the partners must be able to tell them apart.
    if len(set(numbers)) < len(numbers) or not all(0 < len(number) <= 4 for number in numbers):
        numbers = [str(place + 1) for place in range(len(boards))]
    for board, number in zip(boards, numbers, strict=True):
        if any(len(hand) != 13 for hand in board.deal.hands):
            raise BridgeError(f"Board {number} cannot be bid, because it does not have four whole hands.")
    dealt = tuple(
        SetBoard(board.deal, board.vul, number, (Auction(board.dealer),))
        for board, number in zip(boards, numbers, strict=True)
    )
    title = " ".join(title.split())[:LONGEST_TITLE]
    bidding = BiddingSet(dealt, _seated(south), None, opponents and lean(opponents), title, scoring, salt)
    for place, fresh in enumerate(dealt):
        bidding = _answered(bidding, place, fresh.auction)
    return bidding


def needs_opponents(boards: Sequence[Board], card: Choice, opponents: Choice) -> bool:
    """Of boards dealt for a convention: whether the opponents bid on all, as for a competitive one."""
    bidding = start(boards, Player("", card), opponents)
    auctions = (robots_auction(bidding, board) for board in bidding.boards)
    return all(any(call != PASS for call in each.calls[1 - each.dealer.side :: 2]) for each in auctions)


def joined(bidding: BiddingSet, north: Player) -> BiddingSet:
    """A North who has sat down already stays."""
    return replace(bidding, north=bidding.north or _seated(north))


def after_calls(bidding: BiddingSet, seat: Seat, calls: Mapping[int, Call]) -> BiddingSet:
    """One partner's calls, by the place of the board, and the opponent's after each."""
    if seat is Seat.NORTH and not bidding.north:
        raise BridgeError("North must choose a card before calling.")
    for place, call in calls.items():
        board = bidding.boards[place]
        if not board.is_turn_of(seat):
            raise BridgeError(f"It is not {bidding.name(seat)}'s turn on board {board.number}.")
        bidding = _answered(bidding, place, board.auction.after(call))
    return bidding


def _answered(bidding: BiddingSet, place: int, auction: Auction) -> BiddingSet:
    board = bidding.boards[place]
    if not auction.is_over and auction.turn not in PAIR:
        auction = auction.after(opponents_call(bidding, board, auction))
    return bidding.with_auction(place, auction)


def _seated(player: Player) -> Player:
    return Player(" ".join(player.name.split())[:LONGEST_NAME], lean(player.card))
