"""The ranges of the notrump openings, by seat and vulnerability."""

from functools import cache
from typing import NamedTuple

from bridgecard.notation.seats import When, read_when
from ..systems import is_acol, is_precision
from ...vocabulary import Agreements, Condition, cards_are, hcp, number, option, switch, text

STYLE = option("general.nt_open_style")
MAIN_WHEN = text("notrump.one_nt.seat_vul", read_when, None, lambda when: when.words() if when else "")
OTHER_WHEN = text("notrump.one_nt_alt.seat_vul", read_when, None, lambda when: when.words() if when else "")
NOT_VULNERABLE = When(frozenset(), False)
WEAK, STRONG = (12, 14), (15, 17)


class Range(NamedTuple):
    """An end may be shaded: 1 for a plus ("14+"), -1 for a minus."""

    low: int
    high: int
    low_shade: int = 0
    high_shade: int = 0


class RangeFields:
    def __init__(self, opening: str) -> None:
        self.low, self.high = (number(f"notrump.{opening}.range_{end}") for end in ("min", "max"))
        self.shades = [
            (switch(f"notrump.{opening}.range_{end}_plus"), switch(f"notrump.{opening}.range_{end}_minus"))
            for end in ("min", "max")
        ]

    def is_set(self, card: Agreements) -> bool:
        return card.sets(self.low) or card.sets(self.high)

    def read(self, card: Agreements, usual: tuple[int, int]) -> Range:
        """One end alone keeps the usual width."""
        width = usual[1] - usual[0]
        low = (
            card[self.low]
            if card.sets(self.low)
            else card[self.high] - width
            if self.is_set(card)
            else usual[0]
        )
        high = card[self.high] if card.sets(self.high) else low + width
        return Range(
            min(low, high),
            max(low, high),
            *((1 if card[plus] else 0) - (1 if card[minus] else 0) for plus, minus in self.shades),
        )


ONE, ALTERNATE, TWO, THREE = map(RangeFields, ("one_nt", "one_nt_alt", "two_nt", "three_nt"))


def _usual(card: Agreements) -> tuple[int, int]:
    if card.sets(STYLE) and card[STYLE] != "weak":
        return STRONG
    return (13, 15) if is_precision(card) else WEAK if card[STYLE] == "weak" or is_acol(card) else STRONG


def uses_alternate(card: Agreements, seat: int, vulnerable: bool) -> bool:
    if not ALTERNATE.is_set(card) and card[STYLE] != "variable":
        return False
    if when := card[OTHER_WHEN]:
        return when.applies(seat, vulnerable)
    if when := card[MAIN_WHEN]:
        return not when.applies(seat, vulnerable)
    # With nothing said, the weaker range is for when not vulnerable.
    return (_alternate(card).low < ONE.read(card, _usual(card)).low) != vulnerable


def _alternate(card: Agreements) -> Range:
    return ALTERNATE.read(card, WEAK if ONE.read(card, _usual(card)).low > 13 else STRONG)


def one_notrump(card: Agreements, seat: int, vulnerable: bool) -> Range:
    return _alternate(card) if uses_alternate(card, seat, vulnerable) else ONE.read(card, _usual(card))


def two_notrump(card: Agreements) -> Range:
    return TWO.read(card, (20, 22) if is_acol(card) else (20, 21))


@cache
def _good(points: int) -> Condition:
    return cards_are(f"a good {points}", lambda hand: hand.worth >= points + 0.4)


@cache
def _poor(points: int) -> Condition:
    return cards_are(f"a poor {points}", lambda hand: hand.worth <= points - 0.2)


@cache
def within(agreed: Range) -> Condition:
    """ "14+" is a good 14 and "17-" a poor 17; "15-" lets in the best 14s, and "17+" the worst 18s."""
    low = agreed.low - 1 if agreed.low_shade < 0 else agreed.low
    high = agreed.high + 1 if agreed.high_shade > 0 else agreed.high
    shows: Condition = hcp(low, high)
    if agreed.low_shade:
        shows &= hcp(low + 1) | _good(low)
    if agreed.high_shade:
        shows &= hcp(0, high - 1) | _poor(high)
    return shows
