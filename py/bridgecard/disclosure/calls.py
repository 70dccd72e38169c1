"""One call, as a card tells of it: what it is for, then whatever ranges an opponent needs."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

from ..bidding.alert_terms import is_weak_or_strong
from ..bidding.engine.book import book_rules
from ..bidding.engine.inference.picture import Picture
from ..bidding.engine.inference.player import Step
from ..bidding.engine.inference.position import Position, is_game
from ..bidding.engine.inference.usual import usual_length
from ..bidding.engine.language.conditions import NO_LIMIT, Condition
from ..bidding.engine.language.offer import Offer
from ..bidding.engine.language.rule import Force, Purpose, Rule
from ..bidding.engine.reading import read
from ..bidding.engine.wording import meanings
from ..bidding.noted.place import exact_lines_at, lines_at
from ..game import DOUBLE, PASS, REDOUBLE, SUITS, Call, Strain
from ..notes.model import Line
from ..notes.on_a_card import clipped
from ..notes.own_calls import is_unread
from . import hands
from .gists import Gist, gist_of, natural_gist, says
from .hands import Points
from .voice import as_typed, joined

STRONG = 13
"""The points from which an opening is a strong one."""
_WIDEST = 12
"""A later call's range of points says nothing if its ends are further apart."""
_NARROW = 3
_FORCING = (Force.ROUND, Force.GAME)
_LABELS = {PASS: "pass", DOUBLE: "X", REDOUBLE: "XX"}
_A_COUNT = re.compile(r"\d\d")


def label(call: Call) -> str:
    return _LABELS.get(call, call.symbol)


def noted_lines(at: Position) -> list[Line]:
    return [*exact_lines_at(at), *lines_at(at)]


def _id_of(rule: Rule) -> str:
    return rule.convention.id.rpartition("/")[2] if rule.convention else ""


def _is_named(rule: Rule) -> bool:
    return bool(rule.convention) and not says("everyday", _id_of(rule))


def _is_three(picture: Picture, suit: Strain) -> bool:
    return picture.lengths[suit] == (3, 3)


class Written(NamedTuple):
    """A line of the card that describes one call."""

    text: str
    is_read: bool


class Sense(NamedTuple):
    """One kind of hand that makes a call."""

    gist: str
    points: Points | None
    shape: tuple[str, ...]
    cells: int


