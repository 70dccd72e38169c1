"""A card with less of its notes, to play a match against."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from ...bidding.engine.language.settings import Agreements
from ...bidding.noted.place import notes_of
from ...bidding.text_readings import agreements_of
from ...card import CardError, ConventionCard
from ...card.meaning.relations import OWN_CALLS, SYSTEM_NOTES
from ...notes.model import Calls, Line, Pattern, Source


def without_notes(card: ConventionCard) -> ConventionCard:
    """The calls that its own entries define go too."""
    for each in card.agreements:
        if each.id and (each.id == SYSTEM_NOTES or each.id.startswith(OWN_CALLS)):
            card = card.without_entry(each.id)
    return card


def without_row(card: ConventionCard, source: Source) -> Agreements:
    """What follows the row's call goes too, unless the call has another meaning."""
    whole = agreements_of(card)
    notes = whole.derived(notes_of)
    dropped = {(*line.auction, line.call) for line in notes.lines if line.source == source}
    if not dropped:
        raise CardError(f"Line {source.line} of the notes describes no call. Choose another.")
    dropped -= {(*line.auction, line.call) for line in notes.lines if line.text and line.source != source}

    def stays(line: Line) -> bool:
        follows = any(line.auction[:made] in dropped for made in range(1, len(line.auction) + 1))
        return line.source != source and not follows

    patterns = [partial(_kept, stays, pattern) for pattern in notes.patterns]
    return whole.supposing(
        notes_of, replace(notes, lines=list(filter(stays, notes.lines)), patterns=patterns)
    )


def _kept(stays: Callable[[Line], bool], pattern: Pattern, auction: Calls) -> Iterator[Line]:
    return filter(stays, pattern(auction))
