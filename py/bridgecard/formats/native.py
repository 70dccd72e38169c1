"""The card's own JSON: an export, a record, bare `card_data`, or a bundle of exports."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from importlib import import_module
from typing import Any

from ..card import CardError, ConventionCard, Diagnostic
from ..card.model import EXPORT_SCHEMA, text_or_none, timestamp
from ..card.tree import copied
from . import json_data, limits
from .result import Reading, Written

BUNDLE_SCHEMA = "bridge-classroom/cards@v1"


def is_bundle(source: Mapping[str, Any]) -> bool:
    return str(source.get("schema")).startswith("bridge-classroom/cards@")


def read(source: dict[str, Any], params: Mapping[str, Any]) -> Reading:
    if not is_bundle(source):
        return _read_one(source)
    _require_schema(source, BUNDLE_SCHEMA)
    entries = source.get("cards")
    if not isinstance(entries, list) or not entries:
        raise CardError("This file of cards has no card in it.")
    if len(entries) > limits.CARDS:
        raise CardError(f"The file holds more than the limit of {limits.CARDS:,} cards.")
    cards: list[ConventionCard] = []
    diagnostics: list[Diagnostic] = []
    for number, entry in enumerate(entries, 1):
        # One damaged card must not cost a player the rest of a backup.
        try:
            if not isinstance(entry, dict) or "card_data" not in entry:
                raise CardError("It has no card_data.")
            reading = _read_one(entry)
        except CardError as error:
            diagnostics.append(Diagnostic("error", f"Card {number} of the file was not read. {error}"))
        else:
            cards += reading.cards
            diagnostics += [replace(d, message=f"{d.message} (card {number})") for d in reading.diagnostics]
    if not cards:
        raise CardError(diagnostics[0].message)
    return Reading(cards, diagnostics, is_bundle=True)


def _require_schema(wrapper: Mapping[str, Any], expected: str) -> None:
    schema = text_or_none(wrapper.get("schema"))
    if schema and schema != expected:
        raise CardError(
            f"The card's schema is {schema[:80]}, and only {expected} can be read.",
            hint="It may come from a newer program.",
        )


def _read_one(source: dict[str, Any]) -> Reading:
    wrapped = "card_data" in source or source.get("schema") == EXPORT_SCHEMA
    wrapper, data = (source, source.get("card_data")) if wrapped else ({}, source)
    _require_schema(wrapper, EXPORT_SCHEMA)
    if isinstance(data, str) and data.lstrip().startswith("{"):
        # Databases hand a JSON column back as text.
        data = json_data.parse(data)
    if not isinstance(data, dict):
        raise CardError("This is not a card: its card_data is missing, or is not an object.")
    metadata = ConventionCard(data=data).metadata
    name = text_or_none(wrapper.get("name")) or text_or_none(metadata.get("name"))
    description = (wrapper if wrapped else metadata).get("description")
    card = ConventionCard(name, description if isinstance(description, str) else None, data)
    version = re.match(r"\s*0*([0-9]{1,9})", str(data.get("schema_version")))
    if version and int(version[1]) > 1:
        translated: Reading = import_module(".later_schemas", __package__).to_schema_1(card)
        return translated
    return Reading([card])


def write_export(card: ConventionCard, params: Mapping[str, Any]) -> Written:
    return Written(card.export())


def write_data(card: ConventionCard, params: Mapping[str, Any]) -> Written:
    return Written(copied(card.data))


def bundle(cards: Iterable[ConventionCard]) -> dict[str, Any]:
    """Several cards as one file."""
    return {"schema": BUNDLE_SCHEMA, "exportedAt": timestamp(), "cards": [card.export() for card in cards]}
