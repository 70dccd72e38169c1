"""Who has told his story and who has placed the contract, and so which calls would overrule partner."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from bridgecard.game import DOUBLE, PASS, Strain

from ..language.conditions import ANYTHING, Condition, Judged
from ..language.measures import (
    cards_are,
    good_suit,
    hcp,
    length,
    losers,
    points,
    shortest_suit,
    support_points,
)
from ..language.offer import Aim, Offer
from ..language.rule import Force, Purpose, Rule
from .contracts import is_game

if TYPE_CHECKING:
    from .player import Step
    from .position import Position

NT = Strain.NOTRUMP
EXTRAS = 4
"""The points above his minimum that a player needs to go on when partner has chosen the game."""
MINIMUM = 15
"""The top of a minimum opening."""

_POWERHOUSE = losers(0, 4) & hcp(MINIMUM)
_NEVER = cards_are("", lambda hand: False)
REFUSED: Condition = Judged("an invitation from partner", _NEVER.holds, ANYTHING, _NEVER, _NEVER)
"""No robot's hand meets it, but a person who makes the call is still understood."""


class Captaincy:
    """As it stands for the player who is to call."""

    def __init__(self, at: Position) -> None:
        self._at = at

    @cached_property
    def limited(self) -> bool:
        """Whether this player's strength is known closely enough that partner is the captain."""
        (low, high), most = self._at.me.hcp, self._at.me.picture.hcp[1]
        return (high - low <= 4 or high <= 11) and most - high <= 4

    @cached_property
    def preempted(self) -> bool:
        """Whether this player came in with a weak jump, in a long suit or in support."""
        at = self._at
        first = next((step for step in at.me.steps if step.call != PASS), None)
        if first is None or not first.is_natural_bid or first.call.strain is NT:
            return False
        earlier = [step.call for step in at.steps[: at.steps.index(first)] if step.call.is_bid]
        jumped = first.call.rank - (earlier[-1].rank if earlier else -1) > len(Strain)
        return jumped and at.me.hcp[1] <= (12 if at.me.length(first.call.strain) > 5 else 9)

    @cached_property
    def asked(self) -> bool:
        """Whether partner wants to hear from this hand."""
        at = self._at
        return at.forced or at.stranded or at.partner.force not in (Force.NONE, Force.SIGN_OFF)

    @cached_property
    def placed(self) -> bool:
        """Whether the bid that stands is partner's choice of contract. Their double changes nothing."""
        step = self._at.standing
        if step is None or step not in self._at.partner.steps or self.asked or step.rule.artificial:
            return False
        return step.rule.force is Force.SIGN_OFF or is_game(step.call) or self._has_the_last_word(step)

    def _has_the_last_word(self, partners: Step) -> bool:
        """Partner's part-score, opposite a hand that is limited, has chosen one too, or has passed one."""
        if not _chooses_a_part_score(partners) or not self._at.me.steps:
            return False
        mine = self._at.me.steps[-1]
        return self._was_content or _chooses_a_part_score(mine) or (self.limited and self._at.me.has_acted)

    @cached_property
    def _was_content(self) -> bool:
        """Whether this player's last call was to pass partner's bid, with nobody else in the way."""
        calls = self._at.calls
        return len(calls) >= 6 and calls[-6].is_bid and calls[-5:-3] == (PASS, PASS)

    @cached_property
    def _partner_balanced(self) -> bool:
        """Whether partner, who had passed before, came in only to keep the bidding open."""
        calls = self._at.calls
        return len(calls) >= 6 and calls[-6] == PASS and calls[-4:-2] == (PASS, PASS) and calls[-2].is_bid

    @cached_property
    def defending(self) -> bool:
        """Whether partner has chosen to play for a penalty."""
        at = self._at
        doubled = at.partner.last == DOUBLE and not at.rho.last.is_bid
        return doubled and at.partner.steps[-1].rule.purpose is Purpose.PENALTIES

    @property
    def may_try_for_slam(self) -> bool:
        """A minimum hand may go along with partner's try, but leaves partner's last word alone."""
        minimum = self.limited and self._at.me.hcp[1] <= MINIMUM
        return not (self.defending or self._has_said_it_all or (self.placed and minimum))

    def leave(self, rule: Rule) -> Condition:
        """What a hand needs, beyond the call's own meaning, to make it without overruling partner."""
        at, call = self._at, rule.call
        if call == PASS or at.forced or at.stranded:
            return ANYTHING
        if self._has_said_it_all:
            return REFUSED
        if not call.is_bid:
            return ANYTHING
        if self.defending:
            return self._to_pull(rule)
        if self.placed:
            return self._over_game(rule) if is_game(at.last_bid) else self._over_a_sign_off(rule)
        if at.we_hold_contract and at.partner.last == PASS and not at.game_forced:
            return self._to_run(rule)
        if (
            self._partner_balanced
            and is_game(call)
            and call != at.cheapest(call.strain)
            and not at.game_forced
        ):
            return _POWERHOUSE | hcp(17)  # partner has already bid this hand's cards
        return self._for_slam(rule) if call.level > 5 else ANYTHING

    @cached_property
    def _has_said_it_all(self) -> bool:
        at = self._at
        if not self.preempted or self.asked:
            return False
        # A suit of partner's own may be raised or corrected, until it is game.
        new_suit = at.partner.last == at.last_bid and at.last_bid.strain not in (NT, *at.me.suits)
        return self.placed or not new_suit

    def _is_cheap(self, rule: Rule) -> bool:
        call = rule.call
        natural = call.strain is not NT and not rule.artificial
        return natural and call.level < 6 and call == self._at.cheapest(call.strain)

    def _to_pull(self, rule: Rule) -> Condition:
        """Only a freak takes out a penalty double."""
        theirs = self._at.last_bid.strain
        if not self._is_cheap(rule):
            return REFUSED
        return length(rule.call.strain, 6) & (hcp(0, 4) if theirs is NT else length(theirs, 0, 0))

    def _over_a_sign_off(self, rule: Rule) -> Condition:
        if self._at.partner.last == PASS:
            return self._to_run(rule)
        if self.limited or self._was_content:
            return REFUSED
        return self._for_slam(rule) if rule.call.level > 5 else ANYTHING

    def _over_game(self, rule: Rule) -> Condition:
        at, call, last = self._at, rule.call, self._at.last_bid
        if last.level > 5:
            return REFUSED
        if is_game(call) and call.level == call.strain.game_level and not rule.artificial:
            # Another game is a choice of strain, but partner has already turned down one that this hand bid.
            if at.me.last.is_bid and is_game(at.me.last):
                return REFUSED
            return shortest_suit(0, 1) if call.level == 5 else ANYTHING
        if last.strain is NT and DOUBLE in (at.lho.last, at.rho.last) and self._is_cheap(rule):
            return self._to_run(rule)
        aimless = isinstance(rule, Offer) and rule.aim is not Aim.SLAM
        if aimless or not self.may_try_for_slam:
            freak = not aimless and last.strain is NT and self._is_cheap(rule) and not self.preempted
            return losers(0, 3) if freak else REFUSED
        return self._extras & self._for_slam(rule) if call.level > 5 else self._extras

    @cached_property
    def _extras(self) -> Condition:
        """More than partner allowed for in choosing the game."""
        at = self._at
        low, high = at.me.hcp
        if self.limited:
            return hcp(high + 1) | _POWERHOUSE
        if at.partner.hcp[0] >= MINIMUM:
            return ANYTHING  # partner's bid showed a strong hand, and this one is still to be limited
        # A pre-emptive raise brings few tricks of its own.
        least = max(low + EXTRAS, 26 - at.partner.hcp[1])
        extras = hcp(least) | points(least + 1) | _POWERHOUSE
        return extras if at.trumps is None else extras | support_points(at.trumps)(least + 2)

    def _to_run(self, rule: Rule) -> Condition:
        """They have doubled, and partner has passed."""
        at, suit, last = self._at, rule.call.strain, self._at.last_bid
        if at.rho.last == DOUBLE and not (self.limited or is_game(last)):
            return REFUSED if rule.call.level > 5 else ANYTHING  # an unlimited hand may go on with its story
        if not self._is_cheap(rule) or (is_game(last) and last.strain is not NT):
            return REFUSED
        if last.strain is NT:
            return length(suit, 6) | length(suit, 5) & good_suit(suit) | self._fit_in(suit)
        if suit is last.strain:
            return length(suit, at.me.length(suit) + 1) if at.rho.last == DOUBLE else REFUSED
        return length(suit, 5) | length(suit, 4) & length(last.strain, 0, 3) | self._fit_in(suit)

    def _fit_in(self, suit: Strain) -> Condition:
        return length(suit, 8 - self._at.partner.length(suit))

    def _for_slam(self, rule: Rule) -> Condition:
        at, call = self._at, rule.call
        if not at.partner.has_acted:
            return losers(0, 7 - call.level)
        leaps = call != at.cheapest(call.strain)
        weak = self.limited and at.me.hcp[1] <= 11
        return REFUSED if leaps and not self.asked and not at.game_forced and weak else ANYTHING


def _chooses_a_part_score(step: Step) -> bool:
    return isinstance(step.rule, Offer) and step.rule.aim in (Aim.SUPPORT, Aim.PART_SCORE)
