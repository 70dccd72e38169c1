"""The nested objects of `card_data`: finding and changing their leaves."""

from collections.abc import Mapping
from typing import Any, NamedTuple

Keys = tuple[str, ...]

PASSTHROUGH = "bba_passthrough"
"""Where a card from BBA keeps the switches that have no field."""
NOT_SETTINGS = frozenset(
    {"schema_version", "format", "metadata", PASSTHROUGH, "conventions_list", "other_agreements"}
)
DISPLACED = "_displaced"
"""Where an unknown value goes when a setting needs its place."""


_PLAIN = frozenset((str, bool, int))


class Leaf(NamedTuple):
    path: str
    """As written, which may be an older or unknown path."""
    keys: Keys
    value: Any


def leaves(data: Mapping[str, Any]) -> list[Leaf]:
    """Everything that is, or is meant as, a setting, in card order."""
    found: list[Leaf] = []

    def walk(node: Mapping[str, Any], prefix: str, keys: Keys) -> None:
        for key, value in node.items():
            if value is None or key[:1] == "_" or (not keys and key in NOT_SETTINGS):
                continue
            if isinstance(value, dict):
                walk(value, f"{prefix}{key}.", (*keys, key))
            elif key != "skill_path":
                found.append(tuple.__new__(Leaf, (prefix + key, (*keys, key), value)))  # Leaf(), but quicker

    walk(data, "", ())
    return found


def copied(value: Any) -> Any:
    """A deep copy of JSON data, several times quicker than `copy.deepcopy`."""
    if isinstance(value, dict):
        return {key: item if type(item) in _PLAIN else copied(item) for key, item in value.items()}
    return [copied(item) for item in value] if isinstance(value, list) else value


def put(data: dict[str, Any], keys: Keys, value: Any) -> None:
    """Sets a value in place. Whatever of another shape stands in its way is kept under DISPLACED."""
    node = data
    for depth, key in enumerate(keys[:-1], 1):
        if not isinstance(node.get(key), dict):
            _displace(data, keys[:depth], node.get(key))
            node[key] = {}
        node = node[key]
    if isinstance(node.get(keys[-1]), dict) and not isinstance(value, dict):
        _displace(data, keys, node[keys[-1]] or None)
    node[keys[-1]] = value


def _displace(data: dict[str, Any], keys: Keys, value: Any) -> None:
    if value is not None:
        kept = data.get(DISPLACED, [])
        data[DISPLACED] = [
            *(kept if isinstance(kept, list) else [kept]),
            {"path": ".".join(keys), "value": value},
        ]


def remove(data: dict[str, Any], keys: Keys) -> None:
    """Removes a value in place, with the objects that this leaves empty."""
    key, rest = keys[0], keys[1:]
    if not rest:
        data.pop(key, None)
    elif isinstance(child := data.get(key), dict) and child:
        remove(child, rest)
        if not child:
            del data[key]


def without_raw(data: Any) -> Any:
    """Raw import records are bulky, and can hold a login name."""
    if isinstance(data, dict):
        return {key: without_raw(value) for key, value in data.items() if not key.startswith("_")}
    return [without_raw(each) for each in data] if isinstance(data, list) else data
