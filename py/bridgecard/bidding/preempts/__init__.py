"""Openings from the two level up, strong and weak, and all that follows them."""

from ..language.rule import Chapter
from . import high, multi, raises, solid_suits, strong_two_clubs, two_bids

CHAPTERS: tuple[Chapter, ...] = (
    strong_two_clubs.opening,
    solid_suits.openings,
    high.openings,
    two_bids.openings,
    multi.opener_again,
    raises.has_said_it_all,
)
