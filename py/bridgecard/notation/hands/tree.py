"""What a description of a hand says, as immutable values."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Literal, NamedTuple

from ...game import Call, Strain
from ..ranges import Range


class Which(StrEnum):
    """A suit that the words alone do not name."""

    BID = auto()
    SUIT = auto()  # "a good suit": the one bid, or any if none was
    ANY = auto()
    MAJOR = auto()
    MINOR = auto()
    THE_MAJOR = auto()  # M: the auction's major, or either if it has none
    THE_MINOR = auto()
    OTHER_MAJOR = auto()
    OTHER_MINOR = auto()
    OTHER = auto()  # this and the next two: than the suit named before, or else the one bid
    HIGHER = auto()
    LOWER = auto()
    PARTNERS = auto()
    THEIRS = auto()
    TRUMPS = auto()  # the agreed suit, or else partner's
    OWN = auto()  # this and the next: the first and second suits that the caller has shown
    OWN_SECOND = auto()
    LOW_SIDE = auto()  # this and the next two: of the suits that are neither his own nor trumps
    MIDDLE_SIDE = auto()
    HIGH_SIDE = auto()
    FOURTH = auto()
    NEXT = auto()  # above the one bid
    LOWEST_UNBID = auto()
    NEXT_UNBID = auto()
    X = auto()  # this and the next two: variables of system notes
    Y = auto()
    Z = auto()


Suit = Strain | Which
Time = tuple[int, bool, bool]
"""The seat of the opening bid, whether we are vulnerable, and whether they are."""
QUALITIES = ("good", "solid", "semi_solid", "bad")
"""The features that describe a long suit."""


class Aim(StrEnum):
    SIGN_OFF = auto()
    NON_FORCING = auto()
    SEMI_FORCING = auto()
    INVITATIONAL = auto()
    INVITATIONAL_OR_BETTER = auto()
    FORCING = auto()
    GAME_FORCING = auto()
    SLAM_TRY = auto()
    TRANSFER = auto()
    PUPPET = auto()
    RELAY = auto()
    ASK = auto()
    KEY_CARD_ASK = auto()
    CONTROL_BID = auto()
    SETS_TRUMPS = auto()
    PASS_OR_CORRECT = auto()
    CHOICE_OF_GAMES = auto()
    PREEMPT = auto()
    COMPETITIVE = auto()
    TAKEOUT = auto()
    PENALTY = auto()
    NATURAL = auto()
    ARTIFICIAL = auto()
    SYSTEM_ON = auto()
    FORCED = auto()  # a forced reply, or completing a transfer: any hand
    SPLINTER = auto()
    RAISE = auto()
    QUANTITATIVE = auto()
    WAITING = auto()
    ACCEPTS = auto()
    DECLINES = auto()
    ANY_SHAPE = auto()
    FIRST_CHOICE = auto()
    LAST_RESORT = auto()
    NOT_A_JUMP = auto()  # the line holds only where its call is the cheapest in that strain
    OPPOSITE_SUPPORT = auto()  # and only where partner has shown three cards in the suit bid
    AS_AFTER_NOTRUMP = auto()  # this and the next three: the auction goes on as that one does
    AS_AFTER_A_STRONG_RELAY = auto()
    AS_AFTER_A_CUE_BID_RAISE = auto()
    AS_AFTER_A_TAKEOUT_DOUBLE = auto()
    AS_OVER_AN_ARTIFICIAL_RAISE = auto()


Force = Literal["no", "invite", "round", "game"]
# The first that is said decides: "NF INV" invites, and "forcing INV" forces.
_FORCES: dict[Aim, Force] = {
    Aim.GAME_FORCING: "game",
    Aim.FORCING: "round",
    Aim.INVITATIONAL_OR_BETTER: "round",
    Aim.INVITATIONAL: "invite",
    Aim.QUANTITATIVE: "invite",
    Aim.SIGN_OFF: "no",
    Aim.NON_FORCING: "no",
    Aim.SEMI_FORCING: "no",
    Aim.PASS_OR_CORRECT: "no",
}


@dataclass(frozen=True)
class Count:
    what: str
    """A key of `counts` in spec/vocabulary/hands.toml, such as "points"."""
    range: Range


@dataclass(frozen=True)
class Length:
    suit: Suit
    cards: Range | None = None
    """None where the suit is only named."""
    is_assumed: bool = field(default=False, compare=False)
    """For "support" with no figure, which is three cards or more."""


@dataclass(frozen=True)
class TwoSuits:
    """At least these lengths, either way round."""

    suits: tuple[Suit, Suit] = (Which.ANY, Which.OTHER)
    cards: tuple[int, int] | None = None


@dataclass(frozen=True)
class Shape:
    groups: tuple[tuple[int, ...], ...]
    """Lengths from spades down, in any order within a group: (43)51 is ((4, 3), (5,), (1,))."""


@dataclass(frozen=True)
class Kind:
    name: str
    """A key of `kinds`, such as "balanced"."""


@dataclass(frozen=True)
class Feature:
    name: str
    """A key of `features`, such as "stopper"."""
    suit: Suit


@dataclass(frozen=True)
class InSuit:
    """Points in one suit, or how many of its `top` cards are held."""

    suit: Suit
    range: Range
    top: int | None = None


@dataclass(frozen=True)
class Cards:
    """A holding such as KQxx, or one with higher honours."""

    suit: Suit
    honours: str
    """From AKQJT, and H for any of the top three."""
    cards: Range


@dataclass(frozen=True)
class Holds:
    """These very cards, as an order for deals names them."""

    suit: Strain
    ranks: str
    small: int | None = None
    """With a number, the suit has that many more cards, all below the ten."""


@dataclass(frozen=True)
class SoMany:
    """How many of the suits, the majors or the minors have such a length."""

    times: Range
    among: Which
    cards: Range
    feature: str | None = None
    """What each must have too: a key of `features`."""


@dataclass(frozen=True)
class Fit:
    """Of two hands together: these lengths, either way round."""

    suit: Suit
    cards: tuple[int, int]


@dataclass(frozen=True)
class Longer:
    suit: Suit
    than: Suit
    or_equal: bool = False


@dataclass(frozen=True)
class Together:
    suits: tuple[Suit, Suit]
    cards: Range


@dataclass(frozen=True)
class PassedHand:
    """The description holds only for a passed hand, or only for an unpassed one."""

    passed: bool


@dataclass(frozen=True)
class Occasion:
    """The words beside it hold only at these times."""

    times: frozenset[Time]
    text: str = field(default="", compare=False)
    leads: bool = field(default=False, compare=False)
    """It stands before several clauses, as "Vulnerable:" does."""
    is_aside: bool = field(default=False, compare=False)
    """In brackets, where it only varies the line."""


@dataclass(frozen=True)
class Strength:
    name: str
    """A key of `strengths`, such as "minimum"."""


@dataclass(frozen=True)
class Enough:
    """A matter of judgement, opposite what partner has shown: "enough for game in ♥"."""

    name: str
    """A key of `enough` in spec/vocabulary/notes.toml, such as "for_game"."""
    suit: Suit | None = None


@dataclass(frozen=True)
class Purpose:
    aim: Aim
    objects: tuple[Call | Suit, ...] = ()
    """What it transfers or invites to, or asks in."""
    about: Node | None = None
    """What the answer "yes" would show."""


@dataclass(frozen=True)
class Named:
    id: str
    """Of a convention in spec/conventions.toml."""


@dataclass(frozen=True)
class Unread:
    """It stays in the tree, because "5+♠ or lovely" does not promise spades."""

    text: str
    reason: str = ""


@dataclass(frozen=True)
class Aside(Unread):
    """Words about a later call, another auction or another page."""

    reason: str = "it is not about this call"


@dataclass(frozen=True)
class AllOf:
    parts: tuple[Node, ...]


@dataclass(frozen=True)
class OneOf:
    parts: tuple[Node, ...]


@dataclass(frozen=True)
class Denied:
    part: Node


@dataclass(frozen=True)
class Hedged:
    part: Node
    usual: bool
    """True for "usually", false for "may have"."""


Held = (
    Count
    | Length
    | TwoSuits
    | Shape
    | Kind
    | Feature
    | InSuit
    | Cards
    | Holds
    | SoMany
    | Fit
    | Longer
    | Together
)
Term = Held | Enough | Strength | Purpose | Named | PassedHand | Occasion | Unread
Node = Term | AllOf | OneOf | Denied | Hedged


class Description(NamedTuple):
    tree: Node
    explanation: str = ""
    """What the table is told, where the words give it apart from the hand: `"A good raise": 3+♠, 10-12`."""

    @property
    def unread(self) -> tuple[str, ...]:
        """The stretches that were not understood, as typed."""
        return tuple(dict.fromkeys(term.text for term in terms(self.tree) if isinstance(term, Unread)))

    @property
    def aims(self) -> frozenset[Aim]:
        """What the call is for, whichever alternative is held."""
        return _aims(self.tree)

    @property
    def conventions(self) -> tuple[str, ...]:
        """The ids of those that the call is said to be."""
        return tuple(dict.fromkeys(part.id for part in conjuncts(self.tree) if isinstance(part, Named)))

    @property
    def passed_hand(self) -> bool | None:
        """Whether the caller must have passed; None if the words do not say."""
        return next((part.passed for part in conjuncts(self.tree) if isinstance(part, PassedHand)), None)

    @property
    def force(self) -> Force | None:
        """How far the words themselves say that the call forces."""
        return _force(self.tree)

    def on(self, seat: int, vulnerable: bool, they_are_vulnerable: bool) -> Description | None:
        """The words for this seat of the opening bid and this vulnerability; None if there are none."""
        *common, cases = conjuncts(self.tree) or (self.tree,)
        for case in alternatives(cases):
            *own, last = conjuncts(case) or (case,)
            if not isinstance(last, Occasion):
                return self
            if (seat, vulnerable, they_are_vulnerable) in last.times:
                return self._replace(tree=all_of(*common, *own))
        return None


def all_of(*parts: Node) -> Node:
    flat = tuple(each for part in parts for each in conjuncts(part))
    return flat[0] if len(flat) == 1 else AllOf(flat)


def one_of(*parts: Node) -> Node:
    flat = tuple(each for part in parts for each in alternatives(part))
    return flat[0] if len(flat) == 1 else OneOf(flat)


def conjuncts(node: Node) -> tuple[Node, ...]:
    return node.parts if isinstance(node, AllOf) else (node,)


def alternatives(node: Node) -> tuple[Node, ...]:
    return node.parts if isinstance(node, OneOf) else (node,)


def terms(node: Node) -> Iterator[Term]:
    """Every term in the order of the text, denied or not."""
    if isinstance(node, AllOf | OneOf):
        for part in node.parts:
            yield from terms(part)
    elif isinstance(node, Denied | Hedged):
        yield from terms(node.part)
    else:
        yield node


def states_points(node: Node) -> bool:
    """Whether every alternative has its points in figures."""
    match node:
        case AllOf(parts):
            return any(map(states_points, parts))
        case OneOf(parts):
            return all(map(states_points, parts))
        case Hedged(part, True):
            return states_points(part)
    return isinstance(node, Count) and node.what == "points"


def _force(node: Node) -> Force | None:
    match node:
        case Purpose(aim):
            return _FORCES.get(aim)
        case AllOf(parts):
            said = set(map(_force, parts))
            return next((force for force in _FORCES.values() if force in said), None)
        case OneOf(parts):
            said = set(map(_force, parts))
            if len(said) == 1:
                return said.pop()
            return "round" if "game" in said and None not in said else None
        case Hedged(part, True):
            return _force(part)
    return None


def _aims(node: Node) -> frozenset[Aim]:
    match node:
        case Purpose(aim):
            return frozenset({aim})
        case AllOf(parts):
            return frozenset().union(*map(_aims, parts))
        case OneOf(parts) if parts:
            return frozenset.intersection(*map(_aims, parts))
        case Hedged(part, True):
            return _aims(part)
    return frozenset()
