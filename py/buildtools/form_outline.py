"""Reads spec/editor.txt into the sections, lines and controls that the page draws."""

import re
from collections import Counter
from itertools import groupby
from typing import Any

from bridgecard.card.fields import CHOICES, FIELDS, Field
from bridgecard.card.words import lead_holding

Json = dict[str, Any]

_SECTION = re.compile(r"# (?P<title>.+) \((?P<id>\w+)\)")
_LINE = re.compile(
    r"(?P<detail>  )?(?P<folded>\+ )?(?:L(?P<level>\d+) )?(?:(?P<words>[^{\[]+): )?(?P<controls>[{\[].*)"
)
_CONTROL = re.compile(
    r"(?P<bracket>[{\[])(?P<path>[\w.]+)(?: to (?P<upper>[\w.]+))?(?: (?P<words>[^}\]]+))?[}\]]"
    r"(?P<after>[^{\[]*)"
)
_SIGNS = {"+": "_plus", "−": "_minus"}
_SIGN_PATHS = {path + ending for path in FIELDS for ending in _SIGNS.values() if FIELDS[path].kind == "int"}
_WIDEST_PILLS = 52
"""Options with more letters than this between them go in a menu."""


class OutlineError(ValueError):
    """spec/editor.txt does not fit the fields."""


def read_outline(text: str) -> list[Json]:
    """The sections of an outline that places every field once."""
    sections: list[Json] = []
    prefix = heading = ""
    parent = None
    for number, row in enumerate(text.splitlines(), 1):
        if not row.strip() or row.startswith(";"):
            continue
        if match := _SECTION.fullmatch(row):
            sections.append({**match.groupdict(), "lines": []})
            heading = ""
        elif row.startswith("## "):
            heading = row[3:]
        elif row.startswith("@ "):
            prefix = row[2:]
        elif (match := _LINE.fullmatch(row)) and sections:
            lines = sections[-1]["lines"]
            line = _line(match, prefix) | {"heading": heading}
            if match["detail"]:
                line["parent"] = parent
            else:
                parent = len(lines)
            lines.append(line)
        else:
            raise OutlineError(f"line {number} cannot be read: {row}")
    placed = Counter(path for section in sections for line in section["lines"] for path in line["paths"])
    if wrong := [path for path in FIELDS if placed[path] != 1]:
        raise OutlineError(f"these fields must stand exactly once: {', '.join(wrong)}")
    return sections


def _line(match: re.Match[str], prefix: str) -> Json:
    written = [_control(part, prefix) for part in _CONTROL.finditer(match["controls"])]
    controls: list[Json] = []
    for choice, members in groupby(written, key=lambda control: FIELDS[control["paths"][0]].choice):
        group = list(members)
        controls += [_choice(choice, group, match["words"])] if choice else group
    for control in controls:
        levels = [FIELDS[path].level or int(match["level"] or 1) for path in control["paths"]]
        control["level"] = min(levels)
    paths = [path for control in controls for path in control["paths"]]
    return {
        "words": match["words"],
        "controls": controls,
        "paths": paths,
        "folded": bool(match["folded"]),
        # A range already shows its plus or minus, so a reader needs no line for it.
        "signs": _SIGN_PATHS.issuperset(paths),
    }


def _field(path: str, prefix: str) -> Field:
    whole = prefix + path if path.startswith(".") else path
    if whole not in FIELDS:
        raise OutlineError(f"{whole} is not a field")
    return FIELDS[whole]


def _control(match: re.Match[str], prefix: str) -> Json:
    field = _field(match["path"], prefix)
    control = {"paths": [field.path], "words": match["words"], "after": match["after"].strip()}
    if match["upper"]:
        return control | {"kind": "range", "paths": [field.path, _field(match["upper"], prefix).path]}
    if holding := lead_holding(field.path):
        return control | {"kind": "lead", "holding": holding}
    if field.kind == "bool":
        return control | {"kind": "tick", "words": match["words"] or field.label}
    if field.kind == "enum":
        return control | {
            "kind": "option",
            "menu": sum(map(len, field.option_labels.values())) > _WIDEST_PILLS,
        }
    if field.kind == "text":
        return control | {"kind": "text", "small": match["bracket"] == "["}
    return control | {"kind": "number"}


def _choice(choice: str, members: list[Json], words: str | None) -> Json:
    paths = [member["paths"][0] for member in members]
    if set(paths) != set(CHOICES[choice]) or not words:
        raise OutlineError(f"the choice group {choice} must stand together, on a line that has words")
    return {"kind": "choice", "paths": paths, "labels": [member["words"] for member in members]}


def signs_of(field: Field) -> dict[str, str]:
    """The fields that put a plus or a minus after this number."""
    return {sign: field.path + ending for sign, ending in _SIGNS.items() if field.path + ending in FIELDS}
