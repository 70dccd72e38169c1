"""BBO's ACBL card, as the JSON that its browser extension saves or the XML that BBO serves."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..card import CardError, ConventionCard, Diagnostic
from ..card.model import timestamp
from . import bbo_xml, limits
from .boxes import BoxFormat, Record, export_boxes, flatten, import_card, rewritten
from .boxes.typed_values import typed_text
from .messages import quoted
from .result import Reading, Written

FORMAT = BoxFormat("bbo", "BBO", "_bbo_raw", "bbo", mark="y", joiner="; ")
_GROUPS = ("fields", "conventions", "leads")
_NAMES = "fields.names"
_SAVED = "fields.bbccSaved"
_UNNAMED = "Imported BBO card"


def _boxes(raw: Mapping[str, Any]) -> Record:
    record = flatten({group: raw[group] for group in _GROUPS if isinstance(raw.get(group), dict)})
    record.pop(_SAVED, None)
    return record


def _name(raw: Mapping[str, Any]) -> str:
    return typed_text(raw.get("title")) or _UNNAMED


def read(source: Mapping[str, Any] | str, params: Mapping[str, Any] | None = None) -> Reading:
    """Takes XML text, the JSON envelope, or one card without its envelope."""
    entries = bbo_xml.cards(source) if isinstance(source, str) else source.get("cards", [source])
    if not isinstance(entries, list) or not entries:
        raise CardError("This BBO file holds no cards.")
    if len(entries) > limits.CARDS:
        raise CardError(f"The file holds more than the limit of {limits.CARDS:,} cards.")
    cards: list[ConventionCard] = []
    diagnostics: list[Diagnostic] = []
    skipped: list[str] = []
    for number, raw in enumerate(entries, 1):
        if problem := _problem(raw):
            skipped.append(f"Card {number} of this BBO file {problem}")
            continue
        card, notes = import_card(FORMAT, _boxes(raw), raw, _name(raw), "Imported from BBO")
        card.data["metadata"].setdefault("partner_names", card.name)
        if len(entries) > 1:
            notes = [replace(note, message=f"{note.message} (card {number})") for note in notes]
        cards.append(card)
        diagnostics += notes
    if not cards:
        raise CardError(f"{skipped[0]}.")
    return Reading(
        cards, [Diagnostic("warning", f"{why}, so it was left out.") for why in skipped] + diagnostics
    )


def _problem(raw: object) -> str | None:
    if not isinstance(raw, dict) or raw.keys().isdisjoint((*_GROUPS, "title", "cc_key")):
        return "is not a card"
    style = typed_text(raw.get("style")) or "ACBL"
    if style.upper() != "ACBL" and FORMAT.rows.keys().isdisjoint(_boxes(raw)):
        return f"has the style {quoted(style)}; only the ACBL style can be read"
    return None


def write(card: ConventionCard, params: Mapping[str, Any] | None = None) -> Written:
    raw = FORMAT.raw_record(card)
    before = _boxes(raw)
    names = card.partner_names
    if raw and not typed_text(before.get(_NAMES)) and names == _name(raw):
        names = None
    after, diagnostics = export_boxes(FORMAT, card, before, names)
    written = rewritten(raw, before, after)
    if card.name and card.name.strip() != _name(raw):
        written["title"] = card.name
    if not raw or written != raw:
        written = {"title": "", "style": "ACBL", **{group: {} for group in _GROUPS}, **written}
        if isinstance(written["fields"], dict):
            written["fields"].pop("bbccSaved", None)
    envelope = {"schema_version": "1.1", "exported_at": timestamp(), "source": "bbo-acbl", "cards": [written]}
    return Written(envelope, diagnostics)
