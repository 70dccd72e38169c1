"""A direct jump to three of opener's suit."""

from ...vocabulary import (
    CLUBS, DIAMONDS, MAJORS, MINORS, Call, Either, Force, Position, Priority, Rule, Rules, after, good_suit,
    hcp, honours, length, option, playing_tricks, short, stopper,
)  # fmt: skip
from ..understood import off_the_card
from .seats_and_suits import over_one_of_a_suit, unbid
from .finding_the_suit import advances, entry
from .shapes import shapes
from .two_suiters import five_five

OVER_MAJOR = option("competitive.direct_jump_cuebid_major")
OVER_MINOR = option("competitive.direct_jump_cuebid_minor")


@after("(1x)")
def jump_cue_bids(at: Position) -> Rules:
    theirs = at.opening.strain
    meaning, call = at.card[OVER_MAJOR if theirs in MAJORS else OVER_MINOR], Call(3, theirs)
    if not over_one_of_a_suit(at) or (not meaning and theirs not in MAJORS):
        return
    if not meaning or meaning == "gambling":
        solid = Either(*(length(suit, 7) & honours(suit, 3)(3) for suit in MINORS if suit is not theirs))
        shows = solid & hcp(13, 19) & playing_tricks(8) & ~stopper(theirs)
        words = "Jump cue bid: a solid minor, asking for a stopper"
        rule = Rule(call, words, shows, artificial=True, then=_stopper, priority=Priority.EARLY)
        yield rule if meaning else off_the_card(rule)
    elif meaning == "preempt":
        shows = length(theirs, 7) & good_suit(theirs) & hcp(5, 11)
        yield Rule(call, "Natural and pre-emptive", shows, unexpected=True, priority=Priority.EARLY)
    elif meaning == "majors":
        majors = shapes(tuple(MAJORS))
        yield entry(call, "Jump cue bid", majors, five_five(majors) & hcp(15), None, Priority.FIRST)
    elif meaning == "minor":
        minor = shapes((CLUBS,), (DIAMONDS,), words="a long, strong minor")
        long = Either(*(length(suit, 7) & good_suit(suit) for suit in MINORS))
        yield entry(call, "Jump cue bid", minor, long & hcp(14) & playing_tricks(8.5), None)
    else:
        shows = hcp(21) & short(theirs) & ~Either(*(length(suit, 0, 2) for suit in unbid(at)))
        words = "Jump cue bid: a takeout that is too strong to risk a pass"
        yield Rule(call, words, shows, Force.GAME, artificial=True, priority=Priority.EARLY)


def _stopper(at: Position) -> Rules:
    theirs = at.opening.strain
    yield Rule("3NT", "A stopper, as partner asked", stopper(theirs), Force.SIGN_OFF)
    minors = shapes(*((suit,) for suit in MINORS if suit is not theirs))
    yield from (rule for rule in advances(minors, at) if rule.force is not Force.SIGN_OFF)
