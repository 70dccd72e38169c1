"""From a card to a file's boxes.

The card's raw record is the starting point, and only boxes that no longer say what the card means are
rewritten. The result is read back, and whatever is not meant as on the card goes into free text.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from ...card import FIELDS, Agreement, ConventionCard, Diagnostic, Value
from ...card.words import describe, suit_codes, suit_symbols
from ..agreed import agreements_in_force, meaning_of, overruled, set_aside
from ..messages import not_understood, quoted
from ..named_in_text import find_named
from ..settings import Settings, rival_on
from . import also_list
from .reading import NAMES, READ_BY, read_boxes, without_lists
from .slots import REMARK, Found, Record, box_text, lines_of
from .table import BoxFormat
from .typed_values import typed_text
from .unboxed import card_order, unboxed

_SENTENCE = 20


def export_boxes(
    format: BoxFormat, card: ConventionCard, raw: Record, names: str | None
) -> tuple[Record, list[Diagnostic]]:
    """The boxes for a card, given the flat record it was imported from (or an empty one)."""
    then = read_boxes(format, raw)
    named = find_named(then.values, format.ticked_paths, None if raw else [])
    imported = then.values | named.values
    stored = _stored(format, card, names)
    now = stored
    if raw and READ_BY not in card.data:
        now = _as_we_would_import(format, stored, imported, raw)
        # That importer writes "no" for an empty box, and does not look for names in text.
        now |= {path: value for path, value in named.values.items() if path in format.always_imported}
        filled = {
            p: v for p, v in now.items() if v is not False or p in imported or p not in format.ticked_paths
        }
        now = filled if filled == imported else now
    if (
        now == imported
        and set(then.agreements) <= set(card.agreements)
        and not _unsaid(format, card.agreements, then.agreements + named.agreements)
    ):
        return raw, not_understood(card, format.title)
    meant = card.meaning.values if now == stored else _meaning_with_skipped_boxes(card, now)
    implied = {path for path, value in meant.items() if now.get(path) != value}
    now = {path: value for path, value in now.items() if path not in FIELDS}
    now |= {path: value for path, value in meant.items() if path in FIELDS}
    record, lists = without_lists(format, raw)
    back = read_boxes(format, record) if lists else then
    # What the file's text turned on, or its boxes implied, needs no box of its own now.
    settled = {path for path, value in named.values.items() if now.get(path) == value}
    if raw:
        was = meaning_of(imported, then.agreements + named.agreements).values
        for path in (implied & now.keys()) - imported.keys():
            if was.get(path) == now[path]:
                del now[path]
    # What the text turned on, and was then turned off, must be denied in words.
    now |= {
        path: False
        for path, value in named.values.items()
        if value is True and path not in meant and not rival_on(path, meant)
    }
    back = _rewrite(format, now, record, back, settled)
    said = {path: value for path, value in now.items() if path not in implied or value is False}
    rest = _write_the_rest(format, card, said, meant, record, back)
    return record, [*overruled(card, format.title, has_text=True), *rest, *not_understood(card, format.title)]


@cache
def _remarks(format: BoxFormat) -> dict[str, str]:
    """The stand-in path of each tick that has no field, by its words."""
    paths = (path for path in format.ticked_paths if path.startswith(REMARK))
    return {path.partition(": ")[2]: path for path in paths}


def _stored(format: BoxFormat, card: ConventionCard, names: str | None) -> dict[str, Value]:
    now = dict(card.settings)
    for key, value in card.metadata.items():
        if (path := f"metadata.{key}") != NAMES and path in format.slots_showing and typed_text(value):
            now[path] = typed_text(value)
    if names:
        now[NAMES] = names.strip()
    remarks = _remarks(format)
    return now | {remarks[item.text]: True for item in card.agreements if item.text in remarks}


def _as_we_would_import(
    format: BoxFormat, now: dict[str, Value], imported: Settings, raw: Record
) -> dict[str, Value]:
    """Allows for the older importer, which skips boxes, trims no text and copies texts into the notes."""
    typed = {line for box in raw for line in lines_of(box_text(raw, box))}
    skipped = {box_text(raw, box) for box in raw if box in format.rows and format.rows[box]["older_import"]}
    ours = {path: value for path, value in imported.items() if _was_skipped(format, path, now, imported)}
    ours |= {path: value for path, value in now.items() if path in imported or value not in skipped}
    for path, value in list(ours.items()):
        if isinstance(value, str) and value.strip() == imported.get(path):
            ours[path] = value.strip()
    for path in format.line_boxes:
        had = dict.fromkeys(lines_of(imported.get(path)))
        kept = [
            line
            for line in lines_of(now.get(path))
            if line in had or typed.isdisjoint((line, line.partition(": ")[2]))
        ]
        wanted = {*kept, *(line for line in had if line.startswith(_skipped_labels(format)))}
        lines = dict.fromkeys([line for line in had if line in wanted] + kept)
        ours.pop(path, None)
        if lines:
            ours[path] = "\n".join(lines)
    return ours


def _meaning_with_skipped_boxes(card: ConventionCard, now: Settings) -> Settings:
    """A box that the older importer skipped stays, unless it would overrule what the card has agreed."""
    kept = dict(now)
    for topic, answer, *_ in meaning_of(now, card.agreements).decisions:
        if card.built_in.answer(topic.id) not in (None, answer and answer.id):
            for path in (kept.keys() & topic.paths) - card.settings.keys():
                del kept[path]
    return meaning_of(kept, card.agreements, card.own_calls).values


def _was_skipped(format: BoxFormat, path: str, now: Settings, imported: Settings) -> bool:
    number, _, sign = path.rpartition("_")
    if sign in ("plus", "minus") and number in FIELDS:
        return now.get(number) == imported.get(number) and not rival_on(path, now)
    return path not in format.always_imported


@cache
def _skipped_labels(format: BoxFormat) -> tuple[str, ...]:
    return tuple(
        row["label"] for row in format.rows.values() if row["kind"] == "line" and row["older_import"]
    )


def _rewrite(format: BoxFormat, now: Settings, record: Record, back: Found, settled: set[str]) -> Found:
    """Rewrites the slots that disagree with the card, until one rewriting disturbs no other."""
    done: set[int] = set()
    showing = format.slots_showing
    while True:
        read = back.values
        unlike = [path for path, value in now.items() if read.get(path) != value]
        unlike += read.keys() - now.keys()
        stale = {index for path in unlike if path not in settled for index in showing.get(path, ())} - done
        if not stale:
            return back
        before = dict(record)
        for index in sorted(stale):
            format.slots[index].write(now, record)
        if record == before:
            return back
        done |= stale
        back = read_boxes(format, record)


def _write_the_rest(
    format: BoxFormat, card: ConventionCard, now: Settings, meant: Settings, record: Record, back: Found
) -> list[Diagnostic]:
    """`now` must come back as it is; the rest of `meant` only has to follow from it."""
    diagnostics: list[Diagnostic] = []
    lists: dict[str, list[str]] = {}

    def report(words: str, path: str) -> None:
        message = f"{format.title} has no box for {words}, so it is written out in the card's free text."
        diagnostics.append(Diagnostic("warning", message, path))

    said = dict(back.values)
    typed = set("\n".join([text for text in said.values() if isinstance(text, str)]).splitlines())
    listed: dict[str, Value] = {}
    for path, lines in _missing_lines(now, back.values):
        if path not in format.line_boxes:
            listed[path], lands_in = "\n".join(lines), path
        elif lines := _add_lines(format, record, path, lines, typed):
            lands_in = format.rows[format.line_boxes[path][-1]]["sets"]
            report(f"“{FIELDS[path].label}”", path)
        else:
            continue
        said[lands_in] = "\n".join([str(said.get(lands_in, "")), *map(suit_symbols, lines)])
    agreements = agreements_in_force(card)
    missing, named, misread = unboxed(format, card, now, meant, replace(back, values=said), agreements)
    listed |= missing
    for path in sorted(listed, key=card_order().__getitem__):
        items = also_list.setting_items(path, listed[path])
        lists.setdefault(format.rest_box(path), []).extend(items)
        report(f"“{FIELDS[path].label if path in _text_paths() else items[0]}”", path)
    for agreement in _unsaid(format, agreements, named):
        lists.setdefault(format.rest_boxes["*"], []).append(also_list.agreement_item(agreement))
        report(f"the agreement {quoted(agreement.text)}", "other_agreements")
    for remark in _unsaid(format, set_aside(card), agreements):
        lists.setdefault(format.rest_boxes["*"], []).append(also_list.agreement_item(remark))
    for box, items in lists.items():
        _append(format, record, box, also_list.written(items))
    for path, value in misread.items():
        words = describe(path, value)
        message = f"The {format.title} file will be read as “{words}”, which the card's boxes do not say."
        diagnostics.append(Diagnostic("warning", message, path))
    return diagnostics


@cache
def _text_paths() -> frozenset[str]:
    return frozenset(path for path, known in FIELDS.items() if known.kind == "text")


def _pieces(text: str) -> set[str]:
    return set(lines_of(text.replace(";", "\n")))


def _missing_lines(now: Settings, said: Settings) -> Iterator[tuple[str, list[str]]]:
    """The lines of each text field that its boxes do not hold, even run together."""
    texts = _text_paths()
    for path, text in now.items():
        if path in texts and text != said.get(path):
            pieces = _pieces(str(said[path])) if path in said else None
            lines = [
                line
                for line in lines_of(text)
                if pieces is None
                or not any(_pieces(spelling) <= pieces for spelling in (line, suit_symbols(suit_codes(line))))
            ]
            if lines:
                yield path, lines


def _unsaid(format: BoxFormat, agreements: Iterable[Agreement], said: list[Agreement]) -> list[Agreement]:
    have = {(agreement.id, agreement.text) for agreement in said}
    return [
        agreement
        for agreement in agreements
        if (agreement.id, agreement.text) not in have and agreement.text not in _remarks(format)
    ]


def _add_lines(format: BoxFormat, record: Record, path: str, lines: list[str], typed: set[str]) -> list[str]:
    """Adds a note's lines to its section's free lines. Gives those that were not on the card already."""
    boxes = format.line_boxes[path]
    here = {line for box in boxes for line in lines_of(box_text(record, box))}
    # A word such as "natural" in some other box is no copy of this note, but a whole sentence is.
    new = [
        line
        for line in dict.fromkeys(lines)
        if (spelt := suit_symbols(line)) not in here and not (len(line) > _SENTENCE and spelt in typed)
    ]
    empty = [box for box in boxes if not typed_text(record.get(box))]
    for box, line in zip(empty, new, strict=False):
        record[box] = suit_codes(line)
    if rest := new[len(empty) :]:
        _append(format, record, boxes[-1], format.joiner.join(rest))
    return new


def _append(format: BoxFormat, record: Record, box: str, text: str) -> None:
    if format.rows[box]["kind"] != "verbatim":
        text = suit_codes(text)
    record[box] = f"{record[box]}{format.joiner}{text}" if typed_text(record.get(box)) else text
