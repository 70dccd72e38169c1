"""Calls that a club player makes or expects. The verdicts are model-labelled."""

from random import Random

import pytest

from bridgecard.bidding.engine.choosing import choose
from bridgecard.bidding.engine.language.holding import holding_of
from bridgecard.bidding.engine.why import why_not
from bridgecard.game import SEATS, Auction, Call, Deal, Hand, Vulnerability
from tests.bidding.book import bidder, call, meaning

SPLINTERS = """
two-over-one | 2C P 2D P 2S X 4H P    | AKQJ94.AQ93.A7.5   | 4S 4NT 5C 5D 6S
two-over-one | 1S X 4H P              | AKJ94.Q93.A73.52   | 4S
two-over-one | 1S 2C 4D P             | KQJ94.Q93.KQ3.52   | 4S
two-over-one | 1C P 1H 1S 4D P        | KJ9.Q932.J73.532   | 4H
two-over-one | 1C P 1H P 1S P 4D P    | KJ92.Q9.KJ3.K832   | 4S
two-over-one | 1NT P 2C P 2H P 4D P   | K42.KQ92.KQJ.Q32   | 4H
two-over-one | 1C 1S P 4D P           | AKJ92.Q92.73.432   | 4S
two-over-one | 1S P 1NT P 4C P        | 92.Q932.K73.K432   | 4S
two-over-one | 1S X                   | KJ84.AQ72.5.Q932   | 4D
two-over-one | 1S 2C 4H P             | AKJ94.Q93.873.Q2   | P
sayc         | 1C P 1H P 4D P         | KJ9.Q932.J73.532   | 4H
sayc         | 1S X                   | KJ84.AQ72.5.Q932   | 2NT XX
precision    | 1C P 1H P 4D P         | KJ9.Q9432.K73.52   | 4H
sayc         | 1D P 1S P 4H P         | KJ42.Q9.Q732.852   | 4S
two-over-one | 1H X P 2S P 4D P       | KJ42.Q93.Q73.Q52   | 4S
"""
SLAM_CALLS = """
sayc         | 5S P                       | A4.Q932.873.5432  | 6S
sayc         | 5S P                       | 84.AK32.A73.5432  | P
sayc         | 4NT P                      | KJ9.Q9432.A73.52  | 5D
acol         | 4NT P 5C P 5S P            | KJ9.Q9432.873.52  | P
sayc         | 1H P 2H P 4NT P 5D P 5S P  | A84.Q73.J962.954  | 5NT
sayc         | 1D P 3D P 4NT P 5D P 5H P  | A84.Q7.KJ962.954  | 5NT
sayc         | 1H P 2H P 4NT P 5D P 5S P 5NT P | K2.AKJ84.KQ3.KQ2 | P
two-over-one | 1H P 3H P 4NT P            | .KJ94.A9732.5432  | 5NT
two-over-one | 1H P 3H P 4NT P            | A9732.Q943..Q432  | 6D
two-over-one | 1H P 3H P 4NT P            | .Q943.A9732.Q432  | 6H
two-over-one | 1D P 1H P 3H P 4NT P       | AQ32.KQ43.AJ932.  | 6C
two-over-one | 1D P 1H P 4NT P            | A9732.Q943..5432  | 5C
two-over-one | 1H P 3H P 4NT P 6H P       | K3.AQ872.KQ4.KQ2  | P
two-over-one | 1H P 3H P 4NT P 6D P       | AK.AKQ872.843.KQ  | 7H
two-over-one | 1H P 3H P 4NT P 6D P       | KQ.AKQ872.A43.KQ  | 6H
sayc         | 1NT P 5NT P                | AKJ.KQ92.Q73.432  | 6NT
sayc         | 1NT P 5NT P                | AKJ.KQ92.K73.J32  | 7NT
sayc         | 1NT 2S 4NT P               | AKJ2.KQ9.K73.J32  | 6NT
sayc         | 1NT 2S 4C P                | AKJ2.KQ9.J73.Q32  | 4H
two-over-one | 1S P 5NT P                 | AKJ94.Q93.A73.52  | 7S
two-over-one | 1NT P 4H P 4S P            | AQJT98.5.AT973.3  | 4NT 5C 5D 5H 6S
two-over-one | 1D P 1S P                  | Q543.J.AQ65.AKQ5  | 3H
two-over-one | 1D P 2NT P                 | K.Q2.AKQJT6.AT65  | 3C 3D 4C 4D 4NT 6D
sayc         | 1S P 5S P                  | AKJ94.Q93.A73.52  | 6S
sayc         | 1S P 5S P                  | J8654.AK3.A73.52  | P
sayc         | 1S 2H 3H P 4S P 5S P       | AKJ94.A93.Q73.52  | 6S
sayc         | 1S 2H 3H P 4S P 5S P       | AKJ94.Q93.A73.52  | P
sayc         | 1S P 3S P 4C P 4S P 5D P   | KJ94.Q93.Q73.Q32  | 5S
sayc         | 1S P 3S P 4C P 4S P 5D P   | KJ94.A93.Q73.532  | 6S
"""
TAKEOUTS_AND_TRANSFERS = """
sayc | 1NT P 4D P              | AKJ2.KQ9.J73.Q32  | 4H
acol | 1NT P 2C P 2D P 4D P    | AJ3.KQ9.J732.Q32  | 4H
two-over-one | 1NT 3C 4D P     | AKJ2.KQ9.J73.Q32  | 4H
sayc | 1NT P 2D X P P XX P     | AKJ2.K9.K732.Q32  | 2H
sayc | 1H X 2C P 2H            | AK875.8.AK96.A87  | 2S
sayc | 4H 4NT P                | J432.T93.J732.32  | 5D
acol | 1S P 4S 4NT P           | J432.T93.32.J732  | 5C
sayc | 1H 3H P                 | J432.KJ3.J732.32  | 3NT
sayc | 1C 1S P P X P P XX P    | AKJ92.Q92.73.432  | 2H
sayc | 1NT P 2H 2S P           | 763.K92.T9642.J5  | 3D
"""
OTHER_SYSTEMS = """
acol | 1H P 1S P 2NT P        | KJT3.JT8.Q2.KJ62  | 3H
acol | 1H P 1S P 1NT P        | KJT3.JT8.Q2.KJ62  | 3NT
acol | 1S P 2C P 2NT P        | K85.J6.T854.AKQ2  | 3S
acol | 1H P 1S P 2NT P 3H P   | A4.AQ76.K84.AQ87  | 3NT
acol | 1H P 1S P 2NT P 3H P   | AT.KQJ95.A85.KQ8  | 4H
sayc | 1H P 1S P 2NT P        | KJT3.JT8.Q2.KJ62  | 4H
sayc | 1D P 1H P 2NT P 3S P   | AJ8.A63.AKQT2.64  | 3NT
"""
INVITATIONS = """
sayc | 1NT P                     | AK3.T87.T7.T8642  | P
sayc | 1NT P                     | KT83.J43.K982.J4  | 2C
sayc | 1NT P                     | Q3.J43.KJ82.J642  | 2NT
sayc | 1NT P                     | AT8.T9.AT98.JT94  | 2NT
acol | 1NT P                     | A93.T42.T8.AQ752  | P
acol | 1NT P                     | Q9.J43.KQJ2.Q642  | 2NT
sayc | 1NT P 2D P 2H P           | Q52.KT9865.Q4.92  | 3H
sayc | 1S P 3S P                 | AK654.Q7.Q2.QJ97  | 4S
sayc | 1S P 3S P                 | KJT95.A8.A97.932  | P
sayc | 1D P 1S P 3S P            | J974.A84.J3.K964  | 4S
sayc | 1D P 1S P 1NT P 2NT P     | QT.J982.A875.AQJ  | 3NT
sayc | 1D P 1S P 1NT P 2NT P     | AT8.J8.KQ93.A863  | 3S
sayc | 1D P 1S P 1NT P 2NT P     | K5.A82.K8743.Q76  | P
sayc | 1D P 1S P 2S P 3S P       | AJ52.4.AKT97.J75  | 4S
sayc | 1D P 1H P 2H P 2NT P      | T3.6542.AT732.AK  | 3H
sayc | 1S P 2S P 2NT P           | K84.Q73.A962.954  | 3NT
sayc | 1S P 2S P 2NT P           | K84.Q732.A962.95  | 4S
"""
LADDERS = """
two-over-one | 1D                    | AK.K8.Q732.JT973  | P
acol         | 1D P 2NT              | AKJT3.876.J9.KJ2  | P
sayc         | 1S                    | T.T73.KQ73.AJT87  | P
sayc         | 1H 3S                 | J5.KQ96.A873.Q42  | 4H
sayc         | 1H 3S                 | K5.AJ96.KQ83.Q74  | 4H 4S
two-over-one | 1H 3S                 | 5.K96.AQ873.Q742  | 4H
two-over-one | 1C 2S X               | AK973.98.KQ2.863  | 4S
sayc         | 1D 2H 2S              | 73.KJ84.A9732.65  | 4H
sayc         | 1D 2H P               | 73.KJ8.A9732.652  | 3H
sayc         | 1D 1H                 | 854.J542.AQ7.A95  | 2NT
precision    | 1D 2C                 | K.KQT982.4.KT986  | 2H
precision    | 1D 2H 3H P            | KQ86.K53.Q7.Q864  | 3NT
sayc         | 1C 1H X               | T86.A865.KJT3.K2  | 2C
acol         | 1NT P 2H              | A7.K7.AQ5.AKQ832  | X 2S 3NT
sayc         | 1NT P 2D              | AK74.K5.AQJ2.KJ3  | X
sayc         | 1NT P 2D              | AKJ4.5.AQJ2.KJ32  | 2H
sayc         | 1NT P P               | AQJT94.J6.T4.AT5  | 2S
two-over-one | 1NT P P               | KJT87.AT43.JT82.  | 2D
precision    | 1S                    | K54..AKQ3.AT9863  | 2C P
sayc         | 1S                    | K54.A2.K3.AKQJ63  | 3NT
sayc         | 1H X 1S P 2H          | AQ.K9.KQJ543.QJ3  | 3D
sayc         | 2H X 3H P P           | K764.A.KQT8.AKJ5  | X
sayc         | 1H P 2C P 3C P 3D P   | A8.KJT76.T5.AQJ3  | 3NT
"""
NO_SLAM_TRY = """
acol         | 1D P 2C P 2D P                 | KT2.K5.A643.AQ42  | 3NT 2S 2H 3D 4D 5D
two-over-one | 1D 1H X P 1S P 3NT P           | AKT9.T82.AJT4.73  | P 4S
acol         | 1C P 1D P 1S P 2NT P 3NT P     | 4.QT95.AQ765.K92  | P
sayc         | 1C P 1H P 2C P 3NT P           | A4.K7.Q62.KQJ954  | P
two-over-one | 1H P 1S P 2S P 3NT P           | KJ84.AQJ73.K6.54  | P 4S
sayc         | 1C P 1H P 2H P 3NT P           | 84.KJ84.A7.AQ962  | P 4H
acol         | 1D P 1H P 2D P 3C P 3NT P      | J6.AK32.832.KQJT  | P
sayc         | 1D P 1S P 2S P                 | AQ98762.4.K943.8  | 4S
sayc         | 1S P 3S P                      | KT9654.J..AQJ963  | 4S
sayc         | 1S P 3S P 4D P                 | A876.QJ987.T.K72  | 4S
"""
ROWS = "".join(
    (SPLINTERS, SLAM_CALLS, TAKEOUTS_AND_TRANSFERS, OTHER_SYSTEMS, INVITATIONS, LADDERS, NO_SLAM_TRY)
)


