import json

import pytest
from hypothesis import given

import bridgecard
from bridgecard.card import ConventionCard
from bridgecard.card.check import check
from tests.card.strategies import quick, untidy_cards
from tests.shared import shared

MIN, MAX = "notrump.one_nt.range_min", "notrump.one_nt.range_max"
FLANNERY, TWO_DIAMONDS = "two_level.flannery.play", "two_level.two_diamonds.meaning"


def problems(values):
    return check(ConventionCard.from_values(values))


def test_the_sample_of_problems_gives_its_diagnostics():
    result = bridgecard.validate(shared("samples/card/problems.json").read_bytes())
    found = [{"severity": d["severity"], "path": d["path"]} for d in result["diagnostics"]]
    assert found == json.loads(shared("samples/card/problems.diagnostics.json").read_bytes())
    assert all(d["message"].startswith(d["path"]) for d in result["diagnostics"])


def test_what_is_no_setting_is_passed_over():
    data = {
        "schema_version": "1.0",
        "metadata": {"anything": 1},
        "bba_passthrough": {"A": 1},
        "notrump": {"_raw": {"a": 1}, "skill_path": "x", "one_nt": {"range_min": None}, "empty": {}},
    }
    assert check(ConventionCard(data=data)) == []


def test_an_invalid_value_at_an_older_path_is_only_an_error():
    (found,) = check(ConventionCard(data={"three_nt": {"range_min": 99}}))
    assert (found.severity, found.path, found.hint) == ("error", "three_nt.range_min", "3NT range: minimum")


def test_an_object_for_a_value_gives_unknown_paths():
    (found,) = problems({MIN: {"low": 15}})
    assert (found.severity, found.path) == ("warning", f"{MIN}.low")


@pytest.mark.parametrize(
    ("values", "severity", "path", "fix"),
    [
        ({MIN: "15"}, "error", MIN, {MIN: 15}),
        ({MIN: 40}, "error", MIN, {MIN: None}),
        ({FLANNERY: "yes"}, "error", FLANNERY, {FLANNERY: True}),
        ({TWO_DIAMONDS: "weeak"}, "error", TWO_DIAMONDS, {TWO_DIAMONDS: "weak"}),
        ({"general.system": 21}, "error", "general.system", {"general.system": "21"}),
        ({MIN: 17, MAX: 15}, "warning", MIN, {MIN: 15, MAX: 17}),
        ({MAX: 14}, "warning", MAX, None),
        (
            {FLANNERY: True, TWO_DIAMONDS: "weak"},
            "warning",
            FLANNERY,
            {TWO_DIAMONDS: "conventional", "two_level.two_diamonds.description": "Flannery: five ♥, four ♠"},
        ),
        (
            {"two_level.two_clubs.min_hcp": 15, "two_level.two_clubs.max_hcp": "11"},
            "warning",
            "two_level.two_clubs.min_hcp",
            {"two_level.two_clubs.min_hcp": 11, "two_level.two_clubs.max_hcp": "15"},
        ),
        (
            {"slam.blackwood.rkcb_0314": True, "slam.blackwood.rkcb_1430": True},
            "warning",
            "slam.blackwood.rkcb_1430",
            {"slam.blackwood.rkcb_0314": False},
        ),
        (
            {"other_agreements": [{"id": "bidding_conventions/bart"}, "Relay"]},
            "error",
            "other_agreements",
            {"other_agreements": [{"id": "bidding_conventions/bart", "text": "BART"}, {"text": "Relay"}]},
        ),
        (
            {"other_agreements": [{"id": "Last Train", "text": "x"}]},
            "warning",
            "other_agreements",
            {"other_agreements": [{"id": "bidding_conventions/last_train", "text": "x"}]},
        ),
        ({"other_agreements": [{"id": "mine/relay", "text": "x"}]}, "warning", "other_agreements", None),
    ],
)
def test_a_problem_and_its_fix(values, severity, path, fix):
    card = ConventionCard.from_values(values)
    (found,) = check(card)
    assert (found.severity, found.path, found.fix) == (severity, path, fix)
    assert fix is None or (found.fix_label and check(card.with_values(fix)) == [])


@pytest.mark.parametrize(
    "values",
    [
        {MIN: 15, MAX: 15},
        {FLANNERY: True, TWO_DIAMONDS: "conventional"},
        {FLANNERY: False, TWO_DIAMONDS: "weak"},
        {"notrump.minor_suit_stayman.play": True},
        {"other_agreements": [{"id": "example.com/ideas/relay", "text": "x"}, {"id": None, "text": ""}]},
    ],
)
def test_no_problem(values):
    assert problems(values) == []


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("notrump.staymen.play", "notrump.stayman.play"),
        ("no_trump.smolen.play", "notrump.smolen.play"),
        ("notrump.twoNt.puppet", "notrump.two_nt.puppet"),
        ("notrump.stayman", "notrump.stayman.play"),
        ("notrump.jacoby", "notrump.transfers.jacoby"),
        ("slam.smolen.play", "notrump.smolen.play"),
        ("major_openings.drury.reversed", "major_openings.drury.reverse"),
        ("notrump.mystery", None),
        ("other_conventions.our_gadget.play", None),
    ],
)
def test_a_near_miss_names_the_path_meant(written, meant):
    card = ConventionCard.from_values({written: True})
    (found,) = check(card)
    assert found.path == written
    if meant:
        assert meant in found.message
        fixed = card.with_values(found.fix)
        assert (fixed.settings, fixed.unknown) == ({meant: True}, {})
    else:
        assert "Did you mean" not in found.message


@quick
@given(untidy_cards())
def test_every_fix_removes_its_problem(card):
    for found in check(card):
        for fix in found.fixes:
            assert found not in check(card.with_values(fix.values))


@pytest.mark.parametrize(
    "rivals",
    [
        [{FLANNERY: True}, {TWO_DIAMONDS: "weak"}],
        [{"slam.blackwood.rkcb_1430": True}, {"slam.blackwood.rkcb_0314": True}],
    ],
)
def test_either_side_of_a_clash_can_be_kept(rivals):
    card = ConventionCard.from_values(rivals[0] | rivals[1])
    (found,) = check(card)
    fixed = [card.with_values(fix.values) for fix in found.fixes]
    kept = [rival for each in fixed for rival in rivals if rival.items() <= each.settings.items()]
    assert kept in (rivals, rivals[::-1])


def test_a_clash_with_one_of_the_other_agreements_is_settled_either_way():
    entries = [{"id": "bidding_conventions/muiderberg", "text": "Muiderberg"}, {"text": "Relay"}]
    card = ConventionCard.from_values({"two_level.two_hearts.meaning": "strong", "other_agreements": entries})
    (found,) = check(card)
    fixed = [card.with_values(fix.values) for fix in found.fixes]
    assert {
        (each.get("two_level.two_hearts.meaning"), *(kept.text for kept in each.agreements)) for each in fixed
    } == {
        ("strong", "Relay"),
        ("weak", "Muiderberg", "Relay"),
    }


def test_a_whole_range_in_one_box_is_mended_into_both():
    card = ConventionCard.from_values({"notrump.one_nt.range_min": "12-14"})
    (found,) = check(card)
    assert found.fix_label == "Change to 12–14"
    assert list(card.with_values(found.fix).settings.values()) == [12, 14]
