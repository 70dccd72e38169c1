"""Turns a description of a hand, as notation reads it, into a condition."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import accumulate, product

from bridgecard.game import SUITS, Strain
from bridgecard.notation.hands import tree
from bridgecard.notation.hands.tree import Description, Node, Which
from bridgecard.notation.ranges import Range

from . import holdings, measures
from .cells import Shape
from .conditions import (
    ANYTHING,
    NO_LIMIT,
    NOTHING,
    All,
    Condition,
    Either,
    Judged,
    Measure,
    Within,
    range_words,
)
from .holdings import FEATURES
from .measures import length, longest_suit, second_suit
from .scale import Scale, points_for
from .suits import OTHERS, RELATIVE, VARIABLES, Suits, choices, suits_of

__all__ = ["Scale", "Suits", "condition_of", "suits_of"]

Reckoner = Callable[[str, Strain], Condition | None]
"""Given the name of an `Enough` and its strain, the hands that have it at some point of an auction."""

_A_SUIT = Range(4, None)
_TOWARDS_GAME = {
    tree.Aim.INVITATIONAL,
    tree.Aim.INVITATIONAL_OR_BETTER,
    tree.Aim.GAME_FORCING,
    tree.Aim.SLAM_TRY,
}
_OF_A_SUIT = tree.Length | tree.Feature | tree.InSuit | tree.Cards
COUNTS = {
    "points": measures.hcp,
    "points_with_length": measures.points,
    "rule_of": measures.rule_of,
    "aces": measures.aces,
    "kings": measures.kings,
    "queens": holdings.queens,
    "jacks": holdings.jacks,
    "tens": holdings.tens,
    "controls": measures.controls,
    "losers": measures.losers,
    "playing_tricks": measures.playing_tricks,
    "quick_tricks": measures.quick_tricks,
}
_WITH_TRUMPS: Mapping[str, Callable[[Strain], Callable[[int, int], Condition]]] = {
    "points_with_shape": measures.strength,
    "points_with_shortness": measures.support_points,
}
_KINDS = {
    "balanced": measures.balanced,
    "semi_balanced": measures.semi_balanced,
    "unbalanced": ~measures.balanced,
    "one_suited": longest_suit(6) & second_suit(0, 3),
    "three_suited": measures.pattern(4, 4, 4, 1) | measures.pattern(5, 4, 4, 0),
}


def condition_of(
    description: Description,
    suits: Suits | None = None,
    exact: bool = False,
    scale: Scale | None = None,
    reckon: Reckoner | None = None,
) -> Condition | None:
    """What the words promise of the hand, or None if they promise nothing that can be tested.

    Terms that were not read, or that need more of the auction than `suits`, are left out in the way that
    promises less. With `exact`, any such term gives None. "Usually" is taken at its word.
    With a `scale`, words of strength give `usually` ranges to the alternatives that state no points.
    Such words as "enough for game" need `reckon`.
    """
    return _condition(description.tree, suits or {}, exact, scale, reckon)


def in_words_only(name: str, strain: Strain) -> Condition:
    """The `Reckoner` for saying what was read, where there is no auction to judge by."""
    words = f"enough {name.replace('_', ' ')}" + f" in {strain.word}" * (strain in SUITS)
    return Judged(words, NOTHING.holds, ANYTHING, ANYTHING, NOTHING)


def _condition(
    node: Node, suits: Suits, exact: bool, scale: Scale | None, reckon: Reckoner | None
) -> Condition | None:
    match node:
        case tree.OneOf(parts):
            return _either([_condition(part, suits, exact, scale, reckon) for part in parts])
        case tree.Denied(part):
            denied = _condition(part, suits, True, None, reckon)
            return None if denied is None else _opposite(denied)
        case tree.Hedged(part, usual):
            return _condition(part, suits, exact, scale, reckon) if usual else None
    parts = tree.conjuncts(node)
    if tree.states_points(node):
        scale = None
    held = _either([_all(parts, each, exact, scale, reckon) for each in _settlings(parts, suits)])
    said = [part.name for part in parts if isinstance(part, tree.Strength)]
    said += [part.aim for part in parts if isinstance(part, tree.Purpose)]
    if scale is None or (exact and held is None) or not (ends := points_for(said, scale)):
        return held
    points: Condition = measures.hcp(*ends)
    if scale.trumps is not None and ends[0] and not _TOWARDS_GAME.isdisjoint(said):
        points = measures.hcp(ends[0] - 3, ends[1]) & measures.strength(scale.trumps)(ends[0])
    expected = measures.kept_to(points)
    return expected if held is None else held & expected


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
    named = {part.suit for part in parts if isinstance(part, _OF_A_SUIT)}
    free = [variable for variable in VARIABLES if variable in named and variable not in suits]
    for chosen in product(*(VARIABLES[variable] for variable in free)):
        yield {**suits, **dict(zip(free, chosen, strict=True))}


def _all(
    parts: tuple[Node, ...], suits: Suits, exact: bool, scale: Scale | None, reckon: Reckoner | None
) -> Condition | None:
    """The suit of "5♥ and another" or "a good five-card major" is chosen once, for all that refer to it."""
    main = next((part.suit for part in parts if is_long(part) and isinstance(part, tree.Length)), None)
    if main in RELATIVE or main in OTHERS:
        main = None
    options: list[Condition | None] = []
    # What is nested does not depend on the choice, and would be made again for each at every depth.
    nested = {
        at: _condition(part, suits, exact, scale, reckon)
        for at, part in enumerate(parts)
        if isinstance(part, tree.OneOf | tree.AllOf | tree.Denied | tree.Hedged)
    }
    candidates = [] if main is None else choices(main, suits, None)
    for suit in candidates or (suits.get(Which.BID),):
        found = []
        for at, part in enumerate(parts):
            is_main = isinstance(part, _OF_A_SUIT) and part.suit is main and is_long(part)
            settled = (
                {**suits, main: suit}
                if is_main and isinstance(main, Which) and candidates and suit is not None
                else suits
            )
            found.append(nested[at] if at in nested else _term(part, settled, suit, reckon))
        known = [each for each in found if each is not None]
        options.append(None if not known or (exact and len(known) < len(found)) else All(*known))
    return _either(options)


def is_long(part: Node) -> bool:
    """Whether the term tells of a long suit."""
    if isinstance(part, tree.Feature):
        return part.name in tree.QUALITIES
    if isinstance(part, tree.InSuit | tree.Cards):
        return True
    return isinstance(part, tree.Length) and ((part.cards or _A_SUIT).low or 0) >= 4


def _term(node: Node, suits: Suits, beside: Strain | None, reckon: Reckoner | None) -> Condition | None:
    match node:
        case tree.Enough(name, suit) if reckon:
            strains = [Strain.NOTRUMP] if suit is None else choices(suit, suits, beside)
            return _either([reckon(name, each) for each in strains])
        case tree.Count(what, span) if what in _WITH_TRUMPS:
            likeliest = (Which.TRUMPS, Which.PARTNERS, Which.OWN, Which.BID)
            trumps = next((suits[which] for which in likeliest if which in suits), None)
            return None if trumps is None else _WITH_TRUMPS[what](trumps)(*span.within(0, NO_LIMIT))
        case tree.Count("key_cards", span):
            trumps = suits.get(Which.TRUMPS, suits.get(Which.PARTNERS))
            return None if trumps is None else measures.key_cards(trumps)(*span.within(0, NO_LIMIT))
        case tree.Count(what, span) if what.startswith("outside"):
            return holdings.outside(what, suits.get(Which.TRUMPS))(*span.within(0, NO_LIMIT))
        case tree.Count(what, span):
            return COUNTS[what](*span.within(0, NO_LIMIT))
        case tree.Length(Which.ANY, Range(0 | None, int(most))):
            return measures.shortest_suit(0, most)
        case tree.Length(Which.SUIT, Range(0 | 1, 0 | 1 as most)) if _is_a_raise(suits):
            return measures.shortest_suit(0, most)
        case tree.Length(Which.SUIT, Range(0 | 1 as least, 0 | 1 as most)) if Which.BID in suits:
            return length(suits[Which.BID], least, most)  # even where "good suit" would be his own
        case tree.Length(suit, cards):
            ends = (cards or _A_SUIT).within(0, NO_LIMIT)
            return _either([length(each, *ends) for each in choices(suit, suits, beside)])
        case tree.TwoSuits((first, second), cards):
            pairs = [(a, b) for a in choices(first, suits, beside) for b in choices(second, suits, a)]
            return _two_suits(pairs, cards)
        case tree.Feature(name, Which.THEIRS) if Which.THEIRS not in suits:
            # With no opponent in the auction, "stopper" is in the suit bid, or at notrump in the fourth suit.
            shown = suits.get(Which.BID, suits.get(Which.FOURTH))
            return None if shown is None else FEATURES[name](shown)
        case tree.Feature(name, suit):
            return _either([FEATURES[name](each) for each in choices(suit, suits, beside)])
        case tree.InSuit(suit, span, top):
            each_suit = choices(suit, suits, beside)
            counts = (
                measures.hcp_in(each) if top is None else measures.honours(each, top) for each in each_suit
            )
            return _either([count(*span.within(0, NO_LIMIT)) for count in counts])
        case tree.Cards(suit, honours, cards):
            return _either([_cards(each, honours, cards) for each in choices(suit, suits, beside)])
        case tree.Holds(suit, ranks, small):
            return holdings.named(suit, ranks, small)
        case tree.SoMany(times, among, cards, feature):
            those, ends = tuple(choices(among, {}, None)), cards.within(0, NO_LIMIT)
            so_long = _suits_of_a_length(those, *ends)
            fewest, most = times.within(0, NO_LIMIT)
            if feature is None:
                return so_long(fewest, most)
            counted, shapes = _suits_with(feature, those, *ends)(fewest, most), so_long(fewest)
            return Judged(counted.words(), counted.holds, only=shapes, usually=shapes, always=NOTHING)
        case tree.Longer(suit, than, or_equal):
            compare = measures.as_long if or_equal else measures.longer
            return _either(
                [compare(a, b) for a in choices(suit, suits, beside) for b in choices(than, suits, a)]
            )
        case tree.Together((first, second), cards):
            pairs = [(a, b) for a in choices(first, suits, beside) for b in choices(second, suits, a)]
            return _either([measures.together(*pair)(*cards.within(0, NO_LIMIT)) for pair in pairs])
        case tree.Shape(groups):
            return _shape(groups)
        case tree.Kind(name):
            return _KINDS[name]
    return None


@cache
def _suits_of_a_length(among: tuple[Strain, ...], low: int, high: int) -> Measure:
    kind = "suits" if len(among) == len(SUITS) else "majors" if among[0].is_major else "minors"
    short = {(0, 0): "voids", (1, 1): "singletons", (2, 2): "doubletons"} if kind == "suits" else {}
    return Measure(
        short.get((low, high)) or f"{kind} of {range_words(low, high)} cards",
        by_shape=lambda shape: sum(low <= shape[suit] <= high for suit in among),
    )


@cache
def _suits_with(feature: str, among: tuple[Strain, ...], low: int, high: int) -> Measure:
    tests = [length(suit, low, high) & FEATURES[feature](suit) for suit in among]

    def phrase(fewest: float, most: float) -> str:
        kind = "suit" if len(among) == len(SUITS) else "major" if among[0].is_major else "minor"
        count = "exactly " * (0 < fewest == most) + (range_words(fewest, most) if most else "no")
        named, suits = feature.replace("_", " "), kind + "s" * (most != 1)
        if feature in tree.QUALITIES:
            return f"{count} {named} {suits} of {range_words(low, high)} cards"
        return f"{count} {suits} with {'an' if named == 'ace' else 'a'} {named}"

    return Measure(feature, by_cards=lambda hand: sum(test.holds(hand) for test in tests), phrase=phrase)


def _is_a_raise(suits: Suits) -> bool:
    return Which.BID in suits and suits[Which.BID] in (suits.get(Which.TRUMPS), suits.get(Which.OWN))


def _cards(suit: Strain, honours: str, cards: Range) -> Condition:
    held = length(suit, *cards.within(0, NO_LIMIT))
    return held & holdings.at_least(suit, honours) if honours or cards.high else held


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
