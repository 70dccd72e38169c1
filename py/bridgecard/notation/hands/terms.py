"""Reads one term of a description: "5+♠", "12-14", "stopper in ♥", "transfer to 3♣"."""

from collections.abc import Container
from enum import Enum, auto

from ...game import Call, Strain
from ..calls import STRAIN_WORDS, calls_at
from ..ranges import Range, range_at, read_range
from ..tokens import CLAUSE_ENDS, tokens
from .lexicon import lexicon
from .shapes import digits_in_brackets, shape_at, two_lengths_at
from .tidying import tidied
from .tree import (
    QUALITIES,
    Aim,
    Count,
    Feature,
    Kind,
    Length,
    Node,
    Purpose,
    Shape,
    Strength,
    Suit,
    TwoSuits,
    Unread,
    Which,
    all_of,
    alternatives,
    one_of,
)  # fmt: skip

Read = tuple[Node, int] | None
"""A term, and where it ends."""

_VARIABLES = {"M": Which.THE_MAJOR, "m": Which.THE_MINOR}
_LONGEST_USUAL_SUIT = 7
_MOST_SKIPPED = 6
_RUN_ENDS = CLAUSE_ENDS | {"", ")", "or", "/"}


class Dialect(Enum):
    """Where the words were written, for the few that mean different things in different places."""

    NOTES = auto()
    """A bare 5+ may be points or cards, so it is read only where the other words settle which."""
    LINE = auto()
    """A card's line about one call. As notes, but without the words of spec/vocabulary/notes.toml."""
    ORDER = auto()
    """For deals. As notes, but a bare number is points, 4414 is in any order, and "no clubs" is a void."""
    DEFENCE = auto()
    """A card's line that lists hands. A comma means "or", "♥♠" is both suits, and "min" a minor."""


