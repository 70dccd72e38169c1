"""What the robots make of a card, and adding agreements of one's own. Plain data in and out."""

from collections.abc import Mapping, Sequence

from .api import load_card
from .bidding import coverage as covering
from .bidding import text_readings as reading
from .bidding.own import review
from .bidding.own.definition import (
    Definition,
    definitions,
    with_definition,
    without_definition,
)
from .card import ConventionCard, Diagnostic
from .card.check import check
from .card.model import ExportJson
from .notes.own_calls import DefinitionJson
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
    return with_definition(load_card(card), Definition.of(given)).export()


def undefine_call(card: object, id: str) -> ExportJson:
    return without_definition(load_card(card), id).export()


def own_calls(card: object) -> list[OwnCall]:
    """Each call that the pair has defined, with the meaning that it displaces and its clashes."""
    loaded = load_card(card)
    return [
        {
            **definition.to_json(),
            "id": definition.id,
            "words": definition.words,
            "sequence": definition.sequence,
            "displaces": review.displaced(loaded, definition),
            "clashes": list(review.clashes(loaded, definition)),
        }
        for definition in definitions(loaded)
    ]


def bidding_diagnostics(card: ConventionCard) -> list[Diagnostic]:
    """The card's faults, which the robots take as unset, and anything surprising in how they read it."""
    found = [diagnostic for diagnostic in check(card) if diagnostic.severity != "info"]
    for each in reading.readings(card):
        path = each.path if "." in each.path else None
        if each.values and each.verdict is None and not each.values.keys() <= card.settings.keys():
            found.append(Diagnostic("info", f'The robots read "{each.text[:80]}" as {each.meaning}.', path))
    return found + review.diagnostics(card)
