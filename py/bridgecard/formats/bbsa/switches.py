"""BBA's switches, as spec/formats/bbsa.tsv lists them, and the settings that they stand for."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from ...card import Diagnostic, Value, spec
from ..table_cells import Condition, assignment, items

PADDING = "Not defined"
_NUMBER = re.compile(r"[-+]?[0-9]{1,10}")


@dataclass(frozen=True, slots=True)
class Switch:
    key: str
    kind: str
    choices: list[tuple[str, Value]]
    sets: dict[str, Value]
    when: Condition
    fresh: str
    unless: str


@cache
def _table() -> list[Switch]:
    def switch(row: Mapping[str, str]) -> Switch:
        sets = [assignment(item) for item in items(row["sets"])]
        when = Condition.parse(row["when"])
        return Switch(row["key"], row["kind"], sets, dict(sets), when, row["fresh"], row["unless"])

    return [switch(row) for row in spec.rows("formats/bbsa")]


def _folded(key: str) -> str:
    return " ".join(key.lower().split())


@cache
def by_key() -> dict[str, Switch]:
    return {switch.key: switch for switch in _table() if switch.kind != "implied"}


@cache
def implied() -> list[Switch]:
    return [switch for switch in _table() if switch.kind == "implied"]


@cache
def _spellings() -> dict[str, str]:
    return {_folded(key): key for key in (*by_key(), PADDING)}


def spelt(name: str) -> str:
    """A key as BBA spells it, if it is one of BBA's."""
    return _spellings().get(_folded(name), name)


def split(line: str) -> tuple[str, int] | None:
    key, _, number = line.rpartition("=")
    key, number = key.strip(), number.strip()
    return (key, int(number)) if key and (number in ("0", "1") or _NUMBER.fullmatch(number)) else None


def meaning(
    entries: Iterable[tuple[str, int]], diagnostics: list[Diagnostic]
) -> tuple[dict[str, Value], dict[str, int]]:
    """The settings that these lines stand for, and the lines that have no field."""
    values: dict[str, Value] = {}
    kept: dict[str, int] = {}
    set_by: dict[str, str] = {}
    switches = by_key()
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
    for switch in implied():
        if not switch.when.alternatives or switch.when.holds(values):
            values |= switch.sets
    return values, kept
