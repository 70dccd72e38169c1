"""Text on the card, coverage, alerts, and the robots as scripts call them."""

import re
from pathlib import Path

import pytest

import bridgecard
from bridgecard import Robot
from bridgecard.bidding.coverage import read_by_the_rules
from bridgecard.bidding.engine.language.settings import SETTINGS
from bridgecard.bidding.text_readings import SYSTEM_TEXT, readings, with_verdict
from bridgecard.card import FIELDS, ConventionCard, spec, stock
from bridgecard.cli import main
from bridgecard.page import bidding as page
from tests.shared import shared

SEVENTEEN = "AKJ52.KQ4.A72.83"


def saying(text, **more):
    return ConventionCard.from_values({"general.system": text, **more})


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("Precision", "precision"),
        ("2/1 with a strong club", "precision"),
        ("Benji ACOL", "acol"),
        ("WJ2005", "polish_club"),
        ("Std. American", "sayc"),
        ("2/1 GF; CRASH vs Precision", "two_over_one"),
        ("SAYC with Precision 2♦", "sayc"),
    ],
)
def test_the_systems_name_is_read(text, category):
    assert readings(saying(text))[0].values["general.system_category"] == category


def test_a_card_that_says_precision_is_bid_so_until_the_reading_is_rejected():
    card = saying("Precision")
    assert Robot(card).call(SEVENTEEN, "").call == "1C"
    assert "Precision" in Robot(card).diagnostics[0]["message"]
    rejected = with_verdict(card, "general.system", False)
    assert Robot(rejected).call(SEVENTEEN, "").call != "1C"
    assert bridgecard.coverage(rejected)["unread_text"] == ["general.system"]


def test_text_that_contradicts_the_category_is_reported():
    (warning,) = Robot(saying("Precision", **{"general.system_category": "two_over_one"})).diagnostics
    assert warning["severity"] == "warning" and "taken as 2/1 Game Force" in warning["message"]


def test_a_named_system_brings_only_what_the_card_leaves_unsaid():
    weak = "KJ4.AQ7.K952.863"
    assert Robot(saying("Acol")).call(weak, "").call == "1NT"
    strong = saying("Acol", **{"notrump.one_nt.range_min": 15, "notrump.one_nt.range_max": 17})
    assert Robot(strong).call(weak, "").call == "1D"


def test_coverage_sorts_what_is_on():
    values = {
        "notrump.smolen.play": True,
        "notrump.stayman.garbage": False,
        "vs_to_double.redouble.conv": True,
        "doubles.negative.through": "thru 3♠",
        "notes.general": "We like to bid",
    }
    assert bridgecard.coverage(ConventionCard.from_values(values)) == {
        "played": ["notrump.smolen.play"],
        "not_played": ["vs_to_double.redouble.conv"],
        "unread_text": ["notes.general"],
    }


def test_every_bidding_field_is_read_or_has_a_reason():
    bidding = {path for path in FIELDS if not path.startswith(("leads.", "carding.", "general.pair."))}
    # Of these notes only the name of a convention is read; any other text there needs the reason.
    partly_read = {"slam.notes", "notrump.notes", "notrump.two_nt.notes"}
    partly_read |= {"vs_preempts.notes", "vs_preempts.conv_takeout"}
    assert partly_read <= read_by_the_rules() - {*SETTINGS}
    assert bidding - {*read_by_the_rules(), SYSTEM_TEXT} | partly_read == set(spec.load("not_played"))


def test_the_manual_gives_those_reasons():
    manual = (Path(__file__).parents[2] / "docs/robots.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\| (`.*`) \| (.*) \|$", manual.partition("## Fields not played")[2])
    listed = {path: reason for paths, reason in rows for path in re.findall("`(.*?)`", paths)}
    assert listed == spec.load("not_played")


@pytest.mark.parametrize(
    ("format", "path"), [("bbo", ("fields", "approach")), ("bridgodex", ("overview", "general_approach"))]
)
def test_an_imported_card_that_says_precision_opens_a_strong_club(format, path):
    def name_the_system(node):
        if isinstance(node, dict) and path[0] in node:
            node[path[0]][path[1]] = "Precision"
        elif isinstance(node, dict | list):
            for child in node.values() if isinstance(node, dict) else node:
                name_the_system(child)

    file = bridgecard.run(saying("Ours"), {"to": format})["output"]
    name_the_system(file)
    card = bridgecard.load_card(file)
    assert "general.system_category" not in card.settings
    assert Robot(card).call(SEVENTEEN, "").call == "1C"
    assert Robot(card).call("KJ4.AQ7.K9.86532", "").call == "1NT"


def test_notrump_ranges_by_vulnerability_on_a_real_card():
    card = bridgecard.load_card(shared("samples/card/older-paths-export.json").read_bytes())
    stated = [
        tuple(card.settings[f"notrump.{which}.range_{end}"] for end in ("min", "max"))
        for which in ("one_nt", "one_nt_alt")
    ]
    assert stated[0] != stated[1]
    assert [Robot(card).explain("1NT", vul=vul)[0].hcp for vul in ("NS", "EW")] == stated


def test_a_double_is_negative_through_the_bid_that_the_text_names():
    robot = Robot(shared("samples/bbo/quirks.json").read_bytes())
    assert "egative" in robot.explain("1D 3S X")[-1].text
    assert "egative" not in robot.explain("1D 4H X")[-1].text


