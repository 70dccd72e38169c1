"""Finds the term of system notes that starts at a word, or the stretch that strays from this hand."""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from typing import cast

from ...game import Strain
from ..calls import STRAIN_WORDS, calls_at
from ..ranges import Range, read_range
from ..tokens import CLAUSE_ENDS, SENTENCE_ENDS
from . import figures, honours, occasions, purposes
from .grammar import Grammar
from .lexicon import lexicon
from .settling import has_strength
from .terms import Dialect, Read
from .tree import (
    QUALITIES,
    Aside,
    Count,
    Denied,
    Enough,
    Feature,
    Hedged,
    Kind,
    Length,
    Named,
    Node,
    PassedHand,
    Suit,
    TwoSuits,
    Unread,
    Which,
    all_of,
    conjuncts,
    one_of,
)

_LETTERS = {"X": Which.X, "Y": Which.Y, "Z": Which.Z, "cM": Which.MAJOR, "CM": Which.MAJOR, "cm": Which.MINOR}
_LETTER_WORDS = ("double", "y", "z", "cm")
_SUIT_WORDS = ("♣", "♦", "♥", "♠")
_HONOURS = frozenset("akqjthx")
STARTS = CLAUSE_ENDS | {"", "(", ")"}


@cache
def _stands_for(grammar: Callable[[str, None], Grammar], plain_words: str) -> Node:
    return grammar(plain_words, None).whole()


