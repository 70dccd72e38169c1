"""Writes notes out, whatever they were read from: each line in plain words, and all of them as BML."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, product

from ..game import DOUBLE, PASS, REDOUBLE, Call
from .bml import SEATS, VULNERABILITIES
from .draft import situations
from .model import ALWAYS, SITUATIONS, Calls, Line, Notes, Situation, When, in_force

REMARKS = "In our own words"
_NAMES = {PASS: "P", DOUBLE: "D", REDOUBLE: "R"}
_CONDITIONS = {
    When(seats, we, they): f"#SEAT {seat}\n\n#VUL {ours}{theirs}"
    for (seat, seats), (ours, we), (theirs, they) in product(
        SEATS.items(), VULNERABILITIES.items(), VULNERABILITIES.items()
    )
}
_WIDEST_FIRST = sorted(_CONDITIONS, key=lambda when: -len(situations(when)))
_SUIT = re.compile(r"[♣♦♥♠](?![A-Za-z])")
_CODES = {"♣": "!c", "♦": "!d", "♥": "!h", "♠": "!s"}
# A bare X is a double, and "Hxx" a holding.
_VARIABLE = re.compile(r"#|(?<![A-Za-z])(?:[oO]?[Mm])(?![A-Za-z])|(?<=[\d+=])[XYZxyz](?![A-Za-z])|\b[YZ]\b")
_SEAT_NAMES = {1: "1st", 2: "2nd", 3: "3rd", 4: "4th"}


def spelled_out(line: Line, text: str) -> str:
    """Words of this line, with a suit for each variable."""

    def spelled(found: re.Match[str]) -> str:
        name = found[0].upper() if found[0] in "xyz" else found[0].replace("O", "o")
        return line.suits[name].symbol if name in line.suits else found[0]

    return " ".join((_VARIABLE.sub(spelled, text) if line.suits else text).split())


def in_words(line: Line) -> str:
    """All that it says, for a person to read."""
    said = line.text
    if line.is_exact:
        said = f"{line.explanation.rstrip('.')}: {line.words}"
    elif said.startswith(('"', "“")) and line.explanation != said:
        explanation = line.explanation
        words = said.partition(explanation)[2].lstrip('"”:;, ')
        said = words if words.startswith(explanation.rstrip(".")) else f"{explanation.rstrip('.')}: {words}"
    return spelled_out(line, said)


def when_words(when: When) -> str:
    """Empty for a line that always holds."""
    seats = " or ".join(_SEAT_NAMES[seat] for seat in sorted(when.seats))
    parts = [f"opened in {seats} seat"] * (when.seats != ALWAYS.seats)
    for who, is_vulnerable in (("we", when.vulnerable), ("they", when.they_are_vulnerable)):
        parts += [f"{who} are {'' if is_vulnerable else 'not '}vulnerable"] * (is_vulnerable is not None)
    return f"If {' and '.join(parts)}" if parts else ""


def in_force_after(notes: Notes, auction: Calls) -> list[Line]:
    """The lines that count in some seat, at some vulnerability. The general ones come first."""
    found = notes.described(auction)
    if all(line.when == ALWAYS for line in found):
        return in_force(found)
    lines = dict.fromkeys(line for situation in SITUATIONS for line in notes.after(auction, *situation))
    return sorted(lines, key=lambda line: line.when != ALWAYS)


def by_situation(notes: Notes, auction: Calls) -> dict[tuple[Call, bool], dict[Situation, tuple[Line, ...]]]:
    """The meanings in force of each described call, ours or theirs, in each seat at each vulnerability."""
    found = notes.described(auction)
    is_general = all(line.when == ALWAYS for line in found)
    calls: dict[tuple[Call, bool], dict[Situation, tuple[Line, ...]]] = {}
    for situation in SITUATIONS[:1] if is_general else SITUATIONS:
        for line in notes.after(auction, *situation):
            if line.text:
                meanings = calls.setdefault((line.call, line.theirs), {})
                meanings[situation] = (*meanings.get(situation, ()), line)
    if is_general:
        return {key: dict.fromkeys(SITUATIONS, each[SITUATIONS[0]]) for key, each in calls.items()}
    return calls


def to_bml(notes: Notes, headings: Mapping[Calls, str] | None = None) -> str:
    """Every variable is spelled out. An open-ended pattern is written after the auctions in the notes.

    `headings` go above the tables of some auctions.
    """
    tables: dict[When, dict[tuple[Calls, bool], list[Line]]] = {ALWAYS: {}}
    for auction in dict.fromkeys(line.auction for line in notes.lines):
        for when, line in _in_force(notes, auction):
            tables.setdefault(when, {}).setdefault((auction, line.theirs), []).append(line)
    blocks = [f"#+TITLE: {' '.join(notes.title.split())}"] if notes.title else []
    if notes.patterns:
        blocks.append("Rows that fit any number of auctions are given only for the auctions below.")
    for when, each in tables.items():
        if when != ALWAYS:
            blocks.append(_CONDITIONS[when])
        for (auction, theirs), lines in each.items():
            if headings and auction in headings and when == ALWAYS:
                blocks.append(f"* {_with_codes(headings[auction])}")
            blocks.append(_table(auction, theirs, lines))
    if len(tables) > 1:
        blocks.append(_CONDITIONS[ALWAYS])
    # As items of a list, since a paragraph that starts with a bid would be a table.
    for heading, remarks in groupby(notes.remarks, lambda each: each.heading):
        blocks.append(f"* {_with_codes(heading or REMARKS)}")
        blocks.append("\n".join(f"- {_with_codes(each.text)}" for each in remarks))
    return "\n\n".join(blocks) + "\n"


def _in_force(notes: Notes, auction: Calls) -> Iterator[tuple[When, Line]]:
    """Each line, under conditions that BML can state, and that give it the same precedence there."""
    calls: dict[tuple[Call, bool], dict[tuple[Line, ...], set[Situation]]] = {}
    found = notes.described(auction)
    if all(line.when == ALWAYS for line in found):
        yield from ((ALWAYS, line) for line in in_force(found))
        return
    for situation in SITUATIONS:
        meanings: dict[tuple[Call, bool], list[Line]] = {}
        for line in in_force([line for line in found if situation in situations(line.when)]):
            meanings.setdefault((line.call, line.theirs), []).append(line)
        for key, lines in meanings.items():
            calls.setdefault(key, {}).setdefault(tuple(lines), set()).add(situation)
    for each in calls.values():
        # In BML a row without words gives way to a general one, and so cannot blank it.
        has_blank = any(not same[0].text for same in each)
        general = next((same for same in each if same[0].when == ALWAYS and not has_blank), None)
        for same, left in each.items():
            for when in [ALWAYS] if same is general else covering(left):
                yield from ((when, line) for line in same)


def covering(left: set[tuple[int, bool, bool]]) -> Iterator[When]:
    """The fewest conditions, of those that BML can state, that make up these situations."""
    for when in _WIDEST_FIRST:
        if situations(when) <= left:
            left = left - situations(when)
            yield when


def _table(auction: Calls, theirs: bool, lines: Sequence[Line]) -> str:
    names = [_name(call, theirs == ((len(auction) - at) % 2 == 0)) for at, call in enumerate(auction)]
    rows = [f"{_name(line.call, theirs)} = {_description(line)}".removesuffix(" = ") for line in lines]
    if not theirs and len(names) % 2 == 0 and set(names[1::2]) == {"(P)"}:
        names = names[::2]
    if names:
        return "\n".join(["-".join(names) + "-", *rows])
    return "\n".join(["#BIDTABLE"] * (not lines[0].call.is_bid) + rows)


def _name(call: Call, theirs: bool) -> str:
    name = _NAMES.get(call) or str(call)[:2]
    return f"({name})" if theirs else name


def _description(line: Line) -> str:
    return "!" * bool(line.alert) + _with_codes(spelled_out(line, line.text))


def _with_codes(text: str) -> str:
    return _SUIT.sub(lambda found: _CODES[found[0]], text)
