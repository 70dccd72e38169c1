"""An official blank that the user supplies.

Its artwork goes under our own fields, which take its fields' names and places. So a filled official
form behaves exactly as one of ours, and leaves behind the print shop's megabyte of colour profiles.
"""

import base64
import binascii
import os
from collections.abc import Mapping

from pypdf import PdfReader
from pypdf.generic import IndirectObject, NameObject

from ...card import CardError
from .. import limits
from ..forms import FILLABLE, FORMS, Form
from . import Recognised
from .boxes import boxes, form_with
from .drawing import Rect
from .embedded_card import stored_text
from .file import PdfFile
from .input_file import FormField, entry, form_fields, opened
from .layout import Holding, Panel, Slot, form_data, panels
from .printout import Sheet

_GET_ONE = "Use the fillable PDF as the ACBL publishes it, or leave the template out to use our own form."


def template_bytes(template: object) -> bytes:
    """Bytes as they are, a path, or base64 text."""
    if isinstance(template, bytes | bytearray | memoryview):
        return bytes(template)
    if isinstance(template, os.PathLike) or (isinstance(template, str) and template.lower().endswith(".pdf")):
        try:
            with open(template, "rb") as file:
                return file.read(limits.FILE_BYTES + 1)
        except (OSError, ValueError) as error:
            raise CardError(f"The template cannot be opened: {error}") from None
    try:
        if isinstance(template, str):
            return base64.b64decode(template.rpartition(",")[2])
    except (binascii.Error, ValueError):
        pass
    raise CardError("The template should be a PDF: its bytes, their base64, or its path.")


def recognise_form(data: bytes) -> Recognised:
    try:
        with opened(data) as reader:
            fields = form_fields(reader)
            form = form_with(fields)
            if form is None or any(box.value for name, box in fields.items() if name in boxes(form)):
                return {"form": form, "blank": False}
            return {"form": form, "blank": not _fault(reader, FORMS[form])}
    except CardError:
        return {"form": None, "blank": False}


def _fault(reader: PdfReader, form: Form) -> str | None:
    if stored_text(reader):
        return "It is a card that has been printed already, not a blank."
    sizes = [(page.mediabox.width, page.mediabox.height, page.rotation) for page in reader.pages]
    if any(
        abs(width - form.width) > 2 or abs(height - form.height) > 2 or turned
        for width, height, turned in sizes
    ):
        return f"Its pages are not the ACBL's {form.width / 72:g} by {form.height / 72:g} inches."
    return None


def official_panels(reader: PdfReader, form: str) -> list[Panel]:
    """For each page of the blank, where its boxes and holdings are."""
    fields = form_fields(reader)
    found = form_with(fields)
    if found is None:
        raise CardError(f"It is not the fillable {FORMS[form].title}.", _GET_ONE)
    if found != form:
        raise CardError(
            f"It is the {FORMS[found].title}, not the {FORMS[form].title}.", f"Print to {FILLABLE[found]}."
        )
    if fault := _fault(reader, FORMS[form]):
        raise CardError(fault, _GET_ONE)
    whole = Rect(0, 0, FORMS[form].width, FORMS[form].height)
    pages = [Panel(whole, slots=_slots(reader, fields, at, whole.height)) for at in range(len(reader.pages))]
    front = max(pages, key=lambda page: len(page.slots.keys() & boxes(form).keys()))
    official = form_data(form)["official"]
    front.slots |= {name: Slot(Rect(*box)) for name, box in official.get("lines", {}).items()}
    for ours in (holding for panel in panels(form) for holding in panel.holdings if holding.path):
        baseline, *middles = official["holdings"][ours.name]
        front.holdings.append(Holding(ours.name, ours.cards, ours.path, baseline, tuple(middles)))
    return pages


def _slots(reader: PdfReader, fields: Mapping[str, FormField], page: int, height: float) -> dict[str, Slot]:
    media = reader.pages[page].mediabox
    slots = {}
    for name, field in fields.items():
        if field.page == page and len(field.rect) == 4:
            (left, right), (bottom, top) = sorted(field.rect[::2]), sorted(field.rect[1::2])
            slots[name] = Slot(Rect(left, -top, right, -bottom).moved(-media.left, media.bottom + height))
    return slots


def artwork(
    reader: PdfReader, form: Form, number: int, sheet: Sheet, page_height: float, file: PdfFile
) -> IndirectObject:
    """A page of the blank without its fields, placed as the sheet says."""
    page = reader.pages[number]
    contents, left, bottom = page.get_contents(), float(page.mediabox.left), float(page.mediabox.bottom)
    scale = float(sheet.scale)
    across, up = sheet.x - left * scale, page_height - sheet.y - (form.height + bottom) * scale
    entries = {
        key: found.clone(file.writer) for key in ("Resources", "Group") if (found := entry(page, f"/{key}"))
    }
    if layers := entry(reader.root_object, "/OCProperties"):
        # Without this list, a layer that the blank hides would show.
        file.writer.root_object[NameObject("/OCProperties")] = layers.clone(file.writer)
    return file.picture(
        b"" if contents is None else contents.get_data(),
        form.width,
        form.height,
        BBox=[left, bottom, left + form.width, bottom + form.height],
        Matrix=[scale, 0, 0, scale, across, up],
        **entries,
    )
