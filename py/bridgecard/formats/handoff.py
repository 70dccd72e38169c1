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
from .decoding import whole
from .result import Reading, Written

EDITOR = "https://bridge-craftwork.com/card/"
CLASSROOM = "https://bridge-classroom.com/solo-practice-app/#/convention-card?import="
LONG_LINK = 2000
"""Some chat programs cut a link from this length."""
_CHECK_BYTES = 4

_CARD_ADDRESSES = "import|view"
_DATA = re.compile(r"[A-Za-z0-9_+/-]*")
_ESCAPE = re.compile(r"%(?:25)?([0-7][0-9A-Fa-f])")
# What mail programs put into a long link: line breaks, quote marks, soft breaks and invisible characters.
_WRAPPING = re.compile(r"=?\n[> \t]*|[\s\u00ad\u200b-\u200d\u2060]")
_TO_URL, _FROM_URL = bytes.maketrans(b"+/", b"-_"), bytes.maketrans(b"-_", b"+/")
_ASK_AGAIN = "Ask for the link again, or copy the whole of it and paste it."


def _find(text: str, addresses: str = _CARD_ADDRESSES) -> re.Match[str] | None:
    text = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text.strip().lstrip("> "))
    text = re.sub(rf"(?i)({addresses})=(?:3D(?=v)|\n[> \t]*)", r"\1=", text)
    start = rf"(?i)(?:^[<(\[\"'“‘]*|[#?&](?:{addresses})=)v([0-9]{{1,3}})\."
    return re.search(start, _WRAPPING.sub("", text))


def looks_like_link(text: str) -> bool:
    return len(text) <= 2 * limits.INFLATED_BYTES and _find(text) is not None


def pack(payload: Any) -> str:
    """Any JSON data as `v1.DATA`."""
    text = _within_limit(whole(json.dumps(payload, ensure_ascii=False, separators=(",", ":"))).encode())
    return f"v1.{_digits(zlib.compress(text, 9, wbits=-15))}"


def pack_short(record: Mapping[str, Any]) -> str:
    """A card's record as `v2.DATA`."""
    return f"v2.{pack_checked(short_form.fold(json_data.adopt(record)).encode())}"


def pack_checked(data: bytes) -> str:
    """The digits of a link with a checksum, for data that holds cards in their short form."""
    deflater = zlib.compressobj(9, wbits=-15, zdict=short_form.dictionary())
    digits = _digits(_check(_within_limit(data)) + deflater.compress(data) + deflater.flush())
    # Chat programs take a last - or _ for punctuation. A digit left over is not read.
    return digits if digits[-1].isalnum() else f"{digits}A"


def _within_limit(data: bytes) -> bytes:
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
    try:
        data = _data(start)
        text = _inflate(data).decode() if start[1] == "1" else short_form.unfold(_checked(data).decode())
        return json_data.parse(text)
    except (zlib.error, ValueError, json_data.BrokenJSON):
        raise damaged() from None


def unpack_checked(text: str, address: str, version: int) -> bytes | None:
    """What `pack_checked` made, after `#address=v1.` or `v1.` alone. None if the text has no such link."""
    start = _find(text[: 2 * limits.INFLATED_BYTES], address)
    if start is None:
        return None
    if int(start[1]) > version:
        raise CardError(
            "This link was made by a newer version of bridgecard.", "Reload the page to update it."
        )
    try:
        return _checked(_data(start))
    except (zlib.error, ValueError):
        raise damaged() from None


def damaged() -> CardError:
    return CardError("The link is damaged, so it cannot be read.", _ASK_AGAIN)


def _data(start: re.Match[str]) -> bytes:
    digits = _DATA.findall(start.string, start.end())[0].encode().translate(_FROM_URL)
    return binascii.a2b_base64((digits[:-1] if len(digits) % 4 == 1 else digits) + b"==")


def _checked(data: bytes) -> bytes:
    text = _inflate(data[_CHECK_BYTES:], short_form.dictionary())
    if _check(text) != data[:_CHECK_BYTES]:
        raise ValueError("wrong checksum")
    return text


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
