"""Each field alone changes a call."""

import pytest

from tests.bidding.book import changes_the_call
from tests.bidding.constructive.rows import in_full

MAJOR, CLUB, DIAMOND = "major_openings.", "minor_openings.one_club.", "minor_openings.one_diamond."
MINOR, OTHER, JUMPS = "minor_openings.", "other_conventions.", "general.jump_shifts."


def row(path, value, hand, auction, expected, off=None, also=None):
    return pytest.param(path, value, hand, auction, expected, off, also, id=f"{path}={value}")


NEW_MINOR = {OTHER + "new_minor_forcing.play": True}
FOURTH_SUIT = {OTHER + "fourth_suit_forcing.play": True}
FLAT_RAISE = {MAJOR + "three_nt_raise.play": True}
FIVE_SPADES = "KQ842.A95.Q93.74"
ROWS = [
    row("general.system_category", "sayc", "K4.852.AQJ63.J42", "1S", "2D"),
    row("general.style", "bba", "K4.A52.KQ63.8742", "1S", "2C"),
    row("general.style", "standard", "KQ8.AJ52.KJ932.4", "1D 1S", "2D"),
    row("general.min_hcp_open", 11, "A874.KJ5.Q93.J42", "", "1C"),
    row("general.min_hcp_respond", 4, "J84.9752.K93.742", "1D", "1H"),
    row("general.third_fourth_light", True, "84.42.Q963.AKJ52", "P", "1C"),
    row("general.very_light.openings", True, "A874.KJ5.Q93.J42", "", "1C"),
    row("general.very_light.third_hand", True, "84.742.963.AKJ52", "P", "1C"),
    row(JUMPS + "strong_2", True, "AKQJ84.A5.K93.42", "1D", "2S", also={JUMPS + "invitational": True}),
    row(JUMPS + "strong_3", True, "A5.K93.AKQJ84.42", "1S", "3D", also={JUMPS + "invitational": True}),
    row(JUMPS + "weak_2", True, "QJ9842.85.963.42", "1D", "2S"),
    row(JUMPS + "weak_3", True, "8.852.KQJ9842.42", "1S", "3D"),
    row(JUMPS + "invitational", True, "8.K52.AQJ984.742", "1S", "3D"),
    row(JUMPS + "soloway", True, "AKJ84.A52.KQ3.42", "1D", "2S"),
    row(JUMPS + "soloway_extended", True, "A5.KQ3.AKJ84.742", "1S", "3D"),
    row(MAJOR + "five_card_majors", False, "AQ84.K52.A93.742", "", "1S"),
    row(MAJOR + "min_length_1st_2nd", "4", "AQ84.K52.A93.742", "", "1S"),
    row(MAJOR + "min_length_3rd_4th", "4", "AQJ4.K52.Q93.742", "P", "1S"),
    row(MAJOR + "one_nt_response.forcing", True, "AQ874.K5.K93.J42", "1S 1NT", "2C"),
    row(
        MAJOR + "one_nt_response.semi_forcing",
        True,
        "K4.852.AQ63.J742",
        "1S",
        "1NT",
        also={"general.system_category": "sayc"},
    ),
    row(MAJOR + "one_nt_response.bypass_1s", True, "J842.K5.Q963.Q42", "1H", "1NT"),
    row(MAJOR + "two_over_one.game_force", False, "K4.852.AQJ63.J42", "1S", "2D"),
    row(MAJOR + "two_over_one.game_forcing_except", True, "AQ874.KJ52.3.Q42", "1S 2D 2H 3D", "P"),
    row(MAJOR + "two_over_one.rebid_style", "lawrence", "AQ874.952.K3.KJ2", "1S 2D", "2S"),
    row(MAJOR + "two_over_one.rebid_style", "schuler", "AQ8742.95.K3.KJ2", "1S 2D", "2NT"),
    row(MAJOR + "three_nt_raise.play", True, "K84.A52.KJ63.Q42", "1S", "3NT"),
    row(MAJOR + "three_nt_raise.range_min", 12, "K84.A52.KJ63.J42", "1S", "3NT", also=FLAT_RAISE),
    row(MAJOR + "three_nt_raise.range_max", 17, "K84.A52.KQJ3.A42", "1S", "3NT", also=FLAT_RAISE),
    row(MAJOR + "art_raises_other", "3♣ = 7-9, 3♦ = 10-11, four trumps", "K842.A5.9763.J42", "1S", "3C"),
    row(MAJOR + "bergen_raises_notes", "3C 10-12, 3D 7-9", "K842.A5.9763.J42", "1S", "3D"),
    row(MAJOR + "jump_raise.weak", True, "K842.85.Q763.742", "1S", "3S"),
    row(MAJOR + "jump_raise.mixed", True, "K842.A5.9763.J42", "1S", "3S"),
    row(
        MAJOR + "jump_raise.inv", True, "K842.A5.K963.J42", "1S", "3S", also={MAJOR + "jump_raise.weak": True}
    ),
    row(MAJOR + "jacoby_2nt.play", True, "K842.A5.AK63.742", "1S", "2NT"),
    row(
        MAJOR + "jacoby_2nt.modified",
        True,
        "AQ874.K5.K93.J42",
        "1S 2NT",
        "3C",
        also={MAJOR + "jacoby_2nt.play": True},
    ),
    row(MAJOR + "bergen_raises.play", True, "K842.A5.K963.J42", "1S", "3D"),
    row(MAJOR + "bergen_raises.reverse", True, "K842.A5.K963.J42", "1S", "3C"),
    row(MAJOR + "splinters.play", True, "K842.A852.AJ63.4", "1S", "4C"),
    row(MAJOR + "splinters.by_responder", True, "K842.A852.AJ63.4", "1S", "4C"),
    row(MAJOR + "splinters.by_opener", True, "KQ84.AQ5.AKJ63.4", "1D 1S", "4C"),
    row(MAJOR + "mini_splinters.play", True, "K842.A852.J963.4", "1S", "3C"),
    row(MAJOR + "drury.play", True, "K84.A52.KJ63.742", "P 1S", "2C"),
    row(
        MAJOR + "drury.reverse", True, "AQJ74.K5.963.742", "P 1S 2C", "2S", also={MAJOR + "drury.play": True}
    ),
    row(MAJOR + "drury.two_d", True, "K842.A5.K963.J42", "P 1S", "2D"),
    row(MAJOR + "drury.fit", False, "K4.852.Q63.AQ742", "P 1S", "2C", also={MAJOR + "drury.play": True}),
    row(MAJOR + "gazzilli.play", True, "AQ874.A5.AKJ3.42", "1S 1NT", "2C"),
    row(MAJOR + "impossible_2s.play", True, "K84.5.A963.KJ742", "1H 1NT 2C", "2S"),
    row(MAJOR + "two_nt_response_inv", True, "K4.Q52.KJ63.Q742", "1S", "2NT"),
    row(
        MAJOR + "two_nt_response_forcing",
        True,
        "K4.A52.KJ63.K742",
        "1S",
        "2NT",
        also={"general.system_category": "acol"},
    ),
    row(MAJOR + "two_nt_response_range_min", 11, "K4.Q52.KJ63.Q742", "1S", "2NT"),
    row(MAJOR + "two_nt_response_range_max", 17, "K4.A52.KQJ3.A742", "1S", "2NT"),
    row(CLUB + "min_length", "2", "A874.KJ52.K93.Q4", "", "1C"),
    row(CLUB + "unbalanced", True, "A87.KJ5.K93.Q742", "", "1D"),
    row(CLUB + "nf2", True, "A874.KJ52.K93.Q4", "", "1C"),
    row(CLUB + "nf1", True, "A874.KJ52.KQ93.4", "", "1C"),
    row(CLUB + "nf0", True, "A874.KJ52.KQ943.", "", "1C"),
    row(CLUB + "transfer_resp", True, FIVE_SPADES, "1C", "1H"),
    row(DIAMOND + "min_length", "4", "A874.KJ52.K93.Q4", "", "1C"),
    row(DIAMOND + "min_length", "5", "A87.KJ5.K943.Q42", "", "1C"),
    row(DIAMOND + "unbalanced", True, "A87.KJ5.KQ943.42", "", "1C"),
    row(DIAMOND + "nf2_4432_only", True, "A874.KJ52.K9.Q42", "", "1D"),
    row(
        DIAMOND + "same_as_1c",
        True,
        "84.52.KQ9632.742",
        "1D",
        "3D",
        also={CLUB + "jump_raise.weak": True, DIAMOND + "jump_raise.inv": True},
    ),
    row(CLUB + "three_nt_range_min", 16, "AJ8.KQ2.KQ3.J742", "1C", "3NT"),
    row(CLUB + "three_nt_range_max", 17, "AJ8.KQ2.KQ3.J742", "1C", "3NT"),
    row(CLUB + "single_raise.other", "Inverted, 10+", "A4.K52.K3.AJ9742", "1C", "2C"),
    row(MINOR + "bypass_5_plus", True, "KJ84.5.Q9632.J42", "1C", "1S"),
    row(MINOR + "walsh.play", True, "KJ84.5.Q9632.J42", "1C", "1S"),
    row(MINOR + "one_club_responses", "walsh", "KJ84.5.Q9632.J42", "1C", "1S"),
    row(MINOR + "may_hold_5_card_major", True, "4.AKJ52.AKJ963.4", "", "1D"),
    row(MINOR + "inverted_minors.play", True, "A4.K52.K3.AJ9742", "1C", "2C"),
    row(MINOR + "two_nt_response", "game_forcing", "KJ8.A52.K93.K642", "1D", "2NT"),
    row(OTHER + "fourth_suit_forcing.play", True, "AKJ42.A9.963.K74", "1H 1S 2C", "2D"),
    row(OTHER + "fourth_suit_forcing.game_force", True, "AKJ42.A9.963.K74", "1H 1S 2C", "2D"),
    row(
        OTHER + "fourth_suit_forcing.one_round", True, "AQ842.Q9.963.K74", "1H 1S 2C", "2D", also=FOURTH_SUIT
    ),
    row(OTHER + "help_suit_game_tries.play", True, "AQJ74.4.AK32.J42", "1S 2S", "3C"),
    row(OTHER + "two_way_game_tries.play", True, "AQJ74.A52.KJ63.4", "1S 2S", "3C"),
    row(OTHER + "reverse_bids.forcing", False, "QJ842.K52.3.8642", "1D 1S 2H", "P"),
    row(OTHER + "new_minor_forcing.play", True, FIVE_SPADES, "1C 1S 1NT", "2D"),
    row(OTHER + "new_minor_forcing.after_2nt_rebid", True, FIVE_SPADES, "1D 1S 2NT", "3C"),
    row(OTHER + "new_minor_forcing.by_passed_hand", True, FIVE_SPADES, "P 1C 1S 1NT", "2D", also=NEW_MINOR),
    row(OTHER + "two_way_nmf", True, "KQ842.A95.KQ3.74", "1D 1S 1NT", "2D", also=NEW_MINOR),
    row(OTHER + "two_way_nmf_by_passed_hand", True, FIVE_SPADES, "P 1C 1S 1NT", "2C"),
    row(OTHER + "checkback.play", True, FIVE_SPADES, "1C 1S 1NT", "2C"),
    row(OTHER + "roudi.play", True, FIVE_SPADES, "1C 1S 1NT", "2C"),
    row(OTHER + "xyz", True, "A95.KQ842.Q93.74", "1C 1H 1S", "2C"),
    row(OTHER + "ingberman_2nt.play", True, "KJ84.952.KJ3.742", "1D 1S 2H", "3D"),
    row(OTHER + "wolff_signoff.play", True, "QJ9842.85.Q63.42", "1D 1S 2NT", "3C"),
    row(
        OTHER + "jump_shift_response",
        "Weak in competition, otherwise invitational",
        "8.K52.AQJ984.742",
        "1S",
        "3D",
    ),
    row(OTHER + "weak_jump_shifts_not_in_comp", True, "QJ9842.85.963.42", "1D", "2S"),
    row("two_level.reverse_flannery.two_h", True, "KJ842.Q952.J3.74", "1D", "2H"),
    row("two_level.reverse_flannery.two_s", True, "KJ842.AQ52.J3.74", "1D", "2S"),
]
for opening, minor, hands in (
    (CLUB, "C", ("84.52.742.KQ9632", "K4.52.742.KQ9632", "K4.52.K42.KQ9632", "A4.A2.K42.KQ9632")),
    (DIAMOND, "D", ("84.52.KQ9632.742", "K4.52.KQ9632.742", "K4.52.KQ9632.K42", "A4.A2.KQ9632.K42")),
):
    weak, mixed, limit, strong = hands
    one, two, three = (f"{level}{minor}" for level in (1, 2, 3))
    inverted = {opening + "single_raise.inv": True}
    # The box decides only where the other opening's column would otherwise be followed.
    other_inverted = {(DIAMOND if minor == "C" else CLUB) + "single_raise.inv": True}
    other_inverted[DIAMOND + "same_as_1c"] = minor == "C"
    ROWS += [
        row(opening + "single_raise.inv", True, limit, one, two),
        row(opening + "single_raise.gf", True, strong, one, two),
        row(opening + "single_raise.nf", True, "K4.852.Q9742.K42", "1D", "2D", also=other_inverted),
        row(opening + "jump_raise.weak", True, weak, one, three),
        row(opening + "jump_raise.mixed", True, mixed, one, three),
        row(opening + "jump_raise.inv", True, mixed, one, "1NT", also=inverted),
        row(opening + "one_nt_range_min", 4, "J84.952.K93.7642", one, "1NT"),
        row(opening + "one_nt_range_max", 11, "KJ8.Q52.K93.Q642", one, "1NT"),
        row(opening + "two_nt_range_min", 13, "KJ8.A52.K93.K642", one, "2NT"),
        row(opening + "two_nt_range_max", 14, "KJ8.A52.K93.K642", one, "2NT"),
    ]


@pytest.mark.parametrize(("path", "value", "hand", "auction", "expected", "off", "also"), ROWS)
def test_field_changes_the_call(path, value, hand, auction, expected, off, also):
    changes_the_call(path, value, hand, in_full(auction), expected, stock=None, off=off, also=also)
