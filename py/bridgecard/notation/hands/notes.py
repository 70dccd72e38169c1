"""Joins the terms of system notes, which are looser than a card's lines, and doubts the unsafe ones."""

from ..calls import calls_at
from ..ranges import Range
from . import figures, honours, occasions, purposes
from .grammar import Placed
from .notes_terms import STARTS, NotesTerms
from .settling import joined, settled, shared
from .terms import Read
from .tree import (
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
    Purpose,
    Strength,
    TwoSuits,
    Unread,
    Which,
    all_of,
    alternatives,
    conjuncts,
    one_of,
    terms,
)

_OPPOSITES = {"minimum": "extras", "extras": "minimum", "maximum": "minimum"}


class NotesGrammar(NotesTerms):
    def whole(self) -> Node:
        return occasions.by_occasion(self._unless_empty(super().whole(), 0, len(self.words)), settled)

    def _unless_empty(self, node: Node, start: int, end: int) -> Node:
        """Filler alone, such as "jump overcall", does not mean every hand, as "any" does."""
        is_worded = any(map(str.isalpha, self.words[start:end]))
        is_empty = (
            not conjuncts(node) and is_worded and self.listed("every_hand").isdisjoint(self.words[start:end])
        )
        return self.unread(start, end)[0] if is_empty else node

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
        return joined(occasions.gathered(parts) if len(parts) > 1 else parts, sentences)

    def _run(self) -> Node:
        return occasions.limited(super()._run())

    def _after_term(self, found: list[Placed]) -> None:
        node, start, end = found[-1]
        held = node.part if isinstance(node, Hedged) and node.usual else node
        first = next(terms(held), None)
        if isinstance(first, Unread):
            return
        if self.word(end) == "?" and isinstance(first, Length | Feature | Strength):
            found[-1] = (Purpose(Aim.ASK, about=node), start, end)
        elif stroked := self._stroked(node, end):
            self.at = stroked[1]
            found[-1] = (stroked[0], start, self.at)
        elif self.word(self.skip(end, ("only",))) in ("if", "than") and not self._occasion(end):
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

    def _stroked(self, node: Node, end: int) -> Read:
        """In "INV/GF 5+♠" and "balanced/semi-balanced 15-17" the stroke parts two words only."""
        sort = Kind if isinstance(node, Kind) else Strength | Purpose
        if self.word(end) != "/" or self.gap(end) or self.gap(end + 1) or not isinstance(node, sort):
            return None
        other = self.term(end + 1)
        return (one_of(node, other[0]), other[1]) if other and isinstance(other[0], sort) else None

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
        if end == start + 1 and (isinstance(first, Count) or self.word(start) in ("fit", "support")):
            return True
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
            and self.word(word[1]) not in STARTS
        ):
            return self._rest_unread(at)
        read = super()._denial(at)
        # In "not with 5-4 majors GF" the force belongs to the hand that is denied.
        is_of_a_hand = self.words[at : at + 2] == ("not", "with") and read and not self.ends_run(read[1])
        return self._rest_unread(at) if is_of_a_hand else read

    def _denial_goes_on(self, at: int, end: int) -> bool:
        """ "Denies 4♣ and 4♦" denies both."""
        is_repeated = self.word(at) == "deny" and self.words[end : end + 2] == ("and", self.word(at + 1))
        return is_repeated or super()._denial_goes_on(at, end)

    def _opposite(self, node: Node, at: int) -> Node:
        match node:
            case Strength(name) if name in _OPPOSITES:
                return Strength(_OPPOSITES[name])
            case Kind("unbalanced"):
                return Kind("semi_balanced")
            case Length(Which.OTHER, cards):
                least = (cards and cards.low) or 4
                return Denied(TwoSuits(cards=(least, least)))
            case Length(Which.SUIT, Range(int(low), _)) if low >= 5 and self.word(at) != "not":
                return Denied(Length(Which.ANY, Range(low, None)))
            case Length(Which.SUIT, None):
                return Denied(Length(Which.ANY, Range(5, None)))
        return super()._opposite(node, at)
