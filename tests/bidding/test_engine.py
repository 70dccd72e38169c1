"""The rule language and the inference model, apart from any one convention."""

from random import Random

import pytest

from bridgecard.bidding.engine.inference.picture import Picture
from bridgecard.bidding.engine.inference.position import Position
from bridgecard.bidding.engine.language.holding import holding_of
from bridgecard.bidding.engine.language.rule import after
from bridgecard.bidding.vocabulary import (
    HEARTS,
    SPADES,
    balanced,
    hcp,
    hearts,
    key_cards,
    points,
    spades,
    stopper,
    support,
    worth,
)
from bridgecard.game import Auction, Deal, Hand, Vulnerability
from tests.bidding.book import bidder

CONDITIONS = [
    hcp(12, 14) & balanced,
    points(13) | spades(6),
    ~(support(HEARTS, 3, 6, 9) & stopper(SPADES)),
    worth(10, 12),
    ~worth(10, 12) & hearts(4),
]


def picture(condition):
    return Picture().after(condition, condition.cells(), condition.cells(likely=True))


@pytest.mark.parametrize("condition", CONDITIONS, ids=lambda condition: condition.words())
def test_what_partner_infers_agrees_with_the_test_of_the_hand(condition):
    generator = Random(1)
    may, must, inferred = condition.cells(), condition.cells(surely=True), picture(condition)
    for hand in (hand for _ in range(150) for hand in Deal.random(generator).hands):
        held = holding_of(hand)
        assert must >> held.cell & 1 <= condition.holds(held) <= may >> held.cell & 1
        assert inferred.admits(hand) or not condition.holds(held)


def test_ranges_follow_from_the_shape():
    shown = picture(hcp(15, 17) & balanced & spades(5))
    assert (shown.hcp, shown.lengths) == ((15, 17), ((2, 3), (2, 3), (2, 3), (5, 5)))


def test_facts_about_the_cards_are_kept():
    keys = key_cards(SPADES)
    shown = picture(stopper(HEARTS) & (keys(1, 1) | keys(4, 4)))
    assert shown.has(stopper(HEARTS)) and not shown.has(stopper(SPADES))
    assert shown.may_count(keys, range(6)) == [1, 4]
    assert not shown.admits(Hand.parse("A432.432.432.432"))


def test_a_call_that_contradicts_the_earlier_ones_is_believed():
    strong = hcp(20, 21)
    assert picture(hcp(0, 5)).after(strong, strong.cells(), strong.cells()).hcp == (20, 21)


def test_a_call_denies_the_calls_preferred_to_it():
    passed, _, _, opened = bidder(stock="sayc").explain(Auction.parse("P P P 1D"), Vulnerability.NONE)
    assert passed.hcp[1] <= 12 and opened.hcp[1] <= 21


@pytest.mark.parametrize(
    ("pattern", "auction", "matches"),
    [
        ("1M", "P P 1H P", True),
        ("1M", "1H X", False),
        ("1M (X)?", "1H X", True),
        ("(1x)", "1D", True),
        ("(1x)", "1D P P", False),
        ("(1x) P", "1D P P", True),
        ("... 4NT|5NT (nx)", "1S P 3S P 4NT 5D", True),
    ],
)
def test_sequences_are_written_as_in_a_book(pattern, auction, matches):
    at: Position = bidder().position(Auction.parse(auction), Vulnerability.NONE)
    assert bool(after(pattern)(lambda at: [True])(at)) is matches
