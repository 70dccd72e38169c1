"""Reading a card from any format we know, and writing it in any other."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..card import CardError, ConventionCard, Diagnostic
from ..card.meaning.relations import SYSTEM_NOTES
from . import registry
from .guess import guess, source_of, zipped_notes
from .registry import PARAMS, READERS, WRITERS
from .result import Reading, Written

__all__ = ["PARAMS", "READERS", "WRITERS", "Reading", "Written", "read", "write"]

_WITHOUT_NOTES = ("bbsa", "bridgodex", "bbo", "swan")
_SHAPES = {dict: "JSON", str: "plain text", bytes: "a PDF"}


def read(input: object, format: str | None = None, params: Mapping[str, Any] | None = None) -> Reading:
    """The cards in an object, text or bytes. The format is guessed unless given. Raises CardError."""
    name = registry.reader_name(format) if format else None
    if isinstance(input, bytes) and (zipped := zipped_notes(input)):
        notes: Reading = registry.function(READERS[zipped])(input, {})
        return replace(notes, format=zipped)
    source = source_of(input)
    name = name or guess(source)
    reader = READERS[name]
    if not isinstance(source, reader.takes):
        raise CardError(f"The input is {_SHAPES[type(source)]}, so it is not {reader.about}.")
    reading: Reading = registry.function(reader)(source, {**(params or {}), "from": name})
    return replace(reading, format=name)


def write(card: ConventionCard, to: str = "card", params: Mapping[str, Any] | None = None) -> Written:
    """The card in another format. Raises CardError."""
    name = registry.writer_name(to)
    written: Written = registry.function(WRITERS[name])(card, {**(params or {}), "to": name})
    if name in _WITHOUT_NOTES and any(each.id == SYSTEM_NOTES for each in card.agreements):
        left_out = Diagnostic(
            "warning", "This format cannot hold the system notes.", "other_agreements", "Save them as bml."
        )
        return replace(written, diagnostics=[*written.diagnostics, left_out])
    return written
