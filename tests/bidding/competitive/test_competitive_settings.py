"""Each competitive setting, changed alone on a blank card, changes a call."""

import pytest

from tests.bidding.book import bidder, call

MAJORS = "KQ854.KJ973.8.62"
NT_DIRECT, NT_BALANCE = "nt_overcalls.direct.range", "nt_overcalls.balance.range"
RAISE_2NT = "vs_to_double.two_nt_raise"
MICHAELS = {"competitive.michaels.play": True}
SHORT_CLUB = {"minor_openings.one_club.min_length": 2}
STRONG_CLUB = {"general.system_category": "precision"}

POLISH_CLUB = {"general.system_category": "polish_club"}

# path, value, hand, auction, call, and the other settings that it needs
ROWS = [
    ("overcalls.one_level_min", 10, "KQ854.K73.82.962", "1D", "P"),
    ("other_conventions.help_suit_game_tries.play", True, "AKJ652.A5.96.Q87", "1H 1S P 2S P", "3C"),
    ("overcalls.one_level_max", 15, "AKJ54.K7.82.AJ62", "1D", "X"),
    ("overcalls.two_level_min", 12, "84.K73.82.AKJ962", "1S", "P"),
    ("overcalls.two_level_max", 15, "84.K7.A82.AKQ962", "1S", "X"),
    ("overcalls.often_4_cards", True, "AKJ9.73.K82.9642", "1D", "1S"),
    ("overcalls.very_light", True, "KQ854.J73.82.962", "1D", "1S"),
    ("general.very_light.overcalls", True, "KQ854.J73.82.962", "1D", "1S"),
    ("overcalls.jump", "intermediate", "AKJ954.K7.Q82.62", "1D", "2S"),
    ("overcalls.jump", "strong", "AKJ954.K7.AJ2.62", "1D", "2S"),
    ("overcalls.conv_text", "2♣ = majors", MAJORS, "1D", "2C"),
    ("overcalls.responses.new_suit", "nf", "8.Q73.KJ9752.Q62", "1C 1S P", "2D"),
    ("overcalls.responses.new_suit", "forcing", "8.AK3.AKJ952.K62", "1C 1S P", "2D"),
    ("overcalls.responses.new_suit", "transfer", "8.K73.AKJ952.962", "1C 1S P", "2C"),
    ("overcalls.responses.jump_raise", "mixed", "KJ74.83.KJ52.863", "1C 1S P", "3S"),
    ("overcalls.responses.jump_raise", "invitational", "KJ74.83.AK52.863", "1C 1S P", "3S"),
    ("overcalls.responses.support_cuebid", False, "KJ7.83.AK52.8632", "1C 1S P", "3S"),
    ("overcalls.responses.jump_cuebid_mixed", True, "KJ74.83.KJ52.863", "1C 1S P", "3C"),
    ("overcalls.notes", "jump cue = mixed raise", "KJ74.83.KJ52.863", "1C 1S P", "3C"),
    ("overcalls.responses.natural_in_responders_suit", True, "K7.AQJ93.85.8632", "1C 1D 1H", "2H"),
    (
        "overcalls.responses.cuebids_text",
        "of opener 3 cards, of responder 4",
        "KJ74.83.AK52.863",
        "1C P 1H 1S P",
        "2H",
    ),
    (NT_DIRECT + "_min", 16, "KJ4.AJ3.A52.Q632", "1S", "X"),
    (NT_DIRECT + "_max", 17, "KJ4.AJ3.AK52.Q63", "1S", "X"),
    (NT_DIRECT + "_min_plus", True, "KQ4.QJ3.KJ52.QJ3", "1S", "X"),
    (NT_DIRECT + "_min_minus", True, "AT9.AT3.AQT92.T3", "1S", "1NT"),
    (NT_DIRECT + "_max_plus", True, "KQ4.KQ3.KQ52.KJ3", "1S", "1NT"),
    (NT_DIRECT + "_max_minus", True, "AT4.AT3.AKT5.KT3", "1S", "X"),
    (NT_BALANCE + "_min", 10, "KJ42.J3.A52.J632", "1S P P", "1NT"),
    (NT_BALANCE + "_max", 16, "KJ4.AJ3.AQ52.J63", "1S P P", "1NT"),
    (NT_BALANCE + "_min_plus", True, "KJ42.Q3.QJ2.Q632", "1S P P", "P"),
    (NT_BALANCE + "_min_minus", True, "AT94.T3.AT9.QT92", "1S P P", "1NT"),
    (NT_BALANCE + "_max_plus", True, "KQ4.QJ3.KJ52.QJ3", "1S P P", "1NT"),
    (NT_BALANCE + "_max_minus", True, "AT4.AT3.AT52.QT3", "1S P P", "X"),
    ("nt_overcalls.balance.conv_text", "2NT 18-19", "KJ4.AJ3.AK52.Q63", "1S P P", "2NT"),
    ("nt_overcalls.notes", "18-19 in balancing position", "KJ4.AJ3.AK52.Q63", "1S P P", "2NT"),
    ("nt_overcalls.conv_text", "Raptor", "KJ42.83.AKJ52.63", "1H", "1NT"),
    ("nt_overcalls.jump_2nt_lowest_unbid", True, "8.KQ973.62.KQ854", "1D", "2NT"),
    ("nt_overcalls.jump_2nt_minors", True, "8.62.KQ973.KQ854", "1S", "2NT"),
    ("doubles.takeout_style", "Sound", "KJ42.83.A52.QJ63", "1H", "P"),
    ("doubles.min_offshape_to", True, "KJ42.83.AQ952.K3", "1H", "X"),
    ("doubles.negative.play", False, "83.KJ42.A52.9632", "1D 1S", "P"),
    ("doubles.after_overcall_penalty", True, "83.KJ42.A52.9632", "1D 1S", "P"),
    ("doubles.after_overcall_penalty_notes", "Penalty", "83.KJ42.A52.9632", "1D 1S", "P"),
    ("doubles.negative.through", "2♦", "83.KJ42.A52.J632", "1D 2S", "P"),
    ("doubles.responsive.play", True, "KJ42.QJ83.52.J63", "1D X 2D", "X"),
    (
        "doubles.responsive.through",
        "2♠",
        "KJ42.AJ83.52.J63",
        "1D X 3D",
        "4D",
        {"doubles.responsive.play": True},
    ),
    ("doubles.support.play", True, "K42.83.AQ952.K63", "1D P 1S 2C", "X"),
    ("doubles.support.through", "2♣", "K42.83.AQ952.K63", "1D P 1S 2H", "P", {"doubles.support.play": True}),
    ("doubles.support.rdbl", True, "K42.83.AQ952.K63", "1D P 1S X", "XX"),
    ("doubles.maximal", True, "AQJ852.83.AQ5.Q3", "1S 2H 2S 3H", "X"),
    ("doubles.card_showing", True, "KJ42.J83.A52.Q63", "1C P 1S P 2C 2H", "X"),
    ("doubles.notes", "Snapdragon", "KQ942.83.J5.Q632", "1C 1D 1H", "X"),
    ("competitive.snapdragon.play", True, "KQ942.83.J5.Q632", "1C 1D 1H", "X"),
    ("competitive.michaels.play", True, MAJORS, "1D", "2D"),
    ("competitive.michaels.strength", "weak_or_strong", "AQ854.AK973.8.62", "1D", "1S", MICHAELS),
    ("direct_cuebids.description", "minimax", "AQ854.AK973.8.62", "1D", "1S", MICHAELS),
    ("competitive.michaels.minor_advance", "pass_or_correct", "8542.3.Q852.J632", "1S 2S P", "3C", MICHAELS),
    ("direct_cuebids.nat_minors_michaels", True, MAJORS, "1D", "2D"),
    ("direct_cuebids.nat_minors_natural", True, "K4.83.AKJ952.Q63", "1D", "2D"),
    ("direct_cuebids.nat_minors_other", True, MAJORS, "1D", "1S", MICHAELS),
    ("direct_cuebids.nat_majors_michaels", True, "KQ854.8.KJ973.62", "1H", "2H"),
    ("direct_cuebids.nat_majors_natural", True, "K4.AKJ952.83.Q63", "1H", "2H"),
    ("direct_cuebids.nat_majors_other", True, "KQ854.8.KJ973.62", "1H", "1S", MICHAELS),
    ("direct_cuebids.quasi_michaels", True, MAJORS, "1C", "2C", SHORT_CLUB),
    ("direct_cuebids.quasi_natural", True, "K4.83.Q63.AKJ952", "1C", "2C", SHORT_CLUB),
    ("direct_cuebids.quasi_other", True, MAJORS, "1C", "1S", SHORT_CLUB | MICHAELS),
    ("direct_cuebids.art_michaels", True, MAJORS, "1C", "2C", STRONG_CLUB),
    ("direct_cuebids.art_natural", True, "K4.83.Q63.AKJ952", "1C", "2C", POLISH_CLUB | MICHAELS),
    ("direct_cuebids.art_other", True, MAJORS, "1C", "1S", POLISH_CLUB | MICHAELS),
    ("competitive.leaping_michaels.play", True, "8.AKJ73.AKJ54.62", "2S", "4D"),
    ("competitive.non_leaping_michaels.play", True, "8.AKJ73.AKJ54.62", "3S", "4D"),
    ("vs_preempts.jump_overcalls", "Leaping Michaels", "8.AKJ73.AKJ54.62", "2S", "4D"),
    ("vs_preempts.cuebid", "Michaels", "8.AKJ73.AKJ54.62", "2S", "3S"),
    ("competitive.unusual_1nt.play", True, "8.62.KJ973.KJ854", "P P P 1S", "1NT"),
    ("competitive.unusual_2nt.play", True, "8.62.KQ973.KQ854", "1S", "2NT"),
    (
        "competitive.unusual_2nt.shows",
        "minors",
        "8.KQ973.62.KQ854",
        "1D",
        "1H",
        {"competitive.unusual_2nt.play": True},
    ),
    ("competitive.unusual_3nt.play", True, "8..KQ9732.KQ8542", "1S", "3NT"),
    ("competitive.unusual_4nt.play", True, "8.6.AQJ73.KQJ854", "4S", "4NT"),
    (
        "competitive.unusual_vs_unusual.play",
        True,
        "AQJ52.83.K52.Q63",
        "1H 2NT",
        "3D",
        {"competitive.unusual_2nt.play": True},
    ),
    ("competitive.ghestem.play", True, MAJORS, "1D", "3C"),
    ("competitive.raptor_1nt.play", True, "KJ42.83.AKJ52.63", "1H", "1NT"),
    ("competitive.sandwich_nt.play", True, "KQ854.8.62.QJ973", "1D P 1H", "1NT"),
    ("competitive.direct_jump_cuebid_major", "gambling", "A4.83.AKQJ952.63", "1H", "3H"),
    ("competitive.direct_jump_cuebid_major", "minor", "A4.K3.AKQJ952.63", "1H", "3H"),
    ("competitive.direct_jump_cuebid_major", "strong", "AKJ4.3.AKJ2.AQ63", "1H", "3H"),
    ("competitive.direct_jump_cuebid_minor", "gambling", "A4.83.AKQJ952.63", "1C", "3C"),
    ("competitive.direct_jump_cuebid_minor", "majors", "AKJ54.AKJ73.8.62", "1C", "3C"),
    ("competitive.direct_jump_cuebid_minor", "preempt", "84.83.63.KQJ9542", "1C", "3C"),
    ("competitive.dont.play", True, "84.K32.63.AQJ954", "1NT", "X"),
    ("competitive.vs_1nt_strong.system", "landy", MAJORS, "1NT", "2C"),
    (
        "competitive.vs_1nt_strong.dbl",
        "one-suiter",
        "AQJ954.K3.632.84",
        "1NT",
        "X",
        {"competitive.vs_1nt_strong.2s": "♠ + minor"},
    ),
    ("competitive.vs_1nt_strong.2c", "♣ + higher", "KQ854.8.62.KJ973", "1NT", "2C"),
    ("competitive.vs_1nt_strong.2d", "♥+♠", MAJORS, "1NT", "2D"),
    ("competitive.vs_1nt_strong.2h", "Majors", MAJORS, "1NT", "2H"),
    ("competitive.vs_1nt_strong.2s", "♠ and a minor", "KJ854.8.62.AJ973", "1NT", "2S"),
    ("competitive.vs_1nt_strong.2nt", "Majors", MAJORS, "1NT", "2NT"),
    ("competitive.notes", "Meckwell/Cappelletti", MAJORS, "1NT", "X"),
    ("competitive.cue_bid_raise.play", False, "KJ7.83.AK52.8632", "1S 2C", "3S"),
    (
        "competitive.lead_directing_double.play",
        True,
        "843.83.632.KQJ95",
        "1NT P 2C",
        "X",
        {"notrump.stayman.play": True},
    ),
    ("competitive.lebensohl_weak_twos.play", True, "843.83.Q9632.J95", "2S X P", "2NT"),
    ("competitive.rubensohl_after_double.play", True, "843.83.Q9632.J95", "2S X P", "3C"),
    ("competitive.scrambling_2nt.play", True, "843.83.QJ63.KJ95", "1S P 2S X P", "2NT"),
    ("competitive.bromad.play", True, "KJ7.83.KJ52.8632", "1S X", "2C"),
    ("competitive.fit_showing_jumps.play", True, "KJ74.83.AQJ52.63", "1S 2C", "3D"),
    ("competitive.jordan_2nt.play", True, "KJ74.83.AK52.863", "1S X", "2NT"),
    ("competitive.new_suit_after_overcall_forcing", False, "83.KQJ952.J52.63", "1D 1S", "2H"),
    ("competitive.jump_shift_after_overcall", "strong", "AKJ952.83.AK2.Q3", "1C 1H", "2S"),
    ("other_conventions.weak_jump_shifts_in_comp", False, "AKJ952.83.AK2.Q3", "1C 1H", "2S"),
    ("other_conventions.sos_redouble.play", True, "KJ74.AJ8.K52.Q32", "1C X P P", "XX"),
    ("other_conventions.vs_strong_open", "Mathe", MAJORS, "1C", "X", STRONG_CLUB),
    ("other_conventions.vs_strong_open", "CRASH", MAJORS, "1C", "1D", STRONG_CLUB),
    ("other_conventions.vs_strong_open", "Suction", MAJORS, "2C", "X"),
    ("major_openings.drury.in_comp", True, "KJ7.83.AK52.8632", "P P 1S X", "2C"),
    ("major_openings.jump_raise_after_overcall.mixed", True, "KJ74.83.KJ52.863", "1S 2C", "3S"),
    ("major_openings.jump_raise_after_overcall.inv", True, "KJ74.83.AQ52.863", "1S 2C", "3S"),
    (
        "major_openings.jump_raise_after_overcall.weak",
        True,
        "KJ74.83.9752.863",
        "1S 2C",
        "3S",
        {"competitive.cue_bid_raise.play": False},
    ),
    *(
        (
            f"minor_openings.{opening}.jump_raise_after_overcall.{style}",
            True,
            hand,
            f"1{suit} 1S",
            f"3{suit}",
            also,
        )
        for opening, suit, order in (
            ("one_club", "C", "{}.{}.{}.{}"),
            ("one_diamond", "D", "{0}.{1}.{3}.{2}"),
        )
        for style, cards, also in (
            ("weak", ("83", "863", "975", "KJ742"), {"competitive.cue_bid_raise.play": False}),
            ("mixed", ("83", "863", "KJ5", "KJ742"), {}),
            ("inv", ("83", "863", "AQ5", "KJ742"), {}),
        )
        for hand in [order.format(*cards)]
    ),
    ("vs_to_double.new_suit_forcing_1lvl", False, "AQJ52.83.K52.Q63", "1D X", "XX"),
    ("vs_to_double.new_suit_forcing_2lvl", True, "83.K52.Q63.AQJ52", "1S X", "2C"),
    ("vs_to_double.new_suit_forcing_tfr", True, "8.852.KQJ952.632", "1S X", "2C"),
    ("vs_to_double.jump_shift", "mixed", "KQJ952.83.Q52.63", "1D X", "2S"),
    ("vs_to_double.jump_shift", "inv", "KQJ952.83.A52.63", "1D X", "2S"),
    ("vs_to_double.jump_shift", "forcing", "KQJ952.A3.A52.63", "1D X", "2S"),
    ("vs_to_double.jump_shift", "fit", "KJ74.83.AQJ52.63", "1S X", "3D"),
    ("vs_to_double.redouble.ten_plus", False, "83.KJ52.Q632.KJ5", "1S X", "1NT"),
    (
        "vs_to_double.redouble.denies_fit",
        True,
        "KJ7.83.AK52.8632",
        "1S X",
        "2NT",
        {"competitive.jordan_2nt.play": True},
    ),
    (
        "vs_to_double.redouble.conv_desc",
        "Denies fit",
        "KJ7.83.AK52.8632",
        "1S X",
        "2NT",
        {"competitive.jordan_2nt.play": True},
    ),
    (
        "vs_to_double.notes",
        "Weak jump raise",
        "KJ74.83.AQ52.863",
        "1S X",
        "XX",
        {RAISE_2NT + "_majors.weak": True},
    ),
    *(
        (f"{RAISE_2NT}_majors.{box}", value, "KJ74.83.AQ52.863", "1S X", "2NT")
        for box, value in (("play", True), ("limit", True), ("range_min", 9), ("range_max", 12))
    ),
    (RAISE_2NT + "_majors.weak", True, "KJ74.83.9752.863", "1S X", "2NT"),
    *(
        (f"{RAISE_2NT}_minors.{box}", value, "K74.83.AQJ52.863", "1D X", "2NT")
        for box, value in (
            ("play", True),
            ("limit", True),
            ("limit_plus", True),
            ("range_min", 9),
            ("range_max", 12),
        )
    ),
    (RAISE_2NT + "_minors.weak", True, "874.83.KJ952.863", "1D X", "2NT"),
    ("vs_preempts.takeout_double", False, "83.KJ42.AQ2.K632", "2S", "P"),
    ("vs_preempts.takeout_double_penalty", True, "83.KJ42.AQ2.K632", "2S", "P"),
    ("vs_preempts.takeout_double_thru", "2♠", "3.KJ42.AQ52.K632", "3S", "P"),
    ("vs_preempts.two_nt_overcall", "16-19", "AJ4.KJ3.AK52.K63", "2S", "2NT"),
]

