"""Responder's third bid, when a new suit has found opener with a minimum."""

from ...values import MINIMUM_OPENING, for_3nt
from ...vocabulary import (
    ANYTHING, COUNT_AND_TRICKS, MAJORS, NT, PASS, Call, Force, Position, Purpose, Rule, Rules, game_values,
    good_suit, hcp, length, losers, shortest_suit, slam_interest,
)  # fmt: skip
from ..sign_offs import passes
from .natural_style import fit_in, naturally, no_major_fit, responder_suit
from .stoppers import half_stoppers


@naturally("1C 1D 1H 1S 1NT", "1x 1x 2x 2x 2NT|3m")
def over_a_minimum(at: Position) -> Rules:
    if at.game_forced or at.partner.force is not Force.NONE or not at.me.steps[-1].forcing:
        return
    mine, first = responder_suit(at), at.opening.strain
    if at.partner.last.strain not in (NT, first):
        return
    game = game_values(at, by=COUNT_AND_TRICKS) | hcp(for_3nt(MINIMUM_OPENING))
    for major in MAJORS:
        if major in at.our_suits:
            trumps = fit_in(at, major) | length(major, 6) & good_suit(major)
            yield Rule(
                Call(4, major), Purpose.TO_PLAY, trumps & game & ~slam_interest(at, major), agrees=major
            )
    second = at.me.last.strain
    if at.last_bid.level > 1:
        shows = length(second, 5) & (shortest_suit(0, 1) & hcp(10) if second.is_major else slam_interest(at))
        yield Rule(Call(3, second), f"Five {second.word}", shows, Force.GAME)
    if mine.is_major:
        yield Rule(Call(3, mine), f"Six {mine.word}", length(mine, 6) & game, Force.GAME)
    guarded = ANYTHING if at.last_bid.strain is NT else half_stoppers(at.unbid_suits)
    yield Rule("3NT", Purpose.TO_PLAY, game & guarded & ~slam_interest(at) & no_major_fit(at))
    yield Rule("2NT", Purpose.NATURAL, ~game & hcp(11), Force.INVITE)
    for suit in {1: (first, mine), 2: (first,), 3: ()}[at.last_bid.level]:
        shape = length(suit, 6) if suit is mine else fit_in(at, suit) & shortest_suit(0, 1)
        yield Rule(at.cheapest(suit), Purpose.TO_PLAY, shape & ~game, Force.SIGN_OFF, then=passes)
    yield Rule(PASS, "No game opposite a minimum", ~game)


@naturally("1x 1M 1NT 2x 2M")
def over_a_preference(at: Position) -> Rules:
    """Opener has no fit for the second suit, and perhaps only a doubleton in the first."""
    mine, second = responder_suit(at), at.me.last.strain
    if at.me.steps[-1].forcing or at.partner.last.strain is not mine:
        return
    count = for_3nt(at.partner.hcp[0])
    yield Rule(Call(4, mine), Purpose.TO_PLAY, length(mine, 6) & hcp(count - 3) & losers(0, 6), agrees=mine)
    invites = hcp(count - 2)
    yield Rule(
        Call(3, mine), f"Six {mine.word}, inviting game", length(mine, 6) & hcp(count - 3), Force.INVITE
    )
    yield Rule(
        Call(3, second), f"Five {second.word}, inviting game", length(second, 5) & invites, Force.INVITE
    )
    yield Rule("2NT", Purpose.NATURAL, invites, Force.INVITE)
    yield Rule(PASS, "No game opposite a preference")
