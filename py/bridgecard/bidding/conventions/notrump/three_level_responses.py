"""Jumps to three of a suit opposite 1NT."""

from functools import partial

from ...vocabulary import (
    CLUBS, COUNT, DIAMONDS, HEARTS, MAJORS, MINORS, NT, PASS, All, Call, Force, Position, Rule, Rules, Strain,
    as_long, clubs, controls, diamonds, game_values, good_suit, hcp_in, hearts, invite_values, length, longer,
    longest, maximum, only_invites, other, short, slam_interest, spades, stopper, values,
)  # fmt: skip
from .minors import BOTH_MINORS, opposite_shortness, wants_more_than_3nt
from .continuations import NO_MAJOR, accepts_in, sign_off
from .uses import Use

FIVE_FIVE_MINORS = clubs(5) & diamonds(5)
FIVE_FIVE_MAJORS = hearts(5) & spades(5)


def natural_jump(at: Position, call: Call, use: Use) -> Rules:
    suit = call.strain
    six = length(suit, 6) & longest(suit) & (NO_MAJOR if suit.is_minor else length(other(suit), 0, 3))
    if use is Use.WEAK:
        yield sign_off(call, six & ~invite_values(at, by=COUNT))
    elif use is Use.INVITING:
        near = (
            only_invites(at, suit, by=COUNT)
            if suit.is_major
            else invite_values(at, by=COUNT) & ~game_values(at, by=COUNT)
            | (
                good_suit(suit)
                & values(at, NT, 22, "nearly the values to invite")
                & ~game_values(at, by=COUNT)
            )
        )
        yield Rule(
            call, f"Long {suit.word}, inviting game", six & near, Force.INVITE, then=partial(accepts_in, suit)
        )
    elif suit.is_minor:
        text = f"Long {suit.word}, with slam in mind"
        yield Rule(call, text, wants_more_than_3nt(at, suit), Force.GAME, then=partial(_likes, suit))
    else:
        shows = six & slam_interest(at, suit, by=COUNT)
        yield Rule(
            call,
            f"Long {suit.word}, with slam in mind",
            shows,
            Force.GAME,
            agrees=suit,
            then=partial(_likes, suit),
        )


def _likes(suit: Strain, at: Position) -> Rules:
    good = maximum(at) & length(suit, 3) | controls(6) & length(suit, 3)
    if suit.is_major:
        yield Rule(Call(4, suit), "No wish for slam", ~maximum(at), agrees=suit)
    else:
        yield Rule(Call(4, suit), "A fit and good cards", good, agrees=suit)
        yield Rule("3NT", "No wish for slam")


def two_suiter(at: Position, call: Call, use: Use) -> Rules:
    text = "Both minors" if use in (Use.WEAK_MINORS, Use.STRONG_MINORS) else "Both majors"
    if use is Use.WEAK_MINORS:
        shows, force = FIVE_FIVE_MINORS & ~invite_values(at, by=COUNT), Force.TAKEOUT
        yield Rule(call, f"{text}, weak", shows, force, artificial=True, then=_better_minor)
    elif use is Use.STRONG_MINORS:
        yield Rule(
            call,
            text,
            FIVE_FIVE_MINORS & game_values(at, by=COUNT),
            Force.GAME,
            artificial=True,
            then=_minor_or_notrump,
        )
    elif use is Use.INVITING_MAJORS:
        shows = FIVE_FIVE_MAJORS & only_invites(at, HEARTS, by=COUNT)
        yield Rule(call, text, shows, Force.INVITE, artificial=True, then=_better_major)
    else:
        yield Rule(
            call,
            text,
            FIVE_FIVE_MAJORS & game_values(at, HEARTS, by=COUNT),
            Force.GAME,
            artificial=True,
            then=_better_major,
        )


def _better_minor(at: Position) -> Rules:
    yield sign_off("3D", longer(DIAMONDS, CLUBS), "Prefers diamonds")
    yield sign_off(PASS if at.last_bid.strain is CLUBS else "3C", text="Prefers clubs")


def _minor_or_notrump(at: Position) -> Rules:
    held = All(*(stopper(major) & hcp_in(major)(3) for major in MAJORS))
    yield Rule("3NT", "Both majors are well held", held)
    for minor in MINORS:
        yield Rule(at.cheapest(minor), f"Prefers {minor.word}", as_long(minor, other(minor)), agrees=minor)


def _better_major(at: Position) -> Rules:
    for major in MAJORS:
        better, text = as_long(major, other(major)), f"Prefers {major.word}"
        if at.partner.force is Force.INVITE:
            yield sign_off(Call(4, major), better & (maximum(at) | length(major, 4)), f"{text}, and accepts")
            yield sign_off(
                PASS if at.last_bid.strain is major else Call(3, major), better, f"{text}, and declines"
            )
        else:
            yield Rule(Call(3, major), f"{text}, with a maximum", better & maximum(at), agrees=major)
            yield Rule(Call(4, major), text, better, agrees=major)


def splinter(at: Position, call: Call, use: Use) -> Rules:
    suit = other(call.strain) if use is Use.FRAGMENT else call.strain
    if suit.is_major:
        shape, minors = BOTH_MINORS & length(other(suit), 3 if use is Use.FRAGMENT else 2, 3), tuple(MINORS)
    else:
        shape, minors = hearts(3, 4) & spades(3, 4) & length(other(suit), 4, 6), (other(suit),)
    then = partial(_opposite_splinter, suit, minors)
    text = f"Splinter: short in {suit.word}"
    yield Rule(
        call, text, shape & short(suit) & game_values(at, by=COUNT), Force.GAME, artificial=True, then=then
    )


def _opposite_splinter(suit: Strain, minors: tuple[Strain, ...], at: Position) -> Rules:
    if suit.is_minor:
        for major in MAJORS:
            yield Rule(Call(3, major), f"Four {major.word}", length(major, 4))
    yield from opposite_shortness(suit, minors, at)
