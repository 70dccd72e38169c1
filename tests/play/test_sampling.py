from random import Random
from statistics import mean

import pytest

from bridgecard.api import load_card
from bridgecard.bidding import Bidder
from bridgecard.bidding.engine.inference.picture import Picture
from bridgecard.bidding.engine.language.cells import ANY_SHAPE, stack
from bridgecard.game import Auction, Card, Hand, Seat, Strain, Vulnerability
from bridgecard.play.clues import Clues
from bridgecard.play.methods import methods_of
from bridgecard.play.sampling import Sampler
from tests.play.helpers import card_with, played, view_of

DEAL = "N:KJ73.J74.KQ4.J95 862.Q82.A9632.83 AQT95.T63.J5.AKQ 4.AK95.T87.T7642"


def pictures_of(auction):
    return Bidder(load_card("sayc")).pictures(Auction.parse(auction, Seat.SOUTH), Vulnerability.NONE)


def hands(seat, contract, cards, *ticked, pictures=None):
    view = view_of(*played(DEAL, contract, cards))
    clues = Clues(view, methods_of(card_with(*ticked), view.now.notrump))
    return [Hand(layout[seat]) for layout in Sampler(view, pictures or {}, clues, Random(1)).draw(150)]


def test_layouts_keep_shown_voids_and_the_right_number_of_cards():
    drawn = hands(Seat.WEST, "4S", "C4 C5 C3 CA SA S4 S3 S2 SQ C2")
    assert {(len(hand), hand.lengths[Strain.SPADES]) for hand in drawn} == {(10, 0)}
    assert len(set(drawn)) > 100


def test_layouts_follow_the_auction():
    drawn = hands(Seat.SOUTH, "4S", "", pictures=pictures_of("1S P"))
    assert mean(hand.lengths[Strain.SPADES] >= 5 for hand in drawn) > 0.85
    assert mean(hand.hcp >= 11 for hand in drawn) > 0.85


def test_an_auction_that_nothing_fits_is_loosened():
    # West's ace, North and East account for 21 points, so South cannot have 20.
    strong = stack(ANY_SHAPE * (points >= 20) for points in range(22))
    drawn = hands(Seat.SOUTH, "3NT", "HA H4", pictures={Seat.SOUTH: Picture(strong, strong)})
    assert 14 < mean(hand.hcp for hand in drawn) <= 19


def test_the_lead_of_an_ace_places_the_king():
    drawn = hands(Seat.WEST, "4S", "HA H4")
    assert mean(Card.parse("HK") in hand for hand in drawn) > 0.6


@pytest.mark.parametrize(("ticked", "likely"), [((), True), (("carding.suits.upside_down_attitude",), False)])
def test_partners_signal_is_read_by_the_card(ticked, likely):
    drawn = hands(Seat.EAST, "4S", "HA H4 H8 H3", *ticked)
    queen = mean(Card.parse("HQ") in hand for hand in drawn)
    assert (queen > 0.4) == likely
