"""What we tell a person about a card."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

Severity = Literal["error", "warning", "info"]


class DiagnosticJson(TypedDict):
    severity: Severity
    message: str
    path: NotRequired[str]
    hint: NotRequired[str]
    fix: NotRequired[dict[str, object]]
    fixLabel: NotRequired[str]


class Fix(NamedTuple):
    label: str
    values: Mapping[str, Any]


class LaterFixes:
    """Worked out when first wanted: only the editor offers them, and they can cost more than a conversion."""

    def __init__(self, find: Callable[[], Iterable[Fix]]) -> None:
        self._find = find

    @cached_property
    def _fixes(self) -> tuple[Fix, ...]:
        return tuple(self._find())

    def __iter__(self) -> Iterator[Fix]:
        return iter(self._fixes)

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (self._fixes,)


@dataclass(frozen=True, slots=True)
class Diagnostic:
    severity: Severity
    message: str
    path: str | None = None
    hint: str | None = None
    fix: Mapping[str, Any] | None = field(default=None, hash=False)
    """Values that put it right, as `ConventionCard.with_values` takes them."""
    fix_label: str | None = None
    """What the fix does, short enough for a button."""
    other_fixes: Iterable[Fix] = field(default=(), compare=False)
    """Where it is for the players to choose, as between two meanings of a call: the other choices."""

    @classmethod
    def with_choice(cls, message: str, path: str, hint: str, fixes: Sequence[Fix]) -> "Diagnostic":
        """A warning that any one of `fixes` puts right."""
        label, values = fixes[0] if fixes else (None, None)
        return cls("warning", message, path, hint, values, label, tuple(fixes[1:]))

    @property
    def fixes(self) -> list[Fix]:
        first = [] if self.fix is None else [Fix(self.fix_label or "Fix it", self.fix)]
        return [*first, *self.other_fixes]

    def to_json(self) -> DiagnosticJson:
        told: DiagnosticJson = {"severity": self.severity, "message": self.message}
        if self.path is not None:
            told["path"] = self.path
        if self.hint is not None:
            told["hint"] = self.hint
        if self.fix is not None:
            told["fix"] = dict(self.fix)
        if self.fix_label is not None:
            told["fixLabel"] = self.fix_label
        return told


class CardError(Exception):
    """The input cannot be read or written at all. The message is for a person."""

    def __init__(self, message: str, hint: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint

    @property
    def diagnostic(self) -> Diagnostic:
        return Diagnostic("error", self.message, hint=self.hint)
