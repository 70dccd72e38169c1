"""Reads Full Disclosure, BBO's retired format."""

import re

from ..game import PASS, SUITS, Auction, BridgeError, Call
from . import limits
from .draft import Draft, Precedence, situations
from .markup import words
from .model import ALWAYS, Line, NotesFile, Source, When

_HEADER = re.compile(r"\*00\{([^{}]*+)\}=")
_RECORD = re.compile(r"(\*?)([0-6])([0-8])((?:[1-7][CDHSN]|[PDR]|\{[^{}]*+\})++)=([YN])[YN]{6}([0-9A-E])(.*)")
_QUALIFIER = re.compile(r"\{([^{}]*+)\}")
_CALL = re.compile(r"[1-7][CDHSN]|[PDR]")
_LENGTHS = re.compile(r"([0-8])([0-8])")
_SEATS = ((1, 2, 3, 4), (1,), (2,), (3,), (4,), (1, 2), (3, 4))
_VULNERABILITIES = (
    (None, None), (False, False), (True, False), (False, True), (True, True),
    (False, None), (True, None), (None, False), (None, True),
)  # fmt: skip
_PURPOSES = (
    "", "sign-off", "non-forcing", "constructive", "invitational", "forcing", "game forcing", "slam try",
    "control bid", "pre-emptive", "transfer", "puppet", "relay", "asking bid", "reply to an ask",
)  # fmt: skip


def read_bss(draft: Draft, file: NotesFile) -> None:
    for source, text in draft.numbered(file):
        text = text.strip()
        if header := _HEADER.match(text):
            draft.title = draft.title or words(header[1])
        elif text.startswith(("$", "+")):
            draft.fault(source, "This line refers to another file, which is not read from here.")
        elif record := _RECORD.match(text):
            try:
                draft.add(_line(draft, source, record))
            except BridgeError as error:
                draft.fault(source, str(error))
        elif text and not text.startswith("%"):
            draft.fault(source, "This is not a Full Disclosure record.")


def _line(draft: Draft, source: Source, record: re.Match[str]) -> Line:
    they_opened, seat, vulnerability, written, artificial, purpose, text = record.groups()
    names = _CALL.findall(_QUALIFIER.sub("", written))
    if not 0 < len(names) <= limits.AUCTION_LENGTH:
        raise BridgeError(f"An auction has from 1 to {limits.AUCTION_LENGTH} calls.")
    calls = Auction.of(map(Call.parse, names)).calls
    passes = next((at for at, call in enumerate(calls) if call != PASS), len(calls) - 1)
    when = When(frozenset(_SEATS[int(seat)]), *_VULNERABILITIES[int(vulnerability)])
    when = when.in_seats([passes + 1] if passes else ALWAYS.seats)
    call, length = calls[-1], ""
    if call.is_bid and call.strain in SUITS and (lengths := _LENGTHS.match(text)):
        length, text = _length(int(lengths[1]), int(lengths[2]), call.strain.symbol), text[2:]
    text = "; ".join(
        filter(None, (*(words(each) for each in text.split("\\n")), length, _PURPOSES[int(purpose, 16)]))
    )
    # A record for one meaning of their bid gives way to the record for any.
    precedence = Precedence(
        not text, draft.format, "{" in written, len(situations(when)), order=draft.next_order()
    )
    theirs = bool(they_opened) == ((len(calls) - passes) % 2 == 1)
    alert = artificial == "Y" or None
    return Line(source, calls[passes:-1], call, text, when, {}, alert, theirs, precedence=precedence)


def _length(least: int, most: int, suit: str) -> str:
    if most == 8 or most < least:
        return f"{least}+{suit}" if least else ""
    return f"{least}={suit}" if least == most else f"{least}-{most}{suit}"
