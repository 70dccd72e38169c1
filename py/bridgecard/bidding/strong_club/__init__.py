"""strong_club"""

from ..language.rule import Chapter

CHAPTERS: tuple[Chapter, ...] = ()
