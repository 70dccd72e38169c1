"""Wbridge5's slam tables, on their worked examples and on random hands."""

import json
from functools import cache
from random import Random

import pytest

from bridgecard.bidding.engine.language.holding import holding_of
from bridgecard.game import SUITS, Auction, Deal, Vulnerability
from tests.bidding.book import bidder, call
from tests.bidding.constructive.rows import bid, bids_as, in_full
from tests.shared import shared

CLUBS, DIAMONDS, HEARTS, SPADES = SUITS


@cache
def dealt():
    generator = Random(5)
    return [holding_of(hand) for _ in range(2500) for hand in Deal.random(generator).hands]


def calls_after(auction, fits, most=30):
    hands = [hand for hand in dealt() if fits(hand)][:most]
    assert len(hands) >= 3
    robot = bidder(stock="wbridge5")
    auction = auction if "P" in auction else in_full(auction)
    return [(hand, call(robot, str(hand.hand), auction)) for hand in hands]


def holding(suit, cards, low, high):
    return lambda hand: hand.shape[suit] >= cards and low <= hand.hcp <= high


def aces(hand):
    return sum(suit.ace for suit in hand.suits)


def kings(hand, trumps=None):
    return sum(hand.suits[suit].king for suit in SUITS if suit is not trumps)


def test_the_worked_examples():
    robot = bidder(stock="wbridge5")
    rows = [json.loads(line) for line in shared("corpus/slam-calls.jsonl").read_text().splitlines()]
    assert [call(robot, row["hand"], row["auction"]) for row in rows] == [row["call"] for row in rows]


@pytest.mark.parametrize(
    ("auction", "fits", "partners", "cues", "otherwise"),
    [
        ("1D 1H 3H", holding(HEARTS, 4, 12, 16), DIAMONDS, "3S 4C 4D", "3NT 4H 4NT"),
        ("1S 2H 3H", holding(HEARTS, 5, 14, 20), SPADES, "3S 4C 4D", "4NT"),
        ("1D 1H 3H 3S 4C", holding(HEARTS, 4, 13, 16), DIAMONDS, "4D", "4S 4NT"),
        ("1S 2H 3H 3S 4C", holding(HEARTS, 5, 14, 20), SPADES, "4D", "4H 4S 4NT"),
        ("1S 3D 4C", holding(SPADES, 4, 9, 11), None, "4D 4H", "4S 4NT"),
        ("1S 2NT 3C 3H 4C", holding(SPADES, 4, 11, 13), None, "4D 4H", "4S 4NT"),
        (
            "1H 3S 4C",
            lambda hand: holding(HEARTS, 4, 9, 13)(hand) and hand.shape[3] < 2,
            None,
            "4D",
            "4H 4S 4NT",
        ),
    ],
)
def test_the_cheapest_control_is_shown_before_4nt(auction, fits, partners, cues, otherwise):
    for hand, made in calls_after(auction, fits):
        suits = {cue: SUITS["CDHS".index(cue[1])] for cue in cues.split()}
        held = [
            cue
            for cue, suit in suits.items()
            if hand.suits[suit].ace
            or hand.suits[suit].king
            or (hand.shape[suit] < 2 and suit is not partners)
        ]
        assert made in (held[:1] or otherwise.split()), hand.hand


def test_opener_never_asks_over_a_limit_raise_of_a_minor():
    for hand, made in calls_after("1D 3D", holding(DIAMONDS, 5, 16, 21)):
        assert made in ("3NT", "4C", "5D")
        assert made != "4C" or hand.suits[CLUBS].ace or hand.suits[CLUBS].king


@pytest.mark.parametrize(
    ("auction", "trumps"),
    [
        ("1S 2S 4NT", SPADES),
        ("1S P 2S P 4NT X", SPADES),
        ("1H 2H 4NT", HEARTS),
        ("1D 3D 4NT", DIAMONDS),
        ("3C 4NT", CLUBS),
        ("4H 4NT", HEARTS),
        ("1H 1S P 4NT P", SPADES),
        ("2NT 3H 3S 4NT", SPADES),
        ("2C 2D 3H 4NT", HEARTS),
        ("1S 4D 4NT", SPADES),
        ("1H 3S 4C 4H 4NT", HEARTS),
        ("1S 3D 4C 4S 4NT", SPADES),
        ("1D 1H 3H 3S 4NT", HEARTS),
        ("1S 2H 3H 4C 4NT", HEARTS),
        ("2NT 3S 4C 4D 4NT", CLUBS),
        ("1D 1H 3H 3S 4C 4D 4NT", HEARTS),
        ("1S 3D 4C 4D 4NT", SPADES),
        ("1S 2NT 3C 3H 4C 4D 4NT", SPADES),
        ("1H 3S 4C 4D 4NT", HEARTS),
    ],
)
def test_key_card_answers(auction, trumps):
    voids = calls_after(
        auction, lambda hand: 0 in hand.shape and hand.shape[trumps] > 2 and aces(hand) > 1, 12
    )
    for hand, made in voids + calls_after(auction, holding(trumps, 3, 6, 24)):
        keys = aces(hand) + hand.suits[trumps].king
        expected = ("5C", "5D", "5S" if hand.suits[trumps].queen else "5H", "5C", "5D", "5NT")[keys]
        if keys == 3 and 0 in hand.shape and trumps.is_major:
            expected = f"6{min(trumps, SUITS[hand.shape.index(0)])!s}"
        assert made == expected, hand.hand


