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

    @classmethod
    def parse(cls, cell: str) -> "Condition":
        return cls(
            tuple(
                dict((term[1:], False) if term[0] == "!" else assignment(term) for term in items(terms))
                for terms in cell.split("|")
                if terms
            )
        )

    @property
    def paths(self) -> set[str]:
        return {path for terms in self.alternatives for path in terms}

    def holds(self, settings: Settings) -> bool:
        for terms in self.alternatives:  # noqa: SIM110 (asked for every box, and twice as quick as any())
            if all_hold(terms, settings):
                return True
        return False


def all_hold(terms: Settings, settings: Settings) -> bool:
    for path, wanted in terms.items():
        value = settings.get(path)
        if (bool(value) if isinstance(wanted, bool) else value) != wanted:
            return False
    return True
