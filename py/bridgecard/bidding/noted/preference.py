"""Which call to prefer when several fit. Notes seldom say, so it is settled as a player would."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from bridgecard.notation.hands.tree import Aim

from ..engine.inference.odds import share_of
from ..engine.language.cells import Shape
from ..engine.language.measures import shape_is
from ..vocabulary import MAJORS, MINORS, PASS, SUITS, Call, Condition, Either, Force, Position, Rule, Strain
from .lines import Played
from .sense import Sense

# A narrow description comes before a wide one. These make a call count as narrower or wider than it is.
MAJOR_FIT, NEEDS_CARDS, FINDS_A_MAJOR, SAYS_LITTLE, PARTLY_READ = 0.1, 0.25, 0.3, 4, 2
WITHIN = 0.9
"""The share of a call's hands that another must take, for it to be a special case of that one."""
MOST = 0.5
_Ranked = tuple[tuple[int, float, int], Rule]


class Order(NamedTuple):
    early: list[Rule]
    """To try before the card's rules."""
    late: list[Rule]
    """The last resorts."""
    spoken_for: list[Condition]
    """Hands that give way to a restated line. No other rule of the card may take them first."""


def in_its_turn(line: Played, built_in: Sequence[Rule], free: Mapping[Rule, Rule]) -> Played:
    """A natural call much as the card has it, such as "1♣ = 2+ clubs, 11+", still comes after 1♠ and 1NT."""
    sense, rule, usual = line
    if usual is None or usual not in built_in or rule.artificial or Aim.FIRST_CHOICE in sense.aims:
        return line
    if share_of(sense.shows.cells(likely=True), usual.shows.cells(likely=True)) < MOST:
        return line
    earlier = [
        free[each].shows for each in built_in[: built_in.index(usual)] if each in free and each.call.is_bid
    ]
    return line._replace(rule=rule.only_with(~Either(*earlier))) if earlier else line


def in_order(at: Position, stated: Sequence[Played], restated: Sequence[Played]) -> Order:
    """Restated rules keep their turn among the card's."""
    order = Order([], [], [])
    if not stated:
        return order
    ranked = sorted(((_rank(sense, rule), rule) for sense, rule, _ in stated), key=lambda each: each[0])
    if stated[0].sense.answers_a_question and sum(each.rule.artificial for each in stated) * 2 >= len(stated):
        ranked = _up_the_steps(at, ranked)
    others = [(_rank(sense, rule), rule) for sense, rule, _ in restated]
    new = {
        rule: suit for sense, rule, _ in (*stated, *restated) if (suit := _new_suit(sense, rule)) is not None
    }
    for rank, rule in ranked:
        # Between new suits it is length that decides.
        narrower = [
            other.shows
            for its_rank, other in others
            if its_rank < rank and other.call != rule.call and not (rule in new and other in new)
        ]
        rule = _longest_first(at, rule, new)
        if narrower and rank[0] <= 0:
            order.spoken_for.append(rule.shows)
        turn = order.late if rank[0] > 0 else order.early
        turn.append(rule.only_with(~Either(*narrower)) if narrower else rule)
    return order


def among_conventions(restated: Sequence[Played]) -> list[Played]:
    """The narrower call first, so that Texas is not lost to a transfer. One call's rules keep their order."""
    ranks = {each.rule.call: _rank(each.sense, each.rule) for each in reversed(restated)}
    return sorted(restated, key=lambda each: ranks[each.rule.call])


def _up_the_steps(at: Position, ranked: list[_Ranked]) -> list[_Ranked]:
    """Of a relay's answers the cheapest is given, unless a dearer one is a special case of it."""
    hands = {rule: rule.shows.cells(likely=True) & at.me.picture.likely for _, rule in ranked}
    ordered: list[_Ranked] = []
    for rank, rule in sorted(ranked, key=lambda each: (each[0][0], each[0][2])):
        wider = (
            place
            for place, (its_rank, other) in enumerate(ordered)
            if rank < its_rank and share_of(hands[other], hands[rule]) >= WITHIN
        )
        ordered.insert(next(wider, len(ordered)), (rank, rule))
    return ordered


def _rank(sense: Sense, rule: Rule) -> tuple[int, float, int]:
    """The lowest is tried first. Of equals, such as two controls, the cheaper."""
    at, aims = sense.at, sense.aims
    width = share_of(rule.shows.cells(likely=True), at.me.picture.likely)
    if sense.needs_cards and at.partner.has_acted:
        width *= NEEDS_CARDS
    if at.partner.has_acted and rule.agrees in MAJORS:
        width *= MAJOR_FIT
    elif at.partner.has_acted and (sense.conventions or any(_is_new(sense, major) for major in MAJORS)):
        width *= FINDS_A_MAJOR
    elif rule.call == PASS or (rule.artificial and at.partner.has_acted and not sense.stated):
        width *= SAYS_LITTLE
    elif _new_suit(sense, rule) in MINORS and not sense.states_strength:
        width *= SAYS_LITTLE  # A range of notrump says more than a five-card minor.
    width *= PARTLY_READ if sense.is_partly_read else 1
    return (
        (Aim.LAST_RESORT in aims) - (Aim.FIRST_CHOICE in aims),
        width,
        rule.call.rank if rule.call.is_bid else -1,
    )


def _is_new(sense: Sense, major: int) -> bool:
    return sense.lengths[major][0] > max(3, sense.at.me.length(SUITS[major]))


def _longest_first(at: Position, rule: Rule, new: Mapping[Rule, Strain]) -> Rule:
    """Of new suits that fit, the longer; the higher of two fives; four-card suits up the line."""
    suit = new.get(rule)
    for rival, other in new.items():
        if suit is not None and other is not suit:
            rule = rule.only_with(~(rival.shows & _better(at.cheapest(other), at.cheapest(suit))))
    return rule


def _new_suit(sense: Sense, rule: Rule) -> Strain | None:
    """The one that it bids at the cheapest level, or shows by a transfer response."""
    at, suit = sense.at, rule.call.strain
    if sense.is_a_transfer_response:
        return sense.suit_shown
    is_natural = not rule.artificial and rule.force is not Force.TAKEOUT
    return suit if is_natural and suit in at.unbid_suits and rule.call == at.cheapest(suit) else None


@cache
def _better(one: Call, other: Call) -> Condition:
    def key(shape: Shape, call: Call) -> tuple[int, int, int]:
        held = shape[call.strain]
        return held, call.strain.is_major, call.strain if held > 4 else -call.rank

    return shape_is(f"{one.strain.word} to bid first", lambda shape: key(shape, one) > key(shape, other))
