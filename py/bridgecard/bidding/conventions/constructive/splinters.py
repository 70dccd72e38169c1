"""Splinter raises by either partner, and responder's mini-splinters."""

from functools import cache

from ..interrupted import over_a_raise
from ...values import for_game_with_a_fit
from ...vocabulary import (
    ANYTHING, HEARTS, MAJORS, MINORS, NT, Call, Condition, Convention, Force, Holding, Measure, Part,
    Position, Priority, Rule, Rules, Strain, game_in, hcp, is_game, length, short, slam_interest, strength,
    support,
)  # fmt: skip
from ..notrump.continuations import NO_MAJOR
from .natural_style import limit_raise, naturally, others
from .opener_rebids import game_support
from .two_over_one import is_two_over_one
from .major_responses import two_over_one_forces_game
from ..sign_offs import passes
from ..understood import off_the_card, understood

SPLINTERS = Convention(
    "bidding_conventions/splinters", "major_openings.splinters.play", after=("1S P", "1H P", "1D P 1S P")
)
BY_RESPONDER = Part(SPLINTERS, "major_openings.splinters.by_responder", after=("1S P", "1H P"))
BY_OPENER = Part(SPLINTERS, "major_openings.splinters.by_opener", after=("1D P 1S P",))
MINI_SPLINTERS = Part(SPLINTERS, "major_openings.mini_splinters.play", after=("1S P", "1H P"))


def _played(at: Position, way: Part) -> bool:
    return at.plays(SPLINTERS) and at.plays(way)


def _splinter(call: Call, trumps: Strain, shows: Condition) -> Rule:
    words = f"Splinter: a raise to game or more, short in {call.strain.word}"
    shows &= short(call.strain)
    return Rule(
        call,
        words,
        shows,
        Force.GAME,
        artificial=True,
        convention=SPLINTERS,
        agrees=trumps,
        contested=over_a_raise,
    )


@naturally("1M")
def by_responder(at: Position) -> Rules:
    major = at.opening.strain
    if _played(at, BY_RESPONDER):
        for suit in others(major):
            yield _splinter(at.jump(suit, 2), major, support(major, 4, 13) & hcp(10, 14))


@naturally("1x 1M", "1x 2x")
def by_opener(at: Position) -> Rules:
    if not _played(at, BY_OPENER):
        return
    response = at.partner.last
    trumps = response.strain
    for suit in others(at.opening.strain, trumps):
        if response.level == 1:
            yield _splinter(
                at.jump(suit, 1 if at.cheapest(suit).level == 2 and suit > at.opening.strain else 2),
                trumps,
                game_support(trumps),
            )
        elif is_two_over_one(at) and (two_over_one_forces_game(at) or trumps is HEARTS):
            yield _splinter(at.jump(suit), trumps, length(trumps, 4) & hcp(13 if trumps.is_major else 15))


def in_other_auctions(at: Position) -> Rules:
    """A leap in a new suit that no other agreement names raises the suit that partner has just bid."""
    if not at.partner.steps or not at.partner.steps[-1].is_natural_bid:
        return
    trumps = at.partner.last.strain
    if trumps is NT:
        yield from _for_a_suit_of_ones_own(at)
        return
    if at.trumps not in (None, trumps) or (at.partner.hcp[1] <= 11 and at.partner.length(trumps) > 5):
        return
    if at.trumps in MAJORS and not (at.contested or at.game_forced):
        return  # the slam tries have these
    played = _played(at, BY_OPENER if at.opener is at.me else BY_RESPONDER)
    shows = length(trumps, max(4, 8 - at.partner.length(trumps))) & _splinter_values(at, trumps)
    for call in (Call(level, suit) for level in (3, 4) for suit in others(trumps, *at.our_suits)):
        if call < game_in(trumps) and _is_a_leap(at, call) and not _is_to_play(at, call, played):
            rule = _splinter(call, trumps, shows)
            if at.contested or at.game_forced:
                rule.priority = Priority.EARLY  # elsewhere the system has its own ways to raise
            yield rule if played else off_the_card(rule)


def _is_a_leap(at: Position, call: Call) -> bool:
    """A double jump; or a single one, where that cannot be needed for a natural bid."""
    in_their_suit = at.we_opened and call.strain in at.their_suits
    # Nobody jumps past 3NT to play in a minor opposite an opening in a major.
    over_a_major = at.opener is at.partner and at.partner.last.strain.is_major and not at.me.has_acted
    single = at.game_forced or in_their_suit or (call.level == 4 and (over_a_major or not at.rho.last.is_bid))
    return call >= at.jump(call.strain, 1 if single else 2)


def _is_to_play(at: Position, call: Call, played: bool) -> bool:
    """Four of a major, over their bid, opposite a minor, or as a first bid without splinters."""
    if not is_game(call) or call.strain in at.their_suits or (at.game_forced and not at.rho.last.is_bid):
        return False
    return at.rho.last.is_bid or at.partner.last.strain.is_minor or not (played or at.me.bids)


def _for_a_suit_of_ones_own(at: Position) -> Rules:
    if at.last_bid == Call(1, NT) and at.me.bids and (major := at.me.bids[-1].strain) in MAJORS:
        for minor in MINORS:
            if minor not in at.our_suits:
                rule = _splinter(Call(4, minor), major, length(major, 6) & hcp(12))
                rule.text = f"Splinter: sets {major.word} as trumps, short in {minor.word}"
                yield understood(rule) if at.plays(SPLINTERS) else off_the_card(rule)


def _splinter_values(at: Position, trumps: Strain) -> Condition:
    """Enough for game, and too little to take charge. Opposite a narrow range it is a slam try."""
    low, high = at.partner.hcp
    least = max(4, for_game_with_a_fit(low) - 1, at.me.hcp[0])
    if high - low <= 3:
        return hcp(least + 3) & slam_interest(at, trumps)
    return hcp(least, least + 4) & (ANYTHING if trumps.is_major else NO_MAJOR & hcp(least + 2))


@naturally("1M")
def mini_splinters(at: Position) -> Rules:
    major = at.opening.strain
    if at.plays(MINI_SPLINTERS):
        for suit in others(major):
            yield Rule(
                at.jump(suit),
                f"Mini-splinter: an invitational raise, short in {suit.word}",
                limit_raise(major, 4) & short(suit) & hcp(0, 9),
                artificial=True,
                convention=MINI_SPLINTERS,
                agrees=major,
                then=_after_mini_splinter,
                contested=over_a_raise,
            )


@cache
def working_points(trumps: Strain, short_suit: Strain) -> Measure:
    """Opposite a singleton, only the ace of that suit is worth its points."""

    def count(hand: Holding) -> float:
        opposite = hand.suits[short_suit]
        return strength(trumps).of(hand) - opposite.hcp + 4 * opposite.ace

    return Measure(f"points that work opposite short {short_suit.word}", by_cards=count)


def _after_mini_splinter(at: Position) -> Rules:
    major = at.opening.strain
    poor = working_points(major, at.partner.last.strain)(0, 12) & hcp(0, 15)
    yield Rule(Call(3, major), "A minimum, or wasted values", poor, Force.SIGN_OFF, then=passes)
    yield Rule(Call(4, major), "Accepts the invitation", ~slam_interest(at, major))
