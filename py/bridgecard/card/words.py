"""Settings in a player's words, and suits in text."""

import json
import re
from collections.abc import Container

from . import spec
from .fields import CHOICES, FIELD_AT, FIELDS, RANGES, Field
from .model import ConventionCard

SUIT_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
SHORTEST_COPY = 8
"""A shorter remark that matches a box, such as "natural", may well be about something else."""
_SUIT_CODES = {ord(symbol): f"!{letter}" for letter, symbol in SUIT_SYMBOLS.items()} | {0xFE0F: ""}
# `!H`, `2h` or a lone `D`. One class of characters comes first, which the engine finds several times sooner.
_TYPED_SUIT = re.compile(
    r"[!SHDCshdc](?:(?<=!)[SHDCshdc]|\b(?:(?<=[1-7][SHDCshdc])|(?<=\b[SHDC])))", re.ASCII
)
_LEAD = ".lead_choice_"
_RANKS = {"A": "the ace", "K": "the king", "Q": "the queen", "J": "the jack", "T": "the ten", "9": "the nine"}
_PLACES = (
    "the top card",
    "the second highest",
    "the third highest",
    "the fourth highest",
    "the fifth highest",
)


def suit_symbols(text: str) -> str:
    """Suits as people type them (`!H`, `2h`, a lone `D`) turned into symbols."""
    return _TYPED_SUIT.sub(lambda match: SUIT_SYMBOLS[match[0][-1].upper()], text)


def suit_codes(text: str) -> str:
    """Suit symbols as `!S !H !D !C`, which other programs read."""
    return text.translate(_SUIT_CODES)


def option_label(path: str, option: str) -> str:
    return FIELD_AT[path].option_labels.get(option, option)


def lead_holding(path: str) -> str | None:
    """The holding that a lead field is about, such as "KQx"."""
    _, found, holding = path.partition(_LEAD)
    return holding.upper().replace("X", "x") if found else None


def value_words(path: str, value: object) -> str:
    """A value alone: "yes", "15", "Multi-Landy", "the king", "not set"."""
    if value is None:
        return "not set"
    field = FIELD_AT.get(path)
    meant = field.normalise(value) if field else None
    if field and meant is not None:
        value = meant
        if isinstance(meant, str) and field.kind == "enum":
            return option_label(path, meant)
        if isinstance(meant, int) and (holding := lead_holding(field.path)):
            return _RANKS.get(holding[meant - 1], _PLACES[meant - 1])
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value) if isinstance(value, (str, int)) else json.dumps(value, ensure_ascii=False)


def describe(path: str, value: object) -> str:
    """A setting with its value: "Stayman", "Smolen: no", "Defense vs strong 1NT: Landy"."""
    field: Field | None = FIELD_AT.get(path)
    label = field.label if field else path
    if value is True:
        return label
    joint = " " if field and field.kind == "int" and ":" in label else ": "
    return f"{label}{joint}{value_words(path, value)}"


def range_label(minimum: str) -> str:
    """The name of the range that starts at this path: "1NT range"."""
    name = re.sub(r"( range)?[:,]? minimum( HCP)?$", "", FIELDS[minimum].label)
    return f"{name} range"


def range_words(card: ConventionCard, minimum: str) -> str:
    """The range that starts at this path: "14+ to 17", "22 or more"."""

    def end(path: str) -> str | None:
        signs = (("_plus", "+"), ("_minus", "−"))
        value = card.agreed.get(path, FIELDS[path].default)
        marks = "".join(sign for suffix, sign in signs if card.agreed.get(path + suffix))
        return None if value is None and not marks else f"{'?' if value is None else value}{marks}"

    low, high = end(minimum), end(RANGES[minimum])
    if low and high:
        return f"{low} to {high}"
    return f"{low} or more" if low else f"up to {high}" if high else "not set"


def choice_label(group: str) -> str:
    """What a group of alternatives is about: "Jump raise"."""
    label: str | None = spec.load("fields")["choices"].get(group)
    return label or FIELDS[CHOICES[group][0]].label.removesuffix(" has a plus")


def choice_words(card: ConventionCard, group: str) -> str:
    """Which of a group of alternatives a card has on."""
    labels = [FIELDS[path].label for path in CHOICES[group] if card.agreed.get(path)]
    heading = re.escape(choice_label(group))
    return " and ".join(re.sub(rf"^{heading}[:,]? ", "", label) for label in labels) or "none"


def is_new_line(line: str, said: Container[str]) -> bool:
    """Of a note. The earlier editor saves a box's words again there, often as "Label: text"."""
    is_copy = line.partition(": ")[2] in said or (line in said and len(line) >= SHORTEST_COPY)
    return bool(line) and not is_copy
