"""Joins the terms of a description with "and", "or", "not", hedges and brackets.

From the loosest bond to the tightest: a sentence's end, ", or", a comma, "or", and terms side by side.
"""

from ...game import Strain
from ..ranges import Range
from ..tokens import SENTENCE_ENDS, vocabulary
from .terms import Dialect, Read, Terms
from .tree import (
    Aim,
    AllOf,
    Count,
    Denied,
    Description,
    Hedged,
    Kind,
    Length,
    Node,
    Purpose,
    TwoSuits,
    Unread,
    all_of,
    alternatives,
    conjuncts,
    one_of,
    terms,
)  # fmt: skip

Placed = tuple[Node, int, int]
"""A term, and where it starts and ends."""

_DEEPEST = 8
_OR = ("or", "/")


class Grammar(Terms):
    at = 0
    depth = 0

    def whole(self) -> Node:
        labels = self._labels()
        self.words = tuple(")" if at in labels else word for at, word in enumerate(self.words))
        sections = [[self._sentences()]]
        while self.word(self.at):  # A label, or a bracket that was never opened.
            if self.at in labels:
                sections.append([])
            self.at += 1
            sections[-1].append(self._sentences())
        common, *options = (all_of(*section) for section in sections)
        return all_of(common, one_of(*options)) if options else common

    def _labels(self) -> list[int]:
        """The places of a) and b), or 1) and 2), which list alternatives."""
        for names in ("abcdefgh", "12345678"):
            places: list[int] = []
            for at in range(len(self.words)):
                is_label = self.word(at + 1) == ")" and self.word(at - 1) != "("
                if is_label and self.typed(at, at + 1) == names[len(places) :][:1]:
                    places.append(at)
            if len(places) > 1:
                return places
        return []

    def _take(self, *wanted: str) -> bool:
        """Steps over the next word, if it is one of these."""
        self.at += (found := self.word(self.at) in wanted)
        return found

    def _sentences(self) -> Node:
        options: list[list[Node]] = [[self._sentence()]]
        while self._take(*SENTENCE_ENDS):
            if self._take("or") or self.dialect is Dialect.DEFENCE:
                options.append([])
            options[-1].append(self._sentence())
        return self._either([self._joined(option, sentences=True) for option in options])

    def _sentence(self) -> Node:
        options: list[list[Node]] = [[self._clause()]]
        while self._take(","):
            if self._take("or") or self.dialect is Dialect.DEFENCE:
                options.append([])
            options[-1].append(self._clause())
        return self._either([self._joined(option, sentences=False) for option in options])

    def _joined(self, parts: list[Node], sentences: bool) -> Node:
        """Of clauses or sentences that no "or" parts."""
        return all_of(*parts)

    def _either(self, options: list[Node]) -> Node:
        """A list may end in a stop. Elsewhere an empty alternative, as in "or any", is every hand."""
        if self.dialect is Dialect.DEFENCE and len(options) > 1 and options[-1] == AllOf(()):
            options = options[:-1]
        return one_of(*options)

    def _clause(self) -> Node:
        options = [self._run()]
        while self._take(*_OR):
            options.append(self._run())
        return one_of(*options)

    def _run(self) -> Node:
        """Terms side by side."""
        found: list[Placed] = []
        while not self.ends_run(start := self.at):
            if self.words[start : start + 3] == ("1", "of", ":"):
                self.at += 3
                continue
            if read := self._part(start):
                node, self.at = self._qualified(*read)
            elif self._take(*self.listed("filler")):
                continue
            else:
                # The stroke of "A/K" or "w/e" parts no alternatives.
                stroke = self.word(start + 1) == "/" and not self.ends_run(start + 2)
                node, self.at = self.unread(start, start + (3 if stroke and not self.term(start + 2) else 1))
            found.append((node, start, self.at))
            self._after_term(found)
        return all_of(*self._trusted(found))

    def _after_term(self, found: list[Placed]) -> None:
        """What a call asks for is not in the hand."""
        if found[-1][0] == Purpose(Aim.ASK):
            end = self.clause_end(self.at)
            if not self.listed("filler").issuperset(self.words[self.at : end]):
                found.append((self.unread(self.at, end)[0], self.at, end))
            self.at = end

    def _qualified(self, node: Node, end: int) -> tuple[Node, int]:
        """With a last word that takes it back: "4♠ possible", "4♠ denied", "4♠ not required"."""
        if isinstance(node, Unread):
            return node, end
        if self.word(end) == "not" and self.word(end + 1) in self.listed("needs"):
            return Hedged(node, False), end + 2
        if self.word(end) in self.listed("denials_after") and self.ends_run(end + 1):
            return all_of(*(self._opposite(each, end) for each in alternatives(node))), end + 1
        if self.word(end) in self.listed("hedges_after") and (
            self.ends_run(end + 1) or self.word(end + 1) in self.listed("asides")
        ):
            return Hedged(node, False), end + 1
        return node, end

    def _trusted(self, found: list[Placed]) -> list[Node]:
        """With doubtful terms unread, and neighbouring unread words joined."""
        has_unread = any(isinstance(node, Unread) for node, _, _ in found)
        kept: list[Node] = []
        since = None
        for node, start, end in found:
            # Beside unknown words, as in "lead a heart", a suit's name need not mean that it is held.
            doubtful = has_unread and _is_only_named(node)
            if doubtful or (isinstance(node, Unread) and not node.reason):
                if since is None:
                    since = start
                else:
                    kept.pop()
                kept.append(self.unread(since, end)[0])
            else:
                since = None
                kept.append(node)
        return kept

    def _part(self, at: int) -> Read:
        if read := self.term(at):
            return read
        word = self.word(at)
        if word in self.listed("asides") or (word == "1" and self.word(at + 1) == "of"):
            return self.unread(at, self.clause_end(at))
        if self.depth >= _DEEPEST:
            return self.unread(at, len(self.words)) if word else None
        self.depth += 1
        if word == "(":
            read = self._bracket(at)
        elif hedge := self.meaning("hedges", at):
            read = self._hedge(at, hedge[0] == "usually", hedge[1])
        elif word in vocabulary()["grammar"]["denials"] or word in self.listed("denials"):
            read = self._denial(at)
        self.depth -= 1
        return read

    def _hedge(self, at: int, usual: bool, end: int) -> Read:
        inner = self._next_part(end)
        return (Hedged(inner[0], usual), inner[1]) if inner else self._rest_unread(at)

    def _next_part(self, at: int) -> Read:
        while not (read := self._part(at)) and self.word(at) in self.listed("filler"):
            at += 1
        return read

    def _rest_unread(self, at: int) -> Read:
        """What follows "not" or "may" and an unknown word is not promised."""
        return self.unread(at, max(at + 1, self.clause_end(at)))

    def _bracket(self, at: int) -> Read:
        self.at = at + 1
        inner = self._sentences()
        self._take(")")
        # A bracket may be about another auction, so it counts only when all of it is understood.
        return self.unread(at, self.at) if Description(inner).unread else (inner, self.at)

    def _denial(self, at: int) -> Read:
        unit = self.meaning("counts", at + 1) if self.word(at) == "no" else None
        # "No kings" is a count, but "no king of clubs" is not.
        if unit and (self.term(at + 1) or unit)[1] <= unit[1]:
            return Count(unit[0], Range(0, 0)), unit[1]
        if not (first := self._next_part(at + 1)) or isinstance(first[0], Unread):
            return self._rest_unread(at)
        nodes: list[Node] = [first[0]]
        end = first[1]
        # "No 4♥ or 4♠" denies both, but "unbalanced" in "no void or unbalanced" is another alternative.
        while self._denial_goes_on(at, end) and not isinstance(first[0], Purpose):
            more = self._next_part(end + 1)
            if not more or (self.word(end) != "nor" and _sort(more[0]) is not _sort(first[0])):
                break
            nodes, end = [*nodes, more[0]], more[1]
        return all_of(*(self._opposite(each, at) for node in nodes for each in alternatives(node))), end

    def _denial_goes_on(self, at: int, end: int) -> bool:
        return self.word(end) in (*_OR, "nor")

    def _opposite(self, node: Node, at: int) -> Node:
        match node:
            case Purpose(Aim.FORCING):
                return Purpose(Aim.NON_FORCING)
            case TwoSuits((Strain() as first, Strain() as second), None) if self.word(at + 1) != "both":
                return all_of(Denied(Length(first)), Denied(Length(second)))
            case Kind("balanced"):
                return Kind("unbalanced")
            case Length(suit, Range(low, high)) if low and low == high and low >= 3:
                return Denied(Length(suit, Range(low, None)))  # "No four-card major" denies five too.
        return Denied(node)


def _sort(node: Node) -> type:
    return type(node if isinstance(node, Denied) else next(terms(node), node))


def _is_only_named(node: Node) -> bool:
    return all(isinstance(part, Length | TwoSuits) and part.cards is None for part in conjuncts(node))
