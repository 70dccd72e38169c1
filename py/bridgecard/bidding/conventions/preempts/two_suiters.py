"""Weak two-suited openings: Polish twos, Muiderberg and Wilkosz."""

from functools import partial

from ..constructive.natural_style import no_major_fit
from ..notrump.continuations import sign_off
from ...vocabulary import (
    ANYTHING, DIAMONDS, HEARTS, MAJORS, MINORS, NT, PASS, SPADES, SUITS, All, Call, Convention, Either, Force,
    Position, Rule, Rules, Strain, as_long, balanced, hcp, hcp_in, hearts, length, other, second_suit, short,
    slam_interest, slam_values, spades, stopper,
)  # fmt: skip
from .two_bid_kinds import TwoBid, two_bid_convention
from .multi import over_a_bid, pass_or_correct
from .raises import raises

WILKOSZ = two_bid_convention("wilkosz", "wilkosz.play")
POLISH = two_bid_convention("polish_two_suiters", "polish_two_suiters.play")
MUIDERBERG = two_bid_convention("muiderberg")


def opening(at: Position, bid: TwoBid) -> Rules:
    """2♠ has a minor; 2♥ and 2♦ have any higher suit too."""
    seconds = [suit for suit in SUITS if suit is not bid.suit and (bid.suit, suit) != (SPADES, HEARTS)]
    if bid.suit is DIAMONDS:
        seconds = list(MAJORS)
    return _opening(at, bid, seconds, 5, POLISH)


def muiderberg(at: Position, bid: TwoBid) -> Rules:
    return _opening(at, bid, list(MINORS), 4, MUIDERBERG)


def _opening(at: Position, bid: TwoBid, seconds: list[Strain], cards: int, convention: Convention) -> Rules:
    if at.opening_seat == 4:
        return
    suit = bid.suit
    shape = length(suit, at.card[bid.cards] or 5, 6 if cards == 5 else 5)
    shape &= Either(*(length(second, cards) for second in seconds))
    if cards == 4:
        shape &= length(other(suit), 0, 3)
    name = "Muiderberg" if convention is MUIDERBERG else "Two-suited opening"
    second = "a minor" if seconds == list(MINORS) else "another suit"
    yield Rule(
        bid.call,
        f"{name}: weak, with {suit.word} and {second}",
        hcp(*bid.range(at.card, 6, 10)) & shape & hcp_in(suit)(3 if at.vulnerable else 2),
        convention=convention,
        unexpected=True,
        then=partial(_responses, suit, seconds, cards),
        contested=partial(raises, suit),
    )


def _responses(suit: Strain, seconds: list[Strain], cards: int, at: Position) -> Rules:
    shows = hcp(15) & (length(suit, 0, 2) | slam_interest(at, suit))
    yield Rule(
        "2NT", "Asks for the second suit", shows, artificial=True, then=partial(_names, seconds, cards)
    )
    escape = short(suit) & All(*(length(second, 3) for second in seconds)) & hcp(0, 14)
    yield pass_or_correct(at.cheapest(min(seconds, key=at.cheapest)), escape, partial(_names, seconds, cards))
    yield from raises(suit, at)


def _names(seconds: list[Strain], cards: int, at: Position) -> Rules:
    asked = at.last_bid.strain is NT
    for second in seconds:
        call = PASS if at.last_bid.strain is second else at.cheapest(second)
        yield Rule(
            call,
            f"The second suit is {second.word}",
            length(second, cards),
            then=_picks_a_game if asked else None,
        )


def _picks_a_game(at: Position) -> Rules:
    first, second = at.opening.strain, at.last_bid.strain
    for major in MAJORS:
        if major in (first, second):
            yield sign_off(Call(4, major), length(major, 3) & ~slam_values(at, major))
    guarded = All(*(stopper(suit) for suit in SUITS if suit not in (first, second)))
    yield sign_off("3NT", guarded & hcp(17) & ~slam_interest(at) & no_major_fit(at))


def wilkosz(at: Position, bid: TwoBid) -> Rules:
    if at.opening_seat < 4:
        shows = hcp(*bid.range(at.card, 7, 11)) & second_suit(5) & (hearts(5) | spades(5))
        text = "Wilkosz: two five-card suits, one of them a major"
        yield Rule(
            "2D",
            text,
            shows,
            artificial=True,
            convention=WILKOSZ,
            then=_over_wilkosz,
            contested=partial(over_a_bid, corrects=_corrects),
        )


def _over_wilkosz(at: Position) -> Rules:
    yield pass_or_correct("4H", hearts(4) & spades(4) & hcp(8, 17), _corrects)
    yield Rule("2NT", "Asks for the suits", hcp(15), Force.GAME, artificial=True, then=_shows_suits)
    yield pass_or_correct("3H", hearts(3) & spades(3) & hcp(8) & ~balanced, _corrects)
    yield pass_or_correct("2S", hearts(3) & spades(0, 2) & hcp(10), _corrects)
    yield pass_or_correct("2H", ANYTHING, _corrects)


def _corrects(at: Position) -> Rules:
    major = at.last_bid.strain
    if major not in MAJORS:
        return
    yield Rule(PASS, f"Holds {major.word}", length(major, 5))
    yield Rule(at.cheapest(other(major)), f"Holds {other(major).word} and a minor", length(other(major), 5))


def _shows_suits(at: Position) -> Rules:
    yield Rule("3NT", "Both majors", hearts(5) & spades(5), artificial=True, then=_picks_a_major)
    for major in MAJORS:
        yield Rule(Call(3, major), f"Holds {major.word} and a minor", length(major, 5))


def _picks_a_major(at: Position) -> Rules:
    for major in MAJORS:
        yield sign_off(Call(4, major), as_long(major, other(major)) & ~slam_values(at, major))
