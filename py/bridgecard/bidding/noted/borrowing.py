"""When a line means what a built-in rule means, it takes over that rule's choice of hands and its answers."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cache, partial, reduce
from operator import or_
from random import Random

from bridgecard.game import Deal, Seat
from bridgecard.notation.hands.tree import Aim

from ..conventions.preempts.strong_twos import ACOL_TWOS
from ..conventions.slam import asking, asking_style
from ..engine.book import built_in_rules
from ..engine.inference.odds import share_of
from ..engine.language.cells import ANY_SHAPE, point_range, shapes_in
from ..engine.language.holding import Holding, holding_of
from ..engine.language.parts import with_parts
from ..text_readings import agreements_of
from ..turning_on import cards_with
from ..vocabulary import NT, Agreements, Call, Force, Position, Rule, length
from .sense import Sense

ALIKE = 0.75
"""The share of each one's hands that the other must take, for two conventional meanings to be the same."""
_TRANSFERS, _FORCING_NOTRUMP = "bidding_conventions/jacoby_transfers", "bidding_conventions/forcing_1nt"
_FORCING = (Force.ROUND, Force.GAME)


def same_meaning(sense: Sense, built_in: Sequence[Rule]) -> list[Rule]:
    """The built-in rules for this call, if the line only restates or adjusts them."""
    rules = [rule for rule in built_in if rule.call == sense.call]
    for id in sense.conventions:
        if named := _of_a_convention(sense, rules, id):
            return named
    if sense.is_an_acol_two and (strong := _of_a_convention(sense, rules, ACOL_TWOS.id)):
        return strong
    if rules and sense.artificial in (None, rules[0].artificial):
        alike = _is_the_same_convention if rules[0].artificial else _is_as_natural
        if alike(sense, rules):
            return rules
    asks_for_aces = asking.BLACKWOOD.id in sense.conventions and sense.call == asking.FOUR_NOTRUMP
    if (asks_for_aces or Aim.KEY_CARD_ASK in sense.aims) and sense.call.is_bid and sense.at.partner.has_acted:
        return _key_card_ask(sense)
    if answer := _same_answer(sense, built_in):
        return answer
    # The convention that a purpose most often is, where the notes give no name.
    if sense.call == Call(1, NT) and sense.force is Force.ROUND:
        return _of_a_convention(sense, rules, _FORCING_NOTRUMP)
    usual = _of_a_convention(sense, rules, _TRANSFERS) if Aim.TRANSFER in sense.aims else []
    return usual if usual and _is_the_same_convention(sense, usual) else []


def _key_card_ask(sense: Sense) -> list[Rule]:
    """With any bid. It is answered in steps, and the answers are judged as after 4NT."""
    at, call = sense.at, sense.call
    trumps = asking.key_suit(at) if sense.agrees is None else sense.agrees
    is_for_keys = trumps is not NT and Aim.KEY_CARD_ASK in sense.aims
    asked = asking.for_key_cards(at, trumps) if is_for_keys else asking.by_four_notrump(at)
    return [
        asking.ask(at, call, asked, asking.worth_asking(at, call, asked) | asking.on_the_way(at, call, asked))
    ]


def _same_answer(sense: Sense, built_in: Sequence[Rule]) -> list[Rule]:
    """An answer about key cards, say, that the card gives with another step."""
    if not (sense.at.question and sense.stated) or sense.states_shape or sense.states_strength:
        return []
    found = next(
        (copy(rule) for rule in built_in if rule.artificial and _takes_the_same(sense, [rule])), None
    )
    if found is None:
        return []
    found.call = sense.call
    return [found]


def _takes_the_same(sense: Sense, rules: list[Rule]) -> bool:
    """Only hands can tell, where shape and points do not."""
    assert sense.stated
    taken = [
        (sense.stated.holds(hand), any(rule.shows.holds(hand) for rule in rules)) for hand in _some_hands()
    ]
    return taken.count((True, True)) >= ALIKE * (len(taken) - taken.count((False, False))) > 0


