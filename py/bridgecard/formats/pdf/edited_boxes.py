"""Changes a card to agree with the boxes that differ from what was printed in them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ...card import FIELDS, ConventionCard, Diagnostic
from ...card.meaning.lines import read
from ...card.meaning.relations import Topic, is_text, overruled, topics
from ...card.meaning.settling import OWN
from ...card.words import describe, value_words
from ..boxes.typed_values import defense_option, parse_range, range_text
from ..messages import quoted
from .boxes import KEPT, NAMES, Box, Values, boxes, joined, kept_values, text_lines, ticked_paths
from .defense_columns import without_strength
from .earlier_editor import in_letters
from .embedded_card import Printed
from .filling import PREPARATION, SIGNS, fill, topic_of
from .free_lines import read_free_line
from .unread_boxes import LONGEST, unread

_POINTER = re.compile(r"…\[\d+\]")


def apply_boxes(
    card: ConventionCard, form: str, now: Values, printed: Printed
) -> tuple[ConventionCard, list[Diagnostic]]:
    """The changes are a player's edit. Each has an info, and each box that cannot be taken a warning."""
    edits = _read_boxes(card, form, now, printed)
    return edits.chosen(), edits.diagnostics


def fill_from_boxes(blank: ConventionCard, form: str, now: Values) -> tuple[ConventionCard, list[Diagnostic]]:
    """A form filled in by hand says all there is to say, so nothing usual is added to it."""
    edits = _read_boxes(blank, form, now, Printed(form))
    card = blank.with_values(edits.values())
    # A tick with several meanings, as "Other" has for 2♣, takes the one that suits the rest.
    for box in boxes(form).values():
        if "|" in box.value and now.get(box.name) and card.settings.get(box.path) == box.reads_as:
            readings = (card.with_values({box.path: value}) for value in box.value.split("|"))
            card = min(readings, key=_overruled_count)
    # Gerber is played if any Gerber box is ticked, and so on.
    answers = (decision.answer for decision in card.built_in.decisions)
    switches = [a.box for a in answers if a and a.box and any(way.holds(card.settings) for way in a.ways)]
    return card.with_values(dict.fromkeys(switches, True)), edits.diagnostics


def _overruled_count(card: ConventionCard) -> int:
    return sum(card.agreed.get(path) != value for path, value in card.settings.items())


def _read_boxes(card: ConventionCard, form: str, now: Values, printed: Printed) -> "_Edits":
    edits = _Edits(card, form, now, printed)
    for lines in text_lines(form).values():
        edits.read_text(lines)
    groups: dict[str, list[Box]] = {}
    for box in boxes(form).values():
        if box.is_tick:
            groups.setdefault(box.path or box.name, []).append(box)
    for ticks in groups.values():
        edits.read_ticks(ticks)
    return edits


