"""The QR code on a printed card, scanned from the rendered page."""

import io
import math
import random
import string

import pytest
from PIL import Image

import bridgecard
from bridgecard import formats
from bridgecard.card import stock
from bridgecard.cli import main
from bridgecard.formats.pdf.drawing import all_text
from tests.formats.pdf.helpers import OUTPUTS, blank, laid_out, printed
from tests.scanning import rendered, scan_pdf

BASE = "https://club.example/card/"
PIXELS_A_MILLIMETRE = 150 / 25.4
OURS = stock.stock_card("two-over-one").with_values({"metadata.partner_names": "Zoë and Łukasz"})


def with_noise(letters):
    """Our card, with so many letters more in its link, and nothing more to print."""
    noise = "".join(random.Random(1).choices(string.ascii_letters + string.digits, k=letters))
    return OURS.with_values({"metadata.noise": noise})


def assert_scans(card, **params):
    """Gives the page that the code is on."""
    pdf = printed(card, **params, qr_code=True, base=BASE)
    ((page, code),) = scan_pdf(pdf)
    assert code.text.startswith(f"{BASE}#import=v2.")
    assert formats.read(code.text).card == formats.read(pdf).card == card

    first, last = code.position.top_left, code.position.bottom_right
    module = (last.x - first.x) / (17 + 4 * int(code.extra["Version"]))
    assert module / PIXELS_A_MILLIMETRE > 0.49
    # Nothing else is within four modules of it, and it is clear of the edge that printers leave blank.
    picture = Image.open(io.BytesIO(rendered(pdf, page)))
    assert last.x <= picture.width - 6 * PIXELS_A_MILLIMETRE
    assert last.y <= picture.height - 6 * PIXELS_A_MILLIMETRE
    quiet = math.floor(4 * module) - 1
    picture.paste(255, (first.x - 2, first.y - 2, last.x + 2, last.y + 2))
    around = picture.crop((first.x - quiet, first.y - quiet, last.x + quiet, last.y + quiet))
    assert around.getextrema() == (255, 255)
    return page


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("output", OUTPUTS, ids=str)
def test_every_layout_has_a_code_that_opens_the_card(output, paper):
    page = assert_scans(OURS, **output, paper=paper)
    assert (page == 1) != output.get("large_print", False)


@pytest.mark.parametrize("letters", [250, 700, 2600])
@pytest.mark.parametrize("output", OUTPUTS, ids=str)
def test_a_larger_code_moves_on_rather_than_shrink(output, letters):
    page = assert_scans(with_noise(letters), **output)
    assert output.get("large_print") or (page == 1) == (letters == 250)


@pytest.mark.parametrize("paper", [None, "letter"])
def test_on_an_official_blank(paper):
    assert assert_scans(OURS, to="pdf-new", template=blank("new"), paper=paper) == (1 if paper else 2)


@pytest.mark.parametrize("name", stock.NAMES)
def test_no_agreement_makes_way_for_the_code(name):
    def words(printout):
        marks = [mark for page in printout.pages for mark in page.marks]
        return set(" ".join(all_text(marks)).split())

    for to in ("pdf-classic", "pdf-drawn"):
        plain, coded = (laid_out(stock.stock_card(name), to, qr_code=on) for on in (False, True))
        assert words(plain) - words(coded) == set()


def test_a_raw_import_record_is_left_out_of_the_code():
    ((_, code),) = scan_pdf(printed(OURS.with_values({"_bbo_raw": {"owner": "zoe"}}), qr_code=True))
    assert formats.read(code.text).card == OURS


def test_a_card_too_big_for_a_code_is_printed_without_and_says_so():
    result = bridgecard.run(with_noise(4000), {"to": "pdf-new", "qr_code": True})
    (warning,) = (found for found in result["diagnostics"] if found["severity"] == "warning")
    assert "too big for a QR code" in warning["message"]
    assert scan_pdf(result["output"]) == []


def test_it_is_there_only_when_asked_for(tmp_path):
    file = tmp_path / "card.pdf"
    for flags, count in (([], 0), (["--qr-code", "--base", BASE], 1)):
        assert main(["convert", "acol", "--to", "pdf-drawn", *flags, "-o", str(file)]) == 0
        links = [code.text for _, code in scan_pdf(file.read_bytes())]
        assert (
            links
            == [bridgecard.run(stock.stock_card("acol"), {"to": "short-link", "base": BASE})["output"]]
            * count
        )
    refused = bridgecard.run(OURS, {"to": "pdf-new", "qr_code": "perhaps"})
    assert "qr_code must be true or false" in refused["diagnostics"][0]["message"]


@pytest.mark.parametrize(
    ("params", "count"), [({"qr_code": True}, 1), ({"qr_code": True, "base": BASE}, 0), ({}, 0)]
)
def test_a_code_that_may_open_the_earlier_editor_has_a_warning(params, count):
    found = bridgecard.run(OURS, {"to": "pdf-new", **params})["diagnostics"]
    about = [(each["severity"], "base" in each["hint"]) for each in found if "earlier" in each["message"]]
    assert about == [("warning", True)] * count
