"""Each number and length for two-bids, pre-empts and competition is the one in the robots' explanation."""

import pytest

from bridgecard.bidding import Bidder
from bridgecard.bidding.text_readings import all_readings
from bridgecard.card import ConventionCard, stock
from bridgecard.game import Auction, Hand, Vulnerability

SUITS = {"2D": "diamonds", "2H": "hearts", "2S": "spades"}
CLUBS, DIAMONDS = "two_level.two_clubs", "two_level.two_diamonds"
RANGES = {
    **{
        call: (f"two_level.two_{suit}.min_hcp", f"two_level.two_{suit}.max_hcp")
        for call, suit in SUITS.items()
    },
    "1D 1S": ("overcalls.one_level_min", "overcalls.one_level_max"),
    "1S 2C": ("overcalls.two_level_min", "overcalls.two_level_max"),
    "1S 2H": ("overcalls.two_level_min", "overcalls.two_level_max"),
    "1D 1NT": ("nt_overcalls.direct.range_min", "nt_overcalls.direct.range_max"),
    "1D P P 1NT": ("nt_overcalls.balance.range_min", "nt_overcalls.balance.range_max"),
}
TWO_BIDS = [
    *(
        (call, f"two_level.two_{suit}.{box}", value)
        for call, suit in SUITS.items()
        for box, value in (
            ("meaning", "weak"), ("meaning", "intermediate"), ("meaning", "strong"), ("two_suited", True)
        )
    ),
    *(("2D", f"{DIAMONDS}.{box}", True) for box in ("multi", "mini_roman", "reverse_flannery")),
    *(("2D", f"two_level.{name}.play", True) for name in ("flannery", "wilkosz")),
    ("2D", "two_level.ekren.two_d", True),
    ("2H", "two_level.ekren.two_h", True),
    *((call, "two_level.lucas.play", True) for call in ("2H", "2S")),
    *((call, "two_level.polish_two_suiters.play", True) for call in ("2H", "2S")),
]  # fmt: skip


def explained(card, auction, vul="None"):
    return Bidder(card).explain(Auction.parse(auction), Vulnerability.parse(vul))[-1].text


def keeps_to_its_range(card, auction):
    """As it stands, and with either end moved."""
    low, high = (card.agreed[path] for path in RANGES[auction])
    for ends in ((low, high), (low + 1, high), (low - 1, high + 1), (low, high - 1)):
        changed = card.with_choices(dict(zip(RANGES[auction], ends, strict=True)))
        for vul in ("None", "All"):
            assert "{}–{} HCP".format(*ends) in explained(changed, auction, vul)


@pytest.mark.parametrize("name", stock.NAMES)
def test_the_ranges_of_a_stock_card(name):
    card = stock.stock_card(name)
    stated = [auction for auction, paths in RANGES.items() if all(path in card.agreed for path in paths)]
    assert len(stated) >= 5
    for auction in stated:
        keeps_to_its_range(card, auction)


@pytest.mark.parametrize(("call", "path", "value"), TWO_BIDS)
def test_the_range_and_length_of_each_kind_of_two_bid(call, path, value):
    card = stock.stock_card("two-over-one").with_choices({path: value, f"{CLUBS}.min_hcp": 23})
    keeps_to_its_range(card, call)
    box = f"two_level.two_{SUITS[call]}.min_length"
    for cards in (4, 5, 6, 7) if box in card.agreed else ():
        changed = card.with_choices({box: cards})
        least, text = changed.agreed[box], explained(changed, call)
        assert any(f"{least}{more} {SUITS[call]}" in text for more in ("", "+", "–6", "–7")), (least, text)


