"""Keeps the name and description that we gave a card true. A player's own are left alone."""

import re
from functools import cache
from typing import NamedTuple

from . import spec, stock
from .fields import FIELDS, RANGES, Value
from .meaning.relations import topics
from .model import ConventionCard

SYSTEM = "general.system_category"
WRITTEN_AS = "general.system"
NOTRUMP = "notrump.one_nt.range_min"
FIVE_CARD_MAJORS = "major_openings.five_card_majors"
RANGE = "{range}"
RANGE_WRITTEN = r"\d+\+?–\d+(?= notrump)"
PLAIN = {True: f"Five-card majors and a {RANGE} notrump.", False: f"Four-card majors and a {RANGE} notrump."}


class Description(NamedTuple):
    words: str
    about: dict[str, Value | None]
    """What it says of the card, besides the notrump range."""


@cache
def our_descriptions() -> list[Description]:
    found = [Description(words, {FIVE_CARD_MAJORS: five}) for five, words in PLAIN.items()]
    for id in stock.NAMES:
        card, paths = stock.stock_card(id), spec.load(f"stock/{id}")["description_says"]
        words = re.sub(RANGE_WRITTEN, RANGE, card.description or "")
        found.append(Description(words, {path: card.agreed.get(path) for path in paths}))
    return found


@cache
def system_names() -> dict[str, str]:
    """The name that a card takes when its system changes."""
    return {id: answer.name for id, answer in topics()["system"].answers.items()}


@cache
def our_names() -> list[str]:
    return sorted({*(entry["name"] for entry in stock.catalogue()), *system_names().values()})


def _our_description(card: ConventionCard) -> Description | None:
    words = re.sub(RANGE_WRITTEN, RANGE, card.description or "")
    return next((each for each in our_descriptions() if each.words == words), None)


def has_our_description(card: ConventionCard) -> bool:
    return _our_description(card) is not None


def has_outgrown_its_system(card: ConventionCard) -> bool:
    """Whether its system is still written as a stock card's, such as Benji Acol, which it no longer plays."""
    return any(
        (card.agreed.get(path) or None) != (ours.agreed.get(path) or None)
        for id in stock.NAMES
        for path in spec.load(f"stock/{id}").get("system_says", ())
        if (ours := stock.stock_card(id)).get(WRITTEN_AS) == card.get(WRITTEN_AS)
    )


def says_how_it_was_read(card: ConventionCard) -> bool:
    """Whether its description is the one that comes with a card from another program's file, or a form."""
    return (card.description or "").startswith(("Imported from ", "Read from the boxes of "))


def _our_name(card: ConventionCard) -> str | None:
    """The system in a name that we gave."""
    return next((s for s in our_names() if card.name in (named_for(card.partner_names, s), s)), None)


def has_our_name(card: ConventionCard) -> bool:
    return _our_name(card) is not None


def description(card: ConventionCard) -> str | None:
    """The card's description; if we wrote it, as it should read now."""
    ours = _our_description(card)
    if ours is None:
        return card.description
    words = ours.words
    if any((card.agreed.get(path) or None) != (value or None) for path, value in ours.about.items()):
        words = PLAIN[card.agreed.get(FIVE_CARD_MAJORS) is not False]
    low, high = (card.agreed.get(end, FIELDS[end].default) for end in (NOTRUMP, RANGES[NOTRUMP]))
    return words.replace(RANGE, f"{low}–{high}")


def named_for(players: str | None, system: str) -> str:
    """A player has a card for each partner, so the name says whose it is."""
    return f"{players.strip()}: {system}" if players else system


def after_edit(before: ConventionCard, card: ConventionCard) -> tuple[str | None, str | None]:
    """The name and description."""
    system = _our_name(before)
    if system is None:
        return card.name, description(card)
    now = card.agreed.get(SYSTEM)
    changed = now is not None and now != before.agreed.get(SYSTEM)
    has_players = before.name != system or not before.partner_names
    players = card.partner_names if has_players else None
    return named_for(players, system_names()[str(now)] if changed else system), description(card)
