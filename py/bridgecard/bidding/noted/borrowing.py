"""When a line means what a built-in rule means, it takes over that rule's choice of hands and its answers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial, reduce
from operator import or_
from random import Random

from bridgecard.game import Deal, Seat
from bridgecard.notation.hands.tree import Aim

from ..engine.book import built_in_rules
from ..engine.inference.odds import share_of
from ..engine.language.cells import ANY_SHAPE, point_range
from ..engine.language.holding import Holding, holding_of
from ..engine.language.parts import with_parts
from ..text_readings import agreements_of
from ..turning_on import cards_with
from ..vocabulary import NT, Agreements, Force, Rule, length
from .sense import Sense, shapes_in

ALIKE = 0.75
"""The share of each one's hands that the other must take, for two conventional meanings to be the same."""
_FORCING = (Force.ROUND, Force.GAME)


def same_meaning(sense: Sense, built_in: Sequence[Rule]) -> list[Rule]:
    """The built-in rules for this call, if the line only restates or adjusts them."""
    rules = [rule for rule in built_in if rule.call == sense.call]
    if named := _of_its_convention(sense, rules):
        return named
    if not rules or sense.artificial not in (None, rules[0].artificial):
        return []
    alike = _is_the_same_convention if rules[0].artificial else _is_as_natural
    return rules if alike(sense, rules) else []


def _of_its_convention(sense: Sense, rules: list[Rule]) -> list[Rule]:
    """The card need not have ticked a convention that the notes name."""
    at = sense.at
    for id in sense.conventions:
        family = with_parts(id)
        if found := [rule for rule in rules if rule.convention in family]:
            return found
        for card in at.card.derived(_playing(id)):
            others = built_in_rules(replace(at, card=card, _derived={}))
            if found := [rule for rule in others if rule.call == sense.call and rule.convention in family]:
                return found
    return []


@cache
def _playing(id: str) -> partial[list[Agreements]]:
    return partial(_agreements_with, id)


def _agreements_with(id: str, card: Agreements) -> list[Agreements]:
    return [agreements_of(each) for each in cards_with(card.card, id)]


def _is_as_natural(sense: Sense, rules: list[Rule]) -> bool:
    """A natural call with a new range keeps its continuations, which read the range from the picture."""
    if Aim.PASS_OR_CORRECT in sense.aims or (
        sense.force and (sense.force in _FORCING) != (rules[0].force in _FORCING)
    ):
        return False
    if sense.force is Force.GAME and rules[0].force is not Force.GAME:
        return False
    low, high = point_range(_hands(rules))
    return sense.call.strain is NT or (sense.points[0] <= high and low <= sense.points[1])


def _is_the_same_convention(sense: Sense, rules: list[Rule]) -> bool:
    at, ours, theirs = sense.at, sense.shows.cells(likely=True), _hands(rules)
    if Aim.KEY_CARD_ASK in sense.aims:
        return sense.call.level > 3
    if sense.aims & {Aim.FORCED, Aim.WAITING} and sense.stated is None:
        return True
    if sense.target and sense.target.strain is not NT:
        return at.question is not None and share_of(_long_in(sense), theirs) >= ALIKE
    if sense.stated and not (sense.states_shape or sense.states_strength):
        # An answer about key cards, say, which only hands can tell apart.
        return all(
            sense.stated.holds(hand) == any(rule.shows.holds(hand) for rule in rules)
            for hand in _some_hands()
        )
    if not sense.states_shape and shapes_in(theirs) == ANY_SHAPE and sense.states_strength:
        return abs(sense.points[0] - point_range(theirs)[0]) <= 4
    ours, theirs = (each & at.me.picture.likely for each in (ours, theirs))
    return sense.stated is not None and min(share_of(ours, theirs), share_of(theirs, ours)) >= ALIKE


def _long_in(sense: Sense) -> int:
    assert sense.target
    return length(sense.target.strain, 4).cells()


def _hands(rules: list[Rule]) -> int:
    return reduce(or_, (rule.shows.cells(likely=True) for rule in rules)) or rules[0].shows.cells()


@cache
def _some_hands() -> list[Holding]:
    return [holding_of(Deal.random(Random(seed))[Seat.NORTH]) for seed in range(40)]
