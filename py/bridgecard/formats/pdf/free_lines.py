"""Agreements with no box, written on the form's empty line for their subject and read back from it."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import cache

from ...card import CONVENTIONS, FIELDS, ConventionCard, Value
from ...card.words import describe, value_words
from ...notation import Glossary
from .boxes import Box, boxes
from .filling import Filling
from .further_agreements import unsaid

Listed = Mapping[str, Sequence[str]]
"""Each entry on a line, with the settings that it tells."""

_BETWEEN = "; "


def write_on_free_lines(
    card: ConventionCard, form: str, filling: Filling, lines: Container[str], fits: Callable[[str, str], bool]
) -> None:
    """Each goes whole on the first line that takes it and has room. The rest are left to the footnotes."""
    waiting = unsaid(card, filling)
    for name, box in boxes(form).items():
        if not box.takes or name not in lines or name in filling.texts:
            continue
        entries: dict[str, list[str]] = {}
        for path in _taken_by(box):
            if path not in waiting or not card.agreed.get(path):
                continue
            words = _entry(box, path, card.agreed[path])
            # "Kickback 1430" says that Kickback is played.
            told = [path, *({_switch(path)} & waiting - {path})]
            if fits(name, line_text([*entries, words])):
                entries[words] = told
                waiting.difference_update(told)
                filling.shown.update(told)
        if entries:
            filling.listed[name] = entries


def line_text(entries: Iterable[str]) -> str:
    return _BETWEEN.join(entries)


def read_free_line(box: Box, listed: Listed, text: str) -> tuple[dict[str, Value | None], str]:
    """What an edit to the line changes, and the words on it that are the player's own."""
    typed = {part.casefold(): part for part in (" ".join(part.split()) for part in text.split(";")) if part}
    gone = [words for words in listed if typed.pop(words.casefold(), None) is None]
    added = {path: value for words, path, value in _entries(box) if typed.pop(words.casefold(), None)}
    rest = line_text(typed.values())
    changes: dict[str, Value | None] = {}
    for path in (path for words in gone for path in listed[words]):
        if FIELDS[path].kind != "bool":
            changes[path] = None
        elif not _is_still_played(box, path, rest, added):
            changes[path] = False
    return changes | added, rest


def _is_still_played(box: Box, path: str, rest: str, added: Iterable[str]) -> bool:
    if path in map(_switch, added):
        return True
    names, denied = _names(path), _names(path).read(rest).denied
    # Whatever stands after the form's own words "Control Bids" is about control bids.
    return bool(names.said(rest) or (rest and not denied and names.said(box.meaning)))


@cache
def _names(path: str) -> Glossary[str]:
    field = FIELDS[path]
    return Glossary(
        {path: [field.label, *(name for id in field.conventions for name in CONVENTIONS[id].written_as)]}
    )


def _switch(path: str) -> str:
    """The tick of the convention that a setting is a variety of, if there is one."""
    return f"{path.rpartition('.')[0]}.play"


@cache
def _taken_by(box: Box) -> list[str]:
    """In the table's order, with the varieties of a convention before its plain tick."""
    found = [
        path
        for start in box.takes.split(";")
        for path, field in FIELDS.items()
        if path == start or (path.startswith(f"{start}.") and field.kind == "bool" and field.conventions)
    ]
    families: dict[str, list[str]] = {}
    for path in dict.fromkeys(found):
        families.setdefault(_switch(path) if _switch(path) in FIELDS else path, []).append(path)
    return [path for switch, paths in families.items() for path in sorted(paths, key=switch.__eq__)]


def _entry(box: Box, path: str, value: Value) -> str:
    is_headed = value is not True and FIELDS[path].label.casefold().startswith(box.meaning)
    return value_words(path, value) if is_headed else describe(path, value)


def _entries(box: Box) -> Iterator[tuple[str, str, Value]]:
    """All that we might write on a line."""
    for path in _taken_by(box):
        values: Sequence[Value] = FIELDS[path].options or [True]
        yield from ((_entry(box, path, value), path, value) for value in values)
