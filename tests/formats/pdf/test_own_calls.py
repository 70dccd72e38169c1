"""An ACBL card gives the pair's own calls under their sections."""

import os
import subprocess
import sys
from io import BytesIO

import pytest
from pypdf import PdfReader

import bridgecard
from bridgecard.formats.pdf.filling import PREPARATION, fill
from bridgecard.formats.pdf.further_agreements import further_agreements
from bridgecard.notes.on_a_card import section_of_call
from tests.formats.pdf.helpers import edited


def sections(notes):
    card = bridgecard.load_card(bridgecard.with_notes("sayc", notes))
    return dict(further_agreements(card, "new", fill(card, "new", (), ())))


def test_each_call_of_the_notes_is_under_its_section():
    found = sections("1N-\n3C = 5-5 minors, weak\n\n1S-(X)-\n2C = 3+!s, 7-9 HCP\n\n(1N)-\n2D = 6+!h or 6+!s")
    assert "1NT 3♣: 5-5 minors, weak" in found["Notrump openings"]
    assert "1♠ (Double) 2♣: 3+♠, 7-9 HCP" in found["Over their takeout double"]
    assert "(1NT) 2♦: 6+♥ or 6+♠" in found["Competitive bidding"]


def test_long_notes_give_their_earliest_calls():
    rows = (f"  {a}{s} = first\n    {a + 1}{s} = second" for a in (2, 3, 4, 5) for s in "CDHS")
    said = sections("1H = 5+!h\n" + "\n".join(rows))["Major openings"]
    assert said.count("first") == 5 and "second" not in said and said.endswith("more in our system notes")


@pytest.mark.parametrize(
    ("calls", "section"),
    [
        ("p-p-1s-p-2d", "major_openings"),
        ("1d-2d", "direct_cuebids"),
        ("2h-x-p-2nt", "vs_preempts"),
        ("1c-1s-x", "doubles"),
        ("1s-p-3s-p-5nt", "slam"),
        ("p", "general"),
        ("zebra", "other_conventions"),
    ],
)
def test_a_defined_call_has_a_section(calls, section):
    assert section_of_call(f"bridgecard.example/own/{calls}") == section


MULTI = {"two_level.two_diamonds.multi": True}


@pytest.mark.parametrize(
    ("name", "choices", "line"),
    [
        ("sayc", MULTI, "2♦ = Multi"),
        ("sayc", {**MULTI, "general.bids_requiring_prep": "Our multi"}, "Our multi"),
        (
            "sayc",
            {"preempts.namyats.play": True, "general.bids_requiring_prep": "Light"},
            "Light; 4♣/♦ = Namyats",
        ),
        ("two-over-one", {}, None),
    ],
)
def test_artificial_openings_are_among_the_bids_that_need_preparing_for(name, choices, line):
    card = bridgecard.load_card(name).with_choices(choices)
    pdf = bridgecard.run(card.export(), {"to": "pdf-new"})["output"]
    boxes = PdfReader(BytesIO(pdf)).get_form_text_fields(full_qualified_name=True)
    assert (" ".join(boxes.get(f"OV.t.{each}") or "" for each in (10, 11)).strip() or None) == line
    assert bridgecard.load_card(pdf).data == card.data


@pytest.mark.parametrize(
    ("hers", "typed", "kept", "warnings"),
    [
        (None, "2♦ = Multi; Light", "Light", 0),
        ("Light.", "Very light; 2♦ = Multi", "Very light", 0),
        ("Light", "Light", "Light", 1),
        (None, "", None, 1),
    ],
)
def test_the_openings_that_we_added_do_not_become_her_words(hers, typed, kept, warnings):
    card = bridgecard.load_card("sayc").with_choices({**MULTI, PREPARATION: hers})
    pdf = bridgecard.run(card.export(), {"to": "pdf-new"})["output"]
    result = bridgecard.run(edited(pdf, {"OV.t.10": typed, "OV.t.11": ""}))
    assert bridgecard.load_card(result["output"]).get(PREPARATION) == kept
    assert sum("still plays" in each["message"] for each in result["diagnostics"]) == warnings


def test_a_natural_card_is_printed_without_the_robots():
    script = "import sys, bridgecard as b; b.run(b.load_card('acol'), {'to': 'pdf-new'}); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", script],
        capture_output=True,
        text=True,
        check=True,
        env={"PYTHONPATH": os.pathsep.join(sys.path)},
    ).stdout.split()
    assert "bridgecard.acbl_cards" in loaded and "bridgecard.bidding" not in loaded
