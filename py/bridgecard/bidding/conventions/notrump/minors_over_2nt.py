"""Minor suits opposite 2NT."""

from functools import partial

from ...vocabulary import (
    CLUBS, COUNT, DIAMONDS, MAJORS, MINORS, Call, Condition, Either, Force, Position, Rule, Rules, Strain,
    as_long, controls, length, maximum, other, short, slam_interest, topic,
)  # fmt: skip
from .minors import BOTH_MINORS, MINOR_TRANSFERS, minor_stayman, wants_more_than_3nt
from .uses import THREE_S

THREE_SPADES = topic("three_spades_over_2nt")
FOUR_CLUBS = topic("four_clubs_over_2nt")


def minor_suits(at: Position) -> Rules:
    use = at.card[THREE_SPADES]
    if use == "minor_stayman":
        yield from minor_stayman(at, THREE_S)
    elif use == "three_notrump":
        shows = Either(
            BOTH_MINORS & slam_interest(at, by=COUNT), *(wants_more_than_3nt(at, minor) for minor in MINORS)
        )
        then = _relays
        yield Rule(
            "3S",
            "Relay to 3NT: a slam try in one minor or both",
            shows,
            Force.GAME,
            artificial=True,
            then=then,
        )
    elif use == "to_clubs":
        yield _transfer(at, THREE_S, CLUBS)
    if at.card[FOUR_CLUBS] == "to_diamonds":
        yield _transfer(at, Call(4, CLUBS), DIAMONDS)


def without_a_transfer(at: Position) -> Condition:
    """A slam try in a long minor for which the card has no bid, and which so starts with Stayman."""
    use = at.card[THREE_SPADES]
    has_a_bid = {
        CLUBS: use in ("three_notrump", "to_clubs"),
        DIAMONDS: use == "three_notrump" or at.card[FOUR_CLUBS] == "to_diamonds",
    }
    long = Either(*(wants_more_than_3nt(at, minor) for minor in MINORS if not has_a_bid[minor]))
    return long & ~BOTH_MINORS if use == "minor_stayman" else long


def _transfer(at: Position, call: Call, minor: Strain) -> Rule:
    text, shows = f"Transfer to {minor.word}, with slam in mind", wants_more_than_3nt(at, minor)
    then = partial(_completes, minor)
    return Rule(call, text, shows, Force.GAME, artificial=True, convention=MINOR_TRANSFERS, then=then)


def _completes(minor: Strain, at: Position) -> Rules:
    yield Rule("3NT", f"No liking for {minor.word}", length(minor, 0, 2) & ~maximum(at))
    yield Rule(Call(4, minor), "Completes the transfer", force=Force.GAME, agrees=minor)


def _relays(at: Position) -> Rules:
    yield Rule("3NT", "As partner asked", artificial=True, then=_shows_minors)


def _shows_minors(at: Position) -> Rules:
    for minor in MINORS:
        yield Rule(Call(4, minor), f"A slam try in {minor.word}", length(minor, 6), Force.GAME, agrees=minor)
    for major in MAJORS:
        shows = BOTH_MINORS & short(major)
        yield Rule(
            Call(4, major), f"Both minors, short in {major.word}", shows, artificial=True, then=_picks_a_minor
        )
    yield Rule("4NT", "Both minors, with no singleton", BOTH_MINORS, artificial=True, then=_picks_a_minor)


def _picks_a_minor(at: Position) -> Rules:
    for minor in MINORS:
        better = as_long(minor, other(minor))
        yield Rule(
            Call(6, minor), "A fit and good cards", better & length(minor, 4) & controls(7), agrees=minor
        )
        yield Rule(Call(5, minor), f"Prefers {minor.word}", better, agrees=minor)
