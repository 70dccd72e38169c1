"""What there is to practise on a card."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Set
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import accumulate
from textwrap import shorten

from ..bidding.conventions.competitive.over_strong_openings import defence_to_a_strong_club
from ..bidding.displaced import displaced
from ..bidding.engine.book import book_rules
from ..bidding.engine.language.parts import with_parts
from ..bidding.engine.language.rule import Rule
from ..bidding.engine.language.settings import PLAYED_CONVENTIONS, Convention
from ..bidding.noted.place import convention_of, notes_of
from ..card import CONVENTIONS, CardError
from ..card.meaning.relations import OWN_CALLS
from ..game import PASS, Auction, BridgeError, Call, Seat, Strain, Vulnerability
from ..game.errors import quoted
from ..notes.model import Line, call_id, place_of, sequence_of
from ..notes.own_calls import ON_THE_CARD
from ..table.stages import Stage
from .auctions import Calls, Tree
from .basics import BASICS, Basic
from .parts import PARTS, Part

MOST_LISTED = 150
"""Of the calls in a pair's notes. The others are topics too, by their IDs."""
_LONGEST_NAME = 100
_ONE_CLUB = (Call(1, Strain.CLUBS),)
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
        *("landy", "multi_landy", "suction", "astro", "aspro", "asptro"),
    ),
}
# Entries of the card's catalogue that have no calls of their own.
_TAUGHT_AS = {"bidding_conventions/preemptive_bids": Stage.PREEMPT.value}


@dataclass(frozen=True)
class Topic:
    id: str
    name: str
    conventions: tuple[Convention, ...]
    """A call of any of these counts."""
    is_own: bool = False
    without: Tree | None = None
    """For a treatment that has no calls of its own, but changes others: the same card without it."""
    part: Part | None = None
    """Where only some of the convention's calls count."""
    basic: Basic | None = None
    """A first-term topic, which has no convention."""

    @property
    def has_an_answer(self) -> bool:
        return self.basic is None or self.basic.answered is not None

    @property
    def other_names(self) -> tuple[str, ...]:
        if named := self.part or self.basic:
            return named.other_names
        return CONVENTIONS[self.id].written_as if self.id in CONVENTIONS else ()

    def calls(self, tree: Tree, auction: Auction, vul: Vulnerability) -> list[Call]:
        """The calls that would bring it up now."""
        at = tree.at(auction, vul)
        rules = at.derived(book_rules)
        if self.is_own:
            noted = (*rules, *at.derived(at.book.natural))
            return list({rule.call for rule in noted if rule.origin and rule.origin.id == self.id})
        if self.without:
            usual = set(map(_essence, self.without.at(auction, vul).derived(book_rules)))
            return list(dict.fromkeys(rule.call for rule in rules if _essence(rule) not in usual))
        if any(step.convention in self.conventions for step in at.our_steps):
            return []
        calls = dict.fromkeys(rule.call for rule in rules if rule.convention in self.conventions)
        return [call for call in calls if not self.part or self.part.includes(at, call)]

    @property
    def ids(self) -> frozenset[str]:
        return frozenset(convention.id for convention in self.conventions)

    @property
    def hints(self) -> list[Calls]:
        after = (text for convention in self.conventions for text in convention.after)
        return [Auction.parse(text).calls for text in dict.fromkeys(self.part.after if self.part else after)]


def _essence(rule: Rule) -> tuple[object, ...]:
    return rule.call, rule.purpose, rule.force, rule.convention, rule.shows.words()


def ending_with(seat: Seat, calls: Calls) -> Auction:
    """The auction in which this seat is next to call."""
    return Auction(seat.after(-len(calls)), calls)


def topics(tree: Tree) -> list[Topic]:
    """The pair's own agreements, then the conventions that the card plays, by name."""
    idle = tree.ours.derived(displaced).keys()
    built_in = (each for each in map(_built_in, PLAYED_CONVENTIONS) if not _only_ticked(tree, each, idle))
    return [*_own(tree), *sorted((each for each in built_in if _is_offered(tree, each)), key=_by_name)]


def _is_offered(tree: Tree, topic: Topic) -> bool:
    """A defence to a strong club shows only against opponents who open one."""
    defends = defence_to_a_strong_club(tree.ours) in topic.conventions and _ONE_CLUB in topic.hints
    return defends or is_played(tree, topic)


def _only_ticked(tree: Tree, topic: Topic, idle: Set[str]) -> bool:
    """On a card that leaves it nothing to do, as Herbert is without a strong two."""
    ticked = {
        box.path for each in topic.conventions for box in each.switches if tree.ours.settings.get(box.path)
    }
    return bool(ticked) and ticked <= idle


def catalogue(tree: Tree) -> list[Topic]:
    """The topics, each with its parts; as many rounds of the notes as make a short list; the first term's."""
    divided = (each for topic in topics(tree) for each in (topic, *_parts(tree, topic)))
    return [*divided, *_first_rounds(tree), *map(_basic, BASICS)]


def not_played(found: list[Topic]) -> list[Topic]:
    """What other cards have to practise, and a catalogue lacks."""
    ids = {topic.id for topic in found}
    known = (*map(_built_in, PLAYED_CONVENTIONS), *map(_part, PARTS))
    return [topic for topic in known if topic.id not in ids]


