"""Which lines of the notes speak at this point of the auction."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from bridgecard.notation.hands import read_description
from bridgecard.notation.hands.tree import Aim
from bridgecard.notes.model import Calls, Line, Notes, in_force
from bridgecard.notes.stored import notes_on

from ..engine.language.described import condition_of
from ..vocabulary import (
    ANYTHING,
    DOUBLE,
    NT,
    PASS,
    Agreements,
    Call,
    Convention,
    Position,
    Rule,
    hcp,
    pattern,
)


class Noted(NamedTuple):
    """A rule's origin in the notes."""

    line: Line
    leaves_the_book: bool
    """The built-in continuations were written for another meaning of the call."""

    @property
    def id(self) -> str:
        return self.line.id


class _OwnConvention(Convention):
    """Belongs to one card, so it is not listed among the conventions that the rule files declare."""

    def __init__(self, id: str, after: tuple[str, ...]) -> None:
        self.id, self.after, self.unset, self.switches = id, after, True, ()


@cache
def convention_of(id: str, after: tuple[str, ...] = ()) -> Convention:
    """A call of the notes, as a convention."""
    return _OwnConvention(id, after)


def noted(rule: Rule) -> Noted | None:
    return rule.origin if isinstance(rule.origin, Noted) else None


def notes_of(card: Agreements) -> Notes:
    return notes_on(card.card)


def lines_after(at: Position, auction: Calls) -> list[Line]:
    """Described or not, and by either side; `at` gives the seat and the vulnerability."""
    return in_force_at(at, at.card.derived(notes_of), auction)


def in_force_at(at: Position, notes: Notes, auction: Calls) -> list[Line]:
    return notes.after(auction, at.opening_seat, at.vulnerable, at.they_are_vulnerable)


def lines_at(at: Position) -> list[Line]:
    """Those of this very auction; failing them, those of one that it stands for. None is exact."""
    return at.derived(_lines)[1]


def exact_lines_at(at: Position) -> list[Line]:
    """They are for this very auction, and never for one that it stands for."""
    return at.derived(_lines)[0]


def supposing(at: Position, dropped: Callable[[Line], bool], added: Sequence[Line] = ()) -> Position:
    """The same position, were the notes for it changed so."""
    return replace(at, _derived={_lines: _lines(at, dropped, added)})


def _lines(
    at: Position, dropped: Callable[[Line], bool] | None = None, added: Sequence[Line] = ()
) -> tuple[list[Line], list[Line]]:
    notes = at.card.derived(notes_of)
    if not notes.lines and not added:
        return [], []
    here = lines_after(at, at.calls)
    if dropped:
        situation = at.opening_seat, at.vulnerable, at.they_are_vulnerable
        kept = [line for line in notes.described(at.calls) if not dropped(line)]
        here = in_force([line for line in (*kept, *added) if line.when.holds(*situation)])
    exact = [line for line in here if line.is_exact and not line.theirs]
    described = (
        [line for line in lines if line.text and not (line.theirs or line.catch_all or line.is_exact)]
        for lines in (here if auction == at.calls else lines_after(at, auction) for auction in _places(at))
    )
    return exact, next(filter(None, described), [])


def _places(at: Position) -> list[Calls]:
    if not at.partner.steps or len(at.calls) < 2:
        return [at.calls]
    step, theirs = at.partner.steps[-1], at.rho.last
    origin = noted(step.rule)
    paths = [(*origin.line.auction, step.call) if origin else at.calls[:-1]]
    if _is_like_an_opening(at, origin):
        paths.append((Call(step.call.level, NT),))
    places = [at.calls, *((*path, theirs) for path in paths)]
    return places + [(*path, PASS) for path in paths if theirs != PASS and _is_ignored(at, path)]


def _is_like_an_opening(at: Position, origin: Noted | None) -> bool:
    """A notrump overcall, or notrump after a strong artificial opening, is answered as the opening is."""
    step = at.partner.steps[-1]
    if not step.is_natural_bid or step.call.strain is not NT or step.call.level > 2 or at.partner.hcp[0] < 12:
        return False
    openings = (line for line in lines_after(at, ()) if line.call == step.call and not line.theirs)
    hands = [condition_of(read_description(line.words)) or ANYTHING for line in openings]
    if not all(each.cells() & (pattern(4, 4, 3, 2) & hcp(10)).cells() for each in hands):
        return False  # The opening shows the minors, say.
    if origin and _says_system_on(origin.line):
        return True
    overcall = not at.we_opened and not at.me.has_acted and len(at.partner.bids) == 1
    is_first = at.we_opened and not any(each.is_natural_bid for each in at.our_steps[:-1])
    return overcall or (
        is_first and at.opener is at.partner and not (at.game_forced and step.call.level == 1)
    )


def _is_ignored(at: Position, path: Calls) -> bool:
    """Their call, where the system stays on. A double leaves a convention's answers on."""
    theirs = at.rho.last
    if any(line.call == theirs and _says_system_on(line) for line in lines_after(at, path)):
        return True
    return theirs == DOUBLE and at.partner.steps[-1].rule.artificial and at.partner.last.is_bid


def _says_system_on(line: Line) -> bool:
    return Aim.SYSTEM_ON in read_description(line.words).aims
