"""A card from the ABF's own fillable form: its calls as system notes, and the rest as settings."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from ...card import FIELDS, CardError, ConventionCard, Diagnostic, Value, spec
from ...card.words import SUIT_SYMBOLS
from ...notation.tokens import words
from ..boxes.typed_values import defense_option, parse_range
from ..messages import some_of
from ..named_in_text import find_named
from ..result import Reading
from ..settings import rival_on
from ..table_cells import assignments, items
from .abf_text import typed_boxes
from .boxes import KEPT, NAMES, Values

Row = Mapping[str, str]
_RESPONSE = re.compile(r"Resp([12](?:[CDHS]|NT))_?([1-4](?:[CDHS]|NT))(?:Style)?")
_OPENING = re.compile(r"Open([1-3](?:[CDHS]|NT))")
_BARE_LENGTH = re.compile(r"(?:\([2-5]\) ?)?[2-6]\+?(?= *(?:$|[,;(]))")
_LEAST_POINTS = 5
"""To respond with. A response's bare figure from here up may be points."""
_STRAYS = "notes.other_notes"
_NOTES_FILE = "ABF card.bml"


@cache
def _rows() -> dict[str, Row]:
    return {name: row for row in spec.rows("print/abf/official-boxes") for name in items(row["boxes"])}


def read_abf(values: Values) -> Reading:
    texts = typed_boxes(values, {name: row["hint"] for name, row in _rows().items()})
    if not texts:
        raise CardError(
            "This is a blank ABF system card: none of its boxes is filled in.",
            "Fill it in and save it (printing to PDF loses the boxes).",
        )
    typed = {name: "; ".join(each) for name, each in texts.items()}
    phrased, understood = _from_phrases(typed)
    settings = dict(phrased)
    if "Open1NT" in typed and "OneNTMayHave5Major" not in typed:
        # Left unset, it would be taken that they sometimes do.
        settings["notrump.one_nt.five_card_major"] = "never"
    lines: dict[str, list[str]] = {}
    for name in (name for name in _rows() if name in typed and name not in understood):
        for path, value in _box(_rows()[name], typed[name]):
            if path == NAMES or FIELDS[path].kind == "text":
                lines.setdefault(path, []).append(str(value))
            elif not rival_on(path, phrased):
                # A tick for Blackwood beside "1430" means key cards.
                settings.setdefault(path, value)
    strays = [name for name in typed if name not in _rows() and not _auction(name)]
    for name in strays:
        lines.setdefault(_STRAYS, []).append(f"{name}: {typed[name]}")
    settings |= {path: (" & " if path == NAMES else "\n").join(each) for path, each in lines.items()}

    card, faults = _with_calls(typed)
    card = card.with_choices({path: value for path, value in settings.items() if path != NAMES})
    named = find_named(
        card.settings,
        {path for row in _rows().values() if row["kind"] == "tick" for path in assignments(row["sets"])},
    )
    card = card.with_values({**named.values, NAMES: settings.get(NAMES), KEPT: {"abf": typed}})
    card = card.with_agreements(named.agreements)
    summary = Diagnostic(
        "info",
        "Read from the boxes of an ABF system card. Its openings and responses are now system notes.",
        hint="The notes show how each line was understood. Other words are in the notes of their sections.",
    )
    return Reading(
        [
            ConventionCard(
                card.partner_names or "Imported ABF card", "Read from the boxes of an ABF card", card.data
            )
        ],
        [*faults, *_doubts(texts, strays), summary, *named.diagnostics],
    )


def _doubts(texts: Mapping[str, list[str]], strays: list[str]) -> Iterator[Diagnostic]:
    for each in (each for each in texts.values() if len(each) > 1):
        both = " and ".join(f"“{text}”" for text in each)
        yield Diagnostic("warning", f"A box of the ABF card holds both {both}. Delete whichever is old.")
    if strays:
        message = f"Boxes that we do not know are kept as notes: {some_of(strays)}."
        yield Diagnostic("warning", message, _STRAYS)


def _box(row: Row, text: str) -> Iterator[tuple[str, Value]]:
    """The settings that a box gives, with its words for a text field unless those settings say it all."""
    path, kind = row["path"], row["kind"]
    if kind == "tick":
        yield from assignments(row["sets"]).items() if row["sets"] else [(path, row["label"])]
        return
    if kind == "range" and (found := parse_range(text)) and found.upper:
        ends = {f"{row['sets']}_min": found.number, f"{row['sets']}_max": found.upper}
        if all(FIELDS[end].normalise(number) is not None for end, number in ends.items()):
            yield from ends.items()
            if set(words(found.words)) <= set(words("HCP BAL balanced ,")):
                return
    if kind == "level" and re.search(r"[1-7]|\b(?:all|any)\b", text, re.IGNORECASE):
        yield row["sets"], True
    if kind == "defence":
        systems = {system: defense_option(system, text) for system in items(row["sets"])}
        yield from ((system, name) for system, name in systems.items() if name)
        if all(name and words(name.replace("_", " ")) == words(text) for name in systems.values()):
            return
    yield path, f"{row['label']}: {text}" if row["label"] else text


def _from_phrases(typed: Mapping[str, str]) -> tuple[dict[str, Value], set[str]]:
    """What the form's stock answers set, and the boxes that say no more than that."""
    settings: dict[str, Value] = {}
    understood = set()
    for row in spec.rows("print/abf/official-phrases"):
        box = row["box"]
        # An empty notrump cell means "the same".
        twins = {"suits": f"{box}_S", "nt": f"{box}_NT" if f"{box}_NT" in typed else f"{box}_S"}
        for against, name in (twins if "*" in row["sets"] else {"": box}).items():
            if name in typed and words(typed[name]) in map(words, items(row["words"])):
                given = assignments(row["sets"].replace("*", against))
                settings |= {path: value for path, value in given.items() if path in FIELDS}
                if not row["keep"]:
                    understood.add(name)
    return settings, understood


def _auction(name: str) -> tuple[str, ...]:
    """The opening, or the opening and the response, that a box describes."""
    found = _OPENING.fullmatch(name) or _RESPONSE.fullmatch(name)
    return found.groups() if found else ()


def _with_its_suit(calls: tuple[str, ...], text: str) -> str:
    """The form asks for the least length, so "5+" alone beside 1♥ is five hearts."""
    found, suit = _BARE_LENGTH.match(text), SUIT_SYMBOLS.get(calls[-1][1:])
    if not (found and suit) or calls[0][0] != "1" or calls[0] == "1NT":
        return text
    if len(calls) > 1 and int(found[0].rstrip("+")[-1]) >= _LEAST_POINTS:
        return text
    return f"{found[0]}{suit}{text[found.end() :]}"


def _with_calls(typed: Mapping[str, str]) -> tuple[ConventionCard, list[Diagnostic]]:
    described = {
        calls: _with_its_suit(calls, text) for name, text in typed.items() if (calls := _auction(name))
    }
    if not described:
        return ConventionCard.from_values({}), []
    # In the page these are a later download.
    from ...notes.gathering import gather
    from .. import system_notes

    tables: dict[tuple[str, ...], list[str]] = {}
    for calls in sorted(described, key=lambda calls: [(call[0], "CDHSN".index(call[1])) for call in calls]):
        before = calls[:-1]
        tables.setdefault(before, [f"{call}-" for call in before]).append(f"{calls[-1]} = {described[calls]}")
    notes = "\n\n".join("\n".join(tables[before]) for before in sorted(tables, key=len))
    card = system_notes.card_of(gather(notes + "\n", _NOTES_FILE, "bml"))
    return card, system_notes.faults(card)
