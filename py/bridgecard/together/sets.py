"""A set of boards that two partners bid, and how two copies of it become one.

South starts the set. Copies merge to the same value in any order and however often, so no link can do harm.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Any, NamedTuple

from ..card import ConventionCard, stock
from ..game import Auction, Board, BridgeError, Call, Deal, Form, Seat, Vulnerability

PAIR = (Seat.SOUTH, Seat.NORTH)
MOST_BOARDS, LONGEST_NAME, LONGEST_TITLE = 32, 30, 80

Choice = ConventionCard | str
"""A card, or a stock card's name."""


def card_of(choice: Choice) -> ConventionCard:
    return stock.stock_card(choice) if isinstance(choice, str) else choice


def card_name(choice: Choice) -> str:
    return (card_of(choice).name or "").strip() or "Untitled card"


class Player(NamedTuple):
    name: str
    card: Choice


def continues(later: Auction, earlier: Auction) -> bool:
    """An auction continues itself."""
    return later.calls[: len(earlier.calls)] == earlier.calls


class Favour(NamedTuple):
    """The auction that a partner has chosen to go on with. Each change of mind counts one up."""

    edition: int = 0
    calls: tuple[Call, ...] = ()


@dataclass(frozen=True)
class SetBoard:
    deal: Deal
    vul: Vulnerability
    number: str
    auctions: tuple[Auction, ...]
    """The one that counts is first. There is another only if somebody has changed a call."""
    favour: Favour = field(default_factory=Favour)

    @property
    def auction(self) -> Auction:
        return self.auctions[0]

    @property
    def board(self) -> Board:
        return Board(self.deal, self.auction, self.vul, number=self.number)

    def is_turn_of(self, seat: Seat) -> bool:
        return not self.auction.is_over and self.auction.turn is seat

    def with_auctions(self, more: Iterable[Auction], favour: Favour | None = None) -> SetBoard:
        """The favoured one leads; else a finished one, whose hands may have been seen; else the longest."""
        every, favour = {*self.auctions, *more}, max(self.favour, favour or self.favour)
        ends = (one for one in every if not any(continues(other, one) for other in every - {one}))
        favoured = Auction(calls=favour.calls)

        def standing(auction: Auction) -> tuple[bool, bool, int, tuple[Call, ...]]:
            return continues(auction, favoured), auction.is_over, len(auction.calls), auction.calls

        return replace(self, auctions=tuple(sorted(ends, key=standing, reverse=True)), favour=favour)


class Settlement(NamedTuple):
    """What the partners have decided that a call means. With no `way` or `meanings`, it was taken back."""

    edition: int
    """Each change of mind counts one up."""
    by: Seat
    way: Seat | None = None
    """The partner whose card is followed, in the differences that `keys` name."""
    keys: tuple[str, ...] = ()
    meanings: tuple[Mapping[str, Any], ...] = ()
    """The call's lines for the notes, each as Define's form."""


@dataclass(frozen=True)
class BiddingSet:
    boards: tuple[SetBoard, ...]
    south: Player
    north: Player | None = None
    """None until he has chosen his card."""
    opponents: Choice | None = None
    """The robots' card, or None if they keep silent."""
    title: str = ""
    scoring: Form = Form.IMPS
    salt: int = 0
    """Tells apart two sets of the same boards."""
    settlements: Mapping[str, Settlement] = field(default_factory=dict)
    """By the auction, from its first bid to the call in question."""

    @property
    def id(self) -> str:
        dealt = [(str(each.deal), each.auction.dealer.value, each.vul.value) for each in self.boards]
        return sha256(json.dumps([self.salt, dealt]).encode()).hexdigest()[:16]

    @property
    def is_over(self) -> bool:
        return all(each.auction.is_over for each in self.boards)

    def player(self, seat: Seat) -> Player:
        """Until North has chosen, he is taken to play South's card."""
        return self.south if seat is Seat.SOUTH else self.north or Player("", self.south.card)

    def card(self, seat: Seat) -> ConventionCard:
        return card_of(self.player(seat).card)

    def name(self, seat: Seat) -> str:
        return self.player(seat).name or seat.word

    def calls_by(self, seat: Seat) -> int:
        auctions = (each.auction for each in self.boards)
        return sum(auction.seat_of(at) is seat for auction in auctions for at in range(len(auction.calls)))

    def with_auction(self, place: int, auction: Auction, favour: Favour | None = None) -> BiddingSet:
        boards = list(self.boards)
        boards[place] = boards[place].with_auctions([auction], favour)
        return replace(self, boards=tuple(boards))

    def favouring(self, place: int, auction: Auction) -> BiddingSet:
        board = self.boards[place]
        if auction not in board.auctions:
            raise BridgeError("This board has moved on since. Look at it again.")
        return self.with_auction(place, auction, Favour(board.favour.edition + 1, auction.calls))

    def settling(self, calls: str, settlement: Settlement) -> BiddingSet:
        before = self.settlements.get(calls)
        settlement = settlement._replace(edition=before.edition + 1 if before else 1)
        return replace(self, settlements={**self.settlements, calls: settlement})

    def merged(self, other: BiddingSet) -> BiddingSet:
        if other.id != self.id:
            raise BridgeError("This link is for another set of boards.")
        copies = (self, other)
        # If North has sat down twice, the card that he has bid more with is his.
        joined = [copy for copy in copies if copy.north]
        north = (
            max(joined, key=lambda it: (it.calls_by(Seat.NORTH), repr(it.north))).north if joined else None
        )
        settlements = {
            calls: max(
                (copy.settlements[calls] for copy in copies if calls in copy.settlements),
                key=lambda it: (it.edition, repr(it)),
            )
            for calls in sorted({*self.settlements, *other.settlements})
        }
        boards = tuple(
            ours.with_auctions(theirs.auctions, theirs.favour)
            for ours, theirs in zip(self.boards, other.boards, strict=True)
        )
        return replace(self, boards=boards, north=north, settlements=settlements)
