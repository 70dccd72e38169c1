"""The table as the page drives it."""

import json
import re
from random import Random

import pytest

from bridgecard.game import BridgeError, Card, Deal, Hand, Seat
from bridgecard.page import table
from bridgecard.play import declarer_tricks, run
from bridgecard.table.files import sample_deals
from tests.game.boards import DEAL

CARDS = {"ours": "sayc", "theirs": "acol"}
BIDDING = {"deal": DEAL, "dealer": "S"}
FOUR_HEARTS = {**BIDDING, "auction": "1H P 3H P 4H P P P"}
DEFENDING = {**BIDDING, "contract": "2D", "declarer": "E"}


def solved(solving):
    pytest.importorskip("endplay")
    return run(solving)


def view(board):
    return table.sit_down(board)["view"]


@pytest.mark.parametrize(
    ("board", "face_up"),
    [
        (BIDDING, "S"),
        (FOUR_HEARTS, "S"),
        ({**FOUR_HEARTS, "cards": "SK"}, "NS"),
        ({**BIDDING, "contract": "3NT", "declarer": "N"}, "S"),
        ({**BIDDING, "contract": "3NT", "declarer": "N", "cards": "S4"}, "NS"),
        (DEFENDING, "S"),
        ({**DEFENDING, "cards": "CA"}, "SW"),
        ({**DEFENDING, "claimed": 6}, "ENSW"),
    ],
)
def test_the_view_tells_of_no_hidden_card(board, face_up):
    shown, deal = view(board), Deal.parse(DEAL)
    told = set(re.findall(r'"([SHDC][2-9TJQKA])"', json.dumps(shown)))
    assert "".join(sorted(shown["hands"])) == face_up
    assert told == {str(card) for seat in face_up for card in deal[Seat.parse(seat)]} | set(
        board.get("cards", "").split()
    )


@pytest.mark.parametrize(
    ("typed", "call"), [("4S", "4S"), ("1n", "1NT"), ("p", "P"), ("D", "X"), (" 2♥ ", "2H")]
)
def test_typed_calls(typed, call):
    moved = table.act({"deal": DEAL, "dealer": "E", "auction": "1C"}, typed, CARDS)
    assert moved["board"]["auction"] == f"1C {call}"
    assert moved["view"]["calls"][1]["text"]


@pytest.mark.parametrize(
    ("board", "typed", "fault"),
    [
        (BIDDING, "8S", "No such call"),
        (BIDDING, "R", "You cannot redouble"),
        ({**BIDDING, "auction": "1H P 3H P"}, "2S", "not higher than 3♥"),
        ({**BIDDING, "auction": "1H"}, "P", "not your turn"),
        ({**FOUR_HEARTS, "cards": "SK"}, "AS", "No such card: North does not hold the ♠A"),
        ({**FOUR_HEARTS, "cards": "SK"}, "ZZ", "No such card"),
        ({**FOUR_HEARTS, "cards": "SK"}, "KH", "You cannot play the ♥K: North must follow suit in spades"),
        ({**FOUR_HEARTS, "cards": "SK"}, "8S", "It is dummy's turn: play from North's hand"),
        ({**FOUR_HEARTS, "cards": "SK S2 S4"}, "7S", "It is declarer's turn: play from South's hand"),
        ({**FOUR_HEARTS, "cards": "SK"}, "KS", "The ♠K has already been played"),
        ({**DEFENDING, "cards": "CA"}, "2C", "not your turn"),
    ],
)
def test_wrong_entries(board, typed, fault):
    with pytest.raises(BridgeError, match=fault):
        table.act(board, typed, CARDS)


def test_undo_goes_back_through_the_players_own_moves():
    board, steps = {**FOUR_HEARTS, "cards": "SK S2 S4 S3 SQ", "claimed": 9}, []
    while view(board)["canUndo"]:
        board = table.undo(board)["board"]
        steps.append(board.get("cards") or board.get("auction"))
        assert "claimed" not in board
    assert steps == ["SK S2 S4 S3 SQ", "SK S2 S4", "SK", "1H P 3H P", None]


def test_bidding_or_playing_again():
    finished = {**FOUR_HEARTS, "cards": "SK S2", "claimed": 9}
    assert [table.sit_down(finished, way)["view"]["stage"] for way in ("bid", "play", "resume")] == [
        "bidding",
        "play",
        "over",
    ]


def test_a_card_hint_says_why():
    hint = solved(table.hint_card({**FOUR_HEARTS, "cards": "C2"}, CARDS))
    assert hint == {"card": "C3", "text": "Second hand low."}


def test_a_hint_is_the_same_wherever_the_hidden_cards_lie():
    deal = Deal.parse(DEAL)
    known = {seat: deal[seat] for seat in (Seat.NORTH, Seat.SOUTH)} | {Seat.WEST: Hand.of([Card.parse("C2")])}
    hints = set()
    for seed in range(3):
        moved = {**FOUR_HEARTS, "deal": str(Deal.of(known, Random(seed))), "cards": "C2"}
        call = table.hint_call(
            {**BIDDING, "deal": str(Deal.of({Seat.SOUTH: deal[Seat.SOUTH]}, Random(seed)))}, CARDS
        )
        hints.add((call["call"], call["text"], solved(table.hint_card(moved, CARDS))["card"]))
    assert len(hints) == 1


