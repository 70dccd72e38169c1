"""The notes' lines at a position, laid over the card's rules and over judgement."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import or_
from typing import TypeVar

from bridgecard.notation.hands.tree import Aim, Unread, terms

from ..engine.book import Book, built_in_rules
from ..engine.choosing import NEVER_CHOSEN
from ..engine.language import offer as judged
from ..engine.language.cells import MOST_POINTS, shapes_in, stack
from ..engine.language.conditions import Among
from ..engine.language.offer import Offer
from ..judgement.needs import Needs
from ..vocabulary import ANYTHING, DOUBLE, NT, PASS, Call, Condition, Force, Position, Purpose, Rule, is_game
from . import preference, unsaid
from .as_after import continuation
from .borrowing import same_meaning
from .exact import exact_rules
from .place import Noted, exact_lines_at, lines_at, noted
from .sense import ASKING, Sense
from .situation import applies

_R = TypeVar("_R", bound=Rule)


@dataclass
class _Sorted:
    """The lines, by what decides whether a hand makes the call."""

    stated: list[tuple[Sense, Rule]] = field(default_factory=list)
    """Their own words."""
    restated: list[tuple[Sense, list[Rule]]] = field(default_factory=list)
    """The built-in rules for the call, within the words."""
    judged: list[Sense] = field(default_factory=list)
    """Judgement, within the words: natural calls that give no strength."""
    any_hand: list[tuple[Sense, Rule]] = field(default_factory=list)
    never: list[Rule] = field(default_factory=list)
    calls: set[Call] = field(default_factory=set)


def with_system_notes(book: Book) -> Book:
    def agreed(at: Position, built_in: Sequence[Rule]) -> Sequence[Rule]:
        own = exact_rules(at, at.derived(exact_lines_at), built_in)
        if not at.derived(lines_at):
            return own
        taken = {rule.call for rule in own} - {
            line.call for line in at.derived(lines_at) if line.auction == at.calls
        }
        return [*own, *(rule for rule in _agreed(at, built_in) if rule.call not in taken)]

    def natural(at: Position) -> tuple[Offer, ...]:
        return tuple(_natural(at, book.natural(at))) if at.derived(lines_at) else book.natural(at)

    def is_off_the_book(at: Position) -> bool:
        origins = (noted(step.rule) for step in at.our_steps)
        return any(each and each.leaves_the_book for each in origins)

    return replace(book, own=agreed, natural=natural, is_off_the_book=is_off_the_book)


def _agreed(at: Position, built_in: Sequence[Rule]) -> Iterator[Rule]:
    lines = at.derived(_sorted)
    stated = sorted(lines.stated, key=lambda each: preference.rank(*each))
    late = [Aim.LAST_RESORT in sense.aims for sense, _ in stated]
    ordered = preference.longest_first(
        at, [rule for _, rule in stated], [rule for _, same in lines.restated for rule in same]
    )
    yield from (rule for rule, is_late in zip(ordered, late, strict=True) if not is_late)
    for sense, rules in lines.restated:
        yield from (_worded(sense, rule, False) for rule in rules if rule not in built_in)
    for rule in built_in:
        if rule.call not in lines.calls and not lines.any_hand:
            yield rule
        yield from (_worded(sense, rule, False) for sense, rules in lines.restated if rule in rules)
    yield from (rule for rule, is_late in zip(ordered, late, strict=True) if is_late)
    if not lines.judged:
        yield from (rule for _, rule in lines.any_hand)
    yield from lines.never


def _natural(at: Position, offers: Sequence[Offer]) -> Iterator[Offer]:
    lines = at.derived(_sorted)
    left_to_judgement = [*lines.judged, *(sense for sense, _ in lines.any_hand if lines.judged)]
    calls = {sense.call for sense in left_to_judgement}
    yield from (offer for offer in offers if offer.call not in calls)
    for sense in lines.judged:
        usual = [offer for offer in offers if offer.call == sense.call and not offer.artificial]
        yield from (_worded(sense, offer, True) for offer in usual or [_offer(sense)])
    for sense, rule in lines.any_hand if lines.judged else ():
        offer = Offer(judged.Aim.EXPLORE, sense.call, rule.text, rule.shows, rule.force)
        offer.artificial, offer.then, offer.alert, offer.origin = True, rule.then, rule.alert, rule.origin
        yield offer


def _sorted(at: Position) -> _Sorted:
    found, built_in = _Sorted(), at.derived(built_in_rules)
    for line in at.derived(lines_at):
        if line.call not in at.legal or (line.call == PASS and at.forced):
            continue
        sense = Sense(at, line)
        if not applies(at, line, sense.description):
            continue
        found.calls.add(line.call)
        same = same_meaning(sense, built_in)
        artificial = same[0].artificial if same else _is_artificial(sense)
        rule = _rule(sense, same, artificial)
        if not _may_be_chosen(sense, artificial, bool(same)):
            found.never.append(rule.only_with(NEVER_CHOSEN))
        elif same and (not sense.states_strength or (artificial and not sense.stated)):
            found.restated.append((sense, same))
        elif rule.shows is ANYTHING and artificial:
            if at.forced or at.stranded or at.game_forced:
                found.any_hand.append((sense, rule))
            else:
                found.never.append(rule.only_with(NEVER_CHOSEN))
        elif not artificial and not sense.states_strength and not at.game_forced | _answers_a_question(sense):
            found.judged.append(sense)
        else:
            found.stated.append((sense, rule))
    return found


def _answers_a_question(sense: Sense) -> bool:
    at = sense.at
    asked = at.forced and at.partner.steps[-1].rule.artificial
    return Aim.PASS_OR_CORRECT in sense.aims or (asked and sense.stated is not None)


def _is_artificial(sense: Sense) -> bool:
    """Where the words do not say, an answer to a question is, and so is a negative to a strong opening."""
    if sense.artificial is not None:
        return sense.artificial
    at = sense.at
    if not (at.forced and at.partner.steps[-1].rule.artificial) or sense.call.strain is at.trumps:
        return False
    return sense.call.strain not in at.me.suits and (sense.call.strain is not NT or sense.call.level > 3)


def _may_be_chosen(sense: Sense, artificial: bool, is_built_in: bool) -> bool:
    """Not on a guess: the words that were read must tell which hands make the call."""
    if all(isinstance(term, Unread) for term in terms(sense.description.tree)):
        return False
    if is_built_in or not artificial or sense.stated or sense.target or Aim.FORCED in sense.aims:
        return True
    if sense.is_partly_read or sense.conventions:
        return False
    return bool(sense.aims & (ASKING | {Aim.SPLINTER, Aim.LAST_RESORT})) or sense.states_strength


def _rule(sense: Sense, same: list[Rule], artificial: bool) -> Rule:
    call, shows = sense.call, sense.shows
    if (
        same
        and not sense.states_shape
        and (shapes := shapes_in(reduce(or_, (rule.shows.cells() for rule in same))))
    ):
        assumed: Condition = Among(stack([shapes] * (MOST_POINTS + 1)))
    else:
        assumed = unsaid.shape(sense, artificial)
    for part in (assumed, unsaid.strength(sense), unsaid.worth_opening(sense, same)):
        shows = shows if part is ANYTHING else part if shows is ANYTHING else shows & part
    rule = copy(same[0]) if same else Rule(call, "", artificial=artificial, then=unsaid.answers(sense))
    rule.shows, rule.force = shows, unsaid.force(sense, artificial, same[0].force if same else None)
    if not same:
        rule.purpose = Purpose.PENALTIES if call == DOUBLE and rule.force is Force.NONE else None
    return _labelled(sense, rule, leaves_the_book=not same)


def _worded(sense: Sense, usual: _R, leaves_the_book: bool) -> _R:
    """The usual call, for the hands that the words allow."""
    rule = usual.only_with(sense.shows)
    if not rule.artificial:
        rule.force = unsaid.force(sense, False, rule.force)
    rule.then = rule.then or unsaid.answers(sense)
    return _labelled(sense, rule, leaves_the_book)


def _labelled(sense: Sense, rule: _R, leaves_the_book: bool) -> _R:
    rule.text = sense.description.explanation or sense.line.text
    rule.origin = Noted(sense.line, leaves_the_book)
    then, contested = continuation(sense.aims)
    rule.then, rule.contested = then or rule.then, contested or rule.contested
    rule.alert = sense.line.alert if sense.line.alert is not None else rule.alert
    if sense.agrees is not None:
        rule.agrees = sense.agrees
    return rule


def _offer(sense: Sense) -> Offer:
    """For a natural call that judgement would not have thought of, such as a jump."""
    at, call = sense.at, sense.call
    needs, aims, force = at.derived(Needs), judged.Aim, unsaid.force(sense, False, None)
    shape = unsaid.shape(sense, artificial=False)
    if not call.is_bid:
        aim = aims.PASS if call == PASS else aims.PENALTY if force is Force.NONE else aims.TAKEOUT
        return Offer(aim, call, "", ANYTHING if call == PASS or sense.stated else NEVER_CHOSEN, force)
    strain = call.strain
    if call.level > 5:
        return Offer(aims.SLAM, call, "", shape & needs.band(strain, needs.slam(strain), None), force)
    if is_game(call):
        return Offer(aims.GAME, call, "", shape & needs.band(strain, None, needs.slam(strain)), force)
    if force in (Force.ROUND, Force.GAME):
        return Offer(aims.EXPLORE, call, "", shape & needs.band(strain, needs.invite(strain), None), force)
    return Offer(aims.PART_SCORE, call, "", shape & needs.band(strain, None, needs.game(strain) - 1), force)
