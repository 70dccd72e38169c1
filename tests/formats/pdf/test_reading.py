"""Files that hold no card, or that are damaged or too large, and Bridgodex's."""

import io
import random
from functools import cache

import pytest
from pypdf import PdfWriter
from pypdf.generic import NameObject

from bridgecard import formats
from bridgecard.card import CardError, spec
from bridgecard.formats import limits, pdf
from bridgecard.formats.pdf.content_stream import content
from bridgecard.formats.pdf.document import Document
from bridgecard.formats.pdf.drawing import Page, Rect, Text, Widget
from bridgecard.formats.pdf.embedded_card import KEY
from bridgecard.formats.pdf.file import PdfFile, pdf_file, pdf_object
from tests.formats.pdf.helpers import as_card, blank, laid_out, printed, rewritten, without_card

SMOLEN = {"notrump.smolen.play": True}


@cache
def ours():
    return printed(SMOLEN)


def page_of(drawn, things=lambda file: {}):
    file = PdfFile()
    file.add_page(Page(612, 792))
    page = file.writer.pages[0]
    page["/Resources"][NameObject("/XObject")] = pdf_object(things(file))
    page[NameObject("/Contents")] = file.stream(drawn)
    return file.finish("A page")


def scan():
    image = {"Subtype": "Image", "Width": 1, "Height": 1, "BitsPerComponent": 8, "ColorSpace": "DeviceGray"}
    return page_of(b"612 0 0 792 0 0 cm /Scan Do", lambda file: {"Scan": file.stream(b"\x80", image)})


def letter():
    document = Document("Club news")
    document.paragraph("The Tuesday game starts at seven. Our lesson is on Stayman.")
    return document.pdf()


def many_pages():
    writer = PdfWriter()
    for _ in range(limits.PDF_PAGES + 1):
        writer.add_blank_page(10, 10)
    writer.write(output := io.BytesIO())
    return output.getvalue()


def many_fields():
    boxes = [Widget(str(number), Rect(0, 0, 9, 9), "") for number in range(limits.PDF_FIELDS + 1)]
    return pdf_file([Page(612, 792, widgets=boxes)], "A census")


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (scan, "scan or photo"),
        (lambda: pdf_file(laid_out(SMOLEN, "pdf-drawn").pages, "Printed"), "flattened print"),
        (
            lambda: rewritten(
                blank("new"), lambda w: (w.remove_annotations(None), w.root_object.pop("/AcroForm"))
            ),
            "flattened print",
        ),
        (lambda: blank("classic"), "blank ACBL Classic card"),
        (lambda: without_card(printed({})), "blank ACBL New card"),
        (
            lambda: rewritten(letter(), lambda writer: writer.encrypt("secret", algorithm="RC4-128")),
            "password-protected",
        ),
        (letter, "not a convention card"),
        (lambda: ours()[:5000], "damaged: it stops before its end"),
        (
            lambda: rewritten(letter(), lambda w: w.add_metadata({f"/{KEY}": "{oops"})),
            "card inside this PDF is damaged",
        ),
        (many_pages, "limit of 200 pages"),
        (many_fields, "limit of 5,000 form fields"),
        (lambda: page_of(bytes(limits.PDF_STREAM_BYTES + 1)), "limit of 8 MB"),
        (lambda: imitation({}), "blank Bridgodex card"),
        (lambda: imitation({"meta": "Bridgodex.com"}, jumbled=True), "8 x 8.5"),
    ],
)
def test_a_file_with_no_card_is_told_what_it_is(make, words):
    with pytest.raises(CardError) as raised:
        formats.read(make())
    assert words in f"{raised.value.message} {raised.value.hint}"


@pytest.mark.parametrize(
    "save",
    [
        lambda data: b"From: a mail program\r\n\r\n" + data,
        lambda data: data + b"\r\n\x00\x00",
        lambda data: rewritten(data, lambda writer: writer.encrypt("", "owner", algorithm="RC4-128")),
        lambda data: rewritten(data, lambda writer: writer.root_object.pop("/AcroForm")),
    ],
    ids=["mailed", "padded", "restricted", "no list of fields"],
)
def test_a_file_saved_again_reads_the_same(save):
    reading = pdf.read(save(ours()))
    assert (reading.card, list(reading.diagnostics)) == (as_card(SMOLEN), [])


