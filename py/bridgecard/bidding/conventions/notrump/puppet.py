"""Puppet Stayman, over 1NT and 2NT."""

from functools import partial

from ..interrupted import penalty_double, places_the_contract, waits
from ...vocabulary import (
    COUNT, MAJORS, NT, PASS, Call, Convention, Force, Part, Position, Rule, Rules, game_values, hearts,
    length, longest_suit, other, pattern, slam_interest, spades,
)  # fmt: skip
from .continuations import NO_MAJOR, notrump_level, open_majors, sign_off, supports
from .slam_tries import slam_tries
from .stayman import BOTH_MAJORS, after_a_major, picks_a_major

PUPPET = Convention("bidding_conventions/puppet_stayman", "notrump.stayman.puppet_1nt", after=("1NT P",))
PUPPET_OVER_2NT = Part(PUPPET, "notrump.two_nt.puppet", after=("2NT P",))


def puppet(at: Position, call: Call, convention: Convention) -> Rules:
    """Over 1NT, a hand with a four-card major uses plain Stayman, so this asks only for five."""
    if convention is PUPPET_OVER_2NT:
        shape = (hearts(3, 4) | spades(3, 4)) & hearts(0, 4) & spades(0, 4) & ~pattern(4, 3, 3, 3)
        text = "Puppet Stayman: asks for a four- or five-card major"
    else:
        shape = (hearts(3, 3) | spades(3, 3)) & NO_MAJOR & ~pattern(4, 3, 3, 3) & longest_suit(0, 5)
        text = "Puppet Stayman: asks for a five-card major"
    yield Rule(
        call,
        text,
        shape & game_values(at, by=COUNT),
        Force.GAME,
        artificial=True,
        convention=convention,
        then=_answers,
        contested=_over_a_bid,
    )


def _answers(at: Position) -> Rules:
    for major in MAJORS:
        yield Rule(Call(3, major), f"Five {major.word}", length(major, 5), then=partial(after_a_major, major))
    if notrump_level(at) == 1:
        yield Rule("3D", "No five-card major", artificial=True, then=_no_fit)
    else:
        yield Rule(
            "3D", "A four-card major, but not five", hearts(4) | spades(4), artificial=True, then=_shows_major
        )
        yield Rule("3NT", "No four-card major", then=_no_fit)


def _over_a_bid(at: Position) -> Rules:
    for major in open_majors(at):
        if at.cheapest(major).level <= 4:
            then = partial(after_a_major, major) if at.cheapest(major).level == 3 else None
            yield Rule(at.cheapest(major), f"Five {major.word}", length(major, 5), then=then)
    yield from penalty_double(at)
    yield waits(at, "no five-card major", places_the_contract)


def _no_fit(at: Position) -> Rules:
    yield sign_off(PASS if at.last_bid.strain is NT else "3NT", ~slam_interest(at, by=COUNT))
    yield from slam_tries(at, gerber=False)


def _shows_major(at: Position) -> Rules:
    yield Rule("4D", "Both majors", BOTH_MAJORS, artificial=True, then=picks_a_major)
    for major in MAJORS:
        then = partial(supports, major, 4)
        yield Rule(Call(3, other(major)), f"Four {major.word}", length(major, 4), artificial=True, then=then)
    yield from _no_fit(at)
