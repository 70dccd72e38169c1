"""Bridgodex's card JSON: `{settings: {block: {key: value}}, notes}`."""

from collections.abc import Mapping
from typing import Any

from ..card import CardError, ConventionCard, Diagnostic
from .boxes import BoxFormat, export_boxes, flatten, import_card, rewritten
from .boxes.kept_list import kept_list, with_list
from .boxes.typed_values import typed_text
from .messages import quoted
from .result import Reading, Written

FORMAT = BoxFormat("bridgodex", "Bridgodex", "_bridgeodex_raw", "bridgeodex", mark="on", joiner="\n")
_NOTES = ".notes"
_RAW_LIST = "_bridgeodex_list"
"""The file's notes lie outside its raw record. Only the list in them is kept, here."""
_UNNAMED = "Imported Bridgodex card"


def read(
    data: Mapping[str, Any],
    params: Mapping[str, Any] | None = None,
    *,
    description: str = "Imported from Bridgodex.com",
) -> Reading:
    """Takes the whole file, or its blocks without `settings` around them."""
    wrapped = isinstance(data.get("settings"), dict)
    settings = data["settings"] if wrapped else {k: v for k, v in data.items() if k != "notes"}
    record = flatten(settings)
    if not wrapped and FORMAT.rows.keys().isdisjoint(record):
        raise CardError("This is not a Bridgodex card: it has no `settings` block.")
    if typed_text(data.get("notes")):
        record[_NOTES] = data["notes"]
    name = typed_text(record.get("names.names")) or _UNNAMED
    card, diagnostics = import_card(FORMAT, record, settings, name, description)
    if kept := kept_list(str(record.get(_NOTES, "")), FORMAT.joiner):
        card.data[_RAW_LIST] = kept
    return Reading([card], diagnostics)


def write(card: ConventionCard, params: Mapping[str, Any] | None = None) -> Written:
    raw = FORMAT.raw_record(card)
    before = flatten(raw)
    notes = with_list(str(card.settings.get(FORMAT.rows[_NOTES]["sets"], "")), card.data.get(_RAW_LIST), card)
    with_notes = {**before, _NOTES: notes} if raw and typed_text(notes) else before
    after, diagnostics = export_boxes(FORMAT, card, with_notes, card.partner_names)
    boxes = {box: value for box, value in after.items() if box != _NOTES}
    if card.name and card.name.strip() not in (_UNNAMED, typed_text(after.get("names.names"))):
        message = f"A Bridgodex card has no title, so the name {quoted(card.name)} is left out."
        diagnostics.append(Diagnostic("info", message))
    return Written({"settings": rewritten(raw, before, boxes), "notes": after.get(_NOTES, "")}, diagnostics)
