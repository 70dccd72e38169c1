"""Reading the ABF's own form."""

import json

import pytest

import bridgecard
from bridgecard.card import FIELDS, CardError, spec
from bridgecard.card.tree import without_raw
from bridgecard.disclosure import Disclosure, classify
from bridgecard.formats.pdf.abf_form import read_abf
from bridgecard.formats.pdf.abf_text import plain
from bridgecard.formats.pdf.boxes import NAMES
from bridgecard.formats.pdf.input_file import box_values, opened
from bridgecard.formats.table_cells import assignments
from bridgecard.notes.stored import notes_on
from tests.formats.pdf.helpers import edited
from tests.shared import shared

FILLED = {
    "PlayerName_A": "Zoë Hill",
    "PlayerName_B": "^ Tom Ng",
    "PlayerNo_B": "123456",
    "BasicSystem": "Standard",
    "Classification": "Green",
    "Open1S": "11-20 HCP, !T5`+!S",
    "Open1NT": "14-16 Balanced",
    "Resp1NT2CStyle": "Simple Stayman",
    "Resp1NT2D": "Transfer !H",
    "Resp1S_3C": "!16-9 HCP, 4+!S!0",
    "Overcall1NT": "16-18 BAL",
    "NegXLimit": "3!S",
    "Compete1NT_1": "Landy",
    "IsBlackwood": "Yes",
    "RKCBStyle": "3041",
    "Is4thForcingGame": "Yes",
    "FourHonourLead_S": "3rd/5th",
    "FourHonourLead_NT": "4th highest",
    "SeqLead_S": "Overlead All",
    "CountType_S": "Low-High = Even",
    "Other_1_1": "Smolen",
}


@pytest.fixture(scope="module")
def blank():
    return shared("samples/abf/ABF_Card_FORM.pdf").read_bytes()


@pytest.fixture(scope="module")
def empty_boxes(blank):
    with opened(blank) as reader:
        return box_values(reader)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("^ ", ""),
        ("^ !=   !;!#T", ""),
        ("11+, !T2`+!D", "11+, 2+♦"),
        ("14-16 in 3!^rd!n seat", "14-16 in 3rd seat"),
        ("!1!B!|See section 9!#y", "See section 9"),
        ("Alert! Often!! !U+00BD; !U+03B103B2 in `3", "Alert! Often! ½ αβ in 3rd"),
        ("!U+FFFFFF; {mine}", "!U+FFFFFF; {mine}"),
        ("(2!C) : !T", ""),
        ("---", ""),
        ("N/A", ""),
    ],
)
def test_the_forms_codes_are_not_the_players_words(typed, words):
    assert plain(typed) == words


def test_the_tables_name_real_settings():
    for row in spec.rows("print/abf/official-boxes"):
        ends = [f"{row['sets']}_min"] if row["kind"] == "range" else assignments(row["sets"])
        assert set(ends) <= FIELDS.keys()
        assert row["path"] in ("", NAMES) or FIELDS[row["path"]].kind == "text"
    for row in spec.rows("print/abf/official-phrases"):
        for against in ("suits", "nt"):
            given = assignments(row["sets"].replace("*", against))
            known = {path: FIELDS[path].normalise(given[path]) for path in given.keys() & FIELDS.keys()}
            assert known
            assert known.items() <= given.items()


def test_boxes_become_settings_and_calls_become_notes():
    card = read_abf(FILLED).card
    assert (card.name, card.get("general.pair.second_number")) == ("Zoë Hill & Tom Ng", "ABF: 123456")
    expected = {
        "general.pair.colour": "green",
        "notrump.one_nt.range_min": 14,
        "nt_overcalls.direct.range_min": 16,
        "doubles.negative.through": "3♠",
        "competitive.vs_1nt_weak.system": "landy",
        "slam.blackwood.rkcb_0314": True,
        "other_conventions.fourth_suit_forcing.game_force": True,
        "leads.vs_suits.length.third_fifth": True,
        "leads.vs_nt.length.fourth_best": True,
        "carding.nt.upside_down_count": True,
        "leads.vs_nt.honors.lead_choice_akxx": 1,
        "notrump.one_nt.five_card_major": "never",
        "competitive.notes": None,
        "notrump.smolen.play": True,
    }
    assert {path: card.agreed.get(path) for path in expected} == expected
    assert bridgecard.Robot(card).call("KJ84.Q72.J952.83", "1S P").call == "3C"


