"""Turns a description of a hand, as notation reads it, into a condition."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import accumulate, product

from bridgecard.game import MAJORS, MINORS, SUITS, Call, Strain
from bridgecard.notation.hands import tree
from bridgecard.notation.hands.tree import Description, Node, Suit, Which
from bridgecard.notation.ranges import Range

from . import measures
from .cells import Shape
from .conditions import NO_LIMIT, All, Condition, Either, Within
from .measures import cards_are, length, longest_suit, second_suit
from .scale import Scale, points_for

__all__ = ["Scale", "Suits", "condition_of", "suits_of"]

Suits = Mapping[Which, Strain]
"""What the auction settles: BID, PARTNERS, THEIRS, TRUMPS and the variables."""

_A_SUIT = Range(4, None)
_COUNTS = {
    "points": measures.hcp,
    "aces": measures.aces,
    "kings": measures.kings,
    "controls": measures.controls,
    "losers": measures.losers,
    "playing_tricks": measures.playing_tricks,
    "quick_tricks": measures.quick_tricks,
}
_KINDS = {
    "balanced": measures.balanced,
    "semi_balanced": measures.semi_balanced,
    "unbalanced": ~measures.balanced,
    "one_suited": longest_suit(6) & second_suit(0, 3),
    "three_suited": measures.pattern(4, 4, 4, 1) | measures.pattern(5, 4, 4, 0),
}
_VARIABLES = {Which.THE_MAJOR: MAJORS, Which.THE_MINOR: MINORS}
_OTHERS = {Which.OTHER_MAJOR: Which.THE_MAJOR, Which.OTHER_MINOR: Which.THE_MINOR}
_LETTERS = {
    "#": Which.BID, "M": Which.THE_MAJOR, "m": Which.THE_MINOR, "oM": Which.OTHER_MAJOR, "om": Which.OTHER_MINOR,
    "X": Which.X, "Y": Which.Y, "Z": Which.Z,
}  # fmt: skip
_RELATIVE = (Which.OTHER, Which.HIGHER, Which.LOWER)


def condition_of(
    description: Description, suits: Suits | None = None, exact: bool = False, scale: Scale | None = None
) -> Condition | None:
    """What the words promise of the hand, or None if they promise nothing that can be tested.

    Terms that were not read, or that need more of the auction than `suits`, are left out in the way that
    promises less. With `exact`, any such term gives None. "Usually" is taken at its word.
    With a `scale`, words of strength give `usually` ranges to the alternatives that state no points.
    """
    return _condition(description.tree, suits or {}, exact, scale)


def suits_of(call: Call, variables: Mapping[str, Strain]) -> Suits:
    """From the call and its variables in system notes. The caller may add PARTNERS, THEIRS and TRUMPS."""
    suits = {_LETTERS[name]: suit for name, suit in variables.items() if name in _LETTERS and suit in SUITS}
    if call.strain in SUITS:
        suits.setdefault(Which.BID, call.strain)
    return suits


def _condition(node: Node, suits: Suits, exact: bool, scale: Scale | None) -> Condition | None:
    match node:
        case tree.OneOf(parts):
            return _either([_condition(part, suits, exact, scale) for part in parts])
        case tree.Denied(part):
            denied = _condition(part, suits, True, None)
            return None if denied is None else _opposite(denied)
        case tree.Hedged(part, usual):
            return _condition(part, suits, exact, scale) if usual else None
    parts = tree.conjuncts(node)
    if _states_points(node):
        scale = None
    held = _either([_all(parts, each, exact, scale) for each in _settlings(parts, suits)])
    said = [part.name for part in parts if isinstance(part, tree.Strength)]
    said += [part.aim for part in parts if isinstance(part, tree.Purpose)]
    if scale is None or (exact and held is None) or not (ends := points_for(said, scale)):
        return held
    expected = measures.kept_to(measures.hcp(*ends))
    return expected if held is None else held & expected


def _states_points(node: Node) -> bool:
    match node:
        case tree.AllOf(parts):
            return any(map(_states_points, parts))
        case tree.OneOf(parts):
            return all(map(_states_points, parts))
        case tree.Hedged(part, True):
            return _states_points(part)
    return isinstance(node, tree.Count) and node.what == "points"


def _opposite(condition: Condition) -> Condition:
    """As a player would say it: "at most 3 hearts, at most 3 spades"."""
    if isinstance(condition, Either):
        return All(*map(_opposite, condition.each))
    if isinstance(condition, All) and len(condition.each) == 1:
        return _opposite(condition.each[0])
    if isinstance(condition, Within) and not (condition.measure.yes_no or condition.measure.by_cards):
        if condition.low > 0 and condition.high == NO_LIMIT:
            return condition.measure(0, condition.low - 1)
        if condition.low <= 0 and condition.high < NO_LIMIT:
            return condition.measure(condition.high + 1)
    return ~condition


def _either(options: list[Condition | None]) -> Condition | None:
    known = [option for option in options if option is not None]
    if not known or len(known) < len(options):
        return None
    return known[0] if len(known) == 1 else Either(*known)


def _settlings(parts: tuple[Node, ...], suits: Suits) -> Iterator[Suits]:
    """Each choice of M and m, where the auction has made none. They keep it through all the parts."""
    named = {part.suit for part in parts if isinstance(part, tree.Length | tree.Feature)}
    free = [variable for variable in _VARIABLES if variable in named and variable not in suits]
    for chosen in product(*(_VARIABLES[variable] for variable in free)):
        yield {**suits, **dict(zip(free, chosen, strict=True))}


def _all(parts: tuple[Node, ...], suits: Suits, exact: bool, scale: Scale | None) -> Condition | None:
    """The suit of "5♥ and another" or "a good five-card major" is chosen once, for all that refer to it."""
    main = next((part.suit for part in parts if _is_long(part) and isinstance(part, tree.Length)), None)
    if main in _RELATIVE or main in _OTHERS:
        main = None
    options: list[Condition | None] = []
    choices = None if main is None else _choices(main, suits, None)
    for suit in choices or (suits.get(Which.BID),):
        found = []
        for part in parts:
            is_main = isinstance(part, tree.Length | tree.Feature) and part.suit is main and _is_long(part)
            settled = (
                {**suits, main: suit} if is_main and isinstance(main, Which) and suit is not None else suits
            )
            found.append(_term(part, settled, suit, exact, scale))
        known = [each for each in found if each is not None]
        options.append(None if not known or (exact and len(known) < len(found)) else All(*known))
    return _either(options)


def _is_long(part: Node) -> bool:
    if isinstance(part, tree.Feature):
        return part.name in ("good", "solid")
    return isinstance(part, tree.Length) and ((part.cards or _A_SUIT).low or 0) >= 4


def _choices(suit: Suit, suits: Suits, beside: Strain | None) -> list[Strain]:
    """The suits that it may be; none if the auction would have to say."""
    if isinstance(suit, Strain):
        return [suit]
    if suit in suits:
        return [suits[suit]]
    if suit is Which.TRUMPS:
        return _choices(Which.PARTNERS, suits, beside)
    if suit is Which.SUIT:
        return [suits[Which.BID]] if Which.BID in suits else list(SUITS)
    if suit in _OTHERS:
        rank = _VARIABLES[_OTHERS[suit]]
        first = suits.get(_OTHERS[suit], beside)
        return [each for each in rank if each is not first] if first in rank else []
    if suit in _RELATIVE and beside is not None:
        higher, lower = list(SUITS[beside + 1 :]), list(SUITS[:beside])
        return {Which.HIGHER: higher, Which.LOWER: lower}.get(suit, lower + higher)
    return list({Which.ANY: SUITS, Which.MAJOR: MAJORS, Which.MINOR: MINORS, **_VARIABLES}.get(suit, ()))


def _term(
    node: Node, suits: Suits, beside: Strain | None, exact: bool, scale: Scale | None
) -> Condition | None:
    match node:
        case tree.Count("key_cards", span):
            trumps = suits.get(Which.TRUMPS, suits.get(Which.PARTNERS))
            return None if trumps is None else measures.key_cards(trumps)(*span.within(0, NO_LIMIT))
        case tree.Count(what, span):
            return _COUNTS[what](*span.within(0, NO_LIMIT))
        case tree.Length(Which.ANY, Range(0 | None, int(most))):
            return measures.shortest_suit(0, most)
        case tree.Length(suit, cards):
            ends = (cards or _A_SUIT).within(0, NO_LIMIT)
            return _either([length(each, *ends) for each in _choices(suit, suits, beside)])
        case tree.TwoSuits((first, second), cards):
            pairs = [(a, b) for a in _choices(first, suits, beside) for b in _choices(second, suits, a)]
            return _two_suits(pairs, cards)
        case tree.Feature(name, suit):
            return _either([_FEATURES[name](each) for each in _choices(suit, suits, beside)])
        case tree.Shape(groups):
            return _shape(groups)
        case tree.Kind(name):
            return _KINDS[name]
        case tree.Strength() | tree.Purpose() | tree.Named() | tree.Unread():
            return None
    return _condition(node, suits, exact, scale)


def _two_suits(pairs: list[tuple[Strain, Strain]], cards: tuple[int, int] | None) -> Condition | None:
    ways = sorted({way for pair in pairs if pair[0] is not pair[1] for way in (pair, pair[::-1])})
    if len(ways) == len(SUITS) * (len(SUITS) - 1):
        longer, shorter = cards or (5, 4)
        return longest_suit(longer) & second_suit(shorter)
    longer, shorter = cards or (4, 4)
    return _either([length(a, longer) & length(b, shorter) for a, b in ways if longer > shorter or a > b])


@cache
def _shape(groups: tuple[tuple[int, ...], ...]) -> Condition:
    if len(groups) == 1:
        return measures.pattern(*groups[0])
    ends = list(accumulate(map(len, groups)))

    def fits(shape: Shape) -> bool:
        held = shape[::-1]
        return all(
            sorted(held[end - len(each) : end]) == sorted(each)
            for each, end in zip(groups, ends, strict=True)
        )

    written = (f"({'-'.join(map(str, each))})" if len(each) > 1 else str(each[0]) for each in groups)
    return measures.shape_is("=".join(written) + " shape", fits)


@cache
def _half_stopper(suit: Strain) -> Condition:
    either = measures.stopper(suit) | measures.king(suit)
    either |= (measures.queen(suit) & length(suit, 2)) | (measures.hcp_in(suit)(1) & length(suit, 3))
    return cards_are(f"half a stopper in {suit.word}", either.holds)


@cache
def _control(suit: Strain) -> Condition:
    either = measures.ace(suit) | measures.king(suit) | measures.short(suit)
    return cards_are(f"a control in {suit.word}", either.holds)


@cache
def _solid(suit: Strain) -> Condition:
    return cards_are(f"solid {suit.word}", measures.honours(suit, 3)(3).holds)


_FEATURES: dict[str, Callable[[Strain], Condition]] = {
    "stopper": measures.stopper,
    "half_stopper": _half_stopper,
    "control": _control,
    "good": measures.good_suit,
    "solid": _solid,
    "ace": measures.ace,
    "king": measures.king,
    "queen": measures.queen,
}
