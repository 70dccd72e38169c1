"""Promises that hold over many deals, for every stock card. The benchmark checks the whole corpus."""

from random import Random

import pytest

from bench.boards import Solved
from bench.faults import faults_in, random_card
from bridgecard.bidding import Bidder
from bridgecard.bidding.selfplay import Table, caller
from bridgecard.card import stock
from bridgecard.game import PASS, Auction, Call, Deal, Hand, Seat, Vulnerability
from tests.bidding.book import bidder, call


@pytest.mark.parametrize("name", stock.NAMES)
def test_robots_keep_to_their_explanations(name):
    robot, generator, faults = bidder(stock=name), Random(name), []
    for _ in range(320 // len(stock.NAMES)):
        board = Solved("", Deal.random(generator), Seat.NORTH, Vulnerability.NS, (), None, {})
        auction = Table(caller(robot), caller(robot)).bid(board.deal, board.dealer, board.vul)
        faults += faults_in(robot, board, auction, (0, 1))
    assert [fault for fault in faults if fault[0] in ("passed force", "artificial contract")] == []
    assert len([fault for fault in faults if fault[0] == "outside its ranges"]) <= 4


@pytest.mark.parametrize("seed", range(8))
def test_any_legal_auction_gets_a_legal_call_and_the_same_meaning_from_both_sides(seed):
    generator, vul = Random(seed), Vulnerability.EW
    robot = Bidder(random_card(seed))
    for _ in range(12):
        deal, auction = Deal.random(generator), Auction()
        while not auction.is_over:
            meaning = robot.call(deal[auction.turn], auction, vul)
            made = Call.parse(meaning.call)
            assert meaning == robot.explain(auction.after(made), vul)[-1]
            if generator.random() < 0.4:
                made = generator.choice(auction.legal_calls()[: generator.choice((4, 8, 38))])
            auction = auction.after(made)
        assert all(meaning.text for meaning in robot.explain(auction, vul))


def test_the_longest_auction_there_is():
    calls = " ".join(f"{level}{strain} P P X P P XX P P" for level in range(1, 8) for strain in "CDHSN")
    auction = Auction.parse(f"P P P {calls}")
    robot = bidder(stock="two-over-one")
    assert len(robot.explain(auction, Vulnerability.NONE)) == 318
    assert robot.call(Deal.random(Random(0)).hands[0], auction, Vulnerability.NONE).call == "P"


@pytest.mark.parametrize("north", [".AKJ9763.K42.Q53", ".AQJ976.KJ42.Q53"])
@pytest.mark.parametrize("south", ["AKJ8642..Q53.J42", "AQJ864..Q653.KJ2", "KQJ86432..Q5.K42"])
def test_partners_on_a_misfit_do_not_keep_correcting_each_other(north, south):
    robot, auction = bidder(stock="two-over-one"), Auction()
    hands = {Seat.NORTH: Hand.parse(north), Seat.SOUTH: Hand.parse(south)}
    while not auction.is_over:
        hand = hands.get(auction.turn)
        auction = auction.after(caller(robot)(hand, auction, Vulnerability.NONE) if hand else PASS)
    assert auction.last_bid.level <= 4


def test_a_balanced_hand_with_their_suit_stopped_bids_notrump_and_does_not_ask():
    robot = bidder({"notrump.one_nt.range_min": 12, "notrump.one_nt.range_max": 14}, "two-over-one")
    assert call(robot, "KJ42.A73.J86.Q74", "1D 1H X P 1NT P") == "3NT"


@pytest.mark.parametrize("name", stock.NAMES)
def test_a_direct_raise_to_game_is_never_a_strong_hand(name):
    assert bidder(stock=name).explain(Auction.parse("1S P 4S"), Vulnerability.NONE)[-1].hcp[1] <= 12


def test_a_shapely_raise_has_a_call_on_a_card_with_no_forcing_raise():
    assert call(bidder(stock="polish-club"), "AKJ874.J3.Q4.962", "1S P") == "4S"


def test_a_redoubled_polish_club_is_not_left_in_with_short_clubs():
    assert call(bidder(stock="polish-club"), "KQ72.AJ42.K63.84", "1C X XX P") != "P"
