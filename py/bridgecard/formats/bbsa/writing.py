"""Writes a card as a .bbsa file, and says what BBA will play that the card does not."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from ...card import FIELDS, ConventionCard, Diagnostic, Value
from ...card.meaning.relations import is_text, topics
from ...card.meaning.settling import Meaning
from ...card.tree import PASSTHROUGH
from ...card.words import describe, value_words
from ..agreed import differences, meaning_of, overruled
from ..messages import not_understood, quoted
from ..result import Written
from ..settings import Settings
from ..table_cells import all_hold
from . import engine
from .engine import Numbers
from .switches import PADDING, Switch, by_key, implied, meaning, spelt, split

_LINES = 258
_SYSTEM = "general.system_category"


class Asked(NamedTuple):
    """The switches that say what a card says, whether or not BBA can play them together."""

    numbers: Numbers
    kept: Numbers
    unwritable: list[Diagnostic]
    settings: Settings
    said_otherwise: set[str]
    """Settings that the switch of another field stands for."""
    is_a_file: bool
    """The card came from a .bbsa file and holds nothing but what such a file says."""

    def changes(self) -> list[engine.Change]:
        return engine.changes(self.numbers, {**_defaults(), **self.settings})


def write(card: ConventionCard, params: Mapping[str, Any] | None = None) -> Written:
    asked = asked_by(card)
    changes = asked.changes()
    numbers = dict(asked.numbers)
    for change in changes:
        if not (asked.is_a_file and change.by_itself):
            numbers |= change.numbers
    *lines, last = [f"{key} = {number}" for key, number in numbers.items()]
    lines += [f"{key} = {number}" for key, number in asked.kept.items() if key not in numbers]
    lines += [f"{PADDING} = 0"] * (_LINES - 1 - len(lines))
    otherwise, unsaid, left_out = (
        ([], [], []) if asked.is_a_file else _differences(card, asked, changes, numbers)
    )
    diagnostics = [
        *(() if asked.is_a_file else overruled(card, ".bbsa")),
        *(change.warning for change in changes if not change.fills_a_gap),
        *otherwise,
        *(change.warning for change in changes if change.fills_a_gap),
        *unsaid,
        *left_out,
        *asked.unwritable,
        *_text_left_out(card),
        *not_understood(card, ".bbsa"),
    ]
    return Written("\r\n".join([*lines, last, ""]), diagnostics)


def asked_by(card: ConventionCard) -> Asked:
    kept, unwritable = _kept(card)
    fresh = not isinstance(card.data.get(PASSTHROUGH), dict)
    # BBA's switches are not our boxes and details, so a file's own are not put through `agreed`.
    if not fresh and (numbers := _as_read(settings := dict(card.settings), kept)):
        return Asked(numbers, kept, unwritable, settings, set(), True)
    settings = dict(card.agreed)
    numbers = _own_switches(settings, kept)
    said_otherwise: set[str] = set()
    with_defaults = _defaults() | settings
    for switch in _with_more_to_say():
        if switch.fresh.isdigit():
            numbers[switch.key] = int(switch.fresh) if fresh else numbers[switch.key]
        else:
            counted = with_defaults if fresh and switch.fresh == "defaults" else settings
            numbers[switch.key] = _number(switch, numbers[switch.key], counted, said_otherwise)
        if numbers.get(switch.unless):
            numbers[switch.key] = 0
            said_otherwise.update(switch.sets)
    return Asked(numbers, kept, unwritable, settings, said_otherwise, False)


def _as_read(settings: Settings, kept: Numbers) -> Numbers | None:
    """The switches of the file that reads as just these settings, if there is one."""
    numbers = _own_switches(settings, kept)
    back, _ = meaning(numbers.items(), [])
    same = settings.items() <= back.items() and not any(back[path] for path in back.keys() - settings.keys())
    return numbers if same else None


@cache
def _defaults() -> dict[str, Value]:
    return {path: field.default for path, field in FIELDS.items() if field.default is not None}


@cache
def _with_more_to_say() -> list[Switch]:
    return [each for each in by_key().values() if each.when.alternatives or each.fresh or each.unless]


def _own_switches(settings: Settings, kept: Numbers) -> Numbers:
    """Each switch by its own fields alone."""
    numbers: Numbers = {}
    for key, switch in by_key().items():
        if switch.kind == "toggle":
            numbers[key] = 1 if settings.get(switch.choices[0][0]) else 0
        elif switch.kind == "set":
            numbers[key] = int(all_hold(switch.sets, settings))
        elif switch.kind == "kept":
            numbers[key] = kept.get(key, 0)
        else:
            chosen = (n for n, (path, value) in enumerate(switch.choices) if settings.get(path) == value)
            numbers[key] = next(chosen, 0)
    return numbers


def _number(switch: Switch, number: int, settings: Settings, said_otherwise: set[str]) -> int:
    """A switch's number once the other fields that say the same have been heard."""
    if switch.kind == "kept":
        number = number if switch.when.paths.isdisjoint(settings) else 0
    elif all_hold(switch.sets, settings):
        number = 1
    for terms in switch.when.alternatives:
        if all_hold(terms, settings) and all(
            path in terms or settings.get(path, value) == value for path, value in switch.choices
        ):
            said_otherwise.update(path for path, value in terms.items() if value and path not in switch.sets)
            number = 1
    return number


