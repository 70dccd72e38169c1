"""Calls where no agreement speaks. North deals; the hand is the next to call."""

import pytest

from bridgecard.bidding.engine.language.holding import holding_of
from bridgecard.bidding.judgement.defence import defensive_tricks
from bridgecard.game import Auction, Hand, Vulnerability
from tests.bidding.book import bidder, call


@pytest.mark.parametrize(
    ("auction", "hand", "tricks"),
    [
        ("1H P 2H P 4H P P", "853.KQJT8.872.94", 4),  # a sequence scores wherever it sits
        ("1H P 2H P 4H", "853.K8.8732.9432", 0.9),  # over declarer
        ("1H P 2H P 4H P P", "853.K8.8732.9432", 0.5),  # under him
        ("1H P 2H P 4H", "AK3.82.A732.9432", 3),
        ("1H 2S 3H P 4H P P", "AK32.82.8732.943", 0.5),  # with ten spades between us, they will be ruffed
        ("1H P 3H P 6H", "KQ3.82.KQ32.K432", 0),  # kings beat no slam
        ("1NT P 3NT", "AKQJ82.82.732.94", 6),
    ],
)
def test_defensive_tricks_are_counted_as_a_player_does(auction, hand, tricks):
    at = bidder(stock="sayc").position(Auction.parse(auction), Vulnerability.NONE)
    assert defensive_tricks(at, holding_of(Hand.parse(hand))) == pytest.approx(
        tricks, abs=0.11 + (tricks == 4) / 2
    )


@pytest.mark.parametrize(
    ("card", "auction", "hand", "vul", "acceptable"),
    [
        # No double without tricks.
        ("acol", "P 1S P 2H P 3D P 6S", "5.654.AT62.T9842", "All", "P"),
        ("sayc", "1S P 2D P 4NT P 5D P P", "T.J953.T9854.QJ2", "None", "P"),
        ("two-over-one", "1S P 2D 3C 3S P 4S P 6S", "74.6.KT853.J7543", "NS", "P 7C"),
        ("sayc", "1S X 2NT P 4NT P 5H P 6S P P", "T42.9763.854.J92", "All", "P"),
        ("two-over-one", "1S X 2NT P 4NT P 5H P 6S P P", "863.97542.T.T973", "All", "P"),
        ("sayc", "1NT P 6NT", "KQ6.72.K87632.Q7", "None", "P"),
        ("two-over-one", "1H X 2NT P 4NT P 5H P 7H", "KQT6.5.T95.KQ976", "None", "P"),
        ("two-over-one", "1S 2C 2S P 4S P P", "T6.AJ653.Q9832.J", "None", "P"),
        # A hand that has it beaten doubles.
        ("sayc", "1H P 2H P 4H P P", "853.KQJT8.A7.A94", "None", "X"),
        ("sayc", "P 1H 1S 2D P 2H P 3NT P 4H", "86532.KQJ96..AKJ", "All", "X"),
        ("acol", "1S P 3S P 4S", "QJT98.A4.A873.62", "None", "X"),
        ("precision", "1S P 2S P 4S P P", "AQJT7.84.A873.62", "All", "X"),
        ("two-over-one", "1H P 3H P 6H", "853.KQJ.8732.943", "None", "X"),
        # Their redouble is not left in for want of a rule.
        ("two-over-one", "1C 1H X XX P P", "Q643.9875.A42.98", "None", "1S 1NT 2C"),
        # A fit is raised at once.
        ("two-over-one", "1C 2S X", "AK973.98.KQ2.863", "EW", "4S 3S"),
        ("sayc", "1H 3S", "K5.AJ96.KQ83.Q74", "None", "4H 4S"),
        # No leap to slam while there is room, and no overcall on a hand that can make game.
        ("acol", "1D P 2H P", "K93.J8.AQJT984.4", "NS", "3D 4D"),
        ("sayc", "1D P 2H P", "J72.KJ.AQT8652.6", "None", "3D 4D"),
        ("acol", "1NT P 2H", "A7.K7.AQ5.AKQ832", "None", "X 2S 3NT"),
        # Partner is not punished for competing.
        ("sayc", "1H X 2H 2S P P 3H 3S P", "Q76.T6.AKT8.AK83", "None", "P"),
        ("sayc", "1C P 1S P 2S P P 3D 3S", "K.KQ2.A764.KJT75", "EW", "P X 4D"),
        # Nor is his 3NT taken out on a flat hand.
        ("acol", "1D P 1H P 2D P 3C P 3NT P", "85.A976.KJ86.KQ3", "NS", "P"),
    ],
)
def test_judgement(card, auction, hand, vul, acceptable):
    assert call(bidder(stock=card), hand, auction, vul) in acceptable.split()
