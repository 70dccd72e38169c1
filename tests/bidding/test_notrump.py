"""Notrump openings and what follows them."""

import pytest

from bridgecard.bidding.conventions.notrump.scheme import scheme
from bridgecard.bidding.conventions.notrump.uses import Use
from bridgecard.game import Call
from bridgecard.notation.seats import read_when
from tests.bidding.book import bidder, call, changes_the_call, meaning


def table(rows):
    return [tuple(cell.strip() for cell in row.split("|")) for row in rows.strip().splitlines()]


BOOK = """
AQ3.KJ4.KQ72.J83   |                             | 1NT
AQ3.KJ4.AKQ2.Q83   |                             | 2NT
KQ72.J4.A863.T83   | 1NT P                       | 2C
KQ7.J43.A863.T83   | 1NT P                       | 3NT
KT7.J4.A863.T983   | 1NT P                       | 2NT
973.J4.Q863.T983   | 1NT P                       | P
J9732.4.9863.T83   | 1NT P                       | 2H
AQ3.KJ4.KQ72.Q83   | 1NT P                       | 4NT
AQ3.KJ4.KQ72.A83   | 1NT P                       | 6NT
AQ32.KJ42.KQ7.J8   | 1NT P 2C P                  | 2H
KQ72.J4.A863.T83   | 1NT P 2C P 2S P             | 4S
AQ32.KJ42.KQ7.J8   | 1NT P 2C P 2H P 3NT P       | 4S
KQ732.J4.A86.T83   | 1NT P 2H P 2S P             | 3NT
AQ3.KJ4.KQ72.J83   | 1NT P 2H P 2S P 3NT P       | 4S
A3.KJ42.KQ72.K83   | 1NT P 2H X                  | P
J9732.4.9863.T83   | 1NT P 2H X P P              | 2S
AQ3.KJ4.KQ72.J83   | 1NT P 2S P                  | 3C
73.4.QJ9863.T832   | 1NT P 2S P 3C P             | 3D
K3.K4.KQJ9863.KQ   | 1NT P                       | 4C
AQ3.AJ4.Q752.QJ3   | 1NT P 4C P                  | 4S
K3.K4.KQJ9863.KQ   | 1NT P 4C P 4S P             | 4NT
AQ3.AJ4.Q752.KJ3   | 1NT P 4C P 4S P 4NT P       | P
AQ3.AJ4.KT72.K83   | 1NT P 4NT P                 | 6NT
73.42.KQ9863.J83   | 1NT 2S                      | 2NT
73.42.KQ9863.J83   | 1NT 2S 2NT P 3C P           | 3D
KJ3.Q42.KQ86.983   | 1NT 2S 2NT P 3C P           | 3NT
73.AQ42.KQ86.983   | 1NT 2S                      | 3S
A964.KT94.J73.64   | 1NT 2NT                     | 3C
K53.A874.T96.J64   | 1NT P                       | P
5.KQT9752.852.83   | 2C P 2D P 3NT P             | 4D
"""


@pytest.mark.parametrize(("hand", "auction", "expected"), table(BOOK))
def test_book(hand, auction, expected):
    assert call(bidder(stock="two-over-one"), hand, auction) == expected


def test_without_transfers_a_five_card_major_invites_through_stayman():
    robot, hand = bidder({"notrump.transfers.jacoby": False}, "two-over-one"), "KJ973.Q42.QT8.J3"
    assert (call(robot, hand, "1NT P"), call(robot, hand, "1NT P 2C P 2D P")) == ("2C", "2S")


def test_ranges_are_as_narrow_as_a_player_would_give():
    robot = bidder(stock="two-over-one")
    assert "8–9 HCP" in meaning(robot, "KT7.J4.A863.T983", "1NT P").text
    assert "9–15 HCP" in meaning(robot, "KQ7.J43.A863.T83", "1NT P").text


def test_invitations_move_with_the_range():
    assert call(bidder(stock="acol"), "KQT.A4.Q863.T983", "1NT P") == "2NT"


