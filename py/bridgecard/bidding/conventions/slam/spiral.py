"""Spiral: after opener raises responder's major, a relay asks for the trump length and the strength."""

from functools import partial

from ...vocabulary import (
    NT, PASS, Call, Convention, Force, Position, Priority, Purpose, Rule, Rules, Strain, after, game_values,
    invite_values, length, maximum, slam_interest,
)  # fmt: skip

SPIRAL = Convention(
    "bidding_conventions/spiral", "slam.spiral_cuebids.play", after=("1D P 1S P 2S P", "1C P 1H P 2H P")
)


@after("1m 1H 2H", "1x 1S 2S")
def spiral(at: Position) -> Rules:
    trumps = at.last_bid.strain
    if at.plays(SPIRAL) and all(step.is_natural_bid for step in at.our_steps):
        yield Rule(
            at.step(),
            "Spiral: asks how many trumps, and how strong",
            invite_values(at, trumps)
            & (length(trumps, 4, 4) | ~game_values(at, trumps) | slam_interest(at, trumps)),
            artificial=True,
            convention=SPIRAL,
            agrees=trumps,
            then=partial(_answers, trumps),
            priority=Priority.EARLY,
        )


def _answers(trumps: Strain, at: Position) -> Rules:
    good = maximum(at, trumps)
    for step, (four, strong) in enumerate(((False, False), (False, True), (True, False), (True, True)), 1):
        yield Rule(
            at.step(step),
            f"Spiral answer: {'four' if four else 'three'} trumps and a {'maximum' if strong else 'minimum'}",
            (length(trumps, 4) if four else length(trumps, 0, 3)) & (good if strong else ~good),
            Force.GAME if strong else Force.TAKEOUT,
            artificial=True,
            then=partial(_places, trumps, four),
        )


def _places(trumps: Strain, four: bool, at: Position) -> Rules:
    if not at.game_forced:
        stop = PASS if at.last_bid.strain is trumps else Call(3, trumps)
        yield Rule(stop, "No game opposite a minimum", ~game_values(at, trumps), Force.SIGN_OFF)
    if not four:
        yield Rule(
            "3NT", "To play, with no eight-card fit", length(trumps, 0, 4) & ~slam_interest(at), agrees=NT
        )
    yield Rule(Call(4, trumps), Purpose.TO_PLAY, priority=Priority.LATE)
