"""Drury: a passed hand's good raise of a major, in its original, reverse and two-way forms."""

from ..interrupted import over_a_raise
from ...vocabulary import (
    DIAMONDS, Call, Convention, Force, Position, Purpose, Rule, Rules, clubs, hcp, length, slam_interest,
    strength, support, switch,
)  # fmt: skip
from .natural_style import limit_raise, naturally
from ..sign_offs import passes

_THIRD_SEAT = ("P P 1S P", "P P 1H P")
DRURY = Convention("bidding_conventions/drury", "major_openings.drury.play", after=_THIRD_SEAT)
REVERSE_DRURY = Convention(
    "bidding_conventions/reverse_drury", "major_openings.drury.reverse", after=_THIRD_SEAT
)
TWO_WAY_DRURY = Convention(
    "bidding_conventions/two_way_drury", "major_openings.drury.two_d", after=_THIRD_SEAT
)
PROMISES_FIT = switch("major_openings.drury.fit", unset=True)
_NAMES = {TWO_WAY_DRURY: "Two-way Drury", REVERSE_DRURY: "Reverse Drury", DRURY: "Drury"}


def plays_drury(at: Position) -> bool:
    return any(map(at.plays, _NAMES))


@naturally("1M")
def drury(at: Position) -> Rules:
    convention = next(filter(at.plays, _NAMES), None) if at.me.passed_hand else None
    if convention is None:
        return
    major, name = at.opening.strain, _NAMES[convention]
    good = limit_raise(major, 4) | limit_raise(major, 3) | length(major, 3) & hcp(10, 12)
    if convention is TWO_WAY_DRURY:
        words = f"{name}: a good raise with four trumps"
        shows = good & length(major, 4)
        yield Rule(
            "2D",
            words,
            shows,
            artificial=True,
            convention=convention,
            agrees=major,
            then=answers,
            contested=over_a_raise,
        )
    words = f"{name}: a good raise, asking whether the opening was sound"
    yield Rule(
        "2C",
        words,
        good,
        artificial=True,
        convention=convention,
        agrees=major,
        then=answers,
        contested=over_a_raise,
    )
    if not at.card[PROMISES_FIT]:
        shows = hcp(10, 12) & length(major, 2, 2) & clubs(5)
        yield Rule(
            "2C",
            f"{name}: a maximum pass with clubs",
            shows,
            artificial=True,
            convention=convention,
            then=answers,
        )


def answers(at: Position) -> Rules:
    major = at.opening.strain
    worth_game, sound = strength(major)(16) & hcp(13), strength(major)(13) & hcp(12)
    if at.partner.length(major) >= 3:
        yield Rule(Call(4, major), Purpose.TO_PLAY, worth_game & ~slam_interest(at, major))
    if at.partner.last.strain is DIAMONDS:
        yield Rule(Call(2, major), "Drury answer: no interest in game", ~sound, Force.SIGN_OFF, then=passes)
        yield Rule(Call(3, major), "Drury answer: a sound opening", ~worth_game, Force.INVITE)
    elif at.plays(REVERSE_DRURY) or (at.plays(TWO_WAY_DRURY) and not at.plays(DRURY)):
        yield Rule(
            Call(2, major), "Reverse Drury answer: no interest in game", ~sound, Force.SIGN_OFF, then=passes
        )
        yield Rule("2D", "Reverse Drury answer: a sound opening", artificial=True, then=_opposite_sound)
    else:
        yield Rule("2D", "Drury answer: no interest in game", ~sound, artificial=True, then=_opposite_light)
        yield Rule(Call(2, major), "Drury answer: a sound opening", ~worth_game | hcp(0, 17))


def _opposite_sound(at: Position) -> Rules:
    major = at.opening.strain
    yield Rule(Call(4, major), "The best a passed hand can be", support(major, 4, 13))
    yield Rule(Call(3, major), "A maximum for Drury", support(major, 3, 12), Force.INVITE)
    yield Rule(Call(2, major), "A minimum for Drury")


def _opposite_light(at: Position) -> Rules:
    yield Rule(Call(2, at.opening.strain), Purpose.TO_PLAY, force=Force.SIGN_OFF, then=passes)
