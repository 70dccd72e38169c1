"""What there is to practise on a card."""

from __future__ import annotations

from dataclasses import dataclass
from difflib import get_close_matches

from ..bidding.engine.book import book_rules
from ..bidding.engine.language.parts import with_parts
from ..bidding.engine.language.rule import Rule
from ..bidding.engine.language.settings import PLAYED_CONVENTIONS, Convention
from ..bidding.own.rules import own_conventions
from ..card import CONVENTIONS, CardError
from ..game import Auction, Call, Seat, Vulnerability
from ..game.errors import quoted
from .auctions import Calls, Tree

_VARIANTS = {
    "jacoby_2nt_splinters": ("jacoby_2nt", "modified_jacoby_2nt", "splinters"),
    "jacoby_2nt": ("modified_jacoby_2nt",),
    "bergen_raises": ("reverse_bergen_raises",),
    "new_minor_forcing": ("two_way_nmf", "xyz"),
    "two_way_nmf": ("xyz",),
    "drury": ("reverse_drury", "two_way_drury"),
    "reverse_drury": ("two_way_drury",),
    "blackwood": ("roman_keycard", "control-answers-to-4nt"),
    "multi_landy": ("landy",),
    "defense_vs_1nt": (
        *("cappelletti", "modified_cappelletti", "dont", "meckwell"),
        *("landy", "multi_landy", "suction"),
    ),
}


@dataclass(frozen=True)
class Topic:
    id: str
    name: str
    conventions: tuple[Convention, ...]
    """A call of any of these counts."""
    is_own: bool = False
    without: Tree | None = None
    """For a treatment that has no calls of its own, but changes others: the same card without it."""

    def calls(self, tree: Tree, auction: Auction, vul: Vulnerability) -> list[Call]:
        """The calls that would bring it up now."""
        at = tree.at(auction, vul)
        rules = at.derived(book_rules)
        if self.without:
            usual = set(map(_essence, self.without.at(auction, vul).derived(book_rules)))
            return list(dict.fromkeys(rule.call for rule in rules if _essence(rule) not in usual))
        if any(step.convention in self.conventions for step in at.our_steps):
            return []
        return list(dict.fromkeys(rule.call for rule in rules if rule.convention in self.conventions))

    @property
    def ids(self) -> frozenset[str]:
        return frozenset(convention.id for convention in self.conventions)

    @property
    def hints(self) -> list[Calls]:
        after = (text for convention in self.conventions for text in convention.after)
        return [Auction.parse(text).calls for text in dict.fromkeys(after)]


def _essence(rule: Rule) -> tuple[object, ...]:
    return rule.call, rule.purpose, rule.force, rule.convention, rule.shows.words()


def ending_with(seat: Seat, calls: Calls) -> Auction:
    """The auction in which this seat is next to call."""
    return Auction(seat.after(-len(calls)), calls)


def topics(tree: Tree) -> list[Topic]:
    """The pair's own agreements, then the conventions that the card plays, by name."""
    built_in = (_built_in(id) for id in PLAYED_CONVENTIONS)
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
    return next((each for each in own if each.id == id), None) or _built_in(id)


def is_played(tree: Tree, topic: Topic) -> bool:
    """A switch turns most conventions on. Where an option, a text or the system decides, the rules tell."""
    card = tree.ours
    if any(card.plays(each) and (topic.is_own or not each.unset) for each in topic.conventions):
        return True
    positions = (tree.at(ending_with(Seat.SOUTH, calls), Vulnerability.NONE) for calls in topic.hints)
    return any(rule.convention in topic.conventions for at in positions for rule in at.derived(book_rules))


def with_variants(tree: Tree, topic: Topic) -> Topic:
    """The topic with the forms of it that the card plays, such as Reverse Drury for Drury."""
    forms = _VARIANTS.get(topic.id.rpartition("/")[2], ())
    ids = [id for id in PLAYED_CONVENTIONS if id.rpartition("/")[2] in forms]
    played = [each for id in ids if is_played(tree, _built_in(id)) for each in with_parts(id)]
    return Topic(topic.id, topic.name, (*topic.conventions, *played))


def _built_in(id: str) -> Topic:
    return Topic(id, _name(id), with_parts(id))


def _own(tree: Tree) -> list[Topic]:
    own = (each for same_place in tree.ours.derived(own_conventions).values() for each in same_place)
    return [
        Topic(each.id, f"{each.definition.sequence}: {each.definition.text}", (each,), True) for each in own
    ]


def _name(id: str) -> str:
    if id in CONVENTIONS:
        return CONVENTIONS[id].name
    words = id.rpartition("/")[2].split("-")
    return " ".join(word.upper() if word[0].isdigit() else word for word in [words[0].title(), *words[1:]])


def _by_name(topic: Topic) -> str:
    return topic.name.casefold()


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
