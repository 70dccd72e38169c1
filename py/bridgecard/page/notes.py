"""What the notes' editor asks: how each line was read, and which of the files that were brought are notes.

Words are read only for the lines that are asked about, so that a long system answers as soon as a short one.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import TypedDict

from bridgecard.card import ConventionCard
from bridgecard.card.model import CardJson, RecordJson
from bridgecard.formats import system_notes
from bridgecard.notation.hands import Description
from bridgecard.notes.gathering import NoNotesError, format_of, gather
from bridgecard.notes.locating import locate
from bridgecard.notes.model import Line, Notes, NotesFile, NotesFormat, Source, sequence_of
from bridgecard.notes.stored import files_on, notes_on
from bridgecard.notes.words import description_of
from bridgecard.pair_notes import Status, is_described, line_report, status_of

MOST_MEANINGS = 4
"""Of one row, which may stand for thousands of auctions."""
SURVEYED_AT_ONCE = 600
LONGEST_WRAP = 20
"""Lines in which a description's words are looked for."""


class FileOfNotes(TypedDict):
    name: str
    format: NotesFormat
    text: str


class CallReading(TypedDict):
    call: str
    sequence: str
    """With the call, as a book writes it."""
    reading: str


class NotesRow(TypedDict):
    line: int
    status: Status | None
    """None where it describes no call."""
    calls: list[CallReading]
    """The first few that differ."""
    auctions: int
    unread: list[str]
    marks: list[tuple[int, int, int]]
    """Where those words are: a line's number, and from and to as JavaScript counts letters."""
    faults: list[str]


class NotesPlace(TypedDict):
    file: str
    line: int


class RowStatus(NotesPlace):
    status: Status


class NotesFault(NotesPlace):
    message: str


class NotesSurvey(TypedDict):
    rows: list[RowStatus]
    next: int | None
    """Where to go on from."""
    faults: list[NotesFault]
    """All of them come with the last part."""


class NotesBrought(TypedDict):
    files: list[FileOfNotes]
    leftOut: list[str]


def prepare() -> None:
    """Has the readers downloaded and imported while the player is still choosing her files."""


def rows(card: CardJson, file: str, first: int, last: int) -> list[NotesRow]:
    """The lines from `first` to `last` that describe a call, or are faulty."""
    ours = ConventionCard.from_json(card)
    notes = notes_on(ours)
    described = _by_source(notes)
    typed = next((each.text for each in files_on(ours) if each.name == file), "").split("\n")
    faults: dict[Source, list[str]] = {}
    for source, message in notes.faults:
        faults.setdefault(source, []).append(message)
    found: list[NotesRow] = []
    for number in range(max(first, 1), min(last, len(typed)) + 1):
        source = Source(file, number)
        if source not in described and source not in faults:
            continue
        lines = described.get(source, [])
        read = _descriptions(lines, notes)
        below = range(number + 1, min(number + LONGEST_WRAP, len(typed) + 1))
        wrapped = sum(1 for _ in takewhile(lambda at: Source(file, at) not in described, below))
        found.append(
            {
                "line": number,
                "status": _status(read) if read else None,
                "calls": _calls(lines, notes),
                "auctions": len({(line.auction, line.call) for line in lines}),
                "unread": list(dict.fromkeys(words for each in read.values() for words in each.unread)),
                "marks": sorted(set(_marks(read, number, typed[number - 1 : number + wrapped]))),
                "faults": faults.get(source, []),
            }
        )
    return found


def survey(card: CardJson, start: int) -> NotesSurvey:
    """How far each row was understood, a part at a time, so that `rows` need not wait for the whole."""
    notes = notes_on(ConventionCard.from_json(card))
    described = list(_by_source(notes).items())
    end = start + SURVEYED_AT_ONCE
    is_last = end >= len(described)
    return {
        "rows": [
            {"file": file, "line": line, "status": _status(_descriptions(lines, notes))}
            for (file, line), lines in described[start:end]
        ],
        "next": None if is_last else end,
        "faults": [
            {"file": file, "line": line, "message": message}
            for (file, line), message in (notes.faults if is_last else ())
        ],
    }


def likely_format(text: str) -> NotesFormat | None:
    return format_of(text)


def brought(files: Mapping[str, bytes]) -> NotesBrought | None:
    """The notes among these files and zips, if there are any. Raises CardError."""
    try:
        found = gather(files)
    except NoNotesError:
        return None
    # Notes lose the folder that they have in common.
    endings = (".zip", *(f"/{file.name}".lower() for file in found))
    return {
        "files": [{"name": name, "format": format, "text": text} for name, format, text in found],
        "leftOut": [name for name in files if not f"/{name}".lower().endswith(endings)],
    }


def card_of(files: Sequence[FileOfNotes], name: str) -> RecordJson:
    """A card of these notes alone. `name` serves if they have no title. Raises CardError."""
    card = system_notes.card_of([NotesFile(**file) for file in files])
    return (card if notes_on(card).title or not name else card.renamed(name)).record()


@lru_cache(maxsize=1)
def _by_source(notes: Notes) -> dict[Source, list[Line]]:
    found: dict[Source, list[Line]] = {}
    for line in filter(is_described, notes.lines):
        found.setdefault(line.source, []).append(line)
    return found


def _descriptions(lines: Sequence[Line], notes: Notes) -> dict[str, Description]:
    """By their text: a row has several if it mentions other calls, or is pasted with changes."""
    first = {line.text: line for line in reversed(lines)}
    return {text: description_of(line, notes) for text, line in reversed(first.items())}


def _status(read: Mapping[str, Description]) -> Status:
    statuses = set(map(status_of, read.values()))
    return statuses.pop() if len(statuses) == 1 else "partly"


def _calls(lines: Sequence[Line], notes: Notes) -> list[CallReading]:
    different: dict[object, Line] = {}
    for line in lines:
        different.setdefault((line.call, line.text, *line.suits.items()), line)
        if len(different) == MOST_MEANINGS:
            break
    return [
        {
            "call": line.call.symbol,
            "sequence": sequence_of(line.calls),
            "reading": line_report(line, description_of(line, notes))["reading"],
        }
        for line in different.values()
    ]


def _marks(
    read: Mapping[str, Description], number: int, typed: Sequence[str]
) -> Iterator[tuple[int, int, int]]:
    for text, description in read.items():
        for line, start, end in locate(typed, text, description.unread) if description.unread else ():
            yield number + line, _in_utf16(typed[line][:start]), _in_utf16(typed[line][:end])


def _in_utf16(text: str) -> int:
    return len(text) + sum(ord(letter) > 0xFFFF for letter in text)