@pytest.mark.parametrize(
    ("path", "text", "meanings"),
    [
        (
            "notrump.three_nt.one_suit_desc",
            "AKQ, no outside A or K",
            ["Gambling 3NT; a solid minor with no ace or king outside"],
        ),
        ("two_level.two_clubs.max_hcp", "24+", []),
        ("two_level.two_clubs.max_hcp", "16", ["at most 16 HCP"]),
    ],
)
def test_text_is_not_read_as_its_opposite(path, text, meanings):
    assert [found.meaning for found in readings(ConventionCard.from_values({path: text}))] == meanings


JUMP_SHIFT = "competitive.jump_shift_after_overcall"
WALSH, KOKISH = "minor_openings.walsh.play", "two_level.two_clubs.kokish"
CLUB_LENGTH, DIAMOND_LENGTH = (f"minor_openings.one_{suit}.min_length" for suit in ("club", "diamond"))
NOT_PLAYED = {
    **dict.fromkeys(("Acol", "BBA-21GF", "BBA-Sayc", "GIB-BBO", "LIA-21GF", "WBridge5-Sayc"), (JUMP_SHIFT,)),
    "Dutch": (DIAMOND_LENGTH, "other_conventions.fourth_suit_forcing.one_round", "slam.king_ask.five_nt"),
    "Meckwell": (JUMP_SHIFT, WALSH, KOKISH),
    "QPlus-21GF": (KOKISH,),
    "WJ": (JUMP_SHIFT, DIAMOND_LENGTH, WALSH, KOKISH),
    "bw-standard": (
        "carding.special_carding",
        "major_openings.min_length_3rd_4th",
        CLUB_LENGTH,
        DIAMOND_LENGTH,
    ),
    "club-card": ("two_level.two_diamonds.meaning",),
    "dense": ("slam.gerber.directly_over_nt",),
}
"""All but the carding are overruled by the rest of the card, or have no place on it."""


def test_real_cards_are_played_almost_whole():
    samples = shared("samples")
    names = ("bbo/club-card.json", "bridgodex/dense.json", "swan/bw-standard.json", "card/starter-bare.json")
    for path in (*samples.glob("bbsa/*.bbsa"), *(samples / name for name in names)):
        found = bridgecard.coverage(path.read_bytes())
        assert tuple(found["not_played"]) == NOT_PLAYED.get(path.stem, ()), path.name
        assert len(found["played"]) > 50, path.name


def test_each_side_is_read_by_its_own_card():
    robot = Robot("sayc", their_card="acol")
    assert (robot.explain("1NT")[0].hcp, robot.explain("1NT P")[0].hcp) == ((12, 14), (15, 17))


def test_a_card_with_errors_still_bids_and_names_them():
    card = {"notrump": {"one_nt": {"range_min": "lots"}}}
    answer = page.bid(card, {"hand": "KJ4.AQ7.K952.QT3", "auction": ""})
    assert (answer["ok"], answer["output"]["call"]) == (False, "1NT")
    assert answer["diagnostics"][0]["path"] == "notrump.one_nt.range_min"


@pytest.mark.parametrize(
    ("params", "cause"),
    [
        ({}, "hand is missing"),
        ({"hand": "AK.2.3.4"}, "5 cards"),
        ({"hand": SEVENTEEN, "auction": "1S 1C"}, "illegal"),
    ],
)
def test_the_page_gets_a_diagnostic_for_bad_input(params, cause):
    answer = page.bid(stock.stock_card("sayc").export(), params)
    assert not answer["ok"] and cause in answer["diagnostics"][0]["message"]


def test_the_bid_command_writes_explained_auctions(tmp_path, capsysbinary):
    deals = tmp_path / "deals.pbn"
    deals.write_text(
        '[Dealer "N"]\n[Deal "N:KJ4.AQ7.K952.QT3 T98.T98.T87.J987 AQ2.K32.QJ3.6542 7653.J654.A64.AK"]\n'
    )
    assert main(["bid", str(deals), "--ns", "sayc"]) == 0
    (board,) = bridgecard.read_deals(capsysbinary.readouterr().out).boards
    assert str(board.auction) == "1NT P 3NT P P P"
    assert "15–17 HCP" in board.notes[0].text


@pytest.mark.parametrize("name", stock.NAMES)
def test_a_stock_card_asks_for_no_reading_to_be_confirmed(name):
    assert readings(stock.stock_card(name)) == []


def test_a_note_that_gives_way_to_a_box_is_not_counted_as_played():
    note = {"competitive.notes": "Landy"}
    assert [found.path for found in readings(ConventionCard.from_values(note))] == [*note]
    card = stock.stock_card("two-over-one").with_values(note)
    assert (readings(card), bridgecard.coverage(card)["unread_text"]) == ([], [*note])


def test_words_that_were_not_read_are_named():
    path, sayc = "two_level.two_diamonds.description", stock.stock_card("sayc")
    assert bridgecard.coverage(sayc.with_values({path: "Weak with both majors"}))["unread_text"] == [path]
    (found,) = readings(sayc.with_values({path: "Flannery, seldom void"}))
    assert found.meaning == "Flannery 2♦ (not read: seldom void)"


def test_weak_twos_in_the_majors_that_the_multi_takes_over_are_named():
    hearts = "two_level.two_hearts"
    card = stock.stock_card("two-over-one").with_choices({"two_level.two_diamonds.multi": True})
    assert bridgecard.coverage(card)["not_played"] == [f"{hearts}.meaning", "two_level.two_spades.meaning"]
    assert f"{hearts}.meaning" in bridgecard.coverage(card.with_choices({f"{hearts}.max_hcp": 12}))["played"]
