"""What it takes to bid a slam without asking."""

from .. import essentials
from ..engine.book import book_rules
from ..vocabulary import ANYTHING, NOTHING, NT, Call, Condition, Holding, Judged, Position


def without_asking(at: Position, slam: Call) -> Condition:
    """A leap is for a hand that cannot ask for aces. It needs the controls, and waits while there is room."""
    strain, leaps = slam.strain, slam != at.cheapest(slam.strain)
    if not leaps and (at.forced or at.stranded or not at.we_hold_contract):
        return ANYTHING
    has_room = at.game_forced and at.last_bid < Call(3, NT)
    if has_room and (strain is not NT or (at.last_bid.level < 3 and at.last_bid.strain is not NT)):
        return NOTHING
    may_ask = at.derived(_may_ask) and (strain is not NT or at.trumps is not None)

    def is_sound(hand: Holding) -> bool:
        if may_ask and 0 not in hand.shape:
            return False
        playable = strain is NT or essentials.has_trumps(at, hand, strain)
        if slam.level == 7 and strain is not NT:
            playable &= hand.suits[strain].losers == 0 and hand.shape[strain] > 2
        return playable and essentials.has_the_controls(at, hand, strain, slam.level)

    return Judged("the controls", is_sound, ANYTHING, ANYTHING, NOTHING)


def _may_ask(at: Position) -> bool:
    rules = at.derived(book_rules)
    return any(rule.call == Call(4, NT) and rule.artificial and rule.convention for rule in rules)
