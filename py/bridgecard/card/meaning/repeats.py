"""Which of a settled card's values only repeat others, so that each agreement can be said once."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cache, lru_cache

from ..conventions import CONVENTIONS
from ..fields import Value
from .lines import named_in, same_text
from .relations import Answer, Fact, Topic, Values, is_text, topics
from .settling import OWN, Meaning

Told = tuple[list[str], list[str]]
"""Paths, and the paths that any one of them tells."""


class Repeats:
    def __init__(self, meaning: Meaning, misread: Container[str] = ()) -> None:
        values = {path: value for path, value in meaning.values.items() if path not in misread}
        self._tellers: dict[str, set[str]] = {}
        self._parts = {f.path: parts for f, parts in _sums() if values.get(f.path) == f.values[0]}
        for topic in topics().values():
            if (id := meaning.answer(topic.id)) is not None:
                for tellers, told in _told(topic, id, tuple(map(values.get, topic.paths))):
                    for path in told:
                        self._tellers.setdefault(path, set()).update(tellers)

    def tellers(self, path: str) -> set[str]:
        """The other paths that each say all that this one does. A pair's own call stands under its ID."""
        found, waiting = {path}, [path]
        while waiting:
            new = self._tellers.get(waiting.pop(), set()) - found
            found |= new
            waiting += new
        return found - {path}

    def news(self, paths: Iterable[str], said: Iterable[str]) -> set[str]:
        """Those of the paths that add something, both to what is said and to each other."""
        kept, said = dict.fromkeys(paths), set(said)
        # Of synonyms, the last to be looked at stays: a line, or else the tick that is declared first.
        for path in sorted(kept, key=lambda path: (is_text(path), -_places().get(path, 0))):
            if self._is_said(path, said) or not kept.keys().isdisjoint(self.tellers(path)):
                del kept[path]
        return set(kept)

    def _is_said(self, path: str, said: set[str]) -> bool:
        def is_told(path: str) -> bool:
            return path in said or not said.isdisjoint(self.tellers(path))

        return is_told(path) or all(map(is_told, self._parts.get(path, [path])))


@lru_cache(maxsize=1024)
def _told(topic: Topic, id: str, found: tuple[Value | None, ...]) -> list[Told]:
    if id == OWN:
        return [(list(topic.lines), [str(topic.own)])]
    values = {path: value for path, value in zip(topic.paths, found, strict=True) if value is not None}
    return list(_told_of(topic, topic.answers[id], values))


def _told_of(topic: Topic, answer: Answer, values: Values) -> Iterator[Told]:
    def held(*facts: Fact) -> list[str]:
        return [fact.path for fact in facts if fact.path in values and fact.holds(values)]

    # Lines that spell out an answer only together do not tell it one by one.
    lines = [] if topic.shows else [path for path in topic.lines if _names(topic, answer, path, values)]
    notes = [path for path in topic.notes if answer.id in named_in(topic, path, values).sure]
    ours = [path for path in lines if same_text(answer.writes.get(path), values[path])]
    ticks = held(*answer.ticks)
    # Where it could bring one of several values, only the usual one goes without saying.
    brought = [
        fact.path for fact in (*answer.brings, *answer.needs) if values.get(fact.path) == fact.values[0]
    ]
    yield [*held(*answer.claims), *lines, *notes], [*ticks, *brought, *ours]
    if held(*answer.ways) == [way.path for way in answer.ways if way in answer.usual]:
        yield ticks, held(*answer.ways)
    for id in CONVENTIONS.keys() & held(*answer.claims, *answer.cues):
        yield [path for path in held(*answer.claims) if path in CONVENTIONS[id].fields], [id]
    if answer.writes:
        yield (ticks if topic.shows else lines), held(*answer.cues)
        yield ours, [fact.path for fact in answer.usual if fact.values == (True,)]
        if sum(fact.path not in CONVENTIONS for fact in answer.claims) <= 1 and not ticks:
            yield ours, held(*answer.claims)
    if topic.own:
        # "Six diamonds, invitational" says that the call is natural too.
        yield lines, [path for path in held(*answer.allows) if _topics_with()[path] == 1]


def _names(topic: Topic, answer: Answer, path: str, values: Values) -> bool:
    named = named_in(topic, path, values)
    return answer.id in named.sure or (not answer.writes and named.hinted[:1] == (answer.id,))


@cache
def _sums() -> list[tuple[Fact, list[str]]]:
    """Ticks that are only short for several others, as four-way transfers is for two calls."""
    return [
        (answer.ticks[0], parts)
        for topic in topics().values()
        for answer in topic.answers.values()
        for parts in [[fact.path for fact in answer.brings]]
        if answer.ticks and len(parts) > 1 and not topic.lines
        # One that brings its convention's own box is a variety of it, and says more.
        if not any(other.box in parts for other in topic.answers.values())
    ]


@cache
def _places() -> Mapping[str, int]:
    answers = (answer for topic in topics().values() for answer in topic.answers.values())
    return {fact.path: place for answer in answers for place, fact in enumerate(answer.ticks)}


@cache
def _topics_with() -> Counter[str]:
    return Counter(path for topic in topics().values() for path in topic.paths)
