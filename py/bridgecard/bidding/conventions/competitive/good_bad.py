"""Good-Bad 2NT: two ways to the three level, once they have bid to the two level."""

from functools import partial

from ...values import too_few_for_game
from ...vocabulary import (
    CLUBS, DOUBLE, NT, PASS, SUITS, Call, Condition, Convention, Either, Force, Position, Priority, Rule,
    Rules, Strain, hcp, length, slam_interest, stoppers,
)  # fmt: skip

GOOD_BAD = Convention("competitive_bidding/good_bad_2nt", after=("1D P 1H 2S", "1D 1S X 2S", "1C 1H X 2H"))


def _worth_competing(at: Position) -> dict[Strain, Condition]:
    """The suits that can no longer be bid at the two level, with the length that each needs."""
    suits = {}
    for suit in reversed(SUITS):
        if at.cheapest(suit).level == 3 and suit not in at.their_suits:
            if suit in at.partner.suits:
                suits[suit] = length(suit, max(3, 8 - at.partner.length(suit)))
            else:
                suits[suit] = length(suit, 6 if suit in at.me.suits else 5)
    return suits


def good_bad(at: Position) -> Rules:
    over = at.rho.last
    if not at.plays(GOOD_BAD) or over.level != 2 or over.strain is NT or over.strain not in at.their_suits:
        return
    opened_high = at.we_opened and (at.opening.level > 1 or at.opening.strain is NT)
    doubled_for_blood = at.partner.last == DOUBLE and at.partner.force is not Force.TAKEOUT
    if not at.me.has_acted or at.game_forced or at.trumps is not None or opened_high or doubled_for_blood:
        return
    suits, good = _worth_competing(at), at.me.hcp[0] + 4
    if not suits or not at.partner.has_acted:
        return
    for suit, cards in suits.items():
        words = f"Good-Bad 2NT: {suit.word} bid directly, so with extra values"
        shows = cards & hcp(good, good + 2)
        yield Rule(Call(3, suit), words, shows, Force.INVITE, convention=GOOD_BAD, priority=Priority.EARLY)
    yield Rule(
        "2NT",
        "Good-Bad 2NT: only competing; asks for 3♣",
        Either(*suits.values()) & hcp(0, good - 1),
        artificial=True,
        convention=GOOD_BAD,
        then=partial(_relay, suits),
        priority=Priority.EARLY,
    )


def _relay(suits: dict[Strain, Condition], at: Position) -> Rules:
    shows, then = hcp(0, too_few_for_game(at.partner.hcp[0])), partial(_names_the_suit, suits)
    yield Rule("3C", "Good-Bad 2NT: pass or correct", shows, Force.TAKEOUT, artificial=True, then=then)
    stopped = stoppers(at.their_suits)
    yield Rule("3NT", "Enough for game even so, with their suit stopped", stopped & ~slam_interest(at))


def _names_the_suit(suits: dict[Strain, Condition], at: Position) -> Rules:
    for suit, cards in suits.items():
        yield Rule(
            PASS if suit is CLUBS else Call(3, suit), f"Competes in {suit.word}", cards, Force.SIGN_OFF
        )
