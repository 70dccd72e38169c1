"""Conditions for the honours that a description names: a half stopper, KQxxx, an outside ace."""

from collections.abc import Callable
from functools import cache

from bridgecard.game import SUITS, Strain
from bridgecard.game.card import RANKS, TEN

from . import measures
from .conditions import NOTHING, Condition, Judged, Measure
from .holding import Holding
from .measures import cards_are, length

_RANKS = "AKQJT"

queens = Measure("queens", by_cards=lambda hand: sum(suit.queen for suit in hand.suits))
jacks = Measure("jacks", by_cards=lambda hand: sum(suit.jack for suit in hand.suits))
tens = Measure("tens", by_cards=lambda hand: sum(suit.ten for suit in hand.suits))


def named(suit: Strain, ranks: str, small: int | None) -> Condition:
    """These very cards. With `small`, only so many more, all below the ten."""
    cards = sum(1 << RANKS[rank] for rank in ranks)
    shown = suit.symbol + ranks.replace("T", "10")
    if small is None:
        return cards_are(f"the {shown}", lambda hand: hand.hand.holdings[suit] & cards == cards)

    def fits(hand: Holding) -> bool:
        held = hand.hand.holdings[suit]
        return held & cards == cards and held ^ cards < 1 << TEN

    so_long = length(suit, len(ranks) + small, len(ranks) + small)
    words = shown + "x" * small if small else f"{shown} alone" if ranks else f"no {suit.word}"
    return Judged(words, fits, only=so_long, usually=so_long, always=NOTHING)


@cache
def at_least(suit: Strain, honours: str) -> Condition:
    """These honours or higher ones. H is any of the top three, and none at all means small cards."""
    if not honours:
        return cards_are(f"no top honour in {suit.word}", measures.honours(suit, 3)(0, 0).holds)
    tops = [3 if honour == "H" else _RANKS.index(honour) + 1 for honour in honours]
    needs = [measures.honours(suit, top)(count) for count, top in enumerate(tops, 1)]
    return cards_are(
        f"{suit.symbol}{honours} or better", lambda hand: all(each.holds(hand) for each in needs)
    )


@cache
def outside(what: str, trumps: Strain | None) -> Measure:
    """Aces, kings or both, beside trumps or else beside the longest suit."""
    aces, kings = what != "outside_kings", what != "outside_aces"

    def count(hand: Holding) -> int:
        main = max(SUITS, key=hand.shape.__getitem__) if trumps is None else trumps
        side = (hand.suits[suit] for suit in SUITS if suit is not main)
        return sum(aces * held.ace + kings * held.king for held in side)

    return Measure(f"side {' or '.join(['aces'] * aces + ['kings'] * kings)}", by_cards=count)


def _named(words: str, test: Callable[[Strain], Condition]) -> Callable[[Strain], Condition]:
    return cache(lambda suit: cards_are(words.format(suit.word), test(suit).holds))


def _half_stopper(suit: Strain) -> Condition:
    either = measures.stopper(suit) | measures.king(suit)
    return either | (measures.queen(suit) & length(suit, 2)) | (measures.hcp_in(suit)(1) & length(suit, 3))


def _ace_or_king(suit: Strain) -> Condition:
    return measures.ace(suit) | measures.king(suit)


FEATURES: dict[str, Callable[[Strain], Condition]] = {
    "stopper": measures.stopper,
    "half_stopper": _named("half a stopper in {}", _half_stopper),
    "double_stopper": cache(
        lambda suit: cards_are(f"two stoppers in {suit.word}", lambda hand: hand.suits[suit].stoppers > 1)
    ),
    "control": _named("a control in {}", lambda suit: _ace_or_king(suit) | measures.short(suit)),
    "first_control": _named(
        "a first-round control in {}", lambda suit: measures.ace(suit) | length(suit, 0, 0)
    ),
    "feature": _named("a feature in {}", _ace_or_king),
    "values": _named("values in {}", lambda suit: measures.hcp_in(suit)(3)),
    "good": measures.good_suit,
    "solid": _named("solid {}", lambda suit: measures.honours(suit, 3)(3)),
    "semi_solid": _named("nearly solid {}", lambda suit: measures.honours(suit, 4)(3)),
    "bad": _named("poor {}", lambda suit: ~measures.good_suit(suit)),
    "ace": measures.ace,
    "king": measures.king,
    "queen": measures.queen,
    "jack": cache(lambda suit: cards_are(f"the {suit.symbol}J", lambda hand: hand.suits[suit].jack > 0)),
}
