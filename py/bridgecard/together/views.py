"""What the page shows while a set is bid. A partner is given his own hand, and meanings by his own card."""

from __future__ import annotations

from typing import TypedDict

from ..bidding import Meaning
from ..game import SEATS, Auction, Seat
from ..table import words
from .seats import bidder_at, opponents_meanings
from .sets import PAIR, BiddingSet, SetBoard, card_name


class PartnerAbout(TypedDict):
    name: str
    """The seat's, if he gave none."""
    card: str | None
    """Its name, once he has chosen one."""
    turns: int
    """On how many boards he is to call."""


class BoardFork(TypedDict):
    place: int
    number: str
    dealer: str
    auctions: list[list[str]]
    """The one that counts is first."""
    parting: int
    """The place of the first call on which they differ."""


class SetAbout(TypedDict):
    id: str
    title: str
    partners: dict[str, PartnerAbout]
    opponents: str | None
    boards: int
    finished: list[int]
    forks: list[BoardFork]


class ExplainedCall(TypedDict):
    call: str
    seat: str
    text: str
    alert: bool
    announcement: str | None


class BoardHeading(TypedDict):
    place: int
    number: str
    dealer: str
    vulnerable: list[str]
    about: str


class BoardOnTurn(BoardHeading):
    hand: list[str]
    points: int
    auction: str
    calls: list[ExplainedCall]
    legal: list[str]


def about(bidding: BiddingSet) -> SetAbout:
    def partner(seat: Seat) -> PartnerAbout:
        is_seated = seat is Seat.SOUTH or bidding.north
        return {
            "name": bidding.name(seat),
            "card": card_name(bidding.player(seat).card) if is_seated else None,
            "turns": sum(board.is_turn_of(seat) for board in bidding.boards),
        }

    boards = list(enumerate(bidding.boards))
    return {
        "id": bidding.id,
        "title": bidding.title or "Boards",
        "partners": {str(seat): partner(seat) for seat in PAIR},
        "opponents": card_name(bidding.opponents) if bidding.opponents else None,
        "boards": len(boards),
        "finished": [place for place, board in boards if board.auction.is_over],
        "forks": [_fork(place, board) for place, board in boards if len(board.auctions) > 1],
    }


def _fork(place: int, board: SetBoard) -> BoardFork:
    auctions = [list(map(str, auction.calls)) for auction in board.auctions]
    return {
        "place": place,
        "number": board.number,
        "dealer": str(board.auction.dealer),
        "auctions": auctions,
        "parting": next(at for at, calls in enumerate(zip(*auctions, strict=False)) if len(set(calls)) > 1),
    }


def heading(place: int, board: SetBoard) -> BoardHeading:
    dealer = board.auction.dealer
    return {
        "place": place,
        "number": board.number,
        "dealer": str(dealer),
        "vulnerable": [str(seat) for seat in SEATS if board.vul.includes(seat)],
        "about": f"Dealer {dealer.word}. {words.VULNERABLE[board.vul]}.",
    }


def turn(bidding: BiddingSet, seat: Seat) -> list[BoardOnTurn]:
    """The boards on which this partner is to call."""
    return [
        {
            **heading(place, board),
            "hand": list(map(str, board.deal[seat])),
            "points": board.deal[seat].hcp,
            "auction": str(board.auction),
            # The pair's own alerts are left out, since they would prompt a partner who had forgotten.
            "calls": [
                {**call, "alert": False, "announcement": None} if Seat.parse(call["seat"]) in PAIR else call
                for call in explained(bidding, board, board.auction, seat)
            ],
            "legal": list(map(str, board.auction.legal_calls())),
        }
        for place, board in enumerate(bidding.boards)
        if board.is_turn_of(seat)
    ]


def explained(bidding: BiddingSet, board: SetBoard, auction: Auction, seat: Seat) -> list[ExplainedCall]:
    """The pair's calls are read by this partner's card."""
    meanings = bidder_at(bidding, bidding.card(seat), auction).explain(auction, board.vul)
    return [_explained(bidding, meaning, auction.seat_of(place)) for place, meaning in enumerate(meanings)]


def as_meant(bidding: BiddingSet, board: SetBoard) -> list[ExplainedCall]:
    """Each call of a finished board as its maker meant it."""
    auction = board.auction
    read_by = {seat: explained(bidding, board, auction, seat) for seat in PAIR}
    calls = [read_by.get(auction.seat_of(at), read_by[Seat.SOUTH])[at] for at in range(len(auction.calls))]
    for place, meaning in opponents_meanings(bidding, board).items():
        calls[place] = _explained(bidding, meaning, auction.seat_of(place))
    return calls


def _explained(bidding: BiddingSet, meaning: Meaning, caller: Seat) -> ExplainedCall:
    speaks = caller in PAIR or bidding.opponents is not None
    return {
        "call": meaning.call,
        "seat": str(caller),
        "text": meaning.text if speaks else "The opponents keep silent, whatever they hold.",
        "alert": speaks and meaning.alert,
        "announcement": meaning.announcement if speaks else None,
    }