@pytest.mark.parametrize("row", [" ".join(row.split()) for row in ROWS.splitlines() if row])
def test_a_teacher_would_accept_the_call(row):
    stock, auction, hand, acceptable = row.split(" | ")
    assert call(bidder(stock=stock), hand, auction) in acceptable.split()


def hands_for(robot, auction):
    at, deals = robot.position(Auction.parse(auction), Vulnerability.NONE), Random(14)
    hands = (deal[seat] for deal in (Deal.random(deals) for _ in range(400)) for seat in SEATS)
    return [hand for hand in hands if at.me.picture.admits(hand)][:40]


@pytest.mark.parametrize("stock", ["two-over-one", "sayc", "acol"])
@pytest.mark.parametrize(
    "auction",
    ["1S X 4D P", "1H 1S 4C P", "1D P 1S P 4C P", "1C 1H P 4D X", "4NT P", "1NT P 5NT P", "4S 4NT P"],
)
def test_no_hand_leaves_partner_in_an_artificial_bid(stock, auction):
    robot = bidder(stock=stock)
    calls = {call(robot, str(hand), auction) for hand in hands_for(robot, auction)}
    assert calls and "P" not in calls


def test_a_call_that_is_off_the_card_is_read_but_never_made():
    robot = bidder(stock="sayc")
    read = robot.explain(Auction.parse("1S X 4D"), Vulnerability.NONE)[-1]
    assert read.text.startswith("No agreement") and "Splinter" in read.text and read.convention is None
    assert "4D" not in {call(robot, str(hand), "1S X") for hand in hands_for(robot, "1S X")}


def test_explanations_state_what_the_call_is_for():
    grand = meaning(bidder(stock="sayc"), "AKQ.AK4.KQ32.Q32", "1NT P")
    assert grand.call == "7NT" and grand.hcp[0] == 22 and max(low for low, _ in grand.lengths.values()) < 3
    rebid = meaning(bidder(stock="sayc"), "AKQ.AK4.KQ32.Q32", "2C P 2D P")
    assert rebid.call == "2NT" and rebid.hcp == (22, 24) and "18" not in rebid.text


def test_a_last_resort_stays_out_of_the_sentence():
    double = meaning(bidder(stock="sayc"), "KJ84.73.A962.Q54", "1D 2H")
    assert double.call == "X" and double.text.startswith("Negative double: spades. ")


def test_the_values_for_texas_are_not_called_the_values_for_3nt():
    at = bidder(stock="two-over-one").position(Auction.parse("1NT P"), Vulnerability.NONE)
    hand = holding_of(Hand.parse("K2.KQT9853.4.932"))
    texas = choose(at, hand).rule
    assert texas.call == Call.parse("4D") and "the values for game in hearts" in texas.shows.words()
    assert "in hearts" not in why_not(at, hand, texas.call, Call.parse("3NT"))
