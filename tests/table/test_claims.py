"""A concession keeps the tricks that cannot be lost, is warned of, and is marked in the review."""

from random import Random

import pytest

from bridgecard.game import STRAINS, Board, Contract, Deal, Seat
from bridgecard.page import table
from bridgecard.table.claims import cannot_be_lost
from bridgecard.table.stored import board_from_json
from tests.game.boards import DEAL
from tests.table.test_sitting import solved

SUITS_APART = "N:.AKQJT98765432.. ..AKQJT98765432. AKQJT98765432... ...AKQJT98765432"
ONE_ACE = "N:QT7.963.AJ.QT972 42.AT2.KT94.AJ86 K9863.Q84.852.K4 AJ5.KJ75.Q763.53"
FOUR_HEARTS = {"deal": DEAL, "contract": "4H", "declarer": "S", "cards": "SK"}


@pytest.mark.parametrize(
    ("board", "kept"),
    [
        ({"deal": SUITS_APART, "contract": "7S", "declarer": "S"}, 13),
        ({"deal": SUITS_APART, "contract": "7NT", "declarer": "S"}, 0),
        # On lead against notrump, she can never get off it.
        ({"deal": SUITS_APART, "contract": "7NT", "declarer": "E"}, 13),
        (FOUR_HEARTS, 5),
        # The defenders' one ace can be thrown away, and their long suits need never be reached.
        ({"deal": ONE_ACE, "contract": "2NT", "declarer": "W", "cards": "S7 S2"}, 0),
    ],
)
def test_the_tricks_that_no_legal_play_could_lose(board, kept):
    assert cannot_be_lost(board_from_json(board), 0) == kept


def test_conceding_at_trick_one_does_not_make_a_contract_that_can_be_thrown_away():
    deal = "N:832.Q54.876.QT98 T965.9762.T5.A42 AK7.AKJT.A94.KJ7 QJ4.83.KQJ32.653"
    board = board_from_json({"deal": deal, "contract": "3NT", "declarer": "S", "cards": "DK"})
    assert cannot_be_lost(board, 0, enough=4) <= 4


def fewest_by_trying_everything(board):
    if board.turn is None:
        return board.play.won_by(Seat.SOUTH)
    legal = board.play.legal_cards(board.deal[board.turn])
    return min(fewest_by_trying_everything(board.after_card(card)) for card in legal)


@pytest.mark.parametrize("seed", range(15))
def test_the_search_agrees_with_trying_every_card(seed):
    dice = Random(seed)
    board = Board(Deal.random(dice), stated_contract=Contract(1, STRAINS[seed % 5], Seat(seed % 4)))
    for _ in range(40 + seed % 3):
        board = board.after_card(dice.choice(board.play.legal_cards(board.deal[board.turn])))
    assert board.play.won_by(Seat.SOUTH) + cannot_be_lost(board, 0) == fewest_by_trying_everything(board)


@pytest.mark.parametrize(
    ("claim", "tricks", "warning"),
    [
        (10, 10, ""),
        (9, 9, "That gives up 1 trick that you can still take."),
        (
            0,
            5,
            "That gives up 5 tricks that you can still take. "
            "You keep 5 tricks that no legal play could lose (Law 71).",
        ),
    ],
)
def test_a_low_claim_is_warned_of(claim, tricks, warning):
    verdict = solved(table.weigh_claim(FOUR_HEARTS, claim))
    assert verdict == {"stands": True, "tricks": tricks, "warning": warning}
    assert solved(table.claim(FOUR_HEARTS, claim))["board"]["claimed"] == tricks


def test_a_defender_cannot_concede_her_master_trumps():
    board = {"deal": SUITS_APART, "contract": "1S", "declarer": "E"}
    assert solved(table.claim(board, 0))["board"]["claimed"] == 0


@pytest.mark.parametrize(
    ("claimed", "mark"), [(10, None), (7, "3 tricks that declarer"), (11, "1 trick that the defenders")]
)
def test_the_review_marks_what_a_claim_gave_up(claimed, mark):
    found = solved(table.review_claim({**FOUR_HEARTS, "claimed": claimed}))
    assert mark in found if mark else found is None
