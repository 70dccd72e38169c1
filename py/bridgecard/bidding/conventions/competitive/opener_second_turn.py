"""Opener's second turn, where partner's first call was made before the opponents came in, or was a pass."""

from ...vocabulary import DOUBLE, PASS, Position, Purpose, Rules
from .seats_and_suits import we_opened_a_suit
from .opener_rebids import after_new_suit, reopening


def opener_again(at: Position) -> Rules:
    if len(at.calls) != 4 or not at.contested or not we_opened_a_suit(at):
        return
    response = at.partner.steps[-1]
    if response.call == PASS:
        yield from reopening(at)
    elif response.rule.purpose is Purpose.STANDS_FOR_A_SUIT and at.rho.last.is_bid:
        yield from after_new_suit(at)
    elif at.lho.last == PASS and response.is_natural_bid and response.call.strain in at.partner.suits:
        new_suit = response.call.strain is not at.opening.strain
        new_suit &= response.forcing or (at.partner.passed_hand and at.partner.hcp[0] > 4)
        if new_suit and (at.rho.last.is_bid or at.rho.last == DOUBLE) and response.convention is None:
            yield from after_new_suit(at)
