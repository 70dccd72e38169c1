"""A line's words, read as the answer to the line before it."""

from ..notation.hands import Description, read_answer, read_description
from .model import Line, Notes


def description_of(line: Line, notes: Notes) -> Description:
    """A bare "yes" or "no" means something only after partner's question."""
    if len(line.auction) < 2:
        return read_description(line.words)
    before, partners = line.auction[:-2], line.auction[-2]
    when = line.when
    lines = notes.after(before, min(when.seats), bool(when.vulnerable), bool(when.they_are_vulnerable))
    question = next((each.words for each in lines if each.call == partners and not each.theirs), "")
    return read_answer(line.words, read_description(question))
