"""Conventions of Britain and Australia: their auctions, their boxes and their rivals."""

from functools import cache
from pathlib import Path

import pytest

import bridgecard
from bridgecard.bidding import Bidder
from bridgecard.card.stock import stock_card
from bridgecard.practice.auctions import Tree
from bridgecard.practice.topics import topics
from tests.bidding.book import call, meaning
from tests.bidding.lessons import examples, follow

BOARD = list(examples(Path(__file__).with_name("british_auctions.txt").read_text()))
FLAT_17 = "AQ8.KJ3.AJ42.Q84"
STRONG, WEAK = "competitive.vs_1nt_strong.", "competitive.vs_1nt_weak."
SPADES_AND_CLUBS = "KQJ72.54.32.KQ98"


@cache
def acol(boxes):
    """With these ticked, one after another."""
    card = stock_card("acol")
    for path in boxes.split():
        card = card.with_choices({path: True})
    return card


def against(stock, card):
    """The Polish Club card has a strong notrump and the Multi."""
    return Bidder(card, stock_card(stock))


@pytest.mark.parametrize("boxes", dict.fromkeys(example.card for example in BOARD))
def test_auctions(boxes):
    robot = against("polish-club", acol(boxes))
    wrong = [
        f"{' '.join(example.hands)} after {auction}: {said.call}, not {' or '.join(allowed)}"
        for example in BOARD
        if example.card == boxes
        for auction, allowed, said in follow(robot, example)
        if said.call not in allowed
    ]
    assert not wrong


@pytest.mark.parametrize(
    ("path", "hand", "auction", "expected"),
    [
        ("notrump.baron", "AT8.AKT2.K854.AK", "1NT P", "2S"),
        ("notrump.two_nt.baron", "AK8.QJ86.AKJ7.QJ", "2NT P 3C P", "3D"),
        ("notrump.stayman.five_card", "AQ87.A84.KJT.972", "1NT P 2C P", "2D"),
        ("major_openings.baron_2nt", FLAT_17, "1S P", "2NT"),
        ("minor_openings.baron_2nt", FLAT_17, "1C P", "2NT"),
        ("notrump.escape.helvic", "KT96.8532.T53.K6", "1NT X", "2H"),
        ("notrump.escape.swine", "7.JT94.9652.A743", "1NT X", "2C"),
        ("vs_preempts.dixon", "A5.Q983.QT9.AQ62", "2D", "X"),
        ("competitive.vs_1nt_strong.astro", SPADES_AND_CLUBS, "1NT", "2D"),
        ("competitive.vs_1nt_strong.aspro", SPADES_AND_CLUBS, "1NT", "2D"),
        ("competitive.vs_1nt_strong.asptro", SPADES_AND_CLUBS, "1NT", "2D"),
        ("competitive.vs_1nt_weak.astro", SPADES_AND_CLUBS, "1NT", "2D"),
        ("competitive.vs_1nt_weak.aspro", SPADES_AND_CLUBS, "1NT", "2D"),
        ("competitive.vs_1nt_weak.asptro", SPADES_AND_CLUBS, "1NT", "2D"),
    ],
)
def test_the_box_changes_the_call(path, hand, auction, expected):
    theirs = "acol" if path.startswith(WEAK) else "polish-club"
    assert call(against(theirs, acol(path)), hand, auction) == expected
    assert call(against(theirs, acol("")), hand, auction) != expected


@pytest.mark.parametrize(
    ("ours", "rival"),
    [
        ("notrump.baron", "notrump.transfers.spades_relay"),
        ("notrump.baron", "notrump.minor_suit_stayman.play"),
        ("notrump.two_nt.baron", "notrump.two_nt.puppet"),
        ("notrump.stayman.five_card", "notrump.smolen.play"),
        ("notrump.stayman.five_card", "notrump.stayman.garbage"),
        ("major_openings.baron_2nt", "major_openings.jacoby_2nt.play"),
        ("notrump.escape.helvic", "notrump.escape.swine"),
        ("notrump.escape.helvic", "notrump.transfers.vs_double"),
        (WEAK + "astro", WEAK + "asptro"),
    ],
)
def test_a_choice_turns_its_rival_off(ours, rival):
    for first, last in ((ours, rival), (rival, ours)):
        agreed = acol(f"{first} {last}").agreed
        assert (bool(agreed.get(first)), agreed.get(last)) == (False, True)


@pytest.mark.parametrize(
    ("line", "words", "box"),
    [
        ("notrump.responses.2s_other", "Baron", "notrump.baron"),
        ("notrump.two_nt.notes", "Baron", "notrump.two_nt.baron"),
        (WEAK + "other", "Asptro", WEAK + "asptro"),
        (STRONG + "2c", "ASTRO", STRONG + "astro"),
        (STRONG + "other", "Aspro vs weak NT", WEAK + "aspro"),
        ("notrump.dbl.other", "Helvic", "notrump.escape.helvic"),
        ("vs_preempts.notes", "Dixon", "vs_preempts.dixon"),
    ],
)
def test_a_name_written_on_the_card_is_played(line, words, box):
    assert bridgecard.ConventionCard.from_values({line: words}).agreed.get(box) is True


