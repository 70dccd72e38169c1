"""Judgement's closer look: dealing hands that fit the auction, and counting the tricks on each."""

from itertools import islice
from random import Random
from statistics import fmean

import pytest

from bridgecard.bidding.engine.estimate.network import Layer, fixed
from bridgecard.bidding.engine.estimate.open_hands import OpenHands
from bridgecard.bidding.engine.estimate.simulation import Simulation
from bridgecard.bidding.engine.inference.dealing import layouts
from bridgecard.bidding.engine.language.holding import holding_of
from bridgecard.game import Auction, Contract, Deal, Hand, Seat, Strain, Vulnerability
from bridgecard.game.tricks import Play
from bridgecard.play import declarer_tricks, run
from tests.bidding.book import bidder

ROBOT = bidder(stock="two-over-one")


def position(auction):
    return ROBOT.position(Auction.parse(auction), Vulnerability.NONE)


def dealt(hand, auction, count=120):
    at = position(auction)
    pictures = [player.picture for player in (at.lho, at.partner, at.rho)]
    return [list(map(Hand, each)) for each in islice(layouts(Hand.parse(hand), pictures, Random(1)), count)]


def test_a_packed_layer_gives_what_plain_sums_give():
    random = Random(1)
    rows = [[random.uniform(-3, 3) for _ in range(31)] for _ in range(9)]
    inputs = [random.uniform(-3, 3) for _ in range(30)]
    plain = [bias + sum(w * x for w, x in zip(weights, inputs, strict=True)) for bias, *weights in rows]
    assert min(plain) < 0 < max(plain)
    layer = Layer(rows)
    assert layer.outputs(fixed(inputs)) == pytest.approx(plain, abs=0.03)
    assert layer.hidden(fixed(inputs)) == pytest.approx(fixed(max(0, each) for each in plain), abs=15)


def test_dealt_hands_make_a_pack_and_fit_the_calls():
    held = "A84.K9752.Q3.J62"
    deals = dealt(held, "1NT 2S")
    for hands in deals:
        assert hands[0] == Hand.parse(held)
        assert len({card for hand in hands for card in hand}) == 52
    assert fmean(15 <= partner.hcp <= 17 and min(partner.lengths) > 1 for _, _, partner, _ in deals) > 0.9
    assert fmean(rho.lengths[Strain.SPADES] >= 5 for *_, rho in deals) > 0.9
    assert len({str(partner) for _, _, partner, _ in deals}) > 100


def test_calls_that_cannot_all_be_true_still_get_the_nearest_deals():
    deals = dealt("AKQ4.AKQ2.KQ3.J6", "2NT P")
    assert fmean(partner.hcp for _, _, partner, _ in deals) > 11  # of the 16 that are left


def test_open_hands_come_close_to_the_solver():
    errors = []
    for number in range(15):
        deal, strain = Deal.random(Random(f"open hands {number}")), Strain(number % 5)
        solved = run(declarer_tricks(deal, Play.start(Contract(1, strain, Seat.NORTH))))
        errors.append(abs(OpenHands([hand.holdings for hand in deal.hands]).tricks(strain).mean - solved))
    assert fmean(errors) < 0.7


def test_a_simulation_sees_that_honours_opposite_a_splinter_are_wasted():
    at = position("1S P 4C P")
    wasted, working = (
        Simulation(at, holding_of(Hand.parse(hand))) for hand in ("AQ864.872.7.KQJ5", "AQ864.KQJ5.7.872")
    )
    assert working.ours(Strain.SPADES).mean > wasted.ours(Strain.SPADES).mean + 0.5


def test_the_same_question_always_has_the_same_answer():
    at, hand = position("1H 1S 4H"), holding_of(Hand.parse("Q9753.4.K862.J93"))
    first, second = (Simulation(at, hand).results(Strain.SPADES, ours=True) for _ in range(2))
    assert first == second and len(set(first)) > 2
