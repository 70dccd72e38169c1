"""Fits the switches that a card asks for to those that BBA's engine can play, and says what changes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from ...card import Diagnostic, spec
from ...card.fields import RANGES
from ..settings import Settings
from ..table_cells import Condition, all_hold
from .switches import by_key

Numbers = dict[str, int]


class Change(NamedTuple):
    """One way in which BBA departs from the card."""

    warning: Diagnostic
    numbers: Numbers
    """The switches that change, as BBA will play them."""
    paths: tuple[str, ...] = ()
    """Settings with no switch of their own that the warning speaks for."""
    by_itself: bool = False
    """BBA makes this change as it loads the file, even if we do not write it."""
    fills_a_gap: bool = False
    """The card is silent here, so this matters less than a change to something that it says."""


@dataclass(frozen=True, slots=True)
class Rule:
    """Switches that BBA holds on or off: always, in one system, or beside another switch."""

    when: Condition
    beside: str | None
    numbers: Numbers
    warning: str

    def changes(self, numbers: Numbers, settings: Settings) -> Iterator[Change]:
        if _applies(self.when, settings) and (self.beside is None or numbers[self.beside]):
            changed = {key: number for key, number in self.numbers.items() if bool(numbers[key]) != number}
            if changed:
                yield Change(_warning(self.warning, *changed), changed, by_itself=self.beside is None)


class Nearest(NamedTuple):
    when: Condition
    card: str | None
    play: str | None


@dataclass(frozen=True, slots=True)
class Group:
    """Switches of which BBA plays one at most."""

    about: str
    switches: Mapping[str, str]
    """Each in a player's words. Of several that are on, the first is kept."""
    nearest: list[Nearest]
    nearest_range: str | None
    unasked: str | None

    def changes(self, numbers: Numbers, settings: Settings) -> Iterator[Change]:
        on = [key for key in self.switches if numbers[key]]
        for lost in on[1:]:
            kept = self.switches[on[0]]
            message = f"BBA cannot play both {kept} and {self.switches[lost]}, so it will play {kept}."
            warning = _warning(f"{self.about}: {message}", lost)
            yield Change(warning, {lost: 0}, by_itself=_comes_before_its_rivals(lost, numbers))
        if on:
            return
        if self.nearest_range:
            yield self._nearest_range(self.nearest_range, settings)
        elif nearest := next((each for each in self.nearest if _applies(each.when, settings)), None):
            yield self._instead(nearest, settings)

    def _nearest_range(self, minimum: str, settings: Settings) -> Change:
        ends = (minimum, RANGES[minimum])
        low, high = (int(settings[path]) for path in ends)

        def distance(key: str) -> tuple[int, int]:
            bottom, top = (int(by_key()[key].sets[path]) for path in ends)
            # Of two as near, the one with our top: 14–17 is a 15–17 that upgrades.
            return abs(bottom - low) + abs(top - high), abs(top - high)

        key = min(self.switches, key=distance)
        why = f"does not have {low}–{high}" if any(distance(key)) else "needs a range"
        message = f"BBA {why}, so it will play {self.switches[key]}."
        return Change(_warning(f"{self.about}: {message}", key), {key: 1}, ends)

    def _instead(self, nearest: Nearest, settings: Settings) -> Change:
        play = f"play {self.switches[nearest.play]}" if nearest.play else "bid naturally"
        numbers = {nearest.play: 1} if nearest.play else {}
        if nearest.card is None:
            message = f"{self.about}: BBA will {play}, because the card picks none of BBA's options."
            by_itself = nearest.play == self.unasked
            return Change(_warning(message, *numbers), numbers, by_itself=by_itself, fills_a_gap=True)
        # The last term is the agreement; any before it say in which system.
        paths = tuple([*terms][-1] for terms in nearest.when.alternatives if all_hold(terms, settings))
        message = f"{self.about}: BBA does not have {nearest.card}, so it will {play}."
        return Change(Diagnostic("warning", message, paths[0]), numbers, paths)


@cache
def rules() -> list[Rule]:
    return [
        Rule(
            Condition.parse(rule.get("when", "")),
            rule.get("with"),
            dict.fromkeys(rule.get("on", ()), 1) | dict.fromkeys(rule.get("off", ()), 0),
            rule["warning"],
        )
        for rule in spec.load("formats/bbsa-engine")["rules"]
    ]


@cache
def groups() -> list[Group]:
    def nearest(row: Mapping[str, Any]) -> Nearest:
        return Nearest(Condition.parse(row.get("when", "")), row.get("card"), row.get("play"))

    return [
        Group(
            group["about"],
            group["switches"],
            [nearest(row) for row in group.get("nearest", ())],
            group.get("nearest_range"),
            group.get("unasked"),
        )
        for group in spec.load("formats/bbsa-engine")["groups"]
    ]


def changes(asked: Numbers, settings: Settings) -> list[Change]:
    """What must change for BBA to play these switches as they are written. `settings` include defaults."""
    numbers = dict(asked)

    def made(steps: list[Rule] | list[Group]) -> Iterator[Change]:
        for step in steps:
            for change in step.changes(numbers, settings):
                numbers.update(change.numbers)
                yield change

    # A rule may fill or empty a group, so rules go first. Groups are told first, as they matter more.
    by_rule = list(made(rules()))
    return [*made(groups()), *by_rule]


def _applies(when: Condition, settings: Settings) -> bool:
    return not when.alternatives or when.holds(settings)


def _comes_before_its_rivals(key: str, numbers: Numbers) -> bool:
    """BBA reads a file in order, and each switch that is on turns its rivals off."""
    rivals = {rival for group in groups() if key in group.switches for rival in group.switches}
    return next(rival for rival in numbers if rival in rivals and numbers[rival]) == key


def _warning(message: str, *keys: str) -> Diagnostic:
    """A warning at the first field of these switches, if they have one."""
    return Diagnostic("warning", message, next((path for key in keys for path in by_key()[key].sets), None))
