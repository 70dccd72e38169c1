"""Makes lines of the tree of rows that BML and markdown both come down to."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..game import DOUBLE, PASS, SUITS
from . import limits
from .conditions import for_passed_hand, passed_hand_seats
from .draft import Draft, Precedence, situations
from .markup import alerted, words
from .model import Calls, Line, Source, When
from .places import Place, follow
from .written import Breadth, Written

OPENING = (Place(),)


@dataclass(slots=True)
class Row:
    source: Source
    calls: tuple[Written, ...]
    text: str = ""
    """Without the format's markup."""
    rows: list[Row] = field(default_factory=list)
    seats: frozenset[int] = When().seats
    passed_hand: bool = False
    aside: bool = False
    """Found within another row's description. It gives way to a row of its own, and is never a fault."""
    leads: bool = False
    """It gives the auction so far, as `1N-2C-` does, and the rows beside it are the next call."""
    summary: bool = False
    """A table's header, which recalls a description. It gives way to the row that it recalls."""

    @property
    def is_auction(self) -> bool:
        return self.leads or len(self.calls) > 1


def add_rows(draft: Draft, rows: Sequence[Row], places: Sequence[Place], when: When) -> None:
    """Adds rows that stand side by side, and all that is under them."""
    _add(draft, rows, [(place, when) for place in places])


def _add(draft: Draft, rows: Sequence[Row], places: Sequence[tuple[Place, When]]) -> None:
    reached = [_reach(draft, row, places) for row in rows]
    narrowest: dict[tuple[Calls, When], Breadth] = {}
    for row, found in zip(rows, reached, strict=True):
        for place, when in found if row.text and not row.aside else ():
            breadth = row.calls[-1].breadth
            narrowest[place.calls, when] = min(breadth, narrowest.get((place.calls, when), breadth))
    orders: dict[object, int] = {}
    for row, found in zip(rows, reached, strict=True):
        written = row.calls[-1]
        # Rows for the same call share their order, and so are two meanings of it.
        order = orders.setdefault(tuple(each.choices for each in row.calls), draft.next_order())
        if row.text and written.breadth > Breadth.LIST:
            # What follows 2X does not follow a 2♣ that has a row of its own.
            found = [each for each in found if narrowest.get((each[0].calls, each[1]), 9) >= written.breadth]
        if row.rows or row.aside:
            draft.restating.add(row.source)
        alert, text = alerted(row.text.strip())
        text = words(for_passed_hand(text) or text)
        draft.text.spend(len(text) * len(found) // 100)
        for place, when in found if text or not row.leads else ():
            draft.add(_line(draft, row, place, when, "" if text == "?" else text, alert, order))
        if found and row.rows:
            _add(draft, row.rows, found)


def _line(draft: Draft, row: Row, place: Place, when: When, text: str, alert: bool, order: int) -> Line:
    written, call, suits = row.calls[-1], place.calls[-1], place.suits
    if "#" not in text:
        suits = {name: suit for name, suit in suits.items() if name != "#"}
    elif call.is_bid and call.strain in SUITS:
        suits = {**suits, "#": call.strain}
    catch_all = written.breadth == Breadth.ANY
    gives_way = catch_all or row.aside or row.summary
    before = place.breadth - written.breadth
    precedence = Precedence(
        not text, draft.format, gives_way, len(situations(when)), before, written.breadth, order
    )
    auction = place.calls[place.passes : -1]
    marked = alert or written.alert or None
    return Line(row.source, auction, call, text, when, suits, marked, place.theirs, catch_all, precedence)


def _reach(draft: Draft, row: Row, places: Sequence[tuple[Place, When]]) -> list[tuple[Place, When]]:
    found: list[tuple[Place, When]] = []
    passed_hand = row.passed_hand or for_passed_hand(row.text) is not None
    most = limits.ROW_AUCTIONS if len(draft.lines) < limits.CROWDED_LINES else limits.CROWDED_ROW_AUCTIONS
    for calls in readings(row.calls):
        for start, when in places:
            for place in follow([start], calls, draft.tries):
                found.append((place, _when(place, when.in_seats(row.seats), passed_hand)))
            if len(found) > most:
                draft.fault(
                    row.source,
                    f"This row stands for over {most:,} auctions. The lowest are kept.",
                )
                return found[:most]
        if found:
            break
    if not found and not row.aside:
        draft.fault(
            row.source, _why_not(row, places[0][0]) + " The rows under it are left out too." * bool(row.rows)
        )
    return [each for each in found if each[1].seats]


def readings(calls: tuple[Written, ...]) -> list[tuple[Written, ...]]:
    """As written, and then as if the opponents' calls lacked their brackets: `1N-X`, `1N-P-2C`."""
    if any(each.theirs for each in calls) or (len(calls) == 1 and calls[0].choices[0].call != DOUBLE):
        return [calls]
    found = [calls]
    doubles = [each.choices[0].call is not None and each.choices[0].call.level == -1 for each in calls]
    if any(doubles):
        found.append(
            tuple(each._replace(theirs=is_double) for each, is_double in zip(calls, doubles, strict=True))
        )
    if len(calls) > 2 and any(each.choices[0].call == PASS for each in calls[:-1]):
        found.append(tuple(each._replace(theirs=at % 2 == 1) for at, each in enumerate(calls)))
    return found


def _when(place: Place, when: When, passed_hand: bool) -> When:
    passes = place.passes
    if passes:
        # Our pass may have followed one of theirs, which is not written.
        ours_first = place.theirs == (len(place.calls) % 2 == 0)
        when = when.in_seats((passes + 1, passes + 1 + ours_first))
    return when.in_seats(passed_hand_seats(len(place.calls) - passes - 1)) if passed_hand else when


def _why_not(row: Row, place: Place) -> str:
    choices = [choice for each in row.calls for choice in each.choices]
    for choice in choices:
        if choice.variable.startswith("o") and choice.variable not in place.suits:
            return f"{choice.variable} needs {choice.variable[1]} earlier in the auction."
    after = " ".join(call.symbol for call in place.calls)
    if len(row.calls) > 1:
        return f"These calls cannot be made{f' after {after}' if after else ' in this order'}."
    if choices[0].kind:
        return f"It is not clear which call this is {f'after {after}' if after else 'as an opening'}."
    return f"This call cannot be made {f'after {after}' if after else 'as an opening'}."
