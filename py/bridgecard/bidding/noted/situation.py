"""The words of a line that only the auction can settle: its suits, what is enough, and whether it applies."""

from bridgecard.notation.hands.tree import Aim, Description, Which
from bridgecard.notes.model import Line

from ..conventions.interrupted import trump_tricks
from ..engine.language.described import Suits, suits_of
from ..values import HALF_THE_POINTS, TRICKS, Reckoning
from ..vocabulary import (
    NT, SUITS, Condition, Position, Strain, game_values, grand_values, invite_values, length, maximum,
    slam_interest, slam_values, values,
)  # fmt: skip

_VALUES = {
    "to_invite": invite_values,
    "for_game": game_values,
    "to_try_for_slam": slam_interest,
    "for_slam": slam_values,
    "for_a_grand_slam": grand_values,
}


def suits_at(at: Position, line: Line) -> Suits:
    """What the calls have shown overrules their face value."""
    settled = {
        Which.PARTNERS: at.partner.suits[-1] if at.partner.suits else None,
        Which.THEIRS: at.their_suits[-1] if at.their_suits else None,
        Which.TRUMPS: at.trumps,
        **dict(zip((Which.OWN, Which.OWN_SECOND), at.me.suits, strict=False)),
    }
    known = {which: suit for which, suit in settled.items() if suit is not None}
    return {**suits_of(line.call, {}, at.calls), **known, **suits_of(line.call, line.suits)}


def enough(at: Position, name: str, strain: Strain, by: Reckoning = TRICKS) -> Condition | None:
    """A `Reckoner`, once it is given the position."""
    if name == "tricks_in_their_suit":
        return trump_tricks(at)
    if name == "to_make_1nt":
        return values(at, NT, HALF_THE_POINTS, "enough to make 1NT")
    if name == "for_a_fit":
        suit = at.partner.suits[-1] if strain is NT and at.partner.suits else strain
        return None if suit is NT else length(suit, 8 - at.partner.length(suit))
    return maximum(at, strain) if name == "to_accept" else _VALUES[name](at, strain, by=by)


def applies(at: Position, line: Line, description: Description) -> bool:
    is_jump = line.call.is_bid and line.call != at.cheapest(line.call.strain)
    if is_jump and Aim.NOT_A_JUMP in description.aims:
        return False
    if Aim.OPPOSITE_SUPPORT in description.aims and (
        line.call.strain not in SUITS or at.partner.length(line.call.strain) < 3
    ):
        return False
    return description.passed_hand in (None, at.me.passed_hand)
