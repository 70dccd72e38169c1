"""The points and suit lengths that an explanation states: one range for each, and only those that tell."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bridgecard.game import DOUBLE, PASS, SUITS, Strain

from .inference.odds import share_of
from .inference.picture import Picture
from .inference.position import Position, is_game
from .inference.usual import points_left, usual_length, usual_points
from .language.cells import flattest_from, point_range
from .language.conditions import NO_LIMIT, All, Condition, Either, Within, range_words
from .language.measures import balanced, cards_in, hcp, length, semi_balanced
from .language.offer import Offer
from .language.rule import Force, Purpose, Rule

NARROW = 6
"""A range whose ends are no further apart describes a hand as it stands."""
HIGHEST_TOP = 24
"""A wide range that ends higher has no top worth the name."""
SLACK = 3
"""The points by which a promise must overstate the usual hand before the usual range is said in its place."""
NINE_IN_TEN = 0.9
_A_COUNT = re.compile(r"\d\+? (HCP|points)")


class Stated(NamedTuple):
    words: str
    promised: bool = True


def sentence(parts: Sequence[Stated]) -> str:
    """What is promised comes first, so that "usually" governs only the rest."""
    suits_first = sorted(parts, key=lambda part: part.words.endswith("HCP"))
    usual = " and ".join(part.words for part in suits_first if not part.promised)
    return ", ".join([part.words for part in parts if part.promised] + [f"usually {usual}"] * bool(usual))


# Points


def promised_points(at: Position, picture: Picture) -> Within:
    """With no top that says nothing, and none that the other players' calls rule out."""
    low, high = picture.hcp
    if high > 30 or (high > HIGHEST_TOP and high - low > NARROW):
        return hcp(low)
    left = points_left(at)
    return hcp(low, min(high, left) if left >= low else high)


def points(at: Position, rule: Rule, picture: Picture, promised: bool = True) -> list[Stated]:
    """The promise, unless it is so loose that the usual range tells more, or some hands are outside it."""
    if rule.alert is None and _A_COUNT.search(rule.text):
        return []  # the book's own words have said it; a pair's may differ from their numbers
    promise = promised_points(at, picture)
    low, high = int(promise.low), int(promise.high)
    if promised and high - low <= NARROW:
        return _promise(at, rule, low, high)
    least, most = usual_points(at, picture)
    if not low and (rule.call == PASS or least <= (NARROW if _may_hold_nothing(at, rule) else SLACK - 1)):
        least = 0
    if promised and not _is_loose(at, rule, picture, least - low, high - most):
        return _promise(at, rule, low, high)
    unlimited = rule.force in (Force.ROUND, Force.GAME) or rule.call.level > 5 or most > HIGHEST_TOP
    if (high == NO_LIMIT and unlimited) or rule.call == DOUBLE:  # no hand is too good to double
        most = high
    if not least and most > HIGHEST_TOP - NARROW:
        return []
    return [Stated(f"{range_words(least, most)} HCP", (least, most) == (low, high))]


def _may_hold_nothing(at: Position, rule: Rule) -> bool:
    """A transfer or a forced bid has no floor, however seldom the hand is worthless."""
    must_answer = at.partner.force is Force.TAKEOUT and at.rho.last == PASS
    escapes = rule.force is Force.SIGN_OFF and not is_game(rule.call)
    return rule.artificial or escapes or at.forced or at.stranded or must_answer


def _is_loose(at: Position, rule: Rule, picture: Picture, below: int, above: int) -> bool:
    """Given the points by which the promise reaches below the usual range, and above it."""
    natural = rule.call.is_bid and not rule.artificial
    # Game at a part-score stands for every bid that the system would have made above it.
    to_the_score = natural and at.partner.has_acted and at.completes_game(rule.call)
    ends_it = natural and (at.me.has_acted if is_game(rule.call) else to_the_score)
    if isinstance(rule, Offer) or rule.purpose is Purpose.TO_PLAY or ends_it:
        return below + above >= SLACK
    if not at.calls or (rule.call == PASS and not at.me.has_acted):
        return False
    # An agreed range stands, unless it starts too low to believe or judgement has added its leeway.
    (low, high), (least, most) = picture.hcp, point_range(picture.likely)
    return below >= SLACK or least - low + max(0, min(high, HIGHEST_TOP) - most) >= SLACK


