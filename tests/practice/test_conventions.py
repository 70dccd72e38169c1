import pytest

import bridgecard
from bridgecard import CardError, Robot
from bridgecard.card import stock
from bridgecard.game import Auction, Call, Deal, Seat


def used(card, deal):
    """Each seat and convention, as four robots bid the deal."""
    theirs = deal.get("opponents", card)
    robots, auction = (Robot(card, theirs), Robot(theirs, card)), Auction(Seat.parse(deal["dealer"]))
    while not auction.is_over:
        seat = auction.turn
        hand = str(Deal.parse(deal["deal"])[seat])
        meaning = robots[seat.side].call(hand, str(auction), deal["dealer"], deal["vul"])
        yield str(seat), (meaning.convention or "").rpartition("/")[2]
        auction = auction.after(Call.parse(meaning.call))


@pytest.mark.parametrize(
    ("card", "name", "tags"),
    [
        ("two-over-one", "bidding_conventions/smolen", {"smolen"}),
        ("acol", "Jacoby transfers", {"jacoby_transfers"}),
        ("precision", "fourth_suit_forcing", {"fourth_suit_forcing"}),
        ("two-over-one", "roman_keycard", {"roman_keycard"}),
        ("two-over-one", "jacoby_2nt_splinters", {"jacoby_2nt", "splinters"}),
        ("two-over-one", "defense_vs_1nt", {"cappelletti"}),
        ("sayc", "negative_doubles", {"negative_doubles"}),
    ],
)
def test_the_robots_use_the_convention(card, name, tags):
    deals = bridgecard.practice_deals(card, name, count=3, role="start")
    assert len({deal["deal"] for deal in deals}) == 3
    for deal in deals:
        assert set(deal) == {"deal", "dealer", "vul"}
        assert tags & {tag for seat, tag in used(card, deal) if seat == "S"}


def test_partner_starts_it_when_the_player_answers():
    for deal in bridgecard.practice_deals("sayc", "stayman", count=3, role="answer"):
        assert next(seat for seat, tag in used("sayc", deal) if tag == "stayman") == "N"


def test_a_seed_repeats():
    first, again, other = (bridgecard.practice_deals("sayc", "stayman", 3, seed) for seed in (1, 1, 2))
    assert first == again != other


def test_an_own_agreement_is_listed_and_dealt():
    card = bridgecard.define_call("precision", "1C P", "2D", text="Weak", hcp=(5, 8), lengths={"S": (6, 6)})
    own = bridgecard.practice_topics(card)[0]
    for deal in bridgecard.practice_deals(card, own["id"], count=2, role="start"):
        assert ("S", "1c-p-2d") in used(card, deal)


def test_a_defence_gets_opponents_who_play_what_it_defends_against():
    card = stock.stock_card("black-queen").with_values({"competitive.leaping_michaels.play": True})
    (deal,) = bridgecard.practice_deals(card, "leaping_michaels", count=1)
    assert deal["opponents"] == "two-over-one"
    assert ("S", "leaping_michaels") in used(card, deal)


def test_only_what_the_system_plays_is_listed():
    listed = {
        name: {each["name"] for each in bridgecard.practice_topics(name)} for name in ("sayc", "precision")
    }
    assert "Strong 2♣" in listed["sayc"] - listed["precision"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("gazzilli",), "does not play Gazzilli"),
        (("staymann",), "No convention is called"),
        (("stayman", -1), "number of deals"),
        (("stayman", 1, 0, "watch"), "start, answer or both"),
    ],
)
def test_a_wrong_request_names_its_cause(arguments, message):
    with pytest.raises(CardError, match=message):
        bridgecard.practice_deals("beginner", *arguments)


def test_smolen_comes_up_beside_forcing_stayman():
    card = stock.stock_card("two-over-one").with_values({"notrump.stayman.forcing": True})
    (deal,) = bridgecard.practice_deals(card, "smolen", count=1)
    assert ("S", "smolen") in used(card, deal)
