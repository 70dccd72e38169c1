import pytest

from tests.bidding.book import bidder, call, changes_the_call
from tests.bidding.constructive.rows import bid, bids_as


@pytest.mark.parametrize(
    ("hand", "auction", "expected"),
    [
        ("AKJ84.A97.KQ5.43", "", "1C"),
        ("KJ84.A972.Q5.Q43", "", "1D"),
        ("K8.A97.52.AQJ843", "", "2C"),
        ("KJ84.A972.5.KQ43", "", "2D"),
        ("J84.972.K52.Q843", "1C", "1D"),
        ("KJ843.A72.52.J43", "1C", "1S"),
        ("KJ84.A72.Q52.J43", "1C", "1NT"),
        ("AKJ8.A97.KQ5.432", "1C 1D", "1NT"),
        ("AKJ84.A972.KQ.43", "1C 1D", "1S"),
        ("AKQJ4.AK72.AQ5.4", "1C 1D", "2S"),
        ("AQ5.A97.KQ54.K43", "1C 1S", "2S"),
        ("KJ84.AQ2.K752.43", "2C", "2D"),
        ("AQ84.97.52.AKJ84", "2C 2D", "2S"),
        ("Q984.72.K7532.43", "2D", "2S"),
        ("Q9.72.KJT7532.43", "2D", "P"),
    ],
)
def test_precision(hand, auction, expected):
    assert bid(hand, auction, "precision") == expected


@pytest.mark.parametrize(
    ("hand", "auction", "expected"),
    [
        ("J84.972.K52.Q843", "1C 1S", "X"),
        ("984.972.752.Q843", "1C 1S", "P"),
        ("84.AQJ72.K52.843", "1C 1S", "2H"),
        ("KJ4.A72.Q52.9843", "1C 1S", "1NT"),
        ("984.972.752.Q843", "1C X", "P"),
        ("AKJ84.A972.KQ.43", "1C X P P", "1S"),
        ("AKJ84.A972.KQ.43", "1C 2D P P", "2S"),
    ],
)
def test_precision_over_interference(hand, auction, expected):
    assert call(bidder(stock="precision"), hand, auction) == expected


@pytest.mark.parametrize(
    ("hand", "auction", "expected"),
    [
        ("KJ84.A972.Q5.K43", "", "1C"),
        ("AKJ84.AK7.KQ52.4", "", "1C"),
        ("K8.A9.K52.AQJ843", "", "1C"),
        ("K8.Q97.52.AQJ843", "", "2C"),
        ("KJ8.A9.Q752.K432", "", "1D"),
        ("984.972.752.Q843", "1C", "1D"),
        ("KJ84.A72.752.843", "1C", "1S"),
        ("KJ8.A97.Q52.K432", "1C 1D", "1H"),
        ("AKJ8.A97.KQ5.Q43", "1C 1D", "1NT"),
        ("AKQJ4.AK72.AQ5.4", "1C 1D", "2D"),
        ("KJ8.A97.Q52.K432", "1C 1S", "1NT"),
    ],
)
def test_polish_club(hand, auction, expected):
    assert bid(hand, auction, "polish-club") == expected


def test_odwrotka():
    bids_as("1C 1S 2D 2NT 4S", "AK8.AQ7.KQ52.432", "QJ743.K82.74.Q85", stock="polish-club")


def test_a_polish_minimum_goes_on_with_the_cards_checkback():
    bids_as("1C 1S 1NT 2C", "KJ8.A97.Q52.K432", "AQ743.K82.K4.985", stock="polish-club")


@pytest.mark.parametrize("hand", ["KJ84.A972.Q5.K43", "AKJ84.AK7.KQ52.4"])
def test_a_doubled_polish_club_is_not_left_in(hand):
    assert call(bidder(stock="polish-club"), hand, "1C X P P") != "P"


NATURAL_2C = {"two_level.two_clubs.meaning": "natural"}


@pytest.mark.parametrize(
    ("path", "value", "hand", "auction", "expected", "more"),
    [
        ("general.system_category", "precision", "AKJ84.A97.KQ5.43", "", "1C", {"stock": None}),
        ("general.system_category", "polish_club", "AKJ84.AK7.KQ52.4", "", "1C", {"stock": None}),
        ("general.forcing_opening_1c", True, "AKJ84.A972.KQ.43", "", "1C", {}),
        ("minor_openings.one_club.art_forcing", True, "AKJ84.A972.KQ.43", "", "1C", {}),
        ("minor_openings.one_diamond.art_forcing", True, "9842.972.752.843", "1D P", "1S", {}),
        ("two_level.precision_2d.play", True, "KJ84.A972.5.KQ43", "", "2D", {}),
        ("two_level.two_clubs.meaning", "natural", "K8.A97.52.AQJ843", "", "2C", {"stock": None}),
        (
            "two_level.two_clubs.max_hcp",
            "13",
            "K8.A97.52.AQJ843",
            "",
            "1C",
            {"stock": None, "also": NATURAL_2C},
        ),
    ],
)
def test_a_field_changes_a_call(path, value, hand, auction, expected, more):
    changes_the_call(path, value, hand, auction, expected, **more)
