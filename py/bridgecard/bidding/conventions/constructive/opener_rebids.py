"""Opener's rebid after a response at the one level."""

from ...vocabulary import (
    ANYTHING, CLUBS, DIAMONDS, MAJORS, MINORS, NOTHING, PASS, SPADES, Call, Condition, Convention, Force,
    Position, Priority, Purpose, Rule, Rules, Strain, balanced, clubs, diamonds, good_suit, hcp, hearts,
    honours, length, longer, longest_suit, losers, playing_tricks, points, second_suit, semi_balanced, short,
    shortest_suit, slam_interest, slam_values, spades, stopper, stoppers, support, usually, worth,
)  # fmt: skip
from .natural_style import STYLE, Ladder, ladder, naturally, others, responder_suit
from .minor_responses import plays_walsh
from .stoppers import half_stoppers

REVERSES = Convention(
    "bidding_conventions/reverse_bids",
    "other_conventions.reverse_bids.forcing",
    after=("1C P 1S P", "1D P 1S P"),
    unset=True,
)


def game_support(trumps: Strain) -> Condition:
    """Enough to raise a one-level response to game."""
    return support(trumps, 4, 19) & hcp(17) | support(trumps, 4, 20)


def jump_support(trumps: Strain) -> Condition:
    return support(trumps, 4, 16) & hcp(15) | support(trumps, 4, 17)


def major_raises(major: Strain) -> Rules:
    yield Rule(Call(4, major), "Raise to game", game_support(major), agrees=major)
    yield Rule(
        Call(3, major),
        "Jump raise: a fit, and extra strength",
        jump_support(major),
        Force.INVITE,
        agrees=major,
    )
    yield Rule(Call(2, major), "Single raise", length(major, 4), agrees=major)


def _powerhouse(steps: Ladder) -> Condition:
    least = steps.jump_shift
    return hcp(least) | hcp(least - 1) & points(least + 1) | hcp(least - 3) & second_suit(5) & losers(0, 3)


def _reverse(at: Position, suit: Strain, shows: Condition) -> Rule:
    words = "Reverse: a second suit and extra strength"
    if at.plays(REVERSES) and not at.derived(ladder).limited:
        return Rule(Call(2, suit), words, shows, Force.ROUND, convention=REVERSES)
    return Rule(Call(2, suit), words, shows)


def _is_reverse(at: Position, suit: Strain) -> bool:
    return suit > at.opening.strain and at.cheapest(suit).level == 2


def strong_second_suits(at: Position, suits: list[Strain], cards: int = 4) -> Rules:
    """Reverses and jump shifts. With three `cards`, the way to force when no other bid is strong enough."""
    first, steps = at.opening.strain, at.derived(ladder)
    for suit in suits:
        shape = length(suit, cards)
        if cards == 3:
            shape &= length(first, 5) & _powerhouse(steps)
        if _is_reverse(at, suit):
            if suit is DIAMONDS and SPADES in at.unbid_suits and at.cheapest(SPADES).level == 1:
                shape &= spades(0, 3)  # the major comes first
            yield _reverse(
                at,
                suit,
                shape
                & length(first, 5)
                & longer(first, suit)
                & (hcp(steps.extras) | length(suit, 5) & hcp(steps.extras - 1)),
            )
        elif not steps.limited:
            yield Rule(at.jump(suit), "Jump shift", shape & _powerhouse(steps) & ~balanced, Force.GAME)
        elif cards > 3:
            shows = length(first, 5) & length(suit, 5) & hcp(steps.jump_shift)
            yield Rule(at.jump(suit), "Jump shift: a maximum two-suiter", shows, Force.INVITE)


def long_suit_jumps(at: Position, unbid: list[Strain]) -> Rules:
    first, steps = at.opening.strain, at.derived(ladder)
    if first.is_major:
        tricks = hcp(15) & losers(0, 4.5) | good_suit(first) & (
            hcp(16) & playing_tricks(8) | playing_tricks(8.5)
        )
        shows = length(first, 7) & tricks | length(first, 6) & honours(first)(4) & hcp(19)
        yield Rule(Call(4, first), Purpose.TO_PLAY, shows & usually(hcp(min(steps.extras, 15))))
    else:
        running = NOTHING if steps.three_notrump else hcp(17) & honours(first, 3)(3)
        shows = length(first, 6) & (hcp(19) | running) & stoppers(unbid)
        yield Rule("3NT", Purpose.TO_PLAY, shows & shortest_suit(1))
    least = min(steps.extras, 15)
    shows = length(first, 6) & (
        hcp(steps.extras, 18) | hcp(least - 1, 18) & length(first, 7) | hcp(least, 18) & good_suit(first)
    )
    if steps.limited:
        shows &= good_suit(first) | length(first, 7)
    long = length(first, 7) & hcp(13) | length(first, 8 if first.is_major else 9)
    shows |= long & playing_tricks(8) & hcp(11, 18) & usually(hcp(least - 1))
    one_suited = (
        second_suit(0, 3)
        | length(first, 7)
        | honours(first, 4)(3) & second_suit(0, 4) & (ANYTHING if first.is_major else NOTHING)
    )
    if first is SPADES:
        one_suited &= hearts(0, 3) | spades(7)
    yield Rule(
        Call(3, first), "Jump rebid: a long suit, and extra strength", shows & one_suited, Force.INVITE
    )


