"""What a teacher would say of a call. The verdicts are model-labelled."""

import re
from functools import cache
from random import Random

import pytest

import bridgecard
from bridgecard.bidding import Bidder
from bridgecard.card import stock
from bridgecard.game import Auction, Board, Call, Deal, Hand, IllegalCallError, Seat, Vulnerability
from bridgecard.table.verdict import verdict_on, verdicts_on


@cache
def bidder(card):
    return Bidder(stock.stock_card(card))


def verdict(hand, auction, call, card="two-over-one"):
    return verdict_on(
        bidder(card), Hand.parse(hand), Auction.parse(auction), Vulnerability.NONE, Call.parse(call)
    )


@pytest.mark.parametrize(
    ("hand", "auction", "call", "fault", "topic", "instead", "reason"),
    [
        ("AJ92.874.JT6.AQ3", "", "1NT", "misused", "opening_bids", "1C", "15–17 HCP, and this hand has 12"),
        ("AQ92.K74.KT6.A93", "", "1C", "forgotten", "opening_bids", "1NT", "the card has 1NT for it"),
        ("AQ92.K74.KT62.Q3", "", "P", "forgotten", "opening_bids", "1D", "this hand has 14"),
        ("AKJ92.74.K62.Q43", "", "1C", "misused", "opening_bids", "1S", "the card opens 1♠"),
        ("AJ92.Q4.J62.K543", "", "1D", "misused", "opening_bids", "P", "another suit"),
        ("K964.Q987.KJ4.KJ", "", "1S", "misused", "opening_bids", "1D", "5+ spades"),
        ("KQJ92.74.K62.Q43", "1NT P", "3NT", "forgotten", "jacoby_transfers", "2H", "2♥"),
        ("KQJ962.74.K62.Q4", "1NT P", "3NT", "forgotten", "jacoby_transfers", "4H", "the card has 4♥"),
        ("KJ9642.74.Q62.43", "2NT P", "3NT", "forgotten", "jacoby_transfers", "4H", "the card has 4♥"),
        ("AJ6.K52.J84.KQJ6", "1NT P 4H P", "P", "forgotten", "jacoby_transfers", "4S", "4♥ is forcing"),
        ("KQ92.4.A962.K432", "1S P", "3S", "forgotten", "splinters", "4H", "the card has 4♥"),
        ("K92.AJ74.Q62.J43", "1D 1S", "2H", "forgotten", "negative_doubles", "X", "5+ hearts"),
        ("AJ74.92.K62.9643", "1D 1H", "1S", "forgotten", "negative_doubles", "X", "5+ spades"),
        (
            "AQJ92.A74.J2.432",
            "",
            "2C",
            "misused",
            "strong_2c",
            "1S",
            "With 12 HCP, this hand is too weak",
        ),
        ("AQJ92.AK4.KQ2.32", "", "2C", "misused", "strong_2c", "1S", "22+ HCP, and the hand has 19"),
        ("64.KT9874.754.32", "1NT P", "P", "forgotten", "jacoby_transfers", "2D", ""),
        ("64.KT9874.754.32", "1NT P", "2H", "forgotten", "jacoby_transfers", "2D", "5+ spades"),
        ("AJ6.K52.J84.KQJ6", "1NT P 2D P", "P", "forgotten", "jacoby_transfers", "2H", "2♦ is forcing"),
        ("AJ6.K952.J8.KQJ6", "1NT P 2C P", "2D", "forgotten", "stayman", "2H", "the card has 2♥"),
        ("AQ862.K952.8.KQ6", "1S P 3S P 4NT P", "5D", "misused", "roman_keycard", "5C", ""),
        ("AKQ62.K952.8.976", "1S P 2NT P 3D P 4NT P", "5H", "forgotten", "roman_keycard", "5S", "5♠"),
        ("A62.K952.AQ8.976", "1S P", "2S", "misused", "raises", "2C", "this hand has 13"),
        ("AQ862.K95.82.KQ6", "1S P 2C P", "P", "forgotten", "two_over_one", None, "2♣ is forcing"),
        ("Q.AK94.542.87543", "1C", "1H", "misused", "overcalls", None, "5+ hearts"),
    ],
)
def test_a_departure_names_its_agreement(hand, auction, call, fault, topic, instead, reason):
    found = verdict(hand, auction, call)
    assert (found.kind, found.fault, found.topic.rpartition("/")[2]) == ("departs", fault, topic)
    assert instead is None or str(found.instead) == instead
    assert reason in found.reason


