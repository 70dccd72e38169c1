import base64
import json

import pytest
from hypothesis import given, settings
from pypdf.generic import BooleanObject, NameObject

import bridgecard
from bridgecard import formats
from bridgecard.card import CardError
from bridgecard.formats import pdf
from bridgecard.formats.forms import FILLABLE
from bridgecard.formats.pdf.boxes import NAMES, boxes
from bridgecard.formats.pdf.layout import form_data
from tests.card.strategies import quick, untidy_cards
from tests.formats.pdf.helpers import (
    OUTPUTS,
    as_card,
    blank,
    full_card,
    laid_out,
    opened,
    pixels,
    printed,
    rewritten,
    seen_text,
    type_in,
    widgets,
)

OURS = {NAMES: "Łukasz (Zoë) \\ <b>", "notrump.responses.3c": "5-5 in ♥ and ♠", "notrump.smolen.play": True}

SMOLEN_NEEDS = {"1NT.c.6": True, "1NT.c.10": True, "1NT.c.13": True}


@pytest.mark.parametrize("params", OUTPUTS, ids=str)
def test_a_full_card_comes_back_whole_from_a_small_file(params):
    card = full_card(words=12).with_values({"_raw": {"kept": [1, None]}, "unknown.path": "too"})
    data = printed(card, **params)
    reading = formats.read(data)
    assert (reading.card, list(reading.diagnostics)) == (card, [])
    assert len(data) < 400_000


@settings(quick, max_examples=8)
@given(untidy_cards())
def test_any_card_comes_back_whole(card):
    assert formats.read(printed(card, "pdf-drawn")).card == card


@pytest.mark.parametrize("params", OUTPUTS, ids=str)
def test_poppler_shows_the_text(params):
    text = seen_text(printed(OURS, **params))
    assert OURS[NAMES] in text and "5-5 in ♥ and ♠" in text


def test_poppler_shows_ticks_and_red_suits():
    values = {"notrump.smolen.play": True, "slam.notes": "♥", "slam.control_bids": "♠"}
    data, rects = printed(values), {box.name: box.rect for box in laid_out(values).pages[0].widgets}

    def has(name, colour):
        return any(
            all(abs(a - b) < 12 for a, b in zip(seen, colour, strict=True))
            for seen in pixels(data, rects[name])
        )

    red, ink = (216, 22, 31), (12, 28, 92)
    assert has("SL.t.11", red) and not has("SL.t.9", red)
    assert has("1NT.c.21", ink) and not has("1NT.c.22", ink)


def test_a_new_letter_typed_into_a_filled_box_shows():
    def retype(writer):
        type_in(writer, {"Name.t.1": "Qwžğ Жук ♦"})
        writer.root_object["/AcroForm"][NameObject("/NeedAppearances")] = BooleanObject(True)

    assert "Qwžğ Жук ♦" in seen_text(rewritten(printed({NAMES: "Al"}), retype))


def test_the_card_is_where_the_earlier_editor_looks():
    stored = opened(printed(OURS)).trailer["/Info"]["/BridgeClassroomCard"].original_bytes
    assert stored[:2] == b"\xfe\xff"
    export = json.loads(stored.decode("utf-16"))
    assert export["card_data"] == as_card(OURS).data
    assert export["pdf_fields"]["template"] == "new"
    assert export["pdf_fields"]["values"] == {
        "Name.t.1": OURS[NAMES],
        "1NT.t.32": "5-5 in ♥ and ♠",
        "1NT.c.21": True,
        **SMOLEN_NEEDS,
    }


@pytest.mark.parametrize(("paper", "size"), [(None, (612, 792)), ("A4", (595, 842))])
@pytest.mark.parametrize("params", OUTPUTS[1:], ids=str)
def test_paper(params, paper, size):
    pages = opened(printed({"notes.general": "More"}, paper=paper, **params)).pages
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pages} == {size}


def test_the_drawn_card_is_flat():
    assert opened(printed(OURS, "pdf-drawn")).get_fields() is None


@pytest.mark.parametrize("form", FILLABLE)
def test_an_official_blank_is_filled_and_has_the_same_fields_as_ours(form):
    official = widgets(opened(blank(form)))
    data = printed(OURS, f"pdf-{form}", template=base64.b64encode(blank(form)).decode())
    ours = widgets(opened(data))
    assert ours.keys() == official.keys() == widgets(opened(printed(OURS, f"pdf-{form}"))).keys()
    for name, (_, widget) in ours.items():
        place = list(official[name][1]["/Rect"])
        if name in form_data(form)["official"].get("lines", {}):
            assert list(widget["/Rect"]) == pytest.approx([place[0] - 6.8, *place[1:]], abs=0.1)
        else:
            assert list(widget["/Rect"]) == pytest.approx(place, abs=0.01)
    smolen = next(name for name, box in boxes(form).items() if box.path == "notrump.smolen.play")
    assert ours[smolen][0]["/V"] == {"classic": "/On", "new": "/Yes"}[form]
    text = seen_text(data)
    assert OURS[NAMES] in text and {"classic": "Revised 2023", "new": "Length Leads"}[form] in text
    assert formats.read(data).card == as_card(OURS)
    assert len(data) < 400_000
    assert pdf.recognise(blank(form)) == {"form": form, "blank": True}
    assert pdf.recognise(data) == {"form": form, "blank": False}


@pytest.mark.parametrize(
    ("params", "words"),
    [
        ({"paper": "legal"}, "no paper size"),
        ({"large_print": "huge"}, "true or false"),
        ({"template": b"hello"}, "template cannot be used. This is not a PDF"),
        ({"template": 7}, "template should be a PDF"),
        ({"template": "missing.pdf"}, "cannot be opened"),
        ({"template": "pdf-classic"}, "It is the ACBL Classic card, not the ACBL New"),
        ({"template": "pdf-drawn"}, "not the fillable"),
        ({"template": "pdf-new"}, "printed already"),
    ],
)
def test_a_bad_parameter_is_named(params, words):
    if str(params.get("template")).startswith("pdf-"):
        params = {"template": printed({}, params["template"])}
    result = bridgecard.run({"card_data": {}}, {"to": "pdf-new", **params})
    assert not result["ok"] and words in result["diagnostics"][0]["message"]


@pytest.mark.parametrize("path", ["notes.general", "_raw"])
def test_a_card_too_large_to_read_back_is_refused(path):
    with pytest.raises(CardError, match="limit"):
        printed({path: "many words " * 800_000})


def test_large_print_on_a_form_is_not_ignored_quietly():
    assert [found.severity for found in laid_out({}, large_print=True).diagnostics] == ["warning"]
