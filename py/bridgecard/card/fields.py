"""Every setting a card can hold, as declared in spec/fields/."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from . import spec

Value = bool | int | str
Kind = Literal["bool", "int", "text", "enum"]


def fold(spelling: str) -> str:
    """The form in which spellings of an option are compared: "Multi-Landy" is multi_landy."""
    return spelling.strip().replace(" ", "_").replace("-", "_").lower()


def whole_number(value: object) -> int | None:
    """15 for 15 or 15.0, and None for anything that JSON would not call a whole number."""
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    return value if isinstance(value, int) and not isinstance(value, bool) else None


@dataclass(frozen=True, slots=True, eq=False)
class Field:
    path: str
    label: str
    kind: Kind
    low: int | None
    high: int | None
    options: tuple[str, ...]
    option_labels: Mapping[str, str]
    also_reads: Mapping[str, str]
    default: Value | None
    level: int | None
    conventions: tuple[str, ...]
    choice: str | None
    older_paths: tuple[str, ...]
    note: bool
    help: str | None
    added: bool = False
    """It is not among the reference's fields, so it is stored in `other_agreements`."""
    formality: bool = False
    """It tells organisers who the pair are, and is no agreement."""

    @property
    def section(self) -> str:
        return self.path.partition(".")[0]

    def normalise(self, value: object) -> Value | None:
        """The value as this field means it, or None if the field cannot hold it."""
        if self.kind == "bool":
            return value if isinstance(value, bool) else None
        if self.kind == "text":
            return value if isinstance(value, str) else None
        if self.kind == "enum":
            if isinstance(value, str):
                return value if value in self.options else _spellings(self).get(fold(value))
            number = whole_number(value)
            return None if number is None else self.normalise(str(number))
        number = value if type(value) is int else whole_number(value)
        assert self.low is not None and self.high is not None
        return number if number is not None and self.low <= number <= self.high else None


@cache
def _spellings(field: Field) -> dict[str, str]:
    """Each option, by every folded spelling of it."""
    others = {fold(other): option for other, option in reversed(list(field.also_reads.items()))}
    return others | {option: option for option in field.options}


def _field(path: str, entry: Mapping[str, Any]) -> Field:
    options = entry.get("options", {})
    if isinstance(options, str):
        options = spec.load("fields")["options"][options]
    return Field(
        path=path,
        label=entry["label"],
        kind=entry["kind"],
        low=entry.get("min"),
        high=entry.get("max"),
        options=tuple(options),
        option_labels=options,
        also_reads=entry.get("also_reads", {}),
        default=entry.get("default"),
        level=entry.get("level"),
        conventions=tuple(entry.get("conventions", ())),
        choice=entry.get("choice"),
        older_paths=tuple(entry.get("older_paths", ())),
        note=entry.get("note", False),
        help=entry.get("help"),
        added=entry.get("added", False),
        formality=entry.get("formality", False),
    )


def _choice_groups() -> dict[str, tuple[str, ...]]:
    groups: dict[str, tuple[str, ...]] = {}
    for field in FIELDS.values():
        if field.choice:
            groups[field.choice] = (*groups.get(field.choice, ()), field.path)
    return groups


def _ranges() -> dict[str, str]:
    lows = [path for path, field in FIELDS.items() if field.kind == "int"]
    pairs = [
        (low, f"{low[:-3]}max" if low.endswith("_min") else low.replace(".min_", ".max_")) for low in lows
    ]
    return {low: high for low, high in pairs if high != low and high in FIELDS}


SECTIONS: dict[str, str] = spec.load("fields")["sections"]
"""The title of each section, by the first part of its fields' paths."""

FIELDS: dict[str, Field] = {
    path: _field(path, entry)
    for section in SECTIONS
    for path, entry in spec.load(f"fields/{section}").items()
}
"""By current path, in the reference's order, with the added fields among them."""

FIELD_AT: dict[str, Field] = {old: field for field in FIELDS.values() for old in field.older_paths} | FIELDS
"""By current or older path."""

CHOICES: dict[str, tuple[str, ...]] = _choice_groups()
"""The paths in each group of alternatives."""

RANGES: dict[str, str] = _ranges()
"""The path of each minimum, with that of its maximum."""
