"""Deals for a first-term topic. The right call is chosen first, so that no one answer is always right."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from random import Random

from ..bidding.engine.inference.odds import share_of
from ..bidding.engine.inference.position import Position
from ..bidding.engine.language.cells import EVERY_HAND
from ..bidding.engine.language.rule import Purpose
from ..bidding.engine.reading import agreed_calls, read
from ..card import CardError
from ..game import PASS, Auction, Call, Deal, Seat, Strain, Vulnerability
from ..table.stages import Stage
from .auctions import Path, Tree, is_known
from .basics import Basic

_ATTEMPTS, _HANDS_A_SEAT, _DEALS_A_CALL = 200, 40, 4
_TOO_RARE = 0.001
"""The share of a player's hands below which a call is no beginner's business."""
_PASSES, _FAVOURITE = 0.25, 1.0
"""Their weights, where all the other calls together have 1."""
_MOST_WITHOUT_A_PASS = 5
_Kind = tuple[object, ...]


class Drill:
    """One set of deals. It remembers its answers, and leans towards those that have not come up."""

    def __init__(self, tree: Tree, basic: Basic, generator: Random) -> None:
        self._tree, self._basic, self._generator = tree, basic, generator
        self._used: Counter[_Kind] = Counter()
        self._since_a_pass = 0

    def deal(
        self, seat: Seat, dealer: Seat | None = None, vul: Vulnerability | None = None
    ) -> tuple[Deal, Auction, Vulnerability]:
        """With its auction as far as the topic's call, which is this seat's. Only South's may be a pass."""
        for attempt in range(_ATTEMPTS):
            auction, marked = self._lead_in(seat, dealer), vul or self._generator.choice(list(Vulnerability))
            if not self._is_natural(auction, marked):
                continue
            at = self._tree.at(auction, marked)
            weights = self._weights(at, is_pupil=seat is Seat.SOUTH)
            if seat is Seat.SOUTH and self._since_a_pass >= _MOST_WITHOUT_A_PASS and attempt < _ATTEMPTS / 10:
                weights = {PASS: 1} if PASS in weights else {}
            if not weights:
                continue
            (call,) = self._generator.choices(list(weights), list(weights.values()))
            if deal := self._dealt(at, auction.after(call), marked):
                self._used[_kind(at, call)] += 1
                self._since_a_pass = 0 if call == PASS else self._since_a_pass + 1
                return deal, auction.after(call), marked
        raise CardError(f"No deal was found for {self._basic.name} with this card.")

    def _lead_in(self, seat: Seat, dealer: Seat | None) -> Auction:
        calls = Auction.parse(self._generator.choice(self._basic.after)).calls
        opener = seat.after(-len(calls))
        if dealer is None:
            # Nobody pre-empts in fourth seat.
            chances = (8, 3, 2, self._basic.stage is not Stage.PREEMPT)
            dealer = opener.after(-self._generator.choices(range(4), chances)[0])
        return Auction(dealer, (PASS,) * ((opener - dealer) % 4) + calls)

    def _is_natural(self, auction: Auction, vul: Vulnerability) -> bool:
        """Whether the robots make these calls, and mean them. A strong club may still be responded to."""
        for made, call in enumerate(auction.calls):
            if not is_known(self._tree.at(Auction(auction.dealer, auction.calls[:made]), vul), call):
                return False
        steps = self._tree.at(auction, vul).steps
        return self._basic.stage is Stage.RESPONSE or not any(step.rule.artificial for step in steps)

    def _weights(self, at: Position, is_pupil: bool) -> dict[Call, float]:
        """Common kinds of call come oftener than rare ones, but far less so than at the table."""
        shares = dict(self._answers(at, is_pupil))
        totals: dict[_Kind, float] = {}
        for call, share in shares.items():
            totals[_kind(at, call)] = totals.get(_kind(at, call), 0) + share
        fixed = {PASS: _PASSES * is_pupil, self._basic.favourite: _FAVOURITE}
        weights = {
            call: share / totals[_kind(at, call)] ** 0.6
            for call, share in shares.items()
            if call not in fixed
        }
        rest = sum(weights.values()) or 1
        weights |= {call: rest * fixed[call] for call in shares if fixed.get(call)}
        return {call: weight / (1 + 2 * self._used[_kind(at, call)]) for call, weight in weights.items()}

    def _answers(self, at: Position, is_pupil: bool) -> Iterator[tuple[Call, float]]:
        """The topic's calls here, each with its share of the player's hands."""
        hands = share_of(at.me.picture.likely, EVERY_HAND)
        teaches = (not is_pupil and self._basic.answered) or self._basic.teaches
        for call in agreed_calls(at):
            step, picture = read(at, call)
            is_taught = call == PASS or teaches(at, step.rule, picture)
            cells = picture.likely & self._basic.hands(at, call).cells()
            if is_taught and cells and step.rule.purpose is not Purpose.NO_AGREEMENT:
                share = share_of(cells, EVERY_HAND) / hands
                if share > _TOO_RARE:
                    yield call, share

    def _dealt(self, at: Position, auction: Auction, vul: Vulnerability) -> Deal | None:
        call, seat = auction.calls[-1], auction.turn.rho
        # The opponents keep out of a lesson on our own bidding, for this round at least.
        is_ours = not at.contested and call != PASS and self._basic.stage is not Stage.PREEMPT
        path = Path(self._tree, auction.after(PASS) if is_ours else auction, vul)
        within = {seat: self._basic.hands(at, call).cells()}
        for _ in range(_DEALS_A_CALL):
            deal = path.deal(self._generator, _HANDS_A_SEAT, within=within)
            if isinstance(deal, Deal) and (not is_ours or path.stays_ours(deal)):
                return deal
        return None


def _kind(at: Position, call: Call) -> _Kind:
    """Calls that teach the same thing, such as 1♥ and 1♠, share one turn."""
    if not call.is_bid:
        return (call,)
    suit = call.strain
    whose = "partner's" if suit in at.partner.suits else "mine" if suit in at.me.suits else suit.is_major
    return call.level, suit if suit is Strain.NOTRUMP else whose
