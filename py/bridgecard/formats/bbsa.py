"""BBA's .bbsa file: lines of `Key = integer`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from ..card import FIELDS, CardError, ConventionCard, Diagnostic, Value, spec
from ..card.model import text_or_none
from ..card.words import describe
from . import limits
from .messages import not_understood, quoted
from .notation import Condition, Settings, all_hold, assignment, items, new_card_data
from .result import Reading, Written

# An unknown name is kept as a key of the card, whose own file must be one that we can read.
_LONGEST_KEY = 200
_PASSTHROUGH = "bba_passthrough"
_PADDING = "Not defined"
_LINES = 258
_NUMBER = re.compile(r"[-+]?[0-9]{1,10}")


@dataclass(frozen=True, slots=True)
class _Switch:
    key: str
    kind: str
    choices: list[tuple[str, Value]]
    sets: dict[str, Value]
    when: Condition
    fresh: str


@cache
def _table() -> list[_Switch]:
    def switch(row: Mapping[str, str]) -> _Switch:
        sets = [assignment(item) for item in items(row["sets"])]
        return _Switch(row["key"], row["kind"], sets, dict(sets), Condition.parse(row["when"]), row["fresh"])

    return [switch(row) for row in spec.rows("formats/bbsa")]


def _folded(key: str) -> str:
    return " ".join(key.lower().split())


@cache
def _switches() -> dict[str, _Switch]:
    return {switch.key: switch for switch in _table() if switch.kind != "implied"}


@cache
def _spellings() -> dict[str, str]:
    return {_folded(key): key for key in (*_switches(), _PADDING)}


def _split(line: str) -> tuple[str, int] | None:
    key, _, number = line.rpartition("=")
    key, number = key.strip(), number.strip()
    return (key, int(number)) if key and (number in ("0", "1") or _NUMBER.fullmatch(number)) else None


def _entries(text: str) -> Iterator[tuple[str, int]]:
    switches = _switches()
    for number, line in enumerate(text.split("\n"), 1):
        if entry := _split(line):
            if len(entry[0]) > _LONGEST_KEY:
                raise CardError(
                    f"The name on line {number} of this .bbsa file "
                    f"is over the limit of {_LONGEST_KEY} characters."
                )
            key = entry[0] if entry[0] in switches else _spellings().get(_folded(entry[0]), entry[0])
            if key != _PADDING:
                yield key, entry[1]
        elif line.strip():
            raise CardError(
                f"Line {number} of this .bbsa file is not “name = whole number”: {quoted(line.strip())}."
            )


def read(text: str, params: Mapping[str, Any] | None = None) -> Reading:
    if text.count("\n") > limits.BBSA_LINES:
        raise CardError(f"The file has more than the limit of {limits.BBSA_LINES:,} lines for a .bbsa file.")
    entries = list(_entries(text))
    if _switches().keys().isdisjoint(key for key, _ in entries):
        raise CardError("This is not a .bbsa file: it has none of BBA's switches.")
    diagnostics: list[Diagnostic] = []
    values, kept = _meaning(entries, diagnostics)
    data = new_card_data(values)
    data[_PASSTHROUGH] = kept
    name = text_or_none((params or {}).get("name"))
    if name:
        data["metadata"]["name"] = name
    return Reading([ConventionCard(name, "Imported from BBA (.bbsa)", data)], diagnostics)


def _meaning(
    entries: list[tuple[str, int]], diagnostics: list[Diagnostic]
) -> tuple[dict[str, Value], dict[str, int]]:
    values: dict[str, Value] = {}
    kept: dict[str, int] = {}
    set_by: dict[str, str] = {}
    switches = _switches()
    for key, number in entries:
        switch = switches.get(key)
        if switch is None or switch.kind == "kept":
            kept[key] = number
            continue
        path, problem = switch.choices[0][0], None
        if switch.kind == "toggle":
            values[path] = number != 0
            if number not in (0, 1):
                problem = f"“{key}” is {number}, not 0 or 1. It was taken as on."
        elif switch.kind == "index":
            if 0 <= number < len(switch.choices):
                values[path] = switch.choices[number][1]
            else:
                problem = f"“{key}” is {number}, not 0 to {len(switch.choices) - 1}. It was left unset."
        elif number:
            if any(values.get(other, value) != value for other, value in switch.choices):
                problem = f"“{set_by.get(path)}” and “{key}” are both on. The later one was kept."
            values |= switch.sets
            set_by[path] = key
        if problem:
            diagnostics.append(Diagnostic("warning", problem, path))
    for switch in _table():
        if switch.kind == "implied" and (not switch.when.alternatives or switch.when.holds(values)):
            values |= switch.sets
    return values, kept


def write(card: ConventionCard, params: Mapping[str, Any] | None = None) -> Written:
    settings = dict(card.settings)
    diagnostics: list[Diagnostic] = []
    kept = _kept(card, diagnostics)
    fresh = not isinstance(card.data.get(_PASSTHROUGH), dict)
    said_otherwise: set[str] = set()
    numbers = {
        key: kept.get(key, 0) if switch.kind == "kept" else _number(switch, settings, fresh, said_otherwise)
        for key, switch in _switches().items()
    }
    for key, switch in _switches().items() if fresh else ():
        if switch.fresh.isdigit():
            numbers[key] = int(switch.fresh)
        elif numbers.get(switch.fresh.removeprefix("unless ")):
            numbers[key] = 0
            said_otherwise.update(switch.sets)
    *lines, last = (f"{key} = {number}" for key, number in numbers.items())
    lines += [f"{key} = {number}" for key, number in kept.items() if key not in numbers]
    lines += [f"{_PADDING} = 0"] * (_LINES - 1 - len(lines))
    back, _ = _meaning(list(numbers.items()), [])
    diagnostics += [*_losses(card, back, said_otherwise), *not_understood(card, ".bbsa")]
    return Written("\r\n".join([*lines, last, ""]), diagnostics)


def _number(switch: _Switch, settings: Settings, fresh: bool, said_otherwise: set[str]) -> int:
    if switch.kind == "index":
        return next((n for n, (path, value) in enumerate(switch.choices) if settings.get(path) == value), 0)
    if fresh and switch.fresh == "defaults":
        return int(all(settings.get(path, FIELDS[path].default) == value for path, value in switch.choices))
    on = all_hold(switch.sets, settings)
    for terms in switch.when.alternatives:
        overruled = any(
            path not in terms and settings.get(path, value) != value for path, value in switch.choices
        )
        if not overruled and all_hold(terms, settings):
            said_otherwise.update(path for path, value in terms.items() if value and path not in switch.sets)
            on = True
    return int(on)


def _kept(card: ConventionCard, diagnostics: list[Diagnostic]) -> dict[str, int]:
    """`bba_passthrough`, without anything that would spoil the file or overrule a field."""
    stored = card.data.get(_PASSTHROUGH)
    kept: dict[str, int] = {}
    for written, number in stored.items() if isinstance(stored, dict) else ():
        key = _spellings().get(_folded(written), written.strip())
        has_field = key in _switches() and _switches()[key].kind != "kept"
        entry = _split(f"{key} = {number}")
        if entry and isinstance(number, int) and key.isprintable() and key != _PADDING and not has_field:
            kept[key] = number
        elif number:
            message = f"The kept BBA switch {quoted(written)} cannot be written, so it is left out."
            diagnostics.append(Diagnostic("warning", message))
    return kept


def _losses(card: ConventionCard, back: Settings, said_otherwise: set[str]) -> Iterator[Diagnostic]:
    """A .bbsa file has no free text, so all we can do for what it cannot hold is to say so."""
    for path, value in card.settings.items():
        if path in said_otherwise or back.get(path, False if value is False else None) == value:
            continue
        field = FIELDS[path]
        if path in back:
            message = (
                f"A .bbsa file cannot say “{describe(path, value)}”; it means “{describe(path, back[path])}”."
            )
        elif field.kind == "text":
            message = f"A .bbsa file holds no text, so “{field.label}” is left out."
        else:
            message = f"A .bbsa file has no switch for “{describe(path, value)}”, so it is left out."
        yield Diagnostic("warning", message, path)
    if card.partner_names:
        yield Diagnostic("info", "A .bbsa file holds no text, so the players' names are left out.")
    for agreement in card.agreements:
        message = f"A .bbsa file holds no text, so the agreement {quoted(agreement.text)} is left out."
        yield Diagnostic("warning", message, "other_agreements")
