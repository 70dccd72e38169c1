"""All that two versions of a card can differ in, their words included, and making one card of them."""

import json
import re
from collections.abc import Callable, Collection, Hashable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from .. import compare, heading
from ..choosing import is_our_text
from ..compare import OTHER_AGREEMENTS, PLAYERS, Difference, in_force
from ..conventions import CONVENTIONS
from ..fields import FIELDS, SECTIONS
from ..meaning.relations import is_text
from ..model import AGREEMENTS, Agreement, ConventionCard
from ..tree import copied

NAME, DESCRIPTION = "name", "description"
HEADING = "The card"
_LINE = "agreement:"
# The share of their words that two lines have in common, when one is the other reworded.
_REWORDED, _REWORDED_IN_PLACE = 0.6, 0.3


@dataclass(frozen=True, slots=True)
class Item:
    difference: Difference
    state: Callable[[ConventionCard], Hashable]
    """What any version says of it."""
    written: Callable[[ConventionCard], bool]
    """Whether a version has a player's own words for it."""


def words_of(text: str) -> list[str]:
    return re.findall(r"[\w♠♥♦♣]+", text.casefold())


def own_text(card: ConventionCard, path: str) -> str | None:
    text = card.settings.get(path)
    is_own = text is not None and is_text(path) and not is_our_text(path, text)
    return " ".join(str(text).split()) if is_own else None


def _overlap(one: str, other: str) -> float:
    ours, theirs = set(words_of(one)), set(words_of(other))
    return 2 * len(ours & theirs) / (len(ours) + len(theirs) or 1)


def _keyed(card: ConventionCard) -> dict[str, list[Agreement]]:
    found: dict[str, list[Agreement]] = {}
    for line in card.agreements:
        if line.id or line.text.strip():
            found.setdefault(_LINE + (line.id or " ".join(line.text.casefold().split())), []).append(line)
    return found


def _lines(card: ConventionCard, base: ConventionCard) -> dict[str, list[Agreement]]:
    """Other agreements by key. A line that is one of the base's, reworded, has that line's key."""
    now, before = _keyed(card), _keyed(base)

    def changed(lines: dict[str, list[Agreement]], others: Collection[str]) -> Iterator[tuple[str, str, str]]:
        follows = ""
        for key, (line, *_) in lines.items():
            if key in others:
                follows = key
            elif not line.id:
                yield key, line.text, follows

    pairs = [
        (share, new, old)
        for new, text, place in changed(now, before)
        for old, old_text, old_place in changed(before, now)
        if (share := _overlap(text, old_text)) >= (_REWORDED_IN_PLACE if place == old_place else _REWORDED)
    ]
    was: dict[str, str] = {}
    for _, new, old in sorted(pairs, key=lambda pair: -pair[0]):
        if new not in was and old not in was.values():
            was[new] = old
    return {was.get(key, key): lines for key, lines in now.items()}


