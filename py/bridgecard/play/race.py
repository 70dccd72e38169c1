"""Chooses among cards by solving sampled layouts, dropping each card as soon as it is clearly behind."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import fsum, sqrt
from typing import NamedTuple

from bridgecard.game import Card, Play

from .leaning import FIRM, Leaning
from .sampling import Sampler
from .solver import Layout, Request, Solving, fresh_start, positions_after
from .stakes import Stakes


@dataclass(frozen=True)
class Effort:
    """Limits for one card. Work is counted in the solver's nodes, not seconds, so that a seed repeats."""

    lead_nodes: int = 3_400_000
    follow_nodes: int = 1_600_000
    layouts: int = 96


FIRST_BATCH, LARGEST_BATCH = 2, 16
FEWEST_TO_DROP = 6
CONFIDENCE = 2.0
"""Standard errors by which a card must trail to be dropped."""
SHARE_WHEN_LEVEL = 1 / 3
"""The share of the work, and of the layouts, spent on cards that no layout has yet told apart."""
SHARE_FOR_OPENING = 0.55
"""Of a lead's work. Three hidden hands are slow to deal, and the fitted leanings are a good guide."""
SHARE_FOR_USUAL = 0.05
"""The share of the work before which the usual card is never dropped: a few like layouts can mislead."""

Tricks = Mapping[Card, list[int]]
"""The side's total after each card, layout by layout."""


class Verdict(NamedTuple):
    card: Card
    tricks: Tricks
    """Until each card was dropped."""
    layouts: Sequence[Layout] = ()


def race(
    play: Play,
    leanings: Mapping[Card, Leaning],
    sampler: Sampler,
    stakes: Stakes,
    effort: Effort,
    deadline: float | None,
) -> Solving[Verdict]:
    tricks: dict[Card, list[int]] = {card: [] for card in leanings}
    running = dict(tricks)
    solved: dict[Layout, dict[Card, int]] = {}
    budget = effort.follow_nodes if play.current.cards else effort.lead_nodes
    if not play.cards:
        budget = round(SHARE_FOR_OPENING * budget)
    tried: list[Layout] = []
    guess = stakes.goal
    nodes, drawn, batch = 0, 0, FIRST_BATCH
    while batch > 0 and len(running) > 1:
        layouts, cards = sampler.draw(batch), list(running)
        new = [layout for layout in dict.fromkeys(layouts) if layout not in solved]
        if new:
            runs = [fresh_start(play.contract.strain), *positions_after(new, play, cards)]
            answer = yield Request(runs, guess)
            for layout, values in zip(new, answer.values[1:], strict=True):
                solved[layout] = dict(zip(cards, values, strict=True))
            nodes, guess = nodes + answer.nodes, answer.values[-1][0]
        for card in cards:
            tricks[card] += [solved[layout][card] for layout in layouts]
        tried += layouts
        drawn = len(tried)
        if drawn >= FEWEST_TO_DROP:
            spared = usual_card(leanings) if nodes < SHARE_FOR_USUAL * budget else None
            kept = still_in(running, leanings, stakes)
            running = {card: tricks[card] for card in cards if card in kept or card == spared}
        level = drawn >= 2 * FEWEST_TO_DROP and len(set(map(tuple, running.values()))) == 1
        share = SHARE_WHEN_LEVEL if level else 1
        affordable = round(0.7 * (share * budget - nodes) * drawn / (nodes + 1))
        batch = min(drawn, LARGEST_BATCH, round(share * effort.layouts) - drawn, affordable)
        if deadline is not None and time.monotonic() > deadline:
            break
    return Verdict(winner(running, leanings, stakes), tricks, tried)


def usual_card(leanings: Mapping[Card, Leaning]) -> Card:
    return max(leanings, key=lambda card: leanings[card].tricks)


def winner(tricks: Tricks, leanings: Mapping[Card, Leaning], stakes: Stakes) -> Card:
    """The usual card, unless another clearly beats it.

    A rival must gain the difference in leaning, and part of the noise in its gain as well: a whole standard
    error against a firm habit, none where habit has no opinion.
    """

    def clear_gain(card: Card, holder: Card) -> float:
        gain, scatter = gap(tricks[card], tricks[holder], stakes)
        # With one imagined swing, as a handful of layouts may agree by chance.
        error = sqrt(scatter + 1) / len(tricks[card])
        return gain - _margin(leanings[holder].tricks - leanings[card].tricks, error)

    return _knock_out({card: leanings[card] for card in tricks}, clear_gain)


def _knock_out(leanings: Mapping[Card, Leaning], gain: Callable[[Card, Card], float]) -> Card:
    """The usual card meets its best rival, and so on until the holder wins.

    One yardstick will not do: at matchpoints two cards may both always beat it, and one of them the other.
    """
    holder, rivals = usual_card(leanings), list(leanings)
    while True:
        rivals.remove(holder)
        gains = {card: gain(card, holder) for card in rivals}
        if max(gains.values(), default=0) <= 0:
            return holder
        holder = max(gains, key=gains.__getitem__)


def _margin(leaning: float, error: float) -> float:
    """What a rival must gain to overcome a leaning. Noise adds only to that of the more usual card."""
    return leaning * (1 + error / FIRM) if leaning > 0 else leaning


def gap(one: list[int], other: list[int], stakes: Stakes) -> tuple[float, float]:
    """The mean gain on the layouts that both cards were tried on, and the sum of its squared deviations."""
    layouts, pairs = min(len(one), len(other)), Counter(zip(one, other, strict=False))
    gains = [(stakes.gain(*pair, layouts), count) for pair, count in pairs.items()]
    mean = fsum(gain * count for gain, count in gains) / layouts
    return mean, fsum((gain - mean) ** 2 * count for gain, count in gains)


def still_in(tricks: Tricks, leanings: Mapping[Card, Leaning], stakes: Stakes) -> set[Card]:
    def gain(card: Card, holder: Card) -> float:
        return gap(tricks[card], tricks[holder], stakes)[0] + leanings[card].tricks - leanings[holder].tricks

    leader = _knock_out({card: leanings[card] for card in tricks}, gain)
    successes = {card: sum(total >= stakes.goal for total in totals) for card, totals in tricks.items()}

    def is_behind(card: Card) -> bool:
        mean, scatter = gap(tricks[leader], tricks[card], stakes)
        # One imagined swing keeps a short run of like results from looking certain. It is a large one
        # for a card that has cost only overtricks, which may yet prove to be the safety play:
        # the more so, the more plainly it gives one up.
        may_be_safer = successes[card] >= successes[leader] > 0
        swing = 1 + stakes.prize * may_be_safer * min(max(mean, 0.2), 1)
        error = sqrt(scatter + swing**2) / len(tricks[card])
        return mean - _margin(leanings[card].tricks - leanings[leader].tricks, error) > CONFIDENCE * error

    return {card for card in tricks if not is_behind(card)}
