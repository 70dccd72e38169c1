"""The form of scoring at the table, in files, on the command line and for scripts."""

import pytest

from bridgecard import read_deals, write_deals
from bridgecard.cli import bid, main
from bridgecard.game import Auction, Deal, Scoring, Seat, Vulnerability
from bridgecard.game.scoring import matchpoints
from bridgecard.page import bidding, table
from bridgecard.play import run
from bridgecard.table.field import TABLES
from bridgecard.table.forms import scoring_of
from bridgecard.table.match import scores_of
from bridgecard.table.stored import board_from_json, board_to_json
from tests.game.boards import DEAL

CARDS = {"ours": "sayc", "theirs": "sayc"}
LIMIT_RAISE = "N:AQ952.K93.K83.73 T8.QJT2.AJ7.T652 KJ73.A84.Q952.J4 64.765.T64.AKQ98"
OPENED = {"deal": LIMIT_RAISE, "dealer": "N", "auction": "1S P"}
SIXTY = {"Scoring": "Rubber", "PartScore": "NS 60 EW 0"}
TWO_HEARTS = {"deal": DEAL, "dealer": "S", "auction": "1H P 2H P P P", "claimed": 8}


def scoring(board):
    return scoring_of(board_from_json(board))


def sixty_on(board):
    lines = [table.rubber_score(TWO_HEARTS, "current")]
    return table.sit_down(board, sheet={"scoring": "rubber", "lines": lines})


def test_a_dealt_board_takes_the_sheets_part_score_and_is_bid_afresh():
    position = sixty_on(OPENED)
    assert (position["view"]["partScore"], position["view"]["calls"]) == ("We have 60 on", [])
    opened = {**position["board"], "auction": "1S P"}
    assert sixty_on(opened)["board"] == opened
    assert [table.hint_call(board, CARDS)["call"] for board in (OPENED, opened)] == ["3S", "2S"]


def test_a_deal_keeps_the_form_in_which_the_player_began_it():
    raised = {**OPENED, "auction": "1S P 2S", "tags": SIXTY}
    later = table.sit_down(raised, sheet={"scoring": "matchpoints", "lines": []})["board"]
    linked = table.from_link(table.share(later, whole=True)["link"])
    [filed] = table.read(table.write([later], "pbn"))["deals"]
    for board in (later, linked, filed["board"]):
        assert "60 on" in table.explain(board, 2, CARDS)["text"]
    assert table.review_calls(later, CARDS)[2]["instead"] is None
    again = table.sit_down(later, "bid", sheet={"scoring": "matchpoints", "lines": []})["board"]
    assert scoring(again) == Scoring("matchpoints")


def test_a_deal_from_an_earlier_release_is_not_read_by_a_part_score():
    assert scoring(sixty_on({**OPENED, "auction": "1S P 3S"})["board"]) == Scoring("rubber")
    assert "tags" not in table.sit_down(TWO_HEARTS, scoring="matchpoints")["board"]


def test_a_board_from_elsewhere_takes_the_sittings_form_unless_it_has_a_part_score():
    taken = table.sit_down(OPENED, scoring="matchpoints")["board"]
    assert (scoring(taken), taken["auction"]) == (Scoring("matchpoints"), "1S P")
    assert scoring(table.sit_down({**OPENED, "tags": SIXTY}, scoring="duplicate")["board"]).north_south == 60


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        ('[Scoring "MP"]', Scoring("matchpoints")),
        ('[scoring "MatchPoints;MP1"]', Scoring("matchpoints")),
        ('[Scoring "IMP;Butler"]', Scoring("imps")),
        ('[Scoring "Chicago"]', Scoring("imps")),
        ('[Scoring "rubber"]\n[PartScore "ew 40"]', Scoring("rubber", 0, 40)),
        ('[PartScore "NS 60"]', Scoring("rubber", 60, 0)),
        ('[Scoring "MP"]\n[PartScore "NS 60"]', Scoring("matchpoints")),
        ('[Scoring "Rubber"]\n[PartScore "NS 120 EW many"]', Scoring("rubber")),
    ],
)
def test_a_file_says_its_form(tags, expected):
    boards = read_deals(f'[Deal "{DEAL}"]\n{tags}').boards
    assert scoring_of(boards[0]) == scoring_of(read_deals(write_deals(boards)).boards[0]) == expected


def test_matchpoints_are_two_for_a_win_and_one_for_a_tie():
    assert matchpoints([420, 450, 420, -50, 170]) == [5, 8, 5, 0, 2]


def test_the_field_bids_a_call_at_a_time():
    board, bidding, steps = {"deal": DEAL, "dealer": "S"}, {"auctions": [], "done": False}, 0
    while not bidding["done"]:
        bidding, steps = table.field_call(board, bidding["auctions"]), steps + 1
    auctions = [Auction.parse(text, Seat.SOUTH) for text in bidding["auctions"]]
    assert [auction.is_over for auction in auctions] == [True] * len(TABLES)
    assert steps == sum(len(auction.calls) for auction in auctions)


