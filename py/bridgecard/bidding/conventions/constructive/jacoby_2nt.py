"""Jacoby 2NT, with the original answers or the modified ones."""

from functools import partial

from ..interrupted import over_a_raise
from ...vocabulary import (
    NO_LIMIT, Call, Convention, Force, Position, Rule, Rules, Strain, good_suit, hcp, length, short,
    slam_interest, support_points,
)  # fmt: skip
from .major_responses import HIGH_2NT, LOW_2NT
from .natural_style import game_raise, ladder, naturally, others
from .splinters import working_points

JACOBY = Convention(
    "bidding_conventions/jacoby_2nt", "major_openings.jacoby_2nt.play", after=("1S P", "1H P")
)
MODIFIED = Convention(
    "bidding_conventions/modified_jacoby_2nt", "major_openings.jacoby_2nt.modified", after=("1S P", "1H P")
)


@naturally("1M")
def jacoby_2nt(at: Position) -> Rules:
    modified = at.plays(MODIFIED)
    if (modified or at.plays(JACOBY)) and not at.me.passed_hand:
        major, low = at.opening.strain, at.card[LOW_2NT] or 0
        yield Rule(
            "2NT",
            f"{'Modified ' if modified else ''}Jacoby 2NT: a raise to game or more",
            game_raise(major, 4) & hcp(low, max(low, at.card[HIGH_2NT] or NO_LIMIT)),
            Force.GAME,
            artificial=True,
            convention=MODIFIED if modified else JACOBY,
            agrees=major,
            then=_modified_answers if modified else _answers,
            contested=over_a_raise,
        )


def _tiers(at: Position) -> tuple[int, int]:
    """Where a medium hand starts, and a strong one."""
    return (14, 15) if at.derived(ladder).limited else (15, 18)


def _second_suits(major: Strain) -> Rules:
    for suit in others(major):
        if suit < major:
            shows = length(suit, 5) & good_suit(suit)
            yield Rule(
                Call(4, suit), "Jacoby 2NT answer: a good second suit", shows, Force.ROUND, artificial=True
            )


def _answers(at: Position) -> Rules:
    major, (medium, strong) = at.opening.strain, _tiers(at)
    yield from _second_suits(major)
    for suit in reversed(others(major)):
        yield Rule(
            Call(3, suit),
            f"Jacoby 2NT answer: short in {suit.word}",
            short(suit),
            artificial=True,
            then=partial(_opposite_short, suit),
        )
    yield Rule(
        Call(3, major),
        "Jacoby 2NT answer: strong, with no singleton",
        hcp(strong) | hcp(strong - 2) & length(major, 6),
    )
    yield Rule("3NT", "Jacoby 2NT answer: extra values, with no singleton", hcp(medium), artificial=True)
    yield Rule(Call(4, major), "Jacoby 2NT answer: a minimum, with no singleton")


def _opposite_short(suit: Strain, at: Position) -> Rules:
    major, words = at.opening.strain, "A minimum, or values wasted opposite the singleton"
    wasted = working_points(major, suit)(0, 11) & hcp(0, 15)
    yield Rule(Call(4, major), words, wasted | ~slam_interest(at, major))


def _shortness_steps(major: Strain) -> Rules:
    for call, suit in zip(("3H", "3S", "3NT"), reversed(others(major)), strict=True):
        yield Rule(
            call,
            f"Modified Jacoby answer: short in {suit.word}",
            short(suit),
            artificial=True,
            then=partial(_opposite_short, suit),
        )


def _modified_answers(at: Position) -> Rules:
    major, (medium, _) = at.opening.strain, _tiers(at)
    yield from _second_suits(major)
    yield Rule(
        "3C", "Modified Jacoby answer: any minimum", hcp(0, medium - 1), artificial=True, then=_ask_again
    )
    yield from _shortness_steps(major)
    yield Rule("3D", "Modified Jacoby answer: extra values, with no singleton", artificial=True)


def _ask_again(at: Position) -> Rules:
    major = at.opening.strain
    keen = support_points(major)(17)
    yield Rule("3D", "Modified Jacoby: asks for a singleton", keen, artificial=True, then=_minimum_answers)
    yield Rule(Call(4, major), "No slam opposite a minimum", force=Force.SIGN_OFF)


def _minimum_answers(at: Position) -> Rules:
    yield from _shortness_steps(at.opening.strain)
    yield Rule(Call(4, at.opening.strain), "Modified Jacoby answer: no singleton")
