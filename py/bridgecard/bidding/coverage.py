"""Which of a card's settings the robots play, from the settings that the rule files declare."""

from collections.abc import Collection, Iterator
from functools import cache

from bridgecard.card import FIELDS, Agreement, ConventionCard, spec
from bridgecard.card.meaning.relations import topics
from bridgecard.notes.stored import files_in, noted_in

from .displaced import displaced
from .engine.language.settings import PLAYED_CONVENTIONS, SETTINGS
from .own.definition import definition_in
from .text_readings import agreements_of, all_readings


def coverage(card: ConventionCard, played_at_the_table: Collection[str] = ()) -> dict[str, list[str]]:
    """`played_at_the_table` holds the lead and carding paths that the card play acts on."""
    read = {reading.path for reading in all_readings(card) if reading.is_played}
    no_place = displaced(agreements_of(card))
    found: dict[str, list[str]] = {"played": [], "not_played": [], "unread_text": []}
    for path, value in sorted(card.settings.items()):
        if FIELDS[path].kind == "text":
            if path not in read and path not in played_at_the_table:
                found["unread_text"].append(path)
        elif value is not False:
            # The option "other" names nothing, so it counts only when the text beside it says what.
            beside = path.rpartition(".")[0]
            said = value != "other" or any(text.startswith(f"{beside}.") for text in read if "vs_1nt" in text)
            played = (
                path in read_by_the_rules() and said and path not in no_place
            ) or path in played_at_the_table
            found["played" if played and not is_overruled(card, path) else "not_played"].append(path)
    return found


@cache
def read_by_the_rules() -> frozenset[str]:
    """What the rule files declare, and all that gives an answer that they read."""
    paths = set(SETTINGS)
    for topic in topics().values():
        for answer in topic.answers.values():
            given = (*answer.ticks, *answer.ways, *answer.brings)
            if topic.key in SETTINGS or any(fact.path in SETTINGS for fact in given):
                paths.update(fact.path for fact in (*answer.claims, *answer.cues))
                paths.update((*topic.lines, *topic.notes) if answer.words or answer.hints else ())
    return frozenset(paths)


def is_overruled(card: ConventionCard, path: str) -> bool:
    return card.built_in.values.get(path) != card.settings.get(path)


def reason_not_played(card: ConventionCard, path: str) -> str:
    if is_overruled(card, path):
        return "The card says otherwise elsewhere."
    if FIELDS[path].formality:
        return "It is for the organisers, and changes no call."
    reasons: dict[str, str] = spec.load("not_played")
    usual = (
        "The robots cannot read this text." if FIELDS[path].kind == "text" else "The robots do not play this."
    )
    return reasons.get(path) or displaced(agreements_of(card)).get(path, usual)


def unplayed_agreements(card: ConventionCard) -> Iterator[Agreement]:
    """The entries of `other_agreements` that mean nothing to the robots."""
    for agreement in card.agreements:
        if agreement.id not in PLAYED_CONVENTIONS and not any(
            read(agreement) for read in (definition_in, files_in, noted_in)
        ):
            yield agreement
