"""Taking partner's changes into her card: a merge three ways, from the version that partner started from."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from typing import Any, Literal, NamedTuple

from ..check import check
from ..compare import Difference, in_force
from ..diagnostics import CardError
from ..fields import FIELDS
from ..meaning.relations import FACT_KEYS, topics
from ..model import ConventionCard
from ..tree import PASSTHROUGH
from ..verdicts import VERDICTS, verdicts
from .descent import Descent, Version
from .items import Item, Pair

By = Literal["mine", "theirs", "both", "unknown"]
ASKED = ("both", "unknown")
# Each trial is a whole merge, so only this many questions are tried in every combination.
_MOST_TRIED = 3


class Change(NamedTuple):
    difference: Difference
    by: By
    """Who made it. She is asked when both did, or when that cannot be told."""
    pick: int
    """0 to keep hers, 1 to take partner's."""
    parts: tuple[str, ...]


class Update:
    """`theirs` is partner's card, and `arrived` is that card before any edits that she has made on it."""

    def __init__(
        self,
        mine: ConventionCard,
        theirs: ConventionCard,
        descent: Descent,
        arrived: ConventionCard | None = None,
    ) -> None:
        self._mine, self._theirs, self._arrived, self._descent = mine, theirs, arrived or theirs, descent
        self._base = descent.generations[0][0] if descent.generations else None
        self._pair = Pair(mine, theirs, self._base.card if self._base else mine)

    @property
    def cards(self) -> tuple[ConventionCard, ConventionCard]:
        return self._mine, self._theirs

    def base(self, key: str) -> ConventionCard | None:
        """The version from which both started on this difference, if that is known."""
        item = next(item for item in self._pair.items if item.difference.key == key)
        bases = {item.state(each.card): each.card for each in self._bases(item)}
        return bases.popitem()[1] if len(bases) == 1 else None

    def tally(self) -> tuple[int, int]:
        """How many changes partner made, and how many more differences may be partner's or hers."""
        by = [self._by(item) for item in self._pair.items]
        since = Pair(self._base.received, self._theirs, self._base.card).items if self._base else []
        made_by_both = [
            item
            for item in since
            if item.state(self._mine) == item.state(self._theirs)
            and all(item.state(base.received) != item.state(self._theirs) for base in self._bases(item))
        ]
        return by.count("theirs") + by.count("both") + len(made_by_both), by.count("unknown")

    def changes(self) -> list[Change]:
        """Every difference between the two cards, in the card's order."""
        found = {item.difference.key: self._change(item) for item in self._pair.items}
        for group in _related(list(found.values())):
            if not self._can_be_mixed(group):
                first, *others = knot = self._knot(group)
                found[first.difference.key] = _as_one(knot)
                for change in others:
                    del found[change.difference.key]
        return list(found.values())

    def _knot(self, group: list[Change]) -> list[Change]:
        """The changes that must be one question, without those that can stand whatever her answer."""
        knot = group
        for strand in _related(group, closely=True):
            rest = [other for other in knot if other not in strand]
            loose = [other for other in group if other not in rest]
            if len(rest) > 1 and self._can_be_mixed([_as_one(rest), *loose]):
                knot = rest
        return knot

    def card(self, picks: Mapping[str, int] | None = None) -> ConventionCard:
        """Her card brought up to date. `picks` overrules a change's own pick, by its key."""
        taken: set[str] = set()
        for change in self.changes():
            pick = (picks or {}).get(change.difference.key, change.pick)
            if type(pick) is not int or pick not in (0, 1):
                raise CardError(f"The pick for {change.difference.label} should be 0 or 1.")
            taken.update(change.parts if pick else ())
        merged = self._pair.merged(taken)
        return merged.with_values(dict(self._unlisted(merged)))

    def _change(self, item: Item) -> Change:
        by, key = self._by(item), item.difference.key
        # With no version to go by, what fills a blank on her card is suggested.
        fills_a_blank = not self._base and self._is_blank(item)
        return Change(item.difference, by, int(by == "theirs" or fills_a_blank), (key,))

    def _is_blank(self, item: Item) -> bool:
        mine = self._mine
        is_set = any(path in mine.settings for path in item.difference.paths)
        return not is_set and item.state(mine) == item.state(ConventionCard())

    def _bases(self, item: Item) -> Sequence[Version]:
        """Of versions that crossed in the post, the one that changed the item speaks for it."""
        bases: Sequence[Version] = ()
        for generation in reversed(self._descent.generations):
            before = {item.state(base.card) for base in bases}
            changed = [base for base in generation if {item.state(base.card)} != before]
            bases = changed or generation
        return bases

    def _by(self, item: Item) -> By:
        mine, theirs = item.state(self._mine), item.state(self._theirs)
        edited_here = theirs != item.state(self._arrived)

        def since(base: Version) -> By:
            if theirs == item.state(base.received) and not edited_here:
                return "mine"
            return "theirs" if mine == item.state(base.card) else "both"

        bases = self._bases(item)
        found = set(map(since, bases))
        if found == {"theirs"} and not self._descent.is_sure and not edited_here:
            # Partner may have changed it back, or may never have seen it.
            is_as_before = "mine" in map(since, self._descent.earlier)
            never_left = all(base.how in ("made", "arrived") for base in bases)
            loses_words = item.written(self._mine) and not item.written(self._theirs)
            if (
                is_as_before
                or (never_left and loses_words)
                or not (self._descent.is_complete or self._is_blank(item))
                or item.is_among(self._descent.forgotten)
            ):
                return "unknown"
        if found == {"theirs", "both"}:
            return "both"
        return found.pop() if len(found) == 1 else "unknown"

    def _can_be_mixed(self, group: Sequence[Change]) -> bool:
        """Whether the card would say just what was picked, with no contradiction, whatever she answers."""
        asked = [change for change in group if change.by in ASKED]
        if len(group) == 1 or (not asked and len({change.by for change in group}) == 1):
            return True
        settled = [change for change in group if change.by == "theirs"]
        if len(asked) > _MOST_TRIED:
            answers = [[each] for each in asked] + [[o for o in asked if o is not each] for each in asked]
        else:
            answers = [
                [change for change, pick in zip(asked, picks, strict=True) if pick]
                for picks in product((0, 1), repeat=len(asked))
            ]
        mixes = ([*settled, *answer] for answer in answers)
        return all(self._holds(mix, group) for mix in mixes if 0 < len(mix) < len(group))

    def _holds(self, taken: Sequence[Change], group: Sequence[Change]) -> bool:
        mine, theirs = self._mine, self._theirs
        merged = self._pair.merged({key for change in taken for key in change.parts})
        from_them = {path for change in taken for path in change.difference.paths}
        paths = {path for change in group for path in change.difference.paths if path in FIELDS}
        paths |= {path for path in mine.settings if in_force(mine, path) == in_force(theirs, path)}
        if any(
            in_force(merged, path) != in_force(theirs if path in from_them else mine, path) for path in paths
        ):
            return False
        faults = _faults(merged)
        return not faults or faults <= _faults(mine) | _faults(theirs)

    def _unlisted(self, merged: ConventionCard) -> Iterator[tuple[str, Any]]:
        """Partner's verdicts on our readings, and BBA's switches that have no field."""
        if not self._base:
            return
        base, ours = self._base, verdicts(merged.metadata)
        judged = [
            entry
            for entry in verdicts(self._theirs.metadata)
            if entry not in verdicts(base.card.metadata)
            and isinstance(entry.get("path"), str)
            and merged.settings.get(entry["path"]) == entry.get("text")
        ]
        sent_verdicts = verdicts(base.card.metadata) if self._descent.is_complete else []
        hers = [entry.get("path") for entry in ours if entry not in sent_verdicts]
        if judged := [entry for entry in judged if entry["path"] not in hers]:
            paths = [entry["path"] for entry in judged]
            yield VERDICTS, [entry for entry in ours if entry.get("path") not in paths] + judged
        kept, sent, theirs = (_switches(card) for card in (merged, base.received, self._theirs))
        switched = {name: value for name, value in theirs.items() if sent.get(name) != value}
        if not self._descent.is_complete:
            # She cannot be asked about these, so hers stand.
            switched = {name: value for name, value in switched.items() if name not in kept}
        if switched:
            yield PASSTHROUGH, kept | switched


