"""What one player's calls have shown."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from bridgecard.game import Hand, Strain

from ..language.cells import EVERY_HAND, length_ranges, point_range
from ..language.conditions import Condition, Either, Measure, Verdict, Within
from ..language.holding import holding_of
from .odds import Odds, mean, odds_of, quantile


@dataclass(frozen=True, eq=False)
class Picture:
    """`possible` is what the player has promised; `likely`, within it, is what to expect."""

    possible: int = EVERY_HAND
    likely: int = EVERY_HAND
    facts: tuple[Condition, ...] = ()

    def after(self, shown: Condition, possible: int, likely: int) -> Picture:
        """The picture after one more call. One that contradicts the earlier calls is believed over them."""
        for cells in (possible, shown.cells()):
            if narrowed := self.possible & cells:
                expected = narrowed & self.likely & likely or narrowed & likely or narrowed & self.likely
                return Picture(narrowed, expected or narrowed, (*self.facts, shown))
        cells = possible or shown.cells()
        return Picture(cells, cells & likely or cells, (shown,)) if cells else self

    @cached_property
    def hcp(self) -> tuple[int, int]:
        return point_range(self.possible)

    @cached_property
    def lengths(self) -> tuple[tuple[int, int], ...]:
        """Least and most, indexed by suit."""
        return length_ranges(self.possible)

    @cached_property
    def odds(self) -> Odds:
        return odds_of(self.likely)

    @cached_property
    def expected_hcp(self) -> float:
        return mean(self.odds.hcp)

    @cached_property
    def usual_hcp(self) -> tuple[int, int]:
        """The range without its freaks."""
        return quantile(self.odds.hcp, 0.08), quantile(self.odds.hcp, 0.96)

    @cached_property
    def usual_lengths(self) -> tuple[int, ...]:
        """The length to count on in each suit: what nine hands in ten have."""
        return tuple(quantile(chances, 0.1) for chances in self.odds.lengths)

    def expected_length(self, suit: Strain) -> float:
        return self._expected_lengths[suit]

    @cached_property
    def _expected_lengths(self) -> tuple[float, ...]:
        return tuple(map(mean, self.odds.lengths))

    def admits(self, hand: Hand) -> bool:
        """Whether these thirteen cards could have made the calls."""
        held = holding_of(hand)
        return bool(self.possible >> held.cell & 1) and all(
            fact.given(lambda part: part.holds(held)) is not False for fact in self.facts
        )

    def has(self, condition: Condition) -> bool:
        """Whether the calls have promised this."""
        if not self.possible & ~condition.cells(surely=True):
            return True
        return isinstance(condition, Within) and self._rules_out(condition, False)

    def denies(self, condition: Condition) -> bool:
        if not self.possible & condition.cells():
            return True
        return isinstance(condition, Within) and self._rules_out(condition, True)

    def may_count(self, measure: Measure, counts: Iterable[int]) -> list[int]:
        """Which of these counts the calls allow: of key cards, say."""

        def allowed(count: int) -> bool:
            def known(part: Within) -> Verdict:
                return part.low <= count <= part.high if part.measure is measure else None

            return all(fact.given(known) is not False for fact in self.facts)

        return [count for count in counts if allowed(count)]

    def _rules_out(self, condition: Within, truth: bool) -> bool:
        if (condition, truth) not in self._ruled_out:
            verdicts = (fact.given(lambda part: truth if part is condition else None) for fact in self.facts)
            self._ruled_out[condition, truth] = False in verdicts
        return self._ruled_out[condition, truth]

    @cached_property
    def _ruled_out(self) -> dict[tuple[Within, bool], bool]:
        return {}


def either(conditions: Sequence[Condition]) -> Condition:
    return conditions[0] if len(conditions) == 1 else Either(*conditions)
