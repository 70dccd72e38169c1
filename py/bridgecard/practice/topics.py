"""What there is to practise on a card."""

from __future__ import annotations

from dataclasses import dataclass
from difflib import get_close_matches

from ..bidding.book import book_rules
from ..bidding.language.settings import PLAYED_CONVENTIONS, Convention
from ..bidding.own.rules import own_conventions
from ..card import CONVENTIONS, FIELDS, CardError
from ..game import Auction, Seat, Vulnerability
from ..game.errors import quoted
from .auctions import Calls, Tree


@dataclass(frozen=True)
class Topic:
    id: str
    name: str
    conventions: tuple[Convention, ...]
    """A call of any of these counts."""
    is_own: bool = False

    @property
    def ids(self) -> frozenset[str]:
        return frozenset(convention.id for convention in self.conventions)

    @property
    def hints(self) -> list[Calls]:
        after = (text for convention in self.conventions for text in convention.after)
        return [Auction.parse(text).calls for text in dict.fromkeys(after)]


def ending_with(seat: Seat, calls: Calls) -> Auction:
    """The auction in which this seat is next to call."""
    return Auction(seat.after(-len(calls)), calls)


def topics(tree: Tree) -> list[Topic]:
    """The pair's own agreements, then the conventions that the card plays, by name."""
    built_in = (_built_in(tree, id) for id in PLAYED_CONVENTIONS)
    return [*_own(tree), *sorted((each for each in built_in if is_played(tree, each)), key=_by_name)]


def topic_named(tree: Tree, name: object) -> Topic:
    """By its ID, the last part of its ID, or its name. Raises CardError."""
    own = _own(tree)
    known = {each.id: each.name for each in own}
    known |= {id: _name(id) for id in (*PLAYED_CONVENTIONS, *CONVENTIONS)}
    spellings = {
        _plain(spelling): id
        for id, called in reversed(known.items())
        for spelling in (called, id.rpartition("/")[2], id)
    }
    id = spellings.get(_plain(str(name)))
    if id is None:
        near = get_close_matches(_plain(str(name)[:200]), spellings, 1)
        hint = f"Did you mean {spellings[near[0]]}?" if near else None
        raise CardError(f"No convention is called {quoted(name)}.", hint)
    return next((each for each in own if each.id == id), None) or _built_in(tree, id)


def is_played(tree: Tree, topic: Topic) -> bool:
    """A switch turns most conventions on. For those that an option or a text turns on, the rules tell."""
    if any(map(tree.ours.plays, topic.conventions)):
        return True
    positions = (tree.at(ending_with(Seat.SOUTH, calls), Vulnerability.NONE) for calls in topic.hints)
    return any(rule.convention in topic.conventions for at in positions for rule in at.derived(book_rules))


def variants(tree: Tree, topic: Topic) -> Topic:
    """The topic with the conventions that the card plays in its place, such as Reverse Drury for Drury."""
    fields = set(CONVENTIONS[topic.id].fields if topic.id in CONVENTIONS else ())
    if not any(tree.ours.settings.get(path) for path in fields):
        return topic
    groups = {path.rpartition(".")[0] for path in fields if path.count(".") > 1}
    beside = (path for path in FIELDS if path in fields or path.rpartition(".")[0] in groups)
    ids = dict.fromkeys(id for path in beside for id in FIELDS[path].conventions)
    others = [each for id in ids for each in PLAYED_CONVENTIONS.get(id, ()) if tree.ours.plays(each)]
    return Topic(topic.id, topic.name, tuple(dict.fromkeys((*topic.conventions, *others))))


def _built_in(tree: Tree, id: str) -> Topic:
    if id in PLAYED_CONVENTIONS:
        return Topic(id, _name(id), tuple(PLAYED_CONVENTIONS[id]))
    return variants(tree, Topic(id, _name(id), ()))


def _own(tree: Tree) -> list[Topic]:
    own = (each for same_place in tree.ours.derived(own_conventions).values() for each in same_place)
    return [Topic(each.id, f"{each.definition.sequence}: {each.definition.text}", (each,), True) for each in own]


def _name(id: str) -> str:
    if id in CONVENTIONS:
        return CONVENTIONS[id].name
    words = id.rpartition("/")[2].split("-")
    return " ".join(word.upper() if word[0].isdigit() else word for word in [words[0].title(), *words[1:]])


def _by_name(topic: Topic) -> str:
    return topic.name.casefold()


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
