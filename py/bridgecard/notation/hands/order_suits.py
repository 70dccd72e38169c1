"""Settles which of an order's terms are of one suit, and which of two."""

from dataclasses import replace
from itertools import permutations

from ...game import MAJORS, MINORS, SUITS, Strain
from .tree import (
    QUALITIES,
    AllOf,
    Cards,
    Feature,
    Holds,
    InSuit,
    Length,
    Node,
    OneOf,
    Suit,
    Which,
    all_of,
    conjuncts,
    one_of,
)

_OfASuit = Length | Feature | InSuit | Cards
UNNAMED: dict[Suit, tuple[Strain, ...]] = {
    Which.SUIT: SUITS, Which.ANY: SUITS, Which.MAJOR: MAJORS, Which.MINOR: MINORS,
}  # fmt: skip
_BESIDE_THE_FIRST = (Which.OTHER, Which.HIGHER, Which.LOWER, Which.OTHER_MAJOR, Which.OTHER_MINOR)


def suit_by_suit(node: Node) -> Node:
    if isinstance(node, OneOf):
        return one_of(*map(suit_by_suit, node.parts))
    if not isinstance(node, AllOf):
        return node
    return all_of(*_told_apart(_whole_holdings([suit_by_suit(part) for part in conjuncts(node)])))


def _whole_holdings(parts: list[Node]) -> list[Node]:
    """ "♠AK and two small spades" is ♠AKxx."""
    kept: list[Node] = []
    for part in parts:
        match kept[-1:], part:
            case [Holds(suit, ranks, None)], Holds(also, "", small) if suit is also and not ranks.isdigit():
                kept[-1] = Holds(suit, ranks, small)
            case _:
                kept.append(part)
    return kept


def _told_apart(parts: list[Node]) -> list[Node]:
    """ "A five-card suit and a good four-card suit" are two suits, and it is the second that is good."""
    if any(getattr(part, "suit", None) is which for part in parts for which in _BESIDE_THE_FIRST):
        return parts
    for order, (which, suits) in enumerate(_long_suits(parts).items()):
        # A description chooses its first unnamed suit once, for all the terms that tell of it.
        is_plain = len(suits) == 1 and (not order or len(suits[0]) == 1)
        if not is_plain and len(suits) <= len(UNNAMED[which]):
            ways = (
                all_of(
                    *(replace(term, suit=suit) for suit, of in zip(way, suits, strict=True) for term in of)
                )
                for way in permutations(UNNAMED[which][::-1], len(suits))
            )
            told = [term for of in suits for term in of]
            parts = [*(part for part in parts if part not in told), one_of(*dict.fromkeys(ways))]
    return parts


def _long_suits(parts: list[Node]) -> dict[Suit, list[list[_OfASuit]]]:
    """The terms of each, by the word for it. A second number of cards begins a second suit."""
    found: dict[Suit, list[list[_OfASuit]]] = {}
    for part in parts:
        if not isinstance(part, _OfASuit) or part.suit not in UNNAMED:
            continue
        last = found.get(part.suit, [[]])[-1]
        if isinstance(part, Length):
            if part.cards and (part.cards.low or 0) < 4:
                continue
            if last and not (part.cards and any(isinstance(each, Length) and each.cards for each in last)):
                last.append(part)
            else:
                found.setdefault(part.suit, []).append([part])
        elif last and (not isinstance(part, Feature) or part.name in QUALITIES):
            last.append(part)
    return found
