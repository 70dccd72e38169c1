"""A session as a value, as JSON and as a link, and its boards against a field."""

import json
from dataclasses import replace

import pytest

import bridgecard
from bridgecard.game import BridgeError, Form, Seat
from bridgecard.review.seating import Seating
from bridgecard.table.session import (
    Session,
    SessionBoard,
    from_link,
    session_from_json,
    session_to_json,
    to_link,
)
from bridgecard.table.stored import board_from_json
from bridgecard.table.travellers import against, total
from tests.game.boards import DEAL, random_board

GAME = board_from_json({"deal": DEAL, "dealer": "S", "auction": "1H P 4H P P P", "claimed": 10})


def tables(*scores):
    return tuple({"table": f"Table {at}", "contract": "", "score": score} for at, score in enumerate(scores))


def test_a_session_comes_back_whole_from_json_and_from_a_link():
    boards = tuple(
        SessionBoard(random_board(seed), Seat(seed % 4), tables(420, -50), 400, {"lost": seed}, f"b{seed}")
        for seed in range(8)
    )
    card = bridgecard.load_card("acol").record()
    session = Session(boards, "Tuesday <pairs>", "2026-03-31", "file", Form.MATCHPOINTS, card, id="x")
    assert session_from_json(json.loads(json.dumps(session_to_json(session)))) == session
    assert from_link(f"See https://club.example/#{to_link(session)}, then ring me") == session


def test_a_link_holds_no_raw_import_no_card_id_and_no_board_of_a_match_still_to_be_played():
    boards = (SessionBoard(GAME), SessionBoard(GAME.back_to(calls=0)))
    card = {"card_data": {"_raw": {"login": "ann"}, "general": {}}}
    sent = from_link(to_link(Session(boards, source="match", ours=card, card_id="card:1")))
    assert (sent.ours, sent.card_id, len(sent.boards)) == ({"card_data": {"general": {}}}, "", 1)


@pytest.mark.parametrize(
    ("given", "day"),
    [("2024.02.29", "2024-02-29"), ("2026.02.29", ""), ("2026.03.00", ""), ("2026.??.??", "")],
)
def test_a_day_that_no_calendar_has_is_left_out(given, day):
    assert Seating([replace(GAME, tags={"Date": given})]).session()[0].date == day
    linked = given.replace(".", "-").replace("?", "9")
    assert session_from_json({"boards": [], "date": linked}).date == day


def test_the_same_boards_from_the_same_seat_are_the_same_session():
    def id_of(seat, title):
        return session_to_json(Session((SessionBoard(GAME, seat),), title))["id"]

    assert id_of(Seat.SOUTH, "One") == id_of(Seat.SOUTH, "Two") != id_of(Seat.EAST, "One")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({}, "not a session"),
        ({"boards": [], "version": 2}, "newer version"),
        ({"boards": [], "scoring": "whist"}, '"scoring"'),
        ({"boards": [], "ours": {"name": "No data"}}, '"ours"'),
        ({"boards": [{"board": {"deal": DEAL}, "field": [{"score": "top"}]}]}, '"score"'),
        ({"boards": [{"id": "1", "board": {"deal": DEAL}}] * 2}, '"boards"'),
    ],
)
def test_a_damaged_session_names_its_fault(data, cause):
    with pytest.raises(BridgeError, match=cause):
        session_from_json(data)


@pytest.mark.parametrize(
    ("field", "seat", "par", "expected"),
    [
        ((450, 420, 170, -50), Seat.SOUTH, None, (420, 5, 8, 3.75)),
        ((450, 420, 170, -50), Seat.WEST, None, (-420, 3, 8, -3.75)),
        ((170,), Seat.NORTH, 980, (420, 2, 2, 6)),
        ((), Seat.EAST, 980, (-420, 0, 0, 11)),
        ((), Seat.SOUTH, None, (420, 0, 0, None)),
    ],
)
def test_a_board_is_scored_for_the_players_side(field, seat, par, expected):
    outcome = SessionBoard(GAME, seat, tables(*field), par).outcome
    assert (outcome["score"], outcome["matchpoints"], outcome["top"], outcome["imps"]) == expected


def test_each_board_counts_alike_however_often_it_was_played():
    ours = tables(420)[0]
    outcomes = [against(ours, tables(170)), against(ours, tables(450, 450, 450)), against(ours, ())]
    assert total(outcomes, Form.MATCHPOINTS) == {"boards": 3, "figure": 50, "words": "50%"}
    assert total(outcomes, Form.IMPS)["words"] == "+5 IMPs"
    assert replace(Session(), scoring=Form.MATCHPOINTS).total["figure"] is None
