"""Partner's version of a card: whose it is, what has changed, and taking it in.

A stored card comes with its `versions`, as web/src/app/partners/versions.js keeps them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NotRequired, TypedDict

from bridgecard import agreeing, formats
from bridgecard.card import CardError, ConventionCard, heading
from bridgecard.card.compare import DifferenceJson
from bridgecard.card.fields import FIELD_AT
from bridgecard.card.model import CardJson, RecordJson
from bridgecard.card.partners import kinship
from bridgecard.card.partners.descent import Gap, How, Version, descent
from bridgecard.card.partners.update import By, Update
from bridgecard.formats.registry import NOTES

_WHOLE = ("card", "card_data", "handoff", "link", "short-link", "bridge-classroom")
"""The formats that hold all of a card."""


class GapJson(TypedDict):
    names: list[str]
    paths: list[str]


class VersionJson(CardJson):
    id: str
    """What links call it."""
    print: str
    """A name made from its content, for when it travels without its id."""
    how: How
    after: list[str]
    """The ids of versions that it descends from."""
    format: NotRequired[str]
    """That of the file that it travelled in."""
    gap: NotRequired[GapJson]
    """What is remembered of the versions dropped just before it."""


class CardWithVersions(CardJson):
    versions: list[VersionJson]


class CandidateJson(CardWithVersions):
    isFamily: bool


class UpdateOffer(TypedDict):
    place: int
    changes: int
    unknown: int


class ChangeJson(DifferenceJson):
    by: By
    pick: int


def _is_foreign(format: str | None) -> bool:
    return bool(format) and format not in _WHOLE and not str(format).startswith("pdf")


def _as_read_back(card: ConventionCard, format: str) -> ConventionCard:
    if format not in NOTES:
        return formats.read(formats.write(card, format).output).card
    from bridgecard.formats.system_notes import card_of  # They are a later download.
    from bridgecard.notes.stored import files_on

    return card_of(files_on(card))


def _version(stored: VersionJson, format: str | None) -> Version:
    """What a format leaves out of a card is not something that partner removed."""
    card = received = ConventionCard.from_json(stored)
    for each in filter(_is_foreign, dict.fromkeys((stored.get("format"), format))):
        try:
            received = _as_read_back(received, str(each))
        except CardError:
            continue
    # Where the format has no name, the file's own is the card's.
    received = received.renamed(received.name or card.name)
    names = frozenset((stored["id"], stored["print"]))
    gap = None
    if noted := stored.get("gap"):
        paths = (FIELD_AT[path].path if path in FIELD_AT else path for path in noted["paths"])
        gap = Gap(frozenset(noted["names"]), frozenset(paths))
    return Version(card, stored["how"], names, frozenset(stored["after"]), received, gap)


def _was_read_alike(card: ConventionCard, version: Version) -> bool:
    """Partner may have added to the description that the card was read with."""
    sent = version.received
    return heading.says_how_it_was_read(sent) and str(card.description).startswith(str(sent.description))


def _headed_as(other: ConventionCard, card: ConventionCard) -> ConventionCard:
    return replace(card, name=other.name, description=other.description)


def _update(mine: CardWithVersions, theirs: CardJson, arrived: VersionJson) -> Update:
    ours, copy, came = map(ConventionCard.from_json, (mine, theirs, arrived))
    versions = [_version(each, arrived.get("format")) for each in mine["versions"]]
    if heading.says_how_it_was_read(came):
        # Unless its link says so, a card read from a form descends from none that never went through one.
        versions = [replace(each, may_be_guessed=_was_read_alike(came, each)) for each in versions]
    if _is_foreign(arrived.get("format")):
        # Its name and description are our reader's, or the file's, unless she has changed them since.
        name = ours.name if copy.name == came.name else copy.name
        description = ours.description if copy.description == came.description else copy.description
        came = _headed_as(ours, came)
        versions = [replace(each, converted=_headed_as(ours, each.received)) for each in versions]
        copy = replace(copy, name=name, description=description)
    return Update(ours, copy, descent(came, arrived["after"], versions, arrived["id"]), came)


def offer(arrived: VersionJson, stored: Sequence[CandidateJson]) -> UpdateOffer | None:
    """The place of the card that this is a version of, if any, and the count of partner's changes."""
    candidates = [
        kinship.Candidate(
            ConventionCard.from_json(one), [*map(ConventionCard.from_json, one["versions"])], one["isFamily"]
        )
        for one in stored
    ]
    place = kinship.original_of(ConventionCard.from_json(arrived), candidates)
    if place is None:
        return None
    made, unknown = _update(stored[place], arrived, arrived).tally()
    return {"place": place, "changes": made, "unknown": unknown}


def changes(mine: CardWithVersions, theirs: CardJson, arrived: VersionJson) -> list[ChangeJson]:
    """Each difference, with who made it and the side to pick."""
    found = agreeing.changes(_update(mine, theirs, arrived))
    return [{**change.difference.to_json(), "by": change.by, "pick": change.pick} for change in found]


def merge(
    mine: CardWithVersions, theirs: CardJson, arrived: VersionJson, picks: Mapping[str, int]
) -> RecordJson:
    return agreeing.updated(_update(mine, theirs, arrived), picks).record()
