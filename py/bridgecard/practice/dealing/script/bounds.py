"""The shapes and point counts that a script's condition leaves open to each seat.

For one seat at a time, each node gets the ranges within which its value must lie, and for each range the
seat's cells in which it may. What that seat's shape and points do not settle is a wide range. So no deal
that fits is ever left out.
"""

from collections.abc import Callable, Iterator
from functools import cache, reduce
from operator import or_

from ....bidding.engine.language.cells import (
    ANY_SHAPE,
    EVERY_HAND,
    MOST_POINTS,
    ROW,
    length_ranges,
    point_range,
    shapes_by_length,
    stack,
)
from ....game import SEATS, Seat, Strain
from ...dealer import Range
from ..sharing import Asked
from . import tree
from .arithmetic import COMPARISONS, LEAST, MOST, SIGNS
from .counts import WEIGHTS
from .tree import Node, Script

Cases = dict[Range, int]
_NO, _YES, _MAYBE = (0, 0), (1, 1), (0, 1)
_ANY_NUMBER = LEAST, MOST
# Beyond so many cases, a seat's ranges are merged. That loses only speed.
_MOST_CASES = 20_000


def totals_for(script: Script, cells: dict[Seat, int]) -> Iterator[Asked]:
    """What the condition needs of each sum of partners' points or lengths that it has."""
    sums = {each for node in tree.nodes_under(script.condition) for each in _sums(script, node)}
    for side, suit in sorted(sums, key=str):
        cases = _SideBounds(script, cells, side, suit).of(script.condition)
        totals = _where_it_may_hold(cases) % (2 << (40 if suit is None else 13))
        yield side, suit, ((totals & -totals).bit_length() - 1, totals.bit_length() - 1) if totals else (1, 0)


def _where_it_may_hold(cases: Cases) -> int:
    return reduce(or_, (those for span, those in cases.items() if span != _NO), 0)


def _sums(script: Script, node: Node) -> dict[tuple[int, Strain | None], tuple[int, int]]:
    """For each side's points or suit that a chain adds up, the places of the two hands' counts."""
    if not isinstance(node, tree.Chain) or node.signs[0] not in ("+", "-"):
        return {}
    places = {
        (part.seat, part.suit): at
        for at, (sign, part) in enumerate(zip(["+", *node.signs], node.parts, strict=True))
        if sign == "+"
        and isinstance(part, tree.Count)
        and (part.name == "length" or _is_points(script, part))
    }
    return {
        (seat.side, suit): (at, places[seat.partner, suit])
        for (seat, suit), at in places.items()
        if (seat.partner, suit) in places
    }


def _is_points(script: Script, count: tree.Count) -> bool:
    weights = script.weights.get(count.name, WEIGHTS.get(count.name, ()))
    return count.suit is None and weights[:4] == WEIGHTS["hcp"] and not any(weights[4:])


def cells_for(script: Script) -> dict[Seat, int]:
    """A seat's cells are 0 if the condition can never hold. A second round uses what the first found."""
    cells = dict.fromkeys(SEATS, EVERY_HAND)
    is_joint = any(len(part.seats) > 1 for part in tree.conjuncts(script.condition))
    for seat in (sorted(script.condition.seats) or [Seat.NORTH]) * (1 + is_joint):
        cases = _Bounds(script, seat, cells).of(script.condition)
        cells[seat] &= _where_it_may_hold(cases)
        if not cells[seat]:
            break
    return cells


