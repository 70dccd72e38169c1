"""Finding the links to deals in pasted text, whatever mail programs and other sites have done to them."""

from __future__ import annotations

import re
from urllib.parse import unquote

_VIEWER = r"handviewer(?:\.html?)?"
_HAND = r"(?:[nesw]=s[2-9akqjtx10]{0,15}h|(?:north|east|south|west)=[2-9akqjtx10-]{0,15}\.)"
_START = re.compile(
    rf"{_VIEWER}\?|[?#](?=(?:[^\s?#|]{{0,300}}[&;])?(?:lin=|pbn=|{_HAND}))|(?:#|%23)deal(?:=|%3D)",
    re.IGNORECASE,
)
# A link inside another, as a mail program's "safe link" or a search engine's redirect has it.
_WRAPPED = re.compile(rf"(?:{_VIEWER}%(?:25)*3F|%(?:25)*3F(?=lin%(?:25)*3D))[^&\s]*", re.IGNORECASE)
LINK = re.compile(f"{_START.pattern}|{_WRAPPED.pattern}", re.IGNORECASE)
_ADDRESS = re.compile(r"https?(?::|%3A)", re.IGNORECASE)
_PART_OF_A_LINK = re.compile(r"[|&%=]")
_PROSE = re.compile(r" |:$|^[A-Z][a-z]{3,12}[,!]?$")
_MOST_WRAPPINGS = 3


def links_in(text: str) -> list[str]:
    """Each link, from its `?` or `#deal=` to its end, on one line."""
    for _ in range(_MOST_WRAPPINGS):
        text = re.sub(rf"(?i)({_VIEWER}\?|[?&]lin=)\S*|({_WRAPPED.pattern})\S*", _unwrapped, text)
    starts = list(_START.finditer(text))
    ends = [found.start() for found in starts[1:]]
    return [
        _trimmed(text[found.start() : end], is_last=end is None)
        for found, end in zip(starts, [*ends, None], strict=False)
    ]


def _unwrapped(found: re.Match[str]) -> str:
    return unquote(found[2]) if found[2] else found[0]


def _trimmed(text: str, *, is_last: bool) -> str:
    """A mail program breaks a long link over lines, and people write on after it."""
    if not is_last and (addresses := list(_ADDRESS.finditer(text))):
        text = text[: addresses[-1].start()]
    link, *lines = text.split("\n")
    parts = [link]
    for at, line in enumerate((line.lstrip("> \t") for line in lines), start=1):
        is_prose = _PROSE.search(line.strip()) or (at == len(lines) and not is_last)
        if not line.strip() or _ADDRESS.match(line) or (is_prose and not _PART_OF_A_LINK.search(line)):
            break
        parts.append(line)
    link = "".join(parts).strip().rstrip(".,;<>\"'([ ")
    return link[:-1].rstrip(">") if link.endswith(")") and link.count(")") > link.count("(") else link


def decoded(text: str, mark: str) -> str:
    """Undo percent-encoding once, and again for as long as the text has this `mark` only in encoded form."""
    text = _unquoted(text)
    for _ in range(_MOST_WRAPPINGS):
        if mark not in text and re.search(rf"(?i)%(?:25)*{ord(mark):X}", text):
            text = _unquoted(text)
    return text


def _unquoted(text: str) -> str:
    # A plus is a space only in links that write spaces no other way: explanations are full of "5+".
    if "%20" not in text and " " not in text:
        text = re.sub(r"\+" if "%2B" in text.upper() else r"(?<!\d)\+", " ", text)
    return unquote(text)
