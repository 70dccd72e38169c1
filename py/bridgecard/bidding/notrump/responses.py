"""Responding to a natural notrump bid: an opening, an overcall or a strong rebid."""

from ..vocabulary import (
    CLUBS,
    PASS,
    Call,
    Position,
    Rule,
    Rules,
    as_long,
    game_values,
    invite_values,
    length,
    other,
    slam_interest,
)
from .shared import (
    GAME,
    INVITE,
    about,
    chooses_game,
    game_only,
    invitation,
    open_majors,
    sign_off,
    supports,
)
from .slam_tries import slam_tries
from .stayman import STAYMAN, stayman
from .transfers import JACOBY, JACOBY_OVER_2NT, games_in_a_major, in_use, jacoby


def responses(at: Position) -> Rules:
    level = at.partner.last.level
    if level < 3:
        yield from games_in_a_major(at)
        if at.plays(STAYMAN):
            yield from stayman(at, Call(level + 1, CLUBS))
        yield from jacoby(at)
    yield from natural(at)


def natural(at: Position) -> Rules:
    level = at.partner.last.level
    for major in reversed(open_majors(at)):
        five = length(major, 5) & as_long(major, other(major))
        if level == 3:
            yield sign_off(Call(4, major), length(major, 6) & ~slam_interest(at, major))
        elif not in_use(at, JACOBY, JACOBY_OVER_2NT):
            yield Rule(
                Call(3, major),
                f"Five {major.word}",
                five & game_values(at),
                GAME,
                then=about(supports, major, 3),
            )
            yield sign_off(Call(2, major), five & ~invite_values(at))
    yield from slam_tries(at)
    if level == 1:
        yield Rule("2NT", "Invites game", invitation(at), INVITE, then=about(chooses_game, ()))
    yield sign_off("3NT", game_only(at))
    yield Rule(PASS, "No game in sight", ~(invite_values, game_values, slam_interest)[level - 1](at))