def topic_named(tree: Tree, name: object) -> Topic:
    """By its ID, the last part of its ID, or its name. Raises CardError."""
    if described := _described(tree, str(name)):
        return described
    played = map(_built_in, PLAYED_CONVENTIONS)
    unplayed = (_built_in(id) for id in CONVENTIONS if id not in PLAYED_CONVENTIONS)
    divisions = [*map(_part, PARTS), *map(_basic, BASICS)]
    known = [*_own(tree), *_first_rounds(tree), *played, *divisions, *unplayed]
    # The earlier topic has a name that two share, and a name comes before another word for something else.
    spellings: dict[str, Topic] = {}
    for topic in known:
        for spelling in (topic.name, topic.id.rpartition("/")[2], topic.id):
            spellings.setdefault(_plain(spelling), topic)
    for topic in (*divisions, *known):
        for spelling in topic.other_names:
            spellings.setdefault(_plain(spelling), topic)
    if found := spellings.get(_plain(str(name))):
        return next((each for each in divisions if each.id == _TAUGHT_AS.get(found.id)), found)
    near = get_close_matches(_plain(str(name)[:200]), spellings, 1)
    hint = f"Did you mean {spellings[near[0]].name}?" if near else None
    raise CardError(f"No convention is called {quoted(name)}.", hint)


def is_played(tree: Tree, topic: Topic) -> bool:
    """A switch turns most conventions on. Where an option, a text or the system decides, the rules tell."""
    card = tree.ours
    if topic.basic:
        return True
    if topic.part:
        return any(
            topic.calls(tree, ending_with(Seat.SOUTH, calls), Vulnerability.NONE) for calls in topic.hints
        )
    if any(card.plays(each) and (topic.is_own or not each.unset) for each in topic.conventions):
        return True
    positions = (tree.at(ending_with(Seat.SOUTH, calls), Vulnerability.NONE) for calls in topic.hints)
    return any(rule.convention in topic.conventions for at in positions for rule in at.derived(book_rules))


def with_variants(tree: Tree, topic: Topic) -> Topic:
    """The topic with the forms of it that the card plays, such as Reverse Drury for Drury."""
    forms = _VARIANTS.get(topic.id.rpartition("/")[2], ())
    ids = [id for id in PLAYED_CONVENTIONS if id.rpartition("/")[2] in forms]
    played = [each for id in ids if is_played(tree, _built_in(id)) for each in with_parts(id)]
    return replace(topic, conventions=(*topic.conventions, *played))


def _built_in(id: str) -> Topic:
    return Topic(id, _name(id), with_parts(id))


def _basic(basic: Basic) -> Topic:
    return Topic(basic.id, basic.name, (), basic=basic)


def _part(part: Part) -> Topic:
    return Topic(part.id, part.name, with_parts(part.whole), part=part)


def _parts(tree: Tree, whole: Topic) -> list[Topic]:
    """Those that the card plays. One that is all there is of the convention is listed only for its name."""
    parts = [_part(part) for part in PARTS if part.whole == whole.id]
    played = [part for part in parts if _is_offered(tree, part)]
    is_all = len(played) == 1 < len(parts) and _plain(whole.name)[:6] in _plain(played[0].name)
    return [] if is_all else played


def _own(tree: Tree) -> list[Topic]:
    """The calls that have an entry on the card."""
    return _of_lines(line for line in tree.ours.derived(notes_of).lines if _is_on_the_card(tree, line))


def _first_rounds(tree: Tree) -> list[Topic]:
    lines = tree.ours.derived(notes_of).lines
    lines = [line for line in lines if _is_ours(line) and not _is_on_the_card(tree, line)]
    counts = Counter({line.id: _round(line) for line in lines}.values())
    rounds = sorted(counts)
    totals = accumulate(counts[each] for each in rounds)
    listed = {each for each, total in zip(rounds, totals, strict=True) if total <= MOST_LISTED}
    return _of_lines(line for line in lines if _round(line) in listed)


def _round(line: Line) -> tuple[int, bool]:
    """Our own auctions come before contested ones of the same length."""
    return (len(line.auction) + 1) // 2, any(call != PASS for call in line.auction[::-2])


def _is_on_the_card(tree: Tree, line: Line) -> bool:
    return line.source.file == ON_THE_CARD or line.id in tree.ours.card.own_calls


def _is_ours(line: Line) -> bool:
    return bool(line.text) and not (line.theirs or line.catch_all)


def _described(tree: Tree, name: str) -> Topic | None:
    """Any call of the notes, by its ID or the last part of it."""
    try:
        calls = tuple(map(Call.parse, name.removeprefix(OWN_CALLS).upper().split("-")))
    except BridgeError:
        return None
    lines = tree.ours.derived(notes_of).described(place_of(calls[:-1])[0])
    return next(iter(_of_lines(line for line in lines if line.id == call_id(calls))), None)


def _of_lines(lines: Iterable[Line]) -> list[Topic]:
    meanings: dict[str, list[Line]] = {}
    for line in filter(_is_ours, lines):
        meanings.setdefault(line.id, []).append(line)
    return [_of_a_call(id, each) for id, each in meanings.items()]


def _of_a_call(id: str, lines: list[Line]) -> Topic:
    first = min(line.precedence for line in lines)
    words = "; or ".join(dict.fromkeys(line.explanation for line in lines if line.precedence == first))
    if lines[0].source.file != ON_THE_CARD:
        words = shorten(words, _LONGEST_NAME, placeholder="…")
    auctions = ((PASS,) * (min(line.when.seats) - 1) + line.auction for line in lines)
    after = tuple(dict.fromkeys(" ".join(map(str, calls)) for calls in auctions))
    return Topic(id, f"{sequence_of(lines[0].calls)}: {words}", (convention_of(id, after),), True)


def _name(id: str) -> str:
    if id in CONVENTIONS:
        return CONVENTIONS[id].name
    words = id.rpartition("/")[2].split("-")
    return " ".join(word.upper() if word[0].isdigit() else word for word in [words[0].title(), *words[1:]])


def _by_name(topic: Topic) -> str:
    return topic.name.casefold()


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
