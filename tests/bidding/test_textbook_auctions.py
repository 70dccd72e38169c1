"""Each convention is bid as the textbook has it, on a card that has nothing else and on a full one."""

from pathlib import Path

import pytest

from bridgecard.bidding.engine.language.settings import PLAYED_CONVENTIONS
from bridgecard.card import CONVENTIONS
from tests.bidding.book import bidder, call
from tests.bidding.lessons import Example, examples, follow, robot

BOARD = list(examples(Path(__file__).with_name("textbook_auctions.txt").read_text()))


@pytest.mark.parametrize("stock", [None, "two-over-one"])
@pytest.mark.parametrize("card", dict.fromkeys(example.card for example in BOARD))
def test_auctions(card, stock):
    wrong = [
        f"{' '.join(example.hands)} after {auction}: {said.call}, not {' or '.join(allowed)}"
        for example in BOARD
        if example.card == card
        for auction, allowed, said in follow(robot(card, stock), example)
        if said.call not in allowed
    ]
    assert not wrong


def last_call(card, hands, auction):
    *_, (_, _, said) = follow(robot(card), Example(card, tuple(hands.split()), auction))
    return said


def test_every_convention_has_the_references_id_or_a_namespaced_one():
    assert [id for id in PLAYED_CONVENTIONS if id not in CONVENTIONS and "." not in id.split("/")[0]] == []


def test_texas_belongs_to_the_convention_of_its_field():
    said = last_call("transfers.texas", "- KJ9742.A3.86.974", "1NT 4H")
    assert said.convention == "bidding_conventions/jacoby_transfers"


@pytest.mark.parametrize(
    ("hands", "auction", "words"),
    [
        ("- KQ7.J43.A863.Q83", "1NT 3NT", "To play: enough for game opposite partner's 15–17."),
        ("Q95.K84.AJ63.Q42 -", "1D 1S 1NT", "Natural: most often a balanced hand"),
        (
            "- 7.J43.8632.Q8532",
            "1D (1S) P",
            "Too weak to bid, or long in their suit and waiting for a penalty.",
        ),
    ],
)
def test_a_plain_call_says_what_it_is_for_once(hands, auction, words):
    assert last_call("", hands, auction).text.startswith(words)


def test_without_transfers_two_spades_is_natural():
    assert last_call("", "- KJ742.73.J86.974", "1NT 2S").call == "2S"


def test_their_jump_to_2nt_is_taken_as_unusual_on_a_card_that_does_not_play_it():
    only_the_defence = bidder({"competitive.unusual_vs_unusual.play": True})
    assert call(only_the_defence, "AQJ52.83.K52.Q63", "1H 2NT") == "3D"
    assert call(only_the_defence, "4.85.KQ984.AJ852", "1S") != "2NT"
