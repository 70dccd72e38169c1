"""Chooses between tables that defend against different meanings of one call by the opponents."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..game import Call
from .draft import Draft
from .model import Calls, Source, When
from .rows import Row

_CONVENTIONAL = re.compile(
    r"\b(?:artificial|precision|polish|multi|(?:strong|big|short) (?:clubs?|\(?[12](?:C|!c|♣)))(?!\w)",
    re.IGNORECASE,
)


class _Table(NamedTuple):
    conventional: bool
    first: int
    end: int
    source: Source
    against: str


class Defences:
    """The notes cannot know what the opponents play, so the first table against a natural call is kept."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._tables: list[_Table] = []

    def note(self, rows: Sequence[Row], titles: str, first: int) -> None:
        """A table has been read, into the lines from `first` on."""
        row = rows[0]
        if row.calls[0].theirs or row.calls[-1].theirs:
            against = row.text if row.calls[-1].theirs else ""
            conventional = bool(_CONVENTIONAL.search(against or titles * row.calls[0].theirs))
            self._tables.append(_Table(conventional, first, len(self._draft.lines), row.source, against))

    def settle(self) -> None:
        lines = self._draft.lines
        taken: dict[tuple[Calls, Call, When], _Table] = {}
        dropped: set[int] = set()
        for table in sorted(self._tables):
            own = [at for at in range(table.first, table.end) if lines[at].text and not lines[at].theirs]
            keys = [(lines[at].auction, lines[at].call, lines[at].when) for at in own]
            clashes = {key[0]: taken[key] for key in keys if key in taken and _differ(table, taken[key])}
            for auction, other in list(clashes.items())[:1]:
                self._draft.fault(
                    table.source,
                    f"The table on line {other.source.line} of {other.source.file} is for another meaning of "
                    f"{' '.join(call.symbol for call in auction)}, and is the one that counts.",
                )
            for at in range(table.first, table.end) if clashes else ():
                calls = (*lines[at].auction, lines[at].call)
                if any(calls[:length] in clashes for length in range(len(calls) + 1)):
                    dropped.add(at)
            for at, key in zip(own, keys, strict=True):
                if at not in dropped:
                    taken.setdefault(key, table)
        lines[:] = [line for at, line in enumerate(lines) if at not in dropped]
        self._tables.clear()


def _differ(table: _Table, other: _Table) -> bool:
    described = bool(table.against and other.against)
    return table.conventional != other.conventional or (described and table.against != other.against)
