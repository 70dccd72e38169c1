"""Nobody overrules the captain. North deals; the hand is the next to call."""

import pytest

from bridgecard.game import Auction, Vulnerability
from tests.bidding.book import bidder, call, meaning


def captaincy(auction):
    return bidder(stock="two-over-one").position(Auction.parse(auction), Vulnerability.NONE).captaincy


@pytest.mark.parametrize(
    ("auction", "limited", "placed", "preempted"),
    [
        ("1NT P 3NT P", True, True, False),
        ("1NT P 3NT X", True, True, False),
        ("1NT P 4NT P", True, False, False),
        ("1H P 4H P", False, True, False),
        ("1H P 2H P 4H P", True, True, False),
        ("2C P 2D P 2S P 4S P", False, True, False),
        ("3H P 4H P", True, True, True),
        ("1C 2S 3C P P", True, False, True),
        ("1C 1S 2C P P", False, False, False),
    ],
)
def test_who_has_said_what(auction, limited, placed, preempted):
    found = captaincy(auction)
    assert (found.limited, found.placed, found.preempted) == (limited, placed, preempted)


def test_a_minimum_may_go_along_with_a_slam_try_but_not_start_one_over_a_sign_off():
    assert captaincy("1H P 2H P 4C P").may_try_for_slam
    assert not captaincy("1H P 2H P 4H P").may_try_for_slam


@pytest.mark.parametrize(
    ("card", "auction", "hand", "vul", "acceptable"),
    [
        # A limited hand passes partner's game, or corrects it.
        ("two-over-one", "1D 1H X P 1S P 3NT P", "AKT9.T82.AJT4.73", "EW", "P 4S"),
        ("two-over-one", "1D 1H X P 1S P 3NT P", "AJ84.73.AQ962.Q5", "None", "P 4S"),
        ("two-over-one", "1H P 1S P 2S P 3NT P", "KJ84.AQJ73.K6.54", "None", "P 4S"),
        ("acol", "1C P 1D P 1S P 2NT P 3NT P", "4.QT95.AQ765.K92", "None", "P"),
        ("sayc", "1C P 1H P 2C P 3NT P", "A4.K7.Q62.KQJ954", "None", "P"),
        ("sayc", "1C P 1H P 2H P 3NT P", "84.KJ84.A7.AQ962", "None", "P 4H"),
        ("sayc", "1D P 1S P 2D P 3NT P", "7.A72.AKJT83.Q92", "All", "P"),
        ("precision", "1S P 2S P 4S P", "K842.A9732.5.Q83", "None", "P"),
        # It takes extra values to go on over a pre-emptive raise.
        ("sayc", "1D P 5D P", "A4.K73.AQ962.J54", "None", "P"),
        ("acol", "1D P 5D P", "A84.A7.KJ962.K53", "None", "P"),
        ("two-over-one", "1S P 4S P", "AKJ84.A7.Q53.962", "All", "P"),
        # A pre-emptor has said it all.
        ("sayc", "P 1S 3D 3S 4D 4S 5D X P 5S", ".K982.AJT9532.73", "NS", "P"),
        ("two-over-one", "P 1S 3C 4S P P", ".T6.J985.KQJ9876", "None", "P"),
        ("two-over-one", "1C P 2H X P 2S", "87.KJ96432.JT2.8", "None", "P"),
        # A 1NT opener sits for the double.
        ("two-over-one", "1NT X P P", "AK84.Q432.AK3.62", "NS", "P"),
        ("two-over-one", "1NT X P P", "K84.AQ73.KJ6.K54", "None", "P"),
        ("acol", "1NT X P P", "KJ42.AQ7.Q95.J63", "None", "P"),
        ("acol", "1NT X P P", "AK4.Q7.J8532.K63", "All", "P"),
        # Their double lifts no restraint, and ours is left in.
        ("acol", "P 1S P 2H P 3D P 6S X 6NT X", "T6.AKT83.K7.A653", "All", "P XX"),
        ("sayc", "P 1C 1S 3H P P 3S 4H 4S X P", ".QJT7652.T32.Q95", "None", "P 5H"),
        ("two-over-one", "1H 4C 4H X P", "74.4.32.AJT97543", "None", "P"),
        ("two-over-one", "1S 2H 2S 4H 4S X P", "Q.AQT9652.KQ4.72", "None", "P"),
        # No slam opposite a partner who has shown nothing.
        ("sayc", "2D 3C 3D P P", "AQ43.A7..AKJT983", "EW", "X 3S 4C 4D 5C"),
        ("sayc", "P P 4H P P", "KQJ543.T.QJ762.8", "None", "4S P"),
    ],
)
def test_the_captain_is_not_overruled(card, auction, hand, vul, acceptable):
    assert call(bidder(stock=card), hand, auction, vul) in acceptable.split()


def test_a_great_hand_goes_on_over_a_preemptive_raise():
    assert meaning(bidder(stock="two-over-one"), "AKJ84.AKQ72.A5.6", "1S P 4S P").call not in ("P", "5S")


def test_a_person_who_goes_on_regardless_is_still_understood():
    assert call(bidder(stock="sayc"), "AQ84.K73.KQ6.A54", "1H P 1S P 2S P 4S P 4NT P") == "5H"


@pytest.mark.parametrize(
    ("auction", "hand"),
    [("1S P 2D P 3NT P", "T.76.AQ753.AQJ84"), ("1D P 2C P 3NT P", "Q42.K7.97.AKQ962")],
)
def test_an_unlimited_hand_is_captain_opposite_a_strong_limited_one(auction, hand):
    assert call(bidder(stock="two-over-one"), hand, auction, "All") != "P"
