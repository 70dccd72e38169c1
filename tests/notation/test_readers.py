import subprocess
import sys

import pytest

from bridgecard.game import NotationError
from bridgecard.notation.auctions import AuctionPattern
from bridgecard.notation.calls import read_call, read_calls
from bridgecard.notation.ranges import read_range, read_ranges
from bridgecard.notation.seats import read_when


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("12-14", (12, 14)),
        (" 12 – 14 HCP", (12, 14)),
        ("12--14", (12, 14)),
        ("12 to 14", (12, 14)),
        ("14-12", (12, 14)),
        ("15", (15, 15)),
        ("15+", (15, None)),
        ("15 or more pts", (15, None)),
        ("11-", (None, 11)),
        ("<8", (None, 7)),
        ("no more than 7", (None, 7)),
        ("15+ - 17", (15, 17)),
        ("(14)15-17", (14, 17)),
        ("16-17(18)", (16, 18)),
        ("12-14 or 15-17", None),
        ("12-14 balanced", None),
        ("not 12-14", None),
        ("1214", None),
        ("", None),
    ],
)
def test_a_range(text, ends):
    assert read_range(text) == ends


def test_bids_and_lengths_are_not_points():
    found = read_ranges("1NT 15-17, 5+♠, 3♣ = 7-10 with 4 cards, not 11+")
    assert (found.said, found.denied) == (((15, 17), (7, 10)), ((11, None),))
    assert found.unread == ("1NT", "5", "♠", "3♣", "4", "cards")


def test_ranges_load_without_the_laws():
    code = "import sys, bridgecard.notation.ranges; sys.exit('bridgecard.game' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("text", "call"),
    [("2!h", "2H"), ("2NT", "2NT"), ("2 no-trump", "2NT"), ("3♠️", "3S"), ("four clubs", "4C"), ("dbl", "X"),
     ("XX", "XX"), ("Pass", "P"), ("8H", "None"), ("2H weak", "None"), ("5-6H", "None")],
)  # fmt: skip
def test_a_call(text, call):
    assert str(read_call(text)) == call


def test_calls_in_a_text():
    found = read_calls("thru 4D/H, 1C-1S")
    assert (list(map(str, found.said)), found.unread) == (["4D", "4H", "1C", "1S"], ("thru",))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1st-3rd", "in first or second or third seat"),
        ("not in 4th", "in first or second or third seat"),
        ("all but not 1st or 2nd", "in third or fourth seat"),
        ("NV 1st or 2nd", "in first or second seat, not vulnerable"),
        ("4th seat or when red", "in fourth seat, or vulnerable"),
        ("3rd & 4th V", "in third or fourth seat, vulnerable"),
        ("except vul", "not vulnerable"),
        ("1NT in third", "in third seat"),
        ("12-14", None),
    ],
)
def test_seat_and_vulnerability(text, words):
    when = read_when(text)
    assert (when and when.words()) == words


@pytest.mark.parametrize(
    ("pattern", "sequence", "matches"),
    [
        ("1NT (2x) 2NT", "1NT (2H) 2NT ", True),
        ("1NT (2M) 2NT", "1NT (2D) 2NT ", False),
        ("1m|1H (X)?", "1D ", True),
        ("1m|1H (X)?", "1H (X) ", True),
        ("... nNT", "1S (2C) 3NT ", True),
        ("1z *", "1NT (2C) ", False),
        ("", "", True),
    ],
)
def test_an_auction_pattern(pattern, sequence, matches):
    assert AuctionPattern(pattern).matches(sequence) is matches


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("1N", '"1N" is not a call'),
        ("1NT 2c", '"2c" is not a call'),
        ("1NT (2H", "is not a call"),
        ("1NT-2C", "is not a call"),
        ("1NT 1S", "not higher than 1NT"),
        ("1NT (P) 2C", "passes must be left out"),
        ("P 1NT", "before the opening"),
        ("(1H) (2H)", "our call is missing"),
    ],
)
def test_a_mistyped_pattern_is_an_error(pattern, cause):
    with pytest.raises(NotationError, match=cause):
        AuctionPattern(pattern)
