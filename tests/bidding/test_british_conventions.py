"""Conventions of Britain and Australia: their auctions, their boxes and their rivals."""

from functools import cache
from pathlib import Path

import pytest

import bridgecard
from bridgecard.bidding import Bidder
from bridgecard.card.stock import stock_card
from tests.bidding.book import changes_the_call
from tests.bidding.lessons import examples, follow

BOARD = list(examples(Path(__file__).with_name("british_auctions.txt").read_text()))
FLAT_17 = "AQ8.KJ3.AJ42.Q84"


@cache
def acol(boxes):
    """With these ticked, one after another."""
    card = stock_card("acol")
    for path in boxes.split():
        card = card.with_choices({path: True})
    return card


@pytest.mark.parametrize("boxes", dict.fromkeys(example.card for example in BOARD))
def test_auctions(boxes):
    robot = Bidder(acol(boxes), stock_card("two-over-one"))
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
    ],
)
def test_the_box_changes_the_call(path, hand, auction, expected):
    changes_the_call(path, True, hand, auction, expected, stock="acol")


@pytest.mark.parametrize(
    ("ours", "rival"),
    [
        ("notrump.baron", "notrump.transfers.spades_relay"),
        ("notrump.baron", "notrump.minor_suit_stayman.play"),
        ("notrump.two_nt.baron", "notrump.two_nt.puppet"),
        ("notrump.stayman.five_card", "notrump.smolen.play"),
        ("notrump.stayman.five_card", "notrump.stayman.garbage"),
        ("major_openings.baron_2nt", "major_openings.jacoby_2nt.play"),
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
    ],
)
def test_a_name_written_on_the_card_is_played(line, words, box):
    assert bridgecard.ConventionCard.from_values({line: words}).agreed.get(box) is True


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
    ],
)
def test_each_is_offered_for_practice(box, topic):
    assert len(bridgecard.practice_deals(acol(box), topic, count=1)) == 1
