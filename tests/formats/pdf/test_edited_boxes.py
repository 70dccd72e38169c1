"""Boxes that were typed in or ticked, over a card inside or with none."""

import json

import pytest

from bridgecard import formats
from bridgecard.formats.forms import FILLABLE
from bridgecard.formats.pdf.boxes import NAMES, boxes
from bridgecard.formats.pdf.edited_boxes import apply_boxes
from bridgecard.formats.pdf.embedded_card import Printed
from tests.formats.pdf.helpers import as_card, blank, edited, extra_text, filled, laid_out, printed
from tests.shared import shared

LOW, HIGH, TEXAS = "notrump.one_nt.range_min", "notrump.one_nt.range_max", "notrump.transfers.texas"
JUMP, SMOLEN, DEFENSE = "overcalls.jump", "notrump.smolen.play", "competitive.vs_1nt_strong"
RKC, GERBER = "slam.blackwood.rkcb", "slam.gerber"


def after(form, values, typed):
    printout = laid_out(values, f"pdf-{form}")
    record = Printed(
        form,
        filled(printout),
        {},
        {name: rest for name, (_, rest) in printout.continued.items()},
        printout.listed,
    )
    return apply_boxes(as_card(values), form, typed, record)


@pytest.mark.parametrize(
    ("form", "values", "typed", "expected"),
    [
        ("new", {}, {"1NT.c.21": True}, {SMOLEN: True}),
        ("new", {SMOLEN: True}, {"1NT.c.21": False}, {SMOLEN: False}),
        ("new", {JUMP: "weak"}, {"OC.c.6": False}, {}),
        ("new", {JUMP: "weak"}, {"OC.c.6": False, "OC.c.8": True}, {JUMP: "strong"}),
        ("new", {LOW: 15}, {"1NT.t.1": " 14+"}, {LOW: 14, f"{LOW}_plus": True}),
        ("new", {LOW: 14, f"{LOW}_plus": True}, {"1NT.t.1": "15"}, {LOW: 15}),
        ("new", {}, {"1NT.t.1": "12-14"}, {LOW: 12, HIGH: 14}),
        ("classic", {}, {"1_2": "17 Vul"}, {HIGH: 17, "notrump.one_nt.seat_vul": "Vul"}),
        ("new", {"slam.notes": "old"}, {"SL.t.11": ""}, {}),
        ("new", {}, {"1NT.t.36": "one", "1NT.t.37": "two 2C"}, {"notrump.notes": "one two 2C"}),
        ("new", {}, {"V1NT.t.1": "Multi Landy"}, {f"{DEFENSE}.system": "multi_landy"}),
        ("new", {}, {"V1NT.t.1": "Strong"}, {f"{DEFENSE}.other": "Strong"}),
        (
            "new",
            {},
            {"1NT.c.23": True, "1NT.c.24": True},
            {TEXAS: True, f"{TEXAS}_4d": True, f"{TEXAS}_4h": True},
        ),
        ("new", {}, {"1NT.c.23": True}, {f"{TEXAS}_4d": True}),
        (
            "new",
            {TEXAS: True},
            {"1NT.c.23": False},
            {TEXAS: True, f"{TEXAS}_4d": False, f"{TEXAS}_4h": True},
        ),
        (
            "new",
            {f"{GERBER}.play": True, f"{GERBER}.over_nt_seq": True},
            {"SL.c.2": False},
            {f"{GERBER}.play": False, f"{GERBER}.over_nt_seq": False},
        ),
        ("classic", {}, {"RKC": True, "1430": True}, {f"{RKC}_1430": True}),
        ("classic", {f"{RKC}_0314": True}, {"1430": True}, {f"{RKC}_0314": False, f"{RKC}_1430": True}),
        ("classic", {}, {"bc_lebensohl_denies": "fast"}, {"notrump.lebensohl.description": "fast denies"}),
    ],
)
def test_a_changed_box_wins_and_is_named(form, values, typed, expected):
    card, diagnostics = after(form, values, typed)
    assert {path: card.agreed.get(path) for path in {*values, *expected}} == dict.fromkeys(values) | expected
    assert {found.severity for found in diagnostics} == {"info"}


@pytest.mark.parametrize(
    ("values", "typed", "words"),
    [
        ({LOW: 15}, {"1NT.t.1": "lots"}, "not a whole number"),
        ({LOW: 15}, {"1NT.t.1": "99"}, "from 8 to 25"),
        ({LOW: 15}, {"1NT.t.1": "14.5"}, "not a whole number"),
        ({JUMP: "weak"}, {"OC.c.8": True}, "both ticked"),
        ({}, {"1NT.c.10": True}, "ticked without"),
        ({}, {"1C.t.9": "Walsh style"}, "no setting"),
        ({}, {"NTO.c.7": True}, "no text"),
    ],
)
def test_what_cannot_be_taken_is_skipped_with_a_warning(values, typed, words):
    card, (warning,) = after("new", values, typed)
    assert dict(card.settings) == values
    assert warning.severity == "warning" and words in warning.message


