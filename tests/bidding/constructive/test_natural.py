import pytest

from bridgecard import Robot
from tests.bidding.constructive.rows import bid

OPENINGS = [
    ("AQ874.KJ952.K3.4", "", "1S"),  # the higher of five-card suits
    ("A874.KJ52.K93.Q4", "", "1D"),  # three diamonds only with 4=4=3=2
    ("A874.KJ5.K93.Q42", "", "1C"),
    ("A87.K5.KJ93.Q942", "", "1D"),
    ("AQ874.KQ95.93.42", "", "1S"),  # the rule of 20
    ("A874.KJ5.Q93.J42", "", "P"),
    ("4.KJ952.KQ93.Q42", "P", "1H"),
]
RESPONSES = [
    ("K84.Q952.K93.742", "1S", "2S"),
    ("K842.A5.K963.J42", "1S", "3S"),
    ("K8742.5.Q9632.42", "1S", "4S"),
    ("K84.A52.KJ63.742", "1S", "1NT"),  # a three-card limit raise starts with 1NT
    ("K4.A52.AQJ63.742", "1S", "2D"),
    ("KJ84.Q52.K93.742", "1H", "2H"),
    ("KJ84.Q952.K9.742", "1D", "1H"),
    ("KJ842.Q9532.K.74", "1D", "1S"),
    ("KJ84.A5.K3.AJ742", "1D", "2C"),
    ("KJ8.Q52.K93.7642", "1D", "1NT"),
    ("KJ8.Q52.K93.K642", "1D", "2NT"),
    ("J84.9752.K93.742", "1D", "P"),
]
REBIDS = [
    ("KQ84.A5.KJ93.742", "1D 1S", "2S"),
    ("KQ84.A5.AQJ93.42", "1D 1S", "3S"),
    ("KQ84.A5.AKJ3.Q42", "1D 1S", "4S"),
    ("KQ8.A52.KJ93.742", "1D 1H", "1NT"),
    ("KQ8.AQ2.AKJ3.742", "1D 1H", "2NT"),
    ("K8.AQ52.AKJ93.42", "1D 1NT", "2H"),
    ("8.AQ52.KQJ93.742", "1D 1S", "2D"),  # too weak to reverse
    ("8.AQ5.AKQ932.J42", "1D 1S", "3D"),
    ("8.AQ5.AKJ93.KQ42", "1D 1S", "3C"),
    ("AQ8.KJ5.Q4.AKT93", "1C 1D", "2NT"),  # never a raise on a doubleton
    ("AQ84.K5.Q4.AKJ93", "1C 1D", "2S"),
    ("AQ874.K5.K93.J42", "1S 1NT", "2C"),
    ("KJ84.Q95.K93.742", "1D 1S 1NT", "P"),
    ("KJ84.A95.K93.Q42", "1D 1S 1NT", "3NT"),
    ("KJ842.Q9532.3.74", "1D 1S 1NT", "2H"),
    ("KJ842.Q9.K93.742", "1H 1S 2C", "2H"),
    ("K84.A52.KJ63.742", "1S 1NT 2C", "3S"),
    ("K84.A52.AQJ63.42", "1S 2D 2NT", "4S"),
    ("A5.KQ76.QT972.98", "1D 1NT", "2D"),
]


@pytest.mark.parametrize(("hand", "auction", "expected"), OPENINGS + RESPONSES + REBIDS)
def test_two_over_one(hand, auction, expected):
    assert bid(hand, auction) == expected


@pytest.mark.parametrize(
    ("stock", "hand", "auction", "expected"),
    [
        ("sayc", "K4.852.AQJ63.J42", "1S", "2D"),
        ("sayc", "K84.A52.KJ63.742", "1S", "3S"),
        ("sayc", "KJ8.A52.K93.K642", "1D", "2NT"),
        ("sayc", "AQ874.K5.A3.KJ42", "1S 2D", "3C"),
        ("sayc", "K6532.J8.A.AJT32", "1S 2C 2D", "4S"),
        ("acol", "AQ8.QJ8.A4.QJT32", "1C", "4C"),
        ("acol", "AQ8.QJ8.K4.QJT32", "1C", "3NT"),
        ("sayc", "AQ8.QJ8.A4.QJT32", "1C", "3NT"),
        ("sayc", "AQ8.KJ8.A.KQJT32", "1C", "4C"),
        ("sayc", "K93.K85..AKT5432", "1C", "5C"),
        ("beginner", "J754.K842.AJ.KJT", "1C 4C", "4NT"),
        ("beginner", "KQ9.AQJ.K8.Q9862", "1C 4C 4NT", "P"),
        ("beginner", "AK7.AJ2.KQ.AJT96", "1C 4C 4NT", "6NT"),
        ("beginner", "AK2.76.Q.AKQT732", "1C 4C 4NT", "6C"),
        ("sayc", "4.K32.AKJ4.AQJ43", "1C 2C", "2D"),
        ("sayc", "Q4.KT2.KQ.QJ8543", "1C", "2NT"),
        ("acol", "AQ84.KJ52.A93.Q4", "", "1H"),
        ("acol", "AQ8.KJ52.A93.Q42", "1H 1S", "1NT"),
        ("acol", "AQ8.KJ52.A93.Q42", "1H 2C", "2NT"),
        ("precision", "AQJ874.K5.A93.42", "1S 1NT", "3S"),
        ("polish-club", "A8.K52.KQJ93.742", "", "1D"),
    ],
)
def test_other_systems(stock, hand, auction, expected):
    assert bid(hand, auction, stock) == expected


@pytest.mark.parametrize("stock", ["acol", "sayc", "beginner"])
def test_one_diamond_over_one_club_promises_three_cards(stock):
    told = Robot(stock).explain("1C P 1D")[-1]
    assert told.lengths["D"][0] == 3 and "usually 4+ diamonds" in told.text
