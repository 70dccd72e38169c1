"""Two calls that describe the same hands, where nothing that players take for granted settles it."""

from collections.abc import Iterator
from itertools import combinations

from ...bidding.engine.inference.odds import share_of
from ...bidding.engine.language.cells import length_ranges, point_range
from ...bidding.engine.language.holding import Holding
from ...game import PASS, SUITS
from ...notation.hands.tree import Aim
from .claims import Claim, claims_at, differ_unsaid, is_a_case_of
from .findings import SystemFinding, after, example, finding, hands_in_words, quoted
from .spots import Spot

MUCH = 0.2
"""The share of each call's hands that the other must take."""
_FEWEST = 6


def overlaps(spot: Spot) -> Iterator[SystemFinding]:
    likely = spot.at.me.picture.likely
    claims = [claim for claim in spot.at.derived(claims_at).values() if _is_definite(claim)]
    cells = {claim: claim.as_read.cells(likely=True) & likely for claim in claims}
    for one, other in combinations(claims, 2):
        both = cells[one] & cells[other]
        if (
            both
            and one.call != other.call
            and one.line.source != other.line.source
            and min(share_of(both, cells[one]), share_of(both, cells[other])) >= MUCH
            and not _differ_in_suit(spot, cells[one], cells[other])
            and not differ_unsaid(one, other)
            and not _only_meet(both, one, other)
        ):
            yield from _overlap(spot, one, other, cells)


def _is_definite(claim: Claim) -> bool:
    """The pair has said which hands make the call, and has not ranked it."""
    sense = claim.sense
    return (
        claim.is_certain
        and sense.stated is not None
        and claim.call != PASS
        and not sense.aims & {Aim.FIRST_CHOICE, Aim.LAST_RESORT}
        and not sense.conventions
    )


def _differ_in_suit(spot: Spot, one: int, other: int) -> bool:
    """With two suits to show, any player knows which comes first."""
    before = spot.at.me.picture.lengths
    long, short = (
        [
            {suit for suit in SUITS if is_shown(length_ranges(cells)[suit], before[suit])}
            for cells in (one, other)
        ]
        for is_shown in (_is_long, _is_short)
    )
    return long[0] != long[1] or short[0] != short[1]


def _is_long(cards: tuple[int, int], before: tuple[int, int]) -> bool:
    return cards[0] > max(2, before[0])


def _is_short(cards: tuple[int, int], before: tuple[int, int]) -> bool:
    return cards[1] < min(2, before[1])


def _only_meet(both: int, one: Claim, other: Claim) -> bool:
    """As 6–10 and 10–12 do, which leaves a borderline hand to the player."""
    low, high = point_range(both)
    return low == high and one.sense.points != other.sense.points


def _overlap(spot: Spot, one: Claim, other: Claim, cells: dict[Claim, int]) -> Iterator[SystemFinding]:
    def fits_both(hand: Holding) -> bool:
        return one.as_read.holds(hand) and other.as_read.holds(hand)

    hands = spot.sample(cells[one] & cells[other], fits_both, enough=20, tries=60)
    if len(hands) < _FEWEST:
        return
    is_within = [is_a_case_of(spot, one, other), is_a_case_of(spot, other, one)]
    # A hand may well have two features to show, such as two stoppers.
    by_cards = any(each.stated.cells() != each.stated.cells(surely=True) for each in (one, other))
    if is_within[0] != is_within[1] or (by_cards and not all(is_within)):
        return
    taken = {claim: [each for each in hands if spot.makes(each.hand, claim.call)] for claim in (one, other)}
    first, second = sorted(taken, key=lambda claim: -len(taken[claim]))
    hand = next(
        (hand for hand in spot.likeliest(taken[first])[:_FEWEST] if spot.surely_makes(hand, first.call)), None
    )
    if hand is None or len(taken[first]) + len(taken[second]) < len(hands) / 2:
        return
    which = "the same hands" if all(is_within) else hands_in_words([each.hand for each in hands], spot)
    prefer = "mostly choose" if taken[second] else "prefer"
    yield finding(
        "overlap",
        f"{one.call.symbol} and {other.call.symbol} overlap {after(spot)}",
        f"{quoted(one.line)} and {quoted(other.line)} both fit {which}. "
        f"The robots {prefer} {first.call.symbol}.",
        "Say what sets them apart."
        + f" To overrule the robots, add “first choice” to {second.call.symbol}." * (not first.line.is_exact),
        spot.how_often(hands),
        example(spot, hand),
        [first.line, second.line],
    )
