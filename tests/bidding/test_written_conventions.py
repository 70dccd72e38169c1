"""Conventions that are files of notes: those in spec/bidding/conventions/, and what a new one can say."""

import subprocess
import sys
from itertools import product
from pathlib import Path
from unittest.mock import patch

import pytest

import bridgecard
from bridgecard.bidding import Bidder
from bridgecard.bidding.engine.book import book_rules
from bridgecard.bidding.engine.language.settings import PLAYED_CONVENTIONS
from bridgecard.bidding.written import shelf
from bridgecard.bidding.written.header import Among, ConventionFile
from bridgecard.bidding.written.review import editions, faults
from bridgecard.bidding.written.rules import WrittenRule
from bridgecard.card.stock import stock_card
from bridgecard.game import Auction, NotationError, Vulnerability
from tests.bidding.book import bidder, call, meaning

SHIPPED = pytest.mark.parametrize("file", shelf.files(), ids=lambda file: file.name)
DRURY, TWO_DIAMONDS = "major_openings.drury.", "two_level.two_diamonds."
FLANNERY = {"two_level.flannery.play": True}
REVERSE = {TWO_DIAMONDS + "reverse_flannery": True}
HEADER = "#+CONVENTION: Trial = trial/convention\n"


@SHIPPED
def test_every_word_is_understood(file):
    assert faults(file) == []


def values_for(file, played):
    # The opponents play the same card.
    values = {TWO_DIAMONDS + "multi": True} if file.among is Among.DEFENCES_TO_THE_MULTI else {}
    for form in file.forms.values():
        is_played = form.name in played
        values |= dict.fromkeys(form.boxes, is_played if is_played or not form.id else None)
    return values


@SHIPPED
def test_some_hand_makes_each_call(file):
    unmade, made = {}, set()
    # Some rows are only for four-card majors.
    for stock, rows in product((None, "acol"), editions(file)):
        robot = bidder(values_for(file, rows.played), stock)
        for line in rows.notes.lines:
            if line.text and not line.theirs and line.source not in made:
                unmade[line.source] = line.text
                auction = Auction.parse("P " * (min(line.when.seats) - 1) + " ".join(map(str, line.auction)))
                at = robot.position(auction, Vulnerability.NONE)
                left = at.me.picture.possible
                for rule in at.derived(book_rules):
                    if isinstance(rule, WrittenRule) and left & rule.shows.cells():
                        made.add(rule.source)
                    left &= ~rule.shows.cells(surely=True)
    assert made
    assert {source: text for source, text in unmade.items() if source not in made} == {}


@pytest.mark.parametrize(
    ("values", "hand", "auction", "expected", "words"),
    [
        (FLANNERY, "KJ42.AQ732.K8.83", "", "2D", "Flannery: five hearts and four spades. 11–15 HCP"),
        (REVERSE, "AQ732.KJ42.K8.83", "", "2D", "Reverse Flannery: five spades and four hearts. 11–15"),
        ({**FLANNERY, TWO_DIAMONDS + "min_hcp": 12}, "KJ42.AQ732.AQ.83", "", "2D", "12–16 HCP"),
        (FLANNERY, "83.4.KQJ9742.J83", "2D P", "3D", "a sign-off in diamonds"),
        (FLANNERY, "KJ42.AQ732.K83.8", "2D P 2NT P", "3D", "Three or four diamonds"),
        (FLANNERY, "KJ42.AQ732.K83.8", "2D P 2NT X", "3D", "Three or four diamonds"),
        (FLANNERY, "Q983.42.K742.J83", "2D 2H", "2S", "Competes, with a fit"),
        (FLANNERY, "83.42.AK742.KJ98", "2D 3C", "X", "For penalties, with tricks in clubs"),
        ({DRURY + "play": True}, "K84.A52.KJ63.742", "P P 1S P", "2C", "Drury: a good raise"),
        ({DRURY + "reverse": True}, "K84.A52.KJ63.742", "P P 1S P", "2C", "Reverse Drury: a good raise"),
        ({DRURY + "two_d": True}, "K842.5.KQ63.7642", "P P 1S P", "2D", "(as few as 8 with good shape)"),
        ({DRURY + "play": True}, "AQJ74.K5.963.742", "P P 1S P 2C P", "2D", "no interest in game"),
        ({DRURY + "reverse": True}, "AQJ74.K5.963.742", "P P 1S P 2C X", "2S", "no interest in game"),
        ({DRURY + "play": True}, "AKJ742.K5.AQ3.42", "P P 1S P 2C 3C", "4S", "Enough for game opposite"),
    ],
)
def test_the_files_are_bid_and_explained(values, hand, auction, expected, words):
    found = meaning(bidder(values), hand, auction)
    assert found.call == expected
    assert words in found.text


def test_a_pair_borrows_one_by_name():
    card = bridgecard.with_notes("acol", "2D = Flannery")
    robot = bridgecard.Robot(card)
    assert robot.call("KJ42.AQ732.K8.83", "").call == "2D"
    assert robot.call("KJ42.AQ732.K83.8", "2D P 2NT P").call == "3D"


def test_a_file_is_read_only_when_a_card_that_plays_it_comes_to_its_place():
    program = """
import sys, bridgecard
for card, auction in (("sayc", "P P 1S P"), ("two-over-one", "1NT P"), ("two-over-one", "P P 1S P")):
    bridgecard.Robot(card).call("K84.A52.KJ63.742", auction)
    print("bridgecard.bidding.written.edition" in sys.modules)
"""
    folder = Path(bridgecard.__file__).parents[1]
    ran = subprocess.run([sys.executable, "-c", program], cwd=folder, capture_output=True, text=True)
    assert ran.stdout.split() == ["False", "False", "True"]


