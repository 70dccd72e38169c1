"""Entries that show one of several one- or two-suited hands: how they are written, and what they hold."""

from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from bridgecard.notation.hands import Dialect, read_description
from bridgecard.notation.hands.tree import (
    Aim, Kind, Length, Node, Purpose, Strength, Suit, TwoSuits, Which, alternatives, conjuncts,
)  # fmt: skip

from ...vocabulary import MAJORS, MINORS, SUITS, Condition, Strain, length, longest, together

Suits = tuple[Strain, ...]


class Shapes(NamedTuple):
    """What a call shows. No hands at all is a penalty double."""

    hands: frozenset[Suits]
    words: str
    longer_minor: bool = False
    """Exactly four cards in the major."""

    @property
    def known(self) -> list[Strain]:
        """The suits that every one of the hands holds, from the top down."""
        return [suit for suit in reversed(SUITS) if all(suit in hand for hand in self.hands)]

    def cards(self, hand: Suits) -> Condition:
        if len(hand) == 1:
            return length(hand[0], 5) & longest(hand[0])
        if self.longer_minor:
            return length(hand[0], 5) & length(hand[1], 4, 4)
        return length(hand[0], 4) & length(hand[1], 4) & together(*hand)(9)


def shapes(*hands: Suits, words: str = "", longer_minor: bool = False) -> Shapes:
    ordered = [tuple(sorted(hand)) for hand in hands]
    said = words or ", or ".join(" and ".join(suit.word for suit in reversed(hand)) for hand in ordered)
    return Shapes(frozenset(ordered), said, longer_minor)


PENALTY = Shapes(frozenset(), "penalty")
MAJOR_AND_LONGER_MINOR = shapes(
    *product(MINORS, MAJORS), words="a four-card major and a longer minor", longer_minor=True
)

_A_MAJOR, _A_MINOR = (Which.MAJOR, Which.THE_MAJOR), (Which.MINOR, Which.THE_MINOR)


@cache
def read_shapes(written: str, named: Strain | None) -> Shapes | None:
    """ "♥ and a minor", "a minor or the majors" and the like, for a call that names this suit or none."""
    tree = read_description(written, Dialect.DEFENCE).tree
    options = [conjuncts(option) for option in alternatives(tree)]
    match options[0]:
        case (Purpose(Aim.PENALTY) | Strength("equal"), *_):
            return PENALTY if named is None else None
        case (Strength("strong" | "values"),) if len(options) == 1:
            return PENALTY if named is None else None
    # "4M, longer minor" is one hand, whatever parts it.
    if _has_longer_minor([part for option in options for part in option]):
        return MAJOR_AND_LONGER_MINOR
    match options[0]:
        case (Purpose(Aim.NATURAL), *_):
            return None if named is None else shapes((named,))
        case (Purpose(Aim.TRANSFER, ()),) if len(options) == 1:
            return None if named is None else shapes((Strain((named + 1) % 4),))
        case (Purpose(Aim.TRANSFER, objects), *rest):
            suits = [(Length(each),) for each in objects if isinstance(each, Strain | Which)]
            if len(suits) < len(objects):
                return None
            options[:1] = [*suits[:-1], (*(suits[-1] if suits else ()), *rest)]
    kinds = [kind for option in options if (kind := _one_kind(option))]
    if len(kinds) < len(options):
        return None
    return shapes(
        *(hand for hands, _ in kinds for hand in hands), words=", or ".join(words for _, words in kinds)
    )


def _has_longer_minor(parts: list[Node]) -> bool:
    least = [(part.suit, part.cards.low or 0) for part in parts if isinstance(part, Length) and part.cards]
    return any(suit in _A_MAJOR and cards == 4 for suit, cards in least) and any(
        suit in _A_MINOR and cards > 4 for suit, cards in least
    )


def _one_kind(parts: tuple[Node, ...]) -> tuple[list[Suits], str] | None:
    """The suits of one alternative. How long they must be is for the rules to say."""
    suits: list[Suit] = []
    vague: tuple[list[Suits], str] | None = None
    for part in parts:
        match part:
            case TwoSuits((Which.ANY, Which.OTHER), cards):
                vague = vague if cards else (list(combinations(SUITS, 2)), "two suits")
            case TwoSuits(pair):
                suits += pair
            case Length(_, cards) if cards and cards.within(0, 13)[0] < 4:
                return None
            case Kind("one_suited") | Length(Which.ANY | Which.SUIT):
                vague = vague or ([(suit,) for suit in SUITS], "one long suit")
            case Length(Which.BID) | Strength("good"):
                pass
            case Length(suit):
                suits.append(suit)
            case _:
                return None
    if not suits:
        return vague
    first = _term(suits[0], None)
    if first is None or len(suits) > 2:
        return None
    if len(suits) == 1:
        return [(suit,) for suit in first[0]], first[1]
    second = _term(suits[1], first[0][0])
    if second is None:
        return None
    hands: list[Suits] = [(one, two) for one in first[0] for two in second[0] if one is not two]
    return (hands, f"{first[1]} and {second[1]}") if hands else None


def _term(suit: Suit, beside: Strain | None) -> tuple[Suits, str] | None:
    if isinstance(suit, Strain):
        return (suit,), suit.word
    if suit in _A_MAJOR + _A_MINOR:
        return (tuple(MAJORS), "a major") if suit in _A_MAJOR else (tuple(MINORS), "a minor")
    if beside is not None and suit is Which.HIGHER:
        return tuple(SUITS[beside + 1 :]), "a higher suit"
    return (tuple(SUITS), "another suit") if beside is not None and suit is Which.OTHER else None
