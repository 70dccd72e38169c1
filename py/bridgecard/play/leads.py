"""Which card a defender leads from a holding, and how inviting the holding is to lead from."""

import re
from functools import cache
from typing import Literal, NamedTuple

from bridgecard.game.card import ACE, JACK, KING, QUEEN, RANK_LETTERS, TEN

from .holdings import ranks
from .methods import Length, Methods

# How a holding starts; the name that the card gives it; the place led when the card is silent.
_AGAINST_SUITS = (
    ("AK", "akx", 1),
    ("KQ", "kqx", 1),
    ("QJ", "qjx", 1),
    ("JT", "jtx", 1),
    ("T9", "t9x", 1),
    ("KJT", "kjtx", 2),
    ("KT9", "kt9x", 2),
    ("QT9", "qt9x", 2),
)
_AGAINST_NOTRUMP = (
    ("AK[QJ]|AK..?$", "akxx", 2),
    ("KQJ", "kqjx", 1),
    ("KQT9", "kqt9", 1),
    ("KQT|KQ.$", "kqx", 1),
    ("QJ[T9]|QJ.$", "qjtx", 1),
    ("JT[98]|JT.$", "jt9x", 1),
    ("T9[87]|T9.$", "t9x", 1),
    ("AQJ", "aqjx", 2),
    ("AQT9", "aqt9", 3),
    ("[AK]JT", "ajtx", 2),
    ("[AK]T9", "kt9x", 2),
    ("QT9", "qt9x", 2),
)
# With the queen, the jack and ten, or five cards, there is no honour to ask about: only how the suit breaks.
_WANTS_COUNT = "AK(Q|JT|...)"

Ground = Literal["doubleton", "bare ace-king", "sequence", "signal", "ace", "length"]


class LeadRule(NamedTuple):
    place: int
    """1 is the top. Past the end of the suit, it is the lowest card."""
    ground: Ground
    circled: str = ""
    """The holding, such as `kqx`, if the card names the lead from it."""


def agreed_lead(holding: int, methods: Methods, notrump: bool, opening: bool = True) -> int:
    """The rank led from a suit that has not been played."""
    cards = ranks(holding)
    return cards[min(lead_rule(holding, methods, notrump, opening).place, len(cards)) - 1]


def trump_lead(holding: int) -> int:
    """The top of solid honours, otherwise low: a trump spot is too useful to spend on a message."""
    cards = ranks(holding)
    return cards[0] if re.match("AK|KQ|QJ|JT|A.?$", letters_of(holding)) else cards[-1]


def lead_rule(holding: int, methods: Methods, notrump: bool, opening: bool = True) -> LeadRule:
    """Which agreement, or which custom, settles the lead from a suit that has not been played."""
    cards, places = ranks(holding), methods.places
    if len(cards) <= 2:
        if cards == (ACE, KING) and not notrump:
            # The reverse of the usual order shows the doubleton.
            return LeadRule(2 if places.get("akx", 1) == 1 else 1, "bare ace-king")
        return LeadRule(1, "doubleton") if cards[0] >= TEN else _circled("xx", 1, "doubleton", methods)
    if sequence := _sequence(holding, notrump):
        if chooses_the_signal(holding, methods, notrump):
            return LeadRule(2 if re.match(_WANTS_COUNT, letters_of(holding)) else 1, "signal")
        return _circled(*sequence, "sequence", methods)
    if cards[0] == ACE and opening and not notrump:
        return LeadRule(1, "ace")
    honour = cards[0] >= TEN
    if not opening and methods.later_length:
        return LeadRule(_length_place(len(cards), honour, methods.later_length, notrump), "length")
    name = ("h" if honour else "x") + "x" * (min(len(cards), 5) - 1)
    if name in places and (len(cards) <= 5 or methods.length is Length.FOURTH_BEST):
        return LeadRule(places[name], "length", name)
    return LeadRule(_length_place(len(cards), honour, methods.length, notrump), "length")


def _circled(name: str, usual: int, ground: Ground, methods: Methods) -> LeadRule:
    return LeadRule(methods.places[name], ground, name) if name in methods.places else LeadRule(usual, ground)


def chooses_the_signal(holding: int, methods: Methods, notrump: bool) -> bool:
    """Whether the lead is the ace for attitude or the king for count. A circled king is always led."""
    circled = methods.places.get("akxx" if notrump else "akx", 1)
    is_played = methods.attitude_on_ace and methods.count_on_king and circled == 1
    return is_played and holding.bit_count() > 2 and letters_of(holding).startswith("AK")


def _length_place(length: int, honour: bool, style: Length, notrump: bool) -> int:
    if style is Length.THIRD_FIFTH:
        return 3 if length < 5 else 5
    if style is Length.THIRD_LOW:
        return length if length % 2 else 3
    if style is Length.ATTITUDE:
        return length if honour else 1 if length == 3 else 2
    return 1 if notrump and length == 3 and not honour else 4


@cache
def letters_of(holding: int) -> str:
    return "".join(RANK_LETTERS[rank] for rank in ranks(holding))


@cache
def _sequence(holding: int, notrump: bool) -> tuple[str, int] | None:
    table = _AGAINST_NOTRUMP if notrump else _AGAINST_SUITS
    return next(((name, place) for start, name, place in table if re.match(start, letters_of(holding))), None)


def is_good_long_suit(holding: int) -> bool:
    """Five cards or more with two honours, one of them above the jack."""
    cards = ranks(holding)
    return len(cards) >= 5 and cards[0] >= QUEEN and cards[1] >= TEN


@cache
def appeal(holding: int, notrump: bool, is_trumps: bool) -> float:
    """How much a player likes to open with this holding. It is a clue to the suits that he passed over."""
    cards, letters = ranks(holding), letters_of(holding)
    if is_trumps:
        unsupported = len(cards) == 1 or trump_lead(holding) != cards[0]
        return -0.25 if cards[0] in (JACK, QUEEN, KING) and unsupported else -0.05
    solid = 0.25 if re.match("AK[QJ]|KQ[JT]|QJ[T9]|JT[98]", letters) else 0.0
    risk = {ACE: 0.1, KING: 0.2, QUEEN: 0.13, JACK: 0.07}.get(cards[0], 0.0)
    if notrump:
        length = (-0.15, -0.05, 0.0, 0.03, 0.2, 0.3)[min(len(cards), 6) - 1]
        length += 0.15 * is_good_long_suit(holding)
        return length + (solid or (0.1 if letters.startswith("AK") else -risk / 2))
    if letters.startswith("AK"):
        return 0.4
    if len(cards) == 1:
        return -0.05 if cards[0] == KING else 0.3
    touching = 0.1 if re.match("KQ|QJ|JT", letters) else 0.0
    return solid or touching or (0.08 if len(cards) == 2 and not risk else -risk)
