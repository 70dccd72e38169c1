"""One player's part in the auction so far."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from bridgecard.game import PASS, Call, Strain

from ..language.conditions import Condition
from ..language.rule import Force, Rule
from ..language.settings import Convention
from .picture import Picture


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """A call that was made, with the rules that can have led to it; the first of them sets the state."""

    call: Call
    rules: tuple[Rule, ...]
    forcing: bool
    convention: Convention | None

    @property
    def rule(self) -> Rule:
        return self.rules[0]

    @property
    def convention_id(self) -> str | None:
        """A call of the pair's notes has its own, unless it restates one of a built-in convention."""
        origin = self.rule.origin
        if origin and not self.rule.convention and (origin.leaves_the_book or not self.convention):
            return origin.id
        return self.convention.id if self.convention else None

    @property
    def is_natural_bid(self) -> bool:
        return self.call.is_bid and not self.rule.artificial


@dataclass(frozen=True, eq=False)
class Player:
    picture: Picture = field(default_factory=Picture)
    steps: tuple[Step, ...] = ()
    passed_hand: bool = False
    """Passed before anyone had opened."""

    @property
    def last(self) -> Call:
        """The latest call; a pass for a player who has not spoken."""
        return self.steps[-1].call if self.steps else PASS

    @property
    def force(self) -> Force:
        return self.steps[-1].rule.force if self.steps else Force.NONE

    @property
    def bids(self) -> list[Call]:
        return [step.call for step in self.steps if step.call.is_bid]

    @cached_property
    def has_acted(self) -> bool:
        return any(step.call != PASS for step in self.steps)

    @property
    def has_bid_notrump(self) -> bool:
        return any(step.is_natural_bid and step.call.strain is Strain.NOTRUMP for step in self.steps)

    @cached_property
    def suits(self) -> list[Strain]:
        """The suits bid naturally, in order, and then any others known to be four cards long."""
        named = [step.call.strain for step in self.steps if step.is_natural_bid]
        shown = [Strain(suit) for suit, held in enumerate(self.picture.usual_lengths) if held >= 4]
        return [suit for suit in dict.fromkeys(named + shown) if suit is not Strain.NOTRUMP]

    @property
    def hcp(self) -> tuple[int, int]:
        """The usual range of what has been shown."""
        return self.picture.usual_hcp

    def length(self, suit: Strain) -> int:
        """The length that can be counted on."""
        return self.picture.usual_lengths[suit]

    def has(self, condition: Condition) -> bool:
        return self.picture.has(condition)

    def denies(self, condition: Condition) -> bool:
        return self.picture.denies(condition)

    def used(self, convention: Convention) -> bool:
        return any(step.convention is convention for step in self.steps)
