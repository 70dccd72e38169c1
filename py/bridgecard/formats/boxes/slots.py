"""Each kind of box, both ways. A slot is one box, or several that share a field."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ...card import FIELDS, Agreement, Diagnostic, Value
from ...card.words import describe, option_label, suit_codes, suit_symbols
from ..messages import quoted
from ..settings import Settings, rivals
from ..table_cells import Condition, assignments, items
from .typed_values import defense_option, is_ticked, lead_position, parse_range, range_text, typed_text

Row = Mapping[str, str]
Record = dict[str, Any]
"""The boxes of a file by their dotted place. An empty box is absent."""

REMARK = "remark:"
"""Starts the stand-in path of a tick that has no field. On the card it is an other agreement."""


@dataclass(slots=True)
class Found:
    """What has been read so far."""

    values: dict[str, Value] = field(default_factory=dict)
    also: dict[str, Value] = field(default_factory=dict)
    spare_words: dict[str, list[str]] = field(default_factory=dict)
    agreements: list[Agreement] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)

    def add_line(self, path: str, text: str) -> None:
        self.values[path] = f"{self.values[path]}\n{text}" if path in self.values else text

    def warn(self, message: str, path: str) -> None:
        self.diagnostics.append(Diagnostic("warning", message, path if path in FIELDS else None))

    def add_number(self, path: str, number: int | None, typed: object) -> bool:
        known = FIELDS[path]
        if known.normalise(number) is None or number is None:
            self.warn(
                f"{known.label}: {quoted(typed)} is not a number from {known.low} to {known.high}, "
                "so it was left unset.",
                path,
            )
            return False
        self.values[path] = number
        return True


def lines_of(text: object) -> list[str]:
    return [line for line in map(str.strip, text.splitlines()) if line] if isinstance(text, str) else []


def box_text(record: Record, box: str) -> str:
    if (text := record.get(box)) is None:
        return ""
    return suit_symbols(text.strip()) if isinstance(text, str) else typed_text(text)


def put(record: Record, box: str, value: object) -> None:
    if value:
        record[box] = value
    else:
        record.pop(box, None)


def put_text(record: Record, box: str, text: str) -> None:
    """A box that already says this keeps its own spelling of the suits."""
    if box not in record or box_text(record, box) != text:
        put(record, box, text if text.isascii() else suit_codes(text))


def text_of(settings: Settings, path: str) -> str:
    return str(settings.get(path, "")).strip()


class Slot:
    """`behind` holds the paths whose change calls for writing the slot afresh."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.boxes = [row["box"] for row in rows]
        self.box, self.path = self.boxes[0], rows[0]["sets"]
        self.unless = items(rows[0]["unless"])
        self.behind = {row["sets"] for row in rows}

    def read(self, record: Record, found: Found) -> None:
        raise NotImplementedError

    def write(self, settings: Settings, record: Record) -> None:
        raise NotImplementedError


class Tick(Slot):
    def __init__(self, row: Row, mark: object) -> None:
        super().__init__([row])
        self.mark, self.first_wins = mark, row["kind"] == "circle"
        self.sets = assignments(row["sets"].replace("?", ""))
        if row["label"]:
            self.sets[REMARK + row["label"]] = True
        self.also = assignments(row["also"].replace("?", ""))
        self.when = Condition.parse(row["when"]) if row["when"] else Condition((self.sets,))
        self.needs_one_of = self.when.paths
        # Most boxes follow one tick, which is several times quicker to look at than a condition.
        terms = self.when.alternatives
        is_simple = len(terms) == len(terms[0]) == 1 and all(value is True for value in terms[0].values())
        self.only_tick = next(iter(terms[0])) if is_simple else None
        self.behind = self.needs_one_of | {rival for path in self.sets for rival in (path, *rivals(path))}

    def read(self, record: Record, found: Found) -> None:
        value = record[self.box]
        if not (value == self.mark or is_ticked(value)):
            return
        if self.unless and any(is_ticked(record.get(box)) for box in self.unless):
            return
        for path, new in self.sets.items():
            if (old := found.values.setdefault(path, new)) != new:
                kept, other = (old, new) if self.first_wins else (new, old)
                found.values[path] = kept
                found.warn(
                    f"Two boxes are marked where the card holds one. Kept “{describe(path, kept)}” "
                    f"and not “{describe(path, other)}”.",
                    path,
                )
        if self.also:
            found.also |= self.also

    def write(self, settings: Settings, record: Record) -> None:
        if self.only_tick:
            is_on = bool(settings.get(self.only_tick))
        else:
            is_on = not settings.keys().isdisjoint(self.needs_one_of) and self.when.holds(settings)
        if not is_on:
            record.pop(self.box, None)
        elif self.box not in record or not is_ticked(record[self.box]):
            record[self.box] = self.mark


