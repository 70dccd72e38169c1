"""Natural notrump overcalls. With systems on, the notrump chapters supply the responses."""

from typing import NamedTuple

from ...vocabulary import (
    MAJORS, MINORS, NT, PASS, All, Call, Condition, Either, Force, Position, Purpose, Rule, Rules, Setting,
    aces, balanced, cards_are, game_in, good_suit, hcp, honours, length, number, playing_tricks,
    semi_balanced, shortest_suit, switch, text,
)  # fmt: skip
from .seats_and_suits import over_a_preempt, sandwiched, stopped, their_suits, unbid
from .overcalls import natural_auction
from .card_lines import point_range, range_words


class _Range(NamedTuple):
    low: Setting[int]
    high: Setting[int]
    low_plus: Setting[bool]
    low_minus: Setting[bool]
    high_plus: Setting[bool]
    high_minus: Setting[bool]


def _declared(seat: str, low: int, high: int) -> _Range:
    path = f"nt_overcalls.{seat}.range"
    marks = [switch(f"{path}_{end}_{mark}") for end in ("min", "max") for mark in ("plus", "minus")]
    return _Range(number(f"{path}_min", low), number(f"{path}_max", high), *marks)


def _jump_range(written: str) -> tuple[int, int] | None:
    points = point_range(written)
    return points if points and points[0] >= 17 else None


_BALANCING_JUMP = [
    text(
        path,
        _jump_range,
        None,
        lambda points: f"a balancing jump to 2NT is {range_words(points or (19, 21))}",
    )
    for path in ("nt_overcalls.balance.conv_text", "nt_overcalls.notes")
]
DIRECT, BALANCING = _declared("direct", 15, 18), _declared("balance", 11, 14)
OVER_WEAK_TWO = text("vs_preempts.two_nt_overcall", point_range, (15, 18), range_words)
_GOOD = cards_are("good for its points", lambda hand: hand.worth >= hand.hcp)
_VERY_GOOD = cards_are("very good for its points", lambda hand: hand.worth >= hand.hcp + 0.6)


def one_notrump_range(at: Position) -> tuple[int, int]:
    agreed = BALANCING if at.balancing else DIRECT
    low, high = at.card[agreed.low], at.card[agreed.high]
    if not at.card.sets(agreed.high):
        return low, low + 3
    return (min(low, high) if at.card.sets(agreed.low) else high - 3), high


def _in_range(at: Position) -> Condition:
    """ "14+" is a good 14, and "17-" a poor 17; "15-" and "17+" let in a little more."""
    agreed, card = BALANCING if at.balancing else DIRECT, at.card
    low, high = one_notrump_range(at)
    shows: Condition = hcp(
        low - (1 if card[agreed.low_minus] else 0), high + (1 if card[agreed.high_plus] else 0)
    )
    if card[agreed.low_plus]:
        shows &= hcp(low + 1) | _GOOD
    if card[agreed.low_minus]:
        shows &= hcp(low) | _VERY_GOOD
    if card[agreed.high_plus]:
        shows &= hcp(0, high) | ~_GOOD
    if card[agreed.high_minus]:
        shows &= hcp(0, high - 1) | ~_GOOD
    return shows


def notrump_overcalls(at: Position) -> Rules:
    if not natural_auction(at) or at.last_bid.strain is NT or (at.me.passed_hand and not at.balancing):
        return
    call, guarded = at.cheapest(NT), stopped(at)
    no_major = All(*(length(suit, 0, 4) for suit in unbid(at) if suit in MAJORS))
    if call.level == 1:
        poor = All(*(length(suit, 0, 4) | ~good_suit(suit) for suit in unbid(at) if suit in MAJORS))
        shows = _in_range(at) & balanced & guarded & (no_major if at.balancing else poor)
        if sandwiched(at):
            shows &= hcp(16)
        yield Rule(call, "Balancing 1NT" if at.balancing else "1NT overcall", shows)
        if at.balancing:
            low, high = next(filter(None, (at.card[note] for note in _BALANCING_JUMP)), (19, 21))
            yield Rule("2NT", "Natural: a jump in the pass-out seat", hcp(low, high) & balanced & guarded)
    elif call.level == 2 and over_a_preempt(at):
        low, high = at.card[OVER_WEAK_TWO]
        good_major = [~(length(suit, 5) & good_suit(suit)) & length(suit, 0, 5) for suit in MAJORS]
        shows = hcp(low - (1 if at.balancing else 0), high) & semi_balanced & guarded & All(*good_major)
        if their_suits(at):
            shows &= length(their_suits(at)[0], 3) | no_major & length(MAJORS[0], 0, 3) | hcp(16)
        yield Rule(call, "2NT overcall", shows)
    elif call.level == 3 and over_a_preempt(at):
        flat = (
            hcp(15 if at.balancing else 16, 22)
            & no_major
            & All(*(length(suit, 2) for suit in their_suits(at)))
        )
        yield Rule(call, Purpose.TO_PLAY, guarded & flat, then=_over_three_notrump)
    if call.level <= 3:
        tricks = running_minor(at, 2 if call.level == 3 else 3) & playing_tricks(8) & hcp(15, 21)
        words = "To play, with a long minor to run"
        yield Rule(Call(3, NT), words, guarded & no_major & tricks, then=_over_three_notrump)


def _over_three_notrump(at: Position) -> Rules:
    """Partner has already counted on about seven points, and may be short in a major."""
    if at.rho.last != PASS:
        return
    for suit in unbid(at):
        if suit in MAJORS:
            slam = length(suit, 6) & good_suit(suit) & hcp(13) & aces(2)  # there is no way to ask
            yield Rule(Call(6, suit), Purpose.TO_PLAY, slam)
            shows = length(suit, 7) | length(suit, 6) & (good_suit(suit) | ~semi_balanced)
            yield Rule(game_in(suit), Purpose.TO_PLAY, shows & hcp(0, 15), Force.SIGN_OFF)
        else:
            shows = length(suit, 6) & hcp(11) & ~semi_balanced
            yield Rule(Call(4, suit), "A long suit, looking for slam", shows, Force.ROUND, then=_slam_or_not)
    yield Rule("6NT", Purpose.TO_PLAY, hcp(16))
    yield Rule("4NT", "Invites 6NT", hcp(13, 15), Force.INVITE, then=_slam_or_not)
    yield Rule(PASS, Purpose.TO_PLAY, hcp(0, 12))


def _slam_or_not(at: Position) -> Rules:
    strain = at.partner.last.strain
    if strain is NT:
        yield Rule("6NT", "Accepts the invitation", hcp(18) | playing_tricks(8.5), Force.SIGN_OFF)
        yield Rule(PASS, "Declines the invitation")
        return
    yield Rule(Call(6, strain), "A fit, and good cards for slam", length(strain, 2) & hcp(18) & aces(2))
    yield Rule(game_in(strain), "A fit, but not enough for slam", length(strain, 3))
    yield Rule("4NT", "To play: no fit", force=Force.SIGN_OFF)


def running_minor(at: Position, top_honours: int = 3) -> Condition:
    """A source of tricks at notrump, in a hand with no void."""
    minors = (suit for suit in unbid(at) if suit in MINORS)
    return Either(*(length(suit, 6) & honours(suit, 3)(top_honours) for suit in minors)) & shortest_suit(1)
