"""The treatments of Wbridge5 and Black Queen that come before the slam zone."""

from ..language.rule import Chapter
from . import black_queen, wbridge5

CHAPTERS: tuple[Chapter, ...] = (
    wbridge5.major_raises,
    wbridge5.minor_transfers,
    black_queen.forcing_twos,
    black_queen.graded_raises,
)
