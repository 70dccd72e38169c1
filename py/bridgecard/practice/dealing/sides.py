"""Conditions on two hands together: their points, a fit, cards that one or the other holds."""

from collections.abc import Callable
from typing import NamedTuple

from ...bidding.engine.language.conditions import NO_LIMIT, range_words
from ...bidding.engine.language.described import COUNTS, condition_of
from ...bidding.engine.language.holding import holding_of
from ...bidding.engine.language.suits import choices
from ...game import SUITS, Card, Hand, NotationError, Strain
from ...notation.hands import Description, tree
from ...notation.hands.tree import Node, Suit, Which

_KINDS = {
    Which.MAJOR: "a major",
    Which.THE_MAJOR: "a major",
    Which.MINOR: "a minor",
    Which.THE_MINOR: "a minor",
}


class Joint(NamedTuple):
    words: str
    holds: Callable[[Hand, Hand], bool]


def joint(node: Node) -> Joint:
    """Raises NotationError for what can be said only of one hand."""
    match node:
        case tree.AllOf(parts) | tree.OneOf(parts):
            each = [joint(part) for part in parts]
            word, test = (", ", all) if isinstance(node, tree.AllOf) else (" or ", any)
            words = word.join(f"({part.words})" if ", " in part.words else part.words for part in each)
            return Joint(words, lambda one, other: test(part.holds(one, other) for part in each))
        case tree.Denied(part):
            denied = joint(part)
            return Joint(f"not ({denied.words})", lambda one, other: not denied.holds(one, other))
        case tree.Count(what, span) if what in COUNTS:
            return _total(what, *span.within(0, NO_LIMIT))
        case tree.Length(suit, span) if span and (suits := _suits(suit)):
            low, high = span.within(0, NO_LIMIT)
            return Joint(
                f"{_so_many(low, high)} cards in {_name(suit)}",
                lambda one, other: any(
                    low <= (one.holdings[each] | other.holdings[each]).bit_count() <= high for each in suits
                ),
            )
        case tree.SoMany(times, among, span, None):
            suits, (low, high), (fewest, most) = _suits(among), span.within(0, NO_LIMIT), times.within(0, 4)
            how_many = _so_many(*times.within(0, NO_LIMIT)) if most else "no"
            kind = "suits" if among is Which.ANY else f"{among}s"
            return Joint(
                f"{how_many} {kind} of {range_words(low, high)} cards",
                lambda one, other: (
                    fewest
                    <= sum(low <= one.lengths[each] + other.lengths[each] <= high for each in suits)
                    <= most
                ),
            )
        case tree.Fit(suit, cards) if suits := _suits(suit):
            return Joint(
                f"a {cards[0]}-{cards[1]} fit in {_name(suit)}, either way round",
                lambda one, other: any(
                    sorted((one.lengths[each], other.lengths[each])) == sorted(cards) for each in suits
                ),
            )
        case tree.Holds(suit, ranks, None):
            named = [Card.parse(f"{suit!s}{rank}") for rank in ranks]
            return Joint(
                f"the {suit.symbol}{ranks.replace('T', '10')}",
                lambda one, other: all(card in one or card in other for card in named),
            )
        case tree.Feature() if condition := condition_of(Description(node), exact=True):
            return Joint(
                f"{condition.words()} in either hand",
                lambda one, other: condition.holds(holding_of(one)) or condition.holds(holding_of(other)),
            )
    raise NotationError(
        "two hands together have points, lengths, a fit, cards and stoppers, but no shape or suit quality"
    )


def _total(what: str, low: int, high: int) -> Joint:
    measure = COUNTS[what]
    words = "exactly " * (0 < low == high) + measure(low, high).words()
    if what == "points":  # The commonest, and quicker so.
        return Joint(words, lambda one, other: low <= one.hcp + other.hcp <= high)
    return Joint(words, lambda *hands: low <= sum(measure.of(holding_of(hand)) for hand in hands) <= high)


def _so_many(low: int, high: int) -> str:
    return "exactly " * (low == high) + range_words(low, high)


def _suits(suit: Suit) -> list[Strain]:
    return choices(suit, {}, None)


def _name(suit: Suit) -> str:
    return (
        suit.word if isinstance(suit, Strain) and suit in SUITS else _KINDS.get(Which(str(suit)), "one suit")
    )
