"""What a script says. A variable is one node with several parents, so a walk must not repeat itself."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from ....game import SEATS, Card, Contract, Hand, Seat, Strain, Vulnerability


class Node:
    def __init__(self, *parts: Node, seat: Seat | None = None) -> None:
        self.parts = parts
        self.depth: int = 1 + max((part.depth for part in parts), default=0)
        self.seats: frozenset[Seat] = frozenset(() if seat is None else [seat]).union(
            *(part.seats for part in parts)
        )
        """Those whose cards it looks at."""
        self.needs_solver: bool = any(part.needs_solver for part in parts)
        self.waits: bool = any(part.waits for part in parts)
        """It must not be tried out of its turn: it may divide by nothing, or it draws a random number."""


class Number(Node):
    def __init__(self, value: int) -> None:
        super().__init__()
        self.value = value


class Count(Node):
    """`name` is a key of `counts.WEIGHTS` or `counts.BY_HOLDING`."""

    def __init__(self, name: str, seat: Seat, suit: Strain | None) -> None:
        super().__init__(seat=seat)
        self.name, self.seat, self.suit = name, seat, suit


class ShapeIs(Node):
    """`shapes` has a bit for each of `cells.SHAPES`."""

    def __init__(self, seat: Seat, shapes: int) -> None:
        super().__init__(seat=seat)
        self.seat, self.shapes = seat, shapes


class HasCard(Node):
    def __init__(self, seat: Seat, card: Card) -> None:
        super().__init__(seat=seat)
        self.seat, self.card = seat, card


class Tricks(Node):
    def __init__(self, declarer: Seat, strain: Strain) -> None:
        super().__init__()
        self.declarer, self.strain = declarer, strain
        self.seats, self.needs_solver = frozenset(SEATS), True


class Score(Node):
    def __init__(self, contract: Contract, vulnerable: bool, tricks: Node) -> None:
        super().__init__(tricks)
        self.contract, self.vulnerable = contract, vulnerable


class Imps(Node):
    pass


class Draw(Node):
    """`rnd`: a number from 0 up to, but not including, its part."""

    def __init__(self, limit: Node, place: int) -> None:
        super().__init__(limit)
        self.place, self.seats, self.waits = place, frozenset(SEATS), True


class Not(Node):
    pass


class All(Node):
    pass


class Any(Node):
    pass


class Choice(Node):
    """`?:`, with its three parts."""


class Chain(Node):
    """Parts with signs of one rank between them, worked out from the left."""

    def __init__(self, parts: list[Node], signs: list[str], line: int) -> None:
        super().__init__(*parts)
        self.signs, self.line = signs, line
        divisors = (part for sign, part in zip(signs, parts[1:], strict=True) if sign in ("/", "%"))
        self.waits |= not all(isinstance(each, Number) and each.value for each in divisors)


@dataclass
class Script:
    condition: Node = field(default_factory=All)
    weights: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """The counts that it sets, from the ace down."""
    given: dict[Seat, Hand] = field(default_factory=dict)
    dealer: Seat | None = None
    vul: Vulnerability | None = None
    produce: int | None = None
    generate: int | None = None
    notes: list[tuple[int, str]] = field(default_factory=list)
    """What is ignored, or may not mean what its author thinks, each with its line."""

    def remarks(self, numbered: bool, most: int) -> list[str]:
        """The notes, for a set of at `most` so many deals, which may follow `numbered` boards."""
        said = [f"Line {line}: {note}" for line, note in self.notes]
        if numbered and (self.dealer is not None or self.vul is not None):
            said.append("The script's dealer and vulnerable are ignored, since the set follows the boards.")
        if (self.produce or 0) > most:
            said.append(f"The script would produce {self.produce} deals, but a set has at most {most}.")
        return said


def nodes_under(root: Node) -> Iterator[Node]:
    """A node comes once for each of its parents."""
    seen, waiting = set(), [root]
    while waiting:
        node = waiting.pop()
        yield node
        if node not in seen:
            seen.add(node)
            waiting += node.parts


def conjuncts(root: Node) -> list[Node]:
    """The parts that must all hold, in order, each once."""
    return _flattened(root, All)


def alternatives(root: Node) -> list[Node]:
    return _flattened(root, Any)


def _flattened(root: Node, kind: type[Node]) -> list[Node]:
    found: dict[Node, None] = {}
    waiting = [root]
    while waiting:
        if (node := waiting.pop()) not in found:
            found[node] = None
            waiting += reversed(node.parts) if isinstance(node, kind) else ()
    return [node for node in found if not isinstance(node, kind)]
