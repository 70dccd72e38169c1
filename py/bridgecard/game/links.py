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
# BBO's forums hold a hand viewer's parameters in markup of their own.
_FORUM = re.compile(r"\[hv=", re.IGNORECASE)
LINK = re.compile("|".join(each.pattern for each in (_START, _WRAPPED, _FORUM)), re.IGNORECASE)
_ADDRESS = re.compile(r"https?(?::|%3A)", re.IGNORECASE)
_PART_OF_A_LINK = re.compile(r"[|&%=]")
_PROSE = re.compile(r" |:$|^[A-Z][a-z]{3,12}[,!]?$")
_MOST_WRAPPINGS = 3
_LATIN_1 = {0xDC00 + byte: byte for byte in range(0x80, 0x100)}


def links_in(text: str) -> list[str]:
    """Each link, from its `?` or `#deal=` to its end, on one line."""
    text = _FORUM.sub("handviewer?", text)
    for _ in range(_MOST_WRAPPINGS):
        text = re.sub(rf"(?i)({_VIEWER}\?|[?&]lin=)\S*|({_WRAPPED.pattern})\S*", _unwrapped, text)
    starts = list(_START.finditer(text))
    ends = [found.start() for found in starts[1:]]
    return [
        _trimmed(text[found.start() : end], is_last=end is None)
        for found, end in zip(starts, [*ends, None], strict=False)
    ]


def _unwrapped(found: re.Match[str]) -> str:
    return _unescaped(found[2]) if found[2] else found[0]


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
    """Undo percent-encoding, as often as it was done. The `mark` is a sign that the text is sure to have."""
    text = _unquoted(text, mark)
    for _ in range(_MOST_WRAPPINGS):
        if is_encoded(text, mark):
            text = _unquoted(text, mark)
    return text


def is_encoded(text: str, mark: str) -> bool:
    """Whether the text has this mark, or its spaces, only in encoded form."""
    return any(sign not in text and _has_encoded(text, sign) for sign in (mark, " "))


def _has_encoded(text: str, sign: str) -> bool:
    return bool(re.search(rf"(?i)%(?:25)*{ord(sign):X}", text))


def _unquoted(text: str, mark: str) -> str:
    # A plus is a space only in links that write spaces no other way: explanations are full of "5+".
    # After a number it also takes an encoder that would have escaped a true plus.
    if "%20" not in text and " " not in text:
        is_a_form = _has_encoded(text, "+") or (_has_encoded(text, mark) and re.search(r"[a-z]\+", text))
        text = re.sub(r"\+" if is_a_form else r"(?<!\d)\+", " ", text)
    return _unescaped(text)


def _unescaped(text: str) -> str:
    """JavaScript's old `escape` writes a suit symbol as %u2665, and é as %E9, which is no UTF-8."""
    text = re.sub(r"%u(?![Dd][89A-Fa-f])([0-9A-Fa-f]{4})", lambda it: chr(int(it[1], 16)), text)
    return unquote(text, errors="surrogateescape").translate(_LATIN_1)
