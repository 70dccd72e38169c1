"""Departures from the card, whichever way the pair sat and whatever the opponents played."""

from random import Random

import pytest

import bridgecard
from bridgecard.game import Auction, Board, Deal
from bridgecard.game.board import dealer_of, vulnerability_of
from bridgecard.page import review as page
from bridgecard.page import sessions
from bridgecard.table.robots import Robots, after_meaning
from tests.review.records import BY_THE_CARD, HEARTS, record

FORGOTTEN = "1NT P 2H P 2S AP"


def row(text, card="sayc", seat="S"):
    return bridgecard.review_session(text, card, seat=seat, play=False)["boards"][0]


def test_a_forgotten_transfer_is_partners_and_leads_to_practice():
    text = record(HEARTS, FORGOTTEN) + record(HEARTS, BY_THE_CARD, Board=2)
    found = bridgecard.review_session(text, "sayc", play=False)
    (departure,), none = (each["departures"] for each in found["boards"])
    assert [departure[key] for key in ("index", "seat", "by", "call", "expected")] == [
        2,
        "N",
        "partner",
        "2H",
        "2D",
    ]
    (agreement,) = found["summary"]["agreements"]
    assert (none, agreement["name"], agreement["partner"], agreement["boards"]) == (
        [],
        "Jacoby Transfers",
        1,
        [0],
    )
    assert bridgecard.practice_deals("sayc", agreement["id"], count=1)


def test_her_card_is_her_sides():
    text = record("E" + HEARTS[1:], FORGOTTEN, Dealer="W")
    assert [(each["seat"], each["by"]) for each in row(text, seat="E")["departures"]] == [("E", "player")]
    assert row(text, seat="S")["departures"] == []


@pytest.mark.parametrize(("ours", "theirs"), [("precision", "precision"), ("two-over-one", "polish-club")])
def test_robots_never_leave_their_own_card(ours, theirs):
    robots, boards = Robots(bridgecard.load_card(theirs), bridgecard.load_card(ours)), []
    for number in range(1, 9):
        board = Board(Deal.random(Random(number)), Auction(dealer_of(number)), vulnerability_of(number))
        while not board.auction.is_over:
            board = after_meaning(board, robots.call(board))
        boards.append(board)
    found = bridgecard.review_session(bridgecard.write_deals(boards), ours, seat="W", play=False)
    assert [each["departures"] for each in found["boards"]] == [[]] * 8


# East has 16 points and three clubs, and South a 1NT overcall of a natural club.
EITHER_CLUB = "N:982.A98.KT2.T643 AKJ6.QJ5.J64.KJ7 Q53.K7642.AQ.AQ5 T74.T3.98753.982"


def test_an_alert_settles_what_the_opponents_meant():
    natural = row(record(EITHER_CLUB, "1C P 1D P 1NT AP", Dealer="E"))
    assert [each["expected"] for each in natural["departures"]] == ["1NT"]
    strong = row(record(EITHER_CLUB, "1C =1= P 1D P 1NT AP", Dealer="E", notes=["16+ any shape"]))
    assert (strong["departures"], strong["their_card"]) == ([], "precision")


def test_a_natural_club_is_not_read_as_her_own_strong_one():
    deal = "N:A82.A98.KT32.T64 KJ96.QJ5.J6.KJ73 Q53.K7642.AQ.AQ5 T74.T3.98754.982"
    found = row(record(deal, "1C 1NT P 3NT AP", Dealer="E"), "precision")
    assert (found["departures"], found["their_card"]) == ([], "sayc")


def test_calls_after_a_convention_that_no_card_knows_are_not_judged():
    text = record(EITHER_CLUB, "1H =1= P P P", Dealer="E", notes=["4+ spades"])
    assert [row(text)[key] for key in ("departures", "unjudged")] == [[], [1, 3]]


def test_the_known_hands_of_a_partial_deal_are_reviewed():
    north, _, south, _ = HEARTS.split()
    found = bridgecard.review_session(record(f"{north} - {south} -", FORGOTTEN, Result=5), "sayc")
    (board,) = found["boards"]
    assert (len(board["departures"]), board["score"], board["par"], board["lost_tricks"]) == (
        1,
        -150,
        None,
        [],
    )


def test_partner_is_judged_by_his_own_card_where_he_carried_another():
    weak = {"deal": "N:76.KJ842.AQ5.853 AT94.73.J862.T94 853.AQT9.K3.QJ72 KQJ2.65.T974.AK6", "dealer": "S"}
    boards = [{"board": {**weak, "auction": "1NT P P P"}, "seat": "N"}]

    def departures(**cards):
        session = {"source": "together", "ours": "sayc", "boards": boards, **cards}
        sent = sessions.from_link(sessions.to_link(session, "review"))
        found = page.bidding(sent)[0]["findings"]["bidding"]["departures"]
        meant = page.board(sent, "1")["calls"][0]["text"]
        return [each["call"] for each in found if each["by"] == "partner"], "12–14" in meant

    assert departures() == (["1NT"], False)
    assert departures(partners="acol") == ([], True)


def test_a_file_with_no_auctions_is_not_praised_for_its_bidding():
    session = page.bring([{"name": "", "input": record(HEARTS)}], "sayc", "", None, "S")["session"]
    session["boards"][0] |= page.bidding(session)[0]
    assert page.rows(session)["summary"]["departures"] == "There are no calls to check against the card."
