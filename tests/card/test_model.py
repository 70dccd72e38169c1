import copy
import pickle

import pytest
from hypothesis import given

from bridgecard.card import FIELDS, Agreement, ConventionCard
from tests.card.strategies import quick, untidy_cards, valid_values

PUPPET = "notrump.stayman.puppet_1nt"


def card(data):
    return ConventionCard(data=data)


@pytest.mark.parametrize(
    ("path", "written", "meant"),
    [
        ("notrump.stayman.play", False, False),
        ("notrump.stayman.play", 1, None),
        ("notrump.stayman.play", "true", None),
        ("notrump.one_nt.range_min", 15.0, 15),
        ("notrump.one_nt.range_min", 25, 25),
        *[("notrump.one_nt.range_min", wrong, None) for wrong in ("15", 15.5, True, "", 26, 7, [15])],
        ("general.system", 21, None),
        ("major_openings.min_length_1st_2nd", 5, "5"),
        ("major_openings.min_length_1st_2nd", 6, None),
        ("competitive.vs_1nt_strong.system", " Multi-Landy", "multi_landy"),
        ("competitive.vs_1nt_strong.system", "HAMILTON", "cappelletti"),
        ("competitive.vs_1nt_strong.system", "Strong - Suction", "suction"),
    ],
)
def test_what_a_value_means(path, written, meant):
    value = FIELDS[path].normalise(written)
    assert (value, type(value)) == (meant, type(meant))


def test_unset_is_not_off():
    five = "major_openings.five_card_majors"
    assert card({}).on(five) and five not in card({}).settings
    assert ConventionCard.from_values({five: False}).settings == {five: False}


def test_the_later_of_two_paths_wins_unless_it_is_invalid():
    assert card({"notrump": {"stayman": {"puppet_1nt": True, "puppet": False}}}).get(PUPPET) is False
    assert card({"notrump": {"stayman": {"puppet": False, "puppet_1nt": True}}}).get(PUPPET) is True
    assert card({"notrump": {"stayman": {"puppet": True, "puppet_1nt": "no"}}}).get(PUPPET) is True


def test_a_value_is_edited_where_the_card_has_it():
    old = card({"notrump": {"stayman": {"puppet": True}}})
    assert old.with_values({PUPPET: False}).data == {"notrump": {"stayman": {"puppet": False}}}
    assert old.with_values({PUPPET: None}).data == {}
    assert old.get(PUPPET) is True


def test_unsetting_clears_both_paths():
    both = card({"notrump": {"stayman": {"puppet": True, "puppet_1nt": True, "skill_path": "x"}}})
    assert both.with_values({PUPPET: None}).data == {"notrump": {"stayman": {"skill_path": "x"}}}


def test_an_unknown_value_in_the_way_of_a_setting_is_kept():
    edited = card({"notrump": {"stayman": "of course"}}).with_values({PUPPET: True})
    assert edited.on(PUPPET)
    assert edited.data["_displaced"] == [{"path": "notrump.stayman", "value": "of course"}]


def test_choosing_one_of_a_group_unsets_the_others():
    aces = ConventionCard.from_values({"slam.blackwood.standard": True})
    assert aces.with_choices({"slam.blackwood.rkcb_1430": True}).settings == {
        "slam.blackwood.rkcb_1430": True,
        "slam.blackwood.queen_ask": True,
    }


def test_adding_agreements_keeps_the_list_and_skips_repeats():
    entries = [{"text": "Relay", "from": "notes.general"}, "malformed"]
    added = card({"other_agreements": entries}).with_agreements([Agreement("Relay"), Agreement("New")])
    assert added.data["other_agreements"] == [*entries, {"text": "New"}]


def test_an_export_does_not_share_the_cards_data():
    ours = ConventionCard.from_values({PUPPET: True})
    ours.export()["card_data"]["notrump"].clear()
    assert ours.data["notrump"] == {"stayman": {"puppet_1nt": True}}


def test_a_card_can_go_to_another_process():
    ours = ConventionCard.from_values({PUPPET: True}, "Ours")
    assert ours.settings and pickle.loads(pickle.dumps(ours)) == ours


@quick
@given(untidy_cards(), valid_values)
def test_an_edit_sets_what_it_says_and_nothing_else(before, values):
    original = copy.deepcopy(before.data)
    after = before.with_values(values)
    assert after.settings == {**before.settings, **values}
    assert before.data == original
    assert after.data.get("_raw") == original.get("_raw")
    displaced = tuple(entry["path"] for entry in after.data.get("_displaced", []))
    for path, value in before.unknown.items():
        assert after.unknown.get(path) == value or path.startswith(displaced)