class NotesTerms(Grammar):
    subject: Suit = Which.SUIT
    """The long suit or the support last named, which "good suit" and "Hxx" are about."""

    def __init__(self, text: str, asked: Node | None) -> None:
        super().__init__(text, Dialect.NOTES)
        self.asked = asked
        self._ranges: dict[int, tuple[Range, int] | None] = {}
        if "either" in self.words and "else" in self.words and "(" not in self.words:
            self.words = tuple("or" if word == "else" else word for word in self.words)

    def range_at(self, at: int) -> tuple[Range, int] | None:
        if at not in self._ranges:
            word = self.word(at)
            can_start = word.isdecimal() or word in self.listed("bounds")
            self._ranges[at] = figures.loose_range_at(self, at) if can_start else None
        return self._ranges[at]

    def suit_at(self, at: int) -> tuple[Suit, int] | None:
        word = self.word(at)
        if word in _LETTER_WORDS and (letter := _LETTERS.get(self.typed(at, at + 1))):
            before = self.word(at - 1)
            return (letter, at + 1) if before.isdecimal() or before in self.listed("before_letters") else None
        return super().suit_at(at) if word in self.lexicon.suit_starts else None

    def term(self, at: int) -> Read:
        word = self.word(at)
        if not word or word in CLAUSE_ENDS:
            return None
        if self.word(at - 1) in STARTS and (later := self._later_call(at)):
            return later
        if word.isdecimal() and (plain := self._plain_figure(at)):
            return plain
        if occasion := self._occasion(at):
            return occasion
        if word == "with" and self.word(at - 1) in STARTS and self._is_advice(at):
            return self._aside(at, "clause", at + 1)
        if word == "either" and (options := self._either_or(at)):
            return options
        found = [reader(self, at) for reader in _readers(word)]
        best = max(filter(None, found), key=lambda read: read[1], default=None)
        aside = self.meaning("asides", at)
        # "Otherwise" alone is a last resort; before other words it tells of another call.
        if not aside or (best and (best[1] > aside[1] or (best[1] == aside[1] and self.ends_run(best[1])))):
            return best
        return self._aside(at, *aside)

    def _plain_figure(self, at: int) -> Read:
        """A short cut for the commonest clauses: "5+♠" and "12-14 HCP"."""
        if not (read := self.range_at(at)):
            return None
        span, end = read
        unit, after = self.word(end), self.word(end + 1)
        if (after and after not in CLAUSE_ENDS) or span.low is None or (end == at + 1 and unit == "point"):
            return None
        if unit == "point":
            return Count("points", span), end + 1
        is_length = (
            unit in _SUIT_WORDS and span.low < 10 and self.word(at - 1) not in self.listed("before_bids")
        )
        return (Length(STRAIN_WORDS[unit], span), end + 1) if is_length and self.word(at) != "2" else None

    def _occasion(self, at: int) -> Read:
        return occasions.occasion(self, at, self.word(at - 1) in STARTS, self.depth > 0)

    def _holding(self, at: int) -> Read:
        return honours.holding(self, at, self.subject)

    def _in_suit(self, at: int) -> Read:
        return honours.in_suit(self, at, self.subject)

    def _shorthand(self, at: int) -> Read:
        if passed := self.meaning("passed_hand", at):
            return self._passed_hand(at, passed[0] == "passed", passed[1])
        if not (named := self.meaning("stands_for", at)):
            return None
        node, end = _stands_for(cast(Hashable, type(self)), named[0]), named[1]
        figure = self.range_at(end - 1) if self.word(end - 1).isdecimal() else None
        if figure and (figure[1] > end or self.word(end) in _SUIT_WORDS):
            return None  # "Weak 2♥" names a bid, and "weak 3-9" gives points.
        suits, after = self.suits_at(end) if self.word(end) == "in" else ([], end)
        lengths = [part for part in conjuncts(node) if isinstance(part, Length) and part.suit is Which.OWN]
        if suits and lengths:  # "Weak two in a major"
            rest = (part for part in conjuncts(node) if part not in lengths)
            return all_of(*rest, one_of(*(Length(suit, lengths[0].cards) for suit in suits))), after
        return node, end

    def _passed_hand(self, at: int, passed: bool, end: int) -> Read:
        """First or last, it limits the whole line. In the middle, it starts another meaning."""
        if at <= (self.word(0) == "(") or not self.word(self.skip(end, (")", "."))):
            return PassedHand(passed), end
        return self._aside(at, "text", end)

    def _convention(self, at: int) -> Read:
        named = self.meaning("conventions", at)
        return named and (Named(named[0]), named[1])

    def _enough(self, at: int) -> Read:
        if not (named := self.meaning("enough", at)):
            return None
        suits, end = self.suits_at(named[1]) if self.word(named[1]) == "in" else ([], named[1])
        return one_of(*(Enough(named[0], suit) for suit in suits)) if suits else Enough(named[0]), end

    def _pair(self, at: int) -> Read:
        pair = self.pair_at(at) if self.meaning("pairs", at) else None
        return pair and (TwoSuits(pair[0]), pair[1])

    def _answer(self, at: int) -> Read:
        word = self.word(at)
        if self.asked is None or at or not (word == "yes" or (word == "no" and self.ends_run(at + 1))):
            return None
        return self.asked if word == "yes" else Denied(self.asked), at + 1

    def _graded(self, at: int) -> Read:
        """ "A good 14+" is still fourteen points, and "a good ♣ stopper" a stopper."""
        if self.words[at : at + 2] == ("at", "least"):
            return self._at_least(at + 2)
        if self.word(at) not in self.listed("grades"):
            return None
        start = at + 1 + (self.word(at + 1) == "~")
        read = self.numbered(start) or self._suit_first(start)
        if (
            read
            and isinstance(read[0], figures.Figure)
            and self.word(at) == "good"
            and read[0].range.low in (5, 6)
        ):
            return all_of(Length(Which.SUIT, read[0].range), Feature("good", Which.SUIT)), read[1]
        return read if read and isinstance(conjuncts(read[0])[0], Count | Feature) else None

    def _at_least(self, at: int) -> Read:
        """ "At least a good 13", and "at least one four-card major"."""
        if self.word(at) == "1" and self.word(at + 1).isdecimal():
            read = self.numbered(at + 1)
        else:
            at = self.skip(at, ("a",))
            read = self._graded(at) if self.word(at) in self.listed("grades") else None
        match read:
            case (Count(what, Range(low, _)), end):
                return Count(what, Range(low, None)), end
            case (Length(suit, Range(low, _)), end):
                return Length(suit, Range(low, None)), end
        return None

    def numbered(self, at: int) -> Read:
        if not (read := super().numbered(at)):
            return None
        node, end = read
        if isinstance(node, Count) and node.what == "points" and self.word(end) == "nt":
            return all_of(node, Kind("balanced")), end + 1
        if isinstance(node, Count) and node.what == "losers" and (node.range.high or 13) < 3:
            return self.unread(at, end)  # They are the losers of one suit.
        if isinstance(node, Length) and node.suit is Which.BID and self.word(end - 1) == "card":
            return Length(Which.SUIT, node.cards), end
        return figures.bare_figure(self, at, read)

    def _named_length(self, at: int) -> Read:
        side = self.meaning("side_suits", at)
        if side and (short := self.meaning("lengths", side[1])) and short[0][0] in "01":
            return Length(Which(side[0]), read_range(short[0])), short[1]
        if not (named := self.meaning("lengths", at)):
            return None
        cards, end = read_range(named[0]), named[1]
        side = self.meaning("side_suits", self.skip(end, ("in", "the"))) if named[0][0] in "01" else None
        if side and (not self.suit_at(side[1]) or self.word(side[1]) == "suit"):
            return Length(Which(side[0]), cards), side[1] + (self.word(side[1]) == "suit")
        if self.word(at) == "tolerance":
            suits, end = figures.supported(self, end) or ([Which.PARTNERS], end)
            return one_of(*(Length(suit, cards) for suit in suits)), end
        if self.word(at) == "long" and (good := self._feature(end)) and self.word(end) in ("good", "solid"):
            return all_of(
                *(
                    Length(each.suit, cards) if isinstance(each, Length) else each
                    for each in conjuncts(good[0])
                )
            ), good[1]
        read = super()._named_length(at)
        is_alone = self.word(at - 1) in STARTS and self.word(end) in STARTS
        if read and read[0] == Length(Which.ANY, cards) and is_alone and self.word(at) != "long":
            return Length(Which.SUIT, cards), end
        return read

    def _feature(self, at: int) -> Read:
        if not (read := super()._feature(at)):
            return None
        node, end = read
        parts = conjuncts(node)
        if len(parts) == 2 and isinstance(parts[0], Length) and isinstance(parts[1], Feature):
            is_of_the_hand = self.word(at + (self.word(at) == "very")) in ("weak", "strong")
            if is_of_the_hand and (
                self.word(end - 1) != "suit" or (self.word(at) == "weak" and parts[0].cards)
            ):
                return None  # "Weak 6♥"
            if self.word(end - 1) in (
                "support",
                "raise",
                "fit",
                "trump",
            ):  # Good support needs no two top honours.
                return self.unread(at, end) if parts[1].name == "bad" else (parts[0], end)
            if parts[0] == Length(Which.SUIT) and self.subject not in (Which.SUIT, Which.PARTNERS):
                return Feature(parts[1].name, self.subject), end
        if not isinstance(node, Feature) or node.suit is not Which.THEIRS or self.word(end - 1) == "suit":
            return self._unless_elsewhere(at, node, end)
        if node.name in ("stopper", "half_stopper", "double_stopper"):
            return self._unless_elsewhere(at, node, end)
        return None if node.name == "jack" else self._unless_elsewhere(at, Feature(node.name, Which.BID), end)

    def _unless_elsewhere(self, at: int, node: Node, end: int) -> Read:
        """ "A control in every side suit" is not one in the suit bid."""
        is_unplaced = isinstance(node, Feature) and node.name not in QUALITIES and not self.suit_at(end - 1)
        if is_unplaced and self.word(end) in ("in", "outside", "elsewhere", "somewhere"):
            return self.unread(at, self.clause_end(end))
        return node, end

    def _suit_first(self, at: int) -> Read:
        if not (first := self.suit_at(at)) or not (read := super()._suit_first(at)):
            return None
        node, end = read
        if first[0] in (Which.PARTNERS, Which.TRUMPS) and isinstance(node, Length) and end == first[1]:
            suits, end = figures.supported(self, end) or ([first[0]], end)
            if self.word(end) == "to" and (calls := calls_at(self.words, end + 1))[0]:
                end = calls[1]
            return one_of(*(Length(suit, Range(3, None), is_assumed=True) for suit in suits)), end
        hedge = self.meaning("hedges", end) if node == Length(first[0]) else None
        if hedge and (feature := self.meaning("features", hedge[1])) and self.ends_run(feature[1]):
            return Hedged(Feature(feature[0], first[0]), hedge[0] == "usually"), feature[
                1
            ]  # "♦ likely stopped"
        is_vague = self.word(at) in ("other", "higher", "lower", "suit") and end == at + 1
        return (
            None
            if is_vague and self.word(at - 1) not in ("and", "+", "with", "a", *self.listed("qualities"))
            else read
        )

    # What is not about this hand

    def _aside(self, at: int, reach: str, end: int) -> Read:
        if reach == "word":
            return self.unread(at, end)
        if self.word(at) in ("otherwise", "else") and self.word(at - 1) in SENTENCE_ENDS:
            reach = "text"  # The rest tells of the other call.
        if reach == "sentence" and self.word(at - 1) not in STARTS:
            reach = "clause"
        ends = {"clause": CLAUSE_ENDS | {"but"}, "sentence": SENTENCE_ENDS}.get(reach, frozenset())
        start, end = end, self.clause_end(end, ends)
        if reach == "clause" and "(" not in self.words[start:end]:
            # Another hand may follow: "weak to play in a partscore or GF with 5♠".
            end = next((place for place in range(start, end) if self._starts_another_hand(place)), end)
        return Aside(self.typed(at, end)) if reach == "text" else Unread(self.typed(at, end)), end

    def _is_advice(self, at: int) -> bool:
        """ "With a fit you bid game" describes no hand for this call."""
        end = next((place for place in range(at, at + 12) if self.word(place) in CLAUSE_ENDS), at + 12)
        return not self.listed("advice").isdisjoint(self.words[at:end])

    def _starts_another_hand(self, at: int) -> bool:
        if self.word(at) != "or":
            return False
        at = self.skip(at + 1, ("a", "any"))
        read = self.numbered(at) or self._strength(at) or self._purpose(at)
        return read is not None and has_strength(read[0])

    def _later_call(self, at: int) -> Read:
        """ "3♥ - good suit", "2NT asks" and "new suit = cue bid" list what follows this call."""
        calls, end = calls_at(self.words, at)
        if not calls and at and (kind := self.meaning("later_calls", at)):
            end = kind[1]
        elif not calls or not (calls[0].is_bid or at):
            return None
        if calls and self.word(end) == "(" and ")" in self.words[end : end + 5]:
            end = self.words.index(")", end) + 1
        while self.word(end) == "/" and (more := calls_at(self.words, end + 1))[0]:
            end = more[1]
        is_dashed = self.word(end) in ("-", ":") or "-" in self.gap(end)
        may_be_length = bool(calls) and calls[0].is_bid and calls[0].strain is not Strain.NOTRUMP
        if is_dashed and may_be_length:
            # Not "5♠ - 4♥", nor "5♠: 12-14" at the start.
            after = self.range_at(end + (self.word(end) in ("-", ":")))
            goes_on = after and (self.suit_at(after[1]) or not self.gap(end).endswith(" "))
            is_dashed = (
                bool(at) and not goes_on and not self.word(end)[:3].isdecimal() & (len(self.word(end)) > 2)
            )
            is_dashed &= calls[0].level < 5 or self.gap(end).startswith("-")
        is_told = self.word(end) in ("=", "show") or (self.word(end) == "ask" and not may_be_length)
        return self._aside(at, "text", end) if (is_dashed and self.word(end)) or is_told else None

    def _either_or(self, at: int) -> Read:
        """In "12+, either 5♠ and 4♥, or 6♣" the points are of both."""
        ahead = self.words[at : at + 60]
        if not at or self.word(at - 1) not in STARTS or self.depth or "or" not in ahead:
            return None
        if ahead[ahead.index("or") - 1] not in CLAUSE_ENDS:
            return None
        self.at, self.depth = at + 1, 1
        options = self._sentences()
        self.depth = 0
        return options, self.at


