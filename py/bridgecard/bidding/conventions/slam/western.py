"""The Western cue bid: their suit at the three level asks for a stopper."""

from functools import partial

from ...vocabulary import (
    NT, Call, Convention, Force, Position, Rule, Rules, Strain, game_values, length, slam_interest, stopper,
)  # fmt: skip

WESTERN = Convention(
    "bidding_conventions/western_cuebid",
    "slam.western_cuebid.play",
    after=("1D 1S 2C 2S 3C P", "1C 1H 2D 2H 3D P"),
)


def western_cue_bids(at: Position) -> Rules:
    if not (at.contested and at.me.bids and at.partner.bids and at.plays(WESTERN)):
        return
    if len(at.their_suits) != 1 or (at.trumps is not None and at.trumps.is_major) or at.question:
        return
    suit = at.their_suits[0]
    shows = game_values(at) & ~stopper(suit) & ~slam_interest(at)
    for major in (each for each in at.our_suits if each.is_major):
        shows &= length(major, 0, min(5, 7 - at.partner.length(major)))
    if at.cheapest(suit).level == 3 and at.partner.last.strain is not NT:
        text = f"Western cue bid: asks for a stopper in {suit.word}"
        then = partial(_answers, suit)
        yield Rule(Call(3, suit), text, shows, artificial=True, convention=WESTERN, then=then)


def _answers(theirs: Strain, at: Position) -> Rules:
    yield Rule("3NT", f"A stopper in {theirs.word}", stopper(theirs), Force.SIGN_OFF)
    for suit in at.partner.suits:
        yield Rule(at.cheapest(suit), "No stopper, but support", length(suit, 8 - at.partner.length(suit)))
    for suit in sorted(at.me.suits, key=at.me.length, reverse=True)[:1]:
        yield Rule(at.cheapest(suit), "No stopper")
