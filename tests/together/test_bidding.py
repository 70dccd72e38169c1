"""Taking turns, what each partner is shown, and going over the boards."""

import json
from dataclasses import replace
from io import BytesIO

import pytest
from pypdf import PdfReader

import bridgecard
from bridgecard.bidding import Bidder
from bridgecard.card import stock
from bridgecard.game import PASS, Auction, Board, BridgeError, Call, Deal, Form, Vulnerability
from bridgecard.page import together as page
from bridgecard.play import run
from bridgecard.table.stored import board_from_json
from bridgecard.together import links, news, results, turns, views
from bridgecard.together.misunderstandings import misunderstandings
from bridgecard.together.seats import opponents_call
from bridgecard.together.sets import Player, Settlement
from bridgecard.together.sheets import sheets
from tests.together.sets import NOTRUMP, E, N, S, bid, random_boards, seated

SAYC = stock.stock_card("sayc")
WEAK_NOTRUMP = SAYC.with_choices({"notrump.one_nt.range_min": 12, "notrump.one_nt.range_max": 14})


def test_after_the_first_turn_each_is_on_every_board_still_open():
    bidding = seated(random_boards(), opponents="sayc")
    assert [each["number"] for each in views.turn(bidding, S)] == ["2", "3", "6", "7"]
    bidding = turns.after_calls(bidding, S, dict.fromkeys((1, 2, 5, 6), PASS))
    assert [partner["turns"] for partner in views.about(bidding)["partners"].values()] == [0, 8]
    with pytest.raises(BridgeError, match="not Ann's turn on board 1"):
        turns.after_calls(bidding, S, {0: PASS})


def test_the_opponents_bid_or_keep_silent():
    board = Board(Deal.parse(NOTRUMP).turned(-1), Auction(E))
    assert str(seated([board], opponents="sayc").boards[0].auction) == "1NT"
    assert str(seated([board]).boards[0].auction) == "P"


@pytest.mark.parametrize(("convention", "needed"), [("negative double", True), ("stayman", False)])
def test_a_competitive_convention_needs_opponents_who_bid(convention, needed):
    topic = next(it["id"] for it in bridgecard.practice_topics("sayc") if convention in it["name"].lower())
    boards = list(map(board_from_json, bridgecard.practice_deals("sayc", topic, count=3)))
    assert turns.needs_opponents(boards, "sayc", "sayc") is needed


def test_boards_that_share_a_number_are_numbered_afresh():
    boards = [replace(board, number="7") for board in random_boards(2)]
    assert [board.number for board in turns.start(boards, Player("", "sayc")).boards] == ["1", "2"]


def test_a_turn_shows_one_hand_and_partners_call_by_ones_own_card():
    bidding = bid("1NT", north=WEAK_NOTRUMP)
    (board,) = views.turn(bidding, N)
    assert board["hand"] == [str(card) for card in Deal.parse(NOTRUMP)[N]]
    assert "12–14" in board["calls"][0]["text"]
    shown = json.dumps([board, views.about(bidding)], ensure_ascii=False)
    assert "15" not in shown.replace(bidding.id, "") and '"SA"' not in shown
    with pytest.raises(BridgeError, match="still being bid"):
        results.gone_over(bidding, 0)


@pytest.mark.parametrize(("south", "north"), [("sayc", "sayc"), ("sayc", "precision"), ("precision", "sayc")])
def test_the_opponents_read_a_call_by_its_makers_card(south, north):
    deal = Deal.parse(NOTRUMP)
    for seat, card in ((S, south), (N, north)):
        for turns_round in range(4):
            board = Board(deal.turned(turns_round), Auction(seat))
            mixed, alike = (
                turns.after_calls(seated([board], *cards, "sayc"), seat, {0: Call.parse("2C")})
                for cards in ((south, north), (card, card))
            )
            assert mixed.boards == alike.boards
            assert views.as_meant(mixed, mixed.boards[0]) == views.as_meant(alike, alike.boards[0])


def test_against_one_card_the_opponents_call_as_they_do_against_robots():
    bidding = seated(random_boards(4), opponents="acol")
    for board in bidding.boards:
        auction = turns.robots_auction(bidding, board)
        for place, call in enumerate(auction.calls):
            if auction.seat_of(place) not in (N, S):
                assert opponents_call(bidding, board, Auction(auction.dealer, auction.calls[:place])) == call


def test_each_partner_is_judged_by_his_own_card():
    assert results.gone_over(bid("1NT 2D 2H 3NT 4H P"), 0)["departures"] == []
    (left,) = results.gone_over(bid("1NT 2D 2H 3NT 4H P", south=WEAK_NOTRUMP), 0)["departures"]
    assert (left["seat"], left["call"], left["instead"]) == ("S", "1NT", "1D")


def test_a_misleading_call_is_no_departure_where_the_card_is_silent():
    board = results.gone_over(bid("1NT 2D 2H 3D P"), 0)
    assert "3D" not in [each["call"] for each in board["departures"]]
    assert "3D" in [each["call"] for each in board["misleading"]]


def meaning_on(card, calls):
    return Bidder(bridgecard.load_card(card)).explain(Auction.parse(calls), Vulnerability.NONE)[-1]


def found_in(bidding):
    return list(misunderstandings(bidding, bidding.boards[0]))


def test_a_misunderstanding_is_told_once_with_the_setting_behind_it():
    (found,) = found_in(bid("1NT 2D 2H 3NT 4H P", north="acol"))
    assert (found.calls, found.meant.meaning.hcp, found.understood.meaning.hcp) == ("1NT", (15, 17), (12, 14))
    assert ([each.label for each in found.causes], found.ways) == (["1NT range"], [S, N])
    assert found_in(bid("1NT 2D 2H 3NT 4H P")) == []


