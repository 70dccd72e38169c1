"""A point in an auction, as the player who is to call sees it. It holds nobody's cards."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from bridgecard.game import BIDS, IMPS, PASS, SUITS, Auction, Call, Contract, Form, Scoring, Seat, Strain

from ..language.rule import Chapter, Force
from ..language.settings import Agreements, Convention
from .captaincy import Captaincy
from .contracts import cheapest_over, game_in, is_game
from .player import Player, Step

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from ..book import Book

    T = TypeVar("T")

__all__ = ["Position", "cheapest_over", "game_in", "is_game"]


@dataclass(frozen=True, eq=False)
class Position:
    book: Book
    auction: Auction
    card: Agreements
    their_card: Agreements
    vulnerable: bool
    they_are_vulnerable: bool
    scoring: Scoring = IMPS
    """Turned so that our side is North-South."""
    me: Player = field(default_factory=Player)
    lho: Player = field(default_factory=Player)
    partner: Player = field(default_factory=Player)
    rho: Player = field(default_factory=Player)
    steps: tuple[Step, ...] = ()
    _derived: dict[object, Any] = field(default_factory=dict, repr=False)

    def plays(self, convention: Convention) -> bool:
        return self.card.plays(convention)

    @property
    def matchpoints(self) -> bool:
        return self.scoring.form is Form.MATCHPOINTS

    def completes_game(self, bid: Call, ours: bool = True) -> bool:
        """Whether making it is game for that side, counting any part-score."""
        return self.scoring.makes_game(Contract(bid.level, bid.strain, Seat.NORTH if ours else Seat.EAST))

    def derived(self, work_out: Callable[[Position], T]) -> T:
        """Something worked out from the position alone, once."""
        if work_out not in self._derived:
            self._derived[work_out] = work_out(self)
        found: T = self._derived[work_out]
        return found

    # The calls so far

    @cached_property
    def passes_before_opening(self) -> int:
        calls = self.auction.calls
        return next((index for index, call in enumerate(calls) if call != PASS), len(calls))

    @property
    def opening_seat(self) -> int:
        """1 to 4: the seat in which the bidding was opened, or would be now."""
        return self.passes_before_opening + 1

    @cached_property
    def calls(self) -> tuple[Call, ...]:
        """All four players' calls from the opening on."""
        return self.auction.calls[self.passes_before_opening :]

    @cached_property
    def ours(self) -> tuple[Call, ...]:
        """Our side's calls from the opening on, passes included."""
        return self.calls[len(self.calls) % 2 :: 2]

    @cached_property
    def sequence(self) -> str:
        """The auction as `after` matches it."""
        turns = enumerate(self.calls, start=len(self.calls))
        return "".join(f"{call} " if turn % 2 == 0 else f"({call}) " * (call != PASS) for turn, call in turns)

    @property
    def opening(self) -> Call:
        return self.calls[0] if self.calls else PASS

    @property
    def opener(self) -> Player:
        return (self.me, self.rho, self.partner, self.lho)[len(self.calls) % 4]

    @property
    def we_opened(self) -> bool:
        return bool(self.calls) and len(self.calls) % 2 == 0

    @cached_property
    def contested(self) -> bool:
        """Whether the opponents have done anything but pass."""
        return self.lho.has_acted or self.rho.has_acted

    @property
    def balancing(self) -> bool:
        """Whether a pass would end the auction."""
        return len(self.calls) >= 3 and self.calls[-2:] == (PASS, PASS)

    @cached_property
    def standing(self) -> Step | None:
        """The highest bid so far."""
        return next((step for step in reversed(self.steps) if step.call.is_bid), None)

    @property
    def last_bid(self) -> Call:
        return self.standing.call if self.standing else PASS

    @cached_property
    def we_hold_contract(self) -> bool:
        return self.standing in self.me.steps or self.standing in self.partner.steps

    # The calls to choose from

    @cached_property
    def legal(self) -> frozenset[Call]:
        return frozenset(self.auction.legal_calls())

    def cheapest(self, strain: Strain) -> Call:
        return cheapest_over(self.last_bid, strain)

    def jump(self, strain: Strain, levels: int = 1) -> Call:
        return Call(self.cheapest(strain).level + levels, strain)

    def step(self, steps: int = 1) -> Call:
        """The bid so many steps up; an illegal one past 7NT."""
        rank = (self.last_bid.rank if self.standing else -1) + steps
        return BIDS[rank] if rank < len(BIDS) else Call(8, Strain.CLUBS)

    # Suits

    @cached_property
    def our_suits(self) -> list[Strain]:
        return list(dict.fromkeys(self.partner.suits + self.me.suits))

    @cached_property
    def their_suits(self) -> list[Strain]:
        shown = dict.fromkeys(self.lho.suits + self.rho.suits)
        return [suit for suit in shown if suit not in self.our_suits or self._they_are_longer(suit)]

    def _they_are_longer(self, suit: Strain) -> bool:
        return max(self.lho.length(suit), self.rho.length(suit)) > max(
            self.me.length(suit), self.partner.length(suit)
        )

    @cached_property
    def unbid_suits(self) -> list[Strain]:
        return [suit for suit in SUITS if suit not in self.our_suits and suit not in self.their_suits]

    def fit(self, suit: Strain) -> int:
        """The cards that our side is known to hold in a suit."""
        return self.me.length(suit) + self.partner.length(suit)

    # The partnership's state

    @cached_property
    def our_steps(self) -> tuple[Step, ...]:
        return self.steps[len(self.steps) % 2 :: 2]

    @cached_property
    def trumps(self) -> Strain | None:
        """The suit last agreed by a rule, or else one in which eight cards are known."""
        for step in reversed(self.our_steps):
            if step.rule.agrees is not None:
                return None if step.rule.agrees is Strain.NOTRUMP else step.rule.agrees
        fits = [suit for suit in self.our_suits if self.fit(suit) >= 8]
        return max(fits, key=lambda suit: (suit.is_major, self.fit(suit), suit), default=None)

    @cached_property
    def game_forced(self) -> bool:
        """Whether our side is committed to game and has yet to bid it."""
        forced = False
        for step in self.our_steps:
            if step.rule.force is Force.SIGN_OFF or (step.is_natural_bid and is_game(step.call)):
                forced = False
            elif step.rule.force is Force.GAME:
                forced = True
        return forced

    @property
    def forced(self) -> bool:
        """Whether partner's call forbids a pass."""
        return bool(self.partner.steps) and self.partner.steps[-1].forcing and self.rho.last == PASS

    @cached_property
    def stranded(self) -> bool:
        """Whether a pass could leave our side in an artificial bid."""
        standing = self.standing
        if standing is None or not self.we_hold_contract or not standing.rule.artificial:
            return False
        suit, asked = standing.call.strain, self.partner if standing in self.me.steps else self.me
        has_answered = standing.call not in self.calls[-2:]
        if standing.rule.force is Force.TAKEOUT and has_answered and suit in SUITS and asked.length(suit) > 2:
            return False  # It was passed by choice, and a double does not undo that.
        return suit != self.trumps or self.game_forced

    @cached_property
    def captaincy(self) -> Captaincy:
        return Captaincy(self)

    @property
    def question(self) -> Chapter | None:
        """The answers that partner's last call asked for."""
        if not self.partner.steps:
            return None
        rule = self.partner.steps[-1].rule
        return rule.contested if self.rho.last.is_bid else rule.then
