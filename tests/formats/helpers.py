"""Shorthands for the tests of other programs' formats."""

import json

from bridgecard import formats
from bridgecard.card import ConventionCard


def card_of(values):
    return ConventionCard.from_values(values)


def read(source, format=None):
    return formats.read(source, format).card


def write(card, to):
    output = formats.write(card, to).output
    if to == "bbo":
        del output["exported_at"]
    return output


def through(card, to):
    """The card after a trip through a file in another format."""
    output = write(card, to)
    return read(output if isinstance(output, str) else json.dumps(output))


def switched_on(card):
    return {line[:-4] for line in write(card, "bbsa").split("\r\n") if line.endswith(" = 1")}


def warned(result):
    return [found.path for found in result.diagnostics if found.severity == "warning"]


def bbo_file(**groups):
    return {"source": "bbo-acbl", "cards": [{"title": "Ours", "style": "ACBL", **groups}]}