def test_each_range_of_notrump_has_its_own_defence():
    card = acol(WEAK + "asptro")
    assert call(against("acol", card), "KQJ72.AJ54.32.98", "1NT P P") == "2C"
    assert call(against("acol", card), "AJ54.KQJ72.32.98", "1NT P P") == "2D"
    assert call(against("sayc", card), "AJ54.KQJ72.32.98", "1NT") == "2C"  # still Landy
    landy = card.with_choices({WEAK + "system": "landy"})
    assert (bool(landy.agreed.get(WEAK + "asptro")), landy.agreed[WEAK + "2c"]) == (False, "Majors")


@pytest.mark.parametrize("words", ["Asptro vs weak NT", "Asptro against a weak 1NT", "not Asptro"])
def test_a_defence_to_the_other_range_is_not_taken(words):
    assert not bridgecard.ConventionCard.from_values({STRONG + "other": words}).agreed.get(STRONG + "asptro")


def test_a_defence_named_in_the_notes_is_played():
    card = bridgecard.ConventionCard.from_values({"competitive.notes": "Aspro"})
    found = meaning(against("sayc", card), SPADES_AND_CLUBS, "1NT")
    assert (found.call, found.text.partition(".")[0]) == ("2D", "Aspro: spades and a minor")


def test_a_pass_or_correct_bid_that_was_passed_is_not_run_from():
    robot = against("acol", stock_card("polish-club"))
    assert call(robot, "Q84.J3.KJ52.T932", "2D P 2H X P P") == "P"
    assert call(robot, "84.KQT932.J52.93", "2D P 2H P P X") == "P"


def test_baron_invites_only_where_2nt_does_not():
    robot = bridgecard.Robot(acol("notrump.baron notrump.two_nt_natural"))
    assert robot.call("A86.K8.T9652.A72", "1NT P").call == "2NT"
    assert robot.call("AT8.AKT2.K854.AK", "1NT P").call == "2S"


@pytest.mark.parametrize(
    ("box", "topic"),
    [
        ("notrump.baron", "baron_2s"),
        ("notrump.two_nt.baron", "baron_3c"),
        ("minor_openings.baron_2nt", "baron_2nt"),
        ("notrump.stayman.five_card", "five_card_stayman"),
        (WEAK + "aspro", "aspro"),
        ("notrump.escape.swine", "swine"),
        ("vs_preempts.dixon", "dixon"),
    ],
)
def test_each_is_offered_for_practice(box, topic):
    assert len(bridgecard.practice_deals(acol(box), topic, count=1)) == 1


def test_herbert_is_offered_only_beside_a_strong_two():
    def offered(boxes):
        return any(each.id.endswith("/herbert") for each in topics(Tree(acol(boxes))))

    assert not offered("two_level.herbert.play")
    assert offered("two_level.acol_twos.play two_level.herbert.play")


@pytest.mark.parametrize(
    ("name", "hand", "auction", "expected"),
    [
        ("benji-acol", "95.K65.A932.JT74", "1D P", "2D"),
        ("benji-acol", "K5.Q65.Q932.JT74", "1D P", "1NT"),
        ("benji-acol", "J6.832.AK73.KJ62", "1C P", "3C"),
        ("benji-acol", "6.83.KQJ9732.862", "1C P", "3D"),
        ("sayc", "95.K65.A932.JT74", "1D P", "1NT"),
        ("french-standard", "875.AT9542.KQ2.6", "1S P", "2NT"),
        ("french-standard", "AKJ.AKQJ765.K7.A", "2D P 2H P 3H P 4H P", "4NT"),
        ("french-standard", "8642.8432.JT5.K5", "2D P 2H P 3H P 4H P 4NT P", "5D"),  # one king
        ("french-standard", "AKJ.AKQJ765.K7.A", "2D P 2H P 3H P 4H P 4NT P 5D P", "6H"),
        ("french-standard", "8642.8432.JT5.K5", "2D P 2H P 3H P 4H P 4NT 5C", "P"),
    ],
)
def test_a_stock_card_bids_as_its_players_do(name, hand, auction, expected):
    assert call(Bidder(stock_card(name)), hand, auction) == expected


def test_a_limit_raise_of_a_minor_is_made_beside_an_inverted_one():
    card = stock_card("two-over-one").with_choices({"minor_openings.one_club.jump_raise.inv": True})
    assert [call(Bidder(card), hand, "1C P") for hand in ("K4.8.Q73.AQ97632", "K4.8.A73.AKQ9763")] == [
        "3C",
        "2C",
    ]
