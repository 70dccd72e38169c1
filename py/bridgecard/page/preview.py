"""The printed card as pictures, made without any PDF library."""

from typing import Any

from ..api import load_card
from ..formats.pdf.fonts import font
from ..formats.pdf.options import Options
from ..formats.pdf.printout import print_card
from ..formats.pdf.strokes import strokes
from .editor import in_words

MOST_PAGES = 12


def pages(
    card: Any,
    to: str = "pdf-drawn",
    paper: str | None = None,
    large_print: bool = False,
    qr_code: bool = False,
    base: str | None = None,
) -> dict[str, Any]:
    """{pages, count, diagnostics}: the size and strokes of the first pages, and how many there are.

    Each diagnostic has a `text` in a player's words.
    """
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