@lru_cache(maxsize=2048)
def _readers(word: str) -> tuple[Callable[[NotesTerms, int], Read], ...]:
    """Those that can start at this word. Of two readings that are equally long, the first here is taken."""
    words, grammar = lexicon("hands", "notes"), NotesTerms

    def starts(*tables: str) -> bool:
        return any(words.starts(table, word) or word in words.listed(table) for table in tables)

    digit = word.isdecimal()
    number = digit or starts("bounds")
    suit = word in words.suit_starts or word in _LETTER_WORDS
    honour = _HONOURS.issuperset(word) or word in ("redouble", "10")
    readers: list[tuple[Callable[[NotesTerms, int], Read], bool]] = [
        (grammar._shorthand, starts("passed_hand", "stands_for")),
        (grammar._holding, honour or suit or starts("at_least")),
        (figures.shape_with_suits, digit),
        (figures.open_shape, digit or word == "("),
        (figures.step_answer, digit),
        (figures.two_suits, digit or word == "at"),
        (figures.stroked_lengths, digit),
        (figures.described_length, number or starts("side")),
        (honours.outside, number or starts("outside") or word == "without"),
        (grammar._in_suit, number),
        (grammar._shape, digit or word in ("(", "=")),
        (grammar.numbered, number),
        (purposes.topic_first, starts("topics", "questions")),
        (purposes.purpose, suit or starts("purposes")),
        (figures.comparison, suit or word in ("longer", "more")),
        (figures.suit_then_length, suit),
        (honours.ace_or_king, suit or word in ("a", "ace")),
        (honours.trump_queen, word in ("q", "queen")),
        (honours.stoppers, suit or starts("features", "pairs")),
        (figures.bounded_length, word in ("minimum", "maximum")),
        (grammar._enough, starts("enough")),
        (grammar._strength, starts("strengths")),
        (grammar._named_length, starts("lengths", "side_suits")),
        (grammar._feature, starts("features") or word == "a"),
        (grammar._suit_first, suit),
        (grammar._answer, word in ("yes", "no")),
        (grammar._graded, starts("grades") or word == "at"),
        (grammar._pair, starts("pairs")),
        (grammar._kind, starts("kinds")),
        (grammar._convention, starts("conventions")),
    ]
    return tuple(reader for reader, can_start in readers if can_start)
