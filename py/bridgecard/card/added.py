"""How an added field is stored: as an entry of `other_agreements`, which earlier editors show and keep."""

from collections.abc import Mapping
from typing import Any

from .fields import FIELDS, Field

PREFIX = "bridgecard.example/setting/"
VERSION = 1


def field_in(entry: object) -> Field | None:
    """None for any other entry. One that is damaged, or from a later release, stays a line of text."""
    match entry:
        case {"id": str(id), "text": str(), "setting": {"version": version, "value": value}}:
            known = FIELDS.get(id.removeprefix(PREFIX)) if id.startswith(PREFIX) else None
            is_sound = version == VERSION and version is not True and value is not None
            return known if known and known.added and is_sound else None
    return None


def value_in(entry: Mapping[str, Any]) -> Any:
    return entry["setting"]["value"]


def words_for(known: Field, value: object) -> str:
    """How its entry's text ends. A value that the field cannot hold is a question mark."""
    meant = known.normalise(value)
    if isinstance(meant, bool):
        return "yes" if meant else "no"
    return "?" if meant is None else known.option_labels.get(str(meant), str(meant))


def _entry(known: Field, value: object) -> dict[str, Any]:
    joint = " " if known.kind == "int" and ":" in known.label else ": "
    return {
        "id": PREFIX + known.path,
        "section": known.section,
        "text": f"{known.label}{joint}{words_for(known, value)}",
        "setting": {"version": VERSION, "value": value},
    }


def as_list(entries: Any) -> list[Any]:
    """`other_agreements`, well formed or not."""
    return entries if isinstance(entries, list) else [] if entries is None else [entries]


def with_setting(entries: list[Any], known: Field, value: object) -> list[Any]:
    """An entry keeps its place in the list, and any further keys. None, or an empty text, removes it."""
    places = [place for place, entry in enumerate(entries) if field_in(entry) is known]
    new = [] if value is None or value == "" else [_entry(known, value)]
    if not places:
        return entries + new
    *_, last = places
    before = [entry for place, entry in enumerate(entries[:last]) if place not in places]
    return before + [entries[last] | entry for entry in new] + entries[last + 1 :]


def left_out(old: Any, new: Any) -> list[Any]:
    """The settings in one list that another lacks. They are changed by path, so a new list keeps them."""
    given = {None, *map(field_in, as_list(new))}
    return [entry for entry in as_list(old) if field_in(entry) not in given]
