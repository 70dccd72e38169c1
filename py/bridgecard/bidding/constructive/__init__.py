"""Openings of one of a suit, and the auctions that follow while the opponents are silent."""

from ..language.rule import Chapter
from . import major_responses, minor_responses, openings, rebids, responder_rebids, two_over_one

CHAPTERS: tuple[Chapter, ...] = (
    openings.openings,
    major_responses.major_responses,
    minor_responses.minor_responses,
    rebids.after_new_suit,
    rebids.after_notrump,
    two_over_one.opener_rebids,
    two_over_one.responder_rebids,
    responder_rebids.after_suit_response,
    responder_rebids.after_notrump_response,
)