class Text(Slot):
    def read(self, record: Record, found: Found) -> None:
        text = box_text(record, self.box)
        for other in self.unless:
            if text == ("on" if other == "ticked" else box_text(record, other)):
                return
        if text:
            found.add_line(self.path, text)

    def write(self, settings: Settings, record: Record) -> None:
        put_text(record, self.box, text_of(settings, self.path))


class Plain(Slot):
    def read(self, record: Record, found: Found) -> None:
        if text := typed_text(record[self.box]):
            found.values[self.path] = text

    def write(self, settings: Settings, record: Record) -> None:
        put(record, self.box, text_of(settings, self.path))


class Verbatim(Slot):
    def read(self, record: Record, found: Found) -> None:
        if typed_text(record[self.box]):
            found.values[self.path] = str(record[self.box])

    def write(self, settings: Settings, record: Record) -> None:
        put(record, self.box, settings.get(self.path))


class Lead(Slot):
    def read(self, record: Record, found: Found) -> None:
        typed = record[self.box]
        marked = typed if isinstance(typed, list) and typed else [typed]
        if found.add_number(self.path, lead_position(marked[0]), typed) and len(marked) > 1:
            kept = describe(self.path, found.values[self.path])
            found.warn(f"Two cards are marked where the card holds one. Kept “{kept}”.", self.path)

    def write(self, settings: Settings, record: Record) -> None:
        put(record, self.box, settings.get(self.path))


class RangeEnd(Slot):
    """`words_here` is for the box that takes the range's words when they have no box of their own."""

    def __init__(self, row: Row, words_here: bool) -> None:
        super().__init__([row])
        self.words_path, self.words_here = row["also"], words_here
        self.signs = {
            sign: path
            for sign, path in (("+", f"{self.path}_plus"), ("-", f"{self.path}_minus"))
            if path in FIELDS
        }
        maximum = "max".join(self.path.rsplit("min", 1)) if "min" in self.path.rpartition(".")[2] else ""
        self.maximum = maximum if maximum in FIELDS else None
        self.behind |= {*self.signs.values(), *items(self.words_path), *items(self.maximum or "")}

    def read(self, record: Record, found: Found) -> None:
        if not (text := typed_text(record[self.box])):
            return
        if len(text) <= 2 and text.isdecimal():
            found.add_number(self.path, int(text), text)
            return
        typed = parse_range(text)
        if not found.add_number(self.path, typed.number if typed else None, text) or typed is None:
            return
        if typed.sign in self.signs:
            found.values[self.signs[typed.sign]] = True
        if typed.upper is not None and self.maximum and FIELDS[self.maximum].normalise(typed.upper):
            found.also[self.maximum] = typed.upper
        if typed.words and self.words_path:
            found.spare_words.setdefault(self.words_path, []).append(suit_symbols(typed.words))

    def write(self, settings: Settings, record: Record) -> None:
        text, words = range_text(self.path, settings), text_of(settings, self.words_path)
        old = parse_range(box_text(record, self.box)) if self.box in record else None
        if old is None and not text:
            return
        if text and self.words_path:
            if self.words_here or (old and old.words == words):
                text = f"{text} {words}".strip()
        elif old and old.upper is None and old.number == settings.get(self.path) and not self.signs:
            return
        put_text(record, self.box, text)


