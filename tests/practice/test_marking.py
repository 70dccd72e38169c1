"""How Practice marks a call. The marks expected are model-labelled."""

from functools import cache
from random import Random

import pytest

from bridgecard.card import stock
from bridgecard.game import Auction, Board, Call, Deal, Hand, Seat
from bridgecard.page import practice
from bridgecard.practice.quiz import Bidders
from bridgecard.table.review import departures
from bridgecard.table.robots import Robots
from bridgecard.table.stored import board_to_json


@cache
def bidders():
    return Bidders(stock.stock_card("sayc"))


def board(hand, auction, seed=0):
    calls = Auction.parse(auction).calls
    deal = Deal.of({Seat.SOUTH: Hand.parse(hand)}, Random(seed))
    return Board(deal, Auction(Seat.SOUTH.after(-len(calls)), calls))


def feedback(hand, auction, call, seed=0):
    return bidders().feedback(board(hand, auction, seed), Call.parse(call))


def drilled(topic, hand, auction, call):
    return practice.consider(board_to_json(board(hand, auction)), call, {"ours": "two-over-one"}, topic)


def said(found):
    return " ".join((found.heading, *found.paragraphs))


def test_the_card_says_what_it_wants_and_why():
    assert feedback("64.KT9874.754.32", "1NT P", "2D").heading == "2♦ is right."
    wrong = feedback("64.KT9874.754.32", "1NT P", "2H")
    assert (wrong.mark, str(wrong.better), wrong.heading) == ("departs", "2D", "The card says 2♦.")
    assert "spades, and this hand has 2" in said(wrong)
    assert wrong.counts_against
    assert feedback("64.KT98.7542.932", "", "1NT").heading == "The card says Pass."


@pytest.mark.parametrize("auction", ["1C P 1S P 2D P", "P P 1C P 1S P 2D P"])
def test_preference_with_values_after_a_reverse_is_right(auction):
    found = feedback("A865.976.K83.KT9", auction, "3C")
    assert found.heading == "3♣ is right."
    assert "Forcing to game" in said(found)


@pytest.mark.parametrize(
    ("hand", "auction", "call"),
    [
        ("A865.976.K83.KT9", "1C P 1S P 2D P", "2H"),
        ("A865.976.KQ3.K92", "1D P 1S P 2H P", "3D"),
        ("AQ865.K976.83.92", "1D P 1S P 2H P", "3H"),
        ("A865.976.KJ83.K9", "1C P 1S P 2D P", "3D"),
        ("A62.K5.Q862.KJ76", "", "1C"),
        ("KQT962.74.Q62.43", "", "P"),
        ("Q763.AK6.T97.Q43", "1NT P", "2C"),
        ("AKJ63.Q63.QJT.86", "1D P 1S P 2D P", "3NT"),
    ],
)
def test_a_normal_call_passes(hand, auction, call):
    found = feedback(hand, auction, call)
    assert not found.counts_against
    assert "The card says" not in said(found)


@pytest.mark.parametrize(
    ("hand", "auction", "call"),
    [
        ("AKQJ62.KQ5.KQ3.4", "1S P 3S P 4NT P 5D P", "7NT"),  # two aces are missing
        ("AKQJ62.AKQ.KQ3.4", "1S P 3S P 4NT P 5D P", "7NT"),  # one is
        ("A865.976.K83.KT9", "1C P 1S P 2D P", "7NT"),
        ("AK842.J93.AQ4.63", "1D P 1S P 1NT P", "P"),
        ("Q84.T93.J64.J632", "1H P P 1S P 4S", "5H"),
    ],
)
def test_an_absurd_call_is_marked_down_as_a_robots_opinion(hand, auction, call):
    found = feedback(hand, auction, call)
    assert (found.mark, found.counts_against) == ("poor", True)
    assert "in a robot's opinion" in found.heading
    assert "IMPs a deal" in said(found)
    assert "The card says" not in said(found)


def test_a_shaded_call_passes_and_the_pupil_hears_its_range():
    found = feedback("AT9.KT4.AQJT6.93", "", "1NT")
    assert not found.counts_against
    assert "It is outside the usual range. It needs 15–17 HCP, and this hand has 14." in found.paragraphs


def test_the_tables_review_does_not_put_a_robots_preference_in_the_cards_mouth():
    deal = Deal.of({Seat.NORTH: Hand.parse("A62.K5.Q862.KJ76")}, Random(0))
    card = stock.stock_card("sayc")
    (mark,) = departures(Board(deal, Auction.parse("1C")), Robots(card, card))
    assert mark["instead"]["lead"] == "A matter of judgement. A robot would choose"
    assert (mark["instead"]["call"], mark["instead"]["departs"]) == ("1D", False)


def test_a_natural_bid_in_a_void_is_marked_down_whatever_it_scores():
    found = feedback("AQJT5.AT98..Q752", "1S P P X", "2D")
    assert (found.mark, found.heading) == ("poor", "2♦ would mislead partner.")


def test_a_call_that_the_card_rules_out_is_not_answered_with_a_judged_one_as_the_cards():
    found = feedback("AQ862.K95.82.KQ6", "1S P 3S P 4NT P 5D P 5NT P", "P")
    assert found.mark == "departs"
    found = feedback("Q.AK94.542.87543", "1C", "1H")
    assert found.heading == "1♥ does not fit the card."
    assert "A robot would choose a pass" in said(found)


@pytest.mark.parametrize(
    ("topic", "hand", "auction", "call", "mark", "better"),
    [
        ("texas", "KQJ962.74.K62.Q4", "1NT P", "3NT", "departs", "4H"),
        ("texas", "KQJ962.74.K62.Q4", "1NT P", "4S", "misses", "4H"),
        ("texas", "KQJ962.74.K62.Q4", "1NT P", "2H", "misses", "4H"),
        ("strong_2c", "952.J742.964.843", "2C P 2D P 2S P", "P", "poor", "4S"),
        ("strong_2c", "952.9742.964.843", "2C P 2D P 2NT P", "P", "right", "P"),
        ("michaels", "KQ952.AJ742.6.43", "1D", "1S", "misses", "2D"),
        ("michaels", "KQ952.AJ742.6.43", "1D", "2D", "right", "2D"),
        ("basics/overcall_or_pass", "KQ952.AJ742.6.43", "1D", "1S", "fair", "2D"),
    ],
)
def test_practice_at_a_convention_asks_for_it(topic, hand, auction, call, mark, better):
    found = drilled(topic, hand, auction, call)
    assert (found["mark"], found["better"]) == (mark, better)
    assert found["countsAgainst"] == (mark in ("departs", "misses", "poor"))
    assert ("The card says" in found["heading"]) == (mark == "departs")


def test_at_a_convention_a_clear_loss_of_over_an_imp_is_marked_down():
    hand, auction = "KQ92.AJ742.62.43", "1NT P 2C P 2D P"
    assert drilled(None, hand, auction, "3NT")["mark"] == "doubtful"
    assert drilled("stayman", hand, auction, "3NT")["mark"] == "poor"


def test_the_mark_owes_nothing_to_the_unseen_cards():
    first, second = (feedback("A865.976.K83.KT9", "1C P 1S P 2D P", "3NT", seed) for seed in (1, 2))
    assert first == second
