"""Deals to order: turns what a teacher has asked for into a plan for dealing."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache, cached_property, partial

from ...bidding.engine.language.cells import EVERY_HAND
from ...bidding.engine.language.conditions import NO_LIMIT, All, Condition
from ...bidding.engine.language.described import COUNTS
from ...bidding.engine.language.holding import holding_of
from ...card import ConventionCard
from ...game import (
    PASS,
    SEATS,
    SUITS,
    Auction,
    BridgeError,
    Contract,
    Deal,
    Hand,
    Seat,
    Strain,
    Vulnerability,
)
from ...notation.hands import tree
from ...play import Solving
from ..auctions import Path, Tree, is_known
from ..markings import Markings
from .fair import Check, FairDealer, Holdings, deal_of, hand_in, with_card
from .honours import EVERY_SHARE, check_shares
from .search import Plan, tricks
from .sentences import Outcome, Start
from .sharing import Asked, shared_out
from .sides import Joint
from .suits import ANY_HOLDING, check_suit
from .wishes import Wishes, read_order

_COST_OF_A_CALL = 50


class OrderRecipe:
    """Raises BridgeError for an order that cannot be read, or that asks more than the pack has."""

    def __init__(self, order: Mapping[str, str], card: ConventionCard | None = None) -> None:
        self._wishes, self._card = read_order(order), card
        self._outcomes = [outcome for each in self._wishes for outcome in each.outcomes]
        self.needs_solver = bool(self._outcomes)
        starts = [each.start for each in self._wishes if each.start]
        if len(starts) > 1:
            raise BridgeError("The order starts the auction twice. Write all its calls in one place.")
        self._start = starts[0] if starts else None
        self._cells = dict.fromkeys(SEATS, EVERY_HAND)
        self._given: dict[Seat, Hand] = {}
        self._shares = {seat: set(EVERY_SHARE) for seat in SEATS}
        self._holdings = [dict.fromkeys(SEATS, ANY_HOLDING) for _ in SUITS]
        self._checks: list[Check] = []
        for each in self._wishes:
            self._take(each)
        shared_out(self._cells, _totals(self._wishes))
        check_shares(self._shares, [_counts(self._wishes, side) for side in (0, 1)])
        sides = [list(_asked_of(self._wishes, side)) for side in (0, 1)]
        for suit in SUITS:
            check_suit(suit, self._holdings[suit], self._cells, sides)
        self._plan = cache(self._plan_for)

    def _take(self, wishes: Wishes) -> None:
        if not wishes.seats:
            return
        seat = wishes.seats[0]
        if hand := wishes.hand:
            self._cells[seat] &= wishes.cells
            for held, allowed in zip(self._holdings, wishes.holdings, strict=True):
                held[seat] &= allowed
            self._shares[seat].intersection_update(wishes.shares)
            if hand.cells(surely=True) != hand.cells():
                self._checks.append(Check(partial(_hand_fits, hand, seat), frozenset([seat]), 1))
        for card in wishes.cards:
            self._given = with_card(self._given, seat, card)
        if wishes.side:
            self._checks.append(
                Check(partial(_side_fits, wishes.side, seat), frozenset([seat, seat.partner]))
            )

    def plan(self, place: int, marked: Markings | None) -> Plan:
        """Boards are marked from 1 on, except that the first to call in an auction deals it."""
        return self._plan(marked or Markings.of_board(place + 1), marked is not None)

    def _plan_for(self, markings: Markings, is_fixed: bool) -> Plan:
        if not self._start:
            return self._with_outcomes(self._plain_dealer, markings)
        faults: list[BridgeError] = []
        for auction, vul in self._seatings(self._start, markings, is_fixed):
            try:
                return self._with_outcomes(self._dealer_for(auction, vul), Markings(auction.dealer, vul))
            except BridgeError as fault:
                faults.append(fault)
        reason = str(faults[0]) if faults else "There is no room for the passes that the auction starts with."
        raise BridgeError(f"On the board with {markings.words()}: {reason}" if is_fixed else reason)

    def _seatings(
        self, start: Start, markings: Markings, is_fixed: bool
    ) -> Iterator[tuple[Auction, Vulnerability]]:
        """On a marked board, the earlier seats pass. Partners change places if nothing tells them apart."""
        calls, first = start.auction.calls, start.auction.dealer
        if not is_fixed:
            yield from ((start.auction, vul) for vul in dict.fromkeys((markings.vul, *Vulnerability)))
            return
        is_told = any(each.hand or each.outcomes for each in self._wishes)
        seats = [first] if start.is_seated or is_told else [first, first.partner]
        typed_passes = next((at for at, call in enumerate(calls) if call != PASS), len(calls))
        for passes in sorted((seat - markings.dealer) % 4 for seat in seats):
            if passes + typed_passes < 4 or not passes:
                yield Auction(markings.dealer, (PASS,) * passes + calls), markings.vul

    @cached_property
    def _plain_dealer(self) -> FairDealer:
        return self._dealer(self._cells, self._checks)

    def _dealer(self, cells: Mapping[Seat, int], checks: list[Check]) -> FairDealer:
        narrowed, totals = shared_out(cells, _totals(self._wishes))
        return FairDealer(narrowed, self._given, checks, totals)

    @cached_property
    def _tree(self) -> Tree:
        if self._card is None:
            raise BridgeError("The robots need a card to bid by. Give one with the order.")
        return Tree(self._card)

    def _dealer_for(self, auction: Auction, vul: Vulnerability) -> FairDealer:
        for made, call in enumerate(auction.calls):
            before = Auction(auction.dealer, auction.calls[:made])
            if not is_known(self._tree.at(before, vul), call):
                where = f"after {' '.join(each.symbol for each in before.calls)}" if made else "as an opening"
                raise BridgeError(f"With this card the robots never call {call.symbol} {where}.")
        path, cells = Path(self._tree, auction, vul), dict(self._cells)
        checks = list(self._checks)
        for seat in dict.fromkeys(map(auction.seat_of, range(len(auction.calls)))):
            calls = [call for at, call in enumerate(auction.calls) if auction.seat_of(at) is seat]
            cells[seat] &= path.cells(seat)
            if not cells[seat]:
                named = " and ".join(call.symbol for call in calls)
                raise BridgeError(
                    f"With this card, no hand that you allow {seat.word} calls {named} in that auction. "
                    "To start with another seat, name it before the calls."
                )
            # A pass seldom fails, so it is asked last.
            check = Check(partial(_makes_the_calls, path, seat), None, _COST_OF_A_CALL * len(calls))
            checks.insert(len(checks) if set(calls) == {PASS} else len(self._checks), check)
        return self._dealer(cells, checks)

    def _with_outcomes(self, dealer: FairDealer, markings: Markings) -> Plan:
        return Plan(dealer, markings, partial(self._turns_out, markings) if self._outcomes else None)

    def _turns_out(self, markings: Markings, holdings: Holdings) -> Solving[bool]:
        deal = deal_of(holdings)
        for outcome in self._outcomes:
            contracts = outcome.contracts or self._reached(deal, markings)
            if not contracts or (yield from _is_made(outcome, contracts, deal)) != outcome.makes:
                return False
        return True

    def _reached(self, deal: Deal, markings: Markings) -> tuple[Contract, ...]:
        contract = self._tree.bid(deal, Auction(markings.dealer), markings.vul).contract
        return (contract,) if contract else ()


def _is_made(outcome: Outcome, contracts: tuple[Contract, ...], deal: Deal) -> Solving[bool]:
    for contract in contracts:
        if _lacks_top_tricks(contract, deal):
            continue
        over = (
            yield from tricks(deal, contract.declarer, contract.strain, contract.level)
        ) - contract.tricks_needed
        if over == 0 or (over > 0 and not outcome.exactly):
            return True
    return False


def _lacks_top_tricks(contract: Contract, deal: Deal) -> bool:
    """Whether the defenders' top trumps, or at notrump the leader's top cards, beat it unsolved."""
    leader, other = deal[contract.declarer.lho].holdings, deal[contract.declarer.rho].holdings
    runs = (
        leader
        if contract.strain is Strain.NOTRUMP
        else [max(leader[contract.strain], other[contract.strain])]
    )
    sure = sum(15 - (~cards & 0x7FFF).bit_length() for cards in runs)
    return 13 - sure < contract.tricks_needed


def _hand_fits(condition: Condition, seat: Seat, holdings: Holdings) -> bool:
    return condition.holds(holding_of(hand_in(holdings, seat)))


def _side_fits(side: Joint, seat: Seat, holdings: Holdings) -> bool:
    return side.holds(hand_in(holdings, seat), hand_in(holdings, seat.partner))


def _makes_the_calls(path: Path, seat: Seat, holdings: Holdings) -> bool:
    return path.is_bid_with(seat, hand_in(holdings, seat))


def _totals(order: list[Wishes]) -> Iterator[Asked]:
    for side, term in ((each.seats[0].side, term) for each in order for term in each.totals):
        if isinstance(term, tree.Count) and term.what == "points":
            yield side, None, term.range.within(0, 40)
        elif isinstance(term, tree.Length) and isinstance(term.suit, Strain) and term.cards:
            yield side, term.suit, term.cards.within(0, 13)


def _asked_of(order: list[Wishes], side: int) -> Iterator[tree.Node]:
    return (term for each in order for term in each.totals if each.seats[0].side == side)


def _counts(order: list[Wishes], side: int) -> Condition:
    """What is asked of the side's two hands added together."""
    counts = (term for term in _asked_of(order, side) if isinstance(term, tree.Count))
    return All(*(COUNTS[count.what](*count.range.within(0, NO_LIMIT)) for count in counts))
