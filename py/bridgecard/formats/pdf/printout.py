"""Lays a filled card out on paper, with footnotes or an extra page for whatever the boxes do not hold."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from ...card import FIELDS, ConventionCard, Diagnostic
from ..forms import FORMS, Form
from .boxes import boxes, text_lines
from .defense_columns import head_columns
from .document import Document, shortened
from .drawing import (
    GREY,
    HIGHLIGHT,
    INK,
    Group,
    Mark,
    Page,
    Rect,
    Ring,
    Shade,
    Text,
    Widget,
    paper_size,
    tick,
)
from .filling import fill, headed, names
from .fitting import Fitted, Style, fit, written
from .fonts import tidy
from .footnotes import footnotes
from .free_lines import Listed, line_text, write_on_free_lines
from .further_agreements import further_agreements
from .layout import Holding, Panel, Slot, form_data, panels
from .omissions import omissions, unprintable
from .options import Options
from .qr_code import QrCode, code_findings, qr_code
from .score_sheet import score_sheet

_MARGIN = 18
_FOOT = 16
_FOOTNOTES = 116
# A4 is narrower than the card and its margins, so 6.2 prints there as 6.
_FORM_STYLE = Style(largest=9, smallest=6.2, clipped=True)
_DRAWN_STYLE = Style(largest=9.3, smallest=6.2, two_deep=True)
_LARGE_STYLE = Style(largest=9.3, smallest=7.3)
_FREE_LINE_SIZE = 7
"""An agreement is not moved up from the footnotes to be printed smaller than it would be there."""
_LARGE_STRETCH = 1.14
_LARGE_NOTES = 16


class Sheet(NamedTuple):
    """The panels of one page, and where their origin goes."""

    panels: Sequence[Panel]
    x: float
    y: float
    scale: float


@dataclass
class Printout:
    title: str
    sheets: Sequence[Sheet]
    pages: list[Page] = field(default_factory=list)
    continued: dict[str, tuple[int, str]] = field(default_factory=dict)
    """By the box where a text starts: its number on the extra page, and the words that are there."""
    listed: Mapping[str, Listed] = field(default_factory=dict)
    """By box, the agreements that were written on it because it was empty."""
    footnotes: list[Text] = field(default_factory=list)
    """What the boxes do not hold, when it fits under the card and so needs no extra page."""
    diagnostics: list[Diagnostic] = field(default_factory=list)


def print_card(
    card: ConventionCard, options: Options, official: Sequence[Panel] = (), prepare: Sequence[str] = ()
) -> Printout:
    """`official` has a panel for each page of a blank that takes the place of our own drawing.

    `prepare` has the openings to add to the bids that may require preparation.
    """
    form, paper = FORMS[options.form], options.paper or "letter"
    size = (form.width, form.height) if official and not options.paper else paper_size(paper)
    title = tidy(card.name or card.partner_names or "") or "Convention card"

    def laid_out(spare: float) -> tuple[Printout, _Pen]:
        printout = Printout(title, _sheets(options, official, size[0], size[1], spare))
        blank = [panel for sheet in printout.sheets for panel in sheet.panels]
        return printout, _Pen(card, options, blank, printout.continued, prepare)

    code = qr_code(card, options.base) if options.qr_code else None
    # The drawn card gives up height for the code too, but is never squeezed below the form's proportions.
    for_code = code.height + 1 if code and code.height + 1 <= _most_spare(form, *size) else 0
    printout, pen = laid_out(for_code)
    more = further_agreements(card, options.form, pen.filling)
    if (more or printout.continued) and not options.large_print:
        # The drawn card fills its page, and gives up height for footnotes. A form leaves room as it is.
        tried, its_pen = laid_out(max(_FOOTNOTES, for_code)) if options.flat else (printout, pen)
        rows = [*_continued_rows(options.form, tried), *more]
        room = _room_below(tried.sheets[0], size[1])
        if code and code.height <= room.height:
            room = room._replace(right=room.right - code.width)
        if below := footnotes(rows, room):
            printout, pen = tried, its_pen
            printout.footnotes = below
    sheets, printout.listed = printout.sheets, pen.filling.listed
    printout.pages = [pen.page(sheet, *size) for sheet in sheets]
    printout.pages[0].marks += printout.footnotes

    unplaced, room = code, _room_below(sheets[0], size[1])
    if code and code.height <= room.height and not options.large_print:
        printout.pages[0].marks += code.marks(room.right - code.width, room.top)
        unplaced = None

    overflows = bool(more or printout.continued) and not printout.footnotes
    extra = _extra_pages(options, printout, more, overflows, unplaced) if overflows or unplaced else []
    if size[1] > form.height:
        onward = f"{'More agreements' if overflows else 'QR code'} on page {len(sheets) + 1}" if extra else ""
        for number, sheet in enumerate(sheets if options.large_print else sheets[:1]):
            printout.pages[number].marks += _caption(sheet, title, onward, options.large_print)
    printout.pages += extra
    printout.diagnostics += [
        *options.ignored,
        *omissions(card),
        *_findings(printout, options.form, bool(more)),
    ]
    printout.diagnostics += code_findings(options, code, len(printout.pages) if unplaced else None)
    return printout


def _most_spare(form: Form, width: float, height: float) -> float:
    return height - 2 * _MARGIN - _FOOT - form.height * (width - 2 * _MARGIN) / form.width


def _outline(sheet: Sheet) -> Rect:
    lefts, tops, rights, bottoms = zip(
        *(panel.rect.moved(sheet.x, sheet.y, sheet.scale) for panel in sheet.panels), strict=True
    )
    return Rect(min(lefts), min(tops), max(rights), max(bottoms))


def _room_below(sheet: Sheet, height: float) -> Rect:
    """What is left of the page under the card and its caption."""
    outline = _outline(sheet)
    return outline._replace(top=outline.bottom + _FOOT - 2, bottom=height - _MARGIN)


def _sheets(
    options: Options, official: Sequence[Panel], width: float, height: float, spare: float
) -> list[Sheet]:
    form = FORMS[options.form]
    if options.large_print:
        return list(_enlarged(form, width, height))
    margin = _MARGIN if width > form.width else 0
    scale = (width - 2 * margin) / form.width
    if options.flat:
        stretch = (height - 2 * margin - _FOOT - spare) / scale / form.height
        return [Sheet(panels(options.form, stretch), margin, margin + 2, scale)]
    pages: list[Sequence[Panel]] = [[panel] for panel in official] or [panels(options.form)]
    if not official and form_data(options.form).get("score_sheet"):
        pages.append([score_sheet(form)])
    return [Sheet(page, margin, 2 * margin, scale) for page in pages]


def _enlarged(form: Form, width: float, height: float) -> Iterator[Sheet]:
    """Each half of the card as wide as the page, front first, cut only between sections."""
    scale = (width - 2 * _MARGIN) / (form.width / 2)
    room = (height - 2 * _MARGIN - _FOOT) / scale
    for left in (form.width / 2, 0):
        half = [
            panel for panel in panels(form.id, _LARGE_STRETCH) if 0 <= panel.rect.left - left < form.width / 2
        ]
        edges = {panel.rect.bottom for panel in half}
        cuts = [y for y in edges if not any(panel.rect.top < y < panel.rect.bottom for panel in half)]
        top = 0.0
        while top < max(cuts):
            bottom = max(y for y in cuts if y <= top + room)
            band = [panel for panel in half if top <= panel.rect.top < bottom]
            yield Sheet(band, _MARGIN - left * scale, _MARGIN - top * scale, scale)
            top = bottom


class _Pen:
    """Writes one card's answers onto blank panels."""

    def __init__(
        self,
        card: ConventionCard,
        options: Options,
        blank: Sequence[Panel],
        continued: dict[str, tuple[int, str]],
        prepare: Sequence[str],
    ) -> None:
        self.flat, self.boxes = options.flat, boxes(options.form)
        style = _LARGE_STYLE if options.large_print else _DRAWN_STYLE if options.flat else _FORM_STYLE
        slots = {name: slot for panel in blank for name, slot in panel.slots.items()}
        holdings = (held for panel in blank for held in panel.holdings)
        self.filling = fill(card, options.form, slots, holdings, prepare)
        self.ticks = set(self.filling.ticks)

        def lines_of(name: str) -> dict[str, Rect]:
            return {
                box.name: slots[box.name].rect for box in text_lines(options.form)[name] if box.name in slots
            }

        def fits(name: str, text: str, smallest: float = style.smallest) -> bool:
            # One deep, so that the answer is the same however tall the rows are drawn.
            return not fit(text, [*lines_of(name).values()], Style(smallest, smallest), 0).rest

        head_columns(options.form, self.filling, fits)
        legible = partial(fits, smallest=max(style.smallest, _FREE_LINE_SIZE))
        write_on_free_lines(card, options.form, self.filling, slots, legible)
        texts = self.filling.texts | {name: line_text(line) for name, line in self.filling.listed.items()}
        self.texts: dict[str, tuple[Fitted, list[str]]] = {}
        for name in filter(texts.__contains__, slots):
            its_boxes = lines_of(name)
            text, rects = texts[name], [*its_boxes.values()]
            number = len(continued) + 1
            # The Classic's line for a two-bid is short, but its row is tall.
            its_style = style._replace(two_deep=True) if self.boxes[name].value == "@named" else style
            fitted = fit(text, rects, its_style, number)
            convention = self.filling.names.get(name)
            if convention and fitted.rest and not names(text.removesuffix(fitted.rest), convention):
                fitted = fit(headed(text, convention), rects, its_style, number)
            self.texts |= {line: (fitted, lines) for line, lines in zip(its_boxes, fitted.lines, strict=True)}
            if fitted.rest:
                continued[name] = (number, fitted.rest)

    def page(self, sheet: Sheet, width: float, height: float) -> Page:
        under: list[Mark] = []
        over: list[Mark] = []
        widgets = []
        for panel in sheet.panels:
            over += panel.marks
            for holding in panel.holdings:
                if holding.name in self.filling.circles:
                    over.append(_circle(holding, self.filling.circles[holding.name]))
            for name, slot in panel.slots.items():
                box = self.boxes.get(name)
                value, marks = self._entry(name, slot.rect)
                if not self.flat and not (box and box.kind == "print"):
                    look = [
                        Group(marks, -slot.rect.left * sheet.scale, -slot.rect.top * sheet.scale, sheet.scale)
                    ]
                    rect = slot.rect.moved(sheet.x, sheet.y, sheet.scale)
                    widgets.append(Widget(name, rect, value, look, box.label if box else "", len(marks) > 1))
                elif value:
                    over += marks
                    under += [_highlight(slot)] if value is True else []
        return Page(width, height, [Group(under + over, sheet.x, sheet.y, sheet.scale)], widgets)

    def _entry(self, name: str, rect: Rect) -> tuple[str | bool, Sequence[Mark]]:
        box = self.boxes.get(name)
        if box and box.is_tick:
            return name in self.ticks, [tick(rect)]
        if box is None or name not in self.texts:
            return "", []
        fitted, lines = self.texts[name]
        is_number = box.path in FIELDS and FIELDS[box.path].kind == "int"
        return " ".join(lines), written(lines, fitted.size, rect, centred=is_number or rect.width < 27)