def last_resorts(at: Position, unbid: list[Strain]) -> Rules:
    """For the strong hands that have no natural rebid."""
    first, steps = at.opening.strain, at.derived(ladder)
    if not steps.limited:
        yield from strong_second_suits(at, [suit for suit in reversed(unbid) if suit.is_minor], 3)
        if first.is_major:
            yield Rule(Call(4, first), Purpose.TO_PLAY, length(first, 6) & hcp(19))
        else:
            yield Rule("3NT", Purpose.TO_PLAY, length(first, 6) & hcp(19))


def _rebids(first: Strain) -> Rules:
    shows = length(first, 6) & (hcp(16, 18) | hcp(15, 18) & honours(first, 3)(3))
    yield Rule(Call(3, first), "Jump rebid: a long suit, and extra strength", shows, Force.INVITE)
    yield Rule(Call(2, first), "Minimum rebid", length(first, 6) & hcp(0, 15))


def _two_level_suits(at: Position, unbid: list[Strain]) -> Rules:
    first = at.opening.strain
    for suit in unbid:
        if suit < first:
            # A minimum 6-4 repeats its suit, unless that would hide a major.
            worth_showing = ANYTHING if suit.is_major else length(first, 0, 5) | length(suit, 5) | hcp(14)
            shape = length(suit, 4) & (length(first, 5) | ~balanced) & worth_showing
            yield Rule(Call(2, suit), "Second suit", shape & hcp(0, 18))


@naturally("1x 1x")
def after_new_suit(at: Position) -> Rules:
    first, theirs, steps = at.opening.strain, responder_suit(at), at.derived(ladder)
    unbid = others(first, theirs)
    if theirs.is_major:
        yield from major_raises(theirs)
    if at.partner.passed_hand:
        shows = hcp(0, 12) & length(theirs, 3, 3) & spades(0, 3) & length(first, 0, 5)
        yield Rule(PASS, "A minimum, with no game opposite a passed hand", shows)
    yield Rule("2NT", Purpose.NATURAL, balanced & hcp(*steps.two_notrump), Force.INVITE)
    if steps.three_notrump:
        yield Rule("3NT", "Balanced, and too strong for 2NT", balanced & hcp(*steps.three_notrump))
    one_notrump = Rule("1NT", Purpose.NATURAL, balanced & hcp(*steps.one_notrump))
    if steps.weak_notrump or (theirs is DIAMONDS and plays_walsh(at.card)):
        yield one_notrump
    yield from strong_second_suits(at, list(MAJORS) if theirs is DIAMONDS else unbid)
    for suit in reversed(unbid):
        if at.cheapest(suit).level == 1:
            yield Rule(Call(1, suit), "Second suit", length(suit, 4) & hcp(0, 18))
    if theirs is DIAMONDS:
        yield Rule(
            "3D",
            "Jump raise: a fit, and extra strength",
            diamonds(4) & hcp(15, 18) & ~balanced,
            Force.INVITE,
            agrees=DIAMONDS,
        )
        yield Rule("2D", "Single raise", diamonds(4) & hcp(0, 15), agrees=DIAMONDS)
        if not steps.limited:
            shows = diamonds(4) & hcp(19) & ~balanced
            yield Rule("4D", "Raise, too strong for 3♦", shows, Force.GAME, agrees=DIAMONDS)
    yield one_notrump
    yield from long_suit_jumps(at, unbid)
    yield from _two_level_suits(at, unbid)
    yield from _rebids(first)
    if theirs.is_major and at.card[STYLE] != "standard":
        shows = length(theirs, 3) & shortest_suit(0, 1) & hcp(0, 15)
        yield Rule(Call(2, theirs), "With a singleton, a raise on three cards", shows)
    yield from last_resorts(at, unbid)
    low, high = steps.one_notrump
    least = low if steps.on_the_card else low - 1
    yield Rule("1NT", Purpose.NATURAL, hcp(least, high) & (semi_balanced | short(theirs) & ~good_suit(first)))
    shows = hcp(steps.two_notrump[0], steps.least_for_3nt - 1) & longest_suit(0, 5)
    yield Rule("2NT", Purpose.NATURAL, shows, Force.INVITE)
    yield Rule("3NT", Purpose.TO_PLAY, hcp(steps.least_for_3nt, 22))
    if first.is_major:
        for minor in MINORS:
            yield Rule(Call(2, minor), "Second suit", length(minor, 3) & hcp(15, 17))
    yield Rule(Call(2, first), "Minimum rebid", length(first, 5) & hcp(0, 15))
    # A hand that was moved a point to keep it out of the notrump opening stays moved.
    nearly = hcp(least, high) & (semi_balanced | short(theirs)) | hcp(high + 1, high + 1) & balanced
    yield Rule("1NT", Purpose.NATURAL, nearly)
    yield Rule("2NT", Purpose.NATURAL, hcp(steps.two_notrump[0] - 1, 18) & semi_balanced, Force.INVITE)


