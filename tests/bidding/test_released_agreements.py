"""The first release's own agreements are bid as it bid them, and still are once moved into the notes.

The cards were written by the release's `define_call`, and the meanings are those that it gave them.
"""

import json
from functools import cache
from pathlib import Path

import pytest

import bridgecard
from bridgecard import Robot, load_card, move_into_notes, own_calls
from bridgecard.notes.stored import files_on

OWN = "bridgecard.example/own/"


def released(name):
    return json.loads(Path(__file__).with_name(f"released_{name}.json").read_text("utf-8"))


@cache
def robot(name, moved):
    return Robot(move_into_notes(released(name)) if moved else released(name))


either_way = pytest.mark.parametrize("moved", [False, True])


@either_way
def test_each_call_means_what_it_did(moved):
    for auction, meant in released("meanings").items():
        now = robot("ranges", moved).explain(auction)[-1].to_json()
        assert {key: now[key] for key in meant} == meant, auction
    for own in own_calls(released("ranges")):
        told = robot("ranges", moved).explain(f"{own['auction']} {own['call']}")[-1]
        assert told.text.startswith(own["text"])


@either_way
@pytest.mark.parametrize(
    ("hand", "auction", "call"),
    [
        ("KJ4.AQ7.K952.J63", "", "1NT"),
        ("KJ4.AQ7.K952.J63", "P P P", "1NT"),
        ("KJ4.AQ7.K952.J63", "P P", "1D"),
        ("KJ4.AQ7.K952.QJ3", "P P", "1NT"),
        ("KJ4.AQ7.K952.QJ3", "", "1D"),
        ("KJ4.A87.K952.J63", "P", "P"),
        ("KQJ432.762.92.65", "1C P", "2D"),
        ("J765432.762.9.65", "1C P", "2H"),
        ("KJ42.73.AQ52.K83", "1S 2H", "2NT"),
        ("KJ4.AQ7.K952.J63", "1NT P 2S P", "3C"),
        ("KJ4.AQ7.K952.763", "1NT P 2S P", "2NT"),
    ],
)
def test_hands_are_bid_as_they_were(hand, auction, call, moved):
    assert robot("ranges", moved).call(hand, auction).call == call


def test_moving_them_keeps_the_card_and_leaves_what_bml_would_alter():
    card = released("ranges")
    moved = move_into_notes(card)
    assert load_card(moved).own_calls == load_card(card).own_calls
    assert [each.id for each in load_card(moved).agreements if "rule" in each.entry] == [OWN + "1h-p-2c"]
    (file,) = files_on(load_card(moved))
    assert '1S-(2H)-\n2N = !"Good raise" means exactly: 10+ HCP, 4+ spades, forcing\n' in file.text
    told = [
        [(each["id"], each["words"], each["displaces"]) for each in own_calls(one)] for one in (card, moved)
    ]
    assert told[0] == told[1]
    assert move_into_notes(moved)["card_data"] == moved["card_data"]


@either_way
def test_they_come_before_the_notes(moved):
    card = bridgecard.with_notes(
        released("ranges"), "1C-\n2D = 6+ diamonds, 0-5 HCP\n2S = 6+ spades, 0-8 HCP"
    )
    bidder = Robot(move_into_notes(card) if moved else card)
    assert bidder.call("KQJ432.762.92.65", "1C P").text.startswith("Six spades, weak")
    assert bidder.explain("1C P 2D")[-1].lengths["S"] == (6, 6)


@either_way
def test_words_alone_are_read(moved):
    bidder = robot("words", moved)
    hands = ("KJ4.AQ7.K952.Q93", "KJ4.AQ7.K952.KJ3")
    assert [bidder.call(hand, "1NT P 2S P").call for hand in hands] == ["2NT", "3NT"]
    assert bidder.call("Q32.K32.QJ32.J32", "1NT P 2S P 2NT P").call == "P"
    assert [bidder.call(hand, "").call for hand in ("KQJ432.762.92.65", *hands)] == ["2D", "1NT", "1NT"]


@either_way
def test_words_that_are_not_understood_explain_a_call_that_is_never_chosen(moved):
    bidder = robot("words", moved)
    assert bidder.call("K32.Q32.J432.432", "1H P").call == "2H"
    meant = bidder.explain("1H P 2NT")[-1]
    assert (meant.text, meant.alert, meant.convention) == ("Zebra crossing. Forcing.", True, OWN + "1h-p-2nt")
    warning = '1♥ 2NT is explained but never bid: the robots did not understand "Zebra crossing".'
    assert warning in str(bidder.diagnostics)


def test_words_alone_are_told_as_they_were_typed():
    card = bridgecard.define_call("sayc", "1H P", "3C", 'The "good" raise', forcing="game")
    assert Robot(card).explain("1H P 3C")[-1].text.startswith('The "good" raise. ')
