"""The calls of a pair's notes that come in auctions which no box of a card is about."""

from ..bidding.noted.place import notes_of
from ..game import DOUBLE, PASS, Call, Strain
from ..notes.on_a_card import SHORT_NOTES, Row, rows
from .pair import Pair
from .voice import as_typed

_MOST_EXTRAS = 8
_ONE_NOTRUMP = Call(1, Strain.NOTRUMP)


def _rows(pair: Pair) -> list[Row]:
    return rows(pair.played.derived(notes_of))


def has_long_notes(pair: Pair) -> bool:
    return len(pair.derived(_rows)) > SHORT_NOTES


def _has_a_box(row: Row) -> bool:
    opening, *later = row.calls
    if row.when or not later:
        return not later
    if len(later) == 1:
        return opening == _ONE_NOTRUMP and later[0].level < 3
    is_early = len(later) == 2 and opening.level < 3
    return is_early and (
        (later[0] == PASS and later[1] < Call(4, Strain.NOTRUMP))
        or (later[0] == DOUBLE and opening == _ONE_NOTRUMP and later[1] < Call(2, Strain.NOTRUMP))
    )


def _is_low_and_uncontested(row: Row) -> bool:
    return len(row.calls) % 2 == 1 and set(row.calls[1::2]) == {PASS} and row.calls[-1].level < 4


def unboxed_calls(pair: Pair) -> tuple[list[str], list[str]]:
    """Those to be told, and extras. Long notes must tell only the calls that were put on the card."""
    unboxed = [row for row in pair.derived(_rows) if not _has_a_box(row)]
    if not has_long_notes(pair):
        return [as_typed(str(row)) for row in unboxed], []
    told = [row for row in unboxed if row.lines[0].id in pair.card.own_calls]
    alerted = [
        row for row in unboxed if row.lines[0].alert and _is_low_and_uncontested(row) and row not in told
    ]
    extras = [as_typed(str(row)) for row in alerted[:_MOST_EXTRAS]]
    return [as_typed(str(row)) for row in told], ["Our system notes have more", *extras]
