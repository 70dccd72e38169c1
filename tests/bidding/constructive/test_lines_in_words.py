"""A player's own words about constructive and notrump bidding, as the robots then explain the call."""

import pytest

from bridgecard.game import Auction, Vulnerability
from tests.bidding.book import bidder, call

JUMPS, RAISES = "other_conventions.jump_shift_response", "major_openings.art_raises_other"
CLUBS, ON_OVER = "minor_openings.one_club.single_raise.other", "notrump.one_nt.sys_on_vs"
DOUBLE, ADVANCES = "notrump.dbl.negative_desc", "nt_overcalls.direct.conv_text"
GERBER = "slam.gerber.over"
BESIDE = {
    GERBER: {"slam.gerber.play": True},
    "two_level.two_clubs.max_hcp": {"general.system_category": "precision"},
}

# The line, its text, an auction, and words that its last call's explanation has; or lacks, after a "!".
LINES = [
    (JUMPS, "Weak", "1D P 2S", "Weak jump"),
    (JUMPS, "weak not in comp", "1D P 2S", "Weak jump"),
    (JUMPS, "Weak in competition", "1D P 2S", "Strong jump"),
    (JUMPS, "not weak", "1D P 2S", "Strong jump"),
    (JUMPS, "inv", "1S P 3D", "Invitational"),
    (RAISES, "Rev. Bergen", "1S P 3C", "Reverse Bergen: a limit raise"),
    (RAISES, "No Bergen", "1S P 3C", "!Bergen"),
    (RAISES, "Bergen off", "1S P 3C", "!Bergen"),
    (RAISES, "3!c: 6-9 3!d: 10-12", "1S P 3C", "6–9"),
    (RAISES, "3♣ (10-12), 3♦ (7-9)", "1S P 3D", "7–9"),
    (RAISES, "2NT is Modified Jacoby", "1S P 2NT", "Modified Jacoby"),
    (RAISES, "not Modified Jacoby", "1S P 2NT", "!Jacoby"),
    (CLUBS, "non-forcing", "1C P 2C", "Single raise"),
    (CLUBS, "not inverted", "1C P 2C", "Single raise"),
    (CLUBS, "not game forcing", "1C P 2C", "Single raise"),
    (CLUBS, "see notes", "1C P 2C", "Single raise"),
    (CLUBS, "Inverted", "1C P 2C", "10+"),
    (CLUBS, "limit or better", "1C P 2C", "10+"),
    (CLUBS, "Inverted, GF", "1C P 2C", "13+"),
    (ON_OVER, "X and 2C", "1NT 2C X", "Stayman"),
    (ON_OVER, "on over dbl, 2♣", "1NT X 2C", "Stayman"),
    (ON_OVER, "all", "1NT X 2C", "Stayman"),
    (ON_OVER, "Double, not 2♣", "1NT 2C X", "!Stayman"),
    (ON_OVER, "Double; off over 2♣", "1NT 2C X", "!Stayman"),
    (ON_OVER, "none", "1NT X 2C", "!Stayman"),
    (DOUBLE, "thru 3♠", "1NT 2S X", "Negative"),
    (DOUBLE, "up to 3♠", "1NT 2S X", "Negative"),
    (DOUBLE, "3+", "1NT 2S X", "!Negative"),
    (DOUBLE, "T/O", "1NT 2S X", "Negative"),
    (DOUBLE, "over two-level bids", "1NT 2S X", "Negative"),
    (DOUBLE, "not at the 2 level", "1NT 2S X", "!Negative"),
    (DOUBLE, "not negative", "1NT 3D X", "!Negative"),
    (DOUBLE, "Penalty through 3♠", "1NT 3D X", "!Negative"),
    (DOUBLE, "Neg at 3-level, penalty at 2", "1NT 3D X", "Negative"),
    (ADVANCES, "Stayman, no transfers", "1D 1NT P 2H", "!transfer"),
    (ADVANCES, "Stayman, no transfers", "1D 1NT P 2C", "Stayman"),
    (ADVANCES, "no Stayman", "1D 1NT P 2C", "!Stayman"),
    (ADVANCES, "Sys off", "1D 1NT P 2C", "!Stayman"),
    (ADVANCES, "systems on", "1D 1NT P 2C", "Stayman"),
    (GERBER, "NT openings and rebids", "1NT P 2C P 2D P 4C", "Gerber"),
    (GERBER, "1NT, 2NT", "1NT P 2C P 2D P 4C", "!Gerber"),
    (GERBER, "1NT, 2NT", "1NT P 4C", "Gerber"),
    (GERBER, "openings, not rebids", "1NT P 2C P 2D P 4C", "!Gerber"),
    ("notrump.responses.3c", "not Puppet", "1NT P 3C", "!Puppet"),
    ("notrump.responses.3d", "non-forcing", "1NT P 3D", "To play"),
    ("notrump.responses.2d_other", "Forcing Stayman", "1NT P 2D", "Stayman"),
    ("notrump.responses.3h", "3-1-(5-4)", "1NT P 3H", "short in hearts"),
    ("notrump.responses.3h", "1=3=4=5", "1NT P 3H", "short in spades"),
    ("notrump.responses.3s", "3145", "1NT P 3S", "short in hearts"),
    ("notrump.responses.3s", "1354", "1NT P 3S", "short in spades"),
    ("notrump.responses.2nt_other", "->3!d", "1NT P 2NT", "Transfer to diamonds"),
    ("notrump.responses.2s_other", "clubs", "1NT P 2S", "Transfer to clubs"),
    ("notrump.two_nt.three_s_desc", "minors", "2NT P 3S", "Minor Suit Stayman"),
    ("notrump.two_nt.three_s_desc", "forces 3N", "2NT P 3S", "Relay"),
    ("two_level.two_clubs.max_hcp", "14 HCP", "2C", "11–14"),
]


@pytest.mark.parametrize(("line", "written", "auction", "words"), LINES)
def test_a_line_is_played_as_written(line, written, auction, words):
    robot = bidder({"notrump.transfers.jacoby": True, line: written, **BESIDE.get(line, {})})
    explained = robot.explain(Auction.parse(auction), Vulnerability.NONE)[-1].text
    assert (words.lstrip("!") in explained) != words.startswith("!"), explained


@pytest.mark.parametrize(
    ("written", "with_a_stopper"),
    [
        ("fast denies", "2NT"),
        ("slow shows", "2NT"),
        ("FADS", "2NT"),
        ("Fast: shows", "3NT"),
        ("slow denies", "3NT"),
        ("direct shows, slow denies", "3NT"),
    ],
)
def test_the_style_of_lebensohl_is_played_as_written(written, with_a_stopper):
    robot = bidder({"notrump.lebensohl.description": written}, "two-over-one")
    assert call(robot, "KJ3.Q42.KQ86.983", "1NT 2S") == with_a_stopper
