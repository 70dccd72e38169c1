"""No decision reads an explanation: a rule's purpose is typed, and its text is only for people."""

from random import Random

import pytest

from bench.baseline import KEPT, changes
from bridgecard import define_call
from bridgecard.api import load_card
from bridgecard.bidding import Bidder, Purpose
from bridgecard.bidding.engine.language.rule import Rule
from bridgecard.card import stock
from bridgecard.game import Auction, Vulnerability
from tests.bidding.book import bidder

MISLEADING = ("Cue bid", "For penalties", "Takeout", "To play", "Natural", "No agreement", "Forcing", "")


@pytest.fixture
def scrambled(monkeypatch):
    """Every rule that is made says something else, in words that might be taken for a purpose."""
    generator, made, write = Random(1), [], Rule.__init__

    def reworded(rule, *args, **named):
        write(rule, *args, **named)
        rule.text = generator.choice(MISLEADING)
        made.append(rule.call)

    monkeypatch.setattr(Rule, "__init__", reworded)
    return made


@pytest.mark.parametrize("name", ["two-over-one", "acol", "precision", "wbridge5"])
def test_scrambling_every_text_changes_no_call(name, scrambled):
    assert changes(stock.stock_card(name), KEPT / f"{name}.txt") == []
    assert len(scrambled) > 10_000


def last_meaning(robot, auction):
    return robot.explain(Auction.parse(auction), Vulnerability.NONE)[-1]


@pytest.mark.parametrize(
    ("auction", "purpose"),
    [
        ("1NT P 3NT", Purpose.TO_PLAY),
        ("1D 1NT X", Purpose.PENALTIES),
        ("1D X P 2D", Purpose.CUE_BID),
        ("1NT P 7C P 7D", Purpose.NO_AGREEMENT),
        ("1D X", None),
    ],
)
def test_a_meaning_has_its_purpose(auction, purpose):
    assert last_meaning(bidder(stock="sayc"), auction).purpose is purpose


def test_a_later_double_is_for_penalties_once_we_have_gone_after_one(scrambled):
    robot = Bidder(stock.stock_card("sayc"))
    auction = Auction.parse("1D 1NT X 2H P P")
    options = robot.options(auction, Vulnerability.NONE)
    assert next(each for each in options if each.call == "X").purpose is Purpose.PENALTIES


@pytest.mark.parametrize("text", MISLEADING[:-1])
def test_a_pairs_own_words_are_only_passed_on(text):
    robot = Bidder(load_card(define_call("sayc", "1D 1S", "X", text=text, hcp=(9, 20))))
    meaning = last_meaning(robot, "1D 1S X")
    assert meaning.text.startswith(f"{text}.")
    assert meaning.purpose is Purpose.PENALTIES
