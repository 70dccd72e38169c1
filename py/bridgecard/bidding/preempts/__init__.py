"""Openings from the two level up, strong and weak, and all that follows them."""

from ..language.rule import Chapter
from . import high, raises, strong_two_clubs, weak_twos

CHAPTERS: tuple[Chapter, ...] = (
    strong_two_clubs.opening,
    high.openings,
    weak_twos.openings,
    raises.has_said_it_all,
)
