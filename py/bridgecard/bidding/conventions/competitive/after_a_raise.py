"""Game, a try or a competitive bid, once partner has raised to two in a contested auction."""

from ...values import for_3nt, for_game_with_a_fit
from ...vocabulary import (
    MAJORS, NT, PASS, Call, Force, Position, Priority, Purpose, Rule, Rules, balanced, game_in, game_values,
    hcp, honours, invite_values, length, second_suit, semi_balanced, shortest_suit, slam_interest, strength,
    support,
)  # fmt: skip
from ..constructive.game_tries import help_in, try_in
from .seats_and_suits import cue_bid, stopped


def after_a_simple_raise(at: Position) -> Rules:
    suit = at.partner.last.strain
    if at.cheapest(suit).level > 3:
        return
    if suit not in MAJORS:
        yield from _towards_notrump(at)
        return
    game, again = game_in(suit), Call(3, suit)
    enough = game_values(at, suit) | hcp(for_game_with_a_fit(at.partner.hcp[0]) + 1)
    if at.partner.length(suit) < 4 and at.rho.last == PASS:
        # The raise may be on three cards, so a flat hand with only four offers notrump.
        flat = length(suit, 0, 4) & balanced & stopped(at)
        yield Rule("3NT", "Offers a choice of games", flat & hcp(19, 21), then=_notrump_or_the_suit)
        yield Rule("2NT", "Invites game", flat & hcp(17, 18), Force.INVITE, then=_notrump_or_the_suit)
    yield Rule(game, Purpose.TO_PLAY, enough & ~slam_interest(at, suit))
    inviting = (invite_values(at, suit) | strength(suit)(17)) & hcp(12) & ~enough
    inviting &= length(suit, 8 - at.partner.length(suit)) | ~balanced | hcp(17)
    for side in sorted(at.unbid_suits, key=at.cheapest):
        if (call := at.cheapest(side)) < again and at.rho.last == PASS:
            yield try_in(at, side, suit, inviting)
        elif call < again:
            # Three of the major only competes now, so any invitation must find a suit to bid.
            words, then = f"Game try: looking for help in {side.word}", help_in(side)
            yield Rule(call, words, inviting & length(side, 3), Force.ROUND, agrees=suit, then=then)
    if at.rho.last == PASS:
        yield Rule(again, "Invites game", inviting, Force.INVITE, then=_answers)
    elif at.rho.last.is_bid:
        # Later than a maximal double, where that is played.
        law = length(suit, 9 - at.partner.length(suit))
        shows = (law | inviting | shortest_suit(0, 1) & (hcp(13) | second_suit(5))) & ~enough
        yield Rule(again, "Competes: extra trumps or shape, and no invitation", shows, priority=Priority.LATE)


def _towards_notrump(at: Position) -> Rules:
    suit, game = at.partner.last.strain, for_3nt(at.partner.hcp[0] + 1)
    guarded = stopped(at) & (semi_balanced | shortest_suit(1) & length(suit, 6))
    tricks = length(suit, 6) & honours(suit, 3)(2) & hcp(game - 2)
    yield Rule("3NT", Purpose.TO_PLAY, guarded & (hcp(game) | tricks) & hcp(0, 21))
    yield Rule("2NT", Purpose.NATURAL, guarded & hcp(game - 2, game - 1), Force.INVITE)
    if (cue := cue_bid(at)) and cue < Call(3, NT):
        words = "Cue bid: the values for game, and asks for a stopper"
        yield Rule(cue, words, hcp(game), Force.GAME, purpose=Purpose.CUE_BID, artificial=True)


def _notrump_or_the_suit(at: Position) -> Rules:
    suit, game = at.me.last.strain, at.last_bid.level == 3
    accepts = hcp(0 if game else 8)
    yield Rule(game_in(suit), "Four trumps, and enough for game", length(suit, 4) & accepts)
    yield Rule(Call(3, suit), "Four trumps, and a minimum", length(suit, 4), Force.SIGN_OFF)
    yield Rule("3NT", "Accepts the invitation", accepts)
    yield Rule(PASS, "Only three trumps, and content with notrump")


def _answers(at: Position) -> Rules:
    suit = at.me.last.strain
    accepts = support(suit, 3, 9) & hcp(7)
    yield Rule(game_in(suit), "Accepts the invitation", accepts)
    yield Rule(PASS, "Declines the invitation", ~accepts, Force.SIGN_OFF)