def test_a_traveller_and_the_session():
    pytest.importorskip("endplay")
    auctions = ["1H P 4H P P P"] * 3 + ["1H P 2H P P P", "P P P P", "1H P 6H X P P P", "1H P 3H P P P"]
    others = run(table.field_results(TWO_HEARTS, auctions))
    line = table.matchpoint_score({**TWO_HEARTS, "claimed": 10}, others)
    assert [
        (row["contract"], row["score"], row["matchpoints"], row["ours"]) for row in line["traveller"][2:]
    ] == [
        ("4♥ S =", 420, 12, False),
        ("2♥ S +2", 170, 6, True),
        ("2♥ S +2", 170, 6, False),
        ("3♥ S +1", 170, 6, False),
        ("Passed out", 0, 2, False),
        ("6♥x S −2", -300, 0, False),
    ]
    assert (line["matchpoints"], line["top"], line["percent"]) == (6, 14, "42.9%")
    worse = table.matchpoint_score(TWO_HEARTS, others)
    assert table.sheet([], [], [line, worse])["matchpoints"]["standing"] == "You have 35.7% after 2 boards."


def test_a_match_at_matchpoints_counts_who_won_the_board(capsys):
    pytest.importorskip("endplay")
    game, part = (Auction.parse(f"1H P {call} P P P", Seat.SOUTH) for call in ("4H", "2H"))
    forms = (Scoring("imps"), Scoring("matchpoints"))
    ours, theirs = run(scores_of(Deal.parse(DEAL), Vulnerability.NONE, part, game))
    assert [form.gain(ours - theirs) for form in forms] == [-6, -1]
    assert main(["match", "sayc", "sayc", "--boards", "2", "--jobs", "1", "--scoring", "matchpoints"]) == 0
    said = capsys.readouterr().out
    assert "50.0% at matchpoints" in said
    assert "0 won, 0 lost and 2 tied" in said


def test_the_command_line_bids_at_the_score(tmp_path, capsys):
    deals = tmp_path / "deals.pbn"
    deals.write_text(f'[Dealer "N"]\n[Deal "{LIMIT_RAISE}"]')
    for extra in (["--part-scores", "60", "0"], []):
        assert main(["bid", str(deals), "--ns", "sayc", "-o", str(deals), *extra]) == 0
        [board] = read_deals(deals.read_bytes()).boards
        assert (str(board.auction.calls[2]), scoring_of(board)) == ("2S", Scoring("rubber", 60, 0))
    assert main(["probe", "sayc", "1S P", "--boards", "20", "--part-scores", "60", "0"]) == 0
    assert "with 60 on" in capsys.readouterr().out
    assert main(["bid", str(deals), "--ns", "sayc", "--scoring", "imps", "--part-scores", "60", "0"]) == 2
    assert "only at rubber" in capsys.readouterr().err


def test_the_command_line_bids_a_board_under_the_form_that_it_states(tmp_path, monkeypatch):
    told, deals = [], tmp_path / "deals.pbn"
    monkeypatch.setattr(bid, "_bid", lambda board, robots: told.append(robots.scoring) or board)
    deals.write_text("\n\n".join(f'[Deal "{DEAL}"]\n{tag}' for tag in ('[Scoring "MP"]', "")))
    assert main(["bid", str(deals), "--ns", "sayc"]) == 0
    assert main(["bid", str(deals), "--ns", "sayc", "--scoring", "rubber"]) == 0
    assert [each.form for each in told] == ["matchpoints", "imps", "rubber", "rubber"]


def test_seed_may_still_be_shortened_beside_scoring(capsys):
    said = []
    for seed in (["--s", "7"], ["--seed", "7"], []):
        assert main(["probe", "sayc", "", "--boards", "5", *seed]) == 0
        said.append(capsys.readouterr().out)
    assert said[0] == said[1] != said[2]


@pytest.mark.parametrize(
    ("params", "said"),
    [
        ({"scoring": "matchpoints"}, "3S"),
        ({"part_scores": [60, 0]}, "2S"),
        ({"scoring": "chicago"}, "imps, matchpoints or rubber"),
        ({"part_scores": 60}, "such as [60, 0]"),
        ({"part_scores": [65, 0]}, "in tens"),
        ({"part_scores": [[], {}]}, "in tens"),
    ],
)
def test_a_script_gives_the_form(params, said):
    answer = bidding.bid("sayc", {"hand": "KJ73.A84.Q952.J4", "auction": "1S P", **params})
    assert said in (answer["output"]["call"] if answer["ok"] else answer["diagnostics"][0]["message"])


def test_a_reason_is_for_a_hint_a_review_and_a_file_but_never_the_table(tmp_path, capsys):
    deals = tmp_path / "deals.pbn"
    deals.write_text(write_deals(board_from_json(table.deal(number, str(number))) for number in range(1, 11)))
    assert main(["bid", str(deals), "--ns", "sayc"]) == 0
    hinted = 0
    for board in read_deals(capsys.readouterr().out).boards:
        stored = board_to_json(board)
        for index, mark in enumerate(table.review_calls(stored, CARDS)):
            reason = mark["reason"]
            assert board.tags.get(f"CallReason{index + 1}", "").partition(": ")[2] == (reason or "")
            if not reason:
                continue
            assert reason not in str([table.sit_down(stored)["view"], table.explain(stored, index, CARDS)])
            if board.auction.seat_of(index) is Seat.SOUTH:
                assert table.hint_call(board_to_json(board.back_to(calls=index)), CARDS)["reason"] == reason
                hinted += 1
        assert board.back_to(calls=0).tags == {}
    assert hinted
