"""Textbook slam bidding, and each slam field of the card."""

import pytest

from bridgecard.bidding import Bidder
from bridgecard.card import ConventionCard
from bridgecard.card.stock import stock_card
from bridgecard.game import Auction, Vulnerability
from tests.bidding.book import bidder, call, changes_the_call, meaning
from tests.bidding.constructive.rows import bid, in_full

ASKED = "1S 3S 4NT"
ONE_KEY, TWO_KEYS, NO_KEYS = "K842.Q93.KQ52.J4", "K842.A93.K752.J4", "QJ42.KQ3.QJ52.84"
WITH_THE_QUEEN = "Q842.A93.K752.J4"
BIG = "AKJ753.K2.AQ4.A3"


def robot_naming(id):
    agreements = [{"id": f"bidding_conventions/{id}", "text": id}]
    return Bidder(
        ConventionCard.from_values({**stock_card("two-over-one").settings, "other_agreements": agreements})
    )


@pytest.mark.parametrize(
    ("hand", "auction", "expected"),
    [
        (BIG, "1S 3S", "4NT"),
        ("AKQ753.AKJ.Q4.84", "1S 3S", "4H"),  # two suits wide open
        ("AKQ53.K82.Q74.Q3", "1S 3S", "4S"),
        (ONE_KEY, ASKED, "5C"),
        (NO_KEYS, ASKED, "5D"),
        (TWO_KEYS, ASKED, "5H"),
        ("KQ42.A93.J752.J4", ASKED, "5S"),
        ("K8642.A93.K75.J4", ASKED, "5S"),  # ten trumps are as good as the queen
        ("KQJ753.AK.KQJ4.3", f"{ASKED} 5C", "5S"),  # two key cards are missing
        ("KQJ753.AK.KQJ4.3", f"{ASKED} 5H", "6S"),
        (WITH_THE_QUEEN, f"{ASKED} 5C 5S", "P"),
        ("AK42.A93.752.T94", f"{ASKED} 5D 5S", "6S"),  # three, not none
        (WITH_THE_QUEEN, f"{ASKED} 5C 5D", "6D"),
        (ONE_KEY, f"{ASKED} 5C 5D", "5S"),
        (TWO_KEYS, f"{ASKED} 5H 5NT", "6D"),
        (TWO_KEYS, f"{ASKED} 5H 6S", "P"),
        ("AKQJ53.AK.KQJ4.A", f"{ASKED} 5C", "7"),
        ("K842.A93.QJ52.84", "1S 3S 4C", "4H"),
        ("AKQJ53.KQ.QJ2.AK", "1S 3S 4C 4H", "4S"),  # nobody controls diamonds
    ],
)
def test_key_cards_and_controls(hand, auction, expected):
    assert bid(hand, auction).startswith(expected)


def test_an_answer_in_the_trump_suit_can_be_passed():
    assert bid("3.KQJ753.KQJ4.KQ", "1H 3H 4NT 5H") == "P"


@pytest.mark.parametrize("stock", ["two-over-one", "wbridge5"])
@pytest.mark.parametrize(
    ("hand", "auction"), [("KQ42.AJ93.K852.4", "1S P 4C X P P"), ("AKQ753.Q82.KQ.A3", "1S P 3S P 4C X P P")]
)
def test_a_doubled_splinter_or_control_bid_is_not_passed_out(stock, hand, auction):
    assert call(bidder(stock=stock), hand, auction) not in ("P", "XX")


@pytest.mark.parametrize(
    ("hand", "auction"),
    [("AJ985.J84.AKQJ.7", "1H 1S 2H 3D 4S 4NT 5D"), ("AJ7.J3.AQ975.AQ4", "1H 2D 3C 4NT 5D")],
)
def test_an_answer_is_not_passed_when_the_best_place_to_stop_would_be_a_further_ask(hand, auction):
    assert (
        bid(hand, auction, values={"slam.blackwood.rkcb_1430": None, "slam.blackwood.rkcb_0314": True}) != "P"
    )


def test_the_ask_names_the_trump_suit():
    said = meaning(bidder(stock="two-over-one"), BIG, in_full("1S 3S"))
    assert "key cards with spades as trumps" in said.text
    assert said.convention == "bidding_conventions/roman_keycard"


PLAIN = {"slam.blackwood.rkcb_1430": None}
NO_DOPI = {"slam.dopi": None, "slam.ropi": None}
HEARTS_AGREED, MINOR_AGREED = in_full("1H 3H"), in_full("1S 2D 3D")


