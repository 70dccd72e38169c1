"""The files that we ship, and their places in the book."""

from functools import cache

from bridgecard.card import spec

from ..vocabulary import NT, PASS, Agreements, Call, Position, Rules
from .header import Among, ConventionFile

FOLDER = "bidding/conventions"


@cache
def files() -> tuple[ConventionFile, ...]:
    """The first call declares their conventions, so it must come after those of the rule files."""
    names = (f"{name}.bml" for name in spec.names(FOLDER))
    texts = {name: spec.read_bytes(f"{FOLDER}/{name}").decode() for name in names}
    return tuple(ConventionFile(name, text).declared() for name, text in texts.items())


def _played(card: Agreements) -> dict[Among, list[ConventionFile]]:
    found: dict[Among, list[ConventionFile]] = {}
    for file in files():
        if file.played(card):
            found.setdefault(file.among, []).append(file)
    return found


def _first_calls(at: Position, among: Among, auction: tuple[Call, ...]) -> Rules:
    for file in at.card.derived(_played).get(among, ()):
        # Not at the top, because its rules lead on to chapters that have a place for these.
        from .rules import first_calls

        yield from first_calls(file, at, auction)


def first_choices(at: Position) -> Rules:
    return _first_calls(at, Among.FIRST, at.calls)


def two_bids(at: Position) -> Rules:
    return () if at.calls else _first_calls(at, Among.TWO_BIDS, ())


def raises(at: Position) -> Rules:
    """Responder's, over a natural opening of one of a suit."""
    return _first_calls(at, Among.RAISES, at.calls)


def notrump_enquiries(at: Position) -> Rules:
    """Wherever partner's notrump is answered as the opening is."""
    opening = Call(at.partner.last.level, NT)
    return () if at.rho.last.is_bid else _first_calls(at, Among.NOTRUMP_ENQUIRIES, (opening, PASS))
