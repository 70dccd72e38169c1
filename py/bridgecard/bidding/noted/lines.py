"""The notes' lines at a position, each as a rule, sorted by what decides whether a hand makes the call."""

from copy import copy
from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from typing import NamedTuple, TypeVar

from bridgecard.notation.hands.tree import Aim, Unread, terms

from ..engine.book import built_in_rules
from ..engine.choosing import NEVER_CHOSEN
from ..engine.language.cells import ANY_SHAPE, MOST_POINTS, length_ranges, point_range, shapes_in, stack
from ..engine.language.conditions import Among
from ..vocabulary import (
    ANYTHING,
    DOUBLE,
    NT,
    PASS,
    Call,
    Condition,
    Force,
    Position,
    Purpose,
    Rule,
    game_values,
    hcp,
)
from . import unsaid
from .answers import answers
from .as_after import continuation
from .borrowing import same_meaning
from .place import Noted, lines_at
from .sense import ASKING, Sense

_R = TypeVar("_R", bound=Rule)
_FORCING = (Force.ROUND, Force.GAME)


class Played(NamedTuple):
    sense: Sense
    rule: Rule
    usual: Rule | None = None
    """The built-in rule that it restates."""


@dataclass
class Sorted:
    stated: list[Played] = field(default_factory=list)
    """Their own words."""
    restated: list[Played] = field(default_factory=list)
    """The built-in rules for the call, within the words."""
    judged: list[Sense] = field(default_factory=list)
    """Judgement, within the words: natural calls that give no strength."""
    any_hand: list[Played] = field(default_factory=list)
    never: list[Played] = field(default_factory=list)
    calls: set[Call] = field(default_factory=set)


def sorted_lines(at: Position) -> Sorted:
    meanings: dict[Call, list[Sense]] = {}
    for line in at.derived(lines_at):
        if line.call in at.legal and not (line.call == PASS and at.forced):
            meanings.setdefault(line.call, []).extend(Sense(at, line).meanings())
    found = Sorted()
    for call, written in meanings.items():
        senses = [sense for sense in written if sense.applies]
        # A call that is for other seats only is not made at all. One for a passed hand leaves the card's.
        if senses or any(sense.is_for_another_time for sense in written):
            found.calls.add(call)
        # Partner cannot tell one meaning from another, so if any is artificial the call is.
        is_two_way = len(senses) > 1 and (any(each.artificial for each in senses) or _differ_in_suit(senses))
        for sense in senses:
            _sort(found, sense, is_two_way)
        if len(senses) > 1:
            _as_one([each.rule for each in (*found.stated, *found.restated) if each.rule.call == call])
    found.any_hand.sort(key=lambda each: each.rule.call.rank if each.rule.call.is_bid else -1)
    return found


def _differ_in_suit(senses: list[Sense]) -> bool:
    suit = senses[0].call.strain
    lengths = [each.lengths[suit][0] for each in senses if each.states_shape and suit not in (None, NT)]
    return bool(lengths) and min(lengths) < 3 < max(lengths)


def _as_one(rules: list[Rule]) -> None:
    """Partner hears one call, and answers it in one way."""
    forces = {rule.force for rule in rules}
    asking = max(rules, key=lambda rule: (bool(rule.convention), bool(rule.then)), default=None)
    for rule in rules:
        if len(forces) > 1 and not forces.isdisjoint(_FORCING):
            rule.force = Force.ROUND
        if asking and asking.convention and not rule.convention:
            rule.then, rule.contested, rule.convention = asking.then, asking.contested, asking.convention


def _sort(found: Sorted, sense: Sense, is_two_way: bool) -> None:
    at = sense.at
    if all(isinstance(term, Unread) for term in terms(sense.description.tree)):
        found.never.append(Played(sense, _unread(sense)))
        return
    same = same_meaning(sense, at.derived(built_in_rules))
    is_unlike = is_two_way or Aim.LAST_RESORT in sense.aims or (sense.is_a_rescue and sense.has_two_suits)
    if same and not same[0].artificial and is_unlike:
        same = []
    artificial = same[0].artificial if same else is_two_way or _is_artificial(sense)
    if same and not (artificial or sense.states_strength) and _is_for_one_suit(sense, same):
        rule = _rule(sense, [], artificial).only_with(_strength_of(at, same[0]))
        rule.force = unsaid.force(sense, artificial, same[0].force)
        found.stated.append(Played(sense, rule))
    elif same and (not sense.states_strength or (artificial and not sense.stated)):
        found.restated += (Played(sense, worded(sense, usual, False), usual) for usual in same)
    elif not (same or _tells_which_hands(sense, artificial)):
        found.never.append(_never(sense, _rule(sense, same, artificial)))
    elif not (artificial or sense.states_strength or at.game_forced or _is_called_for(sense)):
        found.judged.append(sense)
    else:
        rule = _rule(sense, same, artificial)
        if not (rule.shows is ANYTHING and (artificial or sense.completes)):
            found.stated.append(Played(sense, rule, same[0] if same else None))
        elif at.forced or at.stranded or at.game_forced or sense.completes:
            found.any_hand.append(Played(sense, rule))
        else:
            found.never.append(_never(sense, rule))


