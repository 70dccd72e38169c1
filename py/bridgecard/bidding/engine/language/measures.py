"""What rules say about a hand. Ranges include both ends; an end left out is open."""

from collections.abc import Callable, Iterable
from functools import cache

from bridgecard.game import SUITS, Strain

from .cells import Shape
from .conditions import ANYTHING, NO_LIMIT, NOTHING, All, Condition, Judged, Measure, range_words
from .holding import Holding


def shape_is(name: str, test: Callable[[Shape], bool]) -> Condition:
    """A named kind of shape. Make it once, at the top of a file or under `@cache`."""
    return Measure(name, by_shape=test, yes_no=True)(1)


def cards_are(name: str, test: Callable[[Holding], bool]) -> Condition:
    """A named test that needs the cards. Make it once, at the top of a file or under `@cache`."""
    return Measure(name, by_cards=test, yes_no=True)(1)


# Strength

hcp = Measure("HCP", adds_hcp=True)
points = Measure(
    "points counting length", by_shape=lambda s: min(3, sum(n - 4 for n in s if n > 4)), adds_hcp=True
)
rule_of = Measure(
    "when HCP and the two longest suits are added", by_shape=lambda s: sum(sorted(s)[2:]), adds_hcp=True
)
losers = Measure("losers", by_cards=lambda hand: sum(suit.losers for suit in hand.suits))
quick_tricks = Measure("quick tricks", by_cards=lambda hand: sum(suit.quick_tricks for suit in hand.suits))
playing_tricks = Measure("playing tricks", by_cards=lambda hand: sum(s.playing_tricks for s in hand.suits))
aces = Measure("aces", by_cards=lambda hand: sum(suit.ace for suit in hand.suits))
kings = Measure("kings", by_cards=lambda hand: sum(suit.king for suit in hand.suits))
controls = Measure("controls", by_cards=lambda hand: sum(2 * suit.ace + suit.king for suit in hand.suits))


@cache
def support_points(trumps: Strain) -> Measure:
    """High cards plus shortness, which is worth more with a fourth trump; four points of it at most."""

    def shortness(shape: Shape) -> int:
        scale = (4, 3, 1) if shape[trumps] >= 4 else (3, 2, 1) if shape[trumps] == 3 else (0, 0, 0)
        return min(4, sum(scale[shape[suit]] for suit in SUITS if suit != trumps and shape[suit] < 3))

    return Measure(f"points in support of {trumps.word}", by_shape=shortness, adds_hcp=True)


@cache
def strength(strain: Strain) -> Measure:
    """High cards, with something for a long suit at notrump, or for short suits and long trumps."""

    def long_suit(shape: Shape) -> int:
        return min(2, max(0, max(shape) - 5))

    def distribution(shape: Shape) -> int:
        ruffs = sum(3 - held for suit, held in enumerate(shape) if suit != strain and held < 3)
        extra = max(0, ruffs - 1) + max(0, shape[strain] - 5) + (1 if shape[strain] > 3 and ruffs > 1 else 0)
        return min(6, extra) if shape[strain] > 2 else 0

    if strain is Strain.NOTRUMP:
        return Measure("points", by_shape=long_suit, adds_hcp=True)
    return Measure(f"points with {strain.word} as trumps", by_shape=distribution, adds_hcp=True)


def support(trumps: Strain, cards: int, low: int = 0, high: int = NO_LIMIT) -> Condition:
    """A raise: at least so many trumps, and support points in a range."""
    return length(trumps, cards) & support_points(trumps)(low, high)


@cache
def worth(low: int, high: int = NO_LIMIT) -> Condition:
    """A range of HCP in which a hand may be moved up or down one point, for its aces, tens and long suits."""
    return Judged(
        f"a hand worth {range_words(low, high)} points",
        lambda hand: low - 0.5 <= hand.worth < high + 0.5,
        only=hcp(low - 1, high + 1),
        usually=hcp(low, high),
        always=hcp(low + 1 if low > 0 else 0, high - 1),
    )


def usually(condition: Condition) -> Condition:
    """Promises nothing, but is what partner should expect."""
    return Judged("", bool, only=ANYTHING, usually=condition, always=ANYTHING)


def kept_to(condition: Condition) -> Condition:
    """A robot keeps to it and expects it of partner, but a person who breaks it is still understood."""
    return Judged("", condition.holds, only=ANYTHING, usually=condition, always=NOTHING)


