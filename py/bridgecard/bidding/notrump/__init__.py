"""Notrump openings and all that follows them.

Any rule for a natural 1NT or 2NT can put these systems on, with `then=responses, contested=interference`.
"""

from ..language.rule import Chapter
from . import openings, overcalls, slam_tries
from .interference import interference
from .responses import responses

CHAPTERS: tuple[Chapter, ...] = (openings.openings, overcalls.over_an_overcall, slam_tries.in_other_auctions)

__all__ = ["CHAPTERS", "interference", "responses"]
