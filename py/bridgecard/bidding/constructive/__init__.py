"""Openings of one of a suit, and the auctions that follow while the opponents are silent."""

from ..language.rule import Chapter
from . import (
    after_2nt_rebid,
    bergen,
    checkback,
    drury,
    game_tries,
    gazzilli,
    ingberman,
    jacoby_2nt,
    jump_shifts,
    major_responses,
    minor_responses,
    opener_third_bids,
    openings,
    rebids,
    responder_rebids,
    reverse_flannery,
    splinters,
    transfer_walsh,
    two_over_one,
)

CHAPTERS: tuple[Chapter, ...] = (
    openings.openings,
    # Responses
    splinters.by_responder,
    drury.drury,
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
    rebids.after_new_suit,
    rebids.after_notrump,
    rebids.after_minor_raise,
    two_over_one.opener_rebids,
    # Responder's rebid
    checkback.enquiries,
    after_2nt_rebid.enquiries,
    ingberman.ingberman,
    gazzilli.impossible_spades,
    two_over_one.responder_rebids,
    responder_rebids.after_suit_response,
    responder_rebids.after_notrump_response,
    opener_third_bids.over_a_force,
)
