"""Deals to order: points, suit lengths or shape for any seat, as people write them."""

import re
from collections.abc import Iterator, Mapping
from random import Random

from ..bidding.engine.language.cells import EVERY_HAND, shapes_where, stack
from ..bidding.engine.language.measures import balanced, hcp, length, semi_balanced
from ..game import SUITS, BridgeError, Deal, NotationError, Seat, Strain
from ..game.errors import quoted
from .dealer import Want, chance, deal_to

_ATTEMPTS = 600
_LONGEST = 300
_EXAMPLE = "Write such things as 15-17 points, 5+ spades, balanced, 4441 or 5=4=3=1."
_REWORDINGS = (
    (r"[‐-―−]|(?<=\d) ?(?:to|\.\.) ?(?=\d)", "-"),
    (r" ?([-=+]) ?(?=\d)| (?=\+)", r"\1"),
    (r"\+(?=\d)", "+ "),
    (r"at least (\d+)|(\d+) or more", r"\1\2+"),
    (r"(?:at most|up to) (\d+)|(\d+) or (?:fewer|less)", r"0-\1\2"),
    (r"\b(?:no|void(?: in)?)\b", "0"),
    (r"\bsingleton\b", "1"),
    (r"\bdoubleton\b", "2"),
    (r"(?:-|\b)cards?\b|\b(?:and|with|in|an?|any|exactly|shape|hand|suit)\b|[,;.\ufe0f]", " "),
)
_PHRASE = re.compile(
    r"\s*(?:(?P<exact>\d\d?(?:=\d\d?){3})|(?P<pattern>\d\d?(?:-\d\d?){3}|\d{4})"
    r"|(?P<kind>(?:semi[- ]?|un|not )?bal(?:anced)?)"
    r"|(?P<low>\d\d?)(?:-(?P<high>\d\d?)|(?P<more>\+))?\s*"
    r"(?P<what>hcps?|points?|pts|spades?|hearts?|diamonds?|clubs?|[shdc♠♥♦♣])?)(?![a-z0-9=-])"
)


def deals_to_order(orders: Mapping[Seat, str], seed: object) -> Iterator[Deal]:
    """Without end. Raises BridgeError for conditions that cannot be read, or cannot be met."""
    wants = {seat: Want(_cells(seat, text)) for seat, text in orders.items() if text.strip()}
    _check_together(wants)
    generator = Random(str(seed))
    while True:
        attempts = (deal_to(wants, generator) for _ in range(_ATTEMPTS))
        deal = next((each for each in attempts if isinstance(each, Deal)), None)
        if deal is None:
            raise BridgeError(
                "No deal was found that gives every seat its hand at once. Ask for a little less."
            )
        yield deal


def _cells(seat: Seat, text: str) -> int:
    if len(text) > _LONGEST:
        raise NotationError(f"{seat.word}'s conditions are longer than {_LONGEST} letters.")
    typed = " ".join(text.casefold().split())
    for pattern, plain in _REWORDINGS:
        typed = re.sub(pattern, plain, typed)
    cells, place = EVERY_HAND, 0
    while rest := typed[place:].strip():
        phrase = _PHRASE.match(typed, place)
        if phrase is None:
            raise NotationError(
                f"{seat.word}: {quoted(' '.join(rest.split()))} is not understood. {_EXAMPLE}"
            )
        cells, place = cells & _meant(seat, phrase), phrase.end()
    if not chance(cells):
        raise BridgeError(f"{seat.word}: no hand of thirteen cards has {quoted(text.strip())}.")
    return cells


def _meant(seat: Seat, phrase: re.Match[str]) -> int:
    if kind := phrase["kind"]:
        return {"b": balanced, "s": semi_balanced}.get(kind[0], ~balanced).cells()
    if written := phrase["exact"] or phrase["pattern"]:
        lengths = [int(part) for part in (written if written.isdecimal() else re.split("[-=]", written))]
        if sum(lengths) != 13:
            raise NotationError(f"{seat.word}: the shape {written} has {sum(lengths)} cards, not 13.")
        if phrase["exact"]:
            return stack([shapes_where(lambda shape: list(shape[::-1]) == lengths)] * 38)
        return stack([shapes_where(lambda shape: sorted(shape) == sorted(lengths))] * 38)
    low, high = sorted((int(phrase["low"]), 99 if phrase["more"] else int(phrase["high"] or phrase["low"])))
    what = phrase["what"] or "points"
    if what.startswith(("hcp", "p")):
        return hcp(low, high).cells()
    return length(Strain.parse(what[0]), low, high).cells()


def _check_together(wants: Mapping[Seat, Want]) -> None:
    totals = [("points", 40, [want.hcp for want in wants.values()])]
    totals += [(suit.word, 13, [want.lengths[suit] for want in wants.values()]) for suit in reversed(SUITS)]
    for what, there, ranges in totals:
        least, most = sum(low for low, _ in ranges), sum(high for _, high in ranges)
        if least > there:
            raise BridgeError(
                f"The hands need at least {least} {what} between them, and the pack has {there}."
            )
        if len(wants) == 4 and most < there:
            raise BridgeError(f"The hands take at most {most} {what} between them, and the pack has {there}.")
