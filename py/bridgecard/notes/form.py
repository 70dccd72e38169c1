"""A line of the notes as a form shows it: words, with boxes for its ranges, shape and force."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..game import SUITS, Auction, BridgeError
from .model import Line
from .own_calls import MOST_CARDS, MOST_POINTS, RangedCall, is_unread

_SUITS = {suit.word: str(suit) for suit in SUITS}
_RANGE = re.compile(rf"(?:exactly )?(\d\d?)(?:(\+)|–(\d\d?))? (HCP|{'|'.join(_SUITS)})")
_MENUS: dict[str, dict[str, object]] = {
    "balanced": {"balanced": True},
    "unbalanced": {"balanced": False},
    "forcing": {"forcing": True},
    "forcing to game": {"forcing": "game"},
}


def line_of(form: RangedCall, exact: bool) -> Line:
    """With `exact`, or where its words mean nothing to the robots, they go by the boxes alone."""
    if form.hand_words and (exact or is_unread(form.text)):
        return form.line()
    if form.force_words and is_unread(form.text):
        return form.line()
    return replace(form.line(), text=_in_one(form))


def form_of(line: Line) -> RangedCall:
    """What `line_of` wrote goes back into its boxes. Any other line is all words."""
    plain = RangedCall(Auction(calls=line.calls[:-1]), line.call, line.text, alert=bool(line.alert))
    clauses = line.words.split(", ")
    for start in range(not line.is_exact, len(clauses) + line.is_exact):
        text = line.explanation if line.is_exact else ", ".join(clauses[:start])
        with suppress(BridgeError):
            form = RangedCall.of({**plain.to_json(), "text": text, **_boxes(clauses[start:])})
            if line.text == (form.line().text if line.is_exact else _in_one(form)):
                return form
    return plain


def _in_one(form: RangedCall) -> str:
    boxes = ", ".join(filter(None, (form.hand_words, form.force_words)))
    return f"{form.text.rstrip('.')}, {boxes}" if boxes else form.text


def _boxes(clauses: list[str]) -> dict[str, Any]:
    boxes: dict[str, Any] = {"lengths": {}}
    for clause in clauses:
        boxes |= _MENUS.get(clause, {})
        if found := _RANGE.fullmatch(clause):
            low, is_open, high, what = found.groups()
            ends = int(low), (MOST_POINTS if what == "HCP" else MOST_CARDS) if is_open else int(high or low)
            (boxes if what == "HCP" else boxes["lengths"])[_SUITS.get(what, "hcp")] = ends
    return boxes
