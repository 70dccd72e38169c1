"""The kinds of two-bid, and the card's boxes for each of 2♦, 2♥ and 2♠."""

import re
from enum import Enum

from ...vocabulary import (
    DIAMONDS, HEARTS, SPADES, SUITS, Agreements, Call, Convention, Setting, Strain, number, option, switch,
    text,
)  # fmt: skip


class Kind(Enum):
    WEAK = "a weak two"
    INTERMEDIATE = "natural, with opening values"
    STRONG = "a strong two"
    TWO_SUITED = "weak, with a second suit"
    MUIDERBERG = "weak, with five cards and a minor"
    MULTI = "the Multi"
    WILKOSZ = "Wilkosz"
    MINI_ROMAN = "Mini-Roman"
    FLANNERY = "Flannery"
    REVERSE_FLANNERY = "Reverse Flannery"
    BENJAMIN = "Benjamin: the strongest opening"
    FRENCH = "the strongest opening, with ace responses"
    ELSEWHERE = "the Precision three-suiter"


_NAMES = (
    (r"multi", Kind.MULTI),
    (r"wilkosz", Kind.WILKOSZ),
    (r"roman", Kind.MINI_ROMAN),
    (r"rev\w*\.? flann", Kind.REVERSE_FLANNERY),
    (r"flann", Kind.FLANNERY),
    (r"benj", Kind.BENJAMIN),
    (r"precision|short in (diamonds|♦)|short (diamonds|♦)", Kind.ELSEWHERE),
    (r"4-?4-?4-?1|three.suit", Kind.MINI_ROMAN),
)
_MAJOR_NAMES = ((r"muiderberg|lucas|dutch", Kind.MUIDERBERG), (r"5-5|polish|five .* five", Kind.TWO_SUITED))
_PLAIN_NAMES = ((r"acol|playing tricks|^strong", Kind.STRONG), (r"^weak( two| 2)?$", Kind.WEAK))


class TwoBid:
    def __init__(self, suit: Strain) -> None:
        self.suit, self.call, self.path = suit, Call(2, suit), f"two_level.two_{suit.word}"
        self.meaning = option(f"{self.path}.meaning")
        self.low, self.high = number(f"{self.path}.min_hcp"), number(f"{self.path}.max_hcp")
        self.cards = number(f"{self.path}.min_length")
        self.two_suited = switch(f"{self.path}.two_suited")
        self.described: Setting[Kind | None] = text(
            f"{self.path}.description", self._read_kind, None, lambda kind: kind.value if kind else ""
        )

    def _read_kind(self, written: str) -> Kind | None:
        names = (*(_MAJOR_NAMES if self.suit.is_major else _NAMES), *_PLAIN_NAMES)
        return next((kind for name, kind in names if re.search(name, written.strip(), re.I)), None)

    def range(self, card: Agreements, low: int, high: int) -> tuple[int, int]:
        """The card's range, or this one where the card's is missing or belongs to another kind of opening."""
        least = card[self.low] if card.sets(self.low) else low
        most = card[self.high] if card.sets(self.high) else max(high, least + high - low)
        return (least, most) if least <= most and abs(least - low) <= 5 else (low, high)


TWO_BIDS = {suit: TwoBid(suit) for suit in (SPADES, HEARTS, DIAMONDS)}


def two_bid_convention(name: str, *switches: str) -> Convention:
    return Convention(f"bidding_conventions/{name}", *(f"two_level.{path}" for path in switches), after=("",))


NATURAL_TWOS_FORCE = switch("general.forcing_opening_natural_2")


def _read_forcing(written: str) -> tuple[Strain, ...] | None:
    if re.search(r"two.?(bids|s\b)|2.?(bids|s\b.*all)|all 2", written, re.I):
        return SUITS
    named = (suit for suit in SUITS if re.search(rf"2\s*!?({suit!s}\b|{suit.symbol})", written, re.I))
    return tuple(named) or None


FORCING_TWOS: list[Setting[tuple[Strain, ...]]] = [
    text(path, _read_forcing, (), lambda suits: ", ".join(f"2{suit.symbol}" for suit in suits) + ": forcing")
    for path in ("general.forcing_opening_other", "general.forcing_opening")
]


def is_forcing(card: Agreements, suit: Strain) -> bool:
    return card[NATURAL_TWOS_FORCE] or any(suit in card[line] for line in FORCING_TWOS)