# Shape


@cache
def cards_in(suit: Strain) -> Measure:
    return Measure(suit.word, by_shape=lambda shape: shape[suit])


def length(suit: Strain, low: int = 0, high: int = NO_LIMIT) -> Condition:
    return cards_in(suit)(low, high)


def short(suit: Strain) -> Condition:
    """A singleton or void."""
    return length(suit, 0, 1)


clubs, diamonds, hearts, spades = map(cards_in, SUITS)


def _a_suit(kind: str) -> Callable[[float, float], str]:
    def phrase(low: float, high: float) -> str:
        return (
            f"a {kind} of {range_words(low, high)} cards" if low > 0 else f"no {kind} of {high + 1:g}+ cards"
        )

    return phrase


def _shortness(low: float, high: float) -> str:
    if high >= NO_LIMIT:
        return "no void" if low <= 1 else "no singleton or void" if low == 2 else "no suit shorter than three"
    kinds = ("void", "singleton", "doubleton", "three-card suit")[max(0, int(low)) : int(high) + 1]
    return f"a {' or '.join(reversed(kinds))}"


longest_suit = Measure("cards in the longest suit", by_shape=max, phrase=_a_suit("suit"))
second_suit = Measure(
    "cards in the second suit", by_shape=lambda shape: sorted(shape)[2], phrase=_a_suit("second suit")
)
shortest_suit = Measure("cards in the shortest suit", by_shape=min, phrase=_shortness)
balanced = shape_is("balanced", lambda shape: min(shape) >= 2 and shape.count(2) <= 1)
semi_balanced = shape_is("balanced or nearly", lambda shape: min(shape) >= 2 and max(shape) <= 6)


@cache
def pattern(*lengths: int) -> Condition:
    """These lengths in any order of suits."""
    return shape_is("-".join(map(str, lengths)) + " shape", lambda shape: sorted(shape) == sorted(lengths))


@cache
def longer(suit: Strain, than: Strain) -> Condition:
    return shape_is(f"more {suit.word} than {than.word}", lambda shape: shape[suit] > shape[than])


@cache
def as_long(suit: Strain, other: Strain) -> Condition:
    return shape_is(
        f"at least as many {suit.word} as {other.word}", lambda shape: shape[suit] >= shape[other]
    )


@cache
def longest(suit: Strain) -> Condition:
    return shape_is(f"no suit longer than {suit.word}", lambda shape: shape[suit] == max(shape))


@cache
def together(one: Strain, other: Strain) -> Measure:
    return Measure(f"cards in {one.word} and {other.word}", by_shape=lambda shape: shape[one] + shape[other])


# Honours


@cache
def hcp_in(suit: Strain) -> Measure:
    return Measure(f"HCP in {suit.word}", by_cards=lambda hand: hand.suits[suit].hcp)


@cache
def honours(suit: Strain, top: int = 5) -> Measure:
    """How many of the top so many cards are held."""
    name = f"of the top {top} {suit.word}"
    return Measure(name, by_cards=lambda hand: sum(hand.suits[suit][2 : 2 + top]))


@cache
def good_suit(suit: Strain) -> Condition:
    """Two of the top three honours, or three of the top five."""
    either = honours(suit, 3)(2) | honours(suit, 5)(3)
    return cards_are(f"good {suit.word}", either.holds)


@cache
def stopper(suit: Strain) -> Condition:
    return cards_are(f"a stopper in {suit.word}", lambda hand: hand.suits[suit].stoppers > 0)


def stoppers(suits: Iterable[Strain]) -> Condition:
    return All(*map(stopper, suits))


@cache
def ace(suit: Strain) -> Condition:
    return cards_are(f"the {suit.symbol}A", lambda hand: hand.suits[suit].ace > 0)


@cache
def king(suit: Strain) -> Condition:
    return cards_are(f"the {suit.symbol}K", lambda hand: hand.suits[suit].king > 0)


@cache
def queen(suit: Strain) -> Condition:
    return cards_are(f"the {suit.symbol}Q", lambda hand: hand.suits[suit].queen > 0)


@cache
def key_cards(trumps: Strain) -> Measure:
    return Measure("key cards", by_cards=lambda hand: aces.of(hand) + hand.suits[trumps].king)
