"""Where two fields speak of one response, the robots play both, or the card or coverage says which goes."""

import pytest

from bridgecard import Robot
from bridgecard.bidding.coverage import coverage, reason_not_played
from bridgecard.card.stock import stock_card

MAJOR, CLUB = "major_openings.", "minor_openings.one_club."


def ranged(path, low, high):
    return {f"{path}_range_min": low, f"{path}_range_max": high}


@pytest.mark.parametrize(
    ("kind", "hand", "words"),
    [
        ("weak", "Q874.5.J9632.Q42", "Weak jump raise"),
        ("mixed", "K874.5.K9632.J42", "Mixed raise"),
        ("inv", "K87.52.AJ63.K742", "Limit raise"),
    ],
)
def test_beside_bergen_the_jump_raise_is_the_one_on_the_card(kind, hand, words):
    boxes = {f"{MAJOR}jump_raise.{each}": each == kind for each in ("weak", "mixed", "inv")}
    card = stock_card("two-over-one").with_values({f"{MAJOR}bergen_raises.play": True, **boxes})
    robot = Robot(card)
    raised = robot.call(hand, "1S P")
    assert raised.call == "3S" and raised.text.startswith(words)
    assert [robot.call(each, "1S P").call for each in ("K874.52.K963.Q42", "K874.52.AJ63.K74")] == [
        "3C",
        "3D",
    ]
    assert f"{MAJOR}jump_raise.{kind}" in coverage(card)["played"]


def test_a_forcing_range_beside_jacoby_is_jacobys():
    card = stock_card("two-over-one").with_values(ranged(f"{MAJOR}two_nt_response", 13, 16))
    meaning = Robot(card).explain("1S P 2NT")[-1]
    assert meaning.text.startswith("Jacoby") and meaning.hcp == (13, 16)


def test_an_invitational_range_beside_jacoby_is_overruled_for_everyone():
    left = ranged(f"{MAJOR}two_nt_response", 11, 12)
    card = stock_card("two-over-one").with_values(left)
    assert left.keys().isdisjoint(card.agreed)
    assert {reason_not_played(card, path) for path in left} == {"The card says otherwise elsewhere."}


@pytest.mark.parametrize("name", ["acol", "sayc", "two-over-one"])
@pytest.mark.parametrize(
    "ranges",
    [
        ((5, 11), (11, 12), (13, 15)),
        ((6, 10), (10, 12), (12, 15)),
        ((6, 10), (13, 15), (15, 17)),
        ((6, 10), (13, 15), (13, 15)),
    ],
)
def test_each_end_of_an_overlapping_range_is_explained_or_reported(name, ranges):
    columns = [
        ranged(f"{CLUB}{level}_nt", *ends)
        for level, ends in zip(("one", "two", "three"), ranges, strict=True)
    ]
    card = stock_card(name).with_values({path: end for column in columns for path, end in column.items()})
    reported = coverage(card)["not_played"]
    for level, column in enumerate(columns, 1):
        shown = Robot(card).explain(f"1C P {level}NT")[-1].hcp
        for (path, stated), played in zip(column.items(), shown, strict=True):
            assert (path in reported) == (card.agreed.get(path) != played), (path, stated, played)