class Told:
    """Its words are plain English, with suits spelled out; a `Voice` abbreviates them."""

    def __init__(self, at: Position, call: Call, written: Written | None = None) -> None:
        self.at, self.call, self.written = at, call, written
        self.is_opening = not at.calls
        self.lines = [line for line in at.derived(noted_lines) if line.call == call]

    @cached_property
    def reading(self) -> tuple[Step, Picture]:
        return read(self.at, self.call)

    @cached_property
    def rule(self) -> Rule:
        """The first that makes the call. Finding it is far quicker than reading the call."""
        for rule in self.at.derived(book_rules):
            if rule.call == self.call and rule.purpose is not Purpose.NO_AGREEMENT:
                return rule
        return self.reading[0].rule

    @property
    def is_agreed(self) -> bool:
        return bool(self.lines or self.written) or self.rule.purpose is not Purpose.NO_AGREEMENT

    @property
    def convention(self) -> str:
        """The last part of its ID."""
        return _id_of(self.rule)

    @cached_property
    def is_unusual(self) -> bool:
        """Whether an opponent would be wrong to take it at face value."""
        rule = self.rule
        return bool(rule.artificial or rule.unexpected or rule.alert or self.written) or _is_named(rule)

    @property
    def is_unread(self) -> bool:
        """A line of the notes that the robots cannot read, and so take as artificial for safety."""
        return bool(self.lines) and all(is_unread(line.words) for line in self.lines)

    @property
    def is_two_way(self) -> bool:
        return is_weak_or_strong(self.hands)

    @property
    def is_notrump(self) -> bool:
        return self.call.is_bid and self.call.strain is Strain.NOTRUMP

    @property
    def named_suit(self) -> Strain | None:
        """The suit of a natural bid."""
        return self.call.strain if self.call.strain in SUITS and not self.rule.artificial else None

    # What it shows

    @cached_property
    def meanings(self) -> list[tuple[str, Rule, Picture]]:
        return meanings(self.at, *self.reading)

    @property
    def _told_of(self) -> list[tuple[str, Rule, Picture]]:
        """After the opening, a second meaning is for the table and not the card."""
        return self.meanings if self.is_opening else self.meanings[:1]

    def _gist(self, words: str, rule: Rule) -> Gist:
        if rule.origin:
            return Gist("", "")
        is_odd = rule.artificial or _is_named(rule) or (rule.unexpected and self.is_opening)
        if is_odd or not self.call.is_bid:
            return gist_of(words)
        gist = natural_gist(words)
        signs_off = rule.force is Force.SIGN_OFF and self.at.partner.has_acted
        return Gist("", "to play") if signs_off and not gist.words else gist

    @property
    def name(self) -> str:
        """Its convention's, as its explanation gives it."""
        name = "" if self.lines else self._gist(*self.meanings[0][:2]).name
        return name.removesuffix(f" {self.call.symbol}") if self.is_opening else name

    @property
    def purpose(self) -> str:
        """In words, even for a natural call."""
        return as_typed(self.own_words) or gist_of(self.meanings[0][0]).words

    @cached_property
    def hands(self) -> Picture:
        """All that its senses take in."""
        whole = self.reading[1]
        if self.is_opening or self.lines or not self.is_unusual:
            return whole
        cells = reduce(or_, (picture.possible for _, _, picture in self._told_of))
        return Picture(cells, cells & whole.likely or cells)

    @cached_property
    def points(self) -> Points:
        # Notes often say only "pre-emptive", which the robots keep to without its being a promise.
        is_vague = self.lines and self.hands.hcp[0] == 0
        return self._points(self.hands.likely if is_vague else self.hands.possible, self.rule)

    def _points(self, cells: int, rule: Rule) -> Points:
        return hands.points_of(cells, None if self.at.me.has_acted else rule.shows)

    @cached_property
    def senses(self) -> list[Sense]:
        if self.lines or not (self.is_opening and (self.rule.artificial or self.is_two_way)):
            words, rule, _ = self.meanings[0]
            return [self._sense(self._gist(words, rule).words, rule, self.hands, self.points)]
        senses: list[Sense] = []
        for words, rule, picture in self._told_of:
            gist = self._gist(words, rule).words
            whole = self._sense(gist, rule, picture, self._points(picture.possible, rule))
            senses += (self._kinds(whole, rule.shows, picture) if rule.artificial else []) or [whole]
        return sorted(senses, key=lambda sense: sense.points.low if sense.points else 0)

    def _kinds(self, whole: Sense, shows: Condition, picture: Picture) -> list[Sense]:
        """An opening that may be one of several hands is told by their ranges, where those tell all."""
        if _A_COUNT.search(whole.gist):
            return []
        kinds = [
            self._sense(
                "", Rule(self.call, "", own, artificial=True), Picture(cells, cells), hands.points_of(cells)
            )
            for own, cells in hands.kinds_of_hand(shows, picture.possible)
        ]
        if len(kinds) > 1 and all(kind.shape for kind in kinds):
            return kinds
        if self.call.level == 1 and " or " in whole.gist:
            return [Sense("", points, (words,), whole.cells) for points, words in hands.bands(picture.likely)]
        return []

    def _sense(self, gist: str, rule: Rule, picture: Picture, points: Points) -> Sense:
        shape = [] if says("shapeless", gist) else self._shape(rule, picture)
        if says("only_shape", gist):
            # The ranges say it better, unless it is a choice between shapes.
            gist, shape = (gist, []) if " or " in gist or not shape else ("", shape)
        head, _, held = gist.partition(" with ")
        if shape and says("only_shape", held) and " or " not in gist:
            gist = head
        if self.is_opening and points.low >= STRONG - _NARROW and not says("tricks", gist):
            shape = [*filter(None, [hands.tricks_of(rule.shows)]), *shape]
        return Sense(gist, points if self._tells(gist, points) else None, tuple(shape), picture.possible)

    def _tells(self, gist: str, points: Points) -> bool:
        width = points.high - points.low
        if _A_COUNT.search(gist) or width == NO_LIMIT or points[:2] == self.at.me.picture.hcp:
            return False
        if says("pointless", gist):
            return gist == "to play" and width <= _NARROW
        if self.is_opening:
            return True
        if points.high == NO_LIMIT:
            least = 7 if self.rule.force is Force.GAME else 4
            return points.low > least and not self.at.me.has_acted
        return width <= (_WIDEST if points.low else _WIDEST - 2) and not isinstance(self.rule, Offer)

    def _shape(self, rule: Rule, picture: Picture) -> list[str]:
        at, named = self.at, self.named_suit
        if self.is_notrump and not (rule.artificial or rule.unexpected):
            return hands.flatness(picture, nearly=self.is_opening)
        if self.is_opening and named is None and (flat := hands.flatness(picture)):
            return flat
        raised = [suit for suit in at.partner.suits if rule.artificial or suit is named]
        known = hands.known_suits(picture, at.me.picture, [*raised, named])
        if named is not None:
            return self._natural_shape(named, picture, known, rule.unexpected or _is_named(rule))
        fit = [suit for suit in known if suit in raised]
        if fit or at.me.has_acted or not (rule.artificial or self.call.is_bid):
            return [hands.suit_words(picture, suit, _is_three(picture, suit)) for suit in fit or known[:2]]
        short = hands.short_suits(picture) if self.is_opening and len(known) < 2 else []
        return hands.long_suits(picture, known) + short

    def _natural_shape(self, suit: Strain, picture: Picture, known: list[Strain], is_odd: bool) -> list[str]:
        if is_odd and suit in known and suit not in self.at.partner.suits:
            return hands.long_suits(picture, known, self.is_opening)
        # An awkward hand may respond at the one level in a three-card suit.
        is_made_up = self.call.level == 1 and not self.is_opening and picture.lengths[suit][0] == 3
        # At the two level it may be a doubleton, which opponents would not expect.
        is_short = self.call.level == 2 and len(self.at.calls) == 2 and picture.lengths[suit][0] == 2
        if (
            (suit in known and not is_made_up)
            or self.is_opening
            or (is_short and self.rule.force in _FORCING)
        ):
            return [hands.suit_words(picture, suit, self.is_opening)]
        usual = usual_length(picture, suit)
        return [f"usually {usual}+ {suit.word}"] if usual > max(3, self.at.me.length(suit)) else []

    @cached_property
    def force(self) -> str:
        """An artificial call is taken to force for a round, so that goes unsaid unless it is strong."""
        rule, call, gist = self.rule, self.call, self.senses[0].gist
        if says("forces", gist) or not call.is_bid or is_game(call):
            return ""
        if rule.force is Force.GAME and not self.at.game_forced:
            return "game-forcing"
        if rule.force is Force.INVITE:
            return "invitational"
        if rule.force is Force.ROUND and self.is_opening and says("game_in_hand", gist):
            return "game-forcing unless 2NT is rebid"
        if rule.force is Force.ROUND:
            is_strong = self.is_opening and (self.points.low >= STRONG or call.level == 1)
            return "forcing" if is_strong or not rule.artificial else ""
        is_new = self.named_suit is not None and self.named_suit not in self.at.our_suits
        responds = is_new and self.at.partner.has_acted and call == self.at.cheapest(call.strain)
        return (
            "non-forcing" if responds and rule.force is Force.NONE and not (gist or _is_named(rule)) else ""
        )

    # In words

    @cached_property
    def own_words(self) -> str:
        """From the pair's notes."""
        return clipped(self.lines, self.is_opening)

    def words(self, unit: str = "", shaded: str = "{0.bracketed}", without: Collection[str] = ()) -> str:
        """`unit` follows a range of points, and `shaded` words one that a shapely hand may undercut.

        `without` may hold "points" and "length", where the form has columns for those.
        """
        if self.lines and not self._is_only_named:
            return self._with_the_line(as_typed(self.own_words))
        each = dict.fromkeys(self._in_words(sense, unit, shaded, without) for sense in self.senses)
        said = joined(*each, by=", or ")
        if self.lines:
            return self._with_the_line(as_typed(self.own_words) + (f" ({said})" if said else ""))
        return self._with_the_line(joined(said, self.force))

    @property
    def _is_only_named(self) -> bool:
        """A name alone is no disclosure, so what the robots take it to mean follows it."""
        is_a_name = self.rule.artificial and bool(self.rule.convention) and " " not in self.own_words
        has_figures = re.search(r"\d", self.own_words)
        return (self.is_opening or is_a_name) and not has_figures and bool(self.senses[0].shape)

    def _with_the_line(self, words: str) -> str:
        if self.written is None:
            return words
        text, is_read = self.written
        if not words or not (is_read or self.rule.artificial or self.lines):
            return as_typed(text)  # the robots take the call as natural only for want of reading it
        return words if is_read and says("only_shape", text.lower()) else f"{words} ({as_typed(text)})"

    def _in_words(self, sense: Sense, unit: str, shaded: str, without: Collection[str]) -> str:
        alone, shape, points = len(self.senses) == 1, sense.shape, ""
        shape_leads = bool(shape) and self.rule.artificial and not (self.is_opening or sense.gist)
        if sense.points and not (alone and "points" in without):
            points = shaded.format(sense.points) if sense.points.is_shaded else str(sense.points)
            if alone and not points[-1].isalpha():
                points += " HCP" if shape_leads or not (shape or sense.gist) else unit
        if alone and "length" in without and self.named_suit is not None:
            shape = tuple(
                each for each in shape if not re.fullmatch(rf"[\d+–]+ {self.named_suit.word}", each)
            )
        if shape_leads:
            return joined(*shape, points)
        if alone:
            return joined(sense.gist, points, *shape)
        gist = "" if points and sense.gist in ("weak", "strong") else sense.gist
        return joined(
            gist,
            points,
            "with" if points and shape and shape[0][0].isdigit() else "",
            joined(*shape, by=" and "),
            by=" ",
        )

    def gist(self) -> str:
        """The least that tells an opponent what the call is: its purpose alone, if that is enough."""
        if self.lines or self.written or not says("enough", gist := self.senses[0].gist):
            return ""
        if gist == "slam try" and self.named_suit not in (None, *self.at.our_suits):
            return f"natural {gist}"
        return joined(gist, self.force if self.force == "game-forcing" and gist != "strong" else "")
