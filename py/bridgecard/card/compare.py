"""Where cards differ, in a player's words, and merging them by picking a side for each difference."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NotRequired, TypedDict

from . import added
from .conventions import CONVENTIONS
from .diagnostics import CardError
from .fields import CHOICES, FIELDS, RANGES, SECTIONS, Value
from .meaning.relations import SYSTEM_NOTES, WORDINGS, topics
from .model import Agreement, ConventionCard
from .tree import copied
from .words import choice_label, choice_words, range_label, range_words, value_words

OTHER_AGREEMENTS = "Other agreements"
PLAYERS = "metadata.partner_names"
_AGREEMENT = "agreement:"
NOTES_KEY = _AGREEMENT + SYSTEM_NOTES
Kind = Literal["only in some", "worded differently", "read differently"]

# A range is agreed as a whole: half of one card's and half of another's would be nobody's.
_RANGE_OF = {
    path: paths
    for ends in RANGES.items()
    for paths in [tuple(p for end in ends for p in (end, f"{end}_plus", f"{end}_minus") if p in FIELDS)]
    for path in paths
}


class DifferenceJson(TypedDict):
    key: str
    section: str
    label: str
    words: list[str]
    paths: list[str]
    kind: NotRequired[Kind]
    readings: NotRequired[list[str]]


@dataclass(frozen=True, slots=True)
class Difference:
    """One thing to agree on: a setting, a range, a choice among alternatives, or another agreement."""

    key: str
    section: str
    label: str
    words: tuple[str, ...]
    """What each card says."""
    paths: tuple[str, ...] = ()
    kind: Kind | None = None
    """For a call of the system notes."""
    readings: tuple[str, ...] = ()
    """How the robots read each card's words, where that differs."""

    def to_json(self) -> DifferenceJson:
        found: DifferenceJson = {
            "key": self.key,
            "section": self.section,
            "label": self.label,
            "words": list(self.words),
            "paths": list(self.paths),
        }
        return {**found, "kind": self.kind, "readings": list(self.readings)} if self.kind else found


def in_force(card: ConventionCard, path: str) -> Value | None:
    """What is played: an empty box is the same as one turned off, and a default as its value."""
    value = card.agreed.get(path, FIELDS[path].default)
    if FIELDS[path].kind == "bool":
        return value is True
    return " ".join(value.split()) if isinstance(value, str) else value


def differences(cards: Sequence[ConventionCard]) -> list[Difference]:
    """Only what differs, in the card's order. Names, descriptions and raw import records are not compared."""
    return [*_settings(cards), *_agreements(cards), *_unknown(cards), *_players(cards)]


def _settings(cards: Sequence[ConventionCard]) -> Iterator[Difference]:
    follow = _following(cards)
    done = {path for paths in follow.values() for path in paths}
    for path, field in FIELDS.items():
        if path in done:
            continue
        paths = _RANGE_OF.get(path) or (CHOICES[field.choice] if field.choice else (path,))
        done.update(paths)
        if len({tuple(in_force(card, each) for each in paths) for card in cards}) < 2:
            continue
        # What no card says in so many words follows from another difference.
        if not any(each in card.settings for each in paths for card in cards):
            continue
        if path in _RANGE_OF:
            key, label, words = paths[0], range_label(paths[0]), [range_words(c, paths[0]) for c in cards]
        elif field.choice:
            key, label = field.choice, choice_label(field.choice)
            words = [choice_words(card, field.choice) for card in cards]
        else:
            key, label, words = path, field.label, [value_words(path, in_force(c, path)) for c in cards]
        following = (other for each in paths for other in follow.get(each, ()))
        yield Difference(key, SECTIONS[field.section], label, tuple(words), (*paths, *following))


def _following(cards: Sequence[ConventionCard]) -> dict[str, list[str]]:
    """Lines and ticks that only repeat each card's choice, by a setting in which that choice differs."""
    found: dict[str, list[str]] = {}
    for topic in topics().values():
        answers = [topic.answers.get(card.meaning.answer(topic.id) or "") for card in cards]
        ticks = [fact.path for answer in answers if answer for fact in answer.ticks]
        stated = [path for path in ticks if any(path in card.settings for card in cards)]
        differing = [path for path in stated if len({in_force(card, path) for card in cards}) > 1]
        firm = [
            next((fact.path for fact in answer.firm if fact.holds(card.agreed)), None) if answer else None
            for card, answer in zip(cards, answers, strict=True)
        ]
        if firm[0] and len(set(firm)) == 1 and len(set(answers)) > 1:
            found.setdefault(firm[0], []).extend(dict.fromkeys(ticks))
        for line in topic.lines if differing else ():
            texts = [card.agreed.get(line) for card in cards]
            if all(text in (None, a and a.our_text(line)) for text, a in zip(texts, answers, strict=True)):
                found.setdefault(differing[0], []).append(line)
    return found


def agreement_key(id: str) -> str:
    return _AGREEMENT + id


def _agreement_key(agreement: Agreement) -> str:
    return agreement_key(agreement.id or " ".join(agreement.text.casefold().split()))


