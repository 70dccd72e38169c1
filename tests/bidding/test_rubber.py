"""Bidding at rubber with a part-score on."""

from functools import cache
from random import Random

import pytest

from bridgecard import Robot, Scoring
from bridgecard.game import SUITS, Auction, Call, Deal


@cache
def robot(card, ours, theirs=0):
    return Robot(card, scoring=Scoring("rubber", ours, theirs))


@pytest.mark.parametrize(
    ("card", "on", "hand", "auction", "call"),
    [
        ("sayc", 60, "KJ73.A84.Q952.J3", "1S P", "2S"),  # not a limit raise
        ("two-over-one", 60, "KJ73.A84.KQ52.73", "1S P", "2S"),  # nor Jacoby 2NT
        ("sayc", 60, "KJ873.4.Q9852.73", "1S P", "2S"),  # nor a pre-emptive game
        ("sayc", 30, "KJ73.A84.KQ52.73", "1S P", "3S"),
        ("sayc", 60, "AQ952.AK4.KJ3.73", "1S P 2S P", "P"),
        ("sayc", 30, "AQ952.AK4.KJ3.73", "1S P 2S P", "3S"),
        ("sayc", 60, "KJ73.A84.Q952.Q3", "1NT P", "P"),
        ("sayc", 40, "KJ7.A84.Q952.Q32", "1NT P", "2NT"),
        ("sayc", 60, "KJ8732.84.952.73", "1NT P", "2H"),  # the safer game
        ("sayc", 60, "KJ8732.A4.K52.73", "1NT P 2H P 2S P", "P"),
        ("two-over-one", 60, "AQ952.K4.K83.J73", "1S P 2C P", "P"),  # no longer forcing
        ("sayc", 60, "AQ952.KJ84.K83.7", "1S P 2C P", "2H"),
        ("two-over-one", 60, "AQ952.K4.K83.J73", "1S P 1NT P", "P"),
        ("sayc", 40, "A9852.KQ4.JT8.Q7", "1D P 1S P 2D P", "3D"),  # one more is game
        ("sayc", 60, "Q8.43.KT54.AKQ65", "P P 1C X 1H P", "2C"),
        ("sayc", 60, "AK865.KQT43..JT7", "1D P 1S P 1NT P", "2H"),  # no jump shift without slam interest
        ("sayc", 60, "KJ7.AK4.KQ52.J32", "1S P", "3S"),  # past game, for slam
        ("sayc", 60, "AQ952.K84.K83.73", "1S P 3S P", "P"),
        ("sayc", 60, "KJ7.AK4.KQ52.932", "1NT P", "2NT"),
        ("sayc", 60, "AQ5.Q83.AJ3.Q874", "1NT P 2NT P", "P"),
        ("sayc", 60, "AQ5.Q83.AJ3.AT74", "1NT P 2NT P", "6NT"),
        ("sayc", 60, "AQ5.3.AK853.KJ72", "1NT P", "2NT"),  # a singleton is no reason to miss slam
        ("sayc", 40, "J73.985.K6.AKQ83", "P 1H X P", "2H"),  # 2♣ could be passed, and is not game
        ("sayc", 60, "J73.985.K6.AKQ83", "P 1H X P", "2C"),
        ("sayc", 20, "T9.AJT5.J986.KQ4", "1D 1H 2NT P 3S P", "3NT"),
        ("sayc", 60, "K953.K854.AQJ75.", "P P 1D P 2C P", "2D"),
    ],
)
def test_no_higher_than_game_needs(card, on, hand, auction, call):
    assert robot(card, on).call(hand, auction).call == call


@pytest.mark.parametrize("card", ["sayc", "two-over-one", "acol"])
@pytest.mark.parametrize(
    ("auction", "forcing"),
    [("1S P 2C", False), ("1S P 3C", True), ("2C", True), ("2C P 2D P 2S", True), ("1H P 1S P 3C", True)],
)
def test_jump_shifts_and_two_clubs_still_force(card, auction, forcing):
    assert robot(card, 60).explain(auction)[-1].forcing is forcing


def test_a_bid_that_shows_a_stopper_is_not_passed_as_game():
    assert robot("sayc", 20).explain("1D P 1NT P 3D P 3H")[-1].forcing


def test_a_slam_try_is_accepted_and_the_slam_reached():
    hands, calls = ("AQ9542.Q42.AJ.A2", "KJ7.AK5.KQ52.J32"), []
    while calls[-2:] != ["P", "P"]:
        calls += [robot("sayc", 60).call(hands[len(calls) // 2 % 2], calls).call, "P"]
    assert (calls[2], calls[-4][0] in "67") == ("3S", True), calls


def test_the_explanations_name_the_score():
    texts = [meaning.text for meaning in robot("sayc", 60).explain("1S P 2S P 3S P P")]
    assert "enough for game with 60 on" in texts[2]
    assert "Invites slam" in texts[4]
    assert "already game with 60 on" in texts[6]


def test_a_defender_knows_what_their_part_score_means():
    assert "game with their 60 on" in robot("sayc", 60).explain("1S 2H 2S P P P")[-1].text


def test_a_raise_to_the_score_gives_its_usual_range():
    assert "3+ spades, usually" in robot("sayc", 60).explain("1S 2H 2S")[-1].text


def test_their_part_score_is_not_ours():
    hand = "KJ73.A84.Q952.J3"
    assert robot("sayc", 0, 60).call(hand, "1S P").call == "3S"
    assert robot("sayc", 0, 60).call(hand, "1S P", dealer="E").call == "2S"


@pytest.mark.parametrize(("card", "ours", "theirs"), [("two-over-one", 60, 40), ("acol", 30, 90)])
def test_every_call_fits_its_explanation(card, ours, theirs):
    for seed in range(12):
        deal, auction = Deal.random(Random(seed)), Auction()
        while not auction.is_over:
            hand = deal[auction.turn]
            meaning = robot(card, ours, theirs).call(str(hand), str(auction))
            held = [
                (hand.hcp, meaning.hcp),
                *((hand.lengths[suit], meaning.lengths[str(suit)]) for suit in SUITS),
            ]
            assert all(low <= count <= high for count, (low, high) in held), (str(deal), str(auction))
            auction = auction.after(Call.parse(meaning.call))
