"""Auctions as BBOalert writes them: two characters for each call by all four players."""

from functools import lru_cache
from typing import NamedTuple

from ..game import BIDS, DOUBLE, PASS, REDOUBLE, Auction, Call
from . import limits
from .model import Calls
from .patterns import Node, TooMuchWorkError, Work

TOKENS = {**{bid: str(bid)[:2] for bid in BIDS}, PASS: "--", DOUBLE: "Db", REDOUBLE: "Rd"}
CALLS = {token: call for call, token in TOKENS.items()}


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


class Fitted(NamedTuple):
    contexts: list[str]
    is_all: bool
    work: int


def fitted(pattern: Node) -> Fitted:
    """The auctions that a pattern fits, or the first of them if there are too many."""
    found: dict[str, None] = {}
    listing, checked = Work(), 0
    try:
        for context in listing.texts(pattern, _may_start):
            if context not in found and len(context) % 2 == 0:
                checking = Work()
                if checking.fits(pattern, context):
                    found[context] = None
                checked += checking.done
            if len(found) > limits.PATTERN_AUCTIONS or checked > limits.PATTERN_WORK:
                return Fitted(list(found), False, listing.done + checked)
    except TooMuchWorkError:
        return Fitted(list(found), False, listing.done + checked + limits.PATTERN_WORK)
    return Fitted(list(found), True, listing.done + checked)


def fits(pattern: Node, context: str, allowance: limits.Allowance | None = None) -> bool:
    work = Work()
    try:
        return work.fits(pattern, context)
    except TooMuchWorkError:
        return False
    finally:
        if allowance:
            allowance.spend(work.done)
