"""A line that "means exactly" what it states: it is tried first, and its explanation is not read."""

from collections.abc import Sequence

from bridgecard.notation.hands import read_description
from bridgecard.notation.hands.tree import Aim, Description, Kind, Length, conjuncts
from bridgecard.notes.model import Line

from ..engine.choosing import NEVER_CHOSEN
from ..engine.language.described import condition_of, suits_of
from ..vocabulary import NT, PASS, Force, Position, Priority, Purpose, Rule, Strain, length, usually
from .place import Noted, convention_of

_FORCING = (Force.ROUND, Force.GAME)
_FORCES = {
    Aim.GAME_FORCING: Force.GAME,
    Aim.FORCING: Force.ROUND,
    Aim.SIGN_OFF: Force.SIGN_OFF,
    Aim.INVITATIONAL: Force.INVITE,
}


def exact_rules(at: Position, lines: Sequence[Line], built_in: Sequence[Rule]) -> list[Rule]:
    """Those for this very seat first. Then, where two fit a hand, the narrower is bid."""
    ranked = []
    for line in lines:
        description = read_description(line.words)
        stated = condition_of(description, suits_of(line.call, line.suits, at.calls))
        if line.call in at.legal and not (line.call == PASS and at.forced) and (not stated or stated.cells()):
            rule = Rule(line.call, line.explanation, stated or NEVER_CHOSEN)
            _settle(at, rule, line, description, next((r for r in built_in if r.call == line.call), None))
            ranked.append(((len(line.when.seats), stated.cells().bit_count() if stated else 0), rule))
    return [rule for _, rule in sorted(ranked, key=lambda each: each[0])]


def _settle(at: Position, rule: Rule, line: Line, description: Description, usual: Rule | None) -> None:
    call, least = line.call, _least(description)
    said = next((force for aim, force in _FORCES.items() if aim in description.aims), None)
    rule.alert, rule.priority, rule.convention = bool(line.alert), Priority.FIRST, convention_of(line.id)
    rule.artificial = _is_artificial(at, line, description, said in _FORCING)
    rule.force = said or (Force.TAKEOUT if rule.artificial else Force.NONE)
    if call.is_bid and call.strain is not NT and not rule.artificial and call.strain not in least:
        rule.shows &= usually(length(call.strain, 3 if call.strain in at.partner.suits else 4))
    if call.is_bid:
        rule.purpose = Purpose.CUE_BID if rule.artificial and call.strain in at.their_suits else None
    elif call != PASS and rule.force is Force.NONE:
        rule.purpose = Purpose.PENALTIES
    # A natural call with a new range keeps its continuations, which read the range from the picture.
    if usual and not usual.artificial and not rule.artificial and _forces(usual) == _forces(rule):
        rule.then, rule.contested, rule.agrees = usual.then, usual.contested, usual.agrees
        rule.origin = Noted(line, leaves_the_book=False)
    else:
        rule.origin = Noted(line, leaves_the_book=True)


def _forces(rule: Rule) -> Force | None:
    return rule.force if rule.force in _FORCING else None


def _least(description: Description) -> dict[Strain, int]:
    """Of each suit whose length is stated."""
    return {
        part.suit: part.cards.low or 0
        for part in conjuncts(description.tree)
        if isinstance(part, Length) and isinstance(part.suit, Strain) and part.cards
    }


def _is_artificial(at: Position, line: Line, description: Description, forcing: bool) -> bool:
    call, least, alerted = line.call, _least(description), bool(line.alert)
    if Aim.ARTIFICIAL in description.aims:
        return call != PASS
    elsewhere = any(low >= 4 for suit, low in least.items() if suit != call.strain)
    if not call.is_bid:
        return call != PASS and (elsewhere or alerted)
    if call.strain is NT:
        return Kind("balanced") not in conjuncts(description.tree) and (elsewhere or (alerted and forcing))
    if call.strain in least:
        return least[call.strain] + at.partner.length(call.strain) < 3 or least[call.strain] < 2
    return elsewhere or alerted
