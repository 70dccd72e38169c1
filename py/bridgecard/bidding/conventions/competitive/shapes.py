"""Entries that show one of several one- or two-suited hands: how they are written, and what they hold."""

import re
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from ...vocabulary import (
    CLUBS, DIAMONDS, HEARTS, MAJORS, MINORS, SPADES, SUITS, Condition, Strain, length, longest, together,
)  # fmt: skip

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

_SUIT_WORDS = {
    CLUBS: "♣|!c|clubs?|c",
    DIAMONDS: "♦|!d|diamonds?|d",
    HEARTS: "♥|!h|hearts?|h",
    SPADES: "♠|!s|spades?|s",
}
_PAIRS = {
    "majors": MAJORS,
    "minors": MINORS,
    "reds?": (DIAMONDS, HEARTS),
    "blacks?": (CLUBS, SPADES),
    "pointeds?": (DIAMONDS, SPADES),
    "roundeds?": (CLUBS, HEARTS),
}
_FILLER = re.compile(
    r"with (a )?good hand|\b[456]\s?-\s?[456]\b\+?|\b[456]\+?(-card)?|[().]"
    r"|\b(a|an|the|any|both|one|1|long|single|shows?|either|hand|ranking|suit(s|er|ed)?|cards?)\b|-"
)


@cache
def read_shapes(written: str, named: Strain | None) -> Shapes | None:
    """ "♥ and a minor", "a minor or the majors" and the like, for a call that names this suit or none."""
    plain = re.sub(r"(?<![A-Za-z])M\b", " major", written.replace("\ufe0f", ""))
    plain = re.sub(r"(?<![a-z])m\b", " minor", plain.lower()).strip()
    if re.match(r"pen|strong$|values$|equal", plain):
        return PENALTY if named is None else None
    if re.search(
        r"\b4\W*(card)?\W*major.*(longer|5|6).*minor|(long|5|6).*minor.*\b4\W*(card)?\W*major", plain
    ):
        return MAJOR_AND_LONGER_MINOR
    if re.match(r"nat", plain):
        return None if named is None else shapes((named,))
    if transfer := re.fullmatch(r"(?:transfer|tfr|xfer|trf)(?: to)?(.*)", plain):
        if transfer[1].strip() or named is None:
            return read_shapes(transfer[1], None)
        return shapes((Strain((named + 1) % 4),))
    parts = [_one_kind(part) for part in re.split(r",? or |[,/;]", plain)]
    kinds = [part for part in parts if part]
    if len(kinds) < len(parts):
        return None
    return shapes(
        *(hand for hands, _ in kinds for hand in hands), words=", or ".join(words for _, words in kinds)
    )


def _one_kind(written: str) -> tuple[list[Suits], str] | None:
    bare = " ".join(_FILLER.sub(" ", written).split())
    if not bare:
        return ([(suit,) for suit in SUITS], "one long suit") if re.search("suit", written) else None
    if bare in ("two", "2"):
        return list(combinations(SUITS, 2)), "two suits"
    for pattern, pair in _PAIRS.items():
        if re.fullmatch(pattern, bare):
            return [tuple(pair)], shapes(tuple(pair)).words
    terms = re.split(r" ?(?:\+|&|\band\b|\bwith\b) ?|(?<=[♣♦♥♠]) ?(?=[♣♦♥♠])", bare)
    first = _term(terms[0], None)
    if first is None or len(terms) > 2:
        return None
    if len(terms) == 1:
        return [(suit,) for suit in first[0]], first[1]
    second = _term(terms[1], first[0][0])
    if second is None:
        return None
    hands: list[Suits] = [(one, two) for one in first[0] for two in second[0] if one is not two]
    return (hands, f"{first[1]} and {second[1]}") if hands else None


def _term(word: str, beside: Strain | None) -> tuple[Suits, str] | None:
    for suit, pattern in _SUIT_WORDS.items():
        if re.fullmatch(pattern, word):
            return (suit,), suit.word
    if word in ("major", "maj", "minor", "min"):
        return (tuple(MAJORS), "a major") if word.startswith("maj") else (tuple(MINORS), "a minor")
    if beside is not None and word == "higher":
        return tuple(SUITS[beside + 1 :]), "a higher suit"
    return (tuple(SUITS), "another suit") if beside is not None and word in ("other", "another") else None
