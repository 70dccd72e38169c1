import pytest

import bridgecard
from bridgecard import formats
from bridgecard.card import Agreement, CardError, ConventionCard
from tests.formats.helpers import card_of, read, through, warned, write

ONE_NT = "notrump.one_nt."


def notrump(**boxes):
    return {"settings": {"1_no_trump": boxes}, "notes": ""}


def test_words_after_a_range_are_its_seat_and_vulnerability():
    card = read(notrump(a_range_min="14+", a_range_max="17 Vul"))
    assert card.settings == {
        f"{ONE_NT}range_min": 14,
        f"{ONE_NT}range_min_plus": True,
        f"{ONE_NT}range_max": 17,
        f"{ONE_NT}seat_vul": "Vul",
    }
    edited = card.with_values({f"{ONE_NT}range_max": 16})
    assert write(edited, "bridgodex") == notrump(a_range_min="14+", a_range_max="16 Vul")
    edited = card.with_values({f"{ONE_NT}seat_vul": None})
    assert write(edited, "bridgodex") == notrump(a_range_min="14+", a_range_max="17")


def test_a_whole_range_typed_into_one_box():
    card = read(notrump(a_range_min="12-14"))
    assert card.settings == {f"{ONE_NT}range_min": 12, f"{ONE_NT}range_max": 14}
    edited = card.with_values({f"{ONE_NT}range_min": 11})
    assert write(edited, "bridgodex") == notrump(a_range_min="11", a_range_max="14")


def test_a_box_that_is_no_number_is_named_and_kept():
    reading = formats.read(notrump(a_range_min="good 14"))
    assert warned(reading) == [f"{ONE_NT}range_min"]
    assert write(reading.card, "bridgodex") == notrump(a_range_min="good 14")


def test_an_edit_changes_its_own_box_and_no_other():
    card = read(notrump(smolen="on", more=" 2c asks ", future="x"))
    edited = card.with_values({"notrump.smolen.play": False, "notrump.responses.3c": "♣ and ♦"})
    assert write(edited, "bridgodex") == notrump(more=" 2c asks ", future="x", **{"3c": "!C and !D"})


@pytest.mark.parametrize(
    ("values", "boxes"),
    [
        ({"notrump.stayman.play": True}, {"2c_stayman"}),
        ({"notrump.transfers.jacoby": True}, {"2d_tfr", "2h_tfr"}),
        ({"notrump.transfers.texas": True}, {"2d_tfr", "2h_tfr", "tfr_4d", "tfr_4h"}),
        (
            {"notrump.transfers.texas": True, "notrump.transfers.texas_4c": True},
            {"2d_tfr", "2h_tfr", "tfr_4c"},
        ),
        ({"slam.gerber.play": True}, {"gerber_directly_over_nt", "gerber_over_nt_seq"}),
        ({f"{ONE_NT}five_card_major": "always"}, {"5_card_major"}),
        ({"major_openings.min_length_1st_2nd": 5}, {"min_len_1st_2nd_5"}),
        ({"competitive.jordan_2nt.play": True}, {"2nt_over_majors_raise"}),
        ({"overcalls.conv_text": "2♣ = majors"}, {"conv", "conv_desc"}),
        ({}, set()),
    ],
)
def test_which_boxes_are_filled(values, boxes):
    assert {
        key for block in write(card_of(values), "bridgodex")["settings"].values() for key in block
    } == boxes


def test_what_has_no_box_goes_to_the_notes_and_is_named():
    card = card_of({"major_openings.bergen_raises.play": True, "notes.general": "Be kind"})
    written = formats.write(card.with_agreements([Agreement("2♦ relays")]), "bridgodex")
    assert written.output == {"settings": {}, "notes": 'Be kind\n[Also: Bergen raises; "2♦ relays"]'}
    assert warned(written) == ["major_openings.bergen_raises.play", "other_agreements"]
    dropped = read(written.output).with_values(
        {"major_openings.bergen_raises.play": None, "other_agreements": None}
    )
    assert write(dropped, "bridgodex")["notes"] == "Be kind"


def test_notes_join_their_section_once():
    card = card_of({"slam.notes": "Cue up the line", "notes.slam_notes": "Cue up the line\n5♥ asks"})
    assert write(card, "bridgodex")["settings"] == {"slams": {"other": "Cue up the line\n5!H asks"}}


def test_plain_drury_does_not_come_back_reversed():
    back = through(card_of({"major_openings.drury.play": True}), "bridgodex")
    assert back.settings == {"major_openings.drury.play": True, "major_openings.drury.reverse": False}


def test_a_heading_that_names_no_defense_keeps_its_words():
    card = read({"settings": {"vs_1nt_opening": {"vs_b": "12-14"}}})
    assert card.settings == {"competitive.vs_1nt_weak.other": "12-14"}
    chosen = through(card.with_values({"competitive.vs_1nt_weak.system": "multi_landy"}), "bridgodex")
    assert chosen.agreed == card.with_values({"competitive.vs_1nt_weak.system": "multi_landy"}).agreed


def test_a_tick_with_no_field_is_an_agreement_that_can_be_removed():
    card = read(notrump(**{"2d_nat": "on"}))
    assert card.agreements == (Agreement("Natural 2♦ response to 1NT", None, "notrump"),)
    assert write(card.with_values({"other_agreements": None}), "bridgodex")["settings"] == {}


def test_blocks_alone_are_read_when_the_format_is_named():
    assert read({"1_no_trump": {"smolen": True}}, "bridgodex").on("notrump.smolen.play")
    with pytest.raises(CardError, match="not a Bridgodex card"):
        read({"notrump": {}}, "bridgodex")


@pytest.mark.parametrize("path", ["notes.general", "notes.leads_notes"])
def test_a_deleted_note_is_gone(path):
    values = {path: 'Secret about "Bob"', "slam.kickback.play": True, "notrump.one_nt.range_min": 15}
    file = bridgecard.run(ConventionCard.from_values(values).export(), {"to": "bridgodex"})["output"]
    card = bridgecard.load_card(file)
    assert card.settings[path] == values[path]
    edited = card.with_values({path: None}).export()
    assert "Secret" not in str(bridgecard.run(edited, {"to": "card"})["output"])
    assert bridgecard.run(edited, {"to": "bridgodex"})["output"]["notes"] == "[Also: Kickback]"


@pytest.mark.parametrize("before", ["", " \n", "Ours\n", "Ours ", "[Also: odd]\n"])
@pytest.mark.parametrize("after", ["", "\nand more", "\n[All the rest]", "[A"])
def test_notes_go_back_as_they_came_wherever_their_list_stands(before, after):
    listed = '[Also: Opening lead notes: "Ace ""asks"" ♥"; "Our relay"; Kickback]'
    file = {"settings": {"majors": {"more": "Natural"}}, "notes": before + listed + after}
    card = bridgecard.run(file)["output"]
    assert "asks" not in str(card["card_data"]["_bridgeodex_list"])
    assert bridgecard.run(card, {"to": "bridgodex"})["output"] == file
