"""What the robots make of a card, and adding agreements of one's own. Plain data in and out."""

from collections.abc import Iterator, Mapping, Sequence

from .api import load_card
from .bidding import coverage as covering
from .bidding import text_readings as reading
from .bidding.own.definition import Definition, definition_in, with_definition
from .bidding.own.review import Review, diagnostics
from .card import ConventionCard, Diagnostic
from .card.check import check
from .card.model import ExportJson
from .notes.defining import moved_into_notes, with_meanings
from .notes.form import form_of
from .notes.model import sequence_of
from .notes.own_calls import DefinitionJson
from .notes.stored import noted_in
from .play.methods import fields_played

Range = Sequence[int | None] | int


class OwnCall(DefinitionJson):
    id: str
    words: str
    sequence: str
    displaces: str | None
    clashes: list[str]


def coverage(card: object) -> dict[str, list[str]]:
    """The paths that the robots play, those they do not, and the text that they could not read."""
    loaded = load_card(card)
    return covering.coverage(loaded, fields_played(loaded))


def readings(card: object) -> list[reading.ReadingJson]:
    """How the robots read each text that has a plain meaning."""
    return [found.to_json() for found in reading.readings(load_card(card))]


def define_call(
    card: object,
    auction: str | Sequence[str],
    call: str,
    text: str,
    hcp: Range | None = None,
    lengths: Mapping[str, Range] | None = None,
    balanced: bool | None = None,
    forcing: bool | str = False,
    alert: bool = False,
) -> ExportJson:
    """A new card export on which `call` has this meaning after `auction`. `forcing` may be "game"."""
    shape = {"hcp": hcp, "lengths": lengths, "balanced": balanced}
    given = {"auction": auction, "call": call, "text": text, **shape, "forcing": forcing, "alert": alert}
    loaded, definition = load_card(card), Definition.of(given)
    return with_definition(_without_lines(loaded, definition.id), definition).export()


def undefine_call(card: object, id: str) -> ExportJson:
    return _without_lines(load_card(card), id).without_entry(id).export()


def _without_lines(card: ConventionCard, id: str) -> ConventionCard:
    """A call that was defined in the explorer, or moved into the notes, has lines there."""
    is_noted = any(each.id == id and noted_in(each) for each in card.agreements)
    return with_meanings(card, id, ()) if is_noted else card


def move_into_notes(card: object) -> ExportJson:
    """A new card export on which the calls of `define_call` are lines of BML, which are bid the same."""
    return moved_into_notes(load_card(card)).card.export()


def own_calls(card: object) -> list[OwnCall]:
    """Each call that the pair has defined, with the meaning that it displaces and its clashes."""
    loaded = load_card(card)
    return list(each_own_call(loaded, Review(loaded)))


def each_own_call(card: ConventionCard, review: Review) -> Iterator[OwnCall]:
    for agreement in card.agreements:
        defined = definition_in(agreement)
        lines = review.own.get(defined.id if defined else str(agreement.id))
        if lines and (defined or noted_in(agreement)):
            yield {
                **(defined or form_of(lines[0])).to_json(),
                "id": lines[0].id,
                "words": defined.words if defined else agreement.text,
                "sequence": sequence_of(lines[0].calls),
                "displaces": review.displaced(lines),
                "clashes": list(dict.fromkeys(each for line in lines for each in review.clashes(line))),
            }


def bidding_diagnostics(card: ConventionCard) -> list[Diagnostic]:
    """The card's faults, which the robots take as unset, and anything surprising in how they read it."""
    found = [diagnostic for diagnostic in check(card) if diagnostic.severity != "info"]
    for each in reading.readings(card):
        path = each.path if "." in each.path else None
        if each.values and each.verdict is None and not each.values.keys() <= card.settings.keys():
            found.append(Diagnostic("info", f'The robots read "{each.text[:80]}" as {each.meaning}.', path))
    return found + diagnostics(card)
