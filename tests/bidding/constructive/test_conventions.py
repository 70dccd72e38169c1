"""Each convention, from the opening through its continuations."""

import pytest

from bridgecard.bidding import Bidder
from bridgecard.card import ConventionCard
from tests.bidding.book import bidder, call
from tests.bidding.constructive.rows import bids_as, in_full

MAJOR, OTHER = "major_openings.", "other_conventions."
FLAT_MINIMUM = "Q95.K84.AJ63.Q42"


@pytest.mark.parametrize(
    ("field", "opener", "responder", "sequence"),
    [
        (None, "AQ874.K52.KJ63.4", "K952.AQ4.Q4.K732", "1S 2NT 3C"),
        (None, "AQ874.K5.K93.J42", "K952.AQ4.Q4.K753", "1S 2NT 4S P"),
        (None, "AQJ74.K5.963.742", "K85.A42.KJ42.653", "P 1S 2C 2S P"),
        (None, "AQJ74.K5.K63.742", "K85.A42.QJ42.J53", "P 1S 2C 2D 2S"),
        (None, "AKJ74.A5.KJ32.64", "Q85.762.964.KQ32", "1S 2S 3D"),
        (None, FLAT_MINIMUM, "KJ842.A95.K9.K73", "1D 1S 1NT 2C 2S 4S P"),
        (None, "Q95.AK842.4.KJ63", "AKJ42.Q9.963.A74", "1H 1S 2C 2D 2S"),
        (None, "KJ5.KQ4.J63.Q942", "A4.A52.K4.KJ8753", "1C 2C 2NT 3NT P"),
        (MAJOR + "jacoby_2nt.modified", "AQ874.K52.KJ63.4", "K952.AQ4.AQ.K732", "1S 2NT 3C 3D 3H"),
        (MAJOR + "bergen_raises.play", "AQ874.K5.Q93.J42", "K952.A4.8762.653", "1S 3C 3S P"),
        (MAJOR + "mini_splinters.play", "AQ874.85.Q93.KQ2", "K952.A742.J862.5", "1S 3C 3S P"),
        (MAJOR + "gazzilli.play", "AQ874.A5.AKJ3.42", "K5.K742.Q62.J653", "1S 1NT 2C 2D 3D"),
        (MAJOR + "gazzilli.play", "AQ874.85.K3.KJ42", "K5.K742.Q62.Q653", "1S 1NT 2C 2D 2S"),
        (MAJOR + "impossible_2s.play", "Q52.AJ874.8.KQ63", "K84.5.A963.KJ742", "1H 1NT 2C 2S 3C P"),
        (OTHER + "two_way_nmf", FLAT_MINIMUM, "KJ84.5.Q98742.73", "1D 1S 1NT 2C 2D P"),
        (OTHER + "two_way_nmf", FLAT_MINIMUM, "KJ842.A95.K9.753", "1D 1S 1NT 2C 2D 2S"),
        (OTHER + "checkback.play", "Q9.K842.AJ63.Q42", "KJ842.A95.K9.K73", "1D 1S 1NT 2C 2H 3NT P"),
        (OTHER + "roudi.play", FLAT_MINIMUM, "KJ842.A95.K9.K73", "1D 1S 1NT 2C 2H 4S P"),
        (OTHER + "ingberman_2nt.play", "5.AKJ4.AKJ42.Q63", "KJ84.952.Q63.742", "1D 1S 2H 2NT 3C 3D"),
        (OTHER + "wolff_signoff.play", "K5.AQ4.AKJ4.J653", "QJ842.8532.Q63.4", "1D 1S 2NT 3C 3D 3S P"),
        ("minor_openings.one_club.transfer_resp", "Q95.K84.A63.KJ42", "KJ842.A95.92.753", "1C 1H 1S"),
        (
            "minor_openings.one_club.transfer_resp",
            "Q9.K842.A63.KJ42",
            "KJ842.A95.K9.A73",
            "1C 1H 1NT 2D 2H 3NT",
        ),
        ("two_level.reverse_flannery.two_h", FLAT_MINIMUM, "KJ842.Q952.K4.73", "1D 2H 2S P"),
        ("general.jump_shifts.soloway", FLAT_MINIMUM, "AKJ84.AQ5.K942.3", "1D 2S 3S"),
        ("general.jump_shifts.soloway", "95.K84.AJ63.KJ42", "AKJ84.AQ5.K942.3", "1D 2S 2NT 3C"),
    ],
)
def test_auction(field, opener, responder, sequence):
    bids_as(sequence, opener, responder, {field: True} if field else None)


@pytest.mark.parametrize(
    ("name", "hand", "auction", "expected"),
    [
        ("kokish_game_tries", "AKJ74.A5.KJ32.64", "1S 2S", "2NT"),
        ("kokish_game_tries", "Q85.76.9642.KQ53", "1S 2S 2NT", "3C"),
    ],
)
def test_conventions_without_a_field_are_played_when_named(name, hand, auction, expected):
    card = ConventionCard("", "", {"other_agreements": [{"id": f"bidding_conventions/{name}", "text": name}]})
    assert call(Bidder(card), hand, in_full(auction)) == expected


@pytest.mark.parametrize(
    ("field", "hand", "auction", "expected"),
    [
        (None, "AQ874.K5.Q93.J42", "1S P 4C X", "4S"),
        (None, "AQ874.K52.KJ63.4", "1S P 2NT X", "3C"),
        (None, "AQJ74.K5.963.742", "P P 1S P 2C X", "2S"),
        (None, FLAT_MINIMUM, "1D P 1S P 1NT P 2C X", "2S"),
        (None, "KJ842.A95.K9.K73", "1D X 1S P 1NT P", "2C"),
        (MAJOR + "bergen_raises.play", "AQ874.K5.Q93.J42", "1S P 3C X", "3S"),
        (OTHER + "xyz", "KQ842.A95.KQ3.74", "1C X 1S P 1NT P", "2D"),
    ],
)
def test_over_interference(field, hand, auction, expected):
    assert call(bidder({field: True} if field else None, "two-over-one"), hand, auction) == expected
