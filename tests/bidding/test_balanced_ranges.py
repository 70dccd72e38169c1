"""Each count of a balanced hand has one way to be shown, whatever ranges the card gives."""

from random import Random

import pytest

import bridgecard
from bridgecard.card.stock import stock_card
from tests.bidding.book import bidder, meaning

HANDS = {
    12: "KQ3.K94.982.A832",
    13: "KQ3.KJ4.982.A832",
    14: "AQ3.KJ4.982.A832",
    15: "AQ3.KJ4.J82.A832",
    16: "AQ3.KJ4.Q82.A832",
    17: "AQ3.KJ4.K82.A832",
    18: "AQ3.KJ4.K82.AJ83",
    19: "AQ3.KJ4.K82.AQ83",
    20: "AQ3.KJ4.K82.AK83",
    21: "AQ3.KQ4.K82.AK83",
    22: "AQ3.KQ4.KJ2.AK83",
    23: "AQ3.KQ4.KQ2.AK83",
    24: "AK3.KQ4.KQ2.AK83",
    25: "AK3.AQ4.KQ2.AK83",
}
REPLIES = {"1C": "1S", "2C": "2D", "2D": "2H"}
REBID, BENJI = "notrump.rebid.", "two_level.benjamin."


def route(robot, points):
    """The calls up to the first notrump bid, whose range must be narrow and hold the hand."""
    said = meaning(robot, HANDS[points], "")
    calls = [said.call]
    if said.call in REPLIES:
        said = meaning(robot, HANDS[points], f"{said.call} P {REPLIES[said.call]} P")
        calls.append(said.call)
    assert said.call.endswith("NT") and said.hcp[0] <= points <= said.hcp[1], (points, calls, said.text)
    return " ".join(calls)


def two_notrump(low, high):
    return {"notrump.two_nt.range_min": low, "notrump.two_nt.range_max": high}


@pytest.mark.parametrize(
    ("stock", "values", "tops"),
    [
        (
            "standard-english",
            {},
            {"1NT": 14, "1C 1NT": 16, "1C 2NT": 18, "1C 3NT": 19, "2NT": 22, "2C 2NT": 25},
        ),
        ("benji-acol", {}, {"1NT": 14, "1C 1NT": 16, "1C 2NT": 18, "2NT": 20, "2C 2NT": 22, "2D 2NT": 25}),
        ("five-card-weak-notrump", {}, {"1NT": 14, "1C 1NT": 17, "1C 2NT": 19, "2NT": 22, "2C 2NT": 25}),
        (
            "french-standard",
            {},
            {"1C 1NT": 14, "1NT": 17, "1C 2NT": 19, "2NT": 21, "2C 2NT": 23, "2D 2NT": 25},
        ),
        (
            "acol",
            {BENJI + "play": True, **two_notrump(19, 20)},
            {"1NT": 14, "1C 1NT": 17, "1C 2NT": 18, "2NT": 20, "2C 2NT": 22, "2D 2NT": 25},
        ),
        (
            "acol",
            {BENJI + "reverse": True, **two_notrump(21, 22)},
            {"1NT": 14, "1C 1NT": 17, "1C 2NT": 18, "2D 2NT": 20, "2NT": 22, "2C 2NT": 25},
        ),
        (
            "acol",
            two_notrump(19, 20),
            {"1NT": 14, "1C 1NT": 17, "1C 2NT": 18, "2NT": 20, "2C 2NT": 23, "2C 3NT": 25},
        ),
    ],
)
def test_the_ladder_of_a_system(stock, values, tops):
    routes = {points: route(bidder(values, stock), points) for points in HANDS}
    assert routes == {points: next(way for way, top in tops.items() if points <= top) for points in HANDS}


@pytest.mark.parametrize("seed", range(20))
def test_no_count_falls_in_a_gap(seed):
    random = Random(seed)
    low = random.randint(19, 22)
    values = {
        BENJI + random.choice(("play", "reverse")): True,
        **two_notrump(low, low + random.randint(0, 2)),
    }
    for path in ("balanced_min", "balanced_max", "strongest_min"):
        values[BENJI + path] = random.choice((None, *range(19, 26)))
    for rebid in ("cheapest", "jump", "three_nt"):
        values |= {f"{REBID}{rebid}_{end}": random.choice((None, *range(15, 21))) for end in ("min", "max")}
    routes = {points: route(bidder(values, "acol"), points) for points in HANDS}
    assert all(way[0] == "2" for points, way in routes.items() if points >= min(low, 21))


def test_a_range_that_is_closed_up_is_reported():
    card = stock_card("benji-acol").with_values({BENJI + "strongest_min": 25, REBID + "jump_min": 18})
    assert set(bridgecard.coverage(card)["not_played"]) == {BENJI + "strongest_min", REBID + "cheapest_max"}


def test_a_change_to_a_strong_notrump_clears_the_rebid_ranges():
    card = stock_card("standard-english").with_choices({"general.nt_open_style": "strong"})
    assert not [path for path in card.agreed if path.startswith(REBID)]
