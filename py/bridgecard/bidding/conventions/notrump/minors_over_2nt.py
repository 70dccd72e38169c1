"""Minor suits opposite 2NT."""

import re
from functools import partial

from ...vocabulary import (
    CLUBS, COUNT, DIAMONDS, MAJORS, MINORS, Agreements, Call, Either, Force, Position, Rule, Rules, Setting,
    Strain, as_long, controls, length, maximum, other, short, slam_interest, switch, text,
)  # fmt: skip
from .minors import BOTH_MINORS, MINOR_TRANSFERS, minor_stayman, wants_more_than_3nt
from .uses import THREE_S, Use, say_use


def _read_three_spades(written: str) -> Use | None:
    readings = (
        (r"relay|3\s*n", Use.THREE_NOTRUMP),
        (r"mss|stayman|minors", Use.MINOR_STAYMAN),
        (r"club|♣", Use.TO_CLUBS),
    )
    return next((use for pattern, use in readings if re.search(pattern, written, re.I)), None)


WRITTEN: Setting[Use | None] = text("notrump.two_nt.three_s_desc", _read_three_spades, None, say_use)
RELAY = switch("notrump.two_nt.three_s")
SLAM_TRY = switch("notrump.two_nt.minor_slam_try")
ASKS = switch("notrump.two_nt.minor_stayman")
TRANSFERS = switch("notrump.two_nt.minor_transfers")
TO_CLUBS = switch("notrump.two_nt.transfer_3s_clubs")
TO_DIAMONDS = switch("notrump.two_nt.transfer_4c_diamonds")


def _three_spades(card: Agreements) -> Use | None:
    if card[TO_CLUBS] or card[TRANSFERS]:
        return Use.TO_CLUBS
    if card[ASKS]:
        return Use.MINOR_STAYMAN
    return card[WRITTEN] or (Use.THREE_NOTRUMP if card[RELAY] or card[SLAM_TRY] else None)


def minor_suits(at: Position) -> Rules:
    use = _three_spades(at.card)
    if use is Use.MINOR_STAYMAN:
        yield from minor_stayman(at, THREE_S)
    elif use is Use.THREE_NOTRUMP:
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
    elif use is Use.TO_CLUBS:
        yield _transfer(at, THREE_S, CLUBS)
    if at.card[TO_DIAMONDS] or at.card[TRANSFERS]:
        yield _transfer(at, Call(4, CLUBS), DIAMONDS)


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
