"""What the card's screens ask: problems, stock cards, comparing and saving, all in a player's words."""

import json
from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import TypedDict

from bridgecard import agreeing, formats
from bridgecard.card import ConventionCard, Diagnostic, Value, compare, heading, spec, stock
from bridgecard.card.check import check
from bridgecard.card.diagnostics import Severity
from bridgecard.card.fields import FIELD_AT
from bridgecard.card.heading import SYSTEM
from bridgecard.card.meaning import lines
from bridgecard.card.model import CardJson, RecordJson
from bridgecard.card.words import value_words
from bridgecard.formats.registry import Format

from ._remarks import Remark, in_words, paths_named, remarks


class ProblemFix(TypedDict):
    label: str
    values: dict[str, object]


class Problem(TypedDict):
    severity: Severity
    text: str
    path: str
    """A field's current path, or else the path as written."""
    shownAt: list[str]
    """That path, and in a clash one in each other section that it concerns."""
    about: list[str]
    """Every path that it concerns."""
    fixes: list[ProblemFix]
    """Any one of them puts it right."""


class SystemOffer(TypedDict):
    system: str
    values: dict[str, Value | None]
    changes: list[str]


class FileRead(TypedDict):
    cards: list[RecordJson]
    linked: bool
    format: Format | None
    remarks: list[Remark]


class FileWritten(TypedDict):
    text: str
    remarks: list[Remark]


def _problem(found: Diagnostic) -> Problem:
    path = FIELD_AT[found.path].path if found.path in FIELD_AT else found.path or ""
    rivals = paths_named(found)
    # Once in each section is enough.
    shown_at = {each.partition(".")[0]: each for each in reversed([path, *rivals])}
    return {
        "severity": found.severity,
        "text": in_words(found),
        "path": path,
        "shownAt": list(dict.fromkeys([path, *shown_at.values()])),
        "about": rivals or [path],
        "fixes": [{"label": label, "values": dict(values)} for label, values in found.fixes],
    }


def problems(card: CardJson) -> list[Problem]:
    return [_problem(found) for found in check(ConventionCard.from_json(card)) if found.severity != "info"]


def readings(card: CardJson) -> list[tuple[str, str, lines.NamedJson]]:
    """What the card's own words name, for the page to settle it as we do."""
    return lines.readings(ConventionCard.from_json(card).settings.items())


def system_offer(card: CardJson) -> SystemOffer | None:
    """What the usual settings of the card's system would change, if anything."""
    ours = ConventionCard.from_json(card)
    system = ours.settings.get(SYSTEM)
    values = stock.usual_settings(str(system), ours) if system else {}
    if not values:
        return None
    changes = compare.differences([ours, ours.with_values(values)])
    return {
        "system": value_words(SYSTEM, system),
        "values": values,
        "changes": [f"{change.label}: {change.words[1]} (now {change.words[0]})" for change in changes],
    }


def start(name: str, answers: Mapping[str, str]) -> RecordJson:
    """A stock card, tailored. It is named for its players too, since a player has a card for each partner."""
    card = stock.tailor(stock.stock_card(name), answers)
    return (card.renamed(heading.named_for(card.partner_names, str(card.name)))).record()


def read(input: object, file_name: str | None = None, format: Format | None = None) -> FileRead:
    """The cards in anything we read, and what the reader has to say. Raises CardError."""
    reading = formats.read(input, format)
    endings = sorted((export.get("ending", "") for export in spec.load("editor")["exports"]), key=len)
    ours = [ending for ending in endings if ending and (file_name or "").endswith(ending)]
    stem = file_name and (file_name.removesuffix(ours[-1]) if ours else PurePath(file_name).stem)
    # A file of cards is not named for any one of them.
    if reading.is_bundle:
        stem = None
    warnings = [found for found in reading.diagnostics if found.severity != "info"]
    infos = [found for found in reading.diagnostics if found.severity == "info"]
    warned: list[Remark] = [{**remark, "warns": True} for remark in remarks(warnings)]
    return {
        "cards": [card.renamed(card.name or stem or None).record() for card in reading.cards],
        "format": reading.format,
        "linked": reading.format == "handoff",
        "remarks": [*warned, *remarks(infos)],
    }


def write(card: CardJson, to: str, params: Mapping[str, object] | None = None) -> FileWritten:
    """The text of a file or link, and what it cannot hold."""
    written = formats.write(ConventionCard.from_json(card), to, params or {})
    output = written.output
    text = output if isinstance(output, str) else json.dumps(output, ensure_ascii=False, indent=2) + "\n"
    return {"text": text, "remarks": remarks(written.diagnostics)}


def differences(cards: Sequence[CardJson]) -> list[compare.DifferenceJson]:
    return [
        found.to_json() for found in agreeing.differences([ConventionCard.from_json(card) for card in cards])
    ]


def merge(cards: Sequence[CardJson], picks: Mapping[str, int]) -> RecordJson:
    return agreeing.merge([ConventionCard.from_json(card) for card in cards], picks).record()