def _is_for_one_suit(sense: Sense, usual: list[Rule]) -> bool:
    """Where the line has two: "5-5 minors" is not the usual six diamonds, with five clubs as well."""
    suit = sense.call.strain
    if not (sense.call.is_bid and suit is not NT and sense.has_two_suits):
        return False
    return all(length_ranges(rule.shows.cells())[suit][0] > max(5, sense.lengths[suit][0]) for rule in usual)


def _strength_of(at: Position, usual: Rule) -> Condition:
    if usual.force is Force.GAME:
        return game_values(at)
    return hcp(*point_range(usual.shows.cells(likely=True)))


def _unread(sense: Sense) -> Rule:
    """It promises nothing. It is taken to force, unless it is a game, since partner may not have the suit."""
    artificial = sense.call.is_bid and sense.call.level < sense.call.strain.game_level
    return labelled(sense, Rule(sense.call, "", NEVER_CHOSEN, artificial=artificial), leaves_the_book=True)


def _never(sense: Sense, rule: Rule) -> Played:
    return Played(sense, rule.only_with(NEVER_CHOSEN))


def _is_called_for(sense: Sense) -> bool:
    """The hand's shape decides it, so judgement has nothing to weigh."""
    asked = sense.answers_a_question and sense.tells_the_hand
    waits = Aim.LAST_RESORT in sense.aims and sense.at.forced
    is_a_response = sense.is_a_forcing_response or sense.is_a_rescue
    return asked or waits or sense.is_pass_or_correct or sense.completes or is_a_response


def _is_artificial(sense: Sense) -> bool:
    """Where the words do not say, an answer to a question is, and so is a negative to a strong opening."""
    if sense.artificial is not None:
        return sense.artificial
    at = sense.at
    if not (at.forced and at.partner.steps[-1].rule.artificial) or sense.call.strain is at.trumps:
        return False
    return sense.call.strain not in at.me.suits and (sense.call.strain is not NT or sense.call.level > 3)


def _tells_which_hands(sense: Sense, artificial: bool) -> bool:
    """No call is chosen on a guess at the words that were not read."""
    at, call = sense.at, sense.call
    if not artificial or sense.target or Aim.FORCED in sense.aims:
        return True
    is_jump = sense.is_a_jump and bool(at.calls or call.level > 2)
    if sense.tells_the_hand:
        return not (is_jump and sense.is_partly_read and sense.states_only_points)
    waits = at.forced and call == at.step() and sense.aims & {Aim.LAST_RESORT, Aim.WAITING, Aim.RELAY}
    if waits or sense.is_stayman or sense.stopper_wanted is not None:
        return True
    if sense.is_partly_read or sense.conventions:
        return False
    if not (at.partner.has_acted or at.me.has_acted):
        return sense.states_strength
    if sense.is_a_control_bid:
        return True
    return bool(sense.aims & (ASKING | {Aim.SPLINTER, Aim.LAST_RESORT})) or sense.states_strength


def _rule(sense: Sense, same: list[Rule], artificial: bool) -> Rule:
    call, shows = sense.call, sense.shows
    needs_trumps = call.level > 4 or sense.is_a_preemptive_raise
    has_a_shape = sense.states_shape or needs_trumps
    shapes = 0 if has_a_shape else shapes_in(reduce(or_, (rule.shows.cells() for rule in same), 0))
    if shapes not in (0, ANY_SHAPE) and Aim.QUANTITATIVE not in sense.aims:
        assumed: Condition = Among(stack([shapes] * (MOST_POINTS + 1)))
    else:
        assumed = unsaid.shape(sense, artificial)
    for part in (assumed, unsaid.strength(sense), unsaid.worth_opening(sense, same)):
        shows = shows if not any(part.parts()) else part if shows is ANYTHING else shows & part
    rule = copy(same[0]) if same else Rule(call, "", artificial=artificial)
    rule.shows, rule.force = shows, unsaid.force(sense, artificial, same[0].force if same else None)
    rule.then = rule.then or answers(sense, artificial)
    if not same:
        rule.purpose = Purpose.PENALTIES if call == DOUBLE and rule.force is Force.NONE else None
    return labelled(sense, rule, leaves_the_book=not same)


def worded(sense: Sense, usual: _R, leaves_the_book: bool) -> _R:
    """The usual call, for the hands that the words allow."""
    rule = usual.only_with(sense.shows)
    if not rule.artificial:
        rule.force = unsaid.force(sense, False, rule.force)
    elif sense.force is Force.GAME or (sense.force is Force.ROUND and rule.force is not Force.GAME):
        rule.force = sense.force
    rule.then = rule.then or answers(sense, rule.artificial)
    return labelled(sense, rule, leaves_the_book)


def labelled(sense: Sense, rule: _R, leaves_the_book: bool) -> _R:
    rule.text = sense.description.explanation or sense.line.text
    rule.origin = Noted(sense.line, leaves_the_book)
    then, contested = continuation(sense.aims)
    rule.then, rule.contested = then or rule.then, contested or rule.contested
    rule.alert = sense.line.alert if sense.line.alert is not None else rule.alert
    if sense.agrees is not None:
        rule.agrees = sense.agrees
    return rule
