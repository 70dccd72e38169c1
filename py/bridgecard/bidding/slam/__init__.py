"""slam"""

from ..language.rule import Chapter

CHAPTERS: tuple[Chapter, ...] = ()
