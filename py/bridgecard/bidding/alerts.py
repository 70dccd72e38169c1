"""Which calls are alerted or announced, by each body's table in spec/bidding/alerts/.

A robot alerts its own call as it makes it, as players do online, so there are no delayed alerts.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from bridgecard.card import CardError, ConventionCard, spec
from bridgecard.card.home import USUAL_ALERTS

from .alert_terms import Made, term
from .engine.inference.picture import Picture
from .engine.inference.player import Step
from .engine.inference.position import Position

REGULATORS = ("acbl", "ebu", "abf", "wbf")
Disclosure = tuple[bool, str | None]
"""Whether the call is alerted, and the words of its announcement if it has one."""


class Row(NamedTuple):
    when: tuple[Callable[[Made], object], ...]
    alert: bool
    announce: str | None


def regulator_of(card: ConventionCard, chosen: object = None) -> str:
    """The one asked for, or else the one in the card's `metadata.alert_rules`, or else the usual one."""
    if chosen is None:
        on_card = str(card.metadata.get("alert_rules")).lower()
        return on_card if on_card in REGULATORS else USUAL_ALERTS.get()
    if str(chosen).lower() not in REGULATORS:
        raise CardError(f'Alerts follow "acbl", "ebu", "abf" or "wbf", not "{chosen!s:.40}".')
    return str(chosen).lower()


@cache
def table(regulator: str) -> tuple[Row, ...]:
    return tuple(
        Row(tuple(map(term, row["when"].split(", "))), row.get("alert", False), row.get("announce"))
        for row in spec.load(f"bidding/alerts/{regulator}")["rows"]
    )


def disclosure(at: Position, step: Step, picture: Picture, regulator: str) -> Disclosure:
    """A pair's own agreement may say whether it is alerted. Unless it is, it is announced as usual."""
    if step.rule.alert:
        return True, None
    made = Made(at, step, picture)
    row = next((row for row in table(regulator) if all(holds(made) for holds in row.when)), None)
    if row is None:
        return False, None
    return row.alert and step.rule.alert is None, row.announce and row.announce.format(made=made)
