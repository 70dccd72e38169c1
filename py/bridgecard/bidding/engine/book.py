"""The rules for a position: which chapters speak, and who owns each call."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import TYPE_CHECKING

from bridgecard.game import PASS, Call

from .inference.position import Position
from .language.conditions import ANYTHING
from .language.holding import Holding
from .language.offer import Offer
from .language.rule import Chapter, Rule, Rules
from .language.settings import Convention

if TYPE_CHECKING:
    from .choosing import Choice

Layers = tuple[tuple[Chapter, ...], ...]


@dataclass(frozen=True, eq=False)
class Book:
    """All that the engine is told about bridge, in the order that it is tried."""

    own: Callable[[Position, Sequence[Rule]], Sequence[Rule]]
    """The pair's own agreements, given the built-in rules. They take their calls from those."""
    layers: Layers
    """A call that one layer names is closed to the later ones.

    The rules that are left are tried by priority, then by layer, then by chapter, then as written.
    """
    is_off_the_book: Callable[[Position], bool]
    layers_off_the_book: Layers
    """After a call that the pair has redefined, which most chapters would take for the one they know."""
    afterthought: Callable[[Position, list[Rule]], Rules]
    """Sees the layers' rules, and may add to a call that they name."""
    natural: Callable[[Position], tuple[Offer, ...]]
    """The calls open to a hand that no rule fits, with their meanings."""
    may_borrow: Callable[[Position, Call], bool]
    """Whether a call that a rule names may be among them."""
    judge: Callable[[Position, Holding, Sequence[Offer], bool], Choice]
    """Chooses among those that admit the hand. The flag lets it deal hands to settle a close call."""
    withheld: Callable[[Position], Collection[Call]] = lambda at: ()
    """Calls that the pair has described but left to judgement. The built-in rules lose them too."""


def answers(at: Position) -> Rules:
    """The chapter that partner's last rule gave as `then` or `contested`."""
    return at.question(at) if at.question else ()


def under_the_captain(chapter: Chapter) -> Chapter:
    """The same chapter, but no robot makes one of its calls to overrule partner."""

    @wraps(chapter)
    def restrained(at: Position) -> Rules:
        for rule in chapter(at):
            leave = at.captaincy.leave(rule)
            yield rule if leave is ANYTHING else rule.only_with(leave)

    return restrained


def book_rules(at: Position) -> tuple[Rule, ...]:
    """The agreed calls, in the order they are tried."""
    built_in = at.derived(built_in_rules)
    own = at.book.own(at, built_in)
    defined = {*(rule.call for rule in own), *at.book.withheld(at)}
    return (*own, *(rule for rule in built_in if rule.call not in defined))


def layers_at(at: Position) -> Layers:
    return at.book.layers_off_the_book if at.book.is_off_the_book(at) else at.book.layers


def built_in_rules(at: Position) -> list[Rule]:
    rules: list[Rule] = []
    for chapters in layers_at(at):
        open_calls = at.legal - {rule.call for rule in rules} - ({PASS} if at.forced else set())
        rules += _unclaimed([rule for chapter in chapters for rule in chapter(at) if rule.call in open_calls])
    rules += list(at.book.afterthought(at, rules))
    return sorted(rules, key=lambda rule: rule.priority)


def _unclaimed(rules: list[Rule]) -> Iterator[Rule]:
    """A convention takes its call from the natural meaning, and from any convention that comes later."""
    owners: dict[Call, Convention] = {}
    for rule in rules:
        if rule.convention:
            owners.setdefault(rule.call, rule.convention)
    return (rule for rule in rules if owners.get(rule.call) is rule.convention)
