"""Everything that a rule file needs, in one place."""

from bridgecard.game import DOUBLE, MAJORS, MINORS, PASS, REDOUBLE, STRAINS, SUITS, Call, Strain

from .engine.inference.position import Position, game_in, is_game
from .engine.language.conditions import ANYTHING, NO_LIMIT, NOTHING, All, Condition, Either, Judged, Measure
from .engine.language.holding import Holding
from .engine.language.measures import (
    ace, aces, as_long, balanced, cards_are, cards_in, clubs, controls, diamonds, good_suit, hcp, hcp_in,
    hearts, honours, key_cards, king, kings, length, longer, longest, longest_suit, losers, pattern,
    playing_tricks, points, queen, quick_tricks, rule_of, second_suit, semi_balanced, shape_is, short,
    shortest_suit, spades, stopper, stoppers, strength, support, support_points, together, usually, worth,
)  # fmt: skip
from .engine.language.parts import Part
from .engine.language.rule import Chapter, Force, Priority, Purpose, Rule, Rules, after
from .engine.language.settings import Agreements, Convention, Setting, number, option, switch, text, topic
from .values import (
    COUNT,
    COUNT_AND_TRICKS,
    game_values,
    grand_values,
    invite_values,
    maximum,
    only_game,
    only_invites,
    slam_interest,
    slam_values,
    values,
)

CLUBS, DIAMONDS, HEARTS, SPADES, NT = STRAINS


def other(suit: Strain) -> Strain:
    """The other major, or the other minor."""
    return Strain(suit ^ 1)


__all__ = [
    "ANYTHING", "CLUBS", "COUNT", "COUNT_AND_TRICKS", "DIAMONDS", "DOUBLE", "HEARTS", "MAJORS", "MINORS",
    "NOTHING", "NO_LIMIT", "NT", "PASS", "REDOUBLE", "SPADES", "STRAINS", "SUITS", "Agreements", "All",
    "Call", "Chapter", "Condition", "Convention", "Either", "Force", "Holding", "Judged", "Measure", "Part",
    "Position", "Priority", "Purpose", "Rule", "Rules", "Setting", "Strain", "ace", "aces", "after",
    "as_long", "balanced", "cards_are", "cards_in", "clubs", "controls", "diamonds", "game_in", "game_values",
    "good_suit", "grand_values", "hcp", "hcp_in", "hearts", "honours", "invite_values", "is_game",
    "key_cards", "king", "kings", "length", "longer", "longest", "longest_suit", "losers", "maximum",
    "number", "only_game", "only_invites", "option", "other", "pattern", "playing_tricks", "points", "queen",
    "quick_tricks", "rule_of", "second_suit", "semi_balanced", "shape_is", "short", "shortest_suit",
    "slam_interest", "slam_values", "spades", "stopper", "stoppers", "strength", "support", "support_points",
    "switch", "text", "together", "topic", "usually", "values", "worth",
]  # fmt: skip
