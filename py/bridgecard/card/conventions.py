"""Every convention a card can name, as declared in spec/conventions.toml."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from . import spec
from .fields import FIELDS


@dataclass(frozen=True, slots=True)
class Convention:
    id: str
    name: str
    level: int | None
    lesson_only: bool
    section: str | None
    summary: str | None
    written_as: tuple[str, ...]
    ambiguous: tuple[str, ...]
    search: tuple[str, ...]
    fields: tuple[str, ...]
    """The paths that belong to it. With none, a card names it in `other_agreements`."""
    added: bool = False
    """The reference lacks it, so other editors do not know its ID."""


def _convention(id: str, entry: Mapping[str, Any], paths: list[str]) -> Convention:
    return Convention(
        id=id,
        name=entry["name"],
        level=entry.get("level"),
        lesson_only=entry.get("lesson_only", False),
        section=FIELDS[paths[0]].section if paths else entry.get("section"),
        summary=entry.get("summary"),
        written_as=tuple(entry.get("written_as", ())),
        ambiguous=tuple(entry.get("ambiguous", ())),
        search=tuple(entry.get("search", ())),
        fields=tuple(paths),
        added=entry.get("added", False),
    )


def _conventions() -> dict[str, Convention]:
    entries = spec.load("conventions")
    paths: dict[str, list[str]] = {id: [] for id in entries}
    for field in FIELDS.values():
        for id in field.conventions:
            paths[id].append(field.path)
    return {id: _convention(id, entry, paths[id]) for id, entry in entries.items()}


CONVENTIONS: dict[str, Convention] = _conventions()
