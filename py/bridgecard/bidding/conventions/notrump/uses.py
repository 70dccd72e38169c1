"""The uses that a response to notrump can have, by their answers' ids in spec/relations/notrump.toml."""

from enum import Enum

from ...vocabulary import Call


class Use(Enum):
    RELAY = "relay"
    TO_CLUBS = "to_clubs"
    TO_DIAMONDS = "to_diamonds"
    MINOR_STAYMAN = "minor_stayman"
    FORCING_STAYMAN = "two_way_stayman"
    RANGE_ASK = "range_ask"
    BARON = "baron"
    RANGE_OR_CLUBS = "range_or_clubs"
    PUPPET = "puppet"
    WEAK = "weak"
    INVITING = "inviting"
    STRONG = "strong"
    WEAK_MINORS = "weak_minors"
    STRONG_MINORS = "strong_minors"
    INVITING_MAJORS = "inviting_majors"
    STRONG_MAJORS = "strong_majors"
    SPLINTER = "splinter"
    FRAGMENT = "fragment"


TWO_D, TWO_S, TWO_NT, THREE_C, THREE_D, THREE_H, THREE_S = map(
    Call.parse, ("2D", "2S", "2NT", "3C", "3D", "3H", "3S")
)
