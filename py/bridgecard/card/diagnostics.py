"""What we tell a person about a card."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Severity = Literal["error", "warning", "info"]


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
