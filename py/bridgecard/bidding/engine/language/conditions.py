"""Conditions on a hand, as data: each tests a hand, says itself in words and tells others what to infer."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator

from .cells import EVERY_HAND, MOST_POINTS, SHAPES, Shape, stack
from .holding import Holding

NO_LIMIT = 99
Verdict = bool | None
"""None is "can't tell"."""


class Condition:
    """Combine with `&`, `|` and `~`."""

    __slots__ = ()

    def holds(self, hand: Holding) -> bool:
        raise NotImplementedError

    def cells(self, surely: bool = False, likely: bool = False) -> int:
        """The cells in which it may hold, or `surely` holds; `likely` takes judgement at its usual line."""
        raise NotImplementedError

    def given(self, known: Callable[[Within], Verdict]) -> Verdict:
        """Whether it holds, as far as what is known of each measure can tell."""
        raise NotImplementedError

    def words(self) -> str:
        raise NotImplementedError

    def parts(self) -> Iterator[Condition]:
        """The conditions that must all hold."""
        yield self

    def __and__(self, other: Condition) -> Condition:
        return All(self, other)

    def __or__(self, other: Condition) -> Condition:
        return Either(self, other)

    def __invert__(self) -> Condition:
        return Not(self)


class Measure:
    """Something to count in a hand. Calling it gives the condition that the count is in a range.

    A count by shape, with or without the high-card points added, is inferred exactly. A count that needs the
    cards is kept as a fact beside the ranges.
    """

    def __init__(
        self,
        name: str,
        *,
        by_shape: Callable[[Shape], int] | None = None,
        adds_hcp: bool = False,
        by_cards: Callable[[Holding], float] | None = None,
        yes_no: bool = False,
        phrase: Callable[[float, float], str] | None = None,
    ) -> None:
        """`phrase` words a range, where players would not say the numbers and then the name."""
        self.name, self.yes_no, self.phrase = name, yes_no, phrase
        self.by_shape, self.adds_hcp, self.by_cards = by_shape, adds_hcp, by_cards
        self._ranges: dict[tuple[float, float], Within] = {}
        self._shapes: dict[int, int] = {}

    def __call__(self, low: float = -NO_LIMIT, high: float = NO_LIMIT) -> Within:
        found = self._ranges.get((low, high))
        if found is None:
            found = self._ranges[low, high] = Within(self, low, high)
        return found

    def of(self, hand: Holding) -> float:
        if self.by_cards:
            return self.by_cards(hand)
        return hand.hcp * self.adds_hcp + (self.by_shape(hand.shape) if self.by_shape else 0)

    def cells(self, low: float, high: float) -> int:
        if not self._shapes:
            for index, shape in enumerate(SHAPES):
                count = self.by_shape(shape) if self.by_shape else 0
                self._shapes[count] = self._shapes.get(count, 0) | 1 << index

        def row(points: int) -> int:
            return sum(shapes for count, shapes in self._shapes.items() if low <= count + points <= high)

        return stack(map(row, range(MOST_POINTS + 1)) if self.adds_hcp else [row(0)] * (MOST_POINTS + 1))


class Within(Condition):
    __slots__ = ("_cells", "high", "low", "measure")

    def __init__(self, measure: Measure, low: float, high: float) -> None:
        self.measure, self.low, self.high = measure, low, high
        self._cells: int | None = None

    def holds(self, hand: Holding) -> bool:
        return self.low <= self.measure.of(hand) <= self.high

    def cells(self, surely: bool = False, likely: bool = False) -> int:
        if self.measure.by_cards:
            return 0 if surely else EVERY_HAND
        if self._cells is None:
            self._cells = self.measure.cells(self.low, self.high)
        return self._cells

    def given(self, known: Callable[[Within], Verdict]) -> Verdict:
        return known(self)

    def words(self) -> str:
        name = self.measure.name
        if self.measure.yes_no:
            return name
        if self.measure.phrase:
            return self.measure.phrase(self.low, self.high)
        if self.high == 1:
            name = re.sub(r"^((?:key |quick |playing |side |first-round )?[a-z]+)s\b", r"\1", name)
        nothing = "none" if name.startswith("of ") else "no"
        return f"{range_words(self.low, self.high) if self.high else nothing} {name}"


class All(Condition):
    __slots__ = ("each",)

    def __init__(self, *each: Condition) -> None:
        self.each = each

    def holds(self, hand: Holding) -> bool:
        # The hottest loop in the engine; all() takes twice as long.
        for part in self.each:  # noqa: SIM110
            if not part.holds(hand):
                return False
        return True

    def cells(self, surely: bool = False, likely: bool = False) -> int:
        cells = EVERY_HAND
        for part in self.each:
            # A set is 2,660 bytes, so it pays to skip those that change nothing.
            if (more := part.cells(surely, likely)) is not EVERY_HAND:
                cells = more if cells is EVERY_HAND else cells & more
                if not cells:
                    break
        return cells

    def given(self, known: Callable[[Within], Verdict]) -> Verdict:
        return _unanimous(self.each, known, True)

    def words(self) -> str:
        return ", ".join(filter(None, (part.words() for part in self.parts())))

    def parts(self) -> Iterator[Condition]:
        for part in self.each:
            yield from part.parts()


class Either(Condition):
    __slots__ = ("each",)

    def __init__(self, *each: Condition) -> None:
        self.each = each

    def holds(self, hand: Holding) -> bool:
        return any(part.holds(hand) for part in self.each)

    def cells(self, surely: bool = False, likely: bool = False) -> int:
        cells = 0
        for part in self.each:
            if (more := part.cells(surely, likely)) is EVERY_HAND:
                return more
            if more:
                cells = cells | more if cells else more
        return cells

    def given(self, known: Callable[[Within], Verdict]) -> Verdict:
        return _unanimous(self.each, known, False)

    def words(self) -> str:
        return " or ".join(filter(None, (part.words().replace(", ", " with ") for part in self.each)))


class Not(Condition):
    __slots__ = ("denied",)

    def __init__(self, denied: Condition) -> None:
        self.denied = denied

    def holds(self, hand: Holding) -> bool:
        return not self.denied.holds(hand)

    def cells(self, surely: bool = False, likely: bool = False) -> int:
        denied = self.denied.cells(not surely, likely)
        return EVERY_HAND ^ denied if denied else EVERY_HAND

    def given(self, known: Callable[[Within], Verdict]) -> Verdict:
        verdict = self.denied.given(known)
        return None if verdict is None else not verdict

    def words(self) -> str:
        words = self.denied.words().replace(", ", " with ")
        return f"no {words[2:]}" if words.startswith("a ") else f"not {words}"


class Among(Condition):
    """Any hand in these cells. It has no words."""

    __slots__ = ("_cells",)

    def __init__(self, cells: int) -> None:
        self._cells = cells

    def holds(self, hand: Holding) -> bool:
        return bool(self._cells >> hand.cell & 1)

    def cells(self, surely: bool = False, likely: bool = False) -> int:
        return self._cells

    def given(self, known: Callable[[Within], Verdict]) -> Verdict:
        return None

    def words(self) -> str:
        return ""


class Judged(Condition):
    """A matter of judgement between two limits that partner can rely on.

    It never holds outside `only`, and always holds within `always`. Between them `test` decides, and tends to
    draw its line at `usually`.
    """

    __slots__ = ("always", "name", "only", "test", "usually")

    def __init__(
        self,
        name: str,
        test: Callable[[Holding], bool],
        only: Condition,
        usually: Condition,
        always: Condition,
    ) -> None:
        self.name, self.test, self.only, self.usually, self.always = name, test, only, usually, always

    def holds(self, hand: Holding) -> bool:
        return self.only.holds(hand) and (self.always.holds(hand) or self.test(hand))

    def cells(self, surely: bool = False, likely: bool = False) -> int:
        if likely or surely:
            return All(self.usually if likely else self.always, self.only).cells(surely, likely)
        return self.only.cells()

    def given(self, known: Callable[[Within], Verdict]) -> Verdict:
        only = self.only.given(known)
        return only if only is False or self.always.given(known) else None

    def words(self) -> str:
        return self.name


ANYTHING: Condition = All()
NOTHING: Condition = Either()


def _unanimous(parts: Iterable[Condition], known: Callable[[Within], Verdict], verdict: bool) -> Verdict:
    """That verdict if every part gives it, and the opposite as soon as one part does."""
    found: Verdict = verdict
    for part in parts:
        each = part.given(known)
        if each is None:
            found = None
        elif each != verdict:
            return each
    return found


def range_words(low: float, high: float) -> str:
    if high >= NO_LIMIT:
        return f"{max(low, 0):g}+"
    if low == high:
        return f"{low:g}"
    return f"at most {high:g}" if low <= 0 else f"{low:g}–{high:g}"
