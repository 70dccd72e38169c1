"""Responder's second call, after a negative double and opener's answer."""

from ...vocabulary import (
    ANYTHING, DOUBLE, MAJORS, MINORS, NOTHING, NT, PASS, Call, Force, Position, Purpose, Rule, Rules, Strain,
    as_long, balanced, game_in, hcp, length, second_suit, shortest_suit, support,
)  # fmt: skip
from ..constructive.natural_style import ladder
from .seats_and_suits import best_of, cue_bid, stopped, unbid

INVITATION, GAME, SLAM_ZONE = 11, 13, 18
"""Responder's points, opposite a minimum opening."""


def after_a_negative_double(at: Position) -> Rules:
    if len(at.calls) != 6 or not at.we_opened or at.me.last != DOUBLE or at.me.force is not Force.TAKEOUT:
        return
    last = at.last_bid
    if at.rho.last != PASS or last != at.partner.last or last.level > 2 or at.partner.hcp[0] > 14:
        return
    if at.partner.force is not Force.NONE:
        return
    if last.strain in MAJORS and last.strain is not at.opening.strain:
        yield from _raises(at, last.strain, 4)
    elif last.strain in MAJORS:
        yield from _raises(at, last.strain, max(2, 8 - at.partner.length(last.strain)))
    guarded = (
        ANYTHING
        if last.strain is NT and at.partner.steps[-1].rule.purpose is Purpose.NATURAL
        else stopped(at)
    )
    for major in MAJORS:
        if major not in at.their_suits and major is not last.strain:
            yield Rule(
                game_in(major),
                Purpose.TO_PLAY,
                length(major, 6) & (hcp(INVITATION) | second_suit(5) & hcp(7)) & hcp(0, SLAM_ZONE - 1),
            )
    yield Rule("3NT", Purpose.TO_PLAY, guarded & hcp(GAME - (last == Call(2, NT)), SLAM_ZONE - 1))
    if (cue := cue_bid(at)) and cue < Call(3, NT):
        words = "Cue bid: the values for game, and no clear bid"
        yield Rule(cue, words, hcp(GAME), Force.GAME, purpose=Purpose.CUE_BID, artificial=True)
    # Beside a weak notrump, the 1NT rebid is usually a strong one.
    least = INVITATION - 2 * (last.strain is NT and at.derived(ladder).weak_notrump)
    yield Rule("2NT", Purpose.NATURAL, guarded & hcp(least, GAME - 1) & shortest_suit(1), Force.INVITE)
    for minor in MINORS:
        if minor in at.partner.suits and last.strain is not NT:
            cards = max(3, 8 - at.partner.length(minor))
            shows = support(minor, cards, INVITATION) & hcp(INVITATION - 1, GAME - 1)
            if minor is last.strain:
                shows |= length(minor, 2) & hcp(GAME - 1, GAME - 1)
            yield Rule(Call(3, minor), "Invites game", shows, Force.INVITE, agrees=minor)
    yield from _part_scores(at)


def _raises(at: Position, suit: Strain, trumps: int) -> Rules:
    shows = support(suit, trumps, GAME) & hcp(INVITATION - 1, SLAM_ZONE - 2) | length(suit, trumps + 2) & hcp(
        8, 15
    )
    yield Rule(game_in(suit), Purpose.TO_PLAY, shows, agrees=suit)
    if (cue := cue_bid(at)) and cue < game_in(suit):
        words, shows = "Cue bid: a fit, and hopes of slam", length(suit, trumps) & hcp(SLAM_ZONE - 1)
        yield Rule(cue, words, shows, Force.GAME, purpose=Purpose.CUE_BID, artificial=True)
    shows = support(suit, trumps, INVITATION) & hcp(INVITATION - 2)
    yield Rule(Call(3, suit), "Invites game", shows, Force.INVITE, agrees=suit)
    yield Rule(PASS, Purpose.TO_PLAY, length(suit, trumps))


def _part_scores(at: Position) -> Rules:
    last, opened, weak = at.last_bid.strain, at.opening.strain, hcp(0, GAME - 1)
    misfit = ANYTHING if last is NT else length(last, 0, 2)
    suits = unbid(at) + [suit for suit in at.me.suits if suit not in at.partner.suits]
    for suit in suits:
        call = at.cheapest(suit)
        if call.level <= 3:
            five = length(suit, 5) & ~balanced if suit in MAJORS and call.level == 2 else NOTHING
            shows = (length(suit, 6) | five) & best_of(suit, suits) & misfit & weak
            yield Rule(call, "A long suit, in a hand too weak to bid it at once", shows)
    if last is not opened and at.cheapest(opened).level == 2:
        if last is NT:
            shows = length(opened, 4) & shortest_suit(0, 1) | length(opened, 5)
        else:
            shows = length(opened, 2) & as_long(opened, last)
        yield Rule(at.cheapest(opened), "Back to partner's first suit", shows & weak)
    elif last not in (opened, NT):
        shows = length(opened, 4) & length(last, 0, 2) | length(opened, 3) & length(last, 0, 1)
        if last in MAJORS:
            yield Rule(
                "2NT", Purpose.NATURAL, length(last, 0, 2) & stopped(at) & hcp(9, GAME - 1), Force.INVITE
            )
            shows = length(opened, 3) & length(last, 0, 2)
        yield Rule(at.cheapest(opened), "Back to partner's first suit", shows & weak)
    yield Rule(PASS, Purpose.TO_PLAY, weak)
