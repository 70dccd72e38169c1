"""The Mini-Roman 2♦: a three-suited minimum opening, or for some a very strong one."""

from functools import partial

from ..interrupted import penalty_double
from ..notrump.continuations import sign_off
from ...vocabulary import (
    MAJORS, MINORS, NT, PASS, SUITS, Call, Force, Position, Priority, Rule, Rules, Strain, game_values, hcp,
    hearts, length, pattern, short, slam_values, spades, stopper, switch,
)  # fmt: skip
from .two_bid_kinds import TwoBid, two_bid_convention
from .multi import pass_or_correct

MINI_ROMAN = two_bid_convention("mini_roman_2d", "two_diamonds.mini_roman", "two_diamonds.mini_roman_maxi")
MAXI = switch("two_level.two_diamonds.mini_roman_maxi")
THREE_SUITED = pattern(4, 4, 4, 1) | pattern(5, 4, 4, 0) & hearts(0, 4) & spades(0, 4)


def opening(at: Position, bid: TwoBid) -> Rules:
    kinds = [("Mini-Roman: three suits", hcp(*bid.range(at.card, 11, 15)))]
    if at.card[MAXI]:
        kinds.append(("Maxi-Roman: three suits and a very strong hand", hcp(19)))
    for text, points in kinds:
        shows = points & THREE_SUITED
        yield Rule(
            "2D",
            text,
            shows,
            artificial=True,
            convention=MINI_ROMAN,
            then=_responses,
            contested=_over_a_bid,
            priority=Priority.EARLY,
        )


def _responses(at: Position) -> Rules:
    yield Rule("2NT", "Asks for the short suit", hcp(11), artificial=True, then=_shortness)
    for major in MAJORS:
        yield pass_or_correct(Call(2, major), length(major, 4), _corrects)
    for minor in MINORS:
        yield pass_or_correct(Call(3, minor), length(minor, 5) & hearts(0, 2), _corrects)
    yield pass_or_correct("2H", hearts(3), _corrects)
    yield pass_or_correct("2S", spades(3), _corrects)


def _over_a_bid(at: Position) -> Rules:
    """Opener is probably short in their suit, and so has support for any other."""
    yield from penalty_double(at, hcp(9))
    suits = [suit for suit in reversed(SUITS) if suit not in at.their_suits]
    for major in filter(lambda suit: suit.is_major, suits):
        shows = length(major, 4) & hcp(12) & ~slam_values(at, major)
        yield Rule(Call(4, major), "Enough for game, unless opener is short there", shows, then=_corrects)
    for suit in suits:
        call = at.cheapest(suit)
        if call.level <= 3:
            shows = length(suit, 4 if suit.is_major else 5) & hcp(2 + 2 * call.level, 11)
            yield Rule(call, "Competes: pass or correct", shows, then=_corrects)


def _corrects(at: Position) -> Rules:
    suit = at.last_bid.strain
    if at.card[MAXI]:
        yield Rule(
            at.cheapest(suit), "The strong hand, with support", hcp(19) & length(suit, 4), Force.INVITE
        )
        yield Rule(at.cheapest(NT), f"The strong hand, short in {suit.word}", hcp(19) & short(suit))
    yield Rule(PASS, f"Holds {suit.word}", length(suit, 4))
    yield Rule(at.cheapest(Strain((suit + 1) % 4)), f"Short in {suit.word}", short(suit))


def _shortness(at: Position) -> Rules:
    for suit in SUITS:
        if at.card[MAXI]:
            yield Rule(
                Call(4, suit),
                f"The strong hand, short in {suit.word}",
                hcp(19) & short(suit),
                artificial=True,
            )
        yield Rule(
            Call(3, suit), f"Short in {suit.word}", short(suit), artificial=True, then=partial(_places, suit)
        )


def _places(singleton: Strain, at: Position) -> Rules:
    suits = [suit for suit in reversed(SUITS) if suit is not singleton]
    for major in filter(lambda suit: suit.is_major, suits):
        yield sign_off(Call(4, major), length(major, 4) & game_values(at, major) & ~slam_values(at, major))
        yield sign_off(at.cheapest(major), length(major, 4) & ~slam_values(at, major))
    yield sign_off("3NT", stopper(singleton) & ~slam_values(at))
    for minor in filter(lambda suit: suit.is_minor, suits):
        yield Rule(
            at.cheapest(minor), "Invites game", length(minor, 4) & ~game_values(at, minor), Force.INVITE
        )
