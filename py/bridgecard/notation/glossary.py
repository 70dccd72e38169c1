"""Finds named things in a text, and whether each is played, denied or the opponents'."""

from collections.abc import Container, Hashable, Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import cache, cached_property, lru_cache
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

from .tokens import CLAUSE_ENDS, MARKS, SENTENCE_ENDS, Words, stretches, vocabulary, words

T = TypeVar("T", bound=Hashable)

_ASIDES = frozenset(":=-(")
_ENDS_A_DENIAL = CLAUSE_ENDS | {"but", ")", ":", "=", "-"}


class Stance(Enum):
    SAID = auto()
    DENIED = auto()
    THEIRS = auto()


class Found(NamedTuple, Generic[T]):
    said: tuple[T, ...] = ()
    """Named and not denied, in the order of the text."""
    denied: tuple[T, ...] = ()
    unread: tuple[str, ...] = ()
    """The words, as typed, that neither a phrase nor filler accounted for."""
    theirs: tuple[T, ...] = ()
    """Named as the opponents': "vs Multi"."""

    @property
    def first(self) -> T | None:
        return self.said[0] if self.said else None


class _Hit(NamedTuple):
    phrase: Words
    stance: Stance
    places: Sequence[int]
    """Of its words, and of those that gave it its stance."""
    sentence: int
    clause: int


