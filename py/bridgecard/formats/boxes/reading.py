"""From a file's boxes to a card."""

from collections.abc import Mapping
from typing import Any

from ...card import Agreement, ConventionCard, Diagnostic, Value, tree
from ..messages import some_of
from ..named_in_text import find_named
from ..settings import Settings, new_card_data, rival_on
from . import also_list
from .slots import REMARK, Found, Record, put
from .table import BoxFormat

READ_BY = "_read_by"
"""Marks a card made by this reader, where a setting missing beside its box was removed on purpose."""

NAMES = "metadata.partner_names"


def without_lists(format: BoxFormat, record: Record) -> tuple[Record, list[also_list.AlsoList]]:
    bare, lists = dict(record), []
    for box in dict.fromkeys(format.rest_boxes.values()):
        if isinstance(text := record.get(box), str) and also_list.OPENING in text:
            text, found = also_list.take(text, format.joiner, format.rows[box]["kind"] != "verbatim")
            if found:
                put(bare, box, text)
                lists.append(found)
    return bare, lists


def read_boxes(format: BoxFormat, record: Record) -> Found:
    """What the boxes and their lists say. Conventions named in passing are left to `find_named`."""
    record, lists = without_lists(format, record)
    found = Found()
    slots, slot_of = format.slots, format.slot_of
    for index in sorted({slot_of[box] for box in record if box in slot_of}):
        slots[index].read(record, found)
    for path, words in found.spare_words.items():
        found.values.setdefault(path, " ".join(dict.fromkeys(words)))
    for listed in lists:
        found.agreements += listed.agreements
        for path, lines in listed.texts.items():
            # A text field that a tick fills holds one word, which the list replaces.
            if path in format.ticked_paths:
                found.values.pop(path, None)
            found.add_line(path, "\n".join(lines))
        found.values |= listed.values
    found.also = {path: value for path, value in found.also.items() if path not in found.values}
    add_implied(found.values, found.also)
    return found


def add_implied(values: dict[str, Value], implied: Settings) -> None:
    """Adds what ticks imply, unless the file says otherwise or has a rival on."""
    for path, value in implied.items():
        if not rival_on(path, values):
            values.setdefault(path, value)


def import_card(
    format: BoxFormat, record: Record, raw: Mapping[str, Any], name: str, description: str
) -> tuple[ConventionCard, list[Diagnostic]]:
    found = read_boxes(format, record)
    values, diagnostics = found.values, found.diagnostics
    agreements = found.agreements
    for path in [path for path in values if path.startswith(REMARK)]:
        del values[path]
        section, _, text = path.removeprefix(REMARK).partition(": ")
        agreements.append(Agreement(text, None, section))
        diagnostics.append(Diagnostic("info", f"“{text}” has no field, so it is among the other agreements."))
    named = find_named(values, format.ticked_paths)
    listed = {agreement.id for agreement in agreements}
    agreements += [agreement for agreement in named.agreements if agreement.id not in listed]
    diagnostics += named.diagnostics
    if unknown := [box for box in record if box not in format.rows]:
        message = f"Unknown {format.title} boxes are kept, but do not show on the card: {some_of(unknown)}."
        diagnostics.append(Diagnostic("info", message))
    data = new_card_data({"metadata.name": name, "metadata.source": format.source} | values | named.values)
    if agreements:
        data["other_agreements"] = [agreement.to_json() for agreement in agreements]
    data[format.raw_key] = tree.copied(raw)
    data[READ_BY] = "bridgecard"
    return ConventionCard(name, description, data), diagnostics
