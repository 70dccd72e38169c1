"""What the robots make of a card's text. The user can confirm or reject each reading."""

from typing import TypedDict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from bridgecard.card import FIELDS, CardError, ConventionCard, Value, stock
from bridgecard.card.choosing import is_our_text
from bridgecard.card.meaning.lines import named_in, not_read, read
from bridgecard.card.meaning.relations import Answer, Topic, is_text, topics
from bridgecard.card.meaning.settling import settle
from bridgecard.card.verdicts import judged, verdict
from bridgecard.card.words import option_label

from . import book  # noqa: F401  (the rule files declare the settings that they read)
from .conventions.systems import CATEGORY
from .engine.language.settings import SETTINGS, Agreements

SYSTEM_TEXT = "general.system"
_GAME_FORCE = "major_openings.two_over_one.game_force"

# A system named in text brings each of these parts, but only to a card that says nothing of that part.
_PARTS = (
    ("general.min_hcp_open",),
    ("general.nt_open_style", "notrump.one_nt.range_"),
    ("major_openings.five_card_majors", "major_openings.min_length_"),
    ("minor_openings.one_club.min_length",),
    ("minor_openings.one_diamond.min_length",),
    ("two_level.two_clubs.",),
)


class ReadingJson(TypedDict):
    path: str
    text: str
    meaning: str
    verdict: bool | None
    values: dict[str, Value]
    conflicts: bool
    label: str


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

    def to_json(self) -> ReadingJson:
        label = FIELDS[self.path].label if self.path in FIELDS else f"The card's {self.path}"
        return {
            "path": self.path,
            "text": self.text,
            "meaning": self.meaning,
            "verdict": self.verdict,
            "values": dict(self.values),
            "conflicts": self.conflicts,
            "label": label,
        }


def readings(card: ConventionCard) -> list[Reading]:
    """Of the player's own words. Those that we wrote need no confirming."""
    return [each for each in all_readings(card) if each.conflicts or not _is_ours(card, each)]


def _is_ours(card: ConventionCard, reading: Reading) -> bool:
    names_the_system = reading.values and CATEGORY.path not in card.settings
    return is_our_text(reading.path, reading.text) and not names_the_system


def all_readings(card: ConventionCard) -> list[Reading]:
    return [*_system(card), *_texts(card)]


def agreements_of(card: ConventionCard) -> Agreements:
    """The card as the robots play it: with the system that its text names, less the text that was misread."""
    named = {path: value for each in _system(card) if each.is_played for path, value in each.values.items()}
    meaning = (
        card.built_in
        if named.keys() <= card.settings.keys()
        else settle({**card.stated, **named}, card.misread)
    )
    return Agreements(
        card, {path: value for path, value in meaning.values.items() if path not in card.misread}
    )


def with_verdict(card: ConventionCard, path: str, verdict: bool | None) -> ConventionCard:
    reading = next((reading for reading in all_readings(card) if reading.path == path), None)
    if reading is None:
        raise CardError(f"The robots read nothing at {path[:80]}.")
    return card.with_values(judged(card.metadata, {path: reading.text}, verdict))


def _texts(card: ConventionCard) -> Iterator[Reading]:
    # A rejected reading is still listed, so that the player can change her mind.
    values = (settle(card.stated) if card.misread else card.built_in).values
    for path, text in card.settings.items():
        if is_text(path) and path != SYSTEM_TEXT and values.get(path) == text:
            found = [
                (each, each.read(text))
                for each in SETTINGS.get(path, ())
                if each.read and not each.gives_way(values)
            ]
            said = [setting.say(meant) for setting, meant in found if meant is not None]
            if words := "; ".join(dict.fromkeys([*_answers_named(path, values), *said])):
                yield Reading(path, str(text), words, verdict(card.metadata, path, text))


def _answers_named(path: str, values: Mapping[str, Value]) -> Iterator[str]:
    for topic in topics().values():
        if path in (*topic.lines, *topic.notes) and not topic.shows:
            named, answer = named_in(topic, path, values), values.get(topic.key)
            if answer in named.by_name + named.hinted:
                yield from _with_the_rest(topic, topic.answers[str(answer)], path, values)
            yield from (f"not {topic.answers[id].name}" for id in named.denied if id != answer)


def _with_the_rest(topic: Topic, answer: Answer, path: str, values: Mapping[str, Value]) -> Iterator[str]:
    """A line that we only partly follow says so. One in which we follow only "weak" or the like is unread."""
    text = str(values[path])
    is_hers = path in topic.lines and not is_our_text(path, text) and not SETTINGS.get(path)
    rest = not_read(topic, text) if is_hers else []
    if not rest:
        yield answer.name
    elif answer.id in named_in(topic, path, values).by_name or not answer.ticks:
        yield f"{answer.name} (not read: {' '.join(rest)[:80]})"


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
                yield Reading(path, text, words, verdict(card.metadata, path, text), values)
            else:
                words += f", but the system category is {option_label(CATEGORY.path, str(stated))}"
                yield Reading(
                    path, text, words, verdict(card.metadata, path, text), {CATEGORY.path: category}, True
                )
            return


def _named(text: str) -> str | None:
    """The first in the topic's order, since "2/1 Precision" is Precision."""
    named = read(topics()["system"], text).by_name
    return next((id for id in topics()["system"].answers if id in named), None)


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
