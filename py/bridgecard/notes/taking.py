"""What notes say of each call, however they are written; and making them say what other notes do."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ..card import CardError
from ..game import Call
from .draft import NO_AGREEMENT
from .model import ALWAYS, OUR_FILE, SITUATIONS, Calls, Line, Notes, Situation, Source, When
from .rewriting import Files, rewritten, with_table
from .stored import notes_in
from .writing import by_situation, covering, spelled_out
from .written import read_head

_MOST_IN_PLACE = 6
"""Each edit in place reads all the notes again. More than these go into a file of their own."""
_PUNCTUATION = re.compile(r"[\s,;]+|\.(?!\d)")


class Place(NamedTuple):
    auction: Calls
    call: Call
    theirs: bool


Meanings = Mapping[Situation, tuple[Line, ...]]


def meanings_in(notes: Notes) -> dict[Place, Meanings]:
    return {
        Place(auction, *call): meanings
        for auction in dict.fromkeys(line.auction for line in notes.lines)
        for call, meanings in by_situation(notes, auction).items()
    }


def wording(meanings: Meanings | None) -> frozenset[object]:
    """The same for two that differ only as their formats make them, in suit variables or punctuation."""

    def plain(line: Line) -> tuple[str, bool]:
        text = spelled_out(line, line.text).casefold().replace("–", "-")
        return _PUNCTUATION.sub(" ", text).strip(), bool(line.alert)

    said: dict[frozenset[tuple[str, bool]], frozenset[Situation]] = {}
    for lines, where in grouped(meanings or {}):
        key = frozenset(map(plain, lines))
        said[key] = said.get(key, frozenset()) | where
    return frozenset(said.items())


def grouped(meanings: Meanings) -> list[tuple[tuple[Line, ...], frozenset[Situation]]]:
    """Each set of lines once, with where it holds."""
    # Lines are slow to compare, and most calls have one tuple of them for every situation.
    by_identity: dict[tuple[int, ...], tuple[tuple[Line, ...], list[Situation]]] = {}
    for situation, lines in meanings.items():
        by_identity.setdefault(tuple(map(id, lines)), (lines, []))[1].append(situation)
    return [(lines, frozenset(where)) for lines, where in by_identity.values()]


def taken(files: Files, wanted: Mapping[Place, Meanings | None]) -> Files:
    """The files, with these meanings for these calls. The rest of their text is kept."""
    had = meanings_in(notes_in(files))
    left = {place: each for place, each in wanted.items() if wording(each) != wording(had.get(place))}
    is_few = len(left) <= _MOST_IN_PLACE
    for place in list(left) if is_few else ():
        old, new = _lines(_of(files, place)), _lines(left[place] or {})
        with suppress(CardError):
            edited = rewritten(files, old, [_bare(line) for line in new])
            if wording(_of(edited, place)) == wording(left[place]):
                files = edited
                del left[place]
    return _overruled(files, left) if left else files


def _of(files: Files, place: Place) -> Meanings:
    return by_situation(notes_in(files), place.auction).get((place.call, place.theirs), {})


def _lines(meanings: Meanings) -> list[Line]:
    return list(dict.fromkeys(line for lines, _ in grouped(meanings) for line in lines))


def _bare(line: Line, when: When | None = None) -> Line:
    """Without what tied it to its own file."""
    return replace(line, text=spelled_out(line, line.text), suits={}, catch_all=False, when=when or line.when)


def _overruled(files: Files, wanted: Mapping[Place, Meanings | None]) -> Files:
    """In our own file, which comes before the others. Its earlier rows for these calls lose their words."""
    ours = [
        (Place(line.auction, line.call, line.theirs), line.source.line)
        for line in notes_in(tuple(file for file in files if file.name == OUR_FILE)).lines
    ]
    rows = {row for place, row in ours if place in wanted}
    # A row such as 2M speaks for other calls too.
    wanted = {place: _of(files, place) for place, row in ours if row in rows} | dict(wanted)
    files = tuple(
        file._replace(text=_without_words(file.text, rows)) if file.name == OUR_FILE else file
        for file in files
    )
    return with_table(files, OUR_FILE, [line for each in wanted.items() for line in _stated(*each)])


def _without_words(text: str, rows: set[int]) -> str:
    def calls_alone(line: str) -> str:
        head = read_head(line.strip())
        return line[: len(line) - len(line.lstrip()) + head.end].rstrip(" \t=") if head else line

    lines = enumerate(text.split("\n"), 1)
    return "\n".join(calls_alone(line) if number in rows else line for number, line in lines)


def _stated(place: Place, meanings: Meanings | None) -> Iterator[Line]:
    """Lines for every seat and vulnerability, so that none of the other files' is left in force."""
    none = Line(Source(OUR_FILE, 0), place.auction, place.call, NO_AGREEMENT, theirs=place.theirs)
    groups = grouped(meanings or {})
    if rest := frozenset(SITUATIONS).difference(meanings or ()):
        groups.append(((none,), rest))
    for lines, where in groups:
        for when in covering(set(where)) if len(groups) > 1 else [ALWAYS]:
            yield from (_bare(line, when) for line in lines)
