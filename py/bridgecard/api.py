"""Reading, checking and converting, with plain data in and out. `window.card` is these same functions."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, TypedDict

from . import agreeing, formats
from .card import CardError, ConventionCard, Diagnostic, near_miss, stock
from .card.check import check
from .card.compare import DifferenceJson
from .card.diagnostics import DiagnosticJson
from .card.fields import whole_number
from .card.model import ExportJson
from .card.wordings import reworded_lines
from .formats import registry
from .formats.decoding import whole

if TYPE_CHECKING:
    from .notes.gathering import Given

Params = Mapping[str, Any]

# Not a class statement, since `from` is a keyword.
_Read = TypedDict("_Read", {"ok": bool, "from": registry.Format | None, "name": str | None})


class Checked(_Read):
    diagnostics: list[DiagnosticJson]


class Converted(Checked):
    output: str | bytes | dict[str, object] | None


class CardsRead(Checked):
    cards: list[ExportJson]


def run(input: object, params: Params | None = None, *, notes: "Given | None" = None) -> Converted:
    """Reads a card and produces `params["to"]`: {ok, from, name, output, diagnostics}.

    Bad input never raises. A card with errors is still converted; input that is no card has no output.
    `notes` are system notes to add to the card first.
    """
    job, output = _Job(), None
    with job.reporting():
        params = job.accept(params)
        to = registry.writer_name(params.get("to") or "card")
        written = formats.write(job.read_one(input, params, notes), to, params)
        # A writer may repeat what the check has found.
        checked = set(job.diagnostics)
        job.diagnostics += [found for found in written.diagnostics if found not in checked]
        output = written.output
    return {**job.outcome(), "output": output, "diagnostics": job.told()}


def validate(input: object, params: Params | None = None) -> Checked:
    """Reads and checks a card without converting it: {ok, from, name, diagnostics}."""
    job = _Job()
    with job.reporting():
        card = job.read_one(input, job.accept(params))
        job.diagnostics += wording_warnings(card)
    return {**job.outcome(), "diagnostics": job.told()}


def wording_warnings(card: ConventionCard) -> list[Diagnostic]:
    """Apart from `check`, since it takes the robots to tell that a reworded box is out of date."""
    if not reworded_lines(card):
        return []
    from .printing import check_wordings

    return check_wordings(card)


def read_cards(input: object, params: Params | None = None) -> CardsRead:
    """Every card of a file, checked, as exports: {ok, from, name, cards, diagnostics}.

    `name`, in the parameters and in the result, is that of the first card.
    """
    job, exports = _Job(), []
    with job.reporting():
        params = job.accept(params)
        cards = job.read(input, params)
        cards[0] = job.named(cards[0], params)
        for number, card in enumerate(cards, 1):
            which = f" (card {number})" if len(cards) > 1 else ""
            job.diagnostics += [replace(found, message=found.message + which) for found in check(card)]
        exports = [card.export() for card in cards]
    return {**job.outcome(), "cards": exports, "diagnostics": job.told()}


def stock_card(name: str) -> ExportJson:
    """The export of a stock card, such as "sayc". Raises CardError for a name that has none."""
    return stock.stock_card(name).export()


def load_card(input: object) -> ConventionCard:
    """The card in anything that `run` reads, or a stock card by name. Raises CardError."""
    if isinstance(input, ConventionCard):
        return input
    if isinstance(input, str) and input in stock.NAMES:
        return stock.stock_card(input)
    return formats.read(input).card


def compare(*cards: object) -> list[DifferenceJson]:
    """Where cards differ: {key, section, label, words, paths} for each thing. Raises CardError."""
    return [found.to_json() for found in agreeing.differences([load_card(card) for card in cards])]


def merge(cards: Sequence[object], picks: Mapping[str, int]) -> ExportJson:
    """The first card's export, with each difference `key` as card number `picks[key]` has it, from 0."""
    return agreeing.merge([load_card(card) for card in cards], picks).export()


@dataclass
class _Job:
    """What one call has found so far, so that a failure part-way still reports it."""

    format: registry.Format | None = None
    name: str | None = None
    diagnostics: list[Diagnostic] = field(default_factory=list)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except CardError as error:
            self.diagnostics.insert(0, error.diagnostic)
        except ImportError:
            # No fault of the input: the page answers it by fetching the missing part and calling again.
            raise
        except Exception as error:
            message = f"The card could not be handled, through a fault of ours: {error!r:.200}"
            self.diagnostics.insert(0, Diagnostic("error", message))

    def accept(self, params: object) -> Params:
        if not isinstance(params, Mapping | None):
            raise CardError('The parameters should be an object, such as {"to": "link"}.')
        for key in params or ():
            if key not in formats.PARAMS:
                shown = whole(str(key)[:60])
                meant = near_miss.closest(shown, formats.PARAMS, 0.7)
                hint = f"Did you mean {meant}?" if meant else f"Known: {', '.join(formats.PARAMS)}"
                self.diagnostics.append(Diagnostic("warning", f'Unknown parameter "{shown}"', hint=hint))
        return params or {}

    def read(self, input: object, params: Params) -> list[ConventionCard]:
        source = input.record() if isinstance(input, ConventionCard) else input
        reading = formats.read(source, params.get("from"), params)
        self.format = reading.format
        self.diagnostics += reading.diagnostics
        return list(reading.cards)

    def read_one(self, input: object, params: Params, notes: "Given | None" = None) -> ConventionCard:
        cards = self.read(input, params)
        index = whole_number(params.get("index") or 0)
        if index is None or not 0 <= index < len(cards):
            raise CardError(f"The parameter index should be a whole number from 0 to {len(cards) - 1}.")
        card = self.named(cards[index], params)
        if notes is not None:
            from .formats import system_notes

            reading = system_notes.added(card, notes)
            card = reading.card
            self.diagnostics += [found for found in reading.diagnostics if found not in self.diagnostics]
        self.diagnostics[:0] = check(card)
        if len(cards) > 1 and params.get("index") is None:
            message = f"The file holds {len(cards)} cards, and this is the first."
            self.diagnostics.append(Diagnostic("info", message, hint="The parameter index picks another."))
        return card

    def named(self, card: ConventionCard, params: Params) -> ConventionCard:
        name = params.get("name")
        if not isinstance(name, str | None):
            raise CardError("The parameter name should be text.")
        card = card.renamed(whole(name)) if name and name.strip() else card
        self.name = card.name
        return card

    def outcome(self) -> _Read:
        ok = all(found.severity != "error" for found in self.diagnostics)
        return {"ok": ok, "from": self.format, "name": self.name}

    def told(self) -> list[DiagnosticJson]:
        order = ("error", "warning", "info")
        diagnostics = sorted(self.diagnostics, key=lambda found: order.index(found.severity))
        return [found.to_json() for found in diagnostics]
