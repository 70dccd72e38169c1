from dataclasses import dataclass
from random import Random
from statistics import mean

import pytest

from bridgecard.game import Card, Hand, Seat, Strain
from bridgecard.play.clues import Clues
from bridgecard.play.methods import methods_of
from bridgecard.play.sampling import Sampler
from tests.play.helpers import card_with, played, view_of

DEAL = "N:KJ73.J74.KQ4.J95 862.Q82.A9632.83 AQT95.T63.J5.AKQ 4.AK95.T87.T7642"


@dataclass
class Picture:
    hcp: tuple = (0, 37)
    lengths: tuple = ((0, 13),) * 4

    def admits(self, hand):
        return True


def hands(seat, contract, cards, *ticked, pictures=None):
    view = view_of(*played(DEAL, contract, cards))
    clues = Clues(view, methods_of(card_with(*ticked), view.now.notrump))
    return [Hand(layout[seat]) for layout in Sampler(view, pictures or {}, clues, Random(1)).draw(150)]


def test_layouts_keep_shown_voids_and_the_right_number_of_cards():
    drawn = hands(Seat.WEST, "4S", "C4 C5 C3 CA SA S4 S3 S2 SQ C2")
    assert {(len(hand), hand.lengths[Strain.SPADES]) for hand in drawn} == {(10, 0)}
    assert len(set(drawn)) > 100


def test_layouts_follow_the_auction():
    five_spades = Picture((15, 17), ((0, 13), (0, 13), (0, 13), (5, 5)))
    drawn = hands(Seat.SOUTH, "4S", "", pictures={Seat.SOUTH: five_spades})
    assert mean(hand.lengths[Strain.SPADES] == 5 for hand in drawn) > 0.8
    assert mean(14 <= hand.hcp <= 18 for hand in drawn) > 0.8


def test_an_auction_that_nothing_fits_is_loosened():
    drawn = hands(Seat.EAST, "4S", "HA", pictures={Seat.EAST: Picture((20, 22))})
    assert mean(hand.hcp for hand in drawn) > 6  # of the nine still out


def test_the_lead_of_an_ace_places_the_king():
    drawn = hands(Seat.WEST, "4S", "HA H4")
    assert mean(Card.parse("HK") in hand for hand in drawn) > 0.6


@pytest.mark.parametrize(("ticked", "likely"), [((), True), (("carding.suits.upside_down_attitude",), False)])
def test_partners_signal_is_read_by_the_card(ticked, likely):
    drawn = hands(Seat.EAST, "4S", "HA H4 H8 H3", *ticked)
    queen = mean(Card.parse("HQ") in hand for hand in drawn)
    assert (queen > 0.4) == likely
