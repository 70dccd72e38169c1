"""Conventions that an imported card names in its text but has no box for."""

from collections.abc import Container
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from ..card import CONVENTIONS, FIELDS, Agreement, Convention, Diagnostic, Value, spec
from ..card.words import describe
from ..notation import Glossary
from ..notation.skimming import skimmed
from ..notation.tokens import Words, words
from .settings import Settings, rival_on
from .table_cells import assignments, items

_OPPONENTS_METHODS = (
    "competitive.vs_1nt",
    "competitive.notes",
    "vs_preempts",
    "other_conventions.vs_strong_open",
)


class Named(NamedTuple):
    values: dict[str, Value]
    agreements: list[Agreement]
    diagnostics: list[Diagnostic]


@dataclass(frozen=True, slots=True)
class _Rule:
    sets: dict[str, Value]
    where: tuple[str, ...]


@dataclass(slots=True)
class _Name:
    written: str
    convention: Convention | None = None
    rules: list[_Rule] = field(default_factory=list)
    ordinary: bool = False
    ignored: bool = False

    def rule_for(self, source: str) -> _Rule | None:
        for rule in self.rules:
            if not rule.where or source.startswith(rule.where):
                return rule
        return None


Mention = tuple[str, _Name]
"""A name, after the path of the text that holds it."""


@cache
def _names() -> dict[Words, _Name]:
    rules: dict[str, list[_Rule]] = {}
    own: dict[Words, _Name] = {}
    for row in spec.rows("formats/named"):
        if row["sets"] in ("suggest", "ignore"):
            for written in items(row["names"]):
                own[words(written)] = _Name(written, ordinary=True, ignored=row["sets"] == "ignore")
            continue
        rule = _Rule(assignments(row["sets"]), tuple(items(row["where"])))
        if row["names"] in CONVENTIONS:
            rules.setdefault(row["names"], []).append(rule)
        else:
            own |= {words(written): _Name(written, rules=[rule]) for written in items(row["names"])}
    names: dict[Words, _Name] = {}
    for convention in CONVENTIONS.values():
        for written in convention.written_as:
            key = words(written)
            name = own.get(key) or _Name(
                written, rules=rules.get(convention.id, []), ordinary=written in convention.ambiguous
            )
            name.convention = name.convention or convention
            names.setdefault(key, name)
    return own | names


@cache
def _glossary() -> Glossary[Words]:
    return Glossary({key: [name.written] for key, name in _names().items()})


def mentions(values: Settings) -> list[Mention]:
    """The names in the text fields among `values`, but not those denied or given to the opponents."""
    sources = sorted(values.keys() & _text_order().keys(), key=_text_order().__getitem__)
    said, names = _glossary().said, _names()
    return [
        (source, names[key])
        for source in sources
        for key in said(skimmed(str(values[source]), names))
        if not names[key].ignored
    ]


@cache
def _text_order() -> dict[str, int]:
    return {path: index for index, (path, known) in enumerate(FIELDS.items()) if known.kind == "text"}


def find_named(values: Settings, ticked: Container[str] = (), names: list[Mention] | None = None) -> Named:
    """What the text fields among `values` add to the card. Nothing that is set is ever changed.

    `ticked` holds the paths that the format has a box for: there an empty box outweighs a passing mention.
    `names` saves searching the same texts again.
    """
    added: dict[str, Value] = {}
    known = dict(values)
    turned_on: list[str] = []
    listed: dict[str, Agreement] = {}
    doubtful: dict[str, Diagnostic] = {}
    for source, name in mentions(values) if names is None else names:
        if rule := name.rule_for(source):
            first = next(iter(rule.sets))
            if rule.sets.keys() <= known.keys() or known.get(first) is False or rival_on(first, known):
                continue
            # "Exclusion" means the convention among the slam notes, and anything elsewhere.
            in_context = not name.ordinary or FIELDS[source].section == FIELDS[first].section
            if rule.where or (
                in_context and first not in ticked and not source.startswith(_OPPONENTS_METHODS)
            ):
                new = {path: value for path, value in rule.sets.items() if path not in known}
                known |= new
                added |= new
                turned_on += [describe(path, value) for path, value in new.items() if value is True]
                continue
        if not (convention := name.convention):
            continue
        if convention.fields or name.ordinary:
            message = f"The text may mean {convention.name}, which was not turned on."
            fix, label = (rule.sets, "Turn it on") if rule else (None, None)
            doubtful.setdefault(convention.id, Diagnostic("info", message, source, fix=fix, fix_label=label))
        else:
            agreement = Agreement(convention.name, convention.id, convention.section, {"from": source})
            listed.setdefault(convention.id, agreement)
    diagnostics = [
        note for id, note in doubtful.items() if not (id in listed or _plays(CONVENTIONS[id], known))
    ]
    if taken := turned_on + [agreement.text for agreement in listed.values()]:
        diagnostics.insert(
            0, Diagnostic("info", f"Named in the card's text, and so taken as played: {'; '.join(taken)}.")
        )
    return Named(added, list(listed.values()), diagnostics)


def _plays(convention: Convention, settings: Settings) -> bool:
    own_name = convention.id.rpartition("/")[2]
    return any(settings.get(path) in (True, own_name) for path in convention.fields)
