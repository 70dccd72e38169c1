"""The Precision 1♣: sixteen points or more, a negative 1♦, and natural positives that force to game."""

from functools import partial

from ..competitive.after_a_strong_club import competes, over_a_long_suit, over_the_double
from ..constructive.natural_style import cards_for_a_fit
from ..notrump import interference, responses
from ..notrump.ranges import one_notrump, two_notrump
from ..sign_offs import passes
from ..systems import is_precision
from ...vocabulary import (
    ANYTHING, DOUBLE, MAJORS, NOTHING, NT, PASS, SUITS, Call, Force, Position, Priority, Purpose, Rule, Rules,
    Strain, balanced, game_in, good_suit, hcp, length, longest, longest_suit, losers, pattern, semi_balanced,
    shortest_suit, stoppers, support,
)  # fmt: skip
from .game_force import describes

STRONG, POSITIVE, GAME_IN_HAND = 16, 8, 22


def opening(at: Position) -> Rules:
    if not at.calls and is_precision(at.card):
        yield Rule(
            "1C",
            "Strong club: any shape",
            hcp(STRONG),
            artificial=True,
            then=_responses,
            contested=_over_a_bid,
            priority=Priority.LATE,
        )


def _positives(at: Position) -> Rules:
    for suit in reversed(SUITS):
        if suit not in at.their_suits and at.cheapest(suit).level < (5 if suit.is_major else 4):
            call = max(at.cheapest(suit), Call(2 if suit.is_minor else 1, suit))
            shows = hcp(POSITIVE) & length(suit, 6 if call.level > 3 else 5) & longest(suit)
            if suit.is_minor:
                shows &= ~balanced | hcp(14)
            yield Rule(call, f"Positive, with {suit.word}", shows, Force.GAME, then=describes)


def _responses(at: Position) -> Rules:
    yield from _positives(at)
    yield Rule("2NT", "Positive, with no suit to show", hcp(14), Force.GAME, then=describes)
    yield Rule("1NT", "Positive, with no suit to show", hcp(POSITIVE, 13), Force.GAME, then=describes)
    for major in MAJORS:
        shows = hcp(4, POSITIVE - 1) & length(major, 6) & good_suit(major)
        yield Rule(Call(2, major), "A good long suit, and little else", shows, unexpected=True)
    if at.rho.last == DOUBLE:
        yield Rule(
            PASS,
            "Too weak to bid, even opposite a strong opening",
            hcp(0, 4),
            then=_rebids,
            contested=competes,
        )
    yield Rule(
        "1D",
        "Negative: too weak for a positive response",
        hcp(0, POSITIVE - 1),
        artificial=True,
        then=_rebids,
        contested=competes,
    )


def _rebids(at: Position) -> Rules:
    """Opposite a negative. The notrump rebids fill the gaps that the notrump openings leave."""
    one, two = one_notrump(at.card, at.opening_seat, at.vulnerable), two_notrump(at.card)
    low = one.high + 1 if one.low <= STRONG <= one.high else STRONG
    top = two.high + 1 if two.low <= low + 4 <= two.high else low + 4
    for rebid, band in (("1NT", hcp(low, low + 3)), ("2NT", hcp(top, max(top + 1, 23)))):
        yield Rule(rebid, "Balanced", balanced & band, then=responses, contested=interference)
    yield Rule("3NT", "Balanced", balanced | pattern(4, 4, 4, 1) & hcp(GAME_IN_HAND + 1), then=responses)
    for suit in reversed(SUITS):
        shows = length(suit, 5) & longest(suit)
        huge = hcp(GAME_IN_HAND + (1 if suit.is_minor else 0)) | hcp(19) & losers(
            0, 2 if suit.is_minor else 3
        )
        call = max(at.cheapest(suit), Call(2 if suit.is_minor else 1, suit))
        yield Rule(Call(call.level + 1, suit), "Game in hand", shows & huge, Force.GAME, then=describes)
        yield Rule(call, "Natural, and not forcing", shows, then=partial(_second_response, suit))
    yield Rule(
        "1NT",
        "Three-suited, treated as balanced",
        hcp(0, low + 3),
        purpose=Purpose.LAST_RESORT,
        then=responses,
    )
    yield Rule("2NT", "Three-suited, treated as balanced", purpose=Purpose.LAST_RESORT, then=responses)


def _second_response(suit: Strain, at: Position) -> Rules:
    if suit.is_major:
        yield Rule(Call(3, suit), "Jump raise", support(suit, 4, 8), Force.INVITE, agrees=suit)
        yield Rule(Call(2, suit), Purpose.NATURAL, support(suit, 3, 5), agrees=suit)
    yield Rule(
        PASS,
        "Too weak to bid, even opposite a strong opening",
        hcp(0, 4) & (length(suit, 2) | longest_suit(0, 5) | length(suit, 1) & hcp(0, 2)),
    )
    for own in reversed(SUITS):
        call = at.cheapest(own)
        if own is not suit and call.level < 3:
            shows = length(own, 3 + call.level) & longest(own) if call.level > 1 else length(own, 4)
            yield Rule(call, Purpose.NATURAL, shows, Force.ROUND, then=_third_bid)
    if suit.is_minor:
        yield Rule(
            Call(3, suit), Purpose.NATURAL, length(suit, 3) & hcp(5), agrees=suit, then=_over_a_minor_raise
        )
    yield Rule(at.cheapest(NT), "Some values, and no fit", hcp(6 if suit.is_minor else 5), then=_third_bid)
    yield Rule(PASS, "Nothing to say")


