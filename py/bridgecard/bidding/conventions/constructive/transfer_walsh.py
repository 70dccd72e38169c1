"""Transfer responses to 1♣: 1♦ shows hearts, 1♥ spades, and 1♠ diamonds."""

from ...vocabulary import (
    DIAMONDS, HEARTS, SPADES, Call, Convention, Position, Purpose, Rule, Rules, as_long, clubs, diamonds, hcp,
    hearts, length, longer, spades,
)  # fmt: skip
from .natural_style import naturally, responder_suit, responding_values
from .minor_responses import NO_MAJOR

TRANSFER_WALSH = Convention(
    "bidding_conventions/transfer_walsh", "minor_openings.one_club.transfer_resp", after=("1C P",)
)


@naturally("1C")
def transfers(at: Position) -> Rules:
    if not at.plays(TRANSFER_WALSH):
        return
    long_diamonds = diamonds(5) & longer(DIAMONDS, HEARTS) & longer(DIAMONDS, SPADES)
    for call, suit, shape in (
        (
            "1S",
            DIAMONDS,
            long_diamonds & (NO_MAJOR | hcp(12)) | diamonds(4) & NO_MAJOR & clubs(0, 4) & hcp(16),
        ),
        ("1H", SPADES, spades(4) & longer(SPADES, HEARTS) | spades(5) & as_long(SPADES, HEARTS)),
        ("1D", HEARTS, hearts(4)),
    ):
        shows = responding_values(at) & shape
        yield Rule(
            call,
            f"Transfer response: shows {suit.word}",
            shows,
            purpose=Purpose.STANDS_FOR_A_SUIT,
            artificial=True,
            convention=TRANSFER_WALSH,
        )


@naturally("1C 1D|1H")
def acceptance(at: Position) -> Rules:
    """Opener's other rebids are those after a natural response."""
    if at.partner.used(TRANSFER_WALSH):
        major = responder_suit(at)
        yield Rule(
            Call(1, major), "Completes the transfer with three cards", length(major, 3, 3) & hcp(0, 17)
        )
