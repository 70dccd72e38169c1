"""Each number and length that a card gives for constructive and notrump bidding is the one explained."""

import re

import pytest

from bridgecard.bidding import Bidder
from bridgecard.bidding.coverage import coverage
from bridgecard.card import FIELDS, spec, stock
from bridgecard.game import Auction, Vulnerability

CLUB, DIAMOND, MAJOR = "minor_openings.one_club.", "minor_openings.one_diamond.", "major_openings."

# The fields of a range, the auctions whose last call shows it, other ranges to try, and what they need.
RANGES = [
    ("notrump.one_nt.range_{}", ["1NT"], [(10, 12), (14, 16), (16, 18)], {}),
    (
        "notrump.one_nt_alt.range_{}",
        ["P P 1NT"],
        [(10, 13), (16, 18)],
        {"notrump.one_nt_alt.seat_vul": "3rd"},
    ),
    ("notrump.two_nt.range_{}", ["2NT"], [(19, 20), (22, 24)], {}),
    ("notrump.three_nt.range_{}", ["3NT"], [(24, 26), (26, 28)], {}),
    ("notrump.rebid.cheapest_{}", ["1D P 1S P 1NT"], [(12, 14), (15, 16)], {}),
    ("notrump.rebid.jump_{}", ["1D P 1S P 2NT"], [(17, 18), (18, 19)], {}),
    (CLUB + "one_nt_range_{}", ["1C P 1NT"], [(8, 9), (6, 9), (5, 8)], {}),
    (CLUB + "two_nt_range_{}", ["1C P 2NT"], [(11, 11), (12, 14), (13, 15)], {}),
    (CLUB + "three_nt_range_{}", ["1C P 3NT"], [(13, 14), (15, 17), (16, 19)], {}),
    (DIAMOND + "one_nt_range_{}", ["1D P 1NT"], [(8, 9), (6, 9), (5, 8)], {}),
    (DIAMOND + "two_nt_range_{}", ["1D P 2NT"], [(11, 11), (12, 14), (13, 15)], {}),
    (
        MAJOR + "two_nt_response_range_{}",
        ["1H P 2NT", "1S P 2NT"],
        [(10, 12), (13, 16)],
        {MAJOR + "jacoby_2nt.play": False},
    ),
    (
        MAJOR + "three_nt_raise.range_{}",
        ["1H P 3NT", "1S P 3NT"],
        [(12, 14), (15, 17)],
        {MAJOR + "three_nt_raise.play": True},
    ),
]
LENGTHS = {
    CLUB + "min_length": ["1C"],
    DIAMOND + "min_length": ["1D"],
    MAJOR + "min_length_1st_2nd": ["1H", "P 1S"],
    MAJOR + "min_length_3rd_4th": ["P P 1H", "P P P 1S"],
}
POINTS = {
    "general.min_hcp_open": (["1D", "1H", "1S"], [10, 11, 13]),
    "general.min_hcp_respond": (["1D P 1H", "1D P 1S", "1H P 1S"], [4, 5, 7]),
}


def explained(card, auctions):
    robot = Bidder(card)
    return [robot.explain(Auction.parse(auction), Vulnerability.NONE)[-1] for auction in auctions]


def says(card, *paths):
    """Whether the card gives these, and coverage has not said that the robots pass them over."""
    return all(path in card.agreed for path in paths) and set(paths).isdisjoint(coverage(card)["not_played"])


def test_no_number_is_left_out():
    areas = ("general.", "notrump.", MAJOR, "minor_openings.")
    numbers = {
        path
        for path, field in FIELDS.items()
        if path.startswith(areas) and (field.kind == "int" or any(map(str.isdecimal, field.options)))
    }
    # Stronger, unbalanced hands share a 3NT rebid, so test_balanced_ranges.py has its range.
    numbers -= {"notrump.rebid.three_nt_min", "notrump.rebid.three_nt_max"}
    numbers -= spec.load("not_played").keys()
    assert numbers == {*(row[0].format(end) for row in RANGES for end in ("min", "max")), *LENGTHS, *POINTS}


@pytest.mark.parametrize("name", stock.NAMES)
def test_a_range_is_explained_as_written(name):
    start, wrong = stock.stock_card(name), []
    for field, auctions, others, needs in RANGES:
        ends = field.format("min"), field.format("max")
        changed = [start.with_choices(needs | dict(zip(ends, each, strict=True))) for each in others]
        for card in (start, *changed):
            if says(card, *ends):
                agreed = tuple(card.agreed[end] for end in ends)
                wrong += [(field, agreed, m.text) for m in explained(card, auctions) if m.hcp != agreed]
    assert not wrong, "\n".join(map(str, wrong))


@pytest.mark.parametrize("name", stock.NAMES)
def test_a_length_is_explained_as_written(name):
    start, wrong = stock.stock_card(name), []
    for path, auctions in LENGTHS.items():
        for card in (start, *(start.with_choices({path: option}) for option in FIELDS[path].options)):
            for meaning in explained(card, auctions) if says(card, path) else ():
                if meaning.lengths[meaning.call[1]][0] != int(card.agreed[path]):
                    wrong.append((path, card.agreed[path], meaning.text))
    assert not wrong, "\n".join(map(str, wrong))


@pytest.mark.parametrize("name", stock.NAMES)
@pytest.mark.parametrize("path", POINTS)
def test_the_points_to_open_and_respond_are_explained_as_written(name, path):
    start, (auctions, others) = stock.stock_card(name), POINTS[path]
    for card in (start, *(start.with_choices({path: least}) for least in others)):
        for meaning in explained(card, auctions):
            least = card.agreed[path]
            # A limited opening is so often a point light that its range may start there.
            light = least - (name in ("precision", "polish-club") and meaning.hcp[1] < 19)
            assert re.search(rf"\b({least}|{light})[–+]", meaning.text), meaning.text
            assert meaning.hcp[0] == card.agreed[path] - 1, meaning.text


@pytest.mark.parametrize("name", ["precision", "polish-club"])
@pytest.mark.parametrize("points", [None, (10, 14), (12, 15), (11, 16)])
def test_a_natural_two_clubs_is_explained_as_written(name, points):
    low, high = "two_level.two_clubs.min_hcp", "two_level.two_clubs.max_hcp"
    card = stock.stock_card(name).with_choices({low: points[0], high: str(points[1])} if points else {})
    (meaning,) = explained(card, ["2C"])
    assert meaning.hcp == (card.agreed[low], int(card.agreed[high]))
