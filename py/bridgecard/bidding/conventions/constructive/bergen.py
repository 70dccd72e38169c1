"""Bergen raises either way round, and the flat raise to 3NT."""

from ..interrupted import over_a_raise
from ...vocabulary import (
    CLUBS, PASS, Call, Convention, Force, Position, Purpose, Rule, Rules, balanced, game_values, hcp, honours,
    length, maximum, number, only_game, only_invites, pattern, slam_interest, support_points,
)  # fmt: skip
from .major_responses import weak_jump_raise
from .natural_style import limit_raise, naturally
from .written import BERGEN_NOTES, BERGEN_RANGES, OTHER_MAJOR_RAISES
from ..sign_offs import passes

_AFTER = ("1S P", "1H P")
BERGEN = Convention("bidding_conventions/bergen_raises", "major_openings.bergen_raises.play", after=_AFTER)
REVERSE_BERGEN = Convention(
    "bidding_conventions/reverse_bergen_raises", "major_openings.bergen_raises.reverse", after=_AFTER
)
FLAT_RAISE = Convention("bidding_conventions/picture_3nt", "major_openings.three_nt_raise.play", after=_AFTER)
FLAT_LOW = number("major_openings.three_nt_raise.range_min")
FLAT_HIGH = number("major_openings.three_nt_raise.range_max")


@naturally("1M")
def bergen_raises(at: Position) -> Rules:
    ranges = at.card[OTHER_MAJOR_RAISES].bergen or at.card[BERGEN_NOTES].bergen
    if at.plays(REVERSE_BERGEN):
        ranges = ranges if ranges and ranges[0] > ranges[1] else BERGEN_RANGES[::-1]
    elif at.plays(BERGEN):
        ranges = ranges or BERGEN_RANGES
    if not ranges or at.me.passed_hand:
        return
    major = at.opening.strain
    convention, name = (REVERSE_BERGEN, "Reverse Bergen") if ranges[0] > ranges[1] else (BERGEN, "Bergen")
    (low, high), (least, _) = sorted(ranges)
    mixed, limit = ("3D", "3C") if convention is REVERSE_BERGEN else ("3C", "3D")
    for call, words, shows in (
        (limit, "a limit raise", limit_raise(major, 4) & (hcp(least) | support_points(major)(least + 1))),
        (
            mixed,
            "a constructive raise",
            length(major, 4) & hcp(low, max(high, least - 1)) & ~pattern(4, 3, 3, 3),
        ),
    ):
        shows &= length(major, 4, 4) | balanced | hcp(10)
        words = f"{name}: {words} with four trumps"
        yield Rule(
            call,
            words,
            shows,
            artificial=True,
            convention=convention,
            agrees=major,
            then=_answers,
            contested=over_a_raise,
        )
    yield weak_jump_raise(at, major, low - 1, convention)


def _answers(at: Position) -> Rules:
    major = at.opening.strain
    yield Rule(Call(4, major), Purpose.TO_PLAY, only_game(at, major))
    if at.partner.last.strain is CLUBS:
        words = "Bergen game try: bid game with a maximum"
        yield Rule("3D", words, only_invites(at, major), artificial=True, then=_after_try)
    yield Rule(Call(3, major), "Not enough for game", ~game_values(at, major), Force.SIGN_OFF, then=passes)


def _after_try(at: Position) -> Rules:
    major = at.opening.strain
    yield Rule(Call(4, major), "Accepts the game try", maximum(at, major))
    yield Rule(Call(3, major), "Declines the game try", force=Force.SIGN_OFF, then=passes)


@naturally("1M")
def flat_raise(at: Position) -> Rules:
    if not at.plays(FLAT_RAISE) or at.me.passed_hand:
        return
    major, low = at.opening.strain, at.card[FLAT_LOW] or 13
    if not at.card.sets(FLAT_RAISE.switches[0]):
        shows = balanced & length(major, 4) & honours(major, 3)(2) & hcp(12, 15)
        words = "Picture 3NT: a balanced raise to game, with good trumps"
        yield Rule(
            "3NT",
            words,
            shows,
            Force.GAME,
            artificial=True,
            convention=FLAT_RAISE,
            agrees=major,
            then=_back_to_trumps,
        )
    else:
        shows = pattern(4, 3, 3, 3) & hcp(low, max(low, at.card[FLAT_HIGH] or low + 2))
        words = "3NT raise: a flat hand with support, offering a choice of games"
        yield Rule(
            "3NT", words, shows, convention=FLAT_RAISE, agrees=major, unexpected=True, then=_choice_of_games
        )


def _choice_of_games(at: Position) -> Rules:
    major = at.opening.strain
    yield Rule(PASS, "Balanced too", balanced & ~slam_interest(at))
    yield Rule(Call(4, major), "Prefers the major", ~slam_interest(at, major))


def _back_to_trumps(at: Position) -> Rules:
    major = at.opening.strain
    yield Rule(Call(4, major), "No interest in slam", ~slam_interest(at, major))
