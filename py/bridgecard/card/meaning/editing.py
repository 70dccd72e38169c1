"""An edit as a player makes it: what else changes, so that the card still says one thing."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ..fields import RANGES, Value
from .lines import named_in
from .relations import Answer, Fact, Topic, Values, is_text, overruled, topics
from .settling import Changes, Meaning, answer_to, apply, cleared, following, setting

_LOW_END = {high: low for low, high in RANGES.items()}


class Carried(NamedTuple):
    changes: Changes
    """What follows from the edit."""
    proposed: Changes
    """What would replace the player's own words. It is hers to accept."""


def carried(
    stated: Values, meaning: Meaning, edit: Mapping[str, Value | None], is_ours: Callable[[str, Value], bool]
) -> Carried:
    """`meaning` is that of `stated`, before the edit. `is_ours` knows the texts that we write."""
    return _Edit(stated, meaning, edit, is_ours).carried()


class _Edit:
    """Each path is decided once, by the player or by the first topic to reach it, so the ripples end."""

    def __init__(
        self,
        stated: Values,
        meaning: Meaning,
        edit: Mapping[str, Value | None],
        is_ours: Callable[[str, Value], bool],
    ) -> None:
        self.stated, self.is_ours, self.edit = stated, is_ours, edit
        self.values = {path: value for path, value in meaning.values.items() if not is_text(path)}
        self.values |= {path: value for path, value in stated.items() if is_text(path)}
        apply(edit, self.values)
        self.decided: Changes = dict(edit)
        self.proposed: Changes = {}
        self.chosen = {path for path in edit if not is_text(path)}
        """The paths that were set on purpose, and not just cleared."""
        self.waiting = {topic for topic in topics().values() if not self.chosen.isdisjoint(topic.paths)}
        self.visited: set[Topic] = set()

    def carried(self) -> Carried:
        while self.waiting:
            topic = next(topic for topic in topics().values() if topic in self.waiting)
            self.visited.add(topic)
            self._settle(topic)
            self.waiting.remove(topic)
        # What was only understood is now written down, so that the next edit starts from what is on show.
        paths = [*self.decided, *(p for t in topics().values() if t in self.visited for p in t.paths)]
        kept = [path for path in paths if path not in self.edit and not path.startswith("@")]
        changes = {p: self.values.get(p) for p in kept if self.values.get(p) != self.stated.get(p)}
        return Carried(changes, self.proposed)

    def _settle(self, topic: Topic) -> None:
        was = topic.answers.get(str(self.values.get(topic.key)))
        answer, on_purpose = self._answer(topic, was)
        if answer and answer.ticks and not was and not answer.held(self.values):
            return  # It is only inferred, and stays so.
        gone: Changes = {}
        if was and answer is not was:
            gone = cleared(was, answer, self.values)
            if not (answer and any(answer.keeps(fact.path, self.values) for fact in was.held(self.values))):
                gone |= {path: overruled(path) for path in was.goes_with if self.values.get(path)}
            for other in () if answer else topic.answers.values():
                gone |= cleared(other, None, self.values) if other.is_possible(self.values) else {}
        changes = gone | following(topic, answer, self.values)
        if answer is not was:
            changes |= {path: answer.writes.get(path) if answer else None for path in topic.lines}
        else:
            # A range that she is typing is hers, even while it does not suit the call.
            typed = [ends for ends in RANGES.items() if not self.edit.keys().isdisjoint(ends)]
            changes |= {end: self.stated.get(end) for ends in typed for end in ends if not is_text(end)}
        kept = (*answer.ticks, *answer.brings) if answer else ()
        changes |= {fact.path: self.values.get(fact.path) for fact in kept if fact.holds(self.values)}
        usual = self._usual(answer, was) if answer and on_purpose and answer is not was else []
        for fact in usual:
            value = self.values.get(fact.path) if fact.holds(self.values) else fact.values[0]
            changes |= setting(fact.path, value, self.values)
        meant = {fact.path for fact in (*kept, *usual)} | {topic.key}
        unsetting = all(value is None for value in self.edit.values())
        for path, value in changes.items():
            if unsetting and value is False and path not in meant:
                value = None
            if path not in self.decided and value != self.values.get(path):
                self._change(topic, answer, path, value, path in meant, answer is not was)

    def _answer(self, topic: Topic, was: Answer | None) -> tuple[Answer | None, bool]:
        """The topic's answer now, and whether it was chosen rather than left over."""
        possible = [answer for answer in topic.answers.values() if answer.is_possible(self.values)]
        stands = was in possible and was is not None and not self._is_undone(was)
        for answer in possible:
            fresh = [fact.path for fact in answer.held(self.values) if fact.path in self.chosen]
            if not self._is_undone(answer) and any(
                not (was and stands and was.keeps(path, self.values)) for path in fresh
            ):
                return answer, True
        ticked = bool(was and stands and was.held(self.values))
        if was and ticked and not was.yields:
            return was, False
        for answer in possible:
            cued = [fact.path for fact in answer.cues if fact.holds(self.values)]
            news = [*cued, *(fact.path for fact in answer.when)] if cued else []
            if not answer.is_unticked(self.values) and not self.chosen.isdisjoint(news):
                return answer, not answer.ticks
        if ticked or (was and stands and not any(f.path in self.decided for f in (*was.claims, *was.cues))):
            return was, False
        for answer in map(topic.answers.__getitem__, topic.otherwise if was else ()):
            if answer is not was and answer in possible and not self._is_undone(answer):
                return answer, True
        boxes = {path: value for path, value in self.values.items() if not is_text(path)}
        apply(cleared(was, None, boxes) if was and not stands else {}, boxes)
        left = answer_to(topic, boxes)
        return (None if left and self._is_undone(left) else left), False

    def _is_undone(self, answer: Answer) -> bool:
        """Whether the edit has taken away something that it cannot do without."""

        def is_lost(fact: Fact) -> bool:
            return fact.path in self.decided and not fact.holds(self.values)

        no_way = any(map(is_lost, answer.ways)) and not any(way.holds(self.values) for way in answer.ways)
        return no_way or any(map(is_lost, (*answer.ticks, *answer.brings, *answer.needs)))

    def _usual(self, answer: Answer, was: Answer | None) -> list[Fact]:
        """Less what the player has already settled: a way to play it, or numbers that suit it."""
        if any(fact.holds(self.values) for fact in answer.firm):
            return []
        has_a_way = any(way.holds(self.values) for way in answer.ways)
        fitting = {fact.path for fact in answer.fits if fact.holds(self.values)}
        usual = [
            fact
            for fact in answer.usual
            if not (has_a_way and fact in answer.ways)
            and _LOW_END.get(fact.path, fact.path) not in fitting
            and (was or not is_text(fact.path) or fact.values == (None,) or fact.path not in self.values)
        ]
        return [*usual, *answer.needs]

    def _change(
        self, topic: Topic, answer: Answer | None, path: str, value: Value | None, meant: bool, is_new: bool
    ) -> None:
        old = self.values.get(path)
        if old is not None and not path.startswith("@") and not self.is_ours(path, old):
            named = named_in(topic, path, self.values)
            if is_new and not (answer and answer.id in named.by_name):
                self.proposed[path] = value
            return
        apply({path: value}, self.values)
        if not path.startswith("@"):
            self.decided[path] = value
        if meant and not is_text(path):
            self.chosen.add(path)
        self.waiting |= {other for other in topics().values() if path in other.paths and not is_text(path)}