@naturally("1x 1NT")
def after_notrump(at: Position) -> Rules:
    first, steps = at.opening.strain, at.derived(ladder)
    unbid = others(first)
    wide = at.partner.hcp[1] > 10
    flat = balanced if first.is_major else semi_balanced & longest_suit(0, 5)
    yield from strong_second_suits(at, unbid)
    if wide and first.is_major:
        yield Rule("3NT", Purpose.TO_PLAY, flat & hcp(19, 21) & points(20))
        yield Rule("2NT", Purpose.NATURAL, flat & hcp(17, 19), Force.INVITE)
    else:
        yield Rule("3NT", Purpose.TO_PLAY, flat & worth(19, 21))
        yield Rule("2NT", Purpose.NATURAL, flat & hcp(17, 18), Force.INVITE)
    yield from long_suit_jumps(at, [])
    if first.is_minor:
        yield Rule(PASS, "Content with 1NT", balanced & hcp(0, 16))
    yield from _two_level_suits(at, unbid)
    yield from _rebids(first)
    yield from last_resorts(at, unbid)
    if first.is_minor:
        # Responder has no major, so there is nearly always a fit in a minor.
        shows = length(first, 5) & hcp(0, 14) & (shortest_suit(0, 1) | ~stoppers(unbid))
        yield Rule(Call(2, first), "Minimum rebid", shows)
    top = 13 if wide and first.is_major and not steps.limited else 16
    yield Rule(PASS, "Content with 1NT", hcp(0, top))
    if first.is_major:
        words = "The longer minor, lacking a second suit"
        yield Rule("2D", words, diamonds(3) & longer(DIAMONDS, CLUBS) & hcp(0, 18))
        yield Rule("2C", words, clubs(3) & hcp(0, 18))
        yield Rule(
            "2C",
            "Two clubs with 4=5=2=2 shape",
            clubs(2) & spades(4, 4) & hearts(5) & hcp(0, 15),
            purpose=Purpose.LAST_RESORT,
        )
    yield Rule("2NT", Purpose.NATURAL, hcp(17, 18), Force.INVITE)
    yield Rule("3NT", Purpose.TO_PLAY, hcp(19, 21))


@naturally("1x 2NT|3NT")
def after_a_jump_in_notrump(at: Position) -> Rules:
    """Partner has a balanced hand worth game. Only real shape looks for another one."""
    first, over = at.opening.strain, at.partner.last
    if at.partner.force is Force.INVITE or at.trumps is not None:
        return
    if first.is_major:
        shape = length(first, 6) | (NOTHING if over.level == 2 else length(first, 5) & second_suit(5))
        yield Rule(Call(4, first), "A long suit, to play", shape & ~slam_interest(at, first), agrees=first)
        if over.level == 3:
            shows = shape & ~slam_values(at, first)
            yield Rule(Call(4, first), "A long suit, to play", shows, agrees=first, priority=Priority.LAST)
    if over.level == 2:
        for suit in others(first):
            shows = length(suit, 4) & length(first, 5) & (shortest_suit(0, 1) | slam_interest(at))
            yield Rule(Call(3, suit), "A second suit, in an unbalanced hand", shows)
        shows = length(first, 6) & (shortest_suit(0, 1) | slam_interest(at, first))
        yield Rule(Call(3, first), "A long suit, with a singleton or interest in slam", shows)
        yield Rule("3NT", "Content with notrump", ~slam_interest(at))


@naturally("1C 2C", "1D 2D")
def after_minor_raise(at: Position) -> Rules:
    """Tries for game with an unbalanced hand; 3NT is the game in view."""
    minor = at.opening.strain
    guarded = stoppers(others(minor))
    yield Rule("3NT", Purpose.TO_PLAY, guarded & hcp(18) & ~slam_interest(at))
    yield Rule("2NT", Purpose.NATURAL, guarded & hcp(16, 17), Force.INVITE)
    for suit in sorted(others(minor), key=at.cheapest):
        shows = hcp(16) & ~balanced & length(suit, 3) & stopper(suit) & ~stoppers(others(minor))
        yield Rule(at.cheapest(suit), f"Game try, with values in {suit.word}", shows, Force.ROUND)


@naturally("1C 3C", "1D 3D")
def after_a_weak_jump_raise(at: Position) -> Rules:
    if at.partner.force is not Force.NONE:
        return
    minor = at.opening.strain
    guarded = half_stoppers(others(minor))
    shows = guarded & (hcp(19) | hcp(18) & honours(minor, 3)(2) & length(minor, 4))
    yield Rule("3NT", Purpose.TO_PLAY, shows & ~slam_values(at, minor))
    shows = shortest_suit(0, 1) & (losers(0, 4) | hcp(19)) & ~slam_values(at, minor)
    yield Rule(Call(5, minor), Purpose.TO_PLAY, shows, agrees=minor)
    yield Rule(PASS, "No game opposite a weak raise", hcp(0, 18) & losers(4.5))
