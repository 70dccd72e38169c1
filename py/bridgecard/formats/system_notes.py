"""System notes as a card, or added to one."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..card import CardError, ConventionCard, Diagnostic
from ..notes.defining import restated
from ..notes.gathering import Given, gather
from ..notes.implied import implied_settings
from ..notes.model import NotesFile
from ..notes.stored import notes_on, with_files
from .result import Reading

MOST_FAULTS = 50


def read(source: Given, params: Mapping[str, Any]) -> Reading:
    files = gather(source, format=params.get("from"))
    card = card_of(files)
    return Reading([card], faults(card), files[0].format)


def added(card: ConventionCard, notes: Given) -> Reading:
    noted = with_notes(card, gather(notes))
    return Reading([noted], faults(noted))


def card_of(files: Sequence[NotesFile]) -> ConventionCard:
    """A card with these notes, and the system and ranges that they imply."""
    card = with_notes(ConventionCard.from_values({}), files)
    notes = notes_on(card)
    return card.with_values(implied_settings(notes)).renamed(notes.title or "System notes")


def with_notes(card: ConventionCard, files: Sequence[NotesFile]) -> ConventionCard:
    noted = restated(with_files(card, files))
    if not any(line.text for line in notes_on(noted).lines):
        first = next(iter(faults(noted)), None)
        hint = (
            first.message
            if first
            else 'A line of notes is a call and its meaning, such as "1N = 15-17 balanced".'
        )
        raise CardError("These notes describe no call.", hint)
    return noted


def faults(card: ConventionCard) -> list[Diagnostic]:
    found = notes_on(card).faults
    told = [f"{source.file}, line {source.line}: {message}" for source, message in found[:MOST_FAULTS]]
    told += [f"{len(found) - MOST_FAULTS} more lines of the notes were passed over."] * (
        len(found) > MOST_FAULTS
    )
    return [Diagnostic("warning", message) for message in told]
