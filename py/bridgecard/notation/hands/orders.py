"""An order for deals has the words of system notes, and named cards. Nothing in it is left to be guessed."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement, pairwise
from typing import cast

from ...game import SUITS, Strain
from ..ranges import Range, number_at, read_range
from .figures import Figure
from .grammar import Grammar, Placed
from .honours import holding
from .lexicon import lexicon
from .named_cards import named_cards
from .notes import NotesGrammar
from .order_suits import UNNAMED, suit_by_suit
from .terms import Dialect, Read
from .tree import (
    QUALITIES,
    AllOf,
    Cards,
    Count,
    Denied,
    Description,
    Enough,
    Feature,
    Fit,
    Hedged,
    Holds,
    InSuit,
    Kind,
    Length,
    Named,
    Node,
    Occasion,
    OneOf,
    PassedHand,
    Purpose,
    Shape,
    SoMany,
    Strength,
    Suit,
    TwoSuits,
    Unread,
    Which,
    all_of,
    alternatives,
    conjuncts,
    one_of,
    terms,
)

_OF_AN_AUCTION = Purpose | Strength | Named | Enough | PassedHand | Occasion
_OUR_SUITS = (Which.PARTNERS, Which.TRUMPS, Which.THEIRS, Which.OWN, Which.BID)
_A_FIT = 8
_A_SUIT = Range(4, None)
_BY_AUCTION = "depends on the auction and the system"
_SHORT = ([Range(1, 1)], [Range(2, 2)])
_AMONG = {
    "suit": Which.ANY,
    "major": Which.MAJOR,
    "majors": Which.MAJOR,
    "minor": Which.MINOR,
    "minors": Which.MINOR,
}
_SEVERAL: dict[Suit, Which] = {
    Which.ANY: Which.ANY, Which.SUIT: Which.ANY, Which.MAJOR: Which.MAJOR, Which.MINOR: Which.MINOR,
}  # fmt: skip
_FOUR_IN_A_PACK = ("aces", "kings", "queens", "jacks", "tens")
_PATTERNS = [each for each in combinations_with_replacement(range(13, -1, -1), 4) if sum(each) == 13]
_HALVES = re.compile(r"(\d\d?(?:\.\d)?)(?: ?(?:[-–]|to) ?(\d\d?(?:\.\d)?))?(\+)?")


class OrderGrammar(NotesGrammar):
    def __init__(self, text: str, asked: Node | None = None) -> None:
        super().__init__(re.sub(" ?½", ".5", text), asked)
        self.dialect, self.lexicon = Dialect.ORDER, lexicon("hands", "notes", "orders")
        self.listed = cache(lambda name: self.lexicon.listed("order_filler" if name == "filler" else name))

    def whole(self) -> Node:
        return suit_by_suit(super().whole())

    def suits_at(self, at: int) -> tuple[list[Suit], int]:
        """In "an honour in clubs or ♠AK" the spade sign is not one of the suits."""
        suits, end = super().suits_at(at)
        is_of_cards = len(suits) > 1 and self.word(end - 2) == "or" and not self.gap(end)
        return (suits[:-1], end - 2) if is_of_cards and named_cards(self, end - 1) else (suits, end)

    def term(self, at: int) -> Read:
        if not self.word(at):
            return None
        if exact := self._exact_lengths(at) or self._counted_suits(at):
            return exact
        if self.words[at : at + 3] == ("no", "point", "in") and (pair := self.pair_at(at + 2)):
            return self._in_two_suits(at, Count("points", Range(0, 0)), *pair)
        readers = (
            self._halves, self._so_many_suits, self._shorthand, self._unit_first, self._bound_first,
            self._headed, self._small_cards, self._an_honour, super().term, self.numbered,
        )  # fmt: skip
        found = [read for read in (named_cards(self, at), *(reader(at) for reader in readers)) if read]
        # What the notes pass over, such as "as" or "over", may be a card or a bound here.
        known = [
            read for read in found if not isinstance(read[0], Figure) and getattr(read[0], "reason", True)
        ]
        read = max(known or found, key=lambda read: read[1], default=None)
        return read and (self._misread(at, *read) or self._in_each(at, *self._bound_last(*read)))

    def _misread(self, at: int, node: Node, end: int) -> Read:
        """Where the notes would be content with less than is asked."""
        lengths = [each.cards for each in alternatives(node) if isinstance(each, Length) and each.cards]
        if (first := self.range_at(at)) and self.word(first[1]) in ("or", "/") and len(set(lengths)) > 1:
            is_points = first[0].within(0, 13)[1] >= max(
                each.low or 0 for each in lengths if each != first[0]
            )
            return (Count("points", first[0]), first[1]) if is_points else None  # "15-17 or 5+ spades"
        if isinstance(node, Count) and self.word(at) in self.listed("grades"):
            return self._refused(at, end, "is a matter of judgement"), end
        if isinstance(node, InSuit | Count) and self.word(end) == "in" and (pair := self.pair_at(end)):
            return self._in_two_suits(at, node, *pair)
        if node == Count("points", Range(0, 0)) and self.word(end) == "in":  # "No high cards in spades"
            suits, last = self.suits_at(end)
            if suits:
                return all_of(*(InSuit(suit, Range(0, 0)) for suit in suits)), last
        if lacking := self._none_in_any(at, node, end):
            return lacking, end
        is_of_the_hand = "suit" not in self.words[:end]  # "No honours"
        if isinstance(node, InSuit) and node.suit is Which.SUIT and node.range.high == 0 and is_of_the_hand:
            return all_of(*(InSuit(suit, node.range, node.top) for suit in SUITS[::-1])), end
        if isinstance(node, Length) and node.suit in (Which.ANY, Which.SUIT) and lengths[:1] in _SHORT:
            return SoMany(Range(1, None), Which.ANY, lengths[0]), end
        return None

    def _none_in_any(self, at: int, node: Node, end: int) -> Node | None:
        """ "No honours in hearts or spades", or "in either major", is of both."""
        each = [part for part in alternatives(node) if isinstance(part, InSuit) and part.range.high == 0]
        if len(each) > 1:
            return all_of(*each)
        if not each or each[0].suit not in _SEVERAL or {"either", "any"}.isdisjoint(self.words[at:end]):
            return None
        return all_of(*(replace(each[0], suit=suit) for suit in UNNAMED[each[0].suit][::-1]))

    def _in_two_suits(self, at: int, node: InSuit | Count, suits: Iterable[Suit], end: int) -> Read:
        """ "No honours in the majors" is of each. Any other count might be of both together."""
        if node.range.high != 0 or (isinstance(node, Count) and node.what != "points"):
            return self._refused(at, end, "must be asked of each suit by itself"), end
        top = node.top if isinstance(node, InSuit) else None
        return all_of(*(InSuit(suit, node.range, top) for suit in suits)), end

    def _small_cards(self, at: int) -> Read:
        """ "Three small spades", "two low cards in clubs"."""
        (fewest, most), end = self.range_at(at) or (Range(None, None), at)
        if fewest and self.word(end) == "or" and number_at(self.words, end + 1) == fewest + 1:
            most, end = fewest + 1, end + 2
        if not (fewest and most) or most > 13 or self.word(end) not in ("small", "low", "little"):
            return None
        suits, end = self.suits_at(self.skip(end + 1, ("card",)))
        named = [suit for suit in suits if isinstance(suit, Strain)]
        if not suits or named != suits:
            return None
        if self.word(at - 2) in ("ace", "king", "queen", "jack") and self.word(at - 1) in ("and", "with"):
            reason = "may be in that honour's suit, so write the whole holding, as in ♠Axxx"
            return self._refused(at, end, reason), end
        return one_of(*(Holds(suit, "", count) for suit in named for count in range(fewest, most + 1))), end

    def _an_honour(self, at: int) -> Read:
        """ "An honour in spades", "a top honour in hearts"."""
        end = at + (self.word(at) == "top")
        if self.typed(end, end + 1).lower() not in ("honour", "honor"):
            return None
        suits, last = self.suits_at(end + 1)
        top = 3 if end > at else 5
        return (one_of(*(InSuit(suit, Range(1, None), top) for suit in suits)), last) if suits else None

    def _in_each(self, at: int, node: Node, end: int) -> Read:
        """ "At most 3 cards in either major" limits both, whereas "a void in either major" is in one."""
        if not isinstance(node, Length) or not node.cards or node.suit not in _SEVERAL:
            return node, end
        low, high = node.cards
        is_of_all = (high or 0) >= 3 or not {"either", "any"}.isdisjoint(self.words[at:end])
        if low is None and high is not None and is_of_all and not self.meaning("lengths", at):
            return SoMany(Range(0, 0), _SEVERAL[node.suit], Range(high + 1, None)), end
        return node, end

    def _refused(self, start: int, end: int, reason: str) -> Node:
        return Unread(self.typed(start, end), f'"{self.typed(start, end)}" {reason}')

    def _later_call(self, at: int) -> Read:
        """An order tells of no other call: "5♠ - 4♥" is two lengths."""
        return None

    def _bracket(self, at: int) -> Read:
        return Grammar._bracket(self, at)

    def _hedge(self, at: int, usual: bool, end: int) -> Read:
        return None if self.word(at) == "including" else super()._hedge(at, usual, end)

    def _after_term(self, found: list[Placed]) -> None:
        """A fit or a splinter is only a length here, and implies no raise."""
        said = len(found)
        super()._after_term(found)
        del found[said:]
        if isinstance(length := found[-1][0], Length) and length.cards and (length.cards.low or 0) >= 4:
            self.subject = length.suit

    def _clause(self) -> Node:
        """In "balanced 12-14 or 18-19" the shape is of both."""
        node = super()._clause()
        first, *others = alternatives(node) or (node,)
        *head, last = conjuncts(first) or (first,)
        is_shared = others and all(
            isinstance(each, Count) and each.what == "points" for each in (last, *others)
        )
        return all_of(*head, one_of(last, *others)) if is_shared else node

    def numbered(self, at: int) -> Read:
        read, span = super().numbered(at), self.range_at(at)
        if read and isinstance(read[0], Figure):
            return Count("points", read[0].range), read[1]
        if read and span and self.meaning("counts", span[1]) == ("losers", read[1]):
            return Count("losers", span[0]), read[1]
        return read

    def _shorthand(self, at: int) -> Read:
        """What a phrase stands for is never quoted back. "Weak two in hearts" names its suit."""
        if not (named := self.meaning("stands_for", at)):
            return None
        node, end = type(self)(named[0]).whole(), named[1]
        if Description(node).unread:
            return self._refused(at, end, _BY_AUCTION), end
        *rest, last = conjuncts(node) or (node,)
        if isinstance(last, Length) and last.suit is Which.SUIT:
            suits, end = self.suits_at(end)
            node = all_of(*rest, one_of(*(Length(suit, last.cards) for suit in suits or [Which.ANY])))
        return node, end

    def _halves(self, at: int) -> Read:
        """Tricks are counted in halves, which the notes would widen to whole ones."""
        span = self.range_at(at)
        unit = self.meaning("counts", span[1]) if span else None
        found = _HALVES.fullmatch(self.typed(at, span[1])) if span and unit else None
        if not unit or not found or "." not in found[0]:
            return None
        if not unit[0].endswith("tricks"):
            return Unread(found[0], f'"{self.typed(at, unit[1])}" needs a whole number'), unit[1]
        low, high = (cast(int, float(each)) for each in (found[1], found[2] or found[1]))
        return Count(unit[0], Range(low, None if found[3] else high)), unit[1]

    def _so_many_suits(self, at: int) -> Read:
        """ "Two doubletons", "exactly one four-card major", "two 5-card suits"."""
        first = self.range_at(at)
        if not first or max(first[0].low or 0, first[0].high or 0) > len(SUITS) or first[0].high == 0:
            return None
        times, end = first
        if (named := self.meaning("lengths", end)) and not self.suits_at(named[1])[0]:
            return SoMany(times, Which.ANY, read_range(named[0]) or times), named[1]
        length = self.range_at(end)
        named_at = self.skip(length[1], ("card",)) if length else end
        if not length or not (among := _AMONG.get(self.word(named_at))):
            return None
        if named_at == length[1] and (times.low == 4 or length[0].high is not None):
            return None  # "4+ 4+ majors" is two lengths.
        end = named_at + 1
        return SoMany(times, among, _or_longer(length[0])), end + (self.word(end) == "suit")

    def _counted_suits(self, at: int) -> Read:
        """ "Two suits", "2 good five-card suits", "one major of 5 cards", "three suits stopped"."""
        if not (first := self.range_at(at)):
            return None
        times, end = first
        quality = self.meaning("features", end)
        feature, end = quality if quality and quality[0] in QUALITIES else (None, end)
        length = self.range_at(end) if feature else None
        end = self.skip(length[1], ("card",)) if length else end
        if not (among := _AMONG.get(self.word(end))):
            return None
        end += 1 + (among is not Which.ANY and self.word(end + 1) == "suit")
        is_plural = self.typed(end - 1, end).lower().endswith("s")
        is_too_many = max(times.low or 0, times.high or 0) > (len(SUITS) if among is Which.ANY else 2)
        if is_too_many or not (is_plural or times.low == 1):
            return None
        after = self.range_at(end + 1) if not length and self.word(end) in ("of", "with") else None
        if after and self.word(after[1]) == "card" and not self.suits_at(after[1] + 1)[0]:
            length, end = after, after[1] + 1
        if not feature and (held := self.meaning("features", end)) and self.ends_run(held[1]):
            feature, end = held
        # "1M" and "2+ majors" are lengths, but "one major" and "2 majors" are not.
        is_spelt = "one" in self.typed(at, first[1]).lower()
        if not (length or feature or among is Which.ANY or is_spelt or (is_plural and times == Range(2, 2))):
            return None
        cards = _A_SUIT if feature in (None, *QUALITIES) else Range(None, None)
        return SoMany(times, among, _or_longer(length[0]) if length else cards, feature), end

    def _unit_first(self, at: int) -> Read:
        """ "HCP 15-17", "losers: 7", "rule of 20"."""
        if self.words[at : at + 2] == ("rule", "of") and (least := number_at(self.words, at + 2)):
            return Count("rule_of", Range(least, None)), at + 3
        unit = self.meaning("counts", at) if self.word(at - 1) in ("", ",", ";", "and", "with") else None
        span = self.range_at(self.skip(unit[1], (":", "="))) if unit else None
        is_alone = span and (self.ends_run(span[1]) or self.word(span[1]) in ("and", "with"))
        return (Count(unit[0], span[0]), span[1]) if unit and span and is_alone else None

    def _headed(self, at: int) -> Read:
        """ "Spades headed by the AK"."""
        suit = self.suit_at(at)
        return holding(self, suit[1], suit[0]) if suit and self.meaning("at_least", suit[1]) else None

    def _bound_first(self, at: int) -> Read:
        """ "Over 20 points", "a maximum of 2 spades"."""
        bound = self.meaning("bounds_before", at)
        read = self.numbered(bound[1]) if bound else None
        node = _bounded(read[0], bound[0]) if bound and read else None
        return (node, read[1]) if node and read else None

    def _bound_last(self, node: Node, end: int) -> tuple[Node, int]:
        """ "12 points or more", "two spades at most". Between two terms, a plus sign only joins them."""
        bound = self.meaning("bounds_after", end)
        is_last = bound and (self.ends_run(bound[1]) or self.word(bound[1]) in ("and", "with", "but", "in"))
        if not bound or not (is_last or self.typed(end, bound[1]).lower().startswith("or ")):
            return node, end
        if self.word(end) == "+" and isinstance(node, TwoSuits | Cards | InSuit):
            return node, bound[1]
        return _bounded(node, bound[0]) or self.unread(end, bound[1])[0], bound[1]

    def _falling(self, at: int) -> tuple[int, int] | None:
        """Figures such as 6-3, which may be lengths. With a unit, as in "6-4 points", they are a range."""
        first, second = number_at(self.words, at), number_at(self.words, at + 2)
        if first is None or second is None or self.word(at + 1) != "-" or not second <= first <= 13 - second:
            return None
        return None if self.word(at + 3) in ("-", "+") or self.meaning("counts", at + 3) else (first, second)

    def _exact_lengths(self, at: int) -> Read:
        """ "Exactly 5-4". So is "6-3 majors", since nobody who writes it would take a fourth card."""
        if not (cards := self._falling(at)):
            return None
        pair, named = self.pair_at(at + 3), self._two_named(at + 3)
        suits, end = pair or named or (None, at + 3)
        if cards[1] >= 4 and "exactly" not in (self.word(at - 1), self.ends_run(end + 1) and self.word(end)):
            return None
        if suits:
            ways = dict.fromkeys([cards, cards[::-1]] if pair else [cards])
            exact = ((Length(suit, Range(n, n)) for suit, n in zip(suits, way, strict=True)) for way in ways)
            return one_of(*(all_of(*each) for each in exact)), end
        if self.suits_at(end)[0]:
            return None  # "4-3 hearts" is a range.
        holding_both = [each for each in _PATTERNS if each[0] == cards[0] and cards[1] in each[1:]]
        shapes = [each for each in holding_both if each[:2] == cards] or holding_both
        return (one_of(*(Shape((each,)) for each in shapes)), end) if shapes else None

    def _trusted(self, found: list[Placed]) -> list[Node]:
        checked = [(self._unless_vague(node, start, end), start, end) for node, start, end in found]
        # In "3 long spades" the small figure is surely not points.
        for at, ((node, start, end), (after, begins, last)) in enumerate(pairwise(checked)):
            is_small = (
                isinstance(node, Count) and end == start + 1 and self.word(start) in ("1", "2", "3", "4")
            )
            is_apart = self.typed(start, end).isdecimal() and (begins > end or self.range_at(begins))
            if is_small and not ((is_apart and isinstance(after, Length)) or isinstance(after, Kind | Shape)):
                checked[at : at + 2] = [(self.unread(start, last)[0], start, last)]
                break
        return super()._trusted(checked)

    def _unless_vague(self, node: Node, start: int, end: int) -> Node:
        found = list(terms(node))
        suits = [getattr(each, "suit", None) for each in found]
        if any(isinstance(each, Unread) for each in found):
            return node
        if isinstance(node, Hedged):
            reason = "leaves it open, and an order is met in full"
        elif any(isinstance(each, _OF_AN_AUCTION) for each in found):
            reason = _BY_AUCTION
        elif any(suit is ours for suit in suits for ours in _OUR_SUITS):
            reason = "does not say which suit"
        elif isinstance(node, Length) and node.cards is None:
            reason = "does not say how many cards"
        else:
            return node
        return self._refused(start, end, reason)

    def _opposite(self, node: Node, at: int) -> Node:
        match node:
            case Holds(suit, ranks, None):  # "Without the ♠AK" has neither.
                return all_of(*(Denied(Holds(suit, rank)) for rank in ranks))
            case AllOf((Feature(), Feature())) if "both" not in self.words[at : self.clause_end(at)]:
                return all_of(*map(Denied, node.parts))  # "No aces in the majors"
            case Count(what, span) if what in _FOUR_IN_A_PACK and self.word(at) == "missing":
                fewest, most = span.within(0, len(SUITS))
                return Count(what, Range(len(SUITS) - most, len(SUITS) - fewest))
            case Length(Strain() as suit, None) if self.word(at) == "no":
                return Length(suit, Range(0, 0))
            case Length(Which.SUIT | Which.ANY, Range(int(low), _)) if low >= 4:
                return SoMany(Range(0, 0), Which.ANY, Range(low, None))
            case SoMany(Range(1, None), among, cards, feature):
                return SoMany(Range(0, 0), among, cards, feature)
        return Grammar._opposite(self, node, at)


def _or_longer(cards: Range) -> Range:
    """Where suits are counted, one of six cards is a five-card suit too."""
    return Range(cards.low, None) if cards.low == cards.high and (cards.low or 0) >= 4 else cards


def _bounded(node: Node, bound: str) -> Node | None:
    """A count or a length, with its figure as one end of a range."""
    if isinstance(node, OneOf):
        parts = [each for part in node.parts if (each := _bounded(part, bound))]
        return one_of(*parts) if len(parts) == len(node.parts) else None
    if not isinstance(node, Count | Length):
        return None
    low, high = (node.range if isinstance(node, Count) else node.cards) or (None, None)
    figure = high if bound == "most" else low
    if figure is None:
        return None
    span = Range(None, figure) if bound == "most" else Range(figure + (bound == "above"), None)
    return Count(node.what, span) if isinstance(node, Count) else Length(node.suit, span)


class SideGrammar(OrderGrammar):
    def term(self, at: int) -> Read:
        if self.words[at : at + 2] in (("double", "fit"), ("2", "fit")):
            return SoMany(Range(2, None), Which.ANY, Range(_A_FIT, None)), at + 2
        fit = self._fit(at)
        return self._bound_last(*fit) if fit else super().term(at)

    def _fit(self, at: int) -> Read:
        """ "A fit", "an eight-card major fit", "a 9+ card fit in spades", "a 4-4 heart fit"."""
        split = number_at(self.words, at), number_at(self.words, at + 2)
        span, end = self.range_at(at) or (Range(_A_FIT, None), at)
        suits, end = self._fit_suits(self.skip(end, ("card", "+", "trump")))
        if self.word(end) != "fit":
            cards = self._falling(at)  # "5-3 in spades"
            if cards and sum(cards) >= _A_FIT - 1 and (suits or self.ends_run(end)):
                return one_of(*(Fit(suit, cards) for suit in suits or [Which.ANY])), end
            return None
        pair = None if suits else self.pair_at(end + 1)
        if pair and not self.range_at(at):  # "A fit in both majors"
            return all_of(*(Length(suit, span) for suit in pair[0])), pair[1]
        suits, end = (suits, end + 1) if suits else self._fit_suits(end + 1)
        suits = suits or [Which.ANY]
        if self.word(at + 1) == "-" and split[0] and split[1] is not None and min(split[0], split[1]) < 7:
            return one_of(*(Fit(suit, (split[0], split[1])) for suit in suits)), end
        if (span.high or span.low or 0) < _A_FIT - 2:
            return self.unread(at, end)
        if span.low == span.high and "exactly" not in self.words[max(at - 2, 0) : at]:
            span = Range(span.low, None)
        return one_of(*(Length(suit, span) for suit in suits)), end

    def _fit_suits(self, at: int) -> tuple[list[Suit], int]:
        suits, end = self.suits_at(at)
        if not suits or Which.PARTNERS in suits:
            return [], at
        return [Which.ANY if suit is Which.SUIT else suit for suit in suits], end