@pytest.mark.parametrize(
    ("hand", "auction", "call"),
    [
        ("AT9.KT4.AQJT6.93", "", "1NT"),  # a good 14
        ("A62.K5.Q862.KJ76", "", "1C"),  # either four-card minor
        ("3.Q87.AK4.JT7643", "", "P"),  # ten points, however shapely
        ("KQT962.74.Q62.43", "", "P"),  # nobody has to pre-empt
        ("9.62.T987.AKQ985", "", "3C"),
        ("Q763.AK6.T97.743", "1NT P", "2C"),  # Stayman on 4-3-3-3
        ("KQJ962.74.K62.Q4", "1NT P", "2H"),  # Jacoby where a robot takes Texas
        ("KQJ962.74.K62.Q4", "1NT P", "4S"),  # the card keeps it as natural
        ("6.A652.AKJT.8732", "1H X", "4H"),  # a raise to game on four trumps
        ("AKQJT62.AK4.K2.3", "", "2C"),  # twenty points, and game in hand
        ("AQJ96.4.KQ962.43", "1H", "1S"),  # an overcall where a robot bids Michaels
        ("AJ73.KT63.2.KJ93", "1D P 1H", "P"),
        ("AK843.J65.T5.AK7", "2D P", "P"),
        ("A865.976.K83.KT9", "1C P 1S P 2C P", "3C"),
    ],
)
def test_what_the_card_leaves_open_is_no_departure(hand, auction, call):
    found = verdict(hand, auction, call)
    assert found.kind != "departs"
    assert not found.misleads


@pytest.mark.parametrize("card", ["precision", "polish-club"])
def test_passing_a_forcing_club_departs_from_the_card(card):
    found = verdict("932.984.Q532.762", "1C P", "P", card)
    assert (found.kind, found.topic, str(found.instead)) == ("departs", "basics/responses", "1D")


def test_natural_bidding_can_mislead_but_is_not_the_card():
    found = verdict("AK62.A5.AKJ62.43", "1D P 1S P", "2S")
    assert (found.kind, found.misleads, found.topic) == ("judgement", True, None)
    assert "this hand has 19" in found.reason


def test_the_pairs_own_call_is_named():
    card = bridgecard.define_call("sayc", "1C P", "2D", text="Weak", hcp=(5, 8), lengths={"S": (6, 6)})
    hand, auction = Hand.parse("KQ9.74.AJ9862.43"), Auction.parse("1C P")
    found = verdict_on(
        Bidder(bridgecard.load_card(card)), hand, auction, Vulnerability.NONE, Call.parse("2D")
    )
    assert (found.fault, found.topic.rpartition("/")[2]) == ("forgotten", "1c-p-2d")


@pytest.mark.parametrize("auction", ["", "1S P", "1NT P", "1D 1S", "1H"])
def test_a_reason_gives_no_other_points_than_the_calls_meaning(auction):
    before, quoted = Auction.parse(auction), []
    for call in before.legal_calls()[:14]:
        meaning = bidder("sayc").explain(before.after(call), Vulnerability.NONE)[-1].text
        for hand in ("AQJ92.A74.J2.432", "92.J74.Q962.8432", "AK92.KQ4.AQ2.K32"):
            reason = verdict(hand, auction, str(call), "sayc").reason
            if needed := re.match(r"It needs ((?:at most )?[\d–+]+ HCP)", reason):
                quoted.append((needed[1], meaning.replace("At most", "at most")))
    assert quoted
    assert [(points, meaning) for points, meaning in quoted if points not in meaning] == []


@pytest.mark.parametrize("call", ["4NT", "6NT"])
def test_gerber_is_no_duty_even_with_a_long_suit(call):
    hand = "K43.AQ9852.3.AK9"
    assert verdict(hand, "1NT P", "4C", "sayc").kind == "agrees"
    assert verdict(hand, "1NT P", call, "sayc").instead is None


def test_an_illegal_call_is_refused():
    with pytest.raises(IllegalCallError):
        verdict("AJ92.874.JT6.AQ3", "1S", "1C")


@pytest.mark.parametrize("card", ["sayc", "acol", "precision"])
def test_a_robot_never_departs_and_any_call_has_a_verdict(card):
    generator, robot = Random(card), bidder(card)
    for _ in range(3):
        board = Board(Deal.of({}, generator), Auction(Seat.NORTH))
        while not (auction := board.auction).is_over:
            hand = board.deal[auction.turn]
            other = verdict_on(robot, hand, auction, board.vul, generator.choice(auction.legal_calls()[:9]))
            assert other.kind != "departs" or (other.topic and other.reason and other.fault)
            board = board.after_call(robot.choice(hand, auction, board.vul).rule.call)
        assert "departs" not in {each.kind for each in verdicts_on(robot, board).values()}
