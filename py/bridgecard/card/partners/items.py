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
from ..words import value_words

NAME, DESCRIPTION = "name", "description"
HEADING = "The card"
_LINE = "agreement:"
_STRAYS = "unreadable agreements"
# The share of their words that two lines have in common, when one is the other reworded.
_REWORDED, _REWORDED_IN_PLACE = 0.6, 0.3


@dataclass(frozen=True, slots=True)
class Item:
    difference: Difference
    state: Callable[[ConventionCard], Hashable]
    """What any version says of it."""
    written: Callable[[ConventionCard], bool]
    """Whether a version has a player's own words for it."""
    places: tuple[str, ...]
    """The paths that hold it."""

    def is_among(self, paths: Collection[str]) -> bool:
        """Whether it is at or under any of them."""
        return any(f"{place}.".startswith(f"{path}.") for place in self.places for path in paths)


def words_of(text: str) -> list[str]:
    return re.findall(r"[\w♠♥♦♣]+", text.casefold())


def own_text(card: ConventionCard, path: str) -> str | None:
    text = card.settings.get(path)
    is_own = text is not None and is_text(path) and not is_our_text(path, text)
    return " ".join(str(text).split()) if is_own else None


def _as_written(card: ConventionCard, path: str) -> Any:
    return card.unreadable.get(path, card.settings.get(path))


def _own(card: ConventionCard, path: str) -> Hashable:
    """What a player wrote beyond the card's meaning: her words, or a value that we cannot read."""
    if path in card.unreadable:
        return own_text(card, path), json.dumps(card.unreadable[path], sort_keys=True)
    return own_text(card, path)


def _strays(card: ConventionCard) -> list[Any]:
    """The entries under Other agreements that are no agreement."""
    sound = {id(line.entry) for line in card.lines}
    return [entry for entry in card.entries if id(entry) not in sound]


def _overlap(one: str, other: str) -> float:
    ours, theirs = set(words_of(one)), set(words_of(other))
    return 2 * len(ours & theirs) / (len(ours) + len(theirs) or 1)


def _keyed(card: ConventionCard) -> dict[str, list[Agreement]]:
    found: dict[str, list[Agreement]] = {}
    for line in card.lines:
        if line.id or line.text.strip():
            found.setdefault(_LINE + (line.id or " ".join(line.text.casefold().split())), []).append(line)
    return found


def _lines(card: ConventionCard, base: ConventionCard, common: Collection[str]) -> dict[str, list[Agreement]]:
    """Other agreements by key. One of the base's, reworded, has that line's key, unless it is `common`."""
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
        if new not in common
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
        self._common = _keyed(mine).keys() & _keyed(theirs).keys()
        found = compare.differences([mine, theirs])
        self._settings = [each for each in found if each.paths and each.key != PLAYERS]
        covered = {path for each in self._settings for path in each.paths}
        # Words that the card's boxes overrule are no part of its meaning, but somebody wrote them.
        set_aside = [
            Difference(path, SECTIONS[FIELDS[path].section], FIELDS[path].label, words, (path,))
            for path in dict.fromkeys(
                [*mine.settings, *theirs.settings, *mine.unreadable, *theirs.unreadable]
            )
            if path not in covered and _own(mine, path) != _own(theirs, path)
            for words in [tuple(value_words(path, _as_written(card, path)) for card in (mine, theirs))]
        ]
        settings = map(_setting, [*map(self._with_unreadable, self._settings), *set_aside])
        every = [*settings, *self._agreements(), self._stray_entries(), *self._heading()]
        self.items = [item for item in every if item.state(mine) != item.state(theirs)]

    def _with_unreadable(self, difference: Difference) -> Difference:
        def said(card: ConventionCard, words: str) -> str:
            odd = [value_words(p, card.unreadable[p]) for p in difference.paths if p in card.unreadable]
            return f"{words} (written: {', '.join(odd)})" if odd else words

        return replace(difference, words=tuple(map(said, (self.mine, self.theirs), difference.words)))

    def _stray_entries(self) -> Item:
        def text(card: ConventionCard) -> str:
            return "; ".join(json.dumps(each, ensure_ascii=False, sort_keys=True) for each in _strays(card))

        words = tuple(text(card) or "none" for card in (self.mine, self.theirs))
        difference = Difference(_STRAYS, OTHER_AGREEMENTS, "Lines that cannot be read", words)
        return Item(difference, text, lambda card: bool(text(card)), (AGREEMENTS,))

    def _lines(self, card: ConventionCard) -> dict[str, list[Agreement]]:
        if id(card) not in self._aligned:
            self._aligned[id(card)] = card, _lines(card, self._base, self._common)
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
        return Item(difference, state, lambda card: bool(state(card)), (AGREEMENTS,))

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
            return Item(Difference(key, HEADING, label, words), state, lambda card: bool(text(card)), (key,))

        yield item(PLAYERS, "Players", lambda card: card.partner_names)
        yield item(NAME, "Card name", lambda card: card.name, heading.has_our_name)
        yield item(DESCRIPTION, "Description", lambda card: card.description, heading.has_our_description)

    def merged(self, taken: Collection[str]) -> ConventionCard:
        """Her card, with partner's side of the items that have these keys."""
        if not taken:
            return self.mine
        mine, theirs = self.mine, self.theirs
        values: dict[str, Any] = {
            path: _as_written(card, path)
            for item in self.items
            for card in [theirs if item.difference.key in taken else mine]
            for path in item.difference.paths
            if _own(mine, path) or _own(theirs, path)
        }
        if PLAYERS in taken:
            values[PLAYERS] = theirs.partner_names
        if _STRAYS in taken or any(key.startswith(_LINE) for key in taken):
            values[AGREEMENTS] = self._merged_lines(taken) or None
        picks = {each.key: int(each.key in taken) for each in self._settings}
        card = compare.merge([mine, theirs], picks).with_values(values)
        named, described = (theirs if key in taken else mine for key in (NAME, DESCRIPTION))
        card = replace(card, name=named.name, description=described.description)
        name, description = heading.after_edit(named, card)
        return replace(card, name=name, description=description)

    def _merged_lines(self, taken: Collection[str]) -> list[Any]:
        """A reworded line stays in its place."""
        new = {key: lines for key, lines in self._lines(self.theirs).items() if key in taken}
        key_of = {id(line.entry): key for key, lines in self._lines(self.mine).items() for line in lines}
        key_of |= {id(entry): _STRAYS for entry in _strays(self.mine)}
        entries: list[Any] = []
        for entry in self.mine.entries:
            key = key_of.get(id(entry), "")
            entries += [line.to_json() for line in new.pop(key, ())] if key in taken else [copied(entry)]
        entries += [line.to_json() for lines in new.values() for line in lines]
        return [*entries, *copied(_strays(self.theirs) if _STRAYS in taken else [])]


def _setting(difference: Difference) -> Item:
    def one(card: ConventionCard, path: str) -> Hashable:
        if path not in FIELDS:
            return json.dumps(card.unknown.get(path), sort_keys=True)
        return _own(card, path) or in_force(card, path)

    paths = difference.paths
    return Item(
        difference,
        lambda card: tuple(one(card, path) for path in paths),
        lambda card: any(_own(card, path) for path in paths),
        paths,
    )
