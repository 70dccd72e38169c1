"""What a card puts in each box of a form, before any thought of whether it fits."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, field

from ...card import FIELDS, ConventionCard
from ...card.words import SUIT_SYMBOLS, lead_holding, value_words
from ..boxes.typed_values import range_text
from .boxes import NAMES, Box, boxes, kept_values
from .fonts import tidy
from .layout import Holding

SIGNS = {"_plus": "+", "_minus": "-"}
_SUIT_CODE = re.compile(r"!([SHDCshdc])(?![A-Za-z])")
_DENIES = re.compile(r"(\w{1,5}) denies", re.IGNORECASE)


@dataclass
class Filling:
    ticks: list[str] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)
    """The whole of each text, by the box where it starts."""
    circles: dict[str, int] = field(default_factory=dict)
    """By holding, the place of the card that is led, from 0."""
    shown: set[str] = field(default_factory=set)
    """The settings that the boxes and circles tell in full."""


def with_suits(text: str) -> str:
    """`!H` as a symbol. Other letters stay: in a player's own text they may be initials."""
    return _SUIT_CODE.sub(lambda match: SUIT_SYMBOLS[match[1].upper()], text)


def one_line(text: str) -> str:
    lines = [line for line in map(tidy, text.splitlines()) if line]
    ended = [line if line[-1] in ".,;:" else f"{line};" for line in lines[:-1]]
    return " ".join(ended + lines[-1:])


def fill(card: ConventionCard, form: str, present: Container[str], holdings: Iterable[Holding]) -> Filling:
    filling = Filling()
    kept = kept_values(card, form)
    for name, box in boxes(form).items():
        if name not in present:
            continue
        if box.is_tick:
            if _tick(card, box, filling.shown) or name in kept:
                filling.ticks.append(name)
        elif not box.runs_on and (
            text := one_line(_text(card, box, filling.shown) or str(kept.get(name, "")))
        ):
            filling.texts[name] = text
    for holding in holdings:
        if holding.path and isinstance(place := card.settings.get(holding.path), int):
            # The Classic prints AKJx where the card has AKxx: a circle there must be round the same card.
            led = slice(place - 1, place)
            if holding.cards[led] == (lead_holding(holding.path) or "")[led]:
                filling.circles[holding.name] = place - 1
                filling.shown.add(holding.path)
    return filling


def _tick(card: ConventionCard, box: Box, shown: set[str]) -> bool:
    if not box.ticked_by(card.settings):
        return False
    shown.update(path for path in re.split("[;&]", box.also) if not path.startswith("+"))
    shown.update(box.other_reasons(card.settings), [box.variety_of])
    if box.value != "@filled" and box.stands_for(card.settings.get(box.path)):
        shown.add(box.path)
    return True


def _text(card: ConventionCard, box: Box, shown: set[str]) -> str:
    if box.path == NAMES:
        return card.partner_names or ""
    path = box.path if box.path in card.settings else box.implied_by
    if (value := card.settings.get(path)) is None:
        return ""
    text = with_suits(value_words(path, value))
    if box.value == "@denies":
        if not (match := _DENIES.fullmatch(text.strip())):
            return ""
        text = match[1]
    elif FIELDS[path].kind == "int":
        text = range_text(path, card.settings)
        shown.update(path + ending for ending, sign in SIGNS.items() if text.endswith(sign))
    elif "_" in text:
        text = _tick_words(path, text)
    shown.add(path)
    return text


def _tick_words(path: str, text: str) -> str:
    """A text that a tick on the Classic stores, such as very_light, in words."""
    ticks = (box for box in boxes("classic").values() if box.path == path and box.value == text)
    return next((box.meaning for box in ticks), text)
