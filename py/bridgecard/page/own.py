"""Writing agreements of one's own. An edit comes back as values by path, for the page to make."""

from typing import TypedDict

from bridgecard.agreements import OwnCall, own_calls
from bridgecard.api import load_card
from bridgecard.bidding.own import review
from bridgecard.bidding.own.definition import Definition, with_definition, without_definition
from bridgecard.card import ConventionCard
from bridgecard.notes.own_calls import RuleJson

from ._cards import CardChoice


class RuleDraft(TypedDict):
    sequence: str
    displaces: str | None


class Defined(TypedDict):
    values: dict[str, object]
    words: str
    clashes: list[str]


def listed(card: CardChoice) -> list[OwnCall]:
    return own_calls(card)


def draft(card: CardChoice, auction: str, call: str) -> RuleDraft:
    """What the form says before anything is typed."""
    blank = Definition.of({"auction": auction, "call": call, "text": "?"})
    return {"sequence": blank.sequence, "displaces": review.displaced(load_card(card), blank)}


def define(card: CardChoice, rule: RuleJson) -> Defined:
    """The edit that adds this rule, and what the pair should know before making it."""
    definition = Definition.of(rule)
    changed = with_definition(load_card(card), definition)
    return {
        "values": _agreements(changed),
        "words": definition.words,
        "clashes": list(review.clashes(changed, definition)),
    }


def remove(card: CardChoice, id: str) -> dict[str, object]:
    return _agreements(without_definition(load_card(card), id))


def _agreements(card: ConventionCard) -> dict[str, object]:
    return {"other_agreements": card.data.get("other_agreements")}
