"""Duplicate scores, rubbers and par."""

import gzip
import json
from itertools import islice, product

import pytest

import bridgecard
from bridgecard.game import SEATS, STRAINS, BridgeError, Contract, Deal, Seat, Strain, Vulnerability, imps
from bridgecard.game.board import dealer_of, vulnerability_of
from bridgecard.game.par import par
from bridgecard.game.rubber import Laws, Rubber, deal_entries
from tests.shared import shared

NO_HONOURS = Deal.parse("N:A32.K54.Q76.JT98 K54.Q76.JT98.A32 Q76.JT98.A32.K54 JT98.A32.K54.Q76")
# North holds four aces and five spade honours; East holds four heart honours.
HONOURS = Deal.parse("N:AKQJT.A2.A32.A32 987.KQJT.654.654 654.987.KQ7.KQ87 32.6543.JT98.JT9")


def test_every_contract_and_result_scores_as_in_endplay():
    types = pytest.importorskip("endplay.types")
    for level, strain, risk, tricks, vulnerable in product(
        range(1, 8), STRAINS, ("", "X", "XX"), range(14), (False, True)
    ):
        theirs = types.Contract(f"{level}{strain!s}N{risk.lower()}")
        theirs.result = tricks - level - 6
        expected = theirs.score(types.Vul.both if vulnerable else types.Vul.none)
        assert bridgecard.score(f"{level}{strain!s}{risk}", tricks, vulnerable) == expected


@pytest.mark.parametrize(
    ("contract", "tricks", "vulnerable", "score"),
    [
        ("4SX", 9, True, -200),
        ("3n", 10, False, 430),
        ("2♥X", 8, False, 470),
        ("1CXX", 7, False, 230),
        ("7NTXX", 13, True, 2980),
        ("7NTXX", 0, True, -7600),
        ("5DX", 7, False, -800),
        ("Pass", 0, False, 0),
    ],
)
def test_score(contract, tricks, vulnerable, score):
    assert bridgecard.score(contract, tricks=tricks, vulnerable=vulnerable) == score


@pytest.mark.parametrize(
    ("contract", "tricks", "fault"), [("8S", 9, "not a contract"), ("4S", 14, "0 to 13")]
)
def test_score_names_what_is_wrong(contract, tricks, fault):
    with pytest.raises(BridgeError, match=fault):
        bridgecard.score(contract, tricks)


def test_imps():
    assert [imps(points) for points in (0, 10, 20, -420, 430, 3990, 4000)] == [0, 0, 1, -9, 10, 23, 24]


def test_the_markings_of_duplicate_boards():
    assert "".join(str(dealer_of(number)) for number in range(1, 7)) == "NESWNE"
    cycle = "None NS EW All NS EW All None EW All None NS All None NS EW None"
    assert " ".join(str(vulnerability_of(number)) for number in range(1, 18)) == cycle


def entries(contract, declarer, tricks, vulnerable=False, laws=Laws.CURRENT, deal=NO_HONOURS):
    return deal_entries(deal, Contract.parse(contract, Seat.parse(declarer)), tricks, vulnerable, laws)


def figures(found):
    return [(entry.side, entry.points, entry.below) for entry in found]


def test_a_rubber_deal_differs_from_duplicate_only_by_the_game_bonus():
    for level, strain, doubled, tricks, vulnerable in product(
        range(1, 8), STRAINS, range(3), range(14), (0, 1)
    ):
        contract = Contract(level, strain, Seat.SOUTH, doubled)
        found = deal_entries(NO_HONOURS, contract, tricks, bool(vulnerable))
        below = sum(entry.points for entry in found if entry.below)
        bonus = 0 if not below else 50 if below < 100 else (300, 500)[vulnerable]
        net = sum(-entry.points if entry.side else entry.points for entry in found)
        assert net + bonus == bridgecard.score(str(contract), tricks, bool(vulnerable))


