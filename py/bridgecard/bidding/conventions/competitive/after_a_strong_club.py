"""When they have bid over a strong 1♣, and responder is short of a positive."""

from ..notrump import interference, responses
from ...values import for_3nt, for_four_of_a_major
from ...vocabulary import (
    ANYTHING, DOUBLE, MAJORS, NT, PASS, All, Force, Position, Purpose, Rule, Rules, balanced, game_in,
    good_suit, hcp, length, longest, losers, points, short, slam_interest, support,
)  # fmt: skip
from .seats_and_suits import best_of, cue_bid, stopped, trump_stack, unbid

SOME_VALUES = 5
"""The least for responder's double, and for a later bid of his own."""


def competes(at: Position) -> Rules:
    """Opener's rebid, when responder may have nothing."""
    over = at.last_bid
    if at.we_hold_contract or over.level > 2:
        return
    if over.strain is not NT:
        notrump, flat = at.cheapest(NT), balanced & stopped(at)
        if notrump.level == 1:
            words = "Balanced, with their suit stopped"
            yield Rule("1NT", words, flat & hcp(0, 19), then=responses, contested=interference)
        shows = flat & hcp(20, 22)
        yield Rule("2NT", "Balanced, with their suit stopped", shows, then=responses, contested=interference)
    for suit in unbid(at):
        call = at.cheapest(suit)
        shows = length(suit, 6 if call.level > 2 else 5) & longest(suit) & hcp(0, 20) & losers(4)
        yield Rule(call, "Natural, and not forcing", shows, then=_second_response, contested=_second_response)


def over_the_double(at: Position) -> Rules:
    """Responder has five to seven points."""
    over, game, suits = at.last_bid, for_3nt(SOME_VALUES), unbid(at)
    if over.level > 2 or over.strain not in at.their_suits:
        return
    obliged = at.rho.last == PASS
    if obliged:
        stack = trump_stack(over.strain, over.level)
        yield Rule(PASS, "Leaves the double in, for penalties", stack, purpose=Purpose.PENALTIES)
    for suit in suits:
        if suit in MAJORS:
            shows = length(suit, 6) & good_suit(suit) & points(game) & ~slam_interest(at, suit)
            yield Rule(game_in(suit), Purpose.TO_PLAY, shows)
            if at.jump(suit).level < 4:
                shows = length(suit, 5) & longest(suit) & hcp(game)
                yield Rule(at.jump(suit), "A long suit, and the values for game", shows, Force.GAME)
    no_major = All(*(length(suit, 0, 3) for suit in suits if suit in MAJORS))
    yield Rule("3NT", Purpose.TO_PLAY, stopped(at) & no_major & hcp(game, 24))
    if cue := cue_bid(at):
        words = "Cue bid: the values for game, and asks for a major or a stopper"
        yield Rule(cue, words, hcp(game), Force.GAME, purpose=Purpose.CUE_BID, artificial=True, then=_answers)
    notrump, flat = at.cheapest(NT), balanced & stopped(at) & All(*(length(suit, 0, 4) for suit in MAJORS))
    if notrump.level == 1:
        yield Rule("1NT", "Balanced, with their suit stopped", flat, then=responses, contested=interference)
    elif obliged:
        yield Rule(notrump, "Balanced, with their suit stopped", flat & no_major, Force.INVITE)
    for cards in (5, 4) if obliged else (5,):
        for suit in (
            suits if cards == 5 else sorted(suits, key=lambda suit: (suit.is_minor, at.cheapest(suit)))
        ):
            shows = length(suit, cards) & (best_of(suit, suits) if cards == 5 else ANYTHING)
            then = _second_response
            yield Rule(at.cheapest(suit), "Natural, and not forcing", shows, then=then, contested=then)


def _answers(at: Position) -> Rules:
    suits = unbid(at)
    for suit in sorted(suits, key=at.cheapest):
        if suit in MAJORS:
            yield Rule(at.cheapest(suit), f"Four or more {suit.word}", length(suit, 4))
    yield Rule(at.cheapest(NT), "A stopper, and no major to show", stopped(at))
    for suit in sorted(suits, key=at.cheapest):
        yield Rule(at.cheapest(suit), "The longest suit", best_of(suit, suits))


def over_a_long_suit(at: Position) -> Rules:
    """Responder has a six-card major, and four to seven points."""
    suit = at.partner.last.strain
    shows = support(suit, 3, 17) | length(suit, 2) & hcp(18) | length(suit, 1) & hcp(21) & ~stopped(at)
    yield Rule(game_in(suit), Purpose.TO_PLAY, shows & ~slam_interest(at, suit), agrees=suit)


def _second_response(at: Position) -> Rules:
    """Opener may still have twenty points, so a maximum keeps the bidding open."""
    suit, last = at.partner.last.strain, at.last_bid
    if last.level > 3 or at.rho.last == DOUBLE:
        return
    raised, trumps = at.cheapest(suit), 8 - min(5, at.partner.length(suit))
    useful = hcp(SOME_VALUES + 1)
    if suit in MAJORS:
        enough = for_four_of_a_major(at.partner.hcp[0] + 1) - (raised.level > 2)
        yield Rule(game_in(suit), Purpose.TO_PLAY, support(suit, trumps, enough) & hcp(4), agrees=suit)
        if raised.level < 4:
            shows = support(suit, trumps, 3 + raised.level) & hcp(3)
            force = Force.INVITE if at.we_hold_contract else Force.NONE
            yield Rule(raised, "Support, and a useful card or two", shows, force, agrees=suit)
    if not at.we_hold_contract:
        return
    for own in unbid(at):
        if own in MAJORS and at.cheapest(own).level == 3:
            shows = length(own, 5) & hcp(SOME_VALUES) & (length(suit, 0, trumps - 2) | length(own, 6))
            yield Rule(at.cheapest(own), "A suit of responder's own", shows)
    if last.level > 2:
        return
    for own in unbid(at):
        call = at.cheapest(own)
        if call.level < 3:
            cards = length(own, 3 + call.level) & best_of(own, unbid(at))
            shows = cards & (hcp(SOME_VALUES) | length(own, 6) & short(suit))
            yield Rule(call, "A suit of responder's own", shows, Force.ROUND if call.level == 1 else None)
    yield Rule(at.cheapest(NT), "A maximum, with their suit stopped", useful & stopped(at))
    if suit not in MAJORS:
        yield Rule(raised, "Support, and a maximum", length(suit, trumps) & useful, agrees=suit)
    else:
        shows = length(suit, trumps - 1) & hcp(6 if trumps > 3 else 7)
        yield Rule(raised, "A maximum, with no better call", shows, Force.INVITE, purpose=Purpose.LAST_RESORT)
