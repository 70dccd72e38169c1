"""Which kind of opening each two-bid is on a card, and so which chapter opens it."""

from ..systems import is_precision
from ...vocabulary import DIAMONDS, Agreements, Position, Rules, Strain, switch
from . import flannery, mini_roman, multi, strong_two_clubs, strong_twos, two_suiters, weak_twos
from .two_bid_kinds import TWO_BIDS, Kind, TwoBid, is_forcing

_TWO_DIAMONDS = (
    (strong_twos.BENJAMIN, Kind.BENJAMIN),
    (strong_twos.FRENCH, Kind.FRENCH),
    (two_suiters.WILKOSZ, Kind.WILKOSZ),
    (mini_roman.MINI_ROMAN, Kind.MINI_ROMAN),
    (flannery.FLANNERY, Kind.FLANNERY),
    (multi.MULTI, Kind.MULTI),
    (multi.LARS_MULTI, Kind.MULTI),
)
_MEANINGS = {"intermediate": Kind.INTERMEDIATE, "strong": Kind.STRONG}
PRECISION_2D = switch("two_level.precision_2d.play")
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


def _kind(card: Agreements, bid: TwoBid) -> Kind | None:
    if bid.suit is DIAMONDS:
        if card[PRECISION_2D]:
            return Kind.ELSEWHERE
        if named := next((kind for convention, kind in _TWO_DIAMONDS if card.plays(convention)), None):
            return named
        # Its name alone means the responses to a minor.
        if card[flannery.REVERSE_OPENING.switches[0]]:
            return Kind.REVERSE_FLANNERY
    elif card.plays(two_suiters.MUIDERBERG):
        return Kind.MUIDERBERG
    elif card.plays(two_suiters.POLISH):
        return Kind.TWO_SUITED
    if card[bid.meaning] in _MEANINGS:
        return _MEANINGS[card[bid.meaning]]
    if is_forcing(card, bid.suit):
        return Kind.STRONG
    described = card[bid.described]
    switched_off = (
        convention for convention, kind in _TWO_DIAMONDS if kind is described and convention.switches
    )
    if described and not any(card.sets(convention.switches[0]) for convention in switched_off):
        return described
    if card[bid.two_suited]:
        return Kind.TWO_SUITED
    if card[bid.meaning] == "conventional":
        return None
    low = card[bid.low]
    return Kind.WEAK if card[bid.meaning] or low < 10 else Kind.INTERMEDIATE if low < 15 else Kind.STRONG


def kinds(card: Agreements) -> dict[Strain, Kind | None]:
    """None: conventional, in a way that the card does not name, so it is never opened."""
    return {suit: _kind(card, bid) for suit, bid in reversed(TWO_BIDS.items())}


def plays_strong_two_clubs(card: Agreements) -> bool:
    """It gives way where 2♦ is the strongest opening."""
    displaced = card.derived(kinds)[DIAMONDS] in (Kind.BENJAMIN, Kind.FRENCH)
    return not displaced and strong_two_clubs.is_on_the_card(card)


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
