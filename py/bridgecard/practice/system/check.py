"""Checks a system one turn at a time, so that the page can show progress and stop."""

from collections import Counter, deque
from typing import TypedDict

from ...card import ConventionCard
from ...notes.model import Calls, Line, Source
from .against_card import against_the_card
from .claims import claims_at
from .fate import Never, hands_for, why_never
from .findings import ASSUMING, OURS, SystemFinding, example, finding, how_often, named, quoted
from .gaps import gaps
from .overlaps import overlaps
from .spots import Situation, Spot, System

_OPENED_IN_SEAT = {1: 1.0, 2: 0.56, 3: 0.27, 4: 0.09}
"""How often the bidding is opened in each seat, against first seat."""
_MOST_LINES = 8


class SystemCheck(TypedDict):
    findings: list[SystemFinding]
    """The commonest first. Those that may be only the robots' reading come last."""
    calls: int
    """That the notes describe."""
    checked: int
    unreached: int
    """Those that follow a call that the robots were not found to make, and so could not be checked."""
    assuming: str


class Check:
    def __init__(self, card: ConventionCard) -> None:
        self._system = system = System(card, judging=False)
        auctions: dict[Calls, list[Line]] = {}
        for line in system.lines:
            auctions.setdefault(line.auction, []).append(line)
        self._waiting = deque(auctions[calls] for calls in sorted(auctions, key=_early_turns_first))
        self._unmade = Counter(line.source for line in system.lines)
        self._nevers: dict[Source, list[SystemFinding]] = {}
        self._found: dict[object, SystemFinding] = {}
        self._checked = self._unreached = 0

    @property
    def is_done(self) -> bool:
        return not self._waiting

    def step(self) -> None:
        """Checks the lines after one auction."""
        lines = self._waiting[0]
        groups = {line: self._system.situations(line) for line in lines}
        firsts: dict[Situation, list[Situation]] = {}
        for each in groups.values():
            # Later seats mostly repeat the first, but another vulnerability is listed only if it differs.
            firsts |= {alike[0]: alike for alike in each if alike[0].seat == each[0][0].seat}
        # A turn is looked at once for each table that the notes have there.
        for situation, alike in sorted(firsts.items()):
            spot = self._system.spot(lines[0].auction, situation)
            if not spot.dead_end:
                for found in (*gaps(spot), *overlaps(spot), *against_the_card(spot)):
                    self._add(_scaled(found, alike))
        for line in lines:
            self._settle(line, groups[line])
        self._checked += len(self._waiting.popleft())

    def _settle(self, line: Line, groups: list[list[Situation]]) -> None:
        unmade = []
        for alike in groups:
            spot = self._system.spot(line.auction, alike[0])
            if hands_for(spot, line, enough=1):
                return
            never = why_never(spot, line)
            if never.cause in ("unread", "unsettled"):
                return
            unmade.append((spot, never, alike))
        self._unreached += all(spot.dead_end for spot, _, _ in unmade)
        faults = (each for each in unmade if each[1].cause in ("impossible", "unchosen"))
        if (fault := next(faults, None)) and not self._is_from_a_pattern(line):
            self._never(line, *fault)

    def _is_from_a_pattern(self, line: Line) -> bool:
        """Such a row is listed after one auction of many."""
        return any(line in pattern(line.auction) for pattern in self._system.notes.patterns)

    def _never(self, line: Line, spot: Spot, never: Never, alike: list[Situation]) -> None:
        """A row with variables is at fault only if none of its auctions is ever bid."""
        turn = spot.dead_end[0] if spot.dead_end else spot
        is_theirs = never.cause == "impossible"
        found = finding(
            "never" if is_theirs else "unchosen",
            f"{named(line)} can never be bid" if is_theirs else f"the robots never choose {named(line)}",
            f"The notes have {quoted(line)}. {never.why}",
            never.advice,
            # No deal brings the call itself, so it is ranked as an average line of its table.
            turn.chance / max(1, len(turn.at.derived(claims_at))),
            example(*never.example) if never.example else None,
            [line, *never.others],
        )
        found = _scaled(found, alike)
        found["how_often"] = ""
        self._nevers.setdefault(line.source, []).append(found)
        if len(self._nevers[line.source]) == self._unmade[line.source]:
            # All that follow one undescribed call are one finding.
            self._found.setdefault(never.why if spot.dead_end else line.source, self._nevers[line.source][0])

    def _add(self, found: SystemFinding) -> None:
        """A row's auctions are one finding, and so are the lines that replace one convention."""
        rows = frozenset((line["file"], line["line"]) for line in found["lines"])
        key = found["title"] if found["kind"] == "card" else (found["kind"], rows)
        if earlier := self._found.get(key):
            chance = earlier["chance"] + found["chance"]
            first, other = sorted((earlier, found), key=lambda each: -each["chance"])
            more = [line for line in other["lines"] if line not in first["lines"] and found["kind"] == "card"]
            lines = [*first["lines"], *more][:_MOST_LINES]
            found = {**first, "chance": chance, "how_often": how_often(chance), "lines": lines}
        self._found[key] = found

    def report(self) -> SystemCheck:
        """So far."""
        return {
            "findings": sorted(
                self._found.values(), key=lambda each: (each["kind"] in OURS, -each["chance"])
            ),
            "calls": len(self._system.lines),
            "checked": self._checked,
            "unreached": self._unreached,
            "assuming": ASSUMING,
        }


def _early_turns_first(calls: Calls) -> tuple[int, list[str]]:
    """They are the commonest. Later ones go branch by branch, which keeps few positions in memory."""
    return min(len(calls), 3), [str(call) for call in calls]


def _scaled(found: SystemFinding, alike: list[Situation]) -> SystemFinding:
    """From one seat and vulnerability to all of those where the notes are the same."""
    times = sum(_OPENED_IN_SEAT[each.seat] for each in alike) / _OPENED_IN_SEAT[alike[0].seat] / 4
    return {**found, "chance": found["chance"] * times, "how_often": how_often(found["chance"] * times)}
