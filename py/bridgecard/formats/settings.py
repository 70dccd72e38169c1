"""A card's values by path, as the readers and writers pass them around."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from ..card import CHOICES, FIELDS, Value

Settings = Mapping[str, Value]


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