FLAT_13, FLAT_16 = "AQ3.KJ4.Q972.J83", "AQ3.KJ4.KQ72.J83"
WEAK_CLUBS, WEAK_DIAMONDS = "73.4.T832.QJ9863", "73.4.QJ9863.T832"
SIX_HEARTS, SIX_SPADES = "73.KQJ863.A32.83", "KQJ863.73.A32.83"
SLAM_CLUBS, SLAM_DIAMONDS, SLAM_MINORS = "73.4.AQ32.AQJ863", "73.4.AQJ863.AQ32", "73.4.AQ863.KQJ32"
ALTERNATE = {"one_nt_alt.range_min": 12, "one_nt_alt.range_max": 14}
NO_TEXAS = dict.fromkeys(("transfers.texas", "transfers.texas_4d", "transfers.texas_4h"))
NO_RANGE = dict.fromkeys(("one_nt.range_min", "one_nt.range_max"))
NO_SCHEME = dict.fromkeys(("minor_transfers", "responses.2s_other"))
STRONG_3NT = {"three_nt.one_suit": None, "three_nt.range_min": 25, "three_nt.range_max": 27}
NO_GERBER = dict.fromkeys(("slam.gerber.play", "slam.gerber.directly_over_nt"))
NO_BOXES = dict.fromkeys(f"nt_overcalls.{seat}.systems_on" for seat in ("direct", "balance"))
ASKS_ACES = "K3.K4.KQJ9863.KQ"

