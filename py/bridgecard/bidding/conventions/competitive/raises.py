"""Raising partner's suit in competition, as responder or as advancer, and the answers to a cue-bid raise."""

from ...vocabulary import (
    MAJORS, NT, PASS, Call, Condition, Convention, Force, Position, Purpose, Rule, Rules, Strain, balanced,
    game_in, game_values, good_suit, hcp, invite_values, length, losers, pattern, semi_balanced,
    shortest_suit, slam_interest, support, together,
)  # fmt: skip
from .after_a_raise import after_a_simple_raise
from .seats_and_suits import cue_bid, stopped, unbid

FIT_JUMPS = Convention(
    "competitive_bidding/fit_showing_jumps",
    "competitive.fit_showing_jumps.play",
    after=("1H 1S", "1S X", "1C 1S P"),
)


def simple_raise(call: Call, shows: Condition) -> Rule:
    then = after_a_simple_raise
    return Rule(call, "Simple raise", shows, agrees=call.strain, then=then, contested=then)


def jump_raise(at: Position, suit: Strain, style: str, trumps: int, limit: int) -> Rules:
    """`limit` is where a limit raise starts, in support points."""
    call = at.jump(suit)
    if call.level > 3:
        return
    if style in ("inv", "invitational"):
        shows = support(suit, trumps, limit, limit + 2) & hcp(limit - 3, limit + 2)
        yield Rule(call, "Limit raise", shows, Force.INVITE, agrees=suit)
    elif style == "mixed":
        yield Rule(call, "Mixed raise", support(suit, trumps, limit - 3, limit - 1) & hcp(6, 9), agrees=suit)
    else:
        shows = support(suit, trumps, 5 if at.vulnerable else 4, limit - 2) & hcp(2, 6) & ~pattern(4, 3, 3, 3)
        yield Rule(call, "Pre-emptive raise", shows, agrees=suit, unexpected=True)


def game_raise(suit: Strain, trumps: int) -> Rules:
    if suit in MAJORS:
        shapely = shortest_suit(0, 1) | length(suit, trumps + 1) | hcp(6) & ~semi_balanced
        yield Rule(
            game_in(suit),
            "Pre-emptive raise to game",
            (support(suit, trumps, 4) | length(suit, trumps + 1) & ~balanced) & hcp(0, 9) & shapely,
            agrees=suit,
        )


def cue_raise(
    at: Position, suit: Strain, shows: Condition, convention: Convention | None, force: Force
) -> Rules:
    cue = cue_bid(at)
    if cue and cue < Call(4 if suit in MAJORS else 3, suit if suit in MAJORS else NT):
        words = "Cue-bid raise: " + (
            "the values for game" if force is Force.GAME else "a limit raise or better"
        )
        yield good_raise(cue, words, shows, suit, convention, force)


def good_raise(
    call: Call,
    words: str,
    shows: Condition,
    suit: Strain,
    convention: Convention | None,
    force: Force | None = None,
) -> Rule:
    return Rule(call, words, shows, force, artificial=True, convention=convention, agrees=suit, then=answers)


def fit_jumps(at: Position, trumps: Strain, cards: int) -> Rules:
    for suit in unbid(at):
        call = at.jump(suit)
        if call < Call(4 if trumps in MAJORS else 3, trumps):
            shows = (
                length(trumps, cards)
                & length(suit, 5)
                & good_suit(suit)
                & together(suit, trumps)(9)
                & hcp(8, 12)
            )
            words = f"Fit-showing jump: good {suit.word}, and a raise in {trumps.word}"
            yield good_raise(call, words, shows, trumps, FIT_JUMPS)


def answers(at: Position) -> Rules:
    suit = at.partner.steps[-1].rule.agrees
    if suit is None:
        return
    if at.game_forced:
        if suit not in MAJORS and at.last_bid.level == 3:
            yield Rule("3NT", "Their suit is stopped", stopped(at) & ~slam_interest(at))
        return
    back, game = at.cheapest(suit), game_in(suit)
    if suit in MAJORS:
        enough = game_values(at, suit) & (hcp(max(13, at.me.hcp[0] + 2)) | ~semi_balanced & losers(0, 6))
        yield Rule(
            game,
            "Bids game: more than a minimum",
            ~slam_interest(at, suit) & (enough if back < game else hcp(0)),
        )
        if back.level == 2:
            yield Rule(Call(3, suit), "More than a minimum", invite_values(at, suit) & ~enough, Force.INVITE)
    else:
        enough = game_values(at)
        yield Rule("3NT", Purpose.TO_PLAY, enough & stopped(at) & ~slam_interest(at))
        suitable = semi_balanced & hcp(11) | shortest_suit(1) & hcp(13)
        yield Rule("2NT", "A stopper, and not enough for game", stopped(at) & suitable & ~enough)
    if back < game:
        yield Rule(back, "A minimum", ~enough, then=_opposite_minimum)


def _opposite_minimum(at: Position) -> Rules:
    suit = at.partner.last.strain
    if suit in MAJORS:
        yield Rule(game_in(suit), Purpose.TO_PLAY, game_values(at, suit) & ~slam_interest(at, suit))
        more = invite_values(at, suit) if at.last_bid.level == 2 else game_values(at, suit)
        yield Rule(PASS, "No game opposite a minimum", ~more)
