"""The site's `reference.txt` and JSON Schema, derived from spec/."""

import json
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from bridgecard import __version__
from bridgecard.card import CONVENTIONS, FIELDS, Convention, Field, added
from bridgecard.card.fields import FIELD_AT
from bridgecard.card.model import EXPORT_SCHEMA
from bridgecard.formats import PARAMS, READERS, WRITERS, handoff

_THE_CARD = f"""\
THE CARD FORMAT

A card's settings are nested JSON objects, called card_data, and are named by dotted paths:
notrump.one_nt.range_min is {{"notrump": {{"one_nt": {{"range_min": 15}}}}}}. A setting that is absent or null
is unset, which is not the same as false; its default applies if it has one. card.schema.json, beside this
file, is the same list as a JSON Schema.

An export wraps the settings: {{"schema": "{EXPORT_SCHEMA}", "name", "description",
"exportedAt", "card_data"}}. The players' names are one string at metadata.partner_names.

Nothing is dropped: unknown paths, and keys that start with _, come out as they went in. Older paths are
read as the field that lists them. Of the fields in one choice group, at most one should be on. A level,
from 1 to 10, says how hard a thing is to learn.

other_agreements is a list of {{"id", "section", "text"}} for whatever has no field. Only text is required.
An id is one of the CONVENTIONS below, or your own under a domain name, as in example.com/ideas/relay.
"""

_ADDED = f"""\
These are bridgecard's own. Each is stored as an entry of other_agreements, so that other editors keep it:
{{"id": "{added.PREFIX}PATH", "section", "text", "setting": {{"version": {added.VERSION}, "value"}}}}.
"""

_THE_INTERFACE = """\
THE PROGRAM INTERFACE: window.card

All but getInput and info return a promise, which resolves even when the input is bad.

    run(input, params)       converts: { ok, from, name, output, diagnostics }
    validate(input, params)  only checks: { ok, from, name, diagnostics }
    getInput()               the open card as an export, or null
    setInput(input, params)  stores a card in this browser and opens it: { ok, name, diagnostics }
    getOutput(params)        run, on the open card
    bid(input, { hand, auction, dealer, vul })  the robot's call and its meaning: { ok, output, diagnostics }
    explain(input, { auction, dealer, vul })    the meaning of every call: { ok, output, diagnostics }
                             both also take their_card, regulator, scoring and part_scores
    info                     { tool, version, formats, outputs, reference }

info.formats and info.outputs are arrays of names, and also objects from each name to its description.

An input is an object, a string, a file's bytes (ArrayBuffer or Uint8Array), or null for the open card.

A diagnostic is { severity, message, path?, hint?, fix?, fixLabel? }. Its severity is error, warning or
info, and any error makes ok false; a card with errors is converted all the same. A fix maps paths to the
values that put the problem right, with null for unset.
"""

_LINKS = f"""\
OPENING A CARD BY LINK

{handoff.EDITOR}#import=v1.DATA adds a card to the visitor's cards and opens it.
DATA is the UTF-8 JSON {{"name", "description", "card_data"}}, raw-deflated, in base64url with no padding.
Browsers do not send the part after # to any server.

The output short-link has #import=v2.DATA. It holds the same, with a checksum, packed against a fixed table
of keys and words (docs/formats.md). Only bridgecard reads it. In both, whatever follows an & is ignored.
From {handoff.LONG_LINK:,} characters, either comes with a warning.
"""