@pytest.fixture
def written():
    """Makes a file whose convention is forgotten afterwards."""
    with patch.dict(PLAYED_CONVENTIONS):
        yield lambda text: ConventionFile("trial.bml", text).declared()


@pytest.fixture
def playing(written, monkeypatch):
    def robot(text):
        file = written(HEADER + text)
        assert faults(file) == []
        monkeypatch.setattr(shelf, "files", lambda: (file,))
        return Bidder(stock_card("sayc").with_entries([{"id": "trial/convention", "text": "Trial"}]))

    return robot


def test_an_opening_takes_the_books_call_and_goes_on_as_another_does(playing):
    robot = playing("""
2D! = "A big notrump": 19-20 HCP, balanced
  2H! = "Waits": any hand
    2N = 19-20 HCP, as after a 2NT opening
""")
    assert call(robot, "AQ3.KJ4.AQ62.K92", "") == "2D"
    assert call(robot, "83.42.KQJ974.J83", "") != "2D"
    assert call(robot, "KJ842.53.963.742", "2D P 2H P 2NT P") == "3H"


def test_a_natural_opening_is_alerted_and_judgement_goes_on_from_it(playing):
    robot = playing("""#+AMONG: two-bids

2S! = "Spades and another": 6-10 HCP, 5=!s and another 4+ suit, natural
  2N! = "Asks": enough for game, at most 2!s
""")
    found = meaning(robot, "KQ942.4.KJ63.742", "")
    assert (found.call, found.alert, found.artificial) == ("2S", True, False)
    assert call(robot, "AJ83.AK52.AQ4.83", "2S P") == "4S"


def test_a_defence_to_their_notrump_leaves_the_other_calls_to_the_book(playing):
    robot = playing("""
(1N)-
2C! = "Hearts and a minor": 11-15 HCP, 5+!h, 4+ minor
  2H = 3+!h, not enough for game in !h, to play
  2D! = "Asks for the long suit": otherwise, not forcing
""")
    found = meaning(robot, "83.AQ742.KQJ3.42", "1NT")
    assert (found.call, found.convention) == ("2C", "trial/convention")
    assert call(robot, "9742.J83.842.K93", "1NT 2C P") == "2H"
    assert call(robot, "AQJ974.83.KJ3.42", "1NT") == "2S"


def test_an_escape_may_start_with_a_pass(playing):
    robot = playing("""
1N-(X)-
P! = "Asks for a redouble": 8+ HCP, forcing
  XX! = "As partner asked": any hand, not forcing
""")
    assert call(robot, "K842.A53.Q63.742", "1NT X") == "P"
    assert call(robot, "AQ3.KJ4.AJ62.J92", "1NT X P P") == "XX"


def test_an_enquiry_is_on_wherever_notrump_is_answered_as_the_opening(playing):
    robot = playing("""#+AMONG: notrump enquiries

2N-
3C! = "Asks for four-card suits": 10+ HCP, balanced
  3D = "Four diamonds": 4+!d, forcing
  3N = "No diamonds": otherwise
""")
    assert meaning(robot, "K84.A52.KJ63.742", "2NT P").text.startswith("Asks for four-card suits")
    assert meaning(robot, "AQ3.AKJ.AQ62.K92", "2C P 2D P 2NT P 3C P").text.startswith("Four diamonds")


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("2D = 11-15 HCP, lovely", '"lovely" is not understood.'),
        ("2D = weak, 6+!d", '"weak" needs figures'),
        ("2D = 11-15 HCP, transfer to !h", 'do not act on "transfer"'),
        ("2D = Flannery", "name belongs in the explanation"),
        ("2D = 6+!d, may have 4!h", "may have belongs in the explanation"),
        ("2D = 6+!d, to play; or 5+!s, forcing", "Give each meaning a row"),
        ("2D = (playing Tril) 6+!d", 'no convention or option called "Tril"'),
        ("2D-1S = 4+!s", "cannot be made"),
        ("1N-(2C) = 5+!c", "can only say how we go on"),
    ],
)
def test_a_faulty_row_is_named(written, row, fault):
    (found,) = faults(written(f"{HEADER}\n{row}\n"))
    assert found.startswith("trial.bml, line 3: ")
    assert fault in found


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ("#+BOX: two_level.flanery", 'The card has no box called "two_level.flanery"'),
        ("#+CHOICE: opening_2d = flanery", 'opening_2d has no choice "flanery"'),
        ("#+RANGE: ours = 11-15, or a to b", 'The card has no number called "a"'),
        ("#+SUIT: M = clubs", "M hearts or spades"),
        ("#+AMONG: friends", '"#+AMONG: friends" is not understood'),
        ("#+PRACTICE: 1S 9C", "9C"),
    ],
)
def test_a_faulty_header_is_refused(written, entry, fault):
    with pytest.raises(NotationError, match=r"^trial\.bml, line 2: ") as raised:
        written(HEADER + entry)
    assert fault in str(raised.value)
    assert "trial/convention" not in PLAYED_CONVENTIONS


def test_a_file_saved_on_windows_reads_the_same(written):
    file = written("\ufeff" + f"{HEADER}\n2D = (playing Trial) 6+!d\n".replace("\n", "\r\n"))
    assert faults(file) == []
    assert [line.text for rows in editions(file) for line in rows.notes.lines] == ["6+♦"]
