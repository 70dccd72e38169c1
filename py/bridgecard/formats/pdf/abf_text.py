"""What a player typed in the ABF's own form, without the codes by which that form styles it."""

import re
from collections.abc import Mapping

from ...card.words import SUIT_SYMBOLS
from ..decoding import whole
from .fonts import tidy

_CODE = re.compile(
    r"!U\+(?:(?P<one>[\da-fA-F]{2,6});|(?P<several>(?:[\da-fA-F]{4})+))"
    r"|!(?P<suit>[SHDCshdc])|!(?P<space>[tT])|!(?P<mark>!|(?= ))"
    r"|!#[a-zA-Z]-?|![\d\[\]:;bBiuvnN^<|>+=/?$*~@%-]|`(?P<short>[-+()\[\]._@1-5])"
)
_SHORTCUTS = {".": "…", "@": "½", "_": "–", "1": "1st", "2": "2nd", "3": "3rd", "4": "4th", "5": "5th"}
_SAYS_NOTHING = re.compile(r"\([12][♣C]\) ?:|[-–—. ]+|n/?a", re.IGNORECASE)
"""The call with which the form starts two of its boxes, or a player's mark that a box does not apply."""
_SHOWN = "D_"
"""Each box has a twin with this prefix, in which the form's scripts show its text."""
_WORKINGS = re.compile(r"(?:[ABHIQTVZ]|My)_|Box[A-Z]")
_LETTERS = re.compile(r"[\W_shdc]")


def typed_boxes(values: Mapping[str, str | bool], hints: Mapping[str, str]) -> dict[str, list[str]]:
    """The texts of each box that has any. `hints` has the first words of the prompt that a box starts with.

    A viewer that runs no scripts leaves what is typed in the twin, so a twin that says more is taken too.
    """
    found: dict[str, list[str]] = {}
    for field in sorted(values, key=lambda name: name.startswith(_SHOWN)):
        # Boxes of earlier revisions stay in the file, with dots in their names.
        name = re.sub(r"\._?", "_", field.removeprefix(_SHOWN))
        if _WORKINGS.match(name) or not (value := values[field]):
            continue
        text = "Yes" if value is True else plain(value, hints.get(name, ""))
        known = found.get(name, [])
        if text and text not in ("Off", "not set") and _gist(text) not in map(_gist, known):
            found[name] = [*known, text]
    return found


def plain(typed: str, hint: str = "") -> str:
    text = _CODE.sub(_decoded, typed.lstrip().removeprefix("^"))
    if hint:
        text = re.sub(rf"\{{\s*{re.escape(hint)}[^}}]*\}}", "", text)
    text = tidy(whole(text))
    return "" if _SAYS_NOTHING.fullmatch(text) else text


def _decoded(code: re.Match[str]) -> str:
    if digits := code["one"]:
        return chr(int(digits, 16)) if int(digits, 16) <= 0x10FFFF else code[0]
    if digits := code["several"]:
        return bytes.fromhex(digits).decode("utf-16-be", "replace")
    if short := code["short"]:
        return _SHORTCUTS.get(short, short)
    if suit := code["suit"]:
        return SUIT_SYMBOLS[suit.upper()]
    return " " if code["space"] else "" if code["mark"] is None else "!"


def _gist(text: str) -> str:
    """A twin has suits as letters or as symbols, and its own spacing."""
    return _LETTERS.sub("", text.lower())
