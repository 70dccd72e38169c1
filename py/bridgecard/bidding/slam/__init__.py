"""Slam bidding. These chapters follow the state of the auction, and get the calls that others leave open."""

from ..language.rule import Chapter
from . import asking, control_bids, controls_first, five_notrump, spiral, tries, western
from .tries import settling_for_game

__all__ = ["CHAPTERS", "FIRST_CHAPTERS", "settling_for_game"]

FIRST_CHAPTERS: tuple[Chapter, ...] = (
    asking.in_place_of_other_meanings,
    controls_first.controls_first,
    spiral.spiral,
    western.western_cue_bids,
)
"""Conventions that take a call away from another chapter."""

CHAPTERS: tuple[Chapter, ...] = (
    five_notrump.grand_slam_force,
    asking.asks,
    control_bids.control_bids,
    tries.natural_tries,
    five_notrump.pick_a_slam,
)
