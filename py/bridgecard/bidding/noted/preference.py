"""Which call to prefer when several fit. Notes seldom say, so it is settled as a player would."""

from collections.abc import Sequence
from functools import cache

from bridgecard.notation.hands.tree import Aim

from ..engine.inference.odds import share_of
from ..engine.language.cells import Shape
from ..engine.language.measures import shape_is
from ..vocabulary import MAJORS, PASS, SUITS, Call, Condition, Either, Force, Position, Rule
from .lines import Played
from .sense import Sense

# A narrow description comes before a wide one. These make a call count as narrower or wider than it is.
MAJOR_FIT, NEEDS_CARDS, FINDS_A_MAJOR, SAYS_LITTLE, PARTLY_READ = 0.1, 0.25, 0.3, 4, 2
WITHIN = 0.9
"""The share of a call's hands that another must take, for it to be a special case of that one."""
_Ranked = tuple[tuple[int, float, int], Rule]


def in_order(
    at: Position, stated: Sequence[Played], restated: Sequence[Played]
) -> tuple[list[Rule], list[Rule]]:
    """The stated rules to try before the card's, and the last resorts. Restated ones keep their turn."""
    if not stated:
        return [], []
    ranked = sorted(((_rank(sense, rule), rule) for sense, rule, _ in stated), key=lambda each: each[0])
    if stated[0].sense.answers_a_question and sum(each.rule.artificial for each in stated) * 2 >= len(stated):
        ranked = _up_the_steps(at, ranked)
    others = [(_rank(sense, rule), rule) for sense, rule, _ in restated]
    rules = _longest_first(at, [rule for _, rule in ranked], [rule for _, rule in others])
    early: list[Rule] = []
    late: list[Rule] = []
    for (rank, _), rule in zip(ranked, rules, strict=True):
        # Between new suits it is length that decides.
        narrower = [
            other.shows
            for its_rank, other in others
            if its_rank < rank
            and other.call != rule.call
            and not (_is_a_new_suit(at, rule) and _is_a_new_suit(at, other))
        ]
        (late if rank[0] > 0 else early).append(rule.only_with(~Either(*narrower)) if narrower else rule)
    return early, late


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
    width *= PARTLY_READ if sense.is_partly_read else 1
    return (
        (Aim.LAST_RESORT in aims) - (Aim.FIRST_CHOICE in aims),
        width,
        rule.call.rank if rule.call.is_bid else -1,
    )


def _is_new(sense: Sense, major: int) -> bool:
    return sense.lengths[major][0] > max(3, sense.at.me.length(SUITS[major]))


def _longest_first(at: Position, rules: Sequence[Rule], others: Sequence[Rule]) -> list[Rule]:
    """Of new suits that fit, the longer; the higher of two fives; four-card suits up the line."""
    rivals = [rule for rule in (*rules, *others) if _is_a_new_suit(at, rule)]
    ordered = []
    for rule in rules:
        for rival in rivals if _is_a_new_suit(at, rule) else ():
            if rival.call != rule.call:
                rule = rule.only_with(~(rival.shows & _better(rival.call, rule.call)))
        ordered.append(rule)
    return ordered


def _is_a_new_suit(at: Position, rule: Rule) -> bool:
    suit = rule.call.strain
    is_natural = not rule.artificial and rule.force is not Force.TAKEOUT
    return is_natural and suit in at.unbid_suits and rule.call == at.cheapest(suit)


@cache
def _better(one: Call, other: Call) -> Condition:
    def key(shape: Shape, call: Call) -> tuple[int, int, int]:
        held = shape[call.strain]
        return held, call.strain.is_major, call.strain if held > 4 else -call.rank

    return shape_is(f"{one.strain.word} to bid first", lambda shape: key(shape, one) > key(shape, other))
