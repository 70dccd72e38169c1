"""Bidding 3NT when partner is looking for a stopper."""

from collections.abc import Iterable
from functools import partial

from ...vocabulary import (
    CLUBS, MAJORS, MINORS, NT, PASS, SUITS, All, Call, Condition, Force, Position, Priority, Purpose, Rule,
    Rules, Strain, game_in, game_values, hcp_in, length, shortest_suit, slam_values, stopper, stoppers,
)  # fmt: skip


def for_notrump(at: Position) -> Rules:
    """Partner's new suit shows values there, and worries about the suits that are left."""
    if not at.forced or not Call(3, CLUBS) < at.last_bid < Call(3, NT) or at.trumps in MAJORS:
        return
    if not (made := [step for step in at.our_steps if step.call != PASS]):
        return  # A pair may agree that a pass forces.
    *earlier, latest = made
    bid = [step.call.strain for step in earlier if step.is_natural_bid]
    raised = [minor for minor in MINORS if bid.count(minor) > 1]
    if not raised or not latest.is_natural_bid or latest.call.strain in bid:
        return
    left = [suit for suit in SUITS if suit not in bid and suit is not latest.call.strain]
    if left and not at.question:
        shows = stoppers(left) & _no_major_to_play(at) & ~slam_values(at, raised[0])
        yield Rule("3NT", f"Has {' and '.join(suit.word for suit in left)} stopped", shows)


def half_stoppers(suits: Iterable[Strain]) -> Condition:
    """Three small cards or a doubleton queen will often do, with a little help."""
    return All(*(stopper(suit) | length(suit, 3) | length(suit, 2) & hcp_in(suit)(2) for suit in suits))


def shows_a_stopper(at: Position, minor: Strain) -> Rules:
    """With two suits to worry about, a player bids the one that he holds."""
    for suit in sorted(at.unbid_suits) if len(at.unbid_suits) > 1 else ():
        if at.cheapest(suit).level == 3:
            words, then = f"Has {suit.word} stopped, and is looking for 3NT", partial(over_a_stopper, minor)
            yield Rule(Call(3, suit), words, stopper(suit), Force.ROUND, then=then, priority=Priority.LATE)


def asks_for_the_last_stopper(at: Position, minor: Strain) -> Rules:
    """With three suits bid, the fourth asks."""
    if len(at.unbid_suits) == 1 and at.cheapest(suit := at.unbid_suits[0]).level == 3:
        words, then = f"Asks for a stopper in {suit.word}, for 3NT", partial(over_a_stopper, minor)
        yield Rule(Call(3, suit), words, ~stopper(suit), artificial=True, then=then, priority=Priority.LATE)


def over_a_stopper(minor: Strain, at: Position) -> Rules:
    for major in MAJORS:
        if major in at.partner.suits and at.partner.length(major) > 3 and at.cheapest(major).level == 3:
            yield Rule(Call(3, major), f"Three {major.word}", length(major, 3), Force.GAME)
    # Partner had no room to show a lower suit, and may have been asking only about a higher one.
    doubtful = [suit for suit in at.unbid_suits if suit > minor] or at.unbid_suits
    guarded = All(*(stopper(suit) | length(suit, 4 if suit in doubtful else 2) for suit in at.unbid_suits))
    yield Rule("3NT", "The other suits are stopped", guarded)
    if at.partner.has_bid_notrump:
        yield Rule("3NT", "Trusts partner's notrump, with no singleton", shortest_suit(2))
    for major in MAJORS:
        if at.game_forced and major in at.me.suits and at.cheapest(major).level == 3:
            yield Rule(Call(3, major), f"No stopper, but six {major.word}", length(major, 6))
    yield from shows_a_stopper(at, minor)
    yield Rule(
        game_in(minor),
        "No stopper, but enough for eleven tricks",
        game_values(at, minor) & ~slam_values(at, minor),
    )
    words = "No stopper for 3NT" + ("" if at.game_forced else "; partner may pass")
    yield Rule(Call(4, minor), words, ~game_values(at, minor), agrees=minor)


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