# The field, its value, a hand, an auction, the call; then other settings, and the value that turns it off.
FIELDS = [
    ("general.nt_open_style", "weak", FLAT_13, "", "1NT", NO_RANGE),
    ("general.nt_open_style", "variable", FLAT_13, "", "1NT"),
    ("one_nt.range_min", 13, FLAT_13, "", "1NT"),
    ("one_nt.range_max", 18, "AQ3.KJ4.KQ72.K83", "", "1NT"),
    ("one_nt.five_card_major", "never", "AQ732.KJ4.KQ7.J8", "", "1S"),
    ("one_nt.allow_4441", True, "K.AJ42.KQ72.QJ83", "", "1NT"),
    ("one_nt.allow_5422", True, "K3.AJ42.KQ732.K8", "", "1NT"),
    ("one_nt.allow_6_minor", True, "K3.AJ4.KQ7632.K8", "", "1NT"),
    ("one_nt.allow_one_less", True, "AT3.K4.AQT92.JT3", "", "1NT"),
    ("one_nt_alt.range_min", 12, FLAT_13, "", "1NT"),
    ("one_nt_alt.range_max", 14, FLAT_13, "", "1NT"),
    ("one_nt_alt.seat_vul", "3rd & 4th", FLAT_16, "", "1NT", ALTERNATE),
    ("one_nt.seat_vul", "1st/2nd", FLAT_16, "", "1NT", ALTERNATE),
    ("one_nt_alt.same_responses", False, "J9732.4.9863.T83", "1NT P", "2S", ALTERNATE),
    ("one_nt.sys_on_vs", "Dbl, 2♣", "KQ72.AJ42.86.T83", "1NT 2C", "X"),
    ("transfers.vs_2c", True, "J9732.4.9863.T83", "1NT 2C", "2H"),
    ("transfers.vs_double", True, "J9732.4.9863.T83", "1NT X", "2H", {"one_nt.sys_on_vs": None}),
    ("dbl.negative", True, "73.KJ42.A863.T83", "1NT 2S", "X"),
    ("dbl.penalty", True, "KJ93.742.A86.T83", "1NT 2S", "X", {"dbl.negative": True}),
    ("dbl.negative_desc", "through 3♠", "73.KJ42.A863.T83", "1NT 2S", "X"),
    ("dbl.other", "Penalty at 2-level", "KJ93.742.A86.T83", "1NT 2S", "X", {"dbl.negative": True}),
    ("stayman.play", False, "KQ72.J4.A863.T83", "1NT P", "3NT"),
    ("stayman.forcing", True, "KQ732.AJ42.86.83", "1NT P 2C P 2D P", "2S", {"smolen.play": False}),
    ("stayman.garbage", True, "9732.J642.98632.", "1NT P", "2C"),
    ("stayman.puppet_1nt", True, "KQ7.J4.A863.J983", "1NT P", "3C"),
    ("smolen.play", True, "KQ732.AJ42.86.83", "1NT P 2C P 2D P", "3H"),
    ("minor_suit_stayman.play", True, SLAM_MINORS, "1NT P", "2S"),
    ("transfers.jacoby", True, "J9732.4.9863.T83", "1NT P", "2H", {}, False),
    ("transfers.texas", True, SIX_HEARTS, "1NT P", "4D", NO_TEXAS),
    ("transfers.texas_4c", True, SIX_HEARTS, "1NT P", "4C"),
    ("transfers.texas_4d", True, SIX_HEARTS, "1NT P", "4D", NO_TEXAS),
    ("transfers.texas_4h", True, SIX_SPADES, "1NT P", "4H", NO_TEXAS),
    ("transfers.texas_4s", True, "3.4.KQJ98632.Q32", "1NT P", "4S"),
    ("transfers.texas_2_under", True, "A32.AK4.KT72.K83", "1NT P 4C P", "4D"),
    ("minor_transfers", "four_way", WEAK_DIAMONDS, "1NT P", "2NT"),
    ("minor_transfers", "four_way_reversed", FLAT_16, "1NT P 2NT P", "3D", {}, "four_way"),
    ("minor_transfers", "bba", WEAK_DIAMONDS, "1NT P", "3C"),
    ("minor_transfers", "two_nt_three_c", WEAK_CLUBS, "1NT P", "2NT"),
    ("minor_transfers", "none", WEAK_CLUBS, "1NT P", "P", {"responses.2s_other": None}),
    ("transfers.spades_relay", False, WEAK_CLUBS, "1NT P", "P", NO_SCHEME),
    ("transfers.two_s_clubs", True, "73.4.AQ32.AQJ863", "1NT P 2S P 3C P", "3H"),
    ("transfers.two_nt", True, WEAK_DIAMONDS, "1NT P", "2NT"),
    ("two_nt_natural", False, "KT7.J4.A863.T983", "1NT P", "2C"),
    ("transfers.two_nt_clubs", True, WEAK_CLUBS, "1NT P", "2NT", {"minor_transfers": "none"}),
    ("transfers.two_nt_diamonds", True, WEAK_DIAMONDS, "1NT P", "2NT"),
    ("transfers.three_c_diamonds", True, WEAK_DIAMONDS, "1NT P", "3C"),
    ("transfers.super_accept", True, "AQ32.K4.AK72.J83", "1NT P 2H P", "3S"),
    ("transfers.super_accept_doubleton", True, "AQ32.K4.AK72.J83", "1NT P 2H P", "3H"),
    ("three_d_response", "majors", "KQ732.AJ432.8.83", "1NT P", "3D"),
    ("three_d_response", "minors", SLAM_MINORS, "1NT P", "3D"),
    ("three_d_response", "splinter", "KQ72.AJ42.8.J832", "1NT P", "3D"),
    ("three_major_splinter", True, "K73.4.AQ86.QJ932", "1NT P", "3H"),
    ("lebensohl.over_interference", True, "73.42.KQ9863.J83", "1NT 2S", "2NT"),
    ("lebensohl.description", "fast shows", "KJ3.Q42.KQ86.983", "1NT 2S", "3NT"),
    ("rubensohl.over_interference", True, "73.42.KQ9863.J83", "1NT 2S", "3C"),
    ("two_nt.range_min", 19, "AQ3.KJ4.AK72.Q83", "", "2NT"),
    ("two_nt.range_max", 22, "AQ3.KJ4.AKQ2.K83", "", "2NT", {"two_level.two_clubs.min_hcp": 23}),
    ("two_nt.puppet", True, "AQ32.KJ4.AKQ2.Q8", "2NT P 3C P", "3D"),
    ("two_nt.three_s", True, SLAM_DIAMONDS, "2NT P", "3S"),
    ("two_nt.three_s_desc", "MSS", SLAM_MINORS, "2NT P", "3S"),
    ("two_nt.transfers_3level", False, "KJ732.4.Q863.T83", "2NT P", "3S"),
    ("two_nt.transfers_4level", False, "73.KQ8632.932.83", "2NT P", "3D"),
    ("two_nt.neg_dbl", True, "73.KJ42.Q863.T83", "2NT 3S", "X"),
    ("two_nt.transfer_3s_clubs", True, SLAM_CLUBS, "2NT P", "3S"),
    ("two_nt.transfer_4c_diamonds", True, SLAM_DIAMONDS, "2NT P", "4C", NO_GERBER),
    ("two_nt.minor_slam_try", True, SLAM_CLUBS, "2NT P", "3S"),
    ("two_nt.minor_stayman", True, SLAM_MINORS, "2NT P", "3S"),
    ("two_nt.minor_transfers", True, SLAM_CLUBS, "2NT P", "3S"),
    ("two_nt.three_c_3nt_both_majors", True, "AQ32.KJ42.AKQ.Q8", "2NT P 3C P", "3NT"),
    ("three_nt.range_min", 24, "AQ3.KJ4.AKQ2.AJ3", "", "3NT", STRONG_3NT),
    ("three_nt.range_max", 28, "AQ3.AKJ.AKQ2.AJ3", "", "3NT", STRONG_3NT),
    ("responses.2d_other", "Forcing Stayman", "KQ72.J4.A863.K83", "1NT P", "2D"),
    ("responses.2h_other", "To play", "4.J9732.9863.T83", "1NT P", "2H"),
    ("responses.2s_other", "Range ask", "KT7.J4.A863.T983", "1NT P", "2S"),
    ("responses.2nt_other", "transfer to ♦", WEAK_DIAMONDS, "1NT P", "2NT"),
    ("responses.3c", "5-5 minors, weak", "73.4.J9863.Q9832", "1NT P", "3C"),
    ("responses.3d", "minors GF", SLAM_MINORS, "1NT P", "3D"),
    ("responses.3h", "31(45)", "K73.4.AQ86.QJ932", "1NT P", "3H"),
    ("responses.3s", "splinter", "4.K73.AQ86.QJ932", "1NT P", "3S"),
    ("nt_overcalls.direct.systems_on", False, "J9732.4.9863.T83", "1D 1NT P", "2S"),
    ("nt_overcalls.balance.systems_on", False, "J9732.4.9863.T83", "1D P P 1NT P", "2S"),
    ("nt_overcalls.direct.conv_text", "Stayman", "J9732.4.9863.T83", "1D 1NT P", "2S", NO_BOXES),
    ("nt_overcalls.balance.conv_text", "Stayman", "J9732.4.9863.T83", "1D P P 1NT P", "2S", NO_BOXES),
    ("slam.quantitative_4nt.play", False, "AQ3.KJ4.KQ72.Q83", "1NT P", "6NT"),
    ("slam.gerber.play", True, ASKS_ACES, "1NT P", "4C", NO_GERBER),
    ("slam.gerber.directly_over_nt", True, ASKS_ACES, "1NT P", "4C", NO_GERBER),
    ("slam.gerber.over_nt_seq", True, "AK3.A4.K3.KQJ863", "1NT P 2C P 2D P", "4C"),
    ("slam.gerber.non_nt_seq", True, "AKJ863.A4.AKQ.Q3", "1S P 3S P", "4C"),
]