def _over_a_minor_raise(at: Position) -> Rules:
    minor = at.last_bid.strain
    tricks = hcp(19) | hcp(18) & length(minor, 6)
    yield Rule("3NT", Purpose.TO_PLAY, tricks & shortest_suit(1) & (losers(4) | stoppers(at.unbid_suits)))
    yield Rule(game_in(minor), Purpose.TO_PLAY, losers(3, 4) & ~semi_balanced)
    yield Rule(PASS, "No game opposite a negative", losers(5) & ~tricks)


def _third_bid(at: Position) -> Rules:
    """Partner has five to seven points, so game takes about twenty."""
    first, theirs = at.me.last.strain, at.partner.last.strain
    game, tries = hcp(20), hcp(18)
    if theirs.is_major:
        cards = cards_for_a_fit(at, theirs)
        yield Rule(game_in(theirs), "Raise to game", support(theirs, cards, 20), agrees=theirs)
        yield Rule(at.cheapest(theirs), Purpose.NATURAL, length(theirs, cards), Force.INVITE, agrees=theirs)
    if first.is_major:
        yield Rule(
            game_in(first), Purpose.TO_PLAY, length(first, 6) & good_suit(first) & (game | losers(0, 3))
        )
        yield Rule(
            Call(3, first), f"Long {first.word}, inviting game", length(first, 6) & tries, Force.INVITE
        )
    for suit in reversed(at.unbid_suits):
        if suit.is_major or (suit < first and at.cheapest(suit).level == 2):
            shows = length(suit, 4) & game | length(suit, 5) & losers(0, 4)
            yield Rule(Call(3, suit), "A second suit, and the values for game", shows, Force.GAME)
            if at.cheapest(suit).level == 2:
                yield Rule(Call(2, suit), "A second suit, not forcing", length(suit, 4))
    yield Rule("3NT", Purpose.TO_PLAY, game | hcp(19) & (ANYTHING if at.last_bid == Call(2, NT) else NOTHING))
    if at.cheapest(first).level < 4:
        yield Rule(at.cheapest(first), f"Long {first.word}, and no more", length(first, 6) & ~tries)
    if theirs is NT:
        yield Rule("2NT", "Invites game", tries, Force.INVITE, then=_over_an_invitation)
        yield Rule(PASS, "No game opposite a negative")
        return
    yield Rule(at.cheapest(theirs), Purpose.NATURAL, length(theirs, 3) & ~tries)
    yield Rule("2NT", "No fit, inviting game", tries, Force.INVITE, then=_over_an_invitation)
    yield Rule(at.cheapest(NT), "No fit, and nothing more to show", then=_over_an_invitation)


def _over_an_invitation(at: Position) -> Rules:
    """Opposite opener's notrump, with the five to seven points that a second bid showed."""
    good = hcp(7) if at.last_bid.level == 2 else NOTHING
    for suit in at.me.suits:
        if suit.is_major:
            yield Rule(game_in(suit), Purpose.TO_PLAY, good & length(suit, 6))
    yield Rule("3NT", Purpose.TO_PLAY, good)
    for suit in (*at.partner.suits, *at.me.suits):
        if at.cheapest(suit).level < 4:
            shape = length(suit, 6 if suit in at.me.suits else cards_for_a_fit(at, suit))
            yield Rule(at.cheapest(suit), Purpose.TO_PLAY, shape, Force.SIGN_OFF, then=passes)
    yield Rule(PASS, "Content with notrump")


def _over_a_bid(at: Position) -> Rules:
    over, stopped = at.last_bid, stoppers(at.their_suits)
    yield from _positives(at)
    if over.level < 4 and over.strain is not NT:
        call = at.cheapest(NT)
        shows = hcp(POSITIVE, 13 if call.level > 2 else 37) & stopped & semi_balanced
        yield Rule(call, "Positive, with their suit stopped", shows, Force.GAME, then=describes)
    if over.level < 3 and over.strain in at.their_suits:
        text, call = "Cue bid: a positive with no suit to show", at.cheapest(over.strain)
        yield Rule(
            call,
            text,
            hcp(POSITIVE),
            Force.GAME,
            purpose=Purpose.CUE_BID,
            artificial=True,
            then=_names_a_strain,
        )
        shows = hcp(5, POSITIVE - 1)
    else:
        shows = hcp(6)
    for major in MAJORS:
        if major not in at.their_suits and at.jump(major).level < 4:
            words, then = "A long suit, short of a positive", over_a_long_suit
            yield Rule(at.jump(major), words, hcp(4, 7) & length(major, 6), then=then, contested=then)
    yield Rule(
        DOUBLE,
        "Shows some values, and no bid to make",
        shows,
        Force.TAKEOUT if over.level < 4 and over.strain is not NT else Force.NONE,
        artificial=True,
        then=over_the_double,
        contested=over_the_double,
    )
    yield Rule(PASS, "Too weak to bid, even opposite a strong opening", then=competes, contested=competes)


def _names_a_strain(at: Position) -> Rules:
    yield from describes(at)
    yield Rule("3NT", "Their suit is stopped", stoppers(at.their_suits) & hcp(0, 20))
