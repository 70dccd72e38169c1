"""The Polish 1♣: a weak notrump, a good hand with clubs, or any eighteen points."""

from functools import partial

from ..constructive.natural_style import opening_hcp
from ..constructive.minor_responses import NO_MAJOR, notrump_ranges
from ..constructive.openings import opening_words
from ..notrump.interference import interference
from ..notrump.responses import responses
from ..notrump.ranges import two_notrump
from ..systems import is_polish
from ...vocabulary import (
    CLUBS, DIAMONDS, HEARTS, MAJORS, MINORS, NO_LIMIT, PASS, SPADES, SUITS, Call, Force, Position, Priority,
    Purpose, Rule, Rules, Strain, after, as_long, balanced, clubs, diamonds, hcp, hearts, length, longer,
    longest, longest_suit, losers, other, semi_balanced, shortest_suit, slam_interest, spades, stoppers,
    support,
)  # fmt: skip
from .game_force import describes

STRONG, POSITIVE = 18, 7


def opening(at: Position) -> Rules:
    if at.calls or not is_polish(at.card):
        return
    text = "Polish Club: a balanced minimum, clubs with extra strength, or any strong hand"
    least = opening_hcp(at.card)
    yield Rule("1C", text, hcp(STRONG), artificial=True, then=_responses, priority=Priority.LATE)
    both = hcp(least, 14) & diamonds(4, 4) & clubs(5, 5) & NO_MAJOR
    yield Rule("1D", opening_words(at.card), both, priority=Priority.LATE)
    # What is left when every natural opening has had its turn.
    yield Rule("1C", text, hcp(least), artificial=True, then=_responses, priority=Priority.LAST)


def _responses(at: Position) -> Rules:
    if at.contested:
        return
    one, two, three = notrump_ranges(at.card, CLUBS)
    for minor in reversed(MINORS):
        shows = hcp(12) & length(minor, 5) & longest(minor) & hearts(0, 4) & spades(0, 4) & ~balanced
        yield Rule(Call(2, minor), Purpose.NATURAL, shows, Force.GAME, then=describes)
    yield Rule(
        "1S",
        Purpose.NATURAL,
        hcp(POSITIVE) & spades(4) & (longer(SPADES, HEARTS) | spades(5) & as_long(SPADES, HEARTS)),
        Force.ROUND,
    )
    yield Rule("1H", Purpose.NATURAL, hcp(POSITIVE) & hearts(4), Force.ROUND)
    for minor in MINORS:
        yield Rule(Call(3, minor), "A long suit", hcp(9, 11) & length(minor, 6), Force.INVITE)
    yield Rule("1NT", "Natural, with no four-card major", hcp(*one), then=_over_one_notrump)
    yield Rule("2NT", "Natural, with no four-card major", hcp(*two), Force.INVITE, then=_over_two_notrump)
    yield Rule("3NT", "Natural, with no four-card major", hcp(*three))
    for minor in reversed(MINORS):
        shows = hcp(12) & length(minor, 4) & longest(minor)
        yield Rule(Call(2, minor), Purpose.NATURAL, shows, Force.GAME, then=describes)
    text = "Negative, or a few points with no major to bid"
    yield Rule("1D", text, hcp(0, 11), artificial=True, then=_over_the_negative)


def _strong_suits(at: Position, least: int = 15) -> Rules:
    for suit in reversed(SUITS):
        shows = hcp(least if suit is CLUBS else STRONG) & length(suit, 5) & longest(suit)
        yield Rule(at.cheapest(suit), f"A strong hand with {suit.word}", shows, Force.GAME, then=describes)


def _over_one_notrump(at: Position) -> Rules:
    yield from _strong_suits(at)
    yield Rule(PASS, "The balanced minimum", hcp(0, 14))


def _over_two_notrump(at: Position) -> Rules:
    yield from _strong_suits(at)


def _over_the_negative(at: Position) -> Rules:
    two = two_notrump(at.card)
    low = two.high + 1 if two.low <= 21 else 21
    yield Rule(
        "1NT", "Strong and balanced", balanced & hcp(STRONG, 20), then=responses, contested=interference
    )
    yield Rule(
        "2NT", "Strong and balanced", balanced & hcp(low, low + 1), then=responses, contested=interference
    )
    huge = hcp(23) | hcp(20) & losers(0, 3) & (hearts(5) | spades(5))
    yield Rule("2D", "Game in hand, with any shape", huge, Force.GAME, artificial=True, then=_waits)
    for major in reversed(MAJORS):
        shows = length(major, 5) & longest(major) & (hcp(20) | hcp(STRONG) & losers(0, 4))
        yield Rule(Call(2, major), "Nearly game in hand", shows, Force.INVITE)
    yield Rule(
        "2C", "Clubs, with extra strength", hcp(15) & clubs(5) & longest(CLUBS) & hearts(0, 4) & spades(0, 4)
    )
    yield Rule("3D", "A strong hand with diamonds", hcp(STRONG) & diamonds(6) & NO_MAJOR, Force.INVITE)
    text = "The better major, which may be three cards in a balanced minimum"
    for major, shows in (
        (HEARTS, hearts(4) & ~longer(SPADES, HEARTS)),
        (SPADES, spades(4)),
        (HEARTS, hearts(3)),
        (SPADES, spades(3)),
    ):
        yield Rule(Call(1, major), text, shows, unexpected=True, then=partial(_over_the_better_major, major))
    yield Rule("1NT", "Strong, treated as balanced", hcp(STRONG), purpose=Purpose.LAST_RESORT, then=responses)