def _switches(card: ConventionCard) -> dict[str, Any]:
    switches = card.data.get(PASSTHROUGH)
    return switches if isinstance(switches, dict) else {}


def _faults(card: ConventionCard) -> set[str | None]:
    return {found.message for found in check(card) if found.severity != "info"}


@cache
def _topics_at(closely: bool) -> Mapping[str, set[str]]:
    found: dict[str, set[str]] = {}
    for topic in topics().values():
        answers = topic.answers.values()
        facts = (fact.path for answer in answers for key in FACT_KEYS for fact in getattr(answer, key))
        others = (path for answer in answers for path in (answer.box, *answer.goes_with))
        # A topic may arise only with another's answer, as the rebids do with a weak two.
        about = {topic.key, *(path for path in topic.paths if path.startswith("@") and not closely)}
        for path in filter(None, (*topic.paths, topic.own, *facts, *others)):
            found.setdefault(path, set()).update(about)
    return found


def _related(changes: Sequence[Change], closely: bool = False) -> list[list[Change]]:
    """In groups, each of changes that bear on one another: `closely`, if they are about one topic."""
    groups: list[tuple[set[str], list[int]]] = []
    for place, change in enumerate(changes):
        about = {id for path in change.difference.paths for id in _topics_at(closely).get(path, ())}
        joined = [group for group in groups if group[0] & about]
        groups = [group for group in groups if not group[0] & about]
        places = [other for _, others in joined for other in others]
        groups.append((about.union(*(ids for ids, _ in joined)), sorted([*places, place])))
    return [[changes[place] for place in places] for _, places in groups]


def _as_one(group: Sequence[Change]) -> Change:
    """One question, since half of hers and half of partner's would be nobody's."""
    parts = [change.difference for change in group]
    words = tuple("; ".join(f"{part.label}: {part.words[side]}" for part in parts) for side in (0, 1))
    paths = tuple(path for part in parts for path in part.paths)
    whole = Difference(
        parts[0].key, parts[0].section, f"{parts[0].label}, and what goes with it", words, paths
    )
    by: By = "unknown" if any(change.by == "unknown" for change in group) else "both"
    return Change(whole, by, min(change.pick for change in group), tuple(part.key for part in parts))