class Glossary(Generic[T]):
    """Values, each with the phrases that name it in plain bridge words. The longest phrase wins.

    "minors + weak" asks for both parts, in any order, and beats either alone. The parts are sought in one
    clause, and then across commas: "both minors, weak". "odd/even" also matches without its stroke.
    `filler` adds to the words that need no reading.
    """

    def __init__(self, phrases: Mapping[T, Iterable[str]], filler: Iterable[str] = ()) -> None:
        self._given, self._own_filler = phrases, filler
        self._read = lru_cache(maxsize=512)(self._found)
        self._said = lru_cache(maxsize=512)(self._said_in)

    def read(self, text: str) -> Found[T]:
        return self._read(text)

    def said(self, text: str) -> tuple[T, ...]:
        """As `read(text).said`, but quicker, above all on the many texts that name nothing."""
        return self._said(words(text))

    def _said_in(self, found: Words) -> tuple[T, ...]:
        phrases, end = [], 0
        for at in [at for at, word in enumerate(found) if word in self._lengths]:
            if at >= end and (phrase := self._phrase_at(found, at)):
                phrases.append(phrase)
                end = at + len(phrase)
        if phrases and (self._combinations or not _grammar().modifiers.isdisjoint(found)):
            return tuple(self._named(found)[0][Stance.SAID])
        return tuple({value: None for phrase in phrases for value in self._values[phrase,]})

    @cached_property
    def _values(self) -> dict[tuple[Words, ...], list[T]]:
        """By the parts of the phrase."""
        table: dict[tuple[Words, ...], list[T]] = {}
        for value, phrases in self._given.items():
            for phrase in [phrases] if isinstance(phrases, str) else phrases:
                parts = tuple(map(words, phrase.split(" + ")))
                if not all(parts):
                    raise ValueError(f"The phrase {phrase!r} for {value!r} has a part without words.")
                table.setdefault(parts, []).append(value)
                if "/" in phrase and "/" in parts[0] and not any(map(str.isdecimal, parts[0])):
                    unstroked = tuple(word for word in parts[0] if word != "/")
                    table.setdefault((unstroked, *parts[1:]), []).append(value)
        return table

    @cached_property
    def _parts(self) -> frozenset[Words]:
        return frozenset(part for parts in self._values for part in parts)

    @cached_property
    def _lengths(self) -> dict[str, list[int]]:
        """How many words the phrases have that start with a given word, the longest first."""
        table: dict[str, list[int]] = {}
        for part in sorted(self._parts, key=len, reverse=True):
            if len(part) not in (lengths := table.setdefault(part[0], [])):
                lengths.append(len(part))
        return table

    @cached_property
    def _combinations(self) -> list[tuple[Words, ...]]:
        combined = (parts for parts in self._values if len(parts) > 1)
        return sorted(combined, key=lambda parts: (-len(parts), -sum(map(len, parts))))

    @cached_property
    def _filler(self) -> frozenset[str]:
        return frozenset(word for each in self._own_filler for word in words(each))

    @cached_property
    def _telling(self) -> frozenset[str]:
        """The words that can start a phrase or change a stance. The rest are stepped over."""
        return _ENDS_A_DENIAL | _grammar().modifiers | frozenset(self._lengths)

    def _named(self, found: Words) -> tuple[dict[Stance, dict[T, None]], set[int]]:
        """The values in each stance, and the places of the words that they account for."""
        named: dict[Stance, dict[T, None]] = {Stance.SAID: {}, Stance.DENIED: {}, Stance.THEIRS: {}}
        accounted: set[int] = set()
        for hits in self._grouped(list(self._hits(found))):
            for value in self._values.get(tuple(hit.phrase for hit in hits), ()):
                named[hits[0].stance][value] = None
                accounted.update(*(hit.places for hit in hits))
        return named, accounted

    def _found(self, text: str) -> Found[T]:
        named, accounted = self._named(words(text))
        unread = unread_words(text, accounted, self._filler)
        return Found(
            tuple(named[Stance.SAID]), tuple(named[Stance.DENIED]), unread, tuple(named[Stance.THEIRS])
        )

    def _grouped(self, hits: list[_Hit]) -> list[list[_Hit]]:
        """Each hit by itself, or with the other parts of its phrase, in the order of the text."""
        if not self._combinations:
            return [[hit] for hit in hits]
        groups: list[list[_Hit]] = []
        for reach in (lambda hit: hit.clause, lambda hit: hit.sentence):
            left: list[_Hit] = []
            for _, near in groupby(hits, reach):
                free: dict[tuple[Words, Stance], list[_Hit]] = {}
                for hit in reversed(list(near)):
                    free.setdefault((hit.phrase, hit.stance), []).append(hit)
                for parts in self._combinations:
                    for stance in Stance:
                        while all(len(free.get((part, stance), ())) >= parts.count(part) for part in parts):
                            groups.append([free[part, stance].pop() for part in parts])
                left += (hit for same in free.values() for hit in same)
            hits = sorted(left, key=lambda hit: max(hit.places))
        groups += ([hit] for hit in hits)
        return sorted(groups, key=lambda group: min(max(hit.places) for hit in group))

    def _phrase_at(self, found: Words, at: int) -> Words:
        for length in self._lengths.get(found[at], ()) if at < len(found) else ():
            if (phrase := found[at : at + length]) in self._parts:
                return phrase
        return ()

    def _hits(self, found: Words) -> Iterator[_Hit]:
        grammar = _grammar()
        at = sentence = clause = 0
        stance = Stance.SAID
        cause: list[int] = []
        telling = self._telling
        while at < len(found):
            if found[at] not in telling and stance is not Stance.THEIRS:
                at += 1
                continue
            word, phrase = found[at], self._phrase_at(found, at)
            if len(phrase) < 2 and (changed := self._changed_name(found, at, phrase)):
                at, stance, cause = at + 1 + len(changed), Stance.SAID, []
            elif phrase:
                end = at + len(phrase)
                if qualified := _qualified_after(found, end):
                    phrase, end = (found[qualified - 1], *phrase), qualified
                off, played = _turned_off(found, end)
                if off and any(self._phrase_at(found, place) for place in range(end, off)):
                    off, played = 0, True
                places = [*cause, *range(at, max(end, off))]
                yield _Hit(phrase, stance if played else Stance.DENIED, places, sentence, clause)
                at, cause = max(end, off), cause[:1]
                if not _goes_on(found, at, phrase, found[cause[0]] if cause else ""):
                    stance, cause = Stance.SAID, []
            elif word in grammar.denials:
                stance, cause, at = Stance.DENIED, [at], at + 1
                alone = word == "non" or found[at : at + 1] in grammar.denied_alone
                if alone and not self._phrase_at(found, at):
                    stance, cause = Stance.SAID, []
            elif length := _length_among(found, at, grammar.theirs):
                stance, cause, at = Stance.THEIRS, [*range(at, at + length)], at + length
                while at < len(found) and found[at] in grammar.articles and not self._phrase_at(found, at):
                    cause, at = [*cause[:3], at], at + 1
            else:
                sentence, clause = sentence + (word in SENTENCE_ENDS), clause + (word in CLAUSE_ENDS)
                if word in _ENDS_A_DENIAL or (stance is Stance.THEIRS and word not in ("or", "/", "and")):
                    stance, cause = Stance.SAID, []
                at += 1

    def _changed_name(self, found: Words, at: int, own: Words) -> Words:
        """The name after this word, if the word makes something else of it: "Reverse Benji"."""
        grammar = _grammar()
        if found[at] not in grammar.qualifiers and (own or found[at] not in grammar.loose_qualifiers):
            return ()
        name = self._phrase_at(found, at + 1)
        return () if any(own in parts and name in parts for parts in self._combinations) else name


