"""The notes on a card. Each file is an entry of `other_agreements`, which earlier editors keep unharmed."""

from collections.abc import Sequence
from functools import lru_cache
from typing import get_args

from ..card import Agreement, ConventionCard
from ..card.meaning.relations import NOTES_FILES
from .model import Notes, NotesFile, NotesFormat
from .reading import read_notes

VERSION = 1


def file_in(agreement: Agreement) -> NotesFile | None:
    """None for an entry that holds no notes, or is damaged, or is from a later release."""
    match agreement.entry.get("notes"):
        case {"version": version, "name": str(name), "format": format, "text": str(text)}:
            return (
                NotesFile(name, format, text)
                if version == VERSION and format in get_args(NotesFormat)
                else None
            )
    return None


def files_on(card: ConventionCard) -> tuple[NotesFile, ...]:
    return tuple(filter(None, map(file_in, card.agreements)))


def notes_on(card: ConventionCard) -> Notes:
    return _read(files_on(card))


@lru_cache(maxsize=4)
def _read(files: tuple[NotesFile, ...]) -> Notes:
    return read_notes(files) if files else Notes()


def with_files(card: ConventionCard, files: Sequence[NotesFile]) -> ConventionCard:
    """Each takes the place of a file of the same name."""
    return card.with_entries(
        {
            "id": NOTES_FILES + file.name,
            "section": "other_conventions",
            "text": f"System notes: {file.name}",
            "notes": {"version": VERSION, **file._asdict()},
        }
        for file in files
    )