class Defense(Slot):
    """A heading that names no defense is the first line of its column's `other` text."""

    def __init__(self, row: Row, other_box: str | None) -> None:
        super().__init__([row])
        self.other_path, self.other_box = row["also"], other_box
        self.behind.add(self.other_path)
        if other_box:
            self.boxes.append(other_box)

    def read(self, record: Record, found: Found) -> None:
        if heading := box_text(record, self.box):
            if option := defense_option(self.path, heading):
                found.values[self.path] = option
            else:
                found.add_line(self.other_path, heading)
        if self.other_box and (other := box_text(record, self.other_box)):
            found.add_line(self.other_path, other)

    def write(self, settings: Settings, record: Record) -> None:
        option, other = text_of(settings, self.path), text_of(settings, self.other_path)
        heading = box_text(record, self.box)
        first, _, rest = other.partition("\n")
        if option:
            if defense_option(self.path, heading) != option:
                # A column that spells out its own calls is best headed by the 1NT it is for.
                against = "Weak 1NT" if "weak" in self.path else "Strong 1NT"
                label = against if option == "other" else option_label(self.path, option)
                heading = label if defense_option(self.path, label) == option else option.replace("_", " ")
        elif defense_option(self.path, first):
            heading = ""
        elif self.other_box:
            heading, other = (heading, rest) if heading == first else ("", other)
        else:
            heading = "" if rest else first
        put_text(record, self.box, heading)
        if self.other_box:
            put_text(record, self.other_box, other)


class Lines(Slot):
    """A text field spread over several boxes. A box with a label takes the lines that start with it."""

    def __init__(self, rows: Sequence[Row], joiner: str) -> None:
        super().__init__(rows)
        self.joiner = joiner
        self.labels = {row["box"]: f"{row['label']} " for row in rows if row["label"]}
        self.maybe_ticks = {row["box"] for row in rows if row["unless"] == "ticked"}

    def read(self, record: Record, found: Found) -> None:
        for box in self.boxes:
            text = box_text(record, box)
            if text and not (text == "on" and box in self.maybe_ticks):
                label = self.labels.get(box, "")
                found.add_line(self.path, "\n".join(label + line for line in lines_of(text)))

    def write(self, settings: Settings, record: Record) -> None:
        lines = lines_of(settings.get(self.path))
        for box, label in self.labels.items():
            put_text(record, box, "\n".join(line[len(label) :] for line in lines if line.startswith(label)))
        boxes = [box for box in self.boxes if box not in self.labels]
        if not boxes:
            return
        was = [box_text(record, box) for box in boxes]
        filled: list[list[str]] = [[] for _ in boxes]
        place = 0
        for line in lines:
            # A line stays in the box where it was typed, which may belong to another opening.
            place = was.index(line, place) if line in was[place:] else place
            filled[place].append(line)
            place = min(place + 1, len(boxes) - 1)
        for box, its_lines in zip(boxes, filled, strict=True):
            put_text(record, box, self.joiner.join(its_lines))


class TwoClubs(Slot):
    """Three lines of description and three of responses, for four fields."""

    def __init__(self, rows: Sequence[Row]) -> None:
        super().__init__(rows)
        self.paths = [rows[index]["sets"] for index in (0, 1, 3, 4)]

    def _texts(self, record: Record) -> tuple[list[str], list[str]]:
        texts = [box_text(record, box) for box in self.boxes]
        return [text for text in texts[:3] if text], [text for text in texts[3:] if text]

    def read(self, record: Record, found: Found) -> None:
        shows, responses = self._texts(record)
        parts = (shows[:1], shows[1:] + responses[2:], responses[:1], responses[1:2])
        found.values |= {path: "; ".join(part) for path, part in zip(self.paths, parts, strict=True) if part}

    def write(self, settings: Settings, record: Record) -> None:
        shows, more, response, second = (text_of(settings, path) for path in self.paths)
        third = "".join(self._texts(record)[1][2:])
        if response and second and third and f"; {more}".endswith(f"; {third}"):
            more = more.removesuffix(third).removesuffix("; ")
        else:
            third = ""
        # Reading closes gaps, so a later line under an empty first one would come back as the first.
        more_lines = more.partition("; ")[::2] if shows else ("", "")
        texts = (shows, *more_lines, response, second if response else "", third)
        for box, text in zip(self.boxes, texts, strict=True):
            put_text(record, box, text)
