"""The auction and its laws."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from .call import BIDS, DOUBLE, PASS, REDOUBLE, Call
from .contract import Contract
from .errors import IllegalCallError
from .seat import Seat


@dataclass(frozen=True, slots=True)
class Auction:
    """Every call from the dealer on. Build one with `parse`, `of` or `after`, which check the laws."""

    dealer: Seat = Seat.NORTH
    calls: tuple[Call, ...] = ()

    @classmethod
    def of(cls, calls: Iterable[Call], dealer: Seat = Seat.NORTH) -> Auction:
        auction = cls(dealer)
        for call in calls:
            auction = auction.after(call)
        return auction

    @classmethod
    def parse(cls, text: str, dealer: Seat = Seat.NORTH) -> Auction:
        """Read `1S P 2S`. Commas or dashes may part the calls, brackets are ignored, AP passes it out."""
        auction = cls(dealer)
        typed = re.sub(r"(?i)\ball\s+pass\b", "AP", re.sub(r"(?<=[1-7]) (?=\D)", "", str(text)))
        for word in re.findall(r"[^\s,;()\-–—]+", typed):
            if word.upper() == "AP":
                while not auction.is_over:
                    auction = auction.after(PASS)
            else:
                auction = auction.after(Call.parse(word))
        return auction

    def after(self, call: Call) -> Auction:
        fault = self.fault(call)
        if fault:
            raise IllegalCallError(
                f"Call {len(self.calls) + 1}, {call.symbol} by {self.turn.word}, is illegal: {fault}."
            )
        return Auction(self.dealer, (*self.calls, call))

    def fault(self, call: Call) -> str | None:
        """Why the laws forbid this call now, or None when they allow it."""
        if self.is_over:
            return "the auction is already over"
        if call == PASS:
            return None
        if call.is_bid:
            last = self.last_bid
            return f"it is not higher than {last.symbol}" if last and call <= last else None
        theirs = self._their_standing_call()
        if call == DOUBLE:
            return None if theirs.is_bid else "only an opponent's undoubled bid can be doubled"
        return None if theirs == DOUBLE else "only an opponent's double can be redoubled"

    def _their_standing_call(self) -> Call:
        for back, call in enumerate(reversed(self.calls)):
            if call != PASS:
                return PASS if back % 2 else call
        return PASS

    def legal_calls(self) -> tuple[Call, ...]:
        if self.is_over:
            return ()
        last, theirs = self.last_bid, self._their_standing_call()
        extra = (DOUBLE,) if theirs.is_bid else (REDOUBLE,) if theirs == DOUBLE else ()
        return (PASS, *extra, *BIDS[last.rank + 1 if last else 0 :])

    def seat_of(self, index: int) -> Seat:
        return self.dealer.after(index)

    @property
    def turn(self) -> Seat:
        return self.seat_of(len(self.calls))

    @property
    def last_bid(self) -> Call | None:
        return next((call for call in reversed(self.calls) if call.level > 0), None)

    @property
    def is_over(self) -> bool:
        return len(self.calls) >= 4 and self.calls[-3:] == (PASS, PASS, PASS)

    @property
    def contract(self) -> Contract | None:
        """The contract if everyone passes from here; None while nobody has bid."""
        last = self.last_bid
        if last is None:
            return None
        index = self.calls.index(last)
        since = self.calls[index:]
        first = next(
            at
            for at in range(index % 2, index + 1, 2)
            if self.calls[at].is_bid and self.calls[at].strain == last.strain
        )
        return Contract(last.level, last.strain, self.seat_of(first), (DOUBLE in since) + (REDOUBLE in since))

    def __str__(self) -> str:
        return " ".join(map(str, self.calls))
