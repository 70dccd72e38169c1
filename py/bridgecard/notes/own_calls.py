"""A call defined by ranges in an entry of `other_agreements`, and the line of the notes that it is."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self, TypedDict

from ..card import Agreement
from ..game import SUITS, Auction, BridgeError, Call, NotationError, Strain
from ..game.errors import quoted
from ..notation.hands import read_description
from ..notation.hands.tree import Unread, terms
from .model import Line, Source, call_id, exact_text, place_of

VERSION = 1
LONGEST_TEXT = 500
MOST_POINTS, MOST_CARDS = 40, 13
_MOST_IN_A_HAND = 37
ON_THE_CARD = ""
"""The file of a line that is in none."""
Range = tuple[int, int]
Forcing = bool | Literal["game"]
"""True is for one round."""


class RuleJson(TypedDict):
    """As it is typed. A range has two ends, and one that is left open is None."""

    auction: str
    call: str
    text: str
    hcp: list[int | None] | None
    lengths: dict[str, list[int | None]]
    balanced: bool | None
    forcing: Forcing
    alert: bool


class DefinitionJson(RuleJson):
    version: int


@dataclass(frozen=True)
class RangedCall:
    auction: Auction
    """Every call before it. With no passes before the opening, it applies in any seat."""
    call: Call
    text: str
    hcp: Range | None = None
    lengths: tuple[tuple[Strain, Range], ...] = ()
    balanced: bool | None = None
    forcing: Forcing = False
    alert: bool = False

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> Self:
        """From plain data, as typed or as stored. Raises BridgeError, naming what is wrong."""
        calls = given.get("auction") or ""
        auction = Auction.parse(" ".join(map(str, calls)) if isinstance(calls, list | tuple) else calls)
        call = Call.parse(given.get("call") or "")
        auction.after(call)
        text, lengths, forcing = given.get("text"), given.get("lengths") or {}, given.get("forcing") or False
        if not isinstance(text, str) or not text.strip(" .\t\r\n") or len(text) > LONGEST_TEXT:
            raise NotationError(f"Say in words what the call means, in at most {LONGEST_TEXT} letters.")
        if not isinstance(lengths, Mapping):
            raise NotationError('Give suit lengths by suit, such as {"S": (5, 6)}.')
        if forcing not in (True, False, "game"):
            raise NotationError(f'Forcing is true, false or "game", not {quoted(forcing)}.')
        held = {
            _suit(suit): _range(cards, MOST_CARDS, f"the length in {_suit(suit).word}")
            for suit, cards in lengths.items()
        }
        return cls(
            auction,
            call,
            " ".join(text.split()),
            None if given.get("hcp") is None else _range(given["hcp"], MOST_POINTS, "the points"),
            tuple(sorted(held.items(), reverse=True)),
            None if given.get("balanced") is None else bool(given["balanced"]),
            forcing,
            bool(given.get("alert")),
        )

    @classmethod
    def in_entry(cls, agreement: Agreement) -> Self | None:
        """None for an entry that defines no call, or one that is damaged or from a later release."""
        stored = agreement.entry.get("rule")
        if not isinstance(stored, dict) or stored.get("version") != VERSION:
            return None
        try:
            return cls.of(stored)
        except BridgeError:
            return None

    @property
    def id(self) -> str:
        return call_id((*self.auction.calls, self.call))

    @property
    def force_words(self) -> str:
        return "forcing to game" if self.forcing == "game" else "forcing" if self.forcing else ""

    @property
    def hand_words(self) -> str:
        """Its ranges, as the reader of bridge words takes them. Empty if it is in words alone."""
        return ", ".join(self._hand())

    def _hand(self) -> Iterator[str]:
        if self.hcp:
            yield f"{_ends(self.hcp, _MOST_IN_A_HAND)} HCP"
        for suit, cards in self.lengths:
            # A bare "13 hearts" would be thirteen points and a heart suit.
            exactly = "exactly " * (cards[0] == cards[1])
            yield f"{exactly}{_ends(cards, MOST_CARDS)} {suit.word}"
        if self.balanced is not None:
            yield "balanced" if self.balanced else "unbalanced"

    def line(self, number: int = 0) -> Line:
        """It comes before any line of the files, and one for a single seat comes before one for any."""
        auction, when = place_of(self.auction.calls)
        precedence = (-1, len(when.seats))
        source = Source(ON_THE_CARD, number)
        return Line(source, auction, self.call, self._text(), when, alert=self.alert, precedence=precedence)

    def _text(self) -> str:
        hand, force = self.hand_words, self.force_words
        if hand:
            return exact_text(self.text, ", ".join(filter(None, (hand, force))))
        words = ", ".join(filter(None, (self.text.rstrip("."), force)))
        if is_unread(self.text):
            # It states no hand, so it explains the call and is never chosen.
            return exact_text(self.text, words)
        return f'"{self.text}": {words}' if force else self.text

    def to_json(self) -> DefinitionJson:
        return {
            "version": VERSION,
            "auction": str(self.auction),
            "call": str(self.call),
            "text": self.text,
            "hcp": list(self.hcp) if self.hcp else None,
            "lengths": {str(suit): list(held) for suit, held in self.lengths},
            "balanced": self.balanced,
            "forcing": self.forcing,
            "alert": self.alert,
        }


def is_unread(text: str) -> bool:
    return all(isinstance(term, Unread) for term in terms(read_description(text).tree))


def _ends(ends: Range, most: int) -> str:
    low, high = ends
    return str(low) if low == high else f"{low}+" if high >= most else f"{low}–{high}"


def _suit(name: object) -> Strain:
    suit = Strain.parse(str(name))
    if suit not in SUITS:
        raise NotationError("Notrump has no length; say that the hand is balanced.")
    return suit


def _range(given: object, most: int, what: str) -> Range:
    ends: list[Any] = list(given) if isinstance(given, list | tuple) else [given, given]
    if len(ends) == 2:
        low, high = (0 if ends[0] is None else ends[0]), (most if ends[1] is None else ends[1])
        if all(type(end) in (int, float) and end in range(most + 1) for end in (low, high)) and low <= high:
            return int(low), int(high)
    raise NotationError(
        f"Give {what} as two whole numbers from 0 to {most}, the lower first, not {quoted(given)}."
    )
