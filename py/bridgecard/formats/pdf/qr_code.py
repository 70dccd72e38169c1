"""The card's short link as a QR code, at a size that a phone can scan from paper."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from ...card import ConventionCard, Diagnostic
from ...card.tree import without_raw
from .. import handoff
from .drawing import GREY, Blocks, Group, Mark, Rect, Text
from .options import Options

_MILLIMETRE = 72 / 25.4
_SMALLEST_MODULE, _LARGEST_MODULE = 0.5 * _MILLIMETRE, 0.8 * _MILLIMETRE
_USUAL_SIDE = 32 * _MILLIMETRE
_QUIET = 4
"""The blank modules that a scanner needs on every side."""
_CAPTION, _CAPTION_SIZE, _CAPTION_ROOM = "Scan to open this card", 8, 14


@dataclass(frozen=True)
class QrCode:
    """Its sizes take in the quiet zone above and to the left. The page's margin gives the rest."""

    rows: Sequence[Sequence[int]]
    module: float

    @property
    def height(self) -> float:
        return (len(self.rows) + _QUIET) * self.module

    @property
    def width(self) -> float:
        return self.height + _CAPTION_ROOM

    def enlarged(self) -> "QrCode":
        return replace(self, module=_LARGEST_MODULE)

    def marks(self, left: float, top: float) -> list[Mark]:
        quiet = _QUIET * self.module
        caption = Text(
            left + _CAPTION_ROOM - 3, top + self.height, _CAPTION, _CAPTION_SIZE, colour=GREY, upward=True
        )
        dark = Blocks(list(self._runs()), "#000000")
        return [caption, Group([dark], left + _CAPTION_ROOM + quiet, top + quiet, self.module)]

    def _runs(self) -> Iterator[Rect]:
        for y, row in enumerate(self.rows):
            x = 0
            for dark, run in groupby(row):
                start, x = x, x + len(list(run))
                if dark:
                    yield Rect(start, y, x, y + 1)


def qr_code(card: ConventionCard, base: object) -> QrCode | None:
    """None if the card is too big for one. Opponents may scan it, so it has no raw import record."""
    import segno  # In the page it is a download of its own.

    link = handoff.write_short_link(replace(card, data=without_raw(card.data)), {"base": base}).output
    try:
        rows = segno.make_qr(link, encoding="utf-8").matrix
    except segno.DataOverflowError:
        return None
    return QrCode(rows, min(max(_USUAL_SIDE / len(rows), _SMALLEST_MODULE), _LARGEST_MODULE))


def code_findings(options: Options, code: QrCode | None, later_page: int | None) -> Iterator[Diagnostic]:
    """`later_page` is the code's, if it is not on the card itself."""
    if code and not options.base:
        # Paper cannot be mended later.
        yield handoff.without_base("warning", "The QR code")
    if later_page:
        yield Diagnostic("info", f"The QR code has no room under the card, so it is on page {later_page}.")
    elif options.qr_code and not code:
        message = "This card is too big for a QR code, so it is printed without one."
        yield Diagnostic("warning", message, hint="Shorten its notes, or send the PDF.")
