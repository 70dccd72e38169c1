"""The positions that auctions between two cards lead to. Reading a call is slow, so the latest are kept."""

from functools import lru_cache

from bridgecard.game import Auction, Call, Scoring, Seat, Vulnerability

from .book import BOOK
from .engine.inference.position import Position
from .engine.language.settings import Agreements
from .engine.reading import position_after

_Start = tuple[bool, bool, bool, Scoring]
"""Whether we dealt; then the dealer's vulnerability, the other side's, and the scoring as he sees it."""


class Positions:
    def __init__(self, ours: Agreements, theirs: Agreements, scoring: Scoring, kept: int) -> None:
        self._ours, self._theirs, self._scoring = ours, theirs, scoring
        self._position = lru_cache(kept)(self._follow)

    def after(self, calls: tuple[Call, ...], dealer: Seat, vul: Vulnerability, we_dealt: bool) -> Position:
        start = (
            we_dealt or self._ours is self._theirs,
            vul.includes(dealer),
            vul.includes(dealer.lho),
            self._scoring.seen_by(dealer.side),
        )
        # A very long auction is followed in stages, to keep the recursion shallow.
        for made in range(40, len(calls), 40):
            self._position(start, calls[:made])
        return self._position(start, calls)

    def _follow(self, start: _Start, calls: tuple[Call, ...]) -> Position:
        if calls:
            return position_after(self._position(start, calls[:-1]), calls[-1])
        we_dealt, vulnerable, they_are_vulnerable, scoring = start
        cards = (self._ours, self._theirs) if we_dealt else (self._theirs, self._ours)
        return Position(BOOK, Auction(), *cards, vulnerable, they_are_vulnerable, scoring)
