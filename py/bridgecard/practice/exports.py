"""The outputs that list a card's system for another program: BML and BBOalert."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from ..card import ConventionCard, Diagnostic
from ..formats import Written
from ..formats.system_notes import faults
from ..game import Call
from ..notes.model import ALWAYS, Calls, Line, Notes, Source, When
from ..notes.stored import files_on, notes_on
from ..notes.writing import to_bml
from .alerts.records import bboalert_file
from .outline import sections

_FROM_THE_ROBOTS = Diagnostic(
    "info", "This card has no system notes, so these are the tables of the booklet: what the robots play."
)
_READ_EACH = Diagnostic(
    "info",
    "Rare auctions are left out, and the opponents' calls are taken to be standard. "
    "Read each explanation as BBOalert fills it in, since you are responsible for it.",
)


def write_bboalert(card: ConventionCard, params: Mapping[str, Any]) -> Written:
    return next(filter(None, bboalert_in_pieces(card)))


def bboalert_in_pieces(card: ConventionCard) -> Iterator[Written | None]:
    """None until it is done."""
    for text in bboalert_file(card):
        yield None if text is None else Written(text, [*faults(card), _READ_EACH])


def write_bml(card: ConventionCard, params: Mapping[str, Any]) -> Written:
    if files_on(card):
        return Written(to_bml(notes_on(card)), faults(card))
    lines: dict[tuple[Calls, When, Call], Line] = {}
    tables = sections(card)
    for section in tables:
        for call, text, alert, own in section.entries:
            line = own if own and own.auction == section.auction else None
            line = line or Line(Source("", 0), section.auction, call, text, section.when, alert=alert)
            # A table for a passed hand takes the place of the general one.
            lines.setdefault(
                (line.auction, line.when, call), replace(line, precedence=(line.when == ALWAYS,))
            )
    headings = {
        each.auction: each.heading for each in reversed(tables) if each.level == 2 and each.when == ALWAYS
    }
    return Written(to_bml(Notes([*lines.values()], title=card.name or ""), headings), [_FROM_THE_ROBOTS])