def _kept(card: ConventionCard) -> tuple[Numbers, list[Diagnostic]]:
    """`bba_passthrough`, and a warning for anything in it that would spoil the file or overrule a field."""
    stored = card.data.get(PASSTHROUGH)
    switches = by_key()
    kept: Numbers = {}
    unwritable = []
    for written, number in stored.items() if isinstance(stored, dict) else ():
        key = written if written in switches else spelt(written.strip())
        has_field = key in switches and switches[key].kind != "kept"
        is_a_line = isinstance(number, int) and key.isprintable() and split(f"{key} = {number}")
        if is_a_line and key != PADDING and not has_field:
            kept[key] = number
        elif number:
            message = f"The kept BBA switch {quoted(written)} cannot be written, so it is left out."
            unwritable.append(Diagnostic("warning", message))
    return kept, unwritable


def _differences(
    card: ConventionCard, asked: Asked, changes: list[engine.Change], numbers: Numbers
) -> tuple[list[Diagnostic], list[Diagnostic], list[Diagnostic]]:
    """Beyond `changes`: what BBA plays otherwise, what its system adds, and what it has no switch for."""
    told = set[str]().union(
        *(change.paths for change in changes),
        *(by_key()[key].sets for change in changes for key in change.numbers),
    )
    back, _ = meaning(numbers.items(), [])
    otherwise, unsaid, left_out = [], [], []
    for path, value in asked.settings.items():
        if (
            path in told
            or path in asked.said_otherwise
            or back.get(path, False if value is False else None) == value
        ):
            continue
        if path in back:
            otherwise.append(_played_otherwise(path, value, back[path]))
        elif path in card.settings:  # What only follows from a setting is lost with it.
            left_out.append(_left_out(path, "" if FIELDS[path].kind == "text" else value))
    for path in _part_of_a_system():
        usual = _defaults().get(path, False)
        if path not in asked.settings and back.get(path, usual) != usual:
            unsaid.append(_not_said(path, back[path]))
    told.update(each.path for each in (*otherwise, *unsaid, *left_out) if each.path)
    heard = meaning_of(back, ())
    for path in _untold(card, heard, told):
        meant, played = asked.settings.get(path), heard.values.get(path)
        if played is not None and meant is not None:
            otherwise.append(_played_otherwise(path, meant, played))
        elif played is not None:
            unsaid.append(_not_said(path, played))
        elif meant is not None:
            left_out.append(_left_out(path, meant))
    return otherwise, unsaid, left_out


def _untold(card: ConventionCard, heard: Meaning, told: set[str]) -> list[str]:
    """Where the file means something else. A warning about a topic speaks for all that follows from it."""
    explained = told.union(*(topic.paths for topic in topics().values() if not told.isdisjoint(topic.paths)))
    explained |= same_by_another_name(card.agreed)
    return [path for path in differences(card.meaning.values, heard.values, explained) if not is_text(path)]


def same_by_another_name(settings: Settings) -> set[str]:
    """Fields that a switch stands for in full, though it is read back as another field or just kept."""
    switches = [each for each in _with_more_to_say() if len(each.when.alternatives) == 1]
    return {path for each in switches if each.when.holds(settings) for path in each.sets or each.when.paths}


def _not_said(path: str, played: Value) -> Diagnostic:
    message = f"BBA will play “{describe(path, played)}”, which the card does not say."
    return Diagnostic("warning", message, path)


@cache
def _part_of_a_system() -> list[str]:
    """The settings that BBA's choice of system decides, whatever its other switches."""
    by_switch = {path for each in implied() if each.when.paths - {_SYSTEM} for path in each.sets}
    return [*dict.fromkeys(path for each in implied() for path in each.sets if path not in by_switch)]


def _played_otherwise(path: str, value: Value, played: Value) -> Diagnostic:
    label = FIELDS[path].label
    if played is True:
        message = f"BBA will play “{label}”, although the card does not."
    elif played is False:
        message = f"BBA will not play “{label}”, although the card does."
    else:
        message = f"{label}: BBA will play “{value_words(path, played)}”, not “{value_words(path, value)}”."
    return Diagnostic("warning", message, path)


@cache
def _left_out(path: str, value: Value) -> Diagnostic:
    """Most of a card is left out, in the same words each time."""
    if FIELDS[path].kind == "text":
        message = f"A .bbsa file holds no text, so “{FIELDS[path].label}” is left out."
    else:
        message = f"A .bbsa file has no switch for “{describe(path, value)}”, so it is left out."
    return Diagnostic("warning", message, path)


def _text_left_out(card: ConventionCard) -> Iterator[Diagnostic]:
    if card.partner_names:
        yield Diagnostic("info", "A .bbsa file holds no text, so the players' names are left out.")
    for agreement in card.worded_agreements:
        message = f"A .bbsa file holds no text, so the agreement {quoted(agreement.text)} is left out."
        yield Diagnostic("warning", message, "other_agreements")
