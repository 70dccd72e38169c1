"""From a card to a file's boxes.

The card's raw record is the starting point, and only boxes that no longer say what the card says are
rewritten. The result is read back, and whatever did not come back goes into free text.
"""

from collections.abc import Iterator
from functools import cache

from ...card import FIELDS, Agreement, ConventionCard, Diagnostic, Value
from ...card.words import describe, suit_codes, suit_symbols
from ..messages import not_understood, quoted
from ..named_in_text import find_named, mentions
from ..settings import Settings, rival_on, rivals
from . import also_list
from .reading import NAMES, READ_BY, read_boxes, without_lists
from .slots import REMARK, Found, Record, box_text, lines_of
from .table import BoxFormat
from .typed_values import typed_text

_SENTENCE = 20


def export_boxes(
    format: BoxFormat, card: ConventionCard, raw: Record, names: str | None
) -> tuple[Record, list[Diagnostic]]:
    """The boxes for a card, given the flat record it was imported from (or an empty one)."""
    then = read_boxes(format, raw)
    named = find_named(then.values, format.ticked_paths, None if raw else [])
    imported = then.values | named.values
    now = _wanted(format, card, names)
    if raw and READ_BY not in card.data:
        now = _as_we_would_import(format, now, imported, raw)
        # That importer writes "no" for an empty box, and does not look for names in text.
        now |= {path: value for path, value in named.values.items() if path in format.always_imported}
    if (
        now == imported
        and set(then.agreements) <= set(card.agreements)
        and not _unsaid(format, card, then.agreements + named.agreements)
    ):
        return raw, not_understood(card, format.title)
    record, lists = without_lists(format, raw)
    back = read_boxes(format, record) if lists else then
    # What the text turned on needs no tick; what was then turned off must be denied in words.
    settled = {path for path, value in named.values.items() if now.get(path) == value}
    now |= {
        path: False
        for path, value in named.values.items()
        if value is True and path not in now and not rival_on(path, now)
    }
    back = _rewrite(format, now, record, back, settled)
    return record, _write_the_rest(format, card, now, record, back) + not_understood(card, format.title)


@cache
def _remarks(format: BoxFormat) -> dict[str, str]:
    """The stand-in path of each tick that has no field, by its words."""
    paths = (path for path in format.ticked_paths if path.startswith(REMARK))
    return {path.partition(": ")[2]: path for path in paths}


def _wanted(format: BoxFormat, card: ConventionCard, names: str | None) -> dict[str, Value]:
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
    """Allows for the older importer, which skips some boxes and copies texts again into the notes."""
    typed = {line for box in raw for line in lines_of(box_text(raw, box))}
    skipped = {box_text(raw, box) for box in raw if box in format.rows and format.rows[box]["older_import"]}
    ours = {path: value for path, value in imported.items() if _was_skipped(format, path, now, imported)}
    ours |= {path: value for path, value in now.items() if path in imported or value not in skipped}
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
        stale = {
            index
            for path, _ in now.items() ^ back.values.items()
            if path not in settled
            for index in showing.get(path, ())
        } - done
        before = dict(record)
        for index in sorted(stale):
            format.slots[index].write(now, record)
        if record == before:
            return back
        done |= stale
        back = read_boxes(format, record)


def _write_the_rest(
    format: BoxFormat, card: ConventionCard, now: Settings, record: Record, back: Found
) -> list[Diagnostic]:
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
    # What the text names need not be listed; but a listed "no", or a listed rival, can undo a name.
    names, missing = mentions(said), dict[str, Value]()
    deciding = {path for _, name in names for rule in name.rules for path in rule.sets}
    deciding.update(*map(rivals, deciding))
    while True:
        named = find_named(said | missing, format.ticked_paths, names)
        more = _missing_values(format, now, back, named.values)
        changed = more.keys() - missing.keys()
        missing |= more
        if changed.isdisjoint(deciding):
            break
    listed |= missing
    for path in sorted(listed, key=_order().__getitem__):
        lists.setdefault(format.rest_box(path), []).extend(also_list.setting_items(path, listed[path]))
        is_text = FIELDS[path].kind == "text"
        report(f"“{FIELDS[path].label if is_text else describe(path, listed[path])}”", path)
    for agreement in _unsaid(format, card, named.agreements):
        lists.setdefault(format.rest_boxes["*"], []).append(also_list.agreement_item(agreement))
        report(f"the agreement {quoted(agreement.text)}", "other_agreements")
    for box, items in lists.items():
        _append(format, record, box, also_list.written(items))
    return diagnostics


@cache
def _order() -> dict[str, int]:
    return {path: index for index, path in enumerate(FIELDS)}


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


def _missing_values(format: BoxFormat, now: Settings, back: Found, named: Settings) -> dict[str, Value]:
    """The settings that would be lost or misread, text aside. An empty box is as good as "no"."""
    missing: dict[str, Value] = {}
    said = back.values
    for path, value in now.items():
        if value is False:
            # A ticked variant, such as Reverse Drury, rightly turns its convention on.
            comes_back_on = said.get(path, FIELDS[path].default) or back.also.get(path)
            if named.get(path) or (comes_back_on and not path.endswith(".play")):
                missing[path] = value
        elif said.get(path, named.get(path)) != value:
            if path in FIELDS and FIELDS[path].kind != "text":
                missing[path] = value
        elif path in back.also and rival_on(path, now):
            missing[path] = value
    return missing | {path: False for path in format.guessed_paths if said.get(path) and not now.get(path)}


def _unsaid(format: BoxFormat, card: ConventionCard, said: list[Agreement]) -> list[Agreement]:
    have = {(agreement.id, agreement.text) for agreement in said}
    return [
        agreement
        for agreement in card.agreements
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
