from random import Random
from statistics import mean, pstdev

import pytest

from bridgecard.api import load_card
from bridgecard.bidding import Bidder
from bridgecard.bidding.engine.inference.picture import Picture
from bridgecard.bidding.engine.language.cells import ANY_SHAPE, stack
from bridgecard.game import Auction, Card, Hand, Seat, Strain, Vulnerability
from bridgecard.play import sampling
from bridgecard.play.auction_clues import AuctionClues
from bridgecard.play.clues import Clues
from bridgecard.play.methods import methods_of
from bridgecard.play.sampling import Sampler
from tests.play.helpers import card_with, played, view_of

DEAL = "N:KJ73.J74.KQ4.J95 862.Q82.A9632.83 AQT95.T63.J5.AKQ 4.AK95.T87.T7642"


def pictures_of(auction):
    return Bidder(load_card("sayc")).pictures(Auction.parse(auction, Seat.SOUTH), Vulnerability.NONE)


def hands(seat, contract, cards, *ticked, auction="", pictures=None, deal=DEAL, count=150, seed=1):
    view = view_of(*played(deal, contract, cards))
    calls = AuctionClues(view.play.contract, Auction.parse(auction, Seat.SOUTH), pictures)
    clues = Clues(view, methods_of(card_with(*ticked), view.now.notrump), calls)
    return [Hand(layout[seat]) for layout in Sampler(view, calls, clues, Random(seed)).draw(count)]


def test_layouts_keep_shown_voids_and_the_right_number_of_cards():
    drawn = hands(Seat.WEST, "4S", "C4 C5 C3 CA SA S4 S3 S2 SQ C2")
    assert {(len(hand), hand.lengths[Strain.SPADES]) for hand in drawn} == {(10, 0)}
    assert len(set(drawn)) > 100


def test_layouts_follow_the_auction():
    drawn = hands(Seat.SOUTH, "4S", "", auction="1S P", pictures=pictures_of("1S P"))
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


def test_a_side_that_stops_low_is_short_of_points():
    part_score, game = (mean(hand.hcp for hand in hands(Seat.SOUTH, bid, "HA H4")) for bid in ("2S", "4S"))
    assert part_score + 2 < game


def test_a_defender_who_throws_a_suit_had_cards_to_spare_in_it():
    cards = "C4 C5 C3 CA SA S4 S3 S2 SQ "
    thrown, kept = (
        mean(hand.lengths[Strain.DIAMONDS] + gone for hand in hands(Seat.WEST, "4S", cards + card))
        for card, gone in (("D7", 1), ("H5", 0))
    )
    assert thrown > kept + 0.3


def test_restricted_choice():
    # With nine trumps, the jack falls under the ace. It is more often single than from queen and jack.
    deal = "N:KT732.J74.KQ4.J9 J.Q862.A9632.853 A954.T53.J5.AKQ6 Q86.AK9.T87.T742"
    drawn = hands(Seat.EAST, "4S", "C2 C9 C3 CQ SA S6 S2 SJ S4 S8", deal=deal)
    assert 0.2 < mean(Card.parse("SQ") in hand for hand in drawn) < 0.45


ENDING = "C4 C5 C3 CA SA S4 S3 S2 SQ C2 S7 S6 ST C6 SJ S8 DK DA D5 D7 C8 CK C7 C9 DJ D8 D4 D2 H3 HK H4 H2"


def test_in_an_ending_every_layout_is_weighed_as_the_walk_would_weigh_it(monkeypatch):
    def shares(count, seed=1):
        drawn = hands(Seat.EAST, "4S", ENDING, count=count, seed=seed)
        return [mean(Card.parse(card) in hand for hand in drawn) for card in ("HA", "HQ", "DT", "CT")]

    exact = shares(1000)
    for seed in range(5):
        assert shares(24, seed)[:2] == pytest.approx(exact[:2], abs=0.1)
    monkeypatch.setattr(sampling, "FEW_LAYOUTS", 0)
    assert shares(600) == pytest.approx(exact, abs=0.08)


def test_a_few_layouts_have_their_share_of_each_key_card():
    def share(seed):
        drawn = hands(Seat.WEST, "4S", "C4 C5 C3 CA", count=16, seed=seed)
        return mean(Card.parse("DA") in hand for hand in drawn)

    # Sixteen independent layouts would scatter by an eighth.
    assert pstdev(map(share, range(12))) < 0.09
