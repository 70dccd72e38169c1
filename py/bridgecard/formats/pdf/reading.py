"""A card from a PDF: the one inside it, the boxes of an ACBL or ABF form, or Bridgodex's page."""

from collections.abc import Mapping

from ...card import CardError, ConventionCard, Diagnostic
from .. import bridgodex
from ..forms import FORMS
from ..named_in_text import find_named
from ..result import Reading
from ..settings import new_card_data
from . import earlier_editor
from .boxes import Values, boxes, form_with
from .bridgodex_page import bridgodex_settings
from .edited_boxes import apply_boxes, fill_from_boxes
from .embedded_card import Printed, card_inside, stored_text
from .input_file import added_texts, box_values, opened
from .unread_boxes import FLATTENED, outside_the_card
from .unreadable import refusal

_ABF_BOXES = {"BasicSystem", "Open1C", "Open1NT"}


def read_pdf(data: bytes) -> Reading:
    with opened(data) as reader:
        text = stored_text(reader)
        stored, printed = card_inside(text) if text else (None, None)
        values = box_values(reader)
        form = (printed and printed.form) or form_with(values)
        is_abf = not stored and not form and values.keys() >= _ABF_BOXES
        if not stored and not form and not is_abf and (settings := bridgodex_settings(reader)) is not None:
            return _from_bridgodex(settings)
        if not stored and not form and not is_abf:
            raise refusal(reader, has_fields=bool(values))
        added = added_texts(reader)
    if is_abf:
        from .abf_form import read_abf  # In the page it is a later download.

        reading = read_abf(values)
        return Reading(reading.cards, [*outside_the_card(None, {}, Printed(), added), *reading.diagnostics])
    if stored and not printed and (first := earlier_editor.first_values(data)) is not None:
        printed = Printed(form, first)
    reading = _with_edits(stored, form, values, printed) if stored else _from_boxes(str(form), values)
    missed = outside_the_card(form, values, printed or Printed(form), added)
    return Reading(reading.cards, [*missed, *reading.diagnostics])


def _with_edits(stored: Reading, form: str | None, values: Values, printed: Printed | None) -> Reading:
    if not values and (not printed or printed.values):
        return Reading(stored.cards, [FLATTENED, *stored.diagnostics])
    if not form:
        return stored
    if printed:
        card, diagnostics = apply_boxes(stored.card, form, values, printed)
    else:
        # With no record of what was written, a differing box may be the writer's fault, not an edit.
        card, diagnostics = stored.card, list(earlier_editor.unexplained(stored.card, form, values))
    return Reading([card], [*stored.diagnostics, *diagnostics])


def _from_bridgodex(settings: Mapping[str, object]) -> Reading:
    if not settings:
        raise CardError(
            "This is a blank Bridgodex card: nothing is filled in.", "Fill it in and export it again."
        )
    reading = bridgodex.read({"settings": settings, "notes": ""}, description="Imported from a Bridgodex PDF")
    caution = Diagnostic(
        "info",
        "This Bridgodex PDF was read by the position of its marks, so check the card.",
        hint="Bridgodex's JSON export is read exactly, and has its notes too.",
    )
    return Reading(reading.cards, [caution, *reading.diagnostics])


def _from_boxes(form: str, values: Values) -> Reading:
    if not any(value and str(value).strip() for name, value in values.items() if name in boxes(form)):
        raise CardError(
            f"This is a blank {FORMS[form].title}: none of its boxes is filled in.",
            "Fill it in and save it (printing to PDF loses the boxes), or use it as a template.",
        )
    empty = ConventionCard(None, "Read from the boxes of an ACBL PDF", new_card_data({}))
    card, found = fill_from_boxes(empty, form, values)
    named = find_named(card.settings, {box.path for box in boxes(form).values()})
    card = card.with_values(named.values).with_agreements(named.agreements)
    summary = (
        f"Read from the boxes of an {FORMS[form].title}. Circled leads have no boxes, so set those by hand."
    )
    warnings = [diagnostic for diagnostic in found if diagnostic.severity != "info"]
    return Reading(
        [card.renamed(card.partner_names or "Imported ACBL card")],
        [*warnings, Diagnostic("info", summary), *named.diagnostics],
    )