class _Edits:
    def __init__(self, card: ConventionCard, form: str, now: Values, printed: Printed) -> None:
        self.card, self.form, self.printed = card, form, printed
        # A box that the file no longer has was flattened or lost, not emptied.
        self.now = {**printed.values, **now}
        self.changes: dict[str, Any] = {}
        self.headings: dict[str, str] = {}
        self.unnamed: dict[str, None] = {}
        """Defenses that have lost only their name, and so keep their lines."""
        self.taken: list[Box] = []
        self.filling = fill(card, form, boxes(form), ())
        self.kept = kept_values(card, form)
        self.diagnostics: list[Diagnostic] = []

    def values(self) -> dict[str, Any]:
        for path, heading in self.headings.items():
            if heading not in (rest := self.changes.get(path, self.card.settings.get(path)) or ""):
                self.changes[path] = f"{heading}\n{rest}" if rest else heading
        if self.kept != kept_values(self.card, self.form):
            forms = self.card.data.get(KEPT)
            self.changes[KEPT] = {**(forms if isinstance(forms, dict) else {}), self.form: self.kept}
        # Turning off a switch that ticked two boxes must not take the other box with it.
        before = self.card.meaning.values
        after = {path: value for path, value in {**before, **self.changes}.items() if value is not None}
        return self.changes | {
            box.path: box.reads_as
            for box in boxes(self.form).values()
            if box.is_tick and box.path and box.value != "@filled" and box.path not in self.changes
            if self._ticked(box, self.now) and box.ticked_by(before) and not box.ticked_by(after)
        }

    def chosen(self) -> ConventionCard:
        values = self.values()
        choices = {path: value for path, value in values.items() if path not in self.unnamed}
        card = self.card.with_choices(choices) if choices else self.card
        card = card.with_values(self.unnamed) if self.unnamed else card
        if carried := list(self._carried(card)):
            self.diagnostics.append(Diagnostic("info", f"Changed along with it: {'; '.join(carried)}."))
        if self.taken:
            self._warn_of_the_overruled(card)
        return card

    def _carried(self, card: ConventionCard) -> Iterator[str]:
        named = {found.path for found in self.diagnostics}
        for path in FIELDS:
            before, after = self.card.agreed.get(path), card.agreed.get(path)
            if (before or None) != (after or None) and path not in named and not path.endswith(tuple(SIGNS)):
                yield describe(path, after)

    def _warn_of_the_overruled(self, card: ConventionCard) -> None:
        ticks = fill(card, self.form, boxes(self.form), ()).ticks
        for box in self.taken:
            if box.is_tick:
                stands = (box.name in ticks) == self._ticked(box, self.now)
            else:
                stands = not is_text(box.path) or card.agreed.get(box.path) == self.changes[box.path]
            if not stands:
                own = any(
                    f"@{t.id}" in box.only_if + box.implied_by or box.path in t.paths for t in _own(card)
                )
                why = "your own definition of the call" if own else "the rest of the card"
                now = _holds(self.now.get(box.name) if box.is_tick else self.changes.get(box.path))
                self._warn(box, f"{now}, but {why} overrules the change.")

    def _set(self, box: Box, value: Any, sign: str = "") -> None:
        self.changes[box.path] = value
        self.kept.pop(box.name, None)
        self.taken.append(box)
        old = self.card.partner_names if box.path == NAMES else self.card.agreed.get(box.path)
        before, after = (
            quoted(value_words(box.path, v), 200) if isinstance(v, str) else value_words(box.path, v)
            for v in (old, value)
        )
        if box.is_tick and old == value:
            before = "ticked" if self.printed.values.get(box.name) else "unticked"
        elif type(old) is int:
            before = range_text(box.path, self.card.agreed)
        label = FIELDS[box.path].label if box.path in FIELDS else "Names"
        self.diagnostics.append(
            Diagnostic("info", f"Changed in the PDF: {label} is now {after}{sign} (was {before}).", box.path)
        )

    def _warn(self, box: Box, message: str) -> None:
        self.diagnostics.append(
            Diagnostic("warning", f"“{box.label}” in the PDF {message}", box.path or None)
        )

    def _keep(self, box: Box, value: str | bool, why: str) -> None:
        """For what cannot become a setting."""
        if value:
            self.kept[box.name] = value
            self._warn(box, f"{_holds(value)}, {why}. It is kept, but only for printing.")
        else:
            self.kept.pop(box.name, None)
            self.taken += [box] * box.is_tick
            self.diagnostics.append(Diagnostic("info", f"Changed in the PDF, and now empty: “{box.label}”."))

    def read_text(self, lines: Sequence[Box]) -> None:
        box, names = lines[0], self.printed.box_names(lines)
        before, text = joined(names, self.printed.values), joined(names, self.now)
        if text.split() == before.split():
            return
        if not self.printed.overflow.isdisjoint(names):
            # It does not stand for its setting alone, so taking it could drop or misplace other words.
            self.diagnostics.append(unread(box.label, text, box.path))
            return
        if (rest := self.printed.continued.get(box.name)) and _POINTER.search(text):
            text = rest.join(_POINTER.split(text, 1))
        elif _POINTER.search(text):
            self._warn(box, "continues on an extra page, which cannot be read. Add the rest by hand.")
        elif rest and text:
            self._warn(box, f"no longer points to the extra page, so these words were left out: {rest}")
        if box.takes and box.name in self.printed.listed:
            before, text = "", self._read_free_line(box, text)
        elif box.also:
            before = _POINTER.sub(lambda _: rest or "", before)
            before, text = self._read_calls(box, before, text)
        elif box.path == PREPARATION:
            before, text = self._less_the_openings(box, _POINTER.sub(lambda _: rest or "", before), text)
        before, text = without_strength(box.path, before, text)
        if text.split() == before.split():
            return
        self._drop_convention(box.path, before, text)
        if not box.path:
            self._keep(box, text, "which is no setting of a card")
        elif not text:
            self._clear(box)
        elif box.path == NAMES or FIELDS[box.path].kind == "text":
            old = self.card.partner_names if box.path == NAMES else self.card.agreed.get(box.path)
            text = _with_symbols(text, before, str(old or ""))
            self._set(box, f"{text} denies" if box.value == "@denies" else text)
        elif FIELDS[box.path].kind == "int":
            self._read_number(box, text)
        else:
            self._read_heading(box, text)

    def _read_free_line(self, box: Box, text: str) -> str:
        """Takes the agreements that we wrote on an empty line, and gives the player's own words."""
        changes, rest = read_free_line(box, self.printed.listed[box.name], text)
        for path, value in changes.items():
            if value != self.card.agreed.get(path):
                self._set(replace(box, path=path), value)
        return rest

    def _read_calls(self, box: Box, before: str, text: str) -> tuple[str, str]:
        """Takes the calls that were written first on a line, and gives the rest of it, then and now."""
        for call, words in self.filling.calls[box.name].items():
            same = _item(words)
            if not same.search(before):
                continue
            before, path = _without(same, before), box.calls[call]
            if same.search(text):
                text = _without(same, text)
                continue
            changed = re.compile(rf"(?:^|; *){call}: *([^;]*);?")
            new = match[1].strip() if (match := changed.search(text)) else ""
            if path in FIELDS:
                text = _without(changed, text)
                self._drop_convention(path, words, new)
                self._set(replace(box, path=path), new or None)
            else:
                self._warn(box, f"{_holds(text)}, but your own definition of {call} stands.")
        return before, text

    def _less_the_openings(self, box: Box, before: str, text: str) -> tuple[str, str]:
        """Those that we added to the line are not the player's words, and must go when the opening does."""
        hers = self.filling.texts.get(box.name, "").removesuffix(".")
        if not before.startswith(hers) or not (ours := before.removeprefix(hers).strip(".; ")):
            return before, text
        for words in ours.split("; "):
            if not _item(words).search(text):
                self._warn(box, f"no longer has {quoted(words)}, but the card still plays that opening.")
            text = _without(_item(words), text)
        return hers, text

    def _drop_convention(self, line: str, before: str, text: str) -> None:
        """A line that named a convention stands for its tick: clearing it, or naming another, is a choice."""
        topic = topic_of(line)
        answer = topic.answers.get(self.card.meaning.answer(topic.id) or "") if topic else None
        if not topic or not answer or answer.id not in read(topic, before).sure:
            return
        now = read(topic, text)
        if text and answer.id not in now.denied and (answer.id in now.sure or not now.sure):
            return
        rival = topic.answers[now.sure[0]] if now.sure else None
        if rival and rival.ticks:
            self.changes.setdefault(rival.ticks[0].path, rival.ticks[0].values[0])
            return
        for fact in answer.ticks:
            if fact.path not in ticked_paths(self.form):
                # Words do not outweigh a box that was unticked on purpose.
                self.changes.setdefault(fact.path, None if rival else overruled(fact.path))

    def _clear(self, box: Box) -> None:
        self._set(box, None)
        self._set_sign(box.path, "")
        if box.implied_by in self.card.agreed and box.path not in self.card.agreed:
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
        labels = {label.casefold(): option for option, label in FIELDS[box.path].option_labels.items()}
        option = labels.get(text.casefold()) or defense_option(box.path, text)
        if option or box.path in self.card.agreed:
            self._set(box, option)
            if not option:
                self.unnamed[box.path] = None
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

    def _is_missed(self, box: Box) -> bool:
        return not self._ticked(box, self.now) and box.is_allowed(self.card.meaning.values)

    def read_ticks(self, ticks: Sequence[Box]) -> None:
        """The boxes of one setting."""
        ticked = [box for box in ticks if self._ticked(box, self.now)]
        were = [box for box in ticks if self._ticked(box, self.printed.values)]
        if ticked == were:
            for box in ticks:
                if self.now.get(box.unless) and self.printed.values.get(box.unless):
                    self._note_outweighed(box)
            return
        box = next((new for new in ticked if new not in were), (ticked or were)[0])
        if not box.path:
            self._keep(box, bool(ticked), "which is no setting of a card")
        elif box.value == "@filled":
            self._read_filled(box, bool(ticked))
        elif rivals := [other for other in ticked if other.value != box.value]:
            self._warn(
                box, f"and “{rivals[0].meaning}” are both ticked, but only one can hold. Neither was taken."
            )
        elif ticked and (
            twins := [other for other in ticks if other.value == box.value and self._is_missed(other)]
        ):
            self._warn(
                box, f"is ticked without “{twins[0].meaning}”. One setting covers both, so it is unchanged."
            )
        else:
            is_switch = all(other.value == "true" for other in ticks)
            for gone in (other for other in were if other not in ticked):
                for path in (reason.lstrip("+") for reason in gone.other_reasons(self.card.agreed)):
                    self.changes.setdefault(path, False if FIELDS[path].kind == "bool" else None)
            self.changes |= dict.fromkeys(box.parts if ticked else (), True)
            self._set(box, box.reads_as if ticked else False if is_switch else None)

    def _note_outweighed(self, box: Box) -> None:
        if (now := bool(self.now.get(box.name))) != bool(self.printed.values.get(box.name)):
            other = boxes(self.form)[box.unless].meaning
            message = (
                f"“{box.label}” in the PDF {_holds(now)}, which changes nothing while “{other}” is ticked."
            )
            self.diagnostics.append(Diagnostic("info", message, box.path))

    def _read_filled(self, box: Box, ticked: bool) -> None:
        """A tick that only says that a text is there."""
        has_text = bool(self.changes.get(box.path, self.card.settings.get(box.path)))
        if ticked != has_text and (ticked or box.name in self.kept):
            self._keep(box, ticked, "but no text says what it means")
        elif ticked != has_text:
            self._warn(box, "was cleared, but its text is still on the card. Remove the text to clear it.")
        else:
            self.kept.pop(box.name, None)


def _holds(value: object) -> str:
    return "is ticked" if value is True else f"holds {quoted(value, LONGEST)}" if value else "is empty"


def _own(card: ConventionCard) -> list[Topic]:
    return [topic for topic in topics().values() if card.meaning.answer(topic.id) == OWN]


def _item(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?:^|; *){re.escape(words)} *(?:;|$)")


def _without(part: re.Pattern[str], text: str) -> str:
    return part.sub(";", text, count=1).strip("; ")


def _with_symbols(text: str, written: str, original: str) -> str:
    """Words that were left alone get back the signs that the earlier editor dropped."""
    plain = ((in_letters(word), word) for word in original.split())
    printed = set(written.split())
    choices: dict[str, list[str]] = {}
    for letters, word in plain:
        if letters in printed:
            choices.setdefault(letters, []).append(word)
    # Taken in turn, since one text may have both "C" and "♣".
    turns = {letters: iter(words) for letters, words in choices.items()}
    return re.sub(r"\S+", lambda word: next(turns.get(word[0], iter(())), word[0]), text)
