"""A judged call follows the form of scoring, and says why it was made."""

import pytest

from bridgecard.bidding import Bidder
from bridgecard.card.stock import stock_card
from bridgecard.game import Form, Scoring
from tests.bidding.book import call, meaning

TEAMS, PAIRS = (
    Bidder(stock_card("two-over-one"), scoring=Scoring(form)) for form in (Form.IMPS, Form.MATCHPOINTS)
)


@pytest.mark.parametrize(
    ("hand", "auction", "vul", "at_imps", "at_matchpoints"),
    [
        ("AJ63.AQJ542.5.84", "1S P 1NT 2H P 3H P", "All", "4H", "P"),  # a thin game
        ("K7.AQ9743.Q62.Q9", "1H P 2H 3D", "EW", "P", "3H"),  # the fight for a part-score
    ],
)
def test_the_form_of_scoring_changes_a_close_call(hand, auction, vul, at_imps, at_matchpoints):
    assert call(TEAMS, hand, auction, vul) == at_imps
    said = meaning(PAIRS, hand, auction, vul)
    assert said.call == at_matchpoints
    assert "At matchpoints" in said.reason


@pytest.mark.parametrize(
    ("hand", "auction", "vul", "made", "reason"),
    [
        ("AQJ85.7.K863.T94", "1H 1S 2H 3S 4H", "NS", "4S", "Nine trumps, and they are probably making 4♥"),
        ("AKJ7432.T.K8.T86", "1NT P 3C", "None", "3S", "Seven spades"),  # partner has shown no trumps
    ],
)
def test_a_judged_call_gives_its_reason(hand, auction, vul, made, reason):
    said = meaning(TEAMS, hand, auction, vul)
    assert said.call == made
    assert said.reason.startswith(reason)


def test_an_agreed_call_needs_no_reason():
    assert meaning(TEAMS, "AK3.QT62.A92.K65", "").reason is None
