"""Auctions as BBOalert writes them: two characters for each call by all four players."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from ..game import BIDS, DOUBLE, PASS, REDOUBLE, Auction
from . import limits
from .model import Calls
from .patterns import Node, TooMuchWorkError, Work, spellings

TOKENS = {**{bid: str(bid)[:2] for bid in BIDS}, PASS: "--", DOUBLE: "Db", REDOUBLE: "Rd"}
CALLS = {token: call for call, token in TOKENS.items()}
_LONG_AUCTION = "--".join(TOKENS[bid] for bid in BIDS[:24:2])


def context_of(calls: Calls) -> str:
    return "".join(TOKENS[call] for call in calls)


@lru_cache(maxsize=8192)
def calls_of(context: str) -> Calls | None:
    """None unless it is a legal auction."""
    if not context:
        return ()
    call = CALLS.get(context[-2:])
    before = calls_of(context[:-2]) if call and len(context) <= limits.AUCTION_LENGTH * 2 else None
    if call is None or before is None or Auction(calls=before).fault(call):
        return None
    return (*before, call)


@lru_cache(maxsize=8192)
def _may_start(context: str) -> bool:
    if len(context) % 2 == 0:
        return calls_of(context) is not None
    return context[-1] in "-DR1234567" and calls_of(context[:-1]) is not None


def listed(pattern: Node, allowance: limits.Allowance) -> list[str] | None:
    """The auctions that a pattern fits. None if there are too many."""
    if spellings(pattern) > limits.PATTERN_SPELLINGS:
        return None
    work = Work()
    try:
        return list(dict.fromkeys(_fitting(pattern, work)))
    except TooMuchWorkError:
        return None
    finally:
        allowance.spend(work.done)


def weigh(pattern: Node, allowance: limits.Allowance) -> None:
    """Counts what a pattern that cannot be listed will cost after every auction, by trying a long one."""
    fits(pattern, _LONG_AUCTION, allowance)


def example(pattern: Node, will_do: Callable[[str], bool], allowance: limits.Allowance) -> str | None:
    """A short auction that a pattern fits, if one is soon found."""
    work = Work()
    try:
        return next(filter(will_do, _fitting(pattern, work)), None)
    except TooMuchWorkError:
        return None
    finally:
        allowance.spend(work.done)


def _fitting(pattern: Node, work: Work) -> Iterator[str]:
    return (
        each for each in work.texts(pattern, _may_start) if len(each) % 2 == 0 and work.fits(pattern, each)
    )


def fits(pattern: Node, context: str, allowance: limits.Allowance | None = None) -> bool:
    work = Work()
    try:
        return work.fits(pattern, context)
    except TooMuchWorkError:
        return False
    finally:
        if allowance:
            allowance.spend(work.done)
