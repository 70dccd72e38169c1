"""Checking a card. Nothing is changed or dropped: a card with errors is still a card."""

import json
import re
from collections.abc import Iterator
from typing import Any

from . import added, near_miss
from .contradictions import contradictions
from .conventions import CONVENTIONS
from .diagnostics import Diagnostic, Fix
from .fields import CHOICES, FIELD_AT, FIELDS, RANGES, Field
from .model import ConventionCard
from .tree import Leaf, copied
from .words import value_words

_NAMESPACED = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)+/\S+", re.IGNORECASE)
# Looking for what was meant is slow beside the rest, and helps nobody on a card full of strangers.
_MOST_SUGGESTIONS = 50
# The fix for an ID carries the whole list of agreements.
_MOST_ID_FIXES = 5


def check(card: ConventionCard) -> list[Diagnostic]:
    """Errors, then warnings, then notes about older paths."""
    errors = list(_agreements_error(card.data.get("other_agreements")))
    unknown: list[Diagnostic] = []
    older: list[Diagnostic] = []
    settings = card.settings
    for leaf in card.leaves:
        if settings.get(leaf.path) is leaf.value:
            continue
        field = FIELD_AT.get(leaf.path)
        if field is None:
            unknown.append(_unknown_path(card, leaf, suggest=len(unknown) < _MOST_SUGGESTIONS))
        elif field.normalise(leaf.value) is None:
            errors.append(_bad_value(card, leaf, field))
        elif leaf.path != field.path:
            older.append(Diagnostic("info", f"{leaf.path}: an older path, read as {field.path}", leaf.path))
    return [
        *errors,
        *_choices(card),
        *unknown,
        *_ranges(card),
        *contradictions(card),
        *_agreement_ids(card),
        *_retyped(card),
        *older,
    ]


