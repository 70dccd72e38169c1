"""Turns a script into a plan for dealing."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import islice
from random import Random

from ....game import BridgeError, Seat, Vulnerability
from ....play import Solving
from ...markings import Markings
from ..fair import Check, Dealer, FairDealer, Holdings, Mixture, with_card
from ..search import Plan
from ..sharing import shared_out
from . import tree
from .bounds import cells_for, totals_for
from .tree import Node, Script
from .values import Values

_USUAL_COUNT = 40
_NODES_AN_ATTEMPT = 100
_MOST_ALTERNATIVES = 8
# So many deals in so many attempts are quick enough.
_QUICK, _TRIAL = 3, 1500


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
    def _dealer(self) -> Dealer:
        """ "North opens and South answers, or the other way round" must be split to say much."""
        whole = self._dealer_for(self._early)
        choices = [part for part in self._early if isinstance(part, tree.Any) and len(part.seats) > 1]
        choices = [each for each in choices if len(tree.alternatives(each)) <= _MOST_ALTERNATIVES]
        if not choices or sum(1 for _ in islice(whole.deals(Random(0), _TRIAL), _QUICK)) == _QUICK:
            return whole
        choice = max(choices, key=_size)
        rest, options = [part for part in self._early if part is not choice], tree.alternatives(choice)
        dealers = []
        for at, option in enumerate(options):
            with suppress(BridgeError):  # No deal meets this one.
                dealers.append(self._dealer_for([*rest, *tree.conjuncts(option)], options[:at]))
        return Mixture(dealers) if 0 < sum(each.size for each in dealers) < whole.size else whole

    def _dealer_for(self, parts: list[Node], denied: Sequence[Node] = ()) -> FairDealer:
        script = replace(self.script, condition=tree.All(*parts, self._late))
        cells = cells_for(script)
        asked = list(totals_for(script, cells)) if all(cells.values()) else []
        if not all(cells.values()) or any(low > high for *_, (low, high) in asked):
            raise BridgeError("No deal meets the script's condition: its parts contradict each other.")
        groups: dict[frozenset[Seat], list[Node]] = {}
        for part in (*parts, *map(tree.Not, denied)):
            groups.setdefault(part.seats, []).append(part)
        checks = [self._check(tree.All(*those), seats) for seats, those in groups.items()]
        if self._late.parts and not self.needs_solver:
            checks.append(self._check(self._late, None))
        # A card that the condition insists on may as well be dealt first.
        given = self.script.given
        for part in parts:
            if isinstance(part, tree.HasCard):
                given = with_card(given, part.seat, part.card)
        cells, totals = shared_out(cells, asked)
        return FairDealer(cells, given, checks, totals)

    def _check(self, node: Node, seats: frozenset[Seat] | None) -> Check:
        return Check(self._values.of(node), seats, _size(node) // _NODES_AN_ATTEMPT)

    def _double_dummy(self, holdings: Holdings) -> Solving[bool]:
        return bool((yield from self._values.solving(self._late, holdings)))


def _size(node: Node) -> int:
    return sum(1 for _ in tree.nodes_under(node))
