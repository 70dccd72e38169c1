"""Swan JSON, which Bridge Winners' editor exports and imports. Only its Classic layout is mapped."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from ..card import CardError, ConventionCard
from .boxes import BoxFormat, export_boxes, flatten, import_card, rewritten
from .boxes.typed_values import typed_text
from .result import Reading, Written

FORMAT = BoxFormat("swan", "Bridge Winners", "_swan_raw", "bridgewinners", mark=True, joiner="; ")
_NAMES = "General.name.names"
_UNNAMED = "Imported BridgeWinners card"


def read(data: Mapping[str, Any], params: Mapping[str, Any] | None = None) -> Reading:
    raw = data["Convention_Card"] if isinstance(data.get("Convention_Card"), dict) else data
    if raw.get("New_Format") is True:
        raise CardError(
            "This Bridge Winners card has the New ACBL layout, which is not supported.",
            "Export a card in the Classic layout from Bridge Winners instead.",
        )
    if {box.partition(".")[0] for box in FORMAT.rows}.isdisjoint(raw):
        raise CardError("This is not a Bridge Winners card: it has none of the Classic layout's sections.")
    record = flatten(raw)
    name = typed_text(record.get(_NAMES)) or _UNNAMED
    card, diagnostics = import_card(FORMAT, record, raw, name, "Imported from Bridge Winners")
    return Reading([card], diagnostics)


def write(card: ConventionCard, params: Mapping[str, Any] | None = None) -> Written:
    raw = FORMAT.raw_record(card)
    before = flatten(raw)
    # The names box is the card's title on the site.
    names = card.partner_names or (None if card.name == _UNNAMED else card.name)
    after, diagnostics = export_boxes(FORMAT, card, before, names)
    return Written({"Convention_Card": _filled(rewritten(raw, before, after), _blank())}, diagnostics)


@cache
def _blank() -> dict[str, Any]:
    return rewritten(
        {}, {}, {box: False if row["kind"] in ("tick", "circle") else "" for box, row in FORMAT.rows.items()}
    )


def _filled(raw: dict[str, Any], blank: Mapping[str, Any]) -> dict[str, Any]:
    """A Swan file has every box, even the empty ones."""
    filled = {**blank, **raw}
    for key, part in blank.items():
        if type(part) is dict:
            own = raw.get(key)
            filled[key] = _filled(own if isinstance(own, dict) else {}, part)
    return filled
