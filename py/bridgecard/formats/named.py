"""Conventions that an imported card names in its text but has no box for."""

import re
from collections.abc import Container
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from ..card import CONVENTIONS, FIELDS, Agreement, Convention, Diagnostic, Value, spec
from ..card.words import describe, suit_symbols
from .notation import Settings, assignments, items, rival_on

Words = tuple[str, ...]

# Clause marks count as words, so that neither a name nor a "no" reaches across one.
_WORD = re.compile(r"\w+|[♠♥♦♣/;,\n\0]|\.(?= )")
_NEXT_TEXT = "\0"
_CLAUSE_ENDS = frozenset(";,.\n" + _NEXT_TEXT)
_DENIALS = frozenset({"no", "not", "never", "without", "nor", "t", "instead", "except"})
_THEIRS = frozenset({"vs", "v", "versus", "against", "over", "their", "to"})
_TURNED_OFF = frozenset({"off", "no", "not", "never"})
_SOMETIMES = frozenset({"in", "over", "after", "by", "if", "when", "vs"})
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


def _words(text: str) -> Words:
    return tuple(_WORD.findall(text.lower()))


def _name_words(name: str) -> Words:
    return tuple(word for word in _words(suit_symbols(name)) if word != ".")


@cache
def _names() -> dict[Words, _Name]:
    rules: dict[str, list[_Rule]] = {}
    own: dict[Words, _Name] = {}
    for row in spec.rows("formats/named"):
        if row["sets"] in ("suggest", "ignore"):
            for written in items(row["names"]):
                own[_name_words(written)] = _Name(written, ordinary=True, ignored=row["sets"] == "ignore")
            continue
        rule = _Rule(assignments(row["sets"]), tuple(items(row["where"])))
        if row["names"] in CONVENTIONS:
            rules.setdefault(row["names"], []).append(rule)
        else:
            own |= {_name_words(written): _Name(written, rules=[rule]) for written in items(row["names"])}
    names: dict[Words, _Name] = {}
    for convention in CONVENTIONS.values():
        for written in convention.written_as:
            key = _name_words(written)
            name = own.get(key) or _Name(
                written, rules=rules.get(convention.id, []), ordinary=written in convention.ambiguous
            )
            name.convention = name.convention or convention
            names.setdefault(key, name)
    return own | names


@cache
def _lengths() -> dict[str, list[int]]:
    """How many words the names have that start with a given word, longest first."""
    lengths: dict[str, set[int]] = {}
    for words in _names():
        lengths.setdefault(words[0], set()).add(len(words))
    return {first: sorted(counts, reverse=True) for first, counts in lengths.items()}


def mentions(values: Settings) -> list[Mention]:
    """The names in the text fields among `values`, but not those denied or given to the opponents."""
    sources = sorted(values.keys() & _text_order().keys(), key=_text_order().__getitem__)
    # One search of all the texts is several times quicker than one of each.
    words = _words(_NEXT_TEXT.join([str(values[source]).replace(_NEXT_TEXT, " ") for source in sources]))
    lengths, names, telling = _lengths(), _names(), _telling_words()
    found: list[Mention] = []
    text, end, denied = 0, 0, False
    for start in [index for index, word in enumerate(words) if word in telling]:
        word = words[start]
        if start < end:
            continue
        if word in _CLAUSE_ENDS:
            text, denied = text + (word == _NEXT_TEXT), False
            continue
        for length in lengths.get(word, ()):
            if name := names.get(words[start : start + length]):
                end = start + length
                if not (denied or name.ignored or _is_disowned(words, start, end)):
                    found.append((sources[text], name))
                break
        else:
            denied = denied or (word in _DENIALS and words[start + 1 : start + 2] != ("trump",))
    return found


def _is_disowned(words: Words, start: int, end: int) -> bool:
    """As in "vs Multi" or "Bergen off". But "Bergen off in competition" means that it is played."""
    after = (*words[end : end + 2], "", "")
    return (start > 0 and words[start - 1] in _THEIRS) or (
        after[0] in _TURNED_OFF and after[1] not in _SOMETIMES
    )


@cache
def _telling_words() -> frozenset[str]:
    return _CLAUSE_ENDS | _DENIALS | frozenset(_lengths())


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
