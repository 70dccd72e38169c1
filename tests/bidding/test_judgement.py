"""Calls where no agreement speaks. North deals; the hand is the next to call."""

import pytest

from bridgecard.bidding.engine.language.holding import holding_of
from bridgecard.bidding.judgement.defence import defensive_tricks
from bridgecard.game import Auction, Hand, Vulnerability
from tests.bidding.book import bidder, call, meaning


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
        # Nor is a takeout double, without trumps.
        ("two-over-one", "P P 1C 1H X 2H 3D 3H X P", "AJ3.K6.AKJ96.972", "None", "3S 3NT 4C 4D 5D"),
        # A fit is raised at once.
        ("two-over-one", "1C 2S X", "AK973.98.KQ2.863", "EW", "4S 3S"),
        ("sayc", "1H 3S", "K5.AJ96.KQ83.Q74", "None", "4H 4S"),
        ("precision", "1C 1H X", "9874.J7432.A.Q42", "None", "2H 3H 4H"),
        # An opening bid opposite a raise goes on.
        ("sayc", "1C 1D 1S P 2S P", "AK95.K6.9732.K97", "None", "3S 4S"),
        # No leap to slam while there is room, and no overcall on a hand that can make game.
        ("acol", "1D P 2H P", "K93.J8.AQJT984.4", "NS", "3D 4D"),
        ("sayc", "1D P 2H P", "J72.KJ.AQT8652.6", "None", "3D 4D"),
        ("acol", "1NT P 2H", "A7.K7.AQ5.AKQ832", "None", "X 2S 3NT"),
        # Partner is not punished for competing.
        ("sayc", "1H X 2H 2S P P 3H 3S P", "Q76.T6.AKT8.AK83", "None", "P"),
        ("sayc", "1C P 1S P 2S P P 3D 3S", "K.KQ2.A764.KJT75", "EW", "P X 4D"),
        ("acol", "P P P 1D 1H 1S 2D 2S 3H 3S P", "AT96.75.AKT74.62", "All", "P"),
        # A force is not answered with game in a four-card suit.
        ("sayc", "2C 3H P P", "AQJ3.42.AKQJ.AQ4", "None", "X 3S 4D"),
        # Partner's 3NT is not taken out on a flat hand.
        ("acol", "1D P 1H P 2D P 3C P 3NT P", "85.A976.KJ86.KQ3", "NS", "P"),
    ],
)
def test_judgement(card, auction, hand, vul, acceptable):
    assert call(bidder(stock=card), hand, auction, vul) in acceptable.split()


def test_a_slam_is_not_bid_in_a_suit_that_may_have_two_losers():
    assert call(bidder(stock="acol"), "AQJ954.9.AK654.6", "1H P 1S 3C 3H P") != "6S"


@pytest.mark.parametrize(
    ("auction", "hand", "game"),
    [
        ("1H 1S 2C 3S", "KJ83.AK86542..76", "4H"),
        ("1H 1S 2C 3S", "AQT7.AKT98.KQ7.4", "3NT"),
        ("1D 1H 1S 2H", "A3.K842.AKQ32.93", "3NT"),
    ],
)
def test_a_hand_that_no_rule_fits_borrows_a_natural_game_and_is_read_truly(auction, hand, game):
    robot, held = bidder(stock="sayc"), Hand.parse(hand)
    assert call(robot, hand, auction) == game
    after = robot.position(Auction.parse(f"{auction} {game}"), Vulnerability.NONE)
    assert after.rho.picture.admits(held)


def test_the_explanation_of_a_borrowed_call_leads_with_its_usual_meaning():
    told = meaning(bidder(stock="sayc"), "A9.KJT.AK9842.92", "1D P 1S 3H")
    assert told.call == "3NT"
    assert told.hcp[0] <= 15
    assert told.text.startswith("To play, with hearts stopped: enough for game") and "; or" not in told.text


@pytest.mark.parametrize(("auction", "points"), [("1S 1NT", (15, 18)), ("1C P 3NT", (16, 17))])
def test_a_range_on_the_card_is_not_stretched(auction, points):
    assert bidder(stock="sayc").explain(Auction.parse(auction), Vulnerability.NONE)[-1].hcp == points
