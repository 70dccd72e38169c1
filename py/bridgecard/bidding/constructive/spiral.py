"""Spiral: after a raise that may be on three cards, 2NT asks for the number of trumps and the strength."""

from ..vocabulary import (
    ANYTHING,
    DIAMONDS,
    HEARTS,
    NT,
    PASS,
    SPADES,
    Call,
    Convention,
    Force,
    Position,
    Rule,
    Rules,
    game_in,
    game_values,
    hcp,
    invite_values,
    length,
    slam_interest,
    support_points,
)
from .methods import naturally, obey, responder_suit

SPIRAL = Convention("bidding_conventions/spiral", after=("1D P 1S P 2S P", "1C P 1H P 2H P"))


@naturally("1m 1H 2H", "1m 1S 2S")
def spiral(at: Position) -> Rules:
    if at.plays(SPIRAL):
        trumps = responder_suit(at)
        shows = length(trumps, 4, 4) & hcp(10) & invite_values(at, trumps)
        words = "Spiral: asks how many trumps, and how good a hand"
        yield Rule("2NT", words, shows, artificial=True, convention=SPIRAL, then=_answers)


def _answers(at: Position) -> Rules:
    trumps = responder_suit(at)
    four, top = length(trumps, 4), hcp(13) & support_points(trumps)(14)
    for call, words, shows in (
        ("3S", "four trumps, and a maximum", four & top),
        ("3H", "four trumps, and a minimum", four),
        ("3D", "three trumps, and a maximum", top),
        ("3C", "three trumps, and a minimum", ANYTHING),
    ):
        stop = call == "3H" and trumps is HEARTS
        yield Rule(call, f"Spiral answer: {words}", shows, artificial=not stop, unexpected=stop, then=_place)


def _place(at: Position) -> Rules:
    trumps, answer = responder_suit(at), at.partner.last.strain
    strain = trumps if answer.is_major else NT
    enough = ANYTHING if answer in (DIAMONDS, SPADES) else game_values(at, strain)
    yield Rule(game_in(strain), "To play", enough & ~slam_interest(at, strain), agrees=strain)
    if enough is not ANYTHING:
        yield Rule(
            PASS if answer is trumps else Call(3, trumps),
            "Only an invitation",
            ~enough,
            Force.SIGN_OFF,
            then=obey,
        )
