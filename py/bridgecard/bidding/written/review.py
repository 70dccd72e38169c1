"""What is wrong with a convention's file. A pair's notes may be read in part; these must be read whole."""

from collections.abc import Iterator
from itertools import combinations

from bridgecard.game import NotationError
from bridgecard.game.errors import quoted
from bridgecard.notation.hands.tree import (
    Aim, Description, Hedged, Named, PassedHand, Purpose, Strength, conjuncts, terms,
)  # fmt: skip
from bridgecard.notes.model import Line

from ..noted.as_after import CONTINUATIONS, continuation
from .edition import Edition, edition
from .header import ConventionFile
from .rules import FORCES, hand_in

_ACTED_ON = {
    *FORCES, *CONTINUATIONS, Aim.ARTIFICIAL, Aim.NATURAL, Aim.PENALTY, Aim.SETS_TRUMPS, Aim.NOT_A_JUMP,
    Aim.OPPOSITE_SUPPORT, Aim.FIRST_CHOICE, Aim.LAST_RESORT,
}  # fmt: skip


def editions(file: ConventionFile) -> Iterator[Edition]:
    """For each set of its forms and options that a card could play together."""
    for size in range(1, len(file.forms) + 1):
        for forms in combinations(file.forms.values(), size):
            chosen = [form.choice[0].path for form in forms if form.choice]
            if any(form.id for form in forms) and len(set(chosen)) == len(chosen):
                yield edition(file, frozenset(form.name for form in forms))


def faults(file: ConventionFile) -> list[str]:
    """Each with its file and line."""
    found: set[tuple[int, str]] = set()
    try:
        for rows in editions(file):
            found |= {(fault.source.line, fault.message) for fault in rows.notes.faults}
            for line in {line.source: line for line in rows.notes.lines if line.text}.values():
                found |= {(line.source.line, fault) for fault in _faults(rows, line)}
    except NotationError as error:
        return [str(error)]
    return [str(file.error(*each)) for each in sorted(found)]


def _faults(rows: Edition, line: Line) -> Iterator[str]:
    description = rows.description(line, None)
    if description.unread:
        yield from (f"{quoted(words)} is not understood." for words in description.unread)
    elif line.theirs:
        if not continuation(description.aims).contested or len(conjuncts(description.tree)) > 1:
            yield 'An opponent\'s call can only say how we go on, as in "as over any artificial raise".'
    else:
        yield from _idle_words(description)
        asked = (*line.auction, line.call)
        if asked in rows.answered and continuation(description.aims).then:
            yield "This call has answers of its own, so it cannot also go on as another does."


def _idle_words(description: Description) -> Iterator[str]:
    """Those that are understood, but would change nothing."""
    for aim in description.aims - _ACTED_ON:
        yield f"The robots do not act on {quoted(aim.replace('_', ' '))} here. Put it in the explanation."
    hand = hand_in(description)
    if any(isinstance(part, Hedged) and not part.usual for part in conjuncts(hand)):
        yield "What a hand may have belongs in the explanation."
    for term in terms(hand):
        if isinstance(term, Strength):
            yield f'{quoted(term.name)} needs figures, or such words as "enough for game".'
        elif isinstance(term, Named):
            yield "A convention's name belongs in the explanation."
        elif isinstance(term, Purpose | PassedHand):
            yield "What a call is for must hold for all its hands. Give each meaning a row."
