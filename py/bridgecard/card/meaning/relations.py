"""The topics of spec/relations/, whose README says what each key means."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, NamedTuple

from .. import spec
from ..conventions import CONVENTIONS
from ..fields import FIELDS, Value

Values = Mapping[str, Value]
"""By path. A convention in `other_agreements` stands under its ID, and a topic's answer under `@topic`."""

OWN_CALLS = "bridgecard.example/own/"
SYSTEM_NOTES = "bridgecard.example/system-notes"
WORDINGS = "bridgecard.example/wording/"
OWN_POINTS = r"\((\d+)–(\d+) HCP"
"""As the words of such a definition give its range."""
FACT_KEYS = ("firm", "ticks", "signs", "ways", "cues", "when", "brings", "allows", "fits", "usual", "needs")


class Fact(NamedTuple):
    path: str
    values: tuple[Value | None, ...]
    """Any of these makes it true. The first is the one to write."""

    def holds(self, values: Values) -> bool:
        return values.get(self.path) in self.values


@dataclass(frozen=True, eq=False)
class Answer:
    id: str
    name: str
    box: str | None = None
    yields: bool = False
    firm: tuple[Fact, ...] = ()
    ticks: tuple[Fact, ...] = ()
    signs: tuple[Fact, ...] = ()
    """With the ways among them."""
    ways: tuple[Fact, ...] = ()
    cues: tuple[Fact, ...] = ()
    when: tuple[Fact, ...] = ()
    brings: tuple[Fact, ...] = ()
    allows: tuple[Fact, ...] = ()
    fits: tuple[Fact, ...] = ()
    usual: tuple[Fact, ...] = ()
    needs: tuple[Fact, ...] = ()
    details: tuple[str, ...] = ()
    goes_with: tuple[str, ...] = ()
    writes: Mapping[str, str] = field(default_factory=dict)
    words: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()

    @cached_property
    def claims(self) -> tuple[Fact, ...]:
        """The facts that give it, and go when it goes."""
        return (*self.firm, *self.ticks, *self.signs)

    def held(self, values: Values) -> list[Fact]:
        return [fact for fact in self.claims if fact.holds(values)]

    def keeps(self, path: str, values: Values) -> bool:
        """Whether the value at this path can stand beside this answer."""
        facts = (*self.claims, *self.brings, *self.allows, *self.needs)
        return any(fact.path == path and fact.holds(values) for fact in facts)

    def is_possible(self, values: Values) -> bool:
        return all(fact.holds(values) for fact in self.when)

    def is_unticked(self, values: Values) -> bool:
        return self.box is not None and values.get(self.box) is False

    def our_text(self, path: str) -> Value | None:
        return self.writes.get(path) or next((f.values[0] for f in self.usual if f.path == path), None)


@dataclass(frozen=True, eq=False)
class Topic:
    id: str
    name: str
    answers: Mapping[str, Answer]
    lines: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    otherwise: tuple[str, ...] = ()
    own: str | None = None
    """The ID of the pair's own definition of its call."""
    shows: Mapping[str, list[str]] = field(default_factory=dict)
    not_answers: tuple[str, ...] = ()
    points: str | None = None

    @property
    def key(self) -> str:
        return f"@{self.id}"

    @cached_property
    def paths(self) -> tuple[str, ...]:
        """All that its answer can depend on, or change on a card that arrives."""
        found = [*self.lines, *self.notes, *filter(None, [self.points])]
        for answer in self.answers.values():
            facts = (*answer.claims, *answer.cues, *answer.when, *answer.brings, *answer.fits, *answer.needs)
            found += [*(fact.path for fact in facts), *answer.details]
        return tuple(dict.fromkeys(found))


@cache
def topics() -> Mapping[str, Topic]:
    """By id, in the order in which they are settled."""
    found: dict[str, Topic] = {}
    for file in spec.load("relations/order")["files"]:
        for written, template in spec.load(f"relations/{file}").items():
            for id, entry in _each(written, template):
                if id in found:
                    raise KeyError(f"spec/relations declares the topic {id} twice")
                found[id] = _topic(id, entry)
    return found


@cache
def preferred() -> tuple[str, ...]:
    return tuple(spec.load("relations/order")["preferred"])


@cache
def overruled_values() -> Mapping[str, Value | None]:
    facts = (_fact(written, "") for written in spec.load("relations/order")["overruled"])
    return {fact.path: fact.values[0] for fact in facts}


def overruled(path: str) -> Value | None:
    """What stands at a path once its value is taken away."""
    return overruled_values().get(path, False if path in FIELDS and FIELDS[path].kind == "bool" else None)


def is_text(path: str) -> bool:
    return path in FIELDS and FIELDS[path].kind == "text"


def _each(id: str, template: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    if "each" not in template:
        yield id, template
    for words in template.get("each", ()):
        filled = json.dumps([id, template], ensure_ascii=False)
        for placeholder, word in words.items():
            filled = filled.replace(f"{{{placeholder}}}", word)
        yield tuple(json.loads(filled))


def _topic(id: str, entry: dict[str, Any]) -> Topic:
    within, answers = entry.get("in", ""), entry.get("answers", {})
    return Topic(
        id,
        entry["name"],
        {key: _answer(key, each, within, entry.get("when", [])) for key, each in answers.items() if key},
        tuple(_path(path, within) for path in entry.get("lines", ())),
        tuple(_path(path, within) for path in entry.get("notes", ())),
        tuple(entry.get("otherwise", ())),
        OWN_CALLS + entry["own"].lower().replace(" ", "-") if "own" in entry else None,
        entry.get("shows", {}),
        tuple(answers.get("", {}).get("words", ())),
        _path(entry["points"], within) if "points" in entry else None,
    )


def _answer(id: str, entry: dict[str, Any], within: str, when: list[str]) -> Answer:
    given = {**entry, "when": [*when, *entry.get("when", ())]}
    given["signs"] = [*entry.get("ways", ()), *entry.get("signs", ())]
    if box := entry.get("box"):
        given["box"] = _path(box, within)
        if box not in entry.get("brings", ()):
            given["ticks"] = [box, *entry.get("ticks", ())]
    for key, listed in given.items():
        if key in FACT_KEYS:
            given[key] = tuple(dict.fromkeys(_fact(written, within) for written in listed))
        elif key in ("details", "goes_with"):
            given[key] = tuple(_path(path, within) for path in listed)
        elif key in ("words", "hints"):
            given[key] = tuple(listed)
    given["writes"] = {_path(path, within): text for path, text in entry.get("writes", {}).items()}
    return Answer(id, **given)


def _path(written: str, within: str) -> str:
    path = within + written if written.startswith(".") else written
    if path not in FIELDS and path not in CONVENTIONS and not path.startswith("@"):
        raise KeyError(f"spec/relations names {path}, which is no field or convention")
    return path


def _fact(written: str, within: str) -> Fact:
    name, equals, value = written.partition("=")
    path = _path(name, within)
    kind = FIELDS[path].kind if path in FIELDS else "enum"
    if not equals:
        return Fact(path, (True,))
    options = [value] if kind == "text" else value.split("|")
    return Fact(path, tuple(each for option in options for each in _values(option, kind)))


def _values(written: str, kind: str) -> Iterable[Value | None]:
    if kind == "int" and ".." in written:
        low, high = map(int, written.split(".."))
        return range(low, high + 1)
    return [(json.loads(written) if kind in ("bool", "int") else written) if written else None]
