"""Printing cards, changing PDFs as a viewer would, and looking at the result."""

import io
import json
import shutil
import subprocess

import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject

from bridgecard import formats
from bridgecard.card import FIELDS, ConventionCard
from bridgecard.formats.pdf.drawing import all_text
from bridgecard.formats.pdf.options import Options
from bridgecard.formats.pdf.printout import print_card
from tests.shared import shared

BLANKS = {"classic": "samples/pdf/acbl-classic-2023.pdf", "new": "samples/pdf/acbl-new.pdf"}
OUTPUTS = [{"to": f"pdf-{name}"} for name in ("classic", "new", "drawn")] + [
    {"to": "pdf-drawn", "large_print": True}
]


def blank(form):
    return shared(BLANKS[form]).read_bytes()


def as_card(values):
    return values if isinstance(values, ConventionCard) else ConventionCard.from_values(values, "Our card")


def printed(values, to="pdf-new", **params):
    return formats.write(as_card(values), to, params).output


def laid_out(values, to="pdf-new", **params):
    return print_card(as_card(values), Options.from_params({"to": to, **params}))


def filled(printout):
    return {box.name: box.value for page in printout.pages for box in page.widgets if box.value}


def extra_text(printout):
    """What is under the card or on extra pages."""
    places = (printout.footnotes, *(page.marks for page in printout.pages[len(printout.sheets) :]))
    return " ".join(text for marks in places for text in all_text(marks))


def full_card(words=1):
    """Every field set, each text with words that no other has."""

    def value(number, field):
        if field.kind == "text":
            return " ".join(f"w{number}x{word}z" for word in range(words))
        return {"bool": True, "int": field.high, "enum": (*field.options, "")[0]}[field.kind]

    return as_card({path: value(number, field) for number, (path, field) in enumerate(FIELDS.items())})


def widgets(document):
    """By full name: the field and its widget, which are usually one."""
    found = {}
    for page in document.pages:
        for widget in (annotation.get_object() for annotation in page.get("/Annots", ())):
            if widget.get("/Subtype") != "/Widget":
                continue
            family = [widget if "/T" in widget else widget["/Parent"]]
            while "/Parent" in family[-1]:
                family.append(family[-1]["/Parent"])
            found[".".join(node["/T"] for node in reversed(family))] = (family[0], widget)
    return found


def rewritten(data, change):
    writer = PdfWriter(clone_from=io.BytesIO(data))
    change(writer)
    writer.write(output := io.BytesIO())
    return output.getvalue()


def type_in(writer, values):
    boxes = widgets(writer)
    for name, value in values.items():
        field, widget = boxes[name]
        if isinstance(value, bool):
            state = next(state for state in widget["/AP"]["/N"] if state != "/Off") if value else "/Off"
            field[NameObject("/V")] = widget[NameObject("/AS")] = NameObject(state)
        else:
            field[NameObject("/V")] = TextStringObject(value)
            widget.pop("/AP", None)


def edited(data, values):
    return rewritten(data, lambda writer: type_in(writer, values))


def without_card(data):
    return rewritten(data, lambda writer: setattr(writer, "metadata", None))


def with_inside(data, change):
    """With a change made to the JSON that travels inside."""

    def store(writer):
        export = json.loads(writer.metadata["/BridgeClassroomCard"])
        change(export)
        writer.add_metadata({"/BridgeClassroomCard": json.dumps(export)})

    return rewritten(data, store)


def opened(data):
    return PdfReader(io.BytesIO(data), strict=True)


def poppler(data, tool, *arguments):
    if not shutil.which(tool):
        pytest.skip("Poppler is not installed")
    done = subprocess.run([tool, *arguments], input=data, capture_output=True, check=True)
    assert done.stderr == b""
    return done.stdout


def seen_text(data):
    return " ".join(poppler(data, "pdftotext", "-raw", "-", "-").decode().split())


def pixels(data, rect):
    """The colours of a part of the first page, at four pixels to the point."""
    area = [rect.left, rect.top, rect.width, rect.height]
    crop = [
        part for flag, size in zip("xyWH", area, strict=True) for part in (f"-{flag}", str(round(size * 4)))
    ]
    raw = poppler(data, "pdftoppm", "-r", "288", "-l", "1", *crop, "-").split(b"\n", 3)[3]
    return [tuple(raw[at : at + 3]) for at in range(0, len(raw), 3)]
