"""A player's edit of a card, with all that it carries along."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from . import heading, stock
from .conventions import CONVENTIONS
from .fields import CHOICES, FIELD_AT, FIELDS, Value
from .meaning.editing import carried
from .meaning.lines import same_text
from .meaning.relations import is_text, topics
from .model import AGREEMENTS, Agreement, ConventionCard
from .tree import copied


class Choice(NamedTuple):
    card: ConventionCard
    proposed: dict[str, Any]
    """Values that would replace the player's own words, for `with_values` if she agrees."""


def choose(card: ConventionCard, values: Mapping[str, Any]) -> Choice:
    given = {FIELD_AT[path].path if path in FIELD_AT else path: value for path, value in values.items()}
    groups = [FIELDS[path].choice for path, value in given.items() if value is True and path in FIELDS]
    rivals = [path for group in groups if group for path in CHOICES[group]]
    rivals = [path for path in rivals if card.agreed.get(path) or card.settings.get(path)]
    given = {**dict.fromkeys(rivals), **given}
    typed = card.with_values(given)
    # A value that its field cannot hold is on its way to being typed, and carries nothing yet.
    valid = [path for path in given if path in FIELDS and (given[path] is None or path in typed.stated)]
    named = [id for id in CONVENTIONS if (id in card.stated) != (id in typed.stated)]
    edit = {path: typed.stated.get(path) for path in (*valid, *named)}
    changes, proposed = carried(
        card.stated, card.built_in, edit, lambda path, old: _is_ours(typed, path, old)
    )
    # A new card has to be read and settled again, so none is made without need.
    chosen = typed.with_values(as_values(typed, changes)) if changes else typed
    for topic in topics().values():
        if topic.own and topic.own in chosen.own_calls:
            held = (fact.path for answer in topic.answers.values() for fact in answer.held(chosen.stated))
            if not edit.keys().isdisjoint(held):
                proposed[topic.own] = None
    name, description = heading.after_edit(card, chosen)
    if (name, description) != (chosen.name, chosen.description):
        chosen = replace(chosen, name=name, description=description)
    return Choice(chosen, as_values(chosen, proposed))


def as_values(card: ConventionCard, changes: Mapping[str, Value | None]) -> dict[str, Any]:
    """Changes to a card's meaning, as `with_values` takes them."""
    values: dict[str, Any] = {path: value for path, value in changes.items() if path in FIELDS}
    ids = {path: value for path, value in changes.items() if "/" in path}
    if ids:
        entries = [
            entry
            for entry in map(copied, card.entries)
            if not (isinstance(entry, dict) and isinstance(entry.get("id"), str) and entry["id"] in ids)
        ]
        added = [CONVENTIONS[id] for id, value in ids.items() if value]
        values[AGREEMENTS] = entries + [Agreement(c.name, c.id, c.section).to_json() for c in added] or None
    return values


def is_our_text(path: str, text: object) -> bool:
    """Whether a stock card or an edit writes this text there."""
    return any(same_text(text, ours) for ours in stock.our_texts().get(path, ()))


def _is_ours(card: ConventionCard, path: str, value: Value) -> bool:
    if path in CONVENTIONS:
        return all(
            same_text(each.text, CONVENTIONS[path].name) for each in card.agreements if each.id == path
        )
    return not is_text(path) or is_our_text(path, value)
