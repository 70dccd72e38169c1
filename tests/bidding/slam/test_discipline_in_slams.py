"""Slam bidding that a teacher accepts. A row ends with the calls that will do, or `not` and a bad one."""

import re

import pytest

from bridgecard.bidding import Bidder
from bridgecard.card.stock import stock_card
from bridgecard.game import Scoring
from tests.bidding.book import bidder, call

ROWS = """
# No ask with a void, without trumps, with a suit wide open, or with nothing to spare
acol          AJ542.KJ..KJ8732     1H 2C 3C                       not 4NT
acol          .AKQJT7.AQ3.AKQ4     2C 2D 2H 4H                    4S
two-over-one  A654.73.7.AKQ943     1D (2H) X 3H                   not 4NT
precision     K875432.9.AK854.     1C 1S (3C) 3H                  3S 4D
two-over-one  KJ753.6.Q98.AJ73     1S 2NT 3H 4D                   not 4NT
sayc          AKQ73.Q84.4.AJ87     1S 2H                          not 4NT
sayc          AQT9.54.KT9742.9     1D (X) 1S 2H                   not 4NT
two-over-one  J9873.KQJ6.KT9.Q     1C 1S 4S                       P
# Five of the major asks for the one control that is missing
two-over-one  AKJ4.KQJT42.87.Q     1H 2C 2S 3H 3S 4C              5H
two-over-one  Q93.A73.AT6.AJ98     1H 2C 2S 3H 3S 4C 5H           6H
two-over-one  Q93.A73.T62.AKJ9     1H 2C 2S 3H 3S 4C 5H           P
# After the answer
sayc          A.T.KQT972.Q9752     1C 1D 3D 4NT 5S 5NT 6D         P
two-over-one  A654.73.7.AKQ943     1D (2H) X 3H 4NT 5NT           not 6NT
two-over-one  K932.A5.K3.KQ942     1NT 2C 2S 3H 4NT 5S            6S
two-over-one  K87.A853.J864.AK     1D 1H 3H 3S 4NT 5H             P
two-over-one  Q4.7.QJ.AKQ97653     1D 2C 2S 3C 4C 4NT 5D          6C
acol          .T82.AK6.QT97543     2C 2NT 3S 4NT 5C 5D 6S         not 7C
acol          JT73.Q853.9.AQJ7     2C 2NT 3D 3H 4D 4NT 5D         6D
acol          AK6.KJ.AJT3.9543     1C 1D 2NT 4C 4D 4NT 5D 5H 5NT  6C 6NT
# No leap on hope, and no overruling the answer to a try
acol          .AT54.AKJ75.AKQ5     1D (1S) P (3S) X 4C            not 6C
two-over-one  AKJT6..AK6.AK652     1H 1S 2H 3C 3S                 not 7S
sayc          AKQJ8.74.AQ64.QT     1S 2C 2D 4S 5D 5S              P
two-over-one  Q9.AKQ7.K8.KQ542     1C 2C 2D 3C 4C 4D 4H 5C        P
two-over-one  QJ65..AQJ4.KQ973     1S 2NT 3C 3D 3H 4D 4H          not 6S
precision     KQJ8.JT6.Q2.K842     1D 1H 1S 2C 2H 3H 3S 5H        P
two-over-one  KQ3.KQ5.AQT52.93     1NT 5NT                        6NT
two-over-one  KQ3.KQ5.AQT52.J3     1NT 5NT                        7NT
# Too good for game
two-over-one  KJ762.AKQ984.9.Q     1D 1H 3D 3H 3NT                5H 6H
two-over-one  85.AK95432.KQJ.K     1C 1H 2D 2H 2NT                5H 6H 6NT
two-over-one  A8.AQJT5.9.QJ542     1D 1H 2C 2S 3C                 4C 4NT
two-over-one  AK82.Q2.J74.A973     1D 1S 3D                       4D
two-over-one  AKT2.AJ932.K762.     1C 1H 2H                       4C
two-over-one  AKJ4.QT4.AKQT74.     1D 1H 2S 3H                    4C
precision     AQT73.A92.K.AKQ5     1C 1NT 2S 2NT                  not 3NT
precision     AK7.Q73.AJ53.AKT     1D 2D 2NT                      not 3NT
precision     Q94.KJ86.K65.AQJ     1C 2NT 4NT                     6NT
acol          AQ.KJ532.T.AKJ98     1H (X) 2NT                     3C
sayc          A.JT4.J73.QJT963     2NT                            not 3NT
sayc          AKJ.AK8.Q762.KJT     1S 2D 2S                       not 4S
acol          K65.AK.KQT6.KQ32     2NT 3C 3D 4D                   4H
sayc          KQT8753.A2.K3.K4     2NT                            4C
precision     J43.J7.QJ94.AKQ5     1C 2NT 3D 4D 4H                5C
two-over-one  Q82.KQ.KJ.AKQ732     1C 2C 2NT                      4NT
two-over-one  KQ.AKT9753.A43.5     1C 1H 1S 2D 3C 3H 3NT          4H 5H
sayc          .J.KQJ754.AK9652     1D 1H 2C 2S 3C 3NT             4C 4D
acol          AQ5.K74.T653.A32     1NT 3D 4D 4H 4S 5D             6D
precision     AK982.K9.AT74.73     1S 2D 3D 3S 4D 4H              4NT
two-over-one  KJ84.AKQJ964.9.4     1D 1H 3C 3H 3NT                5H 6H
# A transfer is still completed, and a good 3NT is left alone
two-over-one  KT8.QJ8.AJ2.AKQJ     2NT 4D                         4H
acol          KQ.8.AKQ973.9743     1D 1H 2C 3NT                   P
sayc          A432.6.AKQ5.AQJ4     1D 1NT 3C 3NT                  P
"""


def with_passes(auction):
    """Their calls are in brackets, and their passes are left out."""
    return re.sub(
        r"P \((\w+)\)", r"\1", " ".join(f"{each} P" if "(" not in each else each for each in auction.split())
    )


@pytest.mark.parametrize("row", [row for row in ROWS.strip().splitlines() if not row.startswith("#")])
def test_a_teacher_accepts_the_call(row):
    stock, hand, auction, wanted = re.split(r"  +", row)
    made = call(bidder(stock=stock), hand, with_passes(auction))
    assert (made in wanted.split()) != wanted.startswith("not"), made


@pytest.mark.parametrize(("form", "expected"), [("imps", "6D"), ("matchpoints", "6NT")])
def test_at_matchpoints_notrump_is_preferred_to_a_minor_that_is_a_little_safer(form, expected):
    robot = Bidder(stock_card("two-over-one"), scoring=Scoring(form))
    assert call(robot, "A32.J5.QT6543.AK", with_passes("1D 2D 3NT 4D 4H 4NT 5H")) == expected


def test_an_asker_with_no_fit_and_their_suit_unstopped_still_places_the_contract():
    auction = "P 1D P 2C 2S P P 3S 4D P 4S 4NT 5D P 5S"
    assert call(bidder(stock="two-over-one"), "873.AKQ4.7.AQ943", auction) in ("X", "6C", "6D")
