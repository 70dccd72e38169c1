"""The later calls after a takeout double: once one hand has shown its strength, the other decides."""

from ...values import for_3nt, for_four_of_a_major
from ...vocabulary import (
    MAJORS, MINORS, NT, PASS, SUITS, All, Call, Force, Position, Purpose, Rule, Rules, Strain, game_in, hcp,
    length, longest, shortest_suit, slam_interest, support,
)  # fmt: skip
from .seats_and_suits import best_of, cue_bid, stopped, their_suits


def _open_suits(at: Position) -> list[Strain]:
    return [suit for suit in reversed(SUITS) if suit not in their_suits(at)]


def over_a_jump(at: Position) -> Rules:
    """Partner has invited game."""
    suit = at.partner.last.strain
    if at.rho.last != PASS:
        return
    if suit not in MAJORS:
        yield from _over_a_jump_in_a_minor(at)
        return
    game = for_four_of_a_major(at.partner.hcp[0] + 2) - (1 if at.last_bid.level == 3 else 0)
    shows = support(suit, 4, min(16, game)) & ~slam_interest(at, suit)
    yield Rule(game_in(suit), Purpose.TO_PLAY, shows, agrees=suit)
    for own in _open_suits(at):
        if own in MAJORS and own is not suit and at.cheapest(own).level < 4:
            shows = length(own, 5) & length(suit, 0, 3) & hcp(17)
            yield Rule(at.cheapest(own), "A good suit, and the values for game", shows, Force.GAME)
    if at.last_bid.level == 2:
        yield Rule(Call(3, suit), "Invites game", support(suit, 4, 14, 15), Force.INVITE, agrees=suit)
        yield Rule("2NT", Purpose.NATURAL, hcp(15, 16) & stopped(at) & length(suit, 0, 3), Force.INVITE)
    yield Rule(PASS, "Declines the invitation", hcp(0, 15))


def _over_a_jump_in_a_minor(at: Position) -> Rules:
    game = for_3nt(at.partner.hcp[0] + 2)
    for major in _open_suits(at):
        if major in MAJORS:
            shows = length(major, 5) & hcp(game)
            yield Rule(at.cheapest(major), "A good suit, and the values for game", shows, Force.GAME)
    yield Rule("3NT", Purpose.TO_PLAY, stopped(at) & hcp(game, 21))
    if (cue := cue_bid(at)) and cue < Call(3, NT):
        words = "Cue bid: the values for game, and asks for a stopper"
        yield Rule(cue, words, hcp(game), Force.GAME, purpose=Purpose.CUE_BID, artificial=True)
    yield Rule("2NT", Purpose.NATURAL, stopped(at) & hcp(game - 2, game - 1), Force.INVITE)
    yield Rule(PASS, "Declines the invitation", hcp(0, game - 1))


def over_one_notrump(at: Position) -> Rules:
    if at.rho.last != PASS:
        return
    game, suits = for_3nt(at.partner.hcp[0] + 1), _open_suits(at)
    for suit in suits:
        if suit in MAJORS:
            yield Rule(game_in(suit), Purpose.TO_PLAY, length(suit, 6) & hcp(game - 1, 22))
            yield Rule(Call(3, suit), "Offers a choice of games", length(suit, 5) & hcp(game), Force.GAME)
    yield Rule("3NT", Purpose.TO_PLAY, hcp(game, 23))
    yield Rule("2NT", Purpose.NATURAL, hcp(game - 1, game - 1), Force.INVITE)
    for suit in suits:
        shows = length(suit, 5) & best_of(suit, suits) & shortest_suit(0, 1) & hcp(0, game - 2)
        yield Rule(Call(2, suit), "To play: too shapely for notrump", shows)
    yield Rule(PASS, Purpose.TO_PLAY, hcp(0, game - 2))


def over_a_responsive_double(at: Position) -> Rules:
    if at.rho.last != PASS or at.last_bid.level > 3:
        return
    suits, game = _open_suits(at), for_3nt(at.partner.hcp[0] + 1)
    majors = [suit for suit in suits if suit in MAJORS]
    # Over a minor partner has both majors. Over a major he has denied four of the other.
    if len(majors) == 2:
        for suit in sorted(majors):
            cards = best_of(suit, majors)
            yield Rule(game_in(suit), Purpose.TO_PLAY, cards & support(suit, 4, game + 1) & hcp(0, 21))
            if at.jump(suit).level == 3:
                yield Rule(at.jump(suit), "Invites game", cards & support(suit, 4, game - 1), Force.INVITE)
    yield Rule("3NT", Purpose.TO_PLAY, stopped(at) & hcp(game, 22))
    if (cue := cue_bid(at)) and cue.level <= 4:
        words = "Cue bid: the values for game"
        yield Rule(cue, words, hcp(game + 1), Force.GAME, purpose=Purpose.CUE_BID, artificial=True)
    words = "The best suit, as partner asked"
    among = majors if len(majors) == 2 else [suit for suit in suits if suit in MINORS]
    for suit in majors if len(majors) == 1 else ():
        shows = length(suit, 5) | length(suit, 4) & All(*(length(each, 0, 3) for each in among))
        yield Rule(at.cheapest(suit), words, shows)
    for suit in sorted(among, key=at.cheapest):
        yield Rule(at.cheapest(suit), words, best_of(suit, among))


