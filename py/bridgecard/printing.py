"""The cards of the EBU, the WBF and the ABF: `disclosure` has the words, and `formats.pdf` the paper."""

from collections.abc import Mapping
from typing import Any

from .card import ConventionCard, Diagnostic
from .card.wordings import reworded_lines
from .disclosure import Classification, Disclosure, classify
from .formats import Written
from .formats.forms import FORMS
from .formats.pdf.options import Options
from .formats.pdf.ruled.grid import grid_of
from .formats.pdf.ruled.printout import RuledCard, print_ruled, wording_findings


def lay_out(card: ConventionCard, options: Options) -> RuledCard:
    body = FORMS[options.form].body
    assert body
    return print_ruled(card, options, Disclosure(card, body).answer)


def check_wordings(card: ConventionCard) -> list[Diagnostic]:
    """What printing each reworded layout would say of the player's own words."""
    reworded = {key.partition("/")[0] for key in reworded_lines(card)}
    return [
        found
        for form in FORMS.values()
        if form.body and form.id in reworded
        for found in wording_findings(card, form, Disclosure(card, form.body).answer)
    ]


def suggested_class(card: ConventionCard, options: Options) -> Classification | None:
    """None on a form that has no place for the system's colour."""
    form = FORMS[options.form]
    has_place = any(cell.topic.startswith("category") for cell in grid_of(form).cells())
    return classify(card, form.body) if form.body and has_place else None


def write(card: ConventionCard, params: Mapping[str, Any]) -> Written:
    from .formats.pdf import writing  # The preview does without pypdf.

    options = Options.from_params(params)
    writing.check_length(card)
    printout = lay_out(card, options)
    return Written(writing.flat_file(card, printout.pages, printout.title), printout.diagnostics)