WEAK_NOTRUMP = {"notrump.one_nt.range_min": 12, "notrump.one_nt.range_max": 14}
SOUND_MAJORS = "AQ854.KQ973.8.62"
ROWS += [
    ("competitive.vs_1nt_weak.system", "landy", SOUND_MAJORS, "1NT", "2C", WEAK_NOTRUMP),
    ("competitive.vs_1nt_weak.dbl", "4 major, longer minor", "AQ85.K3.AJ973.62", "1NT", "X", WEAK_NOTRUMP),
    *(
        (f"competitive.vs_1nt_weak.{box.lower()}", "majors", SOUND_MAJORS, "1NT", box, WEAK_NOTRUMP)
        for box in ("2C", "2D", "2H", "2NT")
    ),
    ("competitive.vs_1nt_weak.2s", "♠+minor", "AJ854.8.62.AQ973", "1NT", "2S", WEAK_NOTRUMP),
    (
        "competitive.vs_1nt_weak.other",
        "up to 15-17",
        SOUND_MAJORS,
        "1NT",
        "2C",
        {"competitive.vs_1nt_weak.system": "landy"},
    ),
    (
        "competitive.vs_1nt_strong.other",
        "16+",
        SOUND_MAJORS,
        "1NT",
        "2C",
        {"competitive.vs_1nt_weak.system": "landy"},
    ),
]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row[0]}={row[1]}")
def test_the_setting_changes_the_call(row):
    path, value, hand, auction, expected, also = (*row, {})[:6]
    assert call(bidder({**also, path: value}), hand, auction) == expected
    assert call(bidder(also), hand, auction) != expected
