"""How rules read the card. A rule file declares each setting that it reads, so coverage cannot drift."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from bridgecard.card import CONVENTIONS, FIELDS, ConventionCard, Value
from bridgecard.card.meaning.relations import topics

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Setting(Generic[T]):
    path: str
    unset: T
    read: Callable[[Any], T | None] | None = None
    """For text: its plain meaning, or None when it has none."""
    say: Callable[[T], str] = str
    """That meaning in words, for the user to confirm."""
    unless: tuple[Setting[Any], ...] = ()
    """A note says nothing on a card that gives all of these."""

    def gives_way(self, values: Mapping[str, Value]) -> bool:
        return bool(self.unless) and all(other.path in values for other in self.unless)


SETTINGS: dict[str, list[Setting[Any]]] = {}
"""Everything that the rules read, by path."""


def _declare(setting: Setting[T], kind: str) -> Setting[T]:
    if FIELDS[setting.path].kind != kind:
        raise TypeError(f"{setting.path} is not of kind {kind}")
    SETTINGS.setdefault(setting.path, []).append(setting)
    return setting


def _default(path: str, unset: T) -> T:
    default = FIELDS[path].default
    return unset if default is None else cast(T, default)


def switch(path: str, unset: bool = False) -> Setting[bool]:
    """A yes/no field. `unset` applies when neither the card nor the field's default says."""
    return _declare(Setting(path, _default(path, unset)), "bool")


def number(path: str, unset: int = 0) -> Setting[int]:
    return _declare(Setting(path, _default(path, unset)), "int")


def option(path: str, unset: str = "") -> Setting[str]:
    return _declare(Setting(path, _default(path, unset)), "enum")


def text(
    path: str,
    read: Callable[[str], T | None],
    unset: T,
    say: Callable[[T], str] = str,
    unless: tuple[Setting[Any], ...] = (),
) -> Setting[T]:
    return _declare(Setting(path, unset, read, say, unless), "text")


def topic(id: str) -> Setting[str]:
    """The card's answer to a topic of spec/relations/, by the answer's id; "" where it gives none."""
    setting = Setting(topics()[id].key, "")
    SETTINGS.setdefault(setting.path, []).append(setting)
    return setting


class Convention:
    """A convention that rules belong to.

    It is played when one of its switches is on, or when none is set and `other_agreements` names it.
    `after` lists auctions in which the next player may start it, for dealing practice hands: every call from
    the dealer on. Those that do not fit a card are passed over.
    """

    def __init__(self, id: str, *switches: str, after: tuple[str, ...] = (), unset: bool = False) -> None:
        self.id, self.after, self.unset = id, after, unset
        self.switches = tuple(map(switch, switches))
        PLAYED_CONVENTIONS.setdefault(id, []).append(self)


PLAYED_CONVENTIONS: dict[str, list[Convention]] = {}


class Agreements:
    """A partnership's card as the rules see it: `card[SETTING]` and `card.plays(CONVENTION)`."""

    def __init__(self, card: ConventionCard, settings: Mapping[str, Value] | None = None) -> None:
        self.card = card
        self.settings = card.built_in.values if settings is None else settings
        ids = (agreement.id for agreement in card.agreements if agreement.id)
        self.named = frozenset(id for id in ids if id in self.settings or id not in CONVENTIONS)
        self._read: dict[object, Any] = {}

    def __getitem__(self, setting: Setting[T]) -> T:
        value = self.settings.get(setting.path)
        if value is not None and setting.read:
            if setting not in self._read:
                self._read[setting] = setting.read(value)
            value = self._read[setting]
        return setting.unset if value is None else cast(T, value)

    def sets(self, setting: Setting[Any]) -> bool:
        """Whether the card says anything here; unset is not the same as off."""
        return setting.path in self.settings

    def plays(self, convention: Convention) -> bool:
        said = [self[each] for each in convention.switches if self.sets(each)]
        return any(said) or (convention.id in self.named and not said) or (convention.unset and not said)

    def derived(self, work_out: Callable[[Agreements], T]) -> T:
        """Something worked out from the card alone, once."""
        if work_out not in self._read:
            self._read[work_out] = work_out(self)
        return cast(T, self._read[work_out])

    def supposing(self, work_out: Callable[[Agreements], T], found: T) -> Agreements:
        """The same card, were this what is worked out from it."""
        other = Agreements(self.card, self.settings)
        other._read[work_out] = found
        return other


def range_on(
    card: Agreements, least: Setting[int], most: Setting[int], low: int, high: int
) -> tuple[int, int]:
    """The card's range, with `low` and `high` for the ends that it leaves out."""
    bottom = card[least] if card.sets(least) else low
    if card.sets(most) and card[most] >= bottom:
        return bottom, card[most]
    return bottom, max(high, bottom + high - low)
