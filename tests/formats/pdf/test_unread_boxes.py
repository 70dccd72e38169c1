"""No change to a PDF is lost in silence, and an untouched one raises no alarm."""

import io
import json
from datetime import datetime, timedelta

import pytest
from pypdf import PdfWriter
from pypdf.annotations import FreeText
from pypdf.generic import NameObject, TextStringObject

from bridgecard import formats
from bridgecard.card import FIELDS, spec
from bridgecard.formats.forms import FILLABLE
from bridgecard.formats.pdf import earlier_editor
from bridgecard.formats.pdf.boxes import NAMES, boxes
from bridgecard.formats.pdf.edited_boxes import apply_boxes
from bridgecard.formats.pdf.embedded_card import Printed
from bridgecard.formats.table_cells import Condition
from tests.formats.pdf.helpers import (
    as_card,
    edited,
    printed,
    rewritten,
    type_in,
    widgets,
    with_inside,
    without_card,
)
from tests.shared import shared

SMOLEN, NOTES = "notrump.smolen.play", "slam.notes"
CARD = {NAMES: "Łucja & Bo", NOTES: "4♣ asks", "two_level.two_hearts.meaning": "weak"}
# The earlier editor drops the Ł and the suit sign, and ticks "New Suit NF" for a weak two.
ITS_BOXES = {"Name.t.1": "ucja & Bo", "SL.t.11": "4C asks", "2H.c.4": True, "2H.c.5": False}
CHANGES = {"1NT.c.21": True, "SL.t.11": "4C asks for kings", "Name.t.1": ""}
UNREAD = [
    "Not read from the PDF, where it is now empty: “names”.",
    'Not read from the PDF: “Slams, other” now says "4C asks for kings".',
    "Not read from the PDF, where it is now ticked: “1NT, Smolen”.",
]


def warnings(data):
    return [found.message for found in formats.read(data).diagnostics if found.severity == "warning"]


def unrecorded(typed=None):
    """An older PDF of the earlier editor, as a viewer writes it anew."""
    data = with_inside(printed(CARD), lambda export: export.pop("pdf_fields"))
    return edited(data, ITS_BOXES | (typed or {}))


def by_its_library(data, later=timedelta()):
    def stamp(writer):
        exported = datetime.fromisoformat(json.loads(writer.metadata["/BridgeClassroomCard"])["exportedAt"])
        writer.add_metadata({"/ModDate": f"D:{exported + later:%Y%m%d%H%M%S}Z"})

    return b"%PDF-1.7\n%\x81\x81\x81\x81\n" + rewritten(data, stamp)[15:]


def appended(data, typed):
    writer = PdfWriter(io.BytesIO(data), incremental=True)
    type_in(writer, typed)
    writer.write(output := io.BytesIO())
    return output.getvalue()


def sample(form):
    return shared(f"samples/pdf/dense-{form}.pdf").read_bytes()


def test_a_file_written_anew_names_each_changed_box_and_keeps_its_card():
    assert warnings(unrecorded()) == []
    assert warnings(unrecorded(CHANGES)) == UNREAD
    assert formats.read(unrecorded(CHANGES)).card == as_card(CARD)


def test_changes_appended_to_its_own_file_are_read():
    reading = formats.read(appended(by_its_library(unrecorded()), CHANGES))
    assert (reading.card.settings[SMOLEN], reading.card.settings[NOTES]) == (True, "4♣ asks for kings")
    assert (
        reading.card.partner_names is None and reading.card.settings["two_level.two_hearts.meaning"] == "weak"
    )
    assert {found.severity for found in reading.diagnostics} == {"info"}


def test_its_untouched_file_raises_no_alarm_whatever_faults_it_has():
    assert list(formats.read(by_its_library(unrecorded(CHANGES))).diagnostics) == []


def test_a_later_saving_by_the_same_library_is_not_taken_for_untouched():
    assert warnings(by_its_library(unrecorded(CHANGES), later=timedelta(minutes=5))) == UNREAD


@pytest.mark.parametrize("form", FILLABLE)
def test_its_real_files_raise_no_alarm_untouched_or_saved_again(form):
    for data in (sample(form), edited(sample(form), {}), appended(sample(form), {})):
        assert list(formats.read(data).diagnostics) == []


@pytest.mark.parametrize("form", FILLABLE)
def test_a_change_to_any_box_of_its_real_files_is_told(form):
    card, first = formats.read(sample(form)).card, earlier_editor.first_values(sample(form))
    for name, box in boxes(form).items():
        if name in first:
            now = {**first, name: not first[name] if box.is_tick else "12 or so"}
            assert apply_boxes(card, form, now, Printed(form, first))[1], name
            if not box.is_tick:
                (warning,) = earlier_editor.unexplained(card, form, now)
                assert "12 or so" in warning.message


@pytest.mark.parametrize("form", FILLABLE)
def test_the_table_of_its_boxes_names_real_boxes_and_settings(form):
    for row in spec.rows(f"print/{form}/earlier-boxes"):
        assert row["name"] in boxes(form)
        assert Condition.parse(row["filled_from"].lstrip("?")).paths <= FIELDS.keys()


@pytest.mark.parametrize(
    "data",
    [
        {"schema_version": "1.0", "slam": {"notes": "4♣ asks"}},
        {"schema_version": "2.0", "slam": {"notes": "4♣ asks"}},
        {"schema_version": "3.0", "conventions": {}, "settings": {"slam": {"notes": "4♣ asks"}}},
    ],
)
def test_in_any_schema_an_overflow_box_is_named_and_the_others_are_read(data):
    def as_later_versions_write(export):
        export["card_data"] = data
        export["pdf_fields"]["overflow"] = {"SL.t.11": {"paths": ["slam.control_bids"], "prefix": ""}}

    untouched = with_inside(printed({NOTES: "4♣ asks"}), as_later_versions_write)
    changed = edited(untouched, {"1NT.c.21": True, "SL.t.11": "4C asks for kings"})
    assert (warnings(untouched), warnings(changed)) == ([], [UNREAD[1]])
    settings = formats.read(changed).card.settings
    assert (settings[SMOLEN], settings[NOTES]) == (True, "4♣ asks")


@pytest.mark.parametrize("save", [bytes, without_card])
def test_what_is_outside_the_cards_boxes_is_named(save):
    def add(writer):
        type_in(writer, {"CONTRACT  DECLARERE NS": "4H by N", "PLUSN NONE": "Ask first"})
        widgets(writer)["PLUSN NONE"][0][NameObject("/T")] = TextStringObject("Notes")
        writer.add_annotation(0, FreeText(text="No <b>psyches</b>", rect=(10, 10, 90, 30)))

    assert warnings(save(rewritten(printed(CARD, "pdf-classic"), add))) == [
        'Not read from the PDF: “Score sheet, board 2, contract” now says "4H by N".',
        'Not read from the PDF: “Notes” now says "Ask first".',
        'Not read from the PDF: a note on page 1 says "No <b>psyches</b>".',
    ]


@pytest.mark.parametrize("make", [unrecorded, lambda: printed(CARD)])
def test_a_flattened_file_gives_its_card_and_says_what_may_be_missing(make):
    data = rewritten(make(), lambda w: (w.remove_annotations(None), w.root_object.pop("/AcroForm")))
    (warning,) = warnings(data)
    assert "without any later change" in warning and formats.read(data).card == as_card(CARD)
