"""The kinds of two-bid, and the card's boxes for each of 2♦, 2♥ and 2♠."""

from enum import Enum

from ...engine.language.settings import range_on
from ...vocabulary import (
    DIAMONDS, HEARTS, SPADES, SUITS, Agreements, Call, Convention, Strain, number, option, topic,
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
    BENJAMIN = "Benjamin: the strongest opening"
    REVERSE_BENJAMIN = "Reverse Benji: strong, short of game"
    FRENCH = "the strongest opening, with ace responses"
    ELSEWHERE = "the Precision three-suiter"
    WRITTEN = "a convention in spec/bidding/conventions/"


_KINDS = {
    "weak": Kind.WEAK,
    "intermediate": Kind.INTERMEDIATE,
    "strong": Kind.STRONG,
    "acol": Kind.STRONG,
    "forcing": Kind.STRONG,
    "two_suited": Kind.TWO_SUITED,
    "polish": Kind.TWO_SUITED,
    "muiderberg": Kind.MUIDERBERG,
    "multi": Kind.MULTI,
    "wilkosz": Kind.WILKOSZ,
    "mini_roman": Kind.MINI_ROMAN,
    "benjamin": Kind.BENJAMIN,
    "reverse_benjamin": Kind.REVERSE_BENJAMIN,
    "french": Kind.FRENCH,
    "precision": Kind.ELSEWHERE,
    "conventional": None,
}
OPENING = {suit: topic(f"opening_2{suit.word[0]}") for suit in SUITS}
_LISTED_AS_FORCING = {suit: topic(f"forcing_2{suit.word[0]}") for suit in SUITS}


def is_forcing(card: Agreements, suit: Strain) -> bool:
    return card[OPENING[suit]] in ("forcing", "natural_forcing") or bool(card[_LISTED_AS_FORCING[suit]])


class TwoBid:
    def __init__(self, suit: Strain) -> None:
        self.suit, self.call, self.path = suit, Call(2, suit), f"two_level.two_{suit.word}"
        self.meaning = option(f"{self.path}.meaning")
        self.low, self.high = number(f"{self.path}.min_hcp"), number(f"{self.path}.max_hcp")
        self.cards = number(f"{self.path}.min_length")

    def kind(self, card: Agreements) -> Kind | None:
        """None: conventional, in a way that the card does not name, so it is never opened."""
        if answer := card[OPENING[self.suit]]:
            return _KINDS.get(answer, Kind.WRITTEN)
        if is_forcing(card, self.suit) or card[self.low] >= 15:
            return Kind.STRONG
        return Kind.WEAK if card[self.low] < 10 else Kind.INTERMEDIATE

    def range(self, card: Agreements, low: int, high: int) -> tuple[int, int]:
        return range_on(card, self.low, self.high, low, high)


TWO_BIDS = {suit: TwoBid(suit) for suit in (SPADES, HEARTS, DIAMONDS)}


def two_bid_convention(name: str, *switches: str) -> Convention:
    return Convention(f"bidding_conventions/{name}", *(f"two_level.{path}" for path in switches), after=("",))


def added_convention(name: str, *switches: str, after: tuple[str, ...] = ("",)) -> Convention:
    """One that the reference has no ID for."""
    paths = (f"two_level.{path}" for path in switches)
    return Convention(f"bridgecard.example/conventions/{name}", *paths, after=after)


# Here because the slam asks need to know when the aces have been told.
FRENCH = two_bid_convention("french_2d", "french_2d.play")
