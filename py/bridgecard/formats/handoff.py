"""A card in a link: `v1.` and then its JSON, deflated and written as base64url."""

import binascii
import json
import re
import zlib
from collections.abc import Mapping
from typing import Any

from ..card import CardError, ConventionCard, Diagnostic
from . import json_data, limits, native
from .result import Reading, Written

EDITOR = "https://bridge-craftwork.com/card/"
CLASSROOM = "https://bridge-classroom.com/solo-practice-app/#/convention-card?import="
_LONG_LINK = 8000

_START = re.compile(r"(?:^[<(\[\"'“‘]*|[#?&](?:import|view)=)v([0-9]{1,3})\.", re.IGNORECASE)
_DATA = re.compile(r"[A-Za-z0-9_+/-]*")
_ESCAPE = re.compile(r"%(?:25)?([0-7][0-9A-Fa-f])")
# What mail programs put into a long link: line breaks, quote marks, soft breaks and invisible characters.
_WRAPPING = re.compile(r"=?\n[> \t]*|[\s\u00ad\u200b-\u200d\u2060]")
_TO_URL, _FROM_URL = bytes.maketrans(b"+/", b"-_"), bytes.maketrans(b"-_", b"+/")
_ASK_AGAIN = "Ask for the link again, or copy the whole of it and paste it."


def _find(text: str) -> re.Match[str] | None:
    text = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text.strip().lstrip("> "))
    text = re.sub(r"(?i)(import|view)=(?:3D(?=v)|\n[> \t]*)", r"\1=", text)
    return _START.search(_WRAPPING.sub("", text))


def looks_like_link(text: str) -> bool:
    return len(text) <= 2 * limits.INFLATED_BYTES and _find(text) is not None


def pack(payload: Any) -> str:
    """Any JSON data as `v1.DATA`."""
    text = json.dumps(payload, ensure_ascii=False, separators=(",", ":")).encode()
    if len(text) > limits.INFLATED_BYTES:
        raise CardError(f"This is too large for a link, whose limit is {_limit()}. Send a file instead.")
    data = binascii.b2a_base64(zlib.compress(text, 9, wbits=-15), newline=False)
    return f"v1.{data.translate(_TO_URL).rstrip(b'=').decode()}"


def unpack(text: str) -> Any:
    """The JSON data in `v1.DATA`, or in a card link, whatever a mail program has done around it."""
    if len(text) > 2 * limits.INFLATED_BYTES:
        raise CardError(f"The link holds more than the limit of {_limit()}.")
    start = _find(text)
    if start is None:
        raise CardError("This is not a card link: it has no part that starts with v1.", _ASK_AGAIN)
    if start[1] != "1":
        raise CardError(f"The link is of version {start[1]}, and only version 1 can be read.")
    digits = _DATA.findall(start.string, start.end())[0].encode().translate(_FROM_URL)
    # A deflate stream marks its own end, so words that follow the link do no harm.
    digits = digits[:-1] if len(digits) % 4 == 1 else digits
    inflater = zlib.decompressobj(wbits=-15)
    try:
        inflated = inflater.decompress(binascii.a2b_base64(digits + b"=="), limits.INFLATED_BYTES + 1)
        if len(inflated) <= limits.INFLATED_BYTES and inflater.eof:
            return json_data.parse(inflated.decode())
    except (zlib.error, ValueError, json_data.BrokenJSON):
        raise CardError("The link is damaged, so it cannot be read.", _ASK_AGAIN) from None
    if len(inflated) > limits.INFLATED_BYTES:
        raise CardError(f"The link holds more than the limit of {_limit()}.")
    raise CardError("The link has been cut short, so it cannot be read.", _ASK_AGAIN)


def _limit() -> str:
    return f"{limits.INFLATED_BYTES // limits.MEGABYTE} MB"


def read(source: str, params: Mapping[str, Any]) -> Reading:
    payload = unpack(source)
    if not isinstance(payload, dict) or "card_data" not in payload:
        raise CardError("The link does not hold a card.")
    return native.read(payload, params)


def write_link(card: ConventionCard, params: Mapping[str, Any]) -> Written:
    base = params.get("base") or EDITOR
    if not isinstance(base, str):
        raise CardError("The parameter base should be the address of a page, as text.")
    return _link(f"{base.strip().partition('#')[0]}#import=", card)


def write_classroom_link(card: ConventionCard, params: Mapping[str, Any]) -> Written:
    return _link(CLASSROOM, card)


def _link(start: str, card: ConventionCard) -> Written:
    link = start + pack({"name": card.name, "description": card.description, "card_data": card.data})
    if len(link) <= _LONG_LINK:
        return Written(link)
    message = f"The link is {len(link):,} characters long, and some mail and chat programs cut such links."
    return Written(link, [Diagnostic("info", message, hint="If it does not open, send the card as a file.")])
