"""A file's rows as rules. Unlike a pair's notes, they are tried as written and nothing is assumed of them."""

import re
from functools import partial

from bridgecard.notation.hands.tree import (
    Aim, Description, Node, PassedHand, Which, all_of, conjuncts, Purpose as Aimed,
)  # fmt: skip
from bridgecard.notes.model import Calls, Line, Source

from ..conventions.sign_offs import passes
from ..engine.language.described import Suits, condition_of
from ..engine.language.suits import choices
from ..noted.as_after import continuation
from ..noted.place import in_force_at
from ..noted.situation import applies, enough, suits_at
from ..values import COUNT, TRICKS
from ..vocabulary import (
    ANYTHING, DOUBLE, PASS, Call, Force, Position, Priority, Purpose, Rule, Rules, Strain, is_game,
)  # fmt: skip
from .edition import Edition, edition
from .header import Among, ConventionFile

FORCES = {
    Aim.GAME_FORCING: Force.GAME,
    Aim.FORCING: Force.ROUND,
    Aim.PASS_OR_CORRECT: Force.TAKEOUT,
    Aim.TAKEOUT: Force.TAKEOUT,
    Aim.SIGN_OFF: Force.SIGN_OFF,
    Aim.INVITATIONAL: Force.INVITE,
    Aim.NON_FORCING: Force.NONE,
}
_A_SUIT = re.compile(r"\b(?:o?[Mm]|their suit)\b")


class WrittenRule(Rule):
    __slots__ = ("source",)
    source: Source


def first_calls(file: ConventionFile, at: Position, auction: Calls, form: str = "") -> Rules:
    """The calls that start the convention after this auction: in one form, or as the card plays it."""
    rows = edition(file, frozenset({form}) if form else file.played(at.card))
    return () if rows.is_an_answer(auction) else _rules(rows, at, auction, starts=True)


def hand_in(description: Description) -> Node:
    """Without the words that say what the call is for, and when."""
    return all_of(*(part for part in conjuncts(description.tree) if not isinstance(part, Aimed | PassedHand)))


def _answers(rows: Edition, asked: Calls, at: Position) -> Rules:
    """A double leaves the answers on, unless it has rows of its own."""
    theirs = at.rho.last
    auction = (*asked, theirs)
    if not theirs.is_bid and not in_force_at(at, rows.notes, auction):
        auction = (*asked, PASS)
    yield from _rules(rows, at, auction, starts=False)
    for line in in_force_at(at, rows.notes, asked):
        if line.theirs and line.call == theirs and line.text:
            chapter = continuation(rows.description(line, at.card).aims).contested
            yield from chapter(at) if chapter else ()


def _rules(rows: Edition, at: Position, auction: Calls, starts: bool) -> Rules:
    for line in in_force_at(at, rows.notes, auction):
        if line.text and not line.theirs and (rule := _rule(rows, at, rows.with_suits(line), starts)):
            yield rule


def _rule(rows: Edition, at: Position, line: Line, starts: bool) -> Rule | None:
    """None where the row has no sense: it names a suit that nobody has shown, or would play in theirs."""
    call, description, suits = line.call, rows.description(line, at.card), dict(suits_at(at, line))
    aims, hand = description.aims, hand_in(description)
    if at.last_bid.strain in at.their_suits:
        suits[Which.THEIRS] = at.last_bid.strain
    artificial = Aim.ARTIFICIAL in aims or (bool(line.alert) and Aim.NATURAL not in aims)
    if not applies(at, line, description) or (
        call.is_bid and not artificial and call.strain in at.their_suits
    ):
        return None
    # Opposite the narrow range of a notrump bid, players add up.
    reckon = partial(enough, at, by=COUNT if rows.file.among is Among.NOTRUMP_ENQUIRIES else TRICKS)
    shows = condition_of(Description(hand), suits, True, reckon=reckon) if conjuncts(hand) else ANYTHING
    if shows is None:
        return None
    force = next((force for aim, force in FORCES.items() if aim in aims), None)
    rule = WrittenRule(
        call,
        _explanation(rows, line, description, suits) or (line.text if artificial else _plain(call, aims)),
        shows,
        force,
        purpose=Purpose.PENALTIES if Aim.PENALTY in aims else None,
        artificial=artificial,
        convention=rows.forms_of(line)[0].convention if starts else None,
        agrees=_agreed(description, suits),
        priority=Priority.EARLY if Aim.FIRST_CHOICE in aims else Priority.NORMAL,
        unexpected=bool(line.alert) and not artificial,
    )
    asked, (then, contested) = (*line.auction, call), continuation(aims)
    answers = partial(_answers, rows, asked)
    rule.then = answers if asked in rows.answered else then or (passes if force is Force.SIGN_OFF else None)
    rule.contested = answers if asked in rows.contested else contested
    rule.source = line.source
    return rule


def _plain(call: Call, aims: frozenset[Aim]) -> Purpose:
    """For the engine to word from the position."""
    if call == DOUBLE and Aim.PENALTY in aims:
        return Purpose.PENALTIES
    return Purpose.TO_PLAY if Aim.SIGN_OFF in aims or is_game(call) else Purpose.NATURAL


def _explanation(rows: Edition, line: Line, description: Description, suits: Suits) -> str:
    """With its suits in words. Where it starts with the name of a form, that is the form played."""
    forms, named = rows.forms_of(line), {**line.suits, "their suit": suits.get(Which.THEIRS)}
    name, colon, rest = description.explanation.partition(":")
    if colon and any(form.name == name for form in forms):
        name = forms[0].name

    def in_words(found: re.Match[str]) -> str:
        suit = named.get(found[0])
        return found[0] if suit is None else suit.word

    return _A_SUIT.sub(in_words, name + colon + rest)


def _agreed(description: Description, suits: Suits) -> Strain | None:
    for part in conjuncts(description.tree):
        if isinstance(part, Aimed) and part.aim is Aim.SETS_TRUMPS:
            suit = next((each for each in part.objects if not isinstance(each, Call)), Which.BID)
            return next(iter(choices(suit, suits, None)), None)
    return None
