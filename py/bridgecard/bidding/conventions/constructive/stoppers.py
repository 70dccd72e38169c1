"""Bidding 3NT when partner is looking for a stopper."""

from ...vocabulary import (
    CLUBS, MAJORS, MINORS, NT, PASS, SUITS, All, Call, Condition, Position, Purpose, Rule, Rules, length,
    slam_values, stopper, stoppers,
)  # fmt: skip


def for_notrump(at: Position) -> Rules:
    """Partner's new suit shows values there, and worries about the suits that are left."""
    if not at.forced or not Call(3, CLUBS) < at.last_bid < Call(3, NT) or at.trumps in MAJORS:
        return
    *earlier, latest = (step for step in at.our_steps if step.call != PASS)
    bid = [step.call.strain for step in earlier if step.is_natural_bid]
    raised = [minor for minor in MINORS if all(minor in each.suits for each in (at.me, at.partner))]
    if not raised or bid.count(raised[0]) < 2 or not latest.is_natural_bid or latest.call.strain in bid:
        return
    left = [suit for suit in SUITS if suit not in bid and suit is not latest.call.strain]
    if left and not at.question:
        shows = stoppers(left) & _no_major_to_play(at) & ~slam_values(at, raised[0])
        yield Rule("3NT", f"Has {' and '.join(suit.word for suit in left)} stopped", shows)


def over_a_cue_bid(at: Position) -> Rules:
    """At the three level, partner's cue bid is looking for 3NT."""
    if not at.forced or at.last_bid.level != 3 or at.question or at.trumps in MAJORS:
        return
    if at.partner.steps[-1].rule.purpose is Purpose.CUE_BID and (theirs := at.last_bid.strain) is not NT:
        unshown = (suit for suit in at.unbid_suits if suit in MAJORS and suit > theirs)
        shows = stopper(theirs) & All(*(length(suit, 0, 3) for suit in unshown)) & _no_major_to_play(at)
        yield Rule("3NT", f"Has {theirs.word} stopped", shows & ~slam_values(at))


def _no_major_to_play(at: Position) -> Condition:
    ours = (suit for suit in MAJORS if suit not in at.their_suits)
    return All(*(length(suit, 0, min(5, 7 - at.partner.length(suit))) for suit in ours))
