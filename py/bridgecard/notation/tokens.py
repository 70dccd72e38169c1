"""Cuts text into words, each in its usual spelling: "Trf to 2!h" is transfer, to, 2, ♥."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from .. import data

Words = tuple[str, ...]

SENTENCE_ENDS = frozenset(";.")
CLAUSE_ENDS = SENTENCE_ENDS | {","}
MARKS = CLAUSE_ENDS | frozenset(":=()/-+<>≤≥#~?")

_DASH = r"[-‐-―−]"
_PIECE = re.compile(
    rf"""
      [Ff]1[Rr]?\b | 1[Rr][Ff]\b | \d(?:st|nd|rd|th|ST|ND|RD|TH)\b
    | [^\W\d_]+(?:['’][^\W\d_]+)?
    | \d+
    | (?:{_DASH}{{1,2}}|=)> | [<>]=                 # arrows and comparisons
    | (?<=[\d+)])[ ]?(?:{_DASH}{{1,2}}|\.\.)(?=[ ]?[\d(])   # 12-14, 15+ - 17
    | (?<=\d){_DASH}(?![\w-])(?![ ]card)            # 11-, for at most eleven
    | (?<=[ ]){_DASH}{{1,2}}(?=[ ])                 # a dash between words; a hyphen is a space
    | ![cdhsCDHS]s?(?![^\W\d_])
    | \.(?!\S)(?i:(?<!\bv\.)(?<!\b(?:vs|wk)\.)(?<!\b(?:rev|mod|std|inv|nat|neg|trf)\.))   # not of Rev. Bergen
    | [♣♦♥♠♧♢♡♤,;:=()\[\]/+&<>≤≥#~?→∞\n]
    """,
    re.VERBOSE,
)
_MARK_SPELLINGS = {"\n": ";", "[": "(", "]": ")", "<=": "≤", ">=": "≥"}


class Token(NamedTuple):
    word: str
    start: int
    end: int
    """Where it was typed. The words of one abbreviation share their place."""


def vocabulary(name: str = "words") -> dict[str, Any]:
    return data.load(f"vocabulary/{name}")


@lru_cache(maxsize=4096)
def words(text: str) -> Words:
    """The words alone, which is several times quicker than `tokens`."""
    found = _spelled(text)
    for start, end, usual in reversed(list(_rephrasings(found))):
        found[start:end] = usual
    return tuple(found)


@lru_cache(maxsize=1024)
def tokens(text: str) -> tuple[Token, ...]:
    """The same words, with their places in the text."""
    found = [Token(word, *piece.span()) for piece in _pieces(text) for word in _spell(piece[0])]
    for start, end, usual in reversed(list(_rephrasings([token.word for token in found]))):
        found[start:end] = [Token(word, found[start].start, found[end - 1].end) for word in usual]
    return tuple(found)


def word_at(found: Words, at: int) -> str:
    """The word at this place, or "" beyond either end."""
    return found[at] if 0 <= at < len(found) else ""


def clauses(text: str) -> list[str]:
    """The text between its commas, stops and line breaks, as typed. Clauses without words are left out."""
    runs = (
        list(run)
        for is_end, run in groupby(tokens(text), lambda token: token.word in CLAUSE_ENDS)
        if not is_end
    )
    return [text[run[0].start : run[-1].end] for run in runs if any(token.word not in MARKS for token in run)]


def stretches(text: str, places: Sequence[int]) -> tuple[str, ...]:
    """The tokens at these rising places, as they were typed. Neighbours make one stretch."""
    found = tokens(text) if places else ()
    spans: list[list[int]] = []
    for index, place in enumerate(places):
        if not index or places[index - 1] != place - 1:
            spans.append([found[place].start, 0])
        spans[-1][1] = found[place].end
    return tuple(" ".join(text[start:end].split()) for start, end in spans)


def possible_words(runs: Iterable[str]) -> dict[str, list[str]]:
    """Each word that a text made of these runs of letters may hold, with runs of which it needs one."""
    found: dict[str, list[str]] = {}
    for run in runs:
        for word in _spelled(run):
            found.setdefault(word, []).append(run)
    made: dict[str, list[str]] = {}
    for first in found.keys() & _phrases().keys():
        for phrase, usual in _phrases()[first]:
            if all(word in found or word in MARKS for word in phrase):
                for word in usual:
                    made.setdefault(word, [*found.get(word, ())]).extend(found[first])
    return found | made


def _pieces(text: str) -> Iterator[re.Match[str]]:
    return _PIECE.finditer(_plain(text))


def _plain(text: str) -> str:
    """With odd spaces made plain, and of the same length."""
    return text if text.isascii() else text.replace("\xa0", " ").replace("\u202f", " ").replace("\u2009", " ")


def _spelled(text: str) -> list[str]:
    return [word for piece in _PIECE.findall(_plain(text)) for word in _spell(piece)]


@lru_cache(maxsize=8192)
def _spell(piece: str) -> Words:
    piece = piece.replace("’", "'")
    if cased := vocabulary()["cased"].get(piece):
        return tuple(cased.split())
    word, spellings = piece.casefold(), _spellings()
    if word[0] == "!":
        return spellings[word[1]]
    if word[-1] == ">" and len(word) > 1:
        return spellings["→"]
    if word.isdecimal():
        return (str(int(word)) if len(word) < 3 and not word.isascii() else word,)
    if not word[0].isalnum() and not word.strip(" .-‐‑‒–—―−") and word != ".":
        return ("-",)
    if word.endswith("n't"):
        return ("not",)
    word = word.partition("'")[0]
    return spellings.get(word) or spellings.get(single := _singular(word), (single,))


def _singular(word: str) -> str:
    if len(word) < 4 or word[-1] != "s" or word[-2] in "suia" or word in _kept_plurals():
        return word
    return word[:-3] + "y" if word.endswith("ies") else word[:-1]


@cache
def _kept_plurals() -> frozenset[str]:
    return frozenset(vocabulary()["plurals"])


@cache
def _spellings() -> dict[str, Words]:
    listed = {
        other: tuple(usual.split()) for usual, all in vocabulary()["spellings"].items() for other in all
    }
    return listed | {mark: (usual,) for mark, usual in _MARK_SPELLINGS.items()}


@cache
def _phrases() -> dict[str, list[tuple[list[str], list[str]]]]:
    """By first word: each phrase, the longest first, with its usual words."""
    pairs = [
        (_spelled(other), usual.split()) for usual, all in vocabulary()["phrases"].items() for other in all
    ]
    table: dict[str, list[tuple[list[str], list[str]]]] = {}
    for pair in sorted(pairs, key=lambda pair: -len(pair[0])):
        table.setdefault(pair[0][0], []).append(pair)
    return table


def _rephrasings(found: list[str]) -> Iterator[tuple[int, int, list[str]]]:
    table, end = _phrases(), 0
    for start in [place for place, word in enumerate(found) if word in table]:
        for phrase, usual in table[found[start]]:
            if start >= end and found[start : start + len(phrase)] == phrase:
                end = start + len(phrase)
                yield start, end, usual
