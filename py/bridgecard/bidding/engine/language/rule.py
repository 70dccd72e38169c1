"""A rule: one record that chooses a call, explains it and tells the table what to infer."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import TYPE_CHECKING, Protocol, TypeVar

from bridgecard.game import Call, Strain
from bridgecard.notation.auctions import AuctionPattern

from .conditions import ANYTHING, Condition
from .parts import Part
from .settings import Convention

if TYPE_CHECKING:
    from ..inference.position import Position

_R = TypeVar("_R", bound="Rule")
Rules = Iterable["Rule"]
Chapter = Callable[["Position"], Rules]
"""Gives the rules for a position, the preferred ones first."""


class Force(Enum):
    """What a call asks of partner."""

    NONE = "none"
    SIGN_OFF = "sign-off"
    INVITE = "invite"
    TAKEOUT = "takeout"  # partner acts, unless a rule says when to pass: takeout doubles, pass-or-correct
    ROUND = "round"
    GAME = "game"


class Purpose(Enum):
    """What a call is for, where other rules or the engine act on that. None of them reads the text.

    Each value is the text of a rule that has no more to say.
    """

    TO_PLAY = "To play"
    NATURAL = "Natural"
    PENALTIES = "For penalties"  # our later doubles are for penalties too
    CUE_BID = "Cue bid"  # shows strength and no fit; partner does not answer it with another
    STANDS_FOR_A_SUIT = "Transfer"  # the auction goes on as if the suit that it shows had been bid
    LAST_RESORT = "No better call"  # an explanation leaves it out, if the call has another meaning
    NO_AGREEMENT = "No agreement"


class Priority(IntEnum):
    """Settles the order between chapters. Within one priority, rules keep the order they are written in."""

    FIRST = 0
    EARLY = 1
    NORMAL = 2
    LATE = 3
    LAST = 4


class Origin(Protocol):
    """A call of a pair's notes."""

    @property
    def id(self) -> str: ...

    @property
    def leaves_the_book(self) -> bool: ...


@dataclass(slots=True, init=False, eq=False)
class Rule:
    call: Call
    text: str
    purpose: Purpose | None
    shows: Condition
    force: Force
    artificial: bool
    convention: Convention | None
    agrees: Strain | None
    then: Chapter | None
    contested: Chapter | None
    priority: Priority
    unexpected: bool
    alert: bool | None
    """Set only by a pair's own agreement, which says for itself whether it is alerted."""
    origin: Origin | None
    """Where in a pair's notes it comes from, if it does. Its text is then the pair's own."""

    def __init__(
        self,
        call: Call | str,
        text: str | Purpose,
        shows: Condition = ANYTHING,
        force: Force | None = None,
        *,
        purpose: Purpose | None = None,
        artificial: bool = False,
        convention: Convention | None = None,
        agrees: Strain | None = None,
        then: Chapter | None = None,
        contested: Chapter | None = None,
        priority: Priority = Priority.NORMAL,
        unexpected: bool = False,
    ) -> None:
        """`text` says what the call is for; the engine adds the ranges and the force.

        purpose: the same for the robots. It may be given in place of the text.
        artificial: not an offer to play there. It forces for a round unless `force` says otherwise.
        agrees: sets trumps.
        then: partner's answers, if the next player passes or doubles; `contested`: if that player bids.
        unexpected: natural, but to be alerted.
        """
        self.call = _parsed(call) if isinstance(call, str) else call
        self.text, self.purpose = (text, purpose) if isinstance(text, str) else (text.value, text)
        self.shows = shows
        self.force = force or (Force.ROUND if artificial and self.call.level else Force.NONE)
        self.convention = convention.whole if isinstance(convention, Part) else convention
        self.artificial, self.agrees = artificial, agrees
        self.then, self.contested, self.priority, self.unexpected = then, contested, priority, unexpected
        self.alert = self.origin = None

    def only_with(self: _R, condition: Condition) -> _R:
        """The same call and meaning, for fewer hands."""
        narrower = copy(self)
        narrower.shows = self.shows & condition
        return narrower


_CALLS: dict[str, Call] = {}


def _parsed(text: str) -> Call:
    return _CALLS.get(text) or _CALLS.setdefault(text, Call.parse(text))


def after(*sequences: str) -> Callable[[Chapter], Chapter]:
    """Opens a chapter only after one of these sequences, such as `1NT (2x) 2NT`: see `AuctionPattern`."""
    matches = AuctionPattern(*sequences).matches

    def decorate(chapter: Chapter) -> Chapter:
        return lambda at: chapter(at) if matches(at.sequence) else ()

    return decorate
