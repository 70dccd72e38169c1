import gzip
import json
from itertools import islice

import pytest

import bridgecard
from bridgecard.game import Card
from bridgecard.page import solver
from bridgecard.play import card_scores, declarer_tricks, native, notation, run, tricks_along
from bridgecard.play.solver import Request
from tests.play.helpers import played
from tests.shared import shared

DEAL = "N:KJ73.J74.KQ4.J95 862.Q82.A9632.83 AQT95.T63.J5.AKQ 4.AK95.T87.T7642"
SOLID = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"


def test_tables_agree_with_the_corpus():
    with gzip.open(shared("corpus/boards.jsonl.gz"), "rt") as lines:
        for board in map(json.loads, islice(lines, 1, 4)):
            assert bridgecard.double_dummy(board["deal"]) == board["tricks"]


def test_a_contract_is_scored_from_the_start_or_the_middle():
    assert run(declarer_tricks(*played(DEAL, "4S", ""))) == 9
    assert run(declarer_tricks(*played(DEAL, "4S", "HA H4 HQ"))) == 10


def test_each_legal_card_is_scored():
    scores = run(card_scores(*played(DEAL, "4S", "HA H4")))
    assert {str(card): tricks for card, tricks in scores.items()} == {"HQ": 3, "H8": 4, "H2": 4}


def test_the_card_that_cost_is_found():
    deal, play = played(DEAL, "4S", "")
    cards = map(Card.parse, ["HA", "H4", "HQ", "H3"])
    assert run(tricks_along(deal, play.contract, cards)) == [9, 9, 9, 10, 10]


def test_a_missing_solver_says_what_to_install(monkeypatch):
    monkeypatch.setattr(native, "find_spec", lambda name: None)
    native._library.cache_clear()
    with pytest.raises(ImportError, match=r'pip install "bridgecard\[play\]"'):
        run(notation.double_dummy(DEAL))


def test_the_page_steps_a_generator_and_learns_of_a_lost_one():
    step = solver.start("job", "play.double_dummy", {"deal": SOLID})
    while "request" in step:
        step = solver.resume("job", *native.answer(Request(**step["request"])))
    assert step["result"]["N"] == {"C": 0, "D": 13, "H": 0, "S": 13, "NT": 0}
    assert solver.resume("job", [], 0) == {"lost": True}
