"""What it takes to bid a slam without asking."""

from functools import partial

from ..essentials import may_bid_unasked
from ..vocabulary import ANYTHING, NOTHING, NT, Call, Condition, Judged, Position


def without_asking(at: Position, slam: Call) -> Condition:
    """A leap is for a hand that cannot ask for aces. It needs the controls, and waits while there is room."""
    if slam == at.cheapest(slam.strain) and (at.forced or at.stranded or not at.we_hold_contract):
        return ANYTHING
    has_room = at.game_forced and at.last_bid < Call(3, NT)
    if has_room and (slam.strain is not NT or (at.last_bid.level < 3 and at.last_bid.strain is not NT)):
        return NOTHING
    return Judged("the controls", partial(may_bid_unasked, at, slam), ANYTHING, ANYTHING, NOTHING)