@pytest.mark.parametrize(
    ("board", "tricks", "declarers"),
    [
        ({**FOUR_HEARTS, "cards": "SK S2 S4 S3"}, 10, 10),
        ({**FOUR_HEARTS, "cards": "SK S2 S4 S3"}, 11, None),
        ({**FOUR_HEARTS, "cards": "SK S2"}, 0, 5),
        ({**BIDDING, "contract": "7NT", "declarer": "E"}, 10, 3),
        ({**BIDDING, "contract": "7NT", "declarer": "E"}, 11, None),
    ],
)
def test_the_solver_checks_a_claim(board, tricks, declarers):
    if declarers is None:
        with pytest.raises(BridgeError, match="refused"):
            solved(table.claim(board, tricks))
    else:
        assert solved(table.claim(board, tricks))["board"]["claimed"] == declarers


def test_review_marks_calls_off_the_card_and_costly_cards():
    marks = table.review_calls({**BIDDING, "auction": "P P P P"}, CARDS)
    opening = table.hint_call(BIDDING, CARDS)["call"]
    assert opening in ("1H", "1NT")
    assert [mark["instead"] and mark["instead"]["call"] for mark in marks[:2]] == [opening, None]
    assert (marks[0]["instead"]["lead"], marks[0]["instead"]["departs"]) == ("The convention card says", True)
    costs = solved(table.review_cards({**FOUR_HEARTS, "cards": "D4 DA D2 D3"}))
    assert costs == [{"index": 1, "cost": "1 trick", "best": ["DQ"]}]
    found = solved(table.makeable(FOUR_HEARTS))
    assert (found["levels"]["S"]["H"], found["levels"]["E"]["H"], found["par"]) == (4, 0, 420)
    assert found["parWords"] == "4♥ by North–South, made"


def after(board, scoring, lines):
    return table.sit_down(board, sheet={"scoring": scoring, "lines": lines})["board"]


def test_a_duplicate_board_is_numbered_by_the_sheet_and_keeps_the_players_calls():
    untouched = {**table.deal(24, "seed"), "auction": "P P"}
    first = after(untouched, "duplicate", [])
    assert (first["number"], first["dealer"], first["vul"], first.get("auction")) == ("1", "N", "None", None)
    second = after({**untouched, "auction": "P P P 1S"}, "duplicate", [{}])
    assert (second["number"], second["dealer"], second["vul"], second["auction"]) == (
        "2",
        "W",
        "NS",
        "P P P 1S",
    )
    assert "number" not in after(second, "rubber", [])


def test_a_new_sheet_does_not_have_the_robots_bid_the_same_cards_again():
    shown = after({**table.deal(4, "seed"), "auction": "2D 3C 4H"}, "duplicate", [])
    assert (shown["dealer"], shown["auction"]) == ("W", "2D 3C 4H")


def test_the_sheet_sets_vulnerability_and_starts_the_next_rubber():
    game = table.rubber_score({**FOUR_HEARTS, "claimed": 10}, "current")
    dealt = [after(table.deal(number + 1, str(number)), "rubber", [game] * number) for number in range(4)]
    assert [(board["dealer"], board["vul"]) for board in dealt] == [
        ("N", "None"),
        ("E", "NS"),
        ("S", "None"),
        ("W", "NS"),
    ]
    assert len({board["deal"] for board in dealt}) == 4
    sheet = table.sheet([game] * 3, [])["rubber"]
    assert (sheet["totals"], sheet["earlier"]) == (
        [120, 0],
        ["North–South win the rubber. Totals: we 940, they 0."],
    )


def test_duplicate_is_set_against_par():
    assert after(table.deal(1, "seed"), "duplicate", [{}] * 6)["vul"] == "All"
    line = solved(table.duplicate_score({**FOUR_HEARTS, "claimed": 9}))
    assert (line["result"], line["score"], line["par"], line["imps"]) == (
        "4♥ by South, down 1",
        -50,
        420,
        -10,
    )
    assert table.sheet([], [line])["duplicate"]["standing"] == "You are 10 IMPs behind par after 1 board."


# The lesson of each sample: with the first line the player's side succeeds, with the second it fails.
LESSONS = {
    "The finesse": ("C2 C3 C9 CA D3 D4 DQ", "C2 C3 C9 CA D3 D4 DA"),
    "Ruff in the short hand": ("HK H7 H2 HA H4 H5 S4", "HK H7 H2 HA SA S2 S4 S7 SQ S3 S8 H3 SJ S6 S9"),
    "Keep the entry": ("SQ S3 S2 SA D2", "SQ S3 S2 SA C3 C2 CA"),
    "The hold-up": ("SK S4 S2 S5 SQ S7 S8 S6", "SK S4 S2 SA"),
    "When trumps must wait": ("CK C5 C3 CA HA", "CK C5 C3 CA S3"),
    "Defence: set up your suit": ("SK", "HA"),
}


@pytest.mark.parametrize("sample", sample_deals(), ids=lambda board: board.title)
def test_each_sample_teaches_what_it_says(sample):
    outcomes = []
    for line in LESSONS[sample.title]:
        board = sample
        for card in line.split():
            board = board.after_card(Card.parse(card))
        made = solved(declarer_tricks(board.deal, board.play)) >= board.contract.tricks_needed
        outcomes.append(made != bool(board.contract.declarer.side))
    assert outcomes == [True, False]