def _waits(at: Position) -> Rules:
    yield Rule("2H", "Waiting", artificial=True, then=_names_the_strain)


def _names_the_strain(at: Position) -> Rules:
    yield Rule(
        "2NT",
        "Balanced or nearly, with no better call",
        balanced | longest_suit(4, 4),
        Force.GAME,
        purpose=Purpose.LAST_RESORT,
        then=responses,
    )
    yield from _strong_suits(at)


def _over_the_better_major(major: Strain, at: Position) -> Rules:
    yield Rule(
        Call(2, major), "Raise, in case partner is strong", support(major, 4, 6) & hcp(4, 6), agrees=major
    )
    if major is HEARTS:
        yield Rule("1S", "Weak, with spades", spades(4) & longer(SPADES, HEARTS) & (spades(5) | hearts(0, 2)))
    for minor in reversed(MINORS):
        shows = longest(minor) & (
            length(minor, 5) & hcp(POSITIVE) & ~balanced | length(minor, 6) & length(major, 0, 2)
        )
        yield Rule(Call(2, minor), Purpose.NATURAL, shows)
    yield Rule("1NT", "A few points, and no major", hcp(POSITIVE) | hcp(5) & length(major, 0, 2))
    yield Rule(PASS, "Negative: too weak for a positive response")


@after("1C 1M")
def over_a_major(at: Position) -> Rules:
    """After 1♠, 1NT or a single raise, the auction goes on as in a natural system."""
    if not is_polish(at.card):
        return
    major = at.partner.last.strain
    text = "Odwrotka: a strong hand with support; asks for length and strength"
    yield Rule(
        "2D",
        text,
        hcp(STRONG) & length(major, 3),
        Force.GAME,
        artificial=True,
        then=partial(_odwrotka, major),
    )
    strong = hcp(STRONG) & longest_suit(5) & ~balanced
    for call in (Call(2, other(major)), Call(3, DIAMONDS), Call(3, CLUBS)):
        suit = call.strain
        shows = (strong if suit.is_minor else hcp(STRONG)) & length(suit, 5) & longest(suit)
        yield Rule(call, f"A strong hand with {suit.word}", shows, Force.GAME, then=describes)
    yield Rule("2NT", "Strong, with no fit or long suit", hcp(STRONG), Force.GAME, then=describes)
    yield Rule(
        Call(3, major), "Jump raise, with clubs", support(major, 4) & hcp(15), Force.INVITE, agrees=major
    )
    yield Rule(Call(2, major), "Raise", length(major, 4), agrees=major)
    yield Rule("2C", "Clubs, with extra strength", hcp(15) & clubs(5), then=partial(_over_clubs, major))
    if major is HEARTS:
        yield Rule("1S", "Second suit", spades(4))
    yield Rule("1NT", "The balanced minimum", semi_balanced | longest_suit(4, 4))


def _over_clubs(major: Strain, at: Position) -> Rules:
    """Opener has 15-17, so nine points are enough for game."""
    game = hcp(9)
    yield Rule(Call(2, major), "A weak hand with a long suit", length(major, 6) & ~game)
    yield Rule("3C", "Invitational raise", clubs(3) & hcp(8, 8), Force.INVITE, agrees=CLUBS)
    yield Rule(PASS, "No game in sight", ~game)
    yield Rule(Call(3, major), "A long suit, and the values for game", length(major, 6), Force.GAME)
    shows = length(major, 4, 4) & stoppers(at.unbid_suits) & shortest_suit(1) & ~slam_interest(at)
    yield Rule("3NT", Purpose.TO_PLAY, shows)
    yield Rule(
        "2D",
        "A relay: asks opener to describe the hand",
        game,
        Force.GAME,
        artificial=True,
        then=partial(_describes_clubs, major),
    )


def _describes_clubs(major: Strain, at: Position) -> Rules:
    yield Rule(Call(2, major), "Three-card support", length(major, 3))
    yield Rule(Call(2, other(major)), f"Four {other(major).word}", length(other(major), 4))
    yield Rule("3C", "A sixth club", clubs(6))
    yield Rule("2NT", "Nothing else to show")


def _odwrotka(major: Strain, at: Position) -> Rules:
    step = 0
    for cards, words in ((4, "four"), (5, "five"), (6, "six or more")):
        for low, high, strength in ((0, 10, "a minimum"), (11, NO_LIMIT, "extra values")):
            step += 1
            shows = length(major, cards, cards if cards < 6 else NO_LIMIT) & hcp(low, high)
            text = f"Odwrotka answer: {words} {major.word}, and {strength}"
            yield Rule(at.step(step), text, shows, artificial=True, then=partial(_after_odwrotka, major))


def _after_odwrotka(major: Strain, at: Position) -> Rules:
    fit = length(major, 8 - at.partner.length(major))
    if at.cheapest(major).level < 4:
        yield Rule(
            at.cheapest(major), f"Sets {major.word} as trumps", fit & hcp(20), Force.GAME, agrees=major
        )
    yield from describes(at)
