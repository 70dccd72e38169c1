"""BBO's ACBL card, as the JSON that its browser extension saves or the XML that BBO serves."""

from collections.abc import Mapping
from typing import Any

from ..card import CardError, ConventionCard, Diagnostic
from ..card.model import timestamp
from . import bbo_xml
from .boxes import BoxFormat, Record, export_boxes, flatten, import_card, rewritten
from .boxes.kinds import typed_text
from .notation import quoted
from .result import Reading, Written

FORMAT = BoxFormat("bbo", "BBO", "_bbo_raw", "bbo", mark="y", joiner="; ")
_GROUPS = ("fields", "conventions", "leads")
_NAMES = "fields.names"
_SAVED = "fields.bbccSaved"
_UNNAMED = "Imported BBO card"


def recognises(data: Mapping[str, Any]) -> bool:
    return (
        "bbo" in typed_text(data.get("source")).lower()
        or isinstance(data.get("cards"), list)
        or _is_card(data)
    )


def recognises_xml(text: str) -> bool:
    return text.lstrip().startswith("<")


def _is_card(data: Mapping[str, Any]) -> bool:
    """One card without its envelope. Our own cards have `leads` too, so that alone proves nothing."""
    return "cc_key" in data or not FORMAT.rows.keys().isdisjoint(
        f"{group}.{key}" for group in _GROUPS if isinstance(data.get(group), dict) for key in data[group]
    )


def _boxes(raw: Mapping[str, Any]) -> Record:
    record = flatten({group: raw[group] for group in _GROUPS if isinstance(raw.get(group), dict)})
    record.pop(_SAVED, None)
    return record


def _name(raw: Mapping[str, Any]) -> str:
    return typed_text(raw.get("title")) or _UNNAMED


def read_xml(text: str) -> Reading:
    return read({"cards": bbo_xml.cards(text)})


def read(data: Mapping[str, Any]) -> Reading:
    entries = data.get("cards", [data] if _is_card(data) else None)
    if not isinstance(entries, list) or not entries:
        raise CardError("This BBO file holds no cards.")
    cards: list[ConventionCard] = []
    diagnostics: list[Diagnostic] = []
    skipped: list[str] = []
    for number, raw in enumerate(entries, 1):
        if problem := _problem(raw):
            skipped.append(f"Card {number} of this BBO file {problem}")
            continue
        card, notes = import_card(FORMAT, _boxes(raw), raw, _name(raw), "Imported from BBO")
        card.data["metadata"].setdefault("partner_names", card.name)
        if cards:
            # A path or a fix would be taken to mean the first card.
            notes = [Diagnostic(n.severity, f"In {quoted(card.name)}: {n.message}") for n in notes]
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
