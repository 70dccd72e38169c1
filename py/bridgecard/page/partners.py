"""Partner's version of a card: whose it is, what has changed, and taking it in.

A stored card comes with its `versions`, as web/src/app/partners/versions.js keeps them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from bridgecard import formats
from bridgecard.card import CardError, ConventionCard, heading
from bridgecard.card.partners import kinship
from bridgecard.card.partners.descent import Version, descent
from bridgecard.card.partners.update import Update

from .editor import card_of

Json = dict[str, Any]

_WHOLE = ("card", "card_data", "handoff", "link", "short-link", "bridge-classroom")
"""The formats that hold all of a card."""


def _is_foreign(format: str | None) -> bool:
    return bool(format) and format not in _WHOLE and not str(format).startswith("pdf")


def _version(stored: Json, format: str | None) -> Version:
    """What a format leaves out of a card is not something that partner removed."""
    card = received = card_of(stored)
    for each in filter(_is_foreign, dict.fromkeys((stored.get("format"), format))):
        try:
            received = formats.read(formats.write(received, str(each)).output).cards[0]
        except CardError:
            continue
    # Where the format has no name, the file's own is the card's.
    received = received.renamed(received.name or card.name)
    names = frozenset((stored["id"], stored["print"]))
    return Version(card, stored["how"], names, frozenset(stored["after"]), received)


def _headed_as(other: ConventionCard, card: ConventionCard) -> ConventionCard:
    return replace(card, name=other.name, description=other.description)


def _update(mine: Json, theirs: Json, arrived: Json) -> Update:
    ours, copy, came = card_of(mine), card_of(theirs), card_of(arrived)
    versions = [_version(each, arrived.get("format")) for each in mine["versions"]]
    if heading.says_how_it_was_read(came):
        # A card read from a form, say, descends from none that never went through one.
        versions = [each for each in versions if each.received.description == came.description]
    if _is_foreign(arrived.get("format")):
        # Its name and description are our reader's, or the file's, unless she has changed them since.
        name = ours.name if copy.name == came.name else copy.name
        description = ours.description if copy.description == came.description else copy.description
        came = _headed_as(ours, came)
        versions = [replace(each, converted=_headed_as(ours, each.received)) for each in versions]
        copy = replace(copy, name=name, description=description)
    return Update(ours, copy, descent(came, arrived["after"], versions, arrived["id"]), came)


def offer(arrived: Json, stored: Sequence[Json]) -> Json | None:
    """The place of the card that this is a version of, if any, and the count of partner's changes."""
    candidates = [
        kinship.Candidate(card_of(one), [*map(card_of, one["versions"])], one["isFamily"]) for one in stored
    ]
    place = kinship.original_of(card_of(arrived), candidates)
    if place is None:
        return None
    made, unknown = _update(stored[place], arrived, arrived).tally()
    return {"place": place, "changes": made, "unknown": unknown}


def changes(mine: Json, theirs: Json, arrived: Json) -> list[Json]:
    """Each difference, with who made it and the side to pick."""
    found = _update(mine, theirs, arrived).changes()
    return [{**change.difference.to_json(), "by": change.by, "pick": change.pick} for change in found]


def merge(mine: Json, theirs: Json, arrived: Json, picks: Mapping[str, int]) -> Json:
    return _update(mine, theirs, arrived).card(picks).record()
