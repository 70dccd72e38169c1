"""Takeout doubles of one-bids and pre-empts."""

from bridgecard.notation import Glossary

from ...vocabulary import (
    DIAMONDS, DOUBLE, MAJORS, NT, PASS, All, Condition, Convention, Either, Force, Position, Priority,
    Purpose, Rule, Rules, after, good_suit, hcp, length, longest_suit, playing_tricks, quick_tricks,
    second_suit, semi_balanced, short, switch, text, together,
)  # fmt: skip
from .advancing_doubles import EQUAL_LEVEL, advances, second_advances
from .seats_and_suits import best_of, over_a_preempt, sandwiched, stopped, their_suits, trump_stack, unbid
from .overcalls import most, natural_auction
from .card_lines import through

_STYLES = Glossary(
    {
        -1: ["light", "aggressive", "loose"],
        1: ["sound", "conservative", "solid"],
        0: ["moderate", "standard", "normal", "classic"],
    }
)


def _style(written: str) -> int | None:
    return _STYLES.read(written).first


TAKEOUT = Convention("competitive_bidding/takeout_doubles", after=("1C", "1D", "1H", "1S", "2H"), unset=True)
STYLE = text("doubles.takeout_style", _style, 0, lambda more: f"from {12 + more} HCP with a doubleton")
OFF_SHAPE = switch("doubles.min_offshape_to")
OF_PREEMPTS = switch("vs_preempts.takeout_double", unset=True)
PENALTY_OF_PREEMPTS = switch("vs_preempts.takeout_double_penalty")
THROUGH = through("vs_preempts.takeout_double_thru", "4H")


def doubles_preempts_for_takeout(at: Position) -> bool:
    return at.card[OF_PREEMPTS] and not at.card[PENALTY_OF_PREEMPTS] and at.last_bid <= at.card[THROUGH]


def takeout_doubles(at: Position) -> Rules:
    if not natural_auction(at) or at.standing is None:
        return
    level = at.last_bid.level
    if (over_a_preempt(at) and not doubles_preempts_for_takeout(at)) or level > 4:
        strong = hcp(16) & quick_tricks(3.5) if level > 3 else hcp(14) & trump_stack(at.last_bid.strain, 3)
        if at.last_bid.strain is not NT:
            yield Rule(DOUBLE, Purpose.PENALTIES, strong, priority=Priority.LATE)
        return
    if (sandwiched(at) and at.standing.rule.artificial) or (at.last_bid.strain is NT and level > 1):
        if level < 4:
            yield Rule(DOUBLE, "A strong hand, too good to overcall", hcp(18), priority=Priority.LATE)
        return

    def double(words: str, shows: Condition, priority: Priority = Priority.NORMAL) -> Rule:
        return Rule(
            DOUBLE, words, shows, Force.TAKEOUT,
            convention=TAKEOUT, then=advances, contested=advances, priority=priority,
        )  # fmt: skip

    name = "Balancing takeout double" if at.balancing else "Takeout double"
    yield double(f"{name}: support for the unbid suits", takeout_shape(at))
    too_strong = min(most(at, level), most(at, level + 1)) + 1 if level < 4 else 18
    # With their suit for its own, a strong hand waits.
    not_theirs = All(*(length(suit, 0, 4) for suit in their_suits(at))) | second_suit(5)
    not_theirs |= hcp(16 if at.balancing and level == 1 else 18 if at.balancing else 20)
    if level == 1 and not at.balancing:
        # So does one with four of their suit and a singleton in a suit that partner is likely to bid.
        waits = Either(*(length(suit, 4) for suit in their_suits(at))) & Either(*map(short, unbid(at)))
        not_theirs &= ~waits | hcp(18) | longest_suit(6) | Either(*(length(suit, 5) for suit in MAJORS))
    yield double(f"{name}: too strong to overcall", hcp(too_strong) & not_theirs, Priority.LATE)
    if at.balancing and level == 1:
        yield double(f"{name}: too strong for 1NT", hcp(15) & not_theirs, Priority.LATE)


@after("(1x) P (2x) P")
def balancing_over_their_fit(at: Position) -> Rules:
    """They have a fit and have stopped low, so partner is marked with values, and we probably have a fit."""
    if at.balancing and at.last_bid.strain is at.opening.strain and their_suits(at) == [at.opening.strain]:
        shows = takeout_shape(at) | hcp(13) & length(at.opening.strain, 0, 2) & longest_suit(0, 4)
        words = "Balancing takeout double: partner is marked with some values"
        yield Rule(DOUBLE, words, shows, Force.TAKEOUT, convention=TAKEOUT, then=advances)


