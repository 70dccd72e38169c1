"""System notes to print, in two lengths."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from ..card import ConventionCard
from ..notes.model import Remark
from ..notes.stored import notes_on
from ..notes.writing import REMARKS
from . import special
from .outline import Entry, Section
from .outline import sections as system_notes

if TYPE_CHECKING:
    from ..formats.pdf.document import Document

__all__ = ["Section", "notes_pdf", "system_notes"]

_KEY = "The opponents' calls are in brackets, and ! marks an alert."
_ABRIDGED = (
    "These are our openings, and our conventional calls in the commonest auctions. "
    "The rest are in our full system notes."
)
_LETTERS_ON_HALF_A_PAGE = 3000
_MARKED = {
    True: "• marks a line of our own notes, which is given as we wrote it.",
    False: "Our own notes are given as we wrote them, and • marks a call that comes from the card instead.",
}


def notes_pdf(card: ConventionCard, paper: str = "letter", short: bool = False) -> bytes:
    """The whole system; or if `short`, only what is special to the pair."""
    from ..formats.pdf.document import Document

    title = f"{(card.name or '').strip() or 'Untitled card'}: {'our agreements' if short else 'system notes'}"
    document = Document(title, paper, size=9.5)
    document.heading(title)
    if card.partner_names and card.partner_names not in title:
        document.paragraph(card.partner_names, size=12, bold=True)
    (_special if short else _booklet)(document, card)
    return document.pdf()


def _booklet(document: "Document", card: ConventionCard) -> None:
    tables = system_notes(card)
    counts = Counter(bool(entry.line) for section in tables for entry in section.entries)
    # The fewer are marked, since a mark on nearly every row would say nothing.
    marked = counts[True] < counts[False]
    document.paragraph(
        f"{_KEY} Ranges hold all that the player has shown so far, in first seat with nobody vulnerable. "
        f"A call that is not listed is natural. {_MARKED[marked] if counts[True] else ''}"
    )
    _tables(document, tables, marked)
    _remarks(document, notes_on(card).remarks)


def _special(document: "Document", card: ConventionCard) -> None:
    document.paragraph(special.summary(card))
    for heading, rows in special.tables(card):
        if rows:
            document.heading(heading, 2)
            document.table(rows, widths=(2, 5))
    own, is_all = special.own_calls(card)
    if own:
        document.heading("Our own calls")
        document.paragraph(_KEY if is_all else f"{_KEY} {_ABRIDGED}")
        _tables(document, own)
    remarks = notes_on(card).remarks
    if sum(len(each.text) for each in remarks) <= _LETTERS_ON_HALF_A_PAGE:
        _remarks(document, remarks)


def _remarks(document: "Document", remarks: Sequence[Remark]) -> None:
    if remarks:
        document.heading(REMARKS)
    for heading, paragraphs in groupby(remarks, lambda each: each.heading):
        if heading not in ("", REMARKS):
            document.heading(heading, 3)
        for each in paragraphs:
            document.paragraph(each.text)


def _tables(document: "Document", sections: Sequence[Section], marked: bool | None = None) -> None:
    """`marked` is whether the pair's own lines have a mark, or the others."""
    for section in sections:
        document.heading(section.heading, section.level)
        document.table(list(_rows(section.entries, marked)), widths=(1, 7))


def _rows(entries: Sequence[Entry], marked: bool | None) -> Iterator[tuple[str, str]]:
    """Neighbours with the same words share a row."""
    for (text, is_own, _), same in groupby(entries, lambda each: (each.text, bool(each.line), each.alert)):
        yield ", ".join(each.label for each in same) + " •" * (is_own is marked), text
