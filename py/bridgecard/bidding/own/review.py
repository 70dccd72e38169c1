"""What a pair should know about its own agreements: what each displaces, and which of them clash."""

from collections.abc import Iterator

from bridgecard.card import ConventionCard, Diagnostic
from bridgecard.card.meaning.relations import OWN_CALLS
from bridgecard.game import PASS, Auction, Call, Vulnerability

from ..bidder import Bidder
from ..engine.language.rule import Purpose
from .definition import Definition, definition_in, definitions, without_definition

_PATH = "other_agreements"


def displaced(card: ConventionCard, definition: Definition) -> str | None:
    """What the call would mean without this definition; None when it would mean nothing."""
    bidder = Bidder(without_definition(card, definition.id))
    before = bidder.options(definition.auction, Vulnerability.NONE)
    meant = next(meaning for meaning in before if meaning.call == str(definition.call))
    return None if meant.purpose is Purpose.NO_AGREEMENT else meant.text


def clashes(card: ConventionCard, definition: Definition) -> Iterator[str]:
    """Its conflicts with the pair's other definitions, and with the calls that lead to it."""
    at = Bidder(card).position(definition.auction, Vulnerability.NONE)
    cells = at.me.picture.possible & definition.shows.cells()
    if not cells:
        yield f"{definition.sequence} can never come up: the player's earlier calls have denied such a hand."
    if definition.call == PASS and at.forced:
        yield f"{definition.sequence} is never made, because partner's call is forcing."
    for other in definitions(card):
        if (
            other.call != definition.call
            and _same_place(other.auction, definition.auction)
            and cells & other.shows.cells()
        ):
            narrower = min(definition, other, key=lambda each: each.shows.cells().bit_count())
            both = " and ".join(sorted((definition.sequence, other.sequence)))
            yield f"{both} fit some of the same hands. With those the robots bid {narrower.call.symbol}."


def diagnostics(card: ConventionCard) -> list[Diagnostic]:
    messages = [message for definition in definitions(card) for message in clashes(card, definition)]
    messages += [
        f'"{agreement.text[:80]}" is kept but not played: its rule is damaged, or from a later release.'
        for agreement in card.agreements
        if (agreement.id or "").startswith(OWN_CALLS) and definition_in(agreement) is None
    ]
    return [Diagnostic("warning", message, _PATH) for message in dict.fromkeys(messages)]


def _same_place(one: Auction, other: Auction) -> bool:
    return one == other or one.calls == _from_the_opening(other) or other.calls == _from_the_opening(one)


def _from_the_opening(auction: Auction) -> tuple[Call, ...]:
    return auction.calls[
        next((index for index, call in enumerate(auction.calls) if call != PASS), len(auction.calls)) :
    ]
