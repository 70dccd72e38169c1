"""One call that a pair has defined, and how it is kept on the card."""

from typing import TypedDict
from typing import Literal
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bridgecard.card import Agreement, ConventionCard
from bridgecard.card.meaning.relations import OWN_CALLS
from bridgecard.game import SUITS, Auction, BridgeError, Call, NotationError, Strain
from bridgecard.game.errors import quoted
from bridgecard.notation import ranges
from bridgecard.notation.hands.tree import Count, Description, Kind, Length, Node, all_of

from ..engine.language.cells import MOST_POINTS
from ..engine.language.conditions import ANYTHING, Condition
from ..engine.language.described import condition_of

VERSION = 1
LONGEST_TEXT = 500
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
class Definition:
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
    def of(cls, given: Mapping[str, Any]) -> "Definition":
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
            _suit(suit): _range(cards, 13, f"the length in {_suit(suit).word}")
            for suit, cards in lengths.items()
        }
        definition = cls(
            auction,
            call,
            " ".join(text.split()),
            None if given.get("hcp") is None else _range(given["hcp"], 40, "the points"),
            tuple(sorted(held.items(), reverse=True)),
            None if given.get("balanced") is None else bool(given["balanced"]),
            forcing,
            bool(given.get("alert")),
        )
        if not definition.shows.cells():
            raise BridgeError(f"No hand of thirteen cards has {definition.shows.words()}.")
        return definition

    @property
    def id(self) -> str:
        return OWN_CALLS + "-".join(map(str, (*self.auction.calls, self.call))).lower()

    @property
    def description(self) -> Description:
        parts: list[Node] = [Count("points", _open(self.hcp, MOST_POINTS))] if self.hcp else []
        parts += [Length(suit, _open(cards, 13)) for suit, cards in self.lengths]
        if self.balanced is not None:
            parts.append(Kind("balanced" if self.balanced else "unbalanced"))
        return Description(all_of(*parts))

    @property
    def shows(self) -> Condition:
        return condition_of(self.description) or ANYTHING

    @property
    def sequence(self) -> str:
        """As a bridge book writes it: 1♣ (1♥) 2♦."""
        calls = (*self.auction.calls, self.call)
        opened = next((index for index, call in enumerate(calls) if call.is_bid), 0)
        return " ".join(
            f"({call.symbol})" if (len(calls) - index) % 2 == 0 else call.symbol
            for index, call in enumerate(calls)
            if (len(calls) - index) % 2 or call.level or index < opened
        )

    @property
    def words(self) -> str:
        """The whole agreement, for people and for programs that cannot play it."""
        force = "forcing to game" if self.forcing == "game" else "forcing" if self.forcing else ""
        details = ", ".join(filter(None, (self.shows.words(), force, "alerted" * self.alert)))
        return f"{self.sequence}: {self.text}" + f" ({details})" * bool(details)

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


def _open(ends: Range, most: int) -> ranges.Range:
    return ranges.Range(ends[0], ends[1] if ends[1] < most else None)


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


def definition_in(agreement: Agreement) -> Definition | None:
    """None for an entry that defines no call, or one that is damaged or from a later release."""
    stored = agreement.entry.get("rule")
    if not isinstance(stored, dict) or stored.get("version") != VERSION:
        return None
    try:
        return Definition.of(stored)
    except BridgeError:
        return None


def definitions(card: ConventionCard) -> list[Definition]:
    return list(filter(None, map(definition_in, card.agreements)))


def with_definition(card: ConventionCard, definition: Definition) -> ConventionCard:
    """The card with this call defined, in place of any earlier definition of it."""
    entry = {
        "id": definition.id,
        "section": "other_conventions",
        "text": definition.words,
        "rule": definition.to_json(),
    }
    return card.with_entries([entry])


def without_definition(card: ConventionCard, id: str) -> ConventionCard:
    return card.without_entry(id)
