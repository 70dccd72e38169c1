"""The notation that the tables in spec/formats/ share: values to set, and conditions on a card."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from ..card import CHOICES, FIELDS, Value

Settings = Mapping[str, Value]


def items(cell: str) -> list[str]:
    return cell.split(";") if cell else []


def assignment(text: str) -> tuple[str, Value]:
    """`path` turns a field on; `path=value` gives it a value of its own kind."""
    path, _, value = text.partition("=")
    if value in ("", "true", "false"):
        return path, value != "false"
    return path, int(value) if path in FIELDS and FIELDS[path].kind == "int" else value


def assignments(cell: str) -> dict[str, Value]:
    return dict(map(assignment, items(cell)))


@dataclass(frozen=True, slots=True)
class Condition:
    """Holds when all the terms of one alternative do. True asks for anything set; False for nothing."""

    alternatives: tuple[dict[str, Value], ...]

    @classmethod
    def parse(cls, cell: str) -> "Condition":
        return cls(
            tuple(
                dict((term[1:], False) if term[0] == "!" else assignment(term) for term in items(terms))
                for terms in cell.split("|")
                if terms
            )
        )

    @property
    def paths(self) -> set[str]:
        return {path for terms in self.alternatives for path in terms}

    def holds(self, settings: Settings) -> bool:
        for terms in self.alternatives:  # noqa: SIM110 (asked for every box, and twice as quick as any())
            if all_hold(terms, settings):
                return True
        return False


def all_hold(terms: Settings, settings: Settings) -> bool:
    for path, wanted in terms.items():
        value = settings.get(path)
        if (bool(value) if isinstance(wanted, bool) else value) != wanted:
            return False
    return True


@cache
def rivals(path: str) -> tuple[str, ...]:
    """The other fields of this field's choice group."""
    choice = FIELDS[path].choice if path in FIELDS else None
    return tuple(other for other in CHOICES[choice] if other != path) if choice else ()


def rival_on(path: str, settings: Settings) -> bool:
    return path in FIELDS and any(map(settings.get, rivals(path)))


def new_card_data(values: Mapping[str, Any]) -> dict[str, Any]:
    """Schema 1 `card_data` holding these values. No path may lie inside another."""
    data: dict[str, Any] = {"schema_version": "1.0", "format": "bridge_classroom", "metadata": {}}
    nodes = {"": data}
    for path, value in values.items():
        parent, _, leaf = path.rpartition(".")
        if parent not in nodes:
            node = data
            for key in parent.split("."):
                node = node.setdefault(key, {})
            nodes[parent] = node
        nodes[parent][leaf] = value
    return data
