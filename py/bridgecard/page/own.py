"""Writing agreements of one's own. An edit comes back as values by path, for the page to make."""

from typing import Any

from bridgecard.agreements import own_calls
from bridgecard.api import load_card
from bridgecard.bidding.own import review
from bridgecard.bidding.own.definition import Definition, with_definition, without_definition
from bridgecard.card import ConventionCard

Json = dict[str, Any]


def listed(card: Json) -> list[Json]:
    return own_calls(card)


def draft(card: Json, auction: str, call: str) -> Json:
    """What the form says before anything is typed."""
    blank = Definition.of({"auction": auction, "call": call, "text": "?"})
    return {"sequence": blank.sequence, "displaces": review.displaced(load_card(card), blank)}


def define(card: Json, rule: Json) -> Json:
    """The edit that adds this rule, and what the pair should know before making it."""
    definition = Definition.of(rule)
    changed = with_definition(load_card(card), definition)
    return {
        "values": _agreements(changed),
        "words": definition.words,
        "clashes": list(review.clashes(changed, definition)),
    }


def remove(card: Json, id: str) -> Json:
    return _agreements(without_definition(load_card(card), id))


def _agreements(card: ConventionCard) -> Json:
    return {"other_agreements": card.data.get("other_agreements")}
