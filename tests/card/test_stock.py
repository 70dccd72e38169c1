import pytest

from bridgecard.card import FIELDS, CardError, stock
from bridgecard.card.check import check

SYSTEMS = FIELDS["general.system_category"].options


@pytest.mark.parametrize(
    ("name", "category", "notrump", "majors", "strong_opening"),
    [
        ("two-over-one", "two_over_one", (15, 17), "5", "2c"),
        ("sayc", "sayc", (15, 17), "5", "2c"),
        ("acol", "acol", (12, 14), "4", "2c"),
        ("benji-acol", "acol", (12, 14), "4", "2c"),
        ("standard-english", "acol", (12, 14), "4", "2c"),
        ("five-card-weak-notrump", "acol", (12, 14), "5", "2c"),
        ("french-standard", "sayc", (15, 17), "5", "2c"),
        ("precision", "precision", (13, 15), "5", "1c"),
        ("polish-club", "polish_club", (15, 17), "5", "1c"),
        ("beginner", "sayc", (15, 17), "5", "2c"),
    ],
)
def test_a_stock_card_is_its_system_and_is_complete(name, category, notrump, majors, strong_opening):
    settings = stock.stock_card(name).settings
    assert settings["general.system_category"] == category
    assert (settings["notrump.one_nt.range_min"], settings["notrump.one_nt.range_max"]) == notrump
    assert settings["major_openings.min_length_1st_2nd"] == majors
    assert settings[f"general.forcing_opening_{strong_opening}"]
    assert all(path in settings for path in FIELDS if ".lead_choice_" in path)
    assert set(stock.answers_of(stock.stock_card(name))) >= {"notrump", "keycards"}


@pytest.mark.parametrize("name", stock.NAMES)
def test_a_stock_card_has_no_problems_however_it_is_tailored(name):
    card = stock.stock_card(name)
    assert check(card) == []
    for id, question in stock.questions().items():
        for answer in question.get("answers", ()):
            tailored = stock.tailor(card, {id: answer})
            assert check(tailored) == []
            assert stock.answers_of(tailored)[id] == answer


def test_tailoring():
    answers = {"names": " Pat & Sam ", "notrump": "12-14", "keycards": "0314", "carding": ""}
    card = stock.tailor(stock.stock_card("sayc"), answers)
    assert card.partner_names == "Pat & Sam"
    assert (card.get("notrump.one_nt.range_max"), card.get("general.nt_open_style")) == (14, "weak")
    assert card.on("slam.blackwood.rkcb_0314") and not card.on("slam.blackwood.standard")
    assert card.on("carding.suits.standard_attitude")


def test_a_change_to_acol_offers_a_weak_notrump_and_four_card_majors():
    offer = stock.usual_settings("acol", stock.stock_card("sayc"))
    assert (offer["notrump.one_nt.range_min"], offer["notrump.one_nt.range_max"]) == (12, 14)
    assert offer["major_openings.five_card_majors"] is False
    assert "general.forcing_opening_2c" not in offer


@pytest.mark.parametrize("category", SYSTEMS)
def test_a_change_of_system_leaves_a_sound_card(category):
    for name in ("two-over-one", "acol", "precision", "polish-club"):
        card = stock.stock_card(name)
        changed = card.with_values(stock.usual_settings(category, card))
        assert changed.get("general.system_category") == category
        assert check(changed) == []
        assert stock.usual_settings(category, changed) == {}


def test_a_change_of_system_keeps_the_partnerships_own_two_diamonds():
    flannery = {"two_level.flannery.play": True, "two_level.two_diamonds.meaning": "conventional"}
    offer = stock.usual_settings("acol", stock.stock_card("sayc").with_values(flannery))
    assert not [path for path in offer if "two_diamonds" in path]


def test_an_unknown_stock_card_lists_the_known():
    with pytest.raises(CardError, match="sayc"):
        stock.stock_card("../fields")