def over_a_strong_suit(at: Position) -> Rules:
    """Partner has doubled and then bid a suit of his own, so a few points are worth a bid."""
    suit, raised = at.partner.last.strain, at.cheapest(at.partner.last.strain)
    if at.rho.last != PASS:
        return
    if at.last_bid.level > 2:
        yield from _over_three_of_a_suit(at, suit)
        return
    if suit in MAJORS:
        yield Rule(game_in(suit), Purpose.TO_PLAY, support(suit, 3, 8) & hcp(6), agrees=suit)
        yield Rule(
            raised,
            "Support, and a useful card or two",
            support(suit, 3, 5) & hcp(3),
            Force.INVITE,
            agrees=suit,
        )
    yield Rule("3NT", Purpose.TO_PLAY, hcp(8) & stopped(at))
    yield Rule(at.cheapest(NT), Purpose.NATURAL, hcp(5 + (at.cheapest(NT).level > 1), 7) & stopped(at))
    if (cue := cue_bid(at)) and cue < Call(3, NT):
        words = "Cue bid: a maximum, with no clear bid"
        yield Rule(cue, words, hcp(8), Force.GAME, purpose=Purpose.CUE_BID, artificial=True)
    if suit not in MAJORS:
        yield Rule(raised, "Support, and a useful card or two", support(suit, 3, 6) & hcp(5), agrees=suit)
    for own in _open_suits(at):
        if own is not suit and at.cheapest(own).level <= 2:
            shows = length(own, 5) & hcp(5) | length(own, 6) & length(suit, 0, 1)
            yield Rule(at.cheapest(own), "A long suit, and no support", shows & longest(own))
    yield Rule(PASS, "Too weak to go on", hcp(0, 7))


def _over_three_of_a_suit(at: Position, suit: Strain) -> Rules:
    """One trick is enough for game."""
    least = max(4, for_3nt(at.partner.hcp[0] + 2))
    useful = hcp(least, least + 6)
    if suit in MAJORS:
        yield Rule(
            game_in(suit), Purpose.TO_PLAY, length(suit, 8 - at.partner.length(suit)) & useful, agrees=suit
        )
    for own in _open_suits(at):
        if own in MAJORS and own is not suit and at.cheapest(own).level == 3:
            cards = length(own, 6 if own in at.me.suits else 5)
            yield Rule(at.cheapest(own), "A long suit, and enough for game", cards & useful, Force.GAME)
    yield Rule("3NT", Purpose.TO_PLAY, stopped(at) & useful)
    if suit in MAJORS:
        yield Rule(game_in(suit), Purpose.TO_PLAY, length(suit, 2) & hcp(least + 1, least + 6), agrees=suit)
    yield Rule(PASS, "Too weak to go on", hcp(0, least + 1) & length(suit, 0, 3))


def over_a_cue_bid(at: Position) -> Rules:
    """The doubler is very strong, and wants to hear more."""
    if at.rho.last != PASS or not at.me.bids:
        return
    first, suits = at.me.bids[-1].strain, _open_suits(at)
    if first in MAJORS:
        yield Rule(game_in(first), Purpose.TO_PLAY, length(first, 5) & hcp(5))
    for suit in suits:
        if suit in MAJORS and suit is not first:
            yield Rule(at.cheapest(suit), "A second suit", length(suit, 4) & hcp(3))
    if at.cheapest(NT).level <= 3:
        yield Rule(at.cheapest(NT), "Their suit is stopped, with a few points", stopped(at) & hcp(4))
    for suit in suits:
        if suit not in MAJORS and suit is not first and at.cheapest(suit).level <= 3:
            yield Rule(at.cheapest(suit), "A second suit, with a few points", length(suit, 4) & hcp(5))
    yield Rule(at.cheapest(first), "Nothing more to show: it promises no extra length")
