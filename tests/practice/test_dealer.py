from collections import Counter
from itertools import islice
from random import Random
from statistics import fmean

import pytest

import bridgecard
from bridgecard.bidding.engine.language.cells import EVERY_HAND
from bridgecard.bidding.engine.language.holding import holding_of
from bridgecard.bidding.engine.language.measures import balanced, hcp, pattern
from bridgecard.card import stock
from bridgecard.game import Auction, BridgeError, Deal, Seat, Vulnerability
from bridgecard.practice.auctions import Path, Tree
from bridgecard.practice.dealer import Want, chance, deal_to


def deals(count=6, **conditions):
    return [Deal.parse(each["deal"]) for each in bridgecard.deal_to_order(conditions, count)]


@pytest.mark.parametrize(
    ("cells", "published"),
    [(EVERY_HAND, 1), (hcp(10, 10).cells(), 0.094051), (pattern(4, 4, 3, 2).cells(), 0.215512)],
    ids=["any", "ten points", "4432"],
)
def test_hands_are_counted_exactly(cells, published):
    assert chance(cells) == pytest.approx(published, abs=1e-6)


def test_hands_come_as_often_as_from_a_shuffled_pack():
    generator, want = Random(0), {Seat.SOUTH: Want((hcp(15, 17) & balanced).cells())}
    hands = [deal_to(want, generator)[Seat.SOUTH] for _ in range(600)]
    points = Counter(hand.hcp for hand in hands)
    assert [points[count] / 600 for count in (15, 16, 17)] == pytest.approx([0.44, 0.33, 0.23], abs=0.06)
    assert sum(5 in hand.lengths for hand in hands) / 600 == pytest.approx(0.32, abs=0.06)
    assert len(set(hands)) == 600


@pytest.mark.parametrize(
    "typed",
    [
        "15-17 points, 5+ spades, no hearts",
        "15–17 HCP; at least 5 ♠️ and void in hearts.",
        " 15 to 17,  5+S 0H ",
        "15 - 17pts with a 5+ card spade suit, 0♥",
    ],
)
def test_conditions_are_read_as_people_type_them(typed):
    assert deals(S=typed) == deals(S="15-17 hcp 5-13 s 0 h")
    for deal in deals(S=typed):
        _, _, hearts, spades = deal[Seat.SOUTH].lengths
        assert (15 <= deal[Seat.SOUTH].hcp <= 17, spades >= 5, hearts) == (True, True, 0)


def test_freaks_and_tight_conditions_are_dealt():
    assert {deal[Seat.NORTH].hcp for deal in deals(N="37 points")} == {37}
    assert {str(deal[Seat.WEST]) for deal in deals(W="13 spades")} == {"AKQJT98765432..."}
    assert {deal[Seat.EAST].lengths for deal in deals(E="5=4=3=1")} == {(1, 3, 4, 5)}
    for deal in deals(2, **dict.fromkeys("NESW", "10 points, 4441")):
        assert [(hand.hcp, sorted(hand.lengths)) for hand in deal.hands] == [(10, [1, 4, 4, 4])] * 4


@pytest.mark.parametrize(
    ("conditions", "message"),
    [
        ({"N": "25+", "S": "16+"}, "at least 41 points"),
        ({"N": "7 spades", "S": "7+ spades"}, "at least 14 spades"),
        (dict.fromkeys("NESW", "0-9"), "at most 36 points"),
        ({"S": "balanced, 7 clubs"}, "South: no hand"),
        ({"S": "0 points, 10 clubs"}, "South: no hand"),
        ({"S": "4442"}, "14 cards"),
        ({"E": "12 points, lovely"}, "East: .lovely. is not understood"),
        ({"N": "13 spades", "S": "31+ points"}, "at least 41 points"),
        ({"N": "a 7+ card major", "S": "7 hearts", "W": "7 spades"}, "cannot give every seat its shape"),
    ],
)
def test_impossible_conditions_get_a_message(conditions, message):
    with pytest.raises(BridgeError, match=message):
        deals(**conditions)


def test_a_probes_hands_leave_each_other_room():
    """Dealt seat after seat, the hand that cue-bids averages over 11 points."""
    path = Path(Tree(stock.stock_card("sayc")), Auction.parse("1H 2H"), Vulnerability.NONE)
    points = [deal[Seat.EAST].hcp for deal in islice(path.fair_deals(Random(0)), 400)]
    assert fmean(points) == pytest.approx(10.5, abs=0.4)


def test_either_or_denials_and_honours_are_dealt():
    for deal in deals(20, S="no 4-card major, 6 clubs or 6 diamonds, a stopper in spades", N="5-5"):
        clubs, diamonds, hearts, spades = deal[Seat.SOUTH].lengths
        assert max(hearts, spades) < 4
        assert 6 in (clubs, diamonds)
        assert holding_of(deal[Seat.SOUTH]).suits[3].stoppers
        assert sorted(deal[Seat.NORTH].lengths)[2] >= 5


@pytest.mark.parametrize("typed", ["weak", "hearts", "12-14, usually balanced", "3+ support"])
def test_an_order_is_met_in_full_or_refused(typed):
    with pytest.raises(BridgeError, match="Write such things as"):
        deals(S=typed)
