"""The tree of auctions between two cards, and deals on which the robots really make a given one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from math import prod
from random import Random

from ..bidding import Bidder
from ..bidding.engine.book import book_rules
from ..bidding.engine.choosing import choose
from ..bidding.engine.inference.odds import share_of
from ..bidding.engine.inference.position import Position
from ..bidding.engine.language.cells import EVERY_HAND
from ..bidding.engine.language.conditions import Condition
from ..bidding.engine.language.holding import holding_of
from ..bidding.engine.language.measures import hcp, length
from ..bidding.judgement import natural_rules
from ..bidding.positions import Positions
from ..card import ConventionCard
from ..game import (
    IMPS,
    PASS,
    SEATS,
    SUITS,
    Auction,
    BridgeError,
    Call,
    Deal,
    Hand,
    Scoring,
    Seat,
    Vulnerability,
)
from .dealer import Want, deal_to
from .dealing.fair import Check, FairDealer, Holdings, deal_of, hand_in
from .dealing.sharing import shared_out

Calls = tuple[Call, ...]
_REMEMBERED_POSITIONS = 2048
_ATTEMPTS_A_FAIR_DEAL, _COST_OF_A_HAND = 5000, 10


class Tree:
    """North-South play our card, and East-West theirs."""

    def __init__(
        self, ours: ConventionCard, theirs: ConventionCard | None = None, scoring: Scoring = IMPS
    ) -> None:
        bidder = Bidder(ours, theirs)
        self.ours, self.theirs, self.regulator = bidder.ours, bidder.theirs, bidder.regulator
        self.hands_tried = 0
        """A measure of the work done, by which searches limit themselves."""
        self._positions = Positions(self.ours, self.theirs, scoring, _REMEMBERED_POSITIONS)

    def at(self, auction: Auction, vul: Vulnerability) -> Position:
        return self._positions.after(auction.calls, auction.dealer, vul, we_dealt=auction.dealer.side == 0)

    def bid(self, deal: Deal, auction: Auction, vul: Vulnerability) -> Auction:
        """The robots take the auction to its end."""
        while not auction.is_over:
            auction = auction.after(choose(self.at(auction, vul), holding_of(deal[auction.turn])).rule.call)
        return auction


def known_calls(at: Position) -> list[Call]:
    """The calls that a robot might make here."""
    return list(dict.fromkeys(rule.call for rule in (*at.derived(book_rules), *at.derived(natural_rules))))


def is_known(at: Position, call: Call) -> bool:
    return any(rule.call == call for rule in at.derived(book_rules)) or call in known_calls(at)


def _near(hand: Hand) -> int:
    """Within a point and a card a suit, and no less shapely in the longest and shortest suits."""
    near: Condition = hcp(hand.hcp - 1, hand.hcp + 1)
    held = hand.lengths
    for suit in SUITS:
        near &= length(suit, held[suit] - (held[suit] < max(held)), held[suit] + (held[suit] > min(held)))
    return near.cells()


def _hand_passes(test: Callable[[Seat, Hand], bool], seat: Seat, holdings: Holdings) -> bool:
    return test(seat, hand_in(holdings, seat))


class Path:
    """One auction so far, and the hands that would bid it."""

    def __init__(self, tree: Tree, auction: Auction, vul: Vulnerability) -> None:
        self._tree, self.auction, self.vul = tree, auction, vul
        self.end = end = tree.at(auction, vul)
        self._turns: dict[Seat, list[tuple[Position, Call]]] = {}
        for made, call in enumerate(auction.calls):
            at = tree.at(Auction(auction.dealer, auction.calls[:made]), vul)
            self._turns.setdefault(auction.seat_of(made), []).append((at, call))
        players = (end.me, end.lho, end.partner, end.rho)
        self._pictures = {seat: players[(seat - auction.turn) % 4].picture for seat in self._turns}

    @property
    def chance(self) -> float:
        """Roughly how often it comes up."""
        return prod(share_of(picture.likely, EVERY_HAND) for picture in self._pictures.values())

    def deal(
        self,
        generator: Random,
        tries: int,
        *,
        usual: bool = True,
        like: Deal | None = None,
        within: Mapping[Seat, int] | None = None,
    ) -> Deal | Seat:
        """One attempt, as `deal_to`. `usual` looks only among the hands that partner would expect.

        `like` looks only near that deal's hands, which is much quicker where few hands make the calls.
        `within` keeps a seat to some cells.
        """
        wants = {}
        for seat, picture in self._pictures.items():
            cells = picture.likely if usual else picture.possible
            cells = picture.possible & _near(like[seat]) if like else cells
            cells &= (within or {}).get(seat, cells)
            if not cells:
                return seat
            wants[seat] = Want(cells, partial(self._bids, seat))
        deal = deal_to(wants, generator, tries)
        if isinstance(deal, Seat):
            return deal
        # Settling a close call costs as much as trying fifty hands, so it waits until there are four.
        return next((seat for seat in wants if not self._bids_on_reflection(seat, deal[seat])), deal)

    def fair_deals(self, generator: Random) -> Iterator[Deal]:
        """Each as often as at the table, which is slower. They end where they are too rare to find so."""
        cells = {seat: self.cells(seat) if seat in self._pictures else EVERY_HAND for seat in SEATS}
        seats = sorted(self._pictures, key=lambda seat: share_of(cells[seat], EVERY_HAND))
        checks = [
            Check(partial(_hand_passes, test, seat), None, _COST_OF_A_HAND)
            for test in (self._bids, self._bids_on_reflection)
            for seat in seats
        ]
        try:
            narrowed, totals = shared_out(cells, ())
            dealer = FairDealer(narrowed, {}, checks, totals)
        except BridgeError:
            return
        while holdings := next(dealer.deals(generator, _ATTEMPTS_A_FAIR_DEAL), None):
            yield deal_of(holdings)

    def deal_as_shown(self, generator: Random, tries: int) -> Deal | Seat:
        """Hands that fit what the calls show, whether or not a robot would choose those calls."""
        wants = {seat: Want(picture.likely, picture.admits) for seat, picture in self._pictures.items()}
        return deal_to(wants, generator, tries)

    def cells(self, seat: Seat) -> int:
        """Those of every hand that `is_bid_with`. The seat must have called."""
        return self._pictures[seat].possible

    def is_bid_with(self, seat: Seat, hand: Hand) -> bool:
        """Whether a robot makes this seat's calls, and has what they show."""
        return self._pictures[seat].admits(hand) and self._bids_on_reflection(seat, hand)

    def stays_ours(self, deal: Deal) -> bool:
        """Whether North-South go on to declare, or at least have the next round to themselves."""
        auction = self.auction
        theirs = [] if auction.turn.side else [auction.calls[-1]]
        while not auction.is_over:
            at = self._tree.at(auction, self.vul)
            call = choose(at, holding_of(deal[auction.turn]), simulating=False).rule.call
            theirs += [call] * auction.turn.side
            if theirs == [PASS, PASS]:
                return True
            auction = auction.after(call)
        return auction.contract is not None and not auction.contract.declarer.side

    def _bids(self, seat: Seat, hand: Hand) -> bool:
        """At first sight. This misses a hand that makes a call only after dealing others."""
        self._tree.hands_tried += 1
        held, turns = holding_of(hand), reversed(self._turns[seat])
        return self._pictures[seat].admits(hand) and all(
            choose(at, held, simulating=False).rule.call == call for at, call in turns
        )

    def _bids_on_reflection(self, seat: Seat, hand: Hand) -> bool:
        held = holding_of(hand)
        return all(choose(at, held).rule.call == call for at, call in reversed(self._turns[seat]))
