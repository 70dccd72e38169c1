"""Bidding after the opponents open, and after they interfere with our opening of one of a suit."""

from ..language.rule import Chapter
from . import notrump_overcalls, over_doubles, overcalls, responses, second_round, takeout_doubles

CHAPTERS: tuple[Chapter, ...] = (
    # They opened
    notrump_overcalls.notrump_overcalls,
    overcalls.overcalls,
    takeout_doubles.takeout_doubles,
    # We opened
    responses.responses,
    over_doubles.over_doubles,
    second_round.opener_again,
)
