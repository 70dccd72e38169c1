"""Turns a script into a plan for dealing."""

from functools import cached_property

from ....game import BridgeError, Hand, Seat, Vulnerability
from ....play import Solving
from ...markings import Markings
from ..fair import Check, FairDealer, Holdings, with_card
from ..search import Plan
from . import tree
from .bounds import cells_for
from .tree import Node, Script
from .values import Values

_USUAL_COUNT = 40
_NODES_AN_ATTEMPT = 100


class ScriptRecipe:
    def __init__(self, script: Script) -> None:
        self.script, self.needs_solver = script, script.condition.needs_solver
        self.markings = Markings(script.dealer or Seat.NORTH, script.vul or Vulnerability.NONE)
        self._values = Values(script)
        parts = tree.conjuncts(script.condition)
        self._early = [part for part in parts if not (part.waits or part.needs_solver)]
        # These keep their order, since one may guard the next against dividing by nothing.
        self._late = tree.All(*(part for part in parts if part.waits or part.needs_solver))

    @property
    def count(self) -> int:
        """How many deals the script asks for."""
        produce = self.script.produce or _USUAL_COUNT
        return min(produce, self.script.generate or produce)

    def plan(self, place: int, marked: Markings | None) -> Plan:
        return Plan(self._dealer, marked or self.markings, self._double_dummy if self.needs_solver else None)

    @cached_property
    def _dealer(self) -> FairDealer:
        cells = cells_for(self.script)
        if not all(cells.values()):
            raise BridgeError("No deal meets the script's condition: its parts contradict each other.")
        groups: dict[frozenset[Seat], list[Node]] = {}
        for part in self._early:
            groups.setdefault(part.seats, []).append(part)
        checks = [self._check(tree.All(*parts), seats) for seats, parts in groups.items()]
        if self._late.parts and not self.needs_solver:
            checks.append(self._check(self._late, None))
        return FairDealer(cells, self._given(), checks)

    def _check(self, node: Node, seats: frozenset[Seat] | None) -> Check:
        """Without `seats` it comes last of all."""
        cost = sum(1 for _ in tree.nodes_under(node)) // _NODES_AN_ATTEMPT
        return Check(self._values.of(node), seats, cost)

    def _given(self) -> dict[Seat, Hand]:
        """A card that the condition insists on may as well be dealt first."""
        given = dict(self.script.given)
        for part in self._early:
            if isinstance(part, tree.HasCard):
                given = with_card(given, part.seat, part.card)
        return given

    def _double_dummy(self, holdings: Holdings) -> Solving[bool]:
        return bool((yield from self._values.solving(self._late, holdings)))
