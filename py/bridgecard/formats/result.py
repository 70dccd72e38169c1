"""What readers and writers give back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..card import ConventionCard, Diagnostic
from .registry import Format


@dataclass(frozen=True, slots=True)
class Reading:
    """The cards of one input, at least one, and what the reader has to say about it."""

    cards: list[ConventionCard]
    diagnostics: Sequence[Diagnostic] = ()
    format: Format | None = None
    """Filled in by `formats.read`."""
    is_bundle: bool = False

    @property
    def card(self) -> ConventionCard:
        return self.cards[0]


@dataclass(frozen=True, slots=True)
class Written:
    """Text, bytes or JSON data, and what the format could not hold."""

    output: Any
    diagnostics: Sequence[Diagnostic] = ()
