"""What the editor says of how the robots play a card."""

from typing import TypedDict

from bridgecard.agreements import coverage
from bridgecard.api import load_card
from bridgecard.bidding.alerts import regulator_of
from bridgecard.bidding.conventions.constructive.major_responses import TWO_OVER_ONE
from bridgecard.bidding.conventions.systems import CATEGORY, is_precision
from bridgecard.bidding.coverage import is_overruled, reason_not_played, unplayed_agreements
from bridgecard.bidding.engine.language.settings import Agreements
from bridgecard.bidding.own import review
from bridgecard.bidding.text_readings import Reading, ReadingJson, agreements_of, readings, with_verdict
from bridgecard.card import FIELDS, ConventionCard
from bridgecard.card.choosing import is_our_text
from bridgecard.card.verdicts import VERDICTS
from bridgecard.card.words import describe, option_label
from bridgecard.disclosure import classify
from bridgecard.disclosure.classification import BROWN_STICKER, COLOUR

from ._cards import CardChoice


class SystemPlayed(TypedDict):
    name: str
    stated: bool
    reading: ReadingJson | None


class NotPlayed(TypedDict):
    path: str
    words: str
    reason: str
    mark: str


class Report(TypedDict):
    system: SystemPlayed
    readings: list[ReadingJson]
    played: int
    notPlayed: list[NotPlayed]
    clashes: list[str]
    suggested: dict[str, str]
    """By path, our view of the system's class, with the reason, where the pair has not said the same."""


def report(card: CardChoice) -> Report:
    loaded = load_card(card)
    covered, found = coverage(loaded), readings(loaded)
    read = {reading.path for reading in found}
    not_played: list[NotPlayed] = [
        {
            "path": path,
            "words": describe(path, loaded.settings[path]),
            "reason": "You said that the robots misread it."
            if path in read
            else reason_not_played(loaded, path),
            "mark": "Robots do not read this" if FIELDS[path].kind == "text" else "Robots do not play this",
        }
        for path in (*covered["not_played"], *covered["unread_text"])
        if _is_news(loaded, path) and not FIELDS[path].formality
    ]
    return {
        "system": _system_played(loaded, found),
        "readings": [reading.to_json() for reading in found if not reading.values],
        "played": len(covered["played"]),
        "notPlayed": not_played + _agreements_not_played(loaded),
        "clashes": [diagnostic.message for diagnostic in review.diagnostics(loaded)],
        "suggested": _class_suggested(loaded),
    }


def _class_suggested(card: ConventionCard) -> dict[str, str]:
    colour, reason, brown = classify(card, "abf" if regulator_of(card) == "abf" else "wbf")
    found = {}
    if card.get(COLOUR) != colour:
        found[COLOUR] = f"We suggest {option_label(COLOUR, colour)}. {reason}"
    if brown and not card.on(BROWN_STICKER):
        found[BROWN_STICKER] = f"We suggest that you tick this. {brown[0]}"
    return found


def system(card: CardChoice) -> SystemPlayed:
    loaded = load_card(card)
    return _system_played(loaded, readings(loaded))


def _system_played(card: ConventionCard, found: list[Reading]) -> SystemPlayed:
    named, stated = (
        next((reading for reading in found if reading.values), None),
        CATEGORY.path in card.settings,
    )
    return {
        "name": option_label(CATEGORY.path, _system(agreements_of(card))),
        "stated": stated,
        # Text that only repeats the category needs no confirming.
        "reading": named.to_json() if named and (named.conflicts or not stated) else None,
    }


def verdict(card: CardChoice, paths: list[str], right: bool | None) -> dict[str, object]:
    """The edit that records what the user thinks of these readings, as values by path."""
    judged = load_card(card)
    for path in paths:
        judged = with_verdict(judged, path, right)
    return {VERDICTS: judged.metadata.get("readings")}


def _is_news(card: ConventionCard, path: str) -> bool:
    """What the card overrules has its own warning, and our own prose was never meant for the robots."""
    is_our_prose = is_our_text(path, card.settings[path]) and path not in card.misread
    return not (is_overruled(card, path) or is_our_prose)


def _system(card: Agreements) -> str:
    """With no category, the one that the robots' bidding comes to."""
    if is_precision(card):
        return "precision"
    refused = any(map(card.sets, TWO_OVER_ONE.switches)) and not card.plays(TWO_OVER_ONE)
    return "sayc" if refused and not card.sets(CATEGORY) else card[CATEGORY]


def _agreements_not_played(card: ConventionCard) -> list[NotPlayed]:
    unplayed = {id(agreement.entry) for agreement in unplayed_agreements(card) if agreement.text.strip()}
    return [
        {
            "path": f"other_agreements.{index}",
            "words": entry["text"],
            "reason": "The robots do not know this agreement. If it is a call, define it in the explorer.",
            "mark": "Robots do not play this",
        }
        for index, entry in enumerate(card.entries)
        if id(entry) in unplayed
    ]
