"""Says what a PDF with no card to read is, and what to try."""

import re
from collections.abc import Iterator
from typing import Any

from pypdf import PageObject, PdfReader

from ...card import CardError
from .input_file import entry

_CARD_WORDS = (
    "overcall", "stayman", "blackwood", "gerber", "michaels", "lebensohl", "preempt", "general approach",
    "lavinthal", "drury", "smolen", "splinter", "jump shift", "smith echo", "circle card led",
)  # fmt: skip
_ENOUGH_WORDS = 8
_MOST_DRAWING = 300_000
"""Bytes of drawing on a page that we will search for text, which takes about a second a megabyte."""
_SHOWS_TEXT = re.compile(rb"[)>\]]\s*(?:T[jJ]|['\"])")
_HIDDEN_TEXT = re.compile(rb"\b3\s+Tr\b")
_INLINE_IMAGE = re.compile(rb"\bBI\s*/")
_TRY = "Import the fillable PDF or the file that it came from, or enter the card in the editor."


def refusal(reader: PdfReader, has_fields: bool) -> CardError:
    front = reader.pages[:2]
    drawings = [b"\n".join(_drawings(page)) for page in front]
    pictured = any(entry(thing, "/Subtype") == "/Image" for page in front for thing in _things(page))
    visible_text = any(_SHOWS_TEXT.search(drawn) and not _HIDDEN_TEXT.search(drawn) for drawn in drawings)
    if not visible_text and (pictured or any(map(_INLINE_IMAGE.search, drawings))):
        return CardError("This PDF is a scan or photo: it holds a picture, with no boxes to read.", _TRY)
    pages = (page for page, drawn in zip(front, drawings, strict=True) if len(drawn) < _MOST_DRAWING)
    text = " ".join(" ".join(page.extract_text() for page in pages).lower().split())
    if sum(word in text for word in _CARD_WORDS) >= _ENOUGH_WORDS:
        if has_fields:
            return CardError(
                "This PDF is a convention card, but not on an ACBL or ABF form that we can read.",
                "Enter the card in the editor, or import it from the program that made it.",
            )
        return CardError(
            "This PDF is a flattened print of a convention card: its boxes are gone, and no card is inside.",
            f"Printing to PDF does that. {_TRY}",
        )
    return CardError(
        "This PDF is not a convention card: it has no card inside, and no boxes of an ACBL form.",
        "We read our own PDFs, filled-in ACBL and ABF forms, and PDFs made by Bridgodex.",
    )


def _things(page: PageObject) -> Iterator[Any]:
    """The XObjects of a page, and theirs in turn."""
    waiting = [page]
    seen: set[int] = set()
    while waiting and len(seen) < 2000:
        named = entry(entry(waiting.pop(), "/Resources"), "/XObject")
        for thing in (entry(named, name) for name in named or ()):
            if id(thing) not in seen:
                seen.add(id(thing))
                waiting.append(thing)
                yield thing


def _drawings(page: PageObject) -> Iterator[bytes]:
    contents = page.get_contents()
    yield (data := b"" if contents is None else contents.get_data())
    size = len(data)
    for thing in _things(page):
        if size < _MOST_DRAWING and entry(thing, "/Subtype") == "/Form":
            yield (data := thing.get_data())
            size += len(data)
