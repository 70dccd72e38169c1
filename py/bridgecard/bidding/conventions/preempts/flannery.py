"""Flannery and Reverse Flannery 2♦: a minimum opening with five of one major and four of the other."""

from functools import partial

from ..interrupted import penalty_double
from ..notrump.continuations import accepts_in, sign_off
from ...vocabulary import (
    HEARTS, MAJORS, MINORS, SPADES, Call, Convention, Force, Part, Position, Rule, Rules, Strain, game_values,
    hcp, invite_values, length, longer, maximum, other, short, slam_interest, slam_values,
)  # fmt: skip
from .two_bid_kinds import TwoBid, two_bid_convention
from ..constructive.reverse_flannery import REVERSE_FLANNERY

FLANNERY = two_bid_convention("flannery", "flannery.play")
REVERSE_OPENING = Part(REVERSE_FLANNERY, "two_level.two_diamonds.reverse_flannery", after=("",))


def opening(at: Position, bid: TwoBid) -> Rules:
    yield _opening(at, bid, HEARTS, "Flannery", FLANNERY)


def reverse(at: Position, bid: TwoBid) -> Rules:
    yield _opening(at, bid, SPADES, "Reverse Flannery", REVERSE_OPENING)


def _opening(at: Position, bid: TwoBid, five: Strain, name: str, convention: Convention) -> Rule:
    shows = hcp(*bid.range(at.card, 11, 15)) & length(five, 5, 5) & length(other(five), 4, 4)
    text = f"{name}: five {five.word} and four {other(five).word}"
    return Rule(
        "2D",
        text,
        shows,
        artificial=True,
        convention=convention,
        then=partial(_responses, five),
        contested=partial(_over_a_bid, five),
    )


def _responses(five: Strain, at: Position) -> Rules:
    fits = {other(five): length(other(five), 4), five: length(five, 3)}
    for major, fit in fits.items():
        yield sign_off(Call(4, major), fit & game_values(at, major) & ~slam_interest(at, major))
        shows = fit & invite_values(at, major) & ~game_values(at, major)
        yield Rule(Call(3, major), "Invites game", shows, Force.INVITE, then=partial(accepts_in, major))
    yield Rule(
        "2NT",
        "Asks for the shape",
        game_values(at) | slam_interest(at, five),
        Force.GAME,
        artificial=True,
        then=_shape,
    )
    yield sign_off(Call(2, other(five)), longer(other(five), five) & length(other(five), 3))
    for minor in MINORS:
        yield sign_off(Call(3, minor), length(minor, 6) & short(five))
    yield sign_off(Call(2, five))


def _over_a_bid(five: Strain, at: Position) -> Rules:
    for major, cards in ((other(five), 4), (five, 3)):
        if major not in at.their_suits:
            fit, game, call = length(major, cards), game_values(at, major), at.cheapest(major)
            yield sign_off(Call(4, major), fit & game & ~slam_interest(at, major))
            if call.level < 4:
                yield sign_off(call, fit & hcp(2 + 2 * call.level) & ~game, "Competes, with a fit")
    yield from penalty_double(at, hcp(9))


def _shape(at: Position) -> Rules:
    for minor in MINORS:
        yield Rule(
            Call(3, minor),
            f"Three or four {minor.word}",
            length(minor, 3),
            artificial=True,
            then=_picks_a_game,
        )
    yield Rule(
        "3S", "Two cards in each minor, and a maximum", maximum(at), artificial=True, then=_picks_a_game
    )
    yield Rule("3H", "Two cards in each minor, and a minimum", artificial=True, then=_picks_a_game)


def _picks_a_game(at: Position) -> Rules:
    for major in MAJORS:
        yield sign_off(Call(4, major), length(major, 8 - at.partner.length(major)) & ~slam_values(at, major))
    yield sign_off("3NT", ~slam_values(at))
