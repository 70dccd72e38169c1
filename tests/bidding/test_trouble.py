"""The benchmark of trouble counts what it says it does."""

import pytest

from bench import trouble
from bench.boards import Solved
from bridgecard.game import Auction, Deal, Seat, Vulnerability

DEAL = Deal.parse("N:KQJT932.2.732.54 A4.AKQ43.A4.KQ32 876.765.QJT9.876 5.JT98.K865.AJT9")
TRICKS = ((0, 0, 0, 7, 0), (13, 9, 13, 6, 12)) * 2


@pytest.mark.parametrize(
    ("calls", "kinds"),
    [
        ("3S X P 4H P P P", []),
        ("3S X P 4H 4S X P P P", [trouble.AGAIN]),
        ("3S X P 4H P 6H X P P P", [trouble.LEAP, trouble.LIGHT_DOUBLE, trouble.MAKES]),
        ("3S X P 4H P 4NT P 5D P 6H P P P", []),
    ],
)
def test_what_the_cards_and_calls_show(calls, kinds):
    board = Solved("", DEAL, Seat.NORTH, Vulnerability.NONE, TRICKS, None, {})
    assert [kind for kind, _ in trouble.seen_in(board, Auction.parse(calls))] == kinds


def test_it_reports_every_kind(capsys):
    trouble.main(["sayc", "--set", "test", "--boards", "3", "--positions", "3", "--hands", "2"])
    printed = capsys.readouterr().out
    assert all(kind in printed for kind in (*trouble.READ, *trouble.SEEN))
    assert "hands dealt to 3 positions" in printed
