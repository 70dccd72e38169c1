"""Finds each topic's answer on a card, and the values that follow from it."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from operator import itemgetter
from types import MappingProxyType
from typing import NamedTuple

from ..fields import CHOICES, FIELDS, RANGES, Value
from .lines import named_in, same_text
from .relations import OWN_POINTS, Answer, Topic, Values, overruled, preferred, topics

Changes = dict[str, Value | None]
"""By path; None unsets."""

OWN = "own"


class _Firmness(IntEnum):
    FIRM = 0
    TICKED = 1
    CUED = 2
    WRITTEN = 3
    BY_HABIT = 4
    MENTIONED = 5
    HINTED = 6


class Decision(NamedTuple):
    topic: Topic
    answer: Answer | None
    before: Values
    """The topic's values as it found them."""
    changes: Mapping[str, Value | None]
    overruled: tuple[str, ...]
    """What said otherwise. A note among them is not changed."""


@dataclass(frozen=True)
class Meaning:
    values: Values
    decisions: tuple[Decision, ...]

    def answer(self, topic: str) -> str | None:
        """The id of a topic's answer; None where the card is silent, or says only what it is not."""
        found = self.values.get(topics()[topic].key)
        return None if found is None else str(found)


def settle(stated: Values, misread: Iterable[str] = ()) -> Meaning:
    """The texts at the `misread` paths stay on the card, but are not read."""
    set_aside = {path: stated[path] for path in misread if path in stated}
    # Every conversion settles a card, so the loop is kept to calls that Python makes quickly.
    unset, takers = _takers()
    board = {**unset, **stated, **dict.fromkeys(set_aside)}
    decisions = []
    for topic, take in takers:
        if decision := _decided(topic, take(board)):
            decisions.append(decision)
            board.update(decision.changes)
    values = {path: value for path, value in board.items() if value is not None}
    for paths in CHOICES.values():
        on = list(filter(values.get, paths))
        if len(on) > 1:
            kept = next((path for path in preferred() if path in on), on[0])
            values |= {path: path == kept for path in on}
    return Meaning(MappingProxyType(values | set_aside), tuple(decisions))


def with_own_calls(meaning: Meaning, own_calls: Mapping[str, str]) -> Meaning:
    """Each of the pair's definitions, given in words by its ID, takes its call's boxes and line."""
    values = dict(meaning.values)
    for topic in topics().values():
        if topic.own and topic.own in own_calls:
            own = Answer(OWN, OWN, writes=dict.fromkeys(topic.lines, own_calls[topic.own]))
            lows = [fact.path for answer in topic.answers.values() for fact in answer.fits]
            apply(dict.fromkeys([*topic.lines, *lows, *filter(None, map(RANGES.get, lows))]), values)
            apply(following(topic, own, values), values)
            if topic.points and (points := re.search(OWN_POINTS, own_calls[topic.own])):
                values |= {topic.points: int(points[1]), RANGES[topic.points]: int(points[2])}
                # The range may in turn say weak or strong.
                firm = [a for a in topic.answers.values() if any(fact.holds(values) for fact in a.firm)]
                apply(following(topic, firm[0], values) if firm else {}, values)
        elif (id := meaning.answer(topic.id)) and not topic.answers[id].is_possible(values):
            apply(following(topic, None, values), values)
    return Meaning(MappingProxyType(values), meaning.decisions)


def apply(changes: Mapping[str, Value | None], values: dict[str, Value]) -> None:
    for path, value in changes.items():
        if value is None:
            values.pop(path, None)
        else:
            values[path] = value


@cache
def _takers() -> tuple[Changes, list[tuple[Topic, Callable[[Changes], tuple[Value | None, ...]]]]]:
    """Each topic with what takes its values from a card, in which these paths must stand, if only as None."""
    unset = dict.fromkeys(["", *(path for topic in topics().values() for path in topic.paths)])
    # With the last, a topic of one path gives a tuple too.
    return unset, [(topic, itemgetter(*topic.paths, "")) for topic in topics().values()]


# Most cards say the same of most topics, and an edit changes few.
@lru_cache(maxsize=4096)
def _decided(topic: Topic, found: tuple[Value | None, ...]) -> Decision | None:
    values = {path: value for path, value in zip(topic.paths, found, strict=False) if value is not None}
    if not values:
        return None
    answer = answer_to(topic, values)
    changes = following(topic, answer, values)
    notes = [path for path in topic.notes if is_stale(topic, path, answer, values)]
    return Decision(topic, answer, values, changes, (*filter(values.get, changes), *notes))


