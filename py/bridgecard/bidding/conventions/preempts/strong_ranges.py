"""Which opening takes each balanced hand of 19 points or more, where a card has two strong two-bids."""

from typing import NamedTuple

from ..notrump.ranges import two_notrump
from ...vocabulary import DIAMONDS, Agreements, number
from .two_bid_kinds import TWO_BIDS, Kind

LEAST, MOST = number("two_level.benjamin.balanced_min"), number("two_level.benjamin.balanced_max")
STRONGEST = number("two_level.benjamin.strongest_min")
_USUAL = {Kind.BENJAMIN: 23, Kind.REVERSE_BENJAMIN: 23, Kind.FRENCH: 24}


class StrongRanges(NamedTuple):
    lesser: tuple[int, int] | None
    """The balanced hands that open the lesser two-bid, if the 2NT opening leaves it any."""
    strongest: int
    """The least for a balanced hand in the game force."""


def strong_ranges(card: Agreements) -> StrongRanges | None:
    """The 2NT opening keeps its range, and the other two close up to it, so that no count is left out."""
    kind, two = TWO_BIDS[DIAMONDS].kind(card), two_notrump(card)
    if kind not in _USUAL:
        return None
    # A shaded end of the 2NT range leaves some hands of that count to its neighbour.
    below, above = two.low - (two.low_shade <= 0), two.high + (two.high_shade >= 0)
    written = 0 if kind is Kind.REVERSE_BENJAMIN else card[TWO_BIDS[DIAMONDS].low]
    strongest = card[STRONGEST] or written or _USUAL[kind]
    if not card[LEAST] and not card[MOST]:
        low, high = (19, below) if two.low > 20 and strongest <= two.high + 1 else (above, strongest - 1)
    else:
        low, high = card[LEAST] or card[MOST] - 1, max(card[MOST], card[LEAST] + (not card[MOST]))
        low, high = (low, below) if low < two.low else (above, high)
    if two.low > 21:  # too much to leave to one of a suit
        low, high = min(low, 21), below
    lesser = (low, high) if low <= high else None
    return StrongRanges(lesser, high + 1 if lesser and low >= above else above)


def most_for_one_of_a_suit(card: Agreements) -> int:
    """In a balanced hand."""
    two, strong = two_notrump(card), card.derived(strong_ranges)
    below = two.low - (two.low_shade <= 0)
    return min(below, strong.lesser[0] - 1) if strong and strong.lesser else below
