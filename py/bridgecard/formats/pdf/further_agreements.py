"""The agreements that no box tells, for the footnotes or the extra page. Each is said once."""

import re
from dataclasses import dataclass, field
from functools import cache, reduce

from ...card import CONVENTIONS, FIELDS, SECTIONS, Agreement, Convention, ConventionCard, Field, Value
from ...card.fields import RANGES
from ...card.meaning.relations import OWN_CALLS, SYSTEM_NOTES, overruled
from ...card.words import SHORTEST_COPY, describe, is_new_line, range_label, suit_symbols, value_words
from ...notation import Glossary
from ...notation.reservations import is_reserved
from ...notation.tokens import clauses
from ..boxes.typed_values import range_text
from ..forms import FILLABLE
from .boxes import boxes, kept_values
from .filling import SIGNS, Filling, with_suits
from .fonts import tidy

_OTHER = "other_conventions"
_NOTES_ABOUT = {
    "notes.notrump_notes": "notrump",
    "notes.major_notes": "major_openings",
    "notes.minor_notes": "minor_openings",
    "notes.two_level_notes": "two_level",
    "notes.slam_notes": "slam",
    "notes.preempts_notes": "preempts",
    "notes.overcalls_notes": "overcalls",
    "notes.nt_overcalls_notes": "nt_overcalls",
    "notes.doubles_notes": "doubles",
    "notes.competitive_notes": "competitive",
    "notes.carding_notes": "carding",
    "notes.leads_notes": "leads",
}
_RANGE_OF = {end: low for low, high in RANGES.items() if FIELDS[high].kind == "int" for end in (low, high)}
_OPENING = re.compile(r"^[1-7][♣♦♥♠](?=[: ])")
_HOLDING = re.compile(r"(?<= from )[AKQJTH9x]+(?=:)")
_CONTRACT = re.compile(r"(?<= vs )(suits|NT)\b")
_NOTRUMP = re.compile(r"(?<=^Vs )(strong|weak)(?= 1NT)")
_SAID_BY_TITLE = re.compile(r"^Vs (?:takeout double|preempts): (\w)(?=\w* )")
_CATEGORY = "general.system_category"


@dataclass
class _Section:
    settings: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    def text(self) -> str:
        """Plain names share a line; whatever has a value has a line of its own."""
        settings = reduce(_joined, (_OPENING, _HOLDING, _CONTRACT, _NOTRUMP), self.settings)
        names = " • ".join(words for words in settings if ":" not in words)
        valued = [words for words in settings if ":" in words]
        named = set(map(_plain, settings))
        remarks = [
            line for remark in self.remarks for line in remark.split("\n") if _plain(line) not in named
        ]
        return "\n".join(filter(None, [names, *valued, *remarks]))


def further_agreements(card: ConventionCard, form: str, filling: Filling) -> list[tuple[str, str]]:
    """The title and text of each section that has something to add."""
    sections = {name: _Section() for name in SECTIONS}
    said = {_plain(text) for text in filling.texts.values()}
    news = unsaid(card, filling)
    listed = set(filling.shown)
    for path, known in FIELDS.items():
        if path not in news or path in listed:
            continue
        value = card.agreed[path]
        listed.add(path)
        section = sections[_NOTES_ABOUT.get(path, known.section)]
        if known.kind == "text":
            has_twins = _OPENING.match(known.label) or _NOTRUMP.search(known.label)
            (section.settings if has_twins else section.remarks).extend(_remarks(known, str(value), said))
        elif minimum := _RANGE_OF.get(path):
            ends = (minimum, RANGES[minimum])
            listed.update(end + sign for end in ends for sign in ("", *SIGNS))
            section.settings.append(_range(card, minimum))
        else:
            section.settings.append(_SAID_BY_TITLE.sub(lambda match: match[1].upper(), describe(path, value)))
    for agreement in card.worded_agreements:
        if _is_told(agreement, card, news):
            continue
        if text := _agreement_text(agreement, card, listed, said):
            sections[_section_of(agreement)].remarks.append(text)
    for name, rows in _noted_calls(card).items():
        sections[name].remarks.append(" • ".join(rows))
    for other in FILLABLE:
        for name, typed in kept_values(card, other).items() if other != form else ():
            label = boxes(other)[name].label
            sections[_OTHER].remarks.append(label if typed is True else f"{label}: {typed}")
    return [(SECTIONS[name], text) for name, section in sections.items() if (text := section.text())]