def unread_words(text: str, read: Container[int], filler: Container[str] = ()) -> tuple[str, ...]:
    """As typed, the words that are neither at the places read nor filler."""
    usual = _grammar().filler
    left = [
        at
        for at, word in enumerate(words(text))
        if not (at in read or word in MARKS or word in usual or word in filler)
    ]
    return tuple(word for stretch in stretches(text, left) for word in stretch.split())


def _goes_on(found: Words, at: int, phrase: Words, cause: str) -> bool:
    """Whether the next name shares this one's stance: "no Flannery or Multi", but not "NF or weak"."""
    if at >= len(found) or cause == "non" or phrase in _grammar().denied_alone:
        return False
    return found[at] in ("or", "/") or (found[at] == "and" and cause != "not")


def _ends_at(found: Words, at: int) -> bool:
    return at >= len(found) or found[at] in CLAUSE_ENDS or found[at] == ")"


def _qualified_after(found: Words, end: int) -> int:
    """Where "Bergen (reversed)" ends, or 0."""
    at = end + (found[end : end + 1] == ("(",))
    return at + 1 if at < len(found) and found[at] in _grammar().qualifiers and _ends_at(found, at + 1) else 0


def _turned_off(found: Words, end: int) -> tuple[int, bool]:
    """Where an "off" after a name ends, or 0, and whether the name is still played."""
    grammar = _grammar()
    for at in range(end, min(end + 3, len(found))):
        if length := _length_among(found, at, grammar.turned_off):
            if _ends_at(found, at + length):
                return at + length, False
            if found[at] == "off" and found[at + 1] not in grammar.sometimes:
                return at + 1, False
            break
        if found[at] not in _ASIDES and found[at] not in grammar.beside_names:
            break
    return 0, True


def _length_among(found: Words, at: int, phrases: frozenset[Words]) -> int:
    return 2 if at + 1 < len(found) and found[at : at + 2] in phrases else int(found[at : at + 1] in phrases)


class _Grammar:
    def __init__(self, lists: Mapping[str, list[str]]) -> None:
        def phrases(name: str) -> frozenset[Words]:
            return frozenset(tuple(each.split()) for each in lists[name])

        self.denied_alone, self.turned_off = phrases("denied_alone"), phrases("turned_off")
        self.theirs = phrases("theirs")
        self.denials, self.sometimes = frozenset(lists["denials"]), frozenset(lists["sometimes"])
        self.qualifiers = frozenset(lists["qualifiers"])
        self.loose_qualifiers = frozenset(lists["loose_qualifiers"])
        self.articles, self.filler = frozenset(lists["articles"]), frozenset(lists["filler"])
        self.beside_names = frozenset(lists["beside_names"])
        firsts = {phrase[0] for phrase in self.theirs | self.turned_off}
        self.modifiers = self.denials | self.qualifiers | self.loose_qualifiers | firsts
        """In a text without any of these, every name is simply said."""


@cache
def _grammar() -> _Grammar:
    return _Grammar(vocabulary()["grammar"])
