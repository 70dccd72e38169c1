"""A hand as a fair judge sees it: a point may be shaded, and what is a matter of taste is left open."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from ..bidding.engine.language.conditions import ANYTHING, All, Condition, Either, Not, Within
from ..bidding.engine.language.holding import Holding
from ..bidding.engine.language.measures import (
    balanced,
    losers,
    playing_tricks,
    quick_tricks,
    semi_balanced,
    stopper,
)
from ..bidding.essentials import control
from ..game import SUITS, Strain

_POOR = 0.3
"""By how much a hand must be worth less than its points to be counted one lower, and not one higher."""
_TRICKS = (losers, playing_tricks, quick_tricks)
"""Players count these differently, but by a trick at most."""
_STOPPERS = {stopper(suit): suit for suit in SUITS}
_CONTROLS = {each: suit for suit in SUITS for each in (control(suit), control(suit, first_round=True))}


@dataclass(frozen=True)
class View:
    """One way to count a hand."""

    hand: Holding
    shade: int | None = 0
    """Points added to its count. None where its strength is for the player to judge."""
    counts_cards: bool = False
    """Whether honours are facts, as in an answer to Blackwood. Elsewhere a suit's quality is taste."""
    has_a_choice_of_suit: bool = False

    def meets(self, condition: Condition) -> bool | None:
        """None where good players might differ."""
        return condition.given(self._within)

    def _within(self, part: Within) -> bool | None:
        measure, hand = part.measure, self.hand
        if measure.by_cards:
            return part.holds(hand) if self.counts_cards or self._is_evident(part) else None
        if part is balanced:
            has_a_major = max(hand.shape[Strain.HEARTS :]) > 4
            is_arguable = semi_balanced.holds(hand) and has_a_major == part.holds(hand)
            return None if is_arguable else part.holds(hand)
        if measure.yes_no and self.has_a_choice_of_suit and part is not semi_balanced:
            return None
        if not measure.adds_hcp:
            return part.holds(hand)
        return None if self.shade is None else part.low <= max(0, measure.of(hand) + self.shade) <= part.high

    def _is_evident(self, part: Within) -> bool:
        """A stopper, a control or a trick that is there, or that nobody could imagine."""
        if part.measure in _TRICKS:
            return not part.low - 1 <= part.measure.of(self.hand) <= part.high + 1
        if part in _STOPPERS:
            held = self.hand.suits[_STOPPERS[part]]
            return part.holds(self.hand) or (held.hcp < 2 and held.length < 4)
        return part in _CONTROLS and (part.holds(self.hand) or not control(_CONTROLS[part]).holds(self.hand))


def shades_on_merit(hand: Holding) -> list[int]:
    """Shape or fair cards may add a point, and a flat hand or poor cards may take one off."""
    is_poor = hand.worth <= hand.hcp - _POOR
    up = (
        max(hand.shape) > 4
        or min(hand.shape) < 2
        or (hand.worth >= hand.hcp if min(hand.shape) == 3 else not is_poor)
    )
    return [0, *[1] * up, *[-1] * (is_poor or min(hand.shape) == 3)]


def needs_of(condition: Condition) -> Condition:
    """What a rule asks for, without the hands that a robot excuses from it, such as 4-3-3-3 from Stayman."""
    if isinstance(condition, All | Either):
        return type(condition)(*map(needs_of, condition.each))
    return ANYTHING if isinstance(condition, Not) else condition


def plainly_lacks(views: Iterable[View], condition: Condition) -> bool:
    return all(view.meets(condition) is False for view in views)
