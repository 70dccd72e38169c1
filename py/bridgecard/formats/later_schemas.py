"""Cards in schemas 2 and 3, translated down to schema 1 by spec/formats/later-schemas.tsv."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from ..card import CONVENTIONS, FIELDS, CardError, ConventionCard, Diagnostic, spec, tree
from ..card.fields import FIELD_AT
from ..card.words import describe, value_words
from .boxes.typed_values import defense_option
from .messages import quoted
from .result import Reading
from .settings import rival_on
from .table_cells import assignment, items

Row = Mapping[str, str]
Flat = dict[str, Any]

ORIGINAL = "_later_schema_raw"
_NEWEST = 3
_NOT_DETAILS = ("play", "for", "text", "from", "section")
_DEFENSES = ("competitive.vs_1nt_strong.system", "competitive.vs_1nt_weak.system")


def version(data: Mapping[str, Any]) -> int:
    digits = re.match(r"\s*0*([0-9]{1,9})", str(data.get("schema_version")))
    return int(digits[1]) if digits else 1


@cache
def _rows(schema: int) -> list[Row]:
    return [row for row in spec.rows("formats/later-schemas") if row["schema"] == str(schema)]


@cache
def _rows_at(schema: int) -> dict[str, list[Row]]:
    """By path in schema 2, and by convention in schema 3."""
    found: dict[str, list[Row]] = {}
    for row in _rows(schema):
        found.setdefault(row["where"].partition(":")[0], []).append(row)
    return found


def _convention_name(id: str) -> str:
    if id in CONVENTIONS:
        return CONVENTIONS[id].name
    return next((row["label"] for row in _rows_at(3).get(id, ()) if row["label"]), id)


def _applies(row: Row, value: object) -> bool:
    spelt = json.dumps(value) if isinstance(value, bool | int) else value
    return not row["value"] or spelt in row["value"].split("|")


def _targets(cell: str, value: Any) -> Iterator[tuple[str, Any]]:
    for item in items(cell):
        yield assignment(item) if "=" in item else (item, value)


def _is_on(value: object) -> bool:
    return value is not False and value not in (None, "", [], {})


@dataclass
class _Translation:
    agreements: list[Any]
    diagnostics: list[Diagnostic] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._listed = {str(item.get("id")) for item in self.agreements if isinstance(item, dict)}

    def list_convention(self, id: str, entry: Mapping[str, Any]) -> None:
        if id in self._listed:
            return
        self._listed.add(id)
        details = {key: entry[key] for key in ("section", "text", "from") if isinstance(entry.get(key), str)}
        self.agreements.append({"id": id, "text": _convention_name(id)} | details)
        message = f"{quoted(_convention_name(id))} has no field here, so it is among the other agreements."
        self.diagnostics.append(Diagnostic("info", message))

    def no_field(self, label: str, path: str, value: object) -> None:
        if _is_on(value):
            words = label if value is True else f"{label}: {value_words(path, value)}"
            message = f"{quoted(words, 200)} has no field here. It is kept only in the card's original."
            self.diagnostics.append(Diagnostic("warning", message, path))

    def from_three(self, data: Mapping[str, Any]) -> Flat:
        settings, conventions = data.get("settings", {}), data.get("conventions", {})
        if not isinstance(settings, dict) or not isinstance(conventions, dict):
            raise CardError("This schema 3 card is damaged: `settings` and `conventions` must be objects.")
        flat = _flat({k: v for k, v in data.items() if k not in ("settings", "conventions")}) | _flat(
            settings
        )
        implied: list[tuple[Row, str, Any]] = []
        for id, entry in conventions.items():
            if isinstance(entry, bool | dict):
                self._entry(id, entry if isinstance(entry, dict) else {"play": entry}, flat, implied)
            else:
                self.no_field(_convention_name(id), f"conventions.{id}", entry)
        for row, path, value in implied:
            if not flat.get(row["unless"]) and not rival_on(path, flat):
                flat.setdefault(path, value)
        return flat

    def _entry(
        self, id: str, entry: Mapping[str, Any], flat: Flat, implied: list[tuple[Row, str, Any]]
    ) -> None:
        entry = {"play": True} | {key: value for key, value in entry.items() if value is not None}
        played, text = entry["play"] is not False, entry.get("text")
        made: Flat = {}
        handled, switch = set(_NOT_DETAILS), ""
        for row in _rows_at(3).get(id, ()):
            key = row["where"].partition(":")[2]
            handled.add(key)
            if key == "for":
                if not (played and "from" not in entry and _is_for(entry, row["value"])):
                    continue
                path, option = assignment(row["sets"])
                if flat.setdefault(path, option) == option:
                    made[path] = option
                    text = None if FIELDS[path].normalise(text) == option else text
                value = True
            elif key in entry and _applies(row, value := played if key == "play" else entry[key]):
                made.update(_targets(row["sets"], value))
                switch = row["sets"] if key == "play" else switch
            else:
                continue
            if value is True:
                implied += [(row, *target) for target in _targets(row["also"], True)]
        for key in [key for key in entry if key not in handled and not key.startswith("_")]:
            if switch.endswith(".play"):
                made |= _flat({switch.removesuffix("play") + key: entry[key]})
            else:
                self.no_field(f"{_convention_name(id)}, {key}", f"conventions.{id}.{key}", entry[key])
        flat |= made
        if played and (_is_on(text) or not any(map(_is_on, made.values()))):
            self.list_convention(id, entry)

    def from_two(self, flat: Flat) -> Flat:
        moved: Flat = {}
        handled: set[str] = set()
        for row in _rows(2):
            path = row["where"]
            if path not in flat or not _applies(row, flat[path]):
                continue
            handled.add(path)
            moved.update(_targets(row["sets"], flat[path]))
            if row["lists"]:
                says_how = tuple(items(row["unless"]))
                details = (
                    value for other, value in flat.items() if other != path and other.startswith(says_how)
                )
                if not any(map(_is_on, details)):
                    self.list_convention(row["lists"], {})
            elif not row["sets"]:
                self.no_field(row["label"], path, flat[path])
        values = {path: value for path, value in flat.items() if path not in handled} | moved
        for path, value in list(values.items()):
            if path not in FIELD_AT:
                # Kept like any unknown path, unless it lies where schema 1 has a value or a group.
                if _in_the_way(path):
                    self.no_field(path, path, values.pop(path))
            elif ".lead_choice_" in path and isinstance(value, list):
                self._one_lead(path, values)
            elif path in _DEFENSES and isinstance(value, str) and FIELDS[path].normalise(value) is None:
                _defense_words(path, values)
        return values

    def _one_lead(self, path: str, values: Flat) -> None:
        if not (cards := values.pop(path)):
            return
        values[path] = cards[0]
        if rest := " or ".join(value_words(path, card) for card in cards[1:5]):
            message = f"The card holds one lead here. Kept “{describe(path, cards[0])}” and not {rest}."
            self.diagnostics.append(Diagnostic("warning", message, path))


def _in_the_way(path: str) -> bool:
    return path in _groups() or not FIELD_AT.keys().isdisjoint(_parents(path))


def _parents(path: str) -> list[str]:
    return [path[:index] for index, letter in enumerate(path) if letter == "."]


@cache
def _groups() -> set[str]:
    return {parent for path in FIELD_AT for parent in _parents(path)}


def _is_for(entry: Mapping[str, Any], place: str) -> bool:
    places = entry.get("for", place)
    places = places if isinstance(places, list) else [places]
    return place in places or place.partition(".")[0] in places


def _defense_words(path: str, values: Flat) -> None:
    heading, other = values.pop(path).strip(), path.replace("system", "other")
    if option := defense_option(path, heading):
        values[path] = option
    elif heading:
        values[other] = f"{heading}\n{values[other]}" if values.get(other) else heading


def _flat(data: Mapping[str, Any]) -> Flat:
    return {leaf.path: leaf.value for leaf in tree.leaves(data)}


def to_schema_1(card: ConventionCard) -> Reading:
    """The card in schema 1, with a later original kept under ORIGINAL."""
    data = card.data
    schema = version(data)
    if schema <= 1:
        return Reading([card])
    if schema > _NEWEST:
        raise CardError(f"This card is in schema {schema}. The newest that can be read is schema {_NEWEST}.")
    result = {k: tree.copied(v) for k, v in data.items() if k in tree.NOT_SETTINGS or k.startswith("_")}
    listed = result.get("other_agreements")
    translation = _Translation(listed if isinstance(listed, list) else [])
    for item in translation.agreements:
        if isinstance(item, dict) and item.get("text") is None and isinstance(item.get("id"), str):
            item["text"] = _convention_name(item["id"])
    flat = translation.from_three(data) if schema == 3 else _flat(data)
    for path, value in translation.from_two(flat).items():
        tree.put(result, tuple(path.split(".")), tree.copied(value))
    if translation.agreements:
        result["other_agreements"] = translation.agreements
    result |= {"schema_version": "1.0", ORIGINAL: tree.copied(data)}
    note = Diagnostic("info", f"This card was translated from schema {schema}. Its original is kept with it.")
    return Reading([replace(card, data=result)], [*translation.diagnostics, note])