def _agreements(cards: Sequence[ConventionCard]) -> Iterator[Difference]:
    first: dict[str, Agreement] = {}
    texts: list[dict[str, list[str]]] = [{} for _ in cards]
    for card, own in zip(cards, texts, strict=True):
        for agreement in card.lines:
            key = _agreement_key(agreement)
            known = CONVENTIONS.get(first.setdefault(key, agreement).id or "")
            only_named = not agreement.id or (known and agreement.text.casefold() == known.name.casefold())
            text = agreement.text.removeprefix(f"{_name(agreement)}: ").strip()
            own.setdefault(key, []).append("yes" if only_named else text or "yes")
    for key, agreement in first.items():
        words = tuple("; ".join(dict.fromkeys(own.get(key, ["no"]))) for own in texts)
        if len(set(words)) > 1:
            known = CONVENTIONS.get(agreement.id or "")
            yield Difference(key, OTHER_AGREEMENTS, known.name if known else _name(agreement), words)


def _name(line: Agreement) -> str:
    """Of a line that names no convention. A reworded box, or a later setting, starts with its name."""
    is_labelled = (line.id or "").startswith((WORDINGS, added.PREFIX))
    return line.text.partition(": ")[0] if is_labelled else line.id or line.text


def _unknown(cards: Sequence[ConventionCard]) -> Iterator[Difference]:
    for path in dict.fromkeys(path for card in cards for path in card.unknown):
        values = [card.unknown.get(path) for card in cards]
        if len({json.dumps(value, sort_keys=True) for value in values}) > 1:
            yield Difference(
                path, "Unknown settings", path, tuple(value_words(path, v) for v in values), (path,)
            )


def _players(cards: Sequence[ConventionCard]) -> Iterator[Difference]:
    if len({card.partner_names for card in cards}) > 1:
        words = tuple(card.partner_names or "not set" for card in cards)
        yield Difference(PLAYERS, "Players", "Names", words, (PLAYERS,))


def merge(cards: Sequence[ConventionCard], picks: Mapping[str, int]) -> ConventionCard:
    """The first card, with each difference settled as the card numbered `picks[key]` has it, from 0."""
    values: dict[str, Any] = {}
    agreed: dict[str, int] = {}
    picked: set[str] = set()
    for difference in differences(cards):
        picked.update(difference.paths if difference.key in picks else ())
        side = picks.get(difference.key, 0)
        if type(side) is not int or not 0 <= side < len(cards):
            raise CardError(f"The pick for {difference.label} should be from 0 to {len(cards) - 1}.")
        if side and not difference.paths:
            agreed[difference.key] = side
        elif side:
            values |= {path: _written(cards[side], path) for path in difference.paths}
    values |= {path: value for path, value in _carried_along(cards, values).items() if path not in picked}
    if agreed:
        values["other_agreements"] = _merged_agreements(cards, agreed) or None
    # An unknown value such as "slam": "yes" must not push out the settings that belong under that key.
    strays = {path: value for path, value in values.items() if value is not None and path not in FIELDS}
    merged = cards[0].with_values({path: value for path, value in values.items() if path not in strays})
    taken = {parent for leaf in merged.leaves for parent in _parents(leaf.path)}
    return merged.with_values({path: value for path, value in strays.items() if path not in taken})


def _carried_along(cards: Sequence[ConventionCard], picked: Mapping[str, Any]) -> dict[str, Any]:
    """What goes with the picks, as with any edit, where another of the cards has it so."""
    first = cards[0]
    chosen = first.with_choices({path: value for path, value in picked.items() if path in FIELDS})
    return {
        path: chosen.settings.get(path)
        for path in FIELDS
        if in_force(chosen, path) != in_force(first, path)
        and any(
            in_force(chosen, path) == in_force(other, path)
            and (path in other.settings or path in first.settings)
            for other in cards[1:]
        )
    }


def _parents(path: str) -> list[str]:
    return [path[:end] for end, mark in enumerate(path) if mark == "."]


def _written(card: ConventionCard, path: str) -> Any:
    if path == PLAYERS:
        return card.partner_names
    return card.built_in.values.get(path) if path in FIELDS else card.unknown.get(path)


def _merged_agreements(cards: Sequence[ConventionCard], agreed: Mapping[str, int]) -> list[Any]:
    # Malformed entries are no agreements, so they are not compared and must stay.
    replaced = {id(a.entry) for a in cards[0].lines if _agreement_key(a) in agreed}
    kept = [copied(entry) for entry in cards[0].entries if id(entry) not in replaced]
    return kept + [
        agreement.to_json()
        for side, card in enumerate(cards)
        for agreement in card.lines
        if agreed.get(_agreement_key(agreement)) == side
    ]


def _facts(card: ConventionCard) -> set[tuple[str, object]]:
    settings = {(path, in_force(card, path)) for path, value in card.agreed.items() if value is not False}
    return settings | {(_agreement_key(agreement), True) for agreement in card.agreements}


def resemblance(one: ConventionCard, other: ConventionCard) -> float:
    """From 0 to 1: the share of all that the two cards say which both say."""
    ours, theirs = _facts(one), _facts(other)
    return len(ours & theirs) / len(ours | theirs) if ours or theirs else 1.0
