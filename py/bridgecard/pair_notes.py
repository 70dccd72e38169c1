"""Adding a pair's system notes to a card, and seeing how they were read. Plain data in and out."""

from typing import Literal, TypedDict

from .api import load_card
from .bidding.engine.language.described import condition_of, in_words_only, suits_of
from .card import CONVENTIONS
from .card.model import ExportJson
from .formats import system_notes
from .notation.hands import Description
from .notation.hands.tree import Purpose, Strength, Unread, conjuncts, terms
from .notes.gathering import Given, gather
from .notes.model import Line
from .notes.stored import notes_on
from .notes.words import description_of


class LineReport(TypedDict):
    file: str
    line: int
    auction: str
    call: str
    text: str
    reading: str
    unread: list[str]
    status: Literal["read", "partly", "unread"]


def with_notes(card: object, notes: Given) -> ExportJson:
    """A new export with these notes: text, bytes (a zip too), or a Path to a main file or a folder.

    With `card` None, the notes make a card of their own. Raises CardError.
    """
    files = gather(notes)
    return (
        system_notes.card_of(files) if card is None else system_notes.with_notes(load_card(card), files)
    ).export()


def notes_report(card: object) -> list[LineReport]:
    """Each call that the card's notes describe, with what was understood of its words."""
    notes = notes_on(load_card(card))
    return [
        _report(line, description_of(line, notes)) for line in notes.lines if line.text and not line.theirs
    ]


def _report(line: Line, description: Description) -> LineReport:
    unread = list(description.unread)
    understood = any(not isinstance(term, Unread) for term in terms(description.tree))
    shows = condition_of(description, suits_of(line.call, line.suits, line.auction), reckon=in_words_only)
    words = [shows.words()] if shows else []
    for part in conjuncts(description.tree):
        if isinstance(part, Strength | Purpose):
            words.append((part.name if isinstance(part, Strength) else part.aim).replace("_", " "))
    words += [CONVENTIONS[id].name if id in CONVENTIONS else id for id in description.conventions]
    return {
        "file": line.source.file,
        "line": line.source.line,
        "auction": " ".join(map(str, line.auction)),
        "call": str(line.call),
        "text": line.text,
        "reading": ", ".join(dict.fromkeys(filter(None, words))),
        "unread": unread,
        "status": "unread" if not understood else "partly" if unread else "read",
    }
