"""The stock cards in spec/stock/, and making one a partnership's own.

A stock file is `card_data` in TOML, beside its `name`, `description` and `order` in lists. `include` names
other files of that folder, whose settings it takes unless it gives its own. `description_says` lists the
settings that the description speaks of, and `system_says` those that the written name of the system does.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypedDict

from . import spec
from .compare import in_force
from .diagnostics import CardError
from .fields import FIELDS, Value
from .meaning.relations import is_text, topics
from .model import ConventionCard
from .tree import leaves

NAMES: tuple[str, ...] = spec.names("stock")
_ABOUT_THE_FILE = ("name", "description", "description_says", "system_says", "order", "include")


def _values(name: str) -> dict[str, Any]:
    file = spec.load(f"stock/{name}")
    values: dict[str, Any] = {}
    for included in file.get("include", ()):
        values |= _values(included)
    values |= {leaf.path: leaf.value for leaf in leaves(file) if leaf.path not in _ABOUT_THE_FILE}
    if "other_agreements" in file:
        values["other_agreements"] = [*values.get("other_agreements", ()), *file["other_agreements"]]
    return values


@cache
def _stock_card(name: str) -> ConventionCard:
    file, values = spec.load(f"stock/{name}"), _values(name)
    in_card_order = {path: values[path] for path in FIELDS if path in values} | values
    return ConventionCard.from_values(in_card_order, file["name"], file["description"])


def stock_card(name: str) -> ConventionCard:
    if name not in NAMES:
        raise CardError(f"There is no stock card {name!r}. Use one of: {', '.join(NAMES)}.")
    return _stock_card(name)


class StockEntry(TypedDict):
    id: str
    name: str
    description: str


def catalogue() -> list[StockEntry]:
    """The stock cards, in the order to offer them."""
    files = {id: spec.load(f"stock/{id}") for id in NAMES}
    ids = sorted(files, key=lambda id: files[id].get("order", len(files)))
    return [{"id": id, "name": files[id]["name"], "description": files[id]["description"]} for id in ids]


@cache
def our_texts() -> dict[str, list[str]]:
    """By path, every text that a stock card or an edit writes."""
    written: list[tuple[str, object]] = [
        item for name in NAMES for item in _stock_card(name).settings.items()
    ]
    for topic in topics().values():
        for answer in topic.answers.values():
            written += [*answer.writes.items(), *((fact.path, fact.values[0]) for fact in answer.usual)]
    found: dict[str, list[str]] = {}
    for path, text in dict.fromkeys(written):
        if is_text(path) and isinstance(text, str):
            found.setdefault(path, []).append(text)
    return found


def questions() -> Mapping[str, Mapping[str, Any]]:
    """By id: a `label`, and either the `path` of a free text or `answers`, each with `label` and `sets`."""
    found: dict[str, Any] = spec.load("start")["questions"]
    return found


def answers_of(card: ConventionCard) -> dict[str, str]:
    """The answers that describe a card as it stands, to show as already chosen."""
    return {
        id: key
        for id, question in questions().items()
        for key, answer in question.get("answers", {}).items()
        if all(in_force(card, path) == value for path, value in answer["sets"].items())
    }


def tailor(card: ConventionCard, answers: Mapping[str, str | None]) -> ConventionCard:
    """The card changed by the answers to `questions`. A blank answer changes nothing."""
    values: dict[str, Any] = {}
    for id, answer in answers.items():
        if id not in questions():
            raise CardError(f"There is no question {id!r}. Use one of: {', '.join(questions())}.")
        question = questions()[id]
        if not answer or not answer.strip():
            continue
        if "path" in question:
            values[question["path"]] = answer.strip()
        elif answer in question["answers"]:
            values |= question["answers"][answer]["sets"]
        else:
            raise CardError(f"The answer to {id!r} should be one of: {', '.join(question['answers'])}.")
    return card.with_choices(values).renamed(card.name)


@cache
def _paths_like(pattern: str) -> list[str]:
    return [
        path
        for path in FIELDS
        if (path.startswith(pattern[:-1]) if pattern.endswith("*") else path == pattern)
    ]


def usual_settings(category: str, card: ConventionCard | None = None) -> dict[str, Value | None]:
    """The settings that make a system, for `with_values`. Given a card, only those that would change it."""
    start = spec.load("start")
    if category not in start["systems"]:
        raise CardError(f"There is no system {category!r}. Use one of: {', '.join(start['systems'])}.")
    usual = stock_card(start["systems"][category]).settings
    values = {
        path: usual.get(path)
        for group in start["system_settings"]
        if card is None or not any(map(card.on, group.get("unless", ())))
        for pattern in group["paths"]
        for path in _paths_like(pattern)
    }
    if card is None:
        return values
    changed = card.with_values(values)
    return {path: value for path, value in values.items() if in_force(changed, path) != in_force(card, path)}
