"""Opens each of 2♦, 2♥ and 2♠ as the card plays it."""

from ..systems import is_precision
from ...vocabulary import DIAMONDS, Position, Rules
from . import flannery, mini_roman, multi, strong_twos, two_suiters, weak_twos
from .two_bid_kinds import TWO_BIDS, Kind, kinds

_OPENINGS = {
    Kind.WEAK: weak_twos.opening,
    Kind.INTERMEDIATE: weak_twos.intermediate,
    Kind.STRONG: strong_twos.opening,
    Kind.TWO_SUITED: two_suiters.opening,
    Kind.MUIDERBERG: two_suiters.muiderberg,
    Kind.WILKOSZ: two_suiters.wilkosz,
    Kind.MULTI: multi.opening,
    Kind.MINI_ROMAN: mini_roman.opening,
    Kind.FLANNERY: flannery.opening,
    Kind.REVERSE_FLANNERY: flannery.reverse,
    Kind.BENJAMIN: strong_twos.benjamin,
    Kind.FRENCH: strong_twos.french,
}


def openings(at: Position) -> Rules:
    if at.calls:
        return
    yield from strong_twos.two_clubs(at)
    for suit, kind in at.card.derived(kinds).items():
        unsaid = not at.card.sets(TWO_BIDS[suit].meaning) and kind is Kind.WEAK
        if kind in _OPENINGS and not (suit is DIAMONDS and unsaid and is_precision(at.card)):
            yield from _OPENINGS[kind](at, TWO_BIDS[suit])