@pytest.mark.parametrize(
    ("auction", "trumps", "table"),
    [
        ("1S 2S 4NT 5D 5H", SPADES, "5S 5NT 6C 6D 6H"),
        ("1D 3D 4NT 5D 5H", DIAMONDS, "5S 5NT 6C 6D 6H"),
        ("1S 2S 4NT 5C 5D", SPADES, "5H 5S 5S 5S 5S"),
        ("1H 2H 4NT 5D 5S", HEARTS, "6H 6H 6H 6H 6H"),
    ],
)
def test_queen_ask(auction, trumps, table):
    for hand, made in calls_after(auction, holding(trumps, 3, 6, 10)):
        assert made == table.split()[hand.suits[trumps].queen * (1 + kings(hand, trumps))], hand.hand


@pytest.mark.parametrize(
    ("auction", "trumps", "table"),
    [
        ("2NT 3H 3S 4NT 5D 5NT", SPADES, "6C 6D 6H 6S"),
        ("2NT 3H 3S 4NT 5H 5NT", SPADES, "6C 6D 6H 7S"),
        ("2NT 3S 3NT 4NT 5H 5NT", None, "6C 6D 6H 6S 6NT"),
        ("1S 2H 4NT 5D 5NT", None, "6C 6D 6H 6S 6NT"),
    ],
)
def test_king_ask(auction, trumps, table):
    for hand, made in calls_after(auction, holding(SPADES, 2, 18, 21)):
        assert made == table.split()[kings(hand, trumps)], hand.hand


@pytest.mark.parametrize("auction", ["1C 1H 4NT", "1S 2H 4NT", "2NT 3S 3NT 4NT"])
def test_without_a_fit_4nt_asks_for_aces(auction):
    for hand, made in calls_after(auction, holding(HEARTS, 4, 10, 22)):
        assert made == ("5C", "5D", "5H")[aces(hand) % 3], hand.hand


@pytest.mark.parametrize("auction", ["1S P 2S P 4NT 5C", "1S P 2H P 4NT 5D", "1S P 2S P 4NT P 5D P 5H 6C"])
def test_a_bid_over_an_ask_is_doubled(auction):
    assert {made for _, made in calls_after(auction, holding(SPADES, 3, 6, 14))} == {"X"}


@pytest.mark.parametrize(
    ("count", "king", "allowed"), [(2, 1, "6H 6NT"), (3, 0, "6H 6NT"), (2, 0, "5H"), (1, 0, "6H 6NT 5NT")]
)
def test_the_asker_counts_key_cards(count, king, allowed):
    def fits(hand):
        return holding(HEARTS, 4, 13, 16)(hand) and (aces(hand), hand.suits[HEARTS].king) == (count, king)

    for hand, made in calls_after("1D 1H 3H 3S 4C 4NT 5D", fits, 12):
        assert made in allowed.split(), hand.hand


@pytest.mark.parametrize(
    ("hand", "auction", "expected"),
    [
        ("K842.A93.QJ52.84", "1S", "3D"),
        ("9.K953.KQ53.QJ72", "1H", "3S"),
        ("K84.A93.QJ52.Q84", "1S", "2NT"),
        ("KQ42.A93.AQ52.Q4", "1S", "3NT"),
        ("J42.Q753.J52.Q84", "1D 1H 3H", "P"),
        ("AKQJ53.AK.KQ4.83", "1S 2S", "4D"),
        ("T6.JT2.K9.KQ6532", "2NT", "3S"),
        ("T6.JT2.KQ6532.K9", "2NT", "4C"),
        ("K532.AK8.AKJ4.K3", "2NT 3S", "3NT"),
        ("T6.JT2.K9.KQ6532", "2NT 3S 4C", "4D"),
        ("AK53.AK8.AQ4.J83", "2NT 4C", "4D"),
    ],
)
def test_the_calls_on_the_way(hand, auction, expected):
    assert bid(hand, auction, "wbridge5") == expected


def test_the_special_2nt():
    bids_as("1S 2NT 3C 3H 4S", "AJ753.K8.Q74.K83", "K842.A93.KJ52.Q4", stock="wbridge5")


def test_exclusion_has_no_step_for_five_key_cards():
    robot = bidder({"slam.exclusion_blackwood.play": True}, "wbridge5")
    options = robot.options(Auction.parse("1S P 3S P 5C P"), Vulnerability.NONE)
    answers = [each.call for each in options if each.convention == "bidding_conventions/exclusion_blackwood"]
    assert answers == ["5D", "5H", "5S", "5NT"]
