"""Diagnostics in a player's words."""

import re
from collections.abc import Sequence
from typing import NotRequired, TypedDict

from bridgecard.card import Diagnostic
from bridgecard.card.fields import FIELD_AT

_PATH = re.compile(r"\w+(?:\.\w+)+|other_agreements")
_STORED_SPELLINGS = re.compile(r"should be (?:true or false|one of [\w, ]+?), not ")
_QUOTED = re.compile("“([^“”]*)”")
_LEADING_PATHS = re.compile(rf"^(?:{_PATH.pattern})(?:, (?:{_PATH.pattern}))*: ")


class Remark(TypedDict):
    text: str
    items: NotRequired[list[str]]
    warns: NotRequired[bool]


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


def paths_named(found: Diagnostic) -> list[str]:
    """Those that the message starts with."""
    leading = _LEADING_PATHS.match(found.message)
    return _PATH.findall(leading[0]) if leading else []


def remarks(diagnostics: Sequence[Diagnostic]) -> list[Remark]:
    """Those that say the same of several settings are said once, with the settings as `items`."""
    groups: dict[str, list[str]] = {}
    for text in map(in_words, diagnostics):
        groups.setdefault(_QUOTED.sub("“”", text), []).append(text)
    said: list[Remark] = []
    for pattern, texts in groups.items():
        if len(texts) > 1 and pattern.count("“”") == 1 and not pattern.startswith("“”"):
            items = [quoted for text in texts for quoted in _QUOTED.findall(text)]
            said.append({"text": pattern.replace("“”", f"each of these {len(items)}"), "items": items})
        else:
            said += [{"text": text} for text in texts]
    return said
