"""Opening 1NT, 2NT and a natural 3NT."""

from functools import cache

from ...vocabulary import (
    ANYTHING, HEARTS, Condition, Either, Position, Rule, Rules, balanced, cards_are, hcp, hearts,
    longest_suit, option, pattern, semi_balanced, spades, switch, topic, usually,
)  # fmt: skip
from . import ranges
from .interference import interference
from .responses import responses

FIVE_CARD_MAJOR = option("notrump.one_nt.five_card_major")
THREE_NOTRUMP = topic("opening_3nt")
ONE_LIGHT = switch("notrump.one_nt.allow_one_less")

NO_LONG_MAJOR = hearts(0, 4) & spades(0, 4)
_GUARDED = cards_are(
    "honours in the short suits", lambda hand: sum(s.hcp >= 2 for s in hand.suits if s.length == 2) == 2
)
_BARE_HONOUR = cards_are(
    "a singleton ace, king or queen", lambda hand: any(s.length == 1 and s.hcp >= 2 for s in hand.suits)
)
OFF_SHAPES = (
    (switch("notrump.one_nt.allow_5422"), pattern(5, 4, 2, 2) & NO_LONG_MAJOR & (spades(2, 2) | _GUARDED)),
    (switch("notrump.one_nt.allow_6_minor"), pattern(6, 3, 2, 2) & NO_LONG_MAJOR),
    (switch("notrump.one_nt.allow_4441"), pattern(4, 4, 4, 1) & _BARE_HONOUR),
)
_SUIT_HAND = cards_are(
    "a strong major with a weak doubleton",
    lambda hand: (
        any(s.length == 5 and s.hcp >= 7 for s in hand.suits[HEARTS:])
        and any(s.length == 2 and s.hcp < 2 for s in hand.suits)
    ),
)
_GOOD_MAJOR = cards_are(
    "a good five-card major", lambda hand: any(s.length == 5 and s.hcp >= 4 for s in hand.suits[HEARTS:])
)
_UPGRADE = cards_are("good cards", lambda hand: hand.worth >= hand.hcp + 0.3)
STRONG_SHAPE = balanced | semi_balanced & NO_LONG_MAJOR & _GUARDED


_TOO_GOOD_FOR_A_ONE_BID = hcp(22) & pattern(4, 4, 4, 1) & _BARE_HONOUR & usually(balanced)


def openings(at: Position) -> Rules:
    if at.calls:
        return
    card = at.card
    agreed = ranges.one_notrump(card, at.opening_seat, at.vulnerable)
    shows = ranges.within(agreed)
    if card[ONE_LIGHT]:
        shows |= hcp(agreed.low - 1, agreed.low - 1) & longest_suit(5) & _UPGRADE
    shape = Either(balanced, *(shape for allowed, shape in OFF_SHAPES if card[allowed]))
    shows &= shape & _majors(card[FIVE_CARD_MAJOR], agreed.low < 14)
    yield Rule("1NT", "Notrump opening", shows, then=responses, contested=interference)
    shows = ranges.within(ranges.two_notrump(card)) & (STRONG_SHAPE | _TOO_GOOD_FOR_A_ONE_BID)
    yield Rule("2NT", "Notrump opening", shows, then=responses, contested=interference)
    if card[THREE_NOTRUMP] == "balanced":
        shows = ranges.within(ranges.THREE.read(card, (25, 27))) & balanced
        yield Rule("3NT", "Notrump opening", shows, then=responses)


@cache
def _majors(style: str, weak: bool) -> Condition:
    if style == "sometimes":
        return NO_LONG_MAJOR | ~(_GOOD_MAJOR if weak else _SUIT_HAND)
    return NO_LONG_MAJOR if style == "never" else ANYTHING
