"""For a row of the notes: hands with which the robots make its call and how often, or why they never do."""

from typing import TypedDict

from ...game import Call
from ...notes.model import Calls, Line, Source, sequence_of
from .fate import SELDOM, Never, hands_for, why_never
from .findings import ASSUMING, ExampleJson, example, how_often
from .spots import Sampled, Situation, Spot, System

MOST_CALLS, HANDS = 4, 4
_SAMPLE, _FEW = 50, 25


class CallExamples(TypedDict):
    sequence: str
    topic: str
    """For practice."""
    hands: list[ExampleJson]
    chance: float
    how_often: str
    never: str
    """Why there are no hands."""
    advice: str


class Examples(TypedDict):
    calls: list[CallExamples]
    """One for each auction that the row stands for; none for a row that describes no call of ours."""
    more: int
    """The auctions left out."""
    assuming: str


def examples(system: System, source: Source) -> Examples:
    calls: dict[tuple[Calls, Call], list[Line]] = {}
    for line in system.lines:
        if line.source == source:
            calls.setdefault((line.auction, line.call), []).append(line)
    shown = [_examples(system, lines) for lines in list(calls.values())[:MOST_CALLS]]
    return {"calls": shown, "more": len(calls) - len(shown), "assuming": ASSUMING}


def _examples(system: System, lines: list[Line]) -> CallExamples:
    chance = 0.0
    hands: list[ExampleJson] = []
    unmade: list[tuple[Spot, Line]] = []
    for line in lines:
        for alike in _by_seat(system, line):
            spot = system.spot(line.auction, alike[0])
            found = hands_for(spot, line, _FEW if hands else _SAMPLE)
            if often := spot.how_often(found):
                chance += often * len(alike) / 4
                hands = hands or _to_show(spot, line, found)
            else:
                unmade.append((spot, line))
    never = Never("elsewhere", "") if hands else _reason(unmade)
    return {
        "sequence": sequence_of((*lines[0].auction, lines[0].call)),
        "topic": lines[0].id,
        "hands": hands,
        "chance": chance if hands else 0,
        "how_often": how_often(chance) if hands else "",
        "never": never.why,
        "advice": never.advice,
    }


def _by_seat(system: System, line: Line) -> list[list[Situation]]:
    return [
        [each for each in group if each.seat == seat]
        for group in system.situations(line)
        for seat in sorted({each.seat for each in group})
    ]


def _reason(unmade: list[tuple[Spot, Line]]) -> Never:
    """From a seat in which the line applies, if there is one."""
    never = SELDOM
    for spot, line in unmade:
        if (never := why_never(spot, line)).cause != "elsewhere":
            break
    return never


def _to_show(spot: Spot, line: Line, found: list[Sampled]) -> list[ExampleJson]:
    """From the weakest to the strongest, without the hands that are unlikely beside the others."""
    hands = sorted(spot.likeliest(found)[: max(HANDS, len(found) * 3 // 4)], key=lambda hand: hand.hcp)
    shown = []
    for part in range(HANDS):
        for hand in hands[len(hands) * part // HANDS : len(hands) * (part + 1) // HANDS][
            :: -1 if part > 1 else 1
        ]:
            if spot.surely_makes(hand, line.call):
                shown.append(example(spot, hand))
                break
    return shown
