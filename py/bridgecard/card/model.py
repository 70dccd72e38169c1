"""A convention card as an immutable value."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import MappingProxyType
from typing import Any, NotRequired, TypedDict

from . import added, tree
from .conventions import CONVENTIONS
from .diagnostics import CardError
from .fields import FIELD_AT, FIELDS, Value
from .meaning.relations import OWN_CALLS, SYSTEM_NOTES, WORDINGS, is_text
from .meaning.settling import Meaning, settle, with_own_calls
from .verdicts import verdict, verdicts

EXPORT_SCHEMA = "bridge-classroom/card_data@v1"
AGREEMENTS = "other_agreements"


class CardJson(TypedDict):
    name: NotRequired[str | None]
    description: NotRequired[str | None]
    card_data: dict[str, object]


class RecordJson(TypedDict):
    name: str | None
    description: str | None
    card_data: dict[str, object]


class ExportJson(RecordJson):
    schema: str
    exportedAt: str


def timestamp() -> str:
    """Now, as exports write it: UTC with milliseconds."""
    seconds, milliseconds = divmod(time.time_ns() // 1_000_000, 1000)
    return f"{time.strftime('%Y-%m-%dT%H:%M:%S', time.gmtime(seconds))}.{milliseconds:03}Z"


def text_or_none(value: object) -> str | None:
    return value if isinstance(value, str) and value.strip() else None


@dataclass(frozen=True, slots=True)
class Agreement:
    """An entry of `other_agreements`."""

    text: str
    id: str | None = None
    section: str | None = None
    entry: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)
    """The entry as written, with any further keys."""

    def to_json(self) -> dict[str, Any]:
        known = {"id": self.id, "section": self.section, "text": self.text}
        return {**tree.copied(dict(self.entry)), **{k: v for k, v in known.items() if v is not None}}


def conventions_named(agreements: Iterable[Agreement]) -> dict[str, Value]:
    """As facts, to stand beside a card's settings."""
    return {each.id: True for each in agreements if each.id and each.id in CONVENTIONS}


