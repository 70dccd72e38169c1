from io import BytesIO

import pytest
from pypdf import PdfReader

import bridgecard
from bridgecard import Robot, define_call, own_calls

WEAK_SPADES = {
    "text": "Six spades, weak",
    "hcp": (5, 8),
    "lengths": {"S": (6, 6)},
    "forcing": True,
    "alert": True,
}
HAND = "KQJ852.73.942.85"


@pytest.fixture(scope="module")
def card():
    return define_call("two-over-one", "1C P", "2D", **WEAK_SPADES)


def test_it_is_bid_explained_and_answered(card):
    robot = Robot(card)
    meaning = robot.call(HAND, "1C P")
    assert (meaning.call, meaning.alert, meaning.forcing) == ("2D", True, True)
    assert (meaning.hcp, meaning.lengths["S"]) == ((5, 8), (6, 6))
    assert meaning.text.startswith("Six spades, weak.")
    assert meaning.convention == "bridgecard.example/own/1c-p-2d"
    assert robot.call("A7.K85.Q73.KJ642", "1C P 2D P").call == "2S"
    assert robot.call("A73.AK8.A7.KQJ64", "1C P 2D P").call == "4S"
    assert robot.call(HAND, "1C P 2D X P P").call == "2S"


def test_it_applies_in_any_seat_but_not_over_interference(card):
    assert Robot(card).call(HAND, "P 1C P").call == "2D"
    assert Robot(card).call(HAND, "1C 1H").convention != "bridgecard.example/own/1c-p-2d"


def test_it_is_kept_in_words_and_travels_in_a_link(card):
    entry = card["card_data"]["other_agreements"][-1]
    assert entry["text"] == "1♣ 2♦: Six spades, weak (5–8 HCP, 6 spades, forcing, alerted)"
    assert bridgecard.validate(card)["diagnostics"] == []
    assert Robot(bridgecard.run(card, {"to": "link"})["output"]).call(HAND, "1C P").call == "2D"


def test_defining_a_call_again_replaces_it(card):
    again = define_call(card, "1C P", "2D", text="Six hearts", hcp=(5, 8), lengths={"H": (6, 6)})
    assert [each["text"] for each in own_calls(again)] == ["Six hearts"]


def test_the_user_hears_what_is_displaced_and_what_clashes(card):
    card = define_call(card, "1C P", "2H", text="Long spades", hcp=(0, 8), lengths={"S": (6, 7)})
    card = define_call(card, "1NT P", "2C", text="Natural", lengths={"C": (6, 13)}, hcp=(0, 7))
    first, _, stayman = own_calls(card)
    assert first["clashes"] == ["1♣ 2♥ and 1♣ 2♦ fit some of the same hands. With those the robots bid 2♦."]
    assert stayman["displaces"].startswith("Stayman")
    assert Robot(card).call("AQ72.KJ4.K83.QJ4", "1NT P 2C P").call == "P"


def test_a_natural_call_with_a_new_range_keeps_its_continuations():
    robot = Robot(define_call("two-over-one", "", "1NT", text="Mini", hcp=(10, 12), balanced=True))
    assert robot.call("KJ4.Q73.K952.QT3", "").call == "1NT"
    assert robot.call("AQJ32.K4.Q3.KJ54", "1NT P").call == "2H"


def test_a_contested_call():
    card = define_call(
        "sayc", "1S 2H", "2NT", text="Good raise", hcp=(10, 37), lengths={"S": (4, 13)}, forcing=True
    )
    assert Robot(card).call("KJ42.73.AQ52.K83", "1S 2H").call == "2NT"
    assert Robot(card).call("AQ753.852.K8.QJ4", "1S 2H 2NT P").call in ("3S", "4S")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"call": "1C"}, "not higher"),
        ({"hcp": (9, 5)}, "the lower first"),
        ({"lengths": {"S": (7, 7), "H": (7, 7)}}, "No hand of thirteen cards"),
        ({"lengths": {"X": (1, 2)}}, "not a suit"),
        ({"text": " "}, "Say in words"),
    ],
)
def test_a_bad_definition_is_refused_by_name(change, cause):
    with pytest.raises(ValueError, match=cause):
        define_call("sayc", **{"auction": "1C P", "call": "2D", **WEAK_SPADES, **change})


def test_a_damaged_rule_is_kept_and_named_but_not_played(card):
    entry = {**card["card_data"]["other_agreements"][-1]}
    entry["rule"] = {**entry["rule"], "hcp": "__import__('os')"}
    robot = Robot({**card["card_data"], "other_agreements": [entry]})
    assert robot.call(HAND, "1C P").call != "2D"
    assert "not played" in robot.diagnostics[0]["message"]


@pytest.mark.parametrize("to", ["pdf-classic", "pdf-new", "pdf-drawn"])
def test_it_prints_and_travels_in_a_pdf(card, to):
    pdf = bridgecard.run(card, {"to": to})["output"]
    printed = " ".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages)
    assert "Six spades, weak" in " ".join(printed.split())
    assert Robot(pdf).call(HAND, "1C P").call == "2D"
