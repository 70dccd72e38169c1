"""A card in a link, deflated and in base64url: its JSON after `v1.`, or its short form after `v2.`."""

import binascii
import json
import re
import zlib
from collections.abc import Mapping
from typing import Any

from ..card import CardError, ConventionCard, Diagnostic
from ..card.diagnostics import Severity
from . import json_data, limits, native, short_form
from .result import Reading, Written

EDITOR = "https://bridge-craftwork.com/card/"
CLASSROOM = "https://bridge-classroom.com/solo-practice-app/#/convention-card?import="
LONG_LINK = 2000
"""Some chat programs cut a link from this length."""
_CHECK_BYTES = 4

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
    text = _within_limit(json.dumps(payload, ensure_ascii=False, separators=(",", ":")))
    return f"v1.{_digits(zlib.compress(text, 9, wbits=-15))}"


def pack_short(record: Mapping[str, Any]) -> str:
    """A card's record as `v2.DATA`."""
    text = _within_limit(short_form.fold(json_data.adopt(record)))
    deflater = zlib.compressobj(9, wbits=-15, zdict=short_form.dictionary())
    digits = _digits(_check(text) + deflater.compress(text) + deflater.flush())
    # Chat programs take a last - or _ for punctuation. A digit left over is not read.
    return f"v2.{digits}{'' if digits[-1].isalnum() else 'A'}"


def _within_limit(text: str) -> bytes:
    data = text.encode()
    if len(data) > limits.INFLATED_BYTES:
        raise CardError(f"This is too large for a link, whose limit is {_limit()}. Send a file instead.")
    return data


def _check(text: bytes) -> bytes:
    return zlib.crc32(text).to_bytes(_CHECK_BYTES)


def _digits(data: bytes) -> str:
    return binascii.b2a_base64(data, newline=False).translate(_TO_URL).rstrip(b"=").decode()


def unpack(text: str) -> Any:
    """The JSON data in a card link or its last part, whatever a mail program has done around it."""
    if len(text) > 2 * limits.INFLATED_BYTES:
        raise CardError(f"The link holds more than the limit of {_limit()}.")
    start = _find(text)
    if start is None:
        raise CardError("This is not a card link: it has no part that starts with v1. or v2.", _ASK_AGAIN)
    if start[1] not in ("1", "2"):
        raise CardError(f"The link is of version {start[1]}, and only versions 1 and 2 can be read.")
    digits = _DATA.findall(start.string, start.end())[0].encode().translate(_FROM_URL)
    digits = digits[:-1] if len(digits) % 4 == 1 else digits
    try:
        data = binascii.a2b_base64(digits + b"==")
        return json_data.parse(_inflate(data).decode() if start[1] == "1" else _short_json(data))
    except (zlib.error, ValueError, json_data.BrokenJSON):
        raise CardError("The link is damaged, so it cannot be read.", _ASK_AGAIN) from None


def _short_json(data: bytes) -> str:
    text = _inflate(data[_CHECK_BYTES:], short_form.dictionary())
    if _check(text) != data[:_CHECK_BYTES]:
        raise ValueError("wrong checksum")
    return short_form.unfold(text.decode())


def _inflate(data: bytes, dictionary: bytes = b"") -> bytes:
    # A deflate stream marks its own end, so words that follow the link do no harm.
    inflater = zlib.decompressobj(wbits=-15, zdict=dictionary)
    inflated = inflater.decompress(data, limits.INFLATED_BYTES + 1)
    if len(inflated) > limits.INFLATED_BYTES:
        raise CardError(f"The link holds more than the limit of {_limit()}.")
    if not inflater.eof:
        raise CardError("The link has been cut short, so it cannot be read.", _ASK_AGAIN)
    return inflated


def _limit() -> str:
    return f"{limits.INFLATED_BYTES // limits.MEGABYTE} MB"


def read(source: str, params: Mapping[str, Any]) -> Reading:
    payload = unpack(source)
    if not isinstance(payload, dict) or "card_data" not in payload:
        raise CardError("The link does not hold a card.")
    return native.read(payload, params)


def write_link(card: ConventionCard, params: Mapping[str, Any]) -> Written:
    link = _start(params) + pack(card.record())
    return _to_send(link, "The output short-link is shorter. Or send the card as a file.")


def write_short_link(card: ConventionCard, params: Mapping[str, Any]) -> Written:
    link = _start(params) + pack_short(card.record())
    notes = [] if params.get("base") else [without_base("info", "The link")]
    return _to_send(link, "Send the card as a file instead.", *notes)


def without_base(severity: Severity, subject: str) -> Diagnostic:
    """For a short link that leads to the default address."""
    message = f"{subject} opens {EDITOR}, which may be the earlier editor. That cannot read a short link."
    return Diagnostic(severity, message, hint="Set base to the address of a bridgecard page.")


def write_classroom_link(card: ConventionCard, params: Mapping[str, Any]) -> Written:
    hint = "Open it yourself, and do not send it on. Or save the card as a file, and import that."
    return _to_send(CLASSROOM + pack(card.record()), hint)


def _start(params: Mapping[str, Any]) -> str:
    base = params.get("base") or EDITOR
    if not isinstance(base, str):
        raise CardError("The parameter base should be the address of a page, as text.")
    return f"{base.strip().partition('#')[0]}#import="


def _to_send(link: str, hint: str, *notes: Diagnostic) -> Written:
    if len(link) < LONG_LINK:
        return Written(link, [*notes])
    message = f"The link is {len(link):,} characters long, and some mail and chat programs cut such links."
    return Written(link, [Diagnostic("warning", message, hint=hint), *notes])
