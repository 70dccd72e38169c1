"""The forcing pass: when the hand is ours and they bid on over our game, they do not play undoubled."""

from ...vocabulary import (
    DOUBLE, NT, PASS, Convention, Force, Position, Purpose, Rule, Rules, controls, game_in, honours, length,
    short, slam_values,
)  # fmt: skip
from ..sign_offs import passes

FORCING_PASS = Convention(
    "competitive_bidding/forcing_pass", after=("1H P 2NT 4S", "1S 2H 3H 5H", "1H 1S 2S 4S")
)
OUR_HAND = 20
"""The points of an opening bid and a limit raise, each at its lightest."""


def forcing_pass(at: Position) -> Rules:
    trumps, theirs = at.trumps, at.last_bid.strain
    if not at.plays(FORCING_PASS) or not at.rho.last.is_bid or trumps is None or theirs is NT:
        return
    ours = at.game_forced or at.me.hcp[0] + at.partner.hcp[0] >= OUR_HAND
    call = at.cheapest(trumps)
    if not ours or call <= game_in(trumps) or call.level > 5 or theirs not in at.their_suits:
        return
    no_slam = ~slam_values(at, trumps)
    shows = short(theirs) & length(trumps, 10 - at.partner.length(trumps)) & no_slam
    yield Rule(call, "Bids on, short in their suit and with extra trumps", shows)
    shows = length(theirs, 2) & ~honours(theirs, 1)(1) | length(theirs, 3) | controls(0, 2)
    yield Rule(
        DOUBLE, "For penalties: warns partner not to bid on", shows & no_slam, purpose=Purpose.PENALTIES
    )
    words = "Forcing pass: willing to go on; partner must double or bid"
    yield Rule(PASS, words, no_slam, Force.ROUND, convention=FORCING_PASS, then=_decides)


def _decides(at: Position) -> Rules:
    trumps, theirs = at.trumps, at.last_bid.strain
    if trumps is None:
        return
    offence = short(theirs) | length(trumps, 10 - at.partner.length(trumps))
    yield Rule(
        at.cheapest(trumps), "Bids on, as partner invited", offence & ~slam_values(at, trumps), then=passes
    )
    yield Rule(
        DOUBLE, "For penalties, as partner's pass allowed", ~offence, purpose=Purpose.PENALTIES, then=passes
    )
