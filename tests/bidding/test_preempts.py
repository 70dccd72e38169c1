"""Openings from the two level up, and what follows them."""

import pytest

from tests.bidding.book import bidder, call, changes_the_call

WEAK = {"spades": "KQJ863.73.932.83", "hearts": "73.KQJ863.932.83", "diamonds": "73.932.KQJ863.83"}
MULTI = {"two_level.two_diamonds.multi": True}
ALSO, REBID, BENJI = "two_level.two_diamonds.multi_also", "notrump.rebid", {"two_level.benjamin.play": True}
WEAK_NOTRUMP = {
    "notrump.one_nt.range_min": 12,
    "notrump.one_nt.range_max": 14,
    "major_openings.five_card_majors": False,
    "major_openings.min_length_1st_2nd": "4",
    "major_openings.two_over_one.game_force": False,
    "general.system_category": "acol",
}
BALANCED_17, BALANCED_19 = "AQ3.KJ4.K82.A832", "AQ3.KJ4.K82.AQ83"
ROMAN = {"two_level.two_diamonds.mini_roman": True}
GAME_IN_HAND, BALANCED_23 = "AKQJ86.AK3.AK2.8", "AQ3.KJ4.AKQ2.A83"

NATURAL_TWOS = {"general.forcing_opening_natural_2": True, "two_level.two_clubs.meaning": "natural"}

BOOK = [
    (NATURAL_TWOS, "A3.AQ2.K3.AKQJ86", "", "2C"),
    (NATURAL_TWOS, "973.J4.98632.T83", "2C P", "2NT"),
    ({}, "KQ975.A9.AQ854.A", "", "1S"),
    ({}, "AQJ9543.T9.9.KJ2", "", "1S"),
    ({}, "AQJ9543.T9.9.K92", "", "3S"),
    ({}, "T8.A93.AJ32.AK42", "3S P", "4S"),
    ({}, BALANCED_23, "", "2C"),
    ({}, BALANCED_23, "2C P 2D P", "2NT"),
    ({}, "K973.J4.9863.T83", "2C P 2D P 2NT P", "3C"),
    ({}, "973.J4.98632.T83", "2C P 2D P 2H P", "3C"),
    ({}, "AQJ73.J4.K86.T83", "2C P", "2S"),
    ({}, WEAK["spades"], "", "2S"),
    ({}, WEAK["spades"], "P P P", "P"),
    ({}, WEAK["spades"], "2S P 3S P", "P"),
    ({}, WEAK["spades"], "2S 3H P P", "P"),
    ({}, "A972.4.K8632.T83", "2S P", "4S"),
    ({}, "A97.42.K8632.T83", "2S P", "3S"),
    ({}, "A9.KQ42.AJ86.Q83", "2S P", "2NT"),
    ({}, "KQJ863.73.K32.83", "2S P 2NT P", "3D"),
    ({}, "KQJ8632.73.93.83", "", "3S"),
    ({}, "KQJ86432.7.93.83", "", "4S"),
    ({}, "A973.KJ4.8632.AQ", "3NT P", "P"),
    ({}, "9732.J42.863.Q82", "3NT P", "4C"),
    ({}, "73.42.AKQ8632.83", "3NT P 4C P", "4D"),
    (MULTI, "973.J4.K8632.T83", "2D P", "2H"),
    (MULTI, WEAK["spades"], "2D P 2H P", "2S"),
    (MULTI, WEAK["hearts"], "2D P 2H P", "P"),
    (MULTI, WEAK["hearts"], "2D P 2H X", "P"),
    (ROMAN, "AQ72.4.KJ86.K832", "2D P 2H P", "2S"),
    (ROMAN, "AQ72.4.KJ86.K832", "2D P 2NT P", "3H"),
]


@pytest.mark.parametrize(("card", "hand", "auction", "expected"), BOOK)
def test_book(card, hand, auction, expected):
    assert call(bidder(card, "two-over-one"), hand, auction) == expected


def test_a_poor_suit_is_not_opened_vulnerable():
    robot, hand = bidder(stock="two-over-one"), "Q986432.73.K3.83"
    assert (call(robot, hand, ""), call(robot, hand, "", "NS")) == ("3S", "P")


