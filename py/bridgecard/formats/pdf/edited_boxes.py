"""Changes a card to agree with the boxes that differ from what was printed in them."""

import re
from collections.abc import Sequence
from typing import Any

from ...card import FIELDS, ConventionCard, Diagnostic
from ...card.words import SUIT_SYMBOLS, value_words
from ..boxes.typed_values import defense_option, parse_range, range_text
from ..messages import quoted
from .boxes import KEPT, NAMES, Box, Values, boxes, kept_values, text_lines
from .embedded_card import Printed
from .filling import SIGNS

_SECOND_LINE = "__bc_line2"
_POINTER = re.compile(r"…\[\d+\]")
_SUIT_LETTERS = {ord(symbol): letter for letter, symbol in SUIT_SYMBOLS.items()}


def apply_boxes(
    card: ConventionCard, form: str, now: Values, printed: Printed
) -> tuple[ConventionCard, list[Diagnostic]]:
    """Each change has an info, and each box that cannot be taken a warning."""
    edits = _Edits(card, form, now, printed)
    for lines in text_lines(form).values():
        edits.read_text(lines)
    groups: dict[str, list[Box]] = {}
    for box in boxes(form).values():
        if box.is_tick:
            groups.setdefault(box.path or box.name, []).append(box)
    for ticks in groups.values():
        edits.read_ticks(ticks)
    return edits.result(), edits.diagnostics


