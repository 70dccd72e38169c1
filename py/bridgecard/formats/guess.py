"""Telling which format an input is in."""

import re
from collections.abc import Mapping
from typing import Any

from ..card import SECTIONS, CardError
from ..card.fields import FIELD_AT
from . import handoff, json_data, limits, native
from .decoding import decode, tidy
from .registry import Format

Source = dict[str, Any] | str | bytes

WHAT_WE_READ = (
    "We read card files and links, BBO, Bridgodex and Swan exports, .bbsa files, card PDFs and system notes."
)
_CARD_KEYS = {"format", "schema_version", "metadata", "other_agreements", "bba_passthrough", *SECTIONS}
_BBSA_LINE = re.compile(r"^[^=\n]{1,200}=[^\S\n]{0,40}[+-]?[0-9]+[^\S\n]*$", re.MULTILINE)
_DEALS = re.compile(r'^\[Deal "|\bmd\|[1-4]', re.MULTILINE)
_FENCED = re.compile(r"```[a-z]* *(\n.*)```", re.DOTALL)
"""As copied from a chat or a forum."""
_JSON_START = re.compile(r"(?:\s++|//[^\n]*+|/\*(?>.*?\*/))*+(?=\{)", re.DOTALL)
ZIP = b"PK\x03\x04"
_OTHER_FILES = {
    ZIP: "a zip archive or an office document",
    b"\xd0\xcf\x11\xe0": "an office document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"\x1f\x8b": "a compressed file",
    b"{\\rtf": "a rich text document",
}


def source_of(input: object) -> Source:
    """Any input as a reader takes it: the bytes of a PDF, parsed JSON, or other text."""
    if isinstance(input, bytes | bytearray | memoryview):
        limits.check_size(len(input))
        data = bytes(input)
        if _is_pdf(data):
            return data
        for magic, what in _OTHER_FILES.items():
            if data.startswith(magic):
                raise CardError(f"This is {what}, not a card.", WHAT_WE_READ)
        return _from_text(decode(data))
    if isinstance(input, str):
        limits.check_size(len(input))
        return _from_text(tidy(input))
    if isinstance(input, Mapping):
        adopted: dict[str, Any] = json_data.adopt(input)
        return adopted
    if input is None:
        raise CardError("There is no card to read.")
    raise CardError(f"This is not a card: it is a value of type {type(input).__name__}.", WHAT_WE_READ)


def _is_pdf(data: bytes) -> bool:
    """A PDF may have a little rubbish before its header, but JSON may quote one."""
    return data.startswith(b"%PDF") or (b"%PDF-" in data[:1024] and b"%%EOF" in data[-1024:].rstrip()[-16:])


def _from_text(text: str) -> Source:
    trimmed = text.strip()
    if not trimmed:
        raise CardError("The input is empty.")
    if trimmed.startswith("%PDF"):
        raise CardError("This is a PDF that was read as text, which damages it. Give the file's bytes.")
    if fenced := _FENCED.fullmatch(trimmed):
        text = fenced[1]
    start = _JSON_START.match(text)
    if start is None:
        return text
    # Leading line breaks stay, so that an error names the right line.
    parsed: dict[str, Any] = json_data.parse("\n" * start[0].count("\n") + text[start.end() :].rstrip())
    return parsed


def guess(source: Source) -> Format:
    if isinstance(source, bytes):
        return "pdf"
    found = _guess_text(source) if isinstance(source, str) else _guess_object(source)
    if found is None and isinstance(source, str) and _DEALS.search(source):
        raise CardError("This holds deals, not a convention card. Deals open at the table, under Play.")
    if found is None:
        raise CardError("This is not a convention card in any format we know.", WHAT_WE_READ)
    return found


def _guess_text(text: str) -> Format | None:
    if text.lstrip().startswith("<") and re.search(r"<cc(_card)?[\s/>]", text, re.IGNORECASE):
        return "bbo"
    if handoff.looks_like_link(text):
        return "handoff"
    if re.fullmatch(r"\s*https?://\S*\s*", text):
        raise CardError(
            "This address holds no card: a card link has #import= in it.",
            hint="Nothing is fetched from other sites. Download the card's file and open that.",
        )
    settings = len(_BBSA_LINE.findall(text))
    if settings * 2 > text.strip().count("\n"):
        return "bbsa"
    from ..notes.recognising import format_of  # In the page it is a later download.

    return format_of(text) or ("bbsa" if settings else None)


def _guess_object(data: dict[str, Any]) -> Format | None:
    def has(key: str, kind: type = dict) -> bool:
        return isinstance(data.get(key), kind)

    if (
        "card_data" in data
        or native.is_bundle(data)
        or str(data.get("schema")).startswith("bridge-classroom/")
    ):
        return "card"
    if has("Convention_Card"):
        return "swan"
    if has("cards", list) or (has("source", str) and "bbo" in data["source"].lower()):
        return "bbo"
    # Bare schema 3 has `settings` as Bridgodex does, and one BBO card has `leads` as bare data does.
    if re.match(r"\s*[2-9]", str(data.get("schema_version"))):
        return "card"
    if "cc_key" in data or has("fields") or has("conventions") or _has_bbo_leads(data):
        return "bbo"
    if has("settings"):
        return "bridgeodex"
    if not data or any(key in _CARD_KEYS or key in FIELD_AT or key == "three_nt" for key in data):
        return "card"
    return None


def _has_bbo_leads(data: dict[str, Any]) -> bool:
    leads = data.get("leads")
    return isinstance(leads, dict) and any(re.match(r"l[sn]-", key) for key in leads)
