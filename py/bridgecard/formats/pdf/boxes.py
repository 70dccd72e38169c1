"""The boxes of the ACBL's two cards, and the settings that they stand for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from ...card import FIELDS, ConventionCard, Value, spec
from ...card.fields import fold
from ..forms import FILLABLE, FORMS
from ..table_cells import Condition, assignment, items

NAMES = "metadata.partner_names"
KEPT = "_pdf_boxes"
"""Where a card keeps, by form and box, what was filled in but is no setting."""

Values = Mapping[str, str | bool]
"""By box name: True for a tick, or the text."""


@dataclass(frozen=True, slots=True)
class Box:
    """A row of a box table; spec/print/README.md explains the columns."""

    name: str
    kind: str
    section: str
    meaning: str
    path: str
    value: str
    also: str
    implied_by: str
    unless: str
    only_if: str
    takes: str

    @property
    def is_tick(self) -> bool:
        return self.kind == "tick"

    @property
    def runs_on(self) -> bool:
        return self.value.startswith("@line")

    @property
    def label(self) -> str:
        return self.meaning if self.section.lower() == self.meaning else f"{self.section}, {self.meaning}"

    @property
    def reads_as(self) -> Value:
        """The value that a tick gives its setting."""
        first = self.value.partition("|")[0]
        return first == "true" if FIELDS[self.path].kind == "bool" else first

    @property
    def parts(self) -> list[str]:
        """The switches that its tick needs, and so tells."""
        return [fact for fact in items(self.only_if) if fact in FIELDS]

    @property
    def calls(self) -> dict[str, str]:
        """The calls that have no line but this one, each with the path or topic that says what it means."""
        return dict(entry.split("=") for entry in items(self.also))

    def stands_for(self, value: Value | None) -> bool:
        """Whether this value of its own setting ticks the box."""
        if value is None:
            return False
        return self.value == "@filled" or fold(str(value)) in self.value.split("|")

    def other_reasons(self, meant: Mapping[str, Value]) -> list[str]:
        """The other settings that tick it. One that says more than the tick does starts with +."""
        found = [path for path in items(self.also) if meant.get(path.lstrip("+"))]
        agrees = self.path not in meant or self.stands_for(meant[self.path])
        if agrees and holds(self.implied_by, meant):
            found.append(assignment(self.implied_by)[0])
        return found

    def is_allowed(self, meant: Mapping[str, Value]) -> bool:
        """Whether the words printed beside it are true of the card."""
        return not self.only_if or holds(self.only_if, meant)

    def ticked_by(self, meant: Mapping[str, Value]) -> bool:
        return self.stands_for(meant.get(self.path)) or bool(self.other_reasons(meant))


def holds(condition: str, values: Mapping[str, Value]) -> bool:
    """Whether a cell's condition is met. An empty cell's never is."""
    return _condition(condition).holds(values)


_condition = cache(Condition.parse)


@cache
def boxes(form: str) -> Mapping[str, Box]:
    return {row["name"]: Box(**row) for row in spec.rows(FORMS[form].file("boxes"))}


@cache
def ticked_paths(form: str) -> frozenset[str]:
    """The settings that have a box to tick."""
    return frozenset(box.path for box in boxes(form).values() if box.is_tick)


@cache
def text_lines(form: str) -> Mapping[str, tuple[Box, ...]]:
    """Each box where a text starts, by name, followed by the boxes where it runs on."""
    texts = [box for box in boxes(form).values() if not box.is_tick]
    more = sorted((box for box in texts if box.runs_on), key=lambda box: box.value)
    return {
        box.name: (box, *(line for line in more if line.path == box.path)) for box in texts if not box.runs_on
    }


def joined(names: Sequence[str], values: Values) -> str:
    """The one text that runs through these boxes."""
    parts = (part.strip() for name in names if isinstance(part := values.get(name), str))
    return "\n".join(" ".join(filter(None, parts)).splitlines())


def form_with(names: Mapping[str, object]) -> str | None:
    """The form that these field names come from. A few could be chance: the Classic has a box called "1"."""
    counts = {form: len(names.keys() & boxes(form).keys()) for form in FILLABLE}
    best = max(FILLABLE, key=counts.__getitem__)
    return best if counts[best] >= 20 else None


def kept_values(card: ConventionCard, form: str) -> dict[str, str | bool]:
    """What was read from this form's boxes and is no setting."""
    forms = card.data.get(KEPT)
    kept = forms.get(form) if isinstance(forms, dict) else None
    return {
        name: value
        for name, value in (kept.items() if isinstance(kept, dict) else ())
        if (box := boxes(form).get(name)) and value and isinstance(value, bool if box.is_tick else str)
    }
