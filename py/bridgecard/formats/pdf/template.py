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
from . import Recognised
from .boxes import boxes, form_title, form_with
from .drawing import Rect
from .embedded_card import stored_text
from .file import PdfFile
from .input_file import FormField, entry, form_fields, opened
from .layout import HEIGHT, WIDTH, Holding, Panel, Slot, form_data, panels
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
            empty = form is not None and not any(
                box.value for name, box in fields.items() if name in boxes(form)
            )
            return {"form": form, "blank": empty and not _fault(reader)}
    except CardError:
        return {"form": None, "blank": False}


def _fault(reader: PdfReader) -> str | None:
    if stored_text(reader):
        return "It is a card that has been printed already, not a blank."
    sizes = [(page.mediabox.width, page.mediabox.height, page.rotation) for page in reader.pages]
    if any(abs(width - WIDTH) > 2 or abs(height - HEIGHT) > 2 or turned for width, height, turned in sizes):
        return "Its pages are not the ACBL's 8 by 8.5 inches."
    return None


def official_panels(reader: PdfReader, form: str) -> list[Panel]:
    """For each page of the blank, where its boxes and holdings are."""
    fields = form_fields(reader)
    found = form_with(fields)
    if found is None:
        raise CardError(f"It is not the fillable {form_title(form)}.", _GET_ONE)
    if found != form:
        raise CardError(
            f"It is the {form_title(found)}, not the {form_title(form)}.", f"Print to pdf-{found}."
        )
    if fault := _fault(reader):
        raise CardError(fault, _GET_ONE)
    pages = [
        Panel(Rect(0, 0, WIDTH, HEIGHT), slots=_slots(reader, fields, at)) for at in range(len(reader.pages))
    ]
    front = max(pages, key=lambda page: len(page.slots.keys() & boxes(form).keys()))
    official = form_data(form)["official"]
    front.slots |= {name: Slot(Rect(*box)) for name, box in official.get("lines", {}).items()}
    for ours in (holding for panel in panels(form) for holding in panel.holdings if holding.path):
        baseline, *middles = official["holdings"][ours.name]
        front.holdings.append(Holding(ours.name, ours.cards, ours.path, baseline, tuple(middles)))
    return pages


def _slots(reader: PdfReader, fields: Mapping[str, FormField], page: int) -> dict[str, Slot]:
    media = reader.pages[page].mediabox
    slots = {}
    for name, field in fields.items():
        if field.page == page and len(field.rect) == 4:
            (left, right), (bottom, top) = sorted(field.rect[::2]), sorted(field.rect[1::2])
            slots[name] = Slot(Rect(left, -top, right, -bottom).moved(-media.left, media.bottom + HEIGHT))
    return slots


def artwork(
    reader: PdfReader, number: int, sheet: Sheet, page_height: float, file: PdfFile
) -> IndirectObject:
    """A page of the blank without its fields, placed as the sheet says."""
    page = reader.pages[number]
    contents, left, bottom = page.get_contents(), float(page.mediabox.left), float(page.mediabox.bottom)
    scale = float(sheet.scale)
    across, up = sheet.x - left * scale, page_height - sheet.y - (HEIGHT + bottom) * scale
    entries = {
        key: found.clone(file.writer) for key in ("Resources", "Group") if (found := entry(page, f"/{key}"))
    }
    if layers := entry(reader.root_object, "/OCProperties"):
        # Without this list, a layer that the blank hides would show.
        file.writer.root_object[NameObject("/OCProperties")] = layers.clone(file.writer)
    return file.picture(
        b"" if contents is None else contents.get_data(),
        WIDTH,
        HEIGHT,
        BBox=[left, bottom, left + WIDTH, bottom + HEIGHT],
        Matrix=[scale, 0, 0, scale, across, up],
        **entries,
    )
