"""Conventions with no box stand on the form's empty lines, and the columns against 1NT say which is which."""

import pytest

from bridgecard import formats
from bridgecard.card import FIELDS, stock
from bridgecard.formats.forms import FILLABLE
from bridgecard.formats.pdf.boxes import boxes
from bridgecard.formats.pdf.filling import fill
from bridgecard.formats.pdf.free_lines import write_on_free_lines
from bridgecard.formats.pdf.further_agreements import unsaid
from tests.edits import edited_stock_cards
from tests.formats.pdf.helpers import OUTPUTS, edited, extra_text, filled, laid_out, printed, seen_text

BERGEN, REVERSE = "major_openings.bergen_raises.play", "major_openings.bergen_raises.reverse"
RAISES, STYLE, CONTROLS = "major_openings.art_raises_other", "slam.cue_bids.style", "slam.cue_bids.play"
STRONG, WEAK = "competitive.vs_1nt_strong", "competitive.vs_1nt_weak"
HEADINGS = {"classic": ("DEFENSE VS NOTRUMP", "1"), "new": ("V1NT.t.1", "V1NT.t.2")}
CARD = stock.stock_card("two-over-one").with_choices({BERGEN: True, f"{STRONG}.system": "landy"})


def after(typed, card=CARD):
    return formats.read(edited(printed(card), typed)).card


@pytest.mark.parametrize(("form", "line"), [("classic", "Other_5"), ("new", "1H1S.t.11")])
@pytest.mark.parametrize(
    ("path", "words"),
    [
        (BERGEN, "Bergen raises"),
        (REVERSE, "Reverse Bergen raises"),
        ("major_openings.mini_splinters.play", "Mini splinters"),
    ],
)
def test_a_raise_is_on_the_majors_line(form, line, path, words):
    printout = laid_out(CARD.with_choices({path: True}), f"pdf-{form}")
    assert filled(printout)[line] == words
    assert "Bergen" not in extra_text(printout) and words not in extra_text(printout)


def test_slam_agreements_are_on_the_slam_lines():
    lines = filled(laid_out(CARD))
    assert (lines["SL.t.9"], lines["SL.t.10"]) == ("First- or second-round control", "DOPI; ROPI")


@pytest.mark.parametrize("params", OUTPUTS, ids=str)
def test_each_is_printed_once_and_reads_back(params):
    data = printed(CARD, **params)
    text, reading = seen_text(data), formats.read(data)
    assert [text.count(words) for words in ("Bergen", "DOPI", "second-round", "Landy")] == [1] * 4
    assert (reading.card.settings, reading.diagnostics) == (CARD.settings, [])


def test_your_own_words_keep_their_line():
    card = CARD.with_values({RAISES: "Fit jumps", "major_openings.notes": "Light in third"})
    printout = laid_out(card, "pdf-classic")
    assert filled(printout)["Other_5"] == "Fit jumps"
    assert "Bergen raises" in extra_text(printout)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ({"1H1S.t.11": "Bergen raises; fit jumps"}, {BERGEN: True, RAISES: "fit jumps"}),
        ({"1H1S.t.11": "Bergen, off in competition"}, {BERGEN: True, RAISES: "Bergen, off in competition"}),
        ({"1H1S.t.11": ""}, {BERGEN: False, RAISES: None}),
        ({"1H1S.t.11": "no Bergen raises"}, {BERGEN: False, RAISES: "no Bergen raises"}),
        ({"1H1S.t.11": "reverse bergen raises"}, {REVERSE: True, RAISES: None}),
        ({"1H1S.t.11": "Reverse Bergen"}, {REVERSE: True, RAISES: "Reverse Bergen"}),
        ({"SL.t.10": "DOPI"}, {"slam.dopi": True, "slam.ropi": False, "slam.vs_interference": None}),
        (
            {"SL.t.10": "ROPI;DOPI; DEPO"},
            {"slam.ropi": True, "slam.depo": True, "slam.vs_interference": None},
        ),
        ({"SL.t.10": "DOPI and ROPI below 5♥"}, {"slam.dopi": True, "slam.ropi": True}),
        (
            {"SL.t.9": "First-round control"},
            {CONTROLS: True, STYLE: "first_round", "slam.control_bids": None},
        ),
        ({"SL.t.9": "Up the line"}, {CONTROLS: True, "slam.control_bids": "Up the line"}),
        ({"SL.t.9": ""}, {CONTROLS: False}),
        ({"V1NT.t.1": "Strong: DONT"}, {f"{STRONG}.system": "dont", f"{STRONG}.other": None}),
        ({"V1NT.t.2": "Landy"}, {f"{WEAK}.system": "landy", f"{WEAK}.other": None}),
    ],
)
def test_an_edited_line_neither_loses_nor_repeats(typed, expected):
    card = after(typed)
    assert {path: card.agreed.get(path) or None for path in expected} == {
        path: value or None for path, value in expected.items()
    }
    again = laid_out(card)
    text = " ".join([*map(str, filled(again).values()), extra_text(again)])
    assert max(text.count(name) for name in ("Bergen", "DOPI", "ROPI")) == 1


@pytest.mark.parametrize("form", FILLABLE)
def test_whatever_leaves_the_footnotes_is_on_one_line(form):
    for _, card in edited_stock_cards("two-over-one", 0.04):
        filling = fill(card, form, boxes(form), ())
        before = unsaid(card, filling)
        write_on_free_lines(card, form, filling, boxes(form), lambda _, text: len(text) < 40)
        written = [path for line in filling.listed.values() for paths in line.values() for path in paths]
        assert sorted([*written, *unsaid(card, filling)]) == sorted(before)


@pytest.mark.parametrize("form", FILLABLE)
def test_a_line_takes_only_settings_that_exist(form):
    starts = {start for box in boxes(form).values() for start in box.takes.split(";") if start}
    assert {
        start for start in starts if not any(f"{path}.".startswith(f"{start}.") for path in FIELDS)
    } == set()


@pytest.mark.parametrize("form", FILLABLE)
def test_different_defenses_say_which_notrump_they_meet(form):
    def headings(card):
        return [filled(laid_out(card, f"pdf-{form}"))[name] for name in HEADINGS[form]]

    assert headings(CARD) == ["Strong: Landy", "Weak: Cappelletti"]
    assert headings(stock.stock_card("two-over-one")) == ["Cappelletti", "Cappelletti"]


def test_a_long_name_leaves_the_heading_to_the_strength():
    card = CARD.with_choices({f"{STRONG}.system": "modified_cappelletti"})
    printout = laid_out(card)
    assert filled(printout)["V1NT.t.1"] == "Strong"
    assert "Defense vs strong 1NT: Modified Cappelletti" in extra_text(printout)
    assert after({"V1NT.t.1": ""}, card).settings == card.settings


def test_a_continued_line_names_its_notrump():
    card = CARD.with_values({f"{STRONG}.2c": "Both majors, at least five-four either way round"})
    assert "[1] Vs 1NT, 2♣ over a strong 1NT" in extra_text(laid_out(card))