def _two_bid_rows(suit):
    path, bid, index = f"two_level.two_{suit}", f"2{suit[0].upper()}", list(WEAK).index(suit)

    def hand(trumps, *others):
        return ".".join((*others[:index], trumps, *others[index:]))

    maximum, asked = hand("KQJ863", "73", "932", "K3"), f"{bid} P 2NT P"
    no_enquiry = dict.fromkeys((f"{path}.rebids_2nt", "two_level.weak_two_2nt_response"))
    no_range = dict.fromkeys((f"{path}.min_hcp", f"{path}.max_hcp"))
    strong = hand("AKQJ86", "A3", "A32", "83")
    return [
        (f"{path}.meaning", "strong", strong, "", bid),
        (f"{path}.meaning", "intermediate", hand("AKJ863", "73", "932", "A3"), "", bid, no_range),
        (f"{path}.min_hcp", 3, hand("QJT863", "73", "932", "83"), "", bid),
        (f"{path}.max_hcp", 12, hand("KQJ863", "Q3", "QJ2", "J3"), "", bid),
        (f"{path}.min_length", 5, hand("KQJ86", "73", "93", "8432"), "", bid),
        (
            f"{path}.two_suited",
            True,
            hand("KQ863", *(("Q9732", "9", "83") if index else ("9", "83", "Q9732"))),
            "",
            bid,
        ),
        (f"{path}.new_suit_nf", True, hand("4", "K73", "932", "AQJ863"), f"{bid} P", "3C"),
        (f"{path}.rebids_2nt", "Ogust", maximum, asked, "3S"),
        (f"{path}.notes", "RONF; Ogust", maximum, asked, "3S", no_enquiry),
        (f"{path}.two_nt_force", False, WEAK[suit], asked, "P", no_enquiry),
        (f"{path}.description", "Acol two", strong, "", bid),
    ]


CLUBS = "two_level.two_clubs"
NO_MINIMUM = {f"{CLUBS}.min_hcp": None}
NO_TWO_SPADES = {
    f"two_level.two_spades.{box}": None
    for box in ("meaning", "min_hcp", "max_hcp", "min_length", "rebids_2nt")
}
BUST, BALANCED_22 = "973.J4.98632.T83", "AQ3.KJ4.AKQ2.K83"

