"""Competitive auctions as a bridge book gives them."""

import random

import pytest

from bridgecard.bidding import Bidder
from bridgecard.bidding.conventions.competitive.shapes import read_shapes
from bridgecard.card import FIELDS, Agreement, ConventionCard
from bridgecard.game import PASS, Auction, Call, Deal, Strain, Vulnerability
from tests.bidding.book import bidder, call, meaning

TWO_OVER_ONE = """
KQJ85.K73.82.962   1D              1S
98542.KT8.53.AQT   1H              P
KQJ852.73.82.962   1D              2S
KQJ8752.73.8.962   1D              3S
AQ84.8.KJ72.K962   1H              X
AQ8.KJ7.KQ72.J62   1H              1NT
AKQ852.A7.AQ2.62   1H              X
Q8.KJ72.AQ72.J62   1H              P
K984.8.K872.K962   1H_P_P          X
AQ84.83.K2.KQ962   1D_P_1H         X
AQ8.KJ7.KQ72.J62   2H              2NT
8542.873.J82.962   1H_X_P          1S
KQ42.873.A82.962   1H_X_P          2S
854.8732.J82.962   1H_X_P          1S
K42.KJ3.Q982.962   1H_X_P          1NT
42.KQJT9.A82.962   1H_X_P          P
KQ42.AQ73.82.Q62   1D_X_P          2D
AQ84.8.KJ72.K962   1H_X_P_1S_P     P
AQ84.8.AQJ2.KJ62   1H_X_P_1S_P     2S
K84.83.K972.J962   1H_1S_P         2S
K84.83.AQ72.K962   1H_1S_P         2H
K842.83.9762.J62   1H_1S_P         3S
KQJ85.873.K2.962   1H_1S_P_2H_P    2S
K842.83.Q762.J62   1D_1H           X
K8542.83.K62.J62   1D_1H           1S
K84.83.AQ72.K962   1S_2H           3H
KQJ95.83.A62.J62   1H_1S           P
8.AQ873.KJ62.K62   1H_1S_P_P       X
A8.KJ97.KQ876.62   1D_1S_X_P       2H
KJ76.6.KJ765.A87   1H_X            XX
KT9654.63.Q543.T   1H_3C           P
JT754.T8542.T.65   1S_2NT          4S
J4.8.AQ652.AQT43   1H_1S           2D
KQ42.Q976.Q.AKT5   1C_P_P_1H       1S
K.AQJ76.AK85.872   1H_P_1S_2D      2NT
AJ76.63.KJ65.Q87   1H_1NT          X
84.J73.Q9652.962   1D_2D_P         2H
8.J7.Q96542.9652   1H_2H_P         2NT
KQ854.8.62.KJ973   1H_2H_P_2NT_P   3C
KQJ852.K3.J82.96   1NT             2C
84.J73.Q965.9652   1NT_2C_P        2D
KQJ852.K3.J82.96   1NT_2C_P_2D_P   2S
96.K3.KQJ852.K82   1NT_2C_P_2D_P   P
873.4.JT62.QT643   1NT_2D_P        2S
AQ84.KJ73.K2.962   2S_X_P          4H
8.AQ73.KJ72.K962   2S_X_P_2NT_P    3C
843.83.Q9632.J95   2S_X_P_2NT_P_3C_P 3D
"""


@pytest.mark.parametrize("row", TWO_OVER_ONE.strip().splitlines())
def test_the_textbook_call(row):
    hand, auction, expected = row.split()
    assert call(bidder(stock="two-over-one"), hand, auction.replace("_", " ")) == expected


@pytest.mark.parametrize(
    ("system", "hand", "calls"),
    [
        ("dont", "KQ854.8.62.KJ973", ["2C", "2S"]),
        ("dont", "96.K3.KQJ852.K82", ["X", "2D"]),
        ("meckwell", "KQ854.KJ973.8.62", ["X", "2H"]),
        ("multi_landy", "KQJ852.K3.J82.96", ["2D", "2S"]),
        ("modified_cappelletti", "96.K3.KQJ852.K82", ["2C", "P"]),
        ("suction", "96.KQJ852.K3.J82", ["2D", "P"]),
    ],
)
def test_a_defence_to_notrump_finds_the_suit(system, hand, calls):
    robot = bidder({"competitive.vs_1nt_strong.system": system})
    assert call(robot, hand, "1NT") == calls[0]
    relay = call(robot, "J732.Q64.T9743.5", f"1NT {calls[0]} P")
    second = call(robot, hand, f"1NT {calls[0]} P {relay} P")
    assert second == calls[1] or (relay, second) in (("2D", "P"), ("2H", "P"))


def test_a_named_defence_outranks_the_lines_of_the_one_it_replaced():
    robot = bidder({"competitive.vs_1nt_strong.system": "landy"}, "two-over-one")
    assert meaning(robot, "KQ854.KJ973.8.62", "1NT").call == "2C"


@pytest.mark.parametrize(
    ("written", "hands"),
    [
        ("♥ and a minor", "CH DH"),
        ("H+m", "CH DH"),
        ("5-4 majors", "HS"),
        ("♣ + higher", "CD CH CS"),
        ("one major", "H S"),
        ("1 suit", "C D H S"),
        ("♣, ♦, ♥+♠ or ♠ with good hand", "C D HS S"),
        ("4M 5+m", "CH CS DH DS"),
        ("Natural", "H"),
        ("transfer", "S"),
        ("both minor suits", "CD"),
        ("transfer to a minor", "C D"),
        ("not majors", None),
        ("Multiple", None),
        ("see notes", None),
        ("", None),
    ],
)
def test_what_a_written_line_shows(written, hands):
    shown = read_shapes(written, Strain.HEARTS)
    assert (shown and " ".join(sorted("".join(map(str, hand)) for hand in shown.hands))) == hands


@pytest.mark.parametrize(
    ("name", "hand", "auction", "expected"),
    [
        ("equal_level_conversion", "KJ42.83.AQ952.K3", "1H X P 2C P", "2D"),
        ("thrump_double", "K42.83.A52.KJ963", "1D 3H", "X"),
        ("mitchell_stayman", "KJ542.Q983.52.63", "1D 1NT", "2C"),
        ("collante", "K42.KJ83.52.9632", "1C 1D", "X"),
        ("rosenkranz", "842.K83.K952.J63", "1C 1H 1S", "X"),
    ],
)
def test_a_convention_named_in_the_other_agreements(name, hand, auction, expected):
    card = ConventionCard.from_values({}).with_agreements([Agreement(name, f"competitive_bidding/{name}")])
    assert call(Bidder(card), hand, auction) == expected
    assert call(bidder(), hand, auction) != expected


def test_any_low_auction_gets_a_legal_call_with_every_convention_on():
    rng = random.Random(7)
    robot = bidder(
        {path: True for path in FIELDS if path.startswith("competitive.") and path.endswith(".play")},
        "two-over-one",
    )
    for _ in range(60):
        deal, auction = Deal.of({}, rng), Auction.parse("")
        while len(auction.calls) < 8 and (legal := list(auction.legal_calls())):
            chosen = Call.parse(robot.call(deal[auction.turn], auction, Vulnerability.parse("None")).call)
            assert chosen in legal
            auction = auction.after(rng.choice([chosen, PASS, *sorted(legal)[:12]]))
