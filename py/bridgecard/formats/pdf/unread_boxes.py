"""Warnings for what a player has put in a PDF and we do not read."""

from collections.abc import Iterable, Iterator
from functools import cache

from ...card import Diagnostic, spec
from ..forms import FILLABLE, FORMS
from ..messages import quoted
from .boxes import Values, boxes, text_lines
from .embedded_card import Printed
from .layout import form_data

LONGEST = 500
"""A warning is the only copy of these words, so it has room for all that a box holds."""

FLATTENED = Diagnostic(
    "warning",
    "This PDF has lost its boxes, so the card is as it was first printed, without any later change.",
    hint="If it was changed in a PDF viewer, compare the two.",
)


def unread(label: str, now: str | bool, path: str = "") -> Diagnostic:
    if isinstance(now, str) and now.strip():
        message = f"Not read from the PDF: “{label}” now says {quoted(now.strip(), LONGEST)}."
    else:
        state = "ticked" if now is True else "unticked" if now is False else "empty"
        message = f"Not read from the PDF, where it is now {state}: “{label}”."
    hint = "Make the change on the card, if it belongs there." if path else None
    return Diagnostic("warning", message, path or None, hint)


def outside_the_card(
    form: str | None, now: Values, printed: Printed, added: Iterable[tuple[int, str]]
) -> Iterator[Diagnostic]:
    """For changes to boxes that are not the card's own, and for words typed over the page."""
    known = set()
    if form:
        known = {
            *boxes(form),
            *(name for text in text_lines(form).values() for name in printed.box_names(text)),
        }
    for name, value in now.items():
        if name not in known and str(value or "").split() != str(printed.values.get(name) or "").split():
            yield unread(_score_labels().get(name) or quoted(name)[1:-1], value)
    for page, text in added:
        message = f"Not read from the PDF: a note on page {page} says {quoted(text, LONGEST)}."
        yield Diagnostic("warning", message, hint="Only what is typed in the boxes can be read.")


@cache
def _score_labels() -> dict[str, str]:
    return {
        name: f"Score sheet, board {board}, {column}"
        for form in FILLABLE
        if form_data(form).get("score_sheet")
        for board, row in enumerate(spec.rows(FORMS[form].file("score-boxes")), 1)
        for column, name in row.items()
    }
