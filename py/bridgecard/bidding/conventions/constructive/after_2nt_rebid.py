"""Conventions over opener's jump to 2NT: the Wolff sign-off, and new minor forcing."""

from ..interrupted import over_an_enquiry
from ...values import to_force_to_game, too_few_to_force
from ...vocabulary import (
    ANYTHING, CLUBS, HEARTS, MAJORS, PASS, SPADES, Call, Convention, Force, Position, Purpose, Rule, Rules,
    diamonds, hcp, hearts, length, other, spades, switch,
)  # fmt: skip
from .checkback import NEW_MINOR, place_contract
from .natural_style import naturally, responder_suit
from ..sign_offs import passes

WOLFF = Convention(
    "bidding_conventions/wolff_signoff",
    "other_conventions.wolff_signoff.play",
    after=("1D P 1S P 2NT P", "1C P 1H P 2NT P"),
)
NEW_MINOR_OVER_2NT = switch("other_conventions.new_minor_forcing.after_2nt_rebid")


@naturally("1x (X|1x)? 1x 2NT")
def enquiries(at: Position) -> Rules:
    mine, wolff = responder_suit(at), at.plays(WOLFF)
    if wolff:
        shows = hcp(0, too_few_to_force(at.partner.hcp[0])) & (
            length(mine, 5 if mine.is_major else 6) | diamonds(6)
        )
        words = "Wolff sign-off: asks for 3♦, to stop in a part-score"
        yield Rule("3C", words, shows, artificial=True, convention=WOLFF, then=_puppet)
    if at.card[NEW_MINOR_OVER_2NT] and mine.is_major:
        seeks = length(mine, 5, 5) | length(other(mine), 4) & length(mine, 4, 5)
        yield Rule(
            "3D" if wolff or at.opening.strain is CLUBS else "3C",
            "New minor forcing: asks about opener's majors",
            seeks
            & hcp(to_force_to_game(at.partner.hcp[0]))
            & (hearts(0, 2) if at.opening.strain is HEARTS else ANYTHING),
            Force.GAME,
            artificial=True,
            convention=NEW_MINOR,
            then=_answers,
            contested=over_an_enquiry,
        )


def _puppet(at: Position) -> Rules:
    yield Rule("3D", "As asked; partner may pass", force=Force.TAKEOUT, artificial=True, then=_sign_off)


def _sign_off(at: Position) -> Rules:
    mine = responder_suit(at)
    if mine.is_major:
        yield Rule(Call(3, mine), Purpose.TO_PLAY, length(mine, 5), Force.SIGN_OFF, then=passes)
    yield Rule(PASS, Purpose.TO_PLAY, diamonds(6))


def _answers(at: Position) -> Rules:
    theirs = responder_suit(at)
    for major in MAJORS:
        if major is theirs:
            yield Rule(Call(3, major), "Three-card support", length(major, 3), then=place_contract)
        elif major is not at.opening.strain:
            yield Rule(Call(3, major), f"Four {major.word}", length(major, 4), then=_after_other_major)
    yield Rule("3NT", "No major to show")


def _after_other_major(at: Position) -> Rules:
    if at.partner.last.strain is HEARTS:
        yield Rule("3S", "Five spades, and no heart fit", spades(5) & hearts(0, 3))
    yield from (rule for rule in place_contract(at) if rule.call != Call(3, SPADES))