@dataclass(frozen=True)
class ConventionCard:
    """`data` is `card_data` exactly as it came. Nothing changes it: every edit makes a new card."""

    name: str | None = None
    description: str | None = None
    data: dict[str, Any] = field(default_factory=dict, hash=False)

    @classmethod
    def from_values(
        cls, values: Mapping[str, Any], name: str | None = None, description: str | None = None
    ) -> "ConventionCard":
        """A new card holding these values, by path."""
        blank = cls(name, description, {"schema_version": "1.0", "format": "bridge_classroom"})
        return blank.with_values(values)

    @classmethod
    def from_json(cls, card: CardJson) -> "ConventionCard":
        """A card that has been read before, so nothing is checked or copied."""
        return cls(card.get("name"), card.get("description"), card["card_data"])

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.name, self.description, self.data)

    @cached_property
    def leaves(self) -> tuple[tree.Leaf, ...]:
        """Every value as written, valid or not, in card order."""
        entries = self.data.get(AGREEMENTS)
        kept = (
            tree.Leaf(known.path, (AGREEMENTS,), added.value_in(entry))
            for entry in (entries if isinstance(entries, list) else ())
            if (known := added.field_in(entry))
        )
        return (*tree.leaves(self.data), *kept)

    @cached_property
    def settings(self) -> Mapping[str, Value]:
        """What is set and valid, normalised, by current path. False is set; blank text is not."""
        found: dict[str, Value] = {}
        for path, _, written in self.leaves:
            if (known := FIELD_AT.get(path)) is None:
                continue
            if type(written) is bool and known.kind == "bool":  # Most of a card, so it skips the calls below.
                found[known.path] = written
            elif (value := known.normalise(written)) is None:
                continue
            elif isinstance(value, str) and not value.strip():
                found.pop(known.path, None)
            else:
                found[known.path] = value
        return MappingProxyType(found)

    @cached_property
    def stated(self) -> Mapping[str, Value]:
        """The settings, and each convention that `other_agreements` names, by its ID."""
        named = conventions_named(self.agreements)
        return MappingProxyType({**self.settings, **named}) if named else self.settings

    @cached_property
    def misread(self) -> frozenset[str]:
        """The paths of the texts whose reading the player has rejected."""
        paths = (entry.get("path") for entry in verdicts(self.metadata))
        known = (path for path in paths if isinstance(path, str) and is_text(path))
        return frozenset(p for p in known if verdict(self.metadata, p, self.settings.get(p)) is False)

    @cached_property
    def own_calls(self) -> Mapping[str, str]:
        """What each call that the pair has defined means, in words, by the definition's ID."""
        return {
            each.id: each.text.partition(": ")[2] or each.text
            for each in self.agreements
            if each.id and each.id.startswith(OWN_CALLS)
        }

    @cached_property
    def built_in(self) -> Meaning:
        """The meaning without the pair's own calls, which the robots lay over it auction by auction."""
        return settle(self.stated, self.misread)

    @cached_property
    def meaning(self) -> Meaning:
        return with_own_calls(self.built_in, self.own_calls) if self.own_calls else self.built_in

    @cached_property
    def agreed(self) -> Mapping[str, Value]:
        """What the card means, by current path: its settings, once those that overlap are settled."""
        return MappingProxyType(
            {path: value for path, value in self.meaning.values.items() if path in FIELDS}
        )

    @cached_property
    def unknown(self) -> Mapping[str, Any]:
        """The values at paths that are no field."""
        return MappingProxyType({path: value for path, _, value in self.leaves if path not in FIELD_AT})

    @cached_property
    def unreadable(self) -> Mapping[str, Any]:
        """The values that their fields cannot hold, by current path."""
        written = ((FIELD_AT[path], value) for path, _, value in self.leaves if path in FIELD_AT)
        return MappingProxyType({at.path: value for at, value in written if at.normalise(value) is None})

    @cached_property
    def entries(self) -> tuple[Any, ...]:
        """What `other_agreements` holds besides settings, well formed or not."""
        return tuple(
            each for each in added.as_list(self.data.get(AGREEMENTS) or None) if not added.field_in(each)
        )

    @cached_property
    def lines(self) -> tuple[Agreement, ...]:
        """The entries that have a text."""
        return tuple(
            Agreement(entry["text"], text_or_none(entry.get("id")), text_or_none(entry.get("section")), entry)
            for entry in (self.entries if isinstance(self.data.get(AGREEMENTS), list) else ())
            if isinstance(entry, dict) and isinstance(entry.get("text"), str)
        )

    @cached_property
    def agreements(self) -> tuple[Agreement, ...]:
        """The lines, less those that only reword a box of a printed card."""
        return tuple(line for line in self.lines if not (line.id or "").startswith(WORDINGS))

    @property
    def worded_agreements(self) -> tuple[Agreement, ...]:
        """Those to print or export. The entry that holds the system notes has only a label for its text."""
        return tuple(each for each in self.agreements if each.id != SYSTEM_NOTES)

    @property
    def metadata(self) -> Mapping[str, Any]:
        metadata = self.data.get("metadata")
        return metadata if isinstance(metadata, dict) else {}

    @property
    def partner_names(self) -> str | None:
        return text_or_none(self.metadata.get("partner_names"))

    def get(self, path: str) -> Value | None:
        """A setting, or its default while it is unset. Raises KeyError for a path that is no field."""
        return self.settings.get(path, FIELDS[path].default)

    def on(self, path: str) -> bool:
        return self.get(path) is True

    def with_values(self, values: Mapping[str, Any]) -> "ConventionCard":
        """This card with each path set, or unset by None, in the place where the card already has it.

        Any path is taken, so `metadata.partner_names` and `other_agreements` are edited this way too.
        A new `other_agreements` keeps the added fields that it does not mention.
        """
        places: dict[str, list[tree.Keys]] = {}
        for leaf in self.leaves:
            if leaf.keys != (AGREEMENTS,):
                places.setdefault(_current(leaf.path), []).append(leaf.keys)
        data = tree.copied(self.data)
        changes = {_current(path): value for path, value in values.items()}
        if AGREEMENTS in changes and (kept := added.left_out(data.get(AGREEMENTS), changes[AGREEMENTS])):
            changes[AGREEMENTS] = added.as_list(changes[AGREEMENTS]) + kept
        for path in [path for path in changes if path in FIELDS and FIELDS[path].added]:
            entries = added.as_list(changes.get(AGREEMENTS, data.get(AGREEMENTS)))
            if (edited := added.with_setting(entries, FIELDS[path], changes[path])) != entries:
                changes[AGREEMENTS] = edited or None
            changes[path] = None
        # Removals go first, since a value may be moving to a place that one of them frees.
        for path, value in sorted(changes.items(), key=lambda change: change[1] is not None):
            *overruled, place = places.get(path) or [tuple(path.split("."))]
            for keys in overruled:
                tree.remove(data, keys)
            if value is not None:
                tree.put(data, place, tree.copied(value))
            elif path in places or path not in FIELDS:
                tree.remove(data, place)
        return replace(self, data=data)

    def with_entries(self, entries: Iterable[Mapping[str, Any]]) -> "ConventionCard":
        """This card with these entries in `other_agreements`, each in place of any with the same ID."""
        new = {entry["id"]: entry for entry in entries}
        kept = [new.pop(id, old) if id else old for id, old in self._entries()]
        return self.with_values({AGREEMENTS: [*kept, *new.values()] or None})

    def without_entry(self, id: str) -> "ConventionCard":
        return self.with_values({AGREEMENTS: [old for its, old in self._entries() if its != id] or None})

    def _entries(self) -> list[tuple[str | None, Any]]:
        entries = self.data.get(AGREEMENTS) or []
        if not isinstance(entries, list):
            raise CardError("The card's other_agreements is not a list. Mend that first.")
        ids = (entry.get("id") if isinstance(entry, dict) else None for entry in entries)
        return [(id if isinstance(id, str) else None, entry) for id, entry in zip(ids, entries, strict=True)]

    def with_choices(self, values: Mapping[str, Any]) -> "ConventionCard":
        """The edit that a player makes: details, rivals and the text that we wrote change with it.

        Her own words stay. If they now say something else, `check` warns.
        """
        from .choosing import choose  # It needs the stock cards, which are cards.

        return choose(self, values).card

    def with_agreements(self, added: Iterable[Agreement]) -> "ConventionCard":
        """This card with more entries in `other_agreements`; those it already has are skipped."""
        have = set(self.agreements)
        new = [agreement.to_json() for agreement in dict.fromkeys(added) if agreement not in have]
        if not new:
            return self
        old = self.data.get("other_agreements") or []
        return self.with_values({"other_agreements": [*(old if isinstance(old, list) else [old]), *new]})

    def renamed(self, name: str | None) -> "ConventionCard":
        return replace(self, name=name)

    def record(self) -> RecordJson:
        return {"name": self.name, "description": self.description, "card_data": tree.copied(self.data)}

    def export(self) -> ExportJson:
        return {
            "schema": EXPORT_SCHEMA,
            "name": self.name,
            "description": self.description,
            "exportedAt": timestamp(),
            "card_data": tree.copied(self.data),
        }


def _current(path: str) -> str:
    return FIELD_AT[path].path if path in FIELD_AT else path