def _full(path):
    return (
        path if path.startswith(("general.", "slam.", "two_level.", "nt_overcalls.")) else f"notrump.{path}"
    )


@pytest.mark.parametrize("row", FIELDS, ids=lambda row: f"{row[0]}={row[1]}")
def test_a_field_changes_the_call(row):
    path, value, hand, auction, expected, also, off = (*row, *({}, None)[len(row) - 5 :])
    also = {_full(other): setting for other, setting in also.items()}
    changes_the_call(_full(path), value, hand, auction, expected, also=also, off=off)


@pytest.mark.parametrize(
    ("path", "value"), [("slam.gerber.only_over_nt_openings", True), ("slam.gerber.over", "NT openings")]
)
def test_gerber_kept_to_openings(path, value):
    anywhere = {"slam.gerber.over_nt_seq": True}
    hand, auction = "AK3.A4.K3.KQJ863", "1NT P 2C P 2D P"
    assert call(bidder(anywhere, "two-over-one"), hand, auction) == "4C"
    assert call(bidder({**anywhere, path: value}, "two-over-one"), hand, auction) != "4C"


GOOD = {11: "AT9.A9.KT982.T93", 14: "AT9.AT.AQT92.T93", 17: "AT9.AT.AKT92.QT9", 19: "AT9.AT.AKT92.AT9",
        21: "AT9.AT.AKQT9.AT9", 24: "AKT.AT.AKQT9.AT9", 27: "AKT.AK.AKQT9.AT9"}  # fmt: skip
