"""What a card puts in each box of a form, before any thought of whether it fits."""

import re
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache

from ...card import FIELDS, ConventionCard
from ...card.meaning.relations import Topic, topics
from ...card.meaning.repeats import Repeats
from ...card.words import SUIT_SYMBOLS, lead_holding, value_words
from ...notation import Glossary
from ...notation.tokens import words
from ..boxes.typed_values import range_text
from ..forms import FILLABLE
from .boxes import NAMES, Box, boxes, kept_values, ticked_paths
from .fonts import tidy
from .layout import Holding

PREPARATION = "general.bids_requiring_prep"
SIGNS = {"_plus": "+", "_minus": "-"}
_SUIT_CODE = re.compile(r"!([SHDCshdc])(?![A-Za-z])")
_LONGEST_DENIER = 5
"""The Classic's blank in "Lebensohl (___ denies)" takes a word such as "fast"."""
_CALL = re.compile(r"(?:1NT–)?[1-7](?:[♣♦♥♠]|NT)")


@dataclass
class Filling:
    repeats: Repeats
    ticks: list[str] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)
    """The whole of each text, by the box where it starts."""
    circles: dict[str, int] = field(default_factory=dict)
    """By holding, the place of the card that is led, from 0."""
    shown: set[str] = field(default_factory=set)
    """The settings that the boxes and circles tell in full, and the pair's own calls by ID."""
    names: dict[str, str] = field(default_factory=dict)
    """By box, the convention that its line must be seen to name."""
    calls: dict[str, dict[str, str]] = field(default_factory=dict)
    """By box, what is written first for each call that has no line of its own."""
    listed: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    """By a line that was empty, each agreement written on it and the settings that this tells."""


def with_suits(text: str) -> str:
    """`!H` as a symbol. Other letters stay: in a player's own text they may be initials."""
    return _SUIT_CODE.sub(lambda match: SUIT_SYMBOLS[match[1].upper()], text)


def one_line(text: str) -> str:
    lines = [line for line in map(tidy, text.splitlines()) if line]
    ended = [line if line[-1] in ".,;:" else f"{line};" for line in lines[:-1]]
    return " ".join(ended + lines[-1:])


def fill(
    card: ConventionCard,
    form: str,
    present: Container[str],
    holdings: Iterable[Holding],
    prepare: Sequence[str] = (),
) -> Filling:
    """`prepare` is added to the line for bids that may require preparation."""
    filling = Filling(Repeats(card.meaning, card.misread))
    kept = kept_values(card, form)
    for name, box in boxes(form).items():
        if name not in present:
            continue
        if box.is_tick:
            if _tick(card, box, name in kept, filling.shown):
                filling.ticks.append(name)
        elif not box.runs_on:
            text = one_line(_text(card, box, filling.shown) or str(kept.get(name, "")))
            if box.value == "@named" and (convention := _convention(card, form, box, filling)):
                text = text if names(text, convention) else headed(text, convention)
            if box.path == PREPARATION and prepare:
                text = "; ".join(filter(None, [text.removesuffix("."), *prepare]))
            if box.also:
                text = "; ".join(filter(None, [*_calls(card, box, filling).values(), text]))
            if text:
                filling.texts[name] = text
    for holding in holdings:
        if holding.path and isinstance(place := card.agreed.get(holding.path), int):
            # The Classic prints AKJx where the card has AKxx: a circle there must be round the same card.
            led = slice(place - 1, place)
            if holding.cards[led] == (lead_holding(holding.path) or "")[led]:
                filling.circles[holding.name] = place - 1
                filling.shown.add(holding.path)
    return filling


def _tick(card: ConventionCard, box: Box, is_kept: bool, shown: set[str]) -> bool:
    meant = card.meaning.values
    if not box.ticked_by(meant):
        return is_kept and box.is_allowed(meant)
    # Where the box must stay empty, what stands in its way is printed, and says more.
    if box.path and box.value != "@filled" and meant.get(box.path) == box.reads_as:
        shown.add(box.path)
    if not box.is_allowed(meant):
        return False
    shown.update(box.other_reasons(meant), box.parts)
    return True


def _text(card: ConventionCard, box: Box, shown: set[str]) -> str:
    if box.path == NAMES:
        return card.partner_names or ""
    path = box.path if box.path in card.agreed else box.implied_by
    if (value := card.agreed.get(path)) is None or value is False:
        return ""
    text = _on_its_line(path) if value is True else with_suits(value_words(path, value))
    if box.value == "@denies":
        text, _, verb = text.strip().partition(" ")
        if words(verb) != ("deny",) or len(text) > _LONGEST_DENIER:
            return ""
    elif FIELDS[path].kind == "int":
        text = range_text(path, card.agreed)
        shown.update(path + ending for ending, sign in SIGNS.items() if text.endswith(sign))
    elif "_" in text:
        text = _tick_words(path, text)
    shown.add(path)
    return text


def _on_its_line(path: str) -> str:
    """A switch's label without its call, which the form prints: "Multi", "Gambling"."""
    name = _CALL.sub("", FIELDS[path].label).strip()
    return name[0].upper() + name[1:]


@cache
def topic_of(line: str) -> Topic | None:
    """The call that a line is about."""
    return next((topic for topic in topics().values() if topic.own and line in topic.lines), None)


def _convention(card: ConventionCard, form: str, box: Box, filling: Filling) -> str | None:
    """The name of what a call is, where no tick on this form gives it."""
    topic = topic_of(box.path)
    answer = topic.answers.get(card.meaning.answer(topic.id) or "") if topic else None
    for fact in answer.ticks if answer else ():
        if fact.path not in ticked_paths(form):
            filling.shown.add(fact.path)
            return filling.names.setdefault(box.name, _on_its_line(fact.path))
    return None


def names(text: str, convention: str) -> bool:
    return bool(_spellings(convention).said(text))


@cache
def _spellings(convention: str) -> Glossary[str]:
    return Glossary({convention: [convention]})


def headed(text: str, convention: str) -> str:
    return f"{convention}: {text}" if text else convention


def _calls(card: ConventionCard, box: Box, filling: Filling) -> dict[str, str]:
    found = filling.calls[box.name] = {}
    for call, source in box.calls.items():
        if source.startswith("@"):
            source = str(topics()[source[1:]].own)
        meaning = card.own_calls.get(source) or card.agreed.get(source)
        if meaning and box.path not in filling.repeats.tellers(source):
            found[call] = f"{call}: {one_line(with_suits(str(meaning)))}"
            filling.shown.add(source)
    return found


def _tick_words(path: str, text: str) -> str:
    """A text that a tick on the Classic stores, such as very_light, in words."""
    ticks = (
        box for form in FILLABLE for box in boxes(form).values() if box.path == path and box.value == text
    )
    return next((box.meaning for box in ticks), text)