def _promise(at: Position, rule: Rule, low: int, high: int) -> list[Stated]:
    """A first bid that counts points for shape is quoted from where a flat hand starts, as in the books."""
    if not low and high == NO_LIMIT:
        return []
    if low and not at.me.has_acted and counts_shape(rule.shows):
        flat = flattest_from(rule.shows.cells())
        if low < flat < min(high, low + SLACK):
            fewest = f"as few as {low}" if flat - low > 1 else low
            return [Stated(f"{range_words(flat, high)} HCP ({fewest} with good shape)")]
    return [Stated(f"{range_words(low, high)} HCP")]


def counts_shape(condition: Condition) -> bool:
    if isinstance(condition, All | Either):
        return any(map(counts_shape, condition.each))
    return isinstance(condition, Within) and condition.measure.adds_hcp and bool(condition.measure.by_shape)


# Suits


def promised_lengths(picture: Picture) -> dict[Strain, Within]:
    """Long suits and short ones, but no shortness that only follows from the long ones."""
    spare = 13 - sum(least for least, _ in picture.lengths)
    told = {}
    for suit in reversed(SUITS):
        least, most = picture.lengths[suit]
        if least >= 3:
            told[suit] = cards_in(suit)(
                least, most if most - least < min(2, spare) or not spare else NO_LIMIT
            )
        elif most <= 2 and (most + (most == 2) < least + spare or not spare):
            told[suit] = cards_in(suit)(least, most)
    return told


def lengths(at: Position, rule: Rule, picture: Picture, whole: Picture) -> list[Stated]:
    """The suit that was bid, then the longest. `whole` adds the hands that no words are spent on."""
    named = rule.call.strain if rule.call.is_bid and not rule.artificial else None
    told = {}
    for suit, held in promised_lengths(picture).items():
        # Three cards in a side suit are an accident of what the hand did not bid.
        if held.low != 3 or suit is named or suit in at.our_suits or suit.word in rule.shows.words():
            least, most = whole.lengths[suit]
            kept = held.low <= least and most <= max(held.high, picture.lengths[suit][1])
            if kept or share_of(held.cells(), whole.likely) >= NINE_IN_TEN:
                told[suit] = Stated(held.words(), kept)
            elif (usual := usual_length(whole, suit)) >= 3:
                told[suit] = Stated(length(suit, usual).words(), usual <= least)
    if named in SUITS and (isinstance(rule, Offer) or _may_be_made_up(at, rule, picture)):
        usual = usual_length(whole, named)
        if usual > max(2, picture.lengths[named][0]):
            told[named] = Stated(length(named, usual).words(), promised=False)
    in_order = sorted(told, key=lambda suit: (suit is not named, -picture.lengths[suit][0]))
    return [told[suit] for suit in in_order]


def _may_be_made_up(at: Position, rule: Rule, picture: Picture) -> bool:
    """Whether it is a later bid in a new suit, which an awkward hand makes on three cards."""
    suit = rule.call.strain
    return at.me.has_acted and suit not in at.our_suits and picture.lengths[suit][0] == 3


def shape(rule: Rule, picture: Picture) -> list[Stated]:
    if is_balanced(picture):
        return [Stated("balanced")]
    notrump = rule.call.is_bid and rule.call.strain is Strain.NOTRUMP and not rule.artificial
    return [Stated(semi_balanced.words())] * (notrump and not picture.possible & ~semi_balanced.cells())


def is_balanced(picture: Picture) -> bool:
    return not picture.possible & ~balanced.cells()