def doubler_alone(at: Position) -> Rules:
    """They have bid over the double and partner has passed, so only extra strength may speak again."""
    spoken = [step for step in at.me.steps if step.call != PASS]
    if len(spoken) != 1 or spoken[0].convention is not TAKEOUT or at.partner.has_acted or at.question:
        return
    last, suits = at.last_bid, unbid(at)
    if last.level > 3 or last.strain not in their_suits(at):
        return
    for suit in suits:
        call = at.cheapest(suit)
        if call.level <= 3:
            five = hcp(13 + 2 * call.level) & good_suit(suit) | hcp(15 + call.level) & length(last.strain, 3)
            cards = length(suit, 6) | length(suit, 5) & five
            # A hand with game in its own cards is left to bid it.
            shows = cards & best_of(suit, suits) & hcp(16) & playing_tricks(0, 8.5 if suit in MAJORS else 10)
            priority = Priority.NORMAL if suit in MAJORS else Priority.LATE
            yield Rule(call, "A good suit, in a hand too strong to overcall", shows, priority=priority)
    notrump, guarded = at.cheapest(NT), stopped(at) & semi_balanced & length(last.strain, 3)
    if notrump.level < 3:
        low = 17 + notrump.level
        yield Rule(notrump, "Too strong for a notrump overcall", guarded & hcp(low, low + 3))
    least = 15 + last.level
    shape = All(*(length(suit, 3 if suit in MAJORS else 2) for suit in suits)) & longest_suit(0, 5)
    shows = shape & (length(last.strain, 0, 2) & hcp(least) | short(last.strain) & hcp(least - 2))
    shows |= length(last.strain, 0, 3) & longest_suit(0, 5) & hcp(least + 2)
    shows |= length(last.strain, 0, 2) & longest_suit(0, 5) & hcp(least + 1)
    shows &= ~(guarded & hcp(23))
    yield Rule(DOUBLE, "For takeout again, with extra strength", shows, Force.TAKEOUT, then=second_advances)


def takeout_shape(at: Position) -> Condition:
    """Support for the unbid suits, and the shorter in theirs, the fewer points."""
    theirs, suits, level = their_suits(at), unbid(at), at.last_bid.level
    least = (12, 12, 13, 14, 15)[level] + at.card[STYLE]
    if at.balancing:
        least -= 2 if level > 1 else 3
    if len(theirs) > 1:
        both = All(*(length(suit, 4) for suit in suits))
        nine = together(*suits[:2])(9) if len(suits) > 1 else both
        return both & (hcp(least) | nine & hcp(least - 1))
    if not theirs:
        return hcp(least + 1) & All(*(length(suit, 3) for suit in MAJORS))
    if sandwiched(at) and level == 2 and not over_a_preempt(at):
        least -= at.last_bid.strain is at.opening.strain
    least += 2 if at.last_bid.strain is NT else 0
    majors = [suit for suit in suits if suit in MAJORS]
    three_each = All(*(length(suit, 3) for suit in suits))
    four_major = Either(*(length(suit, 4) for suit in majors))
    all_majors = All(*(length(suit, 4) for suit in majors))
    doubleton = length(theirs[0], 0, 2)
    light = hcp(least - 1) | hcp(least - 2) & four_major
    classic = doubleton & (hcp(least) | all_majors & hcp(max(9, least - 1))) | short(theirs[0]) & light
    flat = (
        length(theirs[0], 3, 3)
        & longest_suit(4, 4)
        & (hcp(least + 3) | four_major & hcp(least + (1 if level > 1 else 0)))
    )
    off_shape = all_majors & length(theirs[0], 0, 3) & All(*(length(suit, 2) for suit in suits))
    extra = 0 if at.card[OFF_SHAPE] else 1 if len(majors) == 2 else 3 if level == 1 else 2
    shows = three_each & (classic | flat) | off_shape & hcp(least + extra)
    if at.plays(EQUAL_LEVEL) and theirs[0] in MAJORS:
        shows |= all_majors & length(DIAMONDS, 5, 5) & hcp(least)
    return shows
