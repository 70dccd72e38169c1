"""Choosing a call for a hand."""

from collections.abc import Callable
from typing import NamedTuple


from .book import book_rules
from .inference.position import Position
from .language.conditions import ANYTHING, NOTHING, All, Condition, Either, Judged, Within
from .language.holding import Holding
from .language.rule import Force, Rule

NEVER_CHOSEN: Condition = Judged("a meaning that was understood", NOTHING.holds, ANYTHING, ANYTHING, NOTHING)
"""For a call whose words were not read: a person may hold anything for it, and no robot guesses."""


class Choice(NamedTuple):
    rule: Rule
    fits: bool
    """False when no call describes the hand, and this one is the smallest lie."""
    reason: Callable[[], str] | None = None
    """Words why this hand made a judged call."""


def choose(at: Position, hand: Holding, simulating: bool = True) -> Choice:
    agreed = at.derived(book_rules)
    for rule in agreed:
        if rule.shows.holds(hand):
            return Choice(rule, True)
    natural = at.derived(at.book.natural)
    permitted = [rule for rule in natural if rule.shows.holds(hand)]
    if permitted:
        return at.book.judge(at, hand, permitted, simulating)
    return Choice(min((*agreed, *natural), key=lambda rule: _lie(at, rule, hand)), False)


def _lie(at: Position, rule: Rule, hand: Holding) -> float:
    # Partner acts on an artificial call, and a high one leaves no room to recover. Nor is slam tried.
    call = rule.call
    tries = rule.artificial or (rule.force is Force.INVITE and call.level > 4)
    answers = at.question is not None and rule.convention in (None, at.partner.steps[-1].convention)
    return (
        miss(rule.shows, hand) * (1 + rule.artificial)
        + 0.3 * max(0, call.level - at.last_bid.level) ** 2
        + 10 * (tries and call.level > 3 and not answers)
    )


def miss(condition: Condition, hand: Holding) -> float:
    """How far a hand is from meeting a condition, in points."""
    if condition.holds(hand):
        return 0
    if condition is NEVER_CHOSEN:
        return 100
    if isinstance(condition, All):
        return sum(miss(part, hand) for part in condition.each)
    if isinstance(condition, Either):
        return min((miss(part, hand) for part in condition.each), default=40)
    if isinstance(condition, Judged):
        return 0.5 + miss(condition.usually if condition.only is ANYTHING else condition.only, hand)
    if isinstance(condition, Within):
        measure = condition.measure
        count = measure.of(hand)
        off = max(condition.low - count, count - condition.high)
        return off * (1 if measure.adds_hcp or measure.by_cards else 2 if measure.yes_no else 2 + off)
    return 2
