"""One board at several tables."""

from dataclasses import replace

from bridgecard import read_deals, write_deals
from bridgecard.game import Board, Card, Contract, Deal, Result
from bridgecard.game.tables import as_own, record_key, with_other_tables
from bridgecard.table.stored import board_from_json, board_to_json
from tests.game.boards import DEAL, random_board

FOUR_HEARTS = Contract.parse("4H")
TAGS = {"Date": "2020.01.02", "room": "closed", "HomeTeam": "Reds", "VisitTeam": "Blues", "Scoring": "IMP"}
BOARD = Board(Deal.parse(DEAL), stated_contract=FOUR_HEARTS, players=("Ann", "Bo", "Cy", "Di"), tags=TAGS)
MADE = BOARD.after_claim(10)


def test_the_visitors_sit_north_south_in_the_closed_room():
    assert (BOARD.room, BOARD.teams) == ("Closed", ("Blues", "Reds"))


def test_a_table_is_not_compared_with_itself():
    lines = (
        Result(FOUR_HEARTS, 10, 420, names=("Eve - Flo", "Gus - Hal")),
        Result(FOUR_HEARTS, 10, 420, names=("Ann & Cy", "Bo & Di")),
        Result(score=-50),
    )
    assert replace(MADE, results=lines).other_results == (lines[0], lines[2])
    assert replace(BOARD, results=lines).other_results == lines


def test_records_of_one_deal_make_its_traveller():
    down = replace(BOARD, tags={"Room": "Open"}).after_claim(9)
    boards = with_other_tables([MADE, down, random_board(1)])
    assert [[line.score for line in board.other_results] for board in boards] == [[-50], [420], []]


def test_a_replayed_board_is_the_new_players_and_is_scored_against_the_old():
    own = as_own(MADE, date="2026.12.31").back_to().after_claim(10)
    assert (own.players, own.room, own.teams) == (("",) * 4, "", ("", ""))
    assert (own.tag("Date"), own.tag("Scoring")) == ("2026.12.31", "IMP")
    assert [(line.names, line.score) for line in own.other_results] == [(("Ann - Cy", "Bo - Di"), 420)]


def test_a_record_is_known_again_after_any_file():
    boards = [replace(MADE, players=("Lee, A", "", "", ""), tags={}), *map(random_board, range(10))]
    keys = list(map(record_key, boards))
    assert len(set(keys)) == len(boards)
    for format in ("pbn", "lin"):
        assert list(map(record_key, read_deals(write_deals(boards, format)).boards)) == keys


def test_results_and_notes_on_cards_are_stored():
    lines = (
        Result(FOUR_HEARTS, 0, -500, False, Card.parse("SK"), ("1", "2"), ("A", "B"), "Open", {"MP_NS": "0"}),
        Result(score=0, is_passed_out=True),
    )
    board = replace(BOARD, results=lines).after_card(Card.parse("SK"), "Top of a sequence")
    stored = board_to_json(board)
    assert (stored["version"], stored["cardNotes"]) == (1, {"0": "Top of a sequence"})
    assert board_from_json(stored) == board
    assert board.back_to().card_notes == {}
