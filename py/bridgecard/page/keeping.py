"""What the page's store asks: reading its backups, and cards that it took over in a later schema."""

from typing import TypedDict

from bridgecard import formats
from bridgecard.card import CardError, ConventionCard
from bridgecard.formats import native
from bridgecard.formats.guess import source_of

from ._remarks import Remark, remarks

BACKUP_VERSION = 1


class Mended(TypedDict):
    card_data: dict[str, object]
    remarks: list[Remark]


def backup(input: bytes | str) -> dict[str, object] | None:
    """The file's JSON if it is one of the page's backups, which hold more than cards."""
    source = source_of(input)
    if not (isinstance(source, dict) and native.is_bundle(source)):
        return None
    ours = source.get("bridgecard")
    if not isinstance(ours, dict):
        return None
    if ours.get("version") != BACKUP_VERSION:
        raise CardError("This backup was made by a newer bridgecard. Reload the page to update it.")
    return source


def in_schema_1(card_data: object) -> Mended:
    """Edits made to such a card in the first release lie at schema 1's paths, and they stand."""
    reading = formats.read({"card_data": card_data})
    card = reading.card
    if isinstance(card_data, dict) and ("conventions" in card_data or "settings" in card_data):
        edits = ConventionCard(data=card_data).settings
        card = card.with_choices({path: to for path, to in edits.items() if card.settings.get(path) != to})
    return {"card_data": card.data, "remarks": remarks(reading.diagnostics)}
