"""A contract's worth over many layouts."""

from statistics import fmean

import pytest

from bridgecard.bidding import Bidder
from bridgecard.card import stock
from bridgecard.game import Auction, Contract, Deal, Hand, Seat, Strain, Vulnerability
from bridgecard.play import run
from bridgecard.table import prospects

N, E, S, W = Seat
NONE = Vulnerability.NONE
DEAL = Deal.parse("N:762.KJ84.AQ5.853 AT94.73.J862.T94 853.AQT95.73.AKQ -")


def test_layouts_keep_the_seen_hands_and_break_as_the_odds_say():
    dealt = [one for piece in range(25) for one in prospects.layouts(DEAL, 8, piece)]
    assert {(one[N], one[S]) for one in dealt} == {(DEAL[N].holdings, DEAL[S].holdings)}
    assert fmean(one[E][Strain.HEARTS].bit_count() == 2 for one in dealt) == pytest.approx(0.407, abs=0.07)
    assert fmean(one[W][Strain.DIAMONDS] >> 13 & 1 for one in dealt) == pytest.approx(0.5, abs=0.07)


def test_an_opponent_who_has_bid_gets_hands_that_fit():
    auction = Auction.parse("1S P P 2H P 4H AP", W)
    pictures = Bidder(stock.stock_card("sayc")).pictures(auction, NONE)
    west = [Hand(one[W]) for one in prospects.layouts(DEAL, 30, auction=auction, pictures=pictures)]
    assert fmean(hand.lengths[Strain.SPADES] >= 5 and hand.hcp >= 9 for hand in west) > 0.85


def test_a_game_on_a_finesse_makes_about_half_the_time():
    pytest.importorskip("endplay")
    game = Contract(4, Strain.HEARTS, S)
    tricks = run(prospects.tricks_over(prospects.layouts(DEAL, 12), [game, None]))
    assert list(tricks) == ["H S"]
    assert 0.3 <= prospects.prospect(game, tricks, NONE).makes <= 0.7


def tricks_for(auction, **taken):
    keys = (f"{each.strain!s} {each.declarer!s}" for each in prospects.rivals(DEAL, auction) if each)
    return {key: taken.get(key.replace(" ", "_"), [5, 5]) for key in keys}


def test_the_best_contract_has_the_best_average():
    auction = Auction.parse("1H P 2H AP", S)
    best, *others = prospects.ranked(DEAL, auction, tricks_for(auction, H_S=[10, 9]), NONE)
    assert (best.contract, best.makes, best.average) == (Contract(4, Strain.HEARTS, S), 0.5, 185)
    assert (others[0].contract, others[0].average) == (auction.contract, 155)
    assert others[0].imps_behind(best) == (6 - 5) / 2


def test_over_their_bid_only_higher_contracts_count_and_a_sacrifice_is_doubled():
    auction = Auction.parse("1H 1S 2H 4S AP", S)
    found = prospects.ranked(DEAL, auction, tricks_for(auction, H_S=[9, 9], S_W=[10, 10]), NONE)
    assert [(str(each.contract), each.average) for each in found[:2]] == [
        ("5HX", -300),
        ("4S", -420),
    ]
