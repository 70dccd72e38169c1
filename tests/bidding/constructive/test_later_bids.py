"""Uncontested auctions past the first round, where a teacher accepts only a call or two."""

from pathlib import Path

import pytest

from bridgecard.bidding import Bidder
from bridgecard.card.stock import stock_card
from bridgecard.game import Form, Scoring
from tests.bidding.book import bidder, call


def rows():
    card = None
    for line in Path(__file__).with_name("later_bids.txt").read_text().splitlines():
        if ">" in line and not line.startswith("#"):
            question, answers = line.split(">")
            hand, *ours = question.split()
            yield pytest.param(card, hand, with_their_passes(ours), answers.split(), id=f"{card} {line}")
        elif line and not line.startswith("#"):
            card = line


def with_their_passes(ours):
    return " ".join(ours if set(ours) == {"P"} else (f"{each} P" for each in ours))


@pytest.mark.parametrize(("card", "hand", "auction", "accepted"), list(rows()))
def test_the_call_is_a_teachers(card, hand, auction, accepted):
    assert call(bidder(stock=card), hand, auction) in accepted


@pytest.mark.parametrize(
    ("hand", "ours", "at_imps", "at_matchpoints"),
    [
        ("T93.732.73.AKQ87", "1NT", "3NT", "2NT"),
        ("863.AK973.Q6.QJ2", "1C 1H 1NT", "3NT", "2NT"),
        ("QT982.AKJ.K97.72", "1S 3S", "4S", "P"),
        ("KJ42.Q73.Q652.84", "1NT", "2C", "P"),
        ("82.Q73.J4.QJ8643", "1NT", "2S", "P"),
        ("K853.72.964.KJ53", "1H 1S 2C", "P", "2H"),
        ("K7.Q63.QJ854.T72", "1D", "2D", "1NT"),
    ],
)
def test_thin_games_and_safe_minors_are_for_imps(hand, ours, at_imps, at_matchpoints):
    auction = with_their_passes(ours.split())
    for form, expected in ((Form.IMPS, at_imps), (Form.MATCHPOINTS, at_matchpoints)):
        assert call(Bidder(stock_card("sayc"), scoring=Scoring(form)), hand, auction, "All") == expected
