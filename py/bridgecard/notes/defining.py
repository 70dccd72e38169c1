"""A call that is defined one at a time: its lines in the notes, and the entry that puts it on the card.

The entry is what is printed, compared and merged. The robots play only the lines.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from ..card import CardError, ConventionCard
from ..card.model import AGREEMENTS
from ..notation.hands import read_description
from ..notation.hands.tree import Count, conjuncts
from .form import form_of
from .markup import plain_symbols, words
from .model import OUR_FILE, Line, Notes, sequence_of
from .own_calls import ON_THE_CARD, RangedCall
from .rewriting import HEADING, Files, bml_of, lines_in, meanings, rewritten, said, with_table
from .stored import NOTED_VERSION, files_on, noted_in, notes_in, notes_on, with_only


class Moved(NamedTuple):
    card: ConventionCard
    moved: list[str]
    left: list[str]
    """Those that would not read the same from a file. They are played as before."""


def meanings_on(card: ConventionCard, id: str) -> list[Line]:
    """Of one call. An entry with a rule hides the lines of the files."""
    found = meanings(notes_on(card), id)
    return [line for line in found if line.source.file == ON_THE_CARD] or found


def with_meanings(card: ConventionCard, id: str, new: Sequence[Line]) -> ConventionCard:
    """The card on which this call has these meanings, or none."""
    old = meanings_on(card, id)
    was_entry = any(line.source.file == ON_THE_CARD for line in old)
    if was_entry and not new:
        return card.without_entry(id)
    if was_entry:
        old = [line for line in meanings(notes_in(files_on(card)), id) if line.source.file == OUR_FILE]
    if old or new:
        card = _with_notes(card, rewritten(files_on(card), old, new, apart=was_entry))
    return card.with_entries([_entry(id, new)]) if new else card.without_entry(id)


def moved_into_notes(card: ConventionCard) -> Moved:
    """Each entry with a rule becomes a line of our own file, which comes first as the entry did."""
    entries = {
        id(each.entry): (each, rule) for each in card.agreements if (rule := RangedCall.in_entry(each))
    }
    lines = {rule.id: rule.line() for _, rule in entries.values()}
    files = kept = files_on(card)
    while lines:
        files = with_table(kept, OUR_FILE, list(lines.values()))
        read = _by_id(notes_in(files), OUR_FILE)
        same = {id: line for id, line in lines.items() if _said(read.get(id, ())) == _said([_tidy(line)])}
        if len(same) == len(lines):
            break
        lines = same
    moving = {
        key: {**_entry(rule.id, read[rule.id]), "text": each.text}
        for key, (each, rule) in entries.items()
        if rule.id in lines
    }
    left = [each.text for key, (each, _) in entries.items() if key not in moving]
    if not moving:
        return Moved(card, [], left)
    changed = card.with_values(
        {AGREEMENTS: [moving.get(id(entry), entry) for entry in card.data[AGREEMENTS]]}
    )
    return Moved(_with_notes(changed, files), [entry["text"] for entry in moving.values()], left)


def restated(card: ConventionCard) -> ConventionCard:
    """After the text has been edited: each entry says what its lines now do, or goes with them."""
    noted = _noted(card)
    lines = _by_id(notes_in(files_on(card))) if noted else {}
    stale = [id for id, bml in noted.items() if not _says(bml, id, lines.get(id, ()))]
    for id in stale:
        card = card.with_entries([_entry(id, lines[id])]) if id in lines else card.without_entry(id)
    return card


def in_step(card: ConventionCard, sources: Sequence[ConventionCard]) -> ConventionCard:
    """After entries have been taken from these cards, or dropped: the lines follow them."""
    noted, ids = _noted(card), {each.id for each in card.agreements}
    earlier = [(_noted(source), source) for source in sources]
    if not noted and not any(entries for entries, _ in earlier):
        return card
    lines = _by_id(notes_in(files_on(card)))
    wanted: dict[str, list[Line]] = {id: [] for entries, _ in earlier for id in entries if id not in ids}
    for id, bml in noted.items():
        if not _says(bml, id, lines.get(id, ())):
            # An entry that had fallen behind its own text must not undo the edit.
            had = (meanings_on(source, id) for entries, source in earlier if entries.get(id) == bml)
            wanted |= {id: lines_in(bml, id)} if all(_says(bml, id, each) for each in had) else {}
    # These are picked as lines, and their entries follow.
    for id in partly_entered(sources):
        wanted.pop(id, None)
    for id, new in wanted.items():
        # A row that cannot be edited stays, and its entry is restated below.
        with suppress(CardError):
            if (old := meanings(notes_in(files_on(card)), id)) or new:
                card = _with_notes(card, rewritten(files_on(card), old, new))
    return restated(card)


def partly_entered(cards: Sequence[ConventionCard]) -> set[str]:
    """The calls that have an entry on one card, and only lines on another."""
    entries = [_noted(card) for card in cards]
    entered = {id for each in entries for id in each}
    return {
        id
        for card, own in zip(cards, entries, strict=True)
        if (lacking := entered - own.keys())
        for id in lacking & _by_id(notes_in(files_on(card))).keys()
    }


def _noted(card: ConventionCard) -> dict[str, str]:
    return {each.id: bml for each in card.agreements if each.id and (bml := noted_in(each))}


def _says(bml: str, id: str, lines: Sequence[Line]) -> bool:
    return bool(lines) and (bml == bml_of(lines) or _said(lines_in(bml, id)) == _said(lines))


def _said(lines: Iterable[Line]) -> set[tuple[object, ...]]:
    return set(map(said, lines))


def _tidy(line: Line) -> Line:
    return replace(line, text=words(plain_symbols(line.text)))


def _by_id(notes: Notes, file: str | None = None) -> dict[str, list[Line]]:
    found: dict[str, list[Line]] = {}
    for line in notes.lines:
        if line.text and not line.theirs and file in (None, line.source.file):
            found.setdefault(line.id, []).append(line)
    return found


def _with_notes(card: ConventionCard, files: Files) -> ConventionCard:
    """A file of ours that is left with nothing in it goes."""
    bare = ("#SEAT", "#VUL", "#BIDTABLE", HEADING)
    kept = [
        file
        for file in files
        if file.name != OUR_FILE
        or any(row.strip() and not row.startswith(bare) for row in file.text.split("\n"))
    ]
    return with_only(card, kept)


def _entry(id: str, lines: Sequence[Line]) -> dict[str, Any]:
    told = "; or ".join(_in_words(line, len(lines) == 1) for line in lines)
    alerted = " (alerted)" * (len(lines) > 1 and any(line.alert for line in lines))
    return {
        "id": id,
        "section": "other_conventions",
        "text": f"{sequence_of(lines[0].calls)}: {told}{alerted}",
        "noted": {"version": NOTED_VERSION, "bml": bml_of(lines)},
    }


def _in_words(line: Line, is_alone: bool) -> str:
    """The printed card takes an opening's range from the brackets, so two meanings have none."""
    form = form_of(line)
    is_all_words = form.text == line.text
    details = [
        form.hand_words.replace("exactly ", ""),
        form.force_words,
        "alerted" * (form.alert and is_alone),
    ]
    if is_alone and not form.hcp and not line.auction:
        counts = (part for part in conjuncts(read_description(line.words).tree) if isinstance(part, Count))
        ranges = (each.range for each in counts if each.what == "points" and each.range)
        details[:0] = [f"{each.low}–{each.high} HCP" for each in ranges if each.low and each.high][:1]
    text, more = line.explanation if is_all_words else form.text, ", ".join(filter(None, details))
    return text if not more else f"{text} ({more})" if is_alone else f"{text}, {more}"
