"""Natural slam tries: setting a suit below game, and raising notrump to four."""

from functools import partial

from ..vocabulary import (
    MINORS,
    NT,
    PASS,
    Call,
    Force,
    Holding,
    Position,
    Priority,
    Rule,
    Rules,
    Strain,
    game_in,
    good_suit,
    length,
    maximum,
    slam_interest,
    slam_values,
)
from . import asking, prospects
from .control_bids import slam_try
from .inquiry import privately
from .placing import respects


def natural_tries(at: Position) -> Rules:
    if not asking.may_explore(at) or not at.we_hold_contract or not at.partner.bids:
        return
    last = at.last_bid
    if last.level == 3 and (last.strain is NT or at.game_forced) and not (at.trumps or NT).is_major:
        for suit in MINORS:
            if suit in at.our_suits:
                cards = length(suit, 8 - at.partner.length(suit))
                if at.partner.length(suit) < 3:
                    cards = length(suit, 6) & good_suit(suit)
                text = f"Sets {suit.word} as trumps, with interest in slam"
                shows = cards & slam_try(at, suit, 0.62)
                yield Rule(Call(4, suit), text, shows, Force.GAME, agrees=suit, then=partial(_replies, suit))
    if asking.is_quantitative(at):
        shows = slam_interest(at) & ~slam_values(at)
        yield Rule("4NT", "Quantitative: invites 6NT", shows, Force.INVITE, agrees=NT, then=_accepts)


def _replies(trumps: Strain, at: Position) -> Rules:
    def enough(hand: Holding) -> bool:
        return prospects.chances(at, hand, trumps)[0] >= 0.6

    late = Priority.LATE
    yield Rule(Call(6, trumps), "To play", privately(enough), priority=late)
    yield Rule(game_in(trumps), "Signs off, with nothing more to show", priority=late)


def _accepts(at: Position) -> Rules:
    yield Rule("6NT", "Accepts the invitation", maximum(at), Force.SIGN_OFF, then=respects)
    yield Rule(PASS, "Declines the invitation")
