"""Endings, and deals with unknown cards."""

import pytest

from bridgecard.game import Board, BridgeError, Card, Contract, Deal, IllegalPlayError, PartialDealError, Seat
from bridgecard.table.files import from_link, to_link
from bridgecard.table.stored import board_from_json, board_to_json

SQUEEZE = Board(
    Deal.parse("N:AJ.K.. 87.7.. 4.2..A KQ.A..", whole=False),
    stated_contract=Contract.parse("6NT"),
    leader=Seat.SOUTH,
)
TWO_HANDS = Board(
    Deal.parse("N:Q93.K862.AJ4.T75 - AK5.AQT73.75.K96 -", whole=False), stated_contract=Contract.parse("4H")
)


def after(board, cards):
    for card in cards.split():
        board = board.after_card(Card.parse(card))
    return board


@pytest.mark.parametrize(
    ("cards", "tricks"),
    [("CA SQ HK H7 S4 SK SA S7 SJ S8 H2 HA", 3), ("CA SQ SJ H7 S4 SK SA S7 HK S8 H2 HA", 2)],
)
def test_an_ending_is_played_out(cards, tricks):
    assert SQUEEZE.turn == Seat.SOUTH
    done = after(SQUEEZE, cards)
    assert (done.tricks, done.turn, done.score) == (tricks, None, None)
    assert done.back_to(cards=5) == after(SQUEEZE, cards[:14])


def test_an_ending_keeps_the_laws():
    with pytest.raises(IllegalPlayError, match="must follow suit in spades"):
        after(SQUEEZE, "S4 HA")
    with pytest.raises(IllegalPlayError, match="South does not hold it"):
        after(SQUEEZE, "D2")
    one_won = after(SQUEEZE, "CA SQ HK H7")
    assert one_won.after_claim(3).tricks == 3
    with pytest.raises(BridgeError, match="from 1 to 3"):
        one_won.after_claim(4)


def test_an_unknown_hand_plays_any_card_that_it_could_hold():
    led = after(TWO_HANDS, "S4 S3 D2 SA")
    assert (led.deal.unknown, led.holder(Card.parse("D2"))) == ((Seat.EAST, Seat.WEST), Seat.EAST)
    for cards, fault in [
        ("SK SQ", "West does not hold it"),
        ("SK S4", "already been played"),
        ("SK S6 S9 S2", "East showed out of spades"),
    ]:
        with pytest.raises(IllegalPlayError, match=fault):
            after(led, cards)


@pytest.mark.parametrize(
    ("board", "lack"),
    [
        (after(SQUEEZE, "CA"), "a 3-card ending"),
        (after(TWO_HANDS, "S4"), "East and West hands are not known"),
    ],
)
def test_it_is_stored_as_version_2_and_given_only_to_code_that_asks(board, lack):
    stored = board_to_json(board)
    assert stored["version"] == 2
    assert board_from_json(stored, partial=True) == from_link(to_link(board), partial=True) == board
    with pytest.raises(PartialDealError, match=lack):
        board_from_json(stored)