def _of_a_convention(sense: Sense, rules: list[Rule], id: str) -> list[Rule]:
    """The card need not have ticked a convention that the notes name."""
    at, family, hands = sense.at, with_parts(id), sense.shows.cells()

    def among(rules: list[Rule]) -> list[Rule]:
        found = [rule for rule in rules if rule.call == sense.call and rule.convention in family]
        # Of its versions, one that is for the hands that the words give.
        return found if found and (not sense.states_shape or _hands(found) & hands) else []

    others = (among(_as_if(at, card).derived(built_in_rules)) for card in at.card.derived(_playing(id)))
    return among(rules) or next(filter(None, others), [])


def _as_if(at: Position, card: Agreements) -> Position:
    known = at.derived(_variants)
    if card not in known:
        known[card] = replace(at, card=card, _derived={})
    return known[card]


def _variants(at: Position) -> dict[Agreements, Position]:
    return {}


@cache
def _playing(id: str) -> partial[list[Agreements]]:
    return partial(_agreements_with, id)


def _agreements_with(id: str, card: Agreements) -> list[Agreements]:
    """Most ways of turning a convention on come to the same card, which is worth trying only once."""
    found: list[Agreements] = []
    for each in map(agreements_of, cards_with(card.card, id)):
        if all((each.settings, each.named) != (other.settings, other.named) for other in found):
            found.append(each)
    return found


def _is_as_natural(sense: Sense, rules: list[Rule]) -> bool:
    """A natural call with a new range keeps its continuations, which read the range from the picture."""
    if sense.is_pass_or_correct or (
        sense.force and (sense.force in _FORCING) != (rules[0].force in _FORCING)
    ):
        return False
    if sense.force in (Force.GAME, Force.INVITE) and rules[0].force is not sense.force:
        return False
    if sense.force is Force.SIGN_OFF and rules[0].force is Force.INVITE:
        return False
    low, high = point_range(_hands(rules))
    return sense.call.strain is NT or (sense.points[0] <= high and low <= sense.points[1])


def _is_the_same_convention(sense: Sense, rules: list[Rule]) -> bool:
    at, ours, theirs = sense.at, sense.shows.cells(likely=True), _hands(rules)
    if Aim.KEY_CARD_ASK in sense.aims:
        return False
    if sense.is_a_control_bid and not sense.stated:
        return rules[0].convention is asking_style.CONTROL_BIDS
    if sense.aims & {Aim.FORCED, Aim.WAITING} and sense.stated is None:
        return True
    if sense.target and sense.target.strain is not NT:
        return share_of(_long_in(sense), theirs) >= ALIKE
    if sense.stated and not (sense.states_shape or sense.states_strength):
        return _takes_the_same(sense, rules)
    if (
        not (sense.states_shape or at.me.has_acted)
        and shapes_in(theirs) == ANY_SHAPE
        and sense.states_strength
    ):
        return abs(sense.points[0] - point_range(theirs)[0]) <= 4
    if sense.only_names_suits and share_of(ours, theirs) >= ALIKE:
        return True
    ours, theirs = (each & at.me.picture.likely for each in (ours, theirs))
    if sense.stated is None and sense.states_strength and at.question:
        # "Maximum" is the built-in answer if that too tells of strength alone, on the same side.
        return shapes_in(theirs) == shapes_in(at.me.picture.likely) and share_of(ours, theirs) >= ALIKE
    return sense.stated is not None and min(share_of(ours, theirs), share_of(theirs, ours)) >= ALIKE


def _long_in(sense: Sense) -> int:
    assert sense.target
    return length(sense.target.strain, 4).cells()


def _hands(rules: list[Rule]) -> int:
    return reduce(or_, (rule.shows.cells(likely=True) for rule in rules)) or rules[0].shows.cells()


@cache
def _some_hands() -> list[Holding]:
    return [holding_of(Deal.random(Random(seed))[Seat.NORTH]) for seed in range(80)]
