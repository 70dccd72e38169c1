"""What the two partners have said in a contested auction, and what a hand still has in reserve."""

from functools import cached_property

from ..engine.estimate.outlook import stops
from ..engine.inference.player import Player
from ..vocabulary import (
    DOUBLE, NT, PASS, Call, Condition, Either, Force, Position, Purpose, Strain, hcp, is_game, length,
    playing_tricks, shortest_suit,
)  # fmt: skip
from .needs import Needs

OUR_DEAL = 22
"""With so many points between us, they do not buy the contract cheaply."""


def trumps(at: Position, suit: Strain, together: int) -> Condition:
    """Enough cards for so many between the two hands, counting a card that partner probably has."""
    partner = at.partner.length(suit)
    likely = suit in at.partner.suits and at.partner.picture.expected_length(suit) > partner + 0.55
    return length(suit, together - partner - likely)


def points_together(at: Position, count: int) -> Condition:
    """So many HCP between the two hands, if partner has a minimum."""
    return hcp(count - at.partner.hcp[0])


def has_bid(suit: Strain, *players: Player) -> bool:
    """Or shown five of, by a convention."""
    steps = (step for player in players for step in player.steps)
    named = any(step.is_natural_bid and step.call.strain is suit for step in steps)
    return named or any(player.has(length(suit, 5)) for player in players)


class Story:
    """The base of each part of the discipline."""

    def __init__(self, at: Position) -> None:
        self.at, self.needs = at, at.derived(Needs)

    @cached_property
    def _alone(self) -> bool:
        """Whether partner has only passed since this player last spoke."""
        spoken = [step for step in self.at.our_steps if step.call != PASS]
        return bool(spoken) and spoken[-1] in self.at.me.steps

    @cached_property
    def _settled(self) -> bool:
        """Whether this player was willing to stop in a part-score, and has heard nothing new since."""
        at = self.at
        if at.partner.last != PASS or len(at.calls) < 6:
            return False
        if at.me.last == PASS:
            return at.calls[-6].is_bid and at.calls[-5] == PASS
        mine = at.me.steps[-1]
        tried = mine.is_natural_bid and mine.rule.agrees is not None and at.me.force is Force.ROUND
        if tried or at.me.force is Force.INVITE:
            return True  # partner has declined
        limited = at.me.force in (Force.NONE, Force.SIGN_OFF) and at.partner.has_acted
        left_there = at.me.last.strain is at.trumps or at.calls[-3] == PASS
        return limited and at.me.last.is_bid and left_there and not is_game(at.me.last)

    @cached_property
    def _passed_one_notrump(self) -> bool:
        """Whether this player has denied a game, by leaving partner in his opening 1NT."""
        at = self.at
        return at.opener is at.partner and at.calls[:3] == (Call(1, NT), PASS, PASS)

    def _only_pushed(self, suit: Strain) -> bool:
        """Whether partner passed this player's part-score, and has bid on only because they came in."""
        calls = self.at.calls
        if len(calls) < 8 or calls[-7:-5] != (PASS, PASS) or not self.at.we_hold_contract:
            return False
        return all(call.is_bid and call.strain is suit for call in (calls[-8], calls[-2]))

    @cached_property
    def _doubled_for_penalties(self) -> bool:
        at = self.at
        if not at.we_hold_contract:
            return False
        if at.rho.last == DOUBLE:
            return at.rho.steps[-1].rule.purpose is Purpose.PENALTIES
        return at.lho.last == DOUBLE and at.balancing

    @cached_property
    def _unstopped(self) -> list[Strain]:
        """Their suits, less those that partner has said he holds."""
        at = self.at
        if at.partner.has_bid_notrump and not (at.opener is at.partner and at.opening.strain is NT):
            return []
        return [suit for suit in at.their_suits if not stops(at, at.partner, suit)]

    def _times_bid(self, suit: Strain) -> int:
        return sum(step.is_natural_bid and step.call.strain is suit for step in self.at.me.steps)

    def _short_in_theirs(self, most: int = 1) -> Condition:
        at = self.at
        theirs = [at.last_bid.strain] if at.last_bid.strain in at.their_suits else at.their_suits
        return Either(*(length(suit, 0, most) for suit in theirs))

    def _extras(self, more: int) -> Condition:
        return hcp(self.at.me.hcp[0] + more)

    def _longer_than_shown(self, suit: Strain, more: int = 1) -> Condition:
        return length(suit, self.at.me.length(suit) + more)

    def _tricks_needed(self, level: int) -> float:
        """To be within a trick or so of the contract, given partner's share of the rest."""
        slack = (1 if self.at.vulnerable else 1.5) - (0.5 if level > 3 else 0)
        return round(2 * (6 + level - slack - self.at.partner.picture.expected_hcp / 4)) / 2

    def _tricks_for(self, call: Call) -> Condition:
        needed = self._tricks_needed(call.level)
        freak = length(call.strain, 3 + max(4, call.level)) & shortest_suit(0, 1)
        return playing_tricks(needed) | freak & playing_tricks(needed - 1.5)
