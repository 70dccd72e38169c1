"""Looks up the phrases of spec/vocabulary/ at a place in a text."""

from collections.abc import Iterator
from functools import cache

from ... import data
from ..tokens import Words, vocabulary, words

_Index = dict[str, list[tuple[Words, str]]]


class Lexicon:
    """The tables of these files together. Where two have the same phrase, the later file decides."""

    def __init__(self, *files: str) -> None:
        self._files = [vocabulary(name) for name in reversed(files)]
        self._tables: dict[str, _Index] = {}
        self.listed = cache(self._listed)
        self.suit_starts = frozenset((*self._index("suits"), "♣", "♦", "♥", "♠"))

    def meaning_at(self, table: str, found: Words, at: int) -> tuple[str, int] | None:
        """The key of the longest phrase of this table that starts here, and where it ends."""
        if at >= len(found):
            return None
        for phrase, key in (self._tables.get(table) or self._index(table)).get(found[at], ()):
            if found[at : at + len(phrase)] == phrase:
                return key, at + len(phrase)
        return None

    def starts(self, table: str, word: str) -> bool:
        return word in self._index(table)

    def _index(self, table: str) -> _Index:
        """By first word, the longest first."""
        if table not in self._tables:
            index = self._tables[table] = {}
            for pair in sorted(self._phrases(table), key=lambda pair: -len(pair[0])):
                index.setdefault(pair[0][0], []).append(pair)
        return self._tables[table]

    def _listed(self, name: str) -> frozenset[str]:
        return frozenset(word for file in self._files for word in file["grammar"].get(name, ()))

    def _phrases(self, table: str) -> Iterator[tuple[Words, str]]:
        for file in self._files:
            for key, phrases in file.get(table, {}).items():
                yield from ((words(each), key) for each in phrases)
            if table == "conventions" and table in file:
                for id, entry in data.load("conventions").items():
                    if id.startswith("defense/"):
                        continue
                    ordinary = set(entry.get("ambiguous", ()))
                    yield from (
                        (words(each), id) for each in entry.get("written_as", ()) if each not in ordinary
                    )


@cache
def lexicon(*files: str) -> Lexicon:
    return Lexicon(*files)
