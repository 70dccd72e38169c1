"""The page's match, between a card with its notes and less of them."""

import json

import pytest

import bridgecard
from bridgecard.bidding import Bidder
from bridgecard.cli import main
from bridgecard.game import Auction, Hand, Vulnerability
from bridgecard.notes.model import Source
from bridgecard.page import system
from bridgecard.play import run
from bridgecard.practice.system.rivals import without_row

NOTES = """1N = 10-14 HCP, balanced
  2S = 11+ HCP, asks
    3C = 10-14 HCP, artificial
2H = 5-10 HCP, 5+!s, artificial
"""
CARD = bridgecard.with_notes("sayc", NOTES)


def test_it_gives_the_commands_figures(tmp_path, capsys):
    pytest.importorskip("endplay")
    won = []
    while len(won) < 8:
        piece = run(system.match(CARD, {}, 3, "imps", won, 8))
        won += piece["won"]
    assert any(won)
    (tmp_path / "ours.json").write_text(json.dumps(CARD))
    assert (
        main(["match", str(tmp_path / "ours.json"), "sayc", "--boards", "8", "--seed", "3", "--jobs", "1"])
        == 0
    )
    mean, margin = piece["standing"]["mean"], piece["standing"]["margin"]
    assert f"{mean:+.2f} IMPs a board, standard error {margin / 2:.2f}" in capsys.readouterr().out


def test_boards_bid_alike_are_not_solved():
    with pytest.raises(StopIteration) as finished:
        next(system.match("sayc", {"card": "sayc"}, 0, "imps", [0], 2))
    assert finished.value.value["standing"] == {"mean": 0, "margin": 0, "verdict": "close"}


def test_a_row_is_left_out_with_what_follows_it_and_nothing_else():
    (row,) = system.rows(CARD, "1nt-2♠")["rows"][:1]
    bidder = Bidder(without_row(bridgecard.load_card(CARD), Source(row["file"], row["line"])))
    hand = Hand.parse("KQ2.J76.A982.J65")
    assert bidder.call(hand, Auction(), Vulnerability.NONE).call == "1NT"
    told = [each.text for each in bidder.explain(Auction.parse("1NT P 2S P 3C"), Vulnerability.NONE)]
    assert "asks" not in told[2]
    assert "artificial" not in told[4]


def test_a_row_that_is_gone_is_refused():
    with pytest.raises(bridgecard.CardError, match="Line 9 of the notes describes no call"):
        without_row(bridgecard.load_card(CARD), Source("notes.bml", 9))
