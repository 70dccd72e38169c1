"""Ingberman 2NT: after a reverse the weak hands go through 2NT, so that direct bids force to game."""

from ...vocabulary import (
    ANYTHING, CLUBS, PASS, Call, Convention, Force, Position, Purpose, Rule, Rules, clubs, hcp, length,
)  # fmt: skip
from .natural_style import naturally, responder_suit
from .responder_rebids import rebid_kind
from ..sign_offs import passes

INGBERMAN = Convention(
    "bidding_conventions/ingberman",
    "other_conventions.ingberman_2nt.play",
    after=("1D P 1S P 2H P", "1C P 1S P 2D P"),
)


@naturally("1x 1z 2x")
def ingberman(at: Position) -> Rules:
    if not at.plays(INGBERMAN) or rebid_kind(at) != "reverse":
        return
    first, mine, second = at.opening.strain, responder_suit(at), at.partner.last.strain
    no_rebid = length(mine, 0, 4) if mine.is_major else ANYTHING
    words = "Ingberman 2NT: a weak hand, asking for 3♣"
    yield Rule("2NT", words, hcp(0, 7) & no_rebid, artificial=True, convention=INGBERMAN, then=_answers)
    shows = hcp(8) & length(second, 4) & (ANYTHING if second.is_major else no_rebid)
    yield Rule(Call(3, second), "Raise, with values", shows, Force.GAME, convention=INGBERMAN, agrees=second)
    shows = hcp(8) & length(first, 3) & no_rebid
    yield Rule(Call(3, first), "Preference, with values", shows, Force.GAME, convention=INGBERMAN)
    yield Rule("3NT", Purpose.TO_PLAY, hcp(8, 13) & no_rebid, convention=INGBERMAN)


def _answers(at: Position) -> Rules:
    yield Rule("3C", "As asked; partner may pass", hcp(0, 18), Force.TAKEOUT, artificial=True, then=_sign_off)
    second = at.me.last.strain
    yield Rule(Call(3, second), "Too strong to stop, with a fifth card", length(second, 5), Force.GAME)
    yield Rule("3NT", "Too strong to stop")


def _sign_off(at: Position) -> Rules:
    first, second = at.opening.strain, at.ours[2].strain
    yield Rule(Call(3, second), Purpose.TO_PLAY, length(second, 4), Force.SIGN_OFF, then=passes)
    yield Rule(PASS, Purpose.TO_PLAY, ANYTHING if first is CLUBS else clubs(6) & length(first, 0, 1))
    yield Rule(Call(3, first), Purpose.TO_PLAY, force=Force.SIGN_OFF, then=passes)
