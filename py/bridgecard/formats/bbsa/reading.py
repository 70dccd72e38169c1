"""Reads a .bbsa file."""

from collections.abc import Iterator, Mapping
from typing import Any

from ...card import CardError, ConventionCard, Diagnostic
from ...card.model import text_or_none
from ...card.tree import PASSTHROUGH
from .. import limits
from ..messages import quoted
from ..result import Reading
from ..settings import new_card_data
from .switches import PADDING, by_key, meaning, spelt, split

# An unknown name is kept as a key of the card, whose own file must be one that we can read.
_LONGEST_KEY = 200


def _entries(text: str) -> Iterator[tuple[str, int]]:
    switches = by_key()
    for number, line in enumerate(text.split("\n"), 1):
        if entry := split(line):
            if len(entry[0]) > _LONGEST_KEY:
                raise CardError(
                    f"The name on line {number} of this .bbsa file "
                    f"is over the limit of {_LONGEST_KEY} characters."
                )
            key = entry[0] if entry[0] in switches else spelt(entry[0])
            if key != PADDING:
                yield key, entry[1]
        elif line.strip():
            raise CardError(
                f"Line {number} of this .bbsa file is not “name = whole number”: {quoted(line.strip())}."
            )


def read(text: str, params: Mapping[str, Any] | None = None) -> Reading:
    if text.count("\n") > limits.BBSA_LINES:
        raise CardError(f"The file has more than the limit of {limits.BBSA_LINES:,} lines for a .bbsa file.")
    entries = list(_entries(text))
    if by_key().keys().isdisjoint(key for key, _ in entries):
        raise CardError("This is not a .bbsa file: it has none of BBA's switches.")
    diagnostics: list[Diagnostic] = []
    values, kept = meaning(entries, diagnostics)
    data = new_card_data(values)
    data[PASSTHROUGH] = kept
    name = text_or_none((params or {}).get("name"))
    if name:
        data["metadata"]["name"] = name
    return Reading([ConventionCard(name, "Imported from BBA (.bbsa)", data)], diagnostics)
