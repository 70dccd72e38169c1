"""The ACBL's cards, with the artificial openings added to "Bids that may require preparation"."""

from collections.abc import Mapping
from typing import Any

from .card import ConventionCard
from .card.meaning.relations import SYSTEM_NOTES
from .card.words import suit_symbols
from .formats import Written
from .formats.pdf.boxes import boxes
from .formats.pdf.filling import PREPARATION
from .formats.pdf.options import Options

_NATURAL_TWOS = (None, "weak", "intermediate", "strong", "forcing", "conventional")
_NATURAL = {
    "system": (None, "two_over_one", "sayc", "acol"),
    "opening_1c": (None,),
    "opening_2c": (None, "strong", "natural_forcing"),
    **dict.fromkeys(("opening_2d", "opening_2h", "opening_2s"), _NATURAL_TWOS),
}
"""By topic of spec/relations/, the answers that need no preparing for."""
_ARTIFICIAL_PREEMPTS = ("preempts.namyats.play", "preempts.transfer_4_minor")


def _may_have_any(card: ConventionCard) -> bool:
    """Told from the card alone, so that printing a natural card does not load the robots."""
    return (
        any(card.meaning.answer(topic) not in natural for topic, natural in _NATURAL.items())
        or any(card.agreed.get(path) for path in _ARTIFICIAL_PREEMPTS)
        or any(each.id == SYSTEM_NOTES or each.id in card.own_calls for each in card.agreements)
    )


def to_prepare_for(card: ConventionCard, form: str) -> list[str]:
    """Less those that the pair's own text on that line names."""
    if not (any(box.path == PREPARATION for box in boxes(form).values()) and _may_have_any(card)):
        return []
    from .disclosure import unusual_openings

    written = suit_symbols(str(card.agreed.get(PREPARATION, ""))).casefold()
    return unusual_openings(card, besides=written)


def write(card: ConventionCard, params: Mapping[str, Any]) -> Written:
    from .formats.pdf.writing import write_pdf  # The preview does without pypdf.

    return write_pdf(card, params, to_prepare_for(card, Options.from_params(params).form))
