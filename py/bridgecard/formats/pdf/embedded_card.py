"""The card that travels inside a PDF, where the earlier editor looks for it."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pypdf import PdfReader

from ...card import FIELDS, CardError, ConventionCard
from .. import json_data, native
from ..forms import FILLABLE
from ..result import Reading
from .boxes import Box, Values
from .input_file import entry, text_of

KEY = "BridgeClassroomCard"
SECOND_LINE = "__bc_line2"
"""Ends the name of a box that the earlier editor adds for the rest of another's text."""


@dataclass(frozen=True)
class Printed:
    """What was written in the boxes, so that a later change to one can be told."""

    form: str | None = None
    values: Values = field(default_factory=dict)
    moved: Mapping[str, str] = field(default_factory=dict)
    """For a box that the earlier editor borrowed, the box whose text it continues."""
    continued: Mapping[str, str] = field(default_factory=dict)
    """By the box where a text starts, its words on the extra page."""
    listed: Mapping[str, Mapping[str, Sequence[str]]] = field(default_factory=dict)
    """By a line that was empty, each agreement that we wrote on it and the settings that this tells."""
    overflow: frozenset[str] = frozenset()
    """The boxes in which the earlier editor put more, or less, than their own setting."""

    def box_names(self, lines: Sequence[Box]) -> list[str]:
        """The boxes of one text in order, with those that the earlier editor added or borrowed for it."""
        names: list[str] = []
        waiting = [line.name for line in lines if line.name not in self.moved]
        while waiting:
            if (name := waiting.pop(0)) not in names:
                names += [name, name + SECOND_LINE]
                waiting[:0] = [other for other, source in self.moved.items() if source == name]
        return names


def card_text(card: ConventionCard, printed: Printed) -> str:
    fields = {"template": printed.form, "values": printed.values, "moved": {}, "continued": printed.continued}
    return json.dumps(
        {**card.export(), "pdf_fields": {**fields, "listed": printed.listed}}, separators=(",", ":")
    )


def stored_text(reader: PdfReader) -> str:
    return text_of(entry(entry(reader.trailer, "/Info"), f"/{KEY}"))


def card_inside(text: str) -> tuple[Reading, Printed | None]:
    try:
        source = json_data.parse(text)
    except json_data.BrokenJSON:
        source = None
    if not isinstance(source, dict):
        raise CardError(
            "The card inside this PDF is damaged: it is not the JSON of a card.",
            "Make the PDF again, or import the card's own file or link.",
        )
    fields = source.pop("pdf_fields", None)
    reading = native.read(source, {})
    if not isinstance(fields, dict) or not isinstance(fields.get("values"), dict):
        return reading, None
    form = next((form for form in FILLABLE if form == fields.get("template")), None)
    values, moved = _only(fields["values"], str, bool), _only(fields.get("moved"), str)
    listed = {name: _settings(line) for name, line in _only(fields.get("listed"), dict).items()}
    continued, overflow = _only(fields.get("continued"), str), _only(fields.get("overflow"), object)
    return reading, Printed(form, values, moved, continued, listed, frozenset(overflow))


def _settings(line: object) -> dict[str, list[str]]:
    return {
        words: [path for path in paths if isinstance(path, str) and path in FIELDS]
        for words, paths in _only(line, list).items()
    }


def _only(table: object, *kinds: type) -> dict[str, Any]:
    return (
        {key: value for key, value in table.items() if isinstance(value, kinds)}
        if isinstance(table, dict)
        else {}
    )