def _shown(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 60 else f"{text[:59]}…"


def _bad_value(card: ConventionCard, leaf: Leaf, field: Field) -> Diagnostic:
    wanted = {
        "bool": "true or false",
        "int": f"a whole number from {field.low} to {field.high}",
        "text": "text",
        "enum": f"one of {', '.join(field.options)}",
    }[field.kind]
    # A valid value at the field's other path is in force already, and the fix must not undo it.
    meant = card.settings.get(field.path, near_miss.value(field, leaf.value))
    label = "Clear it" if meant is None else f"Change to {value_words(field.path, meant)}"
    fix: dict[str, Any] = {leaf.path: meant}
    if meant is None and (ends := near_miss.whole_range(field, leaf.value)):
        fix, label = {**fix, **ends}, "Change to {}–{}".format(*ends.values())
    message = f"{leaf.path}: should be {wanted}, not {_shown(leaf.value)}"
    return Diagnostic("error", message, leaf.path, hint=field.label, fix=fix, fix_label=label)


def _unknown_path(card: ConventionCard, leaf: Leaf, suggest: bool) -> Diagnostic:
    message = f"{leaf.path}: not a setting of the card; kept as it is"
    field = near_miss.field(leaf.path) if suggest else None
    if field is None:
        return Diagnostic("warning", message, leaf.path)
    movable = field.normalise(leaf.value) is not None and field.path not in card.settings
    return Diagnostic(
        "warning",
        f"{message}. Did you mean {field.path}?",
        leaf.path,
        hint=f"Did you mean {field.path} ({field.label})?",
        fix={leaf.path: None, field.path: leaf.value} if movable else None,
        fix_label=f"Move to “{field.label}”" if movable else None,
    )


def _choices(card: ConventionCard) -> Iterator[Diagnostic]:
    settings = card.settings
    for paths in CHOICES.values():
        on = list(filter(settings.get, paths))
        if len(on) > 1:
            yield Diagnostic.with_choice(
                f"{', '.join(on)}: these are alternatives, so only one can be on",
                on[0],
                hint=f"Choose one of: {'; '.join(FIELDS[path].label for path in on)}",
                fixes=[
                    Fix(f"Keep “{FIELDS[kept].label}”", {path: False for path in on if path != kept})
                    for kept in on
                ],
            )


def _ranges(card: ConventionCard) -> Iterator[Diagnostic]:
    for low_path, high_path in RANGES.items():
        if low_path not in card.settings and high_path not in card.settings:
            continue
        # The 2♣ maximum is text, and counts when it is just a number.
        low, high = card.get(low_path), near_miss.number(card.get(high_path))
        if not isinstance(low, int) or high is None or low <= high:
            continue
        both_set = low_path in card.settings and high_path in card.settings
        swap = {low_path: high, high_path: str(low) if FIELDS[high_path].kind == "text" else low}
        swappable = both_set and all(FIELDS[p].normalise(value) is not None for p, value in swap.items())
        path = low_path if low_path in card.settings else high_path
        yield Diagnostic(
            "warning",
            f"{path}: the minimum, {low}, is above the maximum, {high}"
            + ("" if both_set else " (the end that is not set has its default)"),
            path,
            hint=FIELDS[path].label,
            fix=swap if swappable else None,
            fix_label=f"Change to {high}–{low}" if swappable else None,
        )


def _agreements_error(entries: Any) -> Iterator[Diagnostic]:
    if entries is None:
        return
    faults = map(_entry_fault, range(1, len(entries) + 1), entries) if isinstance(entries, list) else None
    fault = "should be a list" if faults is None else next(filter(None, faults), None)
    if fault:
        mended = [_mended(entry) for entry in (entries if isinstance(entries, list) else [entries])]
        yield Diagnostic(
            "error",
            f"other_agreements: {fault}",
            "other_agreements",
            hint="Each of the other agreements needs a text",
            fix={"other_agreements": [entry for entry in mended if entry]},
            fix_label="Repair the list",
        )


def _entry_fault(number: int, entry: Any) -> str | None:
    if not isinstance(entry, dict):
        return f"entry {number} should be an object with a text"
    if not isinstance(entry.get("text"), str):
        return f"entry {number} has no text"
    wrong = [key for key in ("id", "section") if not isinstance(entry.get(key), str | None)]
    return f"the {wrong[0]} of entry {number} should be text" if wrong else None


def _mended(entry: Any) -> dict[str, Any] | None:
    if entry is None:
        return None
    mended = copied(entry) if isinstance(entry, dict) else {"text": entry}
    if mended.get("text") is None:
        id = str(mended.get("id") or "")
        mended["text"] = CONVENTIONS[id].name if id in CONVENTIONS else id
    for key in ("id", "section", "text"):
        if not isinstance(mended.get(key), str | None):
            mended[key] = json.dumps(mended[key], ensure_ascii=False)
    return mended


def _retyped(card: ConventionCard) -> Iterator[Diagnostic]:
    """An earlier editor shows an added field as a line of text, and lets a player type over it."""
    for entry in added.as_list(card.data.get("other_agreements")):
        field = added.field_in(entry)
        if field is None or (value := field.normalise(added.value_in(entry))) is None:
            continue
        text, words = entry["text"], added.words_for(field, value)
        if f" {text}".rstrip().endswith(f" {words}".rstrip()):
            continue
        typed = text.removeprefix(field.label).lstrip(": ")
        by_words = {label.casefold(): option for option, label in field.option_labels.items()}
        meant = by_words.get(typed.casefold()) or near_miss.value(field, typed)
        fixes = [Fix(f"Keep {value_words(field.path, value)}", {field.path: value})]
        if meant not in (None, ""):
            fixes.insert(0, Fix(f"Change to {value_words(field.path, meant)}", {field.path: meant}))
        yield Diagnostic.with_choice(
            f"{field.path}: its line was retyped in another editor, as {_shown(text)}. "
            f"It is still taken as {_shown(words)}.",
            field.path,
            hint=field.label,
            fixes=fixes,
        )


def _agreement_ids(card: ConventionCard) -> Iterator[Diagnostic]:
    ids = dict.fromkeys(agreement.id for agreement in card.agreements if agreement.id)
    strange = [id for id in ids if id not in CONVENTIONS and not _NAMESPACED.fullmatch(id)]
    for count, id in enumerate(strange):
        message = (
            f"other_agreements: the ID {_shown(id)} is neither a known convention nor under a domain name, "
            "as example.com/ideas/relay is"
        )
        meant = near_miss.convention(id) if count < _MOST_ID_FIXES else None
        if meant is None:
            yield Diagnostic("warning", message, "other_agreements")
            continue
        entries = [
            {**entry, "id": meant.id} if isinstance(entry, dict) and entry.get("id") == id else entry
            for entry in copied(card.data["other_agreements"])
        ]
        yield Diagnostic(
            "warning",
            f"{message}. Did you mean {meant.id}?",
            "other_agreements",
            hint=f"Did you mean {meant.id} ({meant.name})?",
            fix={"other_agreements": entries},
            fix_label=f"Change to {meant.name}",
        )
