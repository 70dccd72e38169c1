import pytest

from bridgecard.bidding import Bidder
from bridgecard.card.stock import stock_card
from tests.bidding.book import call
from tests.bidding.constructive.rows import bid


@pytest.mark.parametrize(
    ("hand", "auction", "expected"),
    [
        ("KJ4.A97.K952.QT3", "", "1NT"),
        ("AKQJ84.AK7.K52.3", "", "2S"),
        ("3.AK7.AK2.AKQJ84", "", "2C"),
        ("KQJ9843.7.952.T3", "", "3S"),
        ("843.9752.952.J43", "2S", "P"),
        ("84.9752.K952.J43", "2S", "2NT"),
        ("84.9752.K952.J43", "2C", "2NT"),
        ("KJ84.A97.KQ52.43", "1S", "3S"),
        ("KJ84.A97.Q752.43", "1S", "2S"),
        ("AQ753.K82.K4.983", "1S 3S", "4S"),
        ("KJ84.KQ7.KQ52.43", "1S 3S 4NT", "5C"),
        ("KJ84.A97.KQ52.43", "1S 3S 4NT", "5D"),
        ("KJ84.A97.AQ52.43", "1S 3S 4NT", "5D"),
        ("KJ84.A9742.KQ52.", "1S 3S 4NT", "5D"),
        ("AK84.A97.Q752.43", "1S 3S 4NT", "5H"),
        ("A984.A97.AJ52.43", "1S 3S 4NT", "5H"),
        ("AK84.A97.A752.43", "1S 3S 4NT", "5S"),
        ("A984.A9742.AJ52.", "1S 3S 4NT", "5S"),
        ("KJ84.A97.AQ52.K3", "1S 3S 4NT 5D 5NT", "7S"),
        ("KJ84.A97.A752.43", "1S 3S 4NT 5D 5NT", "6S"),
    ],
)
def test_constructive_calls(hand, auction, expected):
    assert bid(hand, auction, "black-queen") == expected


@pytest.mark.parametrize(
    ("hand", "auction", "expected"),
    [
        ("KJ84.7.AQ52.K943", "1H", "X"),
        ("AKJ4..AKQ52.KQ43", "1H", "X"),  # in place of a bid of their suit
        ("843.972.52.AKJT4", "1NT P 2C", "X"),
        ("K4.AQT97.K952.43", "1S 2H", "X"),
    ],
)
def test_doubles(hand, auction, expected):
    robot = Bidder(stock_card("black-queen"), stock_card("sayc"))
    assert call(robot, hand, auction) == expected
