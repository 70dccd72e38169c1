"""BART: after 1♥ or 1♠, 1NT and 2♣, responder's better hands go through an artificial 2♦."""

from ...vocabulary import (
    HEARTS, PASS, Call, Condition, Convention, Force, Position, Priority, Rule, Rules, Strain, clubs,
    diamonds, hcp, length,
)  # fmt: skip
from .natural_style import naturally

BART = Convention("bidding_conventions/bart", after=("1S P 1NT P 2C P", "1H P 1NT P 2C P"))
_CLUB_RAISE = clubs(5) & hcp(10, 12)
_DIAMONDS = diamonds(6) & hcp(0, 9)


def _good_preference(major: Strain) -> Condition:
    return length(major, 2, 2) & hcp(9, 10)


@naturally("1M 1NT 2C")
def bart(at: Position) -> Rules:
    if not at.plays(BART):
        return
    major = at.opening.strain
    shows = length(major, 0, 2) & (_CLUB_RAISE | _DIAMONDS | _good_preference(major))
    words = "BART: a good club raise, a good preference, or long diamonds"
    yield Rule("2D", words, shows, artificial=True, convention=BART, then=_relay, priority=Priority.EARLY)
    shows = clubs(5) & hcp(8, 9) & length(major, 0, 1)
    yield Rule("3C", "A courtesy raise, weaker than through BART", shows, convention=BART)


def _relay(at: Position) -> Rules:
    yield Rule("2NT", "Too strong to stop in a part-score", hcp(17), Force.GAME)
    hearts = at.opening.strain is HEARTS
    yield Rule("2H", "BART: waits to hear which", artificial=not hearts, unexpected=hearts, then=_which)


def _which(at: Position) -> Rules:
    major = at.opening.strain
    yield Rule("3C", "A good raise in clubs", _CLUB_RAISE, Force.INVITE)
    yield Rule("3D", "Long diamonds, to play", _DIAMONDS, Force.SIGN_OFF)
    if major is not HEARTS:
        yield Rule(Call(2, major), "A good preference", _good_preference(major))
    else:
        yield Rule(PASS, "A good preference", _good_preference(major))