POOR = {12: "QJ3.QJ4.QJ72.K83", 15: "QJ3.QJ4.KQJ2.K83", 18: "KQJ.QJ4.KQJ2.K83", 20: "KQJ.KQJ.KQJ2.Q83",
        22: "KQJ.KQJ.KQJ2.KJ3", 25: "KQJ.KQJ.KQJ2.AK3", 28: "AQJ.KQJ.KQJ2.AKQ"}  # fmt: skip


@pytest.mark.parametrize(
    ("opening", "bid", "low", "high"),
    [
        ("one_nt", "1NT", 15, 17),
        ("one_nt_alt", "1NT", 12, 14),
        ("two_nt", "2NT", 20, 21),
        ("three_nt", "3NT", 25, 27),
    ],
)
def test_a_plus_or_minus_shades_the_range(opening, bid, low, high):
    card = {f"notrump.{opening}.range_min": low, f"notrump.{opening}.range_max": high}
    card |= {"notrump.three_nt.one_suit": None, "two_level.two_clubs.min_hcp": 23}

    def opens(hand, shade=None):
        shaded = {f"notrump.{opening}.range_{shade}": True} if shade else {}
        return call(bidder(card | shaded, "two-over-one"), hand, "") == bid

    best, worst = GOOD[high], POOR[high + 1]
    assert opens(POOR[low]) and not opens(POOR[low], "min_plus")
    assert opens(GOOD[low - 1], "min_minus") and not opens(GOOD[low - 1])
    assert opens(best) and not opens(best, "max_minus")
    assert opens(worst, "max_plus") and not opens(worst)


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("NV", "not vulnerable"),
        ("1st/2nd non-vul", "in first or second seat, not vulnerable"),
        ("3rd or 4th", "in third or fourth seat"),
        ("vul or 4th", "in fourth seat, or vulnerable"),
        ("1-3", "in first or second or third seat"),
        ("all seats", "always"),
    ],
)
def test_seats_and_vulnerability_are_read(written, words):
    assert read_when(written).words() == words


@pytest.mark.parametrize(
    ("bid", "written", "use"),
    [
        ("2S", "Range ask: 2NT rebid shows min, 3♣ shows max", Use.RANGE_ASK),
        ("2S", "bal inv or clubs", Use.RANGE_OR_CLUBS),
        ("2NT", "trans to ♦ lo=+", Use.TO_DIAMONDS),
        ("3C", "pupp- show 5 only", Use.PUPPET),
        ("3D", "5-5 majors inv", Use.INVITING_MAJORS),
        ("3S", "13(45)", Use.SPLINTER),
        ("3H", "see notes", Use.STRONG),
    ],
)
def test_written_responses_are_read(bid, written, use):
    line = f"notrump.responses.{bid.lower()}{'_other' if bid[0] == '2' else ''}"
    assert scheme(bidder({line: written}).ours)[Call.parse(bid)] is use
