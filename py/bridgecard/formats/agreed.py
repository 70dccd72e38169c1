"""What a file must mean: the card once its overlapping fields are settled, and how a file falls short."""

from collections.abc import Iterable, Iterator, Mapping, Set
from functools import cache

from ..card import CHOICES, CONVENTIONS, FIELDS, Agreement, ConventionCard, Diagnostic, Value, spec
from ..card.choosing import is_our_text
from ..card.meaning.relations import is_text, topics
from ..card.meaning.settling import Meaning, settle, with_own_calls
from ..card.model import conventions_named
from ..card.words import describe, suit_codes, suit_symbols
from .messages import quoted
from .settings import Settings
from .table_cells import Condition

_LONGEST_QUOTE = 2000


def meaning_of(
    values: Settings, agreements: Iterable[Agreement], own_calls: Mapping[str, str] | None = None
) -> Meaning:
    """What a card with these values and agreements would mean."""
    meaning = settle({**values, **conventions_named(agreements)})
    return with_own_calls(meaning, own_calls) if own_calls else meaning


def agreements_in_force(card: ConventionCard) -> list[Agreement]:
    in_force = card.meaning.values
    return [each for each in card.worded_agreements if each.id not in CONVENTIONS or each.id in in_force]


@cache
def _assumed() -> dict[str, Condition]:
    return {row["path"]: Condition.parse(row["when"]) for row in spec.rows("formats/assumed")}


def needed_noes(agreed: Settings) -> set[str]:
    """The settings that are off, where an empty box would be played as on."""
    off = [(path, when) for path, when in _assumed().items() if agreed.get(path) is False]
    paths = [path for path, when in off if not when.alternatives or when.holds(agreed)]
    # A convention among the other agreements is played unless its box says no.
    for id in agreed.keys() & CONVENTIONS.keys():
        paths += CONVENTIONS[id].fields
    return {path for path in paths if agreed.get(path) is False}


@cache
def _lines() -> frozenset[str]:
    return frozenset(path for topic in topics().values() for path in topic.lines)


@cache
def _notes() -> frozenset[str]:
    return frozenset(filter(is_text, FIELDS)) - _lines()


@cache
def _defaulted() -> frozenset[str]:
    return frozenset(path for path, known in FIELDS.items() if known.default is not None)


def differences(agreed: Settings, back: Settings, known: Set[str] = frozenset()) -> list[str]:
    """The paths at which two meanings differ. An empty box is a no, and notes may have moved."""
    noes = needed_noes(agreed)
    defaulted = _defaulted()
    # Most of what differs is a "no" beside an empty box, or a note, and neither needs a closer look.
    unlike = {
        path for path, value in agreed.items() ^ back.items() if value is not False or path in defaulted
    }
    unlike -= _notes()
    unlike |= {path for path in noes if back.get(path) is not False}
    return [
        path
        for path in sorted(unlike - known)
        if path in FIELDS and (path in noes or _played(path, agreed) != _played(path, back))
    ]


def _played(path: str, values: Settings) -> Value | None:
    value = values.get(path, FIELDS[path].default)
    if is_text(path):
        return " ".join(suit_symbols(suit_codes(str(value))).split()) if value and path in _lines() else None
    return None if value is False else value


def overruled_words(card: ConventionCard) -> dict[str, str]:
    """By path, the player's own words that the card's meaning, or a call that she defined, has displaced."""
    if not (card.own_calls or any(each.overruled for each in card.built_in.decisions)):
        return {}
    meant = card.meaning.values
    return {
        path: str(text)
        for path, text in card.settings.items()
        if meant.get(path) != text and is_text(path) and not is_our_text(path, text)
    }


def set_aside(card: ConventionCard) -> list[Agreement]:
    """Those words as remarks, which say nothing of what is played when they are read back."""
    return [
        Agreement(f"Overruled ({FIELDS[path].label}): {text}") for path, text in overruled_words(card).items()
    ]


def overruled(card: ConventionCard, title: str, has_text: bool = False) -> Iterator[Diagnostic]:
    """A warning for each thing that the card says and does not mean, and that a file therefore lacks.

    A file that `has_text` holds what `set_aside` gives.
    """
    hers = overruled_words(card)
    aside = " Your words are in its free text, marked as overruled." * has_text
    meant = card.built_in.values
    lost = [path for path, value in card.stated.items() if value and meant.get(path) != value]
    for path in lost:
        changing = (each for each in card.built_in.decisions if path in each.changes)
        if decision := next(changing, None):
            about = f"disagrees with the rest of the card about {decision.topic.name}"
            kept = decision.answer and decision.answer.name
        else:
            rival = next(other for other in CHOICES[str(FIELDS[path].choice)] if meant.get(other))
            about, kept = "is one of two alternatives that are both ticked", f"“{FIELDS[rival].label}”"
        outcome = (
            f"says {kept} instead"
            if kept
            else "leaves it out of its box"
            if path in hers and has_text
            else "leaves it out"
        )
        message = f"{_in_words(path, card.stated[path])} {about}, so the {title} file {outcome}."
        message += aside if path in hers else ""
        yield Diagnostic("warning", message, path if path in FIELDS else "other_agreements")
    for path in hers:
        if path not in lost:
            message = f"{_in_words(path, hers[path])} gives way to your own definition of the call."
            yield Diagnostic("warning", message + aside, path)


def _in_words(path: str, value: Value) -> str:
    if path in CONVENTIONS:
        return f"“{CONVENTIONS[path].name}”"
    if is_text(path):
        return f"{FIELDS[path].label}: {quoted(value, _LONGEST_QUOTE)}"
    return f"“{describe(path, value)}”"
