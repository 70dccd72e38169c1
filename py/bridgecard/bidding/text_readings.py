"""What the robots make of a card's text. The user can confirm or reject each reading."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from bridgecard.card import FIELDS, CardError, ConventionCard, Value, stock
from bridgecard.card.words import option_label

from . import book  # noqa: F401  (the rule files declare the settings that they read)
from .engine.language.settings import SETTINGS, Agreements
from .conventions.systems import CATEGORY

VERDICTS = "metadata.readings"
SYSTEM_TEXT = "general.system"
_GAME_FORCE = "major_openings.two_over_one.game_force"

# In order, since "2/1 Precision" is Precision.
_SYSTEMS = (
    ("polish_club", r"polish|\bwj\s?\d*\b|wsp[oó]lny"),
    ("precision", r"precision(?!\s*2\s?[♣♦cd])|\b(strong|big)\s*(1?\s?♣|1c\b|club)|meckwell\s+lite|\bsmp\b"),
    ("acol", r"\bacol\b(?!\s+(3\s?nt|twos?|2s))|standard english"),
    ("two_over_one", r"(?<!\d)2\s*(/|over|-over-)\s*1(?!\d)|two[\s-]+over[\s-]+one"),
    ("sayc", r"\bsayc\b|(standard|std\.?)\s+american|yellow\s+card"),
)
_NOT_OURS = re.compile(r"\b(vs?|versus|against|over|no|not|their|defen[cs]e to)\b\.?(\s+an?)?\s*$")

# A system named in text brings each of these parts, but only to a card that says nothing of that part.
_PARTS = (
    ("general.min_hcp_open",),
    ("general.nt_open_style", "notrump.one_nt.range_"),
    ("major_openings.five_card_majors", "major_openings.min_length_"),
    ("minor_openings.one_club.min_length",),
    ("minor_openings.one_diamond.min_length",),
    ("two_level.two_clubs.",),
)


@dataclass(frozen=True)
class Reading:
    path: str
    """The field that holds the text, or `name` or `description` for the card's own."""
    text: str
    meaning: str
    verdict: bool | None = None
    """The user's: None until given. A rejected reading is not played."""
    values: Mapping[str, Value] = field(default_factory=dict)
    """The settings that it stands for, when it names a system."""
    conflicts: bool = False
    """The card's fields say otherwise, and the robots follow the fields."""

    @property
    def is_played(self) -> bool:
        return self.verdict is not False and not self.conflicts

    def to_json(self) -> dict[str, Any]:
        label = FIELDS[self.path].label if self.path in FIELDS else f"The card's {self.path}"
        return {**vars(self), "values": dict(self.values), "label": label}


def readings(card: ConventionCard) -> list[Reading]:
    return [*_system(card), *_texts(card)]


def agreements_of(card: ConventionCard) -> Agreements:
    """The card as the robots play it: with the system that its text names, less the text that was misread."""
    settings = dict(card.settings)
    for path, text in card.settings.items():
        if isinstance(text, str) and _verdict(card, path, text) is False:
            del settings[path]
    for reading in _system(card):
        if reading.is_played:
            settings |= reading.values
    return Agreements(card, settings)


def with_verdict(card: ConventionCard, path: str, verdict: bool | None) -> ConventionCard:
    """A verdict holds for the text as it stands; once that is edited, the user is asked again."""
    reading = next((reading for reading in readings(card) if reading.path == path), None)
    if reading is None:
        raise CardError(f"The robots read nothing at {path[:80]}.")
    kept = [entry for entry in _verdicts(card) if entry.get("path") != path]
    given = [] if verdict is None else [{"path": path, "text": reading.text, "right": verdict}]
    return card.with_values({VERDICTS: kept + given or None})


def _verdicts(card: ConventionCard) -> list[dict[str, Any]]:
    stored = card.metadata.get("readings")
    return [entry for entry in stored if isinstance(entry, dict)] if isinstance(stored, list) else []


def _verdict(card: ConventionCard, path: str, text: str) -> bool | None:
    for entry in _verdicts(card):
        if (entry.get("path"), entry.get("text")) == (path, text):
            return bool(entry.get("right"))
    return None


def _texts(card: ConventionCard) -> Iterator[Reading]:
    for path, text in card.settings.items():
        if FIELDS[path].kind == "text" and path != SYSTEM_TEXT:
            found = [(each, each.read(text)) for each in SETTINGS.get(path, ()) if each.read]
            said = dict.fromkeys(setting.say(meant) for setting, meant in found if meant is not None)
            if said:
                yield Reading(path, str(text), "; ".join(said), _verdict(card, path, str(text)))


def _system(card: ConventionCard) -> Iterator[Reading]:
    stated = card.settings.get(CATEGORY.path)
    texts = {SYSTEM_TEXT: card.settings.get(SYSTEM_TEXT)}
    if stated is None:
        texts |= {"name": card.name, "description": card.description}
        texts |= {
            path: card.settings.get(path)
            for path in ("notes.general", "minor_openings.notes", "notes.minor_notes")
        }
    for path, text in texts.items():
        if isinstance(text, str) and (category := _named(text)):
            words = option_label(CATEGORY.path, category)
            if stated in (None, category):
                values = {CATEGORY.path: category, **({} if stated else _usual(card, category))}
                yield Reading(path, text, words, _verdict(card, path, text), values)
            else:
                words += f", but the system category is {option_label(CATEGORY.path, str(stated))}"
                yield Reading(path, text, words, _verdict(card, path, text), {CATEGORY.path: category}, True)
            return


def _named(text: str) -> str | None:
    typed = text[:2000].lower()
    for category, pattern in _SYSTEMS:
        for found in re.finditer(pattern, typed):
            if not _NOT_OURS.search(typed[max(0, found.start() - 20) : found.start()]) and not typed[
                found.end() :
            ].startswith(" two-suit"):
                return category
    return None


def _usual(card: ConventionCard, category: str) -> dict[str, Value]:
    silent = tuple(
        start for part in _PARTS if not any(path.startswith(part) for path in card.settings) for start in part
    )
    usual = {
        path: value
        for path, value in stock.usual_settings(category).items()
        if value is not None and path.startswith(silent) and FIELDS[path].kind != "text"
    }
    if category == "two_over_one" and _GAME_FORCE not in card.settings:
        usual[_GAME_FORCE] = True
    return usual
