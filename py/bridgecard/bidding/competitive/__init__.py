"""Bidding after the opponents open, and after they interfere with our opening of one of a suit."""

from ..language.rule import Chapter
from . import (
    forcing_pass,
    good_bad,
    jump_cue_bids,
    later_doubles,
    notrump_overcalls,
    over_doubles,
    over_notrump,
    over_strong_openings,
    overcalls,
    responses,
    second_round,
    takeout_doubles,
    two_suiters,
)

CHAPTERS: tuple[Chapter, ...] = (
    # They opened
    jump_cue_bids.jump_cue_bids,
    two_suiters.two_suiters,
    notrump_overcalls.notrump_overcalls,
    overcalls.overcalls,
    takeout_doubles.takeout_doubles,
    takeout_doubles.balancing_over_their_fit,
    over_notrump.over_notrump,
    over_strong_openings.over_strong_openings,
    # We opened
    responses.responses,
    over_doubles.over_doubles,
    second_round.opener_again,
    # Later
    two_suiters.has_said_it_all,
    good_bad.good_bad,
    forcing_pass.forcing_pass,
    later_doubles.maximal_doubles,
    later_doubles.card_showing_doubles,
    later_doubles.lead_directing_doubles,
    later_doubles.sos_redoubles,
)