def _circle(holding: Holding, place: int) -> Ring:
    x, y = holding.middles[place], holding.baseline - (2.2 if holding.cards[place] == "x" else 2.9)
    return Ring(Rect(x - 3.6, y - 4.6, x + 3.6, y + 4.6), 0.8, INK)


def _highlight(slot: Slot) -> Shade:
    left = slot.rect.left if slot.label_from is None else slot.label_from - 1
    return Shade(slot.rect._replace(left=left, bottom=slot.rect.bottom + 0.6), HIGHLIGHT)


def _caption(sheet: Sheet, title: str, onward: str, large: bool) -> list[Mark]:
    left, _, right, bottom = _outline(sheet)
    size = 14 if large else 8.5
    baseline = bottom + size + 2
    notice = Text(right, baseline, onward, size, bold=True).flush_right()
    return [Text(left, baseline, shortened(title, notice.x - left - size, size), size, colour=GREY), notice]


def _continued_rows(form: str, printout: Printout) -> list[tuple[str, str]]:
    return [
        (f"[{number}] {boxes(form)[name].label}", f"… {rest}")
        for name, (number, rest) in printout.continued.items()
    ]


def _extra_pages(
    options: Options,
    printout: Printout,
    more: Sequence[tuple[str, str]],
    overflows: bool,
    code: QrCode | None,
) -> list[Page]:
    document = Document(
        printout.title, options.paper or "letter", _LARGE_NOTES if options.large_print else 10.5
    )
    if overflows and printout.continued:
        document.heading("Continued from the card", level=2)
        document.table(_continued_rows(options.form, printout), widths=(1, 3))
    if overflows and more:
        document.heading("Further agreements", level=2)
        document.table(more, widths=(1, 3))
    if code:
        large = code.enlarged()
        document.picture(large.marks(0, 0), large.height)
    return document.pages(after=len(printout.sheets))


def _findings(printout: Printout, form: str, has_more: bool) -> Iterator[Diagnostic]:
    where = "under the card" if printout.footnotes else f"on page {len(printout.sheets) + 1}"
    for name in printout.continued:
        box = boxes(form)[name]
        message = f"The text for “{box.label}” is too long for its box and continues {where}."
        yield Diagnostic("info", message, box.path or None)
    if has_more:
        yield Diagnostic("info", f"Agreements that have no box on this form are {where}.")
    yield from unprintable(printout.pages)
