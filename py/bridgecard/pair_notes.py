"""Adding a pair's system notes to a card, and seeing how they were read. Plain data in and out."""

from typing import Literal, TypedDict

from .api import load_card
from .bidding.engine.language.conditions import NO_LIMIT, range_words
from .bidding.engine.language.described import condition_of, in_words_only, suits_of
from .bidding.engine.language.suits import Suits
from .card import CONVENTIONS
from .card.model import ExportJson
from .formats import system_notes
from .notation.hands import Description
from .notation.hands.tree import (
    Aim,
    Count,
    Denied,
    Hedged,
    Named,
    Node,
    Occasion,
    OneOf,
    PassedHand,
    Purpose,
    Strength,
    Time,
    Unread,
    Which,
    all_of,
    alternatives,
    conjuncts,
    terms,
)
from .notation.seats import When
from .notes.gathering import Given, gather
from .notes.model import Line
from .notes.stored import notes_on
from .notes.words import description_of

Status = Literal["read", "partly", "unread"]
_AIM_WORDS = {
    Aim.SIGN_OFF: "sign-off",
    Aim.NON_FORCING: "not forcing",
    Aim.SEMI_FORCING: "semi-forcing",
    Aim.ASK: "asking",
    Aim.KEY_CARD_ASK: "asks for key cards",
}
_NONE, _THEY, _WE, _BOTH = (False, False), (False, True), (True, False), (True, True)
_COLOURS = {
    "": {_NONE, _THEY, _WE, _BOTH},
    "not vulnerable": {_NONE, _THEY},
    "vulnerable": {_WE, _BOTH},
    "they are not vulnerable": {_NONE, _WE},
    "they are vulnerable": {_THEY, _BOTH},
    "at equal vulnerability": {_NONE, _BOTH},
    "at favourable vulnerability": {_THEY},
    "at unfavourable vulnerability": {_WE},
    "neither side vulnerable": {_NONE},
    "both sides vulnerable": {_BOTH},
}


class LineReport(TypedDict):
    file: str
    line: int
    auction: str
    call: str
    text: str
    reading: str
    unread: list[str]
    status: Status


def with_notes(card: object, notes: Given) -> ExportJson:
    """A new export with these notes: text, bytes (a zip too), or a Path to a main file or a folder.

    With `card` None, the notes make a card of their own. Raises CardError.
    """
    files = gather(notes)
    return (
        system_notes.card_of(files) if card is None else system_notes.with_notes(load_card(card), files)
    ).export()


def notes_report(card: object) -> list[LineReport]:
    """Each call that the card's notes describe, with what was understood of its words."""
    notes = notes_on(load_card(card))
    return [line_report(line, description_of(line, notes)) for line in notes.lines if is_described(line)]


def is_described(line: Line) -> bool:
    return bool(line.text) and not line.theirs


def status_of(description: Description) -> Status:
    if all(isinstance(term, Unread) for term in terms(description.tree)):
        return "unread"
    return "partly" if description.unread else "read"


def line_report(line: Line, description: Description) -> LineReport:
    return {
        "file": line.source.file,
        "line": line.source.line,
        "auction": " ".join(map(str, line.auction)),
        "call": str(line.call),
        "text": line.text,
        "reading": _reading(description.tree, suits_of(line.call, line.suits, line.auction)),
        "unread": list(description.unread),
        "status": status_of(description),
    }


def _reading(tree: Node, suits: Suits) -> str:
    """What the words promise of the hand, and then what they say of the call."""
    *always, last = conjuncts(tree) or (tree,)
    cases = [conjuncts(case) for case in alternatives(last)]
    if all(case and isinstance(case[-1], Occasion) for case in cases):
        told = [(_of_the_call(case[-1], suits), _reading(all_of(*case[:-1]), suits)) for case in cases]
        when = [
            f"{times}: {words}" if words else f"{times} only"
            for times, words in told
            if words or len(told) == 1
        ]
        return "; ".join(filter(None, (_reading(all_of(*always), suits), *when)))
    if _has_cases(tree):
        return "; or ".join(_reading(part, suits) or "something else" for part in alternatives(tree))
    plain = [part for part in conjuncts(tree) if not _has_cases(part)]
    shows = condition_of(Description(all_of(*plain)), suits, reckon=in_words_only) if plain else None
    words = [shows.words() if shows else "", *(_of_the_call(part, suits) for part in plain)]
    words += [f"either {_reading(part, suits)}" for part in conjuncts(tree) if _has_cases(part)]
    return ", ".join(dict.fromkeys(filter(None, words)))


def _has_cases(node: Node) -> bool:
    """Whether it is an either-or that says more than what is held, as in "weak with ♥ or strong with ♠"."""
    return isinstance(node, OneOf) and any(
        isinstance(term, Strength | Purpose | Unread) for term in terms(node)
    )


def _of_the_call(node: Node, suits: Suits) -> str:
    match node:
        case Strength(name):
            return name.replace("_", " ")
        case Purpose(aim, objects):
            named = (suits.get(each) if isinstance(each, Which) else each for each in objects)
            target = " or ".join(each.symbol for each in named if each is not None)
            words = _AIM_WORDS.get(aim, aim.replace("_", " "))
            if target and aim in (Aim.TRANSFER, Aim.PUPPET, Aim.RELAY):
                return f"{words} to {target}"
            return f"{words} ({target})" if target else words
        case Named(id):
            return CONVENTIONS[id].name if id in CONVENTIONS else id
        case Occasion(times):
            return _times(times)
        case Count("key_cards", span) if not condition_of(Description(node), suits):
            return f"{range_words(*span.within(0, NO_LIMIT))} key card{'s' * (span.high != 1)}"
        case PassedHand(passed):
            return "by a passed hand" if passed else "by an unpassed hand"
        case OneOf(parts) if all(each := [_of_the_call(part, suits) for part in parts]):
            return " or ".join(each)
        case Denied(part) if words := _of_the_call(part, suits):
            return f"not {words}"
        case Hedged(part, usual) if words := _of_the_call(part, suits) if usual else _reading(part, suits):
            return f"{'usually' if usual else 'possibly'} {words}"
    return ""


def _times(times: frozenset[Time]) -> str:
    """The seats in which it holds at any vulnerability, and then those in which it holds at some."""
    seats: dict[str, set[int]] = {}
    for seat in (1, 2, 3, 4):
        left = {time[1:] for time in times if time[0] == seat}
        for words, colours in _COLOURS.items():
            if colours <= left:
                seats.setdefault(words, set()).add(seat)
                left -= colours
    cases = [(seats[words], words) for words in _COLOURS if words in seats]
    return " or ".join(
        ", ".join(filter(None, (When(frozenset(each), None).words() * (len(each) < 4), words))) or "always"
        for each, words in cases
    )
