"""Chooses among cards by solving sampled layouts, dropping each card as soon as it is clearly behind."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from bridgecard.game import Card, Play, Vulnerability, duplicate_score, imps

from .leaning import FIRM, Leaning
from .sampling import Sampler
from .solver import Layout, Request, Solving, fresh_start, positions_after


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
SHARE_WHEN_LEVEL = 0.3
"""The share of the work spent on cards that no layout has yet told apart."""
SHARE_FOR_USUAL = 0.05
"""The share of the work before which the usual card is never dropped: a few like layouts can mislead."""


@dataclass(frozen=True)
class Stakes:
    """What the side on turn plays for: each trick, and a prize for making or beating the contract."""

    goal: int
    prize: float
    """In tricks."""

    @classmethod
    def of(cls, play: Play, vul: Vulnerability) -> Stakes:
        """The prize follows the IMPs at stake. It is cut where layouts are vague, or chance would decide."""
        contract = play.contract
        needed, vulnerable = contract.tricks_needed, vul.includes(contract.declarer)
        made, down = (duplicate_score(contract, tricks, vulnerable) for tricks in (needed, needed - 1))
        if play.turn.side == contract.declarer.side:
            return cls(needed, 0.6 * imps(made - down))
        return cls(14 - needed, (0.35 if play.cards else 0.1) * imps(made - down))

    def worth(self, tricks: int) -> float:
        return tricks + self.prize * (tricks >= self.goal)


class Verdict(NamedTuple):
    card: Card
    tricks: dict[Card, list[int]]
    """The side's total after each card, layout by layout, until the card was dropped."""


def race(
    play: Play,
    leanings: Mapping[Card, Leaning],
    sampler: Sampler,
    stakes: Stakes,
    effort: Effort,
    deadline: float | None,
) -> Solving[Verdict]:
    tricks: dict[Card, list[int]] = {card: [] for card in leanings}
    results: dict[Card, list[float]] = {card: [] for card in leanings}
    solved: dict[Layout, dict[Card, int]] = {}
    budget = effort.follow_nodes if play.current.cards else effort.lead_nodes
    guess = stakes.goal
    nodes, drawn, batch = 0, 0, FIRST_BATCH
    while batch > 0 and len(results) > 1:
        layouts, cards = sampler.draw(batch), list(results)
        new = [layout for layout in dict.fromkeys(layouts) if layout not in solved]
        if new:
            runs = [fresh_start(play.contract.strain), *positions_after(new, play, cards)]
            answer = yield Request(runs, guess)
            for layout, values in zip(new, answer.values[1:], strict=True):
                solved[layout] = dict(zip(cards, values, strict=True))
            nodes, guess = nodes + answer.nodes, answer.values[-1][0]
        for card in cards:
            tricks[card] += [solved[layout][card] for layout in layouts]
            results[card] += [stakes.worth(solved[layout][card]) for layout in layouts]
        drawn += len(layouts)
        if drawn >= FEWEST_TO_DROP:
            spared = usual_card(leanings) if nodes < SHARE_FOR_USUAL * budget else None
            kept = _still_in(results, leanings, stakes)
            results = {card: values for card, values in results.items() if card in kept or card == spared}
        level = drawn >= 2 * FEWEST_TO_DROP and len(set(map(tuple, results.values()))) == 1
        left = budget * (SHARE_WHEN_LEVEL if level else 1) - nodes
        batch = min(drawn, LARGEST_BATCH, effort.layouts - drawn, round(0.7 * left * drawn / (nodes + 1)))
        if deadline is not None and time.monotonic() > deadline:
            break
    return Verdict(winner(results, leanings), tricks)


def usual_card(leanings: Mapping[Card, Leaning]) -> Card:
    return max(leanings, key=lambda card: leanings[card].tricks)


def winner(results: Mapping[Card, list[float]], leanings: Mapping[Card, Leaning]) -> Card:
    """The usual card, unless another clearly beats it.

    A rival must gain the difference in leaning, and part of the noise in its gain as well: a whole standard
    error against a firm habit, none where habit has no opinion.
    """
    usual = usual_card({card: leanings[card] for card in results})

    def clear_gain(card: Card) -> float:
        gain, scatter = _gap(results[card], results[usual])
        # With one imagined swing, as a handful of layouts may agree by chance.
        error = sqrt(scatter + 1) / len(results[card])
        return gain - _margin(leanings[usual].tricks - leanings[card].tricks, error)

    return max(results, key=clear_gain)


def _margin(leaning: float, error: float) -> float:
    """What a rival must gain to overcome a leaning. Noise adds only to that of the more usual card."""
    return leaning * (1 + error / FIRM) if leaning > 0 else leaning


def _gap(one: list[float], other: list[float]) -> tuple[float, float]:
    """The mean difference on the same layouts, and the sum of its squared deviations."""
    gaps = [first - second for first, second in zip(one, other, strict=True)]
    mean = sum(gaps) / len(gaps)
    return mean, sum((gap - mean) ** 2 for gap in gaps)


def _still_in(
    results: dict[Card, list[float]], leanings: Mapping[Card, Leaning], stakes: Stakes
) -> set[Card]:
    leader = max(results, key=lambda card: sum(results[card]) / len(results[card]) + leanings[card].tricks)
    least_success = stakes.worth(stakes.goal)
    successes = {card: sum(value >= least_success for value in values) for card, values in results.items()}

    def is_behind(card: Card) -> bool:
        mean, scatter = _gap(results[leader], results[card])
        # One imagined swing keeps a short run of like results from looking certain. It is a large one
        # for a card that has cost only overtricks, which may yet prove to be the safety play.
        may_be_safer = successes[card] >= successes[leader] > 0
        swing = 1 + stakes.prize / 2 * may_be_safer
        error = sqrt(scatter + swing**2) / len(results[card])
        return mean - _margin(leanings[card].tricks - leanings[leader].tricks, error) > CONFIDENCE * error

    return {card for card in results if not is_behind(card)}
