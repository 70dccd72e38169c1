"""Which of a card's kept versions partner started from."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..compare import resemblance
from ..model import ConventionCard
from .items import Pair

How = Literal["made", "arrived", "shared", "exported", "taken"]
# Further than this from every version, in both ways, a card was filled in separately.
_MANY_CHANGES, _ALIKE = 20, 0.8


class Gap(NamedTuple):
    """What is remembered of versions that are no longer kept."""

    names: frozenset[str]
    paths: frozenset[str]
    """Where any of them differed from the version that follows the gap."""


@dataclass(frozen=True, eq=False)
class Version:
    card: ConventionCard
    how: How
    """It left with its `names` if it was shared, and without them if it was exported."""
    names: frozenset[str] = frozenset()
    """What links call it."""
    after: frozenset[str] = frozenset()
    """The names of versions that it descends from."""
    converted: ConventionCard | None = None
    """What is left of it in another program's format, if it travelled in one."""
    gap: Gap | None = None
    """The one just before it."""
    may_be_guessed: bool = True

    @property
    def received(self) -> ConventionCard:
        return self.converted or self.card


class Descent(NamedTuple):
    generations: Sequence[Sequence[Version]] = ()
    """What partner started from, and before it, where links crossed, what those started from."""
    earlier: Sequence[Version] = ()
    """What partner may have had instead."""
    is_sure: bool = False
    is_complete: bool = True
    """Whether the versions go back to the card's start. If not, partner's may be older than all of them."""
    forgotten: frozenset[str] = frozenset()
    """The paths at which partner may hold a value of hers that no kept version has."""


def descent(
    card: ConventionCard, after: Collection[str], versions: Sequence[Version], name: str | None = None
) -> Descent:
    """The card's link gives its `name`, and those that it comes `after`. The oldest version is first."""
    if after and any(name in each.names | each.after for each in versions):
        # It has been overtaken by a later one, so there is nothing new in it.
        return Descent([[Version(card, "taken")]], is_sure=True)
    ancestors = _ancestors(after, versions)
    lost = _dropped({*after, name} if name else after, ancestors, versions)
    if ancestors and not lost:
        return Descent(_generations(ancestors), is_sure=True)
    # A link that names its ancestors would have named one that was shared.
    may_be_shared = lost or not after
    likely = [each for each in versions if each.may_be_guessed and (may_be_shared or each.how != "shared")]
    guess = _guessed(card, likely)
    # Partner is past whatever came before the last two versions that she has had from them.
    taken = [place for place, each in enumerate(versions) if each.how == "taken"]
    recent = versions[taken[-2] + 1 :] if len(taken) > 1 and not lost else versions
    return guess._replace(
        earlier=[*guess.earlier, *(each for each in recent if each.gap)],
        is_complete=any(each.how in ("made", "arrived") for each in versions[:1]),
        forgotten=frozenset(path for each in recent if each.gap for path in each.gap.paths),
    )


def _dropped(names: Collection[str], ancestors: Sequence[Version], versions: Sequence[Version]) -> bool:
    """Whether one of the names is of a version that is no longer kept, and that no ancestor has overtaken."""
    own = [place for place, each in enumerate(versions) if each in ancestors and each.how != "taken"]
    since = versions[max(own, default=-1) + 1 :]
    dropped = {name for each in since if each.gap for name in each.gap.names if name in names}
    return bool(dropped.difference(*(each.names | each.after for each in ancestors)))


def _ancestors(names: Collection[str], versions: Sequence[Version]) -> list[Version]:
    known = set(names)
    while more := {name for each in versions if each.names & known for name in each.after} - known:
        known |= more
    return [each for each in versions if each.names & known]


def _generations(versions: list[Version]) -> list[list[Version]]:
    named = {each: _ancestors(each.after, versions) for each in versions}
    # Two versions with the same content share a name, and only their age says which came first.
    before = {
        each: [old for old in named[each] if old in versions[:place] or each not in named[old]]
        for place, each in enumerate(versions)
    }
    found = []
    while versions:
        latest = [each for each in versions if not any(each in before[other] for other in versions)]
        found.append(latest)
        shared = [each for each in versions if all(each in before[other] for other in latest)]
        versions = shared if len(latest) > 1 else []
    return found


def _guessed(card: ConventionCard, versions: Sequence[Version]) -> Descent:
    """The nearest, and the latest on a tie; with it, any that is as likely."""
    if not versions:
        return Descent()
    distance = {each: len(Pair(each.received, card, each.received).items) for each in versions}
    base = min(reversed(versions), key=distance.__getitem__)
    if distance[base] > _MANY_CHANGES and resemblance(base.received, card) < _ALIKE:
        return Descent()
    place = versions.index(base)
    earlier, later = [each for each in versions[:place] if each.how != "made"], versions[place + 1 :]
    # Partner has certainly had a version of their own; one of hers may not have reached them.
    rivals = [each for each in later if each.how == "taken"][-1:]
    if base.how == "made":
        rivals += [min(reversed(later), key=distance.__getitem__)] if later else []
    elif base.how != "taken":
        rivals += [each for each in earlier if distance[each] == distance[base]]
    return Descent([[base, *rivals]], earlier)
