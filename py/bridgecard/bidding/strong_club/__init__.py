"""Precision and Polish Club: the forcing 1♣, and the openings that it displaces."""

from ..language.rule import Chapter
from . import diamonds, polish, precision, two_clubs

CHAPTERS: tuple[Chapter, ...] = (
    diamonds.two_diamonds,
    two_clubs.opening,
    precision.opening,
    polish.opening,
    diamonds.one_diamond,
    diamonds.forced_responses,
    polish.over_a_major,
)