def test_boxes_are_read_when_a_viewer_drops_the_card():
    assert dict(formats.read(without_card(ours())).card.agreed) == as_card(SMOLEN).agreed


def test_a_damaged_file_gives_a_card_or_a_message():
    clean, dice = rewritten(printed(SMOLEN, "pdf-drawn"), lambda writer: None), random.Random(1)
    messages = []
    for _ in range(60):
        data = bytearray(clean)
        for _ in range(6):
            data[dice.choice((1, -1)) * dice.randrange(8, 1500)] = dice.randrange(256)
        try:
            assert pdf.read(bytes(data)).cards
        except CardError as error:
            messages.append(error.message)
    assert messages and all("PDF" in message or "card" in message for message in messages)


def imitation(values, placing="", jumbled=False):
    """A page as Bridgodex is said to make it. Values are by block.key, and a lead's is its position."""
    rows = spec.rows("print/bridgodex-boxes")
    drawn, ticked = [f"q {placing}".encode()], set()
    for number, row in enumerate(rows):
        x, y = float(row["x"]) + jumbled * (number * 7 % 23), float(row["y"])
        drawn.append(f"q 1 0 0 1 {x} {y} cm /FlatWidget-{number} Do Q".encode())
        value = values.get(f"{row['block']}.{row['key']}".lstrip("."))
        if value is True:
            ticked.add(number)
        elif row["kind"] == "lead" and str(value) == row["position"]:
            drawn.append(content([Text(x + 1, -y - 1, "O", 8)], 0))
        elif row["kind"] == "text" and value:
            left = x + 1
            for word in value.split():
                drawn.append(content([text := Text(left, -y - 1, word, 8)], 0))
                left += text.width + 2

    def things(file):
        empty, tick = (file.picture(data, 9, 9) for data in (b"q Q", b"0 0 m 5 5 l 0 5 m 5 0 l S"))
        return {f"FlatWidget-{number}": tick if number in ticked else empty for number in range(len(rows))}

    return page_of(b"\n".join([*drawn, b"Q"]), things)


@pytest.mark.parametrize("placing", ["", "0.97 0 0 0.97 18 120 cm"])
def test_a_bridgodex_pdf_is_read_by_position(placing):
    values = {
        "meta": "Made with Bridgodex",
        "names.names": "Łukasz & Zoë",
        "overview.general_approach": "Strong ♣ with a good many relays",
        "overview.forcing_1c": True,
        "1_no_trump.a_range_min": "14+",
        "leads_vs_suits.honor_leads_KQx": 2,
    }
    reading = formats.read(imitation(values, placing))
    assert (reading.format, reading.card.name) == ("pdf", "Łukasz & Zoë")
    assert reading.card.description == "Imported from a Bridgodex PDF"
    assert reading.card.data["_bridgeodex_raw"] == {
        "names": {"names": "Łukasz & Zoë"},
        "overview": {"general_approach": "Strong ♣ with a good many relays", "forcing_1c": "on"},
        "1_no_trump": {"a_range_min": "14+"},
        "leads_vs_suits": {"honor_leads_KQx": 2},
    }
    assert reading.card.settings["notrump.one_nt.range_min"] == 14
    assert "check the card" in reading.diagnostics[0].message


def test_every_bridgodex_entry_lands_in_its_own_box():
    rows = [row for row in spec.rows("print/bridgodex-boxes") if row["kind"] == "text" and row["block"]]
    values = {f"{row['block']}.{row['key']}": str(number) for number, row in enumerate(rows)}
    leads = [row for row in spec.rows("print/bridgodex-boxes") if row["kind"] == "lead"]
    values |= {f"{row['block']}.{row['key']}": int(row["position"]) for row in leads}
    raw = formats.read(imitation(values)).card.data["_bridgeodex_raw"]
    assert {f"{block}.{key}": text for block, keys in raw.items() for key, text in keys.items()} == values
