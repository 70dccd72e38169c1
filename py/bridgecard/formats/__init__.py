"""Reading a card from any format we know, and writing it in any other."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..card import CardError, ConventionCard, Diagnostic
from ..card.meaning.relations import SYSTEM_NOTES
from ..card.wordings import wordings_on
from . import limits, registry
from .decoding import whole
from .guess import ZIP, guess, source_of
from .messages import some_of
from .registry import NOTES, PARAMS, READERS, WRITERS, Format
from .result import Reading, Written

__all__ = ["PARAMS", "READERS", "WRITERS", "Reading", "Written", "read", "write"]

_SHAPES = {dict: "JSON", str: "plain text", bytes: "a PDF"}
_MAIN_FILES = (".bml", ".md")
"""Notes with these endings may hold nothing but the names of their other files."""


def read(input: object, format: str | None = None, params: Mapping[str, Any] | None = None) -> Reading:
    """The cards in an object, text, bytes or a `Path`. The format is guessed unless given. Raises CardError.

    A path may be a folder of system notes, or their main file.
    """
    name = registry.reader_name(format) if format else None
    path = input if isinstance(input, Path) else None
    may_be_notes = name is None or name in NOTES
    if path and may_be_notes and (path.is_dir() or path.suffix.lower() in _MAIN_FILES):
        return _notes(path, name)
    content = _content(path) if path else input
    if may_be_notes and isinstance(content, bytes) and content.startswith(ZIP):
        from ..notes.gathering import NoNotesError

        # A zip of anything else is refused below, for what it is.
        with suppress(NoNotesError):
            return _notes(content, name)
    source = source_of(content)
    name = name or guess(source)
    reader = READERS[name]
    if not isinstance(source, reader.takes):
        raise CardError(f"The input is {_SHAPES[type(source)]}, so it is not {reader.about}.")
    if path and name in NOTES:
        return _notes(path, name)
    reading: Reading = registry.function(reader)(source, {**(params or {}), "from": name})
    return replace(reading, format=name)


def _notes(given: Path | bytes, format: Format | None) -> Reading:
    from . import system_notes  # In the page it is a later download.

    return system_notes.read(given, {"from": format})


def _content(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return limits.contents(file)
    except OSError as error:
        raise CardError(f"Cannot read {whole(str(path))[:200]}: {error.strerror}.") from None


def write(card: ConventionCard, to: str = "card", params: Mapping[str, Any] | None = None) -> Written:
    """The card in another format. Raises CardError."""
    name = registry.writer_name(to)
    writer = WRITERS[name]
    written: Written = registry.function(writer)(card, {**(params or {}), "to": name})
    if writer.holds_notes:
        return written
    return replace(written, diagnostics=[*written.diagnostics, *_left_out(card)])


def _left_out(card: ConventionCard) -> Iterator[Diagnostic]:
    """What only our own formats hold."""
    if any(each.id == SYSTEM_NOTES for each in card.agreements):
        yield Diagnostic(
            "warning", "This format cannot hold the system notes.", "other_agreements", "Save them as bml."
        )
    if boxes := [each.label for each in wordings_on(card).values()]:
        yield Diagnostic(
            "warning",
            f"This format cannot hold your own words for the printed boxes: {some_of(boxes)}.",
            "other_agreements",
            "The card's own file, its link and its PDF keep them.",
        )
