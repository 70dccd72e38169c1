"""A pair's own definitions as rules."""

from collections.abc import Sequence

from bridgecard.game import PASS, Call, Strain

from ..engine.inference.position import Position
from ..engine.language.measures import length, usually
from ..engine.language.rule import Force, Priority, Purpose, Rule
from ..engine.language.settings import Agreements, Convention
from .definition import Definition, definitions


class OwnConvention(Convention):
    """Belongs to one card, so it is not listed among the conventions that the rule files declare."""

    def __init__(self, definition: Definition) -> None:
        self.id, self.after, self.unset, self.switches = definition.id, (str(definition.auction),), True, ()
        self.definition = definition


class OwnRule(Rule):
    __slots__ = ("leaves_the_book",)
    leaves_the_book: bool
    """The built-in continuations were written for another meaning of the call."""


def own_conventions(card: Agreements) -> dict[tuple[Call, ...], list[OwnConvention]]:
    """By the auction that they follow. Where two fit a hand the narrower is bid, so it comes first."""
    found: dict[tuple[Call, ...], list[OwnConvention]] = {}
    for definition in sorted(definitions(card.card), key=lambda each: each.shows.cells().bit_count()):
        found.setdefault(definition.auction.calls, []).append(OwnConvention(definition))
    return found


def own_rules(at: Position, built_in: Sequence[Rule]) -> list[OwnRule]:
    defined = at.card.derived(own_conventions)
    rules: dict[Call, OwnRule] = {}
    # One defined for this very seat comes before one for any seat.
    for convention in (*defined.get(at.auction.calls, ()), *defined.get(at.calls, ())):
        call = convention.definition.call
        if call not in rules and call in at.legal and not (call == PASS and at.forced):
            rules[call] = _rule(at, convention, next((rule for rule in built_in if rule.call == call), None))
    return list(rules.values())


def off_the_book(at: Position) -> bool:
    return any(isinstance(step.rule, OwnRule) and step.rule.leaves_the_book for step in at.our_steps)


def _rule(at: Position, convention: OwnConvention, displaced: Rule | None) -> OwnRule:
    definition = convention.definition
    call, shows, artificial = definition.call, definition.shows, _is_artificial(at, definition)
    if definition.forcing:
        force = Force.GAME if definition.forcing == "game" else Force.ROUND
    else:
        force = Force.TAKEOUT if artificial else Force.NONE
    if (
        call.is_bid
        and call.strain is not Strain.NOTRUMP
        and not artificial
        and call.strain not in dict(definition.lengths)
    ):
        shows &= usually(length(call.strain, 3 if call.strain in at.partner.suits else 4))
    rule = OwnRule(call, definition.text, shows, force, artificial=artificial, convention=convention)
    rule.priority, rule.alert, rule.purpose = Priority.FIRST, definition.alert, _purpose(at, rule)
    # A natural call with a new range keeps its continuations, which read the range from the picture.
    rule.leaves_the_book = not (
        displaced and not displaced.artificial and not artificial and _forces(displaced) == _forces(rule)
    )
    if displaced and not rule.leaves_the_book:
        rule.then, rule.contested, rule.agrees = displaced.then, displaced.contested, displaced.agrees
    return rule


def _purpose(at: Position, rule: Rule) -> Purpose | None:
    """From what the call shows and asks. The pair's words for it are only passed on."""
    call = rule.call
    if call.is_bid:
        return Purpose.CUE_BID if rule.artificial and call.strain in at.their_suits else None
    return Purpose.PENALTIES if call != PASS and rule.force is Force.NONE else None


def _forces(rule: Rule) -> Force | None:
    return rule.force if rule.force in (Force.ROUND, Force.GAME) else None


def _is_artificial(at: Position, definition: Definition) -> bool:
    call = definition.call
    least = {suit: low for suit, (low, _) in definition.lengths}
    elsewhere = any(low >= 4 for suit, low in least.items() if suit != call.strain)
    if not call.is_bid:
        return call != PASS and (elsewhere or definition.alert)
    if call.strain is Strain.NOTRUMP:
        return not definition.balanced and (elsewhere or (definition.alert and bool(definition.forcing)))
    if call.strain in least:
        return least[call.strain] + at.partner.length(call.strain) < 3 or least[call.strain] < 2
    return elsewhere or definition.alert
