"""The order in which the robots try their rules. `Book` says what each part of it means."""

from .conventions.competitive import (
    forcing_pass,
    good_bad,
    jump_cue_bids,
    later_doubles,
    notrump_overcalls,
    opener_second_turn,
    over_doubles,
    over_notrump,
    over_overcalls,
    over_strong_openings,
    overcalls,
    responder_rebids as contested_rebids,
    takeout_doubles,
    two_suiters,
)
from .conventions.constructive import (
    after_2nt_rebid,
    bart,
    bergen,
    checkback,
    choice_of_games,
    game_tries,
    gazzilli,
    ingberman,
    invitations,
    jacoby_2nt,
    jump_shifts,
    major_responses,
    minor_responses,
    opener_rebids,
    opener_third_bids,
    openings,
    responder_rebids,
    responder_third_bids,
    reverse_flannery,
    splinters,
    stoppers,
    transfer_walsh,
    two_over_one,
)
from .conventions.constructive.natural_style import naturally
from .conventions.notrump import (
    advances as notrump_advances,
    openings as notrump_openings,
    slam_tries,
    transfers,
)
from .conventions.preempts import high_preempts, multi, raises as preempt_raises, solid_suits, two_bids
from .conventions.rubber import with_part_scores
from .conventions.slam import (
    asking,
    control_bids,
    controls_first,
    five_level,
    five_notrump,
    game_or_slam,
    natural_tries,
    spiral,
    western,
)
from .conventions.stock_systems import black_queen, wbridge5
from .conventions.strong_club import natural_two_clubs, polish, precision, precision_diamonds
from .engine.book import Book, answers, under_the_captain
from .engine.language.rule import Chapter
from .judgement import judge, may_borrow, natural_rules
from .noted.rules import with_system_notes
from .written import shelf as written

# Declares their conventions, some of which are parts of those above.
written.files()

# Slam conventions that take a call away from any other chapter, even from an answer that partner asked for.
_OVERRIDING: tuple[Chapter, ...] = (
    under_the_captain(asking.in_place_of_other_meanings),
    under_the_captain(controls_first.controls_first),
    spiral.spiral,
    western.western_cue_bids,
)

_SYSTEM: tuple[Chapter, ...] = (
    *_OVERRIDING,
    # One system's own treatments
    wbridge5.major_raises,
    wbridge5.minor_transfers,
    black_queen.forcing_twos,
    black_queen.graded_raises,
    # Conventions in files that come before any other call
    written.first_choices,
    written.defences_to_the_multi,
    # What partner's last call asked for
    answers,
    # Strong clubs
    precision_diamonds.two_diamonds,
    natural_two_clubs.opening,
    precision.opening,
    polish.opening,
    precision_diamonds.one_diamond,
    precision_diamonds.forced_responses,
    polish.over_a_major,
    # Notrump
    notrump_openings.openings,
    notrump_advances.over_an_overcall,
    slam_tries.in_other_auctions,
    # Openings from the two level up
    two_bids.artificial_two_clubs,
    solid_suits.openings,
    high_preempts.openings,
    written.two_bids,
    two_bids.openings,
    multi.opener_again,
    preempt_raises.has_said_it_all,
    # One of a suit
    openings.openings,
    # Responses
    splinters.by_responder,
    naturally("1x")(written.raises),
    bergen.flat_raise,
    jacoby_2nt.jacoby_2nt,
    bergen.bergen_raises,
    splinters.mini_splinters,
    reverse_flannery.reverse_flannery,
    jump_shifts.preempts,
    jump_shifts.jump_shifts,
    transfer_walsh.transfers,
    major_responses.major_responses,
    minor_responses.minor_responses,
    # Opener's rebid
    splinters.by_opener,
    transfer_walsh.acceptance,
    gazzilli.gazzilli,
    game_tries.game_tries,
    opener_rebids.after_new_suit,
    opener_rebids.after_notrump,
    opener_rebids.after_a_jump_in_notrump,
    opener_rebids.after_minor_raise,
    opener_rebids.after_a_weak_jump_raise,
    two_over_one.opener_rebids,
    # Responder's rebid
    checkback.enquiries,
    after_2nt_rebid.enquiries,
    ingberman.ingberman,
    gazzilli.impossible_spades,
    bart.bart,
    two_over_one.responder_rebids,
    two_over_one.over_a_preference,
    responder_rebids.after_suit_response,
    responder_rebids.after_notrump_response,
    responder_rebids.after_a_jump_to_3nt,
    opener_third_bids.over_a_force,
    opener_third_bids.over_a_weak_rebid,
    opener_third_bids.over_a_second_suit,
    responder_third_bids.over_a_minimum,
    responder_third_bids.over_a_preference,
    invitations.answers,
    stoppers.for_notrump,
    stoppers.over_a_cue_bid,
    choice_of_games.choice_of_games,
    choice_of_games.back_to_the_major,
    # They opened
    jump_cue_bids.jump_cue_bids,
    two_suiters.two_suiters,
    notrump_overcalls.notrump_overcalls,
    overcalls.overcalls,
    takeout_doubles.takeout_doubles,
    takeout_doubles.balancing_over_their_fit,
    over_notrump.over_notrump,
    over_notrump.over_an_artificial_response,
    over_strong_openings.over_strong_openings,
    # We opened, and they came in
    over_overcalls.responses,
    over_doubles.over_doubles,
    opener_second_turn.opener_again,
    contested_rebids.after_a_negative_double,
    # Later in competition
    two_suiters.has_said_it_all,
    takeout_doubles.doubler_alone,
    good_bad.good_bad,
    forcing_pass.forcing_pass,
    later_doubles.maximal_doubles,
    later_doubles.card_showing_doubles,
    later_doubles.lead_directing_doubles,
    later_doubles.sos_redoubles,
)

# These go by the hands that have been shown, not by the calls that showed them, so they suit any system.
_BY_WHAT_WAS_SHOWN: tuple[Chapter, ...] = (
    slam_tries.in_other_auctions,
    preempt_raises.has_said_it_all,
    stoppers.for_notrump,
    stoppers.over_a_cue_bid,
    choice_of_games.choice_of_games,
    choice_of_games.back_to_the_major,
    forcing_pass.forcing_pass,
    later_doubles.sos_redoubles,
)

_SLAM: tuple[Chapter, ...] = (
    transfers.leap_to_four_diamonds,
    splinters.in_other_auctions,
    five_notrump.grand_slam_force,
    asking.asks,
    control_bids.control_bids,
    natural_tries.natural_tries,
    five_notrump.pick_a_slam,
    five_level.five_level_tries,
    five_level.openings,
)

_SLAM_TRIES = tuple(map(under_the_captain, _SLAM))

_AT_LOVE_SCORE = Book(
    own=lambda at, built_in: (),
    layers=(_SYSTEM, _SLAM_TRIES),
    is_off_the_book=lambda at: False,
    layers_off_the_book=((*_OVERRIDING, answers, *_BY_WHAT_WAS_SHOWN), _SLAM_TRIES),
    afterthought=game_or_slam.second_thoughts,
    natural=natural_rules,
    may_borrow=may_borrow,
    judge=judge,
)

BOOK = with_part_scores(with_system_notes(_AT_LOVE_SCORE))
