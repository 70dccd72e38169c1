"""The fewest values to list, so that a file whose boxes are filled is read back as the card means it."""

from functools import cache
from typing import NamedTuple

from ...card import FIELDS, Agreement, ConventionCard, Value
from ...card.meaning.relations import is_text, topics
from ..agreed import differences, meaning_of, needed_noes
from ..named_in_text import find_named, mentions
from ..settings import Settings, rival_on, rivals
from .reading import add_implied
from .slots import Found
from .table import BoxFormat


class Unboxed(NamedTuple):
    values: dict[str, Value]
    named: list[Agreement]
    """The agreements that the file's text names, which need no listing."""
    misread: dict[str, Value | None]
    """What the file will be read as, where no list can prevent it."""


def unboxed(
    format: BoxFormat,
    card: ConventionCard,
    now: Settings,
    meant: Settings,
    back: Found,
    agreements: list[Agreement],
) -> Unboxed:
    """`now` must come back as it is; the rest of `meant` only has to follow. `back` is the file so far."""
    # What the text names need not be listed; but a listed "no", or a listed rival, can undo a name.
    names = mentions(back.values)
    deciding = {path for _, name in names for rule in name.rules for path in rule.sets}
    deciding.update(*map(rivals, [*deciding, *back.also]))
    listed: dict[str, Value] = {
        path: False
        for path in needed_noes(meant)
        if card.settings.get(path) is False and path not in back.values
    }
    compared: Settings | None = None
    while True:
        said = {path: value for path, value in back.values.items() if path not in back.also} | listed
        add_implied(said, back.also)
        named = find_named(said, format.ticked_paths, names)
        if named.values != compared:
            compared, more = named.values, _missing_values(format, now, meant, back, named.values)
        changed = more.keys() - listed.keys()
        listed |= more
        if not changed.isdisjoint(deciding):
            continue
        read = said | named.values | listed
        # The player wrote these in words and left them unticked, so a "no" beside them would mislead.
        unticked = {path for path in named.values if path not in meant and path not in listed}
        ticked = {path: value for path, value in read.items() if path not in unticked}
        heard = meaning_of(ticked, agreements, card.own_calls).values
        wrong = differences(meant, heard)
        mending = _next_to_list(wrong, meant, read, listed)
        if not mending and (unticked or named.agreements):
            heard = meaning_of(read, agreements + named.agreements, card.own_calls).values
            wrong = differences(meant, heard)
            mending = dict.fromkeys(_overruling(unticked, [path for path in wrong if meant.get(path)]), False)
        if not mending:
            helpful = {path: value for path, value in listed.items() if path not in wrong or path in now}
            return Unboxed(helpful, named.agreements, {path: heard.get(path) for path in wrong})
        listed |= mending


def _overruling(named: set[str], lost: list[str]) -> list[str]:
    """The ticks among `named` that speak of the same thing as one of the `lost` settings."""
    about = {
        path for topic in topics().values() if lost and set(lost) & {*topic.paths} for path in topic.paths
    }
    return [path for path in named & about if FIELDS[path].kind == "bool"]


def _next_to_list(wrong: list[str], meant: Settings, read: Settings, listed: Settings) -> dict[str, Value]:
    """One value at a time, since others may follow from it."""
    values = {
        path: meant.get(path, False)
        for path in wrong
        if path not in listed and not is_text(path) and (path in meant or FIELDS[path].kind == "bool")
    }
    # A box that says the wrong thing is the cause of the rest.
    first = sorted(values, key=lambda path: (path not in read, card_order()[path]))[:1]
    return {path: values[path] for path in first}


def _missing_values(
    format: BoxFormat, now: Settings, meant: Settings, back: Found, named: Settings
) -> dict[str, Value]:
    """The settings that would be lost or misread, text aside. An empty box is as good as "no"."""
    missing: dict[str, Value] = {}
    said = back.values
    for path, value in now.items():
        if value is False:
            if named.get(path) or said.get(path, FIELDS[path].default):
                missing[path] = value
        elif said.get(path, named.get(path)) != value:
            if path in FIELDS and FIELDS[path].kind != "text":
                missing[path] = value
        elif path in back.also and rival_on(path, now):
            missing[path] = value
    return missing | {path: False for path in format.guessed_paths if said.get(path) and not meant.get(path)}


@cache
def card_order() -> dict[str, int]:
    return {path: index for index, path in enumerate(FIELDS)}
