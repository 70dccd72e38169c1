"""Works out a script's expressions on a deal. Each node becomes a function that calls those of its parts."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, partial
from random import Random

from ....bidding.engine.language.cells import SHAPE_INDEX
from ....game import Seat, Strain
from ....game.scoring import duplicate_score, imps
from ....play import Solving
from ..fair import Holdings, deal_of
from ..search import tricks
from . import tree
from .arithmetic import COMPARISONS, SIGNS, wrapped
from .counts import BY_HOLDING, WEIGHTS, four_cs_correction, weighed
from .tokens import ScriptError
from .tree import Node, Script

Value = Callable[[Holdings], int]


class _UnsolvedError(Exception):
    def __init__(self, declarer: Seat, strain: Strain) -> None:
        self.declarer, self.strain = declarer, strain


class Values:
    def __init__(self, script: Script) -> None:
        self._counts = {name: cache(count) for name, count in BY_HOLDING.items()}
        self._counts |= {
            name: cache(partial(weighed, each)) for name, each in (WEIGHTS | script.weights).items()
        }
        self._parents = Counter(tree.nodes_under(script.condition))
        self._made: dict[Node, Value] = {}
        self._solved: dict[tuple[Seat, Strain], int] = {}

    def of(self, node: Node) -> Value:
        """A node that needs the solver can be worked out only through `solving`."""
        if node not in self._made:
            value = self._value(node, [self.of(part) for part in node.parts])
            self._made[node] = _remembered(value) if node.parts and self._parents[node] > 1 else value
        return self._made[node]

    def solving(self, node: Node, holdings: Holdings) -> Solving[int]:
        """Solves only the contracts that the value turns on."""
        solved: dict[tuple[Seat, Strain], int] = {}
        while True:
            self._solved = solved
            try:
                return self.of(node)(holdings)
            except _UnsolvedError as wanted:
                contract = wanted.declarer, wanted.strain
            solved[contract] = yield from tricks(deal_of(holdings), *contract, level=3)

    def _value(self, node: Node, parts: list[Value]) -> Value:
        match node:
            case tree.Number(value=number):
                return lambda _: number
            case tree.Count():
                return self._count(node)
            case tree.ShapeIs(seat=seat, shapes=shapes):
                suits = slice(4 * seat, 4 * seat + 4)
                return lambda held: shapes >> SHAPE_INDEX[tuple(map(int.bit_count, held[suits]))] & 1
            case tree.HasCard(seat=seat, card=(suit, rank)):
                return lambda held: held[4 * seat + suit] >> rank & 1
            case tree.Tricks(declarer=declarer, strain=strain):
                return lambda _: self._tricks(declarer, strain)
            case tree.Score(contract=contract, vulnerable=vulnerable):
                return lambda held: duplicate_score(contract, min(max(parts[0](held), 0), 13), vulnerable)
            case tree.Imps():
                return lambda held: _imps(parts[0](held))
            case tree.Draw(place=place):
                return lambda held: int(Random(hash((place, held))).random() * parts[0](held))
            case tree.Not():
                return lambda held: not parts[0](held)
            case tree.Choice():
                return lambda held: parts[1](held) if parts[0](held) else parts[2](held)
            case tree.Chain():
                return _chain(node, parts)
        return _all(parts) if isinstance(node, tree.All) else _any(parts)

    def _count(self, node: tree.Count) -> Value:
        count, at = self._counts[node.name], 4 * node.seat
        if node.suit is not None:
            at += node.suit
            return lambda held: count(held[at])

        def total(held: Holdings) -> int:
            return count(held[at]) + count(held[at + 1]) + count(held[at + 2]) + count(held[at + 3])

        if node.name == "cccc":
            return lambda held: total(held) + four_cs_correction(held[at : at + 4])
        return total

    def _tricks(self, declarer: Seat, strain: Strain) -> int:
        if (declarer, strain) not in self._solved:
            raise _UnsolvedError(declarer, strain)
        return self._solved[declarer, strain]


def _imps(difference: int) -> int:
    """Between two bands of the scale, as 15 is, Dealer takes the higher."""
    return imps(difference + 9 if difference > 0 else difference - 9)


def _remembered(value: Value) -> Value:
    """Once a deal. Variables that each use the last twice would otherwise double the work with each line."""
    last: Holdings = ()
    answer = 0

    def remembered(held: Holdings) -> int:
        nonlocal last, answer
        if held is not last:
            answer, last = value(held), held
        return answer

    return remembered


# Loops, since all() and any() are slower, and would use up the browser's small stack.


def _all(parts: Sequence[Value]) -> Value:
    def value(held: Holdings) -> int:
        for part in parts:
            if not part(held):
                return 0
        return 1

    return value


def _any(parts: Sequence[Value]) -> Value:
    def value(held: Holdings) -> int:
        for part in parts:
            if part(held):
                return 1
        return 0

    return value


def _chain(node: tree.Chain, parts: Sequence[Value]) -> Value:
    first, last = parts[0], node.parts[-1]
    if len(parts) == 2 and isinstance(last, tree.Number) and (compare := COMPARISONS.get(node.signs[0])):
        number = last.value
        return lambda held: compare(first(held), number)
    steps = [(SIGNS[sign], part) for sign, part in zip(node.signs, parts[1:], strict=True)]

    def value(held: Holdings) -> int:
        so_far = first(held)
        try:
            for work_out, part in steps:
                so_far = wrapped(work_out(so_far, part(held)))
        except ZeroDivisionError:
            raise ScriptError(node.line, "on some deals this divides by 0.") from None
        return so_far

    return value
