import pytest

from bridgecard.card import CONVENTIONS, spec
from bridgecard.formats.named_in_text import find_named
from tests.formats.helpers import read, through

BERGEN = "major_openings.bergen_raises"


@pytest.mark.parametrize(
    ("path", "text", "turned_on"),
    [
        ("major_openings.notes", "BERGEN raises", {f"{BERGEN}.play"}),
        ("major_openings.notes", "Reverse Bergen", {f"{BERGEN}.reverse"}),
        ("major_openings.notes", "Bergen off in competition", {f"{BERGEN}.play"}),
        ("major_openings.notes", "no Gazzilli, Bergen", {f"{BERGEN}.play"}),
        ("major_openings.notes", "no Gazzilli or Bergen", set()),
        ("major_openings.notes", "we don't play Bergen", set()),
        ("major_openings.notes", "Bergen off", set()),
        ("major_openings.notes", "Bergenia", set()),
        ("notes.two_level_notes", "no Flannery", set()),
        ("two_level.two_diamonds.notes", "Benji", {"two_level.benjamin.play"}),
        ("two_level.two_diamonds.notes", "Reverse Benji", set()),
        ("notrump.responses.3c", "Puppet", {"notrump.stayman.puppet_1nt"}),
        ("notrump.responses.3c", "not Puppet", set()),
        ("major_openings.notes", "non-forcing 1NT", set()),
        ("major_openings.notes", "Bergen (reversed)", {f"{BERGEN}.reverse"}),
        ("two_level.two_diamonds.description", "weak, not Multi", set()),
        ("two_level.two_clubs.notes", "2H = bust", {"two_level.two_clubs.parrish_bust"}),
        ("doubles.notes", "takeout vs Flannery", set()),
        ("vs_preempts.notes", "Multi 2♦: double is 13-15", set()),
        ("two_level.two_diamonds.description", "Multi", {"two_level.two_diamonds.multi"}),
        ("notrump.responses.3h", "multi-way", set()),
        ("slam.notes", "Exclusion", {"slam.exclusion_blackwood.play"}),
        ("doubles.notes", "exclusion of clubs", set()),
        ("slam.notes", "D0P1", {"slam.dopi"}),
        ("general.system", "2 / 1 with gadgets", {"major_openings.two_over_one.game_force"}),
        ("general.system", "Two-over-one", {"major_openings.two_over_one.game_force"}),
        ("general.system", "2/1GF", {"major_openings.two_over_one.game_force"}),
        ("general.system", "12/14 notrump", set()),
    ],
)
def test_names_in_text(path, text, turned_on):
    assert set(find_named({path: text}).values) == turned_on


def test_text_never_overrules_a_setting_or_an_empty_box():
    text = {"major_openings.notes": "Bergen"}
    assert not find_named({**text, f"{BERGEN}.play": False}).values
    assert not find_named({**text, f"{BERGEN}.reverse": True}).values
    named = find_named(text, ticked={f"{BERGEN}.play"})
    assert (named.values, named.diagnostics[0].fix) == ({}, {f"{BERGEN}.play": True})


def test_a_convention_with_no_field_is_listed_once():
    named = find_named({"slam.notes": "Last Train; last train"})
    assert [(a.id, a.entry["from"]) for a in named.agreements] == [
        ("bidding_conventions/last_train", "slam.notes")
    ]


def test_a_named_convention_stays_off_once_turned_off():
    card = read({"settings": {"majors": {"more": "Bergen"}}}).with_values({f"{BERGEN}.play": None})
    assert through(card, "bridgodex").settings[f"{BERGEN}.play"] is False


def test_the_table_names_real_conventions():
    ids = {row["names"] for row in spec.rows("formats/named") if "_" in row["names"]}
    assert ids <= CONVENTIONS.keys()


def test_a_name_deep_in_a_long_note_is_found():
    note = "We open light in third seat " * 5000 + "and play Kickback, but never Smolen"
    assert find_named({"slam.notes": note}).values == {"slam.kickback.play": True}
