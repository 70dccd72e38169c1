"""Notrump openings and all that follows them."""

from ..language.rule import Chapter
from . import stayman

CHAPTERS: tuple[Chapter, ...] = (stayman.stayman,)
