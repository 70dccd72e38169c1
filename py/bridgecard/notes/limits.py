"""How much of a pair's notes we take. Each limit is far above what real systems need."""

from ..card import CardError

FILES = 500
"""Files of notes."""
ENTRIES = 10_000
"""Files of any kind in a folder or a zip."""
BYTES = 4 * 1024 * 1024
"""All the text: as given, as inflated from a zip, and after includes, pastes and aliases."""
ZIP_BYTES = 32 * 1024 * 1024
"""A zip as given, with its pictures and PDFs."""
TEXT_LINES = 100_000
"""Lines of text, after includes and pastes."""
LINE_LENGTH = 10_000
"""Characters in a line. A longer one is a fault."""
INCLUDES = 1000
INCLUDE_DEPTH = 10
PASTES = 2000
ALIASES = 1000
ALIAS_WORK = 100_000_000
"""Characters searched for aliases."""
AUCTION_LENGTH = 80
"""Calls in an auction, passes included."""
ROW_AUCTIONS = 2000
"""Auctions that one row stands for. Past this it is a fault, and the lowest are kept."""
CROWDED_LINES = 30_000
CROWDED_ROW_AUCTIONS = 100
"""The same once there are that many lines, so that a few wide rows do not get all the notes refused."""
LINES = 100_000
"""Lines, once every variable and class of call is spelled out."""
TRIED_CALLS = 800_000
"""Calls tried in spelling them out."""
PATTERNS = 1000
"""BBOalert records that fit too many auctions to list."""
PATTERN_LENGTH = 500
PATTERN_DEPTH = 10
"""Brackets within brackets."""
PATTERN_SPELLINGS = 2000
"""The auctions of a pattern are listed if it has no more spellings than this, legal or not."""
PATTERN_WORK = 5000
"""Steps to list one pattern, or to match it against one auction. Past this it does not match."""
ALL_PATTERN_WORK = 500_000
"""Steps to list all the patterns."""
MATCHING_WORK = 50_000
"""Steps to try all the open-ended patterns on one long auction. The robots pay this at every call."""


def too_much(limit: int, what: str) -> CardError:
    return CardError(f"The notes pass the limit of {limit:,} {what}.")


class Allowance:
    """A limit that is used up bit by bit."""

    def __init__(self, limit: int, what: str) -> None:
        self._limit, self._what, self._left = limit, what, limit

    def spend(self, amount: int = 1) -> None:
        self._left -= amount
        if self._left < 0:
            raise too_much(self._limit, self._what)
