"""The notes on a card: one entry of `other_agreements`, which earlier editors keep unharmed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import get_args
from zlib import crc32

from ..card import Agreement, CardError, ConventionCard
from ..card.meaning.relations import OWN_CALLS, SYSTEM_NOTES
from .model import Notes, NotesFile, NotesFormat
from .own_calls import RangedCall
from .reading import read_notes

VERSION = 1
NOTED_VERSION = 1


def files_in(agreement: Agreement) -> tuple[NotesFile, ...]:
    """None in an entry that holds no notes, or is damaged, or is from a later release."""
    match agreement.entry.get("notes"):
        case {"version": version, "files": list(entries)} if (
            version == VERSION and agreement.id == SYSTEM_NOTES
        ):
            files = tuple(filter(None, map(_file, entries)))
            return files if len(files) == len(entries) else ()
    return ()


def _file(entry: object) -> NotesFile | None:
    match entry:
        case {"name": str(name), "format": format, "text": str(text)} if format in get_args(NotesFormat):
            return NotesFile(name, format, text)
    return None


def noted_in(agreement: Agreement) -> str | None:
    """Of an entry that puts a call of the notes on the card: the lines that it was made from."""
    match agreement.entry.get("noted"):
        case {"version": version, "bml": str(bml)} if version == NOTED_VERSION:
            return bml if (agreement.id or "").startswith(OWN_CALLS) else None
    return None


def files_on(card: ConventionCard) -> tuple[NotesFile, ...]:
    return next(filter(None, map(files_in, card.agreements)), ())


def notes_on(card: ConventionCard) -> Notes:
    """The lines of its files, and the calls that its entries define."""
    written = notes_in(files_on(card))
    defined = filter(None, map(RangedCall.in_entry, card.agreements))
    lines = [each.line(number) for number, each in enumerate(defined, 1)]
    return replace(written, lines=(*lines, *written.lines)) if lines else written


@lru_cache(maxsize=4)
def notes_in(files: tuple[NotesFile, ...]) -> Notes:
    return read_notes(files) if files else Notes()


def with_files(card: ConventionCard, added: Sequence[NotesFile]) -> ConventionCard:
    """Each takes the place of a file of the same name."""
    return with_only(card, tuple({file.name: file for file in (*files_on(card), *added)}.values()))


def with_only(card: ConventionCard, files: Sequence[NotesFile]) -> ConventionCard:
    """With these files, in this order, and no others."""
    if tuple(files) == files_on(card):
        return card
    # An entry that came back from another program's free text has only its label, so nothing is lost with it.
    has_notes = any(each.id == SYSTEM_NOTES and "notes" in each.entry for each in card.agreements)
    if has_notes and not files_on(card):
        raise CardError(
            "The card already has notes that are damaged, or from a later release. Remove them first."
        )
    if not files:
        return card.without_entry(SYSTEM_NOTES)
    # Cards are compared and merged by an entry's text, so that has to change with the notes.
    edition = crc32("".join(file.text for file in files).encode()) % 100_000
    entry = {
        "id": SYSTEM_NOTES,
        "section": "other_conventions",
        "text": f"Our system notes apply (edition {edition:05})",
        "notes": {"version": VERSION, "files": [file._asdict() for file in files]},
    }
    return card.with_entries([entry])