# The field, its value, a hand, an auction, the call; then other settings.
FIELDS = [
    *(row for suit in WEAK for row in _two_bid_rows(suit)),
    ("general.forcing_opening_2c", False, "AKJ86.AK3.AK2.83", "", "1S", {f"{CLUBS}.meaning": None}),
    ("general.forcing_opening_natural_2", True, "AKQJ86.A3.AQ2.K3", "", "2S"),
    ("general.forcing_opening_other", "2♥, 2♠", "AKQJ86.A3.AQ2.K3", "", "2S", NO_TWO_SPADES),
    ("general.forcing_opening", "2C, 2S", "AKQJ86.A3.AQ2.K3", "", "2S", NO_TWO_SPADES),
    ("general.very_light.preempts", True, "J986432.73.KQ.83", "", "3S"),
    (f"{CLUBS}.meaning", "very_strong", "AJ863.AKJ2.KQ.A3", "", "1S", NO_MINIMUM),
    (f"{CLUBS}.min_hcp", 20, "AJ863.AKJ2.KJ.A3", "", "2C"),
    (f"{CLUBS}.min_hcp_str", "20+", "AJ863.AKJ2.KJ.A3", "", "2C", NO_MINIMUM),
    (f"{CLUBS}.2d_response", "negative", "KQ73.K42.986.983", "2C P", "2NT"),
    (f"{CLUBS}.2d_response", "steps", "KQ73.K42.986.983", "2C P", "2S"),
    (f"{CLUBS}.2h_response", "negative", BUST, "2C P", "2H"),
    (f"{CLUBS}.parrish_bust", True, BUST, "2C P", "2H"),
    (f"{CLUBS}.notes", "2♥ = bust", BUST, "2C P", "2H"),
    (f"{CLUBS}.continuation_describe", "Parrish Relay", BUST, "2C P", "2H"),
    (f"{CLUBS}.kokish", True, "AQ3.AK4.AKQ2.A83", "2C P 2D P", "2H"),
    (f"{CLUBS}.continuation_response", "Kokish Relay", "AQ3.AK4.AKQ2.A83", "2C P 2D P", "2H"),
    (
        "two_level.two_diamonds.multi",
        True,
        WEAK["spades"],
        "",
        "2D",
        {"two_level.two_spades.meaning": "strong"},
    ),
    ("two_level.two_diamonds.multi", True, WEAK["hearts"], "", "2D"),
    ("two_level.two_diamonds.multi_strong", "balanced_20_21", "AQ3.KJ4.AKQ2.Q83", "", "2D", MULTI),
    ("two_level.two_diamonds.multi_strong", "balanced_22_23", BALANCED_22, "", "2D", MULTI),
    ("two_level.two_diamonds.multi_strong", "three_suiter", "AQ32.4.AKQ2.K832", "", "2D", MULTI),
    ("two_level.two_diamonds.multi_strong", "strong_minor", "A3.K4.AKQJ863.83", "", "2D", MULTI),
    ("two_level.two_diamonds.mini_roman", True, "AQ72.4.KJ86.K832", "", "2D"),
    ("two_level.two_diamonds.mini_roman_maxi", True, "AQ72.4.AKJ6.AQ32", "", "2D", ROMAN),
    ("two_level.two_diamonds.reverse_flannery", True, "AQ732.KJ42.K8.83", "", "2D"),
    ("two_level.flannery.play", True, "KJ42.AQ732.K8.83", "", "2D"),
    (f"{ALSO}.strong_minor", True, "A3.K4.AKQJ863.83", "", "2D", MULTI),
    (f"{ALSO}.three_suiter", True, "AQ32.4.AKQ2.K832", "", "2D", MULTI),
    (f"{ALSO}.balanced_min", 19, BALANCED_19, "", "2D", MULTI),
    (f"{ALSO}.balanced_max", 20, BALANCED_19, "", "2D", MULTI),
    ("two_level.benjamin.reverse", True, "AKQJ863.A4.K83.2", "", "2D"),
    ("two_level.benjamin.balanced_min", 19, BALANCED_19, "", "2C", BENJI),
    ("two_level.benjamin.balanced_max", 24, BALANCED_23, "", "2C", BENJI),
    ("two_level.benjamin.strongest_min", 25, BALANCED_23, "", "2C", BENJI),
    (
        "two_level.french_2d.two_aces",
        True,
        "A973.J4.9863.A83",
        "2D P",
        "3H",
        {"two_level.french_2d.play": True},
    ),
    ("two_level.acol_twos.play", True, "AKQJ86.A4.KQ3.82", "", "2S"),
    ("two_level.herbert.play", True, "973.J4.9863.T832", "2H P", "2S", {"two_level.acol_twos.play": True}),
    ("two_level.lucas.play", True, "KQ863.J732.97.83", "", "2S"),
    ("two_level.tartan.play", True, "AKQJ86.A4.KQ3.82", "", "2S"),
    ("two_level.ekren.two_d", True, "KQ86.Q732.97.832", "", "2D"),
    ("two_level.ekren.two_h", True, "KQ86.Q732.97.832", "", "2H"),
    (f"{REBID}.cheapest_min", 15, "AQ32.KJ4.Q2.AK83", "1S P 2D P", "3NT", WEAK_NOTRUMP),
    (f"{REBID}.cheapest_max", 16, BALANCED_17, "1C P 1S P", "2NT", WEAK_NOTRUMP),
    (f"{REBID}.jump_min", 17, BALANCED_17, "1C P 1S P", "2NT", WEAK_NOTRUMP),
    (f"{REBID}.jump_max", 18, BALANCED_19, "1C P 1S P", "3NT"),
    (f"{REBID}.three_nt_min", 19, BALANCED_19, "1C P 1S P", "3NT"),
    (f"{REBID}.three_nt_max", 19, "AQ32.KJ4.Q2.AK83", "1S P 2D P", "3NT", WEAK_NOTRUMP),
    ("major_openings.two_nt_fitte", True, "K84.A52.KJ632.74", "1S P", "2NT"),
    ("notrump.stayman.four_replies", True, "AQ32.KJ42.K8.K83", "1NT P 2C P", "2NT"),
    ("two_level.benjamin.play", True, GAME_IN_HAND, "", "2D"),
    ("two_level.french_2d.play", True, "A973.J4.9863.T83", "2D P", "2S"),
    ("two_level.polish_two_suiters.play", True, "KQ863.7.Q9732.83", "", "2S"),
    ("two_level.wilkosz.play", True, "KQ863.7.Q9732.83", "", "2D"),
    ("two_level.ogust.play", True, WEAK["spades"], "2S P 2NT P", "3D"),
    ("two_level.weak_two_2nt_response", "ogust", WEAK["spades"], "2S P 2NT P", "3D"),
    ("two_level.mccabe.play", True, "973.42.AQ863.T83", "2S X", "3D"),
    ("notrump.three_nt.one_suit", True, "73.42.AKQ8632.83", "", "3NT"),
    ("notrump.three_nt.one_suit_desc", "Solid minor, outside stopper", "K3.42.AKQ8632.83", "", "3NT"),
    ("preempts.three_level_style", "Light", "J986432.73.Q3.83", "", "3S"),
    ("preempts.three_level_response", "New suit NF", "AQJ863.4.K73.932", "3H P", "3S"),
    ("preempts.four_level_style", "Sound", "Q9865432.7.K3.83", "", "3S"),
    ("preempts.namyats.play", True, "AKQJ8632.7.K3.83", "", "4D"),
    ("preempts.transfer_4_minor", True, "7.AKQJ8632.K3.83", "", "4C"),
    ("slam.four_nt_opening.play", True, "AKQJ8632.7.AK.AK", "", "4NT"),
]


@pytest.mark.parametrize("row", FIELDS, ids=lambda row: f"{row[0]}={row[1]}")
def test_a_field_changes_the_call(row):
    changes_the_call(*row[:5], also=row[5] if len(row) > 5 else None)
