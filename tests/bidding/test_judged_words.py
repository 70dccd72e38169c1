"""The words of notes that need the auction: what is enough, points with shape, and what follows a call."""

from functools import cache

import pytest

import bridgecard

NOTES = """
2D = 11-15 HCP, 5=!h, 4=!s, artificial
  4H = "Game is enough": 3+!h, enough for game in !h, not enough to try for slam in !h, to play
  3H = 3+!h, 9+ HCP, enough to invite in !h, not enough for game in !h, invitational

2D-(overcall)-
3S = 4+!s, 6-9 HCP, not as a jump
X = for penalties, 9+ HCP, tricks in their suit

1S-
2C = 4+!s, 8-11 HCP, 11+ points counting shortness, artificial
  4S = 5+!s, 11+ HCP, 16+ points counting shape


2H = 22-23 HCP, balanced, artificial
  2S = relay
    2N = 22-23 HCP, balanced, as after a 2NT opening
"""


@cache
def card():
    return bridgecard.with_notes("sayc", NOTES)


@cache
def robot():
    return bridgecard.Robot(card(), "sayc")


@pytest.mark.parametrize(
    ("auction", "call", "with_this", "not_with_this"),
    [
        ("2D P", "4H", "K4.KJ84.AQ63.742", "84.J84.Q963.7642"),
        ("2D P", "4H", "K4.KJ84.AQ63.742", "AK.KQJ4.AK63.A42"),
        ("2D P", "3H", "K43.J84.KQ63.Q42", "K4.KJ84.AQ63.742"),
        ("2D 3C", "X", "K4.84.A963.KJ942", "K42.84.AKJ963.42"),
        ("1S P", "2C", "K842.5.KQ63.7642", "K842.53.KQ6.7642"),
        ("1S P 2C P", "4S", "AQJ742.5.KQ63.J2", "AQJ74.53.KQ6.J32"),
    ],
)
def test_the_words_choose_the_hands(auction, call, with_this, not_with_this):
    assert robot().call(with_this, auction).call == call
    assert robot().call(not_with_this, auction).call != call


def test_a_line_that_is_not_for_a_jump_holds_only_at_the_cheapest_level():
    assert "6-9 HCP" in robot().explain("2D 3C 3S P")[-2].text
    assert "6-9 HCP" not in robot().explain("2D 2H 3S P")[-2].text


def test_the_table_is_told_what_is_in_quotation_marks():
    text = robot().explain("2D P 4H P")[-2].text
    assert text.startswith("Game is enough.") and "slam" not in text


def test_an_auction_goes_on_as_another_does():
    assert robot().call("KJ842.53.963.742", "2H P 2S P 2NT P").call == "3H"


def test_the_report_says_what_was_read():
    line = next(each for each in bridgecard.notes_report(card()) if each["call"] == "4H")
    assert line["reading"] == (
        "3+ hearts, enough for game in hearts, not enough to try for slam in hearts, sign-off"
    )
    assert {each["status"] for each in bridgecard.notes_report(card())} == {"read"}
