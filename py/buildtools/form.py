"""What the page must know about cards before Python is up: fields, lines, conventions and stock cards."""

import json
from pathlib import Path
from typing import Any

from bridgecard.card import ConventionCard, added, spec, stock, tree
from bridgecard.card.compare import PLAYERS
from bridgecard.card.conventions import CONVENTIONS, Convention
from bridgecard.card.fields import FIELDS, Field, fold
from bridgecard.card.heading import SYSTEM
from bridgecard.card.meaning.relations import WORDINGS
from bridgecard.card.verdicts import VERDICTS
from bridgecard.card.words import SUIT_SYMBOLS, lead_holding, value_words
from bridgecard.formats import limits
from bridgecard.formats.forms import OUTPUTS

from .form_meaning import meaning_data
from .form_outline import Json, read_outline, signs_of


def generate(out: Path) -> None:
    """Writes form.json and meaning.json, which any card needs, and menus.json, for the site's screens."""
    for name, data in (("form", form_data()), ("meaning", meaning_data()), ("menus", menus_data())):
        (out / f"{name}.json").write_text(json.dumps(data, ensure_ascii=False), encoding="utf-8")


def form_data() -> Json:
    return {
        "fields": {path: _trimmed(_field(field)) for path, field in FIELDS.items()},
        "sections": _trimmed(read_outline(spec.read_bytes("editor.txt").decode())),
        "conventions": [_trimmed(_convention(one)) for one in CONVENTIONS.values() if not one.lesson_only],
        "find": spec.load("find"),
        "notSettings": sorted(tree.NOT_SETTINGS),
        "displaced": tree.DISPLACED,
        "added": {"prefix": added.PREFIX, "version": added.VERSION, "wordings": WORDINGS},
        "suits": SUIT_SYMBOLS,
        "paths": {"names": PLAYERS, "agreements": "other_agreements", "system": SYSTEM, "verdicts": VERDICTS},
    }


def menus_data() -> Json:
    return {
        **spec.load("editor"),
        "prints": [
            _trimmed(
                {
                    "to": output.to,
                    "label": output.label,
                    "about": output.about,
                    "form": output.form.id if output.fillable else None,
                    "large_print": output.large_print,
                    "paper": output.form.paper,
                }
            )
            for output in OUTPUTS.values()
        ],
        "places": spec.load("places")["places"],
        "systemsByCountry": spec.load("places")["systems_by_country"],
        "blank": ConventionCard.from_values({}).data,
        "largestFile": limits.FILE_BYTES,
        "stock": [
            {**entry, "answers": stock.answers_of(stock.stock_card(entry["id"]))}
            for entry in stock.catalogue()
        ],
        "questions": [
            {
                "id": id,
                "label": question["label"],
                "answers": [[key, answer["label"]] for key, answer in question.get("answers", {}).items()],
            }
            for id, question in stock.questions().items()
        ],
    }


def _field(field: Field) -> Json:
    holding = lead_holding(field.path) or ""
    return {
        "label": field.label,
        "kind": field.kind,
        "low": field.low,
        "high": field.high,
        "options": [[option, field.option_labels[option]] for option in field.options],
        "spellings": {fold(other): field.normalise(other) for other in (*field.also_reads, *field.options)},
        "default": field.default,
        "conventions": [id for id in field.conventions if not CONVENTIONS[id].lesson_only],
        "older": list(field.older_paths),
        "signs": signs_of(field),
        "cards": [value_words(field.path, place) for place in range(1, len(holding) + 1)],
        "help": field.help,
        "added": field.added,
    }


def _convention(convention: Convention) -> Json:
    return {
        "id": convention.id,
        "name": convention.name,
        "level": convention.level,
        "summary": convention.summary,
        "section": convention.section,
        "names": [*convention.written_as, *convention.search],
        "fields": list(convention.fields),
    }


def _trimmed(data: Any) -> Any:
    """Without the keys that say nothing, which would be most of the download. Zero says something."""
    if isinstance(data, list):
        return [_trimmed(item) for item in data]
    if isinstance(data, dict):
        return {key: _trimmed(value) for key, value in data.items() if value or type(value) is int}
    return data