@pytest.mark.parametrize(
    ("contract", "tricks", "vulnerable", "today", "before_1987"),
    [
        ("5CX", 8, False, 500, 500),
        ("5CX", 7, False, 800, 700),
        ("5CXX", 5, False, 2800, 2200),
        ("5CX", 7, True, 1100, 1100),
        ("1CXX", 7, False, 180, 130),
        ("1CX", 7, False, 90, 90),
    ],
)
def test_the_older_laws(contract, tricks, vulnerable, today, before_1987):
    totals = [
        sum(entry.points for entry in entries(contract, "S", tricks, vulnerable, laws)) for laws in Laws
    ]
    assert totals == [today, before_1987]


def test_honours_go_to_whoever_holds_them():
    assert figures(entries("1S", "S", 6, deal=HONOURS)) == [(1, 50, False), (0, 150, False)]
    assert figures(entries("1H", "S", 7, deal=HONOURS)) == [(0, 30, True), (1, 100, False)]
    assert figures(entries("1NT", "E", 7, deal=HONOURS)) == [(1, 40, True), (0, 150, False)]
    assert figures(entries("1NT", "E", 7, laws=Laws.BEFORE_1987, deal=HONOURS))[1] == (0, 100, False)


def test_a_three_game_rubber():
    rubber = Rubber().after(entries("2H", "S", 9)).after(entries("2C", "E", 8))
    assert (rubber.part_score(0), rubber.part_score(1), str(rubber.vulnerability)) == (60, 40, "None")
    rubber = rubber.after(entries("1NT", "N", 7))
    assert (rubber.part_score(1), str(rubber.vulnerability)) == (0, "NS"), "a game cuts off their part-score"
    rubber = rubber.after(entries("2S", "W", 8))
    assert rubber.games_won(1) == 0
    rubber = rubber.after(entries("6D", "W", 12))
    assert (rubber.winner, str(rubber.vulnerability)) == (None, "All")
    rubber = rubber.after(entries("3NT", "S", 9, True))
    assert (rubber.winner, rubber.total(0), rubber.total(1)) == (0, 90 + 40 + 100 + 500, 40 + 60 + 120 + 500)
    with pytest.raises(BridgeError, match="over"):
        rubber.after(())


def test_two_games_to_none_earn_700():
    rubber = Rubber().after(entries("4S", "E", 10)).after(entries("2SX", "W", 8, True))
    assert (rubber.winner, rubber.total(1)) == (1, 120 + 120 + 50 + 700)


def makeable(**rows):
    return {seat: dict(zip(STRAINS, rows[str(seat)], strict=True)) for seat in SEATS}


def test_par_finds_the_sacrifice_only_when_it_pays():
    ours, theirs = (6, 6, 10, 4, 6), (6, 6, 3, 8, 6)
    tricks = makeable(N=ours, S=ours, E=theirs, W=theirs)
    found = [par(tricks, Seat.NORTH, vul) for vul in (Vulnerability.NONE, Vulnerability.EW)]
    assert [(each.score, *map(str, each.contracts)) for each in found] == [(300, "4SX"), (420, "4H")]


def test_par_goes_to_whoever_bids_first_or_is_a_pass():
    one, none = (6, 6, 6, 6, 7), (6, 6, 6, 6, 6)
    both = makeable(N=one, S=one, E=one, W=one)
    assert [par(both, dealer, Vulnerability.NONE).score for dealer in SEATS] == [90, -90, 90, -90]
    assert par(makeable(N=none, S=none, E=none, W=none), Seat.NORTH, Vulnerability.NONE).contracts == ()


def test_par_agrees_with_the_corpus():
    with gzip.open(shared("corpus/boards.jsonl.gz")) as lines:
        for board in map(json.loads, islice(lines, 400)):
            rows = board["tricks"].items()
            tricks = {Seat.parse(seat): {Strain.parse(s): n for s, n in row.items()} for seat, row in rows}
            assert (
                par(tricks, Seat.parse(board["dealer"]), Vulnerability.parse(board["vul"])).score
                == board["par"]
            )
