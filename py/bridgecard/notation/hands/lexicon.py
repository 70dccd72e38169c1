"""Looks up the phrases of spec/vocabulary/hands.toml at a place in a text."""

from functools import cache

from ..tokens import Words, vocabulary, word_at, words


def meaning_at(table: str, found: Words, at: int) -> tuple[str, int] | None:
    """The key of the longest phrase of this table that starts here, and where it ends."""
    for phrase, key in _phrases(table).get(word_at(found, at), ()):
        if found[at : at + len(phrase)] == phrase:
            return key, at + len(phrase)
    return None


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(vocabulary("hands")["grammar"][name])


@cache
def _phrases(table: str) -> dict[str, list[tuple[Words, str]]]:
    """By first word, the longest first."""
    pairs = [(words(each), key) for key, all in vocabulary("hands")[table].items() for each in all]
    index: dict[str, list[tuple[Words, str]]] = {}
    for pair in sorted(pairs, key=lambda pair: -len(pair[0])):
        index.setdefault(pair[0][0], []).append(pair)
    return index
