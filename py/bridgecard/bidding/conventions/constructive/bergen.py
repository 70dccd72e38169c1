"""Bergen raises either way round, and the flat raise to 3NT."""

from bridgecard.notation.calls import calls_at
from bridgecard.notation.ranges import range_at
from bridgecard.notation.tokens import MARKS, word_at, words as words_of

from ..interrupted import over_a_raise
from ...vocabulary import (
    ANYTHING, CLUBS, HEARTS, PASS, Agreements, Call, Convention, Force, Position, Purpose, Rule, Rules,
    Setting, Strain, balanced, game_values, hcp, honours, length, maximum, number, only_game, only_invites,
    pattern, shortest_suit, slam_interest, spades, support_points, text, topic,
)  # fmt: skip
from .major_responses import JUMP_RAISE, mixed_raise, weak_jump_raise
from .natural_style import limit_raise, naturally
from ..sign_offs import passes

_AFTER = ("1S P", "1H P")
BERGEN = Convention("bidding_conventions/bergen_raises", "major_openings.bergen_raises.play", after=_AFTER)
REVERSE_BERGEN = Convention(
    "bidding_conventions/reverse_bergen_raises", "major_openings.bergen_raises.reverse", after=_AFTER
)
FLAT_RAISE = Convention("bidding_conventions/picture_3nt", "major_openings.three_nt_raise.play", after=_AFTER)
FLAT_LOW = number("major_openings.three_nt_raise.range_min")
FLAT_HIGH = number("major_openings.three_nt_raise.range_max")
THREE_CLUBS = topic("three_of_a_minor_over_a_major")

Ranges = tuple[tuple[int, int], ...]
"""The points shown by 3♣ and by 3♦."""
USUAL: Ranges = ((7, 9), (10, 12))


def _read_ranges(written: str) -> Ranges | None:
    """As in "3♣ = 7-9, 3♦ = 10-12"."""
    found, ranges = words_of(written), {}
    for start in range(len(found)):
        calls, end = calls_at(found, start)
        end += word_at(found, end) in MARKS
        if calls and (here := range_at(found, end)):
            low, high = here[0].within(0, 37)
            if 5 <= low < high <= 13:
                ranges[str(calls[0])] = low, high
    return (ranges["3C"], ranges["3D"]) if ranges.keys() >= {"3C", "3D"} else None


def _say_ranges(ranges: Ranges) -> str:
    return "Bergen raises, 3♣ {}–{} and 3♦ {}–{}".format(*ranges[0], *ranges[1])


WRITTEN: list[Setting[Ranges]] = [
    text(f"major_openings.{line}", _read_ranges, (), _say_ranges)
    for line in ("art_raises_other", "bergen_raises_notes")
]


def bergen_ranges(card: Agreements) -> Ranges:
    """Nothing if they are not played. Where no box speaks of them, written ranges are enough."""
    written = card[WRITTEN[0]] or card[WRITTEN[1]]
    if card.plays(REVERSE_BERGEN):
        return written if written and written[0] > written[1] else USUAL[::-1]
    if card.plays(BERGEN):
        return written or USUAL
    return () if card[THREE_CLUBS] or card.sets(BERGEN.switches[0]) else written


@naturally("1M")
def bergen_raises(at: Position) -> Rules:
    ranges = bergen_ranges(at.card)
    if not ranges or at.me.passed_hand:
        return
    major = at.opening.strain
    convention, name = (REVERSE_BERGEN, "Reverse Bergen") if ranges[0] > ranges[1] else (BERGEN, "Bergen")
    (low, high), (least, _) = sorted(ranges)
    mixed, limit = ("3D", "3C") if convention is REVERSE_BERGEN else ("3C", "3D")
    yield from _jump_raise(at, major, low - 1, convention)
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


def _jump_raise(at: Position, major: Strain, weak_up_to: int, convention: Convention) -> Rules:
    """Weak, unless the card says otherwise. Then it takes hands that 3♣ and 3♦ do not describe."""
    jump = Call(3, major)
    if at.card[JUMP_RAISE] == "inviting":
        shows = limit_raise(major, 3) & length(major, 3, 3) & (spades(0, 3) if major is HEARTS else ANYTHING)
        yield Rule(jump, "Limit raise", shows, Force.INVITE, agrees=major)
    elif at.card[JUMP_RAISE] == "mixed":
        shows = length(major, 4, 4) & shortest_suit(0, 1) & mixed_raise(major)
        yield Rule(
            jump, "Mixed raise: a single raise with an extra trump", shows, agrees=major, unexpected=True
        )
    else:
        yield weak_jump_raise(at, major, weak_up_to, convention)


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