@pytest.mark.parametrize(
    ("choices", "auction", "words"),
    [
        ({}, "2C", "22 points or more"),
        ({f"{CLUBS}.min_hcp": 20}, "2C", "20 points or more"),
        ({f"{CLUBS}.min_hcp": 24}, "2C", "24 points or more"),
        ({f"{CLUBS}.min_hcp": None, f"{CLUBS}.min_hcp_str": "21+"}, "2C", "21 points or more"),
        ({"two_level.benjamin.play": True, f"{DIAMONDS}.min_hcp": 24}, "2D", "24 or more"),
        ({"two_level.benjamin.play": True, f"{CLUBS}.min_hcp": 19}, "2C", "19–22 HCP"),
        ({"two_level.french_2d.play": True, f"{DIAMONDS}.min_hcp": 23}, "2D", "23 points or more"),
        ({"two_level.french_2d.play": True, f"{CLUBS}.min_hcp": 20}, "2C", "20–23 HCP"),
        ({"general.forcing_opening_natural_2": True}, "2S", "19+ HCP, 5+ spades"),
        ({"overcalls.one_level_min": 10, "overcalls.one_level_max": 12}, "1D 1S", "10–12 HCP"),
        ({"overcalls.very_light": True}, "1D 1S", "8–16 HCP"),
        ({}, "2S 2NT", "15–18 HCP"),
        ({"vs_preempts.two_nt_overcall": "16 to 19"}, "2S 2NT", "16–19 HCP"),
        ({"nt_overcalls.balance.conv_text": "2NT 18-19"}, "1D P P 2NT", "18–19 HCP"),
        *(
            ({f"{path}.range_min": 9, f"{path}.range_max": 12, f"{path}.play": True}, auction, "9–12 points")
            for path, auction in (
                ("vs_to_double.two_nt_raise_majors", "1S X 2NT"),
                ("vs_to_double.two_nt_raise_minors", "1D X 2NT"),
            )
        ),
    ],
)
def test_other_numbers(choices, auction, words):
    assert words in explained(stock.stock_card("two-over-one").with_choices(choices), auction)


@pytest.mark.parametrize("name", stock.NAMES)
@pytest.mark.parametrize(
    ("level", "path"), [(3, "preempts.three_level_style"), (4, "preempts.four_level_style")]
)
def test_a_preempt_keeps_to_its_line(name, level, path):
    card = stock.stock_card(name)
    cards, points = card.agreed[path].split(" cards, ")
    assert cards == ("Seven", "Eight")[level - 3]
    other = card.with_choices({path: f"Light, {level + 3}+ cards, 3-9"})
    for each, words in ((card, f"{points}, {level + 4}+"), (other, f"3–9 HCP, {level + 3}+")):
        for auction in (f"{level}C", f"{level}S", f"P P {level}C"):
            for vul in ("None", "All"):
                assert words in explained(each, auction, vul)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Sound: 2 of top 3", "sound"),
        ("Undisciplined", "light"),
        ("not light, 7-8 cards", "normal, at least 7 cards"),
        ("good 7 card suit, 6-10", "normal, at least 7 cards, 6–10 HCP"),
        ("Light, 6 cards in 3rd seat", "light"),
        ("Rule of 2 and 3", "normal"),
        ("7+", "normal"),
    ],
)
def test_a_style_of_preempt_is_read(text, meaning):
    card = ConventionCard.from_values({"preempts.three_level_style": text})
    assert [reading.meaning for reading in all_readings(card)] == [meaning]


@pytest.mark.parametrize(
    ("path", "box", "auction", "limits", "word"),
    [
        ("doubles.negative.through", "doubles.negative.play", "1C {} X", "2D 2H 2S 3D 3S 4D 4H", "Negative"),
        ("doubles.responsive.through", "doubles.responsive.play", "1S X {} X", "2S 3S 4S", "Responsive"),
        ("doubles.support.through", "doubles.support.play", "1C P 1H {} X", "1S 2D 2S 3D", "Support"),
        (
            "vs_preempts.takeout_double_thru",
            "vs_preempts.takeout_double",
            "{} X",
            "2S 3D 3S 4H 4S",
            "Takeout",
        ),
    ],
)
def test_a_double_keeps_its_meaning_through_the_limit_and_no_further(path, box, auction, limits, word):
    bids = limits.split()
    for place, limit in enumerate(bids):
        card = stock.stock_card("two-over-one").with_choices({box: True, path: limit})
        assert [bid for bid in bids if word in explained(card, auction.format(bid))] == bids[: place + 1]


def test_very_light_overcalls_need_no_good_suit_within_the_range():
    card, hand = stock.stock_card("two-over-one"), Hand.parse("97532.KQ3.K2.842")
    cards = (card, card.with_choices({"overcalls.very_light": True}))
    calls = [Bidder(each).call(hand, Auction.parse("1D"), Vulnerability.NONE).call for each in cards]
    assert calls == ["P", "1S"]