def test_a_filled_form_is_read_from_its_file(blank):
    result = bridgecard.run(edited(blank, FILLED))
    assert [found for found in result["diagnostics"] if found["severity"] != "info"] == []
    assert result["output"]["card_data"] == read_abf(FILLED).card.data


def test_the_blank_is_refused_as_blank(empty_boxes):
    with pytest.raises(CardError, match="blank ABF system card"):
        read_abf(empty_boxes)


@pytest.mark.parametrize("twin", ["", "D_"], ids=["with scripts", "without scripts"])
def test_nothing_typed_in_any_box_is_lost(empty_boxes, twin):
    names = [name[2:] for name in empty_boxes if name.startswith("D_")]
    typed = {twin + name: f"w{number}z // #x = <b>" for number, name in enumerate(names)}
    reading = read_abf(empty_boxes | typed)
    seen = json.dumps({**without_raw(reading.card.data), "_pdf_boxes": None})
    assert [name for name, words in typed.items() if words not in seen] == []
    assert [found for found in reading.diagnostics if found.severity != "info"] == []
    # 11 openings, 5 responses to 1NT on the front, and the grid's 108.
    assert [line.text.endswith("<b>") for line in notes_on(reading.card).lines if line.text] == [True] * 124


def test_a_twin_is_taken_only_where_it_says_something_else():
    same = read_abf({"Open1S": "11+, 5+!S", "D_Open1S": " 11+, 5+S"})
    assert [line.text for line in notes_on(same.card).lines] == ["11+, 5+♠"]
    other = read_abf({"SlamNotes_1": "Old words", "D_SlamNotes_1": "New words", "Newer_1": "Mine"})
    assert other.card.get("slam.notes") == "Old words; New words"
    assert other.card.get("notes.other_notes") == "Newer_1: Mine"
    assert [found.severity for found in other.diagnostics[:2]] == ["warning"] * 2


def test_a_bare_figure_beside_a_suit_is_its_length():
    typed = {"Open1C": "3+", "Open1D": "4 (3)", "Open1H": "4+", "Open1S": "4+, 11-20", "Open2C": "22+"}
    card = read_abf(typed | {"Resp1C_1H": "4+", "Resp1C_1S": "6+", "Resp2C_2D": "4+"}).card
    texts = [line.text for line in notes_on(card).lines if line.text]
    assert texts == ["3+♣", "4♦ (3)", "4+♥", "4+♠, 11-20", "22+", "4+♥", "6+", "4+"]
    assert classify(card, "abf").colour == "green"
    assert bridgecard.Robot(card).call("K84.AQJ2.KQ52.A3", "").call == "1H"


@pytest.mark.parametrize(
    ("box", "typed", "topic", "printed"),
    [
        ("DiscardType_S", "Revolving", "signal.suit.discard", "evolving"),
        ("SeqLead_S", "A-Attitude K-Count", "leads.suit.sequences", "A-Attitude K-Count"),
        ("SeqLead_S", "Underlead", "leads.suit.sequences", "Underlead"),
        ("SeqLead_S", "Rusinow", "leads.suit.sequences", "Underlead"),
    ],
)
def test_the_forms_own_answers_about_carding_are_played(box, typed, topic, printed):
    told = Disclosure(read_abf({box: typed}).card, "abf")
    assert printed in told.answer(topic).brief
    assert told.answer("notes").full == ""


@pytest.mark.parametrize(("typed", "played"), [("thru 3S", True), ("All levels", True), ("no", None)])
def test_a_level_for_a_double_says_that_it_is_played(typed, played):
    assert read_abf({"RespXLimit": typed}).card.get("doubles.responsive.play") is played
