"""The printed card as pictures, made without any PDF library."""

from typing import TypedDict

from ..api import load_card
from ..card.diagnostics import DiagnosticJson
from ..card.model import CardJson
from ..formats.pdf.fonts import font
from ..formats.pdf.options import Options
from ..formats.pdf.printout import print_card
from ..formats.pdf.strokes import Stroke, strokes
from ..formats.registry import Paper
from ._remarks import in_words

MOST_PAGES = 12


class PagePicture(TypedDict):
    width: float
    height: float
    strokes: list[Stroke]


class Finding(DiagnosticJson):
    text: str
    """In a player's words."""


class Preview(TypedDict):
    pages: list[PagePicture]
    """Only the first few."""
    count: int
    diagnostics: list[Finding]


def pages(
    card: CardJson,
    to: str = "pdf-drawn",
    paper: Paper | None = None,
    large_print: bool = False,
    qr_code: bool = False,
    base: str | None = None,
) -> Preview:
    options = Options.from_params(
        {"to": to, "paper": paper, "large_print": large_print, "qr_code": qr_code, "base": base}
    )
    printout = print_card(load_card(card), options)
    return {
        "pages": [
            {"width": page.width, "height": page.height, "strokes": strokes(page)}
            for page in printout.pages[:MOST_PAGES]
        ],
        "count": len(printout.pages),
        "diagnostics": [{**found.to_json(), "text": in_words(found)} for found in printout.diagnostics],
    }


def fonts() -> dict[str, bytes]:
    """The font file for each CSS weight."""
    return {"normal": font(False).file(), "bold": font(True).file()}
