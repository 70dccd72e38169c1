"""The files that we ship, and their places in the book."""

from functools import cache

from bridgecard.card import spec

from ..vocabulary import DOUBLE, NT, PASS, Agreements, Call, Convention, Position, Rules, hcp, hearts, spades
from .header import Among, ConventionFile

FOLDER = "bidding/conventions"
_WEAK = 11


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


def plays_an_escape(at: Position) -> bool:
    return at.opening == Call(1, NT) and at.we_opened and Among.ESCAPES in at.card.derived(_played)


def escapes(at: Position) -> Rules:
    return _first_calls(at, Among.ESCAPES, (at.opening, DOUBLE))


def defence_to_1nt(at: Position, convention: Convention) -> Rules:
    """In either seat. The caller names the defence, because a card may have one for each range."""
    for file in files():
        for form in file.forms.values() if file.among is Among.DEFENCES_TO_1NT else ():
            if form.id == convention.id:
                from .rules import first_calls

                yield from first_calls(file, at, (at.opening,), form.name)


def defences_to_the_multi(at: Position) -> Rules:
    """Against any artificial opening that shows an unknown major when it is weak."""
    if at.calls and not at.we_opened and Among.DEFENCES_TO_THE_MULTI in at.card.derived(_played):
        opening = at.opener.steps[0]
        is_weak = at.opener.hcp[0] <= _WEAK and at.opener.has(hcp(_WEAK + 1) | hearts(5) | spades(5))
        if opening.rule.artificial and is_weak and (len(at.opener.steps) > 1 or not at.their_suits):
            yield from _first_calls(at, Among.DEFENCES_TO_THE_MULTI, at.calls)
