"""Somebody else's board at our table, and our own boards brought back from a file."""

import pytest

from bridgecard.game import SEATS, Seat
from bridgecard.page import table
from bridgecard.table.replay import from_seat
from bridgecard.table.stored import board_to_json
from tests.game.boards import DEAL, random_board

THEIRS = {
    "deal": DEAL,
    "dealer": "S",
    "vul": "EW",
    "auction": "1H P 4H P P P",
    "claimed": 10,
    "players": ["Ann", "Bo", "Cy", "Di"],
    "tags": {"Date": "1999.01.02", "Site": "Leeds", "Scoring": "Rubber", "PartScore": "NS 60 EW 0"},
}


@pytest.mark.parametrize(
    "take_up",
    [
        lambda: table.sit_down(THEIRS, "bid")["board"],
        lambda: table.sit_down(THEIRS, "play")["board"],
        lambda: table.sit_down({**THEIRS, "claimed": None})["board"],
        lambda: table.undo(THEIRS)["board"],
        lambda: table.replay(THEIRS, "W", "play"),
    ],
)
def test_a_replayed_board_is_not_exported_as_the_first_players(take_up):
    written = table.write([take_up()], "pbn")
    for tag in ('[North "Ann"]', '[South "Cy"]', "1999", "Leeds"):
        assert tag not in written and tag in table.write([table.sit_down(THEIRS)["board"]], "pbn")


@pytest.mark.parametrize("seed", range(12))
def test_a_turned_board_is_the_same_problem_from_every_seat(seed):
    board = random_board(seed)
    for seat in SEATS:
        turned = from_seat(board, seat, "play")
        for step in range(4):
            here, there = Seat.SOUTH.after(step), seat.after(step)
            assert turned.deal[here] == board.deal[there]
            assert turned.vul.includes(here) == board.vul.includes(there)
            assert (turned.dealer is here) == (board.dealer is there)
            if board.contract:
                assert (turned.contract.declarer is here) == (board.contract.declarer is there)


def test_a_turned_board_keeps_its_part_score_with_its_side_and_can_start_at_a_call():
    turned = table.replay(THEIRS, "W", "bid", calls=1)
    view = table.sit_down(turned)["view"]
    assert (view["partScore"], view["turn"], turned["auction"]) == ("They have 60 on", "S", "1H")


@pytest.mark.parametrize("format", ["pbn", "lin"])
def test_our_own_export_brings_back_nothing_new(format):
    stated = {"deal": DEAL, "contract": "3NT", "declarer": "W", "commentary": "Lead a ♥ {low}.\nThen wait."}
    saved = [board_to_json(random_board(seed)) for seed in range(12)] + [stated, THEIRS]
    back = [deal["board"] for deal in table.read(table.write(saved, format))["deals"]]
    assert table.are_new(back, saved) == [False] * len(saved)
    other_tables = [{**THEIRS, "claimed": 9}, {**THEIRS, "players": ["Ed"]}, {**THEIRS, "commentary": "New"}]
    assert table.are_new(other_tables, saved) == [True] * 3


@pytest.mark.parametrize(
    ("first", "seat", "said"),
    [
        ({}, "S", "4♥ by you, made, for +420. This scores the same."),
        ({"claimed": 9}, "N", "4♥ by partner, down 1, for −50. This is 470 points better (10 IMPs)."),
        (
            {"claimed": 11},
            "S",
            "4♥ by you, made with 1 overtrick, for +450. This is 30 points worse (1 IMP).",
        ),
        ({}, "E", "4♥ by your left-hand opponent, made, for −420. This is 840 points better (13 IMPs)."),
        ({"claimed": None}, "W", "4♥ by your right-hand opponent."),
        (
            {"auction": "P P P P", "claimed": None},
            "E",
            "passed out, for 0. This is 420 points better (9 IMPs).",
        ),
        ({"auction": "", "claimed": None}, "S", ""),
    ],
)
def test_a_replay_is_scored_as_duplicate_beside_the_first_time(first, seat, said):
    result = table.replay_result(THEIRS, {**THEIRS, **first}, seat)
    assert result == {"score": 420, "first": said and f"The first time: {said}"}
