"""Finds the changes in those PDFs of the earlier editor that do not record what it wrote in their boxes."""

import json
import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cache

from ...card import CardError, ConventionCard, Diagnostic, spec
from ...card.words import SUIT_SYMBOLS, value_words
from ..boxes.typed_values import range_text
from ..forms import FORMS
from .boxes import NAMES, Box, Values, boxes, holds, joined, text_lines
from .embedded_card import Printed, stored_text
from .filling import fill
from .input_file import box_values, opened
from .unread_boxes import unread

_SUIT_LETTERS = {ord(symbol): letter for letter, symbol in SUIT_SYMBOLS.items()}
# From the opening that only its library, pdf-lib, writes, to the end of the first saving.
_FIRST_SAVING = re.compile(rb"%PDF-1\.7\n%\x81{4}\n.*?startxref\s+\d+\s+%%EOF", re.DOTALL)
_TIME_TO_PRINT = timedelta(minutes=1)


def in_letters(text: str) -> str:
    """As it prints a text: suits as letters, and nothing else beyond Latin-1."""
    return text.translate(_SUIT_LETTERS).encode("latin-1", "ignore").decode("latin-1")


def first_values(data: bytes) -> Values | None:
    """The boxes as it wrote them, if its own bytes are still there: most viewers only append to a file."""
    if not (first := _FIRST_SAVING.match(data, data.index(b"%PDF"))):
        return None
    try:
        with opened(first[0]) as reader:
            # Some viewers write with the same library, but that stamps a later time.
            exported = json.loads(stored_text(reader)).get("exportedAt")
            saved = reader.metadata and reader.metadata.modification_date
            if exported and saved and abs(saved - datetime.fromisoformat(exported)) > _TIME_TO_PRINT:
                return None
            return box_values(reader)
    except CardError:
        return None


def unexplained(card: ConventionCard, form: str, now: Values) -> Iterator[Diagnostic]:
    """A warning for each box that holds neither what the card means nor what that editor makes of it."""
    ours = fill(card, form, boxes(form), ())
    for name, box in boxes(form).items():
        if name not in now or box.runs_on:
            continue
        if box.is_tick:
            ticked = holds(_source(form, box), card.settings)
            if bool(now[name]) not in (ticked, name in ours.ticks):
                yield unread(box.label, bool(now[name]), box.path)
        else:
            text = joined(Printed().box_names(text_lines(form)[name]), now)
            if _plain(text) not in map(_plain, (ours.texts.get(name, ""), *_texts(card, form, box))):
                yield unread(box.label, text, box.path)


@cache
def _differences(form: str) -> dict[str, str]:
    return {row["name"]: row["filled_from"] for row in spec.rows(FORMS[form].file("earlier-boxes"))}


def _source(form: str, box: Box) -> str:
    """The condition on which it ticks a box, or the path whose text it writes there."""
    if box.name in _differences(form):
        return _differences(form)[box.name]
    if box.path and box.is_tick and box.value != "@filled":
        return "|".join(f"{box.path}={option}" for option in box.value.split("|"))
    return box.path


def _texts(card: ConventionCard, form: str, box: Box) -> Iterator[str]:
    """What one version of it or another puts in a box."""
    source = _source(form, box)
    path = source.lstrip("?")
    value = card.partner_names if path == NAMES else card.settings.get(path)
    if value is None or path != source:
        yield ""
    if value is not None:
        yield str(value).removesuffix("denies") if box.value == "@denies" else str(value)
        yield range_text(path, card.settings) if type(value) is int else value_words(path, value)
        # An option as the card spells it, such as "Hamilton" for Cappelletti.
        yield from (str(leaf.value) for leaf in card.leaves if leaf.path == path)


def _plain(text: str) -> str:
    # Where a long text is broken between boxes, spaces come and go.
    return "".join(in_letters(text).split())
