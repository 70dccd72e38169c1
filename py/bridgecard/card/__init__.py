"""The convention card: its fields, the card itself, checking and comparing."""

from .conventions import CONVENTIONS, Convention
from .diagnostics import CardError, Diagnostic
from .fields import CHOICES, FIELDS, SECTIONS, Field, Value
from .model import Agreement, ConventionCard

__all__ = [
    "CHOICES",
    "CONVENTIONS",
    "FIELDS",
    "SECTIONS",
    "Agreement",
    "CardError",
    "Convention",
    "ConventionCard",
    "Diagnostic",
    "Field",
    "Value",
]
