"""What a script can count in one suit. A holding has bit `rank` set for each card."""

from collections.abc import Callable, Mapping

from ....bidding.engine.language.holding import suit_of
from ....game.card import ACE

WEIGHTS: dict[str, tuple[int, ...]] = {
    "hcp": (4, 3, 2, 1),
    "control": (2, 1),
    "pt0": (0, 0, 0, 0, 1),
    "pt1": (0, 0, 0, 1),
    "pt2": (0, 0, 1),
    "pt3": (0, 1),
    "pt4": (1,),
    "pt5": (1, 1),
    "pt6": (1, 1, 1),
    "pt7": (1, 1, 1, 1),
    "pt8": (1, 1, 1, 1, 1),
    "pt9": (6, 4, 2, 1),
}
"""From the ace down, until a script sets its own."""
_PLAINER = ("ten", "jack", "queen", "king", "ace", "top2", "top3", "top4", "top5", "c13")
SYNONYMS = {name: f"pt{number}" for number, name in enumerate(_PLAINER)}


def weighed(weights: tuple[int, ...], cards: int) -> int:
    return sum(weight for below, weight in enumerate(weights) if cards >> ACE - below & 1)


def _quality(cards: int) -> int:
    """Kaplan and Rubens's value of a suit, in hundredths: its points, with its fillers, times its length."""
    length, points, ace, king, queen, jack, ten, nine = suit_of(cards)
    honours, eight = ace + king + queen + jack, cards >> 8 & 1
    if length > 6:  # Length makes up for a missing queen or jack.
        halves = 2 * min(length - 6, 3 - 2 * queen - jack)
    else:
        halves = ten * (2 if honours > 1 or jack else 1) + nine * (honours == 2 or ten or eight)
    return (2 * points + halves) * length * 5


def _four_cs(cards: int) -> int:
    """One suit's share of Kaplan and Rubens's value of a hand: its quality, honours and shortness."""
    length, _, ace, king, queen, jack, ten, nine = suit_of(cards)
    above_jack = ace + king + queen
    above_ten = above_jack + jack
    honours = (
        300 * ace
        + king * (50 if length == 1 else 200)
        + queen * ({1: 25, 2: 75}.get(length, 100) - 25 * (not ace + king))
        + jack * {1: 25, 2: 50}.get(above_jack, 0)
        + ten * 25 * (above_ten == 2 or (above_ten == 1 and nine))
    )
    return _quality(cards) + honours + 100 * max(0, 3 - length)


def four_cs_correction(holdings: tuple[int, ...]) -> int:
    """The first doubleton does not count, and 4-3-3-3 loses half a point."""
    return -50 if min(map(int.bit_count, holdings)) == 3 else -100


BY_HOLDING: Mapping[str, Callable[[int], int]] = {
    "length": int.bit_count,
    "loser": lambda cards: suit_of(cards).losers,
    "quality": _quality,
    "cccc": _four_cs,
}
