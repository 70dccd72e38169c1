"""How the pack's points and suits can be shared between the two sides, and between partners."""

from collections.abc import Iterable, Mapping

from ...bidding.engine.language.cells import length_ranges, point_range
from ...bidding.engine.language.measures import cards_in, hcp
from ...game import SEATS, SUITS, BridgeError, Seat, Strain
from ..dealer import Range
from .fair import Totals

Asked = tuple[int, Strain | None, Range]
"""A side, and what it must have of a suit, or else of the points."""
_MANY_POINTS = 30


def shared_out(cells: Mapping[Seat, int], asked: Iterable[Asked]) -> tuple[dict[Seat, int], Totals | None]:
    """Each seat's cells, narrowed by what its side needs; and the totals, if they are worth dealing by.

    Raises BridgeError if the pack has not enough to go round.
    """
    if empty := [seat for seat in SEATS if not cells[seat]]:
        raise BridgeError(f"{empty[0].word}: no hand of thirteen cards meets all the conditions.")
    narrowed, asked = dict(cells), list(asked)
    lengths = [length_ranges(cells[seat]) for seat in SEATS]
    ours: dict[Strain | None, Range] = {}
    for suit in (None, *reversed(SUITS)):
        what, there, measure = ("points", 40, hcp) if suit is None else (suit.word, 13, cards_in(suit))
        ranges = [point_range(cells[seat]) if suit is None else lengths[seat][suit] for seat in SEATS]
        sides: list[Range] = []
        for seat in SEATS[:2]:
            (low, high), (fewest, highest) = ranges[seat], ranges[seat.partner]
            spans = [
                (low + fewest, high + highest),
                *(span for *of, span in asked if of == [seat.side, suit]),
            ]
            needed, allowed = max(low for low, _ in spans), min(high for _, high in spans)
            if allowed < needed <= there:
                raise BridgeError(
                    f"{seat.word} and {seat.partner.word} need at least {needed} {what} between them, "
                    f"but may have at most {allowed}."
                )
            if len(spans) > 1:
                narrowed[seat] &= measure(needed - highest, allowed - fewest).cells()
                narrowed[seat.partner] &= measure(needed - high, allowed - low).cells()
            sides.append((needed, allowed))
        least, most = map(sum, zip(*sides, strict=True))
        if least > there:
            raise BridgeError(
                f"The hands need at least {least} {what} between them, and the pack has {there}."
            )
        if most < there:
            raise BridgeError(f"The hands take at most {most} {what} between them, and the pack has {there}.")
        ours[suit] = max(sides[0][0], there - sides[1][1]), min(sides[0][1], there - sides[1][0])
    is_lopsided = max(ours[None][0], 40 - ours[None][1]) >= _MANY_POINTS
    return narrowed, Totals(ours[None], tuple(ours[suit] for suit in SUITS)) if asked or is_lopsided else None