class _Edits:
    def __init__(self, card: ConventionCard, form: str, now: Values, printed: Printed) -> None:
        self.card, self.form, self.printed = card, form, printed
        # A box that the file no longer has was flattened or lost, not emptied.
        self.now = {**printed.values, **now}
        self.changes: dict[str, Any] = {}
        self.headings: dict[str, str] = {}
        self.kept = kept_values(card, form)
        self.diagnostics: list[Diagnostic] = []

    def result(self) -> ConventionCard:
        for path, heading in self.headings.items():
            if heading not in (rest := self.changes.get(path, self.card.settings.get(path)) or ""):
                self.changes[path] = f"{heading}\n{rest}" if rest else heading
        if self.kept != kept_values(self.card, self.form):
            forms = self.card.data.get(KEPT)
            self.changes[KEPT] = {**(forms if isinstance(forms, dict) else {}), self.form: self.kept}
        if not self.changes:
            return self.card
        card = self.card.with_values(self.changes)
        # Turning off a general switch must not take with it the other boxes that it ticked.
        orphans = {
            box.path: box.reads_as
            for box in boxes(self.form).values()
            if box.is_tick and box.path and box.value != "@filled" and box.path not in self.changes
            if self._ticked(box, self.now)
            and box.ticked_by(self.card.settings)
            and not box.ticked_by(card.settings)
        }
        card = card.with_values(orphans) if orphans else card
        return card.with_values(switches) if (switches := self._general_switches(card)) else card

    def _general_switches(self, card: ConventionCard) -> dict[str, bool]:
        """Gerber is played if any Gerber box is ticked, and so on."""
        ticks = [box for box in boxes(self.form).values() if box.is_tick]
        clear = [box for box in ticks if not self._ticked(box, self.now) and not box.ticked_by(card.settings)]
        switches = {}
        for path in sorted({box.variety_of for box in ticks if box.variety_of and box.path in self.changes}):
            played = any(box.variety_of == path and self._ticked(box, self.now) for box in ticks)
            # A card that does without the switch is left so, and a switch may not tick a box that is clear.
            needed = card.settings.get(path) is (not played) or (played and not self.card.settings)
            if needed and not any(box.ticked_by({**card.settings, path: played}) for box in clear):
                switches[path] = played
        return switches

    def _set(self, box: Box, value: Any, sign: str = "") -> None:
        self.changes[box.path] = value
        self.kept.pop(box.name, None)
        old = self.card.partner_names if box.path == NAMES else self.card.settings.get(box.path)
        before, after = (
            quoted(value_words(box.path, v), 200) if isinstance(v, str) else value_words(box.path, v)
            for v in (old, value)
        )
        if type(old) is int:
            before = range_text(box.path, self.card.settings)
        label = FIELDS[box.path].label if box.path in FIELDS else "Names"
        self.diagnostics.append(
            Diagnostic("info", f"Changed in the PDF: {label} is now {after}{sign} (was {before}).", box.path)
        )

    def _warn(self, box: Box, message: str) -> None:
        self.diagnostics.append(Diagnostic("warning", f"The box “{box.label}” {message}", box.path or None))

    def _keep(self, box: Box, value: str | bool, why: str) -> None:
        """For what cannot become a setting."""
        if value:
            self.kept[box.name] = value
            holds = "is ticked" if value is True else f"holds {quoted(str(value))}"
            self._warn(box, f"{holds}, {why}. It is kept, but only for printing.")
        else:
            self.kept.pop(box.name, None)
            self.diagnostics.append(
                Diagnostic("info", f"Changed in the PDF: the box “{box.label}” is now empty.")
            )

    def read_text(self, lines: Sequence[Box]) -> None:
        box, names = lines[0], self._box_names(lines)
        before, text = _joined(names, self.printed.values), _joined(names, self.now)
        if text.split() == before.split():
            return
        if (rest := self.printed.continued.get(box.name)) and _POINTER.search(text):
            text = rest.join(_POINTER.split(text, 1))
        elif _POINTER.search(text):
            self._warn(box, "continues on an extra page, which cannot be read. Add the rest by hand.")
        elif rest and text:
            self._warn(box, f"no longer points to the extra page, so these words were left out: {rest}")
        if not box.path:
            self._keep(box, text, "which is no setting of a card")
        elif not text:
            self._clear(box)
        elif box.path == NAMES or FIELDS[box.path].kind == "text":
            old = self.card.partner_names if box.path == NAMES else self.card.settings.get(box.path)
            text = _with_symbols(text, before, str(old or ""))
            self._set(box, f"{text} denies" if box.value == "@denies" else text)
        elif FIELDS[box.path].kind == "int":
            self._read_number(box, text)
        else:
            self._read_heading(box, text)

    def _box_names(self, lines: Sequence[Box]) -> list[str]:
        """The boxes of one text in order, with those that the earlier editor added or borrowed for it."""
        moved, names = self.printed.moved, []
        waiting = [line.name for line in lines if line.name not in moved]
        while waiting:
            if (name := waiting.pop(0)) not in names:
                names += [name, name + _SECOND_LINE]
                waiting[:0] = [other for other, source in moved.items() if source == name]
        return names

    def _clear(self, box: Box) -> None:
        self._set(box, None)
        self._set_sign(box.path, "")
        if box.implied_by in self.card.settings and box.path not in self.card.settings:
            self.changes[box.implied_by] = None

    def _set_sign(self, path: str, sign: str) -> None:
        for ending, mark in SIGNS.items():
            if path + ending in FIELDS and (mark == sign or self.card.settings.get(path + ending)):
                self.changes[path + ending] = True if mark == sign else None

    def _read_number(self, box: Box, text: str) -> None:
        field, typed = FIELDS[box.path], parse_range(text)
        if typed is None or field.normalise(typed.number) is None or typed.words[:1] in (".", ",", "/"):
            self._keep(box, text, f"which is not a whole number from {field.low} to {field.high}")
            return
        self._set(box, typed.number, typed.sign if f"{box.path}_plus" in FIELDS else "")
        self._set_sign(box.path, typed.sign)
        top = FIELDS.get(re.sub(r"(?<=[._])min(?=_hcp$|$)", "max", box.path))
        spans = top is not None and top is not field and top.normalise(typed.upper) is not None
        if top and spans:
            self.changes[top.path] = typed.upper
        when = f"{box.path.rpartition('.')[0]}.seat_vul"
        if typed.words and when in FIELDS and when not in self.card.settings and when not in self.changes:
            self.changes[when] = typed.words
        elif typed.words or (typed.upper is not None and not spans):
            self._warn(box, f"holds {quoted(text)}, which was read as {typed.number}.")

    def _read_heading(self, box: Box, text: str) -> None:
        """The heading over a defense to 1NT may name the defense, or say when it is used, or both."""
        option = defense_option(box.path, text)
        if option or box.path in self.card.settings:
            self._set(box, option)
        if (
            FIELDS[box.path].normalise(text) is None
            and text.casefold() != value_words(box.path, option).casefold()
        ):
            other = f"{box.path.rpartition('.')[0]}.other"
            self.headings[other] = text
            message = f"The heading {quoted(text)} is kept in “{FIELDS[other].label}”."
            self.diagnostics.append(Diagnostic("info", message, other))

    def _ticked(self, box: Box, values: Values) -> bool:
        return bool(values.get(box.name)) and not values.get(box.unless)

    def read_ticks(self, ticks: Sequence[Box]) -> None:
        """The boxes of one setting."""
        ticked = [box for box in ticks if self._ticked(box, self.now)]
        were = [box for box in ticks if self._ticked(box, self.printed.values)]
        if ticked == were:
            return
        box = ticked[0] if ticked else were[0]
        if not box.path:
            self._keep(box, bool(ticked), "which is no setting of a card")
        elif box.value == "@filled":
            self._read_filled(box, bool(ticked))
        elif rivals := [other for other in ticked if other.value != box.value]:
            self._warn(
                box, f"and “{rivals[0].meaning}” are both ticked, but only one can hold. Neither was taken."
            )
        elif ticked and (
            twins := [other for other in ticks if other.value == box.value and other not in ticked]
        ):
            self._warn(
                box, f"is ticked without “{twins[0].meaning}”. One setting covers both, so it is unchanged."
            )
        else:
            is_switch = all(other.value == "true" for other in ticks)
            for gone in (other for other in were if other not in ticked):
                for path in (reason.lstrip("+") for reason in gone.other_reasons(self.card.settings)):
                    self.changes.setdefault(path, False if FIELDS[path].kind == "bool" else None)
            self._set(box, box.reads_as if ticked else False if is_switch else None)

    def _read_filled(self, box: Box, ticked: bool) -> None:
        """A tick that only says that a text is there."""
        has_text = bool(self.changes.get(box.path, self.card.settings.get(box.path)))
        if ticked != has_text and (ticked or box.name in self.kept):
            self._keep(box, ticked, "but no text says what it means")
        elif ticked != has_text:
            self._warn(box, "was cleared, but its text is still on the card. Remove the text to clear it.")
        else:
            self.kept.pop(box.name, None)


def _joined(names: Sequence[str], values: Values) -> str:
    parts = (part.strip() for name in names if isinstance(part := values.get(name), str))
    return "\n".join(" ".join(filter(None, parts)).splitlines())


def _with_symbols(text: str, written: str, original: str) -> str:
    """The earlier editor writes suits as letters and drops other signs. Words left alone get theirs back."""
    rich = iter(original.split())
    plain = (
        (word.translate(_SUIT_LETTERS).encode("latin-1", "ignore").decode("latin-1"), word) for word in rich
    )
    printed = set(written.split())
    choices: dict[str, list[str]] = {}
    for letters, word in plain:
        if letters in printed:
            choices.setdefault(letters, []).append(word)
    # Taken in turn, since one text may have both "C" and "♣".
    turns = {letters: iter(words) for letters, words in choices.items()}
    return re.sub(r"\S+", lambda word: next(turns.get(word[0], iter(())), word[0]), text)