class _Bounds:
    def __init__(self, script: Script, seat: Seat | None, cells: dict[Seat, int]) -> None:
        self._script = script
        self._weights, self._seat = WEIGHTS | script.weights, seat
        self._points = {each: point_range(those) for each, those in cells.items()}
        self._lengths = {each: length_ranges(those) for each, those in cells.items()}
        self._known: dict[Node, Cases] = {}
        self._allowance = _MOST_CASES

    def of(self, node: Node) -> Cases:
        if node not in self._known:
            self._known[node] = self._cases(node, [self.of(part) for part in node.parts])
        return self._known[node]

    def _cases(self, node: Node, parts: list[Cases]) -> Cases:
        match node:
            case tree.Number(value=number):
                return _always((number, number))
            case tree.Count():
                return self._count(node)
            case tree.ShapeIs(seat=seat, shapes=shapes) if seat is self._seat:
                return {_YES: _at_any_points(shapes), _NO: _at_any_points(ANY_SHAPE ^ shapes)}
            case tree.ShapeIs() | tree.HasCard():
                return _always(_MAYBE)
            case tree.Tricks():
                return _always((0, 13))
            case tree.Not():
                return self._joined(parts[0], _always(_NO), _worked_out("=="))
            case tree.All():
                return reduce(lambda one, other: self._joined(one, other, _both), parts, _always(_YES))
            case tree.Any():
                return reduce(lambda one, other: self._joined(one, other, _either), parts, _always(_NO))
            case tree.Choice():
                return self._choice(*parts)
            case tree.Chain(signs=signs):
                cases = parts[0]
                for sign, part in zip(signs, parts[1:], strict=True):
                    cases = self._joined(cases, part, _worked_out(sign))
                return cases
        return _always(_ANY_NUMBER)

    def _count(self, node: tree.Count) -> Cases:
        is_mine, weights = node.seat is self._seat, self._weights.get(node.name)
        if node.name == "length" and node.suit is not None:
            return _by_length(node.suit) if is_mine else _always(self._lengths[node.seat][node.suit])
        if weights is None:
            return _always((0, 12) if node.name == "loser" else _ANY_NUMBER)
        if _is_points(self._script, node):
            return _by_points() if is_mine else _always(self._points[node.seat])
        cards = sorted([*weights, *[0] * (13 - len(weights))] * (4 if node.suit is None else 1))[::-1]
        return _always(
            (sum(each for each in cards[-13:] if each < 0), sum(each for each in cards[:13] if each > 0))
        )

    def _choice(self, test: Cases, chosen: Cases, other: Cases) -> Cases:
        truth = self._joined(test, _always(_YES), _both)
        cases: Cases = {}
        for answer, those in truth.items():
            sides = {_YES: chosen, _NO: other}.get(answer) or self._joined(chosen, other, _spanning)
            for span, within in self._joined(sides, {_YES: those}, lambda span, _: span).items():
                cases[span] = cases.get(span, 0) | within
        return cases

    def _joined(self, one: Cases, other: Cases, join: Callable[[Range, Range], Range]) -> Cases:
        if len(one) * len(other) > max(self._allowance, 1):
            return _always(join(reduce(_spanning, one), reduce(_spanning, other)))
        self._allowance -= len(one) * len(other) - 1
        cases: Cases = {}
        for first, some in one.items():
            for second, more in other.items():
                if shared := more if some is EVERY_HAND else some if more is EVERY_HAND else some & more:
                    span = join(first, second)
                    cases[span] = cases[span] | shared if span in cases else shared
        return cases


class _SideBounds(_Bounds):
    """In place of cells, there is a bit for each total that the side may have."""

    def __init__(self, script: Script, cells: dict[Seat, int], side: int, suit: Strain | None) -> None:
        super().__init__(script, None, cells)
        self._sum = side, suit

    def _cases(self, node: Node, parts: list[Cases]) -> Cases:
        if places := _sums(self._script, node).get(self._sum):
            parts[places[0]] = {(total, total): 1 << total for total in range(41)}
            parts[places[1]] = _always((0, 0))
        return super()._cases(node, parts)


def _always(span: Range) -> Cases:
    return {span: EVERY_HAND}


def _at_any_points(shapes: int) -> int:
    return stack([shapes] * (MOST_POINTS + 1))


@cache
def _by_length(suit: int) -> Cases:
    return {(held, held): _at_any_points(shapes) for held, shapes in enumerate(shapes_by_length(suit))}


@cache
def _by_points() -> Cases:
    return {(points, points): ANY_SHAPE << ROW * points for points in range(MOST_POINTS + 1)}


def _spanning(one: Range, other: Range) -> Range:
    return min(one[0], other[0]), max(one[1], other[1])


def _truth(span: Range) -> Range:
    return _NO if span == _NO else _MAYBE if span[0] <= 0 <= span[1] else _YES


def _both(one: Range, other: Range) -> Range:
    return min(_truth(one), _truth(other))


def _either(one: Range, other: Range) -> Range:
    return max(_truth(one), _truth(other))


@cache
def _worked_out(sign: str) -> Callable[[Range, Range], Range]:
    work_out = SIGNS[sign]

    def within(one: Range, other: Range) -> Range:
        is_exact = one[0] == one[1] and other[0] == other[1]
        if sign in ("==", "!=") and not is_exact and one[0] <= other[1] and other[0] <= one[1]:
            return _MAYBE
        if (sign in ("/", "%") and other[0] <= 0 <= other[1]) or (sign == "%" and not is_exact):
            return _ANY_NUMBER
        corners = [int(work_out(a, b)) for a in one for b in other]
        low, high = min(corners), max(corners)
        return (low, high) if sign in COMPARISONS or LEAST <= low <= high <= MOST else _ANY_NUMBER

    return within
