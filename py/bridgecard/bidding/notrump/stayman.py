"""Stayman over 1NT."""

from ..vocabulary import (
    MAJORS,
    Call,
    Convention,
    Position,
    Rule,
    Rules,
    after,
    hearts,
    invite_values,
    length,
    spades,
)

STAYMAN = Convention("bidding_conventions/stayman", "notrump.stayman.play", after=("1NT P",))


@after("1NT")
def stayman(at: Position) -> Rules:
    if at.plays(STAYMAN):
        shows = invite_values(at) & (hearts(4, 4) | spades(4, 4))
        yield Rule(
            "2C", "Stayman: asks for a major", shows, artificial=True, convention=STAYMAN, then=answers
        )


def answers(at: Position) -> Rules:
    for major in MAJORS:
        yield Rule(Call(2, major), f"Four {major.word}", length(major, 4))
    yield Rule("2D", "No four-card major", artificial=True)
