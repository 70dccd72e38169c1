"""A format's table of boxes, and the flat record of a file's boxes."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ...card import ConventionCard, spec, tree
from ..table_cells import items
from .slots import Defense, Lead, Lines, Plain, RangeEnd, Record, Row, Slot, Text, Tick, TwoClubs, Verbatim

__all__ = ["BoxFormat", "Record", "flatten", "rewritten"]


@dataclass(frozen=True)
class BoxFormat:
    table: str
    title: str
    raw_key: str
    """Where `card_data` keeps the file's own record."""
    source: str
    mark: object
    """What a ticked box holds."""
    joiner: str
    """What goes between two lines in one box."""

    def raw_record(self, card: ConventionCard) -> dict[str, Any]:
        """The record that the card was imported from, if it came from this format."""
        raw = card.data.get(self.raw_key)
        return raw if isinstance(raw, dict) else {}

    @cached_property
    def rows(self) -> dict[str, Row]:
        return {row["box"]: row for row in spec.rows(f"formats/{self.table}")}

    @cached_property
    def slots(self) -> list[Slot]:
        """In table order."""
        slots: list[Slot] = []
        taken: set[str] = set()
        for box, row in self.rows.items():
            if box not in taken:
                slots.append(self._slot(row))
                taken.update(slots[-1].boxes)
        return slots

    def _slot(self, row: Row) -> Slot:
        rows = self.rows.values()
        match row["kind"]:
            case "tick" | "circle":
                return Tick(row, self.mark)
            case "line":
                return Lines([other for other in rows if other["sets"] == row["sets"]], self.joiner)
            case "twoclubs":
                return TwoClubs([other for other in rows if other["kind"] == "twoclubs"])
            case "range" | "defense" as kind:
                words_box = next((o["box"] for o in rows if row["also"] and o["sets"] == row["also"]), None)
                if kind == "defense":
                    return Defense(row, words_box)
                return RangeEnd(row, words_here=words_box is None and row["sets"].endswith("max"))
        return {"text": Text, "plain": Plain, "verbatim": Verbatim, "lead": Lead}[row["kind"]]([row])

    @cached_property
    def slot_of(self) -> dict[str, int]:
        return {box: index for index, slot in enumerate(self.slots) for box in slot.boxes}

    @cached_property
    def slots_showing(self) -> dict[str, list[int]]:
        showing: dict[str, list[int]] = {}
        for index, slot in enumerate(self.slots):
            for path in slot.behind:
                showing.setdefault(path, []).append(index)
        return showing

    @cached_property
    def ticked_paths(self) -> frozenset[str]:
        return frozenset(path for slot in self.slots if isinstance(slot, Tick) for path in slot.sets)

    @cached_property
    def guessed_paths(self) -> list[str]:
        cells = (row[column] for row in self.rows.values() for column in ("sets", "also"))
        return [path[:-1] for cell in cells for path in items(cell) if path[-1] == "?"]

    @cached_property
    def always_imported(self) -> frozenset[str]:
        """The paths that every importer fills, and not only ours."""
        return frozenset(
            path.partition("=")[0].rstrip("?")
            for row in self.rows.values()
            if not row["older_import"]
            for path in items(row["sets"])
        )

    @cached_property
    def line_boxes(self) -> dict[str, list[str]]:
        """For a note field, the boxes that take its lines."""
        boxes: dict[str, list[str]] = {}
        for box, row in self.rows.items():
            for path in items(row["lines"]):
                boxes.setdefault(path, []).append(box)
        return boxes

    @cached_property
    def rest_boxes(self) -> dict[str, str]:
        """For a part of the card, the box that lists its agreements that have no box."""
        return {part: box for box, row in self.rows.items() for part in items(row["rest"])}

    def rest_box(self, path: str) -> str:
        boxes = self.rest_boxes
        section, _, rest = path.partition(".")
        return boxes.get(f"{section}.{rest.partition('.')[0]}") or boxes.get(section) or boxes["*"]


def flatten(node: Mapping[str, Any], prefix: str = "") -> Record:
    record: Record = {}
    for key, value in node.items():
        if isinstance(value, dict):
            record |= flatten(value, f"{prefix}{key}.")
        elif value is not False and value is not None and value != "":
            record[f"{prefix}{key}"] = value
    return record


def rewritten(raw: Mapping[str, Any], before: Record, after: Record) -> dict[str, Any]:
    """A copy of a file's nested record, changed only where the two flat ones differ."""
    changed: dict[str, Any] = tree.copied(raw)
    for box in before.keys() - after.keys():
        tree.remove(changed, tuple(box.split(".")))
    parents: dict[str, dict[str, Any]] = {}
    for box, value in after.items():
        if before.get(box) != value:
            parent, _, key = box.rpartition(".")
            if parent not in parents:
                parents[parent] = _node(changed, parent)
            parents[parent][key] = value
    return changed


def _node(root: dict[str, Any], place: str) -> dict[str, Any]:
    for key in place.split("."):
        if not isinstance(root.get(key), dict):
            root[key] = {}
        root = root[key]
    return root
