"""Which kind of opening each two-bid is on a card, and so which chapter opens it."""

from ..systems import is_precision
from ...vocabulary import DIAMONDS, Agreements, Position, Rules, Strain
from . import benjamin, mini_roman, multi, strong_two_clubs, strong_twos, two_suiters, weak_twos
from .two_bid_kinds import TWO_BIDS, Kind

_OPENINGS = {
    Kind.WEAK: weak_twos.opening,
    Kind.INTERMEDIATE: weak_twos.intermediate,
    Kind.STRONG: strong_twos.opening,
    Kind.TWO_SUITED: two_suiters.opening,
    Kind.MUIDERBERG: two_suiters.muiderberg,
    Kind.WILKOSZ: two_suiters.wilkosz,
    Kind.MULTI: multi.opening,
    Kind.MINI_ROMAN: mini_roman.opening,
    Kind.BENJAMIN: benjamin.benjamin,
    Kind.REVERSE_BENJAMIN: benjamin.reverse_benjamin,
    Kind.FRENCH: benjamin.french,
}


def kinds(card: Agreements) -> dict[Strain, Kind | None]:
    return {suit: bid.kind(card) for suit, bid in reversed(TWO_BIDS.items())}


def plays_strong_two_clubs(card: Agreements) -> bool:
    return strong_two_clubs.is_on_the_card(card)


def artificial_two_clubs(at: Position) -> Rules:
    if at.card.derived(plays_strong_two_clubs):
        yield from strong_two_clubs.opening(at)


def openings(at: Position) -> Rules:
    if at.calls:
        return
    yield from strong_twos.two_clubs(at)
    for suit, kind in at.card.derived(kinds).items():
        unsaid = not at.card.sets(TWO_BIDS[suit].meaning) and kind is Kind.WEAK
        if kind in _OPENINGS and not (suit is DIAMONDS and unsaid and is_precision(at.card)):
            yield from _OPENINGS[kind](at, TWO_BIDS[suit])
