"""Comparing and merging whole cards: their settings, and their system notes call by call."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from .card import ConventionCard, compare
from .card.compare import NOTES_KEY, Difference
from .card.meaning.relations import SYSTEM_NOTES
from .card.partners.update import Change, Update

if TYPE_CHECKING:
    from .notes_differences import NotesComparison


def differences(cards: Sequence[ConventionCard]) -> list[Difference]:
    found = compare.differences(cards)
    if notes := _notes(cards):
        return [*(each for each in found if each.key not in notes.replaces), *notes.differences()]
    return found


def merge(cards: Sequence[ConventionCard], picks: Mapping[str, int]) -> ConventionCard:
    """The first card, with each difference settled as the card numbered `picks[key]` has it, from 0."""
    notes = _notes(cards)
    card = compare.merge(cards, notes.with_entries(picks) if notes else picks)
    return _in_step(notes.merged(card, picks) if notes else card, cards)


def changes(update: Update) -> list[Change]:
    found = update.changes()
    whole = next((each for each in found if each.difference.key == NOTES_KEY), None)
    if whole and (notes := _notes(update.cards)):
        others = (each for each in found if each.difference.key not in notes.replaces)
        return [*others, *notes.changes(whole, update.base(NOTES_KEY))]
    return found


def updated(update: Update, picks: Mapping[str, int]) -> ConventionCard:
    """Her card brought up to date. `picks` overrules a change's own pick, by its key."""
    whole = next((each for each in update.changes() if each.difference.key == NOTES_KEY), None)
    if whole and (notes := _notes(update.cards)):
        card = update.card({**notes.with_entries(picks), NOTES_KEY: 0})
        card = notes.updated(card, whole, update.base(NOTES_KEY), picks)
    else:
        card = update.card(picks)
    return _in_step(card, update.cards)


def _notes(cards: Sequence[ConventionCard]) -> "NotesComparison | None":
    """None if the notes are the same; or if some cannot be read, when they are compared as a whole."""
    entries = [
        next((each.entry for each in card.agreements if each.id == SYSTEM_NOTES), None) for card in cards
    ]
    if all(entry == entries[0] for entry in entries):
        return None
    # In the page the notes' readers are a later download, which most cards do not need.
    from .notes.stored import files_on
    from .notes_differences import NotesComparison

    if any(entry and not files_on(card) for entry, card in zip(entries, cards, strict=True)):
        return None
    return NotesComparison(cards)


def _in_step(card: ConventionCard, sources: Sequence[ConventionCard]) -> ConventionCard:
    """A defined call that was taken from another card brings its lines of the notes."""
    if not any("noted" in each.entry for source in sources for each in source.agreements):
        return card
    from .notes.defining import in_step

    return in_step(card, sources)