def test_the_diagnostic_gives_the_new_value_and_the_old():
    _, (change,) = after("new", {LOW: 14, f"{LOW}_plus": True}, {"1NT.t.1": "15-"})
    assert change.path == LOW and change.message.endswith("is now 15- (was 14+).")


def test_a_box_that_is_no_setting_prints_again():
    card, _ = after("new", {}, {"1C.t.9": "Up the line", "1NT.c.9": True})
    assert filled(laid_out(card)) == {"1C.t.9": "Up the line", "1NT.c.9": True}
    assert "Up the line" in extra_text(laid_out(card, "pdf-classic"))


def test_editing_a_box_keeps_its_words_on_the_extra_page():
    text = " ".join(f"word{number}" for number in range(60))
    shown = filled(laid_out({"slam.notes": text}))["SL.t.11"]
    card, _ = after("new", {"slam.notes": text}, {"SL.t.11": f"New {shown}"})
    assert card.settings["slam.notes"] == f"New {text}"
    card, diagnostics = after("new", {"slam.notes": text}, {"SL.t.11": "Short"})
    assert card.settings["slam.notes"] == "Short" and "word59" in diagnostics[0].message


def test_the_earlier_editors_letters_and_borrowed_boxes():
    card = as_card({"slam.control_bids": "4♣ then 4♦ asks about ♠", "doubles.notes": "Lead ♥ first"})
    values = {
        "SL.t.9": "4C then 4D",
        "SL.t.10": "asks about S",
        "D.t.11": "Lead H",
        "D.t.11__bc_line2": "first",
    }
    record = Printed("new", values, moved={"SL.t.10": "SL.t.9"})
    card, _ = apply_boxes(card, "new", {"SL.t.10": "tells about S", "D.t.11__bc_line2": "last"}, record)
    assert dict(card.settings) == {
        "slam.control_bids": "4♣ then 4♦ tells about ♠",
        "doubles.notes": "Lead ♥ last",
    }


def test_edits_in_a_saved_file():
    data = printed({NAMES: "Ann", SMOLEN: True, "slam.notes": "two  ♠", "notes.general": "Not in a box"})
    reading = formats.read(edited(data, {"Name.t.1": "Ann & Łucja", "1NT.c.21": False, "SL.t.11": " two ♠ "}))
    assert reading.card.partner_names == "Ann & Łucja"
    assert dict(reading.card.settings) == {
        "notrump.stayman.play": True,
        "notrump.transfers.jacoby": True,
        SMOLEN: False,
        "slam.notes": "two  ♠",
        "notes.general": "Not in a box",
    }
    assert [found.path for found in reading.diagnostics] == [NAMES, SMOLEN]


@pytest.mark.parametrize("form", FILLABLE)
def test_an_official_form_filled_by_hand(form):
    values = {NAMES: "Zoë & Bo", LOW: 12, SMOLEN: True, JUMP: "strong", "slam.control_bids": "Aces first"}
    values |= {"major_openings.min_length_3rd_4th": "4", "notrump.transfers.jacoby": True}
    reading = formats.read(edited(blank(form), filled(laid_out(values, f"pdf-{form}"))))
    assert (reading.card.name, reading.card.description) == ("Zoë & Bo", "Read from the boxes of an ACBL PDF")
    assert {NAMES: reading.card.partner_names, **reading.card.agreed} == {
        NAMES: "Zoë & Bo",
        **as_card(values).agreed,
    }


@pytest.mark.parametrize("form", FILLABLE)
def test_every_tick_reads_as_its_path(form):
    ticks = [box for box in boxes(form).values() if box.is_tick and box.path and box.value != "@filled"]
    for box in ticks:
        typed = {other.name: True for other in ticks if (other.path, other.value) == (box.path, box.value)}
        card, _ = apply_boxes(as_card({}), form, typed, Printed(form))
        assert card.settings[box.path] == box.reads_as


@pytest.mark.parametrize("form", FILLABLE)
def test_the_earlier_editors_faults_are_not_taken_for_edits(form):
    card = formats.read(shared(f"samples/pdf/dense-{form}.pdf").read_bytes()).card
    expected = json.loads(shared(f"samples/pdf/dense-{form}.expected.json").read_text("utf-8"))
    found = {NAMES: card.partner_names, **card.settings}
    assert {path: found.get(path) or None for path in expected} == {p: v or None for p, v in expected.items()}
