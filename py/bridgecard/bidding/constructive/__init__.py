"""constructive"""

from ..language.rule import Chapter

CHAPTERS: tuple[Chapter, ...] = ()
