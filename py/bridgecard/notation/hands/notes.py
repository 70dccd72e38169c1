"""The grammar of system notes, which are looser than a card's lines and often stray from the hand."""

from collections.abc import Callable
from functools import cache, lru_cache

from ...game import Strain
from ..calls import STRAIN_WORDS, calls_at
from ..ranges import Range, read_range
from ..tokens import CLAUSE_ENDS, SENTENCE_ENDS
from . import figures, honours, purposes
from .grammar import Grammar, Placed
from .lexicon import lexicon
from .settling import has_strength, joined, settled, shared
from .terms import Dialect, Read
from .tree import (
    QUALITIES,
    Aim,
    Aside,
    Count,
    Denied,
    Description,
    Feature,
    Hedged,
    Kind,
    Length,
    Named,
    Node,
    PassedHand,
    Purpose,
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

_LETTERS = {"X": Which.X, "Y": Which.Y, "Z": Which.Z, "cM": Which.MAJOR, "CM": Which.MAJOR, "cm": Which.MINOR}
_LETTER_WORDS = ("double", "y", "z", "cm")
_SUIT_WORDS = ("♣", "♦", "♥", "♠")
_HONOURS = frozenset("akqjthx")
_STARTS = CLAUSE_ENDS | {"", "(", ")"}
_OPPOSITES = {"minimum": "extras", "extras": "minimum", "maximum": "minimum"}


@cache
def _stands_for(plain_words: str) -> Node:
    return NotesGrammar(plain_words, None).whole()


class NotesGrammar(Grammar):
    subject: Suit = Which.SUIT
    """The long suit or the support last named, which "good suit" and "Hxx" are about."""

    def __init__(self, text: str, asked: Node | None) -> None:
        super().__init__(text, Dialect.NOTES)
        self.asked = asked
        self._ranges: dict[int, tuple[Range, int] | None] = {}
        if "either" in self.words and "else" in self.words and "(" not in self.words:
            self.words = tuple("or" if word == "else" else word for word in self.words)

    def whole(self) -> Node:
        return settled(self._unless_empty(super().whole(), 0, len(self.words)))

    def _unless_empty(self, node: Node, start: int, end: int) -> Node:
        """Filler alone, such as "jump overcall", does not mean every hand, as "any" does."""
        is_worded = any(map(str.isalpha, self.words[start:end]))
        is_empty = (
            not conjuncts(node) and is_worded and self.listed("every_hand").isdisjoint(self.words[start:end])
        )
        return self.unread(start, end)[0] if is_empty else node

    # Terms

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
        if self.word(at - 1) in _STARTS and (later := self._later_call(at)):
            return later
        if word.isdecimal() and (plain := self._plain_figure(at)):
            return plain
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

    def _holding(self, at: int) -> Read:
        return honours.holding(self, at, self.subject)

    def _in_suit(self, at: int) -> Read:
        return honours.in_suit(self, at, self.subject)

    def _shorthand(self, at: int) -> Read:
        if passed := self.meaning("passed_hand", at):
            return self._passed_hand(at, passed[0] == "passed", passed[1])
        if not (named := self.meaning("stands_for", at)):
            return None
        node, end = _stands_for(named[0]), named[1]
        if self.word(end) in _SUIT_WORDS and self.word(end - 1).isdecimal():
            return None  # "Weak 2♥" names a bid.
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
        is_alone = self.word(at - 1) in _STARTS and self.word(end) in _STARTS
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
                return parts[0], end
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
            return one_of(*(Length(suit, Range(3, None)) for suit in suits)), end
        is_vague = self.word(at) in ("other", "higher", "lower", "suit") and end == at + 1
        return (
            None
            if is_vague and self.word(at - 1) not in ("and", "+", "with", "a", *self.listed("qualities"))
            else read
        )

    # What is not about this hand

    def _aside(self, at: int, reach: str, end: int) -> Read:
        if reach == "sentence" and self.word(at - 1) not in _STARTS:
            reach = "clause"
        ends = {"clause": CLAUSE_ENDS | {"but"}, "sentence": SENTENCE_ENDS}.get(reach, frozenset())
        start, end = end, self.clause_end(end, ends)
        if reach == "clause" and "(" not in self.words[start:end]:
            # Another hand may follow: "weak to play in a partscore or GF with 5♠".
            end = next((place for place in range(start, end) if self._starts_another_hand(place)), end)
        return Aside(self.typed(at, end)) if reach in ("text", "reference") else Unread(
            self.typed(at, end)
        ), end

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

    # Joining

    def _labels(self) -> list[int]:
        """Also (a) and (b), a. and b., and the bullets of a list."""
        if ")" not in self.words and "." not in self.words and "\n" not in self.plain:
            return []
        words = list(self.words)
        for at, word in enumerate(self.words):
            is_label = len(word) == 1 and self.typed(at, at + 1) in "abcdefgh12345678"
            starts_line = self.word(at - 1) in ("", ";", ":", ",", "or")
            if is_label and self.word(at + 1) == "." and starts_line:
                words[at + 1] = ")"
            elif (
                is_label
                and self.words[at - 1 : at + 2 : 2] == ("(", ")")
                and self.gap(at + 2)
                and self.gap(at - 1)
            ):
                words[at - 1] = ";"
        typed, self.words = self.words, tuple(words)
        if labels := super()._labels():
            return labels
        self.words = typed
        bullets = [at for at, word in enumerate(typed) if word == ";" and self._is_bulleted(at)]
        return bullets if len(bullets) > 1 else []

    def _is_bulleted(self, at: int) -> bool:
        start = self.tokens[at].start
        return self.plain[start] == "\n" and self.plain[start : start + 16].lstrip()[:2] in ("- ", "* ", "• ")

    def _clause(self) -> Node:
        runs = [(self.at, self._run(), self.at)]
        while self._take("or", "/"):
            runs.append((self.at, self._run(), self.at))
        if len(runs) == 1:
            return runs[0][1]
        return shared([self._unless_empty(node, start, end) for start, node, end in runs])

    def _joined(self, parts: list[Node], sentences: bool) -> Node:
        return joined(parts, sentences)

    def _after_term(self, found: list[Placed]) -> None:
        node, start, end = found[-1]
        held = node.part if isinstance(node, Hedged) and node.usual else node
        first = next(terms(held), None)
        if isinstance(first, Unread):
            return
        if self.word(end) == "?" and isinstance(first, Length | Feature | Strength):
            found[-1] = (Purpose(Aim.ASK, about=node), start, end)
        elif self.word(end) == "if" or (self.word(end) == "only" and self.word(end + 1) == "if"):
            found[-1] = (self.unread(start, end)[0], start, end)
        elif self.word(end) == "unless" and self.depth < 2:
            found[-1] = self._unless(node, start, end)
        elif not any(isinstance(part, Denied | Hedged) for part in conjuncts(held)):
            if isinstance(first, Length | Named) and not isinstance(held, Purpose):
                found += ((each, start, end) for each in purposes.implied(self, held, start, end))
            for part in conjuncts(held):
                is_long = isinstance(part, Length) and part.cards is not None and (part.cards.low or 0) >= 5
                if isinstance(part, Length) and (is_long or part.suit is Which.PARTNERS):
                    self.subject = part.suit

    def _unless(self, node: Node, start: int, end: int) -> Placed:
        """ "No major unless strong" is either of the two."""
        self.at, self.depth = end + 1, self.depth + 1
        exception = self._clause()
        self.depth -= 1
        if Description(exception).unread or isinstance(node, Purpose) or not conjuncts(exception):
            return all_of(Hedged(node, True), self.unread(end, self.at)[0]), start, self.at
        return one_of(node, exception), start, self.at

    def _trusted(self, found: list[Placed]) -> list[Node]:
        """After an unknown word, "4♠" may be a bid and a stopper may be partner's."""
        checked: list[Placed] = []
        for node, start, end in found:
            if checked and type(checked[-1][0]) is Unread and self._is_doubtful(node, start, end):
                node = self.unread(start, end)[0]
            checked.append((node, start, end))
        return super()._trusted(checked)

    def _is_doubtful(self, node: Node, start: int, end: int) -> bool:
        if self.word(start - 1) in ("with", "and", "+", "but", "show", "yes", ":", ")"):
            return False
        first = alternatives(node)[0] if alternatives(node) else node
        is_like_a_bid = self.word(start) in ("1", "2", "3", "4") and end == start + 2
        return (
            isinstance(first, Feature | figures.Figure)
            or first == Purpose(Aim.NATURAL)
            or (isinstance(first, Length) and is_like_a_bid)
        )

    def _hedge(self, at: int, usual: bool, end: int) -> Read:
        """All that follows "may" in its clause is in doubt."""
        if usual:
            read = (all_of(), end) if self.ends_run(end) else super()._hedge(at, usual, end)
            match read:
                case (Hedged(Count("points", Range(int(low), high))), after) if low == high:
                    return Hedged(Count("points", Range(low - 1, low + 1)), True), after  # "About 11"
            return read
        self.at = end
        inner = self._clause()
        if Description(inner).unread or not conjuncts(inner):
            return self.unread(at, self.at)
        return Hedged(inner, False), self.at

    def _bracket(self, at: int) -> Read:
        subject = self.subject
        read = super()._bracket(at)
        self.subject = subject
        calls = calls_at(self.words, at + 1)[0]
        if read and calls and calls[0].level in (1, 2) and read[1] <= at + 6 and not self.gap(at + 2):
            return self.unread(at, read[1])  # (2♣) is a bid.
        if not read or not at or self.word(read[1]):
            return read
        # Some authors close a line with the style of partner's next call: "Splinter (Natural)".
        is_style = all(
            each in (Purpose(Aim.NATURAL), Purpose(Aim.CONTROL_BID)) for each in conjuncts(read[0])
        )
        return (Aside(self.typed(at, read[1])), read[1]) if is_style and conjuncts(read[0]) else read

    def _denial(self, at: int) -> Read:
        if (queen := honours.trump_queen(self, at + 1)) and self.ends_run(queen[1]):
            return Denied(queen[0]), queen[1]
        # In "without a weak one-suiter" it is not the strength alone that is denied.
        if (
            self.word(at + 1) in ("a", "an")
            and (word := self._strength(at + 2))
            and self.word(word[1]) not in _STARTS
        ):
            return self._rest_unread(at)
        return super()._denial(at)

    def _denial_goes_on(self, at: int, end: int) -> bool:
        """ "Denies 4♣ and 4♦" denies both."""
        is_repeated = self.word(at) == "deny" and self.words[end : end + 2] == ("and", self.word(at + 1))
        return is_repeated or super()._denial_goes_on(at, end)

    def _opposite(self, node: Node, at: int) -> Node:
        match node:
            case Strength(name) if name in _OPPOSITES:
                return Strength(_OPPOSITES[name])
            case Kind("unbalanced"):
                return Kind("balanced")
            case Length(Which.OTHER, cards):
                least = (cards and cards.low) or 4
                return Denied(TwoSuits(cards=(least, least)))
            case Length(Which.SUIT, Range(int(low), _)) if low >= 5 and self.word(at) != "not":
                return Denied(Length(Which.ANY, Range(low, None)))
            case Length(Which.SUIT, None):
                return Denied(Length(Which.ANY, Range(5, None)))
        return super()._opposite(node, at)


@lru_cache(maxsize=2048)
def _readers(word: str) -> tuple[Callable[[NotesGrammar, int], Read], ...]:
    """Those that can start at this word. Of two readings that are equally long, the first here is taken."""
    words, grammar = lexicon("hands", "notes"), NotesGrammar

    def starts(*tables: str) -> bool:
        return any(words.starts(table, word) or word in words.listed(table) for table in tables)

    digit = word.isdecimal()
    number = digit or starts("bounds")
    suit = word in words.suit_starts or word in _LETTER_WORDS
    honour = _HONOURS.issuperset(word) or word in ("redouble", "10")
    readers: list[tuple[Callable[[NotesGrammar, int], Read], bool]] = [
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
