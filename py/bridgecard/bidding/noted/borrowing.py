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
from ..engine.language.cells import ANY_SHAPE, point_range, shapes_in
from ..engine.language.holding import Holding, holding_of
from ..engine.language.parts import with_parts
from ..text_readings import agreements_of
from ..turning_on import cards_with
from ..vocabulary import NT, Agreements, Force, Position, Rule, length
from .sense import Sense

ALIKE = 0.75
"""The share of each one's hands that the other must take, for two conventional meanings to be the same."""
_UNNAMED = {
    Aim.TRANSFER: "bidding_conventions/jacoby_transfers",
    Aim.KEY_CARD_ASK: "bidding_conventions/roman_keycard",
}
"""The convention that a purpose most often is, where the notes give no name."""
_FORCING = (Force.ROUND, Force.GAME)


def same_meaning(sense: Sense, built_in: Sequence[Rule]) -> list[Rule]:
    """The built-in rules for this call, if the line only restates or adjusts them."""
    rules = [rule for rule in built_in if rule.call == sense.call]
    for id in sense.conventions:
        if named := _of_a_convention(sense, rules, id):
            return named
    if rules and sense.artificial in (None, rules[0].artificial):
        alike = _is_the_same_convention if rules[0].artificial else _is_as_natural
        if alike(sense, rules):
            return rules
    for aim, id in _UNNAMED.items():
        if (
            aim in sense.aims
            and (usual := _of_a_convention(sense, rules, id))
            and _is_the_same_convention(sense, usual)
        ):
            return usual
    return []


def _of_a_convention(sense: Sense, rules: list[Rule], id: str) -> list[Rule]:
    """The card need not have ticked a convention that the notes name."""
    at, family = sense.at, with_parts(id)
    if found := [rule for rule in rules if rule.convention in family]:
        return found
    for card in at.card.derived(_playing(id)):
        others = _as_if(at, card).derived(built_in_rules)
        if found := [rule for rule in others if rule.call == sense.call and rule.convention in family]:
            return found
    return []


def _as_if(at: Position, card: Agreements) -> Position:
    known = at.derived(_variants)
    return known.setdefault(card, replace(at, card=card, _derived={}))


def _variants(at: Position) -> dict[Agreements, Position]:
    return {}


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
        return share_of(_long_in(sense), theirs) >= ALIKE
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
