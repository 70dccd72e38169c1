"""A pair's system notes: the files as they wrote them, and the calls that those describe."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from ..card.meaning.relations import OWN_CALLS
from ..game import DOUBLE, PASS, REDOUBLE, Call, Strain
from ..notation.hands import read_description

NotesFormat = Literal["bml", "markdown", "bboalert", "bss"]
Calls = tuple[Call, ...]
"""Every call by all four players from the opening bid on, passes included."""

OUR_FILE = "own-agreements.bml"
"""Where a call is defined when the pair's own files cannot hold it. Its lines come before theirs."""


class NotesFile(NamedTuple):
    name: str
    """Its path within the notes' folder, with forward slashes."""
    format: NotesFormat
    text: str


class Source(NamedTuple):
    file: str
    line: int
    """From 1."""


class Fault(NamedTuple):
    """Something that was passed over. The rest of the notes still count."""

    source: Source
    message: str


class Remark(NamedTuple):
    """A paragraph between the tables. It is for people: the robots do not play it."""

    heading: str
    text: str


class When(NamedTuple):
    seats: frozenset[int] = frozenset({1, 2, 3, 4})
    """Of the opening bid."""
    vulnerable: bool | None = None
    they_are_vulnerable: bool | None = None

    def holds(self, seat: int, vulnerable: bool, they_are_vulnerable: bool) -> bool:
        return (
            seat in self.seats
            and self.vulnerable in (None, vulnerable)
            and self.they_are_vulnerable in (None, they_are_vulnerable)
        )

    def in_seats(self, seats: Iterable[int]) -> When:
        left = self.seats.intersection(seats)
        return self if left == self.seats else self._replace(seats=left)


ALWAYS = When()
Situation = tuple[int, bool, bool]
SITUATIONS = tuple(
    (seat, we, they) for seat in (1, 2, 3, 4) for we in (False, True) for they in (False, True)
)
"""Each seat of the opening bid, at each vulnerability."""

_EXACT = re.compile(r'["“](.*)["”] means exactly:? ?(.*)')


def exact_text(explanation: str, words: str) -> str:
    return f'"{explanation}" means exactly: {words}'


def call_id(calls: Sequence[Call]) -> str:
    """Of the last of these calls, which are every call from the dealer on."""
    return OWN_CALLS + "-".join(map(str, calls)).lower()


def place_of(calls: Calls) -> tuple[Calls, When]:
    """Of an auction from the dealer on. With no passes before the opening, it stands for any seat."""
    passes = next((index for index, call in enumerate(calls) if call != PASS), len(calls))
    return calls[passes:], When(frozenset({passes + 1})) if passes else ALWAYS


def in_order(calls: Iterable[Call]) -> list[int]:
    """A key that sorts auctions as a bidding box does its calls."""
    return [call.rank if call.is_bid else (PASS, DOUBLE, REDOUBLE).index(call) - 3 for call in calls]


def sequence_of(calls: Calls) -> str:
    """As a bridge book writes it: 1♣ (1♥) 2♦. The last call is ours."""
    opened = next((index for index, call in enumerate(calls) if call.is_bid), 0)
    return " ".join(
        f"({call.symbol})" if (len(calls) - index) % 2 == 0 else call.symbol
        for index, call in enumerate(calls)
        if (len(calls) - index) % 2 or call.level or index < opened
    )


@dataclass(frozen=True, slots=True)
class Line:
    """One meaning of one call. A row such as `2M` gives a line for each suit, all with the same source."""

    source: Source
    auction: Calls
    call: Call
    text: str
    """The pair's words, without markup, and with suits as symbols. Empty where a row only leads to others."""
    when: When = ALWAYS
    suits: Mapping[str, Strain] = field(default_factory=dict, hash=False)
    """What each variable that the auction has settled stands for, such as M, om or X; and `#`, if used."""
    alert: bool | None = None
    theirs: bool = False
    """An opponent's call. Its words may say what we do over it, such as "system on"."""
    catch_all: bool = False
    """From a row such as `any` or `others`, which stands for every call that is left."""
    precedence: tuple[int, ...] = field(default=(), compare=False, repr=False)
    """Of the lines that hold for one call, the lowest are in force."""

    @property
    def calls(self) -> Calls:
        """With its own call last. One for a single seat starts with the passes that reach that seat."""
        passes = min(self.when.seats) - 1 if len(self.when.seats) == 1 else 0
        return (PASS,) * passes + self.auction + (self.call,)

    @property
    def id(self) -> str:
        """The same for each meaning of a call, wherever in the notes it is written."""
        return call_id(self.calls)

    @property
    def is_exact(self) -> bool:
        """Written `"Explanation" means exactly: words`."""
        return bool(_EXACT.fullmatch(self.text))

    @property
    def explanation(self) -> str:
        """What the table is told."""
        found = _EXACT.fullmatch(self.text)
        return found[1] if found else read_description(self.text).explanation or self.text

    @property
    def words(self) -> str:
        """What is read."""
        return found[2] if (found := _EXACT.fullmatch(self.text)) else self.text


Pattern = Callable[[Calls], Iterable[Line]]
"""For rows that fit too many auctions to list: their lines after this one."""


@dataclass(frozen=True, eq=False)
class Notes:
    lines: Sequence[Line] = ()
    """In the order written, without those that always give way to another.

    A row with a pattern is here once, after an auction that it fits.
    """
    patterns: Sequence[Pattern] = ()
    faults: Sequence[Fault] = ()
    title: str = ""
    remarks: Sequence[Remark] = ()

    def after(self, auction: Calls, seat: int, vulnerable: bool, they_are_vulnerable: bool) -> list[Line]:
        """The lines in force for the player who is to call. Two for one call are two meanings of it."""
        found = self.described(auction)
        return in_force([line for line in found if line.when.holds(seat, vulnerable, they_are_vulnerable)])

    def described(self, auction: Calls) -> Sequence[Line]:
        """Every line after this auction, in force or not."""
        found = self._by_auction.get(auction, [])
        if self.patterns and auction not in self._matched:
            # A pattern's example is among the listed lines too.
            matched = (line for each in self.patterns for line in each(auction))
            self._matched[auction] = list(dict.fromkeys([*found, *matched]))
        return self._matched.get(auction, found)

    @cached_property
    def _matched(self) -> dict[Calls, list[Line]]:
        return {}

    @cached_property
    def _by_auction(self) -> dict[Calls, list[Line]]:
        found: dict[Calls, list[Line]] = {}
        for line in self.lines:
            found.setdefault(line.auction, []).append(line)
        return found


def in_force(lines: Sequence[Line]) -> list[Line]:
    """Of lines that all hold after one auction, those that give way to no other."""
    best: dict[tuple[Call, bool], tuple[int, ...]] = {}
    for line in lines:
        key = line.call, line.theirs
        best[key] = min(best.get(key, line.precedence), line.precedence)
    return [line for line in lines if line.precedence == best[line.call, line.theirs]]
