"""The printed card as pictures, made without any PDF library."""

from typing import TYPE_CHECKING, TypedDict

from ..acbl_cards import to_prepare_for
from ..api import load_card
from ..card.diagnostics import DiagnosticJson
from ..card.model import AGREEMENTS, CardJson, ConventionCard
from ..card.wordings import with_wording, without_wording
from ..card.words import option_label
from ..formats.forms import FORMS
from ..formats.pdf.fonts import font
from ..formats.pdf.options import Options
from ..formats.pdf.printout import Printout, print_card
from ..formats.pdf.strokes import Stroke, strokes
from ..formats.registry import Paper
from ._remarks import in_words

if TYPE_CHECKING:
    from ..formats.pdf.ruled.printout import PlacedBox, RuledCard

MOST_PAGES = 12


class PagePicture(TypedDict):
    width: float
    height: float
    strokes: list[Stroke]


class Finding(DiagnosticJson):
    text: str
    """In a player's words."""


class PrintedBox(TypedDict):
    """A box that the player can reword."""

    key: str
    label: str
    name: str
    section: str
    page: int
    rect: list[float]
    """Left, top, right and bottom."""
    written: str
    words: str | None
    """Hers, if she has reworded it."""
    outdated: bool


class ClassToConfirm(TypedDict):
    name: str
    text: str
    values: dict[str, object]
    """The edit that confirms it."""


class Preview(TypedDict):
    pages: list[PagePicture]
    """Only the first few."""
    count: int
    boxes: list[PrintedBox]
    diagnostics: list[Finding]
    classToConfirm: ClassToConfirm | None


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
    printout: Printout | RuledCard
    ours, asked = load_card(card), None
    if FORMS[options.form].body:
        from ..printing import lay_out  # It brings the robots, which an ACBL card does without.

        printout = lay_out(ours, options)
        boxes, asked = [_box(box) for box in printout.boxes], _class_to_confirm(ours, options)
    else:
        printout, boxes = print_card(ours, options, prepare=to_prepare_for(ours, options.form)), []
    return {
        "pages": [
            {"width": page.width, "height": page.height, "strokes": strokes(page)}
            for page in printout.pages[:MOST_PAGES]
        ],
        "count": len(printout.pages),
        "boxes": boxes,
        "diagnostics": [{**found.to_json(), "text": in_words(found)} for found in printout.diagnostics],
        "classToConfirm": asked,
    }


def _class_to_confirm(card: ConventionCard, options: Options) -> ClassToConfirm | None:
    from ..disclosure.classification import BROWN_STICKER, COLOUR
    from ..printing import suggested_class

    if not (suggested := suggested_class(card, options)):
        return None
    colour, reason, brown = suggested
    chosen = str(card.agreed.get(COLOUR) or "")
    if chosen == colour and (card.on(BROWN_STICKER) or not brown):
        return None
    name = option_label(COLOUR, colour) + " with a Brown Sticker" * bool(brown)
    instead = f"Your card says {option_label(COLOUR, chosen)}. " if chosen and chosen != colour else ""
    return {
        "name": name,
        "text": " ".join((f"{instead}We suggest {name}.", reason, *brown[:1])),
        "values": {COLOUR: colour} | ({BROWN_STICKER: True} if brown else {}),
    }


def _box(box: "PlacedBox") -> PrintedBox:
    entry = box.entry
    return {
        "key": box.key,
        "label": box.label,
        "name": entry.cell.name,
        "section": entry.cell.section,
        "page": box.page,
        "rect": [round(edge, 1) for edge in box.rect],
        "written": entry.written,
        "words": entry.wording.words if entry.wording else None,
        "outdated": entry.is_outdated,
    }


def reword(card: CardJson, key: str, label: str, written: str, words: str | None) -> dict[str, object]:
    """The values that give a box the player's words, or with none, the written words again."""
    before = load_card(card)
    after = (
        without_wording(before, key) if words is None else with_wording(before, key, label, words, written)
    )
    return {AGREEMENTS: after.data.get(AGREEMENTS)}


def fonts() -> dict[str, bytes]:
    """The font file for each CSS weight."""
    return {"normal": font(False).file(), "bold": font(True).file()}