class Pair:
    """Her card and partner's. Lines under Other agreements are matched by their wording in `base`."""

    def __init__(self, mine: ConventionCard, theirs: ConventionCard, base: ConventionCard) -> None:
        self.mine, self.theirs, self._base = mine, theirs, base
        self._aligned: dict[int, tuple[ConventionCard, dict[str, list[Agreement]]]] = {}
        found = compare.differences([mine, theirs])
        self._settings = [each for each in found if each.paths and each.key != PLAYERS]
        covered = {path for each in self._settings for path in each.paths}
        # Words that the card's boxes overrule are no part of its meaning, but somebody wrote them.
        set_aside = [
            Difference(path, SECTIONS[FIELDS[path].section], FIELDS[path].label, words, (path,))
            for path in dict.fromkeys([*mine.settings, *theirs.settings])
            if path not in covered and own_text(mine, path) != own_text(theirs, path)
            for words in [tuple(str(card.settings.get(path, "not set")) for card in (mine, theirs))]
        ]
        every = [*map(_setting, [*self._settings, *set_aside]), *self._agreements(), *self._heading()]
        self.items = [item for item in every if item.state(mine) != item.state(theirs)]

    def _lines(self, card: ConventionCard) -> dict[str, list[Agreement]]:
        if id(card) not in self._aligned:
            self._aligned[id(card)] = card, _lines(card, self._base)
        return self._aligned[id(card)][1]

    def _agreements(self) -> Iterator[Item]:
        return map(self._agreement, {**self._lines(self.mine), **self._lines(self.theirs)})

    def _agreement(self, key: str) -> Item:
        def state(card: ConventionCard) -> Hashable:
            lines = self._lines(card).get(key, ())
            return frozenset(
                (" ".join(line.text.split()), json.dumps(line.entry.get("rule"), sort_keys=True))
                for line in lines
            )

        sides = [self._lines(card).get(key, []) for card in (self.mine, self.theirs)]
        first = (sides[0] or sides[1])[0]
        known = CONVENTIONS.get(first.id or "")
        label = known.name if known else first.text if not all(sides) else "The wording"
        texts = ["; ".join(dict.fromkeys(line.text.strip() or label for line in side)) for side in sides]
        words = tuple("yes" if text == label else text or "no" for text in texts)
        difference = Difference(key, OTHER_AGREEMENTS, label, words, (first.id,) if first.id else ())
        return Item(difference, state, lambda card: bool(state(card)))

    def _heading(self) -> Iterator[Item]:
        def item(
            key: str,
            label: str,
            text: Callable[[ConventionCard], str | None],
            is_ours: Callable[[ConventionCard], bool] = lambda _: False,
        ) -> Item:
            # What we wrote follows the settings by itself, so one such text is as good as another.
            def state(card: ConventionCard) -> Hashable:
                return is_ours(card) or " ".join((text(card) or "").split())

            words = tuple(text(card) or "not set" for card in (self.mine, self.theirs))
            return Item(Difference(key, HEADING, label, words), state, lambda card: bool(text(card)))

        yield item(PLAYERS, "Players", lambda card: card.partner_names)
        yield item(NAME, "Card name", lambda card: card.name, heading.has_our_name)
        yield item(DESCRIPTION, "Description", lambda card: card.description, heading.has_our_description)

    def merged(self, taken: Collection[str]) -> ConventionCard:
        """Her card, with partner's side of the items that have these keys."""
        if not taken:
            return self.mine
        mine, theirs = self.mine, self.theirs
        values: dict[str, Any] = {
            path: card.settings.get(path)
            for item in self.items
            for card in [theirs if item.difference.key in taken else mine]
            for path in item.difference.paths
            if own_text(mine, path) or own_text(theirs, path)
        }
        if PLAYERS in taken:
            values[PLAYERS] = theirs.partner_names
        if any(key.startswith(_LINE) for key in taken):
            values[AGREEMENTS] = self._merged_lines(taken) or None
        picks = {each.key: int(each.key in taken) for each in self._settings}
        card = compare.merge([mine, theirs], picks).with_values(values)
        named, described = (theirs if key in taken else mine for key in (NAME, DESCRIPTION))
        card = replace(card, name=named.name, description=described.description)
        name, description = heading.after_edit(named, card)
        return replace(card, name=name, description=description)

    def _merged_lines(self, taken: Collection[str]) -> list[Any]:
        """A reworded line stays in its place, and so does an entry that is no agreement."""
        new = {key: lines for key, lines in self._lines(self.theirs).items() if key in taken}
        key_of = {id(line.entry): key for key, lines in self._lines(self.mine).items() for line in lines}
        old = self.mine.data.get(AGREEMENTS) or []
        entries: list[Any] = []
        for entry in old if isinstance(old, list) else [old]:
            key = key_of.get(id(entry), "")
            entries += [line.to_json() for line in new.pop(key, ())] if key in taken else [copied(entry)]
        return entries + [line.to_json() for lines in new.values() for line in lines]


def _setting(difference: Difference) -> Item:
    def one(card: ConventionCard, path: str) -> Hashable:
        if path not in FIELDS:
            return json.dumps(card.unknown.get(path), sort_keys=True)
        return own_text(card, path) or in_force(card, path)

    paths = difference.paths
    return Item(
        difference,
        lambda card: tuple(one(card, path) for path in paths),
        lambda card: any(own_text(card, path) for path in paths),
    )
