"""The cells that the tables in spec/formats/ share: values to set, and conditions on a card."""

from dataclasses import dataclass

from ..card import FIELDS, Value
from .settings import Settings


def items(cell: str) -> list[str]:
    return cell.split(";") if cell else []


def assignment(text: str) -> tuple[str, Value]:
    """`path` turns a field on; `path=value` gives it a value of its own kind."""
    path, _, value = text.partition("=")
    if value in ("", "true", "false"):
        return path, value != "false"
    return path, int(value) if path in FIELDS and FIELDS[path].kind == "int" else value


def assignments(cell: str) -> dict[str, Value]:
    return dict(map(assignment, items(cell)))


@dataclass(frozen=True, slots=True)
class Condition:
    """Holds when all the terms of one alternative do. True asks for anything set; False for nothing."""

    alternatives: tuple[dict[str, Value], ...]
    denied: tuple[tuple[tuple[str, Value], ...], ...] = ()
    """For each alternative, the values that its `!path=value` terms rule out."""

    @classmethod
    def parse(cls, cell: str) -> "Condition":
        alternatives, denied = [], []
        for terms in map(items, filter(None, cell.split("|"))):
            ruled_out = [term for term in terms if term[0] == "!" and "=" in term]
            rest = (term for term in terms if term not in ruled_out)
            alternatives.append(dict((t[1:], False) if t[0] == "!" else assignment(t) for t in rest))
            denied.append(tuple(assignment(term[1:]) for term in ruled_out))
        return cls(tuple(alternatives), tuple(denied) if any(denied) else ())

    @property
    def paths(self) -> set[str]:
        return {path for terms in (*self.alternatives, *map(dict, self.denied)) for path in terms}

    def holds(self, settings: Settings) -> bool:
        # Asked for every box, and a loop is twice as quick as any().
        for at, terms in enumerate(self.alternatives):
            if all_hold(terms, settings) and not (
                self.denied and any(settings.get(path) == value for path, value in self.denied[at])
            ):
                return True
        return False


def all_hold(terms: Settings, settings: Settings) -> bool:
    for path, wanted in terms.items():
        value = settings.get(path)
        if (bool(value) if isinstance(wanted, bool) else value) != wanted:
            return False
    return True