class Terms:
    def __init__(self, text: str, dialect: Dialect) -> None:
        in_notes = dialect is Dialect.NOTES
        self.text, self.dialect = text, dialect
        self.plain = tidied(text) if in_notes else text
        self.tokens = tokens(self.plain)
        self.words = tuple(token.word for token in self.tokens)
        self.lexicon = lexicon("hands", "notes") if in_notes else lexicon("hands")
        self.listed = self.lexicon.listed

    def meaning(self, table: str, at: int) -> tuple[str, int] | None:
        return self.lexicon.meaning_at(table, self.words, at)

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def gap(self, at: int) -> str:
        """What was typed between this word and the one before: a space, a hyphen or nothing."""
        inside = 0 < at < len(self.tokens)
        return self.plain[self.tokens[at - 1].end : self.tokens[at].start] if inside else " "

    def skip(self, at: int, skipped: Container[str]) -> int:
        """Past a few of these words. The limit keeps a long run of them from being searched at each."""
        end = at
        while end < at + _MOST_SKIPPED and self.word(end) in skipped:
            end += 1
        return end

    def ends_run(self, at: int) -> bool:
        return self.word(at) in _RUN_ENDS

    def clause_end(self, at: int, ends: Container[str] = CLAUSE_ENDS | {"but"}) -> int:
        depth = 0
        while (word := self.word(at)) and (depth or not (word in ends or word == ")")):
            at, depth = at + 1, depth + (word == "(") - (word == ")")
        return at

    def range_at(self, at: int) -> tuple[Range, int] | None:
        return range_at(self.words, at)

    def typed(self, start: int, end: int) -> str:
        return " ".join(self.text[self.tokens[start].start : self.tokens[end - 1].end].split())

    def unread(self, start: int, end: int) -> tuple[Node, int]:
        return Unread(self.typed(start, end)), end

    def term(self, at: int) -> Read:
        """The longest reading; of equals, the first here."""
        readers = (
            self._shape, self._kind, self._two_suits, self._purpose, self._strength, self.numbered,
            self._named_length, self._feature, self._suit_first,
        )  # fmt: skip
        found = [read for reader in readers if (read := reader(at))]
        return max(found, key=lambda read: read[1], default=None)

    # Suits

    def suit_at(self, at: int) -> tuple[Suit, int] | None:
        word = self.word(at)
        if word in STRAIN_WORDS and word != "nt":
            return STRAIN_WORDS[word], at + 1 + (self.word(at + 1) == "suit")
        if word == "minimum" and self.dialect is Dialect.DEFENCE and self.typed(at, at + 1).lower() == "min":
            return Which.MINOR, at + 1
        if not (named := self.meaning("suits", at)):
            return None
        return _VARIABLES.get(self.typed(at, at + 1), Which(named[0])), named[1]

    def suits_at(self, at: int) -> tuple[list[Suit], int]:
        """Any one of those in "in ♥ or ♠", "♣/♦/♥" or "♦♣". None, if no suit is named here."""
        start = at
        last = self.skip(at, self.listed("before_suits"))
        while at < last and not self.suit_at(at):
            at += 1
        if not (first := self.suit_at(at)):
            return [], start
        is_any = first[0] is Which.SUIT and "any" in self.words[start:at]
        suits, end = [Which.ANY if is_any else first[0]], first[1]
        while self.dialect is not Dialect.DEFENCE and len(suits) < _MOST_SKIPPED:
            parted = self.word(end) in ("or", "/")
            more = self.suit_at(end + parted)
            if not more or not (parted or (isinstance(more[0], Strain) and isinstance(suits[-1], Strain))):
                break
            if not parted and self.dialect in (Dialect.NOTES, Dialect.ORDER) and self.gap(end):
                break  # "4+♠ ♦ stopper"
            suits, end = [*suits, more[0]], more[1]
        return suits, end

    def pair_at(self, at: int) -> tuple[tuple[Suit, Suit], int] | None:
        last = self.skip(at, ("card", "in", "the", "both"))
        while at < last and not self.meaning("pairs", at):
            at += 1
        if not (named := self.meaning("pairs", at)):
            return None
        higher, lower = (
            STRAIN_WORDS[each] if each in STRAIN_WORDS else Which(each) for each in named[0].split()
        )
        return (higher, lower), named[1]

    def _two_named(self, at: int) -> tuple[tuple[Suit, Suit], int] | None:
        if not (first := self.suit_at(at + (self.word(at) == "in"))):
            return None
        at = first[1] + (self.word(first[1]) in ("and", "+"))
        second = self.suit_at(at + (self.word(at) in ("a", "an")))
        return second and ((first[0], second[0]), second[1])

    def _two_suits(self, at: int) -> Read:
        if not (lengths := two_lengths_at(self.words, at)):
            pair = self.pair_at(at)
            return pair and (TwoSuits(pair[0]), pair[1])
        cards, end = lengths
        if pair := self.pair_at(end) or self._two_named(end):
            return TwoSuits(pair[0], cards), pair[1]
        return TwoSuits(cards=cards), end

    def _suit_first(self, at: int) -> Read:
        """A suit alone, or "♣ stopper", "heart shortage", "♥ support"."""
        if not (first := self.suit_at(at)):
            return None
        suit, end = first
        either, after = self.suits_at(at)
        if len(either) > 1 and self.meaning("features", after) == ("stopper", after + 1):
            return self._unless_asked(at, one_of(*(Feature("stopper", each) for each in either)), after + 1)
        if self.is_ace(end):
            return Feature("ace", suit), end + 1
        if (length := self.meaning("lengths", end)) and not self.suits_at(length[1])[0]:
            return Length(suit, read_range(length[0])), length[1]
        if (feature := self.meaning("features", end)) and feature[0] not in QUALITIES:
            return self._unless_asked(at, Feature(feature[0], suit), feature[1])
        if suit is Which.PARTNERS:
            return Length(suit, Range(3, None)), end
        if (also := self.suit_at(end)) and also[0] is Which.PARTNERS:
            return Length(suit, Range(3, None)), also[1]
        return Length(suit), end

    # Numbers

    def _shape(self, at: int) -> Read:
        if not (read := shape_at(self.words, at, self.dialect is Dialect.ORDER)):
            return None
        if (cards := sum(map(sum, read[0].groups))) != 13:
            written = self.typed(at, read[1])
            return Unread(written, f"the shape {written} has {cards} cards, not 13"), read[1]
        return read

    def numbered(self, at: int) -> Read:
        if not (first := self.range_at(at)):
            return None
        span, end = first
        if self.word(end) == "nt" and span.low in range(1, 8):
            return self.unread(at, end + 1)
        if end == at + 1 and (bid := self._bid_end(at)):
            return self.unread(at, bid)
        spans, after = [span], end
        while self.word(after) in ("or", "/") and (more := self.range_at(after + 1)) and len(spans) < 5:
            spans, after = [*spans, more[0]], more[1]
        # "0 or 3 key cards" shares its unit, but "0-7 or 16+ points, balanced" may not share the rest.
        may_share = self.dialect is not Dialect.DEFENCE and self.word(after) != "point"
        may_share &= len(spans) > 1 and not two_lengths_at(self.words, at)
        # In "22+ or 4 losers" the first figure is points, being so far above the count.
        may_share &= (span.low or 0) <= max(_LONGEST_USUAL_SUIT, spans[-1].low or 0) + 1
        if may_share and (shared := self._counted(at, spans, after)):
            return shared
        if counted := self._counted(at, [span], end):
            return counted
        if self.dialect is Dialect.DEFENCE and span == Range(2, 2):
            return TwoSuits(), end  # "Any two"
        if self.dialect is Dialect.DEFENCE and span.low in (4, 5, 6) and (span.high or 0) <= 6:
            return Length(Which.BID, span), end
        is_small = span.high in (None, span.low, 1, 2, 3) and (span.low or 0) <= _LONGEST_USUAL_SUIT
        if self.word(end) == "level" or (is_small and self.dialect is not Dialect.ORDER):
            return self.unread(at, end)
        return Count("points", span), end

    def _bid_end(self, at: int) -> int:
        """Where 2♥ ends, if the words around make it a bid and not a length; otherwise 0."""
        suits, end = self.suits_at(at + 1)
        if (
            not suits
            or self.word(at + 1) in ("card", "=")
            or self.dialect in (Dialect.ORDER, Dialect.DEFENCE)
        ):
            return 0
        before, level = self.word(at - 1), self.word(at)
        if before in self.listed("before_bids") or self.word(end) in self.listed("after_bids"):
            return end
        if level == "2" and before in self.listed("before_two_bids"):
            return end
        start = end
        while level in ("1", "2") and (call := calls_at(self.words, end))[0]:
            if "-" not in self.gap(end):
                break
            end = call[1]
        return end if end > start else 0

    def _counted(self, at: int, spans: list[Range], end: int) -> Read:
        """These numbers with the unit that follows them."""
        if unit := self.meaning("counts", end):
            what, end = unit
            if self.word(end) in ("in", "outside") and (where := self.suits_at(end + 1))[0]:
                if what != "playing_tricks" or self.word(end) != "in" or self.dialect is not Dialect.NOTES:
                    return self.unread(at, where[1])
                long = one_of(*(Length(suit, Range(5, None)) for suit in where[0]))  # They are trumps.
                return all_of(one_of(*(Count(what, span) for span in spans)), long), where[1]
            if what == "points" and len(spans) == 1 and spans[0].low == spans[0].high:
                spans = [self._bounded(at, spans[0])]
            return one_of(*(Count(what, span) for span in spans)), end
        is_long = all((span.low or 0) <= _LONGEST_USUAL_SUIT + 2 for span in spans)
        if not is_long and self.dialect is not Dialect.ORDER:
            return None  # "12-14 ♥ support" gives points.
        if spans == [Range(1, 1)] and self._means_a(at, end):
            suit = self.suit_at(end + (self.word(end) == "long"))
            return suit and (Length(suit[0]), suit[1])
        if pair := self.pair_at(end):
            if (spans[0].low or 0) * 2 > 13:
                return self.unread(at, pair[1])  # Nine cards in the majors together.
            return all_of(*(one_of(*(Length(suit, span) for span in spans)) for suit in pair[0])), pair[1]
        suits, after = self.suits_at(end)
        if not suits and self.word(end) == "card":
            suits, after = [Which.BID], end + 1
        if not suits:
            return None
        if (also := self.suit_at(after)) and also[0] is Which.PARTNERS:
            after = also[1]
        length = one_of(*(Length(suit, span) for suit in suits for span in spans))
        if len(rest := digits_in_brackets(self.words, after)) == 3 and spans[0].low:
            lengths = sorted((spans[0].low, *map(int, rest)), reverse=True)
            if sum(lengths) == 13:
                return all_of(length, Shape((tuple(lengths),))), after + 3
        return length, after

    def _bounded(self, at: int, span: Range) -> Range:
        """ "Max 7 points" is not exactly seven."""
        bounds = {"maximum": Range(None, span.high), "minimum": Range(span.low, None)}
        return bounds.get(self.word(at - 1), span)

    def _means_a(self, at: int, end: int) -> bool:
        """Whether this is "one major", and not one card in a major."""
        is_spelled = self.typed(at, end).isalpha() and self.word(end) in ("major", "minor", "long")
        return is_spelled or self.dialect is Dialect.DEFENCE

    # Words

    def _named_length(self, at: int) -> Read:
        if not (named := self.meaning("lengths", at)):
            return None
        cards = read_range(named[0])
        suits, end = self.suits_at(named[1])
        if not suits and self.word(at) == "longer":
            return None
        # A splinter may be short in the suit bid or in another, so it promises only some shortness.
        return self._unless_asked(at, one_of(*(Length(suit, cards) for suit in suits or [Which.ANY])), end)

    def _feature(self, at: int) -> Read:
        named = ("ace", at + 1) if self.is_ace(at) else self.meaning("features", at)
        if not named:
            return None
        name, end = named
        if name in QUALITIES:
            suit = self.numbered(end) or self._named_length(end) or self._suit_first(end)
            held = [each for each in alternatives(suit[0]) if isinstance(each, Length)] if suit else []
            if not suit or not held:
                return None
            return one_of(*(all_of(each, Feature(name, each.suit)) for each in held)), suit[1]
        if pair := self.pair_at(end):
            return self._unless_asked(at, all_of(*(Feature(name, suit) for suit in pair[0])), pair[1])
        if self.word(end) == "/" and name in ("ace", "king"):
            return self.unread(at, end + 1 + bool(self.word(end + 1)))
        suits, end = self.suits_at(end)
        if not suits and name in ("ace", "king"):
            return self._unless_asked(at, Count(f"{name}s", Range(1, None)), end)
        if not suits and name == "queen":
            return None
        usual = Which.BID if name == "control" else Which.THEIRS
        return self._unless_asked(at, one_of(*(Feature(name, suit) for suit in suits or [usual])), end)

    def is_ace(self, at: int) -> bool:
        """A capital A that touches a suit or a stroke is no article."""
        if self.word(at) != "a" or self.typed(at, at + 1) != "A":
            return False
        _, start, end = self.tokens[at]
        near = [
            token
            for token in self.tokens[max(at - 1, 0) : at + 2]
            if token.end == start or token.start == end
        ]
        return any(token.word in STRAIN_WORDS or token.word == "/" for token in near)

    def _unless_asked(self, at: int, node: Node, end: int) -> Read:
        """A "stopper ask" shows no stopper."""
        return self.unread(at, end) if self.word(end) == "ask" else (node, end)

    def _kind(self, at: int) -> Read:
        named = self.meaning("kinds", at)
        return named and (TwoSuits() if named[0] == "two_suited" else Kind(named[0]), named[1])

    def _strength(self, at: int) -> Read:
        named = self.meaning("strengths", at)
        return None if not named or self.suit_at(at) else (Strength(named[0]), named[1])

    def _purpose(self, at: int) -> Read:
        if not (named := self.meaning("purposes", at)):
            return None
        aim, end = Aim(named[0]), named[1]
        objects: list[Call | Suit] = []
        ahead = end + (self.word(end) in self.listed("before_objects"))
        # "Transfer 5+♥" gives a length, and "natural ♥" a suit held.
        if aim is not Aim.ASK and (ahead > end or aim in (Aim.TRANSFER, Aim.PUPPET, Aim.SETS_TRUMPS)):
            while found := self._object(ahead):
                objects, end = [*objects, *found[0]], found[1]
                if self.word(end) != "/":
                    break
                ahead = end + 1
        return Purpose(aim, tuple(objects)), end

    def _object(self, at: int) -> tuple[tuple[Call | Suit, ...], int] | None:
        calls, end = calls_at(self.words, at)
        if calls:
            return calls, end
        suit = self.suit_at(at) or self.suit_at(at + (self.word(at) in ("a", "the")))
        return suit and ((suit[0],), suit[1])
