"""What a call is for, less the teaching. The robots' explanations are cut down by gists.toml."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from ..card import spec


class Gist(NamedTuple):
    name: str
    """The convention's, where the words start with one."""
    words: str


@cache
def _rewritings(table: str) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), words) for pattern, words in spec.load("disclosure/gists")[table]]


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile("|".join(spec.load("disclosure/gists")[name]))


@lru_cache(maxsize=4096)
def says(kind: str, words: str) -> bool:
    """Whether the words are of one of the kinds that spec/disclosure/gists.toml lists."""
    return bool(_pattern(kind).search(words))


def uncapitalised(text: str) -> str:
    return text if says("proper", text) else text[:1].lower() + text[1:]


@lru_cache(maxsize=1024)
def gist_of(text: str) -> Gist:
    """Words that no table knows are kept whole, so a new convention is at worst wordy."""
    for pattern, words in _rewritings("whole"):
        text = pattern.sub(words, text)
    name, _, rest = text.partition(": ") if ": " in text else ("", "", text)
    rest = uncapitalised(rest.replace(": ", ", ").replace("; ", ", ").rstrip("."))
    for pattern, words in _rewritings("phrases"):
        rest = pattern.sub(words, rest)
    return Gist(name, rest.strip(", "))


@lru_cache(maxsize=1024)
def natural_gist(text: str) -> Gist:
    """A natural call is told by its ranges, and at most a word or two."""
    found = (
        match.expand(words) for pattern, words in _rewritings("natural") if (match := pattern.search(text))
    )
    return Gist("", next(found, ""))
