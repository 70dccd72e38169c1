"""A call that a pair has defined by ranges: the hands that it shows, and its entry on the card."""

from collections.abc import Mapping
from typing import Any, Self

from bridgecard.card import ConventionCard
from bridgecard.game import BridgeError
from bridgecard.notation import ranges
from bridgecard.notation.hands.tree import Count, Description, Kind, Length, Node, all_of
from bridgecard.notes.model import sequence_of
from bridgecard.notes.own_calls import MOST_CARDS, Range, RangedCall

from ..engine.language.cells import MOST_POINTS
from ..engine.language.conditions import ANYTHING, Condition
from ..engine.language.described import condition_of


class Definition(RangedCall):
    @classmethod
    def of(cls, given: Mapping[str, Any]) -> Self:
        definition = super().of(given)
        if not definition.shows.cells():
            raise BridgeError(f"No hand of thirteen cards has {definition.shows.words()}.")
        return definition

    @property
    def shows(self) -> Condition:
        parts: list[Node] = [Count("points", _open(self.hcp, MOST_POINTS))] if self.hcp else []
        parts += [Length(suit, _open(cards, MOST_CARDS)) for suit, cards in self.lengths]
        if self.balanced is not None:
            parts.append(Kind("balanced" if self.balanced else "unbalanced"))
        return condition_of(Description(all_of(*parts))) or ANYTHING

    @property
    def sequence(self) -> str:
        return sequence_of((*self.auction.calls, self.call))

    @property
    def words(self) -> str:
        """The whole agreement, for people and for programs that cannot play it."""
        details = ", ".join(filter(None, (self.shows.words(), self.force_words, "alerted" * self.alert)))
        return f"{self.sequence}: {self.text}" + f" ({details})" * bool(details)


def _open(ends: Range, most: int) -> ranges.Range:
    return ranges.Range(ends[0], ends[1] if ends[1] < most else None)


definition_in = Definition.in_entry


def with_definition(card: ConventionCard, definition: Definition) -> ConventionCard:
    """The card with this call defined, in place of any earlier definition of it."""
    entry = {
        "id": definition.id,
        "section": "other_conventions",
        "text": definition.words,
        "rule": definition.to_json(),
    }
    return card.with_entries([entry])
