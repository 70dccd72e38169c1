"""What we tell a person about a card."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, NamedTuple

Severity = Literal["error", "warning", "info"]


class Fix(NamedTuple):
    label: str
    values: Mapping[str, Any]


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
    find_other_fixes: Callable[[], Iterable[Fix]] = field(default=tuple, compare=False, repr=False)
    """Where it is for the players to choose, as between two meanings of a call: the other choices.

    Only the editor offers them, and they can cost more to work out than a whole conversion.
    """

    @classmethod
    def with_choice(cls, message: str, path: str, hint: str, fixes: Sequence[Fix]) -> "Diagnostic":
        """A warning that any one of `fixes` puts right."""
        label, values = fixes[0] if fixes else (None, None)
        return cls("warning", message, path, hint, values, label, partial(tuple, fixes[1:]))

    @property
    def other_fixes(self) -> tuple[Fix, ...]:
        return tuple(self.find_other_fixes())

    @property
    def fixes(self) -> list[Fix]:
        first = [] if self.fix is None else [Fix(self.fix_label or "Fix it", self.fix)]
        return [*first, *self.other_fixes]

    def to_json(self) -> dict[str, Any]:
        parts = {
            "severity": self.severity,
            "message": self.message,
            "path": self.path,
            "hint": self.hint,
            "fix": None if self.fix is None else dict(self.fix),
            "fixLabel": self.fix_label,
        }
        return {key: value for key, value in parts.items() if value is not None}


class CardError(Exception):
    """The input cannot be read or written at all. The message is for a person."""

    def __init__(self, message: str, hint: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint

    @property
    def diagnostic(self) -> Diagnostic:
        return Diagnostic("error", self.message, hint=self.hint)
