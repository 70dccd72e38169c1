"""The robots play a pair's system notes."""

from functools import cache

import pytest

import bridgecard
from bridgecard.card import CardError

NOTES = """#+TITLE: Tuesday club

1C = 16+ HCP, artificial
  1D = 0-7 HCP, artificial
  1H = 8+ HCP, 5+!h, GF
  1N = 8-13 HCP, balanced, GF
1D = 11-15 HCP, 2+!d
1M = 11-15 HCP, 5+#
1N = 13-15 HCP, balanced
  2C = Stayman
  2D = transfer to !h
  2H = transfer to !s
  3C = Zebra crossing
2C = 11-15 HCP, 6+!c
2D = 5-10 HCP, 6+!h or 6+!s, artificial
2D = 22-23 HCP, balanced, artificial
  2H = P/C
2H = 5-10 HCP, 5+!h, 4+!s

1N-(2C) = system on

(1S)-
1N = 15-18 HCP, balanced, stopper in !s
"""


@cache
def robot(notes=NOTES, stock=None):
    return bridgecard.Robot(bridgecard.with_notes(stock, notes), "two-over-one")


@pytest.mark.parametrize(
    ("hand", "auction", "call"),
    [
        ("AK3.AQ62.K92.Q65", "", "1C"),
        ("AK3.QJ62.K92.J65", "", "1NT"),  # the narrower of 1♦ and 1NT
        ("AQJ32.KJ762.9.J6", "", "1S"),  # the higher of two fives
        ("AQJ32.KJ7642.9.J", "", "1H"),
        ("KQJ432.762.92.65", "", "2D"),
        ("AKQ.AQ62.KQ2.Q65", "", "2D"),  # its second meaning
        ("Q432.KQ762.92.65", "", "2H"),
        ("8432.762.Q92.J65", "", "P"),
        ("8432.762.Q92.J65", "1C P", "1D"),
        ("843.KQ762.A92.65", "1C P", "1H"),
        ("KJ43.Q762.AQ2.65", "1NT P", "2C"),
        ("AK3.QJ62.K92.J65", "1NT P 2C P", "2H"),  # the name brings its answers
        ("J8432.762.Q92.65", "1NT P", "2H"),
        ("AK3.QJ62.K92.J65", "1NT P 2H P", "2S"),
        ("J8432.762.Q92.65", "1NT 2C", "2H"),  # system on
        ("J8432.762.Q92.65", "1NT P 2H P 2S P", "P"),
        ("KJ4.Q76.AQ52.J65", "1NT P", "3NT"),  # where the notes end
        ("843.J8762.Q92.65", "1S 1NT P", "2D"),  # a notrump overcall is answered as the opening is
        ("K43.Q62.9532.J65", "2D P", "2H"),
        ("KQJ432.762.92.65", "2D P 2H P", "2S"),
        ("762.KQJ432.92.65", "2D P 2H P", "P"),
    ],
)
def test_the_call_is_the_pairs(hand, auction, call):
    assert robot().call(hand, auction).call == call


def test_a_line_that_was_not_read_explains_its_call_but_is_never_chosen():
    assert robot().explain("1NT P 3C P")[2].text.startswith("Zebra crossing")
    for hand in ("43.62.952.KQJ765", "A3.62.K52.KQJ765", "AK3.A62.K52.KQJ7"):
        assert robot().call(hand, "1NT P").call != "3C"


def test_a_named_convention_is_played_though_the_card_has_not_ticked_it():
    ogust = robot("2H-\n2N = Ogust\n", "sayc")
    assert ogust.call("762.AQJ432.K2.65", "2H P 2NT P").call == "3S"
    assert bridgecard.Robot("sayc").call("762.AQJ432.K2.65", "2H P 2NT P").call != "3S"


@pytest.mark.parametrize(
    ("hand", "auction", "call"),
    [
        ("AKQJ75.AK3.K2.32", "", "2S"),  # nine tricks
        ("KQJ975.Q83.72.32", "", "P"),
        ("8432.762.Q92.J65", "2S P", "2NT"),
    ],
)
def test_a_two_bid_with_eight_playing_tricks_is_an_acol_two(hand, auction, call):
    assert robot("2S = 8 playing tricks\n").call(hand, auction).call == call


@pytest.mark.parametrize("auction", ["", "P P P"])
@pytest.mark.parametrize(("hand", "call"), [("AKT52.AQT5.T8.AK", "1S"), ("AK7.KQ73.KQ987.K", "1D")])
def test_a_good_hand_that_falls_between_the_lines_is_opened(hand, auction, call):
    notes = "".join(f"1{suit} = 11-19 HCP, 4+#\n" for suit in "CDHS") + "2C = 23+ HCP, artificial\n"
    assert robot(notes).call(hand, auction).call == call


def test_the_pair_can_overrule_the_robots_preference():
    notes = "1H = 11-19 HCP, 5+!h{}\n1N = 15-17 HCP, balanced\n"
    calls = [robot(notes.format(words)).call("AQ3.KQJ62.K92.65", "").call for words in ("", ", first choice")]
    assert calls == ["1NT", "1H"]


def test_notes_alone_make_a_card_with_what_they_imply():
    result = bridgecard.run(NOTES)
    card = bridgecard.load_card(result["output"])
    assert (result["ok"], result["from"], result["name"]) == (True, "bml", "Tuesday club")
    assert card.get("general.system_category") == "precision"
    assert (card.get("notrump.one_nt.range_min"), card.get("notrump.one_nt.range_max")) == (13, 15)


def test_the_report_says_how_each_line_was_read():
    report = {(each["auction"], each["call"]): each for each in bridgecard.notes_report(NOTES)}
    assert report["1NT P", "3C"]["status"] == "unread"
    assert report["", "2C"] | {"file": ""} == {
        "file": "",
        "line": 14,
        "auction": "",
        "call": "2C",
        "text": "11-15 HCP, 6+♣",
        "reading": "11–15 HCP, 6+ clubs",
        "unread": [],
        "status": "read",
    }


@pytest.mark.parametrize("to", ["card", "link", "short-link", "pdf-drawn", "bml"])
def test_notes_travel_with_the_card(to):
    def meanings(card):
        return sorted(
            (each["auction"], each["call"], each["reading"]) for each in bridgecard.notes_report(card)
        )

    card = bridgecard.with_notes("sayc", NOTES)
    assert meanings(bridgecard.run(card, {"to": to})["output"]) == meanings(card)


def test_a_format_that_cannot_hold_them_says_so():
    told = bridgecard.run(bridgecard.with_notes("sayc", NOTES), {"to": "bbsa"})["diagnostics"]
    assert any("cannot hold the system notes" in each["message"] for each in told)


def test_changed_notes_are_a_difference():
    cards = [bridgecard.with_notes("sayc", NOTES.replace("13-15", points)) for points in ("13-15", "14-16")]
    assert len(bridgecard.compare(*cards)) == 1


def test_notes_from_a_later_release_are_not_overwritten():
    card = bridgecard.with_notes("sayc", NOTES)
    card["card_data"]["other_agreements"][-1]["notes"]["version"] = 2
    assert bridgecard.notes_report(card) == []
    with pytest.raises(CardError, match="later release"):
        bridgecard.with_notes(card, NOTES)
