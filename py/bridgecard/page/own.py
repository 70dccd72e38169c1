"""Defining a call, as a line of the notes. An edit comes back as values by path, for the page to make."""

from dataclasses import replace
from itertools import islice
from typing import TypedDict

from bridgecard.agreements import OwnCall, each_own_call
from bridgecard.api import load_card
from bridgecard.bidding.own.definition import Definition
from bridgecard.bidding.own.review import Review
from bridgecard.card import CardError, ConventionCard
from bridgecard.notes import defining
from bridgecard.notes.form import form_of, line_of
from bridgecard.notes.model import Line, When
from bridgecard.notes.own_calls import ON_THE_CARD, RangedCall, RuleJson
from bridgecard.notes.rewriting import as_read, has_its_own_row, row_of
from bridgecard.notes.stored import files_on
from bridgecard.notes.words import description_of
from bridgecard.pair_notes import line_report

from ._cards import CardChoice, kept_by_cards

MOST_CLASHES = 4
_SEATS = ("first", "second", "third", "fourth")


class LineForm(RuleJson):
    exact: bool
    """Its words only explain it."""


class NotesPlace(TypedDict):
    file: str
    line: int


class CallMeaning(TypedDict):
    form: LineForm
    boxes: str
    when: str
    place: NotesPlace | None
    removable: bool


class RuleDraft(TypedDict):
    id: str
    sequence: str
    displaces: str | None
    meanings: list[CallMeaning]


class Previewed(TypedDict):
    row: str
    reading: str
    isExact: bool
    clashes: list[str]


class Defined(TypedDict):
    values: dict[str, object]
    words: str


class ListedCall(OwnCall):
    place: NotesPlace | None


class OwnCalls(TypedDict):
    calls: list[ListedCall]
    total: int


class MovedIntoNotes(TypedDict):
    values: dict[str, object]
    moved: list[str]
    left: list[str]


def listed(card: CardChoice, most: int) -> OwnCalls:
    loaded, review = _opened(card)
    calls = islice(each_own_call(loaded, review), most)
    return {
        "calls": [{**call, "place": _place(review.own[call["id"]][0])} for call in calls],
        "total": len(review.own),
    }


def draft(card: CardChoice, auction: str, call: str) -> RuleDraft:
    """What the form says before anything is typed."""
    loaded, review = _opened(card)
    blank = _blank(auction, call)
    lines = defining.meanings_on(loaded, blank.id)
    return {
        "id": blank.id,
        "sequence": blank.sequence,
        "displaces": review.displaced(lines or [blank.line()]),
        "meanings": [_meaning(loaded, line) for line in lines],
    }


def preview(card: CardChoice, rule: LineForm, replacing: list[int]) -> Previewed:
    """How the form is read, were it to take the place of those of the call's meanings."""
    loaded, review = _opened(card)
    line, replaced, _ = _planned(loaded, rule, replacing)
    return {
        "row": row_of(line),
        "reading": line_report(line, description_of(line, review.notes))["reading"],
        "isExact": line.is_exact,
        "clashes": list(islice(dict.fromkeys(review.clashes_if(line, replaced)), MOST_CLASHES)),
    }


def define(card: CardChoice, rule: LineForm, replacing: list[int]) -> Defined:
    loaded = _opened(card)[0]
    line, _, meanings = _planned(loaded, rule, replacing)
    changed = defining.with_meanings(loaded, line.id, meanings)
    return {
        "values": _agreements(changed),
        "words": next(a.text for a in changed.agreements if a.id == line.id),
    }


def remove(card: CardChoice, id: str, only: int | None = None) -> dict[str, object]:
    """All of a call's meanings, or only one."""
    loaded = _opened(card)[0]
    kept = [line for index, line in enumerate(defining.meanings_on(loaded, id)) if only not in (None, index)]
    return _agreements(defining.with_meanings(loaded, id, kept))


def movable(card: CardChoice) -> int:
    """How many calls are defined by an entry of the card, and so cannot be edited as text."""
    return sum(RangedCall.in_entry(each) is not None for each in load_card(card).agreements)


def move(card: CardChoice) -> MovedIntoNotes:
    changed, moved, left = defining.moved_into_notes(load_card(card))
    return {"values": _agreements(changed), "moved": moved, "left": left}


def restated(card: CardChoice) -> dict[str, object] | None:
    """The edit that makes the card's entries follow its notes, if they do not."""
    loaded = load_card(card)
    changed = defining.restated(loaded)
    return None if changed is loaded else _agreements(changed)


def followed(before: CardChoice, card: CardChoice) -> dict[str, object] | None:
    """The edit that makes the notes follow the card's entries, if they do not."""
    loaded = load_card(card)
    changed = defining.in_step(loaded, [load_card(before)])
    return None if changed is loaded else _agreements(changed)


def _planned(
    card: ConventionCard, rule: LineForm, replacing: list[int]
) -> tuple[Line, list[Line], list[Line]]:
    """The form's line, the meanings that it replaces, and all that the call then has."""
    line = line_of(Definition.of(rule), rule["exact"])
    old = defining.meanings_on(card, line.id)
    if not set(replacing) <= set(range(len(old))):
        raise CardError("This call has been changed elsewhere. Close the form and open it again.")
    replaced = [old[index] for index in replacing]
    # It holds where the meaning that it replaces or joins does, and ranks with it.
    like = old[replacing[0] if replacing else 0] if old else line
    line = as_read(replace(line, when=like.when, suits=like.suits))
    line = replace(line, precedence=like.precedence)
    kept = {each: _as_written(card, each) for each in old if each not in replaced}
    new = [kept.get(each, line) for each in old if each in kept or each is like]
    return line, replaced, [*new, line] if not replaced else new


def _as_written(card: ConventionCard, line: Line) -> Line:
    """A meaning that has no row of its own is copied to one."""
    return line if has_its_own_row(files_on(card), line) else as_read(line)


def _meaning(card: ConventionCard, line: Line) -> CallMeaning:
    place = _place(line)
    return {
        "form": {**_form(line), "exact": line.is_exact},
        "boxes": form_of(line).hand_words,
        "when": _when(line.when),
        "place": place,
        "removable": not place or has_its_own_row(files_on(card), line),
    }


def _form(line: Line) -> RuleJson:
    form = form_of(line).to_json()
    return {
        "auction": form["auction"],
        "call": form["call"],
        "text": form["text"],
        "hcp": form["hcp"],
        "lengths": form["lengths"],
        "balanced": form["balanced"],
        "forcing": form["forcing"],
        "alert": form["alert"],
    }


def _when(when: When) -> str:
    seats = " or ".join(_SEATS[seat - 1] for seat in sorted(when.seats))
    parts = [f"opened in {seats} seat"] * (len(when.seats) < len(_SEATS))
    for who, vulnerable in (("we", when.vulnerable), ("they", when.they_are_vulnerable)):
        parts += [f"{who} are {'' if vulnerable else 'not '}vulnerable"] * (vulnerable is not None)
    return ", ".join(parts)


def _place(line: Line) -> NotesPlace | None:
    return None if line.source.file == ON_THE_CARD else {"file": line.source.file, "line": line.source.line}


def _blank(auction: str, call: str) -> Definition:
    return Definition.of({"auction": auction, "call": call, "text": "?"})


@kept_by_cards(last=1)
def _opened(card: CardChoice) -> tuple[ConventionCard, Review]:
    loaded = load_card(card)
    return loaded, Review(loaded)


def _agreements(card: ConventionCard) -> dict[str, object]:
    return {"other_agreements": card.data.get("other_agreements")}
