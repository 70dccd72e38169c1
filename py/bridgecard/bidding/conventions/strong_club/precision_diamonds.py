"""Precision's diamond openings: the catch-all 1♦ and the three-suited 2♦."""

from ..constructive.natural_style import opening_hcp, responding_hcp
from ..preempts.two_bid_kinds import TWO_BIDS, Kind
from ..systems import is_precision
from ...vocabulary import (
    DIAMONDS, DOUBLE, HEARTS, MAJORS, PASS, SPADES, Agreements, Call, Convention, Force, Position, Priority,
    Purpose, Rule, Rules, after, as_long, balanced, clubs, diamonds, game_values, hcp, hearts, invite_values,
    length, longer, maximum, other, slam_interest, spades, switch,
)  # fmt: skip
from ..preempts.two_bids import kinds

PRECISION_2D = Convention("bidding_conventions/precision_2d", "two_level.precision_2d.play", after=("",))
FORCING_1D = switch("minor_openings.one_diamond.art_forcing")
THREE_SUITED = diamonds(0, 1) & clubs(4, 5) & hearts(3, 4) & spades(3, 4)


def _is_three_suited(card: Agreements) -> bool:
    """Precision plays it unless the card has another use for the bid."""
    if card.plays(PRECISION_2D) or card.sets(PRECISION_2D.switches[0]) or not is_precision(card):
        return card.plays(PRECISION_2D)
    kind = card.derived(kinds).get(DIAMONDS)
    return kind in (None, Kind.ELSEWHERE) or (kind is Kind.WEAK and not card.sets(TWO_BIDS[DIAMONDS].meaning))


def two_diamonds(at: Position) -> Rules:
    if not at.calls and at.card.derived(_is_three_suited):
        shows = hcp(*TWO_BIDS[DIAMONDS].range(at.card, 11, 15)) & hcp(10, 17) & THREE_SUITED
        text = "Precision 2♦: three-suited, short in diamonds"
        yield Rule(
            "2D",
            text,
            shows,
            Force.TAKEOUT,
            artificial=True,
            convention=PRECISION_2D,
            then=_responses,
            contested=_over_a_bid,
        )


def _responses(at: Position) -> Rules:
    yield Rule(
        PASS, "Long diamonds, and no game", diamonds(6) & hearts(0, 3) & spades(0, 3) & ~invite_values(at)
    )
    for major in MAJORS:
        shows = (
            length(major, 5)
            & as_long(major, other(major))
            & game_values(at, major)
            & ~slam_interest(at, major)
        )
        yield Rule(Call(4, major), Purpose.TO_PLAY, shows, Force.SIGN_OFF)
    yield Rule(
        "2NT",
        "Asks for shape and strength",
        invite_values(at) & hcp(9) | hcp(11),
        artificial=True,
        then=_answers,
    )
    yield Rule("2S", Purpose.TO_PLAY, spades(4) & longer(SPADES, HEARTS), Force.SIGN_OFF)
    yield Rule("2H", Purpose.TO_PLAY, hearts(4), Force.SIGN_OFF)
    yield Rule("3C", Purpose.TO_PLAY, clubs(4), Force.SIGN_OFF)
    yield Rule("2H", Purpose.TO_PLAY, as_long(HEARTS, SPADES), Force.SIGN_OFF)
    yield Rule("2S", Purpose.TO_PLAY, force=Force.SIGN_OFF)


def _answers(at: Position) -> Rules:
    good = maximum(at)
    yield Rule("3C", "Any minimum", ~good, artificial=True, then=_opposite_a_minimum)
    yield Rule(
        "3D", "A maximum, with four cards in each major", hearts(4) & spades(4), Force.GAME, artificial=True
    )
    for major in MAJORS:
        yield Rule(
            Call(3, major), f"A maximum, with four {major.word} and five clubs", length(major, 4), Force.GAME
        )


def _opposite_a_minimum(at: Position) -> Rules:
    for major in MAJORS:
        shows = length(major, 4) & as_long(major, other(major)) & ~game_values(at, major)
        yield Rule(Call(3, major), "No game opposite a minimum", shows, Force.SIGN_OFF)
    for major in MAJORS:
        shows = length(major, 5) & as_long(major, other(major)) & ~slam_interest(at, major)
        yield Rule(Call(4, major), Purpose.TO_PLAY, shows, agrees=major)
    words = "Asks for a four-card major"
    yield Rule("3D", words, hearts(4) | spades(4), Force.GAME, artificial=True, then=_shows_a_major)
    yield Rule("3NT", Purpose.TO_PLAY, hearts(0, 3) & spades(0, 3) & ~slam_interest(at))


def _shows_a_major(at: Position) -> Rules:
    for major in MAJORS:
        yield Rule(Call(3, major), f"Four {major.word}", length(major, 4))


def _over_a_bid(at: Position) -> Rules:
    theirs = at.last_bid.strain
    if theirs in at.their_suits:
        yield Rule(DOUBLE, Purpose.PENALTIES, hcp(9) & length(theirs, 5 if theirs is DIAMONDS else 4))


def one_diamond(at: Position) -> Rules:
    if not at.calls and is_precision(at.card):
        least = opening_hcp(at.card)
        enough = hcp(max(least, 12), 15) | hcp(least, 15) & (~balanced | diamonds(5))
        text = "Limited, with no five-card major; the diamonds may be short"
        shape = hearts(0, 4) & spades(0, 4)
        yield Rule("1D", text, enough & shape, unexpected=True, priority=Priority.LATE)


@after("1D")
def forced_responses(at: Position) -> Rules:
    """Where the card makes 1♦ forcing, the hands that would have passed bid their longer major."""
    if at.card[FORCING_1D] and not at.contested:
        weak, text = hcp(0, responding_hcp(at.card) - 1), "Forced: the longer major of a weak hand"
        yield Rule("1S", text, weak & longer(SPADES, HEARTS), Force.ROUND)
        yield Rule("1H", text, weak, Force.ROUND)
