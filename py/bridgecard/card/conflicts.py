"""Agreements that claim the same call, by the table in spec/conflicts.toml."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from . import spec
from .conventions import CONVENTIONS
from .diagnostics import Diagnostic, Fix
from .fields import FIELDS, Value
from .model import ConventionCard
from .tree import copied
from .words import describe


class Claim(NamedTuple):
    """A setting with a value, or the ID of a convention in `other_agreements` with none."""

    name: str
    value: Value | None

    @property
    def path(self) -> str:
        return "other_agreements" if self.value is None else self.name

    @property
    def words(self) -> str:
        return CONVENTIONS[self.name].name if self.value is None else describe(self.name, self.value)


def _claim(written: str) -> Claim:
    name, _, option = written.partition("=")
    return Claim(name, None if name in CONVENTIONS else option or True)


@cache
def calls() -> dict[str, list[list[Claim]]]:
    """For each call, its rival meanings; for each meaning, the claims that give it."""
    return {
        call: [[_claim(written) for written in claims] for claims in meanings.values()]
        for call, meanings in spec.load("conflicts").items()
    }


@cache
def _claims() -> dict[str, frozenset[Claim]]:
    return {
        call: frozenset(claim for claims in meanings for claim in claims)
        for call, meanings in calls().items()
    }


def conflicts(card: ConventionCard) -> Iterator[Diagnostic]:
    made = {*card.settings.items(), *((agreement.id, None) for agreement in card.agreements)}
    reported: set[frozenset[str]] = set()
    for call in [call for call, claims in _claims().items() if len(claims & made) > 1]:
        rivals = [held for claims in calls()[call] if (held := list(filter(made.__contains__, claims)))]
        if len(rivals) < 2:
            continue
        leading = [held[0] for held in rivals]
        names = frozenset(claim.name for claim in leading)
        if names in reported or _one_choice_group(names):
            continue
        reported.add(names)
        words = " and ".join(f"“{claim.words}”" for claim in leading)
        yield Diagnostic.with_choice(
            f"{', '.join(claim.path for claim in leading)}: {words} claim the same call, {call}",
            leading[0].path,
            hint=f"Agree on one meaning for {call}",
            fixes=[_keeping(card, kept, rivals) for kept in rivals],
        )


def _keeping(card: ConventionCard, kept: list[Claim], rivals: list[list[Claim]]) -> Fix:
    losers = [claim for held in rivals for claim in held if claim not in kept]
    values: dict[str, Any] = {
        claim.name: False if claim.value is True else None for claim in losers if claim.value is not None
    }
    if dropped := [claim.name for claim in losers if claim.value is None]:
        values["other_agreements"] = [
            entry
            for entry in copied(card.data["other_agreements"])
            if not (isinstance(entry, dict) and entry.get("id") in dropped)
        ]
    return Fix(f"Keep “{kept[0].words}”", values)


def _one_choice_group(names: frozenset[str]) -> bool:
    """Such a clash has its own warning."""
    groups = {FIELDS[name].choice if name in FIELDS else None for name in names}
    return len(groups) == 1 and None not in groups
