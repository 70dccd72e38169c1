"""Deals to order: points, suit lengths or shape for any seat, as people write them."""

from collections.abc import Iterator, Mapping
from random import Random

from ..bidding.engine.language.conditions import ANYTHING, Condition
from ..bidding.engine.language.described import condition_of
from ..bidding.engine.language.holding import holding_of
from ..game import SUITS, BridgeError, Deal, NotationError, Seat
from ..game.errors import quoted
from ..notation.hands import Dialect, read_description
from ..notation.hands.tree import AllOf, Unread, terms
from .dealer import Want, chance, deal_to

_ATTEMPTS = 600
_LONGEST = 300
_EXAMPLE = "Write such things as 15-17 points, 5+ spades, balanced, 4441 or 5=4=3=1."


def deals_to_order(orders: Mapping[Seat, str], seed: object) -> Iterator[Deal]:
    """Without end. Raises BridgeError for conditions that cannot be read, or cannot be met."""
    conditions = {seat: _condition(seat, text) for seat, text in orders.items() if text.strip()}
    wants = {seat: Want(condition.cells()) for seat, condition in conditions.items()}
    _check_together(wants)
    generator = Random(str(seed))

    def fits(deal: Deal) -> bool:
        """The dealer sees to points and shape, but not to stoppers and honours."""
        return all(condition.holds(holding_of(deal[seat])) for seat, condition in conditions.items())

    while True:
        attempts = (deal_to(wants, generator) for _ in range(_ATTEMPTS))
        deal = next((each for each in attempts if isinstance(each, Deal) and fits(each)), None)
        if deal is None:
            raise BridgeError(
                "No deal was found that gives every seat its hand at once. Ask for a little less."
            )
        yield deal


def _condition(seat: Seat, text: str) -> Condition:
    if len(text) > _LONGEST:
        raise NotationError(f"{seat.word}'s conditions are longer than {_LONGEST} letters.")
    description = read_description(" ".join(text.split()), Dialect.ORDER)
    for term in terms(description.tree):
        if isinstance(term, Unread) and term.reason:
            raise NotationError(f"{seat.word}: {term.reason}.")
        if isinstance(term, Unread):
            raise NotationError(f"{seat.word}: {quoted(term.text)} is not understood. {_EXAMPLE}")
    if description.tree == AllOf(()):
        return ANYTHING
    condition = condition_of(description, exact=True)
    if condition is None:
        raise NotationError(f"{seat.word}: {quoted(text.strip())} does not say which hands. {_EXAMPLE}")
    if not chance(condition.cells()):
        raise BridgeError(f"{seat.word}: no hand of thirteen cards has {quoted(text.strip())}.")
    return condition


def _check_together(wants: Mapping[Seat, Want]) -> None:
    totals = [("points", 40, [want.hcp for want in wants.values()])]
    totals += [(suit.word, 13, [want.lengths[suit] for want in wants.values()]) for suit in reversed(SUITS)]
    for what, there, ranges in totals:
        least, most = sum(low for low, _ in ranges), sum(high for _, high in ranges)
        if least > there:
            raise BridgeError(
                f"The hands need at least {least} {what} between them, and the pack has {there}."
            )
        if len(wants) == 4 and most < there:
            raise BridgeError(f"The hands take at most {most} {what} between them, and the pack has {there}.")
