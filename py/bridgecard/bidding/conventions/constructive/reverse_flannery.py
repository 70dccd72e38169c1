"""Reverse Flannery responses to a minor: five spades and four hearts, weak or invitational."""

from ..interrupted import penalty_double
from ...vocabulary import (
    HEARTS, MAJORS, SPADES, Call, Convention, Force, Position, Purpose, Rule, Rules, game_values, hcp, hearts,
    invite_values, length, slam_interest, spades,
)  # fmt: skip
from .natural_style import naturally, responding_hcp
from ..sign_offs import passes

REVERSE_FLANNERY = Convention(
    "bidding_conventions/reverse_flannery",
    "two_level.reverse_flannery.two_h",
    "two_level.reverse_flannery.two_s",
    after=("1C P", "1D P"),
)


@naturally("1m")
def reverse_flannery(at: Position) -> Rules:
    if not at.plays(REVERSE_FLANNERY):
        return
    ticked = [at.card[on] for on in REVERSE_FLANNERY.switches]
    bids = (("2H", "weak", hcp(responding_hcp(at.card) - 1, 9)), ("2S", "invitational", hcp(10, 12)))
    for on, (call, words, range_) in zip(ticked, bids, strict=True):
        if on or not any(ticked):
            shows = spades(5, 5) & hearts(4, 5) & range_
            words = f"Reverse Flannery: both majors, {words}"
            yield Rule(
                call,
                words,
                shows,
                convention=REVERSE_FLANNERY,
                unexpected=True,
                then=_answers,
                contested=_over_a_bid,
            )


def _answers(at: Position) -> Rules:
    bid = at.partner.last.strain
    for major, fit in ((HEARTS, hearts(4)), (SPADES, spades(3))):
        yield Rule(
            Call(4, major),
            Purpose.TO_PLAY,
            fit & game_values(at, major) & ~slam_interest(at, major),
            agrees=major,
        )
        if at.cheapest(major).level == 3 and major is not bid:
            yield Rule(Call(3, major), Purpose.TO_PLAY, fit & ~game_values(at, major), Force.SIGN_OFF)
        else:
            yield Rule(
                Call(3, major),
                "Invites game",
                fit & invite_values(at, major) & ~game_values(at, major),
                Force.INVITE,
            )
    no_game = ~game_values(at)
    if bid is HEARTS:
        prefers = spades(3) & hearts(0, 3) | spades(2) & hearts(0, 2)
        yield Rule(
            "2S", "Preference for one of partner's suits", prefers & ~invite_values(at), Force.SIGN_OFF
        )
    yield Rule(
        at.cheapest(at.opening.strain),
        Purpose.TO_PLAY,
        length(at.opening.strain, 6) & length(bid, 0, 2) & no_game,
    )


def _over_a_bid(at: Position) -> Rules:
    for major in reversed(MAJORS):
        fit, game = length(major, 8 - at.partner.length(major)), game_values(at, major)
        yield Rule(Call(4, major), Purpose.TO_PLAY, fit & game & ~slam_interest(at, major), agrees=major)
        if at.cheapest(major).level < 4:
            shows = length(major, at.cheapest(major).level + 6 - at.partner.length(major)) & ~game
            yield Rule(
                at.cheapest(major), "Competes, with no interest in game", shows, Force.SIGN_OFF, then=passes
            )
    yield from penalty_double(at)