@pytest.mark.parametrize(
    ("path", "value", "hand", "auction", "expected", "more"),
    [
        ("blackwood.rkcb_1430", True, NO_KEYS, in_full(ASKED), "5D", {}),
        ("blackwood.rkcb_0314", True, ONE_KEY, in_full(ASKED), "5D", {"also": PLAIN}),
        ("blackwood.notes", "RKC 3014", ONE_KEY, in_full(ASKED), "5D", {"also": PLAIN}),
        (
            "blackwood.standard",
            True,
            ONE_KEY,
            in_full(ASKED),
            "5C",
            {"also": {**PLAIN, "slam.blackwood.notes": "0314"}},
        ),
        ("blackwood.minor_0314", True, "KQ753.Q2.KQ52.J4", in_full("1S 2D 3D 4NT"), "5D", {}),
        ("blackwood.queen_ask", True, "AK753.AK2.KQJ4.A", in_full(f"{ASKED} 5C"), "5D", {"off": False}),
        ("king_ask.five_nt", True, "AKQ753.A2.AQ4.Q3", in_full(f"{ASKED} 5C"), "5NT", {"off": False}),
        ("king_ask.next_step", True, "AKQ753.A2.AQ4.Q3", in_full(f"{ASKED} 5C"), "5H", {}),
        ("king_ask.specific", True, "K842.K93.A752.J4", in_full(f"{ASKED} 5H 5NT"), "6H", {}),
        ("kickback.play", True, "K2.AKJ753.AQ4.A3", HEARTS_AGREED, "4S", {}),
        ("kickback.rkcb_1430", True, "Q93.K842.KQ52.J4", in_full("1H 3H 4S"), "4NT", {}),
        ("kickback.rkcb_0314", True, "Q93.K842.KQ52.J4", in_full("1H 3H 4S"), "5C", {}),
        ("minorwood.play", True, "KQ753.Q2.KQ52.J4", in_full("1S 2D 3D 4D"), "4H", {}),
        ("exclusion_blackwood.play", True, "AKJ753.KQ2.AKJ4.", in_full("1S 3S"), "5C", {}),
        ("pick_a_slam_5nt.play", True, "AK3.KQJ52.Q64.K3", in_full("1C 1H 1S 2D 3NT"), "5NT", {}),
        ("western_cuebid.play", True, "KQ5.73.K2.AQJ843", "1D 1H 2C P 2D 2H", "3H", {}),
        ("spiral_cuebids.play", True, "Q93.K2.AQ852.J43", in_full("1D 1S 2S 2NT"), "3C", {}),
        ("non_serious_3nt.play", True, "KJ753.Q2.AJ52.J4", in_full("1S 2C 2D 3S"), "3NT", {}),
        ("dopi", True, TWO_KEYS, "1S P 3S P 4NT 5D", "5H", {}),
        ("depo", True, TWO_KEYS, "1S P 3S P 4NT 5D", "X", {"also": NO_DOPI}),
        ("ropi", True, NO_KEYS, "1S P 3S P 4NT X", "XX", {}),
        ("vs_interference", "DOPI/ROPI", ONE_KEY, "1S P 3S P 4NT X", "P", {"also": NO_DOPI}),
        ("trump_level", "5♦", TWO_KEYS, "1S P 3S P 4NT 5D", "X", {}),
        ("cue_bids.play", True, "AKQ753.AKJ.Q4.84", in_full("1S 3S"), "4H", {"off": False}),
        ("cue_bids.style", "first_round", "AKQ753.AQ.Q84.K4", in_full("1S 3S"), "4H", {}),
        (
            "control_bids",
            "Aces first",
            "AKQ753.AQ.Q84.K4",
            in_full("1S 3S"),
            "4H",
            {"also": {"slam.cue_bids.style": None}},
        ),
    ],
)
def test_a_slam_field_changes_a_call(path, value, hand, auction, expected, more):
    changes_the_call(f"slam.{path}", value, hand, auction, expected, **more)


@pytest.mark.parametrize(
    ("hand", "auction", "expected"),
    [
        ("K842.K93.AJ5.984", "5H 5NT", "6H"),
        ("K842.A93.K75.K84", "5H 5NT 6C 6D", "7S"),
        ("K842.K93.A75.K84", "5H 5NT 6C 6D", "6H"),
        ("K842.A93.J75.K84", "5H 5NT 6C 6D", "6S"),
    ],
)
def test_specific_kings(hand, auction, expected):
    assert bid(hand, f"{ASKED} {auction}", values={"slam.king_ask.specific": True}) == expected


def test_exclusion_leaves_out_the_ace_of_the_void_suit():
    values = {"slam.exclusion_blackwood.play": True}
    assert bid("Q842.A93.752.A84", "1S 3S 5C", values=values) == "5D"


@pytest.mark.parametrize(
    ("id", "hand", "auction", "expected"),
    [
        ("grand_slam_force", "AQ753.K82.Q74.J3", "1S 5NT", "7S"),
        ("grand_slam_force", ONE_KEY, "1S 3S 5NT", "6S"),
        ("last_train", "AK2.AKJ53.87.843", "1H 4C", "4D"),
        ("six_key_rkcb", "KJ753.K842.Q7.QJ", "1S 2H 3H 3S 4C 4NT", "5H"),
        ("preempt_keycard", "KQ9753.82.974.J3", "2S 4C", "4S"),
    ],
)
def test_conventions_without_a_field(id, hand, auction, expected):
    said = meaning(robot_naming(id), hand, in_full(auction))
    assert said.call == expected
    explained = robot_naming(id).explain(
        Auction.parse(f"{in_full(auction)} {expected}"), Vulnerability.parse("None")
    )
    assert f"bidding_conventions/{id}" in [each.convention for each in explained]


@pytest.mark.parametrize(("hand", "expected"), [("QJ85.7.KQJ42.Q83", "X"), ("AQ85.7.AJ642.983", "P")])
def test_with_no_agreement_a_double_of_their_bid_over_4nt_warns_against_slam(hand, expected):
    robot = bidder({"slam.dopi": False, "slam.depo": False}, "sayc")
    assert call(robot, hand, "1S 2H 3H 4H 4NT 5H") == expected