def test_a_difference_in_the_notes_is_found_and_settled_either_way():
    noted = bridgecard.load_card(
        bridgecard.with_notes("sayc", "1N = 15-17 HCP, balanced\n  2D = 6+ diamonds, 0-7 HCP")
    )
    bidding = bid("1NT 2D P", south=noted)
    (found,) = [each for each in found_in(bidding) if each.calls == "1NT P 2D"]
    assert not found.understood.fits and found.ways == [S, N]
    keys = [each.key for each in found.causes]
    for way, card, meaning in (("N", noted, "hearts"), ("S", SAYC, "diamonds")):
        state = page.settle(links.pack(bidding), found.calls, "S", way, keys, [])["state"]
        settled = page.settled_card(state, found.calls, card.record())
        assert meaning in meaning_on(settled, "1NT P 2D").text
        assert page.settled_card(state, found.calls, settled) is None


def test_a_settlement_changes_only_its_own_setting_on_a_card_edited_since():
    state = links.pack(bid("1NT P", north="acol"))
    keys = [each["key"] for each in page.misunderstood(state, 0)[0]["causes"]]
    state = page.settle(state, "1NT", "S", "N", keys, [])["state"]
    assert page.settlements(state)[0]["words"] == ["1NT range: 12 to 14"]
    today = SAYC.with_values({"notes.general": "Be kind"}).record()
    assert [each["label"] for each in bridgecard.compare(today, page.settled_card(state, "1NT", today))] == [
        "1NT range"
    ]


def test_a_defined_call_reaches_partners_notes():
    blank = {"hcp": None, "lengths": {}, "balanced": None, "forcing": False, "alert": False, "exact": False}
    hers = {"auction": "", "call": "1NT", "text": "14-16 HCP, balanced", **blank}
    state = page.settle(links.pack(bid("1NT P", north="acol")), "1NT", "S", None, [], [hers])["state"]
    assert page.settlements(state)[0]["words"] == ["14-16 HCP, balanced"]
    his = page.settled_card(state, "1NT", page.card(state, "N"))
    assert meaning_on(his, "1NT").hcp == (14, 16)
    assert page.settled_card(state, "1NT", his) is None


def test_a_definition_starts_from_words_that_the_robots_can_read():
    (found,) = page.misunderstood(links.pack(bid("1NT P", north="acol")), 0)
    assert (found["meant"], found["forNotes"]) == (
        "Notrump opening. 15–17 HCP, balanced.",
        "15–17 HCP, balanced",
    )


@pytest.mark.parametrize(("his_way", "crossed"), [(S, 1), (N, 0)])
def test_both_partners_are_told_when_their_settlements_cross(his_way, crossed):
    over, keys = bid("1NT P", north="acol"), ("notrump.one_nt.range_min",)
    copies = {by: over.settling("1NT", Settlement(0, by, way, keys)) for by, way in ((S, N), (N, his_way))}
    for by, held in copies.items():
        said = news.received(links.unpack(links.pack(copies[by.partner])), held).news
        assert sum("links crossed: you each settled 1NT" in each for each in said) == crossed


def test_the_best_contract_depends_on_the_scoring():
    bidding = bid("1NT 2D 2H 3NT 4H P")
    tricks = {"H S": [10, 10, 10, 10], "NT S": [10, 10, 10, 8]}
    at_imps = results.worth(bidding, 0, tricks)
    assert [list(row.values()) for row in at_imps["contracts"][::2]] == [
        ["Yours", "4♥ by South", 100, 420],
        ["Best", "4♥ by South", 100, 420],
    ]
    at_pairs = results.worth(replace(bidding, scoring=Form.MATCHPOINTS), 0, tricks)
    assert (at_imps["gain"], at_pairs["gain"]) == (None, "75% of the matchpoints")
    assert at_pairs["contracts"][-1]["contract"] == "3NT by South"


def test_a_missed_game_is_weighed_and_scored_against_the_robots():
    pytest.importorskip("endplay")
    bidding = bid("1NT P")
    worth = results.worth(bidding, 0, run(results.weighed_further(bidding, 0, {})))
    assert worth["layouts"] == 4 and worth["contracts"][-1]["contract"][:2] in ("3N", "4♥")
    played = run(results.session_board(bidding, 0, N))
    session = results.as_session(bidding, [played], N, "stock:sayc")
    assert (session.title, session.source, session.player) == ("Tuesday, with Ann", "together", "Bob")
    assert (str(played.board.contract), played.field[0].get("table")) == ("1NT", "Robots")


def test_a_sheet_has_one_partners_hands_and_the_calls_of_the_opponent_before_him():
    def text(bidding, seat):
        return "".join(PdfReader(BytesIO(sheets(bidding, [seat]))).pages[0].extract_text().split())

    bidding = seated([Board(Deal.parse(NOTRUMP).turned(-1), Auction(E))], opponents="sayc")
    south, north = text(bidding, S), text(bidding, N)
    assert "AJ65" in south and "AJ65" not in north and "J862" in north and "J862" not in south
    assert "East'scalls1stturn:1NT(15to17)" in south
    assert "opponentspassthroughout" in text(replace(bidding, opponents=None), S)


def test_a_call_must_be_legal():
    with pytest.raises(BridgeError, match="not higher than 1NT"):
        turns.after_calls(bid("1NT"), N, {0: Call.parse("1H")})
