"""The formats we read and write. A format's module is imported when it is first used."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any, Literal, NamedTuple, TypeVar

from ..card import CardError, near_miss
from .forms import OUTPUTS

Format = Literal[
    "card", "bbo", "bridgeodex", "bbsa", "pdf", "handoff", "swan", "bml", "markdown", "bboalert", "bss"
]
Paper = Literal["letter", "a4"]
_Name = TypeVar("_Name", bound=str)


class Reader(NamedTuple):
    function: str
    """`module:name` of a `read(source, params) -> Reading`."""
    takes: tuple[type, ...]
    """What its source may be: parsed JSON, decoded text or raw bytes."""
    about: str


class Writer(NamedTuple):
    function: str
    """`module:name` of a `write(card, params) -> Written`."""
    about: str
    holds_notes: bool = True
    asks_robots: bool = False
    """It lists the system, not the card. So it is slow, and lives with the robots, outside this package."""


READERS: dict[Format, Reader] = {
    "card": Reader("native:read", (dict,), "a card's own JSON: export, record, bare card_data or backup"),
    "bbo": Reader("bbo:read", (dict, str), "BBO's ACBL card, as JSON or XML"),
    "bridgeodex": Reader("bridgodex:read", (dict,), "a Bridgodex export (JSON)"),
    "bbsa": Reader("bbsa:read", (str,), "BBA's .bbsa file of Key = value lines"),
    "pdf": Reader(
        "pdf:read", (bytes,), "a PDF card: one of ours, a filled-in ACBL or ABF form, or Bridgodex's"
    ),
    "handoff": Reader("handoff:read", (str,), "a card link, or its v1. or v2. part alone"),
    "swan": Reader("swan:read", (dict,), "a Bridge Winners (Swan) export (JSON)"),
    "bml": Reader("system_notes:read", (str,), "system notes in BML, or a zip of them"),
    "markdown": Reader("system_notes:read", (str,), "system notes in markdown, or a zip of them"),
    "bboalert": Reader("system_notes:read", (str,), "system notes for BBOalert"),
    "bss": Reader("system_notes:read", (str,), "system notes in BBO's Full Disclosure"),
}

NOTES: tuple[Format, ...] = ("bml", "markdown", "bboalert", "bss")

WRITERS = {
    "card": Writer("native:write_export", "the export: { schema, name, description, exportedAt, card_data }"),
    "card_data": Writer("native:write_data", "the nested settings alone"),
    "bbsa": Writer("bbsa:write", "BBA's .bbsa file, as text", holds_notes=False),
    "bridgodex": Writer("bridgodex:write", "an object that Bridgodex imports", holds_notes=False),
    **{
        to: Writer(
            ".printing:write" if output.form.body else ".acbl_cards:write",
            f"{output.gives} as PDF bytes, with the card inside",
        )
        for to, output in OUTPUTS.items()
    },
    "link": Writer("handoff:write_link", "a URL that adds the card to the visitor's cards"),
    "short-link": Writer("handoff:write_short_link", "a much shorter URL that does the same"),
    "bridge-classroom": Writer("handoff:write_classroom_link", "a URL that opens it in Bridge Classroom"),
    "bbo": Writer("bbo:write", "BBO's ACBL card, as an object", holds_notes=False),
    "swan": Writer("swan:write", "an object that Bridge Winners imports", holds_notes=False),
    "bml": Writer(
        ".practice.exports:write_bml",
        "the card's system notes, or else what the robots play, as one BML file, as text",
        asks_robots=True,
    ),
    "bboalert": Writer(
        ".practice.exports:write_bboalert",
        "text for BBOalert, which explains the pair's calls on BBO; it takes some seconds",
        asks_robots=True,
    ),
}

PARAMS = {
    "from": "the input's format, when it should not be guessed",
    "to": "what to produce; card by default",
    "name": "a name for the card, in place of its own",
    "index": "which card of a file that holds several; 0, the first, by default",
    "base": "the page that a link or a QR code opens",
    "template": "a blank ACBL form to fill in, as PDF bytes",
    "paper": "the paper size of a PDF",
    "large_print": "true for a PDF in large type",
    "qr_code": "true for a PDF that shows its short link as a QR code",
}

_OTHER_SPELLINGS = {
    "bridgodex": "bridgeodex",
    "bridgeodex": "bridgodex",
    "link": "handoff",
    "short-link": "handoff",
}


def _named(name: object, table: Mapping[_Name, object], parameter: str) -> _Name:
    spelling = name.strip().lower() if isinstance(name, str) else ""
    for known in table:
        if known in (spelling, _OTHER_SPELLINGS.get(spelling)):
            return known
    meant = near_miss.closest(spelling, table, 0.7)
    shown = f'"{name[:60]}"' if isinstance(name, str) else f"of type {type(name).__name__}"
    raise CardError(
        f'Unknown format {shown} for "{parameter}". Use one of: {", ".join(table)}.',
        hint=meant and f"Did you mean {meant}?",
    )


def reader_name(name: object) -> Format:
    return _named(name, READERS, "from")


def writer_name(name: object) -> str:
    return _named(name, WRITERS, "to")


def function(entry: Reader | Writer) -> Callable[..., Any]:
    module, _, name = entry.function.partition(":")
    found: Callable[..., Any] = getattr(import_module(f".{module}", __package__), name)
    return found
