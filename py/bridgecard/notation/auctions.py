"""Patterns of auctions, written as in a bridge book: `1NT (2x) 2NT`.

Case counts here, since `M` is not `m` and `x` is not `X`, so a pattern has one strict spelling.
"""

import re
from functools import cache, cached_property
from typing import NamedTuple

from ..game import BIDS, DOUBLE, PASS, REDOUBLE, STRAINS, Call, NotationError
from ..game.errors import quoted

_ANY_NUMBER = "..."
_LEVELS = {str(level): (level,) for level in range(1, 8)} | {"n": tuple(range(1, 8))}
_STRAINS = {str(strain): (strain,) for strain in STRAINS} | {
    "m": STRAINS[:2], "M": STRAINS[2:4], "x": STRAINS[:4], "z": STRAINS
}  # fmt: skip
_NAMED = {str(call): (call,) for call in (PASS, DOUBLE, REDOUBLE)} | {"*": (PASS, DOUBLE, REDOUBLE, *BIDS)}


class _Turn(NamedTuple):
    calls: tuple[Call, ...]
    """From the lowest up."""
    theirs: bool
    optional: bool


class AuctionPattern:
    """Any of these sequences. Raises NotationError for one that is mistyped or cannot be bid.

    The opponents' calls are in brackets and their passes are left out, as are all passes before the opening:
    `1NT (2H) 2NT`. `x` is any suit, `M` a major, `m` a minor, `z` any strain, `n` any level, `*` any call.
    `1C|1D` is either, `(X)?` may be absent, and `...` is any number of calls.
    """

    def __init__(self, *sequences: str) -> None:
        self.sequences = sequences
        for sequence in sequences:
            try:
                _check(sequence.split())
            except NotationError as error:
                raise NotationError(f"In the auction pattern {quoted(sequence)}, {error}") from None

    def matches(self, sequence: str) -> bool:
        """`sequence` is an auction in the same notation, with a space after each call."""
        return self._compiled.fullmatch(sequence) is not None

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        # At first use, so that importing the rules compiles nothing.
        return re.compile("|".join("".join(map(_regex, each.split())) for each in self.sequences))


def _check(written: list[str]) -> None:
    highest, before, opened = PASS, None, False
    for word in written:
        turn = None if word == _ANY_NUMBER else _turn(word)
        if turn and not turn.optional:
            possible = [call for call in turn.calls if call > highest or (opened and not call.is_bid)]
            if not possible:
                reason = f"is not higher than {highest}" if opened else "cannot come before the opening bid"
                raise NotationError(f"{quoted(word)} {reason}.")
            if turn.theirs and before and before.theirs and not before.optional:
                raise NotationError(f"our call is missing before {quoted(word)}: write P for a pass.")
            highest = max(highest, possible[0])
        before, opened = turn, True


@cache
def _turn(word: str) -> _Turn:
    bare = word.removesuffix("?")
    theirs = bare.startswith("(") and bare.endswith(")")
    calls = {call for each in (bare[1:-1] if theirs else bare).split("|") for call in _calls(each, word)}
    if theirs and calls == {PASS}:
        raise NotationError("the opponents' passes must be left out.")
    return _Turn(tuple(sorted(calls)), theirs, bare != word)


def _calls(name: str, word: str) -> tuple[Call, ...]:
    if name in _NAMED:
        return _NAMED[name]
    if name[:1] not in _LEVELS or name[1:] not in _STRAINS:
        raise NotationError(
            f"{quoted(word)} is not a call: write such as 1C, 1NT, P, X, XX, 2M, 2m, 2x, 2z, nNT or *."
        )
    return tuple(Call(level, strain) for level in _LEVELS[name[0]] for strain in _STRAINS[name[1:]])


@cache
def _regex(word: str) -> str:
    if word == _ANY_NUMBER:
        return r"(?:\S+ )*"
    turn = _turn(word)
    calls = "[0-9A-Z]+" if len(turn.calls) == len(_NAMED["*"]) else f"(?:{'|'.join(map(str, turn.calls))})"
    return (rf"(?:\({calls}\) )" if turn.theirs else f"(?:{calls} )") + "?" * turn.optional
