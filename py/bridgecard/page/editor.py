"""What the card's screens ask: problems, stock cards, comparing and saving, all in a player's words."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import Any

from bridgecard import formats
from bridgecard.card import ConventionCard, Diagnostic, compare, heading, spec, stock
from bridgecard.card.check import check
from bridgecard.card.fields import FIELD_AT
from bridgecard.card.heading import SYSTEM
from bridgecard.card.meaning import lines
from bridgecard.card.words import value_words

Json = dict[str, Any]

_PATH = re.compile(r"\w+(?:\.\w+)+|other_agreements")
_STORED_SPELLINGS = re.compile(r"should be (?:true or false|one of [\w, ]+?), not ")
_QUOTED = re.compile("“([^“”]*)”")
_LEADING_PATHS = re.compile(rf"^(?:{_PATH.pattern})(?:, (?:{_PATH.pattern}))*: ")


def card_of(card: Mapping[str, Any]) -> ConventionCard:
    name, description = (card.get(key) for key in ("name", "description"))
    return ConventionCard(name, description, card["card_data"])


def _label(path: str) -> str:
    if path in FIELD_AT:
        return f"“{FIELD_AT[path].label}”"
    return "Other agreements" if path == "other_agreements" else path


def in_words(found: Diagnostic) -> str:
    """The message with labels in place of paths."""
    message = _STORED_SPELLINGS.sub("has no such choice as ", found.message)
    if (leading := _LEADING_PATHS.match(message)) and message[leading.end() :].startswith("“"):
        return message[leading.end() :]
    return _PATH.sub(lambda path: _label(path[0]), message)


def _problem(found: Diagnostic) -> Json:
    path = FIELD_AT[found.path].path if found.path in FIELD_AT else found.path
    leading = _LEADING_PATHS.match(found.message)
    rivals = _PATH.findall(leading[0]) if leading else []
    # Once in each section is enough.
    shown_at = {(each or "").partition(".")[0]: each for each in reversed([path, *rivals])}
    return {
        "severity": found.severity,
        "text": in_words(found),
        "path": path,
        "shownAt": list(dict.fromkeys([path, *shown_at.values()])),
        "about": rivals or [path],
        "fixes": [{"label": label, "values": dict(values)} for label, values in found.fixes],
    }


def problems(card: Json) -> list[Json]:
    """Each with the current paths of the fields to show it at."""
    return [_problem(found) for found in check(card_of(card)) if found.severity != "info"]


def readings(card: Json) -> list[Any]:
    """What the card's own words name, for the page to settle it as we do."""
    return lines.readings(card_of(card).settings.items())


def system_offer(card: Json) -> Json | None:
    """What the usual settings of the card's system would change, if anything."""
    ours = card_of(card)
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


def start(name: str, answers: Mapping[str, str]) -> Json:
    """A stock card, tailored. It is named for its players too, since a player has a card for each partner."""
    card = stock.tailor(stock.stock_card(name), answers)
    return (card.renamed(heading.named_for(card.partner_names, str(card.name)))).record()


def read(input: object, file_name: str | None = None, format: str | None = None) -> Json:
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
    return {
        "cards": [card.renamed(card.name or stem or None).record() for card in reading.cards],
        "format": reading.format,
        "linked": reading.format == "handoff",
        "remarks": [*({**remark, "warns": True} for remark in remarks(warnings)), *remarks(infos)],
    }


def write(card: Json, to: str, params: Json | None = None) -> Json:
    """The text of a file or link, and what it cannot hold."""
    written = formats.write(card_of(card), to, params or {})
    output = written.output
    text = output if isinstance(output, str) else json.dumps(output, ensure_ascii=False, indent=2) + "\n"
    return {"text": text, "remarks": remarks(written.diagnostics)}


def remarks(diagnostics: Sequence[Diagnostic]) -> list[Json]:
    """Those that say the same of several settings are said once, with the settings as `items`."""
    groups: dict[str, list[str]] = {}
    for text in map(in_words, diagnostics):
        groups.setdefault(_QUOTED.sub("“”", text), []).append(text)
    said: list[Json] = []
    for pattern, texts in groups.items():
        if len(texts) > 1 and pattern.count("“”") == 1 and not pattern.startswith("“”"):
            items = [quoted for text in texts for quoted in _QUOTED.findall(text)]
            said.append({"text": pattern.replace("“”", f"each of these {len(items)}"), "items": items})
        else:
            said += [{"text": text} for text in texts]
    return said


def differences(cards: Sequence[Json]) -> list[Json]:
    return [found.to_json() for found in compare.differences([card_of(card) for card in cards])]


def merge(cards: Sequence[Json], picks: Mapping[str, int]) -> Json:
    return compare.merge([card_of(card) for card in cards], picks).record()
