"""A card as a PDF file."""

from collections.abc import Mapping, Sequence
from typing import Any

from pypdf.generic import IndirectObject

from ...card import CardError, ConventionCard
from .. import limits
from ..forms import FORMS
from ..result import Written
from . import embedded_card
from .drawing import Page
from .file import PdfFile, utf16
from .input_file import opened
from .layout import form_data
from .options import Options
from .printout import print_card
from .template import artwork, official_panels, template_bytes

_TOO_LONG = f"The card would take more than the limit of {limits.PDF_PAGES} pages."
_MOST_ON_A_PAGE = 6000


def write_pdf(card: ConventionCard, params: Mapping[str, Any], prepare: Sequence[str] = ()) -> Written:
    options = Options.from_params(params)
    check_length(card)
    file = PdfFile(form_data(options.form)["ticked"])
    backgrounds = {}
    if options.template is None:
        printout = print_card(card, options, prepare=prepare)
    else:
        data = template_bytes(options.template)
        try:
            with opened(data) as blank:
                printout = print_card(card, options, official_panels(blank, options.form), prepare)
                for number, sheet in enumerate(printout.sheets):
                    backgrounds[number] = artwork(
                        blank, FORMS[options.form], number, sheet, printout.pages[number].height, file
                    )
        except CardError as error:
            raise CardError(f"The template cannot be used. {error.message}", error.hint) from error
    values = {box.name: box.value for page in printout.pages for box in page.widgets if box.value}
    continued = {name: rest for name, (_, rest) in printout.continued.items()}
    printed = embedded_card.Printed(options.form, values, continued=continued, listed=printout.listed)
    data = _finished(file, card, printout.pages, printout.title, printed, backgrounds)
    return Written(data, printout.diagnostics)


def flat_file(card: ConventionCard, pages: Sequence[Page], title: str) -> bytes:
    """Pages with no boxes to type in, and the card inside."""
    return _finished(PdfFile(), card, pages, title, embedded_card.Printed(), {})


def _finished(
    file: PdfFile,
    card: ConventionCard,
    pages: Sequence[Page],
    title: str,
    printed: embedded_card.Printed,
    backgrounds: Mapping[int, IndirectObject],
) -> bytes:
    if len(pages) > limits.PDF_PAGES:
        raise CardError(_TOO_LONG, "Shorten its notes.")
    for number, page in enumerate(pages):
        file.add_page(page, backgrounds.get(number))
    file.info[embedded_card.KEY] = utf16(embedded_card.card_text(card, printed))
    return file.finish(title)


def check_length(card: ConventionCard) -> None:
    """Refuses at once what would take long to set, or could not be read back."""
    texts = [*map(str, card.settings.values()), *(agreement.text for agreement in card.agreements)]
    if sum(map(len, texts)) + len(card.partner_names or "") > limits.PDF_PAGES * _MOST_ON_A_PAGE:
        raise CardError(_TOO_LONG, "Shorten its notes.")
    # A character of the card inside takes four bytes, and the boxes' text is there a second time.
    if 8 * len(embedded_card.card_text(card, embedded_card.Printed())) > limits.FILE_BYTES:
        most = limits.FILE_BYTES // 8 // limits.MEGABYTE
        raise CardError(f"The card is larger than the limit of {most} MB for a card inside a PDF.")