def generate(out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    (out / "reference.txt").write_text(reference_text(), encoding="utf-8")
    schema = json.dumps(json_schema(), ensure_ascii=False, indent=1)
    (out / "card.schema.json").write_text(f"{schema}\n", encoding="utf-8")


def reference_text() -> str:
    parts = [
        f"Bridge convention card reference, bridgecard {__version__}\n",
        _THE_CARD,
        _THE_INTERFACE,
        _table("Formats read (params.from):", {name: reader.about for name, reader in READERS.items()}),
        _table("Outputs (params.to):", {name: writer.about for name, writer in WRITERS.items()}),
        _table("Parameters:", PARAMS),
        _LINKS,
    ]
    shared = [field for field in FIELDS.values() if not field.added]
    parts.append(f"FIELDS ({len(shared)})\n")
    for section, fields in groupby(shared, lambda field: field.section):
        parts += [f"[{section}]\n", *(_entry(field.path, _field_lines(field)) for field in fields)]
    for heading, is_added in (("CONVENTIONS", False), ("ADDED CONVENTIONS", True)):
        listed = [each for each in CONVENTIONS.values() if each.added is is_added]
        parts += [f"{heading} ({len(listed)})\n", *(_entry(c.id, _convention_lines(c)) for c in listed)]
    ours = [_entry(field.path, _field_lines(field)) for field in FIELDS.values() if field.added]
    return "\n".join([*parts, f"ADDED SETTINGS ({len(ours)})\n", _ADDED, *ours])


def _entry(heading: str, lines: Iterable[str]) -> str:
    return f"{heading}\n" + "".join(f"    {line}\n" for line in lines)


def _table(heading: str, rows: dict[str, str]) -> str:
    return _entry(heading, (f"{name:17} {about}" for name, about in rows.items()))


def _field_lines(field: Field) -> Iterator[str]:
    values = {
        "bool": "yes/no (true or false)",
        "int": f"whole number, {field.low}..{field.high}",
        "text": "text",
        "enum": f"one of: {', '.join(field.options)}",
    }
    level = f" (field level {field.level})" if field.level else ""
    facts = {
        "Label": field.label,
        "Value": values[field.kind],
        "Also reads": "; ".join(f'"{other}" as {option}' for other, option in field.also_reads.items()),
        "Default": field.default is not None and json.dumps(field.default),
        "Convention": field.conventions and ", ".join(field.conventions) + level,
        "Level": not field.conventions and field.level,
        "Choice": field.choice and f"{field.choice}: one of these fields at most is on",
        "Older paths": ", ".join(field.older_paths),
        "Note": field.note and "true",
        "About": field.help,
    }
    return (f"{name}: {fact}" for name, fact in facts.items() if fact)


def _convention_lines(convention: Convention) -> Iterator[str]:
    yield convention.name + (f", level {convention.level}" if convention.level else "")
    if convention.written_as:
        yield f"Written as: {'; '.join(convention.written_as)}"
    yield convention.summary or "A lesson topic."


def json_schema() -> dict[str, Any]:
    """Describes an export, a record or bare `card_data`. Unknown paths are allowed, as they are in a card."""
    text = {"type": ["string", "null"]}
    agreement = {
        "type": "object",
        "required": ["text"],
        "properties": {"id": text, "section": text, "text": {"type": "string"}},
    }
    card_data: dict[str, Any] = {
        "type": "object",
        "properties": {"other_agreements": {"type": ["array", "null"], "items": agreement}},
    }
    for path, field in FIELD_AT.items():
        *parents, key = path.split(".")
        node = card_data
        for parent in parents:
            node = node["properties"].setdefault(parent, {"type": ["object", "null"], "properties": {}})
        node["properties"][key] = _field_schema(field) | ({} if path == field.path else {"deprecated": True})
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Bridge convention card",
        "description": "An export, a record or bare card_data. Readers also take options in any letter case.",
        "if": {"required": ["card_data"]},
        "then": {"$ref": "#/$defs/export"},
        "else": {"$ref": "#/$defs/card_data"},
        "$defs": {
            "export": {
                "type": "object",
                "required": ["card_data"],
                "properties": {
                    "schema": {"const": EXPORT_SCHEMA},
                    "name": text,
                    "description": text,
                    "exportedAt": text,
                    "card_data": {"$ref": "#/$defs/card_data"},
                },
            },
            "card_data": card_data,
        },
    }


def _field_schema(field: Field) -> dict[str, Any]:
    lengths = [int(option) for option in field.options if option.isdigit()]
    kinds: dict[str, dict[str, Any]] = {
        "bool": {"type": ["boolean", "null"]},
        "int": {"type": ["integer", "null"], "minimum": field.low, "maximum": field.high},
        "text": {"type": ["string", "null"]},
        "enum": {"enum": [*field.options, *lengths, *field.also_reads, None]},
    }
    about = {"title": field.label, "description": field.help, "default": field.default}
    return {key: value for key, value in about.items() if value is not None} | kinds[field.kind]