def answer_to(topic: Topic, values: Values) -> Answer | None:
    texts = [named_in(topic, path, values) for path in (*topic.lines, *topic.notes)]
    sure = {id for named in texts for id in named.sure}
    hinted = {id for named in texts for id in named.hinted}
    denied = {id for named in texts for id in named.denied}
    mentioned = {id for named in texts for id in named.mentioned}
    possible = [a for a in topic.answers.values() if a.is_possible(values) and not a.is_unticked(values)]
    written = [a for a in possible if a.id in sure | hinted and not _tick_is_off(a, values)]

    def firmness(answer: Answer) -> _Firmness | None:
        held, cued = answer.held(values), any(fact.holds(values) for fact in answer.cues)
        if any(fact in answer.firm for fact in held):
            return _Firmness.FIRM
        if (held or cued) and (not answer.yields or answer.id in sure):
            return _Firmness.TICKED if held else _Firmness.CUED
        if answer in written and answer.id in sure:
            return _Firmness.WRITTEN
        if held or cued:
            return _Firmness.BY_HABIT
        if answer.id in mentioned and not _tick_is_off(answer, values):
            return _Firmness.MENTIONED
        return _Firmness.HINTED if answer in written and answer.id not in denied else None

    ranks = {answer: rank for answer in possible if (rank := firmness(answer)) is not None}
    best = min(ranks, key=ranks.__getitem__, default=None)
    held = best.held(values) if best else []
    # Words may say more than the ticks do: "range ask, or clubs" beside the box for clubs.
    finer = (a for a in written if a.id in sure or (best and best.id not in sure))
    return next((a for a in finer if held and all(a.keeps(fact.path, values) for fact in held)), best)


def _tick_is_off(answer: Answer, values: Values) -> bool:
    return any(fact.values == (True,) and values.get(fact.path) is False for fact in answer.ticks[:1])


def following(topic: Topic, answer: Answer | None, values: Values) -> Changes:
    """What must change for the values to say this answer and no other."""
    changes: Changes = {}
    for other in topic.answers.values():
        if other is not answer and other.is_possible(values) and (answer or other.is_unticked(values)):
            changes |= cleared(other, answer, values)
    for path in topic.lines:
        if path not in values or is_stale(topic, path, answer, values):
            changes[path] = answer.writes.get(path) if answer else None
    if answer:
        facts = [*answer.ticks, *answer.brings]
        if not any(way.holds(values) for way in answer.ways):
            facts += [way for way in answer.ways if way in answer.usual]
        for fit in answer.fits:
            if fit.path in values and not fit.holds(values):
                ends = (fit.path, RANGES.get(fit.path))
                changes |= {fact.path: fact.values[0] for fact in answer.usual if fact.path in ends}
        for fact in facts:
            changes |= {} if fact.holds(values) else setting(fact.path, fact.values[0], values)
    changes[topic.key] = answer.id if answer else None
    # The answer is always given, and the far end of a range is not among the values that a topic is shown.
    return {p: v for p, v in changes.items() if values.get(p) != v or p not in topic.paths}


def cleared(gone: Answer, answer: Answer | None, values: Values) -> Changes:
    """What goes with an answer, unless the one that stays has a use for it."""
    paths = [fact.path for fact in gone.held(values) if not (answer and answer.keeps(fact.path, values))]
    paths += [path for path in gone.details if values.get(path) and not (answer and path in answer.details)]
    return {path: overruled(path) for path in paths}


def setting(path: str, value: Value | None, values: Values) -> Changes:
    """A value, with the alternatives to it unticked."""
    group = FIELDS[path].choice if value is True and path in FIELDS else None
    rivals: Changes = {rival: False for rival in (CHOICES[group] if group else ()) if values.get(rival)}
    return rivals | {path: value}


def is_stale(topic: Topic, path: str, answer: Answer | None, values: Values) -> bool:
    """Whether a text names what the card does not play, or denies what it does."""
    named = named_in(topic, path, values)
    if answer is None:
        # Where the topic does not arise, a player's own words are about something else.
        return any(
            other.is_possible(values) or same_text(other.our_text(path), values.get(path))
            for other in map(topic.answers.__getitem__, named.sure)
        )
    if topic.shows and not answer.writes:
        return False
    return answer.id in named.denied or (bool(named.sure) and answer.id not in named.by_name + named.hinted)