def unsaid(card: ConventionCard, filling: Filling) -> set[str]:
    """The paths, and the IDs of agreements, that the boxes leave to be said."""
    stated = {path: value for path, value in card.meaning.values.items() if _is_worth_saying(path, value)}
    written = _written_in_full(filling)
    unboxed = (path for path in stated.keys() - filling.shown if path in FIELDS)
    named = [path for path in unboxed if (path, stated[path]) in written]
    return filling.repeats.news([*stated, *card.own_calls], [*filling.shown, *named])


def _is_worth_saying(path: str, value: Value) -> bool:
    """What is off goes unsaid, unless it would be assumed."""
    if path not in FIELDS:
        return path in CONVENTIONS
    return not FIELDS[path].formality and (value != overruled(path) or FIELDS[path].default is True)


def _is_told(agreement: Agreement, card: ConventionCard, news: set[str]) -> bool:
    """Whether it is overruled, or is a name or a call of their own that stands elsewhere."""
    if agreement.id in news:
        return False
    if convention := CONVENTIONS.get(agreement.id or ""):
        return convention.id not in card.meaning.values or _plain(agreement.text) in _names(convention)
    return agreement.id in card.own_calls


def _names(convention: Convention) -> set[str]:
    return {_plain(name) for name in (convention.name, *convention.written_as)}


def _range(card: ConventionCard, minimum: str) -> str:
    """As a player writes it: "1♣–3NT range: 13–15". An end that is not set stays unsaid."""
    low, high = (range_text(path, card.agreed) for path in (minimum, RANGES[minimum]))
    both = low if low == high else f"{low}–{high}" if low.isdigit() else f"{low} to {high}"
    words = both if low and high else f"{low} or more" if low else f"up to {high}"
    return f"{range_label(minimum)}: {words}"


def _joined(settings: list[str], varying: re.Pattern[str]) -> list[str]:
    """Settings that differ in only one word are said once: "2♦/2♥/2♠ minimum length: 6"."""
    alike: dict[tuple[str, str], list[str]] = {}
    for words in settings:
        start, end = match.span() if (match := varying.search(words)) else (0, 0)
        alike.setdefault((words[:start], words[end:]), []).append(words[start:end])
    return [before + "/".join(each) + after for (before, after), each in alike.items()]


def _plain(text: str) -> str:
    return tidy(suit_symbols(text)).casefold().rstrip(".")


def _written_in_full(filling: Filling) -> set[tuple[str, Value]]:
    """The settings that the boxes' text names. "Roudi off by a passed hand" is not enough."""
    glossary = _glossary()
    naming = (text for text in filling.texts.values() if glossary.said(text))
    read = (glossary.read(clause) for text in naming for clause in clauses(text))
    return {setting for found in read if not is_reserved(found, against=True) for setting in found.said}


@cache
def _glossary() -> Glossary[tuple[str, Value]]:
    ticks = (known for known in FIELDS.values() if known.kind == "bool" and known.conventions)
    labels: dict[tuple[str, Value], list[str]] = {(known.path, True): [known.label] for known in ticks}
    systems = FIELDS[_CATEGORY].options
    return Glossary(labels | {(_CATEGORY, each): [value_words(_CATEGORY, each)] for each in systems})


def _remarks(known: Field, text: str, said: set[str]) -> list[str]:
    if known.section != "notes" and known.path != "other_conventions.notes":
        return [with_suits(f"{known.label.removesuffix(' (as written)')}: {text.strip()}")]
    return [with_suits(line) for line in text.splitlines() if is_new_line(_plain(line), said)]


def _agreement_text(agreement: Agreement, card: ConventionCard, listed: set[str], said: set[str]) -> str:
    convention = CONVENTIONS.get(agreement.id or "")
    text = agreement.text.strip() or (convention.name if convention else "")
    plain = _plain(text)
    names = _names(convention) if convention else set()
    if convention and plain in names and any(card.agreed.get(path) for path in listed & {*convention.fields}):
        return ""
    if plain in said and (plain in names or len(plain) >= SHORTEST_COPY):
        return ""
    said.add(plain)
    if convention and not any(name in plain for name in names):
        text = f"{convention.name}: {text}"
    return with_suits(text)


def _noted_calls(card: ConventionCard) -> dict[str, list[str]]:
    if not any(each.id == SYSTEM_NOTES for each in card.agreements):
        return {}
    from ...notes import on_a_card, stored  # In the page it is a later download.

    return on_a_card.by_section(stored.notes_on(card), told=card.own_calls)


def _section_of(agreement: Agreement) -> str:
    if agreement.id and agreement.id.startswith(OWN_CALLS):
        from ...notes.on_a_card import section_of_call  # In the page it is a later download.

        return section_of_call(agreement.id)
    convention = CONVENTIONS.get(agreement.id or "")
    choices = (agreement.section, convention and convention.section)
    return next((name for name in choices if isinstance(name, str) and name in SECTIONS), _OTHER)
