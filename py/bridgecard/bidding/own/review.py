"""What a pair should know about a call that it has defined: what it displaces, and what it clashes with."""

from collections.abc import Iterator, Sequence

from bridgecard.card import ConventionCard, Diagnostic
from bridgecard.card.meaning.relations import OWN_CALLS
from bridgecard.game import PASS, Auction, Vulnerability
from bridgecard.game.errors import quoted
from bridgecard.notes.draft import situations
from bridgecard.notes.model import Line, sequence_of
from bridgecard.notes.own_calls import ON_THE_CARD
from bridgecard.notes.stored import noted_in
from bridgecard.notes.words import description_of

from ..bidder import Bidder
from ..engine.book import book_rules
from ..engine.choosing import NEVER_CHOSEN
from ..engine.inference.position import Position
from ..engine.language.described import condition_of, suits_of
from ..engine.language.rule import Purpose, Rule
from ..engine.reading import read
from ..meaning import meaning_of
from ..noted.place import noted, notes_of, supposing
from .definition import definition_in

_PATH = "other_agreements"


class Review:
    """One robot serves all of a card's calls, so the work for each does not grow with their number."""

    def __init__(self, card: ConventionCard) -> None:
        self._bidder = Bidder(card)
        self.notes = self._bidder.ours.derived(notes_of)
        self.own: dict[str, list[Line]] = {}
        """The meanings of each call that has an entry on the card."""
        for line in self.notes.lines:
            first = self.own.get(id := line.id, [line])[0]
            is_hidden = first.source.file == ON_THE_CARD != line.source.file
            has_an_entry = line.source.file == ON_THE_CARD or id in card.own_calls
            if has_an_entry and line.text and not line.theirs and not is_hidden:
                self.own.setdefault(id, []).append(line)
        self._stated: dict[Line, int] = {}

    def displaced(self, lines: Sequence[Line]) -> str | None:
        """What the call would mean without these meanings of it; None when it would mean nothing."""
        at = supposing(self._position(lines[0]), lines.__contains__)
        meant = meaning_of(at, *read(at, lines[0].call), self._bidder.regulator)
        return None if meant.purpose is Purpose.NO_AGREEMENT else meant.text

    def clashes(self, line: Line) -> Iterator[str]:
        """Why it may never be bid, and its overlaps with the card's other defined calls."""
        others = [each for each in self.notes.described(line.auction) if each in self.own.get(each.id, ())]
        return self._warnings(self._position(line), line, others)

    def clashes_if(self, line: Line, replaced: Sequence[Line]) -> Iterator[str]:
        """The same for a line that is not written yet, against every line of its auction."""
        at = supposing(self._position(line), replaced.__contains__, [line])
        return self._warnings(at, line, self.notes.described(line.auction))

    def _position(self, line: Line) -> Position:
        calls = (PASS,) * (min(line.when.seats) - 1) + line.auction
        ours, theirs = bool(line.when.vulnerable), bool(line.when.they_are_vulnerable)
        vul = Vulnerability.of(theirs, ours) if len(calls) % 2 else Vulnerability.of(ours, theirs)
        return self._bidder.position(Auction(calls=calls), vul)

    def _warnings(self, at: Position, line: Line, others: Sequence[Line]) -> Iterator[str]:
        sequence, cells = sequence_of(line.calls), self._cells(at, line)
        is_barred = line.call == PASS and at.forced
        if not cells and not is_barred:
            yield f"{sequence} is explained but never bid: {self._why_never(line)}."
        elif unread := description_of(line, self.notes).unread:
            yield f"In {sequence} the robots did not understand {_listed(unread)}. They go by the rest."
        if cells and not cells & at.me.picture.possible:
            yield f"{sequence} can never come up: the player's earlier calls have denied such a hand."
        if is_barred:
            yield f"{sequence} is never made, because partner's call is forcing."
        cells &= at.me.picture.possible
        for other in others:
            is_rival = other.call != line.call and other.text and not (other.theirs or other.catch_all)
            meets = is_rival and situations(other.when) & situations(line.when)
            if meets and (shared := cells & self._cells(at, other)):
                both = " and ".join(sorted((sequence, sequence_of(other.calls))))
                first = self._first(at, line, other, shared)
                choice = f" With those the robots bid {first.call.symbol}." if first else ""
                yield f"{both} fit some of the same hands.{choice}"

    def _why_never(self, line: Line) -> str:
        description = description_of(line, self.notes)
        if description.unread:
            return f"the robots did not understand {_listed(description.unread)}"
        stated = condition_of(description, suits_of(line.call, line.suits, line.auction))
        if stated and not stated.cells():
            return f"no hand of thirteen cards has {stated.words()}"
        return "its words do not say which hands make it"

    def _cells(self, at: Position, line: Line) -> int:
        """The hands with which a robot might make it."""
        if not line.is_exact:
            found = 0
            for rule in _rules(at, line):
                found |= 0 if NEVER_CHOSEN in rule.shows.parts() else rule.shows.cells()
            return found
        if line not in self._stated:
            suits = suits_of(line.call, line.suits, line.auction)
            stated = condition_of(description_of(line, self.notes), suits)
            self._stated[line] = stated.cells() if stated else 0
        return self._stated[line]

    def _first(self, at: Position, one: Line, other: Line, shared: int) -> Line | None:
        """None where judgement chooses."""
        if one.is_exact and other.is_exact:
            return min(one, other, key=lambda line: self._cells(at, line).bit_count())
        origins = (noted(rule) for rule in at.derived(book_rules) if rule.shows.cells() & shared)
        return next((each.line for each in origins if each and each.line in (one, other)), None)


def _rules(at: Position, line: Line) -> list[Rule]:
    rules = (*at.derived(book_rules), *at.derived(at.book.natural))
    return [rule for rule in rules if (origin := noted(rule)) and origin.line == line]


def _listed(words: Sequence[str]) -> str:
    return " or ".join(map(quoted, words))


def diagnostics(card: ConventionCard) -> list[Diagnostic]:
    has_rules = any("rule" in each.entry for each in card.agreements)
    if not card.own_calls and not has_rules:
        return []
    review = Review(card)
    damaged = [
        each
        for each in card.agreements
        if (each.id or "").startswith(OWN_CALLS) and not (definition_in(each) or noted_in(each))
    ]
    for each in damaged:
        review.own.pop(str(each.id), None)
    messages = [
        message for lines in review.own.values() for line in lines for message in review.clashes(line)
    ]
    messages += [
        f'"{each.text[:80]}" is kept but not played: its rule is damaged, or from a later release.'
        for each in damaged
    ]
    messages += [
        f'"{each.text[:80]}" is kept but not played: the notes no longer describe that call.'
        for each in card.agreements
        if noted_in(each) and each.id not in review.own
    ]
    return [Diagnostic("warning", message, _PATH) for message in dict.fromkeys(messages)]
