"""Text for a terminal, where a card's words must not act as commands."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from ..formats.decoding import whole
from .streams import say

# Control characters other than tab and line feed, and the marks that reverse the direction of text.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def safe(text: str) -> str:
    """Text with its control characters spelt out, as JSON spells them, and a mark for each stray byte."""
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", whole(text))


def one_line(text: str) -> str:
    return safe(" ".join(text.split()))


def json_text(data: Any) -> str:
    return safe(json.dumps(data, ensure_ascii=False, indent=2)) + "\n"


def report(diagnostics: Iterable[Mapping[str, Any]], source: str | None = None) -> None:
    """Diagnostics on standard error, one to a line."""
    for found in diagnostics:
        hint = found.get("hint")
        repeated = not hint or ("Did you mean" in hint and "Did you mean" in found["message"])
        line = f"{found['severity']}: {found['message']}" + ("" if repeated else f" ({hint})")
        say(one_line(f"{source}: {line}" if source else line))
