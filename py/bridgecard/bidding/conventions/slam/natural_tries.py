"""Natural slam tries: setting a suit below game, and raising notrump to four."""

from collections.abc import Sequence
from functools import partial

from ...vocabulary import (
    MAJORS, NT, PASS, SUITS, Call, Force, Holding, Position, Priority, Purpose, Rule, Rules, Strain, game_in,
    good_suit, length, maximum, semi_balanced, short, slam_interest, slam_values,
)  # fmt: skip
from . import asking, prospects
from .control_bids import slam_try
from .inquiry import privately
from .placing import always_passes


def natural_tries(at: Position) -> Rules:
    if not asking.may_explore(at) or not at.we_hold_contract or not at.partner.bids:
        return
    last = at.last_bid
    major_agreed = at.trumps is not None and at.trumps.is_major
    if last.level <= 3 and (last == Call(3, NT) or at.game_forced) and not major_agreed:
        for suit in at.our_suits:
            yield from _sets_trumps(at, suit)
    if at.trumps is not None and major_agreed and last == Call(2, at.trumps) and not at.game_forced:
        yield from _splinters(at, at.trumps)
    if asking.is_quantitative(at):
        shows = slam_interest(at) & ~slam_values(at)
        if last.level < 3:
            shows &= semi_balanced
        yield Rule("4NT", "Quantitative: invites 6NT", shows, Force.INVITE, agrees=NT, then=_accepts)


def _sets_trumps(at: Position, suit: Strain) -> Rules:
    if suit.is_major and suit in at.partner.suits and at.last_bid < Call(3, suit):
        shows = length(suit, 8 - at.partner.length(suit)) & slam_try(at, suit, 0.4)
        yield Rule(Call(3, suit), f"Sets {suit.word} as trumps, with interest in slam", shows, agrees=suit)
    if suit.is_minor and at.last_bid.level == 3:
        cards = length(suit, 8 - at.partner.length(suit))
        if at.partner.length(suit) < 2:
            cards = length(suit, 6) & good_suit(suit)
        text = f"Sets {suit.word} as trumps, with interest in slam"
        shows = cards & slam_try(at, suit, 0.62)
        yield Rule(Call(4, suit), text, shows, Force.GAME, agrees=suit, then=partial(_replies, suit))


def _splinters(at: Position, trumps: Strain) -> Rules:
    for suit in SUITS:
        if suit < trumps and suit not in at.our_suits and not at.contested:
            text, shows = f"A slam try, short in {suit.word}", short(suit) & slam_try(at, trumps)
            yield Rule(
                Call(4, suit),
                text,
                shows,
                Force.GAME,
                artificial=True,
                agrees=trumps,
                priority=Priority.EARLY,
            )


def _replies(trumps: Strain, at: Position) -> Rules:
    def enough(hand: Holding) -> bool:
        return prospects.chances(at, hand, trumps)[0] >= 0.55

    late = Priority.LATE
    yield Rule(Call(6, trumps), Purpose.TO_PLAY, privately(enough), priority=late)
    for major in (suit for suit in at.me.suits if suit.is_major):
        yield Rule(Call(4, major), Purpose.TO_PLAY, length(major, 6) & length(trumps, 0, 1), agrees=major)
    yield Rule(game_in(trumps), "Signs off, with nothing more to show", priority=late)


def settling_for_game(at: Position, rules: Sequence[Rule]) -> Rules:
    """A hand too good for the agreed way to game, but with no slam try to make, bids that game after all."""
    # Straight over the opening, a raise to game is a pre-empt.
    if not asking.may_explore(at) or at.contested or (len(at.calls) == 2 and at.opening.level == 1):
        return
    for major in MAJORS:
        game = game_in(major)
        agreed = next((rule for rule in rules if rule.call == game and not rule.artificial), None)
        if agreed and (major is at.trumps or major in at.partner.suits):
            shows = slam_interest(at, major) & length(major, 8 - at.partner.length(major))
            shows &= privately(partial(_slam_is_unlikely, at, major))
            yield Rule(game, agreed.text, shows, purpose=agreed.purpose, agrees=major, priority=Priority.LAST)


def _slam_is_unlikely(at: Position, trumps: Strain, hand: Holding) -> bool:
    return prospects.chances(at, hand, trumps)[0] < 0.6


def _accepts(at: Position) -> Rules:
    yield Rule("6NT", "Accepts the invitation", maximum(at), Force.SIGN_OFF, then=always_passes)
    yield Rule(PASS, "Declines the invitation")
