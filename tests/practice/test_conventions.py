import re

import pytest

import bridgecard
from bridgecard import CardError, Robot
from bridgecard.card import stock
from bridgecard.game import Auction, Call, Deal, Seat
from bridgecard.practice.quiz import Bidders
from bridgecard.table.stages import Stage
from bridgecard.table.stored import board_from_json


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


def first_calls(card, topic, count, **options):
    """South's hand and the robots' auction, on each deal."""
    bidders = Bidders(stock.stock_card(card) if isinstance(card, str) else card)
    for each in bridgecard.practice_deals(card, topic, count, **options):
        board = bidders.bid(board_from_json(each))
        yield board.deal[Seat.SOUTH], board.auction


def turns_of_south(auction):
    """The calls before each of South's, without the first passes, and South's own."""
    texts = [str(call) for call in auction.calls]
    for place, call in enumerate(texts):
        if auction.seat_of(place) is Seat.SOUTH:
            yield re.sub(r"^(P ?)*", "", " ".join(texts[:place])), call


@pytest.mark.parametrize(
    ("card", "topic", "before"),
    [
        ("beginner", "Opening bids", ""),
        ("precision", "responses", "1[CDHS] P"),
        ("sayc", "raises", "1[CDHS] P( 1[HS] P)?"),
        ("acol", "Responses to 1NT", "1NT P"),
        ("acol", "rebids", r"1[CDHS] P \d\w+ P"),
        ("sayc", "Responder's rebids", r"1[CDHS] P (\d\w+ P ?){2}"),
        ("acol", "basics/overcall_or_pass", "1[CDHS]"),
        ("two-over-one", "basics/double_or_not", "1[CDHS]"),
        ("acol", "pre-empts", ""),
    ],
)
def test_a_first_term_topic_has_many_answers_and_a_pass_is_one(card, topic, before):
    deals = first_calls(card, topic, 6, role="start")
    answers = [
        [call for made, call in turns_of_south(auction) if re.fullmatch(before, made)] for _, auction in deals
    ]
    assert all(answers)
    assert len({calls[-1] for calls in answers}) >= 3
    assert any(calls[-1] == "P" for calls in answers)


@pytest.mark.parametrize(("topic", "call"), [("preempts", r"[234][CDHS]"), ("basics/double_or_not", "X")])
def test_the_call_that_a_pupil_answers_is_the_topics_own(topic, call):
    for _, auction in first_calls("sayc", topic, 8, role="answer"):
        norths = (str(each) for at, each in enumerate(auction.calls) if auction.seat_of(at) is Seat.NORTH)
        assert re.fullmatch(call, next(each for each in norths if each != "P"))


def test_a_raise_or_a_preempt_is_asked_only_of_a_hand_that_might_make_one():
    assert all(max(hand.lengths) >= 6 for hand, _ in first_calls("sayc", "preempts", 4, role="start"))
    for hand, auction in first_calls("sayc", "raises", 4):
        norths = next(
            call for at, call in enumerate(auction.calls) if auction.seat_of(at) is Seat.NORTH and call.is_bid
        )
        assert hand.lengths[norths.strain] >= 3


def test_every_card_lists_the_first_term_and_every_departure_has_a_topic():
    assert {stage.value for stage in Stage} <= {
        each["id"] for each in bridgecard.practice_topics({"name": "Blank", "card_data": {}})
    }


@pytest.mark.parametrize(
    ("turned_on", "name", "pattern"),
    [
        ({}, "Texas", "[12]NT P 4[DH]"),
        ({}, "Jacoby transfers over 2NT", "2NT P 3[DH]"),
        ({}, "unusual 2NT", "1[CDHS] 2NT"),
        ({}, "support redouble", "X XX"),
        ({"major_openings.mini_splinters.play": True}, "mini-splinters", "1[HS] P (2S|3[CDH])"),
        ({"notrump.two_nt.puppet": True}, "Puppet Stayman over 2NT", "2NT P 3C"),
        ({"notrump.stayman.puppet_1nt": True}, "Puppet Stayman over 1NT", "1NT P 3C"),
        ({"notrump.rubensohl.over_interference": True}, "Rubensohl after our 1NT", "1NT 2[DHS] (2NT|3.)"),
        ({"competitive.vs_1nt_strong.system": "suction"}, "Suction over 1NT", "1NT 2([CDHS]|NT)"),
        ({"major_openings.drury.in_comp": True}, "Drury in competition", "1[HS] (X|1S) 2C"),
    ],
)
def test_a_part_of_a_convention_is_found_by_name_and_dealt_alone(turned_on, name, pattern):
    card = stock.stock_card("two-over-one").with_values(turned_on)
    for _, auction in first_calls(card, name, 1, role="start"):
        assert any(re.search(f"{pattern}$", " ".join(turn)) for turn in turns_of_south(auction))


def test_a_part_is_listed_only_where_it_is_played():
    names = {
        card: [each["name"] for each in bridgecard.practice_topics(card)] for card in ("two-over-one", "sayc")
    }
    assert "Texas transfers" in set(names["two-over-one"]) - set(names["sayc"])
    with pytest.raises(CardError, match="does not play Texas transfers"):
        bridgecard.practice_deals("sayc", "texas")


@pytest.mark.parametrize(("defence", "name"), [("Suction", "Suction over a strong 1♣"), ("Mathe", "Mathe")])
def test_a_defence_to_a_strong_club_is_offered_on_a_natural_card(defence, name):
    values = {"direct_cuebids.description": f"{defence} over a strong club"}
    card = stock.stock_card("sayc").with_values({**values, "competitive.vs_1nt_strong.system": "suction"})
    (topic,) = (each for each in bridgecard.practice_topics(card) if each["name"].startswith(name))
    (deal,) = bridgecard.practice_deals(card, topic["id"], count=1)
    assert deal["opponents"] == "precision"


def test_the_grand_slam_force_comes_up_where_control_bids_take_its_usual_hands():
    (deal,) = bridgecard.practice_deals("sayc", "grand slam force", count=1)
    assert ("S", "grand_slam_force") in used(stock.stock_card("sayc"), deal)


def test_smolen_comes_up_beside_forcing_stayman():
    card = stock.stock_card("two-over-one").with_values({"notrump.stayman.forcing": True})
    (deal,) = bridgecard.practice_deals(card, "smolen", count=1)
    assert ("S", "smolen") in used(card, deal)
