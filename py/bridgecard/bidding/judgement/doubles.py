"""A double that no agreement covers: for takeout, or for penalties."""

from collections.abc import Iterator
from itertools import pairwise

from ..engine.language.offer import Aim, Offer
from ..values import GAME_WITH_A_FIT
from ..vocabulary import (
    DOUBLE, MAJORS, MINORS, NT, PASS, SUITS, All, Call, Condition, Force, Position, Purpose, good_suit, hcp,
    length, longest_suit, second_suit, short,
)  # fmt: skip
from .defence import beats_it_alone, on_the_run, tricks_to_double
from .needs import Needs


def doubles(at: Position, needs: Needs) -> Iterator[Offer]:
    if DOUBLE not in at.legal or at.standing is None:
        return
    last = at.last_bid
    if _for_takeout(at):
        words = "For takeout: wants to compete, and asks partner to choose the suit"
        yield Offer(Aim.TAKEOUT, DOUBLE, words, _takeout(at, needs), Force.TAKEOUT)
    elif not at.standing.rule.artificial or at.balancing:
        low = round(min(at.me.hcp[1] - 1, (23 if last.level < 4 else 19) - at.partner.picture.expected_hcp))
        points = needs.band(NT, low, None, 3 if last.level < 4 else 6)
        shows = points & tricks_to_double(at) | beats_it_alone(at, points)
        # A yarborough with long trumps only tells them where to run, or how to play.
        yield Offer(Aim.PENALTY, DOUBLE, Purpose.PENALTIES, shows & hcp(4 if last.level == 7 else 6))


def _takeout(at: Position, needs: Needs) -> Condition:
    """Short in their suit and ready for any answer; or too strong to pass, with no bid to make."""
    last, theirs = at.last_bid, at.last_bid.strain
    level = last.level + (1 if theirs.is_major else 0)
    if at.partner.has_acted:
        low = max(
            6, min(needs.part_score(Call(level, SUITS[0])) + 1, 13 + 3 * last.level - at.partner.hcp[0])
        )
        low = max(low, min(at.me.hcp[0] + 3, at.me.hcp[1]) if at.me.has_acted else 0)
    elif at.me.has_acted:
        low = min(at.me.hcp[1], max(at.me.hcp[0] + 2, 12 + last.level))
    else:
        low = min(14, max(9, needs.part_score(Call(level, SUITS[0]))))
    ready = All(*(length(suit, 3 if suit in MAJORS else 2) for suit in at.unbid_suits))
    shapely = ready & (
        length(theirs, 0, 2) & hcp(low) | short(theirs) & hcp(low - (1 if at.me.has_acted else 2))
    )
    plenty = max(low + 1, 22 - at.partner.hcp[0]) if at.partner.has_acted else max(low + 3, 18)
    shows = shapely | length(theirs, 0, 3) & hcp(plenty)
    if at.balancing and at.partner.has_acted:
        shows |= length(theirs, 0, 2) & hcp(max(10, GAME_WITH_A_FIT - at.partner.hcp[0]))  # the deal is ours
    for major in MAJORS:
        if at.partner.length(major) >= 3:  # with a fit, bid it
            likely = int(at.partner.picture.expected_length(major) + 0.4)
            shows &= length(major, 0, 7 - max(likely, at.partner.length(major)))
        elif major in at.me.suits:  # and with six, rebid them
            shows &= length(major, 0, 5) | ~good_suit(major)
        elif major in at.unbid_suits and at.cheapest(major).level < 4:
            shows &= length(major, 0, 5) | hcp(max(18, plenty))
    if any(step.call == DOUBLE for step in at.me.steps):
        shows &= hcp(
            max(12, min(at.me.hcp[0] + 3, GAME_WITH_A_FIT - at.partner.hcp[0]))
        )  # a second double shows new values
    if at.lho.hcp[0] + at.rho.hcp[0] > 22:
        shows &= second_suit(5)  # partner has nothing, and they know it
    for minor in MINORS:
        if minor in at.partner.suits:
            shows &= length(minor, 0, 8 - at.partner.length(minor)) | hcp(plenty)
    return shows & hcp(4 + last.level) & (longest_suit(0, 6) | hcp(plenty))


def _bid_to_make(at: Position) -> bool:
    """Whether their game was reached by steps, or after this hand passed. It is too late for takeout."""
    passed_it_lower = at.ours[-2:-1] == (PASS,) and at.last_bid.strain is at.opening.strain
    return len(at.lho.bids) + len(at.rho.bids) > 2 - passed_it_lower


def _for_takeout(at: Position) -> bool:
    """A double of a suit part-score is for takeout, until we have found a fit or gone after a penalty."""
    last = at.last_bid
    if (
        last.strain is NT
        or at.trumps is not None
        or (at.game_forced and at.partner.has_acted)
        or last.level > (3 if at.partner.has_acted or _bid_to_make(at) else 4)
    ):
        return False
    if at.standing is None or at.standing.rule.artificial or (last.level == 4 and last.strain is SUITS[3]):
        return False
    described = at.partner.length(max(SUITS, key=at.partner.length)) >= 6 and at.partner.hcp[1] <= 11
    answered = any(
        asking.rule.force is Force.TAKEOUT and answer.call.is_bid and answer in at.me.steps
        for asking, answer in pairwise(at.our_steps)
    )
    return not (described or on_the_run(at) or answered)
